//! Values that follow no pattern must get none.

use surewin_engine::Budget;
use surewin_engine::game::Literal;
use surewin_engine::workspace::drawing::Random;
use surewin_patterns::workspace::{Known, find_in_values};
use surewin_patterns::{HintKind, Kind, Range};

use crate::harness::{open, search};

fn rows(letters: i64, longest: u32) -> impl Iterator<Item = Vec<i64>> {
    let row = move |length, code: i64| {
        (0..length).map(|place| code / letters.pow(place) % letters).collect()
    };
    (1..=longest)
        .flat_map(move |length| (0..letters.pow(length)).map(move |code| row(length, code)))
}

/// Numbers, pairs, rows and strings, of about this many positions each.
fn shapes(count: i64) -> [Vec<Vec<Literal>>; 4] {
    let numbers = |row: Vec<i64>| row.into_iter().map(Literal::Int).collect::<Vec<_>>();
    let text =
        |row: Vec<i64>| Literal::Text(row.iter().map(|&it| ['a', 'b'][it as usize]).collect());
    [
        (0..count).map(|it| vec![Literal::Int(it)]).collect(),
        rows(count.isqrt(), 2).filter(|it| it.len() == 2).map(numbers).collect(),
        rows(3, count.ilog(3)).map(|it| vec![Literal::Tuple(numbers(it))]).collect(),
        rows(2, count.ilog2() - 1).map(|it| vec![text(it)]).collect(),
    ]
}

/// `odds` is one in how many positions lose, or else how many values there are.
fn assert_no_pattern(count: i64, kind: Kind, odds: u64, seed: u64) {
    for (stream, positions) in (0..).zip(shapes(count)) {
        let names: Vec<_> =
            ["a", "b"][..positions[0].len()].iter().map(|&it| it.to_owned()).collect();
        let mut random = Random::new(seed, stream);
        let mut value = || {
            if kind == Kind::Lose { random.one_in(odds).into() } else { random.below(odds) as i64 }
        };
        let known =
            positions.into_iter().map(|arguments| Known { arguments, value: value() }).collect();
        let found = find_in_values(&names, kind, known, &Budget::default()).unwrap();
        let claims: Vec<_> = found.formulas.iter().map(|it| it.expression()).collect();
        assert!(
            claims.is_empty() && found.recurrences.is_empty(),
            "{claims:?} for {count}, {kind}, {odds}, {seed}, {stream}"
        );
        assert!(found.hints.iter().all(|it| it.kind == HintKind::Losses), "{:?}", found.hints);
    }
}

#[test]
fn a_small_random_table_has_no_pattern() {
    assert_no_pattern(64, Kind::Lose, 2, 0);
}

#[test]
#[ignore = "slow: searches two dozen tables in vain"]
fn random_tables_have_no_pattern() {
    let tables = [
        (36, Kind::Lose, 3),
        (100, Kind::Lose, 8),
        (2000, Kind::Lose, 100),
        (800, Kind::Lose, 2),
        (100, Kind::Grundy, 3),
        (300, Kind::Score, 4),
    ];
    (1..)
        .zip(tables)
        .for_each(|(seed, (count, kind, odds))| assert_no_pattern(count, kind, odds, seed));
}

#[test]
#[ignore = "slow: searches with the default effort"]
fn a_game_of_scrambled_moves_has_no_pattern() {
    let scrambled = "def moves(a, b):\n h = pow(3, a * 1009 + b * b + 77, 1000003)\n \
                     if a: yield h % a, b\n if b: yield a, h // 7 % b";
    let found = search(&mut open(scrambled), &Range::default());
    assert!(found.formulas.is_empty() && found.recurrences.is_empty(), "{found:?}");
}
