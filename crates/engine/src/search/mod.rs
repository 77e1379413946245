//! Solves a game from its rules alone.
//!
//! [`depth_first`] does nearly all the work, with a [`fold`] for each kind of value. It hands
//! over to [`retrograde`] when play can repeat, and to [`whole`] for sums under misère play.

mod depth_first;
mod fold;
mod memo;
mod retrograde;
mod whole;

use depth_first::{DepthFirst, Halt};
use fold::{Margin, Mex, Winner};
pub(crate) use whole::Whole;

use crate::game::{Outcome, Play, Rules, State};
use crate::{Budget, Error, ErrorKind, Result, msg};

/// Everything that has been found out about one game.
pub(crate) struct Search<S> {
    grundy: DepthFirst<S, Mex>,
    outcome: DepthFirst<S, Winner>,
    score: DepthFirst<S, Margin>,
    whole: DepthFirst<Vec<S>, Winner>,
    /// Whether a move has left a sum, which a search of single parts cannot follow.
    splits: bool,
}

pub(crate) fn has_grundy_values(rules: &impl Rules) -> bool {
    rules.play() == Play::Normal && !rules.has_endings()
}

impl<S: State> Search<S> {
    pub fn new(play: Play) -> Self {
        Self {
            grundy: DepthFirst::new(Mex::default()),
            outcome: DepthFirst::new(Winner::new(play)),
            score: DepthFirst::new(Margin),
            whole: DepthFirst::new(Winner::new(play)),
            splits: false,
        }
    }

    /// The Grundy value of a sum, unless the game has none or play can repeat from here.
    pub fn grundy<R>(&mut self, rules: &mut R, parts: &[S], budget: &Budget) -> Result<Option<u64>>
    where
        R: Rules<State = S>,
    {
        if !has_grundy_values(rules) {
            return Ok(None);
        }
        match self.nim_sum(rules, parts, budget) {
            Ok(value) => Ok(Some(value)),
            Err(Halt::Cycle(_)) if parts.len() == 1 => Ok(None),
            Err(halt) => Err(explain(rules, halt)),
        }
    }

    fn nim_sum<R>(&mut self, rules: &mut R, parts: &[S], budget: &Budget) -> Halting<u64, S>
    where
        R: Rules<State = S>,
    {
        parts
            .iter()
            .try_fold(0, |sum, part| Ok(sum ^ u64::from(self.grundy.value(rules, part, budget)?)))
    }

    /// The mover's best margin in a scoring game.
    pub fn score<R>(&mut self, rules: &mut R, parts: &[S], budget: &Budget) -> Result<i64>
    where
        R: Rules<State = S>,
    {
        let [part] = parts else { return Err(explain(rules, Halt::Split)) };
        self.score.value(rules, part, budget).map_err(|halt| explain(rules, halt))
    }

    /// Who wins. This stops at the first winning move wherever it can.
    pub fn outcome<R>(&mut self, rules: &mut R, parts: &[S], budget: &Budget) -> Result<Outcome>
    where
        R: Rules<State = S>,
    {
        if rules.play() == Play::Score {
            return self.score(rules, parts, budget).map(Outcome::of_margin);
        }
        let mut untried = if let [part] = parts { Some(part) } else { None };
        if let Some(part) = untried.take_if(|_| !self.splits) {
            if let Some(value) = self.grundy.known(part) {
                return Ok(Outcome::of_grundy(value.into()));
            }
            match self.outcome_of_part(rules, part, budget) {
                Err(Halt::Split) => self.splits = true,
                result => return result.map_err(|halt| explain(rules, halt)),
            }
        }
        match (self.outcome_of_sum(rules, parts, budget), untried) {
            // Play repeats, but perhaps only other positions lead to sums.
            (Err(error), Some(part)) if error.cause().id() == "search-cycle" => {
                let outcome = self.outcome_of_part(rules, part, budget);
                outcome.map_err(|halt| if let Halt::Failed(other) = halt { other } else { error })
            }
            (result, _) => result,
        }
    }

    /// Whether it remembers no position.
    pub fn is_empty(&self) -> bool {
        [self.grundy.states(), self.outcome.states(), self.score.states(), self.whole.states()]
            == [0; 4]
    }

    fn outcome_of_sum<R>(&mut self, rules: &mut R, parts: &[S], budget: &Budget) -> Result<Outcome>
    where
        R: Rules<State = S>,
    {
        if has_grundy_values(rules) {
            let value = self.nim_sum(rules, parts, budget);
            value.map(Outcome::of_grundy).map_err(|halt| explain(rules, halt))
        } else if rules.play() == Play::Misere && !rules.has_endings() {
            let mut whole = Whole::new(rules);
            let sum = whole.canonical(parts.to_vec(), budget)?;
            let value = self.whole.value(&mut whole, &sum, budget);
            value.map(Winner::outcome).map_err(|halt| explain(&whole, halt))
        } else {
            Err(explain(rules, Halt::Split))
        }
    }

    fn outcome_of_part<R>(
        &mut self,
        rules: &mut R,
        part: &S,
        budget: &Budget,
    ) -> Halting<Outcome, S>
    where
        R: Rules<State = S>,
    {
        match self.outcome.value(rules, part, budget) {
            Err(Halt::Cycle(_)) => {
                let known = |state: &S| self.outcome.known(state).map(Winner::outcome);
                let solved = retrograde::solve(rules, part, known, budget)?;
                let outcome = solved[0].outcome;
                for node in solved {
                    self.outcome.learn(node.state, Winner::value(node.outcome));
                }
                Ok(outcome)
            }
            value => value.map(Winner::outcome),
        }
    }
}

/// The option of a won `part` that wins soonest.
///
/// Where play can repeat, a move that merely keeps the win may go round in circles.
pub(crate) fn quickest_win<R: Rules>(
    rules: &mut R,
    part: &R::State,
    budget: &Budget,
) -> Result<Option<R::State>> {
    let solved =
        retrograde::solve(rules, part, |_| None, budget).map_err(|halt| explain(rules, halt))?;
    Ok(solved[0].quickest_win.map(|index| solved[index as usize].state.clone()))
}

type Halting<T, S> = std::result::Result<T, Halt<S>>;

/// The error for a search that cannot go on.
fn explain<R: Rules>(rules: &R, halt: Halt<R::State>) -> Error {
    const SHOWN: usize = 12;
    let cause = match halt {
        Halt::Failed(error) => return error,
        Halt::Split => msg!("search-no-sums"),
        Halt::Cycle(cycle) => {
            let text = |state| rules.position(std::slice::from_ref(state)).abridged();
            let mut path: Vec<_> = cycle.iter().take(SHOWN).map(text).collect();
            path.extend((cycle.len() > SHOWN).then(|| "...".to_owned()));
            path.push(text(&cycle[0]));
            msg!("search-cycle", cycle = path.join(" -> "))
        }
    };
    Error::new(ErrorKind::Rules, cause)
}
