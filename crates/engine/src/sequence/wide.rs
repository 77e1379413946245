//! The Grundy values of a code with hexadecimal or repeating digits, and the law that they follow.
//!
//! Let the code list `t` digits, let a move leave at most `c` heaps, and let both the values from
//! `s >= 1` and the digits repeat with period `p`, up to some `n >= c(s + p) + t`. A move of `n + p`
//! that takes `t + p` or more is a move of `n` that takes `p` fewer. Any other leaves a heap of at
//! least `s + p`, from which `p` can go. Both steps can be reversed, so the two have one value.
//!
//! Values that rise by a saltus with each period need the proof of [`super::saltus`].

use super::digits::Digits;
use super::saltus::{Automaton, Law};
use crate::base::{Budget, Error, Result, Setting};

/// The steps that may be taken for each heap that the budget allows.
const STEPS_PER_HEAP: u64 = 100;
/// Smaller heaps are answered without a look for a law.
const PLAIN: usize = 1 << 10;

#[derive(Clone, Default)]
struct Bits(Vec<u64>);

impl Bits {
    #[inline]
    fn word(&mut self, index: usize) -> &mut u64 {
        if index >= self.0.len() {
            self.0.resize(index + 1, 0);
        }
        &mut self.0[index]
    }

    fn insert(&mut self, value: u32) {
        *self.word(value as usize / 64) |= 1 << (value % 64);
    }

    /// Adds each of `others` XOR `by`, and says about how many steps that took.
    fn add(&mut self, others: &Self, by: u32) -> usize {
        for (index, &word) in others.0.iter().enumerate().filter(|it| *it.1 != 0) {
            let swap = |word: u64, bit: u32| {
                let (width, lower) = (1 << bit, u64::MAX / ((1 << (1 << bit)) + 1));
                if by >> bit & 1 == 1 {
                    (word & lower) << width | (word >> width & lower)
                } else {
                    word
                }
            };
            *self.word(index ^ (by as usize / 64)) |= (0..6).fold(word, swap);
        }
        8 * (others.0.len() + 1)
    }

    fn mex(&self) -> u32 {
        let full = self.0.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + self.0.get(full).map_or(0, |word| word.trailing_ones())
    }
}

/// A law that is proved.
pub(crate) struct Proved {
    pub law: Law,
    /// How many values it was read from.
    pub heaps: usize,
    /// With a saltus: what proved it, and how many states that had.
    pub automaton: Option<(Automaton, usize)>,
}

pub(crate) struct Wide {
    pub digits: Digits,
    values: Vec<u32>,
    /// For each number of stones, the values that they have as two heaps, and as three.
    splits: Vec<[Bits; 2]>,
    /// For each remainder by the digits' period, the values that the repeating digits reach.
    repeats: Vec<Bits>,
    bytes: usize,
    steps: u64,
    next_look: usize,
    /// The last saltus that was seen, but not proved.
    unproved: Option<Law>,
    pub proved: Option<Proved>,
}

impl Wide {
    pub fn new(digits: Digits) -> Self {
        let (repeats, (values, splits)) =
            (vec![Bits::default(); digits.repeated], Default::default());
        Self {
            digits,
            values,
            splits,
            repeats,
            bytes: 0,
            steps: 0,
            next_look: 64,
            unproved: None,
            proved: None,
        }
    }

    /// The value of a heap that has been [`reached`](Self::reach).
    pub fn value(&self, heap: i64) -> u64 {
        match &self.proved {
            Some(Proved { law, .. }) => law.value(&self.values, heap),
            None => self.values[heap as usize].into(),
        }
    }

    /// The law, if this heap would be answered by it whatever was asked before.
    pub fn law_for(&self, heap: i64) -> Option<&Proved> {
        self.proved.as_ref().filter(|it| heap >= it.heaps.max(PLAIN) as i64)
    }

    /// Computes until the value of `heap` is known, or a law is proved.
    pub fn reach(&mut self, heap: i64, budget: &Budget) -> Result<()> {
        let end = usize::try_from(heap).map_or(usize::MAX, |it| it.saturating_add(1));
        while self.proved.is_none() && end > PLAIN && self.next_look <= end {
            self.extend(self.next_look, budget)?;
            self.look(budget)?;
            self.next_look *= 2;
        }
        if self.proved.is_none() { self.extend(end, budget) } else { Ok(()) }
    }

