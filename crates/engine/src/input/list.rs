//! Reads the numbers of one case, and remembers where each stood.

use std::ops::Range;

use super::{CaseStream, Field, Reader};
use crate::{Cases, Error, Message, Place, Result, msg};

/// The most numbers in one position.
pub(crate) const MAX_LENGTH: usize = 10_000_000;

#[derive(Default)]
pub(crate) struct List {
    pub numbers: Vec<i64>,
    columns: Vec<u32>,
    /// For each line, the index of its first number and its line number.
    lines: Vec<(usize, u64)>,
}

impl List {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.columns.clear();
        self.lines.clear();
    }

    #[inline]
    fn push(&mut self, reader: &mut Reader, field: &Field) -> Result<()> {
        let Place { line, column } = reader.place();
        let number = reader.number(field)?;
        if self.lines.last().is_none_or(|&(_, last)| last != line) {
            self.lines.push((self.numbers.len(), line));
        }
        self.numbers.push(number);
        self.columns.push(u32::try_from(column).unwrap_or(u32::MAX));
        Ok(())
    }

    /// An error about the number at `index`.
    pub fn error(&self, index: usize, cause: Message) -> Error {
        let error = Error::input(cause);
        match self.columns.get(index) {
            Some(&column) => error.at(Place { line: self.line_of(index), column: column.into() }),
            None => error,
        }
    }

    pub fn line_of(&self, index: usize) -> u64 {
        self.lines[self.lines.partition_point(|&(first, _)| first <= index) - 1].1
    }

    /// The indices of the numbers on each line.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let ends = self.lines.iter().skip(1).map(|&(first, _)| first).chain([self.numbers.len()]);
        self.lines.iter().zip(ends).map(|(&(first, _), end)| first..end)
    }

    /// Sorts the numbers of each line, and their places with them.
    pub fn sort_lines(&mut self) {
        for line in self.lines().filter(|line| line.len() > 1).collect::<Vec<_>>() {
            let mut placed: Vec<_> =
                line.clone().map(|i| (self.numbers[i], self.columns[i])).collect();
            placed.sort_unstable();
            for (i, entry) in line.zip(placed) {
                (self.numbers[i], self.columns[i]) = entry;
            }
        }
    }

    /// Reads a case of exactly `length` numbers, or returns false if it ends the input.
    pub fn read_fixed(
        &mut self,
        stream: &mut CaseStream,
        length: usize,
        field: &Field,
    ) -> Result<bool> {
        self.clear();
        if !stream.fixed_size(length, |_| false)? {
            return Ok(false);
        }
        for read in 0..length {
            if stream.reader.next()?.is_none() {
                let lone_zero = stream.ends_at(|| self.numbers == [0]);
                let cause = msg!("input-numbers-missing", read, length);
                return if lone_zero { Ok(false) } else { Err(stream.reader.error(cause)) };
            }
            self.push(&mut stream.reader, field)?;
        }
        if stream.cases() != Cases::One && stream.reader.next_on_line()?.is_some() {
            self.check_line_holds_whole_cases(stream)?;
        }
        Ok(stream.layout.sized || !stream.ends_at(|| self.numbers.iter().all(|&n| n == 0)))
    }

    /// A short line must not borrow numbers from the next, nor a long one lend them.
    fn check_line_holds_whole_cases(&self, stream: &mut CaseStream) -> Result<()> {
        const GLANCE: usize = 512;
        let length = self.numbers.len();
        if let [_, (read, _), ..] = self.lines[..] {
            return Err(self.error(0, msg!("input-numbers-missing", read, length)));
        }
        let rest = stream.reader.line_ahead(GLANCE)?;
        let data = rest.split('#').next().unwrap_or_default();
        let following = data.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).count();
        if following < length && rest.len() < GLANCE / 2 && stream.cases() != Cases::ZeroEnded {
            return Err(stream.reader.refuse(|found| msg!("input-extra-number", found, length)));
        }
        Ok(())
    }

    /// Reads a case of any length, or returns false if it ends the input.
    pub fn read_varying(&mut self, stream: &mut CaseStream, field: &Field) -> Result<bool> {
        self.clear();
        if stream.layout.sized {
            return self.read_sized(stream, field);
        }
        let whole_input = stream.cases() == Cases::One;
        let first_counted = stream.cases() == Cases::Counted && stream.case_number() == 1;
        let reader = &mut stream.reader;
        if first_counted && reader.gap().line_breaks == 0 && !reader.in_brackets() {
            return Err(reader.refuse(|found| msg!("input-count-not-alone", found)));
        }
        let spans_lines = whole_input || reader.in_brackets();
        loop {
            if self.numbers.len() == MAX_LENGTH {
                return Err(reader.error(msg!("input-too-long", limit = MAX_LENGTH)));
            }
            self.push(reader, field)?;
            let mut next = reader.next_on_line()?;
            if next.is_none() && spans_lines && (whole_input || !reader.gap().closes_bracket) {
                next = reader.next()?;
            }
            match (next, reader.gap().closes_bracket) {
                (Some(_), false) => {}
                (Some(_), true) if whole_input || !spans_lines => {
                    return Err(reader.refuse(|found| msg!("input-after-position", found)));
                }
                _ => break,
            }
        }
        Ok(!stream.ends_at(|| self.numbers.iter().all(|&n| n == 0)))
    }

    fn read_sized(&mut self, stream: &mut CaseStream, field: &Field) -> Result<bool> {
        let least = i64::from(stream.cases() != Cases::ZeroEnded);
        let size = Field::new(|| msg!("field-length"), least, MAX_LENGTH as i64);
        let start = stream.reader.place();
        let length = stream.reader.number(&size)? as usize;
        if stream.ends_at(|| length == 0) {
            return Ok(false);
        }
        for read in 0..length {
            if stream.reader.next()?.is_none() {
                return Err(stream.reader.error(msg!("input-numbers-missing", read, length)));
            }
            self.push(&mut stream.reader, field)?;
        }
        // Cases that share a line each have their length on it. Otherwise the length was wrong.
        if self.line_of(length - 1) != start.line && stream.reader.next_on_line()?.is_some() {
            let line = start.line;
            return Err(stream
                .reader
                .refuse(|found| msg!("input-size-mismatch", found, length, line)));
        }
        Ok(true)
    }
}
