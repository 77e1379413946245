//! A formula with its price, and the exceptions that it may have.

use std::rc::Rc;

use crate::Kind;
use crate::evidence::{Case, Evidence, scattered};
use crate::expr::Binary::{Both, Eq};
use crate::expr::{Expr, Node, call, either_way, except, int, word};
use crate::features::{Shape, Value, rows, texts};

/// The price stands for how unlikely a formula is to fit by chance.
#[derive(Clone, Debug)]
pub(crate) struct Priced {
    pub node: Node,
    pub price: u32,
}

impl Priced {
    pub fn new(node: Node, price: u32) -> Self {
        Self { node, price }
    }

    /// Of two formulas that are both right, the one with less of this is shown.
    pub fn burden(&self) -> u32 {
        4 * self.price + self.node.width()
    }

    pub fn by_length(node: Node) -> Self {
        Self { price: node.cost(), node }
    }
}

impl Evidence<'_> {
    /// The ranks of the cases that are small enough to be exceptions, from the smallest.
    pub fn smallest(&self) -> Vec<usize> {
        let most = if self.numbers.len() == 1 {
            self.seen.len() / if self.seen.len() > 1000 { 4 } else { 8 }
        } else {
            40.min(self.seen.len() / 8)
        };
        let mut small: Vec<_> = self.seen.iter().collect();
        small.sort_by_key(|case| case.size.saturating_add(case.length as i64));
        small.iter().take(most).map(|case| case.rank).collect()
    }

    pub fn most_exceptions(&self) -> usize {
        if self.numbers.len() == 1 { 8 } else { 3 }
    }

    /// The seen cases at which `node` is wrong, if they are a few of those whose ranks are in the
    /// sorted `smallest`.
    pub fn exceptions(&self, node: &Node, smallest: &[usize]) -> Option<Vec<&Case>> {
        let mut found = Vec::new();
        for case in self.errors(node, scattered(&self.seen)) {
            (found.len() < self.most_exceptions() && smallest.binary_search(&case.rank).is_ok())
                .then_some(())?;
            found.push(case);
        }
        found.sort_by_key(|case| case.rank);
        Some(found)
    }

    /// The formula with its exceptions stated, if they can be written.
    pub fn mended(&self, formula: &Priced, exceptions: &[&Case]) -> Option<Priced> {
        let has_value = |case: &&Case| formula.node.at(&case.arguments).is_some();
        let node = match self.numbers[..] {
            [index] if self.kind == Kind::Lose || exceptions.iter().all(has_value) => {
                let entry = |case: &&Case| Some((case.arguments[index].number()?, case.value));
                let listed = exceptions.iter().map(entry).collect::<Option<_>>()?;
                except(&formula.node, self.kind == Kind::Lose, &crate::expr::number(index), listed)
            }
            _ => exceptions.iter().try_rfold(formula.node.clone(), |node, case| {
                Some(either_way(
                    self.kind == Kind::Lose,
                    &self.is_at(case)?,
                    &int(case.value),
                    &node,
                ))
            })?,
        };
        let price = if self.numbers.len() == 1 { 1 } else { 3 };
        Some(Priced::new(node, formula.price + price * exceptions.len() as u32))
    }

    /// The condition that holds at this case alone.
    fn is_at(&self, case: &Case) -> Option<Node> {
        let mut condition = int(1);
        for (index, input) in self.names.parameters() {
            let (own, name) =
                (&case.arguments[index], Rc::new(Expr::Parameter(index, input.shape)));
            let is_same = match (input.shape, own) {
                _ if self.seen.iter().all(|it| it.arguments[index] == *own) => continue,
                (_, Value::Number(number)) => Eq.by(&name, *number),
                (Shape::Text, Value::Row(codes)) => call(&texts::IS, &[&name, &word(codes)?]),
                (_, Value::Row(items)) => call(
                    &rows::SAME,
                    &[&name, &Rc::new(Expr::List(items.iter().copied().map(int).collect()))],
                ),
                _ => return None,
            };
            condition = Both.of(&condition, &is_same);
        }
        Some(condition)
    }
}
