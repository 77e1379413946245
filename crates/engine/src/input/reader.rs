//! Walks through text, skipping what is not data and keeping the line and column.

use std::io::Read;

use super::decode::Decoder;
use crate::{Error, Message, Place, Result, msg};

/// Enough bytes to see a whole number or a title.
const GLANCE: usize = 1024;
/// Characters of offending text that an error quotes.
const QUOTED: usize = 40;
/// A stream may have something to note in every case, which nobody wants to read.
const MOST_NOTES: usize = 10;
const CTRL_Z: char = '\u{1a}';

/// What lies between the last datum and the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap {
    pub line_breaks: u64,
    pub closes_bracket: bool,
}

/// Which characters are data.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    Numbers,
    /// Brackets are too.
    Literals,
    /// So is `#`, unless it clearly starts a comment.
    Strings,
}

pub(crate) struct Reader<'a> {
    decoder: Decoder<'a>,
    text: String,
    at: usize,
    line: u64,
    /// Where column 1 would be in `text` if every character were one byte.
    origin: i64,
    /// Where in `text` an LF would complete a CRLF.
    after_cr: Option<usize>,
    gap: Gap,
    depth: u64,
    pub syntax: Syntax,
    /// How many brackets of a literal are open.
    pub(super) literal_depth: usize,
    outermost_bracket: Place,
    /// The line of the latest number.
    pub(super) number_line: u64,
    /// Where a number starts that a bare comma joins to the one before it.
    pub(super) joined_number: Option<Place>,
    notes: Vec<Message>,
    noted: usize,
}

/// The ASCII twin of a full-width character.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '【' => '[',
        '】' => ']',
        '\u{2212}' => '-',
        _ => c,
    }
}

/// Thin spaces are left out: between digits they mark thousands.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{b}' | '\u{c}' | ',' | ';' | '、')
        || matches!(c, '\u{a0}' | '\u{2002}' | '\u{2003}' | '\u{200b}' | '\u{3000}' | '\u{feff}')
}

