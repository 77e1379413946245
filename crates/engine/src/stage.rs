//! A practice round as data for a front end that draws it and takes clicks.

use crate::escape;
use crate::explanation::Block;
use crate::games::monks;
use crate::practice::{self, Action, Options, View};
use crate::random::Random;
use crate::{Budget, Message, Outcome, Result, Scale, Subject};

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
    pub board: Option<Board>,
    /// In a game, the board before the first of the `plies`.
    pub first_board: Option<Board>,
    /// A game's position, as text that starts a round from it.
    pub position: Option<String>,
    /// Every legal answer, unless there are too many to list.
    pub choices: Option<Vec<Choice>>,
    /// The moves of a game so far.
    pub plies: Vec<Ply>,
    pub overlay: Vec<Block>,
}

#[derive(Clone, Default)]
pub struct Choice {
    /// What to submit.
    pub text: String,
    pub words: Option<Message>,
    /// Each way to make it by picking spots of the board in turn.
    pub picks: Vec<Vec<Spot>>,
    /// For the one who makes it. In a scoring game, a win if no move is better.
    pub result: Option<Outcome>,
    /// In a game that search solves: the Grundy value that it leaves, or else its margin.
    pub value: Option<i64>,
}

pub struct Ply {
    pub is_learners: bool,
    pub choice: Choice,
    pub after: Option<Board>,
}

/// A place on a board. Heaps and stones count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A step, a cell of a strip or a square.
    Place(i64),
    /// A heap and one of its stones, or a column and a row.
    At(i64, i64),
    /// The gap in a heap that has this many stones before it.
    Cut(i64, i64),
}

/// A board keeps its extent for the whole round.
pub enum Board {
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
    },
    Strip {
        length: i64,
        coins: Vec<i64>,
    },
    Grid {
        columns: i64,
        rows: i64,
        piece: [i64; 2],
    },
    Coins(Coins),
    League(Talk),
}

impl Board {
    /// The board that an explanation's figure shows, unless it is too large.
    pub fn of_figure(figure: &Block) -> Option<Self> {
        match figure {
            Block::Staircase(stairs) if stairs.below + stairs.above == 0 => {
                monks::staircase(&stairs.steps, &stairs.steps)
            }
            Block::Coins(it) => {
                let (board, columns, target) = (it.board.clone(), it.columns, it.target);
                Some(Self::Coins(Coins { board, columns, target, flipped: None, named: None }))
            }
            _ => None,
        }
    }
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

pub struct Coins {
    pub board: escape::Board,
    pub columns: usize,
    pub target: Option<usize>,
    /// The square that A flipped to leave this board, and the one that B then named.
    pub flipped: Option<usize>,
    pub named: Option<usize>,
}

/// The squares whose number has one bit, and how many of their coins are down.
pub struct Region {
    pub weight: usize,
    pub squares: Vec<usize>,
    pub down: usize,
}

impl Coins {
    /// From the highest bit.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        let coins = self.board.coins();
        (0..coins.next_power_of_two().ilog2()).rev().map(move |bit| {
            let squares: Vec<_> = (0..coins).filter(|square| square >> bit & 1 == 1).collect();
            let down = squares.iter().filter(|&&square| self.board.is_down(square)).count();
            Region { weight: 1 << bit, squares, down }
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

impl Subject {
    /// As [`practise`](Self::practise), with the stage.
    #[doc(hidden)]
    pub fn stage(
        &mut self,
        options: &Options,
        actions: &[Action],
        spoilers: Spoilers,
        budget: &Budget,
    ) -> Result<(View, Stage)> {
        let mut round = self.0.deal(options, Random::new(options.seed, options.round), budget)?;
        let view = practice::replay(&mut *round, actions)?;
        Ok((view, Stage { introduction: round.introduction(), ..round.stage(spoilers)? }))
    }

    /// A game's smallest board.
    #[doc(hidden)]
    pub fn sample_board(&mut self, budget: &Budget) -> Result<Option<Board>> {
        self.as_game().map_or(Ok(None), |game| game.smallest_board(budget))
    }

    /// From the easiest.
    #[doc(hidden)]
    pub fn levels(&self) -> Vec<Level> {
        self.0.levels()
    }
}

impl Level {
    /// A puzzle's size is in its name.
    pub(crate) fn named(name: String) -> Self {
        Self { name, scale: Scale::default() }
    }
}

/// The outcome of an answer that is either right or wrong.
pub(crate) fn result_of(is_right: bool) -> Outcome {
    if is_right { Outcome::Win } else { Outcome::Loss }
}
