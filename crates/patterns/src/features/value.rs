//! The arguments and results of features.

use std::rc::Rc;

use surewin_engine::game::Literal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Number,
    /// A number that is 0 or 1, and reads as a condition.
    Truth,
    Row,
    Text,
    /// Rows of numbers, such as pairs or edges.
    Table,
    /// Rows of text.
    Grid,
    /// A string of one character, written out.
    Letter,
    /// A string of a few characters, written out.
    Word,
    /// A number for each item of the row that comes next.
    Term,
    /// A condition on each item of the row that comes next.
    Test,
}

impl Shape {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Number | Self::Truth)
    }

    /// `None` for what does not tell, as an empty tuple.
    pub fn of(literal: &Literal) -> Option<Self> {
        let first = match literal {
            Literal::Int(_) => return Some(Self::Number),
            Literal::Bool(_) => return Some(Self::Truth),
            Literal::Text(_) => return Some(Self::Text),
            Literal::Tuple(items) => items.first(),
            Literal::Set(members) => members.first(),
            _ => None,
        };
        match first? {
            Literal::Int(_) | Literal::Bool(_) => Some(Self::Row),
            Literal::Text(_) => Some(Self::Grid),
            Literal::Tuple(_) => Some(Self::Table),
            _ => None,
        }
    }
}

/// A string is the row of its characters' codes, and a set is in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    Row(Rc<[i64]>),
    Table(Rc<[Vec<i64>]>),
    Missing,
}

impl Value {
    /// [`Missing`](Self::Missing) unless the literal has this shape.
    pub fn of(literal: &Literal, shape: Shape) -> Self {
        let value = match shape {
            Shape::Row => items_of(literal, number_of).map(Self::from),
            Shape::Text => codes_of(literal).map(Self::from),
            Shape::Table => items_of(literal, |it| items_of(it, number_of)).map(Self::from),
            Shape::Grid => items_of(literal, codes_of).map(Self::from),
            _ => number_of(literal).map(Self::Number),
        };
        value.unwrap_or(Self::Missing)
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn row(&self) -> Option<&[i64]> {
        if let Self::Row(items) = self { Some(items) } else { None }
    }

    pub fn table(&self) -> Option<&[Vec<i64>]> {
        if let Self::Table(rows) = self { Some(rows) } else { None }
    }

    /// The numbers that it holds.
    pub fn size(&self) -> usize {
        match self {
            Self::Row(items) => items.len(),
            Self::Table(rows) => rows.iter().map(Vec::len).sum(),
            _ => 1,
        }
    }
}

fn number_of(literal: &Literal) -> Option<i64> {
    match literal {
        Literal::Int(number) => Some(*number),
        Literal::Bool(truth) => Some((*truth).into()),
        _ => None,
    }
}

fn codes_of(literal: &Literal) -> Option<Vec<i64>> {
    let Literal::Text(text) = literal else { return None };
    Some(text.chars().map(|c| c as i64).collect())
}

fn items_of<T>(literal: &Literal, item: impl Fn(&Literal) -> Option<T>) -> Option<Vec<T>> {
    match literal {
        Literal::Tuple(items) => items.iter().map(item).collect(),
        Literal::Set(members) => members.iter().map(item).collect(),
        _ => None,
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as i64)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Number(truth.into())
    }
}

impl From<Vec<i64>> for Value {
    fn from(items: Vec<i64>) -> Self {
        Self::Row(items.into())
    }
}

impl From<Vec<Vec<i64>>> for Value {
    fn from(rows: Vec<Vec<i64>>) -> Self {
        Self::Table(rows.into())
    }
}
