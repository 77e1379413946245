//! The engine's data as JSON, with its sentences in one language.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use surewin_engine::explanation::{Block, Cell, Row, Table};
use surewin_engine::workspace::abridge;
use surewin_engine::workspace::stage::{Diagram, LaidCoins, Look, Spot, Talk};
use surewin_engine::{Error, ErrorKind, Lang, Message, Reason, Setting, escape, msg};

/// The most bytes of positions or moves in one list of a response.
pub const MOST_TEXT: usize = 4 << 20;

/// An error may quote a name of any length.
const LONGEST_COMPLAINT: usize = 1000;

/// Marks a setting that the page lacks. A user's text has its control characters escaped.
const NOT_OURS: &str = "\0";

#[derive(Clone, Copy)]
pub struct Render(pub Lang);

impl Render {
    /// Advice comes after a semicolon. It is left out if only the command line could follow it.
    pub fn text(self, message: &Message) -> String {
        let text = message.render_with(self.0, &|setting| {
            let is_ours = !matches!(
                setting,
                Setting::Cases | Setting::Sized | Setting::Role | Setting::Answer
            );
            format!(
                "{}{}",
                if is_ours { "" } else { NOT_OURS },
                in_our_words(setting).render(self.0)
            )
        });
        let advice = text.find(NOT_OURS).and_then(|at| text[..at].rfind([';', '；']));
        text[..advice.unwrap_or(text.len())].replace(NOT_OURS, "")
    }

    fn complaint(self, message: &Message) -> String {
        abridge(&self.text(message), LONGEST_COMPLAINT, " ...")
    }

    /// `within` names the text that an error with an excerpt lies in.
    pub fn error(self, error: &Error, within: &str) -> Value {
        let kind = match error.kind() {
            ErrorKind::Input => "input",
            ErrorKind::Rules => "rules",
            ErrorKind::Limit => "limit",
            _ => "usage",
        };
        let is_fixed =
            matches!(error.reason(), Some(Reason::Limit(_))).then(|| msg!("limits-are-fixed"));
        let notes: Value =
            error.notes().iter().chain(&is_fixed).map(|note| self.complaint(note)).collect();
        let mut fields =
            json!({ "kind": kind, "message": self.complaint(error.cause()), "notes": notes });
        if let Some((place, excerpt)) = error.place().zip(error.excerpt()) {
            (fields["line"], fields["column"]) = (place.line.into(), place.column.into());
            (fields["length"], fields["within"]) = (excerpt.length.into(), within.into());
        }
        json!({ "error": fields })
    }

    /// A figure that is too large for a board is left out, and the text around it stands alone.
    pub fn blocks<'a>(self, blocks: impl IntoIterator<Item = &'a Block>) -> Value {
        let block = |block: &Block| match block {
            Block::Heading(text) => Some(json!({ "type": "heading", "text": self.text(text) })),
            Block::Text(text) => Some(json!({ "type": "text", "text": self.text(text) })),
            Block::Table(table) => Some(self.table(table)),
            figure => {
                Diagram::of_figure(figure).map(|it| json!({ "type": "board", "board": board(&it) }))
            }
        };
        blocks.into_iter().filter_map(block).collect()
    }

    fn table(self, table: &Table) -> Value {
        let row = |row: &Row| {
            let (kind, cells) = match row {
                Row::Marked(cells) => ("marked", cells),
                Row::Total(cells) => ("total", cells),
                Row::Plain(cells) => ("plain", cells),
                Row::Omitted(text) => ("omitted", &vec![Cell::Text(text.clone())]),
                _ => return None,
            };
            Some(
                json!({ "kind": kind, "cells": cells.iter().map(|cell| self.cell(cell)).collect::<Value>() }),
            )
        };
        json!({
            "type": "table",
            "header": table.header.iter().map(|title| self.text(title)).collect::<Value>(),
            "rows": table.rows.iter().filter_map(row).collect::<Value>(),
        })
    }

    fn cell(self, cell: &Cell) -> Value {
        match *cell {
            Cell::Text(ref text) => json!({ "kind": "text", "text": self.text(text) }),
            Cell::Number(number) => json!({ "kind": "number", "text": number.to_string() }),
            Cell::Bits { value, width, marked, .. } => {
                json!({ "kind": "bits", "text": binary(value, width), "marked": binary(marked, width) })
            }
            _ => json!({ "kind": "text", "text": "" }),
        }
    }
}

