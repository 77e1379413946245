//! How large a formula's values can get, which decides the C++ type that can hold them.

use super::{Binary, Expr, Node};
use crate::features::{Feature, Growth, Shape, lists};

/// Functions are written for numbers up to 10 to this power,
pub(super) const NUMBER_POWER: u32 = 18;
/// and for tuples and strings of up to 10 to this power in length.
pub(super) const LENGTH_POWER: u32 = 7;

/// What is known of a number, or of each item of a row.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// Its absolute value is at most this, unless this has saturated.
    pub size: u128,
    pub may_be_negative: bool,
}

impl Bound {
    fn natural(size: u128) -> Self {
        Self { size, may_be_negative: false }
    }

    fn of_all(numbers: impl IntoIterator<Item = i64>) -> Self {
        let bound = |it: i64| Self { size: it.unsigned_abs().into(), may_be_negative: it < 0 };
        numbers.into_iter().map(bound).fold(Self::natural(0), Self::or)
    }

    fn or(self, other: Self) -> Self {
        let may_be_negative = self.may_be_negative || other.may_be_negative;
        Self { size: self.size.max(other.size), may_be_negative }
    }

    fn after(operator: Binary, a: Self, b: Self) -> Self {
        use Binary::*;
        let (either, sum) = (a.or(b), a.size.saturating_add(b.size));
        let difference = if either.may_be_negative { sum } else { either.size };
        match operator {
            Add => Self { size: sum, ..either },
            Sub => Self { size: difference, may_be_negative: true },
            Distance => Self::natural(difference),
            Mul => Self { size: a.size.saturating_mul(b.size), ..either },
            Div => Self { size: a.size, ..either },
            Mod => b,
            And | Or | Xor => {
                let size = either.size.saturating_add(1).checked_next_power_of_two();
                Self { size: size.unwrap_or(u128::MAX), ..either }
            }
            Min | Max => either,
            Gcd => Self::natural(either.size),
            Eq | Ne | Lt | Ge | Both | Either => Self::natural(1),
        }
    }
}

/// Bounds a formula over all arguments of some size.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    number: Bound,
    length: u128,
    item: Bound,
    /// The size of the largest value met on the way.
    peak: u128,
}

impl Survey {
    /// For numbers up to 10^`power`.
    pub fn new(power: u32, may_be_negative: bool) -> Self {
        let number = Bound { size: 10u128.pow(power), may_be_negative };
        Self { number, length: 10u128.pow(power.min(LENGTH_POWER)), item: number, peak: 0 }
    }

    /// The same, inside a term over the items of this row.
    pub fn among(mut self, row: &Expr) -> Self {
        self.item = self.bound(row);
        self
    }

    fn after_call(&mut self, feature: &Feature, arguments: &[Node]) -> Bound {
        let given = match (feature.takes[0].1, arguments) {
            (Shape::Term | Shape::Test, [term, row]) => {
                let mut inner = self.among(row);
                let term = inner.bound(term);
                self.peak = inner.peak;
                if *feature == lists::MAPPED { term } else { inner.item }
            }
            _ => arguments.iter().map(|it| self.bound(it)).fold(Bound::natural(0), Bound::or),
        };
        // A number has no more digits or factors than this.
        let length = self.length.max(u128::BITS.into());
        let total = given.size.saturating_mul(length);
        match feature.growth {
            Growth::Count => Bound::natural(length),
            Growth::Pairs => Bound::natural(length * length),
            Growth::Within => given,
            Growth::Twice => Bound::after(Binary::Add, given, given),
            Growth::Difference => {
                Bound::after(Binary::Sub, given, given.or(Bound::natural(length)))
            }
            Growth::Nimber => {
                let bits = (u128::BITS - given.size.leading_zeros()).next_power_of_two();
                Bound::natural(u128::MAX >> (u128::BITS - bits))
            }
            Growth::Doubling => {
                let power = 2u128.saturating_pow(self.length.min(128) as u32);
                Bound { size: power.saturating_mul(self.length), may_be_negative: true }
            }
            Growth::Total => Bound { size: total, ..given },
            Growth::Balance => Bound { size: total, may_be_negative: true },
        }
    }

    /// Whether `largest` is enough for every step, and 64 bits for the result.
    pub fn fits(mut self, node: &Expr, largest: u128) -> bool {
        self.bound(node).size <= i64::MAX as u128 && self.peak <= largest
    }

    pub fn bound(&mut self, node: &Expr) -> Bound {
        let bound = match node {
            Expr::Int(number) => Bound::of_all([*number]),
            Expr::Word(_) | Expr::Parameter(_, Shape::Text | Shape::Grid) => {
                Bound::natural(char::MAX.into())
            }
            Expr::Parameter(..) => self.number,
            Expr::Item => self.item,
            Expr::List(items) => {
                items.iter().map(|it| self.bound(it)).fold(Bound::natural(0), Bound::or)
            }
            Expr::Call(feature, arguments) => self.after_call(feature, arguments),
            Expr::Binary(operator, a, b) => Bound::after(*operator, self.bound(a), self.bound(b)),
            Expr::If { condition, then, otherwise } => {
                self.bound(condition);
                self.bound(then).or(self.bound(otherwise))
            }
            Expr::Lookup(table, index) => {
                self.bound(index);
                Bound::of_all(table.iter().copied())
            }
            Expr::Among(a, _) => {
                self.bound(a);
                Bound::natural(1)
            }
            Expr::Except { key, listed, usual } => {
                self.bound(key);
                self.bound(usual).or(Bound::of_all(listed.iter().map(|it| it.1)))
            }
        };
        self.peak = self.peak.max(bound.size);
        bound
    }
}

/// The largest power of ten, up to [`NUMBER_POWER`], for which `fits`.
pub(super) fn reach(fits: impl Fn(u32) -> bool) -> u32 {
    (0..=NUMBER_POWER).rfind(|&power| fits(power)).unwrap_or(0)
}
