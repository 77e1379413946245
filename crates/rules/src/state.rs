//! All that can be reached from some globals, so as to tell later whether it has changed.
//!
//! Comparing it all at each call of the solver would be quadratic. So the containers are watched,
//! only the variables are looked at each time, and the contents are compared after an alert.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::library::Cached;
use crate::program::Program;
use crate::value::watch::{Watch, Watchers};
use crate::value::{Allowance, CompareOp, DictKind, Table, Value, address, compare};
use crate::vm::Closure;

/// Watches what the rules can read.
pub(crate) const RULES: Watchers = 1;
/// Watches what the top level made.
pub(crate) const TOP_LEVEL: Watchers = 2;
/// Watches what a referee held when it asked a question.
pub(crate) const HELD: Watchers = 4;
/// Watches the lists of answers that were offered.
pub(crate) const OFFERED: Watchers = 8;
/// Watches what compiled code takes for constants.
#[cfg(not(target_family = "wasm"))]
pub(crate) const COMPILED: Watchers = 16;

enum Variable {
    Global(usize),
    Shared(Rc<RefCell<Option<Value>>>),
}

/// One step of a walk through values. Two walks are alike only if what they went through is.
#[derive(PartialEq)]
enum Mark {
    /// The next of the leaves.
    Leaf,
    /// A container of this type and length, whose items follow.
    Open(&'static str, usize),
    /// The container that was opened at this step.
    Again(usize),
    /// A function that is defined at this offset, or a deque's limit.
    Number(usize),
    Unset,
}

#[derive(Default)]
pub(crate) struct Reach {
    variables: Vec<(Variable, Option<Value>)>,
    marks: Vec<Mark>,
    leaves: Vec<Value>,
    caches: Vec<Rc<Cached>>,
    /// If so, it can change unseen.
    pub has_iterators: bool,
    /// By address, the step at which each container was opened. Holding it keeps the address its own.
    opened: FxHashMap<usize, (usize, Value)>,
}

impl Reach {
    /// Walks from these globals, and has `watchers` watch every container on the way.
    pub fn of(program: &Program, roots: impl Iterator<Item = usize>, watchers: Watchers) -> Self {
        Self::walk(program, roots, watchers, true)
    }

    /// The same without the containers' plain items, so only for alerts and for the variables.
    #[cfg(not(target_family = "wasm"))]
    pub fn outline(
        program: &Program,
        roots: impl Iterator<Item = usize>,
        watchers: Watchers,
    ) -> Self {
        Self::walk(program, roots, watchers, false)
    }

    fn walk(
        program: &Program,
        roots: impl Iterator<Item = usize>,
        watchers: Watchers,
        keeps_leaves: bool,
    ) -> Self {
        let mut walk = Walk {
            keeps_leaves,
            program,
            watchers,
            reach: Self::default(),
            waiting: Vec::new(),
            has_global: vec![false; program.global_count()],
        };
        roots.for_each(|global| walk.global(global));
        while let Some(value) = walk.waiting.pop() {
            walk.visit(value);
        }
        walk.reach
    }

    pub fn size(&self) -> usize {
        self.marks.len()
    }

    /// Whether the walk went through the container or function at this address.
    pub fn has_opened(&self, address: usize) -> bool {
        self.opened.contains_key(&address)
    }

    /// Whether a function has variables of its own, which `nonlocal` may assign.
    pub fn has_shared_variables(&self) -> bool {
        self.variables.iter().any(|it| matches!(it.0, Variable::Shared(_)))
    }

    /// Whether each variable still has the very value that it had.
    pub fn is_bound_alike(&self, program: &Program) -> bool {
        self.variables.iter().all(|(variable, old)| match (variable.value(program), old) {
            (Some(new), Some(old)) => holds(CompareOp::Is, &new, old),
            (new, old) => new.is_none() && old.is_none(),
        })
    }

    /// Takes the variables' present values for those that they had.
    pub fn rebind(&mut self, program: &Program) {
        self.variables.iter_mut().for_each(|(variable, old)| *old = variable.value(program));
    }

    /// Whether code would have read the same from both.
    pub fn holds_alike(&self, other: &Self) -> bool {
        let is_same =
            |(a, b): (&Value, &Value)| a.type_name() == b.type_name() && holds(CompareOp::Eq, a, b);
        self.marks == other.marks && self.leaves.iter().zip(&other.leaves).all(is_same)
    }

