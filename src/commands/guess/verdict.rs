//! Reports how the user's own guess fared.

use serde_json::json;
use surewin_engine::msg;
use surewin_patterns::{Counterexample, Coverage};

use super::NOTHING;
use crate::cli::groups::Format;
use crate::console::Console;
use crate::failure::Result;
use crate::render::style;

pub fn agreement(coverage: Coverage, format: Format, console: &mut Console) -> Result {
    let Coverage { positions, largest, .. } = coverage;
    match format {
        Format::Text => console.show(|page| {
            page.styled(&coverage.summary(), style::GOOD);
        }),
        Format::Judge => console.line(NOTHING),
        Format::Json => console.line(
            json!({ "counterexample": null, "agreed": positions, "largest": largest.to_string() }),
        ),
    }
}

pub fn refutation(found: &Counterexample, format: Format, console: &mut Console) -> Result {
    match format {
        Format::Text => console.show(|page| {
            page.styled(&found.summary(), style::BAD);
            page.paragraph(&found.reason);
            if found.agreed > 0 {
                page.paragraph(&msg!("guess-agreed-before", count = found.agreed));
            }
        }),
        Format::Judge => console.line(&found.position),
        Format::Json => console.line(json!({
            "counterexample": found.position.to_string(),
            "agreed": found.agreed,
            "guessed": found.values.as_ref().map_or(found.guessed.to_string(), |it| it.0.to_string()),
            "outcome": found.outcome.to_string(),
            "grundy": found.grundy.map(|it| it.to_string()),
            "score": found.score.map(|it| it.to_string()),
            "value": found.values.as_ref().map(|it| it.1.to_string()),
            "option": found.option.as_ref().map(ToString::to_string),
        })),
    }
}
