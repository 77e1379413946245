//! Positions, moves and verdicts, in one form for every game.

use std::fmt::{self, Write};

use super::literal::{Literal, needs_no_quotes};
use super::parameter::{Kind, Parameter, is_lone_row};
use crate::base::abridge;

/// The most of a position or a label that fits in a sentence.
const CHARACTERS: usize = 200;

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
pub struct Position(Form);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// Every position that is typed as bare numbers has this form.
    Numbers(Vec<i64>),
    /// Each argument, and whether it is a string that is written without quotes.
    Arguments(Vec<(Literal, bool)>),
}

impl Position {
    /// The position with these arguments: one for each parameter, part after part.
    pub fn from_arguments(parameters: &[Parameter], arguments: Vec<Literal>) -> Self {
        let numbers = match (is_lone_row(parameters), &arguments[..]) {
            (true, [row]) => row.as_row(),
            (true, _) => None,
            (false, _) => Literal::numbers(&arguments),
        };
        if let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) {
            return numbers.into();
        }
        let mark = |(argument, parameter): (Literal, &Parameter)| {
            let is_bare = matches!(&argument, Literal::Text(text) if parameter.kind == Kind::Text && needs_no_quotes(text));
            (argument, is_bare)
        };
        Self(Form::Arguments(
            arguments.into_iter().zip(parameters.iter().cycle()).map(mark).collect(),
        ))
    }

    /// A built-in game's position, which may have no numbers left.
    pub(crate) fn of_numbers(numbers: Vec<i64>) -> Self {
        match numbers.is_empty() {
            true => Self(Form::Arguments(vec![(Literal::Text(NOTHING.to_owned()), true)])),
            false => numbers.into(),
        }
    }

    /// The reverse of [`from_arguments`](Self::from_arguments).
    pub fn arguments(&self, parameters: &[Parameter]) -> Vec<Literal> {
        match &self.0 {
            Form::Numbers(numbers) if is_lone_row(parameters) => vec![Literal::row(numbers)],
            Form::Numbers(numbers) => numbers.iter().copied().map(Literal::Int).collect(),
            Form::Arguments(arguments) => arguments.iter().map(|(it, _)| it.clone()).collect(),
        }
    }

    /// The numbers, if it is typed as nothing else.
    pub fn as_numbers(&self) -> Option<&[i64]> {
        if let Form::Numbers(numbers) = &self.0 { Some(numbers) } else { None }
    }

    /// The numbers of a built-in game's position.
    pub(crate) fn numbers(&self) -> &[i64] {
        self.as_numbers().unwrap_or_default()
    }

    /// How many numbers or literals it is typed as.
    pub(crate) fn length(&self) -> usize {
        match &self.0 {
            Form::Numbers(numbers) => numbers.len(),
            Form::Arguments(arguments) => arguments.len(),
        }
    }

    /// Roughly the memory that it takes, for whoever keeps many.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.0 {
                Form::Numbers(numbers) => size_of_val(&numbers[..]),
                Form::Arguments(arguments) => arguments.iter().map(|(it, _)| it.bytes()).sum(),
            }
    }

    /// The work of making or copying it, in a budget's units.
    pub fn work(&self) -> u64 {
        (self.bytes() / 8) as u64
    }

    /// A position of zeros would end a zero-ended file, so none is ever made up.
    pub(crate) fn is_zeros(&self) -> bool {
        self.as_numbers().is_some_and(|numbers| numbers.iter().all(|&number| number == 0))
    }

    /// The string, if it is nothing else.
    pub(crate) fn as_text(&self) -> Option<&str> {
        let Form::Arguments(arguments) = &self.0 else { return None };
        if let [(Literal::Text(text), _)] = &arguments[..] { Some(text) } else { None }
    }

    /// The text, cut to what fits in a sentence.
    pub fn abridged(&self) -> String {
        const NUMBERS: usize = 24;
        if self.numbers().len() > NUMBERS {
            return format!("{} ...", Spaced(&self.numbers()[..NUMBERS]));
        }
        let most = if self.as_numbers().is_some() { usize::MAX } else { CHARACTERS };
        abridge(&self.to_string(), most, " ...")
    }
}

impl From<Vec<i64>> for Position {
    fn from(numbers: Vec<i64>) -> Self {
        Self(Form::Numbers(numbers))
    }
}

/// How the sum of no parts is written.
pub(crate) const EMPTY_SUM: &str = "split()";
/// How a built-in game's position is written once it has no coins or edges.
pub(crate) const NOTHING: &str = "none";

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Form::Numbers(numbers) => Spaced(numbers).fmt(f),
            Form::Arguments(arguments) if arguments.is_empty() => f.write_str(EMPTY_SUM),
            Form::Arguments(arguments) => {
                arguments.iter().enumerate().try_for_each(|(index, argument)| {
                    f.write_str(if index > 0 { " " } else { "" })?;
                    match argument {
                        (Literal::Text(text), true) => f.write_str(text),
                        (literal, _) => literal.fmt(f),
                    }
                })
            }
        }
    }
}

/// A move. `Display` gives the text that its game documents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(pub(crate) Notation);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Numbers(Vec<i64>),
    /// The move is written as its label, or else as the position that it leaves.
    Leaves {
        position: Position,
        gain: i64,
        label: Option<Box<str>>,
    },
}

impl Move {
    pub(crate) fn numbers(numbers: impl Into<Vec<i64>>) -> Self {
        Self(Notation::Numbers(numbers.into()))
    }

    /// The [label](crate::game::Definition::label) that it is written as, if the rules give one.
    /// In a sum, the number of its part goes first, from 1.
    pub fn label(&self) -> Option<&str> {
        if let Notation::Leaves { label, .. } = &self.0 { label.as_deref() } else { None }
    }

    /// The position that it leaves, unless it is a built-in game's move, which is only numbers.
    pub fn leaves(&self) -> Option<&Position> {
        if let Notation::Leaves { position, .. } = &self.0 { Some(position) } else { None }
    }

    /// The points that the mover gains by it, or in minimax play the first player.
    pub fn gain(&self) -> i64 {
        match self.0 {
            Notation::Numbers(_) => 0,
            Notation::Leaves { gain, .. } => gain,
        }
    }

    pub(crate) fn abridged(&self) -> String {
        match &self.0 {
            Notation::Numbers(_) => self.to_string(),
            Notation::Leaves { label: Some(label), .. } => abridge(label, CHARACTERS, " ..."),
            Notation::Leaves { position, .. } => position.abridged(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Notation::Numbers(numbers) => Spaced(numbers).fmt(f),
            Notation::Leaves { label: Some(label), .. } => f.write_str(label),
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
