//! The built-in games and puzzles, by name.

use crate::base::{Error, Result, narrow};
use crate::builtin::{self, Entry};
use crate::game::Game;
use crate::subject::Subject;

/// Every built-in game and puzzle.
pub fn catalogue() -> &'static [Entry] {
    &[
        builtin::monks::ENTRY,
        builtin::escape::ENTRY,
        builtin::league::ENTRY,
        builtin::nim::ENTRY,
        builtin::staircase::ENTRY,
        builtin::silver_dollar::ENTRY,
        builtin::wythoff::ENTRY,
        builtin::euclid::ENTRY,
        builtin::fibonacci::ENTRY,
        builtin::subtraction::ENTRY,
        builtin::octal::OCTAL,
        builtin::octal::KAYLES,
        builtin::octal::DAWSON,
        builtin::octal::GRUNDY,
        builtin::moore::ENTRY,
        builtin::turning::ENTRY,
        builtin::hackenbush::ENTRY,
        builtin::geography::ENTRY,
    ]
}

impl Subject {
    /// Opens an entry of the [`catalogue`](crate::catalogue()): `monks`, `escape:4x4`, `league:100`.
    ///
    /// # Errors
    /// An unknown name, with a suggestion if one is near, or bad parameters.
    pub fn open(name: &str) -> Result<Self> {
        let text: String = name.trim().chars().map(narrow).collect();
        let (found, parameters) = match text.split_once(':') {
            Some((name, parameters)) => (name, Some(parameters)),
            None => (text.as_str(), None),
        };
        let name = found.to_lowercase();
        if let Some(entry) = catalogue().iter().find(|entry| entry.name == name) {
            if let Some(found) = parameters.filter(|_| entry.examples == [entry.name]) {
                return Err(Error::usage(msg!("game-no-parameters", name, found)));
            }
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
}

impl Game {
    /// Opens a game of the [`catalogue`](crate::catalogue()).
    ///
    /// # Errors
    /// As [`Subject::open`], or the name is a puzzle's.
    pub fn open(name: &str) -> Result<Self> {
        let game = Subject::open(name)?.into_game();
        game.ok_or_else(|| Error::usage(msg!("game-is-puzzle", name)))
    }
}
