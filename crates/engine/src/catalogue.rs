//! The built-in games and puzzles, by name.

use crate::{Error, Message, Result, Subject, escape, games, league, msg};

/// A built-in game or puzzle.
#[derive(Debug)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) examples: &'static [&'static str],
    pub(crate) title: fn() -> Message,
    pub(crate) summary: fn() -> Message,
    /// Takes the text after the colon, if there is one.
    pub(crate) open: fn(Option<&str>) -> Result<Subject>,
}

impl Entry {
    /// The name, without parameters.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Ways to write it that [`Subject::open`] accepts, the plainest first.
    pub fn examples(&self) -> &'static [&'static str] {
        self.examples
    }

    /// What people call it.
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// Whether its plainest form has a theorem. For Grundy's game that is an open problem.
    #[doc(hidden)]
    pub fn is_solved(&self) -> bool {
        self.name != games::octal::GRUNDY.name
    }

    /// What it is, in a line.
    pub fn summary(&self) -> Message {
        (self.summary)()
    }
}

/// Every built-in game and puzzle.
pub fn catalogue() -> &'static [Entry] {
    &[
        games::monks::ENTRY,
        escape::ENTRY,
        league::ENTRY,
        games::nim::ENTRY,
        games::staircase::ENTRY,
        games::silver_dollar::ENTRY,
        games::wythoff::ENTRY,
        games::euclid::ENTRY,
        games::fibonacci::ENTRY,
        games::subtraction::ENTRY,
        games::octal::OCTAL,
        games::octal::KAYLES,
        games::octal::DAWSON,
        games::octal::GRUNDY,
    ]
}

pub(crate) fn open(text: &str) -> Result<Subject> {
    let text: String = text.trim().chars().map(crate::input::narrow).collect();
    let (found, parameters) = match text.split_once(':') {
        Some((name, parameters)) => (name, Some(parameters)),
        None => (text.as_str(), None),
    };
    let name = found.to_lowercase();
    if let Some(entry) = catalogue().iter().find(|entry| entry.name == name) {
        return (entry.open)(parameters);
    }
    let names = || catalogue().iter().map(Entry::name);
    let nearest = names().map(|known| (strsim::damerau_levenshtein(known, &name), known)).min();
    Err(Error::usage(match nearest {
        Some((distance, suggestion)) if distance <= suggestion.len().div_ceil(3) => {
            msg!("game-misspelt", found, suggestion)
        }
        _ => msg!("game-unknown", found, names = names().collect::<Vec<_>>().join(", ")),
    }))
}

/// A size in a name's parameters: `100` or `2^20`.
pub(crate) fn parse_size(text: &str) -> Option<u64> {
    match text.split_once('^') {
        Some((base, power)) => {
            base.trim().parse::<u64>().ok()?.checked_pow(power.trim().parse().ok()?)
        }
        None => text.trim().parse().ok(),
    }
}
