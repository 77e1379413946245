//! A position's answer as a judge wants it, and what is wrong with another.

use std::cmp::Reverse;

use super::moves::{Weight, describe, weigh};
use super::partisan::partisan_facts;
use super::solve::Game;
use super::typed_move::moves_meant;
use crate::base::{Budget, Error, ErrorKind, Message, Result, Setting, brief};
use crate::model::{Answer, Layout, Move, Outcome, Play, Position, Words};
use crate::present::{Fact, Facts};

/// A Grundy value that was not asked for is searched for if that takes about a second at most.
const UNASKED_MOVES: u64 = 1 << 26;

pub(super) fn check_answer(game: &Game, answer: Option<Answer>) -> Result<()> {
    let value = match answer {
        Some(Answer::Grundy) if !game.referee.has_grundy_values() => "grundy",
        Some(Answer::Score) if !game.play().has_scores() => "score",
        Some(Answer::Length) if game.play().has_scores() => "length",
        Some(Answer::Value) if game.play() != Play::Conway => "value",
        Some(Answer::Class) if game.play() != Play::Conway => "class",
        _ => return Ok(()),
    };
    let (option, name) =
        (msg!("option-valued", option = Setting::Answer, value), game.about.name.as_str());
    Err(Error::usage(msg!("option-not-here", option, name)))
}

pub(super) fn required_grundy(
    game: &mut Game,
    position: &Position,
    budget: &Budget,
) -> Result<u64> {
    let repeats = || Error::input(msg!("grundy-repeats", position = position.abridged()));
    game.grundy(position, budget)?.ok_or_else(repeats)
}

pub(crate) fn answer_asked(game: &Game, layout: &Layout) -> Answer {
    let usual = match game.play() {
        Play::Score | Play::Minimax => Answer::Score,
        Play::Conway => Answer::Value,
        _ => game.about.answer,
    };
    layout.answer.unwrap_or(if layout.words.is_some() { Answer::Outcome } else { usual })
}

pub(super) fn judge_line(
    game: &mut Game,
    position: &Position,
    layout: &Layout,
    budget: &Budget,
) -> Result<String> {
    Ok(match answer_asked(game, layout) {
        Answer::Outcome => {
            let words = layout.words.clone().unwrap_or_default();
            match game.outcome(position, budget)? {
                Outcome::Win => words.win,
                Outcome::Loss => words.loss,
                Outcome::Draw => words.draw,
            }
        }
        Answer::Move => {
            game.winning_move(position, budget)?.map_or("-1".into(), |it| it.to_string())
        }
        Answer::Grundy => required_grundy(game, position, budget)?.to_string(),
        Answer::Count => game.count_winning_moves(position, budget)?.to_string(),
        Answer::Score => game.worth(position, budget)?.to_string(),
        Answer::Length => game.length(position, budget)?.map_or(-1, |it| it as i64).to_string(),
        Answer::Value => game.referee.form(position, budget)?.name()?,
        Answer::Class => game.class(position, budget)?.to_string(),
    })
}

pub(super) fn facts_of(
    game: &mut Game,
    position: &Position,
    layout: &Layout,
    budget: &Budget,
) -> Result<Facts> {
    let partisan = (game.play() == Play::Conway)
        .then(|| partisan_facts(game, position, budget))
        .transpose()?;
    // The Grundy value goes first, since its search settles the outcome too.
    let grundy = match game.grundy_cost(position) {
        Some(cost) if layout.answer != Some(Answer::Grundy) => match cost.moves {
            ..=UNASKED_MOVES => {
                budget.side_question(u64::MAX, || game.grundy(position, budget))?.flatten()
            }
            _ => None,
        },
        _ => game.grundy(position, budget)?,
    };
    let (outcome, winning) =
        (game.outcome(position, budget)?, game.winning_move(position, budget)?);
    let left = |it: &Move| it.leaves().map_or_else(|| it.to_string(), Position::to_string);
    let mut facts = vec![
        ("position", Fact::text(position)),
        ("outcome", Fact::text(outcome)),
        ("move", Fact::optional(winning.as_ref().map(left))),
    ];
    facts.extend(winning.as_ref().and_then(Move::label).map(|label| ("label", Fact::text(label))));
    facts.push(("grundy", Fact::optional(grundy)));
    facts.extend(game.score(position, budget)?.map(|score| ("score", Fact::text(score))));
    facts.extend(partisan.into_iter().flatten());
    if layout.answer == Some(Answer::Length) {
        facts.push(("length", Fact::optional(game.length(position, budget)?)));
    }
    if layout.answer == Some(Answer::Count) {
        facts.push(("count", Fact::text(game.count_winning_moves(position, budget)?)));
    }
    Ok(facts)
}

