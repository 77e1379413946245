//! Tries to refute formulas beyond the sample, where each of their comparisons goes either way.
//!
//! Random positions mostly take the same path through a formula, and leave its rarer cases untested.

use std::collections::{BTreeMap, BTreeSet};

use surewin_engine::game::Literal;
use surewin_engine::{Budget, Game, Result};
use surewin_rules::Expression;

use super::study::arguments_of;
use super::{Study, ideas};
use crate::expr::{Binary, Expr};
use crate::features::Value;
use crate::sample::Explorer;
use crate::{Findings, Formula};

const DRAWS: i64 = 6000;
const MOST_SOLVED: usize = 500;
const WORK: u64 = 12 << 20;
/// A formula of no more pieces than this has no rare cases.
const PLAIN: u32 = 7;

/// Which way each comparison goes, or `None` where it has no value.
type Path = Vec<Option<i64>>;

fn path(comparisons: &[&Expr], arguments: &[Value]) -> Path {
    let way = |node: &&Expr| match node {
        // Where one side is never the larger, `==` might as well be `>=`.
        Expr::Binary(Binary::Eq | Binary::Ne, a, b) => {
            Some(a.at(arguments)?.cmp(&b.at(arguments)?) as i64)
        }
        _ => node.at(arguments),
    };
    comparisons.iter().map(way).collect()
}

fn ways(path: Path) -> impl Iterator<Item = (usize, i64)> {
    path.into_iter().enumerate().filter_map(|(index, way)| Some((index, way?)))
}

fn weight(literal: &Literal) -> u64 {
    match literal {
        Literal::Int(number) => number.unsigned_abs().saturating_add(1),
        Literal::Text(text) => text.len() as u64,
        Literal::Tuple(items) => items.iter().map(weight).fold(0, u64::saturating_add),
        _ => 1,
    }
}

/// Adds positions to the study, and drops the formulas that fail there or could not be tested.
/// Tells whether it dropped any.
pub(super) fn run(
    game: &mut Game,
    study: &mut Study,
    found: &mut Findings,
    ideas: &[Expression],
    budget: &Budget,
) -> Result<bool> {
    let is_open = |it: &Formula| !it.is_proved && it.node.cost() > PLAIN;
    let explorer = (study.range.to.is_none() && found.formulas.iter().any(is_open))
        .then(|| Explorer::new(game, &study.sample, &study.range, budget));
    let Some(mut explorer) = explorer.flatten() else { return Ok(false) };
    let comparisons: Vec<_> = found.formulas.iter().map(|it| it.node.conditions()).collect();
    let mut groups = BTreeMap::<Vec<Path>, BTreeSet<_>>::new();
    for mut drawn in explorer.draw(DRAWS) {
        budget.spend(64)?;
        if explorer.is_wanted(&drawn) && ideas::extend(&mut drawn, ideas, budget)? {
            let arguments = arguments_of(&drawn, &study.names);
            let paths = comparisons.iter().map(|it| path(it, &arguments)).collect();
            drawn.truncate(study.parameters.len());
            groups
                .entry(paths)
                .or_default()
                .insert((drawn.iter().map(weight).fold(0, u64::saturating_add), drawn));
        }
    }
    let turns = groups.values().flat_map(|group| {
        // The lightest are the quickest to solve, but a few must be far from the sample.
        let (near, step) = (group.iter().step_by(2), group.len() / 16 + 1);
        let far = group.iter().skip(1).step_by(2 * step);
        near.enumerate().chain(far.enumerate().map(|(turn, it)| (4 * turn + 2, it)))
    });
    let mut turns: Vec<_> = turns.collect();
    turns.sort();
    explorer.solve(turns.into_iter().take(MOST_SOLVED).map(|it| it.1.1.clone()), WORK)?;
    let mut extended = Vec::new();
    for mut point in explorer.found {
        extended.extend(ideas::extend(&mut point.arguments, ideas, budget)?.then_some(point));
    }
    study.sample.further.extend(extended);

    let is_tested = |index: usize| {
        let mut untested: BTreeSet<_> =
            groups.keys().flat_map(|paths| ways(paths[index].clone())).collect();
        study.sample.further.iter().chain(study.sample.points.iter().rev()).any(|point| {
            let arguments = arguments_of(&point.arguments, &study.names);
            ways(path(&comparisons[index], &arguments)).for_each(|way| _ = untested.remove(&way));
            untested.is_empty()
        })
    };
    let stands = |(index, it): (usize, &Formula)| study.bears_out(it) && is_tested(index);
    let standing: Vec<_> = found.formulas.iter().enumerate().map(stands).collect();
    let mut verdicts = standing.iter();
    found.formulas.retain(|_| verdicts.next() == Some(&true));
    study.recheck(found, budget)?;
    Ok(standing.contains(&false))
}
