//! What to write instead.

use surewin_engine::{Error, Message, msg};

/// The known name that `typed` is most likely a slip for.
pub(crate) fn closest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let allowed = (typed.chars().count() + 1) / 3;
    known
        .filter(|name| typed.len() < 100 && name.len().abs_diff(typed.len()) <= allowed * 3)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed.min(2))
        .min()
        .map(|(_, name)| name)
}

pub(super) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<Message> {
    closest(typed, known).map(|name| msg!("advice-suggestion", name))
}

pub(super) fn noting(error: Error, advice: Option<Message>) -> Error {
    advice.into_iter().fold(error, Error::noting)
}

/// For one of Python's own names that the subset lacks.
pub(super) fn for_builtin(name: &str) -> Option<Message> {
    Some(match name {
        "complex" => msg!("advice-complex"),
        "hash" => msg!("advice-hash"),
        "bytes" | "bytearray" | "memoryview" => msg!("advice-bytes"),
        "object" | "super" | "property" | "staticmethod" | "classmethod" | "issubclass" => {
            msg!("advice-class")
        }
        "eval" | "exec" | "compile" | "globals" | "locals" | "vars" | "dir" | "id" | "getattr"
        | "setattr" | "hasattr" | "delattr" | "__import__" | "breakpoint" | "help" | "slice" => {
            msg!("advice-reflection")
        }
        _ => return None,
    })
}

pub(super) fn for_module(module: &str) -> Message {
    match module {
        "time" => msg!("advice-random"),
        "dataclasses" | "enum" => msg!("advice-class"),
        _ => msg!("advice-modules", modules = crate::library::MODULES.join(", ")),
    }
}

/// Python's name for a method of C++ or Java.
pub(super) fn for_method(name: &str) -> Option<Message> {
    let name = match name {
        "buffer" => return Some(msg!("advice-buffer")),
        "push" | "push_back" | "emplace_back" => "append",
        "push_front" => "appendleft",
        "pop_back" => "pop",
        "pop_front" => "popleft",
        "erase" => "remove",
        "size" | "length" | "len" => "len(x)",
        "first" | "front" => "x[0]",
        "second" => "x[1]",
        "back" => "x[-1]",
        "empty" => "not x",
        "contains" => "item in x",
        "substr" | "substring" => "x[i:j]",
        _ => return None,
    };
    Some(msg!("advice-suggestion", name))
}
