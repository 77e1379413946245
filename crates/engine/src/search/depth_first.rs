//! Memoised depth-first search on a stack of its own, so that depth costs only memory.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Halting;
use super::fold::Fold;
use super::memo::{Memo, Slot};
use crate::game::{Flow, Rules, State, Stop, Successor};
use crate::{Budget, Error, ErrorKind, msg};

/// With this many options waiting, new positions list one at a time to save memory.
const CROWDED: usize = 1 << 20;

/// Why a search has no value.
pub(super) enum Halt<S> {
    /// A move left a sum, and this kind of value does not add up.
    Split,
    /// Each of these states has a move to the next, and the last to the first.
    Cycle(Rc<[S]>),
    Failed(Error),
}

impl<S> From<Error> for Halt<S> {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A position on the current path.
struct Frame<S, P> {
    state: S,
    partial: P,
    /// How many of the newest waiting options are this position's.
    waiting: u32,
    /// How many unsolved options its next listing may keep; 0 once all have been seen.
    look_ahead: u32,
}

/// An option that was unsolved when it was listed.
struct Waiting {
    parts: usize,
    gain: i64,
}

pub(super) struct DepthFirst<S, F: Fold> {
    fold: F,
    memo: Memo<S, F::Value>,
    path: Vec<Frame<S, F::Partial>>,
    waiting: Vec<Waiting>,
    waiting_parts: Vec<S>,
    /// What the states in `path` and `waiting_parts` own.
    owned_bytes: usize,
    /// States that are known to lead to a cycle.
    cycles: FxHashMap<S, Rc<[S]>>,
}

/// The value of an option if all its parts are solved, else the first part that is not.
#[inline(always)]
fn look_up<'s, S: State, F: Fold>(
    memo: &Memo<S, F::Value>,
    parts: &'s [S],
) -> Result<F::Value, &'s S> {
    let known = |part| Some(memo.get(part)).filter(|value| value.is_known()).ok_or(part);
    match (parts, F::SUM) {
        ([_, _, ..] | [], Some(sum)) => {
            parts.iter().try_fold(sum.empty, |total, part| Ok((sum.plus)(total, known(part)?)))
        }
        _ => known(&parts[0]),
    }
}

/// Changes nothing, but a closure may say how to inline it only where it is an argument.
fn inlined<S, V: FnMut(Successor<S>) -> Flow>(visitor: V) -> V {
    visitor
}

#[cold]
fn overflow() -> Error {
    Error::new(ErrorKind::Rules, msg!("search-score-overflow"))
}

impl<S: State, F: Fold> DepthFirst<S, F> {
    pub fn new(fold: F) -> Self {
        Self {
            fold,
            memo: Memo::new(),
            path: Vec::new(),
            waiting: Vec::new(),
            waiting_parts: Vec::new(),
            owned_bytes: 0,
            cycles: FxHashMap::default(),
        }
    }

    #[inline]
    pub fn known(&self, state: &S) -> Option<F::Value> {
        Some(self.memo.get(state)).filter(|value| value.is_known())
    }

    pub fn states(&self) -> usize {
        self.memo.states()
    }

    pub fn learn(&mut self, state: S, value: F::Value) {
        self.memo.set(&state, value);
        self.cycles.remove(&state);
    }

    /// The value of `root`. What was solved stays valid even if this fails.
    pub fn value<R>(&mut self, rules: &mut R, root: &S, budget: &Budget) -> Halting<F::Value, S>
    where
        R: Rules<State = S>,
    {
        if let Some(value) = self.known(root) {
            return Ok(value);
        }
        if let Err(halt) = self.descend(rules, root, budget) {
            while let Some((state, _)) = self.pop() {
                self.memo.set(&state, F::Value::UNKNOWN);
                if let Halt::Cycle(cycle) = &halt {
                    self.cycles.insert(state, cycle.clone());
                }
            }
            return Err(halt);
        }
        Ok(self.memo.get(root))
    }

    fn descend<R>(&mut self, rules: &mut R, root: &S, budget: &Budget) -> Halting<(), S>
    where
        R: Rules<State = S>,
    {
        self.push(rules, root.clone(), budget)?;
        while let Some(frame) = self.path.last_mut() {
            if F::is_settled(frame.partial) || (frame.waiting == 0 && frame.look_ahead == 0) {
                if let Some((state, value)) = self.pop() {
                    self.memo.set(&state, value);
                }
            } else if frame.waiting == 0 {
                self.list_options(rules, budget)?;
            } else {
                let option = &self.waiting[self.waiting.len() - 1];
                let parts = &self.waiting_parts[self.waiting_parts.len() - option.parts..];
                match look_up::<S, F>(&self.memo, parts) {
                    Ok(value) => {
                        self.fold
                            .add(&mut frame.partial, value, option.gain)
                            .ok_or_else(overflow)?;
                        frame.waiting -= 1;
                        self.drop_waiting();
                    }
                    Err(part) => self.push(rules, part.clone(), budget)?,
                }
            }
        }
        Ok(())
    }

