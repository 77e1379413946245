//! Published values and periods: T. Czajka's octal-games tables, OEIS and CGSuite.

use surewin_engine::explanation::Fact;
use surewin_engine::table::{Request, Value};
use surewin_engine::{Budget, ErrorKind, Game, Position, ProofOptions, Subject};

fn values(name: &str, from: i64, to: i64) -> Vec<i64> {
    let table =
        Game::open(name).unwrap().tabulate(&Request::new(from, to), &Budget::default()).unwrap();
    let number = |index| {
        if let Value::Number(number) = table.value(index) { number } else { panic!("{index}") }
    };
    assert_eq!(table.len() as i64, to - from + 1);
    (0..table.len()).map(number).collect()
}

fn assert_periods(periods: &[(&str, u64, u64)]) {
    for &(name, period, preperiod) in periods {
        let proof = Subject::open(name)
            .unwrap()
            .prove(&ProofOptions::default(), &Budget::default())
            .unwrap();
        assert_eq!(
            proof.facts[..2],
            [("period", Fact::Number(period)), ("preperiod", Fact::Number(preperiod))],
            "{name}"
        );
    }
}

#[test]
fn periods() {
    assert_periods(&[
        ("octal:0.0330003", 5, 0),
        ("octal:4.3", 2, 2),
        ("octal:4.12", 7, 6),
        ("octal:0.17", 34, 33),
        ("dawson", 34, 52),
        ("octal:0.07", 34, 53),
        ("octal:0.4", 34, 54),
        ("kayles", 12, 71),
        ("octal:0.45", 20, 498),
        ("octal:0.644", 442, 3256),
        ("octal:0.156", 349, 3479),
        ("octal:0.165", 1550, 5181),
        ("octal:0.356", 142, 7315),
        ("octal:0.127", 4, 46_578),
        ("octal:0.16", 149_459, 105_351),
        ("octal:0.56", 144, 326_640),
        ("subtraction:1,3,4", 7, 0),
        ("subtraction:2,4,7", 3, 8),
        ("subtraction:2-5", 7, 0),
    ]);
}

#[test]
#[ignore = "computes 25 million heaps"]
fn late_periods() {
    assert_periods(&[("octal:0.376", 4, 2_268_248), ("octal:0.354", 1180, 10_061_916)]);
}

#[test]
fn first_values() {
    for (name, expected) in [
        ("kayles", "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4"),
        ("dawson", "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3 0 2 1 1 0 4"),
        ("octal:0.6", "0 0 1 2 0 1 2 3 1 2 3 4 0 3 4 2 1 3 2 1 0 2 1 4 5 1 4 5 1 2"),
        ("grundy", "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2"),
    ] {
        assert_eq!(Position::from(values(name, 0, 29)).to_string(), expected);
    }
}

#[test]
fn landmarks() {
    assert_eq!(values("octal:0.6", 20_627, 20_627), [277]);
    let grundy = values("grundy", 0, 5000);
    let losing: Vec<_> = (685..=5000).filter(|&heap| grundy[heap] == 0).collect();
    assert_eq!(losing, [685, 923, 926, 929, 932, 1222]);
    let (first, second) = (values("octal:0.161", 0, 600), values("octal:0.36", 0, 600));
    assert_eq!((0..=600).find(|&heap| first[heap] != second[heap]), Some(519));
}

/// By a naive program. With this many rare heaps a stretch is a single batch, and on two cores one
/// is rolled back while the next has been guessed already.
#[test]
fn a_value_after_a_rollback_among_many_rare_heaps() {
    assert_eq!(values("octal:0.163", 144_128, 144_128), [56]);
}

#[test]
fn a_huge_heap_has_the_value_of_a_small_one_in_its_period() {
    // 10^18 and 76 both leave 4 when divided by 12.
    assert_eq!(values("kayles", 10i64.pow(18) - 5, 10i64.pow(18)), values("kayles", 71, 76));
}

/// Past the period's start, moves are found and counted through it. Search knows nothing of that.
#[test]
fn moves_found_through_a_period_are_those_of_search() {
    for (name, size, length) in [
        ("kayles", 400, 1),
        ("octal:4.12", 45, 2),
        ("octal:0.0330003", 40, 2),
        ("subtraction:3-10", 45, 2),
    ] {
        let mut options = ProofOptions::default();
        options.scale = crate::scale(size, length);
        Subject::open(name).unwrap().prove(&options, &Budget::default()).unwrap();
    }
}

#[test]
fn where_no_period_appears_it_says_how_far_it_got() {
    let error = Subject::open("octal:0.6")
        .unwrap()
        .prove(&ProofOptions::default(), &Budget::default().max_states(50_000))
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.notes()[0].to_string().contains("the last being 20627"), "{:?}", error.notes());
}

#[test]
fn bad_parameters_are_refused() {
    for name in [
        "octal",
        "octal:0.G",
        "octal:2.7",
        "octal:77",
        "octal:0.",
        "subtraction",
        "subtraction:0,1",
        "subtraction:5-2",
        "subtraction:1,3-99999",
        "kayles:1",
    ] {
        assert_eq!(Subject::open(name).unwrap_err().kind(), ErrorKind::Usage, "{name}");
    }
}
