//! What only this workspace needs, and nobody else may rely on.

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::{Budget, Position, Result};

use crate::find::Study;
use crate::learn::Effort;
use crate::order::Point;
use crate::sample::{BYTES_EACH, Sample};
use crate::{Findings, Kind, Range};

/// A position whose value someone else computed.
pub struct Known {
    /// One for each name.
    pub arguments: Vec<Literal>,
    /// A value of the kind that is given with it: for [`Kind::Lose`], 1 for a loss and 0 for none.
    pub value: i64,
}

/// As [`find`](crate::find()), for values in place of a game.
///
/// # Errors
/// The budget runs out.
pub fn find_in_values(
    names: &[String],
    kind: Kind,
    known: Vec<Known>,
    budget: &Budget,
) -> Result<Findings> {
    budget.hold_bytes(known.len().saturating_mul(BYTES_EACH))?;
    let parameters: Vec<_> = names.iter().map(|name| Parameter::other(name)).collect();
    let (is_free, numbers) = (vec![true; names.len()], Some(kind).filter(|&it| it != Kind::Lose));
    let point = |Known { arguments, value }| {
        let position = Position::from_arguments(&parameters, Vec::clone(&arguments));
        let loses = match kind {
            Kind::Lose => value == 1,
            Kind::Grundy => value == 0,
            Kind::Score | Kind::Value => value < 0,
        };
        Point::new(position, arguments, &is_free, loses, numbers.map(|_| value))
    };
    let points = known.into_iter().map(point).collect();
    let sample = Sample {
        scale: None,
        points,
        further: Vec::new(),
        numbers,
        inputs: (0..names.len()).collect(),
        is_free,
    }
    .sorted();
    let from = sample.points.iter().filter_map(|it| sample.least_in(it)).min().unwrap_or(0);
    Study::new(&parameters, sample, &Range { from, ..Range::default() })
        .findings(Effort::Full, budget)
}

/// Whether there were too few positions to search, as [`Findings::caveat`] then says.
pub fn is_too_few(found: &Findings) -> bool {
    found.is_too_few
}
