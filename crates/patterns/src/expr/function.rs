//! Frames statements as a function, with the helpers and imports that they need. In C++ that takes
//! a type wide enough for every step.

use super::bound::{LENGTH_POWER, NUMBER_POWER};
use super::names::{calls, mentions};
use super::{Input, Names};
use crate::features::{self, Feature, Shape};
use crate::{Kind, Language};

/// What computes as Python does, where C++ itself does not.
const CPP_HELPERS: [(&str, &str); 5] = [
    (
        "floor_div",
        "long long floor_div(long long a, long long b) {\n    \
         return a / b - (a % b != 0 && (a < 0) != (b < 0));\n}\n",
    ),
    (
        "floor_mod",
        "long long floor_mod(long long a, long long b) {\n    \
         return a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0);\n}\n",
    ),
    (
        "set_in_order",
        "template <class Items>\nItems set_in_order(Items items) {\n    \
         std::sort(items.begin(), items.end());\n    return items;\n}\n",
    ),
    // The standard library need not take `__int128`.
    ("wide_abs", "wide wide_abs(wide n) { return n < 0 ? -n : n; }\n"),
    (
        "wide_gcd",
        "wide wide_gcd(wide a, wide b) { return b ? wide_gcd(b, a % b) : a < 0 ? -a : a; }\n",
    ),
];

/// Each line, and the words that call for it.
const IMPORTS: [(&str, &str); 7] = [
    ("from fractions import Fraction", "Fraction"),
    ("from functools import reduce", "reduce"),
    ("from itertools import accumulate", "accumulate"),
    ("from itertools import groupby", "groupby"),
    ("from math import gcd", "gcd"),
    ("from math import isqrt", "isqrt"),
    ("from operator import xor", "xor"),
];
const INCLUDES: [(&str, &str); 8] = [
    (
        "#include <algorithm>",
        "all_of any_of count equal find find_if max max_element min min_element sort swap upper_bound",
    ),
    ("#include <cmath>", "ldexp sqrt"),
    ("#include <cstdlib>", "llabs"),
    ("#include <map>", "map"),
    ("#include <numeric>", "adjacent_difference gcd partial_sum"),
    ("#include <set>", "set"),
    ("#include <string>", "string u32string"),
    ("#include <vector>", "vector"),
];

/// The powers of ten up to which a function's numbers cause no overflow.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub in_64_bits: u32,
    pub in_128_bits: u32,
}

impl Reach {
    pub const FULL: Self = Self { in_64_bits: NUMBER_POWER, in_128_bits: NUMBER_POWER };

    pub fn is_wide(self) -> bool {
        self.in_128_bits > self.in_64_bits
    }

    /// The C++ type to compute in.
    pub fn integer(self) -> &'static str {
        if self.is_wide() { "wide" } else { "long long" }
    }
}

pub(super) struct Function<'a> {
    pub kind: Kind,
    pub language: Language,
    pub names: &'a Names,
    pub reach: Reach,
    /// The user's features that it uses.
    pub borrowed: Vec<&'a Input>,
    /// The features that it calls by name.
    pub called: Vec<&'static Feature>,
    pub lines: Vec<String>,
}

/// The lines of a feature's body, which are all indented alike after the first.
fn indented(body: &str) -> String {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let common = body.lines().skip(1).map(depth).min().unwrap_or(0);
    body.lines().map(|line| format!("    {}\n", &line[depth(line).min(common)..])).collect()
}

