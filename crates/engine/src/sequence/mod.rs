//! The Grundy values of a heap game, heap after heap, until they are proved periodic.
//!
//! [`recurrence`] defines them. [`exact`] finds one at a time with the help of [`rarity`].
//! Once rare heaps stop appearing, [`speculate`] guesses a batch at a time and [`verify`]
//! checks it. [`stepper`] chooses between the two, and [`vector`] has their instructions.
//! All that is for octal codes, and [`wide`] is for the others.
//!
//! # Why a verified guess is the mex
//!
//! Suppose that every heap below `n` has its true value. A mask sorts the values that `n` might have
//! into common and rare, and a guess `c` is always common. It is the mex if `n` reaches no `c`,
//! every smaller common value, and every smaller rare value.
//!
//! 1. **Which options have common values.** A split has one exactly when one part is rare and the
//!    other common, so never when they are equal. Guessing starts only more than
//!    [`Code::reach`] past both heap 0 and the last rare heap, so no move clears `n`, and a heap
//!    that is left whole is common. Its value is common for `n` too, unless size counts in the mask
//!    and an odd number was removed.
//! 2. **The guess.** The speculator lists exactly those options, and takes the least common value
//!    that is not among them. For that it needs the mask in force, every rare heap below `n`, and
//!    the value of every common heap that a move can leave beside one. Where a value would not fit
//!    it stops, and does not guess.
//! 3. **The check.** For every rare value below `c`, the verifier finds a legal move that has it,
//!    or tries them all and calls the guess wrong. It never looks at common values, so it cannot
//!    notice a guess that was made from false premises.
//! 4. **The induction.** A guess takes the guesses before it for true values. If they pass, they
//!    are, and being common they add no rare heap. So all are true up to the first that fails.
//!    That heap is rare, and [`exact`] computes it. **Every later guess is void**, in this batch or
//!    made ahead, and speculator and verifier both forget them.
//!
//! To keep step 4, guesses made ahead live inside the speculator: they go when it is rewound or
//! dropped, and it hands them over only at the heap that they were made for. A second
//! verifier may check the end of a stretch meanwhile. Its verdict counts only if all before its part
//! passed, and otherwise it is dropped with all that it has learnt. Between two calls of
//! the stepper the values are all true, so [`period`] sees no guess. Nothing here depends on
//! which mask is chosen, or on [`tuning`].

mod digits;
mod event;
mod exact;
mod period;
mod rarity;
mod recurrence;
mod saltus;
mod speculate;
mod stepper;
#[cfg(test)]
mod tests;
mod tuning;
mod vector;
mod verify;
mod wide;

pub(crate) use digits::Digits;
pub(crate) use period::Period;
pub(crate) use recurrence::Code;
pub(crate) use saltus::Law;
use stepper::{Stepper, VALUE_BOUND};
use tuning::Tuning;
pub(crate) use wide::{Proved, Wide};

use crate::base::{Budget, Error, ErrorKind, Message, Result, Setting};

/// Rare heaps are numbered in 32 bits.
const MOST_HEAPS: usize = 1 << 31;
/// A hunt for a period may take this many steps for each heap that the budget allows, or that
/// the default one does. Without that, a game with many rare heaps would take days to reach the limit.
const STEPS_PER_HEAP: u64 = 1000;

pub(crate) struct Sequence {
    values: Vec<u16>,
    stepper: Stepper,
    period: Option<Period>,
    /// How many values there were at the last look for a period.
    looked_at: usize,
    steps: u64,
}

impl Sequence {
    pub fn new(code: Code) -> Self {
        Self {
            values: Vec::new(),
            stepper: Stepper::new(code, Tuning::default()),
            period: None,
            looked_at: 0,
            steps: 0,
        }
    }

