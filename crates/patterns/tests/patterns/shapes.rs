//! Each kind of formula and of hint, on a range that is quick to search.

use surewin_engine::Budget;
use surewin_patterns::{Findings, HintKind, Kind, Language, Range, Verdict, find_using};
use surewin_rules::{Constants, Expression, Options};

use crate::harness::{assert_holds, open, read, search, test, up_to};

/// A file whose mover loses just where this condition holds.
fn losing(parameters: &str, condition: &str) -> String {
    format!(
        "def moves({parameters}): return []\ndef outcome({parameters}): return LOSS if {condition} else WIN\n"
    )
}

fn lines(found: &Findings) -> Vec<String> {
    found.formulas.iter().map(|it| format!("{} {}", it.kind(), it.expression())).collect()
}

#[test]
fn formulas_read_as_a_person_would_write_them() {
    const ROW: &str = "a: tuple[int, ...]";
    for (parameters, condition, range) in [
        ("a, b", "abs(a - b) <= 1", up_to(40, 0)),
        ("a, b", "a % 2 == 0 and b % 2 == 0", up_to(40, 0)),
        ("n, p, q", "q == 0 or n % (p + q) < p", up_to(16, 0)),
        ("n", "(n & (n - 1)) == 0", up_to(600, 0)),
        ("n", "n <= 4", up_to(60, 0)),
        (ROW, "all(x % 2 == 0 for x in a)", up_to(5, 5)),
        (ROW, "len(a) % 2 == 0 and reduce(xor, a, 0) not in a", up_to(5, 5)),
    ] {
        let imports = "from functools import reduce\nfrom operator import xor\n";
        let found =
            search(&mut open(&(imports.to_owned() + &losing(parameters, condition))), &range);
        assert_eq!(lines(&found), [format!("lose {condition}")]);
    }
}

#[test]
fn an_exception_at_the_smallest_position_is_stated() {
    let mut game = open(&losing("a, b", "(a + b) % 3 == 1 or a == b == 0"));
    let found = search(&mut game, &up_to(30, 0));
    assert_holds(&mut game, Kind::Lose, &found.formulas[0].expression(), &up_to(90, 0));
}

#[test]
fn an_exception_where_the_formula_has_no_value_is_never_put_to_it() {
    let values = "def moves(n, go=True): return [gain(next((d for d in range(2, n + 1) if n % d == 0), 7), (n, False))] if go else []";
    let (mut game, mut range) = (open(&format!("PLAY = 'score'\n{values}")), up_to(400, 0));
    range.fixed = vec![("go".into(), "True".into())];
    let formula = search(&mut game, &range).formulas.remove(0);
    assert!(formula.code().unwrap().contains("def prime_factors(n):"));
    assert_holds(&mut game, Kind::Score, &formula.expression(), &range);
}

const TAKE_ONE: &str = "PLAY = 'score'\ndef moves(n): return [gain(1, n - 1)] if n else []";

#[test]
fn a_score_is_found_and_tested() {
    let mut game = open(TAKE_ONE);
    let found = search(&mut game, &up_to(50, 0));
    assert_eq!(lines(&found), ["score n % 2"]);
    assert_eq!(found.formulas[0].function(Language::Python), "def score(n):\n    return n % 2\n");
    let Verdict::Refuted(wrong) = test(&mut game, Kind::Score, "min(n, 1)", &up_to(9, 0)) else {
        panic!()
    };
    assert_eq!(
        (wrong.position.to_string(), wrong.guessed, wrong.score),
        ("2".to_owned(), 1, Some(0))
    );
    assert_eq!(wrong.reason.to_string(), "A best move scores 1 and leaves 1.");
}

#[test]
fn what_each_heap_adds_is_learnt_from_the_rows() {
    let source = "def moves(a: tuple[int, ...]):\n for i, x in enumerate(a):\n  \
                  yield from [a[:i] + (x - k,) + a[i + 1:] for k in (1, 3, 4) if k <= x]";
    let mut range = up_to(63, 2);
    for to in [range.to, None] {
        range.to = to;
        let found = search(&mut open(source), &range);
        assert_eq!(
            lines(&found)[0],
            "grundy reduce(xor, [[0, 1, 0, 1, 2, 3, 2][x % 7] for x in a], 0)"
        );
        assert!(to.is_some() || found.status(false).to_string().ends_with("and length 2"));
    }
}

