//! A table's values in little memory, since it may have tens of millions.

use crate::conway::Valuation;
use crate::model::{Move, Outcome};

/// `None` is for an illegal position.
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Loss), Some(Outcome::Draw), Some(Outcome::Win)];

#[derive(Debug, Default)]
pub(super) struct Columns {
    /// The outcome in the lowest two bits. Above them the number, as long as all numbers fit.
    cells: Vec<u8>,
    /// All the numbers, once one has not.
    numbers: Vec<i64>,
    pub moves: Vec<Option<Move>>,
    pub values: Vec<Option<Valuation>>,
    /// What those two take.
    pub owned_bytes: usize,
    /// A heap game's Grundy values, in place of all the other columns.
    pub sequence: Vec<u16>,
}

impl Columns {
    pub fn len(&self) -> usize {
        self.cells.len() + self.sequence.len()
    }

    pub fn bytes(&self) -> usize {
        self.cells.len() + size_of_val(&self.numbers[..]) + self.owned_bytes
    }

    #[inline]
    pub fn push(&mut self, outcome: Option<Outcome>, number: i64) {
        if !(0..64).contains(&number) || !self.numbers.is_empty() {
            let missing = &self.cells[self.numbers.len()..];
            self.numbers.extend(missing.iter().map(|&cell| i64::from(cell >> 2)).chain([number]));
        }
        self.cells.push((number as u8) << 2 | outcome.map_or(0, |it| (it.margin() + 2) as u8));
    }

    #[inline]
    pub fn outcome(&self, index: usize) -> Option<Outcome> {
        OUTCOMES[usize::from(self.cells[index] & 3)]
    }

    #[inline]
    pub fn number(&self, index: usize) -> i64 {
        self.numbers.get(index).copied().unwrap_or_else(|| (self.cells[index] >> 2).into())
    }
}
