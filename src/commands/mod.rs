//! A file for each command. None of them names a game.

mod completions;
mod generate;
mod list;
mod play;
mod prove;
mod solve;

use crate::console::Console;
use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    Solve(solve::Args),
    Play(play::Args),
    Prove(prove::Args),
    Gen(generate::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result {
        match self {
            Self::List(args) => list::run(&args, console),
            Self::Solve(args) => solve::run(&args, console),
            Self::Play(args) => play::run(&args, console),
            Self::Prove(args) => prove::run(&args, console),
            Self::Gen(args) => generate::run(&args, console),
            Self::Completions(args) => completions::run(&args, console),
        }
    }
}
