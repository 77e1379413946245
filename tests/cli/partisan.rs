//! Games with `left` and `right`, in each command.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::harness::{answer, feed, root, run_example, run_in, run_rules};

/// From 1 on it is `{0|{0|...{0|-1}}}`, which nests as deep as its number.
const NESTING: &str = "def left(n): return [0] * (n > 0)
def right(n): return [n - 1] if n > 1 else [[], [-1], [0]][n]
";
/// AtCoder's ABC229 H: move a piece of your own up its column, or eat one of the other's.
const ADVANCE_OR_EAT: &str = "\
def plays(column, own, other):
    for i, piece in enumerate(column):
        if piece == other:
            yield column[:i] + '.' + column[i + 1:]
        if piece == own and i and column[i - 1] == '.':
            yield column[:i - 1] + own + '.' + column[i + 1:]
def left(column: str): return plays(column, 'W', 'B')
def right(column: str): return plays(column, 'B', 'W')
def main():
    rows = [input() for _ in range(int(input()))]
    total = sum(value(''.join(column)) for column in zip(*rows))
    print('Takahashi' if total > 0 else 'Snuke')
";

fn value_of(arguments: &str) -> String {
    run_example(&format!("solve {arguments} --format judge")).output().trim().to_owned()
}

#[test]
fn the_values_are_those_of_winning_ways() {
    for (rows, columns, value) in
        [(2, 2, "{1|-1}"), (2, 3, "{2|-1/2}"), (2, 5, "1/2"), (3, 4, "-3/2")]
    {
        assert_eq!(
            value_of(&format!("domineering.py {}", vec![".".repeat(columns); rows].join("/"))),
            value
        );
    }
    for (position, value) in [
        ("stalk.py BRB", "3/4"),
        ("stalk.py BR BR R", "0"),
        ("toads.py T.F", "*"),
        ("toads.py T.TFF", "^"),
        ("toads.py TT.FF", "*"),
        ("toads.py T.TFF T.TFF T.F", "^2*"),
        ("cutcake.py 8 3", "3"),
        ("cutcake.py 4 7", "0"),
    ] {
        assert_eq!(value_of(position), value, "{position}");
    }
}

#[test]
fn solve_gives_the_class_the_heat_and_a_move_for_each_side() {
    let facts = &run_example("solve domineering.py .../... --format json").json()[0];
    let named =
        ["value", "class", "mean", "temperature", "left", "right", "outcome"].map(|it| &facts[it]);
    assert_eq!(named, ["{2|-1/2}", "first", "3/4", "5/4", ".#./.#.", "##./...", "win"]);
    run_example("solve stalk.py BRR").says(
        0,
        &[
            "Left wins, whoever starts",
            "the number 1/4",
            "Right loses by starting, and does best with BR ",
        ],
    );
    run_example("solve stalk.py BB --lang zh").says(0, &["左方必胜", "右方无步可走"]);
    assert_eq!(value_of("stalk.py RB --answer class"), "right");
    assert_eq!(value_of("stalk.py BR --words Yes,No"), "Yes");
    run_example("solve stalk.py B --misere").is_refused(&["--misere"]);
    run_example("solve take.py 3 --answer value").is_refused(&["--answer value"]);
}

#[test]
fn a_table_lists_values_and_pictures_are_thermographs() {
    let row = run_example("table cutcake.py --from 1 --to 4 --format judge").output();
    assert_eq!(row.lines().last(), Some("3\t1\t1\t0"));
    run_example("table toads.py --to 3").says(0, &["Values, in Left's favour", "T.F *"]);
    let folder = tempfile::tempdir().unwrap();
    fs::copy(root().join("games/domineering.py"), folder.path().join("d.py")).unwrap();
    for (command, words) in [
        ("solve d.py .../...", [".../... = {2|-1/2}", "mean 3/4, temperature 5/4"]),
        ("table d.py --to 4", ["../.. = {1|-1}", "The hottest 5"]),
    ] {
        run_in(folder.path(), &format!("{command} --plot t.svg --force")).ends_with(0, &[]);
        let picture = fs::read_to_string(folder.path().join("t.svg")).unwrap();
        assert!(
            roxmltree::Document::parse(&picture).is_ok()
                && words.iter().all(|it| picture.contains(it))
        );
    }
    run_in(folder.path(), "solve nim 3 --plot n.png").is_refused(&["thermograph"]);
}

#[test]
fn guess_finds_and_tests_formulas_for_numbers() {
    let found = run_example("guess stalk.py --to 9 --format json").ends_with(0, &["Left starts"]);
    let found: Value = serde_json::from_str(&found.stdout).unwrap();
    let formula = found["formulas"][0]["expr"].as_str().unwrap();
    assert_eq!(found["formulas"][0]["kind"], "value");
    let quoted = shlex::try_quote(formula).unwrap();
    run_example(&format!("guess stalk.py --to 12 --value {quoted}")).ends_with(0, &[]);
    run_example("guess stalk.py --value \"s.count('B') - s.count('R')\"")
        .says(1, &["gives 0, but the value is 1/2"]);
    run_example("guess cutcake.py --to 70").says(0, &["Value (", "bit_length()"]);
    run_example("guess toads.py --grundy 0").is_refused(&["--value"]);
}

