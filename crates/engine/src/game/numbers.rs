//! A built-in game's positions and moves as numbers, for a program that has no text of them.

use super::solve::Game;
use crate::base::{Error, Result};
use crate::model::{Move, Notation, Position};

/// The position that typing these numbers gives, or what is wrong with them. There may be none.
pub fn position_of(game: &Game, mut numbers: Vec<i64>) -> Result<Position> {
    let field = &game.about.field;
    if let Some(&found) = numbers.iter().find(|it| !(field.least..=field.most).contains(it)) {
        return Err(Error::input(msg!("input-out-of-range", found, expected = field.expected())));
    }
    if let Some(repeated) = game.about.rising {
        numbers.sort_unstable();
        if let Some(&[twice, _]) = numbers.array_windows().find(|[a, b]| a == b) {
            return Err(Error::input(repeated(twice)));
        }
    }
    let read = numbers.len();
    if let Some(cause) = game.about.records.and_then(|_| {
        game.wrong_length(read).or_else(|| Some(game.tabletop.as_ref()?.objection(&numbers)?.1))
    }) {
        return Err(Error::input(cause));
    }
    match (game.wrong_length(read), game.about.arity(), game.about.optional) {
        (None, ..) if game.about.records.is_some() => Ok(Position::of_numbers(numbers)),
        (None, ..) => Ok(numbers.into()),
        (Some(_), Some(length), optional @ 1..) => {
            Err(Error::input(msg!("numbers-length-range", read, length, most = length + optional)))
        }
        (Some(cause), ..) => Err(Error::input(cause)),
    }
}

/// Whether a position may have any number of numbers.
pub fn takes_any_length(game: &Game) -> bool {
    game.referee.has_sums()
}

/// Whether a position lists edges, or the coins of a grid.
pub fn lists_pairs(game: &Game) -> bool {
    game.about.records.is_some_and(|it| it.shape().1 == 2)
}

/// The numbers that a built-in game's move is written as.
pub fn numbers_of(played: &Move) -> &[i64] {
    if let Notation::Numbers(numbers) = &played.0 { numbers } else { &[] }
}
