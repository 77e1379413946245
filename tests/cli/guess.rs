//! `surewin guess`. What the search can find is tested in the patterns crate.

use serde_json::Value;

use crate::harness::{Run, is_chinese, run, run_example, run_rules};

const TAKE_THREE: &str = "K = 3\ndef moves(n):\n    return range(max(0, n - K), n)\n";

/// The output of a run that found a counterexample, with its lines joined.
#[track_caller]
fn refuted(run: Run) -> String {
    assert!(run.code == Some(1) && run.stderr.is_empty(), "{run:#?}");
    run.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_right_guess_is_only_said_to_be_checked() {
    let text = run_rules(TAKE_THREE, "guess game.py --grundy 'n % 4' --to 50").output();
    assert!(
        text.contains("checked on 51 positions up to 50") && !text.contains("proved"),
        "{text}"
    );
    let guess = "guess game.py --set K=5 --lose 'n % (K + 1) == 0' --from 10 --to 50 --format";
    assert_eq!(run_rules(TAKE_THREE, &format!("{guess} judge")).output(), "none\n");
    let facts = &run_rules(TAKE_THREE, &format!("{guess} json")).json()[0];
    assert_eq!((&facts["counterexample"], &facts["agreed"]), (&Value::Null, &41.into()));
}

#[test]
fn a_wrong_guess_gets_its_smallest_counterexample_and_the_reason() {
    for (guess, words) in [
        ("--lose 'n % 3 == 0'", ["Wrong at 3:", "mover wins", "Moving to 0 wins"]),
        ("--lose 'n == 0'", ["Wrong at 4:", "mover loses", "All 3 of its moves lose"]),
        ("--lose False", ["Wrong at 0:", "mover loses", "no move"]),
        ("--grundy 'n % 3'", ["Wrong at 3:", "value is 3", "leads to 0, which has the value 0"]),
        ("--grundy n", ["Wrong at 4:", "gives 4", "No move leads to the value 0"]),
        ("--grundy -n", ["Wrong at 1:", "gives -1", "never negative"]),
    ] {
        let text = refuted(run_rules(TAKE_THREE, &format!("guess game.py --to 20 {guess}")));
        assert!(words.iter().all(|word| text.contains(word)), "{guess}: {text}");
    }
}

#[test]
fn a_counterexample_is_a_position_that_solve_takes() {
    let guess = "guess wythoff.py --lose 'abs(a - b) <= 1 and a + b != 1' --to 9 --format";
    let position = refuted(run_example(&format!("{guess} judge")));
    assert_eq!(position, "1 1");
    let facts: Value =
        serde_json::from_str(&refuted(run_example(&format!("{guess} json")))).unwrap();
    assert_eq!((&facts["counterexample"], &facts["option"]), (&"1 1".into(), &"0 0".into()));
    let solved = run_example(&format!("solve wythoff.py {position} --format json")).json();
    assert_eq!(solved[0]["outcome"], facts["outcome"]);
}

#[test]
fn built_in_games_can_be_guessed_at() {
    let right = "reduce(xor, [b - a - 1 for a, b in zip(steps[::2], steps[1::2])], 0) == 0";
    run(&format!("guess monks --to 9 --lose '{right}'")).output();
    assert!(refuted(run("guess monks --to 9 --lose True")).contains("Moving to 2 3 wins"));
    let found = run("guess subtraction:1,3,4 --format json").json();
    assert_eq!(found[0]["formulas"][0]["status"], "proved");
}

#[test]
fn a_bad_guess_is_blamed_and_not_the_rules_file() {
    for (guess, words) in [
        ("--lose 'n +'", &["--lose", "column 4", "position: n"][..]),
        ("--lose m", &["--lose", "`m`"]),
        ("--lose ''", &["--lose"]),
        ("--grundy 'n % 4 + 0 // (n - 7)'", &["--grundy", "zero", "position 7", "^"]),
        ("--grundy '[n]'", &["whole number", "[0]"]),
        ("--lose '0\nimport os'", &["--lose", "line 2"]),
        ("--lose '0) or (1'", &["--lose"]),
        ("--lose 1 --grundy 1", &["--lose", "--grundy"]),
        ("--lose 1 --emit cpp", &["--lose", "--emit"]),
    ] {
        let run = run_rules(TAKE_THREE, &format!("guess game.py --to 20 {guess}"));
        run.is_refused(words);
        assert!(!run.stderr.contains("game.py"), "{run:#?}");
    }
    let broken = "def moves(n):\n    return [1 // n]\n";
    run_rules(broken, "guess game.py --to 5 --lose 1").is_refused(&["game.py", "line 2"]);
}

#[test]
fn an_endless_guess_is_stopped() {
    let guess = "guess take.py --to 5 --max-steps 10000 --lose 'any(k < 0 for k in range(10**18))'";
    run_example(guess).ends_with(3, &["--max-steps"]);
}

#[test]
fn what_has_no_such_values_is_refused() {
    run("guess league").is_refused(&["puzzle"]);
    let partisan = format!("PLAY = 'partisan'\n{TAKE_THREE}");
    run_rules(partisan, "guess game.py --to 9 --grundy n").is_refused(&["no Grundy", "--lose"]);
    let empty = format!("{TAKE_THREE}def legal(n):\n    return False\n");
    run_rules(empty, "guess game.py --to 9 --lose 1").is_refused(&["no legal position"]);
}

#[test]
fn found_formulas_are_accepted_back() {
    let found = &run_rules(TAKE_THREE, "guess game.py --to 200 --format json").json()[0];
    let formulas = found["formulas"].as_array().unwrap();
    assert_eq!(formulas[0]["kind"], "grundy");
    let mut lines = String::new();
    for formula in formulas {
        assert_eq!(formula["status"], "checked");
        let [kind, expr] = ["kind", "expr"].map(|field| formula[field].as_str().unwrap());
        run_rules(TAKE_THREE, &format!("guess game.py --to 2000 --{kind} '{expr}'")).output();
        lines += &format!("{kind} {expr}\n");
    }
    assert_eq!(run_rules(TAKE_THREE, "guess game.py --to 200 --format judge").output(), lines);
}

#[test]
fn the_suggested_command_runs() {
    let text = run_rules(TAKE_THREE, "guess game.py --set K=4 --to 200").output();
    assert!(text.contains("never saw") && !text.contains("proved"), "{text}");
    let command = text.lines().find_map(|line| line.trim().strip_prefix("surewin ")).unwrap();
    run_rules(TAKE_THREE, &format!("{command} --to 500")).output();
    assert!(is_chinese(&run_rules(TAKE_THREE, "guess game.py --to 200 --lang zh").output()));
}

#[test]
fn emit_prints_only_code() {
    for (language, start, function) in [("python", "# ", "def grundy(n"), ("cpp", "// ", "grundy(")]
    {
        let code =
            run_rules(TAKE_THREE, &format!("guess game.py --to 200 --emit {language}")).output();
        assert!(
            code.starts_with(&format!("{start}checked on")) && code.contains(function),
            "{code}"
        );
    }
}

#[test]
fn no_pattern_is_an_answer() {
    let guess = "guess squares.py --to 2000";
    assert!(run_example(guess).output().starts_with("No pattern found"));
    assert_eq!(
        run_example(&format!("{guess} --emit cpp")).ends_with(0, &["No pattern"]).stdout,
        ""
    );
}

const TAKE_ONE_POINT: &str =
    "PLAY = 'score'\ndef moves(n):\n    return [gain(1, n - 1)] if n else []\n";

#[test]
fn a_score_is_found_tested_and_emitted() {
    let guess = |rest: &str| run_rules(TAKE_ONE_POINT, &format!("guess game.py --to 40 {rest}"));
    assert_eq!(guess("--format judge").output(), "score n % 2\n");
    assert!(guess("").output().contains(r#"--score "n % 2""#));
    assert!(guess("--emit cpp").output().contains("long long score(long long n)"));
    assert_eq!(guess("--score 'n & 1' --format judge").output(), "none\n");
    assert!(
        refuted(guess("--score n")).contains("Wrong at 2: the guess gives 2, but the score is 0.")
    );
    guess("--grundy 0").ends_with(2, &["--score"]);
    run_rules(TAKE_THREE, "guess game.py --score 0").ends_with(2, &["no scores", "--lose"]);
}

const BY_TABLE: &str = "K = 7\nSECRET = {n: pow(K, n, 1000003) for n in range(999)}\ndef hidden(n):\n    return SECRET[n]\n\
                        def moves(n):\n    return []\ndef outcome(n):\n    return LOSS if hidden(n) % 3 == 0 else WIN\n";

#[test]
fn a_formula_with_a_feature_of_the_users_has_the_code_that_it_needs_and_is_accepted_back() {
    let guess = |rest: &str| run_rules(BY_TABLE, &format!("guess game.py --set K=5 {rest}"));
    let formula = &guess("--to 200 --using 'hidden(n)' --format json").json()[0]["formulas"][0];
    assert_eq!(formula["expr"], "hidden(n) % 3 == 0");
    assert!(formula["code"].as_str().unwrap().starts_with("K = 5\nSECRET = {"), "{formula}");
    assert_eq!(guess("--to 998 --lose 'hidden(n) % 3 == 0' --format judge").output(), "none\n");
    guess("--to 9 --lose 'hidden(n - 1)'").ends_with(2, &["return SECRET[n]", "in the rules file"]);
    guess("--to 9 --lose 'hidden(n) // 0'").ends_with(2, &["--lose", "line 1"]);
    guess("--to 9 --using 'hidden(n'").ends_with(2, &["--using", "line 1"]);
}

#[test]
fn a_failed_search_gives_hints_in_both_languages() {
    let facts = &run_example("guess squares.py --to 500 --format json").json()[0];
    let losses = facts["hints"].as_array().unwrap().last().unwrap();
    assert_eq!((&losses["kind"], &losses["positions"][3]), (&"losses".into(), &"7".into()));
    let text = run_example("guess squares.py --to 500 --lang zh").output();
    assert!(is_chinese(&text) && text.contains("0, 2, 5, 7, 10"), "{text}");
}
