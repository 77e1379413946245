//! A checked program with its names resolved: all that a back end needs to know.

use std::rc::Rc;

use ruff_text_size::TextRange;

use crate::library::{Builtin, Method};
use crate::value::{BinaryOp, CompareOp, Str, UnaryOp, Value};

pub(crate) type Span = TextRange;

pub(crate) struct Module {
    /// How many statements and expressions it was written with.
    pub(crate) nodes: u64,
    pub(crate) top_level: Function,
    pub(crate) globals: Vec<String>,
    pub(crate) kind: FileKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Rules,
    /// It has `main`, and reads input.
    Problem,
    /// It has `referee` or `judge`, and no game.
    Puzzle,
}

#[derive(Default)]
pub(crate) struct Function {
    pub(crate) signature: Signature,
    /// The parameters come first, then `*args`. Comprehensions keep their variables here too.
    pub(crate) locals: Vec<Local>,
    pub(crate) captures: Vec<Capture>,
    pub(crate) constants: Vec<Value>,
    pub(crate) body: Vec<Stmt>,
    pub(crate) is_generator: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) span: Span,
    /// Those that may be given by position, then the keyword-only ones.
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) positional_only: usize,
    pub(crate) positional: usize,
    /// Whether there is a `*args`.
    pub(crate) variadic: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    /// As written; it is never evaluated.
    pub(crate) annotation: Option<String>,
    pub(crate) has_default: bool,
}

#[derive(Default)]
pub(crate) struct Local {
    pub(crate) name: String,
    /// An inner or outer function sees it too.
    pub(crate) shared: bool,
    /// The target of a `:=` or `del`, so statement order does not tell when it has a value.
    pub(crate) volatile: bool,
}

/// A local of the enclosing function that is also a local of this one.
pub(crate) struct Capture {
    pub(crate) outer: usize,
    pub(crate) inner: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variable {
    Local(usize),
    Global(usize),
}

pub(crate) enum Stmt {
    Evaluate(Expr),
    Assign(Vec<Target>, Expr),
    Update(Target, BinaryOp, Expr),
    Delete(Target),
    /// Each test with its block, then the `else` block.
    If(Vec<(Expr, Vec<Stmt>)>, Vec<Stmt>),
    While {
        test: Expr,
        body: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    For {
        target: Target,
        items: Expr,
        body: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    Break,
    Continue,
    Return(Expr),
    Yield(Expr),
    Assert(Expr, Option<Expr>),
    Raise(Expr),
    /// If `body` fails, the local `caught` takes the exception and `handler` runs, else `otherwise`.
    Try {
        body: Vec<Stmt>,
        caught: usize,
        handler: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    /// The second block runs however the first is left.
    Finally(Vec<Stmt>, Vec<Stmt>),
    /// Parts these locals from the closures that an earlier run of a comprehension made.
    Renew(Vec<usize>),
    /// Gives an item to the innermost [`ExprKind::Fold`], with a value if that makes a dict.
    Emit(Expr, Option<Expr>),
}

pub(crate) struct Target {
    pub(crate) kind: TargetKind,
    pub(crate) span: Span,
}

pub(crate) enum TargetKind {
    Variable(Variable),
    Item(Box<[Expr; 2]>),
    /// The sequence, start, stop and step.
    Slice(Box<[Expr; 4]>),
    Unpack {
        targets: Vec<Target>,
        star: Option<usize>,
    },
}

pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
}

pub(crate) enum ExprKind {
    Constant(usize),
    Variable(Variable),
    Named(Variable, Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<[Expr; 2]>),
    Compare(Box<Expr>, Vec<(CompareOp, Expr)>),
    /// `or` stops at a true operand, `and` at a false one.
    Logic {
        stops_at: bool,
        operands: Vec<Expr>,
    },
    /// The test, then the value if it holds, then the value if not.
    Choice(Box<[Expr; 3]>),
    Tuple(Vec<Item>),
    List(Vec<Item>),
    Set(Vec<Item>),
    /// An entry without a key is `**mapping`.
    Dict(Vec<(Option<Expr>, Expr)>),
    /// Runs the statements and combines what they emit.
    Fold(Fold, Vec<Stmt>),
    Item(Box<[Expr; 2]>),
    /// The sequence, start, stop and step.
    Slice(Box<[Expr; 4]>),
    Attribute(Box<Expr>, Method),
    Call(Box<Call>),
    /// With the defaults of the parameters that have one.
    Function(Rc<Function>, Vec<Expr>),
    /// The value and its format spec, with the conversion (`!r`).
    Format(Box<[Expr; 2]>, Option<char>),
    /// The parts of an f-string.
    Join(Vec<Item>),
}

pub(crate) struct Item {
    pub(crate) value: Expr,
    pub(crate) starred: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fold {
    Tuple,
    List,
    Set,
    Dict,
    Sum,
    Any,
    All,
    Min,
    Max,
}

pub(crate) struct Call {
    pub(crate) callee: Callee,
    pub(crate) args: Vec<Item>,
    pub(crate) keywords: Vec<(Str, Expr)>,
}

pub(crate) enum Callee {
    Builtin(Builtin),
    Method(Expr, Method),
    Value(Expr),
}

impl Fold {
    /// What this built-in makes of an iterable.
    pub(crate) fn of(builtin: Builtin) -> Option<Self> {
        Some(match builtin {
            Builtin::Tuple => Self::Tuple,
            Builtin::List => Self::List,
            Builtin::Set => Self::Set,
            Builtin::Sum => Self::Sum,
            Builtin::Any => Self::Any,
            Builtin::All => Self::All,
            Builtin::Min => Self::Min,
            Builtin::Max => Self::Max,
            _ => return None,
        })
    }
}

impl Item {
    pub(crate) fn plain(value: Expr) -> Self {
        Self { value, starred: false }
    }

    /// The values, if none is starred.
    pub(crate) fn all_plain(items: &[Self]) -> Option<Vec<&Expr>> {
        items.iter().map(|item| (!item.starred).then_some(&item.value)).collect()
    }
}

impl Expr {
    /// The built-in and its arguments, if this calls one with plain arguments only.
    pub(crate) fn as_builtin_call(&self) -> Option<(Builtin, Vec<&Self>)> {
        let ExprKind::Call(call) = &self.kind else { return None };
        match call.callee {
            Callee::Builtin(builtin) if call.keywords.is_empty() => {
                Some((builtin, Item::all_plain(&call.args)?))
            }
            _ => None,
        }
    }
}

/// The globals through which the rules are read when a position is solved, in a file that `has` some.
pub(crate) fn declared(has: impl Fn(&str) -> bool) -> &'static [&'static str] {
    // Beside `moves` or `GAME`, the two sides' names are free for a file's own use.
    match has("moves") || has("GAME") {
        true => &["moves", "outcome", "payoff", "PLAY", "GAME"],
        false => &["left", "right", "PLAY"],
    }
}
