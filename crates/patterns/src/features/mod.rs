//! What a formula may say of a number, a row, a string or a table.
//!
//! A feature is one entry in one of the files here. The search applies it to whatever has the
//! shapes that it takes, and the tests hold its three versions to each other.

/// In `python`, `{name}` is an argument, `{x}` the item that a term reads, and any other letter in
/// braces a new variable. `helper` and `cpp` are the bodies of functions.
macro_rules! features {
    ($($(#[$doc:meta])* $id:ident = $name:ident($($argument:ident: $shape:ident),*) -> $gives:ident {
        price: $price:expr, growth: $growth:ident,
        value: $value:expr,
        python: $python:literal,
        $(helper: $helper:literal,)?
        cpp: $cpp:literal,
    })*) => {
        $($(#[$doc])* pub(crate) static $id: super::Feature = super::Feature {
            name: stringify!($name),
            takes: &[$((stringify!($argument), super::Shape::$shape)),*],
            gives: super::Shape::$gives,
            price: $price,
            growth: super::Growth::$growth,
            value: |arguments| {
                let &[$($argument),*] = arguments else { return None };
                $(let $argument = contents!($shape, $argument)?;)*
                Some(super::Value::from($value))
            },
            python: $python,
            helper: concat!($($helper)?),
            cpp: $cpp,
        };)*
        pub(super) static ALL: &[&super::Feature] = &[$(&$id),*];
    };
}

macro_rules! contents {
    (Number, $value:expr) => {
        $value.number()
    };
    (Table, $value:expr) => {
        $value.table()
    };
    (Grid, $value:expr) => {
        $value.table()
    };
    ($row:ident, $value:expr) => {
        $value.row()
    };
}

pub(crate) mod games;
pub(crate) mod lists;
pub(crate) mod numbers;
pub(crate) mod rows;
mod tables;
pub(crate) mod texts;
mod value;

pub(crate) use value::{Shape, Value};

/// The price of a feature that the search does not try by itself.
const BY_NAME: u32 = u32::MAX;

pub(crate) struct Feature {
    /// Of its function, in either language.
    pub name: &'static str,
    pub takes: &'static [(&'static str, Shape)],
    pub gives: Shape,
    /// What a formula is charged for it. An operator costs 1.
    pub price: u32,
    pub growth: Growth,
    /// `None` where it has no value. A term arrives as the row of its values.
    pub value: fn(&[&Value]) -> Option<Value>,
    pub python: &'static str,
    /// Empty, unless `python` is too slow or too dense to paste.
    pub helper: &'static str,
    pub cpp: &'static str,
}

/// How large a feature's numbers can be, beside those of its arguments.
#[derive(Clone, Copy)]
pub(crate) enum Growth {
    /// At most a length.
    Count,
    /// At most the square of a length.
    Pairs,
    Within,
    Twice,
    Difference,
    /// A sum of items.
    Total,
    /// The difference of two such sums.
    Balance,
    /// Below the next number of the form 2^(2^k).
    Nimber,
    /// A length times 2 to that length.
    Doubling,
}

impl Feature {
    /// How often its Python expression repeats an argument.
    pub fn copies(&self, argument: &str) -> usize {
        self.python.split(['{', '}']).skip(1).step_by(2).filter(|&it| it == argument).count()
    }

    /// About how many characters it takes in Python, with arguments of these widths.
    pub fn width(&self, arguments: impl Iterator<Item = u32>) -> u32 {
        const HELPER: usize = 22;
        let named = self.takes.iter().zip(arguments);
        match self.helper {
            "" => {
                let own = self
                    .python
                    .split(['{', '}'])
                    .step_by(2)
                    .map(|it| it.len() as u32 + 1)
                    .sum::<u32>();
                own + named.map(|(it, width)| self.copies(it.0).min(2) as u32 * width).sum::<u32>()
                    - self.takes.len() as u32
            }
            _ => (self.name.len() + HELPER) as u32 + named.map(|it| it.1).sum::<u32>(),
        }
    }
}

impl PartialEq for Feature {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Feature {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Feature> + Clone {
    [rows::ALL, lists::ALL, numbers::ALL, texts::ALL, tables::ALL, games::ALL]
        .into_iter()
        .flatten()
        .copied()
}

/// Those that the search tries.
pub(crate) fn searched() -> impl Iterator<Item = &'static Feature> + Clone {
    all().filter(|it| it.price != BY_NAME)
}
