//! Rules files through the public API: beside CPython, and at their worst.

mod differential;
mod draws;
mod formulas;
mod harness;
mod labels;
mod limits;
mod minimax;
mod moves;
mod native;
mod problems;
mod refusals;
mod solver;
