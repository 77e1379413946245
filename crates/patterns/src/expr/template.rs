//! Fills in a feature's Python expression, with the parentheses that its arguments need.

use super::{Expr, Names, Node};
use crate::features::{Feature, Shape};

/// How tightly text binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    Choice,
    Either,
    Both,
    Not,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

/// Whether Python text has no space outside its brackets, and starts with no sign.
pub(super) fn is_atom(text: &str) -> bool {
    let mut depth = 0;
    text.chars().all(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth > 0 || c.is_alphanumeric() || "_.\")]}".contains(c)
    })
}

pub(super) fn is_comprehension(node: &Node, text: &str) -> bool {
    matches!(**node, Expr::Call(feature, _) if feature.python.starts_with('['))
        && text.starts_with('[')
}

/// A feature's Python expression, of arguments that are written thus.
pub(super) fn filled(
    feature: &Feature,
    arguments: &[(String, Binding)],
    names: &Names,
) -> (String, Binding) {
    let (mut text, mut rest) = (String::new(), feature.python);
    while let Some((before, after)) = rest.split_once('{')
        && let Some((name, after)) = after.split_once('}')
    {
        text += before;
        let has_around = |starts: &[&str], ends: &[&str]| {
            starts.iter().any(|it| text.ends_with(it))
                && ends.iter().any(|it| after.starts_with(it))
        };
        let loosest = match () {
            () if has_around(&["(", "[", ", ", "if "], &[")", "]", ",", " for"]) => Binding::Either,
            () if has_around(&["(", " < ", " <= "], &[" <= ", " and ", " == ", " > "]) => {
                Binding::Sum
            }
            () => Binding::Atom,
        };
        text += &match feature.takes.iter().position(|it| it.0 == name).map(|it| &arguments[it]) {
            Some((argument, binding)) if *binding < loosest => format!("({argument})"),
            Some((argument, _)) => argument.clone(),
            None => names.fresh(name),
        };
        rest = after;
    }
    let binding = match feature.gives {
        _ if is_atom(feature.python) => Binding::Atom,
        Shape::Truth => Binding::Comparison,
        _ if feature.python.contains(") - ") && !feature.python.contains(" & ") => Binding::Sum,
        _ => Binding::Bits,
    };
    (text + rest, binding)
}
