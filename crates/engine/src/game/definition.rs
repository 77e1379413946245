//! What a game says about itself, beyond its moves.

use crate::base::{Budget, Message, Result};
use crate::input::Field;
use crate::model::{Answer, Kind, Literal, Parameter, Position, Rules, Scale, is_lone_row};

/// The largest number in a built-in game's position.
pub(crate) const LARGEST: i64 = 1_000_000_000_000_000_000;

/// Rules, and how their positions are written. This is all that a new game needs.
///
/// ```
/// use surewin_engine::game::{About, Definition, Flow, Parameter, Rules, Successor, Visitor};
/// use surewin_engine::{Budget, Game, Position, Result};
///
/// /// Take 1, 3 or 4 stones from one heap.
/// struct Take;
///
/// impl Rules for Take {
///     type State = i64;
///
///     fn moves(&mut self, heap: &i64, _: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
///         let left = [1, 3, 4].map(|taken| heap - taken);
///         left.iter().filter(|&&left| left >= 0).try_for_each(|left| visit(Successor::to(left)))
///     }
///
///     fn position(&self, heaps: &[i64]) -> Position {
///         heaps.to_vec().into()
///     }
/// }
///
/// impl Definition for Take {
///     fn about(&self) -> About {
///         About::new("take", vec![Parameter::number("heap")])
///     }
///
///     fn parts(&mut self, position: &Position, _: &Budget) -> Result<Vec<i64>> {
///         Ok(position.as_numbers().unwrap_or_default().to_vec())
///     }
/// }
///
/// let (mut take, budget) = (Game::new(Take), Budget::default());
/// let sum = take.position("5 12", &budget)?;
/// assert_eq!(take.grundy(&sum, &budget)?, Some(0));
/// # Ok::<(), surewin_engine::Error>(())
/// ```
pub trait Definition: Rules + 'static {
    /// Its name and the form of its positions.
    fn about(&self) -> About;

    /// The independent parts of a position that has the form of [`about`](Self::about).
    ///
    /// # Errors
    /// The rules' own failure.
    fn parts(&mut self, position: &Position, budget: &Budget) -> Result<Vec<Self::State>>;

    /// Whether a part may be tabulated, generated or shrunk to.
    ///
    /// # Errors
    /// The rules' own failure.
    fn is_legal(&mut self, _part: &Self::State, _budget: &Budget) -> Result<bool> {
        Ok(true)
    }

    /// The starting positions of a size, for a game whose positions cannot be made up from
    /// numbers and rows of numbers.
    ///
    /// # Errors
    /// The rules' own failure.
    fn positions(&mut self, _size: i64, _budget: &Budget) -> Result<Option<Vec<Position>>> {
        Ok(None)
    }

    /// What a part's move at `index` is written as, in place of the position that it leaves.
    /// Moves count from 0, in the order of [`moves`](Rules::moves). Search never asks, so this
    /// may be slow. White space is closed up, and control characters are escaped.
    ///
    /// # Errors
    /// The rules' own failure.
    fn label(
        &mut self,
        _part: &Self::State,
        _index: usize,
        _budget: &Budget,
    ) -> Result<Option<String>> {
        Ok(None)
    }

    /// The same for one of [Right's moves](Rules::right_moves).
    ///
    /// # Errors
    /// The rules' own failure.
    fn right_label(
        &mut self,
        _part: &Self::State,
        _index: usize,
        _budget: &Budget,
    ) -> Result<Option<String>> {
        Ok(None)
    }

    /// A part in a problem's own input format, where that is not how it is typed.
    ///
    /// # Errors
    /// The rules' own failure.
    fn write(&mut self, _part: &Self::State, _budget: &Budget) -> Result<Option<String>> {
        Ok(None)
    }
}

/// A [`Scale`] with nothing left out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub size: i64,
    pub length: usize,
}

impl Bounds {
    pub fn overridden(self, scale: Scale) -> Self {
        Self { size: scale.size.unwrap_or(self.size), length: scale.length.unwrap_or(self.length) }
    }
}

/// What a position lists, in a built-in game whose problems count those and not its numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Records {
    /// Places on a line or on a grid, of this many numbers each.
    Places(usize),
    Edges(Graphs),
}

/// A game's graphs. Their [`Bounds`] are the most vertices and the most edges.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Graphs {
    /// Whether a vertex to start from comes before the edges. If not, that is vertex 1.
    pub has_start: bool,
    /// Whether problems give trees, and so count only the vertices.
    pub are_trees: bool,
}

impl Records {
    /// How many numbers come before the records, and how many each has.
    pub fn shape(self) -> (usize, usize) {
        match self {
            Self::Places(width) => (0, width),
            Self::Edges(graphs) => (graphs.has_start.into(), 2),
        }
    }

