//! Help in either language.
//!
//! In `help.ftl`, `about-COMMAND` says what a command does and `examples-COMMAND` shows it.
//! `arg-COMMAND-NAME` describes an argument, or `arg-NAME` where it means the same everywhere.
//! The layout is ours, because clap's has English in it and cannot wrap Chinese.

use clap::{Arg, Command, CommandFactory};
use surewin_engine::{Lang, Message, msg};

use super::Cli;
use crate::render::Page;

surewin_engine::phrasebook!("help.ftl");

/// The whole interface, with its help attached.
pub fn described(lang: Lang) -> Command {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    describe(cli, lang)
}

fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let text =
        |ids: &[String]| ids.iter().find_map(|id| PHRASEBOOK.lookup(lang, id)).unwrap_or_default();
    command
        .about(text(&[format!("about-{name}")]))
        .after_help(text(&[format!("examples-{name}")]))
        .mut_args(|arg| {
            let help = text(&argument_ids(&name, &arg));
            arg.help(help)
        })
        .mut_subcommands(|subcommand| describe(subcommand, lang))
}

/// The ids that may hold an argument's help, the most specific first.
fn argument_ids(command: &str, arg: &Arg) -> [String; 2] {
    let name = arg.get_id().as_str().replace('_', "-");
    [format!("arg-{command}-{name}"), format!("arg-{name}")]
}

/// Draws the help of a command, or of the whole program.
pub fn draw(name: Option<&str>, page: &mut Page) {
    let cli = described(page.lang());
    let command = name.and_then(|name| cli.find_subcommand(name)).unwrap_or(&cli);
    let about =
        |command: &Command| command.get_about().map(ToString::to_string).unwrap_or_default();
    let arguments = |positional: bool| {
        let chosen = command.get_arguments().filter(move |arg| arg.is_positional() == positional);
        chosen.filter(|arg| !arg.is_hide_set()).map(|arg| {
            (signature(arg), arg.get_help().map(ToString::to_string).unwrap_or_default())
        })
    };
    let commands = command.get_subcommands().map(|it| (it.get_name().to_owned(), about(it)));
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();

    page.paragraph(&Message::verbatim(about(command)));
    page.section(&msg!("help-usage"), [(synopsis(command), String::new())]);
    page.section(&msg!("help-commands"), commands);
    page.section(&msg!("help-arguments"), arguments(true));
    page.section(&msg!("help-options"), arguments(false));
    page.section(&msg!("help-examples"), examples.lines().map(|it| (it.to_owned(), String::new())));
}

fn synopsis(command: &Command) -> String {
    if command.has_subcommands() {
        return "surewin COMMAND [OPTIONS]".to_owned();
    }
    if command.get_positionals().any(Arg::is_last_set) {
        return format!("surewin {} GAME [OPTIONS] (SOURCE | -- COMMAND...)", command.get_name());
    }
    let operands = command.get_positionals().map(|arg| match arg.is_required_set() {
        true => format!(" {}", signature(arg)),
        false => format!(" [{}...]", signature(arg)),
    });
    let required = command.get_opts().filter(|arg| arg.is_required_set());
    let required = required.map(|arg| match arg.get_short() {
        Some(short) => format!(" {}", signature(arg).replace(&format!("-{short}, "), "")),
        None => format!(" {}", signature(arg)),
    });
    format!(
        "surewin {}{} [OPTIONS]",
        command.get_name(),
        operands.chain(required).collect::<String>()
    )
}

/// `-i, --input FILE` or `--role a|b`.
fn signature(arg: &Arg) -> String {
    let short = arg.get_short().map(|short| format!("-{short},"));
    let long = arg.get_long().map(|long| format!("--{long}"));
    let choices: Vec<_> =
        arg.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    let value = match arg.get_value_names() {
        _ if !arg.get_action().takes_values() => None,
        Some([name]) if choices.is_empty() || arg.is_positional() => Some(name.to_string()),
        _ => Some(choices.join("|")),
    };
    [short, long, value].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
#[path = "../../tests/help/docs.rs"]
mod docs;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_command_and_argument_has_help_and_no_help_is_spare() {
        let catalogues = [
            (Lang::En, include_str!("../../locales/en/help.ftl")),
            (Lang::Zh, include_str!("../../locales/zh/help.ftl")),
        ];
        for (lang, source) in catalogues {
            let cli = described(lang);
            let mut needed = BTreeSet::new();
            for command in [&cli].into_iter().chain(cli.get_subcommands()) {
                let name = command.get_name();
                needed.extend([format!("about-{name}"), format!("examples-{name}")]);
                for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
                    let [own, shared] = argument_ids(name, arg);
                    needed.insert(if PHRASEBOOK.lookup(lang, &own).is_some() {
                        own
                    } else {
                        shared
                    });
                }
            }
            let entries = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
            let defined = entries.filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
            assert_eq!(needed, defined.collect(), "{lang:?}");
        }
    }
}