    fn push<R>(&mut self, rules: &mut R, state: S, budget: &Budget) -> Halting<(), S>
    where
        R: Rules<State = S>,
    {
        if self.memo.get(&state) == F::Value::OPEN {
            let cycle = self.path.iter().map(|frame| &frame.state).skip_while(|it| **it != state);
            return Err(Halt::Cycle(cycle.cloned().collect()));
        }
        if let Some(cycle) = self.cycles.get(&state) {
            return Err(Halt::Cycle(cycle.clone()));
        }
        let stacks = size_of_val(&self.path[..])
            + size_of_val(&self.waiting[..])
            + size_of_val(&self.waiting_parts[..]);
        budget.hold(self.memo.states() + 1, self.memo.bytes() + stacks + self.owned_bytes)?;
        budget.spend(4)?;
        if let Some(outcome) = rules.ending(&state, budget)? {
            self.memo.set(&state, F::of_ending(outcome));
            return Ok(());
        }
        self.memo.set(&state, F::Value::OPEN);
        self.owned_bytes += state.heap_bytes();
        let look_ahead = if self.waiting.len() < CROWDED { F::LOOK_AHEAD } else { 1 };
        self.path.push(Frame { state, partial: self.fold.open(), waiting: 0, look_ahead });
        Ok(())
    }

    fn pop(&mut self) -> Option<(S, F::Value)> {
        let frame = self.path.pop()?;
        for _ in 0..frame.waiting {
            self.drop_waiting();
        }
        self.owned_bytes -= frame.state.heap_bytes();
        Some((frame.state, self.fold.close(frame.partial)))
    }

    #[inline]
    fn drop_waiting(&mut self) {
        let parts = self.waiting.pop().map_or(0, |option| option.parts);
        let dropped = self.waiting_parts.drain(self.waiting_parts.len() - parts..);
        self.owned_bytes -= dropped.map(|part| part.heap_bytes()).sum::<usize>();
    }

    /// Folds in the newest position's solved options, and queues some of the others.
    ///
    /// If there are more than it may queue, it lists them all again later with more room,
    /// which keeps a deep search of a game with many moves within memory.
    fn list_options<R>(&mut self, rules: &mut R, budget: &Budget) -> Halting<(), S>
    where
        R: Rules<State = S>,
    {
        let Self { fold, memo, path, waiting, waiting_parts, owned_bytes, .. } = self;
        let Some(Frame { state, partial, waiting: queued, look_ahead }) = path.last_mut() else {
            return Ok(());
        };
        let (first_waiting, first_part) = (waiting.len(), waiting_parts.len());
        let room = std::mem::take(look_ahead);
        let mut split = false;
        let mut queue = inlined(
            #[inline(never)]
            |option: Successor<S>| {
                if *queued == room {
                    *look_ahead = room.saturating_mul(16);
                    return Err(Stop::Enough);
                }
                *queued += 1;
                waiting.push(Waiting { parts: option.parts.len(), gain: option.gain });
                waiting_parts.extend_from_slice(option.parts);
                *owned_bytes += option.parts.iter().map(S::heap_bytes).sum::<usize>();
                let queues = size_of_val(&waiting[..]) + size_of_val(&waiting_parts[..]);
                Ok(budget.hold_bytes(*owned_bytes + queues)?)
            },
        );
        let listed = rules.moves(
            state,
            budget,
            &mut inlined(
                #[inline(always)]
                |option: Successor<S>| {
                    budget.spend(1)?;
                    if F::SUM.is_none() && option.parts.len() != 1 {
                        split = true;
                        return Err(Stop::Enough);
                    }
                    let Ok(value) = look_up::<S, F>(memo, option.parts) else {
                        return queue(option);
                    };
                    fold.add(partial, value, option.gain).ok_or_else(overflow)?;
                    if F::is_settled(*partial) { Err(Stop::Enough) } else { Ok(()) }
                },
            ),
        );
        // They are taken from the end, and the rules' own order is often the quickest.
        waiting[first_waiting..].reverse();
        waiting_parts[first_part..].reverse();
        Stop::finish(listed)?;
        if split { Err(Halt::Split) } else { Ok(()) }
    }
}
