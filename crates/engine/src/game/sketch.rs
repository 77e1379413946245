//! A board for a game that has none of its own, made from the shape of its positions.

use super::moves::first_moves;
use super::solve::Game;
use crate::base::{Budget, Result};
use crate::model::{Literal, Parameter, Position, is_lone_row};
use crate::present::{Diagram, Look, MOST_CHOICES, Patch, Spot};

const MOST_HEAPS: usize = 32;
const MOST_STONES: i64 = 120;
const MOST_CELLS: usize = 400;
const LONGEST_CELL: usize = 8;
/// A move that can be read in more ways keeps only the first and the last.
const MOST_READINGS: usize = 16;

/// How the positions of one round are drawn.
pub(super) struct Sketch {
    parameters: Vec<Parameter>,
    /// The largest heap at the start, if numbers stand for heaps.
    largest: Option<i64>,
}

impl Sketch {
    pub fn new(game: &mut Game, start: &Position, budget: &Budget) -> Result<Self> {
        let parameters = game.parameters().to_vec();
        // A row that every move shortens is one of cards.
        let takes_a_number = |(_, after): &(_, Position)| after.numbers().len() < start.length();
        let is_cards = is_lone_row(&parameters)
            && first_moves(game, start, MOST_CHOICES, budget)?.iter().all(takes_a_number);
        let largest = heaps_of(start).filter(|_| !is_cards).and_then(|it| it.iter().copied().max());
        Ok(Self { parameters, largest })
    }

    fn heaps<'a>(&self, position: &'a Position) -> Option<&'a [i64]> {
        self.largest.and(heaps_of(position))
    }

    /// The parameter that an argument is for, where there are several to tell apart.
    fn name(&self, index: usize) -> Option<String> {
        let count = self.parameters.len();
        (count > 1).then(|| self.parameters[index % count].name().to_owned())
    }

    /// A `board` or `grid` of nine cells in a row, or of another square number, is a square.
    fn squared(&self, index: usize, rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let name = self.parameters[index % self.parameters.len()].name();
        match &rows[..] {
            [row]
                if ["board", "grid"].contains(&name)
                    && row.len() >= 9
                    && row.len().isqrt().pow(2) == row.len() =>
            {
                row.chunks(row.len().isqrt()).map(<[_]>::to_vec).collect()
            }
            _ => rows,
        }
    }

    fn patches(&self, position: &Position) -> Option<Vec<Patch>> {
        let patch = |(index, argument)| {
            Some(Patch { name: self.name(index), rows: self.squared(index, rows_of(argument)?) })
        };
        let arguments = position.arguments(&self.parameters);
        let patches: Vec<_> = arguments.iter().enumerate().map(patch).collect::<Option<_>>()?;
        let size: usize = patches.iter().flat_map(|it| &it.rows).map(|row| row.len().max(1)).sum();
        (size <= MOST_CELLS).then_some(patches)
    }

    pub fn board(&self, position: &Position) -> Option<Diagram> {
        let Some((sizes, largest)) = self.heaps(position).zip(self.largest) else {
            return self.patches(position).map(Diagram::Cells);
        };
        let names = (0..sizes.len()).filter_map(|index| self.name(index)).collect();
        let largest = sizes.iter().copied().fold(largest, i64::max);
        Some(Diagram::Heaps { sizes: sizes.to_vec(), look: Look::Piles, largest, names })
    }

    /// The position with a label in place of its part, if that is a grid of the same size: the move
    /// as it looks before the part is cropped and turned.
    pub fn shown_by(&self, label: &str, before: &Position) -> Option<Position> {
        let mut parts = before.arguments(&self.parameters);
        let (number, grid) = if parts.len() > 1 { label.split_once(' ')? } else { ("1", label) };
        let index =
            number.parse::<usize>().ok()?.checked_sub(1).filter(|_| self.parameters.len() == 1)?;
        let Literal::Text(old) = parts.get_mut(index)? else { return None };
        let is_alike = old.split('/').map(str::len).eq(grid.split('/').map(str::len));
        (is_alike && old.contains('.') && grid.contains('#')).then(|| *old = grid.to_owned())?;
        Some(Position::from_arguments(&self.parameters, parts))
    }

    /// The spots of `before` that a move to `after` changes, in each way that it can be read.
    pub fn touches(&self, before: &Position, after: &Position) -> Vec<Vec<Spot>> {
        let ways = match self.heaps(before) {
            Some(heaps) => stones_taken(heaps, after.numbers()),
            None => {
                let patches = self.patches(before).zip(self.patches(after));
                patches.map_or_else(Vec::new, |(old, new)| cells_changed(&old, &new))
            }
        };
        if ways.is_empty() { vec![Vec::new()] } else { ways }
    }
}

fn heaps_of(position: &Position) -> Option<&[i64]> {
    let fits = |it: &&[i64]| {
        it.len() <= MOST_HEAPS && it.iter().all(|size| (0..=MOST_STONES).contains(size))
    };
    position.as_numbers().filter(fits)
}

