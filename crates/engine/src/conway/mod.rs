//! The values of games in which Left and Right have moves of their own.
//!
//! [`forms`] keeps each canonical form once, so equal values have one number. [`order`] compares
//! them, [`arithmetic`] makes them, and [`thermograph`] cools them. A *side* is 0 for Left and 1 for
//! Right, and what is said for a side sees the game negated for Right, so one piece of code serves
//! both.

mod arithmetic;
mod dyadic;
mod form;
mod forms;
mod order;
mod thermograph;
mod valuation;

pub use dyadic::Dyadic;
pub use form::Form;
pub(crate) use forms::{Forms, Id};
pub use valuation::{Class, Valuation};
