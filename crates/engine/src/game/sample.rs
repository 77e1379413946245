//! Seeded positions. Every draw here is part of what a seed means, so none may change.

use super::moves::position_after;
use super::region::Region;
use super::solve::Game;
use super::space::{check_can_make_up, free_lengths, is_all_numbers, listed_at};
use crate::base::{Budget, Error, Random, Result};
use crate::model::{Kind, Literal, Move, Outcome, Parameter, Position};
use crate::topic::Aim;

/// Legal positions to try before settling for one with the wrong outcome.
const TRIES: usize = 40;
/// Positions to try before concluding that hardly any is legal.
const DRAWS: usize = 100_000;

/// A legal position, with the `wanted` outcome if that can be found. With none, it is not solved.
pub(super) fn sample(
    game: &mut Game,
    region: &Region,
    aim: Aim,
    wanted: Option<Outcome>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Position> {
    let (mut fallback, mut tries) = (None, 0);
    for draw in 0..DRAWS {
        // Where the largest positions are illegal, or samples all end alike, others must do.
        let relaxes = (aim == Aim::Sample && tries >= TRIES / 2) || draw >= DRAWS / 100;
        let shape = if relaxes { Aim::Varied } else { aim };
        let Some(position) = draw_position(game, region, shape, random, budget)? else {
            continue;
        };
        budget.spend(position.length() as u64)?;
        let Some(wanted) = wanted else { return Ok(position) };
        let is_over = aim == Aim::Sample && game.referee.ending(&position, budget)?.is_some();
        if !is_over && game.outcome(&position, budget)? == wanted {
            return Ok(position);
        }
        if wanted == Outcome::Loss
            && let Some(after) = loss_after(game, &position, region, budget)?
        {
            return Ok(after);
        }
        if let (Outcome::Loss, Some(strategy)) = (wanted, &game.strategy)
            && let Some(lost) = strategy.lost_start(region.bounds.size, random)
            && (region.least == game.about.least && region.fixed.is_empty()
                || may_start(game, &lost.clone().into(), region, budget)?)
        {
            return Ok(lost.into());
        }
        if !is_over || fallback.is_none() {
            fallback = Some(position);
        }
        tries += 1;
        if tries == TRIES {
            break;
        }
    }
    fallback.ok_or_else(|| {
        Error::usage(msg!("gen-no-legal", size = region.bounds.size, draws = DRAWS; Length, Size))
    })
}

/// Losses are rare among random positions, but every winning move leaves one.
pub(super) fn loss_after(
    game: &mut Game,
    position: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<Option<Position>> {
    if is_all_numbers(game, region)
        && game.listed.is_empty()
        && let Some(winning) = first_winning_try(game, position, budget)?
        // A move of the ruler game may turn more coins than a position can have.
        && let Ok(after) = position_after(game, position, &winning)
        && let Some(after) = match game.about.graphs() {
            Some(graphs) => graphs
                .tidied(after.numbers(), region)
                .filter(|it| 2 * it.length() >= position.length()),
            None => may_start(game, &after, region, budget)?.then_some(after),
        }
        && game.outcome(&after, budget)? == Outcome::Loss
    {
        return Ok(Some(after));
    }
    Ok(None)
}

/// The first move that keeps a win, whether or not it makes progress.
fn first_winning_try(
    game: &mut Game,
    position: &Position,
    budget: &Budget,
) -> Result<Option<Move>> {
    match game.strategy.is_none() && game.outcome(position, budget)? == Outcome::Win {
        true => game.first_holding_move(position, budget),
        false => game.winning_move(position, budget),
    }
}

/// One try at a legal position.
pub(super) fn draw_position(
    game: &mut Game,
    region: &Region,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>> {
    let size = region.bounds.size;
    budget.spend(1)?;
    if listed_at(game, size, budget)?.is_some() {
        let is_largest = aim == Aim::Largest || (aim == Aim::Sample && !random.one_in(8));
        let least = region.least.max(i64::from(!region.has_zeros));
        let size = if is_largest { size } else { random.between(least, size) };
        let listed = listed_at(game, size, budget)?.filter(|listed| !listed.is_empty());
        let drawn = listed.map(|listed| listed[random.index(listed.len())].clone());
        return Ok(drawn.filter(|it| region.has_pins_of(it, &game.about.parameters)));
    }
    if let (Some(graphs), 0) = (game.about.graphs(), region.pins()) {
        budget.spend(size as u64)?;
        return Ok(Some(graphs.draw(region, aim, random)));
    }
    if is_all_numbers(game, region) {
        let free = draw_numbers(game, free_lengths(game, region), region, aim, random);
        let position = region.with_pins(&free).into();
        return Ok(may_start(game, &position, region, budget)?.then_some(position));
    }
    check_can_make_up(game, region)?;
    let parameters = &game.about.parameters;
    let position = Position::from_arguments(parameters, draw_arguments(game, region, aim, random));
    let is_zeros = region.unwritten > 0 && region.leaves_out_zeros(&position, parameters);
    Ok((!is_zeros && game.referee.is_legal(&position, budget)?).then_some(position))
}

/// One part, whose parameters can all be made up.
pub(super) fn draw_arguments(
    game: &Game,
    region: &Region,
    aim: Aim,
    random: &mut Random,
) -> Vec<Literal> {
    let draw = |(index, parameter): (usize, &Parameter)| match (region.pin(index), parameter.kind) {
        (Some(pin), _) => pin.clone(),
        (_, Kind::Flag) => Literal::Bool(random.one_in(2)),
        (_, Kind::Row) => {
            Literal::row(&draw_numbers(game, (1, region.bounds.length), region, aim, random))
        }
        _ => Literal::Int(random.between(region.least, region.bounds.size)),
    };
    let mut arguments: Vec<_> = game.about.parameters.iter().enumerate().map(draw).collect();
    if aim == Aim::Largest && region.pins() > 0 {
        let is_free = |&index: &usize| {
            region.pin(index).is_none() && game.about.parameters[index].is_number()
        };
        let free: Vec<_> = (0..arguments.len()).filter(is_free).collect();
        if !free.is_empty() {
            arguments[free[random.index(free.len())]] = Literal::Int(region.bounds.size);
        }
    }
    arguments
}

pub(super) fn may_start(
    game: &mut Game,
    position: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<bool> {
    let (numbers, parameters) = (position.numbers(), &game.about.parameters);
    let is_within = |(index, number)| {
        region.pin(index).is_some() || (region.least..=region.bounds.size).contains(number)
    };
    let most = if region.unwritten > 0 { parameters.len() } else { region.bounds.length };
    let fits = (1..=most).contains(&numbers.len())
        && numbers.iter().enumerate().all(is_within)
        && region.admits(position, parameters);
    Ok(fits && game.referee.is_legal(position, budget)?)
}

fn draw_numbers(
    game: &Game,
    (step, longest): (usize, usize),
    region: &Region,
    aim: Aim,
    random: &mut Random,
) -> Vec<i64> {
    let most_parts = (longest / step) as i64;
    let parts = match (aim, random.below(8)) {
        (Aim::Sample, _) => random.between((most_parts + 1) / 2, most_parts),
        (Aim::Largest, _) | (_, 0) => most_parts,
        (_, 1) => random.between(1, most_parts.min(4)),
        _ => random.between(1, most_parts),
    };
    let length = parts as usize * step;
    // A rising row is a sorted one with 0, 1, 2, ... added to it.
    let rise = if game.about.rising.is_some() { length as i64 - 1 } else { 0 };
    let (mut low, mut high) = (region.least, region.bounds.size - rise);
    if aim == Aim::Varied {
        let narrow = random.between(0, high.saturating_sub(low).min(3));
        match random.below(12) {
            0 => high = low + narrow,
            1 => low = high - narrow,
            2 => high = random.between(low, high),
            _ => {}
        }
    }
    let mut numbers: Vec<_> = (0..length).map(|_| random.between(low, high)).collect();
    if aim == Aim::Largest {
        numbers[random.index(length)] = high;
    }
    if game.about.rising.is_some() {
        numbers.sort_unstable();
        numbers.iter_mut().zip(0..).for_each(|(number, index)| *number += index);
    }
    numbers
}
