//! Names for types, such as `Row = list[int]`. An annotation decides how a position is typed.

use ruff_python_ast::Expr;
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;

use super::Source;

/// Aliases of aliases may double in length at each step.
const LONGEST: usize = 500;

#[derive(Default)]
pub(super) struct Aliases(FxHashMap<String, String>);

impl Aliases {
    /// Takes a top-level assignment, in case it is an alias.
    pub fn note(&mut self, name: &str, value: &Expr, source: &Source) {
        if matches!(value, Expr::Subscript(_) | Expr::Name(_)) {
            self.0.insert(name.to_owned(), self.resolve(source.at(value.range())));
        }
    }

    /// The annotation with its aliases written out, unless that makes it too long.
    pub fn resolve(&self, annotation: &str) -> String {
        let (mut resolved, is_break) = (String::new(), |it| "[], ".contains(it));
        for piece in annotation.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            resolved += self.0.get(word).map_or(word, String::as_str);
            resolved += &piece[word.len()..];
            if resolved.len() > LONGEST {
                return annotation.chars().take(LONGEST).collect();
            }
        }
        resolved
    }
}
