//! Walks a table from its smallest position up, in little more memory than the table has.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;
use surewin_engine::game::{Literal, Parameter, Stop};
use surewin_engine::partisan::{Class, Dyadic};
use surewin_engine::table::{Table, Value};
use surewin_engine::{Answer, Budget, Game, Move, Position, Result};

use crate::Kind;

/// A solved position.
pub(crate) struct Point {
    pub position: Position,
    pub arguments: Vec<Literal>,
    pub loses: bool,
    /// Its Grundy value or its score.
    pub number: Option<i64>,
    /// Its partisan value, if that is a number.
    pub fraction: Option<Dyadic>,
    /// The largest number in the free arguments, a string counting as its length.
    pub largest: i64,
    /// The same, without the signs of plain numbers.
    pub magnitude: i64,
    /// The length of the longest tuple.
    pub length: usize,
}

impl Point {
    pub fn new(
        position: Position,
        arguments: Vec<Literal>,
        is_free: &[bool],
        loses: bool,
        number: Option<i64>,
    ) -> Self {
        let free = || arguments.iter().zip(is_free).filter(|it| *it.1).map(|it| it.0);
        let length = |it: &Literal| match it {
            Literal::Tuple(items) => items.len(),
            _ => 0,
        };
        let size = |it: &Literal| match it {
            Literal::Int(number) => number.saturating_abs(),
            _ => largest_in(it),
        };
        Self {
            loses,
            number,
            fraction: None,
            largest: free().map(largest_in).max().unwrap_or(0),
            magnitude: free().map(size).max().unwrap_or(0),
            length: free().map(length).max().unwrap_or(0),
            position,
            arguments,
        }
    }

    pub fn value(&self, kind: Kind) -> Option<i64> {
        if kind == Kind::Lose { Some(self.loses.into()) } else { self.number }
    }

    /// The least number in these of its arguments.
    pub fn least(&self, inputs: impl Iterator<Item = usize>) -> Option<i64> {
        inputs.filter_map(|index| least_in(&self.arguments[index])).min()
    }
}

/// A table, and what it takes to make points of its entries.
pub(crate) struct Solved {
    pub table: Table,
    pub parameters: Vec<Parameter>,
    /// For each parameter, whether it ranges.
    pub is_free: Vec<bool>,
    /// How many numbers each axis has.
    pub side: usize,
}

impl Solved {
    /// What the table's numbers are, if it has any.
    pub fn numbers(&self) -> Option<Kind> {
        match self.table.answer() {
            Answer::Grundy => Some(Kind::Grundy),
            Answer::Score => Some(Kind::Score),
            Answer::Value => Some(Kind::Value),
            _ => None,
        }
    }

    /// Each legal position once: by its largest number, then its length, then its place.
    pub fn points(&self, budget: &Budget) -> Result<impl Iterator<Item = Point> + use<'_>> {
        let indices: Box<dyn Iterator<Item = usize>> = match self.table.axes().len() {
            0 => Box::new(self.runs(budget)?.into_iter().flat_map(|run| self.sorted(run))),
            axes => Box::new(shells(axes, self.side)),
        };
        let is_legal = |&index: &usize| self.table.value(index) != Value::Illegal;
        Ok(indices.filter(is_legal).map(|index| self.point(index)))
    }

    fn point(&self, index: usize) -> Point {
        let position = self.table.position(index);
        let arguments = position.arguments(&self.parameters);
        // Of a partisan position, as of any other, it is asked whether Left loses by starting.
        let left_loses = |class| matches!(class, Class::Right | Class::Second);
        let (loses, number, fraction) = match self.table.value(index) {
            Value::Number(it) => (self.table.is_losing(index), Some(it), None),
            Value::Partisan(it) => (left_loses(it.class()), None, it.number()),
            Value::Class(it) => (left_loses(it), None, None),
            _ => (self.table.is_losing(index), None, None),
        };
        Point { fraction, ..Point::new(position, arguments, &self.is_free, loses, number) }
    }

    /// Cuts a list into parts that can be sorted apart: a part for each largest number, if those
    /// never fall.
    fn runs(&self, budget: &Budget) -> Result<Vec<Range<usize>>> {
        let (mut runs, mut before) = (Vec::<Range<usize>>::new(), i64::MIN);
        for index in 0..self.table.len() {
            budget.spend(1)?;
            let largest = self.point(index).largest;
            match runs.last_mut() {
                _ if largest < before => return Ok(vec![0..self.table.len(); 1]),
                Some(run) if largest == before => run.end += 1,
                _ => runs.push(index..index + 1),
            }
            before = largest;
        }
        Ok(runs)
    }

    /// Without repeats, since rules may list a position at several sizes.
    fn sorted(&self, run: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let key = |index| {
            let Point { largest, length, position, .. } = self.point(index);
            (largest, length, FxBuildHasher.hash_one(position), index)
        };
        let mut keys: Vec<_> = run.map(key).collect();
        keys.sort_unstable();
        keys.dedup_by(|a, b| a.2 == b.2 && self.table.position(a.3) == self.table.position(b.3));
        keys.sort_unstable_by_key(|&(largest, length, _, index)| (largest, length, index));
        keys.into_iter().map(|(.., index)| index)
    }
}

/// What a move leaves. Without one, how many moves there are.
pub(crate) fn left_by(
    game: &mut Game,
    position: &Position,
    wanted: Option<&Move>,
    budget: &Budget,
) -> Result<(Option<Position>, u64)> {
    let (mut count, mut option) = (0, None);
    game.moves(position, budget, |played, after| {
        count += 1;
        if wanted == Some(&played) {
            option = Some(after);
            return Err(Stop::Enough);
        }
        Ok(budget.spend(1)?)
    })?;
    Ok((option, count))
}

/// The indices of a cube's cells, by their largest coordinate and then in order.
fn shells(axes: usize, side: usize) -> impl Iterator<Item = usize> {
    let (mut largest, mut cell) = (0, vec![0; axes]);
    std::iter::from_fn(move || {
        let index = (largest < side).then(|| cell.iter().fold(0, |index, it| index * side + it))?;
        match cell.iter().rposition(|&it| it < largest) {
            Some(axis) => {
                cell[axis] += 1;
                cell[axis + 1..].fill(0);
            }
            None => {
                largest += 1;
                cell.fill(0);
            }
        }
        if !cell.contains(&largest) {
            cell[axes - 1] = largest;
        }
        Some(index)
    })
}

fn least_in(literal: &Literal) -> Option<i64> {
    match literal {
        Literal::Int(number) => Some(*number),
        Literal::Tuple(items) => items.iter().filter_map(least_in).min(),
        Literal::Set(items) => items.iter().filter_map(least_in).min(),
        _ => None,
    }
}

fn largest_in(literal: &Literal) -> i64 {
    match literal {
        Literal::Int(number) => *number,
        Literal::Text(text) => text.chars().count() as i64,
        Literal::Tuple(items) => items.iter().map(largest_in).max().unwrap_or(0),
        Literal::Set(items) => items.iter().map(largest_in).max().unwrap_or(0),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn shells_are_the_cells_sorted_by_their_largest_coordinate() {
        for (axes, side) in (1..=4).flat_map(|axes| (1..=5usize).map(move |side| (axes, side))) {
            let mut cells: Vec<_> = (0..side.pow(axes)).collect();
            cells.sort_by_key(|cell| (0..axes).map(|axis| cell / side.pow(axis) % side).max());
            assert_eq!(super::shells(axes as usize, side).collect::<Vec<_>>(), cells);
        }
    }
}
