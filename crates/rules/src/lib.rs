//! Rules files: a game described in a few lines of Python, compiled here and solved by search.
//!
//! ```
//! use surewin_engine::Budget;
//!
//! let source = "def moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]";
//! let budget = Budget::default();
//! let mut game = surewin_rules::load("take", source.as_bytes(), &Default::default(), &budget)?;
//! let heap = game.position("12", &budget)?;
//! assert_eq!(game.grundy(&heap, &budget)?, Some(3));
//! # Ok::<(), surewin_engine::Error>(())
//! ```
//!
//! ruff parses the source, `front` checks it and resolves its names into the form of `ir`, and
//! `vm` runs that on the values of `value` and `library`. `native` compiles a busy `moves` to machine
//! code, and `game` hands the result to the engine.
#![doc = include_str!("../README.md")]

mod expression;
mod front;
mod game;
mod inert;
mod ir;
mod library;
mod load;
#[cfg(not(target_family = "wasm"))]
mod native;
mod problem;
mod program;
mod puzzle;
mod state;
mod value;
mod vm;

pub use expression::{Constants, Expression};
pub use load::{MAX_SOURCE, Options, decode, load, settable};
pub use value::cycles::reclaiming;

/// What the other crates of this workspace need, and nobody else may rely on.
#[doc(hidden)]
pub mod workspace {
    pub use crate::expression::{fraction_at, literal_at, source_of};
    pub use crate::load::{is_puzzle, open_problem, open_puzzle};
    pub use crate::problem::{
        Drawn, Generated, Place, Printed, ProblemFile, Recipe, Rein, Run, Stream, Tape,
    };
    pub use crate::puzzle::run_twice::{Hearing, JudgeFile, Ruling};
    pub use crate::puzzle::{
        Edge, Ending, Graph, LOSS, NO_ANSWER, Node, Played, Puzzle, PuzzleFile, Question, WIN,
    };
}

surewin_engine::phrasebook!(
    "compile.ftl",
    "runtime.ftl",
    "game.ftl",
    "judge.ftl",
    "problem.ftl",
    "puzzle.ftl"
);
