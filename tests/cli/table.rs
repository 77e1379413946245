//! `table`, in each format.

use serde_json::json;

use crate::harness::{feed, root, run, run_example, run_rules};

/// Nim on three heaps, whose values are the XOR of the heaps.
const NIM: &str = "def moves(a, b, c):
    for k in range(a): yield k, b, c
    for k in range(b): yield a, k, c
    for k in range(c): yield a, b, k
";

#[track_caller]
fn assert_drawn(output: &str, figure: &[&str]) {
    assert!(output.contains(&figure.join("\n")), "no\n{}\nin\n{output}", figure.join("\n"));
}

#[test]
fn judge_output_has_a_line_for_each_value_of_all_but_the_last_number() {
    let table = |arguments| run_example(&format!("table {arguments} --format judge")).output();
    assert_eq!(table("take.py --from 3 --to 7"), "1\n2\n3\n2\n0\n");
    assert_eq!(table("take.py --to 2 --words Yes,No"), "No\nYes\nNo\n");
    assert_eq!(table("take.py --to 3 --answer move"), "-1\n0\n-1\n2\n");
    assert_eq!(table("wythoff.py --to 2"), "0 1 2\n1 2 0\n2 0 1\n");
    assert_eq!(table("wythoff.py --to 1 --answer move"), "-1\t0 0\n0 0\t0 0\n");
    assert_eq!(table("wythoff.py --to 12 --from 10 --fix a=0"), "10\n11\n12\n");
    assert_eq!(table("cutting.py --from 1 --to 2"), "- -\n- 0\n");
    let cube = run_rules(NIM, "table game.py --to 1 --format judge").output();
    assert_eq!(cube, "0 1\n1 0\n1 0\n0 1\n");
}

#[test]
fn a_table_longer_than_any_buffer_arrives_whole() {
    let values = run_example("table take.py --to 699999 --format judge").output();
    assert!(values == "0\n1\n0\n1\n2\n3\n2\n".repeat(100_000));
}

#[test]
fn json_agrees_with_solve_on_every_field_and_leaves_illegal_positions_out() {
    for (game, options) in [
        ("cutting.py", ""),
        ("wythoff.py", "--answer count"),
        ("wythoff.py", "--answer move"),
        ("ends.py", ""),
        ("shiritori.py", "--answer outcome"),
        ("digits.py", ""),
        ("intervals.py", ""),
    ] {
        let entries = run_example(&format!("table {game} --to 4 {options} --format json")).json();
        let positions = entries.iter().map(|it| format!("{}\n", it["position"].as_str().unwrap()));
        let path = root().join("games").join(game);
        let path = shlex::try_quote(path.to_str().unwrap()).unwrap();
        let solve = format!("solve {path} --cases many {options} --format json");
        let solved = feed(&solve, positions.collect::<String>()).json();
        assert!(entries.len() > 1 && solved.len() == entries.len(), "{game}");
        for (entry, solved) in entries.iter().zip(solved) {
            let fields = entry.as_object().unwrap();
            assert!(
                fields.len() > 1 && fields.iter().all(|(name, it)| solved[name] == *it),
                "{entry} {solved}"
            );
        }
    }
    let only = json!({ "position": "2 2", "outcome": "loss", "grundy": "0" });
    assert_eq!(run_example("table cutting.py --to 2 --format json").json(), [only]);
}

#[test]
fn one_number_is_folded_into_rows_that_start_at_round_numbers() {
    let output = run_example("table between.py --from -2 --to 11 --set R=99").output();
    assert_drawn(
        &output,
        &[
            "     n  +0  +1  +2  +3  +4  +5  +6  +7  +8  +9",
            "   -10                                  [0] [0]",
            "     0  [0]  1   2   3   4   5   6   7   8   9",
            "    10  10  11",
        ],
    );
    assert!(output.contains("3 in all: -2 -1 0\n"), "{output}");
}

#[test]
fn further_numbers_make_a_grid_and_then_a_grid_for_each() {
    let output = run_rules(NIM, "table game.py --to 1 --answer outcome").output();
    assert_drawn(&output, &["a = 1", "", "   b\\c  0  1", "     0  W [L]", "     1 [L] W"]);
    assert!(output.contains("(0,0,0) (0,1,1) (1,0,1)"), "{output}");
    let output = run_example("table cutting.py --from 1 --to 2").output();
    assert_drawn(&output, &["     2  - [0]"]);
    assert!(output.contains("not legal") && !output.contains("abridged"));
}

#[test]
fn a_built_in_game_is_tabulated_too() {
    let entries = run("table monks --to 5 --length 2 --format json").json();
    let pair = entries.iter().find(|entry| entry["position"] == "1 5").unwrap();
    assert_eq!(pair["grundy"], "3");
}

#[test]
fn huge_tables_are_abridged() {
    for (arguments, last) in [
        ("take.py --to 1e5", " 100000 "),
        ("wythoff.py --to 120", " 120 "),
        ("ends.py --to 9", "9 9 9 9"),
    ] {
        let output = run_example(&format!("table {arguments}")).output();
        assert!(output.contains("abridged") && output.contains(last), "{output}");
        assert!(output.lines().count() < 250 && output.lines().all(|line| line.len() < 150));
    }
}

#[test]
fn an_empty_table_says_so_only_to_people() {
    assert!(run_example("table shiritori.py --to 2").output().contains("no legal position"));
    assert_eq!(run_example("table shiritori.py --to 2 --format judge").output(), "");
}

#[test]
fn impossible_requests_are_refused() {
    run_example("table take.py --from 5 --to 4").is_refused(&["5", "4"]);
    run_example("table wythoff.py --to 4 --fix c=1").is_refused(&["c"]);
    run_example("table ends.py --to 4 --answer grundy").is_refused(&["grundy"]);
    run_example("table wythoff.py --to 1e18").ends_with(3, &[]);
}
