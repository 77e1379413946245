//! Reads and writes positions that list coins or edges, which problems give one to a line.

use super::definition::{Graphs, Records};
use super::layouts::refuse_other_layouts;
use super::solve::Game;
use crate::base::{Budget, Result};
use crate::input::{CaseStream, Field, List, MAX_LENGTH};
use crate::model::{Cases, NOTHING, Position};

/// The case that has begun, or `None` if it ends the input.
pub(super) fn read_records(
    game: &Game,
    records: Records,
    stream: &mut CaseStream,
    budget: &Budget,
) -> Result<Option<Position>> {
    let (mut list, field) = (List::default(), game.about.field);
    let is_case = if stream.layout.sized {
        read_counted(&mut list, records, field, stream)?
    } else {
        records.fits(0) && stream.reader.take_word(NOTHING)?
            || list.read_varying(stream, &stream.field_with_closing_zeros(field))?
    };
    if !is_case {
        return Ok(None);
    }
    list.check_least(&field)?;
    stream.end().map_err(|error| match records {
        Records::Edges(Graphs { has_start: false, are_trees: false }) if stream.layout.sized => {
            error.noting(msg!("records-note-tree"))
        }
        _ => error,
    })?;
    budget.spend(list.numbers.len() as u64)?;
    if !list.numbers.is_empty() {
        match records.shape() {
            (_, 1) if stream.layout.sized => {}
            (_, 1) => refuse_other_layouts(game, &list, list.numbers.is_sorted(), stream)?,
            _ => check_pairs(game, &mut list, records, stream)?,
        }
    }
    if let Some((index, cause)) = game.tabletop.as_ref().and_then(|it| it.objection(&list.numbers))
    {
        return Err(list.error(index, cause));
    }
    Ok(Some(Position::of_numbers(list.numbers)))
}

/// Places follow their count. Edges follow those of the vertices and the edges, or in a tree the first.
fn read_counted(
    list: &mut List,
    records: Records,
    field: Field,
    stream: &mut CaseStream,
) -> Result<bool> {
    let ((lead, width), start) = (records.shape(), stream.reader.place());
    let most = ((MAX_LENGTH - lead) / width) as i64;
    let (field, count) = match records {
        Records::Places(_) => {
            let count = stream.reader.number(&Field::new(|| msg!("records-places"), 0, most))?;
            if stream.ends_at(|| count == 0) {
                return Ok(false);
            }
            (field, count)
        }
        Records::Edges(Graphs { are_trees, .. }) => {
            let counted = Field::new(|| msg!("records-vertices"), 1, field.most);
            let vertices = stream.reader.number(&stream.field_with_closing_zeros(counted))?;
            let edges = match are_trees || stream.reader.next_on_line()?.is_none() {
                true => vertices - 1,
                false => stream.reader.number(&Field::new(|| msg!("records-edges"), 0, most))?,
            };
            if stream.ends_at(|| vertices == 0) {
                return Ok(false);
            }
            (Field { most: vertices, ..field }, edges)
        }
    };
    list.read_announced(stream, &field, lead + width * count as usize, start).map(|()| true)
}

/// Refuses pairs that the lines cut apart, or that seem to follow their counts. A start that has
/// the last line to itself goes to the front.
fn check_pairs(
    game: &Game,
    list: &mut List,
    records: Records,
    stream: &mut CaseStream,
) -> Result<()> {
    let (read, lead) = (list.numbers.len(), records.shape().0);
    let is_bare = !stream.layout.sized && stream.layout.cases != Some(Cases::One);
    if let Some(cause) = game.wrong_length(read) {
        return Err(list.error(read - 1, cause).noting(msg!("records-advice"; Sized)));
    }
    let is_spread = list.lines().nth(1).is_some();
    if let (true, Records::Edges(_), [vertices, edges, rest @ ..]) =
        (is_bare && stream.cases() == Cases::One, records, &list.numbers[..])
        && *edges as usize == rest.len() / 2
        && rest.iter().all(|it| it <= vertices)
    {
        let (vertices, edges) = (*vertices, *edges);
        if is_spread {
            return Err(list.error(0, msg!("records-may-be-counts", vertices, edges; Cases, Sized)));
        }
        stream.reader.note(msg!("records-note-counts", vertices, edges; Sized));
    }
    if is_bare && let Some(line) = list.lines().filter(|line| line.len() > lead + 2).nth(1) {
        return Err(list.error(line.start, msg!("input-several-positions"; Cases)));
    }
    if list.lines().all(|line| line.len() == 1) {
        return Ok(());
    }
    let starts_last =
        lead == 1 && list.lines().all(|line| line.len() == if line.end == read { 1 } else { 2 });
    if starts_last {
        list.numbers.rotate_right(1);
    } else if let Some(line) = list.lines().find(|line| !records.fits(line.end)) {
        return Err(list.error(line.end - 1, msg!("records-cut-pair")));
    }
    Ok(())
}

/// A position after its counts, with a line for each pair.
pub(super) fn counted_text(records: Records, numbers: &[i64]) -> String {
    let (lead, width) = records.shape();
    let (count, vertices) = (numbers.len() / width, numbers.iter().copied().fold(1, i64::max));
    let mut first = match records {
        Records::Places(_) => vec![count as i64],
        Records::Edges(Graphs { are_trees: true, .. }) => vec![vertices],
        Records::Edges(_) => vec![vertices, count as i64],
    };
    first.extend(numbers.iter().take(lead));
    let rest = numbers.get(lead..).unwrap_or_default();
    let lines =
        [&first[..]].into_iter().chain(rest.chunks(if width == 1 { usize::MAX } else { width }));
    lines.map(|line| format!("{}\n", Position::from(line.to_vec()))).collect()
}
