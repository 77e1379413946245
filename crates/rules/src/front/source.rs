//! The text of a rules file, for pointing into.

use surewin_engine::{Error, Place};

use crate::ir::Span;

pub(crate) struct Source {
    text: String,
}

impl Source {
    /// Reads the text as Python does: without a byte order mark, and with one kind of line end.
    pub(crate) fn new(text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        Self { text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn at(&self, span: Span) -> &str {
        self.text.get(span.start().to_usize()..span.end().to_usize()).unwrap_or_default()
    }

    /// Gives the error its place and its line.
    pub(crate) fn locate(&self, error: Error, span: Span) -> Error {
        // What is missing at the end of the file is shown after the last thing written.
        let text = self.text.trim_end_matches(['\n', ' ', '\t']);
        let start = text.floor_char_boundary(span.start().to_usize());
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = text.floor_char_boundary(span.end().to_usize().clamp(start, line_end));
        let place = Place {
            line: text[..start].matches('\n').count() as u64 + 1,
            column: text[line_start..start].chars().count() as u64 + 1,
        };
        let length = text[start..end].chars().count().max(1);
        error.at(place).quoting(&text[line_start..line_end], length)
    }
}
