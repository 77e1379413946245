//! From text to a position that the game has.

use super::{Game, Position};
use crate::input::{CaseStream, List, Reader};
use crate::{Budget, Cases, Error, Layout, Message, Result, msg};

impl Game {
    /// Reads one position, as forgivingly as [`Subject::answers`](crate::Subject::answers) does.
    ///
    /// # Errors
    /// [`Input`](crate::ErrorKind::Input), with the place and the cause.
    pub fn position(&mut self, text: &str, budget: &Budget) -> Result<Position> {
        let mut stream =
            CaseStream::new(Reader::new(text.as_bytes()), Layout::default(), Cases::One);
        let expected = self.about.field.expected();
        self.read(&mut stream, budget)?.ok_or_else(|| Error::input(msg!("input-empty", expected)))
    }

    /// The next case, or `None` after the last.
    pub(super) fn read(
        &mut self,
        stream: &mut CaseStream,
        budget: &Budget,
    ) -> Result<Option<Position>> {
        let field = self.about.field;
        if !stream.begin(|_| false, || field.expected())? {
            return Ok(None);
        }
        let mut list = List::default();
        let fixed_length = self.about.arity().filter(|_| !self.referee.has_sums());
        let is_case = match fixed_length {
            Some(length) => list.read_fixed(stream, length, &field)?,
            None => list.read_varying(stream, &field)?,
        };
        if !is_case {
            return Ok(None);
        }
        stream.end()?;
        budget.spend(list.numbers.len() as u64)?;
        let in_order = self.about.rising.is_some() && list.numbers.is_sorted_by(|a, b| a < b);
        if fixed_length.is_none() && !stream.layout.sized {
            self.refuse_other_layouts(&list, in_order, stream)?;
        }
        if let (Some(repeated), false) = (self.about.rising, in_order) {
            put_in_order(&mut list, repeated)?;
            stream.reader.note(msg!("note-sorted", line = list.line_of(0)));
        }
        if let Some(cause) = self.wrong_length(list.numbers.len()) {
            return Err(list.error(list.numbers.len() - 1, cause));
        }
        Ok(Some(Position(list.numbers)))
    }

    /// Refuses what looks like several positions, or like a position after its length.
    fn refuse_other_layouts(
        &self,
        list: &List,
        in_order: bool,
        stream: &mut CaseStream,
    ) -> Result<()> {
        let (first, rest) = (list.numbers[0], list.numbers.len() - 1);
        let lone_first = list.lines().map(|line| line.len()).eq([1, rest]) && rest > 1;
        let counts_rest = first == rest as i64 && rest > 0;
        let asked = stream.layout.cases == Some(Cases::One);
        if in_order {
            if counts_rest && lone_first && !asked {
                stream.reader.note(msg!("note-may-be-size", first));
            }
            return Ok(());
        }
        let several = list.lines().filter(|line| line.len() > 1).nth(1);
        if let (Some(line), false) = (several, asked) {
            return Err(list.error(line.start, msg!("input-several-positions")));
        }
        if counts_rest && (self.about.rising.is_some() || (lone_first && !asked)) {
            return Err(list.error(0, msg!("input-may-be-size", first)));
        }
        Ok(())
    }

    fn wrong_length(&self, read: usize) -> Option<Message> {
        let length = self.about.arity()?;
        let fits =
            if self.referee.has_sums() { read.is_multiple_of(length) } else { read == length };
        (!fits).then(|| msg!("input-wrong-length", read, length))
    }

    /// Refuses a position that was not read or made by this game, and does not fit it.
    pub(super) fn admit(&self, position: &Position) -> Result<()> {
        let (numbers, field) = (&position.0, &self.about.field);
        let fits = self.wrong_length(numbers.len()).is_none()
            && match (self.about.rising, &numbers[..]) {
                (Some(_), [first, .., last]) => {
                    field.least <= *first
                        && *last <= field.most
                        && numbers.is_sorted_by(|a, b| a < b)
                }
                _ => numbers.iter().all(|number| (field.least..=field.most).contains(number)),
            };
        if fits {
            return Ok(());
        }
        let (position, name) = (position.abridged(), self.about.name.as_str());
        Err(Error::input(msg!("position-foreign", position, name)))
    }
}

/// Sorts each line. Lines that do not follow each other are more likely separate positions.
fn put_in_order(list: &mut List, repeated: fn(i64) -> Message) -> Result<()> {
    list.sort_lines();
    let Some(index) = list.numbers.windows(2).position(|pair| pair[0] >= pair[1]) else {
        return Ok(());
    };
    let (previous, found) = (list.numbers[index], list.numbers[index + 1]);
    let cause =
        if found == previous { repeated(found) } else { msg!("input-not-rising", found, previous) };
    Err(list.error(index + 1, cause))
}
