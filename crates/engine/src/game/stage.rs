//! A game's position and moves, for a front end that draws them.

use std::ops::RangeInclusive;

use super::definition::Bounds;
use super::moves::{Weight, describe, first_moves, leaving, weigh};
use super::sketch::Sketch;
use super::solve::Game;
use super::typed_move::spelt_out;
use crate::base::{Budget, Result};
use crate::model::{Move, Notation, Outcome, Position, Scale, Stop};
use crate::present::{Choice, Diagram, Level, MOST_CHOICES, result_of};

/// A Grundy value that is only shown gets this much work.
const VALUE_WORK: u64 = 1 << 22;
/// So do the lengths of the winning lines, between them.
const LINE_WORK: u64 = 1 << 23;

/// Each level's size, in quarters of the usual one.
pub(super) const QUARTERS: RangeInclusive<usize> = 2..=6;

pub(super) fn level_bounds(game: &Game, quarters: usize) -> Bounds {
    let Bounds { size, length } = game.about.practice;
    let length = if length > 2 { (length * quarters / 4).max(2) } else { length };
    Bounds { size: size * quarters as i64 / 4, length }
}

pub(super) fn growing_levels(game: &Game) -> Vec<Level> {
    let level = |quarters| {
        let Bounds { size, length } = level_bounds(game, quarters);
        let scale = Scale { size: Some(size), length: Some(length) };
        Level { name: game.about.name.clone(), scale }
    };
    QUARTERS.map(level).collect()
}

/// The board of the smallest position, which shows what kind the game has.
pub fn smallest_board(game: &mut Game, budget: &Budget) -> Result<Option<Diagram>> {
    let mut board = None;
    game.each_position(Scale::default(), budget, |game, position| {
        board =
            game.tabletop.as_ref().and_then(|it| it.board(position.numbers(), position.numbers()));
        Err(Stop::Enough)
    })?;
    Ok(board)
}

/// Draws the positions of one round.
pub(super) struct Easel<'a> {
    start: &'a Position,
    /// For a game with no board of its own.
    sketch: Option<Sketch>,
}

impl<'a> Easel<'a> {
    pub fn new(game: &mut Game, start: &'a Position, budget: &Budget) -> Result<Self> {
        let sketch = game.tabletop.is_none().then(|| Sketch::new(game, start, budget));
        Ok(Self { start, sketch: sketch.transpose()? })
    }

    pub fn board(&self, game: &Game, position: &Position) -> Option<Diagram> {
        match &game.tabletop {
            Some(tabletop) => tabletop.board(position.numbers(), self.start.numbers()),
            None => self.sketch.as_ref()?.board(position),
        }
    }

    pub fn choice(&self, game: &Game, played: &Move, [before, after]: [&Position; 2]) -> Choice {
        let leaves = played.label().and(played.leaves()).map(Position::to_string);
        let mut choice = Choice { text: played.to_string(), leaves, ..Choice::default() };
        if let (Some(tabletop), Notation::Numbers(numbers)) = (&game.tabletop, &played.0) {
            choice.words = Some(describe(game, before, played));
            let ways = tabletop.picks(before.numbers(), numbers);
            *(if tabletop.is_picked_loosely() { &mut choice.touches } else { &mut choice.picks }) =
                ways;
            let mirrored = tabletop.mirrored(before.numbers(), numbers);
            choice.mirrored = mirrored.map(|after| spelt_out(played, &after.into()));
        } else if let Some(sketch) = &self.sketch {
            choice.words = Some(leaving(game, after, played.gain()));
            let shown = played.label().and_then(|label| sketch.shown_by(label, before));
            choice.touches = sketch.touches(before, shown.as_ref().unwrap_or(after));
        }
        choice
    }

    pub fn choices(
        &self,
        game: &mut Game,
        position: &Position,
        analysis: bool,
        budget: &Budget,
    ) -> Result<Option<Vec<Choice>>> {
        let moves = first_moves(game, position, MOST_CHOICES + 1, budget)?;
        if moves.len() > MOST_CHOICES {
            return Ok(None);
        }
        let moves = distinct(moves);
        let has_labels = moves.iter().any(|(played, _)| played.label().is_some());
        let texts: Vec<_> =
            moves.iter().filter(|_| has_labels).map(|it| it.0.to_string()).collect();
        let choice = |(played, after): &(Move, Position)| {
            let mut choice = self.choice(game, played, [position, after]);
            let is_namesake = |(other, (_, leaves)): (&String, &(Move, Position))| {
                leaves != after && *other == choice.text
            };
            if texts.iter().zip(&moves).any(is_namesake) {
                (choice.text, choice.leaves) = (spelt_out(played, after), Some(after.to_string()));
            }
            choice
        };
        let mut choices: Vec<_> = moves.iter().map(choice).collect();
        if analysis {
            analyse(game, position, &moves, &mut choices, budget)?;
        }
        Ok(Some(choices))
    }
}

/// Of the moves that are written alike and leave one position, the one that gains most.
fn distinct(moves: Vec<(Move, Position)>) -> Vec<(Move, Position)> {
    let mut kept: Vec<(Move, Position)> = Vec::new();
    for (played, after) in moves {
        let is_twin = |it: &&mut (Move, Position)| {
            played.leaves().is_some() && it.1 == after && it.0.label() == played.label()
        };
        match kept.iter_mut().find(is_twin) {
            Some((twin, _)) if twin.gain() < played.gain() => *twin = played,
            Some(_) => {}
            None => kept.push((played, after)),
        }
    }
    kept
}

fn analyse(
    game: &mut Game,
    position: &Position,
    moves: &[(Move, Position)],
    choices: &mut [Choice],
    budget: &Budget,
) -> Result<()> {
    let shows_grundy = game.strategy.is_none()
        && budget.side_question(VALUE_WORK, || game.grundy(position, budget))?.flatten().is_some();
    let best_score = game.score(position, budget)?;
    for ((played, after), choice) in moves.iter().zip(&mut *choices) {
        let Weight { worth, circles } = weigh(game, played, [position, after], budget)?;
        let result = best_score.map_or(Outcome::of_margin(worth), |it| result_of(worth == it));
        // Endless play is a draw.
        choice.result = Some(if circles { Outcome::Draw } else { result });
        choice.value = match shows_grundy {
            true => game.grundy(after, budget)?.map(|it| it as i64),
            false => best_score.map(|_| worth),
        };
    }
    if game.tabletop.is_none() && best_score.is_none() {
        let all = moves.iter().map(|(_, after)| after).zip(choices);
        let (lost, wins): (Vec<_>, Vec<_>) =
            all.filter(|it| it.1.result == Some(Outcome::Win)).unzip();
        let measure = |game: &mut Game| {
            lost.iter().map(|it| game.length(it, budget)).collect::<Result<Vec<_>>>()
        };
        let lengths = budget.side_question(LINE_WORK, || game.as_opponent(measure))?;
        for (choice, left) in wins.into_iter().zip(lengths.unwrap_or_default()) {
            choice.length = left.map(|left| left + 1);
        }
    }
    Ok(())
}
