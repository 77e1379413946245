//! Builds `a[:i] + b + a[j:]` piece by piece, without the slices and sums on the way.
//!
//! A join takes two registers. The first says where the sum so far is. The second is the height
//! at which it starts on the frame's pile or in its text, or else the sum itself.

use std::mem;
use std::ops::Range;

use super::code::{Op, Part, Reg};
use super::frame::{Counter, Extras, put, put_int};
use super::machine::Machine;
use super::run::Yielded;
use crate::value::{self, BinaryOp, Host, Res, Str, Tuple, Value};

const ON_PILE: i64 = 0;
const IN_TEXT: i64 = 1;
const IN_REGISTER: i64 = 2;

/// A longer piece is added in the usual way, so that a frame's buffers stay small.
const LONGEST: usize = 512;

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Items(&'a [Value]),
    Text(&'a str),
}

/// The places that a slice picks, unless a bound is unusual.
#[inline(always)]
pub(super) fn places(start: &Value, stop: &Value, length: usize) -> Option<Range<usize>> {
    let place = |bound: &Value, default| match *bound {
        Value::Int(at @ 0..) => Some(at.min(length as i64) as usize),
        Value::Int(at) => Some((at + length as i64).max(0) as usize),
        Value::None => Some(default),
        _ => None,
    };
    let start = place(start, 0)?;
    Some(start..place(stop, length)?.max(start))
}

impl Part {
    /// The slice, if it can be borrowed from a tuple or from ASCII text.
    #[inline(always)]
    pub(super) fn borrow(self, registers: &[Value]) -> Option<Piece<'_>> {
        let (start, stop) = (&registers[self.start as usize], &registers[self.stop as usize]);
        match &registers[self.of as usize] {
            Value::Tuple(tuple) => {
                let items = tuple.as_slice();
                items.get(places(start, stop, items.len())?).map(Piece::Items)
            }
            Value::Str(text) if text.is_ascii() => {
                text.as_str().get(places(start, stop, text.len())?).map(Piece::Text)
            }
            _ => None,
        }
    }

    /// Whether the slice equals a short text, if that is quick to tell.
    #[inline(always)]
    pub(super) fn spells(self, text: Reg, registers: &[Value]) -> Option<bool> {
        match (self.borrow(registers)?, &registers[text as usize]) {
            (Piece::Text(part), Value::Str(text)) if part.len() <= 16 => {
                let text = text.as_str();
                Some(
                    part.len() == text.len() && part.bytes().zip(text.bytes()).all(|(a, b)| a == b),
                )
            }
            _ => None,
        }
    }

    /// Moves a loop over the slice's start to where `text` stands, and counts the rounds skipped.
    /// The last round is never skipped, since it sets the loop's variable.
    #[inline(never)]
    pub(super) fn skip_mismatches(
        self,
        text: Reg,
        registers: &[Value],
        counter: &mut Counter,
    ) -> u64 {
        let [Value::Str(whole), Value::Str(text), &Value::Int(start), &Value::Int(stop)] =
            [self.of, text, self.start, self.stop].map(|register| &registers[register as usize])
        else {
            return 0;
        };
        let (whole, text) = (whole.as_str().as_bytes(), text.as_str().as_bytes());
        if counter.step != 1 || start < 0 || stop - start != text.len() as i64 || text.is_empty() {
            return 0;
        }
        let ahead = whole.get(counter.next as usize..).unwrap_or_default().windows(text.len());
        let differs = |window: &&[u8]| window.iter().zip(text).any(|(a, b)| a != b);
        let skipped =
            (ahead.take(counter.left.saturating_sub(1) as usize).take_while(differs)).count();
        counter.next += skipped as i64;
        counter.left -= skipped as u64;
        skipped as u64
    }
}

#[inline(always)]
fn number_in(value: &Value) -> i64 {
    if let Value::Int(number) = *value { number } else { 0 }
}

#[inline(always)]
fn number(registers: &[Value], register: Reg) -> i64 {
    number_in(&registers[register as usize])
}

#[inline(always)]
fn begin(registers: &mut [Value], join: Reg, (place, height): (i64, usize)) {
    put_int(&mut registers[join as usize], place);
    put_int(&mut registers[join as usize + 1], height as i64);
}

/// Does the loop after an [`Op::PushEach`] if nothing in it can fail, and counts its rounds.
#[inline(never)]
pub(super) fn push_each(
    ops: &[Op],
    registers: &mut [Value],
    counters: &[Counter],
    pile: &mut Vec<Value>,
) -> Option<usize> {
    let [op, _, Op::NextItem { counter, items, item, .. }, ..] = *ops else { return None };
    let (Op::Add(_, it) | Op::Sub(_, it) | Op::Min(it) | Op::Max(it)) = op else { return None };
    let fixed = if it.left == item { it.right } else { it.left };
    let (Value::Tuple(tuple), &Value::Int(fixed)) =
        (&registers[items as usize], &registers[fixed as usize])
    else {
        return None;
    };
    let items = tuple.as_slice().get(counters[usize::from(counter)].next as usize..)?;
    let is_small = |number: i64| i32::try_from(number).is_ok();
    let is_safe = items.len() <= pile.capacity() - pile.len()
        && is_small(fixed)
        && items.iter().all(|item| matches!(*item, Value::Int(number) if is_small(number)));
    if !is_safe {
        return None;
    }
    let numbers = items.iter().map(number_in);
    match op {
        Op::Min(_) => pile.extend(numbers.map(|number| Value::Int(number.min(fixed)))),
        Op::Max(_) => pile.extend(numbers.map(|number| Value::Int(number.max(fixed)))),
        Op::Add(..) => pile.extend(numbers.map(|number| Value::Int(number + fixed))),
        _ if it.left == item => pile.extend(numbers.map(|number| Value::Int(number - fixed))),
        _ => pile.extend(numbers.map(|number| Value::Int(fixed - number))),
    }
    let rounds = items.len();
    if let Some(last) = items.last().map(number_in) {
        put_int(&mut registers[item as usize], last);
    }
    Some(rounds)
}

