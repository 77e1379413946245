//! A rules file's constants, table and formulas, and the test of a guess.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use surewin_engine::game::Play;
use surewin_engine::table::{self, Table};
use surewin_engine::workspace::{abridge, check_length_applies};
use surewin_engine::{Answer, Error, ErrorKind, Message, Result, msg};
use surewin_patterns::{Formula, Kind, Language, Range, Verdict};
use surewin_rules::{Constants, Expression};

use crate::render::{MOST_TEXT, Render};
use crate::rules::{Rules, Workshop};
use crate::whole;

/// A square of the numbers to 200.
const MOST_CELLS: usize = 201 * 201;
const LONGEST_VALUE: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub rules: Rules,
}

/// Rules, and a range of their positions.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    rules: Rules,
    #[serde(default, deserialize_with = "whole::optional")]
    from: Option<i64>,
    #[serde(default, deserialize_with = "whole::optional")]
    to: Option<i64>,
    #[serde(default, deserialize_with = "whole::optional")]
    through: Option<i64>,
    length: Option<usize>,
    #[serde(default)]
    fixed: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub struct Guess {
    kind: Guessed,
    expr: String,
}

#[derive(Deserialize)]
pub struct Wanted {
    answer: Option<Shown>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Grundy,
    Outcome,
    Score,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Guessed {
    Lose,
    Grundy,
    Score,
    Value,
}

impl Request {
    fn range(&self) -> Range {
        let mut range = Range::default();
        (range.from, range.to, range.length) = (self.from.unwrap_or(0), self.to, self.length);
        range.through = self.through;
        range.fixed = self.fixed.clone().into_iter().collect();
        range
    }

    fn table(&self, to: i64, Wanted { answer }: &Wanted) -> table::Request {
        let Range { from, length, fixed, .. } = self.range();
        let mut request = table::Request::new(from, to);
        (request.length, request.fixed) = (length, fixed);
        request.answer = answer.map(|shown| match shown {
            Shown::Grundy => Answer::Grundy,
            Shown::Outcome => Answer::Outcome,
            Shown::Score => Answer::Score,
        });
        request
    }
}

fn name_of(play: Play) -> &'static str {
    match play {
        Play::Misere => "misere",
        Play::Partisan => "partisan",
        Play::Conway => "conway",
        Play::Score => "score",
        Play::Minimax => "minimax",
        _ => "normal",
    }
}

pub fn load(Source { rules }: Source, shop: &Workshop) -> Result<Value> {
    let game = shop.load(&rules)?;
    let (constants, _) = rules.settable()?;
    Ok(json!({
        "parameters": game.parameters().iter().map(|it| it.name()).collect::<Value>(),
        "play": name_of(game.play()),
        "constants": constants,
    }))
}

pub fn tabulate(wanted: Wanted, request: Request, shop: &Workshop) -> Result<Value> {
    let (mut game, from) = (shop.load(&request.rules)?, request.range().from);
    let too_large = || Error::new(ErrorKind::Limit, msg!("table-too-large", most = MOST_CELLS));
    let axes = game.tabulate(&request.table(from, &wanted), shop.budget)?.axes().len();
    let to =
        request.to.unwrap_or(from.saturating_add([4, 119, 30, 7].get(axes).copied().unwrap_or(2)));
    if to >= from
        && to.abs_diff(from).saturating_add(1).saturating_pow(axes as u32) > MOST_CELLS as u64
    {
        return Err(too_large());
    }
    let table = game.tabulate(&request.table(to, &wanted), shop.budget)?;
    let (cells, mut bytes) = (0..table.len(), 0);
    let positions = cells.clone().map(|index| {
        let text = table.position(index).to_string();
        bytes += text.len();
        (index < MOST_CELLS && bytes <= MOST_TEXT).then_some(text).ok_or_else(too_large)
    });
    Ok(json!({
        "answer": match table.answer() {
            Answer::Grundy => "grundy",
            Answer::Score => "score",
            Answer::Value => "value",
            Answer::Class => "class",
            _ => "outcome",
        },
        "play": name_of(table.play()),
        "axes": table.axes(),
        "has_length": check_length_applies(&game, &request.range().fixed).is_ok(),
        "from": from,
        "to": to,
        "positions": positions.collect::<Result<Value>>()?,
        "values": cells.clone().map(|index| value(&table, index)).collect::<Value>(),
        "losing": cells.filter(|&index| table.is_losing(index)).collect::<Value>(),
    }))
}

fn value(table: &Table, index: usize) -> Option<String> {
    match table.value(index) {
        table::Value::Number(number) => Some(number.to_string()),
        table::Value::Outcome(outcome) => Some(outcome.to_string()),
        table::Value::Partisan(value) => Some(abridge(&value.to_string(), LONGEST_VALUE, "...")),
        table::Value::Class(class) => Some(class.to_string()),
        _ => None,
    }
}

pub fn formulas(request: Request, render: Render, shop: &Workshop) -> Result<Value> {
    let found =
        surewin_patterns::find(&mut shop.load(&request.rules)?, &request.range(), shop.budget)?;
    let formulas = found.formulas.iter().map(|it| {
        json!({
            "kind": it.kind().to_string(),
            "expr": it.expression(),
            "lines": it.lines(),
            "status": if it.is_proved() { "proved" } else { "checked" },
            "words": render.text(&found.status(it.is_proved())),
            "python": it.function(Language::Python),
            "cpp": it.function(Language::Cpp),
        })
    });
    let recurrences = found.recurrences.iter().map(|it| {
        json!({
            "kind": it.kind().to_string(),
            "lines": it.lines(),
            "status": "checked",
            "words": render.text(&found.status(false)),
            "python": it.function(Language::Python),
            "cpp": it.function(Language::Cpp),
        })
    });
    let hints = found.hints.iter().map(|it| {
        json!({
            "kind": it.kind.to_string(),
            "title": render.text(&it.title()),
            "lines": it.formula.iter().flat_map(Formula::lines).collect::<Value>(),
            "examples": it.examples().map(|it| render.text(&it)),
        })
    });
    Ok(json!({
        "hints": hints.collect::<Value>(),
        "formulas": formulas.collect::<Value>(),
        "recurrences": recurrences.collect::<Value>(),
        "note": found.caveat().map(|it| render.text(&it)),
    }))
}

pub fn check(guess: Guess, request: Request, render: Render, shop: &Workshop) -> Result<Value> {
    let Guess { kind, expr: ref text } = guess;
    let kind = match kind {
        Guessed::Lose => Kind::Lose,
        Guessed::Grundy => Kind::Grundy,
        Guessed::Score => Kind::Score,
        Guessed::Value => Kind::Value,
    };
    let (mut game, options, budget) =
        (shop.load(&request.rules)?, shop.options(&request.rules), shop.budget);
    let constants = Constants::of(request.rules.source.as_bytes(), &options, budget)?;
    let verdict = match Expression::compile(text, game.parameters(), &constants, &options, budget) {
        Ok(guess) => surewin_patterns::check(&mut game, kind, &guess, &request.range(), budget)?,
        Err(error) => Verdict::Fails(error),
    };
    let (counterexample, sentences): (_, Vec<Message>) = match verdict {
        Verdict::Agrees(coverage) => (None, vec![coverage.summary()]),
        Verdict::Refuted(found) => {
            (Some(found.position.to_string()), vec![found.summary(), found.reason])
        }
        Verdict::Fails(error) => return Ok(render.error(&error, "guess")),
    };
    let sentences: Value = sentences.iter().map(|it| render.text(it)).collect();
    Ok(json!({ "counterexample": counterexample, "sentences": sentences }))
}
