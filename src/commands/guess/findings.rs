//! Reports the formulas that the search found, and how far each can be trusted.

use serde_json::{Value, json};
use surewin_engine::msg;
use surewin_patterns::{Findings, Formula, Hint, HintKind, Kind, Language, Recurrence};

use super::{NOTHING, option};
use crate::console::Console;
use crate::failure::Result;
use crate::render::{Page, shell, style};
use crate::words::Worded;

/// A longer command is of no use as a line to copy.
const LONGEST_COMMAND: usize = 200;

/// `game` is the arguments that name the game.
pub fn draw(found: &Findings, game: Vec<String>, page: &mut Page) {
    let is_empty = found.formulas.is_empty() && found.recurrences.is_empty();
    for formula in &found.formulas {
        let status = found.status(formula.is_proved());
        let title = match formula.kind() {
            Kind::Grundy => msg!("guess-grundy", status),
            Kind::Score => msg!("guess-score", status),
            Kind::Value => msg!("guess-value", status),
            _ => msg!("guess-lose", status),
        };
        page.section(&title, formula.lines().into_iter().map(bare));
    }
    for recurrence in &found.recurrences {
        let title = msg!("guess-recurrence", status = found.status(false));
        page.section(&title, recurrence.lines().iter().cloned().map(bare));
    }
    match found.caveat() {
        Some(none) if is_empty => page.styled(&none, style::STRONG),
        caveat => caveat.iter().for_each(|it| page.paragraph(it)),
    }
    found.hints.iter().for_each(|hint| draw_hint(hint, page));
    if is_empty && found.hints.iter().all(|it| it.kind != HintKind::Renamed) {
        return page.paragraph(&msg!("guess-none-advice"));
    }
    let doubtful = found.formulas.iter().find(|it| !it.is_proved());
    page.section(&msg!("guess-further"), doubtful.and_then(|it| command(game, it)).map(bare));
}

fn bare(line: String) -> (String, String) {
    (line, String::new())
}

fn draw_hint(hint: &Hint, page: &mut Page) {
    let Some(formula) = &hint.formula else {
        return page.section(&hint.title(), hint.examples().map(|it| bare(it.worded(page.lang()))));
    };
    page.section(&hint.title(), formula.lines().into_iter().map(bare));
    hint.examples().iter().for_each(|it| page.paragraph(it));
}

/// The command that tests a formula, unless some usual shell would misread it.
fn command(mut words: Vec<String>, formula: &Formula) -> Option<String> {
    words.extend([option(formula.kind()), formula.expression()]);
    let words: Vec<_> = words.iter().map(|word| shell::portable(word)).collect::<Option<_>>()?;
    Some(format!("surewin guess {}", words.join(" "))).filter(|it| it.len() <= LONGEST_COMMAND)
}

pub fn judge(found: &Findings) -> String {
    let line = |it: &Formula| format!("{} {}", it.kind(), it.expression());
    let lines: Vec<_> = found.formulas.iter().map(line).collect();
    if lines.is_empty() { NOTHING.to_owned() } else { lines.join("\n") }
}

fn formula_json(formula: &Formula) -> Value {
    let mut facts = json!({ "kind": formula.kind().to_string(), "expr": formula.expression() });
    formula.code().into_iter().for_each(|code| facts["code"] = code.into());
    facts
}

pub fn json(found: &Findings) -> Value {
    let formula = |it: &Formula| {
        let mut facts = formula_json(it);
        facts["status"] = if it.is_proved() { "proved" } else { "checked" }.into();
        facts
    };
    let recurrence = |it: &Recurrence| json!({ "kind": it.kind().to_string(), "lines": it.lines(), "code": it.function(Language::Python), "status": "checked" });
    let hint = |it: &Hint| {
        json!({
            "kind": it.kind.to_string(),
            "formula": it.formula.as_ref().map(formula_json),
            "count": it.count,
            "positions": it.positions.iter().map(ToString::to_string).collect::<Value>(),
        })
    };
    json!({
        "formulas": found.formulas.iter().map(formula).collect::<Value>(),
        "recurrences": found.recurrences.iter().map(recurrence).collect::<Value>(),
        "hints": found.hints.iter().map(hint).collect::<Value>(),
        "positions": found.coverage.positions,
        "further": found.coverage.further,
        "fitted": found.fitted,
        "largest": found.coverage.largest.to_string(),
        "fixed": found.coverage.fixed().iter().cloned().collect::<Value>(),
    })
}

/// Prints the best finding as a function, under a comment that says how far to trust it.
pub fn emit(found: &Findings, language: Language, console: &mut Console) -> Result {
    let renamed =
        found.hints.iter().filter(|it| it.kind == HintKind::Renamed).flat_map(|it| &it.formula);
    let formula = found
        .formulas
        .iter()
        .chain(renamed)
        .next()
        .map(|it| (it.function(language), it.is_proved()));
    let recurrence =
        || found.recurrences.iter().find_map(|it| Some((it.function(language)?, false)));
    let Some((code, is_proved)) = formula.or_else(recurrence) else {
        return console.note(match found.caveat().filter(|_| found.recurrences.is_empty()) {
            _ if found.hints.iter().any(|it| it.kind == HintKind::FromOne) => {
                msg!("guess-only-from-one")
            }
            none => none.unwrap_or_else(|| msg!("guess-no-function")),
        });
    };
    let mark = if matches!(language, Language::Python) { "#" } else { "//" };
    let status = found.status(is_proved).worded(console.lang());
    console.line(format_args!("{mark} {status}\n{}", code.trim_end()))
}
