//! What games are made of: rules, positions, verdicts and the layout of a problem.

mod coins;
mod graph;
mod layout;
mod literal;
mod nimbers;
mod parameter;
mod position;
mod rules;

pub(crate) use graph::*;
pub use {coins::*, layout::*, literal::*, nimbers::*, parameter::*, position::*, rules::*};
