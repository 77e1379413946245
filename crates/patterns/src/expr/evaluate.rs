//! The value of a formula at a position. `None` is where Python would fail, or might.

use super::{Binary, Expr, Node, is_term};
use crate::features::Value;

impl Expr {
    pub fn at(&self, arguments: &[Value]) -> Option<i64> {
        self.for_item(arguments, 0)
    }

    pub fn for_item(&self, arguments: &[Value], item: i64) -> Option<i64> {
        let value = |node: &Node| node.for_item(arguments, item);
        match self {
            Self::Int(number) => Some(*number),
            Self::Item => Some(item),
            Self::Parameter(index, _) => arguments[*index].number(),
            Self::Word(_) | Self::List(_) | Self::Call(..) => self.value(arguments, item)?.number(),
            Self::Binary(operator, a, b) => match (operator, value(a)?) {
                (Binary::Both, settled @ 0) | (Binary::Either, settled @ 1) => Some(settled),
                (_, a) => operator.apply(a, value(b)?),
            },
            Self::If { condition, then, otherwise } => {
                value(if value(condition)? != 0 { then } else { otherwise })
            }
            Self::Lookup(table, index) => table.get(usize::try_from(value(index)?).ok()?).copied(),
            Self::Among(a, members) => Some(members.contains(&value(a)?).into()),
            Self::Except { key, listed, usual } => {
                // Python's `get` computes the usual value even for a listed key.
                let (key, usual) = (value(key)?, value(usual)?);
                Some(listed.iter().find(|entry| entry.0 == key).map_or(usual, |entry| entry.1))
            }
        }
    }

    /// As [`for_item`](Self::for_item), for a node of any shape.
    pub fn value(&self, arguments: &[Value], item: i64) -> Option<Value> {
        let value = |node: &Node| node.value(arguments, item);
        match self {
            Self::Parameter(index, _) => Some(arguments[*index].clone()),
            Self::Word(word) => Some(Value::Row(word.chars().map(|c| c as i64).collect())),
            Self::List(items) => items
                .iter()
                .map(|it| it.for_item(arguments, item))
                .collect::<Option<_>>()
                .map(Value::Row),
            Self::Call(feature, given) => match &given[..] {
                [only] => (feature.value)(&[&value(only)?]),
                [term, row] if is_term(feature.takes[0].1) => {
                    let row = value(row)?;
                    (feature.value)(&[&term.for_items(arguments, &row)?, &row])
                }
                _ => {
                    let values: Vec<_> = given.iter().map(value).collect::<Option<_>>()?;
                    (feature.value)(&values.iter().collect::<Vec<_>>())
                }
            },
            _ => self.for_item(arguments, item).map(Value::Number),
        }
    }

    pub fn for_items(&self, arguments: &[Value], row: &Value) -> Option<Value> {
        let mut is_defined = true;
        let term = |&item| {
            let value = self.for_item(arguments, item);
            is_defined &= value.is_some();
            value.unwrap_or(0)
        };
        let values = row.row()?.iter().map(term).collect();
        is_defined.then_some(Value::Row(values))
    }
}
