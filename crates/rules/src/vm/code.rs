//! The instructions.

use std::cell::RefCell;
use std::rc::Rc;

use super::frame::Spares;
use crate::ir::{self, Signature, Span};
use crate::library::{Builtin, Method};
use crate::value::{BinaryOp, CompareOp, Opaque, Str, UnaryOp, Value};

/// A function's registers are its constants, then its locals, then temporaries.
pub(super) type Reg = u32;

/// The index of an instruction. Until a function is finished, the number of a label.
pub(super) type Label = u32;

/// One compiled function.
pub(super) struct Code {
    pub(super) signature: Signature,
    pub(super) name: Str,
    pub(super) is_generator: bool,
    pub(super) ops: Vec<Op>,
    /// The source of each instruction.
    pub(super) spans: Vec<Span>,
    pub(super) constants: Vec<Value>,
    pub(super) registers: usize,
    pub(super) counters: usize,
    /// Where the enclosing function keeps the cells that come first among this one's.
    pub(super) captures: Vec<usize>,
    pub(super) cells: usize,
    /// Locals that might be read too early. They start as `unset`, which no program can name.
    pub(super) checked: Vec<Reg>,
    pub(super) unset: Rc<Opaque>,
    pub(super) sites: Vec<Site>,
    /// The innermost first.
    pub(super) handlers: Vec<Handler>,
    pub(super) children: Vec<Rc<Code>>,
    /// What it was compiled from, for the quicker back ends. The top level keeps none.
    pub(super) definition: Option<Rc<ir::Function>>,
    pub(super) lacks_labels: bool,
    pub(super) spares: RefCell<Spares>,
}

/// Where a fault goes, if one of the instructions `guarded` has it.
pub(super) struct Handler {
    pub(super) guarded: std::ops::Range<usize>,
    pub(super) start: usize,
    /// Takes the exception.
    pub(super) caught: Reg,
}

#[derive(Clone, Copy)]
pub(super) struct Operands {
    pub(super) to: Reg,
    pub(super) left: Reg,
    pub(super) right: Reg,
}

/// `of[start:stop]`.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) of: Reg,
    pub(super) start: Reg,
    pub(super) stop: Reg,
}

/// Consecutive registers.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) first: Reg,
    pub(super) count: u32,
}

impl Run {
    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + self.count as usize
    }
}

/// What the machine's inner loop does by itself, at least for integers, tuples and lists.
/// The flag of an arithmetic instruction says that it was written `a op= b`.
///
/// A shortcut stands before a `Slice` and the instruction that uses it. If it can do the work of
/// both without making the slice, it skips them.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Op {
    Move {
        to: Reg,
        from: Reg,
    },
    Add(bool, Operands),
    Sub(bool, Operands),
    Mul(bool, Operands),
    Binary(BinaryOp, bool, Operands),
    Min(Operands),
    Max(Operands),
    Item(Operands),
    Len {
        to: Reg,
        of: Reg,
    },
    Abs {
        to: Reg,
        of: Reg,
    },
    LoadGlobal {
        to: Reg,
        global: u32,
    },
    Jump(Label),
    JumpIf {
        when: bool,
        test: Reg,
        target: Label,
    },
    /// Jumps if a comparison gives `when`. For integers, bits 0, 1 and 2 of `orders` say whether
    /// to jump on less, equal and greater; it is 0 if their order does not decide.
    Branch {
        op: CompareOp,
        when: bool,
        orders: u8,
        left: Reg,
        right: Reg,
        target: Label,
    },
    /// Sets a counter from the start, stop and step of a `range`.
    StartRange {
        counter: u16,
        start: Reg,
        stop: Reg,
        step: Reg,
    },
    /// Like the other `Next`s, jumps to `body` unless the items have run out.
    NextNumber {
        counter: u16,
        item: Reg,
        body: Label,
    },
    StartItems {
        counter: u16,
        items: Reg,
        from: Reg,
    },
    NextItem {
        counter: u16,
        items: Reg,
        item: Reg,
        body: Label,
    },
    /// `NextItem` that also tells how many items came before.
    NextIndexed {
        counter: u16,
        items: Reg,
        item: Reg,
        index: Reg,
        body: Label,
    },
    /// Notes the height of the frame's pile, on which sequences of unknown length are built.
    Mark(Reg),
    Push(Reg),
    /// A `Jump` into a comprehension that is one sum, difference, `min` or `max`, a `Push` and a
    /// `NextItem`. Over a tuple of integers it does the whole loop instead.
    PushEach,
    PileTuple {
        to: Reg,
        mark: Reg,
    },
    Tuple {
        to: Reg,
        items: Run,
    },
    Slice {
        to: Reg,
        part: Part,
    },
    /// A shortcut that jumps if `part == text` gives `when`. If it `scans`, it and the `Add` before
    /// it begin a loop that does nothing where `s[i:i + k]` differs, so it may skip such rounds.
    BranchPart {
        when: bool,
        scans: bool,
        part: Part,
        text: Reg,
        target: Label,
    },
    /// A shortcut for `StartItems` on a slice that has no stop.
    StartTail {
        counter: u16,
        items: Reg,
        part: Part,
    },
    /// A shortcut for `Join`.
    JoinPart {
        first: bool,
        join: Reg,
        part: Part,
    },
    /// Adds a term to a sum, as [`joins`](super::joins) describes.
    Join {
        first: bool,
        join: Reg,
        from: Reg,
    },
    JoinPile {
        first: bool,
        join: Reg,
        mark: Reg,
    },
    Joined {
        to: Reg,
        join: Reg,
    },
    Unpack {
        from: Reg,
        to: Run,
    },
    Call {
        to: Reg,
        site: u32,
    },
    Yield(Reg),
    /// `yield left - right`, the commonest move of all.
    YieldDifference {
        left: Reg,
        right: Reg,
    },
    YieldPair {
        left: Reg,
        right: Reg,
    },
    YieldTuple(Run),
    YieldJoined(Reg),
    Return(Reg),
    General(General),
}

