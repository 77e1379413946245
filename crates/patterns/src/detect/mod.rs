//! Structure that shows in the values themselves: periods, runs, recurrences and irrational slopes.

mod irrationals;
mod periods;
mod recurrences;
mod runs;
mod series;

pub(crate) use periods::proved;
use recurrences::{of_losses, self_similar};
use series::{SERIES_STARTS, Series};

use crate::evidence::Evidence;
use crate::priced::Priced;
use crate::{Kind, Recurrence};

/// What a detector vouches for is charged this, however long it is to write.
pub(crate) const VOUCHED: u32 = 6;

/// A period that holds on all that is seen. Unless it has many exceptions, no search would find a
/// simpler formula, and it costs no more than [`VOUCHED`].
pub(crate) fn period(evidence: &Evidence) -> Option<Priced> {
    const USUAL_EXCEPTIONS: u32 = 16;
    let (node, exceptions) = periods::plain(evidence, &Series::of(evidence)?)?;
    Some(Priced::new(
        node.clone(),
        node.cost().min(VOUCHED) + exceptions.saturating_sub(USUAL_EXCEPTIONS),
    ))
}

/// Formulas that hold on most of what is seen, for the search to finish or to improve on.
pub(crate) fn structures(evidence: &Evidence) -> Vec<Priced> {
    let mut found = Vec::new();
    let series = Series::of(evidence);
    if evidence.kind == Kind::Lose {
        let runs = series.iter().flat_map(runs::geometric);
        found.extend(
            irrationals::conditions(evidence)
                .into_iter()
                .chain(runs)
                .map(|it| Priced::new(it, VOUCHED)),
        );
        let listed = of_losses(evidence).and_then(|it| it.formula(evidence));
        found.extend(listed.map(|it| Priced::new(it, 2 * VOUCHED)));
    }
    let tabled = match &series {
        Some(series) => periods::climbing(evidence, series),
        None => periods::tiling(evidence),
    };
    found.extend(tabled.map(Priced::by_length));
    found
}

/// A rule that refers to itself, where that says more than the formula or there is none.
pub(crate) fn recurrence(evidence: &Evidence, has_formula: bool) -> Option<Recurrence> {
    match evidence.kind {
        _ if !evidence.is_enough() => None,
        Kind::Lose => of_losses(evidence)
            .filter(|it| !has_formula || it.formula(evidence).is_some())
            .map(|it| it.recurrence()),
        _ if has_formula => None,
        _ => self_similar(evidence),
    }
}
