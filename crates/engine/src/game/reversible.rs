//! Any game in which the last move wins, turned into the one in which it loses.

use crate::base::{Budget, Result};
use crate::model::{Flow, Outcome, Play, Position, Rules, Solved, Visitor};

/// Rules whose winner and loser can be made to change places.
pub(super) struct Reversible<R> {
    pub inner: R,
    pub is_reversed: bool,
}

impl<R: Rules> Rules for Reversible<R> {
    type State = R::State;

    fn play(&self) -> Play {
        if self.is_reversed { Play::Misere } else { self.inner.play() }
    }

    #[inline]
    fn moves(
        &mut self,
        state: &R::State,
        budget: &Budget,
        visit: &mut impl Visitor<R::State>,
    ) -> Flow {
        self.inner.moves(state, budget, visit)
    }

    fn right_moves(
        &mut self,
        state: &R::State,
        budget: &Budget,
        visit: &mut impl Visitor<R::State>,
    ) -> Flow {
        self.inner.right_moves(state, budget, visit)
    }

    #[inline]
    fn unsolved_moves(
        &mut self,
        state: &R::State,
        solved: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<R::State>,
    ) -> Flow {
        self.inner.unsolved_moves(state, solved, budget, visit)
    }

    #[inline]
    fn bulk(&self, state: &R::State) -> Option<u32> {
        self.inner.bulk(state)
    }

    fn has_endings(&self) -> bool {
        self.inner.has_endings()
    }

    #[inline]
    fn ending(&mut self, state: &R::State, budget: &Budget) -> Result<Option<Outcome>> {
        let sign = if self.is_reversed { -1 } else { 1 };
        Ok(self.inner.ending(state, budget)?.map(|it| Outcome::of_margin(sign * it.margin())))
    }

    fn payoff(&mut self, state: &R::State, budget: &Budget) -> Result<i64> {
        self.inner.payoff(state, budget)
    }

    fn position(&self, parts: &[R::State]) -> Position {
        self.inner.position(parts)
    }
}
