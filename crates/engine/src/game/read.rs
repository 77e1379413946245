//! From text to a position that the game has.

use super::layouts::refuse_other_layouts;
use super::records::read_records;
use super::solve::Game;
use crate::base::{Budget, Error, Message, Reason, Result};
use crate::input::{
    CaseStream, Field, List, Reader, Syntax, is_sample_heading, is_zeros, starts_with_literal,
};
use crate::model::{Cases, EMPTY_SUM, Kind, Layout, Literal, NOTHING, Parameter, Position};

impl Game {
    /// Reads one position, as forgivingly as [`Subject::answers`](crate::Subject::answers) does.
    ///
    /// # Errors
    /// [`Input`](crate::ErrorKind::Input), with the place and the cause.
    pub fn position(&mut self, text: &str, budget: &Budget) -> Result<Position> {
        noted_position(self, text, budget).map(|(position, _)| position)
    }
}

/// As [`position`](Game::position), with what was mended or is worth a warning.
pub fn noted_position(
    game: &mut Game,
    text: &str,
    budget: &Budget,
) -> Result<(Position, Vec<Message>)> {
    let mut stream = CaseStream::of_one(text, Layout::default());
    let expected = game.about.field.expected();
    let position = read_position(game, &mut stream, budget)?;
    let position = position.ok_or_else(|| Error::input(msg!("input-empty", expected)))?;
    Ok((position, stream.reader.take_notes()))
}

/// The next case, or `None` after the last.
pub(super) fn read_position(
    game: &mut Game,
    stream: &mut CaseStream,
    budget: &Budget,
) -> Result<Option<Position>> {
    read_case(game, stream, budget).map_err(|error| show_tuples(game, error))
}

/// Adds how to type each tuple, if the error may come of not knowing that.
fn show_tuples(game: &Game, error: Error) -> Error {
    if error.reason() != Some(Reason::WrongType) {
        return error;
    }
    let notes = game.about.parameters.iter().filter_map(|parameter| {
        let (name, example) = (parameter.name(), shown_example(parameter)?.to_string());
        Some(msg!("input-tuple-advice", name, example))
    });
    notes.fold(error, Error::noting)
}

/// Tells the reader what this game's text may hold. `literals` is empty if that is only numbers.
fn prepare_reader(game: &Game, reader: &mut Reader, literals: &[Parameter]) {
    let mut kinds = literals.iter().map(|it| it.kind);
    reader.syntax = match literals {
        [] => Syntax::Numbers,
        _ if kinds.clone().any(|it| it == Kind::Text) => Syntax::Strings,
        _ => Syntax::Literals,
    };
    reader.quotes_wrap_cells = kinds.all(|it| matches!(it, Kind::Number | Kind::Row));
    reader.minds_cells = true;
    let required = game.about.arity().unwrap_or(1).saturating_sub(game.about.defaults.len());
    reader.takes_lone_number = required <= 1 && game.about.rising.is_none();
}

fn read_case(
    game: &mut Game,
    stream: &mut CaseStream,
    budget: &Budget,
) -> Result<Option<Position>> {
    let field = game.about.field;
    let mut list = List::default();
    if game.about.takes_literals {
        (list.parameters, list.defaults) = (&game.about.parameters, &game.about.defaults);
    }
    if stream.case_number() == 0 {
        prepare_reader(game, &mut stream.reader, list.parameters);
    }
    let is_data: fn(&str) -> bool = match list.parameters.first().map(|it| it.kind) {
        None if game.about.records.is_some() => |line| line.trim() == NOTHING,
        None => |_| false,
        Some(Kind::Text) => |line| !is_sample_heading(line),
        _ => starts_with_literal,
    };
    let expected = || if game.about.is_flat() { field.expected() } else { msg!("field-position") };
    if !stream.begin(is_data, expected)? {
        return Ok(None);
    }
    if let Some(records) = game.about.records {
        return read_records(game, records, stream, budget);
    }
    if game.about.takes_literals && game.referee.has_sums() && stream.reader.take_word(EMPTY_SUM)? {
        return stream.end().map(|()| Some(Position::from_arguments(&[], Vec::new())));
    }
    // Where strings are expected, the closing zeros would be read as strings too.
    if stream.reader.syntax == Syntax::Strings
        && stream.cases() == Cases::ZeroEnded
        && is_zeros(stream.reader.line_ahead(256)?)
    {
        stream.reader.skip_line()?;
        stream.ends_at(|| true);
        return Ok(None);
    }
    if matches!(list.parameters, [only] if only.kind == Kind::Text) && stream.layout.sized {
        return read_sized_text(game, stream);
    }
    let fixed_length = game.about.arity().filter(|_| {
        !game.referee.has_sums() && game.about.optional == 0 && game.about.defaults.is_empty()
    });
    let typed = stream.field_with_closing_zeros(field);
    let is_case = match fixed_length {
        Some(length) => list.read_fixed(stream, length, &typed)?,
        None => list.read_varying(stream, &typed)?,
    };
    if !is_case {
        return Ok(None);
    }
    if typed.least < field.least {
        list.check_least(&field)?;
    }
    stream.end()?;
    budget.spend(list.numbers.len() as u64)?;
    let in_order = game.about.rising.is_some() && list.numbers.is_sorted_by(|a, b| a < b);
    if fixed_length.is_none() && !stream.layout.sized {
        refuse_other_layouts(game, &list, in_order, stream)?;
    }
    match game.about.rising.filter(|_| !in_order) {
        Some(repeated) if game.about.takes_any_order => sort_set(&mut list, repeated)?,
        Some(repeated) => {
            put_in_order(&mut list, repeated)?;
            stream.reader.note(msg!("note-sorted", line = list.line_of(0)));
        }
        None => {}
    }
    let missing = game.about.parameters.len().saturating_sub(list.numbers.len());
    if let Some(first) = game.about.defaults.len().checked_sub(missing) {
        game.about.defaults[first..].iter().for_each(|default| list.append(default.clone()));
    }
    if let Some(cause) = game.wrong_length(list.numbers.len()) {
        return Err(list.error(list.numbers.len() - 1, cause));
    }
    let line = list.line_of(0);
    let position = match list.literals.is_empty() && game.about.is_flat() {
        true => list.numbers.into(),
        false => assemble(game, list)?,
    };
    if game.about.takes_literals && !game.referee.is_legal(&position, budget)? {
        stream.reader.note(msg!("note-not-legal", line));
    }
    Ok(Some(position))
}

