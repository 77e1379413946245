//! Parameters with defaults, which mostly hold what has happened since play began.

use std::collections::BTreeSet;

use surewin_engine::game::{Literal, Stop};
use surewin_engine::workspace::{lists_positions, typed_defaults};
use surewin_engine::{Budget, ErrorKind, Game, Result};

use crate::Range;
use crate::sample::Sample;

/// The range with the parameters that have defaults pinned at them, if that leaves others free.
/// A problem mostly asks about just those positions: the rest arise in play, or never.
pub(super) fn pinned(game: &mut Game, range: &Range, budget: &Budget) -> Result<Option<Range>> {
    let mut defaults = typed_defaults(game);
    defaults.retain(|(name, _)| range.fixed.iter().all(|it| it.0 != *name));
    if defaults.is_empty() || lists_positions(game) {
        return Ok(None);
    }
    // The table of one number tells which parameters range.
    let first = match range.solve(game, range.from, Some(1), budget) {
        Err(error) if error.kind() == ErrorKind::Rules => None,
        first => Some(first?),
    };
    let is_free =
        |name: &str| first.as_ref().is_none_or(|it| it.table.fixed().iter().all(|it| it.0 != name));
    defaults.retain(|it| is_free(&it.0));
    let free = game.parameters().iter().filter(|it| is_free(it.name())).count();
    let fixed = [range.fixed.clone(), defaults.clone()].concat();
    Ok((1..free).contains(&defaults.len()).then(|| Range {
        fixed,
        implied: defaults.len(),
        ..range.clone()
    }))
}

/// Whether a parameter that `start` pins only tells whose turn it is, or that play has begun:
/// each first move gives it the same other value. Its other numbers then mean nothing.
pub(super) fn mark_turns(
    game: &mut Game,
    sample: &Sample,
    start: &Range,
    budget: &Budget,
) -> Result<bool> {
    let parameters = game.parameters().to_vec();
    let mut values = vec![BTreeSet::new(); parameters.len()];
    for point in sample.points.iter().step_by(sample.points.len() / 16 + 1) {
        let mut count = 0;
        game.moves(&point.position, budget, |_, after| {
            let changes =
                after.arguments(&parameters).into_iter().zip(&point.arguments).zip(&mut values);
            changes.for_each(|((new, old), values)| values.extend((new != *old).then_some(new)));
            count += 1;
            if count < 16 { Ok(()) } else { Err(Stop::Enough) }
        })?;
    }
    let implied = &start.fixed[start.fixed.len() - start.implied..];
    let mut pinned = parameters
        .iter()
        .zip(&values)
        .filter(|(it, _)| implied.iter().any(|pin| pin.0 == it.name()));
    Ok(pinned.any(|(_, values)| {
        values.len() == 1 && matches!(values.first(), Some(Literal::Bool(_) | Literal::Int(-1..=2)))
    }))
}
