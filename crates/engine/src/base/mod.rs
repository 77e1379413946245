//! What everything needs: errors, messages, the budget and seeded randomness.

#[macro_use]
mod message;
mod budget;
mod error;
mod fingerprint;
pub mod habits;
mod random;
mod setting;
mod text;

pub use {budget::*, error::*, fingerprint::*, message::*, random::*, setting::*, text::*};
