//! What a search for a pattern gives.

use std::rc::Rc;

use surewin_engine::Position;

use crate::Coverage;
use crate::expr::{Expr, Names, Node, Writer};

/// What a formula describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Whether the mover loses.
    Lose,
    /// The Grundy value.
    Grundy,
    /// The mover's margin in a scoring game, or the payoff in minimax play.
    Score,
    /// The value in Conway's play, where that is a number. It may be a fraction.
    Value,
}

/// A language to write a function in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.8 or later.
    Python,
    /// C++17.
    Cpp,
}

/// The patterns that held on every position looked at.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The best first.
    pub formulas: Vec<Formula>,
    /// Patterns that refer to themselves.
    pub recurrences: Vec<Recurrence>,
    /// The positions that each was checked on.
    pub coverage: Coverage,
    /// How many of those the search saw. The others only confirmed its results.
    pub fitted: usize,
    /// What may help someone to find the pattern, where the search did not.
    pub hints: Vec<Hint>,
    pub(crate) is_too_few: bool,
}

impl Findings {
    /// About how many characters its formulas take together.
    pub(crate) fn width(&self) -> u32 {
        self.formulas.iter().map(|it| it.node.width()).sum()
    }
}

/// An expression over a game's parameters.
#[derive(Debug)]
pub struct Formula {
    pub(crate) kind: Kind,
    pub(crate) is_proved: bool,
    pub(crate) node: Node,
    pub(crate) names: Rc<Names>,
}

impl Formula {
    /// What it describes.
    pub fn kind(&self) -> Kind {
        if self.kind == Kind::Score && self.names.scale.is_some() { Kind::Value } else { self.kind }
    }

    /// What the search found is only the numerator of a value.
    fn divided(&self, numerator: String) -> String {
        match self.names.fraction().filter(|_| self.kind != Kind::Lose) {
            Some(scale) => {
                // Operators have spaces around them, so one outside all brackets shows.
                let depths = numerator.chars().scan(0, |depth, c| {
                    *depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
                    Some((*depth, c))
                });
                let is_bare = depths.filter(|&it| it == (0, ' ')).count() == 0;
                let denominator = scale.in_python(|at| self.names.name(at));
                if is_bare {
                    format!("{numerator} / {denominator}")
                } else {
                    format!("({numerator}) / {denominator}")
                }
            }
            None => numerator,
        }
    }

    /// Whether a theorem covers every position, and not just those that were checked.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// One Python expression, with `isqrt`, `gcd`, `reduce` and `xor` in scope, and whatever the
    /// caller's own features use.
    pub fn expression(&self) -> String {
        self.divided(Writer::alone(&self.names, self.kind, &self.node))
    }

    /// For people: an expression that may call helpers, and then those helpers.
    pub fn lines(&self) -> Vec<String> {
        let (expression, helpers) = Writer::with_helpers(&self.names, self.kind, &self.node);
        let expression = self.divided(expression);
        let helpers = helpers.iter().flat_map(|it| [""].into_iter().chain(it.lines()));
        expression.lines().chain(helpers).map(str::to_owned).collect()
    }

    /// Its Python [`function`](Self::function), if that takes helpers or several lines.
    pub fn code(&self) -> Option<String> {
        let needs_file = |part: &Expr| {
            let Expr::Parameter(index, _) = *part else { return false };
            self.names.inputs[index].iter().flat_map(|it| &it.source).any(|it| !it.1.is_empty())
        };
        let is_long = self.lines().len() > 1
            || matches!(*self.node, Expr::If { .. })
            || self.node.contains(&needs_file);
        is_long.then(|| self.function(Language::Python))
    }

    /// A function named `grundy`, `loses`, `score` or `value`, with all that it needs. In C++ it cannot
    /// overflow for numbers up to 10^18, unless a comment in it gives a smaller range, and it
    /// takes the value of each feature of the caller's as a further parameter.
    pub fn function(&self, language: Language) -> String {
        let has_features = self.names.iter().any(|it| it.1.source.is_some());
        let names = match language {
            Language::Python if has_features => self.names.beside_definitions(),
            _ => self.names.for_function(),
        };
        Writer::new(language, &names).formula(self.kind, &self.node)
    }
}

/// Something that is less than a formula for the whole range.
#[derive(Debug)]
#[non_exhaustive]
pub struct Hint {
    /// What it says.
    pub kind: HintKind,
    /// The formula or the condition that it says that of.
    pub formula: Option<Formula>,
    /// How many positions it is about.
    pub count: usize,
    /// The first few of them, if they are worth listing.
    pub positions: Vec<Position>,
    /// The positions that it was checked on.
    pub coverage: Coverage,
}

/// What a [`Hint`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// The formula is right, but calls a function whose name a parameter has, which it renames.
    Renamed,
    /// The formula is right at every position that has no 0.
    FromOne,
    /// The formula is right at all `count` positions, which are too few for that to mean much.
    Fits,
    /// The formula is right at all but `count` positions.
    NearMiss,
    /// The formula is a list of features, and positions that agree in those have the same value.
    Deciding,
    /// The mover loses wherever the condition holds, which is at `count` positions.
    Sufficient,
    /// The mover loses only where the condition holds, which rules out `count` positions.
    Necessary,
    /// The mover loses at `count` positions.
    Losses,
}

/// A rule that gives a value, or a losing position, from earlier ones.
#[derive(Debug)]
pub struct Recurrence {
    pub(crate) kind: Kind,
    pub(crate) lines: Vec<String>,
    /// In Python and in C++.
    pub(crate) functions: Option<[String; 2]>,
}

impl Recurrence {
    /// What it describes.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its equations. `G(n)` is a Grundy value, `S(n)` a score, and `L(k)` the losing position number k, from 0.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// As [`Formula::function`], if it makes one.
    pub fn function(&self, language: Language) -> Option<String> {
        self.functions.as_ref().map(|functions| functions[language as usize].clone())
    }
}
