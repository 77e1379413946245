//! Python's values and operators.
//!
//! Whatever loops or allocates takes a [`Host`], which it charges for the work. Comparing, hashing
//! and printing never run the user's code. Between two calls into the host, this module and
//! [`library`](crate::library) use under 256 KB of native stack.

mod arithmetic;
pub(crate) mod big;
mod collections;
mod compare;
pub(crate) mod cycles;
mod exception;
pub(crate) mod fault;
pub(crate) mod float;
mod hash;
mod items;
mod iter;
pub(crate) mod memory;
mod objects;
mod operators;
mod partisan;
mod repr;
mod sequences;
pub(crate) mod sets;
mod table;
pub(crate) mod watch;

use std::rc::Rc;

use surewin_engine::{Budget, Outcome};

pub(crate) use arithmetic::int_result;
pub(crate) use big::Big;
pub(crate) use compare::{address, compare, contains, equal};
pub(crate) use exception::Exception;
pub(crate) use hash::hash;
pub(crate) use items::{del_item, del_slice, index, set_item, set_slice, slice};
pub(crate) use iter::{Buffer, Iter, Lazy, collect, extend, next, unpack};
pub(crate) use operators::{binary, in_place, unary};
pub(crate) use repr::{Allowance, Writer, brief, repr, to_str};
pub(crate) use sequences::copy;

pub(crate) use collections::{Deque, Dict, DictKind, Part, Set};
pub(crate) use fault::{Fault, Res};
pub(crate) use objects::{Gain, Opaque, Range, Record};
pub(crate) use partisan::Partisan;
pub(crate) use sequences::{List, Str, Tuple};
pub(crate) use table::{Entry, Table};

use crate::library::{Arguments, Builtin, Cached, Callable};

/// A Python value, two words wide. Besides the constructors below:
///
/// - `Str::new(&str)`, `as_str()`, `len()` in characters;
/// - `Tuple::new(exact-size iterator)`, `as_slice()`;
/// - `list.items()` borrows the `Vec`, `list.push(host, value)`, `list.extend(host, &iterable)`;
/// - `set.add(host, value)`, `set.to_vec()`, `set.len()`; `dict.set(host, key, value)`;
/// - `Opaque::new(name, anything) -> Rc<Opaque>`, `opaque.get::<T>() -> Option<&T>`.
#[derive(Clone, Default)]
pub(crate) enum Value {
    #[default]
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// `WIN`, `LOSS` or `DRAW`.
    Outcome(Outcome),
    Builtin(Builtin),
    /// An integer that does not fit an `Int`.
    Big(Rc<Big>),
    Str(Str),
    Tuple(Tuple),
    List(Rc<List>),
    Set(Rc<Set>),
    FrozenSet(Rc<Set>),
    /// Also a `Counter` or a `defaultdict`.
    Dict(Rc<Dict>),
    View(Part, Rc<Dict>),
    Deque(Rc<Deque>),
    Range(Rc<Range>),
    Iterator(Rc<Lazy>),
    /// Made by the host, which alone can resume it.
    Generator(Rc<Opaque>),
    /// Made by the host, which alone can call it.
    Function(Rc<Opaque>),
    /// A function under `@cache`.
    Cached(Rc<Cached>),
    /// A bound method, or another callable that the library made.
    Callable(Rc<Callable>),
    /// The arguments of `split(...)`.
    Split(Tuple),
    Gain(Rc<Gain>),
    /// The label and the move of `named(...)`.
    Named(Tuple),
    Exception(Rc<Exception>),
    /// What `value(...)` returns.
    Partisan(Rc<Partisan>),
}

const _: () = assert!(size_of::<Value>() <= 16);

/// The keyword arguments of a call.
pub(crate) type Keywords = [(Str, Value)];

/// The start, stop and step of a slice, with `Value::None` for those left out.
pub(crate) type Bounds<'a> = [&'a Value; 3];

/// What values need from the machine that runs the program.
pub(crate) trait Host {
    /// Calls a [`Value::Function`]. [`library::call`](crate::library::call) calls any value.
    fn call(&mut self, function: &Rc<Opaque>, args: &[Value], keywords: &Keywords) -> Res<Value>;

    /// The next item of a [`Value::Generator`], or `None` from its end onward.
    fn resume(&mut self, generator: &Rc<Opaque>) -> Res<Option<Value>>;

    /// Charges work, which may be as much as `u64::MAX`. Runs no code of the user's.
    fn step(&mut self, work: u64) -> Res<()>;

    /// Checks that this many bytes may be held in all: `Budget::hold_bytes`.
    fn hold(&mut self, bytes: usize) -> Res<()>;

    /// Shows what was printed for the file's writer, as to standard error.
    fn print(&mut self, text: &str);

    /// Takes what was printed to standard output.
    fn output(&mut self, text: &str) -> Res<()> {
        self.print(text);
        Ok(())
    }

    /// Answers one of a problem file's built-ins.
    fn request(&mut self, _: Builtin, args: Arguments) -> Res<Value> {
        Err(fault::out_of_place(args.function))
    }

    /// For work that the engine does, unless no program is running.
    fn budget(&self) -> Option<&Budget> {
        None
    }

    /// Checks that `bytes` more than the live values take may be held. The constructors of
    /// [`Value`] count but do not check, so the host calls `reserve(0)` every so many steps.
    fn reserve(&mut self, bytes: usize) -> Res<()> {
        self.hold(memory::live_bytes().saturating_add(bytes))?;
        if bytes > memory::LARGEST {
            return Err(fault::too_large());
        }
        Ok(())
    }

