//! Positions, moves and verdicts, in one form for every game.

use std::fmt::{self, Write};

/// Who wins with best play, as the player to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The mover wins.
    Win,
    /// The mover loses.
    Loss,
    /// Neither can force a win.
    Draw,
}

impl Outcome {
    pub(crate) fn of_grundy(value: u64) -> Self {
        if value == 0 { Self::Loss } else { Self::Win }
    }

    pub(crate) fn of_margin(margin: i64) -> Self {
        match margin {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }

    pub(crate) fn margin(self) -> i64 {
        match self {
            Self::Win => 1,
            Self::Draw => 0,
            Self::Loss => -1,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        })
    }
}

/// A position, as it is typed. `Display` gives text that its game reads back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Vec<i64>);

impl Position {
    /// The numbers, if it consists of nothing else.
    pub fn as_numbers(&self) -> Option<&[i64]> {
        Some(&self.0)
    }

    /// The text, cut to what fits in a sentence.
    pub(crate) fn abridged(&self) -> String {
        const SHOWN: usize = 24;
        match self.0.get(..SHOWN) {
            Some(start) if self.0.len() > SHOWN => format!("{} ...", Spaced(start)),
            _ => self.to_string(),
        }
    }
}

impl From<Vec<i64>> for Position {
    fn from(numbers: Vec<i64>) -> Self {
        Self(numbers)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Spaced(&self.0).fmt(f)
    }
}

/// A move. `Display` gives the text that its game documents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(pub(crate) Notation);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Numbers(Vec<i64>),
    /// The move is written as the position that it leaves.
    Leaves {
        position: Position,
        gain: i64,
    },
}

impl Move {
    pub(crate) fn numbers(numbers: impl Into<Vec<i64>>) -> Self {
        Self(Notation::Numbers(numbers.into()))
    }

    /// The points that the mover gains by it.
    pub fn gain(&self) -> i64 {
        match self.0 {
            Notation::Numbers(_) => 0,
            Notation::Leaves { gain, .. } => gain,
        }
    }

    pub(crate) fn abridged(&self) -> String {
        match &self.0 {
            Notation::Numbers(_) => self.to_string(),
            Notation::Leaves { position, .. } => position.abridged(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Notation::Numbers(numbers) => Spaced(numbers).fmt(f),
            Notation::Leaves { position, .. } => position.fmt(f),
        }
    }
}

struct Spaced<'a>(&'a [i64]);

impl fmt::Display for Spaced<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, &number) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            f.write_str(itoa::Buffer::new().format(number))?;
        }
        Ok(())
    }
}
