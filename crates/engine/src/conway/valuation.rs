//! All that is said of a partisan position, as plain data.

use std::fmt;
use std::sync::Arc;

use super::dyadic::Dyadic;

/// Who wins a partisan position. `Display` gives `left`, `right`, `first` or `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Left wins, whoever starts: the value is positive.
    Left,
    /// Right wins, whoever starts: the value is negative.
    Right,
    /// Whoever starts wins: the value is confused with 0.
    First,
    /// Whoever starts loses: the value is 0.
    Second,
}

impl Class {
    /// By whether Left wins when it starts, and whether Right does.
    pub(crate) fn of(wins: [bool; 2]) -> Self {
        match wins {
            [true, false] => Self::Left,
            [false, true] => Self::Right,
            [true, true] => Self::First,
            [false, false] => Self::Second,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// The value of a partisan position. `Display` gives its canonical form, such as `1/2`, `*2`,
/// `^*` or `{2|-1}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valuation(pub(super) Arc<Facts>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Facts {
    pub name: String,
    pub class: Class,
    pub number: Option<Dyadic>,
    pub walls: [Vec<(Dyadic, Dyadic)>; 2],
}

impl Valuation {
    /// Who wins.
    pub fn class(&self) -> Class {
        self.0.class
    }

    /// The value, if it is a number.
    pub fn number(&self) -> Option<Dyadic> {
        self.0.number
    }

    /// What each of many copies is worth, on average.
    pub fn mean(&self) -> Dyadic {
        self.mast().1
    }

    /// What it is worth to move first. For a number, it is -1 over its denominator.
    pub fn temperature(&self) -> Dyadic {
        self.number().map_or(self.mast().0, |it| it.unit().seen_by(1))
    }

    /// The corners of Left's wall and of Right's, each as a temperature and a value. They rise from
    /// a temperature of 0 to where the two meet, and the mast goes straight up from there.
    pub fn thermograph(&self) -> [&[(Dyadic, Dyadic)]; 2] {
        [&self.0.walls[0], &self.0.walls[1]]
    }

    fn mast(&self) -> (Dyadic, Dyadic) {
        self.0.walls[0].last().copied().unwrap_or_default()
    }

    pub(crate) fn bytes(&self) -> usize {
        256 + self.0.name.len() + 32 * (self.0.walls[0].len() + self.0.walls[1].len())
    }
}

impl fmt::Display for Valuation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.name)
    }
}
