//! The names that written code gives a game's parameters, and the user's own features.

use crate::features::{self, Shape};
use crate::scale::Scale;

/// Names that Python allows for a parameter, but that C++ keeps or our own functions call.
const RESERVED: &str = "abs alignas alignof all and_eq any asm auto bin bitand bitor bool case \
    catch char compl concept const const_cast consteval constexpr constinit decltype default \
    delete do double dynamic_cast enum enumerate explicit export extern false float friend gcd goto \
    grundy inline int len list long loses max min mutable namespace new next noexcept not_eq nullptr \
    operator or_eq ord private protected public range reduce register reinterpret_cast requires \
    score set short signed sizeof sorted static static_assert static_cast str struct sum switch \
    template this thread_local throw true typedef typeid typename union unsigned using virtual void \
    volatile xor xor_eq zip floor_div floor_mod set_in_order wide wide_abs wide_gcd";

/// What a formula may mention.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub name: String,
    pub shape: Shape,
    /// Whether its items come in no order.
    pub is_set: bool,
    /// For a feature of the user's: its Python expression, and the definitions that this needs.
    pub source: Option<(String, String)>,
}

impl Input {
    pub fn new(name: &str, shape: Shape) -> Self {
        Self { name: name.to_owned(), shape, is_set: false, source: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// `None` for a parameter that no formula mentions and no function takes.
    pub inputs: Vec<Option<Input>>,
    /// Whether their numbers may be negative.
    pub is_signed: bool,
    /// Whether their strings go beyond ASCII.
    pub is_unicode: bool,
    /// For a partisan game, whose "scores" are the numerators of its values.
    pub scale: Option<Scale>,
}

impl Names {
    pub fn name(&self, index: usize) -> &str {
        self.inputs[index].as_ref().map_or("", |it| &it.name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Input)> {
        self.inputs.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?)))
    }

    /// The scale, unless it changes nothing.
    pub fn fraction(&self) -> Option<Scale> {
        self.scale.filter(|&it| it != Scale::Fixed(0))
    }

    /// Those of the game itself.
    pub fn parameters(&self) -> impl Iterator<Item = (usize, &Input)> {
        self.iter().filter(|it| it.1.source.is_none())
    }

    /// The same inputs, under names that a function in either language can have.
    pub fn for_function(&self) -> Self {
        let (mut renamed, own) = (self.clone(), self.scale.map(|_| ["value", "numerator"]));
        for input in renamed.inputs.iter_mut().flatten() {
            let mut reserved = RESERVED
                .split(' ')
                .chain(own.into_iter().flatten())
                .chain(features::all().map(|it| it.name));
            if reserved.any(|it| it == input.name) {
                input.name = self.fresh(&input.name);
            }
        }
        renamed
    }

    /// The same parameters, since the user's features know them by name. What those features need
    /// of the rules file is renamed where it would replace one of our functions, or we one of its.
    pub fn beside_definitions(&self) -> Self {
        let mut renamed = self.clone();
        let ours = "grundy loses score gcd isqrt reduce xor"
            .split(' ')
            .chain(features::all().map(|it| it.name));
        for (expression, definitions) in
            renamed.inputs.iter_mut().flatten().filter_map(|it| it.source.as_mut())
        {
            for name in ours.clone().filter(|name| self.parameters().all(|it| it.1.name != *name)) {
                let defines = |line: &str| {
                    line.strip_prefix("def ")
                        .unwrap_or(line)
                        .strip_prefix(name)
                        .is_some_and(|it| it.starts_with(['(', ' ', '=', ':']))
                };
                if definitions.lines().any(defines) {
                    [*expression, *definitions] =
                        [&*expression, &*definitions].map(|it| with_suffix(it, name));
                }
            }
        }
        renamed
    }

    /// `wanted`, changed if an input has that name, or a feature of the user's has that word.
    pub fn fresh(&self, wanted: &str) -> String {
        let is_taken = self.iter().any(|(_, it)| {
            it.name == wanted || it.source.as_ref().is_some_and(|it| mentions(&it.0, wanted))
        });
        if is_taken { self.fresh(&format!("{wanted}_")) } else { wanted.to_owned() }
    }

    /// Whether Python code calls a function that a parameter's name hides.
    pub fn hide_part_of(&self, python: &str) -> bool {
        let is_hidden = |name: &str| {
            calls(python, name)
                || ["xor", "gcd"].contains(&name) && python.contains(&format!("reduce({name},"))
        };
        self.parameters().any(|(_, it)| is_hidden(&it.name))
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// With `_` after each use of a name, but for that of a method.
fn with_suffix(code: &str, name: &str) -> String {
    let (mut text, mut end) = (String::new(), 0);
    for (start, _) in code.match_indices(name) {
        let is_whole = !code[..start].ends_with(|c| is_in_name(c) || c == '.')
            && !code[start + name.len()..].starts_with(is_in_name);
        text += &code[end..start + name.len()];
        text += if is_whole { "_" } else { "" };
        end = start + name.len();
    }
    text + &code[end..]
}

pub(super) fn mentions(code: &str, name: &str) -> bool {
    code.split(|c| !is_in_name(c)).any(|word| word == name)
}

/// Whether code calls a function of this name, and not a method.
pub(super) fn calls(code: &str, name: &str) -> bool {
    code.match_indices(name).any(|(start, _)| {
        !code[..start].ends_with(|c| is_in_name(c) || c == '.')
            && code[start + name.len()..].starts_with('(')
    })
}
