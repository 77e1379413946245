//! Games that were written without sight of the search. `docs/patterns.md` has their score.
//!
//! A file's line `# lose: ...` or `# grundy: ...` is its known pattern.

use surewin_patterns::Kind::{self, Grundy, Lose};
use surewin_patterns::{Findings, Range};

use crate::harness::{
    assert_all_hold, assert_all_hold_further_on, assert_holds, open, read, search, up_to,
};

/// The largest number, and the longest tuple or 0.
type Size = (i64, usize);

/// Each game, with a small range to search, a wide one to check, and what must be found.
const GAMES: [(&str, Size, Size, &[Kind]); 14] = [
    ("at_most_half", (400, 0), (1100, 0), &[Grundy, Lose]),
    ("divide", (1000, 0), (60_000, 0), &[]),
    ("empty_and_divide", (40, 0), (130, 0), &[Lose]),
    ("first_heap", (4, 5), (5, 6), &[]),
    ("lasker", (300, 0), (1000, 0), &[Grundy]),
    ("misere_nim", (12, 4), (12, 5), &[Lose]),
    ("mock_turtles", (100, 0), (260, 0), &[Grundy]),
    ("no_more_than_last", (40, 0), (130, 0), &[Lose]),
    ("odd_divisors", (600, 0), (2100, 0), &[]),
    ("one_two_k", (300, 0), (5000, 0), &[Grundy, Lose]),
    ("prime_powers", (300, 0), (700, 0), &[Grundy, Lose]),
    ("wide_wythoff", (50, 0), (120, 0), &[Lose]),
    ("primes", (600, 0), (1500, 0), &[]),
    ("triangular", (600, 0), (5000, 0), &[]),
];

fn games() -> impl Iterator<Item = (String, Range, Range, &'static [Kind])> {
    GAMES.into_iter().map(|(name, small, wide, kinds)| {
        (read(&format!("unseen/{name}.py")), up_to(small.0, small.1), up_to(wide.0, wide.1), kinds)
    })
}

fn known_pattern(source: &str) -> Option<(Kind, &str)> {
    let line = |start| source.lines().find_map(|line| line.strip_prefix(start));
    line("# lose: ").map(|it| (Kind::Lose, it)).or(line("# grundy: ").map(|it| (Kind::Grundy, it)))
}

#[test]
fn a_dozen_have_the_pattern_that_they_state() {
    let mut count = 0;
    for (source, small, ..) in games() {
        if let Some((kind, pattern)) = known_pattern(&source) {
            assert_holds(&mut open(&source), kind, pattern, &small);
            count += 1;
        }
    }
    assert_eq!(count, 12);
}

/// Only their stated answers are checked: the search's results on them must stay unseen.
#[test]
fn the_held_out_games_have_the_pattern_that_they_state() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/held_out");
    let mut count = 0;
    for file in folder.read_dir().unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        if let Some((kind, pattern)) = known_pattern(&source) {
            count += usize::from(assert_holds(&mut open(&source), kind, pattern, &up_to(4, 3)) > 0);
        }
    }
    assert_eq!(count, 27, "the other three state a score");
}

#[track_caller]
fn assert_claims(source: &str, found: &Findings, kinds: &[Kind]) {
    for &kind in kinds {
        assert!(found.formulas.iter().any(|it| it.kind() == kind), "no {kind:?} for\n{source}");
    }
    let is_silent = found.formulas.is_empty() && found.recurrences.is_empty();
    assert!(known_pattern(source).is_some() || is_silent, "{found:?}");
}

#[test]
#[ignore = "slow: searches fourteen games"]
fn whatever_is_claimed_holds_further_on() {
    for (source, small, wide, kinds) in games() {
        let mut game = open(&source);
        let found = search(&mut game, &small);
        assert_claims(&source, &found, kinds);
        assert_all_hold(&mut game, &found, &wide);
    }
}

#[test]
#[ignore = "slow: searches with the default effort"]
fn with_no_range_nine_get_a_formula_as_the_manual_says() {
    let mut solved = 0;
    for (source, .., kinds) in games() {
        let mut game = open(&source);
        let found = search(&mut game, &Range::default());
        assert_claims(&source, &found, kinds);
        assert_all_hold_further_on(&mut game, &found);
        solved += usize::from(!found.formulas.is_empty());
    }
    assert_eq!(solved, 9);
}
