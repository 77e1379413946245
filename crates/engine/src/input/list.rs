//! Reads the numbers of one case, and remembers where each stood.

use std::ops::Range;

use super::brackets;
use super::brackets::Brackets;
use super::cases::CaseStream;
use super::literal::may_be_text;
use super::number::{Field, MAX_LENGTH};
use super::reader::Reader;
use crate::base::{Error, Message, Place, Result};
use crate::model::{Cases, Kind, Literal, Parameter, Position};

#[derive(Default)]
pub(crate) struct List<'a> {
    pub numbers: Vec<i64>,
    columns: Vec<u32>,
    stretches: Vec<Stretch>,
    last_line: u64,
    /// The game's parameters, if they may take more than numbers.
    pub parameters: &'a [Parameter],
    /// The values of those that may be left out.
    pub defaults: &'a [Literal],
    /// The items that are no numbers, by index. In `numbers` they stand as 1.
    pub literals: Vec<(usize, Literal)>,
}

/// Numbers that share a line, or that have a line each. Either may run to millions.
struct Stretch {
    first: usize,
    line: u64,
    has_line_each: bool,
}

impl List<'_> {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.columns.clear();
        self.stretches.clear();
        self.literals.clear();
    }

    #[inline]
    fn push(&mut self, reader: &mut Reader, field: &Field) -> Result<()> {
        let place = reader.place();
        if !self.parameters.is_empty() {
            return self.push_literal(reader, field, place);
        }
        self.add(reader.number(field)?, place);
        Ok(())
    }

    fn push_literal(&mut self, reader: &mut Reader, field: &Field, place: Place) -> Result<()> {
        let index = self.numbers.len();
        let literal =
            reader.argument(self.parameters[index % self.parameters.len()].kind, field)?;
        let brackets = match &literal {
            Literal::Tuple(items) if index == 0 => {
                brackets::around(items, self.parameters, self.defaults.len())
            }
            _ => Brackets::Tuple,
        };
        match literal {
            Literal::Tuple(items)
                if brackets != Brackets::Tuple && reader.next_on_line()?.is_none() =>
            {
                if brackets == Brackets::Doubtful {
                    reader.note(self.spread_note(&items, place));
                }
                items.into_iter().for_each(|item| self.add_literal(item, place));
            }
            literal => self.add_literal(literal, place),
        }
        Ok(())
    }

    /// Shows how to give the items to the first parameter alone.
    fn spread_note(&self, items: &[Literal], Place { line, .. }: Place) -> Message {
        let defaults = &self.defaults[self.defaults.len() + 1 - self.parameters.len()..];
        let arguments = [&[Literal::Tuple(items.to_vec())], defaults].concat();
        let other = Position::from_arguments(self.parameters, arguments).abridged();
        let names: Vec<_> = self.parameters.iter().map(Parameter::name).collect();
        msg!("note-spread", line, names = names.join(", "), name = names[0], other)
    }

    fn add_literal(&mut self, item: Literal, place: Place) {
        if let Literal::Int(number) = item {
            return self.add(number, place);
        }
        self.literals.push((self.numbers.len(), item));
        self.add(1, place);
    }

    /// Adds an item that was left out, at the place of the last one.
    pub fn append(&mut self, item: Literal) {
        let column = self.columns.last().map_or(1, |&column| column.into());
        self.add_literal(item, Place { line: self.last_line, column });
    }

    /// Reads a number, and any plain ones after it until the list has `length`.
    fn push_run(
        &mut self,
        reader: &mut Reader,
        field: &Field,
        length: usize,
        across_lines: bool,
    ) -> Result<()> {
        self.push(reader, field)?;
        if self.parameters.iter().any(|it| it.kind == Kind::Text) {
            return Ok(());
        }
        let most = length.saturating_sub(self.numbers.len());
        let minds_padding = self.parameters.iter().any(|it| may_be_text(it.kind));
        reader.plain_numbers(field, most, across_lines, minds_padding, |number, place| {
            self.add(number, place)
        });
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, number: i64, Place { line, column }: Place) {
        let index = self.numbers.len();
        match self.stretches.last_mut() {
            Some(last) if line == self.last_line + u64::from(last.has_line_each) => {}
            Some(last) if line == self.last_line && last.first == index - 1 => {
                last.has_line_each = false;
            }
            Some(_) if line == self.last_line => {
                self.stretches.push(Stretch { first: index - 1, line, has_line_each: false });
            }
            _ => self.stretches.push(Stretch { first: index, line, has_line_each: true }),
        }
        self.last_line = line;
        self.numbers.push(number);
        self.columns.push(u32::try_from(column).unwrap_or(u32::MAX));
    }

    /// An error about the number at `index`.
    pub fn error(&self, index: usize, cause: Message) -> Error {
        let error = Error::input(cause);
        match self.columns.get(index) {
            Some(&column) => error.at(Place { line: self.line_of(index), column: column.into() }),
            None => error,
        }
    }

    /// Refuses the zeros that were let in, in case they closed the input.
    pub fn check_least(&self, field: &Field) -> Result<()> {
        self.numbers.iter().position(|&it| it < field.least).map_or(Ok(()), |index| {
            let (found, expected) = (self.numbers[index], field.expected());
            Err(self.error(index, msg!("input-out-of-range", found, expected)))
        })
    }

    pub fn line_of(&self, index: usize) -> u64 {
        let stretch = &self.stretches[self.stretches.partition_point(|it| it.first <= index) - 1];
        stretch.line + if stretch.has_line_each { (index - stretch.first) as u64 } else { 0 }
    }

    /// The indices of the numbers on each line.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let ends = self.stretches.iter().skip(1).map(|it| it.first).chain([self.numbers.len()]);
        self.stretches.iter().zip(ends).flat_map(|(stretch, end)| {
            let length = if stretch.has_line_each { 1 } else { end - stretch.first };
            (stretch.first..end).step_by(length).map(move |first| first..first + length)
        })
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
        while self.numbers.len() < length {
            if stream.reader.next()?.is_none() {
                let read = self.numbers.len();
                let lone_zero = stream.ends_at(|| self.numbers == [0]);
                let cause = msg!("input-numbers-missing", read, length);
                return if lone_zero { Ok(false) } else { Err(stream.reader.error(cause)) };
            }
            self.push(&mut stream.reader, field)?;
        }
        if stream.cases() != Cases::One
            && self.literals.is_empty()
            && stream.reader.next_on_line()?.is_some()
        {
            self.check_line_holds_whole_cases(stream)?;
        }
        Ok(stream.layout.sized || !stream.ends_at(|| self.numbers.iter().all(|&n| n == 0)))
    }

    /// A short line must not borrow numbers from the next, nor a long one lend them.
    fn check_line_holds_whole_cases(&self, stream: &mut CaseStream) -> Result<()> {
        const GLANCE: usize = 512;
        let length = self.numbers.len();
        if let Some(Range { start: read, .. }) = self.lines().nth(1) {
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
            if self.numbers.len() >= MAX_LENGTH {
                return Err(reader.error(msg!("input-too-long", limit = MAX_LENGTH)));
            }
            self.push_run(reader, field, MAX_LENGTH, spans_lines)?;
            let mut next = reader.next_on_line()?;
            if next.is_none() && spans_lines && (whole_input || !reader.gap().closes_bracket) {
                next = reader.next()?;
            }
            match (next, reader.gap().closes_bracket) {
                (Some(_), false) => {}
                (Some(_), true) if whole_input || !spans_lines => {
                    return Err(reader.refuse(|found| msg!("input-after-position", found; Cases)));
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
        self.read_announced(stream, field, length, start).map(|()| true)
    }

    /// Reads as many numbers as were announced at `start`.
    pub fn read_announced(
        &mut self,
        stream: &mut CaseStream,
        field: &Field,
        length: usize,
        start: Place,
    ) -> Result<()> {
        while self.numbers.len() < length {
            if stream.reader.next()?.is_none() {
                let read = self.numbers.len();
                return Err(stream.reader.error(msg!("input-numbers-missing", read, length)));
            }
            self.push_run(&mut stream.reader, field, length, true)?;
        }
        if self.numbers.len() > length {
            let (found, line) = (self.numbers[length].to_string(), start.line);
            return Err(self.error(length, msg!("input-size-mismatch", found, length, line)));
        }
        // Cases that share a line each have their length on it. Otherwise the length was wrong.
        if length > 0
            && self.line_of(length - 1) != start.line
            && stream.reader.next_on_line()?.is_some()
        {
            let line = start.line;
            return Err(stream
                .reader
                .refuse(|found| msg!("input-size-mismatch", found, length, line)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layout;
    use crate::base::Random;

    #[test]
    fn every_number_is_found_where_it_was_written() {
        let gaps =
            [" ", " ", " \t", "\n", "\n", "\r\n", "\r\n", " \r ", "\n\n  ", ", ", "\u{3000}"];
        for seed in 0..500 {
            let mut random = Random::new(seed, 0);
            let (mut text, mut written) = (String::new(), Vec::new());
            let mut place = Place { line: 1, column: 1 };
            for _ in 0..1 + random.index(80) {
                let number = (random.word() >> (1 + random.below(63))) as i64;
                written.push((number, place));
                let piece = format!("{number}{}", gaps[random.index(gaps.len())]);
                for c in piece.replace("\r\n", "\n").chars() {
                    place = match c {
                        '\n' | '\r' => Place { line: place.line + 1, column: 1 },
                        _ => Place { column: place.column + 1, ..place },
                    };
                }
                text += &piece;
            }
            let mut stream = CaseStream::of_one(&text, Layout::default());
            let (mut list, name) = (List::default(), || Message::verbatim("a number"));
            assert_eq!(list.read_varying(&mut stream, &Field::new(name, 0, i64::MAX)), Ok(true));
            let place_of = |index| list.error(index, name()).place().unwrap();
            let read = list.numbers.iter().enumerate().map(|(index, &it)| (it, place_of(index)));
            assert_eq!(read.collect::<Vec<_>>(), written, "{text:?}");
            let lengths = written.chunk_by(|a, b| a.1.line == b.1.line).map(<[_]>::len);
            assert!(list.lines().map(|line| line.len()).eq(lengths), "{text:?}");
        }
    }
}
