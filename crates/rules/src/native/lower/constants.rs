//! Literals and globals, copied into the arena once for all passes.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Lowering, Val};
use crate::native::Plan;
use crate::native::arena::{self, CONSTANTS, DESK, TOP};
use crate::native::assembler::{Live, OVERRUN};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::program::Program;
use crate::value::{DictKind, Value, address};

pub(in crate::native) struct Constants {
    pub arena: Vec<i64>,
    pub tables: Vec<Value>,
    entries: Vec<Entries>,
    program: Rc<Program>,
    free_words: usize,
    /// The words that may still be taken. It is 0 once a constant has not fitted.
    pub room: usize,
    /// By address. Holding a value keeps the address its own.
    copied: FxHashMap<usize, (Value, Option<Val>)>,
}

/// What is known of a set or a dict.
#[derive(Clone)]
pub(super) struct Entries {
    pub keys: Option<Shape>,
    pub values: Option<Shape>,
    /// The keys in order, if they are integers.
    pub sorted: Option<Val>,
}

fn common_shape<'v>(
    mut values: impl Iterator<Item = &'v Value>,
    room: &mut usize,
) -> Option<Shape> {
    values.try_fold(Shape::Never, |all, it| all.join(&Shape::of(it, room)?))
}

impl Constants {
    pub(super) fn new(program: &Rc<Program>, plan: &Plan) -> Self {
        let mut arena = vec![0; (CONSTANTS + plan.free_words).next_power_of_two() + OVERRUN];
        arena[TOP] = CONSTANTS as i64;
        let (tables, entries, copied) = Default::default();
        Self {
            arena,
            tables,
            entries,
            copied,
            program: program.clone(),
            free_words: plan.free_words,
            room: plan.most_constants,
        }
    }

    /// The first word after them.
    pub fn end(&self) -> usize {
        self.arena[TOP] as usize
    }

    pub(super) fn word(&self, at: i64) -> Option<Word> {
        let at = usize::try_from(at).ok().filter(|at| (CONSTANTS..self.end()).contains(at))?;
        Some(self.arena[at].into())
    }

    pub(super) fn entry(&self, table: usize) -> Entries {
        self.entries[table].clone()
    }

    fn copy(&mut self, value: &Value) -> Option<Val> {
        let table = match value {
            Value::Set(set) | Value::FrozenSet(set) => Some(set.table()),
            // A look into a `defaultdict` may change it.
            Value::Dict(dict) if matches!(dict.kind, DictKind::Plain) => Some(dict.table()),
            _ => None,
        };
        if let Some(table) = table {
            let keys = common_shape(table.entries().map(|it| &it.key), &mut self.room);
            let values = common_shape(table.entries().map(|it| &it.value), &mut self.room);
            let mut numbers: Vec<_> = table.entries().filter_map(|it| it.key.as_int()).collect();
            numbers.sort_unstable();
            let is_numeric = keys == Some(Shape::Int);
            let sorted =
                is_numeric.then(|| self.copy(&Value::tuple(numbers.into_iter().map(Value::Int))));
            self.entries.push(Entries { keys, values, sorted: sorted.flatten() });
            self.tables.push(value.clone());
            return Some(Val::new(Shape::Table(self.tables.len() - 1), []));
        }
        let (end, room) = (self.end(), self.room);
        let shape = Shape::of(value, &mut self.room)?;
        let needed = (end + room - self.room + self.free_words).next_power_of_two() + OVERRUN;
        if needed > self.arena.len() {
            // A new block's pages cost nothing until they are touched.
            let earlier = std::mem::replace(&mut self.arena, vec![0; needed]);
            self.arena[..end].copy_from_slice(&earlier[..end]);
        }
        if arena::write(&mut self.arena, value, &shape, DESK.start, true).is_none() {
            self.arena[TOP] = end as i64;
            return None;
        }
        let words = self.arena[DESK][..shape.width()].iter().map(|&it| it.into());
        Some(Val::new(shape, words))
    }
}

impl Lowering {
    pub(super) fn constant(&mut self, value: &Value) -> Live<Val> {
        match value {
            Value::Builtin(builtin) => return Some(Val::new(Shape::Builtin(*builtin), [])),
            Value::Function(_) => return self.routine_of(value).map(|it| self.routine_value(it)),
            _ => {}
        }
        let Some(address) = address(value) else { return self.constants.copy(value) };
        if let Some((_, known)) = self.constants.copied.get(&address) {
            return known.clone();
        }
        let copy = self.constants.copy(value);
        self.constants.copied.insert(address, (value.clone(), copy.clone()));
        copy
    }

    pub(super) fn global(&mut self, number: usize) -> Live<Val> {
        self.constant(&self.constants.program.numbered_global(number)?)
    }
}
