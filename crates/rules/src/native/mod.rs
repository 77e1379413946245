//! The native back end: `moves` as machine code, for the shapes of its arguments.
//!
//! Compiled code has no effects, so it may run ahead of search and list moves in batches. It
//! reports no faults: it gives up, and the general machine goes over the same ground.

mod analysis;
mod arena;
mod arithmetic;
mod assembler;
mod bitboard;
mod executable;
mod lower;
mod services;
mod shape;
mod snapshot;
#[cfg(test)]
mod tests;
mod word;

use std::rc::Rc;

pub(crate) use analysis::is_plainly_pure;
pub(crate) use arena::View;
use arena::{BATCH, BRIM, DESK, FILL, FUEL, TOP};
use executable::Executable;
use lower::Lowering;
use services::Service;
pub(crate) use shape::Shape;
use snapshot::Snapshot;
use surewin_engine::workspace::{Holding, Solved};
use surewin_engine::{Budget, Result};

use crate::program::{Function, Program};
use crate::value::Value;

/// The work between two looks at the limits.
const STRETCH: i64 = 1 << 14;

/// What the general machine would take more, for a unit of work and for a call.
const SAVING: u64 = 3;
const SAVED_PER_CALL: u64 = 8;
const MOST_WASTE: u64 = 1 << 18;

/// In words. The first batch is small, since a search for the outcome often needs only a few moves.
const FIRST_BATCH: i64 = 48;
const LARGEST_BATCH: i64 = 1024;

/// What the code is made for.
#[derive(Clone, PartialEq)]
pub(crate) struct Plan {
    parameters: Vec<Shape>,
    /// Whether the arguments that are integers lie between 0 and [`SMALL`](Self::SMALL).
    is_small: bool,
    /// The words that one call may make.
    free_words: usize,
    /// The most words of constants.
    most_constants: usize,
    /// Whether small numbers are their own keys.
    pub packs: bool,
    pub may_split: bool,
    /// As [`Solved::shift`].
    pub value_shift: u32,
}

impl Plan {
    const SMALL: i64 = (1 << 31) - 1;
    const FIRST_WORDS: usize = 1 << 17;
    const MOST_WORDS: usize = 1 << 23;

    pub fn new(arity: usize) -> Self {
        let (parameters, free_words) = (vec![Shape::Never; arity], Self::FIRST_WORDS);
        Self {
            parameters,
            is_small: true,
            free_words,
            most_constants: Self::FIRST_WORDS,
            packs: false,
            may_split: false,
            value_shift: 0,
        }
    }

    fn is_large(argument: &Value) -> bool {
        matches!(argument, Value::Int(number) if !(0..=Self::SMALL).contains(number))
    }

    /// The plan for these arguments too, if there is one.
    pub fn admitting(&self, arguments: &[Value]) -> Option<Self> {
        let mut room = self.free_words;
        let shapes = self.parameters.iter().zip(arguments);
        let shapes = shapes.map(|(shape, it)| shape.join(&Shape::of(it, &mut room)?));
        let parameters: Vec<_> = shapes.collect::<Option<_>>()?;
        let is_small = self.is_small && !arguments.iter().any(Self::is_large);
        let fits = parameters.iter().map(Shape::width).sum::<usize>() <= DESK.len();
        fits.then_some(Self { parameters, is_small, ..*self })
    }

    /// Copying constants must take less than the `work` that led to it, and fit the `budget`.
    pub fn allow_constants(&mut self, work: u64, budget: &Budget) {
        let fits = |words: &usize| budget.hold_bytes(2 * words * size_of::<i64>()).is_ok();
        let most = (work / 2).min(1 << 24) as usize;
        self.most_constants = (0..8).map(|halvings| most >> halvings).find(fits).unwrap_or(0);
    }

