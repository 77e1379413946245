//! Moore's Nim, coin turning and `fibonacci:K`, beyond the examples of the catalogue.

use surewin_engine::table::{Request, Value};
use surewin_engine::workspace::drawing::Random;
use surewin_engine::workspace::message_id;
use surewin_engine::{Budget, Cases, ErrorKind, Game, Outcome, Position, Subject};

use crate::{assert_move_wins, judge, layout};

const RULES: [&str; 4] = ["turtles", "mock-turtles", "ruler", "twins"];
const HUGE: i64 = 1_000_000_000_000_000_000;

fn values(name: &str, from: i64, to: i64) -> Vec<i64> {
    let table =
        Game::open(name).unwrap().tabulate(&Request::new(from, to), &Budget::default()).unwrap();
    (0..table.len())
        .map(|it| if let Value::Number(value) = table.value(it) { value } else { -1 })
        .collect()
}

#[test]
fn the_values_of_coins_are_those_of_winning_ways() {
    let odious = [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31, 32, 35, 37];
    assert_eq!(values("turning:mock-turtles", 0, 18), odious);
    assert_eq!(
        values("turning:ruler", 0, 16),
        [-1, 1, 2, 1, 4, 1, 2, 1, 8, 1, 2, 1, 4, 1, 2, 1, 16]
    );
    let products = [
        "0000000000000000",
        "0123456789abcdef",
        "02318ab9cefd4675",
        "0312cfde47568b9a",
        "048c62eabf37d951",
        "05af278d369c14be",
        "06bde85371ca9f24",
        "079ead34f86152cb",
        "08c4b37fd5196ea2",
        "09e7f6185cb2a34d",
        "0af539c61be428d7",
        "0bd67ca1924fe538",
        "0c48d1956a2eb7f3",
        "0d6b94f2e3857a1c",
        "0e795b2ca4d3f186",
        "0f5a1e4b2d783c69",
    ];
    let digits: String =
        values("turning:twinsxtwins", 0, 15).iter().map(|it| format!("{it:x}")).collect();
    assert_eq!(digits, products.concat());
}

#[test]
fn every_variant_agrees_with_search() {
    let grids = RULES.iter().flat_map(|a| RULES.map(|b| format!("turning:{a}x{b}")));
    let others =
        ["moore:1", "moore:3", "moore:4", "moore:9", "fibonacci:1", "fibonacci:4", "fibonacci:11"];
    for name in grids.chain(others.map(String::from)) {
        let mut options = surewin_engine::ProofOptions::default();
        if name.contains("mock") {
            options.scale.size = Some(2);
        }
        let proof = Subject::open(&name).unwrap().prove(&options, &Budget::default());
        assert!(proof.is_ok(), "{name}: {proof:?}");
    }
}

/// Search cannot go so far, but the values of all the options can be compared.
#[test]
fn the_winning_moves_on_a_grid_are_those_that_leave_zero() {
    let (mut random, budget) = (Random::new(0, 0), Budget::default());
    for (rules, most) in [("twinsxtwins", 70), ("rulerxturtles", 20), ("mock-turtlesxtwins", 18)] {
        let mut game = Game::open(&format!("turning:{rules}")).unwrap();
        for _ in 0..20 {
            let mut numbers = [(); 4].map(|()| random.between(2, most));
            numbers[2] -= i64::from(numbers[0] == numbers[2]);
            let (position, mut options) = (numbers.to_vec().into(), Vec::new());
            game.moves(&position, &budget, |played, after| {
                options.push((played.to_string(), after));
                Ok(())
            })
            .unwrap();
            options.retain(|it| game.grundy(&it.1, &budget) == Ok(Some(0)));
            let mut both =
                [options.into_iter().map(|it| it.0).collect(), crate::wins(&mut game, &position)];
            both.iter_mut().for_each(|it: &mut Vec<_>| it.sort());
            assert_eq!(both[0], both[1], "{rules}: {position}");
            assert_eq!(game.count_winning_moves(&position, &budget), Ok(both[0].len() as u128));
        }
    }
}

