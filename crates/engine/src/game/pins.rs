//! Which parameters are held at one value in the positions that we make up.

use super::definition::Bounds;
use super::moves::first_moves;
use super::region::Region;
use super::sample::draw_arguments;
use super::solve::Game;
use super::space::check_can_make_up;
use crate::base::{Budget, Error, ErrorKind, Random, Result};
use crate::input::{Reader, Syntax};
use crate::model::{Kind, Literal, Parameter, Position};
use crate::topic::Aim;

const PROBES: usize = 200;
/// `legal` is asked this far even for a smaller range, so that all small ranges get one answer.
const LEAST_PROBED: i64 = 1000;
/// Only this many values from the least are tried with `moves`, which may be slow on large ones.
const SMALL: i64 = 4;

/// The values of parameters, given by name and as they would be typed.
pub(super) fn read_pins(game: &Game, given: &[(String, String)]) -> Result<Vec<Option<Literal>>> {
    let parameters = &game.about.parameters;
    let mut fixed = vec![None; if given.is_empty() { 0 } else { parameters.len() }];
    for (name, text) in given {
        let Some(index) = parameters.iter().position(|parameter| parameter.name() == name) else {
            let names = parameters.iter().map(Parameter::name).collect::<Vec<_>>().join(", ");
            return Err(Error::usage(msg!("fix-unknown", name = name.as_str(), names; Fix)));
        };
        let value = fixed_value(game, parameters[index].kind, text);
        let refusal = |error: Error| {
            Error::usage(
                msg!("fix-bad-value", name = name.as_str(), cause = error.cause().clone(); Fix),
            )
        };
        fixed[index] = Some(value.map_err(refusal)?);
    }
    Ok(fixed)
}

/// The parameters that could be pinned at their defaults, and those as they would be typed.
pub fn typed_defaults(game: &Game) -> Vec<(String, String)> {
    let defaulted = game.about.parameters.iter().rev().zip(game.about.defaults.iter().rev()).rev();
    let typed = defaulted.map(|(it, default)| (it, default, default.to_string()));
    typed
        .filter(|(it, default, text)| {
            fixed_value(game, it.kind, text).is_ok_and(|it| it == **default)
        })
        .map(|(it, _, text)| (it.name().to_owned(), text))
        .collect()
}

fn fixed_value(game: &Game, kind: Kind, text: &str) -> Result<Literal> {
    if kind == Kind::Text {
        return Ok(Literal::Text(text.to_owned()));
    }
    let mut reader = Reader::new(text.as_bytes());
    reader.syntax = Syntax::Literals;
    reader.next()?;
    let value = match kind {
        Kind::Number => Literal::Int(reader.number(&game.about.field)?),
        _ => reader.literal(&game.about.field)?,
    };
    if kind == Kind::Row && value.as_row().is_none() {
        return Err(Error::input(msg!(
            "input-unexpected",
            found = text,
            expected = msg!("field-row")
        )));
    }
    match reader.next()? {
        Some(_) => Err(reader.refuse(|found| msg!("input-extra-number", found, length = 1))),
        None => Ok(value),
    }
}

/// Fixes at its default each parameter that cannot be a number, or that `legal` allows no other
/// value. Of the latter, one that a seed could hit is left free if `keeps_seeds`.
pub(super) fn keep_defaults(
    game: &mut Game,
    region: &mut Region,
    keeps_seeds: bool,
    budget: &Budget,
) -> Result<()> {
    let count = game.about.parameters.len();
    if game.about.defaults.is_empty() || game.about.lists_positions {
        return Ok(());
    }
    region.fixed.resize(count, None);
    let defaults = (0..count).rev().zip(game.about.defaults.iter().rev().cloned());
    let mut free: Vec<_> = defaults.filter(|(index, _)| region.fixed[*index].is_none()).collect();
    let kinds: Vec<_> = game.about.parameters.iter().map(|it| it.kind).collect();
    let is_drawn = |region: &Region, index: usize, default: &Literal| match (kinds[index], default)
    {
        (Kind::Flag | Kind::Row, _) => true,
        (_, Literal::Int(number)) => (region.least..=region.bounds.size).contains(number),
        _ => false,
    };
    let mut kept: Vec<_> =
        free.extract_if(.., |it| matches!(kinds[it.0], Kind::Text | Kind::Other)).collect();
    kept.iter().for_each(|(index, default)| region.fixed[*index] = Some(default.clone()));

    let is_odd = |it: &(usize, Literal)| {
        game.about.parameters[it.0].is_number() && !matches!(it.1, Literal::Int(_))
    };
    let odd: Vec<_> = free.iter().filter(|it| is_odd(it)).cloned().collect();
    if check_can_make_up(game, region).is_ok() {
        if !odd.is_empty() && fails_on_numbers(game, &odd, region, budget)? {
            odd.iter().for_each(|(index, default)| region.fixed[*index] = Some(default.clone()));
            free.retain(|it| !odd.contains(it));
            kept.extend(odd);
        }
        for (index, default) in &free {
            let is_drawn = is_drawn(region, *index, default);
            if !(keeps_seeds && is_drawn) && is_pinned(game, *index, &free, region, budget)? {
                region.fixed[*index] = Some(default.clone());
                kept.extend((!is_drawn).then(|| (*index, default.clone())));
            }
        }
    }
    region.unwritten =
        (1..count).rev().take_while(|index| kept.iter().any(|it| it.0 == *index)).count();
    if region.fixed.iter().all(Option::is_none) {
        region.fixed.clear();
    }
    Ok(())
}

