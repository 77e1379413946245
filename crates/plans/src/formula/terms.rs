//! Short Python expressions in the numbers of a view, from the shortest.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;
use surewin_engine::Result;
use surewin_engine::workspace::fingerprint;

use super::features::Features;

/// Terms that agree on so many views are taken for one.
const SAMPLE: usize = 64;

/// How tightly Python binds an operator. A name or a call binds tightest.
const TIGHTEST: u8 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Xor,
    Add,
    Subtract,
    Bit,
    Multiply,
    Divide,
    Remainder,
    Less,
}

const OPERATORS: [Operator; 8] = {
    use Operator::*;
    [Xor, Add, Subtract, Bit, Multiply, Divide, Remainder, Less]
};

impl Operator {
    /// `None` where Python would fail, or go beyond 64 bits.
    fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Xor => Some(a ^ b),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Bit => (b >= 0).then(|| a >> b.min(63) & 1),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => (b > 0).then(|| a.div_euclid(b)),
            Self::Remainder => (b > 0).then(|| a.rem_euclid(b)),
            Self::Less => Some((a < b).into()),
        }
    }
}

#[derive(Clone, Copy)]
enum Term {
    Feature(usize),
    /// Of two earlier terms.
    Pair(Operator, usize, usize),
}

/// A term, and the number by which it is reduced. A negative one reduces the term's opposite.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    term: Term,
    modulus: Option<i64>,
}

fn reduce(value: i64, modulus: Option<i64>) -> i64 {
    modulus.map_or(value, |by| (value.rem_euclid(by.abs()) * by.signum()).rem_euclid(by.abs()))
}

pub(super) struct Terms<'a> {
    features: &'a Features,
    kept: Vec<(Term, Vec<i64>)>,
}

impl<'a> Terms<'a> {
    /// Offers each term of up to three features, and its remainder by `modulus`, until one is taken.
    pub(super) fn offer<T>(
        features: &'a Features,
        modulus: Option<i64>,
        mut take: impl FnMut(&Self, Option<Candidate>) -> Result<ControlFlow<T>>,
    ) -> Result<Option<T>> {
        // A stride that is no power of two, since the views often count in binary.
        let stride = (features.view_count() / SAMPLE) | 1;
        let sample: Vec<_> = (0..features.view_count()).step_by(stride).take(2 * SAMPLE).collect();
        let mut terms = Self { features, kept: Vec::new() };
        let (mut seen, mut offered) = (FxHashSet::default(), FxHashSet::default());
        // By size, where the kept terms end.
        let mut ends = vec![0];
        for size in 1..=3 {
            let mut batch: Vec<_> =
                (0..features.len()).filter(|_| size == 1).map(Term::Feature).collect();
            for (left, operator) in (1..size).rev().flat_map(|left| OPERATORS.map(|it| (left, it)))
            {
                let (lefts, rights) =
                    (ends[left - 1]..ends[left], ends[size - left - 1]..ends[size - left]);
                batch.extend(
                    lefts.flat_map(|a| rights.clone().map(move |b| Term::Pair(operator, a, b))),
                );
            }
            for term in batch {
                let values = terms.values(term, &sample).filter(|it| seen.insert(fingerprint(it)));
                let Some(values) = values else {
                    // The work is paid for all the same.
                    if let ControlFlow::Break(taken) = take(&terms, None)? {
                        return Ok(Some(taken));
                    }
                    continue;
                };
                for modulus in [None]
                    .into_iter()
                    .chain(modulus.into_iter().flat_map(|it| [Some(it), Some(-it)]))
                {
                    let reduced: Vec<_> = values.iter().map(|it| reduce(*it, modulus)).collect();
                    let is_new = offered.insert(fingerprint(reduced));
                    if let ControlFlow::Break(taken) =
                        take(&terms, is_new.then_some(Candidate { term, modulus }))?
                    {
                        return Ok(Some(taken));
                    }
                }
                if size < 3 {
                    terms.kept.push((term, values));
                }
            }
            ends.push(terms.kept.len());
        }
        Ok(None)
    }

    fn values(&self, term: Term, sample: &[usize]) -> Option<Vec<i64>> {
        match term {
            Term::Feature(feature) => {
                Some(sample.iter().map(|&view| self.features.value(feature, view)).collect())
            }
            Term::Pair(operator, a, b) => self.kept[a]
                .1
                .iter()
                .zip(&self.kept[b].1)
                .map(|(&a, &b)| operator.apply(a, b))
                .collect(),
        }
    }

    pub(super) fn value(&self, Candidate { term, modulus }: Candidate, view: usize) -> Option<i64> {
        self.evaluate(term, view).map(|it| reduce(it, modulus))
    }

    fn evaluate(&self, term: Term, view: usize) -> Option<i64> {
        match term {
            Term::Feature(feature) => Some(self.features.value(feature, view)),
            Term::Pair(operator, a, b) => operator
                .apply(self.evaluate(self.kept[a].0, view)?, self.evaluate(self.kept[b].0, view)?),
        }
    }

    pub(super) fn python(&self, Candidate { term, modulus }: Candidate) -> String {
        match modulus {
            None => self.write(term, 0),
            Some(by @ 0..) => format!("{} % {by}", self.write(term, 6)),
            Some(by) => format!("-{} % {}", self.write(term, TIGHTEST), -by),
        }
    }

    /// In brackets, unless it binds at least as tightly as `needed`.
    fn write(&self, term: Term, needed: u8) -> String {
        let (operator, a, b) = match term {
            Term::Feature(feature) => return self.features.python(feature).to_owned(),
            Term::Pair(operator, a, b) => (operator, self.kept[a].0, self.kept[b].0),
        };
        let infix = |sign, level, left| {
            (format!("{} {sign} {}", self.write(a, left), self.write(b, left + 1)), level)
        };
        let (text, level) = match operator {
            // Few remember how these bind against arithmetic.
            Operator::Xor => infix("^", 2, TIGHTEST - 1),
            Operator::Bit => (infix(">>", 0, TIGHTEST - 1).0 + " & 1", 3),
            Operator::Add => infix("+", 5, 5),
            Operator::Subtract => infix("-", 5, 5),
            Operator::Multiply => infix("*", 6, 6),
            Operator::Divide => infix("//", 6, 6),
            Operator::Remainder => infix("%", 6, 6),
            Operator::Less => (format!("int({})", infix("<", 0, 5).0), TIGHTEST),
        };
        if level < needed { format!("({text})") } else { text }
    }
}