    /// Pays for making `count` values, before they are allocated.
    fn afford(&mut self, count: usize) -> Res<()> {
        self.reserve(count.saturating_mul(size_of::<Value>()))?;
        self.step(count as u64)
    }

    /// Pays for making a text of `bytes`, before it is allocated.
    fn afford_text(&mut self, bytes: usize) -> Res<()> {
        self.reserve(bytes)?;
        self.step(bytes as u64 / 8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOp {
    Add,
    Sub,
    Mul,
    FloorDiv,
    Mod,
    Pow,
    Shl,
    Shr,
    And,
    Or,
    Xor,
    Div,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOp {
    Neg,
    Pos,
    Invert,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CompareOp {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Is,
    IsNot,
    In,
    NotIn,
}

impl Value {
    pub(crate) fn str(text: &str) -> Self {
        Self::Str(Str::new(text))
    }

    #[inline]
    pub(crate) fn tuple(
        items: impl IntoIterator<Item = Self, IntoIter: ExactSizeIterator>,
    ) -> Self {
        Self::Tuple(Tuple::new(items))
    }

    pub(crate) fn list(items: Vec<Self>) -> Self {
        Self::List(List::new(items))
    }

    pub(crate) fn set(host: &mut dyn Host, items: impl IntoIterator<Item = Self>) -> Res<Self> {
        Ok(Self::Set(Set::new(Table::of_keys(host, items)?)))
    }

    /// An empty dict.
    pub(crate) fn dict() -> Self {
        Self::Dict(Dict::new(DictKind::Plain, Table::default()))
    }

    pub(crate) fn gain(points: i64, position: Self) -> Self {
        Self::Gain(Gain::new(points, position))
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    /// The number, if this is an int or a bool.
    #[inline]
    pub(crate) fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    /// The number, where nothing else will do.
    #[inline]
    pub(crate) fn int(&self) -> Res<i64> {
        self.as_int().ok_or_else(|| fault::no_int(self))
    }

    pub(crate) fn is_integer(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Bool(_) | Self::Big(_))
    }

    pub(crate) fn is_number(&self) -> bool {
        self.is_integer() || matches!(self, Self::Float(_))
    }

    /// The string, where nothing else will do.
    pub(crate) fn text(&self) -> Res<&Str> {
        match self {
            Self::Str(text) => Ok(text),
            _ => Err(fault::expected("str", self)),
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    #[inline]
    pub(crate) fn truth(&self) -> bool {
        match self {
            Self::Bool(truth) => *truth,
            Self::Int(number) => *number != 0,
            Self::None => false,
            Self::Float(number) => *number != 0.0,
            Self::Partisan(it) => !it.is_zero(),
            _ => self.size() != Some(0),
        }
    }

    /// Python's `len`.
    #[inline]
    pub(crate) fn len(&self) -> Res<i64> {
        let size = self.size().ok_or_else(|| fault::unsupported("len()", self))?;
        i64::try_from(size).map_err(|_| fault::overflow())
    }

    /// How many items it has, if it is a container.
    #[inline]
    pub(crate) fn size(&self) -> Option<u64> {
        let size = match self {
            Self::Str(text) => text.len(),
            Self::Tuple(tuple) => tuple.as_slice().len(),
            Self::List(list) => list.items().len(),
            Self::Set(set) | Self::FrozenSet(set) => set.len(),
            Self::Dict(dict) | Self::View(_, dict) => dict.table().len(),
            Self::Deque(deque) => deque.items().len(),
            Self::Range(range) => return Some(range.len),
            _ => return None,
        };
        Some(size as u64)
    }

    /// The name that Python gives its type.
    pub(crate) fn type_name(&self) -> &'static str {
        match self {
            Self::None => "NoneType",
            Self::Bool(_) => "bool",
            Self::Int(_) | Self::Big(_) => "int",
            Self::Float(_) => "float",
            Self::Exception(it) => it.class.name(),
            Self::Outcome(_) => "outcome",
            Self::Builtin(builtin) if builtin.is_type() => "type",
            Self::Builtin(builtin) if builtin.is_stream() => "TextIOWrapper",
            Self::Builtin(_) => "builtin_function_or_method",
            Self::Str(_) => "str",
            Self::Tuple(_) => "tuple",
            Self::List(_) => "list",
            Self::Set(_) => "set",
            Self::FrozenSet(_) => "frozenset",
            Self::Dict(dict) => match dict.kind {
                DictKind::Plain => "dict",
                DictKind::Counter => "Counter",
                DictKind::Default(_) => "defaultdict",
            },
            Self::View(Part::Keys, _) => "dict_keys",
            Self::View(Part::Values, _) => "dict_values",
            Self::View(Part::Items, _) => "dict_items",
            Self::Deque(_) => "deque",
            Self::Range(_) => "range",
            Self::Iterator(lazy) => lazy.name,
            Self::Generator(_) => "generator",
            Self::Function(_) | Self::Cached(_) => "function",
            Self::Callable(callable) => callable.type_name(),
            Self::Split(_) => "split",
            Self::Gain(_) => "gain",
            Self::Named(_) => "named",
            Self::Partisan(_) => "value",
        }
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&brief(self))
    }
}
