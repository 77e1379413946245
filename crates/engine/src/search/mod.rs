//! Solves a game from its rules alone.
//!
//! [`depth_first`] does nearly all the work, with a [`fold`] for each kind of value. It hands
//! over to [`retrograde`] when play can repeat, and to [`whole`] for sums under misère play.
//! [`progress`] tells which moves really win where play can repeat, and [`minimax`] adds whose
//! turn it is to the states of minimax play. On a hard position it takes turns with a
//! [`shortcut`]: [`pruning`] for Grundy values, and [`bounding`] for scores. [`partisan`] finds
//! canonical forms, and [`lengths`] how long play lasts.

mod bounding;
mod depth_first;
mod erased;
mod fold;
mod halt;
mod lengths;
mod memo;
mod minimax;
#[cfg(not(target_family = "wasm"))]
mod narrow;
mod partisan;
mod progress;
mod pruning;
mod retrograde;
mod shortcut;
#[cfg(test)]
mod tests;
mod values;
mod whole;

pub(crate) use bounding::{ANY_SCORE, Window};
pub(crate) use erased::Erased;
pub(crate) use values::has_grundy_values;
pub(crate) use whole::Whole;

use crate::base::{Budget, Result};
use crate::model::{Rules, State};
use bounding::Scores;
use depth_first::DepthFirst;
use fold::{Mex, Winner};
use halt::{Halt, explain};
use lengths::Lengths;
use partisan::Partisan;
use progress::Advances;
use pruning::Pruning;
use values::Values;

/// Everything that has been found out about one game.
pub(crate) struct Search<S> {
    pub values: Values<S>,
    pub partisan: Partisan<S>,
    pub lengths: Lengths<S>,
    progress: Advances<S>,
}

impl<S: State> Search<S> {
    pub fn new(rules: &impl Rules) -> Self {
        let values = Values {
            grundy: DepthFirst::new(Mex::default()),
            pruning: Pruning::new(),
            outcome: DepthFirst::new(Winner::new(rules.play())),
            score: Scores::new(),
            minimax: Scores::new(),
            whole: DepthFirst::new(Winner::new(rules.play())),
            splits: false,
            has_grundy_values: has_grundy_values(rules),
        };
        let (partisan, lengths) = (Partisan::new(), Lengths::new(rules.play()));
        Self { values, partisan, lengths, progress: Advances::new() }
    }

    /// Makes all that it remembers count against `budget`.
    #[inline]
    pub fn join(&mut self, budget: &Budget) {
        let Values { grundy, pruning, outcome, score, minimax, whole, .. } = &mut self.values;
        if grundy.holding.has_joined(budget) {
            return;
        }
        pruning.holding.join(budget);
        grundy.holding.join(budget);
        outcome.holding.join(budget);
        score.join(budget);
        minimax.join(budget);
        whole.holding.join(budget);
        self.partisan.join(budget);
        self.lengths.join(budget);
        self.progress.join(budget);
    }

    /// Whether it remembers no position.
    pub fn is_empty(&self) -> bool {
        let Values { grundy, outcome, score, minimax, whole, .. } = &self.values;
        let scores = score.exact.states() + minimax.exact.states();
        let others = self.partisan.states() + self.lengths.states();
        [grundy.states(), outcome.states(), scores, whole.states(), others] == [0; 5]
    }

    /// Whether a move from the won position `from` to the lost one `to` makes [`progress`].
    pub fn makes_progress(
        &mut self,
        rules: &mut impl Rules<State = S>,
        [from, to]: [&[S]; 2],
        budget: &Budget,
    ) -> Result<bool> {
        let Self { values, progress, .. } = self;
        if let ([from], [to]) = (from, to) {
            if values.grundy.known(from).is_some() {
                return Ok(true);
            }
            match progress.is_made(values, rules, [from, to], budget) {
                Err(Halt::Split) => {}
                made => return made.map_err(|halt| explain(rules, halt)),
            }
        }
        // Among sums, play must not repeat at all.
        let ends =
            values.nim_sum(rules, if from.len() == 1 && to.len() != 1 { to } else { from }, budget);
        ends.map(|_| true).map_err(|halt| explain(rules, halt))
    }
}
