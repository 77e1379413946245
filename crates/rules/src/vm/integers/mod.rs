//! The quicker back end in a browser, which can run no machine code. It is for a `moves` that computes with nothing but integers.
//!
//! Such a function has no effects, so it may run ahead of its caller and list moves in batches.
//! It reports no faults: it gives up, and the general machine goes over the same ground.

mod assemble;
mod expressions;
mod lower;
mod run;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use run::Listing;

use sweep::Sweep;

use crate::ir::Span;
use crate::value::BinaryOp;

/// There are 256 registers, so that no access needs a check.
type Reg = u8;

/// Takes the results that nobody wants.
const SCRATCH: Reg = 0;

/// The first parameter. The others follow, then the other locals.
const FIRST_LOCAL: Reg = 1;

const MAX_STEPS: usize = 1024;

// The bits of `Step::orders`.
const LESS: u8 = 0b001;
const EQUAL: u8 = 0b010;
const GREATER: u8 = 0b100;
const ALWAYS: u8 = LESS | EQUAL | GREATER;

#[derive(Clone, Copy)]
enum Op {
    Add,
    Sub,
    Mul,
    Other(Rare),
}

#[derive(Clone, Copy)]
enum Rare {
    Binary(BinaryOp),
    Min,
    Max,
    Abs,
    Isqrt,
    /// In these three, the left operand is the number of a global.
    Global,
    GlobalLen,
    GlobalItem,
    End,
}

/// Computes, may add the result to the batch, and may jump: choosing what to do next costs more
/// than doing all three.
#[derive(Clone, Copy)]
struct Step {
    op: Op,
    to: Reg,
    left: Reg,
    right: Reg,
    gives: bool,
    /// The orders of the two `compared` under which it jumps.
    orders: u8,
    compared: [Reg; 2],
    /// Also takes the result if it jumps, as a `for` loop's variable does.
    on_jump: Reg,
    target: u16,
}

/// A compiled function.
#[derive(Clone, Default)]
pub(crate) struct IntegerCode {
    steps: Vec<Step>,
    spans: Vec<Span>,
    /// For each step, the loop that it closes if that may be swept.
    sweeps: Vec<Option<Sweep>>,
    constants: Vec<(Reg, i64)>,
    /// Whether each move begins with the number of its parts.
    splits: bool,
    /// Whether labels were left out, which only the general machine can write.
    has_labels: bool,
}