pub(crate) fn outcome_in(game: &Game, line: &str, layout: &Layout) -> Outcome {
    let words = layout.words.clone().unwrap_or_default();
    match (answer_asked(game, layout), line) {
        (Answer::Outcome, _) if line == words.loss => Outcome::Loss,
        (Answer::Outcome, _) if line == words.draw => Outcome::Draw,
        (Answer::Move, "-1") | (Answer::Grundy | Answer::Count, "0") => Outcome::Loss,
        (Answer::Length, "-1") => Outcome::Draw,
        (Answer::Length, _) if line.ends_with(['0', '2', '4', '6', '8']) => {
            game.play().without_moves()
        }
        (Answer::Length, _) => Outcome::of_margin(-game.play().without_moves().margin()),
        (Answer::Class, "right" | "second") => Outcome::Loss,
        (Answer::Value, _) if line == "0" || line.starts_with('-') => Outcome::Loss,
        (Answer::Score, _) => Outcome::of_margin(line.parse().unwrap_or(1)),
        _ => Outcome::Win,
    }
}

/// A game whose own problem asks for a move also says which.
pub(crate) fn takes_any_move(game: &Game, layout: &Layout) -> bool {
    answer_asked(game, layout) == Answer::Move && game.about.answer != Answer::Move
}

pub(crate) fn objection_to(
    game: &mut Game,
    position: &Position,
    line: &str,
    expected: String,
    layout: &Layout,
    first_move: bool,
    budget: &Budget,
) -> Result<Option<Message>> {
    let (given, Words { win, loss, draw }) =
        (brief(line), layout.words.clone().unwrap_or_default());
    Ok(Some(match answer_asked(game, layout) {
        Answer::Move => {
            let takes_any = !first_move && takes_any_move(game, layout);
            return objection_to_move(game, position, line, brief(&expected), takes_any, budget);
        }
        Answer::Outcome if [&win, &loss, &draw].iter().all(|word| *word != line) => {
            msg!("judge-no-such-word", given, win, loss; Words)
        }
        _ => msg!("judge-differs", given, expected),
    }))
}

fn objection_to_move(
    game: &mut Game,
    position: &Position,
    line: &str,
    expected: String,
    takes_any: bool,
    budget: &Budget,
) -> Result<Option<Message>> {
    let given = brief(line);
    let meant = match moves_meant(game, position, line, budget) {
        Ok(meant) => meant,
        Err(_) if line == "-1" => return Ok(Some(msg!("judge-missed-win", expected))),
        Err(error) if error.kind() == ErrorKind::Input => {
            return Ok(Some(msg!("judge-illegal", given, cause = error.cause().clone())));
        }
        Err(error) => return Err(error),
    };
    let (best, mut weighed) = (game.worth(position, budget)?, Vec::new());
    for (played, after) in meant {
        weighed.push((weigh(game, &played, [position, &after], budget)?, played, after));
    }
    // A program can print only the label, so one that several moves share stands for their best.
    weighed.sort_by_key(|(weight, ..)| (Reverse(weight.worth), weight.circles));
    let (Weight { worth, circles }, played, after) = weighed.swap_remove(0);
    let words = describe(game, position, &played);
    let is_scored = game.play().has_scores();
    // We read a person's move more forgivingly than a judge would read a program's.
    let written = played.to_string();
    Ok(Some(match worth {
        _ if is_scored && worth < best => {
            msg!("judge-costs", given, cost = i128::from(best) - i128::from(worth), expected)
        }
        0 if !is_scored => msg!("judge-only-draws", given, words),
        ..0 if !is_scored => match game.winning_move(&after, budget)? {
            Some(reply) => {
                let (reply, reply_words) = (reply.abridged(), describe(game, &after, &reply));
                msg!("judge-refuted", given, words, reply, reply_words)
            }
            None => msg!("judge-loses-at-once", given, words),
        },
        _ if circles => msg!("judge-circles", given, expected),
        _ if !written.split_whitespace().eq(line.split_whitespace()) => {
            msg!("judge-miswritten", given, written = brief(&written))
        }
        _ if takes_any => return Ok(None),
        _ => msg!("judge-not-first", given, expected),
    }))
}
