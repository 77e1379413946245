//! Chooses, batch by batch, how the next values are found.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::event::Event;
use super::exact::Exact;
use super::rarity::Rarity;
use super::recurrence::Code;
use super::speculate::Speculator;
use super::tuning::Tuning;
use super::vector::Simd;
use super::verify::Verifier;

/// Every value is below this, so that an XOR of two and their mex fit in 16 bits.
pub(super) const VALUE_BOUND: usize = 1 << 15;

pub(super) struct Stepper {
    pub code: Code,
    pub rarity: Rarity,
    tuning: Tuning,
    exact: Exact,
    speculator: Option<Speculator>,
    verifier: Verifier,
    /// Takes over the end of a stretch, where verifying is slower than guessing.
    relief: Verifier,
    /// The heap of the latest wrong or impossible guess.
    last_miss: usize,
    /// A power of two above every value.
    pub bound: usize,
    /// The largest rank of a common heap's value.
    top_rank: usize,
}

impl Stepper {
    pub fn new(code: Code, tuning: Tuning) -> Self {
        Self {
            code,
            rarity: Rarity::new(),
            tuning,
            exact: Exact::new(tuning.sparseness),
            speculator: None,
            verifier: Verifier::new(tuning),
            relief: Verifier::new(tuning),
            last_miss: 0,
            bound: 2,
            top_rank: 0,
        }
    }

    #[cfg(test)]
    pub fn has_guessed(&self) -> bool {
        self.speculator.is_some()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rarity.heaps[..]) + self.speculator.as_ref().map_or(0, Speculator::bytes)
    }

    /// Appends true values up to the end of a batch, or at least up to `end` if that comes first,
    /// and says about how many steps that took.
    pub fn advance_batch(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) -> usize {
        let Tuning { batch, quiet, .. } = self.tuning;
        let start = values.len();
        if !self.code.leaves_two.is_empty() && start >= batch && start.is_multiple_of(batch) {
            if start.is_power_of_two()
                && let Some(rarity) = self.rarity.improved(&self.code, values, self.bound)
            {
                self.change_mask(rarity, values);
            }
            // Step 1 of the argument needs all of this but `quiet`.
            if self.rarity.last() + self.code.reach() + quiet < start {
                self.guess_and_verify(simd, values, end);
            }
        }
        let guessed = (values.len() - start) * self.steps_to_guess();
        let end = end.min(values.len().max(start + 1).next_multiple_of(batch));
        guessed
            + simd.enabled(
                #[inline(always)]
                || self.compute(simd, values, end),
            )
    }

    fn steps_to_guess(&self) -> usize {
        32 + self.code.leaves_two.len() * self.rarity.heaps.len()
    }

    #[inline(always)]
    fn compute(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) -> usize {
        let mut work = 0;
        while values.len() < end && self.bound <= VALUE_BOUND {
            let (value, steps) =
                self.exact.next_value(simd, &self.code, values, &self.rarity, self.bound);
            self.bound = self.bound.max((usize::from(value) + 1).next_power_of_two());
            if !self.code.leaves_two.is_empty() {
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

    pub fn change_mask(&mut self, rarity: Rarity, values: &[u16]) {
        if let Some(speculator) = self.speculator.take() {
            Event::MaskChange { is_ahead: speculator.is_ahead() }.at(values.len());
        }
        (self.rarity, self.top_rank) = (rarity, 0);
        values.iter().enumerate().for_each(|(heap, &value)| self.note_rank(heap, value));
    }

    /// Brings the speculator up to date, unless the values are too large for one.
    fn prepare_speculator(&mut self, values: &[u16]) {
        let (code, rarity, top_rank) = (&self.code, &self.rarity, self.top_rank);
        while !self
            .speculator
            .as_mut()
            .is_some_and(|it| it.catch_up(code, values, rarity, top_rank))
        {
            self.speculator = Speculator::new(code, values, rarity, top_rank, self.tuning);
            if self.speculator.is_none() {
                return;
            }
        }
    }

    /// Appends as many heaps as can be guessed rightly: of one batch, or after a long run of
    /// right guesses, of a stretch that is verified while the next one is guessed.
    fn guess_and_verify(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) {
        let Tuning { batch, may_overlap, run_to_overlap, stretch_steps, longest_stretch, .. } =
            self.tuning;
        let start = values.len();
        let stretch = stretch_steps.div_ceil(self.steps_to_guess() * batch).min(longest_stretch);
        let run = start - self.rarity.last().max(self.last_miss);
        let overlaps = may_overlap && run.min(end - start) >= run_to_overlap * stretch * batch;
        self.prepare_speculator(values);
        let Self { code, rarity, speculator: Some(speculator), verifier, relief, tuning, .. } =
            self
        else {
            return;
        };
        let batches = if overlaps || speculator.is_ahead() { stretch } else { 1 };
        speculator.guess(simd, batches, values);
        let (guesses, mask, is_whole) =
            (&values[..], rarity.mask, values.len() == start + batches * batch);
        // The batch that the verifier has got to, and the heap at which its part ends.
        let (reached, cut) = (&AtomicUsize::new(start), &AtomicUsize::new(guesses.len()));
        let goes_on = |&heap: &usize| {
            reached.store(heap, Relaxed);
            heap < cut.load(Relaxed)
        };
        let code = &*code;
        let mut verify = move || verifier.first_wrong(simd, code, mask, guesses, start, goes_on);
        let beside = (overlaps && is_whole).then(|| {
            thread::scope(|scope| {
                let verifying = thread::Builder::new().spawn_scoped(scope, &mut verify).ok()?;
                speculator.guess_ahead(simd, batches);
                let share =
                    guesses.len() - (guesses.len() - reached.load(Relaxed)) / batch / 2 * batch;
                cut.store(share, Relaxed);
                let later = relief.first_wrong(simd, code, mask, guesses, share, |_| true);
                let earlier =
                    verifying.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                if let Some(wrong) = earlier.filter(|_| share < guesses.len()) {
                    // It has taken void guesses for true values.
                    Event::ReliefDropped.at(wrong);
                    *relief = Verifier::new(*tuning);
                } else if let Some(wrong) = later {
                    Event::ReliefFoundIt.at(wrong);
                }
                Some(earlier.or(later))
            })
        });
        if let Some(wrong) = beside.flatten().unwrap_or_else(verify) {
            speculator.rewind(wrong);
            values.truncate(wrong);
        }
        if values.len() < start + batches * batch {
            self.last_miss = values.len();
        }
        self.note_guesses(&values[start..], start);
    }

    fn note_guesses(&mut self, guesses: &[u16], start: usize) {
        let mask = self.rarity.mask;
        let largest = guesses.iter().copied().max().unwrap_or(0);
        let top_rank = guesses.iter().map(|&value| mask.rank(value) as u16).max().unwrap_or(0);
        if usize::from(top_rank) > self.top_rank {
            for (heap, &value) in (start..).zip(guesses) {
                if mask.rank(value) > self.top_rank {
                    Event::LargerValue.at(heap);
                    self.top_rank = mask.rank(value);
                }
            }
        }
        self.bound = self.bound.max((usize::from(largest) + 1).next_power_of_two());
    }
}
