//! The user's own features, which become further arguments of every position.

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::{Budget, Error, ErrorKind, Position, Result, msg};
use surewin_rules::Expression;
use surewin_rules::workspace::{literal_at, source_of};

use super::Study;
use crate::expr::Input;
use crate::order::Point;

const WORK: u64 = 32 << 20;

pub(super) fn add(study: &mut Study, idea: &Expression, budget: &Budget) -> Result<()> {
    let (count, source) = (study.parameters.len(), source_of(idea));
    let (mut failure, mut bytes, mut reached, mut last_value) = (None, 0, 0, None);
    let evaluate = |point: &mut Point| {
        let value = match literal_at(idea, &point.arguments[..count], budget) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            Err(error) => {
                failure.get_or_insert_with(|| (point.position.abridged(), error.cause().clone()));
                Literal::None
            }
            Ok(value) => {
                last_value = Some(point.largest);
                value
            }
        };
        reached += 1;
        point.arguments.push(value.clone());
        bytes += 2 * Position::from_arguments(&[Parameter::other("")], vec![value]).bytes();
        budget.hold_bytes(bytes)
    };
    let points = &mut study.sample.points;
    if study.range.to.is_some() {
        points.iter_mut().try_for_each(evaluate)?;
    } else {
        // A range that nobody chose ends where the feature gets too slow, or stops having values.
        // Rows are not cut short for time, which would leave only their smallest numbers.
        let work = if points.iter().any(|it| it.length > 0) { u64::MAX } else { WORK };
        budget.side_question(work, || points.iter_mut().try_for_each(evaluate))?;
        let unreached = points.get(reached).map(|it| it.largest);
        let is_kept = |it: &Point| {
            unreached.is_none_or(|end| it.largest < end)
                && last_value.is_none_or(|last| it.largest <= last)
        };
        if !points.iter().all(is_kept) {
            points.retain(is_kept);
            study.sample.further.clear();
        }
    }

    let index = study.names.inputs.len();
    let name = study.names.fresh(&format!("idea{}", index + 1 - count));
    match study.input(index, &name) {
        Some(input) => study.names.inputs.push(Some(Input { source: Some(source), ..input })),
        None if study.sample.points.is_empty() => study.names.inputs.push(None),
        None => {
            let cause = match failure {
                Some((position, cause)) => {
                    msg!("guess-idea-fails", idea = source.0, position, cause)
                }
                None => msg!("guess-idea-unusable", idea = source.0),
            };
            return Err(Error::new(ErrorKind::Usage, cause));
        }
    }
    study.names.is_signed |=
        study.sample.points.iter().any(|it| it.least([index].into_iter()).is_some_and(|it| it < 0));
    Ok(())
}

/// Adds their values to a position's arguments, unless one of them takes too long.
pub(super) fn extend(
    arguments: &mut Vec<Literal>,
    ideas: &[Expression],
    budget: &Budget,
) -> Result<bool> {
    let count = arguments.len();
    for idea in ideas {
        match budget.side_question(1 << 16, || literal_at(idea, &arguments[..count], budget)) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            // Like the rules, it need only work as far as it was meant to.
            Ok(None) | Err(_) => return Ok(false),
            Ok(Some(value)) => arguments.push(value),
        }
    }
    Ok(true)
}
