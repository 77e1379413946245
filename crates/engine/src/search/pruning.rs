//! A Grundy value without those of all the options (Lemoine and Viennot, *Nimbers are inevitable*).
//!
//! G has the value n exactly when G + \*n loses: when it has no smaller value, and no option has n.
//! To show that an option has not, one option of its own that has n is enough.

use super::depth_first::DepthFirst;
use super::fold::Mex;
use super::memo::{Memo, Slot};
use super::shortcut::{Cut, Leash, Trying};
use crate::base::{Budget, Holding};
use crate::model::{Rules, State, Stop, Successor};

/// Only values below this are tried. Where they grow larger, little can be pruned.
pub(super) const VALUES: u32 = 32;

/// An option, less the parts whose values were known when it was listed.
#[derive(Clone, Copy)]
struct Candidate {
    hardness: u64,
    known: u32,
    /// Its other parts on the stack, the bulkiest last.
    parts: [usize; 2],
}

pub(super) struct Pruning<S> {
    /// For each position, a bit for each value that it has not.
    refuted: Memo<S, i64>,
    /// Those of the open positions, end to end.
    candidates: Vec<Candidate>,
    parts: Vec<S>,
    pub holding: Holding,
}

/// One turn of this search.
pub(super) struct Attempt<'a, R: Rules> {
    pub pruning: &'a mut Pruning<R::State>,
    pub values: &'a mut DepthFirst<R::State, Mex>,
    pub rules: &'a mut R,
    pub leash: &'a mut Leash,
    pub budget: &'a Budget,
}

impl<S: State> Pruning<S> {
    pub fn new() -> Self {
        let (candidates, parts, holding) = Default::default();
        Self { refuted: Memo::new(), candidates, parts, holding }
    }

    fn refuted(&self, state: &S) -> i64 {
        Some(self.refuted.get(state)).filter(|it| it.is_known()).unwrap_or(0)
    }

    fn bytes(&self) -> usize {
        self.refuted.bytes() + size_of_val(&self.candidates[..]) + size_of_val(&self.parts[..])
    }
}

