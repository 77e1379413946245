//! Gives each position one integer, so that search never hashes or copies a value.
//!
//! Search keeps an array for keys from 0. Those go to positions of small numbers, which need no
//! storage, if the game starts from one. Otherwise they go to the stored positions.

use surewin_engine::Budget;

use super::codec::{check_size, decode_all, encode_all, encode_text, encode_tuple};
use super::short::Short;
use super::store::Store;
use crate::value::{Res, Value};

#[derive(Default)]
pub(super) struct Keys {
    arity: usize,
    /// The most bytes in one position.
    largest: usize,
    /// Decided by the first position.
    packs: Option<bool>,
    pub stored: Store,
    scratch: Vec<u8>,
}

impl Keys {
    pub fn new(arity: usize, largest: usize) -> Self {
        Self { arity, largest, ..Self::default() }
    }

    /// Whether the game started from a position of small numbers.
    #[inline(always)]
    pub fn packs(&self) -> bool {
        self.packs == Some(true)
    }

    #[inline]
    pub fn key(&mut self, arguments: &[Value], budget: &Budget) -> Res<i64> {
        match pack(arguments) {
            Some(key) if self.packs() => Ok(key),
            packed => self.store(arguments, packed, budget),
        }
    }

    /// The key of a position that needs no storage.
    #[inline(always)]
    pub fn packed(&self, arguments: &[Value]) -> Option<i64> {
        pack(arguments).filter(|_| self.packs())
    }

    /// Whether each of these numbers, as a whole position, is its own key.
    #[cfg(target_family = "wasm")]
    #[inline(always)]
    pub fn are_keys(&self, numbers: &[i64]) -> bool {
        self.packs() && numbers.iter().fold(0, |all, number| all | number) >= 0
    }

    #[inline(always)]
    pub fn of_numbers(&mut self, numbers: &[i64], budget: &Budget) -> Res<i64> {
        match pack_numbers(numbers, |&number| number) {
            Some(key) if self.packs() => Ok(key),
            _ => self.store_numbers(numbers, budget),
        }
    }

    #[inline(never)]
    fn store_numbers(&mut self, numbers: &[i64], budget: &Budget) -> Res<i64> {
        self.key(&numbers.iter().copied().map(Value::Int).collect::<Vec<_>>(), budget)
    }

    fn store(&mut self, arguments: &[Value], packed: Option<i64>, budget: &Budget) -> Res<i64> {
        let packs = *self.packs.get_or_insert(packed.is_some());
        if let (true, Some(key)) = (packs, packed) {
            return Ok(key);
        }
        encode_all(arguments, 0, self.scratch())?;
        self.intern(budget)
    }

    /// The key of a position whose one argument is the tuple of `items`.
    #[inline]
    pub fn of_tuple(&mut self, items: &[Value], budget: &Budget) -> Res<i64> {
        if let Some(short) = Short::of_row(items, number_of) {
            return self.of_short(short, items.len() + 2, budget);
        }
        encode_tuple(items, 0, self.scratch())?;
        self.intern(budget)
    }

    #[inline]
    pub fn of_text(&mut self, text: &str, budget: &Budget) -> Res<i64> {
        encode_text(text, self.scratch());
        self.intern(budget)
    }

    #[inline(always)]
    pub fn of_short(&mut self, position: Short, size: usize, budget: &Budget) -> Res<i64> {
        self.packs.get_or_insert(false);
        self.stored.intern_short(position, size, budget).map(|index| self.key_of_index(index))
    }

    #[inline(always)]
    fn key_of_index(&self, index: u32) -> i64 {
        if self.packs() { !i64::from(index) } else { index.into() }
    }

    /// An empty place to encode a position in.
    #[inline]
    pub fn scratch(&mut self) -> &mut Vec<u8> {
        self.scratch.clear();
        &mut self.scratch
    }

    /// The key of the position in [`scratch`](Self::scratch).
    pub fn intern(&mut self, budget: &Budget) -> Res<i64> {
        self.packs.get_or_insert(false);
        let index = self.stored.intern(&self.scratch, self.largest, budget)?;
        Ok(self.key_of_index(index))
    }

