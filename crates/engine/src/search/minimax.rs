//! Minimax play as a scoring game whose states say whose turn it is.

use super::depth_first::overflow;
use crate::base::Budget;
use crate::model::{Flow, Play, Position, Rules, Side, State, Successor, Visitor};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Turn<S> {
    At(S, Side),
    /// After the payoff, which is taken by one last move.
    Over,
}

impl<S: State> State for Turn<S> {
    #[inline]
    fn index(&self) -> Option<usize> {
        let Self::At(state, side) = self else { return Some(0) };
        state.index()?.checked_mul(2)?.checked_add(1 + *side as usize)
    }

    fn heap_bytes(&self) -> usize {
        if let Self::At(state, _) = self { state.heap_bytes() } else { 0 }
    }
}

pub(super) struct Turns<'r, R>(pub &'r mut R);

impl<R: Rules> Rules for Turns<'_, R> {
    type State = Turn<R::State>;

    fn play(&self) -> Play {
        Play::Score
    }

    fn moves(
        &mut self,
        turn: &Self::State,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        let &Turn::At(ref state, side) = turn else { return Ok(()) };
        let for_mover = |points: i64| points.checked_mul(side.sign()).ok_or_else(overflow);
        let mut has_moved = false;
        self.0.moves(state, budget, &mut |option: Successor<R::State>| {
            has_moved = true;
            // Search refuses a sum.
            let [part] = option.parts else { return visit(Successor::split(&[])) };
            let next = Turn::At(part.clone(), side.other());
            visit(Successor::to(&next).gaining(for_mover(option.gain)?))
        })?;
        if has_moved {
            return Ok(());
        }
        visit(Successor::to(&Turn::Over).gaining(for_mover(self.0.payoff(state, budget)?)?))
    }

    fn bulk(&self, turn: &Self::State) -> Option<u32> {
        if let Turn::At(state, _) = turn { self.0.bulk(state) } else { None }
    }

    fn position(&self, turns: &[Self::State]) -> Position {
        let state = |turn: &Self::State| match turn {
            Turn::At(state, _) => Some(state.clone()),
            Turn::Over => None,
        };
        self.0.position(&turns.iter().filter_map(state).collect::<Vec<_>>())
    }
}
