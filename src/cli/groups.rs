//! Arguments that several commands share, and that mean the same in each.

use std::hash::{BuildHasher, RandomState};

use clap::{Args, ValueEnum};
use surewin_engine::workspace::judging::{Confines, Use};
use surewin_engine::{Answer, Cases, Layout, Message, Role, Scale, Words, msg};

use super::values::{self, choice};
use crate::failure::{Failure, Result};

/// An option's name, and whether it was given.
pub type Flag = (&'static str, bool);

/// Refuses options that say what a problem file's own code says.
pub fn refuse_with_problem(flags: impl IntoIterator<Item = Flag>) -> Result {
    refuse(flags, |flag| msg!("problem-refuses-flag", flag))
}

/// Refuses options that are for games.
pub fn refuse_with_puzzle(flags: impl IntoIterator<Item = Flag>) -> Result {
    refuse(flags, |option| msg!("not-with-puzzle", option))
}

pub fn refuse(flags: impl IntoIterator<Item = Flag>, why: impl Fn(&str) -> Message) -> Result {
    flags.into_iter().find(|flag| flag.1).map_or(Ok(()), |flag| Err(Failure::usage(why(flag.0))))
}

#[derive(Args)]
pub struct PositionArg {
    // A negative number is let through, so that the game can say what is wrong with it.
    #[arg(id = "position", value_name = "POSITION", allow_negative_numbers = true)]
    pub words: Vec<String>,
}

impl PositionArg {
    pub fn text(&self) -> Option<String> {
        // An empty argument would be lost among the spaces.
        let words = self.words.iter().map(|word| if word.is_empty() { "''" } else { word });
        (!self.words.is_empty()).then(|| words.collect::<Vec<_>>().join(" "))
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Judge,
    Json,
}

#[derive(Args)]
pub struct FormatArg {
    #[arg(
        id = "format",
        long = "format",
        value_name = "FORMAT",
        value_enum,
        ignore_case = true,
        default_value = "text"
    )]
    pub chosen: Format,
}

const CASES: &[(&str, Cases)] = &[
    ("one", Cases::One),
    ("many", Cases::Many),
    ("counted", Cases::Counted),
    ("zero-ended", Cases::ZeroEnded),
];

const ANSWERS: &[(&str, Answer)] = &[
    ("outcome", Answer::Outcome),
    ("move", Answer::Move),
    ("grundy", Answer::Grundy),
    ("count", Answer::Count),
    ("score", Answer::Score),
    ("length", Answer::Length),
    ("value", Answer::Value),
    ("class", Answer::Class),
];

#[derive(Args)]
pub struct AnswerArgs {
    #[arg(long, ignore_case = true, value_parser = choice(ANSWERS))]
    pub answer: Option<Answer>,
    #[arg(long, value_name = "WIN,LOSS[,DRAW]", allow_hyphen_values = true, value_parser = values::words)]
    words: Option<Words>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = values::word, conflicts_with = "words", requires = "loss")]
    win: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = values::word, requires = "win")]
    loss: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = values::word, requires = "win")]
    draw: Option<String>,
}

impl AnswerArgs {
    pub fn flags(&self) -> [Flag; 3] {
        [
            ("--answer", self.answer.is_some()),
            ("--words", self.words.is_some()),
            ("--win", self.win.is_some()),
        ]
    }

    pub fn words(&self) -> Option<Words> {
        let draw = self.draw.clone().unwrap_or(Words::default().draw);
        let given = self.win.clone().zip(self.loss.clone());
        given.map(|(win, loss)| Words { win, loss, draw }).or_else(|| self.words.clone())
    }
}

#[derive(Args)]
pub struct ConfineArgs {
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = values::integer)]
    from: Option<i64>,
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    pub fix: Vec<(String, String)>,
}

impl ConfineArgs {
    pub fn flags(&self) -> [Flag; 2] {
        [("--from", self.from.is_some()), ("--fix", !self.fix.is_empty())]
    }

    pub fn confines(&self, purpose: Use) -> Confines {
        Confines { from: self.from, fixed: self.fix.clone(), purpose }
    }
}

#[derive(Args)]
pub struct LayoutArgs {
    #[arg(long, ignore_case = true, value_parser = choice(CASES))]
    cases: Option<Cases>,
    #[arg(long)]
    sized: bool,
    #[command(flatten)]
    answer: AnswerArgs,
    #[arg(long, ignore_case = true, value_parser = choice(&[("a", Role::A), ("b", Role::B)]))]
    role: Option<Role>,
}

impl LayoutArgs {
    pub fn flags(&self) -> [Flag; 6] {
        let [answer, words, win] = self.answer.flags();
        let (cases, role) = (("--cases", self.cases.is_some()), ("--role", self.role.is_some()));
        [cases, ("--sized", self.sized), answer, words, win, role]
    }

    pub fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        layout.cases = self.cases;
        layout.sized = self.sized;
        layout.answer = self.answer.answer;
        layout.words = self.answer.words();
        layout.role = self.role;
        layout
    }
}

#[derive(Args)]
pub struct ScaleArgs {
    #[arg(long, value_name = "K", value_parser = values::size)]
    size: Option<i64>,
    #[arg(long, value_name = "L", value_parser = values::length)]
    length: Option<usize>,
}

impl ScaleArgs {
    /// `--size` is left out, since it means something for a problem file too.
    pub fn flags(&self) -> [Flag; 1] {
        [("--length", self.length.is_some())]
    }

    pub fn all_flags(&self) -> [Flag; 2] {
        [("--size", self.size.is_some()), ("--length", self.length.is_some())]
    }

    pub fn scale(&self) -> Scale {
        let mut scale = Scale::default();
        scale.size = self.size;
        scale.length = self.length;
        scale
    }
}

#[derive(Args)]
pub struct SeedArg {
    #[arg(id = "seed", long = "seed", value_name = "S", value_parser = values::natural)]
    pub given: Option<u64>,
}

/// A new seed, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