    /// Empties every `@cache`, whose results may rest on other values.
    pub fn clear_caches(&self) {
        self.caches.iter().for_each(|cache| drop(cache.clear()));
    }
}

fn holds(op: CompareOp, a: &Value, b: &Value) -> bool {
    compare(&mut Allowance(u64::MAX), op, a, b).unwrap_or(false)
}

impl Variable {
    fn value(&self, program: &Program) -> Option<Value> {
        match self {
            Self::Global(number) => program.numbered_global(*number),
            Self::Shared(cell) => cell.borrow().clone(),
        }
    }
}

struct Walk<'a> {
    program: &'a Program,
    watchers: Watchers,
    keeps_leaves: bool,
    reach: Reach,
    waiting: Vec<Value>,
    has_global: Vec<bool>,
}

impl Walk<'_> {
    fn global(&mut self, number: usize) {
        if !std::mem::replace(&mut self.has_global[number], true) {
            self.variable(Variable::Global(number));
        }
    }

    fn variable(&mut self, variable: Variable) {
        let value = variable.value(self.program);
        self.reach.marks.push(if value.is_some() { Mark::Number(0) } else { Mark::Unset });
        self.waiting.extend(value.clone());
        self.reach.variables.push((variable, value));
    }

    fn visit(&mut self, value: Value) {
        let Some(address) = address_of_holder(&value) else { return self.leaf(value) };
        if let Some(&(step, _)) = self.reach.opened.get(&address) {
            return self.reach.marks.push(Mark::Again(step));
        }
        self.reach.opened.insert(address, (self.reach.marks.len(), value.clone()));
        let before = self.waiting.len();
        match &value {
            Value::Tuple(items) | Value::Split(items) | Value::Named(items) => {
                self.wait_for(items.as_slice().iter());
            }
            Value::List(list) => self.items(&list.watch, list.items().iter()),
            Value::Deque(deque) => {
                self.reach.marks.extend(deque.limit.map(Mark::Number));
                self.items(&deque.watch, deque.items().iter());
            }
            Value::Set(set) | Value::FrozenSet(set) => self.table(&set.watch, &set.table()),
            Value::Dict(dict) => {
                if let DictKind::Default(factory) = &dict.kind {
                    self.waiting.push(factory.clone());
                }
                self.table(&dict.watch, &dict.table());
            }
            Value::View(_, dict) => self.waiting.push(Value::Dict(dict.clone())),
            Value::Gain(gain) => {
                self.waiting.extend([Value::Int(gain.points), gain.position.clone()])
            }
            Value::Cached(cached) => {
                self.reach.caches.push(cached.clone());
                self.waiting.push(cached.function.clone());
            }
            Value::Callable(callable) => {
                self.waiting.extend(callable.held().into_iter().cloned());
                self.leaf(value.clone());
            }
            _ => self.function(&value),
        }
        self.reach.marks.push(Mark::Open(value.type_name(), self.waiting.len() - before));
    }

    fn leaf(&mut self, value: Value) {
        self.reach.has_iterators |= matches!(value, Value::Iterator(_) | Value::Generator(_));
        self.reach.marks.push(Mark::Leaf);
        self.reach.leaves.push(value);
    }

    fn items<'v>(&mut self, watch: &Watch, items: impl Iterator<Item = &'v Value>) {
        watch.add(self.watchers);
        self.wait_for(items);
    }

    fn wait_for<'v>(&mut self, items: impl Iterator<Item = &'v Value>) {
        let is_kept = |item: &&Value| self.keeps_leaves || address_of_holder(item).is_some();
        self.waiting.extend(items.filter(is_kept).cloned());
    }

    fn table(&mut self, watch: &Watch, table: &Table) {
        self.items(watch, table.entries().flat_map(|entry| [&entry.key, &entry.value]));
    }

    fn function(&mut self, value: &Value) {
        let Some(closure) = Closure::of(value) else { return };
        self.reach.marks.push(Mark::Number(closure.signature().span.start().into()));
        // A solver goes on calling the closure that it was made with, so one that holds anything
        // of its own must be the very same.
        if !closure.cells.is_empty()
            || closure.defaults.iter().any(|it| address_of_holder(it).is_some())
        {
            self.leaf(value.clone());
        }
        self.waiting.extend_from_slice(&closure.defaults);
        closure.cells.iter().for_each(|cell| self.variable(Variable::Shared(cell.clone())));
        closure.globals_read().into_iter().for_each(|global| self.global(global));
    }
}

/// The address of a value that holds others.
fn address_of_holder(value: &Value) -> Option<usize> {
    match value {
        Value::Str(_) | Value::Big(_) | Value::Range(_) | Value::Exception(_) => None,
        Value::Iterator(_) | Value::Generator(_) | Value::Partisan(_) => None,
        _ => address(value),
    }
}
