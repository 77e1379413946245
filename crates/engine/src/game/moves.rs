//! Single moves: made, put in words and weighed.

use super::solve::Game;
use crate::base::{Budget, Error, Message, Result};
use crate::model::{Move, Notation, Play, Position, Stop};

/// A position that is kept is also in its move, and may be written out more than once.
pub(super) const COPIES: usize = 8;

pub(super) struct Weight {
    pub worth: i64,
    /// Whether it keeps a win, but makes no progress.
    pub circles: bool,
}

/// What the move from `before` that leaves `after` is worth to the one who makes it.
pub(super) fn weigh(
    game: &mut Game,
    played: &Move,
    [before, after]: [&Position; 2],
    budget: &Budget,
) -> Result<Weight> {
    let worth = worth_of_move(game, played, after, budget)?;
    let may_circle = worth > 0 && game.strategy.is_none();
    Ok(Weight {
        worth,
        circles: may_circle && !game.referee.makes_progress(before, after, budget)?,
    })
}

pub(super) fn worth_of_move(
    game: &mut Game,
    played: &Move,
    after: &Position,
    budget: &Budget,
) -> Result<i64> {
    let gain = played.gain().saturating_mul(game.referee.side().sign());
    Ok(gain.saturating_sub(game.as_opponent(|game| game.worth(after, budget))?))
}

/// The first `most` moves, with the positions that they leave.
pub(super) fn first_moves(
    game: &mut Game,
    position: &Position,
    most: usize,
    budget: &Budget,
) -> Result<Vec<(Move, Position)>> {
    let (mut moves, mut bytes) = (Vec::new(), 0);
    game.moves(position, budget, |played, after| {
        bytes += COPIES * after.bytes();
        budget.hold_bytes(bytes)?;
        moves.push((played, after));
        if moves.len() < most { Ok(()) } else { Err(Stop::Enough) }
    })?;
    Ok(moves)
}

pub(super) fn position_after(game: &Game, position: &Position, played: &Move) -> Result<Position> {
    match (&played.0, &game.tabletop) {
        (Notation::Leaves { position, .. }, _) => Ok(position.clone()),
        (Notation::Numbers(numbers), Some(tabletop)) => tabletop
            .make(position.numbers(), numbers)
            .map(Position::of_numbers)
            .map_err(Error::input),
        (Notation::Numbers(_), None) => {
            Err(Error::input(msg!("move-unreachable", position = played.abridged())))
        }
    }
}

/// A legal move in words.
pub(super) fn describe(game: &Game, position: &Position, played: &Move) -> Message {
    match (&played.0, &game.tabletop) {
        (Notation::Numbers(numbers), Some(tabletop)) => {
            tabletop.describe(position.numbers(), numbers)
        }
        (Notation::Leaves { position, gain, label: Some(_) }, _) => leaving(game, position, *gain),
        _ => match (game.play(), played.gain()) {
            (Play::Score, gain) => msg!("move-gains", gain),
            (Play::Minimax, gain) if gain != 0 => msg!("move-adds", gain),
            _ => msg!("move-leaves"),
        },
    }
}

/// A move that is not a built-in game's, by what it does.
pub(super) fn leaving(game: &Game, after: &Position, gain: i64) -> Message {
    let position = after.abridged();
    match game.play() {
        Play::Score => msg!("label-gains", position, gain),
        Play::Minimax if gain != 0 => msg!("label-adds", position, gain),
        _ => msg!("label-leaves", position),
    }
}
