//! From [`ir`] to instructions, by running the function on shapes in place of values.
//!
//! Globals are constants, and helpers and generators are inlined. Whatever is not supported
//! becomes code that gives up, so it costs nothing unless it runs. A pass assumes the narrowest
//! shapes that it can, and notes what proved too narrow. The first pass with no such news is kept.

mod builtins;
mod calls;
mod comparisons;
mod constants;
mod expressions;
mod flow;
mod folds;
mod iteration;
mod lists;
mod methods;
mod moves;
mod sequences;
mod statements;
mod values;

use std::hash::BuildHasher;
use std::rc::Rc;

use calls::{Output, Routine};
pub(super) use constants::Constants;
use cranelift_codegen::isa::CallConv;
use flow::{Carried, Join, Label};
use iteration::{Appetite, Sink};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use values::Val;

use super::Plan;
use super::arena::{DESK, FUEL};
use super::assembler::{Assembler, Live, OVERRUN};
use super::services::Service;
use super::shape::Shape;
use crate::ir::{self, Expr, Span};
use crate::program::Program;
use crate::value::Value;

const MOST_PASSES: usize = 64;
/// In one pass. Inlining can make a short file exponentially long.
const MOST_NODES: usize = 10_000;
const MOST_INSTRUCTIONS: usize = 50_000;

const STACK_MARGIN: usize = 128 << 10;
const STACK_SEGMENT: usize = 1 << 20;

/// The slot that counts work down to the next pause.
const FUEL_SLOT: usize = 0;

/// What earlier passes found out, by the [`key`](Lowering::key) of the place.
#[derive(Default)]
struct Lessons {
    loops: FxHashMap<u64, Vec<Carried>>,
    /// What the lists that are made there come to hold.
    items: FxHashMap<u64, Shape>,
    /// Collections that must really be built, before their items are used.
    built: FxHashSet<u64>,
    has_news: bool,
}

pub(super) struct Lowering {
    pub code: Assembler,
    pub constants: Constants,
    pub services: Vec<Service>,
    /// The shape of the moves at each place that makes one.
    pub moves: Vec<Shape>,
    pub has_labels: bool,
    plan: Plan,
    lessons: Lessons,
    /// The variables of all calls that are open. `None` may have no value, or any of several shapes.
    slots: Vec<Option<Val>>,
    joins: Vec<Join>,
    routines: Vec<Rc<Routine>>,
    /// A hash of the way here from the top, and how many keys each way has had.
    path: u64,
    keys: FxHashMap<u64, u64>,
    span: Span,
    nodes: usize,
    /// The places that mark a move in the innermost loop. Each round pays for them all at its end.
    marks: usize,
}

#[derive(Clone, Copy)]
struct Slot {
    at: usize,
    owner: Owner,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    This,
    /// A call that is inlined around this one.
    Outer,
    /// A call that ended before compiling began, so assigning it would be an effect.
    Past,
}

/// One inlined call, at one of its statements.
#[derive(Clone, Copy)]
struct Scope<'a> {
    function: &'a ir::Function,
    slots: &'a [Slot],
    caller: Option<&'a Scope<'a>>,
    /// What a generator expression loops over first, which is written in its caller.
    first_items: Option<&'a Expr>,
    output: Output<'a>,
    returned: Label,
    /// The local that only gathers the list to return, and stays empty.
    gatherer: Option<usize>,
    emits: Option<Sink<'a>>,
    /// Where `continue` and `break` go.
    exits: Option<[Label; 2]>,
}

impl Lowering {
    /// `None` if it or its constants are too large, or its shapes never settle.
    pub fn of(program: &Rc<Program>, moves: &Value, plan: &Plan, way: CallConv) -> Option<Self> {
        let (mut constants, mut lessons) = (Constants::new(program, plan), Lessons::default());
        for _ in 0..MOST_PASSES {
            let mut pass = Self {
                code: Assembler::new(way, constants.arena.len() - OVERRUN, plan.value_shift),
                constants,
                services: Vec::new(),
                moves: Vec::new(),
                has_labels: false,
                plan: plan.clone(),
                lessons: Lessons { has_news: false, ..lessons },
                slots: Vec::new(),
                joins: Vec::new(),
                routines: Vec::new(),
                path: 0,
                keys: FxHashMap::default(),
                span: Span::default(),
                nodes: 0,
                marks: 0,
            };
            if pass.list_moves(moves).is_none() {
                pass.code.give_up();
            }
            if pass.is_too_large() || pass.constants.room == 0 {
                return None;
            }
            if !pass.lessons.has_news && pass.code.words() + OVERRUN == pass.constants.arena.len() {
                return Some(pass);
            }
            (constants, lessons) = (pass.constants, pass.lessons);
        }
        None
    }

    fn list_moves(&mut self, moves: &Value) -> Live {
        let fuel = self.code.load(FUEL);
        self.push(Some(Val::int(fuel)));
        let (mut arguments, mut at) = (Vec::new(), DESK.start);
        for shape in self.plan.parameters.clone() {
            let mut argument = self.load(&shape, at.into())?;
            if self.plan.is_small && shape == Shape::Int {
                argument = Val::int(argument.words[0].within(0, Plan::SMALL));
            }
            at += shape.width();
            arguments.push(argument);
        }
        let routine = self.routine_of(moves)?;
        let sink = Sink::new(&Self::give_move, Appetite::Moves);
        self.inline(&routine, arguments, None, Output::Items(sink), None)?;
        self.burn(self.marks.into())?;
        self.save_fuel()?;
        self.code.finish(true);
        Some(())
    }

    fn is_too_large(&self) -> bool {
        self.nodes > MOST_NODES || self.code.instructions() > MOST_INSTRUCTIONS
    }

    /// Lowers one node of the source. The slots that it pushes go with it.
    fn at<T>(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Live<T>) -> Live<T> {
        self.nodes += 1;
        if self.is_too_large() {
            return None;
        }
        let (path, outer, depth) = (self.path, self.span, self.slots.len());
        self.path = FxBuildHasher.hash_one((path, span));
        // An unrolled loop comes by the same way again.
        (self.path, self.span) = (self.key(), span);
        let result = stacker::maybe_grow(STACK_MARGIN, STACK_SEGMENT, || lower(self));
        (self.path, self.span) = (path, outer);
        self.slots.truncate(depth);
        result
    }

    /// A name for this place that the next pass gives it too. A wrong lesson costs only speed.
    fn key(&mut self) -> u64 {
        let earlier = self.keys.entry(self.path).or_default();
        *earlier += 1;
        FxBuildHasher.hash_one((self.path, *earlier))
    }

    fn push(&mut self, value: Option<Val>) -> usize {
        self.slots.push(value);
        self.slots.len() - 1
    }

    /// Has the next pass build the collection of this key.
    fn must_build<T>(&mut self, key: u64) -> Live<T> {
        self.lessons.has_news |= self.lessons.built.insert(key);
        None
    }
}
