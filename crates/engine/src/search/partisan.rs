//! The canonical forms of a game in which Left and Right have moves of their own.

use std::cell::RefCell;
use std::rc::Rc;

use super::depth_first::DepthFirst;
use super::erased::{Erased, InTurn, ToMove};
use super::fold::Winner;
use super::halt::{CYCLE_SHOWN, Halt, Halting, explain, heading};
use super::memo::{Memo, Slot};
use crate::base::{Budget, Holding, Result};
use crate::conway::{Class, Form, Forms, Id};
use crate::model::{Outcome, Play, Side, State, Stop, Successor};

/// How many unsolved parts a position's first listing keeps. Each further one keeps 16 times as many.
const LOOK_AHEAD: usize = 256;

/// A position on the current path.
struct Frame<S> {
    state: S,
    /// The values of each side's options so far.
    options: [Vec<Id>; 2],
    /// The options that were unsolved when they were listed, the next last: a side, and a number of parts.
    waiting: Vec<(Side, usize)>,
    parts: Vec<S>,
    /// How many parts its next listing may keep; 0 once all options have been seen.
    look_ahead: usize,
    bytes: usize,
}

pub(crate) struct Partisan<S> {
    forms: Rc<RefCell<Forms>>,
    memo: Memo<S, i64>,
    /// Who wins is often far easier than the value, as long as nothing splits.
    outcomes: DepthFirst<ToMove<S>, Winner>,
    splits: bool,
    holding: Holding,
}

/// The value of a sum if all its parts are solved, else the first part that is not.
fn look_up<'s, S: State>(
    memo: &Memo<S, i64>,
    forms: &mut Forms,
    parts: &'s [S],
    budget: &Budget,
) -> Result<std::result::Result<Id, &'s S>> {
    let mut sum = None;
    for part in parts {
        let value = memo.get(part);
        if !value.is_known() {
            return Ok(Err(part));
        }
        sum = Some(sum.map_or(Ok(value as Id), |sum| forms.plus([sum, value as Id], budget))?);
    }
    sum.map_or_else(|| forms.zero(budget), Ok).map(Ok)
}

impl<S: State> Partisan<S> {
    pub fn new() -> Self {
        let (forms, outcomes) =
            (Rc::new(Forms::new().into()), DepthFirst::new(Winner::new(Play::Conway)));
        Self { forms, memo: Memo::new(), outcomes, splits: false, holding: Holding::default() }
    }

    pub fn join(&mut self, budget: &Budget) {
        self.holding.join(budget);
        self.outcomes.holding.join(budget);
        self.forms.borrow_mut().holding.join(budget);
    }

    pub fn states(&self) -> usize {
        self.memo.states() + self.outcomes.states()
    }

    /// How it ends for `side`, if that starts.
    pub fn outcome(
        &mut self,
        rules: Erased<S>,
        parts: &[S],
        side: Side,
        budget: &Budget,
    ) -> Result<Outcome> {
        let mut rules = InTurn(rules);
        if let ([part], false) = (parts, self.splits)
            && !self.memo.get(part).is_known()
        {
            match self.outcomes.value(&mut rules, &ToMove(part.clone(), side), budget) {
                Err(Halt::Split) => self.splits = true,
                value => return value.map(Winner::outcome).map_err(|halt| explain(&rules, halt)),
            }
        }
        let class = self.value(rules.0, parts, budget)?.class();
        let wins = class == Class::First || class == [Class::Left, Class::Right][side as usize];
        Ok(if wins { Outcome::Win } else { Outcome::Loss })
    }