#[test]
fn main_adds_and_compares_values() {
    for (input, winner) in [
        ("3\nBB.\n.B.\n...\n", "Takahashi\n"),
        ("2\n..\nWW\n", "Snuke\n"),
        ("4\nWWBW\nWWWW\nBWB.\nBBBB\n", "Snuke\n"),
    ] {
        assert_eq!(answer(ADVANCE_OR_EAT, input).output(), winner);
    }
    let toads = fs::read_to_string(root().join("games/toads.py")).unwrap();
    let main = "def main():
    up, star = value(input()), value('T.F')
    print(up + up + star, -up, 3 * up, up - up == 0, up > 0, up > star, up < star, up + up > star)
    print(1 - star, up < 0.001953125, len({star + star, 0, 0.0, star}), bool(star), f'{star}')
    print(float(value('T..') - 0.5), int(value('T..')), sum([up] * 4) == 4 * up, up < float('inf'))
    quarters = value('T.F') + star - 0.75
    assert (f'{quarters:.3f}', abs(quarters), round(quarters)) == ('-0.750', 0.75, -1)
    print(float(up))
";
    let ran = answer(&(toads + main), "T.TFF\n").ends_with(2, &["^ is not a number"]);
    assert_eq!(
        ran.stdout,
        "^2* v ^3 True True False False True\n1* True 2 True *\n1.5 2 True True\n"
    );
}

#[test]
fn who_wins_is_known_where_the_value_is_too_intricate() {
    let facts = &run_rules(NESTING, "solve game.py 5000 --format json").json()[0];
    assert_eq!((&facts["value"], facts["class"].as_str()), (&Value::Null, Some("left")));
    run_rules(NESTING, "solve game.py 5000").says(0, &["Left wins", "out of reach"]);
    run_rules(NESTING, "solve game.py 5000 --format judge").ends_with(3, &["nests"]);
    run_rules(NESTING, "table game.py --to 400").says(0, &["Who wins"]);
    let long = format!("solve stalk.py B{}", "R".repeat(70));
    run_example(&long).says(0, &["Left wins, whoever starts", "finer than"]);
}

#[test]
fn faulty_files_are_refused_with_the_cause() {
    let both = "def left(n): return [n - 1] * (n > 0)\ndef right(n): return [n - 1] * (n > 0)\n";
    run_rules("def left(n): return []", "solve game.py 1").is_refused(&["both `left` and `right`"]);
    run_rules("def left(n): return []\ndef right(a, b): return []", "solve game.py 1")
        .is_refused(&["`right` must take 1"]);
    run_rules(format!("{both}PLAY = 'misere'"), "solve game.py 1").is_refused(&["no other PLAY"]);
    run_rules("def left(n): return [1 - n]\ndef right(n): return []", "solve game.py 1")
        .is_refused(&["1 -> 0 -> 1"]);
    // Beside `moves`, the two names are the file's own.
    assert_eq!(
        run_rules(format!("{both}def moves(n): return left(n)"), "solve game.py 3 --format judge")
            .output(),
        "first\n"
    );
}

#[test]
fn practice_is_as_left() {
    let file = crate::programs::quoted(&root().join("games/stalk.py"));
    // Right has no answer in the end, though Left would have one.
    feed(&format!("play {file} BBR"), "B\n").says(0, &["You are Left", "you win"]);
    feed(&format!("play {file} BR R"), "'' R\n").says(0, &["you lose"]);
}

#[test]
#[ignore = "needs python3, and cgt-py in target/cgt, where .ci/tools puts it"]
fn thousands_of_random_games_and_their_sums_are_what_cgt_says() {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    python
        .arg(root().join("tests/cli/python/random_games.py"))
        .env("PYTHONPATH", root().join("target/cgt"));
    let output = python.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let games: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let options = Value::from_iter(games.iter().map(|it| it["options"].clone()));
    let source = format!(
        "GAMES = {options}\ndef left(n): return GAMES[n][0]\ndef right(n): return GAMES[n][1]\n"
    );
    let (mut input, mut expected) = (String::new(), Vec::new());
    for (index, game) in games.iter().enumerate() {
        input += &format!("{index}\n");
        expected.push(&game["facts"]);
        if let Some([other, facts]) = game["sum"].as_array().map(Vec::as_slice) {
            input += &format!("{index} {other}\n");
            expected.push(facts);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.py"), source).unwrap();
    fs::write(folder.path().join("in.txt"), input).unwrap();
    let found = run_in(folder.path(), "solve game.py -i in.txt --cases many --format json").json();
    assert!(found.len() == expected.len() && found.len() > 10_000);
    for (found, expected) in found.iter().zip(expected) {
        let facts = Value::from_iter(["value", "mean", "temperature"].map(|it| found[it].clone()));
        assert_eq!(&facts, expected, "{}", found["position"]);
    }
}