    /// The plan with more room, if there may be more.
    pub fn enlarged(&self, budget: &Budget) -> Option<Self> {
        let free_words = self.free_words * 8;
        let is_allowed = budget.hold_bytes(4 * free_words * size_of::<i64>()).is_ok();
        (is_allowed && free_words <= Self::MOST_WORDS).then(|| Self { free_words, ..self.clone() })
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Ending {
    /// It got to its end, or to where the visitor broke.
    Done,
    GaveUp,
    /// The arguments are not of the plan.
    Misfit,
    OutOfRoom,
    /// What it took for constants has changed.
    Stale,
    /// It spends more on copying for the library than it saves.
    Wasteful,
}

pub(crate) struct Compiled {
    executable: Executable,
    plan: Plan,
    arena: Vec<i64>,
    first_free: i64,
    services: Vec<Service>,
    /// The shape of each kind of move, and its width.
    moves: Vec<(Shape, usize)>,
    tables: Vec<Value>,
    constants: Snapshot,
    holding: Holding,
    /// Whether some moves have labels, which it leaves out.
    pub has_labels: bool,
    /// What the last call cost.
    last_work: u64,
    /// How far the work of borrowing is ahead of what the rest saves.
    waste: u64,
}

impl Compiled {
    /// `None` if it could never list a move, or this system cannot run it.
    pub fn new(program: &Rc<Program>, moves: &Function, plan: &Plan) -> Option<Self> {
        let processor = executable::processor()?;
        let lowered = Lowering::of(program, moves.value(), plan, processor.default_call_conv())?;
        let Lowering { code, constants, services, has_labels, .. } = lowered;
        lowered.moves.first()?;
        let mut holding = Holding::default();
        holding.set((constants.end() + plan.free_words - Plan::FIRST_WORDS) * size_of::<i64>());
        Some(Self {
            executable: Executable::new(processor, code)?,
            plan: plan.clone(),
            first_free: constants.end() as i64,
            arena: constants.arena,
            services,
            moves: lowered.moves.into_iter().map(|it| (it.clone(), it.width())).collect(),
            tables: constants.tables,
            constants: Snapshot::of(program, moves.value()),
            holding,
            has_labels,
            last_work: 0,
            waste: 0,
        })
    }

    /// Marks the moves that are `solved`, and gives `take` the others until it tells of an ending.
    #[inline]
    pub fn list(
        &mut self,
        program: &Program,
        solved: &mut Solved,
        budget: &Budget,
        mut take: impl FnMut(Batch) -> Option<Ending>,
    ) -> Result<Ending> {
        if self.waste > MOST_WASTE {
            return Ok(Ending::Wasteful);
        }
        if !self.constants.holds(program) || self.misreads(solved) {
            return Ok(Ending::Stale);
        }
        self.holding.join(budget);
        let Self { executable, arena, services, moves, tables, .. } = self;
        // Search must read all the marks that there may be, so a short listing gets few.
        let most = if self.plan.packs { solved.seen.len() } else { 0 };
        solved.used = most.min((16 * self.last_work as usize + 1).next_multiple_of(1024));
        let (mut ending, mut failure, mut work, mut unpaid, mut fuel) = (None, None, 0, 0, STRETCH);
        let mut pause = |arena: &mut [i64], more_work: u64, span| {
            if arena[FILL] > BATCH.start as i64 && ending.is_none() {
                ending = take(Batch { arena, moves, at: BATCH.start });
            }
            let room = (4 * (arena[BRIM] - BATCH.start as i64)).min(LARGEST_BATCH);
            (arena[FILL], arena[BRIM]) = (BATCH.start as i64, BATCH.start as i64 + room);
            let done = (fuel - arena[FUEL]).max(0) as u64 + more_work;
            fuel = if let Some(_refuelled) = span { STRETCH } else { arena[FUEL].min(fuel) };
            (arena[FUEL], work) = (fuel, work + done);
            if ending != Some(Ending::Done)
                && let Err(error) = program.pay(done, span, budget)
            {
                (ending, failure) = (Some(Ending::Done), Some(error));
            }
            ending.is_none() && work <= program.max_steps()
        };
        let mut borrowed = 0;
        let mut server = |number: usize, arena: &mut [i64]| match &services[number] {
            Service::Pause(span) => pause(arena, std::mem::take(&mut unpaid), *span),
            service => service.serve(arena, tables).is_some_and(|work| {
                unpaid += work;
                borrowed += if let Service::Borrowed { .. } = service { work } else { 0 };
                unpaid < STRETCH as u64 || pause(arena, std::mem::take(&mut unpaid), None)
            }),
        };
        let is_whole =
            executable.run(arena, solved.values, &mut solved.seen[..solved.used], &mut server);
        pause(arena, unpaid, None);
        self.last_work = work;
        self.waste = (self.waste + borrowed)
            .saturating_sub(SAVED_PER_CALL + SAVING * work.saturating_sub(borrowed));
        if let Some(error) = failure {
            return Err(error);
        }
        Ok(ending.unwrap_or(match is_whole {
            true => Ending::Done,
            false if arena::is_full(arena) => Ending::OutOfRoom,
            false => Ending::GaveUp,
        }))
    }

    /// Whether the memo's values have grown wider, or narrower, since it was compiled.
    #[inline]
    fn misreads(&self, solved: &Solved) -> bool {
        solved.shift != self.plan.value_shift && self.plan.packs && !solved.values.is_empty()
    }

    #[inline]
    fn reset(&mut self) {
        let (arena, batch) = (&mut self.arena[..], BATCH.start as i64);
        (arena[TOP], arena[FUEL]) = (self.first_free, STRETCH);
        (arena[FILL], arena[BRIM]) = (batch, batch + FIRST_BATCH);
    }

    /// Takes the arguments of the next call.
    #[inline]
    pub fn begin(&mut self, arguments: &[Value]) -> std::result::Result<(), Ending> {
        self.reset();
        let (arena, mut given) = (&mut self.arena[..], arguments.iter().zip(&self.plan.parameters));
        let written = given.try_fold(DESK.start, |at, (argument, shape)| {
            (!self.plan.is_small || !Plan::is_large(argument)).then_some(())?;
            arena::write(arena, argument, shape, at, false).map(|()| at + shape.width())
        });
        written.map(drop).ok_or(if arena::is_full(arena) {
            Ending::OutOfRoom
        } else {
            Ending::Misfit
        })
    }

    /// The same for a lone string of characters, or a lone row of integers. Tells whether it fits.
    #[inline]
    pub fn begin_with(&mut self, item: &Shape, items: &[u8]) -> bool {
        self.reset();
        let shape = match (&self.plan.parameters[..], item) {
            ([shape @ Shape::Text], Shape::Char) => shape,
            ([shape @ (Shape::Tuple(it) | Shape::List(it, _))], Shape::Int)
                if matches!(**it, Shape::Int) =>
            {
                shape
            }
            _ => return false,
        };
        let Some(start) = arena::keep(&mut self.arena, items) else { return false };
        let run = [start, items.len(), items.len()].map(|it| it as i64);
        arena::place_run(&mut self.arena, matches!(shape, Shape::List(..)), run, DESK.start)
            .is_some()
    }
}

/// The moves that were made since the last pause.
#[derive(Clone)]
pub(crate) struct Batch<'a> {
    arena: &'a [i64],
    moves: &'a [(Shape, usize)],
    at: usize,
}

impl<'a> Iterator for Batch<'a> {
    type Item = View<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<View<'a>> {
        let Self { arena, at, .. } = *self;
        let (shape, width) =
            (at < arena[FILL] as usize).then(|| &self.moves[arena[at] as usize])?;
        self.at += 1 + width;
        Some(View { arena, shape, at: at + 1 })
    }
}
