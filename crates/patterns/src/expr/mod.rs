//! Formulas as trees, which can be evaluated and written in Python and C++.

mod bound;
mod build;
mod evaluate;
mod function;
mod names;
mod polish;
mod template;
#[cfg(test)]
mod tests;
mod write;

use std::rc::Rc;

pub(crate) use build::{
    among, applied, call, choice, either_way, except, int, item, not, number, substitute, word,
};
pub(crate) use names::{Input, Names};
pub(crate) use polish::polished;
pub(crate) use write::Writer;

use crate::features::{Feature, Shape, lists, rows};
pub(crate) use crate::operators::Binary;

pub(crate) type Node = Rc<Expr>;

/// A condition is 1 or 0.
#[derive(Debug, PartialEq)]
pub(crate) enum Expr {
    Int(i64),
    /// Characters that need no escape in either language.
    Word(String),
    List(Vec<Node>),
    Parameter(usize, Shape),
    /// The item that a feature's term or test is given.
    Item,
    Binary(Binary, Node, Node),
    Call(&'static Feature, Vec<Node>),
    If {
        condition: Node,
        then: Node,
        otherwise: Node,
    },
    Lookup(Vec<i64>, Node),
    Among(Node, Vec<i64>),
    /// The listed value for a listed key, else the usual one.
    Except {
        key: Node,
        listed: Vec<(i64, i64)>,
        usual: Node,
    },
}

fn is_term(shape: Shape) -> bool {
    matches!(shape, Shape::Term | Shape::Test)
}

impl Expr {
    /// Its parts, and for each whether it has an item of its own.
    fn children(&self) -> Vec<(&Node, bool)> {
        let parts = match self {
            Self::Call(feature, arguments) => {
                return arguments
                    .iter()
                    .zip(feature.takes.iter().map(|it| is_term(it.1)))
                    .collect();
            }
            Self::List(items) => items.iter().collect(),
            Self::Binary(_, a, b) | Self::Except { key: a, usual: b, .. } => vec![a, b],
            Self::If { condition, then, otherwise } => vec![condition, then, otherwise],
            Self::Lookup(_, a) | Self::Among(a, _) => vec![a],
            Self::Int(_) | Self::Word(_) | Self::Parameter(..) | Self::Item => Vec::new(),
        };
        parts.into_iter().map(|it| (it, false)).collect()
    }

    /// The same, of the parts that `change` gives for its [`children`](Self::children).
    fn rebuilt(self: &Node, change: impl Fn(&Node, bool) -> Option<Node>) -> Option<Node> {
        let parts = self.children().into_iter().map(|(child, is_term)| change(child, is_term));
        let parts: Vec<_> = parts.collect::<Option<_>>()?;
        let part = |index: usize| parts[index].clone();
        Some(Rc::new(match &**self {
            Self::Call(feature, _) => Self::Call(feature, parts),
            Self::List(_) => Self::List(parts),
            Self::Binary(operator, ..) => return Some(operator.of(&parts[0], &parts[1])),
            Self::Except { listed, .. } => {
                Self::Except { key: part(0), listed: listed.clone(), usual: part(1) }
            }
            Self::If { .. } => return Some(choice(&parts[0], &parts[1], &parts[2])),
            Self::Lookup(table, _) => Self::Lookup(table.clone(), part(0)),
            Self::Among(_, members) => Self::Among(part(0), members.clone()),
            Self::Int(_) | Self::Word(_) | Self::Parameter(..) | Self::Item => {
                return Some(self.clone());
            }
        }))
    }

    pub fn contains(&self, is_wanted: &dyn Fn(&Self) -> bool) -> bool {
        is_wanted(self) || self.children().iter().any(|it| it.0.contains(is_wanted))
    }

    /// The comparisons and other conditions in it, but for those about an item.
    pub fn conditions(&self) -> Vec<&Self> {
        let is_own =
            self.is_condition() && !matches!(self, Self::Binary(Binary::Both | Binary::Either, ..));
        let inner = self.children().into_iter().filter(|it| !it.1).flat_map(|it| it.0.conditions());
        is_own.then_some(self).into_iter().chain(inner).collect()
    }

    fn reads_item(&self) -> bool {
        *self == Self::Item || self.children().iter().any(|it| !it.1 && it.0.reads_item())
    }

    pub fn is_condition(&self) -> bool {
        match self {
            Self::Binary(operator, ..) => operator.is_condition(),
            Self::Call(feature, _) => feature.gives == Shape::Truth,
            Self::Parameter(_, shape) => *shape == Shape::Truth,
            Self::Among(..) => true,
            _ => false,
        }
    }

    /// About how many characters it takes in Python, a helper counting for a few.
    pub fn width(&self) -> u32 {
        let digits = |number: &i64| number.unsigned_abs().max(1).ilog10() + 1;
        let own = match self {
            // It mostly goes before the formula is shown.
            Self::Call(feature, row) if **feature == lists::SORTED => return 2 + row[0].width(),
            Self::Call(feature, arguments) => {
                let is_positional =
                    !rows::ORDERLESS.contains(feature) && !is_term(feature.takes[0].1);
                let is_sorted =
                    matches!(&*arguments[0], Self::Call(inner, _) if **inner == lists::SORTED);
                return feature.width(
                    arguments
                        .iter()
                        .map(|it| it.width() + if is_positional && is_sorted { 8 } else { 0 }),
                );
            }
            Self::Int(number) => digits(number),
            Self::Binary(operator, ..) => operator.width(),
            Self::Word(word) => 2 + word.len() as u32,
            Self::List(items) => 2 * items.len() as u32,
            Self::Lookup(table, _) | Self::Among(_, table) => {
                4 + table.iter().map(|it| 2 + digits(it)).sum::<u32>()
            }
            Self::Except { listed, .. } => 10 + 6 * listed.len() as u32,
            Self::If { .. } => 10,
            Self::Parameter(..) | Self::Item => 1,
        };
        own + self.children().iter().map(|it| it.0.width()).sum::<u32>()
    }

    /// How many pieces it has.
    pub fn cost(&self) -> u32 {
        let own = match self {
            Self::Int(number) => price_of_constant(*number),
            Self::Lookup(table, _) | Self::Among(_, table) => 1 + table.len() as u32,
            Self::Except { listed, .. } => 2 + 2 * listed.len() as u32,
            _ => 1,
        };
        own + self.children().iter().map(|it| it.0.cost()).sum::<u32>()
    }
}

pub(crate) fn price_of_constant(number: i64) -> u32 {
    match number.unsigned_abs() {
        0..=4 => 1,
        5..=12 => 2,
        _ => 3,
    }
}