/// Whether the rules fail on numbers in place of these defaults, and not on the defaults.
fn fails_on_numbers(
    game: &mut Game,
    defaults: &[(usize, Literal)],
    region: &Region,
    budget: &Budget,
) -> Result<bool> {
    let size = region.bounds.size.min(region.least.saturating_add(SMALL));
    let small = region.within(Bounds { size, length: SMALL as usize });
    let mut random = Random::new(0, 0);
    for _ in 0..PROBES / 4 {
        let mut arguments = draw_arguments(game, &small, Aim::Varied, &mut random);
        if fails_at(game, arguments.clone(), budget)? {
            defaults.iter().for_each(|(index, default)| arguments[*index] = default.clone());
            if !fails_at(game, arguments, budget)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn fails_at(game: &mut Game, arguments: Vec<Literal>, budget: &Budget) -> Result<bool> {
    let position = Position::from_arguments(&game.about.parameters, arguments);
    let tried = game.referee.is_legal(&position, budget).and_then(|is_legal| match is_legal {
        true => first_moves(game, &position, PROBES, budget).map(drop),
        false => Ok(()),
    });
    Ok(unless_faulty(tried)?.is_none())
}

/// Whether `legal` takes the default of one of `defaults`, and no other value that is tried.
fn is_pinned(
    game: &mut Game,
    index: usize,
    defaults: &[(usize, Literal)],
    region: &Region,
    budget: &Budget,
) -> Result<bool> {
    let (mut random, mut takes_default) = (Random::new(0, 0), false);
    let Some((_, default)) = defaults.iter().find(|it| it.0 == index) else { return Ok(false) };
    for probe in 0..PROBES {
        let span = region.bounds.size.max(LEAST_PROBED).abs_diff(region.least);
        let span = (span >> random.below(u64::from(span.max(1).ilog2()) + 1)).max(1);
        let size = region.least.saturating_add_unsigned(span);
        let near = region.within(Bounds { size, length: SMALL as usize });
        let mut arguments = draw_arguments(game, &near, Aim::Varied, &mut random);
        let mut others = vec![arguments[index].clone()];
        if game.about.parameters[index].is_number() {
            let usual = if let Literal::Int(usual) = *default { usual } else { 0 };
            let neighbours = [usual.saturating_sub(1), usual.saturating_add(1)];
            let numbers = (region.least..=size).take(32).chain(neighbours);
            others.extend(numbers.map(Literal::Int));
            others.extend(arguments.iter().filter(|it| matches!(it, Literal::Int(_))).cloned());
        }
        for (other, default) in defaults.iter().filter(|_| probe % 2 == 0) {
            arguments[*other] = default.clone();
        }
        for value in others.into_iter().chain([default.clone()]) {
            let is_default = value == *default;
            arguments[index] = value;
            let position = Position::from_arguments(&game.about.parameters, arguments.clone());
            match unless_faulty(game.referee.is_legal(&position, budget))? {
                Some(true) if is_default => takes_default = true,
                Some(true) => return Ok(false),
                _ => {}
            }
        }
    }
    Ok(takes_default)
}

/// `None` if the rules themselves failed.
fn unless_faulty<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() != ErrorKind::Limit => Ok(None),
        result => result.map(Some),
    }
}