#[test]
fn runs_that_grow_by_a_factor_are_one_formula() {
    let found = search(&mut open(&read("contests/divide.py")), &up_to(3000, 0));
    assert!(
        lines(&found).iter().any(|it| it.contains("9 * 18 ** i < n <= 18 * 18 ** i")),
        "{:?}",
        lines(&found)
    );
}

const COLLATZ: &str = "LIMIT = 1\nUNUSED = 5\ndef steps(n): return 0 if n <= LIMIT else 1 + steps(3 * n + 1 if n % 2 else n // 2)\n";

fn using(source: &str, idea: &str, range: &Range) -> surewin_engine::Result<Findings> {
    let (mut game, options, budget) = (open(source), Options::default(), Budget::default());
    let constants = Constants::of(source.as_bytes(), &options, &budget)?;
    let idea = Expression::compile(idea, game.parameters(), &constants, &options, &budget)?;
    find_using(&mut game, range, &[idea], &budget)
}

#[test]
fn a_feature_of_the_users_may_call_the_files_functions() {
    let source = COLLATZ.to_owned() + &losing("n", "steps(n) % 3 == 1");
    let found = using(&source, "steps(n)  # to reach 1", &up_to(200, 0)).unwrap();
    assert_eq!(lines(&found), ["lose steps(n) % 3 == 1"]);
    let needed = COLLATZ.replace("UNUSED = 5\n", "");
    assert_eq!(
        found.formulas[0].code().unwrap(),
        needed + "\ndef loses(n):\n    return steps(n) % 3 == 1\n"
    );
    assert!(
        found.formulas[0]
            .function(Language::Cpp)
            .contains("// idea1 = steps(n);\nbool loses(long long n, long long idea1)")
    );
}

