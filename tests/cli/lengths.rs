//! `--answer length`, and the formulas of the built-in games as functions.

use crate::harness::{answer, run, run_example, run_rules};

/// A chip steps along the arrows. From 3 play can go round, and 5 can only do that.
const ARROWS: &str = "def moves(n): return [[], [0], [1], [2, 4], [3], [6], [5], [1, 2]][n]";

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    let table = run_rules(ARROWS, "table game.py --to 7 --answer length --format judge").output();
    assert_eq!(
        table.split_whitespace().collect::<Vec<_>>(),
        ["0", "1", "2", "3", "4", "-1", "-1", "3"]
    );
    let length =
        |game: &str| run_example(&format!("solve {game} --answer length --format judge")).output();
    assert_eq!(
        ["nim 5 5", "nim 1 1 --misere", "stalk.py BRR", "stalk.py B BR R"].map(length),
        ["10\n", "2\n", "1\n", "3\n"]
    );
    run("solve nim 5 5 --answer length").says(0, &["the number of moves is 10"]);
    assert!(
        run_rules(ARROWS, "solve game.py 5 --answer length --format json").json()[0]["length"]
            .is_null()
    );
    run_example("solve ends.py 1 2 --answer length").is_refused(&["--answer length"]);
}

#[test]
fn a_rules_file_can_call_the_formulas() {
    let source = "\
assert nim_product(2**32, 2**32) == 3 * 2**31 and nim_product(2**63, 1) == 2**63
assert [mock_turtles(n) for n in range(5)] == [1, 2, 4, 7, 8]
assert moore_wins([1, 1], 2) and not moore_wins((1, 1, 1), k := 2) and not moore_wins([], k)
assert fibonacci_terms(100) == [3, 8, 89] and fibonacci_terms(11, 1) == [1, 2, 8]
assert hackenbush([(1, 2), (2, 3), (2, 4)]) == 1 and hackenbush([]) == 0
assert geography_starts([[0, 2], [2, 3], 'ab', ((1, 1), (1, 1))]) == {2, 'a', 'b'}
assert not geography_starts({(1, 2), (2, 3), (3, 1)}) and not geography_starts([])
def moves(n): return [m for m in range(n) if nim_product(m, n) % 3]
";
    assert_eq!(
        run_rules(source, "solve game.py 2000 --answer count --format judge")
            .ends_with(0, &[])
            .stdout
            .lines()
            .count(),
        1
    );
    run_rules("hackenbush([(2, 3)])", "solve game.py 1")
        .is_refused(&["no way to the ground", "line 1"]);
    run_rules("nim_product(-1, 2)", "solve game.py 1").is_refused(&["nim_product", "-1"]);
}

#[test]
fn the_winning_starts_of_geography_are_those_of_search() {
    let source = "\
edges = [(a, b) for a in range(6) for b in range(a)]
def moves(chosen, token, seen):
    near = [a + b - token for i, (a, b) in enumerate(edges) if chosen >> i & 1 and token in (a, b)]
    return [(chosen, to, seen | 1 << token) for to in near if not seen >> to & 1]
def main():
    graphs = range(0, 1 << len(edges), int(input()))
    found = [geography_starts(it for i, it in enumerate(edges) if g >> i & 1) for g in graphs]
    print(found == [{start for start in range(6) if wins(g, start, 0)} for g in graphs])
";
    assert_eq!(answer(source, "7").output(), "True\n");
}

#[test]
fn guess_knows_the_nim_product() {
    run("guess turning:twinsxtwins --to 40").says(0, &["nim_product(x, y)"]);
    run("guess turning:rulerxmock-turtles --to 40 --format judge").says(0, &["grundy (lambda"]);
    run("guess turning:twinsxtwins --to 40 --grundy nim_product(y,x)").ends_with(0, &[]);
}