    pub fn value(&mut self, mut rules: Erased<S>, parts: &[S], budget: &Budget) -> Result<Form> {
        let shared = self.forms.clone();
        let forms = &mut *shared.borrow_mut();
        let mut sum = forms.zero(budget)?;
        for part in parts {
            let mut path = Vec::new();
            let solved = self.descend(&mut rules, forms, part, &mut path, budget);
            path.iter().for_each(|frame| self.memo.set(&frame.state, i64::UNKNOWN));
            self.holding.set(self.memo.bytes());
            solved.map_err(|halt| {
                heading(explain(&rules, halt), &rules, path.iter().map(|it| &it.state))
            })?;
            sum = forms.plus([sum, self.memo.get(part) as Id], budget)?;
        }
        Ok(Form { forms: self.forms.clone(), id: sum })
    }

    fn descend(
        &mut self,
        rules: &mut Erased<S>,
        forms: &mut Forms,
        root: &S,
        path: &mut Vec<Frame<S>>,
        budget: &Budget,
    ) -> Halting<(), S> {
        let (mut next, mut bytes) =
            (Some(root.clone()).filter(|it| !self.memo.get(it).is_known()), 0);
        loop {
            if let Some(state) = next.take() {
                if self.memo.get(&state) == i64::OPEN {
                    let cycle =
                        path.iter().map(|frame| &frame.state).skip_while(|it| **it != state);
                    return Err(Halt::Cycle(cycle.take(CYCLE_SHOWN + 1).cloned().collect()));
                }
                budget.hold_states(self.memo.states() + 1)?;
                self.holding.reserve(
                    self.memo.bytes() + bytes,
                    self.memo.growth(&state),
                    budget,
                )?;
                self.memo.set(&state, i64::OPEN);
                let (options, waiting, parts) = Default::default();
                path.push(Frame {
                    state,
                    options,
                    waiting,
                    parts,
                    look_ahead: LOOK_AHEAD,
                    bytes: 0,
                });
            }
            let Some(frame) = path.last_mut() else { return Ok(()) };
            if let Some(&(side, count)) = frame.waiting.last() {
                let rest = frame.parts.len() - count;
                match look_up(&self.memo, forms, &frame.parts[rest..], budget)? {
                    Ok(value) => {
                        frame.options[side as usize].push(value);
                        frame.waiting.pop();
                        frame.parts.truncate(rest);
                    }
                    Err(part) => next = Some(part.clone()),
                }
            } else if frame.look_ahead > 0 {
                bytes -= frame.bytes;
                frame.list(rules, &self.memo, forms, budget)?;
                bytes += frame.bytes;
            } else {
                self.memo.set(&frame.state, forms.of_options(&mut frame.options, budget)?.into());
                bytes -= frame.bytes;
                path.pop();
            }
        }
    }
}

impl<S: State> Frame<S> {
    /// Takes in the solved options, and queues some of the others.
    fn list(
        &mut self,
        rules: &mut Erased<S>,
        memo: &Memo<S, i64>,
        forms: &mut Forms,
        budget: &Budget,
    ) -> Result<()> {
        let Self { state, options, waiting, parts, look_ahead, bytes } = self;
        let room = std::mem::take(look_ahead);
        *bytes = 2 * size_of::<Self>() + state.heap_bytes();
        for (side, own) in Side::BOTH.into_iter().zip(options) {
            own.clear();
            Stop::finish(rules.0.any_moves(side, state, budget, &mut |option: Successor<S>| {
                budget.spend(1 + option.parts.len() as u64)?;
                *bytes += 8;
                match look_up(memo, forms, option.parts, budget)? {
                    Ok(value) => own.push(value),
                    Err(_) if parts.len() >= room => {
                        *look_ahead = room.saturating_mul(16);
                        return Err(Stop::Enough);
                    }
                    Err(_) => {
                        waiting.push((side, option.parts.len()));
                        parts.extend_from_slice(option.parts);
                        *bytes += 32
                            + option
                                .parts
                                .iter()
                                .map(|it| 2 * size_of_val(it) + it.heap_bytes())
                                .sum::<usize>();
                    }
                }
                Ok(budget.hold_bytes(*bytes)?)
            }))?;
        }
        waiting.reverse();
        parts.reverse();
        Ok(())
    }
}
