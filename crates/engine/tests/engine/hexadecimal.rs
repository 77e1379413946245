//! Codes with hexadecimal and repeating digits, against their definition.

use std::ops::ControlFlow;

use surewin_engine::game::Stop;
use surewin_engine::workspace::drawing::Random;
use surewin_engine::workspace::message_id;
use surewin_engine::{Budget, Game, Subject};

use crate::{assert_move_wins, wins};

const HUGE: i64 = 1_000_000_000_000_000_000;

/// The values of the first heaps. `code` has its digits, of which the last `repeated` come again.
fn by_definition(code: &str, repeated: usize, heaps: usize) -> Vec<usize> {
    let mut digits: Vec<_> = code.chars().filter_map(|it| it.to_digit(16)).collect();
    while repeated > 0 && digits.len() < heaps {
        digits.push(digits[digits.len() - repeated]);
    }
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..heaps {
        let mut is_reached = vec![false; 8 * heaps];
        for (left, digit) in (0..=heap).rev().zip(&digits) {
            if digit & if left == 0 { 1 } else { 2 } != 0 {
                is_reached[if left == 0 { 0 } else { values[left] }] = true;
            }
            for a in (1..=left / 2).filter(|_| digit & 12 != 0) {
                is_reached[values[a] ^ values[left - a]] |= digit & 4 != 0;
                for b in a..=if digit & 8 != 0 { (left - a) / 2 } else { 0 } {
                    is_reached[values[a] ^ values[b] ^ values[left - a - b]] = true;
                }
            }
        }
        values.push(is_reached.iter().take_while(|&&it| it).count());
    }
    values
}

fn answer_of_proof(code: &str) -> String {
    let mut subject = Subject::open(&format!("octal:{code}")).unwrap();
    subject.prove(&Default::default(), &Budget::default()).unwrap().answer
}

/// Nim, Lasker's Nim, and Kenyon's game from Winning Ways.
#[test]
fn published_laws_are_proved() {
    assert_eq!(["0.[3]", "4.[3]", "0.3F"].map(answer_of_proof), ["1 0 1", "4 1 4", "6 0 3"]);
    let mut kenyon = Game::open("octal:0.3f").unwrap();
    let value = kenyon.grundy(&vec![HUGE].into(), &Budget::default());
    assert_eq!(value, Ok(Some(HUGE as u64 / 6 * 3 + 1)));
}

/// A law is proved from 64 or 128 values, so most of these lie beyond what it was read from.
#[test]
fn every_law_that_is_proved_holds_far_beyond_its_values() {
    const HEAPS: usize = 400;
    let mut random = Random::new(0, 0);
    let finite = (0..256).filter(|it| it & 0x88 != 0).map(|it| (format!("0.{it:02X}"), 0));
    let mut repeating = |_| {
        let digits = format!("{:02X}", random.below(128) & 0x77 | 1);
        (format!("{}.{:X}[{digits}]", 4 * random.below(2), random.below(8)), 2)
    };
    let (mut periods, mut rises) = (0, 0);
    for (code, repeated) in finite.step_by(2).chain((0..30).map(&mut repeating)) {
        let (mut game, budget) = (Game::open(&format!("octal:{code}")).unwrap(), Budget::default());
        let hunt = Budget::default().max_states(130);
        let far = hunt.side_question(1 << 20, || game.grundy(&vec![HUGE].into(), &hunt));
        let heaps = match far.unwrap() {
            Some(value) => {
                *(if value > Some(1 << 40) { &mut rises } else { &mut periods }) += 1;
                for less in 0..6 {
                    assert_move_wins(&mut game, &vec![HUGE - less, HUGE / 3, 77].into());
                }
                HEAPS
            }
            None => 100,
        };
        for (heap, value) in by_definition(&code, repeated, heaps).into_iter().enumerate() {
            let found = game.grundy(&vec![heap as i64].into(), &budget);
            assert_eq!(found, Ok(Some(value as u64)), "{code} at {heap}");
        }
    }
    assert!(periods >= 10 && rises >= 10, "{periods} and {rises}");
}

#[test]
fn a_law_finds_the_same_moves_as_a_look_at_them_all() {
    for code in ["0.3F", "4.[3]", "0.9", "0.[1]", "0.B"] {
        let (mut game, budget) = (Game::open(&format!("octal:{code}")).unwrap(), Budget::default());
        let (position, mut options) = (vec![1031, 5].into(), Vec::new());
        game.moves(&position, &budget, |played, after| {
            options.push((played.to_string(), after));
            Ok(())
        })
        .unwrap();
        options.retain(|it| game.grundy(&it.1, &budget) == Ok(Some(0)));
        let mut both = [options.into_iter().map(|it| it.0).collect(), wins(&mut game, &position)];
        both.iter_mut().for_each(|it: &mut Vec<_>| it.sort());
        assert!(both[0] == both[1], "{code}: {} and {}", both[0].len(), both[1].len());
    }
}

#[test]
fn bad_codes_are_refused() {
    for code in ["0.G", "0.[]", "0.[3", "0.[3]7", "1.3", "04.3", "0.", "0.[[3]]", "é.3"] {
        let error = Game::open(&format!("octal:{code}")).unwrap_err();
        assert_eq!(message_id(error.cause()), "octal-bad-code", "{code}");
    }
}

#[test]
fn a_huge_heaps_first_moves_come_at_once() {
    let firsts = [
        ("0.B3", 2, "1 1 1"),
        ("0.[4]", 0, "1 1 1"),
        ("0.[8]", 0, "1 1 1 1"),
        ("0.2[5]", 0, "1 0 0"),
    ];
    for (code, index, text) in firsts {
        let budget = Budget::default()
            .watched_by(|_| ControlFlow::Break(surewin_engine::catalogue()[0].title()));
        let (mut game, mut texts) = (Game::open(&format!("octal:{code}")).unwrap(), Vec::new());
        let listed = game.moves(&vec![HUGE].into(), &budget, |played, _| {
            texts.push(played.to_string());
            if texts.len() < 5 { Ok(()) } else { Err(Stop::Enough) }
        });
        assert!(listed.is_ok() && texts[index].starts_with(text), "{code}: {texts:?}");
    }
}
