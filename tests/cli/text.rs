//! The text form, for people.

use unicode_width::UnicodeWidthStr;

use crate::harness::{feed, finish, games, is_chinese, run, sample, surewin};

#[track_caller]
fn assert_drawn(output: &str, figure: &[&str]) {
    assert!(output.contains(&figure.join("\n")), "no\n{}\nin\n{output}", figure.join("\n"));
}

#[test]
fn every_game_explains_itself_within_80_columns_in_both_languages() {
    for game in games() {
        let data = run(&format!("gen {game} --count 12 --seed 1")).output();
        for lang in ["en", "zh"] {
            // Whether Grundy's game is periodic is an open problem.
            let proof = match game.as_str() {
                "grundy" => String::new(),
                _ => run(&format!("prove {game} --lang {lang}")).output(),
            };
            let text = feed(&format!("solve {game} --cases many --lang {lang}"), &data).output()
                + &proof
                + &feed(&format!("play {game} --seed 1 --lang {lang}"), "?\n?\n?\n?\n").output();
            assert_eq!(is_chinese(&text), lang == "zh");
            for line in text.lines() {
                assert!(line.width() <= 80 && !line.contains('\u{1b}'), "{game}: {line}");
            }
        }
    }
}

#[test]
fn the_move_comes_first_and_then_the_staircase() {
    let output = run("solve monks 1 5 9").output();
    assert!(output.split("\n\n").next().unwrap().contains("1 4"), "{output}");
    assert_drawn(
        &output,
        &[
            "  5          _M|      -.",
            "  4        _*| <- to   |",
            "  3      __|           | gap 3",
            "  2    __|             |",
            "  1  _M| <- from      -'",
        ],
    );
}

#[test]
fn huge_positions_are_abridged() {
    let output = run("solve monks 1 3 5 1000000000").output();
    assert!(
        output.contains("999999992 empty steps") && output.contains("gap 999999994"),
        "{output}"
    );
    let steps: String = (0..100_001u64).map(|monk| format!("{} ", monk * monk)).collect();
    let output = feed("solve monks", steps).output();
    assert!(output.contains("monks further up") && output.lines().count() < 150, "{output}");
    let board = run("gen escape:2^20 --seed 1").output();
    assert!(feed("solve escape:2^20", board).output().lines().count() < 150);
}

#[test]
fn the_board_shows_the_target_and_the_flip() {
    let output = feed("solve escape", sample("escape.txt")).output();
    assert_drawn(&output, &["      +0 +1 +2 +3 +4 +5 +6 +7", "   0   U  U  D  D  D  U  U  U"]);
    assert_drawn(&output, &["  32   D  D [U] D  U  U  D  U"]);
    assert_drawn(&output, &["  56   U  U  D  D  D (U) U  D"]);
    assert_drawn(&output, &["[ ] target: 34   ( ) flip: 61"]);
}

#[test]
fn only_several_cases_are_numbered() {
    let output = feed("solve league", sample("league.txt")).output();
    let titles = output.lines().filter(|line| line.starts_with("==="));
    let titles: Vec<_> = titles.map(|line| line.trim_matches(['=', ' '])).collect();
    assert_eq!(titles, ["Case 1", "Case 2", "Case 3"]);
    assert!(!feed("solve league", "2 6 6\r\n\r\n").output().contains("==="));
}

#[test]
fn colour_adds_nothing_but_colour_and_no_color_turns_it_off() {
    let plain = run("solve monks 1 5 8 10").output();
    let mut forced = surewin("solve monks 1 5 8 10");
    let coloured = finish(forced.env("CLICOLOR_FORCE", "1"), b"").output();
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert_eq!(finish(forced.env("NO_COLOR", "1"), b"").output(), plain);
}