    /// How many values prove a period with no saltus.
    pub fn values_needed(&self, law: Law) -> usize {
        let (period, parts) =
            (self.digits.common_period(law.period), self.digits.most_parts().max(1));
        parts * (law.start.max(1) + period) + self.digits.listed.len() + period
    }

    fn look(&mut self, budget: &Budget) -> Result<()> {
        let values = &self.values[..self.next_look];
        for period in 1..=values.len() / 6 {
            let rises = || {
                values[period..]
                    .iter()
                    .zip(values)
                    .rev()
                    .map(|(later, earlier)| later.checked_sub(*earlier))
            };
            let Some(saltus) = rises().next().flatten() else { continue };
            let matched = rises().take_while(|&it| it == Some(saltus)).count();
            budget.spend(matched as u64)?;
            let (law, heaps) =
                (Law { start: values.len() - period - matched, period, saltus }, values.len());
            // With a steeper rise, the value of 10^18 would not fit.
            if law.start > heaps / 2 || saltus as usize > 4 * period {
                continue;
            }
            if saltus == 0 {
                self.proved = (self.values_needed(law) <= heaps).then_some(Proved {
                    law,
                    heaps,
                    automaton: None,
                });
            } else if self.unproved != Some(law) {
                let automaton = Automaton::new(self.digits.clone(), law, values);
                match automaton.prove(budget)? {
                    Some(states) => {
                        self.proved =
                            Some(Proved { law, heaps, automaton: Some((automaton, states)) })
                    }
                    None => self.unproved = Some(law),
                }
            }
            return Ok(());
        }
        self.unproved = None;
        Ok(())
    }

    fn extend(&mut self, end: usize, budget: &Budget) -> Result<()> {
        let most_steps =
            budget.states_allowed().max(Budget::DEFAULT_STATES).saturating_mul(STEPS_PER_HEAP);
        while self.values.len() < end {
            if self.steps > most_steps || self.values.len() as u64 >= budget.states_allowed() {
                let cause = msg!("sequence-no-period", heaps = self.values.len(); MaxStates);
                let seen =
                    |Law { start, period, saltus }| msg!("saltus-unproved", start, period, saltus);
                let error = Error::limit(Setting::MaxStates, cause);
                return Err(self.unproved.map(seen).into_iter().fold(error, Error::noting));
            }
            let steps = self.advance() as u64;
            self.steps += steps;
            budget.hold(self.values.len(), self.bytes)?;
            budget.spend(steps / 16 + 1)?;
        }
        Ok(())
    }

    /// Adds the next value, and says about how many steps that took.
    fn advance(&mut self) -> usize {
        let Self { digits, values, splits, repeats, .. } = self;
        let (heap, parts, mut steps) = (values.len(), digits.most_parts(), 128);
        if parts > 1 {
            let (mut two, mut three) = (Bits::default(), Bits::default());
            (1..=heap / 2).for_each(|part| two.insert(values[part] ^ values[heap - part]));
            for part in 1..=if parts > 2 { heap / 3 } else { 0 } {
                steps += three.add(&splits[heap - part][0], values[part]);
            }
            steps += heap;
            self.bytes += 128 + 8 * (two.0.capacity() + three.0.capacity());
            splits.push([two, three]);
        }
        let mut add_options = |reached: &mut Bits, taken: usize| {
            let Some(left) = heap.checked_sub(taken) else { return };
            let allows = |parts| digits.allows(taken as i64, parts);
            if allows(left.min(1)) {
                reached.insert(if left == 0 { 0 } else { values[left] });
            }
            for parts in [2, 3].into_iter().filter(|&it| allows(it)) {
                steps += reached.add(&splits[left][parts - 2], 0);
            }
        };
        let (first, mut reached) = (digits.listed.len() - digits.repeated, Bits::default());
        if let Some(remainder) = heap.checked_rem(digits.repeated) {
            (first..digits.listed.len())
                .for_each(|taken| add_options(&mut repeats[remainder], taken));
            reached = repeats[remainder].clone();
        }
        (0..first).for_each(|taken| add_options(&mut reached, taken));
        values.push(reached.mex());
        self.bytes += 8;
        steps + reached.0.len() + digits.listed.len()
    }
}
