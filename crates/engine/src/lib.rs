//! Games and puzzles that have a strategy that cannot fail: solved, explained, proved and
//! practised.
//!
//! A [`Game`] has opponents who see everything:
//!
//! ```
//! use surewin_engine::{Budget, Game, Lang, Outcome};
//!
//! let (mut monks, budget) = (Game::open("monks")?, Budget::default());
//! let position = monks.position("1 5 9", &budget)?;
//! assert_eq!(monks.outcome(&position, &budget)?, Outcome::Win);
//! assert_eq!(monks.winning_move(&position, &budget)?.unwrap().to_string(), "1 4");
//!
//! let explanation = monks.explain(&position, &budget)?;
//! assert!(explanation.headline[0].render(Lang::Zh).contains("先手必胜"));
//! # Ok::<(), surewin_engine::Error>(())
//! ```
//!
//! A puzzle has partners who each see a part: see [`escape`] and [`league`].
//!
//! A [`Subject`] is either of them, with what they share: answering a whole input, proofs,
//! test data and practice rounds. To add a game of your own, see [`game::Definition`].
//!
//! Nothing here touches a file, a terminal, a clock or entropy. A long Grundy sequence asks the
//! system how many cores there are, and may use a second thread.
#![doc = include_str!("../README.md")]

// The floors, from the bottom. Each imports only those before it.
#[macro_use]
mod base;

mod conway;
mod model;

mod input;
mod search;
mod sequence;

mod present;

mod topic;

pub mod game;
mod puzzle;

mod subject;

mod builtin;

mod catalogue;

#[doc(hidden)]
pub mod workspace;

/// Explanations and proofs as data, for a front end to draw in either language.
pub mod explanation {
    pub use crate::present::{
        Block, Cell, Coins, Explanation, Fact, Facts, Proof, Row, Sheet as Table, Staircase,
    };
}

/// The values of games in which Left and Right have moves of their own: see [`Game::valuation`].
pub mod partisan {
    pub use crate::conway::{Class, Dyadic, Valuation};
}

/// Values of every position in a range: see [`Game::tabulate`].
pub mod table {
    pub use crate::game::tabulate::{Request, Table, Value};
}

pub use base::{
    Budget, Error, ErrorKind, Excerpt, Lang, Message, Place, Progress, Reason, Result, Setting,
};
pub use builtin::{Entry, escape, league};
pub use catalogue::catalogue;
pub use game::{Game, Move, Outcome, Position};
pub use input::{Decoded, Encoding};
pub use model::{Answer, Cases, Layout, Role, Scale, Words};
pub use subject::{Answers, Generator, Subject};
pub use topic::{ProofOptions, practice};

phrasebook!(
    "common.ftl",
    "input.ftl",
    "game.ftl",
    "heaps.ftl",
    "classics.ftl",
    "partisan.ftl",
    "turning.ftl",
    "graphs.ftl",
    "monks.ftl",
    "escape.ftl",
    "league.ftl",
    "judging.ftl",
    "statements.ftl"
);
