//! From text to a move: its numbers, its label, or the position that it leaves.

use super::moves::{COPIES, position_after};
use super::solve::Game;
use crate::base::{Budget, Error, ErrorKind, Result, brief, is_separator, narrow};
use crate::input::typed_numbers;
use crate::model::{Move, Position};

/// How many moves a typed sum is compared with, when it is not written as the rules write it.
const OPTIONS_TRIED: usize = 1000;
/// How many of the moves that share a label are offered.
const NAMESAKES_SHOWN: usize = 5;
const ARROW: &str = "->";

type Made = (Move, Position);

/// How surely a text means a move, from the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    /// It is the position that a labelled move leaves.
    Leaves,
    /// It is the label but for punctuation.
    Nearly,
    Written,
    SpeltOut,
}

impl Game {
    /// Reads a move and makes it.
    ///
    /// A move that has a [label](Move::label) is typed as that, or as the position that it leaves
    /// if that is no move's label, or as `LABEL -> POSITION`, which is needed where moves to
    /// several positions share the label.
    ///
    /// ```
    /// # use surewin_engine::{Budget, Game};
    /// let (mut monks, budget) = (Game::open("monks")?, Budget::default());
    /// let start = monks.position("1 5 9", &budget)?;
    /// assert_eq!(monks.make_move(&start, "1 4", &budget)?.1.to_string(), "4 5 9");
    /// assert!(monks.make_move(&start, "1 6", &budget).is_err());
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Input`](crate::ErrorKind::Input) says why the text is no legal move.
    pub fn make_move(
        &mut self,
        position: &Position,
        text: &str,
        budget: &Budget,
    ) -> Result<(Move, Position)> {
        let mut meant = moves_meant(self, position, text, budget)?;
        let first = meant.remove(0);
        if meant.iter().all(|(_, after)| *after == first.1) {
            // Of several moves to one position, the learner surely means the one that gains most.
            let better = |a: Made, b: Made| if b.0.gain() > a.0.gain() { b } else { a };
            return Ok(meant.into_iter().fold(first, better));
        }
        let shown = [&first].into_iter().chain(&meant).take(NAMESAKES_SHOWN);
        let moves: Vec<_> = shown.map(|(played, after)| brief(&spelt_out(played, after))).collect();
        let (found, moves) = (brief(text.trim()), moves.join("; "));
        Err(Error::input(msg!("move-ambiguous", found, moves)))
    }
}

/// A text that means this move even if another has its label.
pub(super) fn spelt_out(played: &Move, after: &Position) -> String {
    match (played.label(), played.leaves()) {
        (None, Some(_)) => format!("{ARROW} {after}"),
        _ => format!("{played} {ARROW} {after}"),
    }
}

/// The words of a label, however they are bracketed, quoted and separated.
fn bare_words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(narrow).collect();
    let words = text.split(|c: char| is_separator(c) || c.is_whitespace() || "()[]'\"".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The moves that fit `text` best, in order. There is at least one.
pub(super) fn moves_meant(
    game: &mut Game,
    position: &Position,
    text: &str,
    budget: &Budget,
) -> Result<Vec<Made>> {
    game.admit(position)?;
    if let Some(tabletop) = &game.tabletop {
        let read = |text| typed_numbers(text, &tabletop.move_fields(), tabletop.repeats_fields());
        if let Some((typed, wanted)) = text.split_once(ARROW)
            && let Ok(numbers) = read(typed)
            && tabletop.make(position.numbers(), &numbers).is_ok()
            && let Some(after) = tabletop.mirrored(position.numbers(), &numbers).map(Position::from)
            && after.to_string() == wanted.trim()
        {
            return Ok(vec![(Move::numbers(numbers), after)]);
        }
        let played = Move::numbers(read(text)?);
        let after = position_after(game, position, &played)?;
        return Ok(vec![(played, after)]);
    }
    // Text that is no position may yet be a label.
    let wanted = match game.position(text, budget) {
        Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
        wanted => wanted,
    };
    let (words, has_arrow) = (bare_words(text), text.contains(ARROW));
    let is_typed = |other: &str| other.split_whitespace().eq(text.split_whitespace());
    let fit_of = |played: &Move, after: &Position| {
        let is_left = wanted.as_ref() == Ok(after);
        match played.label() {
            _ if has_arrow && is_typed(&spelt_out(played, after)) => Some(Fit::SpeltOut),
            None => is_left.then_some(Fit::Written),
            Some(label) if is_typed(label) => Some(Fit::Written),
            Some(label) if !words.is_empty() && bare_words(label) == words => Some(Fit::Nearly),
            Some(_) => is_left.then_some(Fit::Leaves),
        }
    };
    let (mut best, mut meant, mut meant_bytes) = (None, Vec::<Made>::new(), 0);
    let (mut options, mut bytes, mut has_labels) = (Vec::new(), 0, false);
    let listed = game.moves(position, budget, |played, after| {
        has_labels |= played.label().is_some();
        if options.len() < OPTIONS_TRIED && budget.hold_bytes(bytes).is_ok() {
            bytes += COPIES * after.bytes();
            options.push((played.clone(), after.clone()));
        }
        let fit = fit_of(&played, &after);
        if fit > best {
            (best, meant, meant_bytes) = (fit, Vec::new(), 0);
        }
        if fit.is_some() && fit == best && meant.last().is_none_or(|it| it.0 != played) {
            meant_bytes += 2 * after.bytes();
            budget.hold_bytes(meant_bytes)?;
            meant.push((played, after));
        }
        Ok(())
    });
    if let (Err(error), false) = (&wanted, has_labels) {
        return Err(error.clone());
    }
    listed?;
    if !meant.is_empty() {
        return Ok(meant);
    }
    // A sum may be typed in any order, and without the parts that are over.
    if let (Ok(wanted), true) = (&wanted, game.referee.has_sums()) {
        let live = game.referee.live_parts(wanted, budget)?;
        for (played, after) in &options {
            if game.referee.live_parts(after, budget)? == live {
                return Ok(vec![(played.clone(), after.clone())]);
            }
        }
    }
    let example = options.first().map_or("-".to_owned(), |(played, _)| played.abridged());
    Err(Error::input(match wanted {
        Ok(it) if !has_labels => {
            msg!("move-unreachable-example", position = it.abridged(), example)
        }
        _ => msg!("move-unknown-label", found = brief(text.trim()), example),
    }))
}