pub(super) fn ends_word(c: char) -> bool {
    is_separator(c) || "\n\r#()[]{}".contains(c) || c == CTRL_Z
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: String::new(),
            at: 0,
            line: 1,
            origin: 0,
            after_cr: None,
            gap: Gap::default(),
            depth: 0,
            syntax: Syntax::Numbers,
            literal_depth: 0,
            outermost_bracket: Place { line: 1, column: 1 },
            number_line: 0,
            joined_number: None,
            notes: Vec::new(),
            noted: 0,
        }
    }

    #[inline]
    pub fn place(&self) -> Place {
        Place { line: self.line, column: (self.at as i64 - self.origin + 1) as u64 }
    }

    /// The text that has arrived and is not yet consumed.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Whether going on would wait for the source, so that answers should be flushed first.
    #[inline]
    pub fn is_drained(&self) -> bool {
        self.buffered().iter().all(u8::is_ascii_whitespace)
    }

    pub fn in_brackets(&self) -> bool {
        self.depth > 0 || self.literal_depth > 0
    }

    #[cold]
    fn refill(&mut self) -> Result<bool> {
        self.text.drain(..self.at);
        self.origin -= self.at as i64;
        self.after_cr = self.after_cr.and_then(|after| after.checked_sub(self.at));
        self.at = 0;
        self.decoder.append_to(&mut self.text).map_err(|error| Error::unreadable(&error))
    }

    /// The next `bytes` of text or so, or all that is left.
    pub fn ahead(&mut self, bytes: usize) -> Result<&str> {
        while self.buffered().len() < bytes && self.refill()? {}
        let rest = &self.text[self.at..];
        Ok(&rest[..rest.floor_char_boundary(bytes)])
    }

    /// The rest of this line, up to about `bytes`. It never waits for a later line.
    pub fn line_ahead(&mut self, bytes: usize) -> Result<&str> {
        let mut searched = 0;
        let length = loop {
            let seen = &self.buffered()[..bytes.min(self.buffered().len())];
            if let Some(end) = seen[searched..].iter().position(|b| matches!(b, b'\n' | b'\r')) {
                break searched + end;
            }
            searched = seen.len();
            if searched == bytes || !self.refill()? {
                break searched;
            }
        };
        let rest = &self.text[self.at..];
        Ok(&rest[..rest.floor_char_boundary(length)])
    }

    /// The next character, narrowed.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        if self.at == self.text.len() && !self.refill()? {
            return Ok(None);
        }
        Ok(match self.text.as_bytes()[self.at] {
            byte @ ..0x80 => Some(char::from(byte)),
            _ => self.text[self.at..].chars().next().map(narrow),
        })
    }

    /// Steps over the character that `peek` saw.
    #[inline]
    fn step(&mut self) {
        let first = self.text.as_bytes()[self.at];
        let bytes = (first.leading_ones() as usize).max(1);
        self.at += bytes;
        self.origin += bytes as i64 - 1;
    }

    #[inline]
    fn step_over_line_break(&mut self, c: char) {
        if c == '\r' || self.after_cr != Some(self.at) {
            self.line += 1;
            self.gap.line_breaks += 1;
        }
        self.at += 1;
        self.origin = self.at as i64;
        self.after_cr = (c == '\r').then_some(self.at);
    }

    /// Consumes the character that `peek` saw, as data.
    #[inline]
    pub fn take(&mut self) {
        self.step();
        self.gap = Gap::default();
    }

    /// Consumes buffered ASCII data that has no line break.
    #[inline]
    pub fn take_ascii(&mut self, bytes: usize) {
        self.at += bytes;
        self.gap = Gap::default();
    }

    /// Consumes buffered ASCII data whose last line starts `line_start` bytes in.
    #[inline]
    pub fn take_ascii_lines(&mut self, bytes: usize, line_breaks: u64, line_start: usize) {
        if line_breaks > 0 {
            self.line += line_breaks;
            self.origin = (self.at + line_start) as i64;
        }
        self.take_ascii(bytes);
    }

    /// Skips to the next datum and returns its first character, or `None` at the end.
    #[inline]
    pub fn next(&mut self) -> Result<Option<char>> {
        self.skip(true)
    }

    /// Like `next`, but also `None` at the end of the line.
    #[inline]
    pub fn next_on_line(&mut self) -> Result<Option<char>> {
        if self.gap.line_breaks > 0 { Ok(None) } else { self.skip(false) }
    }

    /// What has been skipped since the last datum.
    #[inline]
    pub fn gap(&self) -> Gap {
        self.gap
    }

    #[inline]
    fn skip(&mut self, across_lines: bool) -> Result<Option<char>> {
        loop {
            match self.peek()? {
                Some(c @ '0'..='9') => return Ok(Some(c)),
                Some(' ') => self.step(),
                Some(c @ ('\n' | '\r')) if across_lines => self.step_over_line_break(c),
                Some('\n' | '\r') => return Ok(None),
                Some(c) if self.skip_punctuation(c)? => {}
                Some(c) => return Ok(Some(c)),
                None if self.depth == 0 => return Ok(None),
                None => {
                    let cause = msg!("input-bracket-unclosed");
                    return Err(Error::input(cause).at(self.outermost_bracket));
                }
            }
        }
    }

    /// Skips `c` and what belongs to it, or returns false if it is data.
    fn skip_punctuation(&mut self, c: char) -> Result<bool> {
        match c {
            '#' if self.syntax == Syntax::Strings && self.literal_depth == 0 => {
                if !super::literal::is_comment(self.line_ahead(GLANCE)?) {
                    return Ok(false);
                }
                self.skip_line()?;
            }
            '#' => self.skip_line()?,
            '(' | '[' | '{' | ')' | ']' | '}' if self.syntax != Syntax::Numbers => {
                return Ok(false);
            }
            '(' | '[' | '{' => {
                if self.depth == 0 {
                    self.outermost_bracket = self.place();
                }
                self.depth += 1;
                self.step();
            }
            ')' | ']' | '}' if self.depth == 0 => {
                return Err(self.error(msg!("input-bracket-unopened", found = c.to_string())));
            }
            ')' | ']' | '}' => {
                self.depth -= 1;
                self.gap.closes_bracket = true;
                self.step();
            }
            CTRL_Z => {
                let rest = self.ahead(GLANCE)?;
                if rest.len() >= GLANCE - 3 || rest.contains(|c| c > ' ') {
                    return Ok(false);
                }
                self.step();
            }
            _ if is_separator(c) => self.step(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn skip_line(&mut self) -> Result<()> {
        while self.peek()?.is_some_and(|c| c != '\n' && c != '\r') {
            self.step();
        }
        Ok(())
    }

    /// Skips the first line, with a note, if it starts with a word, `is_data` rejects it,
    /// and something follows it.
    pub fn skip_title(&mut self, is_data: fn(&str) -> bool, expected: Message) -> Result<()> {
        if !self.next()?.is_some_and(char::is_alphabetic) {
            return Ok(());
        }
        let title = self.line_ahead(GLANCE)?.trim_end().to_owned();
        if is_data(&title) || title.len() >= GLANCE - 3 {
            return Ok(());
        }
        let (line, refusal) = (self.line, self.unexpected(expected));
        self.skip_line()?;
        // A title may stand in brackets of its own: 【样例输入】.
        self.depth = 0;
        if self.next()?.is_none() {
            return Err(refusal);
        }
        self.note(msg!("note-title", line, title = abridge(&title)));
        Ok(())
    }

    /// The word that starts here, as it was typed.
    pub fn word(&mut self) -> Result<&str> {
        let line = self.line_ahead(4 * QUOTED + 4)?;
        let end = line.char_indices().skip(1).find(|&(_, c)| ends_word(narrow(c)));
        Ok(end.map_or(line, |(end, _)| &line[..end]))
    }

    pub fn error(&self, cause: Message) -> Error {
        Error::input(cause).at(self.place())
    }

    /// An error about the word that starts here.
    pub fn refuse(&mut self, cause: impl FnOnce(String) -> Message) -> Error {
        match self.word().map(abridge) {
            Ok(found) => self.error(cause(found)),
            Err(error) => error,
        }
    }

    pub fn unexpected(&mut self, expected: Message) -> Error {
        self.refuse(|found| match found.is_empty() {
            true => msg!("input-ended", expected),
            false => msg!("input-unexpected", found, expected),
        })
    }

    pub fn note(&mut self, note: Message) {
        self.noted += 1;
        if self.noted <= MOST_NOTES {
            self.notes.push(note);
        } else if self.noted == MOST_NOTES + 1 {
            self.notes.push(msg!("note-enough"));
        }
    }

    /// Whether another note would still show.
    pub fn wants_notes(&self) -> bool {
        self.noted <= MOST_NOTES
    }

    pub fn take_notes(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notes)
    }
}

pub(super) fn abridge(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The lines that a learner types or pipes in, decoded as positions are.
pub struct Lines<'a>(Reader<'a>);

impl<'a> Lines<'a> {
    /// Lines longer than this many bytes are cut.
    const LONGEST: usize = 1 << 20;

    /// Reads UTF-8, UTF-16 or GBK with any kind of line break.
    pub fn new(source: impl Read + 'a) -> Self {
        Self(Reader::new(source))
    }

    fn read(&mut self) -> Result<Option<String>> {
        let reader = &mut self.0;
        if reader.peek()? == Some('\n') && reader.after_cr == Some(reader.at) {
            reader.step_over_line_break('\n');
        }
        if matches!(reader.peek()?, None | Some(CTRL_Z)) {
            return Ok(None);
        }
        let line = reader.line_ahead(Self::LONGEST)?.to_owned();
        reader.skip_line()?;
        if let Some(line_break) = reader.peek()? {
            reader.step_over_line_break(line_break);
        }
        Ok(Some(line))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        self.read().transpose()
    }
}
