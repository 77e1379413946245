//! A file for each command. None of them names a game.

mod completions;
mod generate;
mod guess;
mod list;
mod new;
mod pack;
mod picture;
mod play;
mod prove;
mod puzzle;
mod serve;
mod solve;
mod stress;
mod table;

use crate::cli::game::GameArg;
use crate::console::Console;
use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    New(new::Args),
    Solve(solve::Args),
    Play(play::Args),
    Serve(serve::Args),
    Prove(prove::Args),
    Gen(generate::Args),
    Table(table::Args),
    Guess(guess::Args),
    Stress(stress::Args),
    Pack(pack::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self, console: &mut Console) -> Result {
        let (result, game) = match self {
            Self::List(args) => (list::run(args, console), None),
            Self::New(args) => (new::run(args, console), None),
            Self::Solve(args) => (solve::run(args, console), Some(&args.game)),
            Self::Play(args) => (play::run(args, console), Some(&args.game)),
            Self::Serve(args) => (serve::run(args, console), None),
            Self::Prove(args) => (prove::run(args, console), Some(&args.game)),
            Self::Gen(args) => (generate::run(args, console), Some(&args.game)),
            Self::Table(args) => (table::run(args, console), Some(&args.game)),
            Self::Guess(args) => (guess::run(args, console), Some(&args.game)),
            Self::Stress(args) => (stress::run(args, console), Some(&args.game)),
            Self::Pack(args) => (pack::run(args, console), Some(&args.game)),
            Self::Completions(args) => (completions::run(args, console), None),
        };
        // Rules can fail at any point of a command, and their errors do not know their file.
        result.map_err(|failure| match game.and_then(GameArg::rules_file) {
            Some(path) if failure.quotes_source() => failure.in_file(path),
            _ => failure,
        })
    }
}