impl Function<'_> {
    pub fn write(&self) -> String {
        let name = match self.kind {
            Kind::Lose => "loses",
            Kind::Grundy => "grundy",
            _ if self.names.fraction().is_some() => "numerator",
            _ if self.names.scale.is_some() => "value",
            Kind::Score | Kind::Value => "score",
        };
        let fraction = self.names.fraction().filter(|_| self.kind != Kind::Lose);
        let body: String = self.lines.iter().map(|line| format!("    {line}\n")).collect();
        let mut parts = self.helpers();
        let parameters = self.names.parameters().map(|it| it.1);
        let needs = match self.language {
            Language::Python => {
                let names: Vec<_> = parameters.map(|it| &*it.name).collect();
                parts.push(format!("def {name}({}):\n{body}", names.join(", ")));
                parts.extend(fraction.map(|it| {
                    let (names, denominator) = (names.join(", "), it.in_python(|at| self.names.name(at)));
                    format!("def value({names}):\n    return Fraction(numerator({names}), {denominator})\n")
                }));
                let code = parts.concat();
                let own = self.borrowed.iter().filter_map(|it| Some(it.source.as_ref()?.1.clone()));
                parts.splice(..0, own);
                parts.dedup();
                lines_for(&IMPORTS, |word| mentions(&code, word))
            }
            Language::Cpp => {
                let declare = |it: &Input| match it.shape {
                    Shape::Row => format!("const std::vector<long long>& {}", it.name),
                    Shape::Truth => self.declaration(&it.name, Shape::Number),
                    shape => self.declaration(&it.name, shape),
                };
                let declared: Vec<_> =
                    parameters.chain(self.borrowed.clone()).map(declare).collect();
                let returned = if self.kind == Kind::Lose { "bool" } else { "long long" };
                let (comments, declared) = (self.comments(), declared.join(", "));
                parts.push(format!("{comments}{returned} {name}({declared}) {{\n{body}}}\n"));
                parts.extend(fraction.map(|it| {
                    let given = self.names.parameters().map(|it| it.1).chain(self.borrowed.clone());
                    let given = given.map(|it| &*it.name).collect::<Vec<_>>().join(", ");
                    let exponent = it.in_cpp(|at| self.names.name(at));
                    format!("long double value({declared}) {{\n    return std::ldexp((long double) numerator({given}), -{exponent});\n}}\n")
                }));
                parts.splice(..0, self.wide_type());
                let code = parts.concat();
                lines_for(&INCLUDES, |word| code.contains(&format!("std::{word}")))
            }
        };
        parts.splice(..0, Some(needs).filter(|it| !it.is_empty()));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// Each after those that it calls.
    pub fn helpers(&self) -> Vec<String> {
        let mut ordered = Vec::new();
        self.called.iter().for_each(|feature| self.add_helper(feature, &mut ordered));
        let own = CPP_HELPERS.iter().filter(|_| self.language == Language::Cpp);
        let own = own.filter(|it| self.lines.iter().any(|line| calls(line, it.0)));
        let own = own.map(|it| self.adapted(it.1));
        own.chain(ordered.into_iter().map(|it| self.helper(it))).collect()
    }

    fn body(&self, feature: &Feature) -> &'static str {
        if self.language == Language::Python { feature.helper } else { feature.cpp }
    }

    fn add_helper(&self, feature: &'static Feature, ordered: &mut Vec<&'static Feature>) {
        if ordered.contains(&feature) {
            return;
        }
        let is_helper = |it: &&Feature| *it != feature && !self.body(it).is_empty();
        let called =
            features::all().filter(is_helper).filter(|it| calls(self.body(feature), it.name));
        called.for_each(|it| self.add_helper(it, ordered));
        ordered.push(feature);
    }

    fn helper(&self, feature: &Feature) -> String {
        let (name, body) = (feature.name, indented(self.body(feature)));
        if self.language == Language::Python {
            let names: Vec<_> = feature.takes.iter().map(|it| it.0).collect();
            let plain = format!("    return {}\n", feature.python.replace(['{', '}'], ""));
            let body = if body.is_empty() { plain } else { body };
            return format!("def {name}({}):\n{body}", names.join(", "));
        }
        let declared: Vec<_> =
            feature.takes.iter().map(|it| self.declaration(it.0, it.1)).collect();
        let is_generic = super::is_term(feature.takes[0].1);
        let template = if is_generic { "template <class Function>\n" } else { "" };
        let (returned, body) = (self.cpp_type(feature.gives), self.adapted(&body));
        format!("{template}{returned} {name}({}) {{\n{body}}}\n", declared.join(", "))
    }

    /// C++ code, in the types of this function.
    fn adapted(&self, code: &str) -> String {
        let string = if self.names.is_unicode { "std::u32string" } else { "std::string" };
        code.replace("long long", self.reach.integer()).replace("std::string", string)
    }

    fn cpp_type(&self, shape: Shape) -> String {
        self.adapted(match shape {
            Shape::Number => "long long",
            Shape::Truth => "bool",
            Shape::Row => "std::vector<long long>",
            Shape::Text | Shape::Letter | Shape::Word => "std::string",
            Shape::Grid => "std::vector<std::string>",
            Shape::Term | Shape::Test => "Function",
            // Only a parameter is a table, so its numbers are never wide.
            Shape::Table => return "std::vector<std::vector<long long>>".to_owned(),
        })
    }

    fn declaration(&self, name: &str, shape: Shape) -> String {
        match self.cpp_type(shape) {
            large if large.starts_with("std::") => format!("const {large}& {name}"),
            small => format!("{small} {name}"),
        }
    }

    fn wide_type(&self) -> Option<String> {
        let Reach { in_64_bits, in_128_bits } = self.reach;
        let [wide, narrow] = [in_128_bits, in_64_bits].map(|it| self.constraints(it));
        self.reach.is_wide().then(|| {
            format!(
                "#ifdef __SIZEOF_INT128__\nusing wide = __int128;  // {wide}\n\
                 #else\nusing wide = long long;  // {narrow}\n#endif\n"
            )
        })
    }

    fn comments(&self) -> String {
        let is_narrow = !self.reach.is_wide() && self.reach.in_64_bits < NUMBER_POWER;
        let range = is_narrow.then(|| self.constraints(self.reach.in_64_bits));
        // On one line, and with an end that cannot continue the comment.
        let meaning = |it: &&Input| {
            let words: Vec<_> = it.source.as_ref()?.0.split_whitespace().collect();
            Some(format!("{} = {};", it.name, words.join(" ")))
        };
        let comments = self.borrowed.iter().filter_map(meaning).chain(range);
        comments.map(|it| format!("// {it}\n")).collect()
    }

    /// As a problem's statement gives them, which needs no translation.
    fn constraints(&self, power: u32) -> String {
        let (mut numbers, mut lengths) = (Vec::new(), Vec::new());
        for Input { name, shape, .. } in
            self.names.parameters().map(|it| it.1).chain(self.borrowed.clone())
        {
            numbers.extend(shape.is_number().then(|| name.clone()));
            numbers.extend((*shape == Shape::Row).then(|| format!("{name}[i]")));
            numbers.extend((*shape == Shape::Table).then(|| format!("{name}[i][j]")));
            lengths.extend(match shape {
                Shape::Number | Shape::Truth => None,
                Shape::Table | Shape::Grid => Some(format!("{name}.size() * {name}[i].size()")),
                _ => Some(format!("{name}.size()")),
            });
        }
        let least = if self.names.is_signed { format!("-10^{power}") } else { "0".to_owned() };
        let numbers = (!numbers.is_empty())
            .then(|| format!("{least} <= {} <= 10^{power}", numbers.join(", ")));
        let lengths = lengths.iter().map(|it| format!("{it} <= 10^{}", power.min(LENGTH_POWER)));
        numbers.into_iter().chain(lengths).collect::<Vec<_>>().join(", ")
    }
}

fn lines_for(table: &[(&str, &str)], is_used: impl Fn(&str) -> bool) -> String {
    let needed = table.iter().filter(|it| it.1.split(' ').any(&is_used));
    needed.map(|it| format!("{}\n", it.0)).collect()
}