    pub fn fits(self, numbers: usize) -> bool {
        let (lead, width) = self.shape();
        numbers.checked_sub(lead).is_some_and(|it| it.is_multiple_of(width))
    }
}

/// A game's name, the form of its positions, and their usual sizes.
#[derive(Clone)]
pub struct About {
    pub(crate) name: String,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) rules: Option<Message>,
    pub(crate) input_help: Message,
    /// Each number of a position.
    pub(crate) field: Field,
    /// For a row whose numbers must rise: the complaint about a number that is there twice.
    pub(crate) rising: Option<fn(i64) -> Message>,
    /// Whether such a row is a set, so that no order of typing it is a mistake.
    pub(crate) takes_any_order: bool,
    pub(crate) records: Option<Records>,
    /// How many more numbers may follow the parameters.
    pub(crate) optional: usize,
    /// Whether play can raise a number past the most that may be typed.
    pub(crate) piles_up: bool,
    /// The least number in the positions that we make up.
    pub(crate) least: i64,
    /// What the last parameters are when a typed position leaves them out.
    pub(crate) defaults: Vec<Literal>,
    /// Whether a position may be typed as literals. If not, brackets are mere punctuation.
    pub(crate) takes_literals: bool,
    /// Whether further groups of the parameters may follow, as a sum.
    pub(crate) takes_sums: bool,
    /// Whether [`Definition::positions`] gives the positions that we would make up.
    pub(crate) lists_positions: bool,
    /// Whether [`Definition::is_legal`] states a problem's limits.
    pub(crate) states_limits: bool,
    /// Whether a problem that counts its cases, and gives no lengths, has one heap in each.
    pub(crate) is_set_on_one_heap: bool,
    pub(crate) answer: Answer,
    pub(crate) contest: Bounds,
    pub(crate) practice: Bounds,
    /// The positions on which formula and search are compared.
    pub(crate) checked: Bounds,
}

impl About {
    /// A game whose positions have these parameters. With none, it has one number.
    pub fn new(name: &str, mut parameters: Vec<Parameter>) -> Self {
        if parameters.is_empty() {
            parameters.push(Parameter::number("n"));
        }
        let names: Vec<_> = parameters.iter().map(Parameter::name).collect();
        // These sizes are part of what a seed means.
        let (size, length) = match parameters.len() {
            _ if !parameters.iter().all(|it| it.is_number() || it.kind == Kind::Flag) => (6, 5),
            1 => (100, 1),
            2 => (30, 2),
            arity => (10, arity),
        };
        Self {
            name: name.to_owned(),
            rules: None,
            input_help: msg!("game-input-help", names = names.join(" ")),
            field: Field::new(|| msg!("field-number"), i64::MIN, i64::MAX),
            rising: None,
            takes_any_order: false,
            records: None,
            optional: 0,
            piles_up: false,
            least: 0,
            defaults: Vec::new(),
            takes_literals: true,
            takes_sums: true,
            lists_positions: false,
            states_limits: false,
            is_set_on_one_heap: false,
            answer: Answer::Outcome,
            contest: Bounds { size, length },
            practice: Bounds { size: size.min(if length == 1 { 25 } else { 12 }), length },
            checked: Bounds { size: size.min(8), length },
            parameters,
        }
    }

    /// The same game, with values for the last parameters that a typed position may leave out.
    #[must_use]
    pub fn with_defaults(self, defaults: Vec<Literal>) -> Self {
        Self { defaults, ..self }
    }

    /// The same game, with the small default sizes that suit [`Definition::positions`].
    #[must_use]
    pub fn listing_positions(mut self) -> Self {
        (self.contest.size, self.practice.size, self.checked.size) = (6, 6, 4);
        self.lists_positions = true;
        self
    }

    /// The same game, whose [`Definition::is_legal`] states a problem's limits. So a program may be
    /// tested on a position of nothing but zeros, if that is legal.
    #[must_use]
    pub fn stating_limits(self) -> Self {
        Self { states_limits: true, ..self }
    }

    /// How many numbers or literals make a part, unless that varies.
    pub(crate) fn arity(&self) -> Option<usize> {
        (!is_lone_row(&self.parameters)).then_some(self.parameters.len())
    }

    pub(crate) fn graphs(&self) -> Option<Graphs> {
        if let Some(Records::Edges(graphs)) = self.records { Some(graphs) } else { None }
    }

    /// Whether every position that we make up is typed as bare numbers.
    pub(crate) fn is_flat(&self) -> bool {
        is_lone_row(&self.parameters) || self.parameters.iter().all(Parameter::is_number)
    }
}
