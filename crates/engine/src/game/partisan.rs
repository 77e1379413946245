//! What is said of a position in which Left and Right have moves of their own.

use super::moves::{describe, first_moves};
use super::solve::Game;
use crate::base::{Budget, Message, Reason, Result, abridge};
use crate::conway::{Class, Valuation};
use crate::model::{Move, Outcome, Position, Side};
use crate::present::{Block, Cell, Explanation, Fact, Facts, Row, Sheet};

const OPTIONS_SHOWN: usize = 12;
/// The most of a value's name that a sentence has, and that a table has.
const NAME_IN_TEXT: usize = 400;
const NAME_IN_TABLE: usize = 40;

/// The answer, or else why the value is too intricate to give.
fn if_simple_enough<T>(answer: Result<T>) -> Result<std::result::Result<T, Message>> {
    match answer {
        Err(error) if error.reason() == Some(Reason::TooIntricate) => {
            Ok(Err(error.cause().clone()))
        }
        answer => answer.map(Ok),
    }
}

fn as_side<T>(game: &mut Game, side: Side, question: impl FnOnce(&mut Game) -> T) -> T {
    if game.referee.side() == side { question(game) } else { game.as_opponent(question) }
}

pub(super) fn valuation_of(
    game: &mut Game,
    position: &Position,
    budget: &Budget,
) -> Result<Valuation> {
    game.admit(position)?;
    game.referee.form(position, budget)?.valuation(budget)
}

/// Without values to go by, the best move is the first that wins.
fn best_move(
    game: &mut Game,
    side: Side,
    position: &Position,
    budget: &Budget,
) -> Result<Option<Move>> {
    as_side(game, side, |game| {
        let strongest = if_simple_enough(game.referee.strongest_move(position, budget))?;
        strongest.or_else(|_| game.winning_move(position, budget))
    })
}

pub(super) fn partisan_facts(
    game: &mut Game,
    position: &Position,
    budget: &Budget,
) -> Result<Facts> {
    let value = if_simple_enough(valuation_of(game, position, budget))?.ok();
    let mut facts = vec![
        ("value", Fact::optional(value.as_ref())),
        ("class", Fact::text(game.class(position, budget)?)),
        ("mean", Fact::optional(value.as_ref().map(Valuation::mean))),
        ("temperature", Fact::optional(value.as_ref().map(Valuation::temperature))),
    ];
    for (side, name) in Side::BOTH.into_iter().zip(["left", "right"]) {
        facts.push((name, Fact::optional(best_move(game, side, position, budget)?)));
    }
    Ok(facts)
}

fn name_of(side: Side) -> Message {
    if side == Side::First { msg!("side-left") } else { msg!("side-right") }
}

fn in_words(value: &Valuation) -> Message {
    let (name, mean) =
        (abridge(&value.to_string(), NAME_IN_TEXT, " ..."), value.mean().to_string());
    let temperature = value.temperature().to_string();
    match value.number() {
        Some(_) => msg!("value-number", name, temperature),
        None => msg!("value-form", name, mean, temperature),
    }
}

pub(super) fn explain_partisan(
    game: &mut Game,
    position: &Position,
    budget: &Budget,
) -> Result<Explanation> {
    let value = if_simple_enough(valuation_of(game, position, budget))?;
    let mut explanation = Explanation { scene: game.draw(position), ..Explanation::default() };
    let Explanation { headline, verdict, idea, answer, .. } = &mut explanation;
    let class = match as_side(game, Side::First, |game| game.class(position, budget))? {
        Class::Left => msg!("class-left"),
        Class::Right => msg!("class-right"),
        Class::First => msg!("class-first"),
        Class::Second => msg!("class-second"),
    };
    let worth =
        value.as_ref().map_or_else(|cause| msg!("value-unknown", cause = cause.clone()), in_words);
    *headline = vec![class, worth];
    verdict.extend(headline.iter().cloned().map(Block::Text));
    idea.push(msg!("partisan-idea").into());
    let mover = game.referee.side();
    for side in [mover, mover.other()] {
        let best = best_move(game, side, position, budget)?;
        let wins = as_side(game, side, |game| game.outcome(position, budget))? == Outcome::Win;
        headline.push(match (&best, name_of(side)) {
            (Some(best), side) => {
                let (text, words) = (best.abridged(), describe(game, position, best));
                if wins {
                    msg!("side-wins-by", side, text, words)
                } else {
                    msg!("side-loses-by", side, text, words)
                }
            }
            (None, side) if value.is_ok() => msg!("side-has-no-move", side),
            (None, side) => msg!("side-has-no-win", side),
        });
        if let Some(best) = best.filter(|_| value.is_ok()) {
            let table = as_side(game, side, |game| {
                if_simple_enough(options_table(game, position, best, budget))
            })?;
            answer.extend(table);
        }
    }
    Ok(explanation)
}

fn options_table(
    game: &mut Game,
    position: &Position,
    best: Move,
    budget: &Budget,
) -> Result<Block> {
    let side = game.referee.side();
    let mut options = first_moves(game, position, OPTIONS_SHOWN + 1, budget)?;
    let is_abridged = options.len() > OPTIONS_SHOWN;
    options.truncate(OPTIONS_SHOWN);
    if let (false, Some(after)) = (options.iter().any(|it| it.0 == best), best.leaves()) {
        options.push((best.clone(), after.clone()));
    }
    let mut rows = Vec::new();
    for (played, after) in options {
        let form = game.referee.form(&after, budget)?;
        let wins =
            [Class::Second, [Class::Left, Class::Right][side as usize]].contains(&form.class());
        let cells = vec![
            Cell::verbatim(played.abridged()),
            Cell::verbatim(form.abridged(NAME_IN_TABLE)),
            Cell::Text(if wins { msg!("word-wins") } else { msg!("word-loses") }),
        ];
        rows.push(Row::marked_if(played == best, cells));
    }
    rows.extend(is_abridged.then(|| Row::Omitted(msg!("options-omitted"))));
    let header = vec![
        msg!("column-side-moves", side = name_of(side)),
        msg!("column-value"),
        msg!("column-for-mover"),
    ];
    Ok(Block::Table(Sheet { header, rows }))
}
