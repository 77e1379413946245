//! Scores by alpha-beta, which remembers bounds on those that it need not know exactly.

use super::depth_first::DepthFirst;
use super::fold::Margin;
use super::halt::Halting;
use super::memo::{Memo, Slot};
use super::shortcut::{Cut, Leash, Trying, take_turns};
use crate::base::{Budget, Holding};
use crate::model::{Rules, State, Stop, Successor};

/// Beyond any score that is tried. Larger ones are left to the full search, which reports overflow.
const FAR: i64 = 1 << 61;
const LARGEST_GAIN: i64 = FAR >> 9;

/// A score need be exact only between these. Beyond one, a bound on that side will do.
pub(crate) type Window = [i64; 2];

pub(crate) const ANY_SCORE: Window = [-FAR, FAR];

pub(super) struct Scores<S> {
    pub exact: DepthFirst<S, Margin>,
    /// The least and the most that each score can be.
    bounds: [Memo<S, i64>; 2],
    /// The options of the open positions with their gains, end to end.
    options: Vec<(S, i64)>,
    holding: Holding,
}

impl<S: State> Scores<S> {
    pub fn new() -> Self {
        let (exact, bounds) = (DepthFirst::new(Margin), [Memo::new(), Memo::new()]);
        Self { exact, bounds, options: Vec::new(), holding: Holding::default() }
    }

    pub fn join(&mut self, budget: &Budget) {
        self.exact.holding.join(budget);
        self.holding.join(budget);
    }

    #[inline]
    pub fn score<R: Rules<State = S>>(
        &mut self,
        rules: &mut R,
        root: &S,
        window: Window,
        budget: &Budget,
    ) -> Halting<i64, S> {
        if let Some(score) = self.exact.known(root) {
            return Ok(score);
        }
        let may_prune =
            rules.bulk(root).is_some() && window.iter().all(|it| (-FAR..=FAR).contains(it));
        take_turns(
            &mut (self, rules),
            may_prune,
            budget,
            |(this, rules), until| this.exact.value_until(*rules, root, until, budget),
            |(this, rules), leash| {
                this.options.clear();
                this.search(*rules, root, window, leash, budget)
            },
        )
    }

    fn known(&self, state: &S) -> Window {
        let bound = |side: usize| Some(self.bounds[side].get(state)).filter(|it| it.is_known());
        let inexact = || [bound(0).unwrap_or(-FAR), bound(1).unwrap_or(FAR)];
        self.exact.known(state).map_or_else(inexact, |score| [score; 2])
    }

    pub fn search(
        &mut self,
        rules: &mut impl Rules<State = S>,
        state: &S,
        [alpha, beta]: Window,
        leash: &mut Leash,
        budget: &Budget,
    ) -> Trying<i64> {
        let [least, most] = self.known(state);
        match least == most {
            true if least.unsigned_abs() > FAR as u64 / 2 => return Err(Cut::Hopeless),
            _ if least >= beta => return Ok(least),
            is_exact if is_exact || most <= alpha => return Ok(most),
            _ => {}
        }
        leash.descend(budget)?;
        let (first, alpha, beta) = (self.options.len(), alpha.max(least), beta.min(most));
        self.list(rules, state, budget)?;
        let mut best = if self.options.len() == first { 0 } else { -FAR };
        for at in first..self.options.len() {
            let (option, gain) = self.options[at].clone();
            let mut worth =
                |window| self.search(rules, &option, window, leash, budget).map(|it| gain - it);
            // Showing that a move is no better is far quicker than finding what it is worth.
            let floor = alpha.max(best);
            let mut found =
                worth([gain - if at == first { beta } else { floor + 1 }, gain - floor])?;
            if at > first && floor < found && found < beta {
                found = worth([gain - beta, gain - found + 1])?;
            }
            best = best.max(found);
            if best >= beta {
                break;
            }
        }
        let has_moves = self.options.len() > first;
        self.options.truncate(first);
        leash.ascend();
        let least = if best > alpha || !has_moves { best } else { least };
        let most = if best < beta || !has_moves { best } else { most };
        self.remember(state, [least, most], budget)?;
        Ok(best)
    }

    /// Stacks the options, the most promising first.
    fn list(
        &mut self,
        rules: &mut impl Rules<State = S>,
        state: &S,
        budget: &Budget,
    ) -> Trying<()> {
        let (mut options, mut is_plain) = (std::mem::take(&mut self.options), true);
        let first = options.len();
        // One visitor's type keeps the rules' listing from being compiled again.
        let mut visit: &mut dyn FnMut(Successor<S>) -> _ = &mut |option| {
            budget.spend(1)?;
            is_plain &= option.parts.len() == 1 && option.gain.unsigned_abs() < LARGEST_GAIN as u64;
            options.extend(option.parts.first().map(|part| (part.clone(), option.gain)));
            Ok(budget.hold_bytes(size_of_val(&options[..]))?)
        };
        Stop::finish(rules.moves(state, budget, &mut visit))?;
        // A move's worth if the reply is as good as it is known to be at most, or else nothing.
        let promise = |(option, gain): &(S, i64)| match self.known(option) {
            [_, most] if most < FAR => gain.saturating_sub(most),
            [least, _] if least > -FAR => gain.saturating_sub(least.max(0)),
            _ => *gain,
        };
        options[first..].sort_by_cached_key(|it| std::cmp::Reverse(promise(it)));
        self.options = options;
        if is_plain && !rules.has_endings() { Ok(()) } else { Err(Cut::Hopeless) }
    }

    fn remember(&mut self, state: &S, known: Window, budget: &Budget) -> Trying<()> {
        budget.hold_states(self.exact.states().max(self.bounds[0].states()) + 1)?;
        if known[0] == known[1] {
            return Ok(self.exact.learn(state, known[0], budget)?);
        }
        let bytes = self.bounds.iter().map(Memo::bytes).sum();
        let more = self.bounds.iter().map(|it| it.growth(state)).sum();
        self.holding.reserve(bytes, more, budget)?;
        self.bounds.iter_mut().zip(known).for_each(|(memo, bound)| memo.set(state, bound));
        Ok(())
    }
}