#[test]
fn a_winning_move_is_found_at_every_size() {
    let mut random = Random::new(0, 0);
    let grids = ["twinsxtwins", "mock-turtlesxturtles", "mock-turtlesxmock-turtles"];
    let turning =
        ["turtles", "mock-turtles", "twins"].iter().chain(&grids).map(|it| format!("turning:{it}"));
    for name in turning.chain(["moore:2", "moore:7", "moore:100"].map(String::from)) {
        let mut game = Game::open(&name).unwrap();
        for _ in 0..300 {
            let (count, shift) = (2 * random.between(1, 8), random.below(50));
            let most =
                |random: &mut Random| HUGE >> if shift % 3 == 0 { random.below(40) } else { shift };
            let mut numbers: Vec<_> = (0..count).map(|_| most(&mut random)).collect();
            numbers.iter_mut().for_each(|it| *it = random.between(1, *it));
            if let Ok(position) =
                game.position(&Position::from(numbers).to_string(), &Budget::default())
            {
                assert_move_wins(&mut game, &position);
            }
        }
    }
}

#[test]
fn a_move_too_long_to_make_is_still_named() {
    let (mut ruler, budget) = (Game::open("turning:ruler").unwrap(), Budget::default());
    let position = vec![1 << 58, 1 << 59].into();
    // The second half of the coins has the values of the first, but for the last.
    assert_eq!(crate::wins(&mut ruler, &position), [format!("{0} {0}", 1i64 << 59)]);
    assert!(ruler.explain(&position, &budget).is_ok());
    let made = ruler.make_move(&position, &format!("{0} {0}", 1i64 << 59), &budget);
    assert_eq!(message_id(made.unwrap_err().cause()), "turning-too-many");
}

#[test]
fn countless_winning_moves_end_at_a_limit_and_are_still_explained() {
    let budget = Budget::default().max_states(100_000);
    let mut moore = Game::open("moore:10").unwrap();
    let position = (1..=40).map(|it| HUGE / 41 * it).collect::<Vec<_>>().into();
    assert_eq!(moore.count_winning_moves(&position, &budget).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(moore.explain(&position, &budget).unwrap().headline.len(), 2);
}

/// The sample of HDU 2486, and Schwenk's row for a factor of 3.
#[test]
fn other_multiples_have_their_published_answers() {
    for (factor, heap, first) in
        [(1, 16, None), (1, 11, Some(1)), (2, 32, Some(3)), (2, 34, None), (3, 19, Some(4))]
    {
        let winning = crate::wins(
            &mut Game::open(&format!("fibonacci:{factor}")).unwrap(),
            &vec![heap].into(),
        );
        assert_eq!(winning.first().cloned(), first.map(|it: i64| it.to_string()));
    }
    let (mut game, budget) = (Game::open("fibonacci:3").unwrap(), Budget::default());
    let lost = (1..60).filter(|&it| game.outcome(&vec![it].into(), &budget) == Ok(Outcome::Loss));
    assert_eq!(lost.collect::<Vec<_>>(), [1, 2, 3, 4, 6, 8, 11, 15, 21, 29, 40, 55]);
    assert_move_wins(&mut Game::open("fibonacci:100000").unwrap(), &vec![HUGE].into());
}

#[test]
fn coins_are_read_as_problems_give_them() {
    let counted = || layout(Some(Cases::Counted), true);
    let lights =
        judge("turning:twinsxtwins", &b"3\n2\n1 2\n2 1\n2\n1 1\n2 3\n1\n2 2\n"[..], counted());
    assert_eq!(lights.lines, "second\nsecond\nfirst\n");
    let turtles = judge(
        "turning:mock-turtles",
        &b"0\n1\n0\n4\n0 1 2 3\n"[..],
        layout(Some(Cases::Many), true),
    );
    assert_eq!(turtles.lines, "second\nfirst\nsecond\n");
    assert_eq!(judge("turning:ruler", &b"none"[..], layout(None, false)).lines, "second\n");
    for (name, text, cause) in [
        ("turning:ruler", "3 5 3", "turning-twice"),
        ("turning:ruler", "0 5", "input-out-of-range"),
        ("turning:twinsxruler", "3 0", "turning-from-one"),
        ("turning:twinsxtwins", "2\n1 2\n2 1", "records-not-pairs"),
        ("turning:twins", "3\n1 5 9", "input-may-be-size"),
    ] {
        let error = judge(name, text.as_bytes(), layout(None, false)).error.unwrap();
        assert_eq!(message_id(error.cause()), cause, "{name}: {text}");
    }
}
