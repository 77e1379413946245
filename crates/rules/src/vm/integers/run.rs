//! Runs steps until a batch of moves is ready.

use std::ops::ControlFlow;

use super::super::calls::Closure;
use super::super::machine::{Machine, World};
use super::lower::lower;
use super::sweep::{Columns, LANES, MOST_GIVEN};
use super::{FIRST_LOCAL, IntegerCode, MAX_STEPS, Op, Rare};
use crate::front::STACK_BYTES;
use crate::value::{Host, Res, Value, int_result};
use crate::vm::run::exact_int;

/// The first batch is small, since a search for the outcome often needs only a few moves.
const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 1024;

/// A batch ends only at a backward jump, and no more than this comes between two of those.
const ROOM: usize = LARGEST_BATCH + MAX_STEPS + LANES * MOST_GIVEN;

/// A loop is swept only after this many rounds, since a sweep of a short one is mostly waste.
const WARM_UP: i64 = 4;

/// The most rounds of loops between two looks at the limits.
const ROUNDS: u64 = 4096;

/// A function with the state of its call.
pub(crate) struct Listing {
    code: IntegerCode,
    registers: [i64; 256],
    numbers: [i64; ROOM],
    columns: Columns,
    next: usize,
    batch_size: usize,
    /// The step that last jumped backward, and how often in a row.
    streak: (usize, i64),
}

/// Whole moves end to end, and whether they are the last.
struct Batch<'a> {
    numbers: &'a [i64],
    is_last: bool,
}

impl Listing {
    /// `None` unless the function computes only with integers.
    pub(crate) fn of(function: &Value) -> Option<Box<Self>> {
        // No local may be read before it has a value.
        let closure = Closure::of(function).filter(|it| it.code.checked.is_empty())?;
        let definition = closure.definition()?;
        stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || lower(definition)).map(Self::new)
    }

    fn new(code: IntegerCode) -> Box<Self> {
        let mut registers = [0; 256];
        for &(register, number) in &code.constants {
            registers[usize::from(register)] = number;
        }
        let (numbers, columns) = ([0; ROOM], Columns::default());
        Box::new(Self { code, registers, numbers, columns, next: 0, batch_size: 0, streak: (0, 0) })
    }

    /// Whether each move begins with the number of its parts.
    pub(crate) fn splits(&self) -> bool {
        self.code.splits
    }

    /// Whether some of the moves have labels, which it leaves out.
    pub(crate) fn has_labels(&self) -> bool {
        self.code.has_labels
    }

    /// Gives `sink` the moves in batches. Tells whether it got to the end, or to where `sink`
    /// broke. If not, the general machine must give the rest.
    #[inline]
    pub(crate) fn each_batch(
        &mut self,
        machine: &mut Machine,
        arguments: &[Value],
        mut sink: impl FnMut(&[i64]) -> Res<ControlFlow<()>>,
    ) -> Res<bool> {
        if self.start(arguments).is_none() {
            return Ok(false);
        }
        while let Some(batch) = self.batch(machine)? {
            if sink(batch.numbers)?.is_break() || batch.is_last {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Begins a call, unless an argument is no integer.
    #[inline]
    fn start(&mut self, arguments: &[Value]) -> Option<()> {
        (self.next, self.batch_size, self.streak) = (0, FIRST_BATCH, (0, 0));
        let mut slots = self.registers[usize::from(FIRST_LOCAL)..].iter_mut().zip(arguments);
        slots.try_for_each(|(slot, argument)| exact_int(argument).map(|number| *slot = number))
    }

    /// The next moves, or `None` if it has met a fault or a value that is no integer.
    #[inline]
    fn batch(&mut self, machine: &mut Machine) -> Res<Option<Batch<'_>>> {
        let Some((length, rounds, is_last)) = self.run(machine.world) else { return Ok(None) };
        machine.step(rounds).map_err(|fault| fault.at(self.code.spans[self.next]))?;
        self.batch_size = LARGEST_BATCH.min(self.batch_size * 4);
        Ok(Some(Batch { numbers: &self.numbers[..length], is_last }))
    }

    #[inline(never)]
    fn run(&mut self, world: &World) -> Option<(usize, u64, bool)> {
        let Self { code, registers, numbers, columns, batch_size, streak, .. } = self;
        let (steps, batch_size) = (code.steps.as_slice(), *batch_size);
        let (mut next, mut length, mut rounds) = (self.next, 0, 0);
        loop {
            let step = steps[next];
            let (left, right) =
                (registers[usize::from(step.left)], registers[usize::from(step.right)]);
            let result = match step.op {
                Op::Add => left.checked_add(right)?,
                Op::Sub => left.checked_sub(right)?,
                Op::Mul => left.checked_mul(right)?,
                Op::Other(Rare::End) => return Some((length, rounds, true)),
                Op::Other(op) => rare(op, left, right, world)?,
            };
            registers[usize::from(step.to)] = result;
            if step.gives {
                numbers[length] = result;
                length += 1;
            }
            next += 1;
            if step.orders == 0 {
                continue;
            }
            let [a, b] = step.compared.map(|register| registers[usize::from(register)]);
            if step.orders >> (u8::from(a >= b) + u8::from(a > b)) & 1 == 1 {
                registers[usize::from(step.on_jump)] = result;
                let from = std::mem::replace(&mut next, step.target.into());
                if next < from {
                    rounds += 1;
                    *streak = (from, if streak.0 == from { streak.1 + 1 } else { 1 });
                    while streak.1 >= WARM_UP
                        && length < batch_size
                        && rounds < ROUNDS
                        && let Some(sweep) = &code.sweeps[from - 1]
                    {
                        let swept =
                            sweep.run(steps, registers, columns, &mut numbers[length..], world);
                        let (done, given) = swept.unwrap_or_default();
                        (rounds, length) = (rounds + done as u64, length + given);
                        // The loop is about to end, or has a fault ahead.
                        if done < LANES {
                            streak.1 = if swept.is_some() { 0 } else { -(LANES as i64) };
                        }
                    }
                    if length >= batch_size || rounds >= ROUNDS {
                        self.next = next;
                        return Some((length, rounds, false));
                    }
                }
            }
        }
    }
}

#[inline(never)]
pub(super) fn rare(op: Rare, left: i64, right: i64, world: &World) -> Option<i64> {
    let global = || world.globals[left as usize].borrow();
    let of_items = |items: &[Value]| match op {
        Rare::GlobalLen => Some(items.len() as i64),
        _ => {
            let place = if right < 0 { right + items.len() as i64 } else { right };
            exact_int(items.get(usize::try_from(place).ok()?)?)
        }
    };
    match op {
        Rare::Binary(op) => int_result(op, left, right),
        Rare::Min => Some(left.min(right)),
        Rare::Max => Some(left.max(right)),
        Rare::Abs => left.checked_abs(),
        Rare::Isqrt => left.checked_isqrt(),
        Rare::Global => exact_int(global().as_ref()?),
        Rare::GlobalLen | Rare::GlobalItem => match global().as_ref()? {
            Value::Tuple(tuple) => of_items(tuple.as_slice()),
            Value::List(list) => of_items(&list.items()),
            _ => None,
        },
        Rare::End => None,
    }
}
