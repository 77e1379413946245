//! What only this workspace needs, and nobody else may rely on.

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::{Budget, Position, Result};

use crate::find::find_in_sample;
use crate::order::Point;
use crate::sample::{BYTES_EACH, Sample};
use crate::{Findings, Range};

/// A position whose value someone else computed.
pub struct Known {
    /// One for each name.
    pub arguments: Vec<Literal>,
    /// Whether the mover loses.
    pub loses: bool,
    /// Its Grundy value, if more than the outcome is known.
    pub grundy: Option<i64>,
}

/// As [`find`](crate::find()), for values in place of a game.
///
/// # Errors
/// The budget runs out.
pub fn find_in_values(names: &[String], known: Vec<Known>, budget: &Budget) -> Result<Findings> {
    budget.hold_bytes(known.len().saturating_mul(BYTES_EACH))?;
    let parameters: Vec<_> = names.iter().map(|name| Parameter::other(name)).collect();
    let from = known.iter().flat_map(|it| &it.arguments).filter_map(least_in).min().unwrap_or(0);
    let has_grundy = known.iter().all(|it| it.grundy.is_some());
    let point = |Known { arguments, loses, grundy }| {
        let position = Position::from_arguments(&parameters, Vec::clone(&arguments));
        Point::new(position, arguments, &vec![true; names.len()], loses, grundy)
    };
    let points = known.into_iter().map(point).collect();
    let sample = Sample { points, has_grundy, inputs: (0..names.len()).collect() }.sorted();
    find_in_sample(&parameters, &sample, &Range { from, ..Range::default() }, None, budget)
}

fn least_in(literal: &Literal) -> Option<i64> {
    match literal {
        Literal::Int(number) => Some(*number),
        Literal::Tuple(items) => items.iter().filter_map(least_in).min(),
        _ => None,
    }
}
