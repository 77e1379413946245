//! Positions a step smaller than a given one.

use std::collections::HashSet;

use super::region::Region;
use super::solve::Game;
use super::space::listed_at;
use crate::base::{Budget, Result};
use crate::model::{Kind, Literal, Position};

/// Bounds the candidates, each of which is a copy of the position.
const NUMBERS_IN_ALL: usize = 1 << 22;

/// Of a long row, only this many numbers are lowered, and runs of about this share are cut.
const PLACES: usize = 32;

/// The most candidates from the rules' own list, and the largest size that they come from.
const MOST_LISTED: usize = 1000;
const LARGEST_LISTED: i64 = 64;

/// Legal positions that are a little smaller, the boldest first. Repeatedly taking one
/// that still shows a fault always ends, at a small example of it. Where the rules list
/// their positions, these are the ones of smaller sizes.
pub(super) fn smaller_positions(
    game: &mut Game,
    position: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<Vec<Position>> {
    game.admit(position)?;
    if game.about.lists_positions {
        return listed_before(game, position, region, budget);
    }
    if let (Some(graphs), 0) = (game.about.graphs(), region.pins()) {
        return Ok(graphs.smaller(position.numbers(), region));
    }
    let (parameters, least) = (&game.about.parameters, region.least);
    let mut candidates: Vec<Position> = Vec::new();
    if let Some(numbers) = position.as_numbers() {
        let rising = game.about.rising.is_some();
        candidates.extend(smaller_rows(numbers, least, rising).map(Position::from));
    } else {
        let arguments = position.arguments(parameters);
        for (index, parameter) in parameters.iter().cycle().take(arguments.len()).enumerate() {
            let others: Vec<_> = match (&arguments[index], arguments[index].as_row()) {
                (Literal::Bool(true), _) => vec![Literal::Bool(false)],
                (&Literal::Int(it), _) => {
                    cuts(it.saturating_sub(least)).map(|cut| Literal::Int(it - cut)).collect()
                }
                (_, Some(row)) if parameter.kind == Kind::Row => {
                    smaller_rows(&row, least, false).map(|row| Literal::row(&row)).collect()
                }
                _ => Vec::new(),
            };
            candidates.extend(others.into_iter().map(|other| {
                let mut arguments = arguments.clone();
                arguments[index] = other;
                Position::from_arguments(parameters, arguments)
            }));
        }
    }
    let (mut smaller, mut seen) = (Vec::new(), HashSet::new());
    for candidate in candidates {
        let is_new = game.admit(&candidate).is_ok() && seen.insert(candidate.clone());
        if is_new
            && region.admits(&candidate, &game.about.parameters)
            && game.referee.is_legal(&candidate, budget)?
        {
            smaller.push(candidate);
        }
    }
    Ok(smaller)
}

/// Only the rules know which positions their problem allows.
fn listed_before(
    game: &mut Game,
    position: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<Vec<Position>> {
    let mut smaller = Vec::new();
    for size in region.least..=region.least.saturating_add(LARGEST_LISTED) {
        let listed = listed_at(game, size, budget)?.unwrap_or_default();
        if listed.contains(position) || smaller.len() >= MOST_LISTED {
            break;
        }
        let stride = listed.len().div_ceil(MOST_LISTED / 8).max(1);
        let spread = listed.iter().step_by(stride);
        smaller.extend(spread.filter(|it| region.admits(it, &game.about.parameters)).cloned());
    }
    Ok(smaller)
}

/// Amounts to take from `room`, from all of it down to 1. They leave each power of two in turn,
/// and then halve, so that taking them is a binary search from either end.
fn cuts(room: i64) -> impl Iterator<Item = i64> {
    let left = (0..i64::BITS - 2).map(|power| 1 << power).take_while(move |&left| left < room / 2);
    halves(room).take(1).chain(left.map(move |left| room - left)).chain(halves(room / 2))
}

fn halves(room: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(room), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}

/// Without a run of numbers, or with one number lowered, alone or with all after it.
fn smaller_rows(numbers: &[i64], least: i64, rising: bool) -> impl Iterator<Item = Vec<i64>> {
    let length = numbers.len();
    let runs = halves(length.next_power_of_two() as i64 / 2).map(|run| run as usize);
    let shorter = runs.take_while(move |run| run * PLACES >= length).flat_map(move |run| {
        let starts = (0..=length - run).step_by((run / 2).max(1)).chain([length - run]);
        starts.map(move |start| [&numbers[..start], &numbers[start + run..]].concat())
    });
    let lower = (0..length.min(PLACES)).flat_map(move |index| {
        let floor = if rising && index > 0 { numbers[index - 1] + 1 } else { least };
        let ends = cuts(numbers[index].saturating_sub(floor))
            .flat_map(move |cut| [(cut, length), (cut, index + 1)]);
        ends.filter_map(move |(cut, end)| {
            let mut lowered = numbers.to_vec();
            lowered[index..end].iter_mut().for_each(|it| *it = it.saturating_sub(cut));
            lowered[index..end].iter().all(|&it| it >= least).then_some(lowered)
        })
    });
    shorter.chain(lower).take((NUMBERS_IN_ALL / length.max(1)).max(4))
}
