//! Memoised depth-first search on a stack of its own, so that depth costs only memory.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fold::Fold;
use super::halt::{CYCLE_SHOWN, Halt, Halting, heading};
use super::memo::{Array, Memo, Slot, map_bytes, map_growth};
use super::shortcut::DEEPEST;
use crate::base::{Budget, Error, ErrorKind, Holding, Result, work_done};
use crate::model::{Flow, Rules, Solved, State, Stop, Successor};

/// With this many options waiting, new positions list one at a time to save memory.
const CROWDED: usize = 1 << 20;
/// Stacks of up to this many bytes are kept for the next search.
const STACKS_KEPT: usize = 1 << 18;
/// The positions that are solved before any are pruned. Pruning gains far more where they split.
const ENOUGH: usize = 500_000;
const ENOUGH_WITH_SUMS: usize = 20_000;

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
    pub fold: F,
    memo: Memo<S, F::Value>,
    path: Vec<Frame<S, F::Partial>>,
    waiting: Vec<Waiting>,
    waiting_parts: Vec<S>,
    /// For [`Solved::seen`].
    marks: Vec<u8>,
    /// What the states in `path` and `waiting_parts` own.
    owned_bytes: usize,
    /// The most that the stacks have taken, which stays in use when they shrink.
    stack_bytes: usize,
    /// States that are known to lead to a cycle, and what they own.
    cycles: FxHashMap<S, Rc<[S]>>,
    cycle_bytes: usize,
    has_met_a_cycle: bool,
    has_met_a_sum: bool,
    pub holding: Holding,
}