/// Instructions that gain little from being in the inner loop.
#[derive(Clone, Copy)]
pub(super) enum General {
    Check(Reg),
    Unset(Reg),
    StoreGlobal {
        global: u32,
        from: Option<Reg>,
    },
    LoadCell {
        to: Reg,
        cell: u32,
    },
    StoreCell {
        cell: u32,
        from: Option<Reg>,
    },
    NewCell(u32),
    Unary {
        op: UnaryOp,
        to: Reg,
        of: Reg,
    },
    Compare(CompareOp, Operands),
    SetItem {
        of: Reg,
        key: Reg,
        from: Reg,
    },
    DeleteItem {
        of: Reg,
        key: Reg,
    },
    /// The start, stop and step are in consecutive registers.
    Slice {
        to: Reg,
        of: Reg,
        bounds: Reg,
    },
    SetSlice {
        of: Reg,
        bounds: Reg,
        from: Reg,
    },
    DeleteSlice {
        of: Reg,
        bounds: Reg,
    },
    UnpackStarred {
        from: Reg,
        to: Run,
        star: u32,
    },
    PushAll(Reg),
    /// Adds to `left` the tuple of what is on the pile, which is not built if `left` is a tuple.
    AddPile {
        to: Reg,
        left: Reg,
        mark: Reg,
    },
    PileList {
        to: Reg,
        mark: Reg,
    },
    PileSet {
        to: Reg,
        mark: Reg,
    },
    PileText {
        to: Reg,
        mark: Reg,
    },
    NewSet(Reg),
    NewDict(Reg),
    AddToSet {
        set: Reg,
        item: Reg,
    },
    Merge {
        dict: Reg,
        from: Reg,
    },
    /// Keeps the item if it beats `best` by `op`. The next register tells whether there is one.
    KeepBest {
        op: CompareOp,
        best: Reg,
        item: Reg,
    },
    RequireBest {
        builtin: Builtin,
        best: Reg,
    },
    Attribute {
        to: Reg,
        of: Reg,
        name: Method,
    },
    Format {
        conversion: Option<u8>,
        to: Reg,
        value: Reg,
        spec: Reg,
    },
    Closure {
        to: Reg,
        child: u32,
        defaults: Run,
    },
    Fail(Option<Reg>),
    Raise(Reg),
}

/// A call in the source.
pub(super) struct Site {
    pub(super) callee: Callee,
    /// Where it ends in the source, which tells it from every other call.
    pub(super) offset: u32,
    pub(super) args: Run,
    /// The one register of `args` is a tuple of the arguments.
    pub(super) packed: bool,
    /// The names of the values that follow `args`.
    pub(super) keywords: Vec<Str>,
}

pub(super) enum Callee {
    Builtin(Builtin),
    Method(Reg, Method),
    Value(Reg),
}

impl Op {
    pub(super) fn label_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump(target)
            | Self::JumpIf { target, .. }
            | Self::Branch { target, .. }
            | Self::BranchPart { target, .. } => Some(target),
            Self::NextNumber { body, .. }
            | Self::NextItem { body, .. }
            | Self::NextIndexed { body, .. } => Some(body),
            _ => None,
        }
    }
}

impl From<General> for Op {
    fn from(general: General) -> Self {
        Self::General(general)
    }
}
