//! Rules behind a pointer, so that the rarer searches are compiled once for each type of state.

use crate::base::{Budget, Result};
use crate::model::{
    Flow, Outcome, Play, Position, Rules, Side, State, Successor, Visitor, moves_of,
};

type AnyVisitor<'a, S> = &'a mut dyn FnMut(Successor<S>) -> Flow;

pub(crate) trait AnyRules<S> {
    fn any_play(&self) -> Play;

    fn any_moves(&mut self, side: Side, state: &S, budget: &Budget, visit: AnyVisitor<S>) -> Flow;

    fn any_ending(&mut self, state: &S, budget: &Budget) -> Result<Option<Outcome>>;

    fn any_position(&self, parts: &[S]) -> Position;
}

impl<R: Rules> AnyRules<R::State> for R {
    fn any_play(&self) -> Play {
        self.play()
    }

    fn any_moves(
        &mut self,
        side: Side,
        state: &R::State,
        budget: &Budget,
        mut visit: AnyVisitor<R::State>,
    ) -> Flow {
        moves_of(self, side, state, budget, &mut visit)
    }

    fn any_ending(&mut self, state: &R::State, budget: &Budget) -> Result<Option<Outcome>> {
        self.ending(state, budget)
    }

    fn any_position(&self, parts: &[R::State]) -> Position {
        self.position(parts)
    }
}

pub(crate) struct Erased<'r, S>(pub &'r mut dyn AnyRules<S>);

impl<S: State> Rules for Erased<'_, S> {
    type State = S;

    fn play(&self) -> Play {
        self.0.any_play()
    }

    fn moves(&mut self, state: &S, budget: &Budget, visit: &mut impl Visitor<S>) -> Flow {
        self.0.any_moves(Side::First, state, budget, visit)
    }

    fn right_moves(&mut self, state: &S, budget: &Budget, visit: &mut impl Visitor<S>) -> Flow {
        self.0.any_moves(Side::Second, state, budget, visit)
    }

    fn ending(&mut self, state: &S, budget: &Budget) -> Result<Option<Outcome>> {
        self.0.any_ending(state, budget)
    }

    fn position(&self, parts: &[S]) -> Position {
        self.0.any_position(parts)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ToMove<S>(pub S, pub Side);

impl<S: State> State for ToMove<S> {
    #[inline]
    fn index(&self) -> Option<usize> {
        self.0.index()?.checked_mul(2)?.checked_add(self.1 as usize)
    }

    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

/// Play in turn, on states that say whose it is. Where both have the same moves, it stays the first's.
pub(super) struct InTurn<R>(pub R);

impl<R: Rules> Rules for InTurn<R> {
    type State = ToMove<R::State>;

    fn play(&self) -> Play {
        self.0.play()
    }

    fn moves(
        &mut self,
        ToMove(state, side): &Self::State,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        let next = if self.play() == Play::Conway { side.other() } else { *side };
        moves_of(&mut self.0, *side, state, budget, &mut |option: Successor<R::State>| match option
            .parts
        {
            [part] => visit(Successor::to(&ToMove(part.clone(), next))),
            _ => visit(Successor::split(&[])),
        })
    }

    fn ending(&mut self, state: &Self::State, budget: &Budget) -> Result<Option<Outcome>> {
        self.0.ending(&state.0, budget)
    }

    fn position(&self, parts: &[Self::State]) -> Position {
        self.0.position(&parts.iter().map(|it| it.0.clone()).collect::<Vec<_>>())
    }
}
