//! Games that were written without sight of the search. `docs/patterns.md` has their score.
//!
//! A file's line `# lose: ...` or `# grundy: ...` is its known pattern.

use surewin_patterns::{Kind, Range};

use crate::harness::{assert_all_hold, assert_holds, open, read, search, up_to};

/// The largest number, and the longest tuple or 0.
type Size = (i64, usize);

/// Each game, with a small range to search and a wide one to check.
const GAMES: [(&str, Size, Size); 14] = [
    ("at_most_half", (400, 0), (1100, 0)),
    ("divide", (1000, 0), (60_000, 0)),
    ("empty_and_divide", (40, 0), (130, 0)),
    ("first_heap", (4, 5), (5, 6)),
    ("lasker", (300, 0), (1000, 0)),
    ("misere_nim", (6, 4), (8, 5)),
    ("mock_turtles", (100, 0), (260, 0)),
    ("no_more_than_last", (40, 0), (130, 0)),
    ("odd_divisors", (600, 0), (2100, 0)),
    ("one_two_k", (300, 0), (5000, 0)),
    ("prime_powers", (300, 0), (700, 0)),
    ("wide_wythoff", (50, 0), (120, 0)),
    ("primes", (600, 0), (1500, 0)),
    ("triangular", (600, 0), (5000, 0)),
];

fn games() -> impl Iterator<Item = (String, Range, Range)> {
    GAMES.into_iter().map(|(name, small, wide)| {
        (read(&format!("unseen/{name}.py")), up_to(small.0, small.1), up_to(wide.0, wide.1))
    })
}

fn known_pattern(source: &str) -> Option<(Kind, &str)> {
    let line = |start| source.lines().find_map(|line| line.strip_prefix(start));
    line("# lose: ").map(|it| (Kind::Lose, it)).or(line("# grundy: ").map(|it| (Kind::Grundy, it)))
}

#[test]
fn a_dozen_have_the_pattern_that_they_state() {
    let mut count = 0;
    for (source, small, _) in games() {
        if let Some((kind, pattern)) = known_pattern(&source) {
            assert_holds(&mut open(&source), kind, pattern, &small);
            count += 1;
        }
    }
    assert_eq!(count, 12);
}

#[test]
#[ignore = "slow: searches fourteen games"]
fn whatever_is_claimed_holds_further_on() {
    for (source, small, wide) in games() {
        let mut game = open(&source);
        let found = search(&mut game, &small);
        assert!(known_pattern(&source).is_some() || found.formulas.is_empty(), "{found:?}");
        assert_all_hold(&mut game, &found, &wide);
    }
}
