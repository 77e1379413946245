//! Finds the pattern in a game's values, or tests a guess at it.
#![doc = include_str!("../README.md")]

mod check;
mod expr;
mod find;
mod findings;
mod order;
mod sample;
mod words;
#[doc(hidden)]
pub mod workspace;

pub use check::{Counterexample, Verdict, check};
pub use find::find;
pub use findings::{Findings, Formula, Kind, Language, Recurrence};
pub use sample::{Coverage, Range};

surewin_engine::phrasebook!("check.ftl");
