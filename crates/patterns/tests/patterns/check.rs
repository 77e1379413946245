//! Testing a guess.

use surewin_engine::{Budget, Outcome};
use surewin_patterns::{Counterexample, Kind, Verdict};

use crate::harness::{assert_holds, example, open, read, test, up_to};

#[track_caller]
fn refute(source: &str, kind: Kind, text: &str, to: i64) -> Counterexample {
    match test(&mut open(source), kind, text, &up_to(to, 0)) {
        Verdict::Refuted(found) => *found,
        verdict => panic!("{text}: {verdict:?}"),
    }
}

#[test]
fn a_late_counterexample_is_found() {
    let source = read("games/grundy.py");
    let found = refute(&source, Kind::Lose, "n in (0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53)", 300);
    assert_eq!((found.position.to_string(), found.agreed), ("270".to_owned(), 270));
    assert_eq!((found.outcome, found.option), (Outcome::Loss, None));
}

#[test]
fn the_option_shown_has_the_guessed_value_even_if_it_is_a_sum() {
    let source = read("games/kayles.py");
    let found = refute(&source, Kind::Grundy, "n if n < 4 else 3", 20);
    assert_eq!((found.position.to_string(), found.grundy), ("4".to_owned(), Some(1)));
    let value = open(&source).grundy(&found.option.unwrap(), &Budget::default()).unwrap();
    assert_eq!(value, Some(3));
}

#[test]
fn a_draw_is_no_loss() {
    let source = "def moves(n):\n    return [n] if n else []\n";
    assert_eq!(assert_holds(&mut open(source), Kind::Lose, "n == 0", &up_to(9, 0)), 10);
    let found = refute(source, Kind::Lose, "True", 9);
    assert_eq!((found.outcome, found.reason.id()), (Outcome::Draw, "check-draw"));
}

#[test]
fn a_misere_ending_wins_without_a_move() {
    let found = refute(&format!("PLAY = 'misere'\n{}", example("take")), Kind::Lose, "n == 0", 9);
    assert_eq!((found.outcome, found.reason.id()), (Outcome::Win, "check-no-move"));
}

#[test]
fn a_failure_has_its_place_and_its_position() {
    let verdict =
        test(&mut open(&example("between")), Kind::Grundy, "n % 3 + 0 % (5 - n)", &up_to(9, 0));
    let Verdict::Fails(error) = verdict else { panic!("{verdict:?}") };
    assert_eq!(error.place().unwrap().column, 9);
    assert!(error.notes().last().unwrap().to_string().ends_with("position 5"));
}
