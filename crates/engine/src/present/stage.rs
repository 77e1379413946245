//! A practice round as data for a front end that draws it and takes clicks.

#![allow(missing_docs, reason = "only the workspace sees these")]

use std::ops::RangeInclusive;

use super::explanation::Block;
use crate::base::Message;
use crate::model::{Board, Outcome, Scale};

/// What the learner has asked to be shown, though it gives the answer away.
#[derive(Clone, Copy, Default)]
pub struct Spoilers {
    /// Whether each choice wins.
    pub analysis: bool,
    /// The strategy's arithmetic on this position.
    pub overlay: bool,
}

#[derive(Default)]
pub struct Stage {
    pub introduction: Vec<Block>,
    /// Absent where the position is too large to draw, or its game has no board.
    pub board: Option<Diagram>,
    /// In a game, the board before the first of the `plies`.
    pub first_board: Option<Diagram>,
    /// A game's position, as text that starts a round from it.
    pub position: Option<String>,
    /// Every legal answer, unless there are too many to list.
    pub choices: Option<Vec<Choice>>,
    /// The moves of a game so far.
    pub plies: Vec<Ply>,
    pub overlay: Vec<Block>,
    /// Whether a choice's `result` only says if it is the best.
    pub has_scores: bool,
}

#[derive(Clone, Default)]
pub struct Choice {
    /// What to submit.
    pub text: String,
    /// The position that it leaves, where a label takes its place in `text`.
    pub leaves: Option<String>,
    pub words: Option<Message>,
    /// Each way to make it by picking spots of the board in turn.
    pub picks: Vec<Vec<Spot>>,
    /// What to submit for the second half of `picks`, which leave the same rows the other way round.
    pub mirrored: Option<String>,
    /// In place of `picks`, as on a board made for a rules file: the spots that it changes, in no
    /// order. Other choices may change them too.
    pub touches: Vec<Vec<Spot>>,
    /// How many moves a win takes from here, this one included, against the longest defence.
    pub length: Option<u64>,
    /// For the one who makes it. In a scoring game, a win if no move is better.
    pub result: Option<Outcome>,
    /// In a game that search solves: the Grundy value that it leaves, or else its margin.
    pub value: Option<i64>,
}

pub struct Ply {
    pub is_learners: bool,
    pub choice: Choice,
    pub after: Option<Diagram>,
}

/// A place on a board. Heaps and stones count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A step, a cell of a strip, a square or a vertex.
    Place(i64),
    /// A heap and one of its stones, a column and a row, or the ends of an edge.
    At(i64, i64),
    /// The gap in a heap that has this many stones before it.
    Cut(i64, i64),
}

/// A board keeps its extent for the whole round.
pub enum Diagram {
    /// `pairs` has each pair's steps and its gap.
    Staircase {
        lowest: i64,
        highest: i64,
        monks: Vec<i64>,
        pairs: Vec<[i64; 3]>,
    },
    Heaps {
        sizes: Vec<i64>,
        look: Look,
        largest: i64,
        /// Empty if they go by their numbers.
        names: Vec<String>,
    },
    Cells(Vec<Patch>),
    Strip {
        length: i64,
        coins: Vec<i64>,
    },
    Grid {
        columns: i64,
        rows: i64,
        piece: [i64; 2],
    },
    /// Coins that show heads or tails.
    Heads {
        columns: RangeInclusive<i64>,
        /// Absent on a line, where every coin has the row 0.
        rows: Option<RangeInclusive<i64>>,
        heads: Vec<[i64; 2]>,
    },
    /// With no token, it stands on vertex 1.
    Graph {
        /// The edges that the round began with, which decide where the vertices lie.
        first_edges: Vec<[i64; 2]>,
        edges: Vec<[i64; 2]>,
        token: Option<i64>,
    },
    Coins(LaidCoins),
    League(Talk),
}

impl Diagram {
    /// Monks on `steps`, in a round that began at `start`, unless they are too far apart.
    pub(crate) fn staircase(steps: &[i64], start: &[i64]) -> Option<Self> {
        const STEPS_STAGED: i64 = 32;
        let (lowest, highest) = (*start.first()?, *start.last()?);
        let pair = |&[lower, upper]: &[i64; 2]| [lower, upper, upper - lower - 1];
        // A page's numbers are floats.
        (highest - lowest < STEPS_STAGED && highest < 1 << 32).then(|| Self::Staircase {
            lowest,
            highest,
            monks: steps.to_vec(),
            pairs: steps.as_chunks().0.iter().map(pair).collect(),
        })
    }

    /// The board that an explanation's figure shows, unless it is too large.
    pub fn of_figure(figure: &Block) -> Option<Self> {
        match figure {
            Block::Staircase(stairs) if stairs.below + stairs.above == 0 => {
                Self::staircase(&stairs.steps, &stairs.steps)
            }
            Block::Coins(it) => {
                let (board, columns, target) = (it.board.clone(), it.columns, it.target);
                Some(Self::Coins(LaidCoins { board, columns, target, flipped: None, named: None }))
            }
            _ => None,
        }
    }
}

/// One argument of a position, as rows of short texts.
pub struct Patch {
    pub name: Option<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Stones leave from the top.
    Piles,
    /// Stones leave from anywhere.
    Rows,
    /// Piles that rise like stairs, from which stones move down.
    Stairs,
}

pub struct LaidCoins {
    pub board: Board,
    pub columns: usize,
    pub target: Option<usize>,
    /// The square that A flipped to leave this board, and the one that B then named.
    pub flipped: Option<usize>,
    pub named: Option<usize>,
}

/// The squares whose number has one bit, and how many of their coins are down.
pub struct ParityCheck {
    pub weight: usize,
    pub squares: Vec<usize>,
    pub down: usize,
}

impl LaidCoins {
    /// From the highest bit.
    pub fn regions(&self) -> impl Iterator<Item = ParityCheck> {
        let coins = self.board.coins();
        (0..coins.next_power_of_two().ilog2()).rev().map(move |bit| {
            let squares: Vec<_> = (0..coins).filter(|square| square >> bit & 1 == 1).collect();
            let down = squares.iter().filter(|&&square| self.board.is_down(square)).count();
            ParityCheck { weight: 1 << bit, squares, down }
        })
    }
}

/// What the partner whose turn it is knows. Once the round is over, everything.
pub struct Talk {
    pub teams: u64,
    /// The binary digits of a team.
    pub width: u32,
    pub played: Option<[u64; 2]>,
    pub winner: Option<u64>,
    /// Its bits, and the position that they name, from 0 at the left.
    pub question: Option<(String, u32)>,
    pub reply: Option<bool>,
    pub named: Option<u64>,
}

/// What to deal at one level of practice.
pub struct Level {
    pub name: String,
    pub scale: Scale,
}

/// The most choices that are listed.
pub(crate) const MOST_CHOICES: usize = 600;

/// The outcome of an answer that is either right or wrong.
pub(crate) fn result_of(is_right: bool) -> Outcome {
    if is_right { Outcome::Win } else { Outcome::Loss }
}
