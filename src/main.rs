//! The `surewin` command line. `docs/commands.md` is its reference.

mod cli;
mod commands;
mod console;
mod examples;
mod failure;
mod files;
mod limits;
mod plot;
mod render;
mod server;
mod system;
mod typing;
mod words;

use std::process::ExitCode;

use console::Console;

surewin_engine::phrasebook!("cli.ftl", "problem.ftl", "puzzle.ftl", "roles.ftl");

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // That window would close before anyone could read the help.
    if arguments.len() == 1 && system::has_own_console() {
        arguments.extend(["serve".into(), "--open".into()]);
    }
    let mut console = Console::new(cli::language(&arguments));
    let result = cli::run(&arguments, &mut console);
    // Answers given before a failure are still owed to the reader.
    let flushed = console.flush();
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&console),
    }
}
