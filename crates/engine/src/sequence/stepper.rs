//! Chooses, batch by batch, how the next values are found.

use super::exact::Exact;
use super::rarity::Rarity;
use super::speculate::Speculator;
use super::vector::Simd;
use super::verify::Verifier;
use super::{BATCH, Code, VALUE_BOUND};

pub(super) struct Stepper {
    pub code: Code,
    pub rarity: Rarity,
    exact: Exact,
    speculator: Option<Speculator>,
    verifier: Verifier,
    /// A power of two above every value.
    pub bound: usize,
    /// The largest rank of a common heap's value.
    top_rank: usize,
}

impl Stepper {
    pub fn new(code: Code) -> Self {
        let (rarity, exact, verifier) = (Rarity::new(), Exact::new(), Verifier::new());
        Self { code, rarity, exact, speculator: None, verifier, bound: 2, top_rank: 0 }
    }

    #[cfg(test)]
    pub fn has_guessed(&self) -> bool {
        self.speculator.is_some()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rarity.heaps[..]) + self.speculator.as_ref().map_or(0, Speculator::bytes)
    }

    /// Appends values up to the next multiple of `BATCH`, or at least up to `end` if that comes
    /// first, and says about how many steps that took.
    #[inline(always)]
    pub fn advance_batch(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) -> usize {
        let (start, splits) = (values.len(), self.code.leaves_two.len());
        if splits > 0 && start >= BATCH && start.is_power_of_two() {
            self.reconsider_mask(values);
        }
        // A wrong guess wastes a batch, so guessing waits until rare heaps stop appearing.
        let is_quiet = self.rarity.last() + self.code.reach() + BATCH / 2 < start;
        let mut work = 0;
        if splits > 0 && is_quiet && start.is_multiple_of(BATCH) {
            self.guess_and_verify(simd, values);
            work = BATCH * (32 + splits * self.rarity.heaps.len());
        }
        while values.len() < end.min((start + 1).next_multiple_of(BATCH))
            && self.bound <= VALUE_BOUND
        {
            let (value, steps) =
                self.exact.next_value(simd, &self.code, values, &self.rarity, self.bound);
            self.bound = self.bound.max((usize::from(value) + 1).next_power_of_two());
            if splits > 0 {
                self.rarity.record(values.len(), value);
                self.note_rank(values.len(), value);
            }
            values.push(value);
            work += steps + 1;
        }
        work
    }

    fn note_rank(&mut self, heap: usize, value: u16) {
        if self.rarity.mask.is_common(heap, value) {
            self.top_rank = self.top_rank.max(self.rarity.mask.rank(value));
        }
    }

    #[cold]
    fn reconsider_mask(&mut self, values: &[u16]) {
        if self.rarity.reconsider(&self.code, values, self.bound) {
            (self.speculator, self.top_rank) = (None, 0);
            values.iter().enumerate().for_each(|(heap, &value)| self.note_rank(heap, value));
        }
    }

    /// Appends as much of a batch as can be guessed rightly.
    #[inline(always)]
    fn guess_and_verify(&mut self, simd: impl Simd, values: &mut Vec<u16>) {
        let (start, code, rarity) = (values.len(), &self.code, &self.rarity);
        while !self
            .speculator
            .as_mut()
            .is_some_and(|it| it.catch_up(code, values, rarity, self.top_rank))
        {
            self.speculator = Speculator::new(code, values, rarity, self.top_rank);
            if self.speculator.is_none() {
                return;
            }
        }
        let Some(speculator) = &mut self.speculator else { return };
        speculator.guess(simd, values);
        if let Some(wrong) = self.verifier.first_wrong(simd, code, rarity.mask, values, start) {
            speculator.rewind(values, wrong);
            self.verifier.rewind(values, wrong);
            values.truncate(wrong);
        }
        let (mut all_bits, mut top_rank) = (0, 0);
        for &value in &values[start..] {
            (all_bits, top_rank) = (all_bits | value, top_rank.max(rarity.mask.rank(value) as u16));
        }
        self.bound = self.bound.max((usize::from(all_bits) + 1).next_power_of_two());
        self.top_rank = self.top_rank.max(top_rank.into());
    }
}