impl<R: Rules> Attempt<'_, R> {
    /// The value of a sum.
    pub fn nim_sum(&mut self, parts: &[R::State]) -> Trying<u32> {
        self.begin();
        parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.value(part)?))
    }

    /// Whether a sum has the value 0, for which its bulkiest part needs no value.
    pub fn is_lost(&mut self, parts: &[R::State]) -> Trying<bool> {
        self.begin();
        let sum = candidate(self.pruning, self.values, parts);
        let sum = self.updated(sum);
        self.sum_has(sum, 0)
    }

    fn begin(&mut self) {
        self.pruning.candidates.clear();
        self.pruning.parts.clear();
    }

    fn value(&mut self, state: &R::State) -> Trying<u32> {
        self.value_up_to(state, VALUES - 1)?.ok_or(Cut::Hopeless)
    }

    fn sum_has(
        &mut self,
        Candidate { known, parts: [start, end], .. }: Candidate,
        value: u32,
    ) -> Trying<bool> {
        let mut wanted = value ^ known;
        for at in start..end {
            let part = self.pruning.parts[at].clone();
            if at + 1 == end {
                return self.has(&part, wanted);
            }
            wanted ^= self.value(&part)?;
        }
        Ok(wanted == 0)
    }

    #[inline]
    fn has(&mut self, state: &R::State, value: u32) -> Trying<bool> {
        match self.values.known(state) {
            Some(known) => Ok(known == value),
            None if value >= VALUES => Err(Cut::Hopeless),
            None if self.pruning.refuted(state) >> value & 1 == 1 => Ok(false),
            None => Ok(self.search(state, value, true)? == Some(value)),
        }
    }

    fn value_up_to(&mut self, state: &R::State, most: u32) -> Trying<Option<u32>> {
        self.values.known(state).map_or_else(|| self.search(state, most, false), |it| Ok(Some(it)))
    }

    /// The value, if it is no more than `most`. If only `most` matters, it may miss a smaller one.
    fn search(&mut self, state: &R::State, most: u32, is_only_most: bool) -> Trying<Option<u32>> {
        self.leash.descend(self.budget)?;
        let (first, first_part) = (self.pruning.candidates.len(), self.pruning.parts.len());
        let mut refuted = self.pruning.refuted(state) | self.list(state)?;
        let (last, mut value) = (self.pruning.candidates.len(), None);
        self.leash.count_choices(last - first);
        // Each value below its own needs an option of its own.
        let possible = (!refuted & ((2 << most) - 1)).count_ones() as usize;
        let is_out = refuted >> most & 1 == 1 || possible > last - first + 1;
        if is_only_most && is_out && last > first {
            refuted |= 1 << most;
        } else {
            for tried in 0..=most {
                if refuted >> tried & 1 == 0 && !self.has_option(first..last, tried)? {
                    value = Some(tried);
                    break;
                }
                refuted |= 1 << tried;
            }
        }
        self.pruning.candidates.truncate(first);
        self.pruning.parts.truncate(first_part);
        self.leash.ascend();
        match value {
            Some(value) => self.values.learn(state, value, self.budget)?,
            None => {
                let Pruning { refuted: memo, .. } = &*self.pruning;
                self.budget.hold_states(self.values.states().max(memo.states()) + 1)?;
                let (bytes, more) = (self.pruning.bytes(), memo.growth(state));
                self.pruning.holding.reserve(bytes, more, self.budget)?;
                self.pruning.refuted.set(state, refuted);
            }
        }
        Ok(value)
    }

    fn has_option(&mut self, candidates: std::ops::Range<usize>, value: u32) -> Trying<bool> {
        for at in candidates.clone() {
            let option = self.updated(self.pruning.candidates[at]);
            if option.parts[0] == option.parts[1] && option.known == value {
                return Ok(true);
            }
            self.pruning.candidates[at] = option;
        }
        self.pruning.candidates[candidates.clone()].sort_by_key(|it| it.hardness);
        for at in candidates {
            self.budget.spend(1)?;
            if self.sum_has(self.pruning.candidates[at], value)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Stacks the options that have no value yet. Gives the others' as bits.
    fn list(&mut self, state: &R::State) -> Trying<i64> {
        let Self { pruning, values, rules, budget, .. } = self;
        let mut seen = 0;
        // One visitor's type keeps the rules' listing from being compiled again.
        let mut visit: &mut dyn FnMut(Successor<R::State>) -> _ = &mut |option| {
            budget.spend(1)?;
            match candidate(pruning, values, option.parts) {
                it if it.parts[0] < it.parts[1] => pruning.candidates.push(it),
                it if it.known < VALUES => seen |= 1 << it.known,
                _ => {}
            }
            Ok(budget.hold_bytes(
                size_of_val(&pruning.candidates[..]) + size_of_val(&pruning.parts[..]),
            )?)
        };
        Stop::finish(rules.moves(state, budget, &mut visit))?;
        Ok(seen)
    }

    /// Takes out the parts that have a value by now, puts the bulkiest last, and guesses the rest.
    fn updated(
        &mut self,
        Candidate { mut known, parts: [start, mut end], .. }: Candidate,
    ) -> Candidate {
        let parts = &mut self.pruning.parts;
        for at in (start..end).rev() {
            if let Some(value) = self.values.known(&parts[at]) {
                (known, end) = (known ^ value, end - 1);
                parts.swap(at, end);
            }
        }
        let bulk = |part: &R::State| u64::from(self.rules.bulk(part).unwrap_or(0));
        parts[start..end].sort_by_key(bulk);
        let hardness = parts[start..end].iter().map(|part| bulk(part).pow(2)).sum();
        Candidate { hardness, known, parts: [start, end] }
    }
}

fn candidate<S: State>(
    pruning: &mut Pruning<S>,
    values: &DepthFirst<S, Mex>,
    parts: &[S],
) -> Candidate {
    let (start, mut known) = (pruning.parts.len(), 0);
    for part in parts {
        match values.known(part) {
            Some(value) => known ^= value,
            // Two parts that are alike cancel out.
            None if pruning.parts[start..].last() == Some(part) => drop(pruning.parts.pop()),
            None => pruning.parts.push(part.clone()),
        }
    }
    Candidate { hardness: 0, known, parts: [start, pruning.parts.len()] }
}
