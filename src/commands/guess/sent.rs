//! The values that the Python package sends in place of a game. It has checked them, and it is
//! released with this binary, so the format is no part of the public interface.

use std::io;

use serde_json::Value;
use surewin_engine::game::Literal;
use surewin_engine::msg;
use surewin_patterns::workspace::{Known, find_in_values, is_too_few};
use surewin_patterns::{Findings, Kind};

use crate::failure::{Failure, Result};
use crate::files;
use crate::limits::Work;

/// Reads `{"names": [...], "kind": "lose", "rows": [[[argument, ...], value], ...]}`.
pub fn search(work: &Work) -> Result<Findings> {
    let text = files::read_text(io::stdin().lock(), None, None, work)?;
    let (names, kind, known) =
        parse(&text).ok_or_else(|| Failure::usage(msg!("guess-bad-values")))?;
    let found = find_in_values(&names, kind, known, &work.budget)?;
    found.caveat().filter(|_| is_too_few(&found)).into_iter().for_each(|it| work.note(it));
    Ok(found)
}

fn parse(text: &str) -> Option<(Vec<String>, Kind, Vec<Known>)> {
    let sent: Value = serde_json::from_str(text).ok()?;
    let names: Vec<String> = serde_json::from_value(sent["names"].clone()).ok()?;
    let kind = [Kind::Lose, Kind::Grundy, Kind::Score]
        .into_iter()
        .find(|it| sent["kind"] == it.to_string())?;
    let known = |row: &Value| {
        let arguments = literals(&row[0]).filter(|it| it.len() == names.len())?;
        Some(Known { arguments, value: row[1].as_i64()? })
    };
    let known = sent["rows"].as_array()?.iter().map(known).collect::<Option<_>>()?;
    Some((names, kind, known))
}

fn literals(list: &Value) -> Option<Vec<Literal>> {
    let literal = |value: &Value| match value {
        Value::Bool(flag) => Some(Literal::Bool(*flag)),
        Value::String(text) => Some(Literal::Text(text.clone())),
        Value::Array(_) => literals(value).map(Literal::Tuple),
        _ => value.as_i64().map(Literal::Int),
    };
    list.as_array()?.iter().map(literal).collect()
}
