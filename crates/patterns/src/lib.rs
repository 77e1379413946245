//! Finds the pattern in a game's values, or tests a guess at it.
#![doc = include_str!("../README.md")]

mod check;
mod detect;
mod evidence;
mod expr;
mod features;
mod find;
mod findings;
mod learn;
mod operators;
mod order;
mod priced;
mod sample;
mod scale;
mod words;
#[doc(hidden)]
pub mod workspace;

pub use check::{Counterexample, Verdict, check};
pub use find::{find, find_using};
pub use findings::{Findings, Formula, Hint, HintKind, Kind, Language, Recurrence};
pub use sample::{Coverage, Range};

surewin_engine::phrasebook!("check.ftl");