    /// The index of a position that is stored.
    #[inline]
    pub fn index(&self, key: i64) -> Option<usize> {
        (key < 0 || !self.packs()).then_some(key.max(!key) as usize)
    }

    /// A guess at how much play is left in a position.
    #[inline]
    pub fn bulk(&self, key: i64) -> u32 {
        self.index(key).map_or(0, |index| self.stored.bulk(index))
    }

    /// The bytes that a position is stored in. A packed one counts a byte a number.
    #[inline]
    pub fn size(&self, key: i64) -> usize {
        self.index(key).map_or(self.arity, |index| self.stored.size(index))
    }

    /// A sum is one position too.
    #[inline]
    pub fn check_sum(&self, parts: &[i64]) -> Res<()> {
        self.check_size(parts.iter().map(|&key| self.size(key)).sum())
    }

    #[inline]
    pub fn check_size(&self, bytes: usize) -> Res<()> {
        check_size(bytes, self.largest)
    }

    /// Appends the arguments that `key` stands for.
    #[inline]
    pub fn arguments(&self, key: i64, arguments: &mut Vec<Value>) -> Res<()> {
        let Some(index) = self.index(key) else {
            unpack(key, self.arity, arguments);
            return Ok(());
        };
        decode_all(&mut self.stored.get(index, &mut [0; _]), arguments)
    }
}

/// Anything but an integer is -1, which no quick form has.
#[inline(always)]
fn number_of(value: &Value) -> i64 {
    if let Value::Int(number) = *value { number } else { -1 }
}

#[inline(always)]
fn pack(arguments: &[Value]) -> Option<i64> {
    pack_numbers(arguments, number_of)
}

/// Pairs go shell by shell, so that a square table has no gaps between its keys.
#[inline(always)]
fn pack_numbers<T>(arguments: &[T], number: impl Fn(&T) -> i64) -> Option<i64> {
    match arguments {
        [only] => Some(number(only)).filter(|&number| number >= 0),
        [a, b] => {
            let (a, b) = (number(a), number(b));
            ((a | b) >> 31 == 0).then(|| if a < b { b * b + a } else { a * a + a + b })
        }
        _ => {
            let bits = 63 / arguments.len();
            let mut numbers = arguments.iter().map(number);
            numbers.try_fold(0, |key, number| (number >> bits == 0).then(|| key << bits | number))
        }
    }
}

#[inline]
fn unpack(key: i64, arity: usize, arguments: &mut Vec<Value>) {
    match arity {
        1 => arguments.push(Value::Int(key)),
        2 => {
            // The processor's own root is quicker, and exact this far.
            let shell = if key < 1 << 50 { (key as f64).sqrt() as i64 } else { key.isqrt() };
            let along = key - shell * shell;
            arguments.extend(
                if along < shell { [along, shell] } else { [shell, along - shell] }.map(Value::Int),
            );
        }
        _ => {
            let bits = 63 / arity;
            arguments.extend(
                (0..arity).rev().map(|field| Value::Int(key >> (field * bits) & ((1 << bits) - 1))),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn keys_are_distinct_and_give_their_positions_back() {
        let edges = [
            0,
            1,
            2,
            239,
            240,
            (1 << 21) - 1,
            1 << 21,
            (1 << 31) - 1,
            1 << 31,
            -1,
            i64::MAX,
            i64::MIN,
        ];
        for (arity, reversed) in [(1, false), (2, false), (3, false), (2, true)] {
            let (mut keys, mut seen) = (Keys::new(arity, 100), HashSet::new());
            let mut codes: Vec<_> = (0..edges.len().pow(arity as u32)).collect();
            if reversed {
                codes.reverse();
            }
            for code in codes {
                let number = |place| edges[code / edges.len().pow(place) % edges.len()];
                let position: Vec<_> = (0..arity as u32).map(number).map(Value::Int).collect();
                let (key, mut back) =
                    (keys.key(&position, &Budget::default()).unwrap(), Vec::new());
                keys.arguments(key, &mut back).unwrap();
                assert_eq!(format!("{back:?}"), format!("{position:?}"));
                assert_eq!(keys.key(&back, &Budget::default()).unwrap(), key);
                assert!(seen.insert(key));
            }
        }
    }
}