#[test]
fn a_feature_of_the_users_may_be_a_row_and_may_fail_at_some_positions() {
    let source = COLLATZ.to_owned()
        + &losing("n", "n == 0 or max(steps(n), steps(n + 1), steps(2 * n + 1)) % 2");
    let found =
        using(&source, "[steps(n + 0 // n), steps(n + 1), steps(2 * n + 1)]", &up_to(200, 0))
            .unwrap();
    assert_eq!(
        lines(&found),
        ["lose n == 0 or max([steps(n + 0 // n), steps(n + 1), steps(2 * n + 1)]) % 2 == 1"]
    );
    for (idea, words) in
        [("steps(n) // 0", "fails at 0"), ("None", "gives no number"), ("stepz(n)", "stepz")]
    {
        let error = using(&source, idea, &up_to(9, 0)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

fn hint(found: &Findings, kind: HintKind) -> (String, Vec<String>) {
    let hint = found.hints.iter().find(|it| it.kind == kind).unwrap_or_else(|| panic!("{found:?}"));
    (
        hint.formula.iter().map(|it| it.expression()).collect(),
        hint.positions.iter().map(|it| it.to_string()).collect(),
    )
}

#[test]
fn a_near_miss_comes_with_its_exceptions_and_with_what_is_sure() {
    let source = losing("n", "n % 3 == 0 and pow(7, n, 1000003) % 23 != 0");
    let found = search(&mut open(&source), &up_to(1500, 0));
    assert!(found.formulas.is_empty());
    let is_exception = |n: &u64| (0..*n).fold(1, |power, _| power * 7 % 1_000_003) % 23 == 0;
    let exceptions =
        (0..=1500).step_by(3).filter(is_exception).take(10).map(|it| it.to_string()).collect();
    assert_eq!(hint(&found, HintKind::NearMiss), ("n % 3 == 0".to_owned(), exceptions));
    assert_eq!(hint(&found, HintKind::Necessary).0, "n % 3 == 0");
    assert_eq!(hint(&found, HintKind::Losses).1[..3], ["0", "3", "6"]);
}

#[test]
fn a_formula_that_zeros_spoil_is_only_a_hint() {
    let source = losing("a, b", "(a % b == 1 if a and b else pow(7, a + b, 1000003) % 2)");
    let found = search(&mut open(&source), &up_to(40, 0));
    assert!(found.formulas.is_empty());
    assert_eq!(hint(&found, HintKind::FromOne).0, "a % b == 1");
    assert_eq!((found.hints[0].coverage.from(), found.hints[0].coverage.positions), (1, 1600));
}

#[test]
fn too_few_positions_give_only_a_hint() {
    let found = search(&mut open("def moves(n): return [n - 1] if n else []"), &up_to(5, 0));
    assert!(found.formulas.is_empty() && found.caveat().unwrap().to_string().contains("too few"));
    assert_eq!(hint(&found, HintKind::Fits).0, "n % 2");
}

#[test]
fn defaults_are_kept_unless_a_formula_covers_their_other_values_too() {
    let fixed = |source: &str| {
        let found = search(&mut open(source), &up_to(60, 0));
        (
            found.coverage.fixed().iter().map(|it| it.0.clone()).collect::<String>(),
            lines(&found).remove(0),
        )
    };
    let bound = "def moves(n, k=3): return [(n - t, k) for t in range(1, min(n, k) + 1)]";
    assert_eq!(fixed(bound), (String::new(), "grundy n % (k + 1)".to_owned()));
    let turns = "PLAY = 'partisan'\ndef moves(n, turn=0): return [(n - 1 - turn, 1 - turn)] if n > turn else []";
    assert_eq!(fixed(turns), ("turn".to_owned(), "lose n % 3 == 0".to_owned()));
}

#[test]
fn a_formula_that_fails_just_past_the_tables_is_not_claimed() {
    let source = losing("a: tuple[int, ...]", "sum(a) % 2 == 0 and len(a) < 9");
    let found = search(&mut open(&source), &Range::default());
    assert!(found.coverage.longest < 9 && found.coverage.further > 0);
    assert_eq!(lines(&found), ["lose sum(a) % 2 == 0 and len(a) <= 8"]);
}

#[test]
#[ignore = "slow: searches with the default effort"]
fn a_pattern_that_ends_far_out_gets_no_recurrence_either() {
    let found = search(
        &mut open("def moves(n): return [n - k for k in (1, 2, 30000) if k <= n]"),
        &Range::default(),
    );
    assert!(found.formulas.is_empty() && found.recurrences.is_empty(), "{found:?}");
}

#[test]
fn a_parameter_that_hides_a_function_is_renamed_in_a_hint() {
    let found = search(
        &mut open("def moves(min, b): return [(min - 1, b - 1)] if min and b else []"),
        &up_to(30, 0),
    );
    assert!(found.formulas.is_empty() && found.caveat().unwrap().to_string().contains("Rename"));
    assert_eq!(hint(&found, HintKind::Renamed).0, "min(min_, b) % 2");
}

#[test]
fn letters_beyond_ascii_are_counted() {
    let source = "def moves(s: str): return [s.replace('黑', '', 1)] if '黑' in s else []\n\
                  def positions(n): return [s + c for s in positions(n - 1) for c in '黑白○'] if n else ['']";
    let found = search(&mut open(source), &up_to(6, 0));
    assert_eq!(lines(&found)[0], "grundy s.count(\"黑\") % 2");
    assert!(found.formulas[0].function(Language::Cpp).contains("count_letter(s, U\"黑\")"));
}

#[test]
fn a_feature_of_the_users_sees_imports_and_keeps_clear_of_our_names() {
    let source = "import math\ndef loses(n): return math.comb(n, 5) % 1009\n".to_owned()
        + &losing("n", "loses(n) % 3 == 0");
    let code = using(&source, "loses(n)", &up_to(300, 0)).unwrap().formulas[0].code().unwrap();
    assert!(
        code.starts_with("import math\ndef loses_(n):")
            && code.ends_with("return loses_(n) % 3 == 0\n"),
        "{code}"
    );
    assert_eq!(lines(&using(&source, "math.comb(n, 5) % 1009", &up_to(300, 0)).unwrap()).len(), 1);
}

#[test]
fn a_range_that_grows_ends_where_a_feature_of_the_users_does() {
    let source = COLLATZ.to_owned()
        + "D = [steps(n) for n in range(300)]\n"
        + &losing("n", "steps(n) % 3 == 1");
    let found = using(&source, "D[n]", &Range::default()).unwrap();
    assert_eq!(
        (lines(&found), found.coverage.largest),
        (vec!["lose D[n] % 3 == 1".to_owned()], 299)
    );
}

#[test]
fn a_formula_for_the_defaults_survives_a_table_of_all_values_that_is_too_large() {
    let source =
        "def moves(n, last=0): return [(n - k, k) for k in (1, 2, 3) if k <= n and k != last]";
    let found = search(&mut open(source), &up_to(20_000, 0));
    assert_eq!(lines(&found).last().unwrap(), "lose n % 4 == 0");
}