/// The value of an option if all its parts are solved, else the first part that is not.
#[inline(always)]
fn look_up<'s, S: State, F: Fold>(
    memo: &Memo<S, F::Value>,
    parts: &'s [S],
) -> std::result::Result<F::Value, &'s S> {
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
pub(super) fn overflow() -> Error {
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
            marks: Vec::new(),
            owned_bytes: 0,
            stack_bytes: 0,
            cycles: FxHashMap::default(),
            cycle_bytes: 0,
            has_met_a_cycle: false,
            has_met_a_sum: false,
            holding: Holding::default(),
        }
    }

    #[inline]
    pub fn known(&self, state: &S) -> Option<F::Value> {
        Some(self.memo.get(state)).filter(|value| value.is_known())
    }

    pub fn states(&self) -> usize {
        self.memo.states()
    }

    /// Whether it has seen enough of the game, and nothing that would defeat a search that prunes.
    fn may_pause(&self) -> bool {
        let enough = if self.has_met_a_sum { ENOUGH_WITH_SUMS } else { ENOUGH };
        self.states() >= enough && self.path.len() < DEEPEST && !self.has_met_a_cycle
    }

    pub fn learn(&mut self, state: &S, value: F::Value, budget: &Budget) -> Result<()> {
        self.holding.reserve(self.bytes(), self.memo.growth(state), budget)?;
        self.memo.set(state, value);
        Ok(())
    }

    #[inline]
    fn bytes(&self) -> usize {
        self.memo.bytes() + self.stack_bytes + map_bytes(&self.cycles) + self.cycle_bytes
    }

    /// The value of `root`. What was solved stays valid even if this fails.
    #[inline(always)]
    pub fn value(
        &mut self,
        rules: &mut impl Rules<State = S>,
        root: &S,
        budget: &Budget,
    ) -> Halting<F::Value, S> {
        self.value_until(rules, root, u64::MAX, budget).map(|_| self.memo.get(root))
    }

    /// The same, but it may pause once the work that is done passes `until`.
    #[inline(always)]
    pub fn value_until(
        &mut self,
        rules: &mut impl Rules<State = S>,
        root: &S,
        until: u64,
        budget: &Budget,
    ) -> Halting<Option<F::Value>, S> {
        self.known(root).map_or_else(|| self.solve(rules, root, until, budget), |it| Ok(Some(it)))
    }

    #[inline(never)]
    fn solve(
        &mut self,
        rules: &mut impl Rules<State = S>,
        root: &S,
        until: u64,
        budget: &Budget,
    ) -> Halting<Option<F::Value>, S> {
        let descent =
            self.descend(rules, root, until, budget).map_err(|it| self.unwind(rules, it, budget));
        while let Some((state, _)) = self.pop() {
            self.memo.set(&state, F::Value::UNKNOWN);
        }
        if self.stack_bytes > STACKS_KEPT {
            (self.path, self.waiting, self.waiting_parts, self.stack_bytes) = Default::default();
            self.fold.release();
        }
        self.holding.set(self.bytes());
        descent.map(|()| self.known(root))
    }

    /// Gives up the open positions.
    #[cold]
    fn unwind(
        &mut self,
        rules: &impl Rules<State = S>,
        mut halt: Halt<S>,
        budget: &Budget,
    ) -> Halt<S> {
        self.has_met_a_cycle |= matches!(halt, Halt::Cycle(_));
        if let Halt::Failed(error) = halt {
            halt = heading(error, rules, self.path.iter().map(|frame| &frame.state)).into();
        }
        while let Some((state, _)) = self.pop() {
            self.memo.set(&state, F::Value::UNKNOWN);
            // This only saves finding the cycle again, so it must leave room for the real work.
            if let Halt::Cycle(cycle) = &halt
                && budget.has_room(8 * (map_growth(&self.cycles, 1) + self.cycle_bytes))
            {
                self.cycle_bytes += state.heap_bytes();
                self.cycles.insert(state, cycle.clone());
            }
        }
        halt
    }

    fn descend(
        &mut self,
        rules: &mut impl Rules<State = S>,
        root: &S,
        until: u64,
        budget: &Budget,
    ) -> Halting<(), S> {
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
                    Err(_) if work_done(budget) > until && self.may_pause() => break,
                    Err(part) => {
                        self.has_met_a_sum |= parts.len() > 1;
                        self.push(rules, part.clone(), budget)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn push(
        &mut self,
        rules: &mut impl Rules<State = S>,
        state: S,
        budget: &Budget,
    ) -> Halting<(), S> {
        if self.memo.get(&state) == F::Value::OPEN {
            let cycle = self.path.iter().map(|frame| &frame.state).skip_while(|it| **it != state);
            return Err(Halt::Cycle(cycle.take(CYCLE_SHOWN + 1).cloned().collect()));
        }
        if let Some(cycle) = self.cycles.get(&state) {
            return Err(Halt::Cycle(cycle.clone()));
        }
        let stacks = size_of_val(&self.path[..])
            + size_of_val(&self.waiting[..])
            + size_of_val(&self.waiting_parts[..]);
        self.stack_bytes = self.stack_bytes.max(stacks + self.fold.bytes() + self.owned_bytes);
        budget.hold_states(self.memo.states() + 1)?;
        self.holding.reserve(self.bytes(), self.memo.growth(&state), budget)?;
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
    fn list_options(
        &mut self,
        rules: &mut impl Rules<State = S>,
        budget: &Budget,
    ) -> Halting<(), S> {
        let Self { fold, memo, path, waiting, waiting_parts, marks, owned_bytes, .. } = self;
        let Some(Frame { state, partial, waiting: queued, look_ahead }) = path.last_mut() else {
            return Ok(());
        };
        let (first_waiting, first_part) = (waiting.len(), waiting_parts.len());
        let room = std::mem::take(look_ahead);
        let (mut split, mut queued_bytes) = (false, 0);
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
                let owned: usize = option.parts.iter().map(S::heap_bytes).sum();
                *owned_bytes += owned;
                queued_bytes += owned + size_of::<Waiting>() + size_of_val(option.parts);
                Ok(budget.hold_bytes(queued_bytes)?)
            },
        );
        if marks.len() < fold.marks() {
            marks.resize(fold.marks(), 0);
        }
        let (values, shift) = memo.dense.grundy_values();
        let mut solved = Solved { values, shift, seen: marks, used: 0 };
        let listed = rules.unsolved_moves(
            state,
            &mut solved,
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
        fold.add_marked(*partial, &mut solved.seen[..solved.used]);
        // They are taken from the end, and the rules' own order is often the quickest.
        waiting[first_waiting..].reverse();
        waiting_parts[first_part..].reverse();
        Stop::finish(listed)?;
        if split { Err(Halt::Split) } else { Ok(()) }
    }
}
