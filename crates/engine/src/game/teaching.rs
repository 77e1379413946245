//! Deals that teach. Every draw here is part of what a seed means, so none may change.

use super::definition::Bounds;
use super::moves::{first_moves, worth_of_move};
use super::region::Region;
use super::sample::draw_position;
use super::solve::Game;
use super::space::{is_all_numbers, lengths_in};
use super::stage::{QUARTERS, level_bounds};
use crate::base::{Budget, Random, Result};
use crate::model::Position;
use crate::topic::Aim;

/// Positions to draw, and how many of them to solve.
const DRAWS: usize = 2000;
const TRIES: usize = 100;
const MOVES_TRIED: usize = 256;
/// The work of finding out how large a variant's numbers must be.
const PROBE_WORK: u64 = 1 << 22;

/// A start that fills the region and has a right move and a wrong one, if one can be found.
pub(super) fn teaching_start(
    game: &mut Game,
    region: &Region,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>> {
    let stretch = budget.side_question(PROBE_WORK, || stretch_for(game, region, budget))?;
    let Bounds { size, mut length } = region.bounds;
    let stretch = stretch.flatten().unwrap_or(1);
    if stretch > 1 && game.strategy.is_none() {
        // Search could not take a long sum of such numbers.
        length = length.min(game.about.parameters.len().max(2));
    }
    let size = size.saturating_mul(stretch).min(game.about.field.most);
    draw(game, &region.within(Bounds { size, length }), random, budget)
}

/// How many times the usual numbers a variant needs: who must take ten stones has no choice among
/// six. It is judged at the easiest level, so that the others still grow.
fn stretch_for(game: &mut Game, region: &Region, budget: &Budget) -> Result<Option<i64>> {
    if game.tabletop.is_none() {
        return Ok(None);
    }
    let Bounds { size, length } = level_bounds(game, *QUARTERS.start());
    for stretch in (0..=20).map(|power| 1 << power) {
        let easiest = region.within(Bounds { size: size * stretch, length });
        if draw(game, &easiest, &mut Random::new(0, 0), budget)?.is_some() {
            return Ok(Some(stretch));
        }
    }
    Ok(None)
}

fn draw(
    game: &mut Game,
    region: &Region,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>> {
    let mut tries = 0;
    for _ in 0..DRAWS {
        let drawn = draw_position(game, region, Aim::Sample, random, budget)?;
        let Some(position) = drawn.filter(|it| fills(game, region, it)) else { continue };
        if has_right_and_wrong(game, &position, budget)? {
            return Ok(Some(position));
        }
        tries += 1;
        if tries == TRIES {
            break;
        }
    }
    Ok(None)
}

fn fills(game: &Game, region: &Region, position: &Position) -> bool {
    let is_sized_otherwise = game.about.lists_positions || game.about.graphs().is_some();
    if !is_all_numbers(game, region) || is_sized_otherwise || region.pins() > 0 {
        return true;
    }
    let (numbers, size) = (position.numbers(), region.bounds.size);
    numbers.len() == lengths_in(game, region).1
        && !numbers.contains(&0)
        && numbers.iter().any(|&number| number >= size - size / 3)
}

fn has_right_and_wrong(game: &mut Game, position: &Position, budget: &Budget) -> Result<bool> {
    let best = game.worth(position, budget)?;
    if best <= 0 && !game.play().has_scores() {
        return Ok(false);
    }
    for (played, after) in first_moves(game, position, MOVES_TRIED, budget)? {
        if worth_of_move(game, &played, &after, budget)? < best {
            return Ok(true);
        }
    }
    Ok(false)
}
