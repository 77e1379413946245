//! Games between two opponents who see everything.
//!
//! A game's [`Rules`] are kept apart from any formula for it, so that search can check the
//! formula. A [`Game`] answers by the formula where there is one, and otherwise by search.

mod answer;
mod cases;
mod check;
mod columns;
mod coverage;
mod definition;
mod explain;
mod formula;
mod graphs;
mod habitual;
mod layouts;
mod moves;
pub(crate) mod numbers;
mod partisan;
pub(crate) mod pins;
pub(crate) mod read;
mod records;
mod referee;
mod region;
mod reversible;
mod round;
mod sample;
pub(crate) mod searched;
mod shrink;
mod sketch;
mod solve;
pub(crate) mod space;
pub(crate) mod stage;
pub(crate) mod tabulate;
mod teaching;
mod topic;
mod typed_move;

pub use crate::model::{
    Flow, Literal, Move, Outcome, Parameter, Play, Position, Rules, State, Stop, Successor, Visitor,
};
pub use definition::{About, Definition};
pub use solve::Game;
pub(crate) use {
    answer::*,
    cases::*,
    coverage::*,
    definition::{Bounds, Graphs, LARGEST, Records},
    formula::*,
    habitual::habitual_case,
};
