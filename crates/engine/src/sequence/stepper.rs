//! Chooses, batch by batch, how the next values are found.

use std::thread;

use super::exact::Exact;
use super::rarity::Rarity;
use super::speculate::Speculator;
use super::vector::Simd;
use super::verify::Verifier;
use super::{BATCH, Code, VALUE_BOUND};

/// A stretch for a second thread has about this many steps, so that starting the thread is cheap.
const STRETCH_STEPS: usize = 1 << 23;

pub(super) struct Stepper {
    pub code: Code,
    pub rarity: Rarity,
    exact: Exact,
    speculator: Option<Speculator>,
    verifier: Verifier,
    /// Guesses for the next heaps, made while the last ones were verified.
    ahead: Vec<u16>,
    /// The heap of the latest wrong or impossible guess.
    last_miss: usize,
    /// A power of two above every value.
    pub bound: usize,
    /// The largest rank of a common heap's value.
    top_rank: usize,
}

fn has_second_core() -> bool {
    static HAS: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    *HAS.get_or_init(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1))
}

impl Stepper {
    pub fn new(code: Code) -> Self {
        let (rarity, exact, verifier, ahead) =
            (Rarity::new(), Exact::new(), Verifier::new(), Vec::new());
        Self {
            code,
            rarity,
            exact,
            speculator: None,
            verifier,
            ahead,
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

    /// Appends values up to a multiple of `BATCH`, or at least up to `end` if that comes first,
    /// and says about how many steps that took.
    pub fn advance_batch(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) -> usize {
        let (start, splits) = (values.len(), !self.code.leaves_two.is_empty());
        if splits && start >= BATCH && start.is_power_of_two() && self.ahead.is_empty() {
            self.reconsider_mask(values);
        }
        // A wrong guess wastes a batch, so guessing waits until rare heaps stop appearing.
        let is_quiet = self.rarity.last() + self.code.reach() + BATCH / 2 < start;
        if splits && is_quiet && start.is_multiple_of(BATCH) {
            self.guess_and_verify(simd, values, end);
        }
        let guessed = (values.len() - start) * self.steps_to_guess();
        let end = end.min(values.len().max(start + 1).next_multiple_of(BATCH));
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

    fn reconsider_mask(&mut self, values: &[u16]) {
        if self.rarity.reconsider(&self.code, values, self.bound) {
            (self.speculator, self.top_rank) = (None, 0);
            values.iter().enumerate().for_each(|(heap, &value)| self.note_rank(heap, value));
        }
    }

    /// Brings the speculator up to date, unless the values are too large for one.
    fn prepare_speculator(&mut self, values: &[u16]) {
        let (code, rarity, top_rank) = (&self.code, &self.rarity, self.top_rank);
        while !self
            .speculator
            .as_mut()
            .is_some_and(|it| it.catch_up(code, values, rarity, top_rank))
        {
            self.speculator = Speculator::new(code, values, rarity, top_rank);
            if self.speculator.is_none() {
                return;
            }
        }
    }

    /// Appends as many heaps as can be guessed rightly: of one batch, or after a long run of
    /// right guesses, of a stretch that is verified while the next one is guessed.
    fn guess_and_verify(&mut self, simd: impl Simd, values: &mut Vec<u16>, end: usize) {
        let (start, stretch) =
            (values.len(), STRETCH_STEPS.div_ceil(self.steps_to_guess() * BATCH).min(256));
        let run = start - self.rarity.last().max(self.last_miss);
        let overlaps = run.min(end - start) >= 2 * stretch * BATCH && has_second_core();
        if self.ahead.is_empty() {
            self.prepare_speculator(values);
        }
        let Self { code, rarity, speculator: Some(speculator), verifier, ahead, .. } = self else {
            return;
        };
        let was_ahead = !ahead.is_empty();
        let batches = if overlaps || was_ahead { stretch } else { 1 };
        values.append(ahead);
        if !was_ahead {
            speculator.guess(simd, batches, values);
        }
        let (guesses, mask, is_whole) =
            (&values[..], rarity.mask, values.len() == start + batches * BATCH);
        let mut verify = move || verifier.first_wrong(simd, code, mask, guesses, start);
        let beside = (overlaps && is_whole).then(|| {
            thread::scope(|scope| {
                let verifying = thread::Builder::new().spawn_scoped(scope, &mut verify).ok()?;
                speculator.guess(simd, batches, ahead);
                Some(verifying.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        });
        if let Some(wrong) = beside.flatten().unwrap_or_else(verify) {
            if batches == 1 {
                speculator.rewind(values, wrong);
            } else {
                (self.speculator, self.ahead) = (None, Vec::new());
            }
            values.truncate(wrong);
        }
        if values.len() < start + batches * BATCH {
            self.last_miss = values.len();
        }
        self.note_guesses(&values[start..]);
    }

    fn note_guesses(&mut self, guesses: &[u16]) {
        let mask = self.rarity.mask;
        let largest = guesses.iter().copied().max().unwrap_or(0);
        let top_rank = guesses.iter().map(|&value| mask.rank(value) as u16).max().unwrap_or(0);
        self.bound = self.bound.max((usize::from(largest) + 1).next_power_of_two());
        self.top_rank = self.top_rank.max(top_rank.into());
    }
}
