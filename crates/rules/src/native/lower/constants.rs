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

/// The most words of constants.
const MOST_WORDS: usize = 1 << 24;

pub(in crate::native) struct Constants {
    pub arena: Vec<i64>,
    pub tables: Vec<Value>,
    /// The shapes of each table's keys and values.
    entries: Vec<[Option<Shape>; 2]>,
    program: Rc<Program>,
    free_words: usize,
    /// By address. Holding a value keeps the address its own.
    copied: FxHashMap<usize, (Value, Option<Val>)>,
}

fn common_shape<'v>(mut values: impl Iterator<Item = &'v Value>) -> Option<Shape> {
    let mut room = MOST_WORDS;
    values.try_fold(Shape::Never, |all, it| all.join(&Shape::of(it, &mut room)?))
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

    pub(super) fn entry(&self, table: usize) -> [Option<Shape>; 2] {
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
            let keys = common_shape(table.entries().map(|it| &it.key));
            self.entries.push([keys, common_shape(table.entries().map(|it| &it.value))]);
            self.tables.push(value.clone());
            return Some(Val::new(Shape::Table(self.tables.len() - 1), []));
        }
        let (end, mut room) = (self.end(), MOST_WORDS.saturating_sub(self.end()));
        let shape = Shape::of(value, &mut room)?;
        let needed = (MOST_WORDS - room + self.free_words).next_power_of_two() + OVERRUN;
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
