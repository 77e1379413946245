//! Contest games, searched with no options. A file's line `# lose: ...`, `# grundy: ...` or
//! `# score: ...` is its known answer, which the search never reads.

use std::path::Path;

use surewin_engine::game::Literal;
use surewin_engine::table::{Request, Value};
use surewin_engine::workspace::drawing::Random;
use surewin_engine::workspace::{is_start, lists_positions};
use surewin_engine::{Budget, Game, Position};
use surewin_patterns::{Findings, Kind, Range};
use surewin_rules::{Constants, Expression, Options};

use crate::harness::{open, read, search};

struct Contest {
    name: String,
    source: String,
}

fn folder(name: &str) -> Vec<Contest> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name).read_dir().unwrap();
    let contest =
        |stem: &str| Contest { name: stem.to_owned(), source: read(&format!("{name}/{stem}.py")) };
    let mut all: Vec<_> = files
        .map(|it| contest(it.unwrap().path().file_stem().unwrap().to_str().unwrap()))
        .collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

/// Arguments of the same shapes, but with other numbers and lengths.
fn redrawn(example: &Literal, most: i64, random: &mut Random) -> Literal {
    match example {
        Literal::Int(_) => Literal::Int(random.between(1, most)),
        Literal::Tuple(_) => {
            let mut row: Vec<_> =
                (0..random.between(1, 12)).map(|_| Literal::Int(random.between(1, most))).collect();
            row.extend_from_within(..if random.one_in(4) { row.len() } else { 0 });
            if random.one_in(2) {
                row.sort();
            }
            Literal::Tuple(row)
        }
        Literal::Text(text) => {
            let letters: Vec<_> = text.chars().collect();
            Literal::Text(
                (0..3 * letters.len()).map(|_| letters[random.index(letters.len())]).collect(),
            )
        }
        other => other.clone(),
    }
}

impl Contest {
    fn known(&self) -> Option<(Kind, &str)> {
        let line =
            |kind: Kind| self.source.lines().find_map(|it| it.strip_prefix(&format!("# {kind}: ")));
        [Kind::Lose, Kind::Grundy, Kind::Score]
            .into_iter()
            .find_map(|kind| Some((kind, line(kind)?)))
    }

    fn compile(&self, game: &Game, text: &str) -> Expression {
        let (options, budget) = (Options::default(), Budget::default());
        let constants = Constants::of(self.source.as_bytes(), &options, &budget).unwrap();
        Expression::compile(text, game.parameters(), &constants, &options, &budget).unwrap()
    }

    /// Holds each formula to the known answer, on positions far beyond any that can be solved.
    fn assert_agrees_far_out(&self, game: &mut Game, found: &Findings) {
        let (kind, known) =
            self.known().map(|(kind, text)| (kind, self.compile(game, text))).unwrap();
        let formulas: Vec<_> =
            found.formulas.iter().map(|it| (it, self.compile(game, &it.expression()))).collect();
        let (budget, mut random, mut request) =
            (Budget::default(), Random::new(7, 0), Request::new(0, 4));
        (request.length, request.fixed) = (Some(4), found.coverage.fixed().to_vec());
        let table = game.tabulate(&request, &budget).unwrap();
        let examples: Vec<_> =
            (0..table.len()).filter(|&it| table.value(it) != Value::Illegal).collect();
        let is_fixed: Vec<_> = game
            .parameters()
            .iter()
            .map(|it| table.fixed().iter().any(|pin| pin.0 == it.name()))
            .collect();
        let mut compared = 0;
        for _ in 0..20_000 {
            let most = [3, 8, 40, 1000, 5000][random.index(5)];
            let mut arguments =
                table.position(examples[random.index(examples.len())]).arguments(game.parameters());
            for (argument, _) in arguments.iter_mut().zip(&is_fixed).filter(|it| !it.1) {
                if !lists_positions(game)
                    || matches!(argument, Literal::Text(text) if text.len() > 1)
                {
                    *argument = redrawn(argument, most, &mut random);
                }
            }
            let position = Position::from_arguments(game.parameters(), arguments.clone());
            if compared == 400 || !is_start(game, &position, &budget).unwrap() {
                continue;
            }
            compared += 1;
            let loses = |kind, value: i64| match kind {
                Kind::Lose => value != 0,
                Kind::Grundy => value == 0,
                _ => value < 0,
            };
            let wanted = known.evaluate(&arguments, &budget).unwrap();
            for (formula, expression) in &formulas {
                let value = expression.evaluate(&arguments, &budget).unwrap();
                let agrees = loses(formula.kind(), value) == loses(kind, wanted)
                    && (formula.kind() != kind || kind == Kind::Lose || value == wanted);
                assert!(agrees, "{} at {position}: {}", self.name, formula.expression());
            }
        }
        assert!(compared >= 100, "{}: only {compared} positions", self.name);
    }

    /// Whether a formula of the known kind is found. Whatever is claimed must be right.
    fn is_solved(&self) -> bool {
        let mut game = open(&self.source);
        let found = search(&mut game, &Range::default());
        let Some((kind, _)) = self.known() else {
            assert!(
                found.formulas.is_empty() && found.recurrences.is_empty(),
                "{}: {found:?}",
                self.name
            );
            return false;
        };
        if !found.formulas.is_empty() {
            self.assert_agrees_far_out(&mut game, &found);
        }
        found
            .formulas
            .iter()
            .any(|it| it.kind() == kind || (it.kind(), kind) == (Kind::Grundy, Kind::Lose))
    }
}

fn missed(folder_name: &str) -> Vec<String> {
    folder(folder_name).into_iter().filter(|it| !it.is_solved()).map(|it| it.name).collect()
}

#[test]
fn the_known_answers_hold_on_the_smallest_positions() {
    let all: Vec<_> = ["contests", "held_out"]
        .into_iter()
        .flat_map(folder)
        .filter(|it| it.known().is_some())
        .collect();
    assert_eq!(all.len(), 23 + 30);
    for contest in all {
        let (mut game, (kind, text)) = (open(&contest.source), contest.known().unwrap());
        let (guess, range) = (contest.compile(&game, text), crate::harness::up_to(4, 3));
        let verdict = surewin_patterns::check(&mut game, kind, &guess, &range, &Budget::default());
        assert!(
            matches!(verdict, Ok(surewin_patterns::Verdict::Agrees(_))),
            "{}: {verdict:?}",
            contest.name
        );
    }
}

#[test]
#[ignore = "slow: searches with the default effort"]
fn the_games_that_the_search_was_built_on_are_solved_if_they_have_a_pattern() {
    assert_eq!(missed("contests"), ["primes", "triangular"]);
}

#[test]
#[ignore = "slow: searches with the default effort"]
fn the_held_out_games_are_solved_as_the_reference_says() {
    let missed = missed("held_out");
    let listed: Vec<_> = missed.iter().map(|it| format!("`{it}`")).collect();
    let sentence =
        format!("solves {} of them, and misses {}.", 30 - missed.len(), listed.join(", "));
    assert!(read("../README.md").contains(&sentence), "{sentence}");
}
