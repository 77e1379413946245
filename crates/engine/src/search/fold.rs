//! How the values of a position's options make its own.

use super::memo::Slot;
use crate::model::{Outcome, Play};

/// Positions open and close like a stack, and only the newest is added to.
/// Adding an option twice does no harm.
pub(super) trait Fold {
    type Value: Slot;
    type Partial: Copy;

    /// How many unsolved options to list before solving some of them.
    const LOOK_AHEAD: u32;

    /// The value of a sum, if it follows from those of its parts.
    const SUM: Option<Sum<Self::Value>> = None;

    fn open(&mut self) -> Self::Partial;

    /// Takes in one option. `None` means that the value overflowed.
    fn add(&mut self, partial: &mut Self::Partial, option: Self::Value, gain: i64) -> Option<()>;

    /// How many values are worth a place among the marks of [`Solved`](crate::model::Solved).
    fn marks(&self) -> usize {
        0
    }

    /// Takes in the options that the rules marked, and wipes the marks.
    fn add_marked(&mut self, _partial: Self::Partial, _marks: &mut [u8]) {}

    /// Whether no further option can matter.
    fn is_settled(_partial: Self::Partial) -> bool {
        false
    }

    fn close(&mut self, partial: Self::Partial) -> Self::Value;

    fn of_ending(outcome: Outcome) -> Self::Value;

    /// What the open positions hold here.
    fn bytes(&self) -> usize {
        0
    }

    /// Gives back that memory, once no position is open.
    fn release(&mut self) {}
}

pub(super) struct Sum<V> {
    pub empty: V,
    pub plus: fn(V, V) -> V,
}

/// The Grundy value: the least that no option has.
#[derive(Default)]
pub(super) struct Mex {
    /// A bit set for each open position, end to end.
    seen: Vec<u64>,
    /// The OR of all values so far, which no XOR of them passes.
    pub ceiling: u32,
}

impl Fold for Mex {
    type Value = u32;
    /// Where the position's bit set starts.
    type Partial = usize;

    const LOOK_AHEAD: u32 = 4096;
    const SUM: Option<Sum<u32>> = Some(Sum { empty: 0, plus: |a, b| a ^ b });

    #[inline]
    fn open(&mut self) -> usize {
        self.seen.len()
    }

    #[inline]
    fn add(&mut self, start: &mut usize, option: u32, _gain: i64) -> Option<()> {
        let word = *start + option as usize / 64;
        if word >= self.seen.len() {
            self.seen.resize(word + 1, 0);
        }
        self.seen[word] |= 1 << (option % 64);
        Some(())
    }

    #[inline]
    fn marks(&self) -> usize {
        (self.ceiling as usize / 64 + 1) * 64
    }

    #[inline]
    fn add_marked(&mut self, start: usize, marks: &mut [u8]) {
        /// Multiplying by it gathers the low bits of eight bytes in the highest.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        for (at, chunk) in marks.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let eights = chunk.as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight));
            if eights.clone().fold(0, |all, eight| all | eight) != 0 {
                while self.seen.len() <= start + at {
                    self.seen.push(0);
                }
                let gather = |bits, eight: u64| bits << 8 | eight.wrapping_mul(GATHER) >> 56;
                self.seen[start + at] |= eights.rfold(0, gather);
                *chunk = [0; 64];
            }
        }
    }

    #[inline]
    fn close(&mut self, start: usize) -> u32 {
        let words = &self.seen[start..];
        let full = words.iter().take_while(|&&word| word == u64::MAX).count();
        let mex = full as u32 * 64 + words.get(full).map_or(0, |word| word.trailing_ones());
        self.seen.truncate(start);
        self.ceiling |= mex;
        mex
    }

    fn of_ending(outcome: Outcome) -> u32 {
        u32::from(outcome == Outcome::Win)
    }

    #[inline]
    fn bytes(&self) -> usize {
        size_of_val(&self.seen[..])
    }

    fn release(&mut self) {
        self.seen = Vec::new();
    }
}

/// The outcome, as 1, 0 or -1.
pub(super) struct Winner {
    without_moves: i8,
}

impl Winner {
    pub fn new(play: Play) -> Self {
        Self { without_moves: Self::value(play.without_moves()) }
    }

    pub fn value(outcome: Outcome) -> i8 {
        outcome.margin() as i8
    }

    pub fn outcome(value: i8) -> Outcome {
        Outcome::of_margin(value.into())
    }
}

impl Fold for Winner {
    type Value = i8;
    type Partial = Option<i8>;

    const LOOK_AHEAD: u32 = 16;

    #[inline]
    fn open(&mut self) -> Option<i8> {
        None
    }

    #[inline]
    fn add(&mut self, best: &mut Option<i8>, option: i8, _gain: i64) -> Option<()> {
        *best = (*best).max(Some(-option));
        Some(())
    }

    #[inline]
    fn is_settled(best: Option<i8>) -> bool {
        best == Some(1)
    }

    #[inline]
    fn close(&mut self, best: Option<i8>) -> i8 {
        best.unwrap_or(self.without_moves)
    }

    fn of_ending(outcome: Outcome) -> i8 {
        Self::value(outcome)
    }
}

/// The mover's points less the other's.
pub(super) struct Margin;

impl Fold for Margin {
    type Value = i64;
    type Partial = Option<i64>;

    const LOOK_AHEAD: u32 = 4096;

    #[inline]
    fn open(&mut self) -> Option<i64> {
        None
    }

    #[inline]
    fn add(&mut self, best: &mut Option<i64>, option: i64, gain: i64) -> Option<()> {
        let margin = gain.checked_sub(option).filter(|margin| margin.is_known())?;
        *best = (*best).max(Some(margin));
        Some(())
    }

    #[inline]
    fn close(&mut self, best: Option<i64>) -> i64 {
        best.unwrap_or(0)
    }

    fn of_ending(_outcome: Outcome) -> i64 {
        0
    }
}

/// No value at all: the search only shows that no play goes in a circle.
pub(super) struct Ends;

impl Fold for Ends {
    type Value = i8;
    type Partial = ();

    const LOOK_AHEAD: u32 = 4096;

    fn open(&mut self) {}

    fn add(&mut self, (): &mut (), _option: i8, _gain: i64) -> Option<()> {
        Some(())
    }

    fn close(&mut self, (): ()) -> i8 {
        0
    }

    fn of_ending(_outcome: Outcome) -> i8 {
        0
    }
}