impl Extras {
    #[inline(always)]
    pub(super) fn joined<'a>(&'a self, registers: &'a [Value], join: Reg) -> Yielded<'a> {
        let height = number(registers, join + 1) as usize;
        match number(registers, join) {
            ON_PILE => Yielded::Items(&self.pile[height..]),
            IN_TEXT => Yielded::Text(&self.text[height..]),
            _ => Yielded::Value(&registers[join as usize + 1]),
        }
    }

    #[inline(never)]
    pub(super) fn end_join(&mut self, registers: &mut [Value], join: Reg) {
        let height = number(registers, join + 1) as usize;
        match number(registers, join) {
            ON_PILE => {
                // Dropping a value is a call, even for an integer.
                while self.pile.len() > height && matches!(self.pile.last(), Some(Value::Int(_))) {
                    mem::forget(self.pile.pop());
                }
                if self.pile.len() > height {
                    self.pile.truncate(height);
                }
            }
            IN_TEXT => self.text.truncate(height),
            _ => put_int(&mut registers[join as usize + 1], 0),
        }
    }

    #[inline(never)]
    pub(super) fn take_joined(&mut self, registers: &mut [Value], join: Reg) -> Value {
        let sum = match self.joined(registers, join) {
            Yielded::Items(items) => Value::Tuple(Tuple::concat(items, &[])),
            Yielded::Text(text) => Value::Str(Str::new(text)),
            Yielded::Value(_) => return mem::take(&mut registers[join as usize + 1]),
        };
        self.end_join(registers, join);
        sum
    }
}

impl Machine<'_> {
    /// Copies a piece to its buffer if the sum so far is there, and tells where the piece starts.
    #[inline(always)]
    fn buffer(
        &mut self,
        piece: Piece,
        sum_is: Option<i64>,
        extras: &mut Extras,
    ) -> Res<Option<(i64, usize)>> {
        Ok(match (piece, sum_is) {
            (Piece::Items(items), None | Some(ON_PILE)) if items.len() <= LONGEST => {
                self.step(2 + items.len() as u64)?;
                let height = extras.pile.len();
                if items.len() > extras.pile.capacity() - height {
                    extras.grow(self, items.len(), 0)?;
                }
                if items.iter().all(|item| matches!(item, Value::Int(_))) {
                    extras.pile.extend(items.iter().map(|item| Value::Int(number_in(item))));
                } else {
                    extras.pile.extend_from_slice(items);
                }
                Some((ON_PILE, height))
            }
            (Piece::Text(text), None | Some(IN_TEXT)) if text.len() <= LONGEST => {
                self.step(2 + text.len() as u64 / 8)?;
                let height = extras.text.len();
                if text.len() > extras.text.capacity() - height {
                    extras.grow(self, 0, text.len())?;
                }
                extras.text.push_str(text);
                Some((IN_TEXT, height))
            }
            _ => None,
        })
    }

    /// Adds a slice if that is possible without making it.
    #[inline(never)]
    pub(super) fn join_part(
        &mut self,
        first: bool,
        join: Reg,
        part: Part,
        registers: &mut [Value],
        extras: &mut Extras,
    ) -> Res<bool> {
        let Some(piece) = part.borrow(registers) else { return Ok(false) };
        let sum_is = (!first).then(|| number(registers, join));
        let Some(start) = self.buffer(piece, sum_is, extras)? else { return Ok(false) };
        if first {
            begin(registers, join, start);
        }
        Ok(true)
    }

    #[inline(never)]
    pub(super) fn join(
        &mut self,
        first: bool,
        join: Reg,
        from: Reg,
        registers: &mut [Value],
        extras: &mut Extras,
    ) -> Res<()> {
        let sum_is = (!first).then(|| number(registers, join));
        let start = match &registers[from as usize] {
            Value::Tuple(tuple) => self.buffer(Piece::Items(tuple.as_slice()), sum_is, extras)?,
            Value::Str(text) => self.buffer(Piece::Text(text.as_str()), sum_is, extras)?,
            _ => None,
        };
        match start {
            Some(start) if first => begin(registers, join, start),
            Some(_) => {}
            None => {
                let added = registers[from as usize].clone();
                self.join_slowly(first, join, added, registers, extras)?;
            }
        }
        Ok(())
    }

    /// Adds the tuple of what is on the pile above `mark`.
    #[inline(always)]
    pub(super) fn join_pile(
        &mut self,
        first: bool,
        join: Reg,
        mark: Reg,
        registers: &mut [Value],
        extras: &mut Extras,
    ) -> Res<()> {
        if first {
            begin(registers, join, (ON_PILE, number(registers, mark) as usize));
        } else if number(registers, join) != ON_PILE {
            let added = Value::tuple(extras.above(&registers[mark as usize]));
            self.join_slowly(first, join, added, registers, extras)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn join_slowly(
        &mut self,
        first: bool,
        join: Reg,
        mut sum: Value,
        registers: &mut [Value],
        extras: &mut Extras,
    ) -> Res<()> {
        self.step(2)?;
        if !first {
            sum = value::binary(self, BinaryOp::Add, &extras.take_joined(registers, join), &sum)?;
        }
        put_int(&mut registers[join as usize], IN_REGISTER);
        put(&mut registers[join as usize + 1], sum);
        Ok(())
    }
}
