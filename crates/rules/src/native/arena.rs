//! The words that compiled code works in: a few fixed places, the constants, and then what one
//! call makes. The next call writes over that, so nothing is ever freed.

use std::ops::Range;

use super::assembler::OVERRUN;
use super::shape::Shape;
use crate::value::{self, Value};

/// The first free word.
pub(super) const TOP: usize = 0;
/// The work that may be done before the next pause.
pub(super) const FUEL: usize = 1;
/// Where the next move goes, and from where on the batch is full.
pub(super) const FILL: usize = 2;
pub(super) const BRIM: usize = 3;
/// The arguments and the result of a service, and at first the arguments of `moves`.
pub(super) const DESK: Range<usize> = 4..1024;
/// Each move is the number of its shape and then its words. One may start at the brim.
pub(super) const BATCH: Range<usize> = DESK.end..DESK.end + 2048;
pub(super) const CONSTANTS: usize = BATCH.end;

/// The places in a list's header. A constant list has a negative room, and may not be changed.
pub(super) const START: usize = 0;
pub(super) const LENGTH: usize = 1;
pub(super) const ROOM: usize = 2;

/// Takes words from the top. If there are too few, the top is left past the end.
#[inline]
pub(super) fn allot(arena: &mut [i64], words: usize) -> Option<usize> {
    let start = arena[TOP] as usize;
    let end = start.saturating_add(words).min(arena.len());
    arena[TOP] = end as i64;
    (!is_full(arena)).then_some(start)
}

#[inline]
pub(super) fn is_full(arena: &[i64]) -> bool {
    arena[TOP] as usize + OVERRUN > arena.len()
}

/// Copies bytes to the top, a word for each.
#[inline]
pub(super) fn keep(arena: &mut [i64], bytes: &[u8]) -> Option<usize> {
    let start = allot(arena, bytes.len())?;
    arena[start..].iter_mut().zip(bytes).for_each(|(word, &byte)| *word = byte.into());
    Some(start)
}

/// Writes a sequence's words at `at`, with a header if it is a list.
#[inline]
pub(super) fn place_run(
    arena: &mut [i64],
    is_list: bool,
    [start, length, room]: [i64; 3],
    at: usize,
) -> Option<()> {
    if is_list {
        let header = allot(arena, ROOM + 1)?;
        arena[header..=header + ROOM].copy_from_slice(&[start, length, room]);
        arena[at] = header as i64;
    } else {
        arena[at..at + 2].copy_from_slice(&[start, length]);
    }
    Some(())
}

/// Writes the words of `value` at `at`, if it has this shape and there is room.
pub(super) fn write(
    arena: &mut [i64],
    value: &Value,
    shape: &Shape,
    at: usize,
    is_constant: bool,
) -> Option<()> {
    let run = |arena: &mut [i64], items: &[Value], item: &Shape| {
        let (width, length) = (item.width(), items.len() as i64);
        let start = allot(arena, items.len() * width)?;
        let mut places = items.iter().enumerate();
        places.try_for_each(|(at, it)| write(arena, it, item, start + at * width, is_constant))?;
        place_run(
            arena,
            matches!(shape, Shape::List(..)),
            [start as i64, length, if is_constant { -1 } else { length }],
            at,
        )
    };
    match (value, shape) {
        (Value::None, Shape::None) => {}
        (&Value::Bool(truth), Shape::Bool) => arena[at] = truth.into(),
        (&Value::Int(number), Shape::Int) => arena[at] = number,
        (&Value::Float(real), Shape::Float) if real.is_finite() => {
            arena[at] = real.to_bits() as i64
        }
        (Value::Str(text), Shape::Char) if text.len() == 1 => {
            arena[at] = text.as_str().chars().next()? as i64;
        }
        (Value::Str(text), Shape::Text) => {
            let start = allot(arena, text.len())?;
            let places = arena[start..].iter_mut().zip(text.as_str().chars());
            places.for_each(|(word, code)| *word = code as i64);
            arena[at..at + 2].copy_from_slice(&[start as i64, text.len() as i64]);
        }
        (Value::Range(it), Shape::Range) => {
            arena[at..at + 3].copy_from_slice(&[it.start, it.stop, it.step]);
        }
        (Value::Tuple(tuple), _) if tuple.class().is_some() => return None,
        (Value::Tuple(tuple), Shape::Tuple(item)) => run(arena, tuple.as_slice(), item)?,
        (Value::List(list), Shape::List(item, _)) => run(arena, &list.items(), item)?,
        (Value::Tuple(tuple), Shape::Fixed(shapes)) if tuple.as_slice().len() == shapes.len() => {
            tuple.as_slice().iter().zip(&**shapes).try_fold(at, |at, (item, shape)| {
                write(arena, item, shape, at, is_constant).map(|()| at + shape.width())
            })?;
        }
        _ => return None,
    }
    Some(())
}