fn cell_of(literal: &Literal) -> Option<String> {
    let text = match literal {
        Literal::Tuple(_) | Literal::Set(_) => return None,
        Literal::Text(text) => text.clone(),
        _ => literal.to_string(),
    };
    (matches!(literal, Literal::Int(_)) || text.chars().count() <= LONGEST_CELL).then_some(text)
}

fn row_of(literal: &Literal) -> Option<Vec<String>> {
    match literal {
        Literal::Text(text) => Some(text.chars().map(String::from).collect()),
        Literal::Tuple(items) => items.iter().map(cell_of).collect(),
        Literal::Set(items) => items.iter().map(cell_of).collect(),
        _ => Some(vec![cell_of(literal)?]),
    }
}

fn rows_of(literal: &Literal) -> Option<Vec<Vec<String>>> {
    let is_row = |it: &Literal| match it {
        Literal::Text(text) => text.chars().count() > 1,
        _ => matches!(it, Literal::Tuple(_) | Literal::Set(_)),
    };
    match literal {
        Literal::Text(text) => {
            let cells = |line: &str| line.chars().map(String::from).collect::<Vec<_>>();
            let rows: Vec<_> = text.split(['/', '|', '\n']).map(cells).collect();
            let is_grid = rows.iter().all(|row| row.len() == rows[0].len() && !row.is_empty());
            Some(if is_grid { rows } else { vec![cells(text)] })
        }
        Literal::Tuple(items) if items.iter().any(is_row) => items.iter().map(row_of).collect(),
        Literal::Set(items) if items.iter().any(is_row) => items.iter().map(row_of).collect(),
        _ => Some(vec![row_of(literal)?]),
    }
}

/// In each heap that shrinks, the lowest stone that goes. A split shows after its first part.
fn stones_taken(heaps: &[i64], after: &[i64]) -> Vec<Vec<Spot>> {
    let stone = |heap: usize, left: i64| {
        (0..heaps[heap]).contains(&left).then_some(Spot::At(heap as i64, left))
    };
    if heaps.len() == after.len() {
        return vec![(0..heaps.len()).filter_map(|heap| stone(heap, after[heap])).collect()];
    }
    let split = |heap: usize| {
        let parts = after.strip_prefix(&heaps[..heap])?.strip_suffix(&heaps[heap + 1..])?;
        Some(vec![stone(heap, parts.first().copied().unwrap_or(0))?])
    };
    (0..heaps.len()).filter_map(split).collect()
}

/// Cells count from 0 through all rows of all patches.
fn cells_changed(old: &[Patch], new: &[Patch]) -> Vec<Vec<Spot>> {
    let spots = |first: usize, way: Vec<usize>| {
        way.into_iter().map(move |index| Spot::Place((first + index) as i64))
    };
    if old.len() != new.len() {
        let (old, new) = (cells_of(old), cells_of(new));
        let ways = differences(&old, &new).into_iter();
        // A `None` ends a row, and is no cell.
        let number = |index: usize| old[index].map(|_| old[..index].iter().flatten().count());
        return ways
            .map(|way| spots(0, way.into_iter().filter_map(number).collect()).collect())
            .collect();
    }
    let (mut ways, mut first) = (vec![Vec::new()], 0);
    for (old, new) in old.iter().zip(new) {
        let (old, new) = (old.rows.concat(), new.rows.concat());
        let own = differences(&old, &new);
        // Only one patch at a time is read in several ways, so that they do not multiply.
        let own = own.into_iter().take(if ways.len() > 1 { 1 } else { usize::MAX });
        let join = |own: Vec<usize>| {
            let with =
                |way: &Vec<Spot>| way.iter().copied().chain(spots(first, own.clone())).collect();
            ways.iter().map(with).collect::<Vec<_>>()
        };
        ways = own.flat_map(join).collect();
        first += old.len();
    }
    ways
}

fn cells_of(patches: &[Patch]) -> Vec<Option<&String>> {
    let rows = patches.iter().flat_map(|it| &it.rows);
    rows.flat_map(|row| row.iter().map(Some).chain([None])).collect()
}

/// The indices of `old` that change. Among equal neighbours, any may be the ones that went.
fn differences<T: PartialEq>(old: &[T], new: &[T]) -> Vec<Vec<usize>> {
    if old.len() == new.len() {
        return vec![(0..old.len()).filter(|&index| old[index] != new[index]).collect()];
    }
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    match old.len().checked_sub(new.len()) {
        Some(gone) if head + tail >= new.len() => {
            let (least, most) = (new.len() - tail, head);
            let step = if most - least < MOST_READINGS { 1 } else { most - least };
            (least..=most).step_by(step).map(|first| (first..first + gone).collect()).collect()
        }
        _ => {
            // If only some were struck out, those between them have not changed.
            let mut kept = new.iter().peekable();
            let struck =
                (0..old.len()).filter(|&it| kept.next_if_eq(&&old[it]).is_none()).collect();
            vec![if kept.peek().is_none() { struck } else { (head..old.len() - tail).collect() }]
        }
    }
}
