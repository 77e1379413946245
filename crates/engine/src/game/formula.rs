//! What a built-in game adds to its rules: how people see it, and its formula.

use crate::base::{Budget, Message, Random, Result};
use crate::input::Field;
use crate::model::{Flow, Move, Outcome};
use crate::present::{Block, Diagram, Explanation, Proof, Spot};

/// How people write, see and make the moves of a built-in game, without listing them.
pub(crate) trait Tabletop {
    /// The numbers that make a move.
    fn move_fields(&self) -> Vec<Field>;

    /// Whether a move may have all its fields several times.
    fn repeats_fields(&self) -> bool {
        false
    }

    /// The index of a number that makes this no position, though each is in range, and why.
    fn objection(&self, _position: &[i64]) -> Option<(usize, Message)> {
        None
    }

    /// Asks for a move.
    fn prompt(&self) -> Message;

    /// The position after a move, or why the move is illegal.
    fn make(&self, position: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message>;

    /// A legal move in words.
    fn describe(&self, position: &[i64], numbers: &[i64]) -> Message;

    fn draw(&self, position: &[i64]) -> Vec<Block>;

    /// The position in a round that began at `start`, unless that is too large to draw.
    fn board(&self, position: &[i64], start: &[i64]) -> Option<Diagram>;

    /// The ways to make a legal move on that board.
    fn picks(&self, position: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>>;

    /// Whether the spots of a way may be picked in any order, and shared with other moves.
    fn is_picked_loosely(&self) -> bool {
        false
    }

    /// The position that the second half of those ways leaves, if it is in another order.
    fn mirrored(&self, _position: &[i64], _numbers: &[i64]) -> Option<Vec<i64>> {
        None
    }
}

/// About how many positions a search holds, and how many moves it looks at.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub states: u64,
    pub moves: u64,
}

/// Takes moves until it has seen enough.
pub(crate) type MoveSink<'a> = &'a mut dyn FnMut(Move) -> Flow;

/// A formula that replaces search. It takes only positions that its game accepts.
pub(crate) trait Strategy {
    /// `None` leaves the Grundy value to search.
    fn grundy(&mut self, _position: &[i64], _budget: &Budget) -> Result<Option<u64>> {
        Ok(None)
    }

    /// A formula with no Grundy values must give its own.
    fn outcome(&mut self, position: &[i64], budget: &Budget) -> Result<Outcome> {
        Ok(Outcome::of_grundy(self.grundy(position, budget)?.expect("it has Grundy values")))
    }

    /// In the order of the rules' moves, unless it [searches for them](Self::searches_for_moves).
    fn winning_moves(&mut self, position: &[i64], budget: &Budget, visit: MoveSink) -> Flow;

    /// Whether one winning move is quick to find, but all may be out of reach. They then come in
    /// the order in which they are found.
    fn searches_for_moves(&self) -> bool {
        false
    }

    /// The theorem worked on a position. The headline and the list of winning moves are added.
    fn explain(&mut self, position: &[i64], budget: &Budget) -> Result<Explanation>;

    /// The theorem and its proof. The comparison with search is added.
    fn theorem(&mut self, budget: &Budget) -> Result<Proof>;

    /// `None` has the winning moves counted one by one.
    fn count_winning_moves(&mut self, _position: &[i64], _budget: &Budget) -> Result<Option<u128>> {
        Ok(None)
    }

    /// What it takes to find a Grundy value that is left to search.
    fn grundy_cost(&self, _position: &[i64]) -> Option<Cost> {
        None
    }

    /// A seeded lost position with numbers up to `size`, where no winning move leaves one in
    /// the form that play starts from.
    fn lost_start(&self, _size: i64, _random: &mut Random) -> Option<Vec<i64>> {
        None
    }

    /// The formula for misère play, if there is one.
    fn misere(&self) -> Option<Box<dyn Strategy>> {
        None
    }

    /// As [`Game::period`](super::Game::period).
    fn period(&mut self, _budget: &Budget) -> Result<Option<(u64, u64)>> {
        Ok(None)
    }

    /// The Grundy values of the heaps `from..=to`, where that beats asking for each.
    fn sequence(&mut self, _from: i64, _to: i64, _budget: &Budget) -> Result<Option<Vec<u16>>> {
        Ok(None)
    }
}
