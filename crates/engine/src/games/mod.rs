//! The built-in games, a file each, and what several of them share.

mod computed;
pub(crate) mod euclid;
pub(crate) mod fibonacci;
pub(crate) mod monks;
pub(crate) mod nim;
pub(crate) mod octal;
mod pair;
pub(crate) mod silver_dollar;
pub(crate) mod staircase;
pub(crate) mod subtraction;
mod sums;
pub(crate) mod wythoff;

use crate::explanation::{Block, Proof};
use crate::{Error, Message, Result, msg};

/// A game's rules and theorem, and the steps that prove it.
fn proof(rules: Message, theorem: Message, steps: impl IntoIterator<Item = Message>) -> Proof {
    let mut blocks = vec![
        Block::Heading(msg!("prove-theorem-heading")),
        rules.into(),
        theorem.into(),
        Block::Heading(msg!("prove-proof-heading")),
    ];
    blocks.extend(steps.into_iter().map(Block::Text));
    Proof { blocks, ..Proof::default() }
}

/// The name of a game that takes no parameters, if none were given.
fn without_parameters<'a>(name: &'a str, parameters: Option<&str>) -> Result<&'a str> {
    match parameters {
        None => Ok(name),
        Some(found) => Err(Error::usage(msg!("game-no-parameters", name, found))),
    }
}
