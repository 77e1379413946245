//! The positions of a game: listed in order.

use std::rc::Rc;

use super::definition::Bounds;
use super::region::Region;
use super::solve::Game;
use crate::base::{Budget, Error, Result, Setting, check_range};
use crate::input::MAX_LENGTH;
use crate::model::{Flow, Kind, Literal, Parameter, Position};

const SIZES_KEPT: usize = 64;
/// The lists that are kept may take one part in this many of the memory.
const SHARE_KEPT: usize = 8;

/// Refuses bounds within which the game has no position.
pub(super) fn check_bounds(game: &Game, bounds: Bounds) -> Result<Bounds> {
    check_range(Setting::Size, bounds.size, game.about.least.max(1)..=game.about.field.most)?;
    let shortest = game.about.arity().filter(|_| game.about.is_flat()).unwrap_or(1);
    check_range(Setting::Length, bounds.length, shortest..=MAX_LENGTH)?;
    Ok(bounds)
}

/// Whether every position of `region` is bare numbers, of which some are free.
pub(super) fn is_all_numbers(game: &Game, region: &Region) -> bool {
    game.about.is_flat()
        && region.fixed.iter().flatten().all(|pin| matches!(pin, Literal::Int(_)))
        && region.pins() < game.about.parameters.len()
}

/// The lengths that positions of `region` have: the multiples of a step, up to a most.
pub(super) fn lengths_in(game: &Game, region: &Region) -> (usize, usize) {
    let Bounds { size, length } = region.bounds;
    match game.about.arity() {
        Some(arity) if region.unwritten > 0 => (arity, arity),
        Some(arity) if game.referee.has_sums() => (arity, length / arity * arity),
        Some(arity) => (arity, length.clamp(arity, arity + game.about.optional)),
        None if game.about.rising.is_some() => {
            let values = usize::try_from((size - region.least).max(-1) + 1).unwrap_or(usize::MAX);
            (1, length.min(values))
        }
        None => (1, length),
    }
}

/// As [`lengths_in`], of the free numbers alone.
pub(super) fn free_lengths(game: &Game, region: &Region) -> (usize, usize) {
    let (step, longest) = lengths_in(game, region);
    let free = step.saturating_sub(region.pins());
    (free, longest / step * free)
}

/// As [`each_position`](Game::each_position), for any region.
pub(super) fn each_in(
    game: &mut Game,
    region: &Region,
    budget: &Budget,
    visit: &mut dyn FnMut(&mut Game, &Position) -> Flow,
) -> Flow {
    let (least, parameters) = (region.least, game.about.parameters.clone());
    for largest in least..=region.bounds.size {
        budget.spend(1)?;
        if let Some(listed) = listed_at(game, largest, budget)? {
            for position in listed.iter() {
                budget.spend(position.work())?;
                if region.has_pins_of(position, &parameters) {
                    visit(game, position)?;
                }
            }
            continue;
        }
        if let (Some(graphs), 0) = (game.about.graphs(), region.pins()) {
            graphs.each(largest, region.bounds, budget, &mut |position| visit(game, &position))?;
            continue;
        }
        check_can_make_up(game, region)?;
        let is_flat = is_all_numbers(game, region);
        let (step, longest) =
            free_lengths(game, &region.within(Bounds { size: largest, ..region.bounds }));
        let rising = game.about.rising.is_some();
        let mut offer = |position: Position| {
            budget.spend(position.length().max(position.bytes() / 64) as u64)?;
            if game.referee.is_legal(&position, budget)? { visit(game, &position) } else { Ok(()) }
        };
        if !is_flat {
            let mut offer = |arguments| offer(Position::from_arguments(&parameters, arguments));
            each_mixture(&parameters, region, largest, &mut offer)?;
            continue;
        }
        let mut offer = |numbers: &[i64]| offer(region.with_pins(numbers).into());
        (step..=longest).step_by(step).try_for_each(|length| match rising {
            true => each_rising_row(least, largest, length, &mut offer),
            false => each_row(least, largest, length, &mut offer),
        })?;
    }
    Ok(())
}

/// Whether the rules say for themselves which positions a table has.
pub fn lists_positions(game: &Game) -> bool {
    game.about.lists_positions
}

/// Whether a large enough table would have this position, which is no sum.
pub fn is_start(game: &mut Game, position: &Position, budget: &Budget) -> Result<bool> {
    Ok(game.admit(position).is_ok() && game.referee.is_legal(position, budget)?)
}

