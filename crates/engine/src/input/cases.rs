//! Finds where each case of an input starts, and where the input must end.

use super::number::Field;
use super::reader::Reader;
use crate::base::{Error, Message, Result};
use crate::model::{Cases, Layout};

/// A reader, and how far it has got through the cases of its layout.
pub(crate) struct CaseStream<'a> {
    pub reader: Reader<'a>,
    pub layout: Layout,
    cases: Cases,
    /// The number of the current case, from 1.
    started: u64,
    announced: u64,
    finished: bool,
}

impl<'a> CaseStream<'a> {
    pub fn new(reader: Reader<'a>, layout: Layout, usual: Cases) -> Self {
        let cases = layout.cases.unwrap_or(usual);
        Self { reader, layout, cases, started: 0, announced: 0, finished: false }
    }

    pub fn of_one(text: &'a str, layout: Layout) -> Self {
        Self::new(Reader::new(text.as_bytes()), layout, Cases::One)
    }

    pub fn cases(&self) -> Cases {
        self.cases
    }

    pub fn case_number(&self) -> u64 {
        self.started
    }

    /// How many cases may follow the current one.
    pub fn cases_left(&self) -> u64 {
        match self.cases {
            Cases::One => 0,
            Cases::Counted => self.announced - self.started,
            Cases::Many | Cases::ZeroEnded => u64::MAX,
        }
    }

    /// Counts the cases after the current one that a run has answered.
    pub fn count_cases(&mut self, cases: u64) {
        self.started += cases;
    }

    /// The closing zeros need not be numbers that a position may have.
    pub fn field_with_closing_zeros(&self, field: Field) -> Field {
        let least = if self.cases == Cases::ZeroEnded { field.least.min(0) } else { field.least };
        Field { least, ..field }
    }

    /// After an error nothing says where the next case starts.
    pub fn abandon(&mut self) {
        self.finished = true;
    }

    /// Moves to the next case, or returns false after the last.
    ///
    /// `is_data` tells a first line of data from a title, and `expected` names a case's start.
    #[inline]
    pub fn begin(
        &mut self,
        is_data: fn(&str) -> bool,
        expected: impl Fn() -> Message,
    ) -> Result<bool> {
        if self.finished {
            return Ok(false);
        }
        if self.started == 0 {
            self.read_preamble(is_data, expected())?;
        }
        let more = self.reader.next()?.is_some();
        let (read, announced) = (self.started, self.announced);
        match self.cases {
            Cases::Counted if more && read == announced => {
                return Err(self.reader.refuse(|found| msg!("input-extra-case", found, announced)));
            }
            Cases::Counted if !more && read < announced => {
                return Err(self.reader.error(msg!("input-missing-cases", read, announced)));
            }
            Cases::ZeroEnded if !more => self.reader.note(msg!("note-no-zero")),
            _ => {}
        }
        self.finished = !more;
        self.started += u64::from(more);
        Ok(more)
    }

    #[cold]
    fn read_preamble(&mut self, is_data: fn(&str) -> bool, expected: Message) -> Result<()> {
        let count = Field::new(|| msg!("field-case-count"), 0, i64::MAX);
        let expected = if self.cases == Cases::Counted { count.expected() } else { expected };
        self.reader.skip_title(is_data, expected.clone())?;
        if self.reader.next()?.is_none() {
            return Err(self.reader.error(msg!("input-empty", expected)));
        }
        if self.cases == Cases::Counted {
            self.announced = self.reader.number(&count)? as u64;
        }
        Ok(())
    }

    /// Checks, before a case is answered, that nothing follows where nothing may.
    #[inline]
    pub fn end(&mut self) -> Result<()> {
        if self.cases == Cases::One && self.reader.next()?.is_some() {
            return Err(self.reader.refuse(|found| msg!("input-after-position", found; Cases)));
        }
        Ok(())
    }

    /// Ends the input if this case is the zeros that end it.
    #[inline]
    pub fn ends_at(&mut self, zeros: impl FnOnce() -> bool) -> bool {
        if self.cases == Cases::ZeroEnded && zeros() {
            self.finished = true;
            if !matches!(self.reader.next(), Ok(None)) {
                let line = self.reader.place().line;
                self.reader.note(msg!("note-after-zero", line));
            }
        }
        self.finished
    }

    /// Reads the length in front of a case that always has `length` items.
    /// Returns false if it is the 0 that ends the input.
    #[inline]
    pub fn fixed_size(&mut self, length: usize, may_touch: fn(char) -> bool) -> Result<bool> {
        if !self.layout.sized {
            return Ok(true);
        }
        let place = self.reader.place();
        let field = Field { may_touch, ..Field::new(|| msg!("field-length"), 0, i64::MAX) };
        let found = self.reader.number(&field)?;
        if self.ends_at(|| found == 0) {
            return Ok(false);
        }
        if found != length as i64 {
            return Err(Error::input(msg!("input-wrong-size", found, length)).at(place));
        }
        Ok(true)
    }
}
