//! The library, through its public interface.

mod classics;
mod conformance;
mod custom_games;
mod escape;
mod escape_input;
mod graphs;
mod heap_games;
mod hexadecimal;
mod input;
mod league;
mod monks;
mod partisan;
mod syllabus;

use proptest::test_runner::{Config, RngSeed};
use surewin_engine::workspace::message_id;
use surewin_engine::{
    Budget, Cases, Error, Game, Layout, Outcome, Position, Result, Scale, Subject,
};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn layout(cases: Option<Cases>, sized: bool) -> Layout {
    let mut layout = Layout::default();
    (layout.cases, layout.sized) = (cases, sized);
    layout
}

fn scale(size: i64, length: usize) -> Scale {
    let mut scale = Scale::default();
    (scale.size, scale.length) = (Some(size), Some(length));
    scale
}

/// All that a judge's run gives.
#[derive(Debug, PartialEq)]
struct Judged {
    lines: String,
    notes: Vec<&'static str>,
    error: Option<Error>,
}

fn judge(name: &str, input: impl std::io::Read, layout: Layout) -> Judged {
    let (mut subject, budget) = (Subject::open(name).unwrap(), Budget::default());
    let mut answers = subject.answers(input, layout, &budget).unwrap();
    let mut lines = Vec::new();
    let error = loop {
        match answers.next_lines(&mut lines) {
            Ok(true) => {}
            end => break end.err(),
        }
    };
    let notes = answers.take_notes().iter().map(message_id).collect();
    Judged { lines: String::from_utf8(lines).unwrap(), notes, error }
}

fn generate(name: &str, count: u64, seed: u64, layout: Layout, scale: Scale) -> String {
    let (mut subject, budget) = (Subject::open(name).unwrap(), Budget::default());
    subject.generate(count, seed, layout, scale, &budget).unwrap().collect::<Result<_>>().unwrap()
}

/// The texts of the winning moves.
fn wins(game: &mut Game, position: &Position) -> Vec<String> {
    let mut texts = Vec::new();
    let listed = game.winning_moves(position, &Budget::default(), |played| {
        texts.push(played.to_string());
        Ok(())
    });
    listed.map(|()| texts).unwrap()
}

/// Holds that the position has a winning move just if it is won, and that this is legal and wins.
fn assert_move_wins(game: &mut Game, position: &Position) {
    let budget = Budget::default();
    let winning = game.winning_move(position, &budget).unwrap();
    assert_eq!(winning.is_some(), game.outcome(position, &budget) == Ok(Outcome::Win));
    if let Some(winning) = winning {
        let after = game.make_move(position, &winning.to_string(), &budget).unwrap().1;
        assert_eq!(game.outcome(&after, &budget), Ok(Outcome::Loss), "{game:?}: {position}");
    }
}
