//! Decides which positions a formula is sought for, and gathers what is found.

mod challenge;
mod defaults;
mod hints;
mod ideas;
mod study;

use surewin_engine::{Budget, ErrorKind, Game, Result};
use surewin_rules::Expression;

pub(crate) use study::Study;

use crate::learn::Effort;
use crate::sample::Sample;
use crate::{Findings, Range, detect};

/// What it is worth to extend a formula from the defaults to all values.
const WORK_FOR_GENERALITY: u64 = 100 << 20;

/// Looks for formulas for a game's Grundy values or scores, and for its losing positions.
///
/// Where parameters have defaults and no formula covers all their values, the findings are for
/// the defaults alone, as [`Coverage::fixed`](crate::Coverage::fixed) then says.
///
/// ```
/// use surewin_engine::{Budget, Game};
///
/// let mut game = Game::open("subtraction:1-3")?;
/// let findings = surewin_patterns::find(&mut game, &Default::default(), &Budget::default())?;
/// assert_eq!(findings.formulas[0].expression(), "n % 4");
/// # Ok::<(), surewin_engine::Error>(())
/// ```
///
/// # Errors
/// The game cannot be tabulated over the range, or the budget runs out.
pub fn find(game: &mut Game, range: &Range, budget: &Budget) -> Result<Findings> {
    find_using(game, range, &[], budget)
}

/// As [`find`], with features of the caller's own. Each was compiled for the game's parameters,
/// and gives a number, a truth, a row of numbers or a string. It may fail at some positions.
///
/// # Errors
/// As [`find`], or a feature has no such value at any position.
pub fn find_using(
    game: &mut Game,
    range: &Range,
    ideas: &[Expression],
    budget: &Budget,
) -> Result<Findings> {
    let Some(start) = defaults::pinned(game, range, budget)? else {
        return Ok(search(game, range, ideas, Effort::Full, budget)?.1);
    };
    let (at_start, found) = search(game, &start, ideas, Effort::Full, budget)?;
    if defaults::mark_turns(game, &at_start.sample, &start, budget)? {
        return Ok(found);
    }
    let (effort, work) = match found.formulas.len() {
        0 => (Effort::Quick, u64::MAX),
        _ => (Effort::Glance, WORK_FOR_GENERALITY),
    };
    let brief = Range { is_brief: true, ..range.clone() };
    let general = match budget.side_question(work, || search(game, &brief, ideas, effort, budget)) {
        Ok(Some((_, general))) => general,
        Err(error) if error.kind() != ErrorKind::Rules => return Err(error),
        // The table may be too large, and rules need not work for values that play never gives.
        _ => return Ok(found),
    };
    let covers_start = || general.formulas.iter().all(|it| at_start.bears_out(it));
    let is_better = match found.formulas.len() {
        0 => {
            !general.formulas.is_empty()
                && found.recurrences.is_empty()
                && !general.formulas.iter().any(|it| at_start.refutes(it))
        }
        count => {
            general.formulas.len() >= count
                && general.width() <= 2 * found.width() + 20
                && covers_start()
        }
    };
    Ok(if is_better { general } else { found })
}

fn search(
    game: &mut Game,
    range: &Range,
    ideas: &[Expression],
    effort: Effort,
    budget: &Budget,
) -> Result<(Study, Findings)> {
    let mut sample = Sample::with_further(game, range, budget)?;
    for mut point in std::mem::take(&mut sample.further) {
        sample.further.extend(ideas::extend(&mut point.arguments, ideas, budget)?.then_some(point));
    }
    let mut study = Study::new(game.parameters(), sample, range);
    study.proved = detect::proved(game, budget)?;
    ideas.iter().try_for_each(|idea| ideas::add(&mut study, idea, budget))?;
    let mut found = study.findings(effort, budget)?;
    if challenge::run(game, &mut study, &mut found, ideas, budget)? && found.formulas.is_empty() {
        // The positions that refuted one formula may lead to the right one.
        found = study.findings(effort.min(Effort::Quick), budget)?;
        challenge::run(game, &mut study, &mut found, ideas, budget)?;
    }
    hints::mind_hidden_functions(&mut found);
    Ok((study, found))
}
