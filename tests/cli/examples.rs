//! The rules files of `games/`, against their problems' samples and known patterns.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::{examples, is_chinese, root, run, run_example, run_in};

/// The example, the arguments of `solve`, and the judge's answer.
const SAMPLES: &[(&str, &str, &str)] = &[
    ("between", "2 3 3", "first"),
    ("chomp", "5 5 5 --answer grundy", "11"),
    ("chomp", "7 7 7 7 --answer grundy", "19"),
    ("chomp", "10 10 10 10 10 10 10 10 --answer count", "2"),
    ("cram", "...../...../...../..... --answer grundy", "2"),
    ("cram", "./../... --answer grundy", "0"),
    ("cram", "....../....../...... --answer grundy", "4"),
    ("cutcake", "8 3", "3"),
    ("cutting", "2 2", "second"),
    ("cutting", "3 2", "second"),
    ("cutting", "4 2", "first"),
    ("digits", ".0.1...", "first"),
    ("digits", "0....0 --answer grundy", "1"),
    ("digits", "0....1 --answer grundy", "0"),
    ("divisors", "4", "first"),
    ("divisors", "69", "second"),
    ("domineering", "...../...../...../...../.....", "0"),
    ("ends", "10 80 90 30", "10"),
    ("ends", "10 100 10", "-80"),
    ("halves", "3 4", "first"),
    ("halves", "3 --set K=2", "second"),
    ("intervals", "'[(53, 98), (8, 43), (12, 53)]'", "second"),
    ("multiples", "7 --answer count", "4"),
    ("multiples", "3 2 3 2 3 1 --answer count", "8"),
    ("rising", "2 2", "second"),
    ("rising", "1 2 4", "first"),
    ("ruler", "8 --answer grundy", "8"),
    ("shiritori", "abcd", "first"),
    ("shiritori", "bcda", "second"),
    ("shiritori", "ada", "draw"),
    ("squares", "44", "second"),
    ("stalk", "BRRB", "3/8"),
    ("subset", "1 2 3", "first"),
    ("subset", "2 2", "second"),
    ("take", "5 12", "second"),
    ("tictactoe", ".........", "draw"),
    ("tictactoe", "XO.......", "first"),
    ("toads", "T..F", "0"),
    ("treblecross", "3", "first"),
    ("treblecross", "6", "second"),
    // The edges 12 23 24 45, and 12 23 14 45.
    ("tree", "'[[[], [[]]]]'", "first"),
    ("tree", "'[[[]], [[]]]'", "second"),
    ("wythoff", "12 20", "second"),
];

#[test]
fn every_example_gives_the_answers_of_its_samples() {
    let sampled: BTreeSet<_> = SAMPLES.iter().map(|sample| sample.0.to_owned()).collect();
    assert_eq!(sampled, examples().into_iter().collect(), "each example needs a sample");
    for (name, arguments, answer) in SAMPLES {
        let command = format!("solve {name}.py {arguments} --format judge");
        assert_eq!(run_example(&command).output(), format!("{answer}\n"), "{command}");
    }
}

/// The numbers of each position in a table, and its Grundy value.
fn grundy_values(arguments: &str) -> Vec<(Vec<i64>, i64)> {
    let entries = run_example(&format!("table {arguments} --format json")).json();
    assert!(entries.len() > 40, "{arguments}");
    let numbers = |text: &serde_json::Value| -> Vec<i64> {
        text.as_str().unwrap().split(' ').filter_map(|it| it.parse().ok()).collect()
    };
    entries.iter().map(|it| (numbers(&it["position"]), numbers(&it["grundy"])[0])).collect()
}

#[test]
fn grundy_values_follow_the_known_formulas() {
    let check = |arguments, formula: fn(&[i64]) -> i64| {
        for (position, value) in grundy_values(arguments) {
            assert_eq!(value, formula(&position), "{arguments}: {position:?}");
        }
    };
    check("take.py --to 99", |n| [0, 1, 0, 1, 2, 3, 2][n[0] as usize % 7]);
    check("between.py --to 99 --set L=3 --set R=10", |n| n[0] % 13 / 3);
    check("halves.py --from 3 --to 99 --set K=4", |n| 1 - n[0] % 2);
    check("ruler.py --from 1 --to 99", |n| n[0] & -n[0]);
}

