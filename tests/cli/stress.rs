//! `stress` on programs that read a problem's input: what it finds, and how it reports that.

use std::fs;
use std::path::Path;

use crate::harness::{games, run, run_in};
use crate::programs::{built, fails, numbers, passes, quoted, report, rules, source};

/// Nim with a program of nim.rs or nim_move.rs after it.
const COUNTED: &str = "nim --cases counted --sized --count 50";
const MOVES: &str = "nim --cases many --answer move --count 50";

#[test]
#[ignore = "needs a C++ compiler"]
fn correct_monks_pass() {
    assert_eq!(passes(&format!("monks {} --size 1e18 --count 50", source("monks.cpp"))), 350);
}

#[test]
#[ignore = "needs Python"]
fn monks_paired_from_the_top_shrink_to_three() {
    let steps = numbers(&fails(&format!("monks {}", source("monks_from_top.py")), "wrong", &[]));
    assert!(steps.len() == 3 && steps.is_sorted() && steps[2] <= 4, "{steps:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn monks_that_never_widen_a_gap_shrink_to_four() {
    let arguments = format!("monks {}", source("monks_never_widens.c"));
    let steps = numbers(&fails(&arguments, "wrong", &["That wins, but", "comes first"]));
    assert!(steps.len() == 4 && steps.is_sorted() && steps[3] <= 6, "{steps:?}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn monks_in_32_bits_fail_only_at_a_large_size() {
    let arguments = format!("monks {} --count 50", source("monks_32_bits.cpp"));
    assert_eq!(passes(&arguments), 350);
    let steps = numbers(&fails(&format!("{arguments} --size 1e18"), "wrong", &[]));
    assert_eq!(steps, [1, 1 << 31]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn freopen_passes_with_files_and_earns_a_hint_without() {
    let arguments = format!("nim {} --count 20", source("nim_freopen.cpp"));
    assert_eq!(passes(&format!("{arguments} --files nim")), 320);
    fails(&arguments, "wrong", &["printed nothing", "freopen", "--files nim"]);
}

#[test]
fn with_files_a_program_must_use_them() {
    let program = format!("-- {} many", built("nim"));
    passes(&format!("nim --cases many --sized --count 0 {program}"));
    let arguments = format!("nim --cases many --sized --files nim {program}");
    fails(&arguments, "wrong", &["nothing to nim.out"]);
}

#[test]
fn a_crash_within_the_first_input_is_not_blamed_on_the_layout() {
    let (surewin, take) = (quoted(Path::new(env!("CARGO_BIN_EXE_surewin"))), rules("take.py"));
    let game = format!("{take} --cases many");
    let blames_layout = |states| {
        let solve = format!("{surewin} solve {game} --format judge --max-states {states}");
        let report = run(&format!("stress {game} --per-file 50 -- {solve}")).ends_with(1, &[]);
        report.stdout.contains("very first case")
    };
    assert_eq!([1, 5].map(blames_layout), [true, false]);
}

#[test]
fn solve_passes_in_every_game() {
    let surewin = quoted(Path::new(env!("CARGO_BIN_EXE_surewin")));
    for game in games() {
        let layouts: &[&str] = match game.as_str() {
            // It is judged only by the protocol of roles.
            "league" => &[],
            "escape" => &["--role a", "--role b"],
            // A run for each case is slow, and a game's variants are read alike.
            _ if game.contains(':') => &["--cases counted"],
            _ => &[""],
        };
        for layout in layouts {
            let solve = format!("{surewin} solve {game} {layout} --format judge");
            assert!(passes(&format!("{game} {layout} --count 30 -- {solve}")) > 30, "{game}");
        }
    }
}

#[test]
fn a_failure_shrinks_out_of_a_file_of_many_cases() {
    let nim = built("nim");
    for (cases, smallest) in
        [("many", "1\n256\n"), ("counted", "1\n1\n256\n"), ("zero-ended", "1\n256\n0\n")]
    {
        let arguments = format!("nim --sized --cases {cases} -- {nim} {cases}");
        assert_eq!(passes(&arguments), 1300);
        let input = fails(&format!("{arguments} 8-bits"), "wrong", &["`second`", "`first`"]);
        assert_eq!(input, smallest);
    }
}

#[test]
fn a_tree_shrinks_and_keeps_the_order_of_its_vertices() {
    let folder = tempfile::tempdir().unwrap();
    let takes_the_less_for_the_parent = "\
def main():
    edges = [sorted(map(int, input().split())) for _ in range(int(input()) - 1)]
    def worth(vertex):
        total = 0
        for a, b in edges:
            total ^= worth(b) + 1 if a == vertex else 0
        return total
    print('first' if worth(1) else 'second')
";
    let wrong = folder.path().join("wrong.py");
    fs::write(&wrong, takes_the_less_for_the_parent).unwrap();
    let (surewin, wrong) = (quoted(Path::new(env!("CARGO_BIN_EXE_surewin"))), quoted(&wrong));
    let arguments = format!("hackenbush:tree --sized -- {surewin} solve {wrong}");
    assert_eq!(numbers(&fails(&arguments, "wrong", &[]))[0], 4);
}

#[test]
fn a_fault_that_needs_two_cases_keeps_two() {
    let program = format!("-- {} counted no-reset", built("nim"));
    let input = numbers(&fails(&format!("{COUNTED} {program}"), "wrong", &["case 2"]));
    assert!(matches!(input[..], [2, 1, 1, 1, 0 | 1]), "{input:?}");
    run(&format!("stress {COUNTED} {program}")).says(1, &["not reset between cases"]);
    assert_eq!(passes(&format!("{COUNTED} --per-file 1 {program}")), 350);
}

#[test]
fn a_rules_file_writes_the_problems_own_input() {
    let (game, program) = (rules("intervals.py"), built("intervals"));
    let arguments = format!("{game} --cases counted --size 8 --count 30 -- {program}");
    assert!(passes(&arguments) > 30);
    let input = numbers(&fails(&format!("{arguments} closed"), "wrong", &[]));
    let spans: Vec<_> = input[2..].chunks(2).collect();
    assert_eq!(input[..2], [1, spans.len() as u64]);
    assert!(spans.len() <= 3 && spans.iter().any(|a| spans.iter().any(|b| a[1] == b[0])));
}

fn huge_take(program: &'static str, reference: &'static str) -> String {
    let (game, program, reference) = (rules("take.py"), built(program), built(reference));
    // The low limit keeps short the search that the reference is checked against.
    let sizes = "--size 1e15 --max-states 20000 --count 50";
    format!("{game} {program} --against {reference} --cases many {sizes}")
}

#[test]
fn a_second_program_referees_past_search() {
    assert!(passes(&huge_take("take", "take")) > 50);
    let arguments = huge_take("take_32_bits", "take");
    let heap = numbers(&fails(&arguments, "wrong", &["You printed", "take"]));
    assert!(matches!(heap[..], [heap] if heap >> 32 == 1), "{heap:?}");
    run(&format!("stress {arguments}")).says(1, &["past search's reach"]);

    let (game, program) = (rules("take.py"), built("take"));
    run(&format!("stress {game} {program} --cases many --size 1e15 --max-states 100000"))
        .ends_with(3, &["--against"]);
}

#[test]
fn a_reference_cannot_say_whether_another_move_wins() {
    run(&format!("stress {} --answer move", huge_take("take", "take")))
        .is_refused(&["--first-move"]);
}

#[test]
fn a_wrong_reference_is_refused() {
    run(&format!("stress {}", huge_take("take", "take_sevens"))).is_refused(&[
        "take_sevens",
        "cannot supply the answers",
        "`2`",
    ]);
}

#[test]
fn any_winning_move_passes_unless_the_first_is_asked_for() {
    let arguments = format!("{MOVES} -- {}", built("nim_move"));
    assert_eq!(passes(&arguments), 350);
    let input = fails(&format!("--first-move {arguments}"), "wrong", &["`3 1`", "`1 1` comes"]);
    assert_eq!(input, "1 1 1\n");
}

#[test]
fn mistakes_are_explained_in_both_languages() {
    let program = built("nim_move");
    let mistakes: [(_, &[_], &[_]); 4] = [
        (
            "takes-one",
            &["You played `1 1`", "I answer `1 1`", "you lose"],
            &["我接着走 `1 1`", "你就输了"],
        ),
        ("gives-up", &["no winning move, but `1 1` wins"], &["没有找到必胜走法"]),
        ("takes-too-much", &["`1 2`, which is no legal move"], &["`1 2` 不是合法的走法"]),
        ("", &["That wins, but `1 1` comes first"], &["这一步能赢", "排在它前面的 `1 1`"]),
    ];
    for (mistake, english, chinese) in mistakes {
        let rule = if mistake.is_empty() { "--first-move" } else { "" };
        let arguments = format!("{MOVES} --seed 1 {rule} -- {program} {mistake}");
        let labels = ["Wrong answer", "Your output", "Expected", "The solution", "XOR"];
        run(&format!("stress {arguments}")).says(1, &[english, &labels].concat());
        let labels = ["答案错误", "你的输出", "期望输出"];
        run(&format!("stress --lang zh {arguments}")).says(1, &[chinese, &labels].concat());
    }
}

#[test]
fn a_failure_on_the_first_case_points_at_the_layout() {
    run(&format!("stress {COUNTED} --words Alice,Bob -- {} counted", built("nim")))
        .says(1, &["`Alice`", "--words", "very first case"]);
}

#[test]
fn the_printed_command_repeats_the_failure() {
    let program = format!("-- {} counted 8-bits 'two words' '$HOME'", built("nim"));
    // Only a seeded case shows this mistake, and so many always hold one.
    let cases = "--cases counted --sized --length 4 --count 100000";
    // On a slow machine, the usual budget would cut the shrinking short.
    let first = run(&format!("stress nim {cases} --budget 900 {program}"));
    first.says(1, &["To repeat this", "--seed"]);
    let command = first.stdout.lines().last().unwrap().trim().strip_prefix("surewin ").unwrap();
    // The shells of Windows take a backslash as it is.
    let command = &command.replace('\\', "/");
    assert!(shlex::split(command).unwrap().ends_with(&["two words".into(), "$HOME".into()]));
    assert_eq!(run(command).ends_with(1, &[]).stdout, first.stdout.replace('\\', "/"));
}

#[test]
fn the_failing_input_is_saved_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let saved = || fs::read_to_string(folder.path().join("case.in")).ok();
    let stress = |options: &str, mistake: &str| {
        let program = format!("-- {} {mistake}", built("nim_move"));
        run_in(folder.path(), &format!("stress {MOVES} --save case.in {options} {program}"))
    };
    stress("", "").says(0, &["Passed all 350 distinct cases"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let failed = stress("", "takes-one");
    failed.says(1, &["saved in case.in"]);
    assert!(!failed.stdout.contains("--save"), "repeating it would be refused");
    assert_eq!(saved().unwrap(), "2\n");

    stress("", "gives-up").is_refused(&["case.in", "--force"]);
    stress("--force", "").says(0, &[]);
    assert_eq!(saved().unwrap(), "2\n");
    stress("--force", "gives-up").says(1, &[]);
    assert_eq!(saved().unwrap(), "1\n");
}

#[test]
fn reports_for_machines() {
    let arguments = format!("{MOVES} -- {}", built("nim_move"));
    assert_eq!(
        report(&arguments).to_string(),
        r#"{"verdict":"ok","input":null,"reason":null,"passed":350,"seed":"1","size":"1000000000","length":20}"#
    );
    let wrong = report(&format!("{arguments} gives-up"));
    assert_eq!(wrong["input"], "1\n");
    assert_eq!(wrong["reason"], "You found no winning move, but `1 1` wins.");
    assert_eq!(run(&format!("stress --format judge {arguments}")).output(), "ok\n");
    assert_eq!(run(&format!("stress --format judge {arguments} gives-up")).stdout, "wrong\n");
}

#[test]
fn source_is_built_and_the_compilers_errors_are_shown() {
    let (game, program) = (rules("take.py"), source("take_sevens.rs"));
    assert_eq!(fails(&format!("{game} {program}"), "wrong", &[]), "2\n");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my 程序.rs"), "fn main() { undeclared(); }").unwrap();
    run_in(folder.path(), "stress nim 'my 程序.rs'")
        .is_refused(&["undeclared", "could not compile `my 程序.rs`"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn bad_usage_is_refused() {
    let (program, notes) = (built("take"), rules("../Cargo.toml"));
    for (arguments, cause) in [
        ("nim".to_owned(), "one program"),
        (format!("nim {program} -- {program}"), "one program"),
        ("nim absent.cpp".into(), "absent.cpp"),
        ("nim -- ./absent".into(), "absent"),
        (format!("nim {notes}"), "known language"),
        (format!("nim {program} --per-file 5"), "--cases many"),
        (format!("nim {program} --time-limit 0"), "--time-limit"),
        (format!("nim {program} --files a/b"), "--files"),
        (format!("nim {program} --bits 1,1"), "--bits"),
        (format!("league {program} --bits 1"), "--bits"),
        (format!("league {program} --against {program}"), "--against"),
    ] {
        run(&format!("stress {arguments}")).is_refused(&[cause]);
    }
}
