//! A game's values on consecutive numbers.

use crate::Kind;
use crate::evidence::Evidence;
use crate::expr::{Node, except, number};

/// A series starts within this, so that counting along it cannot overflow.
pub(super) const SERIES_STARTS: std::ops::Range<i64> = -(1 << 62)..1 << 62;
/// Its values lie within this, so that the differences of a few cannot.
const LARGEST_VALUE: u64 = 1 << 56;

pub(super) struct Series {
    pub variable: Node,
    pub kind: Kind,
    pub first: i64,
    pub values: Vec<i64>,
}

impl Series {
    /// The values seen, if one number varies and takes consecutive values.
    pub fn of(evidence: &Evidence) -> Option<Self> {
        let [index] = evidence.numbers[..] else { return None };
        let first =
            evidence.seen[0].arguments[index].number().filter(|it| SERIES_STARTS.contains(it))?;
        let values = evidence.seen.iter().zip(first..).map(|(case, number)| {
            let fits = case.arguments[index].number() == Some(number)
                && case.value.unsigned_abs() < LARGEST_VALUE;
            fits.then_some(case.value)
        });
        Some(Self {
            variable: number(index),
            kind: evidence.kind,
            first,
            values: values.collect::<Option<_>>()?,
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (i64, i64)> + Clone {
        (self.first..).zip(self.values.iter().copied())
    }

    pub fn get(&self, number: i64) -> Option<i64> {
        self.values.get(usize::try_from(number - self.first).ok()?).copied()
    }

    /// `node`, mended wherever it is wrong.
    pub fn mend(&self, node: &Node, at: impl Fn(i64) -> Option<i64>) -> Node {
        let listed = self.entries().filter(|&(number, value)| at(number) != Some(value));
        except(node, self.kind == Kind::Lose, &self.variable, listed.collect())
    }
}
