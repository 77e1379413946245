//! Opens rules files, and tests expressions against them.

use std::fs;
use std::path::Path;

use surewin_engine::{Budget, Game};
use surewin_patterns::{Findings, Kind, Range, Verdict, check, find};
use surewin_rules::{Constants, Expression, Options};

/// The text of a file, by its path from this crate's `tests`.
pub fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap()
}

/// The text of one of the examples that come with the command line.
pub fn example(name: &str) -> String {
    read(&format!("../../../games/{name}.py"))
}

/// The name says nothing, so that the search has only the rules to go on.
pub fn open(source: &str) -> Game {
    surewin_rules::load("game", source.as_bytes(), &Options::default(), &Budget::default()).unwrap()
}

/// Numbers up to `to`, in tuples of up to `length` unless that is 0.
pub fn up_to(to: i64, length: usize) -> Range {
    let mut range = Range::default();
    (range.to, range.length) = (Some(to), (length > 0).then_some(length));
    range
}

pub fn search(game: &mut Game, range: &Range) -> Findings {
    find(game, range, &Budget::default()).unwrap()
}

pub fn test(game: &mut Game, kind: Kind, text: &str, range: &Range) -> Verdict {
    let (options, budget) = (Options::default(), Budget::default());
    let guess =
        Expression::compile(text, game.parameters(), &Constants::default(), &options, &budget);
    check(game, kind, &guess.unwrap_or_else(|it| panic!("{text}: {it}")), range, &budget).unwrap()
}

/// Checks that the expression is right throughout the range, and says at how many positions.
#[track_caller]
pub fn assert_holds(game: &mut Game, kind: Kind, text: &str, range: &Range) -> usize {
    match test(game, kind, text, range) {
        Verdict::Agrees(coverage) => coverage.positions,
        verdict => panic!("{text}: {verdict:?}"),
    }
}

/// Checks every formula on a range with at least twice the positions that the search was given.
#[track_caller]
pub fn assert_all_hold(game: &mut Game, found: &Findings, wider: &Range) {
    for formula in &found.formulas {
        assert!(!formula.is_proved(), "no theorem covers a rules file");
        let positions = assert_holds(game, formula.kind(), &formula.expression(), wider);
        assert!(
            positions >= 2 * found.coverage.positions,
            "{positions} against {}",
            found.coverage.positions
        );
    }
}

/// Checks every formula beyond the range that the search chose for itself.
#[track_caller]
pub fn assert_all_hold_further_on(game: &mut Game, found: &Findings) {
    let (largest, longest) = (found.coverage.largest, found.coverage.longest);
    if longest == 0 {
        let to = if game.parameters().len() == 1 { 2 * largest } else { 3 * largest / 2 };
        return assert_all_hold(game, found, &up_to(to + 1, 0));
    }
    // Tuples that are both larger and longer would be too many.
    for wider in [up_to(30, 3), up_to(2, longest + 1)] {
        for formula in &found.formulas {
            assert_holds(game, formula.kind(), &formula.expression(), &wider);
        }
    }
}
