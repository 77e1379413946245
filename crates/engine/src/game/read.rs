//! From text to a position that the game has.

use super::position::EMPTY_SUM;
use super::{Game, Kind, Literal, Parameter, Position};
use crate::input::{CaseStream, Field, List, Reader, Syntax, starts_with_literal};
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
        let kinds = self.about.parameters.iter().map(|parameter| parameter.kind);
        let mut list = List::default();
        list.kinds.extend(kinds.filter(|_| self.about.takes_literals));
        stream.reader.syntax = match list.kinds[..] {
            [] => Syntax::Numbers,
            _ if list.kinds.contains(&Kind::Text) => Syntax::Strings,
            _ => Syntax::Literals,
        };
        let is_data: fn(&str) -> bool = match list.kinds[..] {
            [] => |_| false,
            [Kind::Text, ..] => |_| true,
            _ => starts_with_literal,
        };
        let expected =
            || if self.about.is_flat() { field.expected() } else { msg!("field-position") };
        if !stream.begin(is_data, expected)? {
            return Ok(None);
        }
        if self.about.takes_literals
            && self.referee.has_sums()
            && stream.reader.take_word(EMPTY_SUM)?
        {
            return stream.end().map(|()| Some(Position::from_arguments(&[], Vec::new())));
        }
        if list.kinds == [Kind::Text] && stream.layout.sized {
            return self.read_sized_text(stream);
        }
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
        if list.literals.is_empty() && self.about.is_flat() {
            return Ok(Some(list.numbers.into()));
        }
        self.assemble(list).map(Some)
    }

    /// Checks each argument against its parameter.
    fn assemble(&self, mut list: List) -> Result<Position> {
        let mut arguments: Vec<_> = list.numbers.iter().copied().map(Literal::Int).collect();
        for (index, literal) in std::mem::take(&mut list.literals) {
            arguments[index] = literal;
        }
        let parameters = &self.about.parameters;
        for (index, (argument, parameter)) in
            arguments.iter().zip(parameters.iter().cycle()).enumerate()
        {
            let expected = match (parameter.kind, argument) {
                (Kind::Row, _) if argument.as_row().is_none() => msg!("field-row"),
                (Kind::Number, Literal::Int(_))
                | (Kind::Row | Kind::Text | Kind::Untyped | Kind::Other, _) => continue,
                (Kind::Number, _) => msg!("field-number"),
            };
            let found = Position::from_arguments(&[Parameter::other("")], vec![argument.clone()])
                .abridged();
            return Err(list
                .error(index, msg!("input-wrong-kind", found, name = parameter.name(), expected)));
        }
        if arguments.len() > parameters.len() && !self.referee.has_sums() {
            return Err(list.error(parameters.len(), msg!("search-no-sums")));
        }
        Ok(Position::from_arguments(parameters, arguments))
    }

    /// A lone string's length is its number of characters.
    pub(super) fn size_of(&self, position: &Position) -> usize {
        if let Some(numbers) = position.as_numbers() {
            return numbers.len();
        }
        match &position.arguments(&self.about.parameters)[..] {
            [Literal::Text(text)] if self.about.parameters[0].kind == Kind::Text => {
                text.chars().count()
            }
            _ => position.length(),
        }
    }

    fn read_sized_text(&self, stream: &mut CaseStream) -> Result<Option<Position>> {
        let place = stream.reader.place();
        let found = stream.reader.number(&Field::new(|| msg!("field-length"), 0, i64::MAX))?;
        if stream.ends_at(|| found == 0) {
            return Ok(None);
        }
        stream.reader.next()?;
        let text = Literal::Text(stream.reader.bare_text()?);
        let position = Position::from_arguments(&self.about.parameters, vec![text]);
        let length = self.size_of(&position);
        if found != length as i64 {
            return Err(Error::input(msg!("input-wrong-size", found, length)).at(place));
        }
        stream.end().map(|()| Some(position))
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
        let counts_rest = first == rest as i64 && rest > 0 && list.literals.is_empty();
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
        let is_sortable = self.about.rising.is_some() && list.numbers.get(1) != Some(&first);
        if counts_rest && (is_sortable || (lone_first && !asked)) {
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
        let (numbers, field) = (position.numbers(), &self.about.field);
        let fits = self.wrong_length(position.length()).is_none()
            && (self.about.takes_literals || position.as_numbers().is_some())
            && match (self.about.rising, numbers) {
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