/// The legal starting positions of a size, if the rules list them.
pub(super) fn listed_at(
    game: &mut Game,
    size: i64,
    budget: &Budget,
) -> Result<Option<Rc<[Position]>>> {
    if let Some(listed) = game.listed.get(&size) {
        return Ok(Some(listed.clone()));
    }
    let Some(positions) = game.referee.positions(size, budget)? else { return Ok(None) };
    let (mut legal, mut bytes) = (Vec::new(), 0);
    for position in positions {
        budget.spend(position.work())?;
        if game.referee.is_legal(&position, budget)? {
            bytes += position.bytes();
            legal.push(position);
        }
    }
    // Only the small sizes are asked for again and again.
    game.listed_bytes += bytes;
    while (game.listed.len() == SIZES_KEPT
        || budget.hold_bytes(SHARE_KEPT * game.listed_bytes).is_err())
        && let Some((_, dropped)) = game.listed.pop_last()
    {
        game.listed_bytes -= dropped.iter().map(Position::bytes).sum::<usize>();
    }
    Ok(Some(game.listed.entry(size).or_insert(legal.into()).clone()))
}

pub(super) fn check_can_make_up(game: &Game, region: &Region) -> Result<()> {
    let mut free = game.about.parameters.iter().enumerate().filter(|it| region.pin(it.0).is_none());
    let needed = free.find(|(_, it)| matches!(it.kind, Kind::Text | Kind::Other));
    needed.map_or(Ok(()), |(_, it)| Err(Error::usage(msg!("positions-needed", name = it.name()))))
}

/// The arguments of every part whose largest free number is `largest`, rows not being empty.
fn each_mixture(
    parameters: &[Parameter],
    region: &Region,
    largest: i64,
    visit: &mut impl FnMut(Vec<Literal>) -> Flow,
) -> Flow {
    let fixed = |index: usize| region.pin(index).cloned();
    let is_row = |index: usize| parameters[index].kind == Kind::Row;
    let free: Vec<_> = (0..parameters.len()).filter(|&index| fixed(index).is_none()).collect();
    let is_flag = |index: usize| parameters[index].kind == Kind::Flag;
    // For a row its length, and for a flag 1 or 2 for false or true.
    let mut shape = vec![1; parameters.len()];
    loop {
        let mut assemble = |mut numbers: &[i64]| {
            let mut take = |index: usize| match is_flag(index) {
                true => Literal::Bool(shape[index] == 2),
                false => {
                    let own = numbers.split_off(..shape[index]).unwrap_or_default();
                    if is_row(index) { Literal::row(own) } else { Literal::Int(own[0]) }
                }
            };
            visit(
                (0..parameters.len())
                    .map(|index| fixed(index).unwrap_or_else(|| take(index)))
                    .collect(),
            )
        };
        match free.iter().filter(|&&index| !is_flag(index)).map(|&index| shape[index]).sum() {
            0 if largest == region.least => assemble(&[])?,
            0 => {}
            total => each_row(region.least, largest, total, &mut assemble)?,
        }
        let most = |index| {
            if is_row(index) { region.bounds.length } else { 1 + usize::from(is_flag(index)) }
        };
        let Some(&index) = free.iter().rfind(|&&index| shape[index] < most(index)) else {
            return Ok(());
        };
        shape[index] += 1;
        shape[index + 1..].fill(1);
    }
}

/// Every row of numbers from `least` whose largest is `largest`.
fn each_row(
    least: i64,
    largest: i64,
    length: usize,
    visit: &mut impl FnMut(&[i64]) -> Flow,
) -> Flow {
    let last_start = if largest > least { length - 1 } else { 0 };
    for first_largest in (0..=last_start).rev() {
        let mut row = vec![least; length];
        row[first_largest] = largest;
        let top = |index: usize| largest - i64::from(index < first_largest);
        loop {
            visit(&row)?;
            let Some(index) = (0..length).rfind(|&index| row[index] < top(index)) else { break };
            row[index] += 1;
            row[index + 1..].fill(least);
            row[first_largest] = largest;
        }
    }
    Ok(())
}

/// Every rising row of numbers from `least` that ends in `largest`.
fn each_rising_row(
    least: i64,
    largest: i64,
    length: usize,
    visit: &mut impl FnMut(&[i64]) -> Flow,
) -> Flow {
    let last = length - 1;
    let mut row: Vec<i64> = (least..).take(last).chain([largest]).collect();
    loop {
        visit(&row)?;
        let Some(index) = (0..last).rfind(|&index| row[index] + 1 < row[index + 1]) else {
            return Ok(());
        };
        let start = row[index] + 1;
        row[index..last].iter_mut().zip(start..).for_each(|(slot, number)| *slot = number);
    }
}