/// Checks each argument against its parameter.
pub(super) fn assemble(game: &Game, mut list: List) -> Result<Position> {
    let mut arguments: Vec<_> = list.numbers.iter().copied().map(Literal::Int).collect();
    for (index, literal) in std::mem::take(&mut list.literals) {
        arguments[index] = literal;
    }
    let parameters = &game.about.parameters;
    for (index, (argument, parameter)) in
        arguments.iter().zip(parameters.iter().cycle()).enumerate()
    {
        let expected = match (parameter.kind, argument) {
            (Kind::Row, _) if argument.as_row().is_none() => msg!("field-row"),
            (_, Literal::Int(_) | Literal::Text(_)) if shown_example(parameter).is_some() => {
                msg!("field-tuple")
            }
            (Kind::Number, Literal::Int(_))
            | (Kind::Row | Kind::Text | Kind::Flag | Kind::Untyped | Kind::Other, _) => {
                continue;
            }
            (Kind::Number, _) => msg!("field-number"),
        };
        let found =
            Position::from_arguments(&[Parameter::other("")], vec![argument.clone()]).abridged();
        return Err(list
            .error(index, msg!("input-wrong-kind", found, name = parameter.name(), expected))
            .because(Reason::WrongType));
    }
    if arguments.len() > parameters.len() && !game.referee.has_sums() {
        return Err(list.error(parameters.len(), msg!("search-no-sums")));
    }
    Ok(Position::from_arguments(parameters, arguments))
}

fn read_sized_text(game: &Game, stream: &mut CaseStream) -> Result<Option<Position>> {
    let place = stream.reader.place();
    let found = stream.reader.number(&Field::new(|| msg!("field-length"), 0, i64::MAX))?;
    if stream.ends_at(|| found == 0) {
        return Ok(None);
    }
    stream.reader.next()?;
    let text = stream.reader.bare_text()?;
    let length = text.chars().count();
    if found != length as i64 {
        return Err(Error::input(msg!("input-wrong-size", found, length)).at(place));
    }
    stream.end()?;
    Ok(Some(Position::from_arguments(&game.about.parameters, vec![Literal::Text(text)])))
}

/// An empty example says only that the parameter is some kind of collection.
fn shown_example(parameter: &Parameter) -> Option<&Literal> {
    parameter.example.as_ref().filter(|it| **it != Literal::Tuple(Vec::new()))
}

/// Sorts the whole list, whatever its lines. The places of its numbers are lost.
fn sort_set(list: &mut List, repeated: fn(i64) -> Message) -> Result<()> {
    let mut sorted = list.numbers.clone();
    sorted.sort_unstable();
    if let Some(&[twice, _]) = sorted.array_windows().find(|[a, b]| a == b) {
        let last = list.numbers.iter().rposition(|&number| number == twice);
        return Err(list.error(last.unwrap_or(0), repeated(twice)));
    }
    list.numbers = sorted;
    Ok(())
}

/// Sorts each line. Lines that do not follow each other are more likely separate positions.
fn put_in_order(list: &mut List, repeated: fn(i64) -> Message) -> Result<()> {
    list.sort_lines();
    let Some(index) = list.numbers.windows(2).position(|pair| pair[0] >= pair[1]) else {
        return Ok(());
    };
    let (previous, found) = (list.numbers[index], list.numbers[index + 1]);
    let cause = if found == previous {
        repeated(found)
    } else {
        msg!("input-not-rising", found, previous; Cases)
    };
    Err(list.error(index + 1, cause))
}
