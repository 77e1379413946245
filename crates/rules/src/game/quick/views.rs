//! Turns the moves that compiled code made into keys, with no value in between.

use surewin_engine::Budget;
use surewin_engine::game::{Flow, Literal, Successor, Visitor};

use crate::game::codec;
use crate::game::options::Options;
use crate::game::short::Short;
use crate::native::{Batch, Shape, View};
use crate::value::Res;

/// For each position in a batch, in order: its short form and size, if it is known to have one.
pub(super) type Shorts = Vec<Option<(Short, usize)>>;

type Next<'a> = std::slice::Iter<'a, Option<(Short, usize)>>;

impl Options {
    /// Spells all of a batch's positions first, so that the looks into the table overlap.
    #[inline]
    pub(super) fn find_shorts(&self, batch: Batch, shorts: &mut Shorts) {
        shorts.clear();
        if self.arity > 1 || self.keys.packs() {
            return;
        }
        for option in batch {
            match option.shape {
                Shape::Split(parts) => {
                    option
                        .inner(parts)
                        .items()
                        .into_iter()
                        .flatten()
                        .for_each(|it| shorts.push(self.short(it)));
                }
                Shape::Gain(position) => shorts.push(self.short(option.inner(position))),
                _ => shorts.push(self.short(option)),
            }
        }
        self.keys.stored.warm(shorts.iter().flatten().map(|it| it.0));
    }

    #[inline(always)]
    fn short(&self, position: View) -> Option<(Short, usize)> {
        match position.codes() {
            Some(_) if self.is_row => None,
            Some(codes) => Some((self.keys.stored.alphabet.spell(codes)?, codes.len() + 2)),
            None => position
                .numbers()
                .and_then(|row| Some((Short::of_row(row, |&it| it)?, row.len() + 2))),
        }
    }

    /// Hands a move to `visit`. `None` if it is not one that is known to be right.
    #[inline(always)]
    pub(super) fn visit_view(
        &mut self,
        option: View,
        shorts: &mut Next,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Res<Option<Flow>> {
        let (position, gain) = match option.shape {
            Shape::Split(parts) if self.may_split() => {
                let has_keys = self.keys_of_parts(option.inner(parts), shorts, budget)?;
                return Ok(has_keys.then(|| visit(Successor::split(&self.parts))));
            }
            Shape::Gain(position) if self.play.has_scores() => {
                (option.inner(position), option.word())
            }
            Shape::Split(_) | Shape::Gain(_) => return Ok(None),
            _ => (option, 0),
        };
        let key = self.key_of_view(position, shorts, budget)?;
        Ok(key.map(|key| visit(Successor::to(&key).gaining(gain))))
    }

    fn keys_of_parts(&mut self, parts: View, shorts: &mut Next, budget: &Budget) -> Res<bool> {
        self.parts.clear();
        let mut short_bytes = Some(0);
        for part in parts.items().into_iter().flatten() {
            short_bytes = short_bytes
                .zip(shorts.as_slice().first())
                .and_then(|(all, it)| Some(all + (*it)?.1));
            let Some(key) = self.key_of_view(part, shorts, budget)? else { return Ok(false) };
            self.parts.push(key);
        }
        // That spares a look at each part's record.
        match short_bytes {
            Some(bytes) => self.keys.check_size(bytes)?,
            None => self.keys.check_sum(&self.parts)?,
        }
        budget.spend(self.parts.len() as u64 / 4)?;
        Ok(true)
    }

    #[inline(always)]
    fn key_of_view(
        &mut self,
        position: View,
        shorts: &mut Next,
        budget: &Budget,
    ) -> Res<Option<i64>> {
        if let Some(&Some((short, size))) = shorts.next() {
            return self.keys.of_short(short, size, budget).map(Some);
        }
        match (position.shape, self.arity) {
            (Shape::Int, 1) if !self.is_row => {
                self.keys.of_numbers(&[position.word()], budget).map(Some)
            }
            (_, 2..)
                if let Some(numbers) = position.numbers().filter(|it| it.len() == self.arity) =>
            {
                self.keys.of_numbers(numbers, budget).map(Some)
            }
            _ => self.store_view(position, budget),
        }
    }

    #[inline(never)]
    fn store_view(&mut self, position: View, budget: &Budget) -> Res<Option<i64>> {
        let (bytes, items) = (self.keys.scratch(), position.items());
        let is_encoded = match (self.arity, items) {
            (1, None) if self.is_row => None,
            (1, _) => encode(position, 0, bytes),
            (arity, Some(mut items)) if items.len() == arity => {
                items.try_for_each(|it| encode(it, 0, bytes))
            }
            _ => None,
        };
        is_encoded.map(|()| self.keys.intern(budget)).transpose()
    }
}

/// The twin of [`codec::encode_all`].
fn encode(value: View, depth: usize, bytes: &mut Vec<u8>) -> Option<()> {
    (depth + 2 < Literal::MAX_DEPTH && bytes.len() <= codec::LARGEST).then_some(())?;
    match (value.shape, value.codes(), value.numbers()) {
        (Shape::Int, ..) => codec::encode_number(value.word(), bytes),
        (Shape::Bool, ..) => bytes.push(if value.word() != 0 { codec::TRUE } else { codec::FALSE }),
        (Shape::None, ..) => bytes.push(codec::NONE),
        (_, Some(codes), _) => {
            bytes.push(codec::TEXT);
            if !append_small(codes, 128, bytes) {
                for &code in codes {
                    bytes.extend(char::from_u32(code as u32)?.encode_utf8(&mut [0; 4]).bytes());
                }
            }
            bytes.push(codec::END);
        }
        (_, _, numbers) => {
            bytes.push(codec::TUPLE);
            if !numbers.is_some_and(|it| append_small(it, codec::SMALL_END, bytes)) {
                value.items()?.try_for_each(|item| encode(item, depth + 1, bytes))?;
            }
            bytes.push(codec::END);
        }
    }
    Some(())
}

/// Appends words as bytes, if all are below `end`. Neither loop has a branch.
#[inline]
fn append_small(words: &[i64], end: u8, bytes: &mut Vec<u8>) -> bool {
    let last = i64::from(end) - 1;
    let are_small = words.iter().fold(0, |all, &word| all | word | last.wrapping_sub(word)) >= 0;
    if are_small {
        bytes.extend(words.iter().map(|&word| word as u8));
    }
    are_small
}
