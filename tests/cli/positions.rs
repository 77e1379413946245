//! Positions of rules files as people type them, and files that would quietly be another game.

use crate::harness::{Run, feed, root, run_rules};

fn feed_example(command: &str, example: &str, options: &str, input: &str) -> Run {
    let path = root().join("games").join(example).display().to_string();
    feed(&format!("{command} {} {options}", shlex::try_quote(&path).unwrap()), input)
}

fn solve(example: &str, options: &str, input: &str) -> Run {
    feed_example("solve", example, &format!("--format judge {options}"), input)
}

#[test]
fn a_pasted_grid_is_not_taken_for_a_sum() {
    solve("cram.py", "", "2 3\n...\n...\n").is_refused(&["line 2", "--cases"]);
    assert_eq!(solve("cram.py", "--cases one", "..\n..\n").stdout, "second\n");
}

#[test]
fn a_first_line_that_may_be_a_count_gets_a_note() {
    assert!(solve("ends.py", "", "4\n10\n80\n90\n30\n").stderr.contains("--sized"));
    assert_eq!(solve("ends.py", "--sized", "4\n10\n80\n90\n30\n").output(), "10\n");
}

#[test]
fn strings_survive_full_width_comments_and_a_heading() {
    let messy = "样例输入\n# n=3\n０．０\n#注释\n0.1\n";
    assert_eq!(solve("digits.py", "--cases many", messy).stdout, "first\nsecond\n");
    assert_eq!(solve("cram.py", "--cases many", "#..\n#.#\n").output(), "first\nsecond\n");
}

#[test]
fn strings_are_read_back_from_a_zero_ended_file() {
    let data =
        feed_example("gen", "digits.py", "--count 60 --size 1 --seed 1 --cases zero-ended", "")
            .output();
    assert!(data.contains("'0'"), "{data}");
    assert_eq!(solve("digits.py", "--cases zero-ended", &data).output().lines().count(), 60);
}

#[test]
fn a_position_that_legal_rejects_gets_a_note() {
    assert!(solve("rising.py", "", "3 1 2").stderr.contains("`legal`"));
}

#[test]
fn a_sum_may_be_typed_in_any_order_and_without_finished_parts() {
    for typed in ["4 13", "13 4", "13 0 4"] {
        let transcript = feed_example("play", "take.py", "5 13", typed).stdout;
        assert!(transcript.contains("winning move"), "{transcript}");
    }
}

#[test]
fn flags_defaults_and_grids_work_as_they_read() {
    let turns = "PLAY = 'partisan'\ndef moves(n, alice: bool = True):\n    k = 1 if alice else 2\n    if n >= k: yield n - k, not alice\n";
    assert_eq!(run_rules(turns, "solve game.py 1 --format judge").output(), "first\n");
    assert_eq!(
        run_rules(turns, "table game.py --to 1 --format judge").output(),
        "second\nsecond\nsecond\nfirst\n"
    );

    let grid = "def moves(a: list[list[int]]):\n    for i, row in enumerate(a):\n        if row[0]:\n            b = [r[:] for r in a]\n            b[i][0] = 0\n            yield b\n";
    assert_eq!(run_rules(grid, "solve game.py [[1,0],[1,1]] --format judge").output(), "second\n");
}

#[test]
fn slips_that_would_change_the_game_are_refused() {
    run_rules("Play = 'misere'\ndef moves(n): return []", "solve game.py 1")
        .is_refused(&["`PLAY`"]);
    run_rules("def moves(n):\n    split(n - 1, 1)", "solve game.py 2").is_refused(&["yield split"]);
}
