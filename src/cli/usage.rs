//! Puts clap's errors, which it words in English only, into the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use surewin_engine::{Error, Message, msg};

use crate::failure::Failure;

pub fn explain(error: &clap::Error, command: Option<&str>) -> Failure {
    let suggested =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // The nearest suggestion comes last.
    let hint = match suggested.into_iter().find_map(|kind| context(error, kind).pop()) {
        Some(suggestion) => msg!("usage-suggestion", suggestion),
        None => {
            let words: Vec<_> = ["surewin"].into_iter().chain(command).collect();
            msg!("usage-see-help", command = words.join(" "))
        }
    };
    Failure::usage(cause(error)).with_hint(hint)
}

fn cause(error: &clap::Error) -> Message {
    let text = |kind| context(error, kind).join(", ");
    let (argument, found) = (text(ContextKind::InvalidArg), text(ContextKind::InvalidValue));
    let option = bare(&argument);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", found = text(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => match argument.as_bytes() {
            [b'-', b'0'..=b'9', ..] => msg!("usage-negative"),
            [b'-', _, ..] if !argument.contains(char::is_alphabetic) => {
                msg!("usage-dashed-position", found = argument)
            }
            [b'-', _, ..] => msg!("usage-unknown-option", found = argument),
            _ => msg!("usage-extra-argument", found = argument),
        },
        ErrorKind::MissingRequiredArgument => msg!("usage-missing", argument = option),
        ErrorKind::InvalidValue if found.is_empty() => msg!("usage-no-value", option),
        ErrorKind::InvalidValue => {
            let expected = msg!("expected-one-of", choices = text(ContextKind::ValidValue));
            msg!("usage-bad-value", option, found, expected)
        }
        ErrorKind::TooManyValues => msg!("usage-needless-value", option, found),
        ErrorKind::ArgumentConflict => match bare(&text(ContextKind::PriorArg)) {
            other if other == option => msg!("usage-repeated", option),
            other => msg!("usage-conflict", option, other),
        },
        ErrorKind::InvalidUtf8 => msg!("usage-not-unicode"),
        _ => match error.source().and_then(|source| source.downcast_ref::<Error>()) {
            Some(expected) => msg!("usage-bad-value", option, found, expected = expected.message()),
            None => msg!("usage-other", reason = error.kind().to_string()),
        },
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

/// `--seed` for `--seed <S>`, and `GAME` for `<GAME>`.
fn bare(argument: &str) -> &str {
    argument.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', '.', ','])
}