    pub fn code(&self) -> &Code {
        &self.stepper.code
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The values computed so far, from heap 0.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// The value of a heap that has been [`reached`](Self::reach).
    #[inline]
    pub fn value(&self, heap: i64) -> u16 {
        match self.period {
            Some(Period { start, length }) if heap >= self.values.len() as i64 => {
                self.values[start + ((heap - start as i64) % length as i64) as usize]
            }
            _ => self.values[heap as usize],
        }
    }

    /// The values of the heaps `from..=to`.
    pub fn stretch(&mut self, from: i64, to: i64, budget: &Budget) -> Result<Vec<u16>> {
        self.reach(to, budget)?;
        let known = self.values.len() as i64;
        let mut stretch = Vec::with_capacity((to - from + 1) as usize);
        stretch.extend_from_slice(
            &self.values[from.min(known) as usize..(to + 1).min(known) as usize],
        );
        stretch.extend((from.max(known)..=to).map(|heap| self.value(heap)));
        Ok(stretch)
    }

    /// Computes until the value of `heap` is known, which a period may bring about early.
    pub fn reach(&mut self, heap: i64, budget: &Budget) -> Result<()> {
        if self.period.is_some() || heap < self.values.len() as i64 {
            return Ok(());
        }
        if (heap as u64) < budget.states_allowed().min(MOST_HEAPS as u64) {
            return self.extend(heap as usize + 1, false, budget);
        }
        if self.code().unequal {
            let cause = msg!("sequence-too-far", heap, limit = budget.states_allowed(); MaxStates);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        self.prove(budget).map(drop)
    }

    /// Computes until a period is proved.
    pub fn prove(&mut self, budget: &Budget) -> Result<Period> {
        let most = budget.states_allowed().min(MOST_HEAPS as u64);
        self.extend(most as usize, true, budget)?;
        self.period = self.period.or_else(|| period::find(self.code(), &self.values));
        let limit = || {
            Error::limit(
                Setting::MaxStates,
                msg!("sequence-no-period", heaps = self.values.len(); MaxStates),
            )
        };
        self.period.ok_or_else(|| self.with_findings(limit()))
    }

    fn extend(&mut self, end: usize, is_hunt: bool, budget: &Budget) -> Result<()> {
        let most_steps = if is_hunt {
            budget.states_allowed().max(Budget::DEFAULT_STATES).saturating_mul(STEPS_PER_HEAP)
        } else {
            u64::MAX
        };
        let outer = budget.progress();
        while self.period.is_none() && self.values.len() < end && self.steps < most_steps {
            let steps = self.advance_batch(end) as u64;
            self.steps += steps;
            let heaps = self.values.len();
            if self.stepper.bound > VALUE_BOUND {
                *self = Self::new(self.code().clone());
                return Err(Error::limit(
                    Setting::MaxStates,
                    msg!("sequence-value-too-large", heaps, limit = VALUE_BOUND - 1),
                ));
            }
            // A look takes time linear in the values, so they must have grown by a share.
            if heaps > self.looked_at + self.looked_at / if is_hunt { 16 } else { 1 } {
                (self.period, self.looked_at) = (period::find(self.code(), &self.values), heaps);
            }
            budget.reach(heaps as u64, if is_hunt { 0 } else { end as u64 });
            let held =
                budget.hold(heaps.min(end), size_of_val(&self.values[..]) + self.stepper.bytes());
            held.and_then(|()| budget.spend(steps / 16))
                .map_err(|error| self.with_findings(error))?;
        }
        budget.reach(outer.done, outer.total);
        Ok(())
    }

    fn advance_batch(&mut self, end: usize) -> usize {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = vector::Avx2::detect() {
            return self.stepper.advance_batch(avx2, &mut self.values, end);
        }
        self.stepper.advance_batch(vector::Portable, &mut self.values, end)
    }

    fn with_findings(&self, error: Error) -> Error {
        error.noting(self.findings())
    }

    /// The largest value so far, and the last rare heap.
    pub fn findings(&self) -> Message {
        let largest = self.values.iter().copied().max().unwrap_or(0);
        let heap = self.values.iter().position(|&value| value == largest).unwrap_or(0);
        let (heaps, largest, rarity) =
            (self.values.len(), u32::from(largest), &self.stepper.rarity);
        let values = msg!("sequence-largest", heaps, largest, heap);
        match self.code().leaves_two.is_empty() {
            true => values,
            false => {
                msg!("sequence-rare", values, count = rarity.heaps.len(), last = rarity.last())
            }
        }
    }
}
