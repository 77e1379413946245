//! How long play lasts, if the winner hurries and the loser delays.

use super::depth_first::DepthFirst;
use super::erased::{Erased, InTurn, ToMove};
use super::fold::Fold;
use super::halt::{Halt, Halting, explain};
use super::retrograde::Graph;
use super::whole::Whole;
use crate::base::{Budget, Result};
use crate::model::{Outcome, Play, Rules, Side, State};

/// More moves than any play has.
const FOR_EVER: i64 = 1 << 40;

/// What a position is worth to its mover: `FOR_EVER` less the length, negated for a loss, and 0 for a draw.
struct Haste {
    without_moves: Outcome,
}

fn haste(outcome: Outcome, length: u32) -> i64 {
    outcome.margin() * (FOR_EVER - i64::from(length))
}

impl Fold for Haste {
    type Value = i64;
    type Partial = Option<i64>;

    const LOOK_AHEAD: u32 = 256;

    fn open(&mut self) -> Option<i64> {
        None
    }

    #[inline]
    fn add(&mut self, best: &mut Option<i64>, option: i64, _gain: i64) -> Option<()> {
        *best = (*best).max(Some(option.signum() - option));
        Some(())
    }

    #[inline]
    fn is_settled(best: Option<i64>) -> bool {
        best == Some(FOR_EVER - 1)
    }

    fn close(&mut self, best: Option<i64>) -> i64 {
        best.unwrap_or(Self::of_ending(self.without_moves))
    }

    fn of_ending(outcome: Outcome) -> i64 {
        haste(outcome, 0)
    }
}

pub(crate) struct Lengths<S> {
    parts: DepthFirst<ToMove<S>, Haste>,
    /// Lengths do not add up, so a sum is searched as a whole.
    sums: DepthFirst<ToMove<Vec<S>>, Haste>,
    splits: bool,
}

impl<S: State> Lengths<S> {
    pub fn new(play: Play) -> Self {
        let fold = || Haste { without_moves: play.without_moves() };
        Self { parts: DepthFirst::new(fold()), sums: DepthFirst::new(fold()), splits: false }
    }

    pub fn join(&mut self, budget: &Budget) {
        self.parts.holding.join(budget);
        self.sums.holding.join(budget);
    }

    pub fn states(&self) -> usize {
        self.parts.states() + self.sums.states()
    }

    /// `None` for a draw.
    pub fn length(
        &mut self,
        rules: Erased<S>,
        parts: &[S],
        side: Side,
        budget: &Budget,
    ) -> Result<Option<u64>> {
        let mut rules = InTurn(rules);
        if let ([part], false) = (parts, self.splits) {
            match solve(&mut self.parts, &mut rules, &ToMove(part.clone(), side), budget) {
                Err(Halt::Split) => self.splits = true,
                length => return length.map_err(|halt| explain(&rules, halt)),
            }
        }
        let mut whole = InTurn(Whole::new(&mut rules.0));
        let sum = ToMove(whole.0.canonical(parts.to_vec(), budget)?, side);
        solve(&mut self.sums, &mut whole, &sum, budget).map_err(|halt| explain(&whole, halt))
    }
}

fn solve<R: Rules>(
    search: &mut DepthFirst<R::State, Haste>,
    rules: &mut R,
    root: &R::State,
    budget: &Budget,
) -> Halting<Option<u64>, R::State> {
    let length = |haste: i64| (haste != 0).then(|| (FOR_EVER - haste.abs()) as u64);
    match search.value(rules, root, budget) {
        Err(Halt::Cycle(_)) => {}
        found => return found.map(length),
    }
    let known = |state: &_| {
        search.known(state).map(|it| (Outcome::of_margin(it), length(it).unwrap_or(0) as u32))
    };
    let graph = Graph::solve(rules, root, known, budget)?;
    for node in &graph.nodes {
        search.learn(&node.state, haste(node.outcome, node.distance), budget)?;
    }
    Ok(search.known(root).and_then(length))
}
