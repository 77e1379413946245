//! A line of source, with carets under the fault.

use surewin_engine::{Excerpt, Place};
use unicode_width::UnicodeWidthStr;

use super::style;

/// A line wider than this is cut around the fault, which keeps this much before it.
const WIDEST: usize = 72;
const LEAD: usize = 30;
const CUT: &str = "...";

/// Two lines, with colours that the stream strips where it must.
pub fn draw(excerpt: &Excerpt, place: Place) -> String {
    let pieces: Vec<_> = excerpt.line.trim_end().chars().map(visible).collect();
    let fault = (place.column.saturating_sub(1) as usize).min(pieces.len());
    let is_wide = pieces.iter().map(|piece| piece.width()).sum::<usize>() > WIDEST;
    let start = if is_wide { fault - fitting(pieces[..fault].iter().rev(), LEAD) } else { 0 };
    let end = start + fitting(pieces[start..].iter(), WIDEST);
    let before = if start > 0 { CUT } else { "" }.to_owned() + &pieces[start..fault].concat();
    let after = pieces[fault..end].concat() + if end < pieces.len() { CUT } else { "" };
    let marked = pieces[fault..end.min(fault.saturating_add(excerpt.length))].concat();

    let (number, bad) = (place.line.to_string(), style::BAD);
    let (gutter, indent) = (" ".repeat(number.len()), " ".repeat(before.width()));
    let carets = "^".repeat(marked.width().max(1));
    format!(" {number} | {before}{after}\n {gutter} | {indent}{bad}{carets}{bad:#}\n")
}

/// How many of the pieces fit in `room` columns. Marks with no width count as one.
fn fitting<'a>(pieces: impl Iterator<Item = &'a String>, room: usize) -> usize {
    let used = pieces.scan(0, |used, piece| {
        *used += piece.width().max(1);
        Some(*used)
    });
    used.take_while(|&used| used <= room).count()
}

/// A character as text that a terminal will draw and not obey.
pub fn visible(character: char) -> String {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match character {
        '\t' => " ".repeat(4),
        _ if character.is_control() || reorders => character.escape_unicode().to_string(),
        _ => character.to_string(),
    }
}
