//! The built-in games and puzzles, a file or a folder each, and what several of them share.

mod computed;
pub mod escape;
pub(crate) mod euclid;
pub(crate) mod fibonacci;
pub(crate) mod geography;
pub(crate) mod hackenbush;
mod hexadecimal;
pub mod league;
pub(crate) mod monks;
pub(crate) mod moore;
pub(crate) mod nim;
pub(crate) mod octal;
mod pair;
pub(crate) mod silver_dollar;
pub(crate) mod staircase;
pub(crate) mod subtraction;
mod sums;
pub(crate) mod turning;
mod whole;
pub(crate) mod wythoff;

use crate::base::{Message, Result};
use crate::present::{Block, Proof};
use crate::subject::Subject;

/// A built-in game or puzzle.
#[derive(Debug)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) examples: &'static [&'static str],
    pub(crate) title: fn() -> Message,
    pub(crate) summary: fn() -> Message,
    /// Takes the text after the colon, which is refused if the only example is the bare name.
    pub(crate) open: fn(Option<&str>) -> Result<Subject>,
}

impl Entry {
    /// The name, without parameters.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Ways to write it that [`Subject::open`](crate::Subject::open) accepts, the plainest first.
    pub fn examples(&self) -> &'static [&'static str] {
        self.examples
    }

    /// What people call it.
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// Whether its plainest form has a theorem. For Grundy's game that is an open problem.
    pub fn is_solved(&self) -> bool {
        self.name != "grundy"
    }

    /// What it is, in a line.
    pub fn summary(&self) -> Message {
        (self.summary)()
    }
}

/// A size in a name's parameters: `100` or `2^20`.
fn parse_size(text: &str) -> Option<u64> {
    match text.split_once('^') {
        Some((base, power)) => {
            base.trim().parse::<u64>().ok()?.checked_pow(power.trim().parse().ok()?)
        }
        None => text.trim().parse().ok(),
    }
}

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