#[test]
fn losing_positions_follow_the_known_patterns() {
    let check = |arguments, loses: fn(&[i64]) -> bool| {
        for (position, value) in grundy_values(arguments) {
            assert_eq!(value == 0, loses(&position), "{arguments}: {position:?}");
        }
    };
    check("squares.py --to 44", |n| {
        [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44].contains(&n[0])
    });
    check("divisors.py --from 1 --to 200", |n| n[0] % 2 == 1 || [2, 8, 32, 128].contains(&n[0]));
    check("subset.py --to 4", |heaps| heaps.iter().all(|heap| heap % 2 == 0));
    check("rising.py --to 6", |heaps| {
        heaps.rchunks(2).fold(0, |sum, pair| sum ^ pair.iter().fold(0, |low, high| high - low)) == 0
    });
    check("wythoff.py --to 40", |heaps| {
        let golden = (1.0 + 5f64.sqrt()) / 2.0;
        heaps[0].min(heaps[1]) == (heaps[0].abs_diff(heaps[1]) as f64 * golden) as i64
    });
}

#[test]
fn a_tree_is_worth_the_xor_of_its_subtrees_each_plus_one() {
    let trees = run_example("table tree.py --to 6 --format json").json();
    // The Catalan numbers.
    assert_eq!(trees.len(), 1 + 1 + 2 + 5 + 14 + 42 + 132);
    for tree in trees {
        let mut open = vec![0];
        for character in tree["position"].as_str().unwrap().chars() {
            match character {
                '(' => open.push(0),
                ')' => {
                    let closed = open.pop().unwrap();
                    *open.last_mut().unwrap() ^= closed + 1;
                }
                _ => {}
            }
        }
        assert_eq!(tree["grundy"], (open[0] - 1).to_string(), "{tree}");
    }
}

#[test]
fn new_writes_each_example_and_the_commands_that_it_suggests_work() {
    let likes =
        examples().into_iter().map(|name| (format!("--like {name}"), format!("games/{name}")));
    let starters = ["en", "zh"].map(|it| (format!("--lang {it}"), format!("locales/{it}/starter")));
    for (arguments, original) in likes.chain(starters) {
        let folder = tempfile::tempdir().unwrap();
        let advice = run_in(folder.path(), &format!("new 'my game.py' {arguments}")).output();
        let written = fs::read(folder.path().join("my game.py")).unwrap();
        assert_eq!(written, fs::read(root().join(original + ".py")).unwrap());
        let commands: Vec<_> =
            advice.lines().filter_map(|it| it.strip_prefix("  surewin ")).collect();
        assert_eq!(commands.len(), 3, "{advice}");
        for command in commands {
            assert_ne!(run_in(folder.path(), command).ends_with(0, &[]).stdout, "");
        }
    }
}

#[test]
fn solve_reads_what_gen_writes_for_each_example() {
    let folder = tempfile::tempdir().unwrap();
    for name in examples() {
        let run = |arguments: &str| run_in(folder.path(), arguments).output();
        run(&format!("new game.py --like {name} --force"));
        run("gen game.py --count 8 --seed 1 -o cases.txt --force");
        let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
        if read("game.py").contains("def write(") {
            assert!(read("cases.txt").lines().count() >= 8, "{name}");
            assert!(read("cases.txt").chars().all(|it| it.is_ascii_digit() || it.is_whitespace()));
        } else {
            let answers = run("solve game.py -i cases.txt --cases many --format judge");
            assert_eq!(answers.lines().count(), 8, "{name}");
        }
    }
}

#[test]
fn list_describes_each_example_in_each_language() {
    for lang in ["en", "zh"] {
        let text = run(&format!("list --lang {lang}")).output();
        for name in examples() {
            let line = text.lines().find(|line| line.starts_with(&format!("  {name} "))).unwrap();
            assert!(is_chinese(line) == (lang == "zh") && !line.contains("def "), "{line}");
        }
    }
}
