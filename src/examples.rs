//! The rules files of `games/`, which the binary carries.

use surewin_engine::{Lang, Message, msg};

use crate::failure::{Failure, Result};

pub struct Example {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! example {
    ($name:literal) => {
        Example {
            name: $name,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/games/", $name, ".py")),
        }
    };
}

pub const EXAMPLES: &[Example] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

impl Example {
    /// By its name in any case, with or without `.py`.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = bare(name);
        EXAMPLES.iter().find(|example| example.name == name)
    }

    /// As [`named`](Self::named), or a refusal that suggests what was meant.
    pub fn find(found: &str) -> Result<&'static Self> {
        Self::named(found).ok_or_else(|| {
            Failure::usage(msg!("example-unknown", found)).with_hint(suggest(&bare(found)))
        })
    }

    /// Each file opens with a comment in English and one in Chinese.
    pub fn summary(&self, lang: Lang) -> &'static str {
        let line = self.source.lines().nth(usize::from(lang == Lang::Zh));
        line.unwrap_or_default().trim_start_matches(['#', ' '])
    }
}

fn bare(name: &str) -> String {
    name.trim().to_lowercase().trim_end_matches(".py").to_owned()
}

fn suggest(name: &str) -> Message {
    let names = || EXAMPLES.iter().map(|example| example.name);
    match names().map(|known| (strsim::damerau_levenshtein(known, name), known)).min() {
        Some((distance, suggestion)) if distance <= suggestion.len().div_ceil(3) => {
            msg!("usage-suggestion", suggestion)
        }
        _ => msg!("example-names", names = names().collect::<Vec<_>>().join(", ")),
    }
}
