//! Runs source text as a rules file.

use std::cell::RefCell;
use std::rc::Rc;

use surewin_engine::{Budget, Game, Outcome, Result};
use surewin_rules::{Options, load};

pub fn game(source: &str, options: &Options, budget: &Budget) -> Result<Game> {
    load("test.py", source.as_bytes(), options, budget)
}

pub fn solve(source: &str, position: &str, options: &Options, budget: &Budget) -> Result<Outcome> {
    let mut game = game(source, options, budget)?;
    let position = game.position(position, budget)?;
    game.outcome(&position, budget)
}

/// Makes a rules file of a program that only has a top level.
pub fn with_moves(program: &str) -> String {
    format!("{program}\ndef moves(n):\n    return []\n")
}

/// What a program prints, and how it ends.
pub fn run(program: &str) -> (String, Result<()>) {
    let printed = Rc::new(RefCell::new(String::new()));
    let sink = Rc::clone(&printed);
    let options = Options::default().printing_to(move |text| sink.borrow_mut().push_str(text));
    let ending = game(&with_moves(program), &options, &Budget::default()).map(drop);
    (printed.take(), ending)
}