fn in_our_words(setting: Setting) -> Message {
    match setting {
        Setting::MaxStates => msg!("setting-states"),
        Setting::MaxMemory => msg!("setting-memory"),
        Setting::MaxSteps => msg!("setting-steps"),
        Setting::MaxDepth => msg!("setting-depth"),
        Setting::Set | Setting::Fix => msg!("setting-field"),
        Setting::Lose => msg!("setting-lose"),
        Setting::Score => msg!("setting-score"),
        Setting::Encoding => Message::verbatim("--encoding"),
        Setting::Size
        | Setting::Length
        | Setting::From
        | Setting::To
        | Setting::Misere
        | Setting::Role
        | Setting::Opponent => Message::verbatim(format_args!("`{}`", setting.spelt(""))),
        _ => msg!("setting-of-command-line", flag = setting.spelt("-")),
    }
}

fn binary(value: u64, width: u32) -> String {
    format!("{value:0width$b}", width = width as usize)
}

pub fn spot(spot: &Spot) -> String {
    match spot {
        Spot::Place(place) => place.to_string(),
        Spot::At(first, second) => format!("{first}:{second}"),
        Spot::Cut(heap, before) => format!("{heap}|{before}"),
    }
}

pub fn board(board: &Diagram) -> Value {
    match board {
        Diagram::Staircase { lowest, highest, monks, pairs } => {
            let pair = |[lower, upper, gap]: &[i64; 3]| json!({ "lower": lower, "upper": upper, "gap": gap, "bits": format!("{gap:b}") });
            let pairs: Value = pairs.iter().map(pair).collect();
            json!({ "kind": "staircase", "lowest": lowest, "highest": highest, "monks": monks, "pairs": pairs })
        }
        Diagram::Heaps { sizes, look, largest, names } => {
            let look = match look {
                Look::Piles => "piles",
                Look::Rows => "rows",
                Look::Stairs => "stairs",
            };
            json!({ "kind": "heaps", "sizes": sizes, "look": look, "largest": largest, "names": names })
        }
        Diagram::Cells(patches) => {
            let patches = patches.iter().map(|it| json!({ "name": it.name, "rows": it.rows }));
            json!({ "kind": "cells", "patches": patches.collect::<Value>() })
        }
        Diagram::Strip { length, coins } => {
            json!({ "kind": "strip", "length": length, "coins": coins })
        }
        Diagram::Grid { columns, rows, piece } => {
            json!({ "kind": "grid", "columns": columns, "rows": rows, "piece": piece })
        }
        Diagram::Heads { columns, rows, heads } => {
            let ends = |it: &RangeInclusive<i64>| [*it.start(), *it.end()];
            json!({ "kind": "heads", "columns": ends(columns), "rows": rows.as_ref().map(ends), "heads": heads })
        }
        Diagram::Graph { first_edges, edges, token } => {
            json!({ "kind": "graph", "first_edges": first_edges, "edges": edges, "token": token })
        }
        Diagram::Coins(laid) => coins(laid),
        Diagram::League(talk) => league(talk),
    }
}

pub fn coins(laid: &LaidCoins) -> Value {
    let board = &laid.board;

    let regions = laid.regions().map(|it| json!({ "weight": it.weight, "squares": it.squares, "down": it.down, "bit": it.down % 2 }));
    json!({
        "kind": "coins",
        "coins": board.to_string(),
        "columns": laid.columns,
        "target": laid.target,
        "flipped": laid.flipped,
        "named": laid.named,
        "regions": regions.collect::<Value>(),
        "value": board.value(),
        "spells": escape::prisoner_b(board),
    })
}

fn league(talk: &Talk) -> Value {
    let team = |team: u64| json!({ "number": team.to_string(), "bits": binary(team, talk.width) });
    json!({
        "kind": "league",
        "teams": talk.teams.to_string(),
        "width": talk.width,
        "played": talk.played.map(|teams| teams.map(team)),
        "winner": talk.winner.map(team),
        "question": talk.question.as_ref().map(|(bits, place)| json!({ "bits": bits, "place": place })),
        "reply": talk.reply.map(u8::from),
        "named": talk.named.map(team),
    })
}
