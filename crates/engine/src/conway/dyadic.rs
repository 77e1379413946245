//! Fractions whose denominators are powers of two, which is what numbers are in games that end.

use std::fmt;

const POINT: u32 = 64;
/// Leaves room for the sums that a thermograph takes.
const BOUND: u128 = 1 << (POINT + 61);

/// A multiple of 2^-64. `Display` gives `3` or `-5/8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(i128);

impl Dyadic {
    pub(crate) const ZERO: Self = Self(0);

    /// `numerator / 2^exponent`, unless that is too fine, or passes 2^61.
    pub fn new(numerator: i128, exponent: u32) -> Option<Self> {
        Self(numerator.checked_mul(1 << POINT.checked_sub(exponent)?)?).bounded()
    }

    /// The same number, if [`new`](Self::new) could give it.
    pub fn of_float(number: f64) -> Option<Self> {
        let scaled = number * (1u128 << POINT) as f64;
        Self((scaled.fract() == 0.0).then_some(scaled as i128)?).bounded()
    }

    /// In lowest terms.
    pub fn numerator(self) -> i128 {
        self.0 >> (POINT - self.exponent())
    }

    /// The power of two that is its denominator in lowest terms.
    pub fn exponent(self) -> u32 {
        POINT.saturating_sub(self.0.trailing_zeros())
    }

    /// The nearest float.
    pub fn to_float(self) -> f64 {
        self.0 as f64 / (1u128 << POINT) as f64
    }

    pub(super) fn bounded(self) -> Option<Self> {
        (self.0.unsigned_abs() < BOUND).then_some(self)
    }

    pub(super) fn half(self) -> Option<Self> {
        (self.0 % 2 == 0).then_some(Self(self.0 / 2))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// As a side sees it.
    pub(super) fn seen_by(self, side: usize) -> Self {
        Self(if side == 0 { self.0 } else { -self.0 })
    }

    /// For each denominator from 1, the multiples of its inverse on either side of this.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        (0..=POINT)
            .rev()
            .flat_map(move |shift| [0, 1].map(|it| Self(((self.0 >> shift) + it) << shift)))
    }

    /// One over its denominator.
    pub(super) fn unit(self) -> Self {
        Self(1 << (POINT - self.exponent()))
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exponent() {
            0 => write!(f, "{}", self.numerator()),
            exponent => write!(f, "{}/{}", self.numerator(), 1u128 << exponent),
        }
    }
}
