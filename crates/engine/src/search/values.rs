//! A game's values, each by the search that suits it.

use super::bounding::{Scores, Window};
use super::depth_first::DepthFirst;
use super::fold::{Mex, Winner};
use super::halt::{Halt, Halting, explain};
use super::minimax::{Turn, Turns};
use super::pruning::{Attempt, Pruning, VALUES};
use super::retrograde::Graph;
use super::shortcut::{Cut, take_turns};
use super::whole::Whole;
use crate::base::{Budget, Result};
use crate::model::{Outcome, Play, Rules, Side, State};

/// The values of a game's positions.
pub(crate) struct Values<S> {
    pub(super) grundy: DepthFirst<S, Mex>,
    pub(super) pruning: Pruning<S>,
    pub(super) outcome: DepthFirst<S, Winner>,
    pub(super) score: Scores<S>,
    pub(super) minimax: Scores<Turn<S>>,
    pub(super) whole: DepthFirst<Vec<S>, Winner>,
    /// Whether a move has left a sum, which a search of single parts cannot follow.
    pub(super) splits: bool,
    /// If not, `grundy` serves only to show that play ends.
    pub(super) has_grundy_values: bool,
}

pub(crate) fn has_grundy_values(rules: &impl Rules) -> bool {
    rules.play() == Play::Normal && !rules.has_endings()
}

impl<S: State> Values<S> {
    /// The outcome of one part, if that takes no search.
    #[inline]
    pub(super) fn known(&self, part: &S) -> Option<Outcome> {
        let grundy = self.grundy.known(part).filter(|_| self.has_grundy_values);
        let outcome = || self.outcome.known(part).map(Winner::outcome);
        grundy.map(|value| Outcome::of_grundy(value.into())).or_else(outcome)
    }

    /// The Grundy value of a sum, unless the game has none or play can repeat from here.
    pub fn grundy(
        &mut self,
        rules: &mut impl Rules<State = S>,
        parts: &[S],
        budget: &Budget,
    ) -> Result<Option<u64>> {
        if !has_grundy_values(rules) {
            return Ok(None);
        }
        match self.nim_sum(rules, parts, budget) {
            Ok(value) => Ok(Some(value)),
            Err(Halt::Cycle(_)) if parts.len() == 1 => Ok(None),
            Err(halt) => Err(explain(rules, halt)),
        }
    }

    pub(super) fn nim_sum(
        &mut self,
        rules: &mut impl Rules<State = S>,
        parts: &[S],
        budget: &Budget,
    ) -> Halting<u64, S> {
        self.sum(rules, parts, false, budget)
    }

    /// The Grundy value of a sum. If it `is_outcome` that matters, any but 0 stands for any other.
    #[inline]
    fn sum<R: Rules<State = S>>(
        &mut self,
        rules: &mut R,
        parts: &[S],
        is_outcome: bool,
        budget: &Budget,
    ) -> Halting<u64, S> {
        let may_prune = self.has_grundy_values && parts.iter().any(|it| rules.bulk(it).is_some());
        let fully = |(this, rules): &mut (&mut Self, &mut R), until| {
            let mut sum = 0;
            for part in parts {
                let Some(value) = this.grundy.value_until(*rules, part, until, budget)? else {
                    return Ok(None);
                };
                sum ^= value;
            }
            Ok(Some(sum))
        };
        let sum =
            take_turns(&mut (self, rules), may_prune, budget, fully, |(this, rules), leash| {
                let Self { grundy: values, pruning, .. } = this;
                if values.fold.ceiling >= VALUES {
                    return Err(Cut::Hopeless);
                }
                let mut attempt = Attempt { pruning, values, rules: *rules, leash, budget };
                match is_outcome {
                    true => attempt.is_lost(parts).map(|is_lost| u32::from(!is_lost)),
                    false => attempt.nim_sum(parts),
                }
            });
        sum.map(u64::from)
    }

    /// The best that the mover, who is on `side`, can get in a game that has scores.
    pub fn score(
        &mut self,
        rules: &mut impl Rules<State = S>,
        parts: &[S],
        side: Side,
        window: Window,
        budget: &Budget,
    ) -> Result<i64> {
        let [part] = parts else { return Err(explain(rules, Halt::Split)) };
        if rules.play() != Play::Minimax {
            let score = self.score.score(rules, part, window, budget);
            return score.map_err(|halt| explain(rules, halt));
        }
        // So it is never on the search's path, which errors show as positions.
        if self.minimax.exact.known(&Turn::Over).is_none() {
            self.minimax.exact.learn(&Turn::Over, 0, budget)?;
        }
        let mut turns = Turns(rules);
        let score = self.minimax.score(&mut turns, &Turn::At(part.clone(), side), window, budget);
        score.map_err(|halt| explain(&turns, halt))
    }

    /// Who wins. This stops at the first winning move wherever it can.
    pub fn outcome(
        &mut self,
        rules: &mut impl Rules<State = S>,
        parts: &[S],
        budget: &Budget,
    ) -> Result<Outcome> {
        if rules.play().has_scores() {
            return self.score(rules, parts, Side::First, [-1, 1], budget).map(Outcome::of_margin);
        }
        let mut untried = if let [part] = parts { Some(part) } else { None };
        if let Some(part) = untried.take_if(|_| !self.splits) {
            if let Some(outcome) = self.known(part) {
                return Ok(outcome);
            }
            match self.outcome_of_part(rules, part, budget) {
                Err(Halt::Split) => self.splits = true,
                result => return result.map_err(|halt| explain(rules, halt)),
            }
        }
        if has_grundy_values(rules) {
            let sum = self.sum(rules, parts, true, budget).map(Outcome::of_grundy);
            return self
                .or_without_sums(rules, sum, untried, budget)
                .map_err(|halt| explain(rules, halt));
        }
        if rules.play() != Play::Misere || rules.has_endings() {
            return Err(explain(rules, Halt::Split));
        }
        let mut whole = Whole::new(rules);
        let sum = whole.canonical(parts.to_vec(), budget)?;
        let sum = self.whole.value(&mut whole, &sum, budget).map(Winner::outcome);
        self.or_without_sums(rules, sum, untried, budget)
            .map_err(|halt| explain(&Whole::new(rules), halt))
    }

    /// Where play repeats among sums, perhaps only other positions than `part` lead to sums.
    fn or_without_sums<R: Rules<State = S>, T>(
        &mut self,
        rules: &mut R,
        sum: Halting<Outcome, T>,
        part: Option<&S>,
        budget: &Budget,
    ) -> Halting<Outcome, T> {
        let (Err(Halt::Cycle(_)), Some(part)) = (&sum, part) else { return sum };
        match self.outcome_of_part(rules, part, budget) {
            Ok(outcome) => Ok(outcome),
            Err(Halt::Failed(error)) => Err(error.into()),
            Err(_) => sum,
        }
    }

    fn outcome_of_part(
        &mut self,
        rules: &mut impl Rules<State = S>,
        part: &S,
        budget: &Budget,
    ) -> Halting<Outcome, S> {
        match self.outcome.value(rules, part, budget) {
            Err(Halt::Cycle(_)) => {
                let known =
                    |state: &S| self.outcome.known(state).map(|it| (Winner::outcome(it), 0));
                let solved = Graph::solve(rules, part, known, budget)?;
                for node in &solved.nodes {
                    self.outcome.learn(&node.state, Winner::value(node.outcome), budget)?;
                }
                Ok(solved.nodes[0].outcome)
            }
            value => value.map(Winner::outcome),
        }
    }
}
