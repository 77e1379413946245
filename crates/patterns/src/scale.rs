//! A partisan game's numbers are fractions. The search takes their numerators for scores.

use surewin_engine::game::Literal;
use surewin_engine::partisan::Dyadic;

/// Denominators up to 2 to this power are not taken to grow.
const LARGEST_FIXED: u32 = 3;

/// The power of two that the values are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    Fixed(u32),
    /// A parameter that is a number.
    Number(usize),
    /// The length of a parameter that is a string or a tuple.
    Length(usize),
}

impl Scale {
    /// The simplest that makes whole numbers of all these positions' values.
    pub fn fitting<'a>(
        values: impl Iterator<Item = (&'a [Literal], Dyadic)> + Clone,
    ) -> Option<Self> {
        let finest = values.clone().map(|it| it.1.exponent()).max()?;
        let growing =
            (0..values.clone().next()?.0.len()).flat_map(|it| [Self::Number(it), Self::Length(it)]);
        let mut scales =
            (finest <= LARGEST_FIXED).then_some(Self::Fixed(finest)).into_iter().chain(growing);
        scales.find(|scale| {
            values.clone().all(|(arguments, value)| scale.numerator(arguments, value).is_some())
        })
    }

    pub fn exponent(self, arguments: &[Literal]) -> Option<u32> {
        match self {
            Self::Fixed(exponent) => Some(exponent),
            Self::Number(at) if let Literal::Int(number) = arguments[at] => number.try_into().ok(),
            Self::Length(at) if let Literal::Text(text) = &arguments[at] => {
                text.chars().count().try_into().ok()
            }
            Self::Length(at) if let Literal::Tuple(row) = &arguments[at] => {
                row.len().try_into().ok()
            }
            _ => None,
        }
    }

    pub fn numerator(self, arguments: &[Literal], value: Dyadic) -> Option<i64> {
        let shift = self.exponent(arguments)?.checked_sub(value.exponent())?;
        i64::try_from(value.numerator()).ok()?.checked_mul(2i64.checked_pow(shift)?)
    }

    /// The denominator in Python, given the parameters' names.
    pub fn in_python<'a>(self, name: impl Fn(usize) -> &'a str) -> String {
        match self {
            Self::Fixed(exponent) => (1 << exponent).to_string(),
            Self::Number(at) => format!("2 ** {}", name(at)),
            Self::Length(at) => format!("2 ** len({})", name(at)),
        }
    }

    /// The exponent in C++.
    pub fn in_cpp<'a>(self, name: impl Fn(usize) -> &'a str) -> String {
        match self {
            Self::Fixed(exponent) => exponent.to_string(),
            Self::Number(at) => format!("(int) {}", name(at)),
            Self::Length(at) => format!("(int) {}.size()", name(at)),
        }
    }
}