/// A value in the arena.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) arena: &'a [i64],
    pub shape: &'a Shape,
    pub(super) at: usize,
}

impl<'a> View<'a> {
    /// A number, a character's code, or the points of a `gain`.
    #[inline]
    pub fn word(self) -> i64 {
        self.arena[self.at]
    }

    /// What `split`, `gain` or `named` is around.
    #[inline]
    pub fn inner(self, shape: &'a Shape) -> Self {
        Self { shape, at: self.at + usize::from(matches!(self.shape, Shape::Gain(_))), ..self }
    }

    /// Where a sequence's items start, and how many there are.
    #[inline(always)]
    fn span(self) -> (usize, usize) {
        let header = match self.shape {
            Shape::Char => return (self.at, 1),
            Shape::Fixed(items) => return (self.at, items.len()),
            Shape::List(..) => self.word() as usize,
            _ => self.at,
        };
        (self.arena[header + START] as usize, self.arena[header + LENGTH] as usize)
    }

    /// The items of a sequence that take a word each.
    #[inline(always)]
    fn words(self) -> &'a [i64] {
        let (start, length) = self.span();
        &self.arena[start..start + length]
    }

    /// The items of a tuple or a list of integers.
    #[inline(always)]
    pub fn numbers(self) -> Option<&'a [i64]> {
        let is_row = match self.shape {
            Shape::Fixed(items) => items.iter().all(|it| matches!(it, Shape::Int)),
            Shape::Tuple(item) | Shape::List(item, _) => matches!(**item, Shape::Int),
            _ => false,
        };
        is_row.then(|| self.words())
    }

    #[inline]
    pub fn codes(self) -> Option<&'a [i64]> {
        self.shape.is_text().then(|| self.words())
    }

    /// The items of a tuple or a list.
    #[inline]
    pub fn items(self) -> Option<impl ExactSizeIterator<Item = Self>> {
        let shapes = match self.shape {
            Shape::Fixed(shapes) => shapes,
            Shape::Tuple(item) | Shape::List(item, _) => std::slice::from_ref(&**item),
            _ => return None,
        };
        let (mut next, length) = self.span();
        Some((0..length).map(move |index| {
            let (shape, at) = (&shapes[index.min(shapes.len() - 1)], next);
            next += shape.width();
            Self { shape, at, ..self }
        }))
    }

    /// A copy for the general machine, if it has no more values than `room`, which it uses up.
    #[inline]
    pub(super) fn to_value(self, tables: &[Value], room: &mut u64) -> Option<Value> {
        *room = room.checked_sub(1 + self.codes().map_or(0, |it| it.len() as u64 / 8))?;
        let mut items =
            || self.items()?.map(|it| it.to_value(tables, room)).collect::<Option<Vec<_>>>();
        Some(match self.shape {
            Shape::None => Value::None,
            Shape::Bool => Value::Bool(self.word() != 0),
            Shape::Int => Value::Int(self.word()),
            Shape::Float => Value::Float(f64::from_bits(self.word() as u64)),
            Shape::Char | Shape::Text => {
                let characters = self.words().iter().map(|&code| char::from_u32(code as u32));
                Value::str(&characters.collect::<Option<String>>()?)
            }
            Shape::Fixed(_) | Shape::Tuple(_) => Value::tuple(items()?),
            Shape::List(..) => Value::list(items()?),
            Shape::Range => {
                let &[start, stop, step] = self.arena[self.at..].first_chunk()?;
                Value::Range(value::Range::new(start, stop, step))
            }
            Shape::Builtin(builtin) => Value::Builtin(*builtin),
            Shape::Table(number) => tables[*number].clone(),
            _ => return None,
        })
    }
}
