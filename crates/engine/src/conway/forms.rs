//! The store of canonical forms, and how they are written.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dyadic::Dyadic;
use crate::base::{Budget, Error, ErrorKind, Holding, Message, Reason, Result, fingerprint};

/// Comparing and adding recurse on the native stack, through two forms at once.
pub(super) const DEEPEST: u32 = 300;

pub(crate) type Id = u32;
/// Left's options and Right's.
pub(super) type Options = [Rc<[Id]>; 2];

/// The form that is being simplified, which changes from time to time.
pub(super) const PENDING: Id = 0;

/// A number, plus some ups, plus a nimber. These have names, and would be long chains as forms.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Named {
    pub number: Dyadic,
    pub ups: i64,
    pub star: u32,
}

impl Named {
    pub fn seen_by(self, side: usize) -> Self {
        Self {
            number: self.number.seen_by(side),
            ups: if side == 0 { self.ups } else { -self.ups },
            ..self
        }
    }

    pub fn is_number(self) -> bool {
        self.ups == 0 && self.star == 0
    }

    /// Whether it is at least its own number.
    pub fn leans_up(self) -> bool {
        self.is_number() || self.ups > 1 || self.ups == 1 && self.star != 1
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.number != Dyadic::ZERO || self.is_number() {
            self.number.fmt(f)?;
        }
        let arrow = if self.ups > 0 { '^' } else { 'v' };
        [(arrow, self.ups.unsigned_abs()), ('*', self.star.into())].into_iter().try_for_each(|it| {
            match it {
                (_, 0) => Ok(()),
                (sign, 1) => write!(f, "{sign}"),
                (sign, count) => write!(f, "{sign}{count}"),
            }
        })
    }
}

/// The numbers that a form is at least: those below `stop`, and perhaps that too.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Floor {
    pub stop: Dyadic,
    pub is_closed: bool,
}

impl Floor {
    pub fn has(self, number: Dyadic) -> bool {
        number < self.stop || number == self.stop && self.is_closed
    }

    /// The other numbers, negated.
    pub fn opposite(self) -> Self {
        Self { stop: self.stop.seen_by(1), is_closed: !self.is_closed }
    }
}

#[derive(Clone, Default)]
pub(super) struct Node {
    pub named: Option<Named>,
    /// Those of a named form are made when they are needed. A number needs none: nobody moves in it
    /// while there is anything else.
    pub options: Option<Options>,
    pub floors: [Floor; 2],
    pub nesting: u32,
    /// The bytes of its text.
    pub width: u64,
    /// The same in every store.
    pub fingerprint: u64,
}

pub(crate) struct Forms {
    pub(super) nodes: Vec<Node>,
    by_name: FxHashMap<Named, Id>,
    /// Also for options that are not canonical.
    pub(super) by_options: FxHashMap<Options, Id>,
    pub(super) is_below: FxHashMap<[Id; 2], bool>,
    pub(super) is_below_pending: FxHashMap<[Id; 2], bool>,
    pub(super) sums: FxHashMap<[Id; 2], Id>,
    /// What the lists of options take.
    pub(super) owned_bytes: usize,
    pub holding: Holding,
}

pub(super) fn too_intricate(cause: Message) -> Error {
    Error::new(ErrorKind::Limit, cause).because(Reason::TooIntricate)
}

pub(super) fn out_of_range() -> Error {
    too_intricate(msg!("value-out-of-range"))
}

pub(super) fn deeper(depth: u32) -> Result<u32> {
    (depth < 3 * DEEPEST)
        .then_some(depth + 1)
        .ok_or_else(|| too_intricate(msg!("value-too-deep", most = DEEPEST)))
}

impl Forms {
    pub fn new() -> Self {
        let (by_name, by_options, is_below, is_below_pending, sums, holding) = Default::default();
        Self {
            nodes: vec![Node::default()],
            by_name,
            by_options,
            is_below,
            is_below_pending,
            sums,
            owned_bytes: 0,
            holding,
        }
    }

    #[inline]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn number(&self, id: Id) -> Option<Dyadic> {
        self.node(id).named.filter(|it| it.is_number()).map(|it| it.number)
    }

    /// Checks that all of it may be held, with room for its tables to double.
    pub(super) fn account(&mut self, budget: &Budget) -> Result<()> {
        let tables = 16 * (self.is_below.capacity() + self.sums.capacity())
            + 64 * (self.by_name.capacity() + self.by_options.capacity())
            + size_of_val(&self.nodes[..]);
        self.holding.reserve(tables + self.owned_bytes, tables / 2, budget)
    }

    pub(super) fn push(&mut self, node: Node, budget: &Budget) -> Result<Id> {
        self.account(budget)?;
        self.nodes.push(node);
        Id::try_from(self.nodes.len() - 1).map_err(|_| out_of_range())
    }

    pub(super) fn named(&mut self, named: Named, budget: &Budget) -> Result<Id> {
        if let Some(&id) = self.by_name.get(&named) {
            return Ok(id);
        }
        named
            .number
            .bounded()
            .filter(|_| named.ups.unsigned_abs() < 1 << 61)
            .ok_or_else(out_of_range)?;
        let floor = |it: Named| Floor { stop: it.number, is_closed: it.leans_up() };
        let node = Node {
            named: Some(named),
            floors: [0, 1].map(|side| floor(named.seen_by(side))),
            width: named.to_string().len() as u64,
            fingerprint: fingerprint(named),
            ..Node::default()
        };
        let id = self.push(node, budget)?;
        self.by_name.insert(named, id);
        Ok(id)
    }

    #[inline]
    pub(super) fn options(&mut self, id: Id, side: usize, budget: &Budget) -> Result<Rc<[Id]>> {
        match &self.node(id).options {
            Some(options) => Ok(options[side].clone()),
            None => self.unfold(id, budget).map(|options| options[side].clone()),
        }
    }

    fn unfold(&mut self, id: Id, budget: &Budget) -> Result<Options> {
        let named = self.node(id).named.unwrap_or_default();
        let mut of = |side: usize| {
            let own = named.seen_by(side);
            let parts = match (own.ups, own.star) {
                (0, star) => (0..star).map(|it| (0, it)).collect(),
                (1, 1) => vec![(0, 0), (0, 1)],
                (1.., _) | (-1, 1) => vec![(0, 0)],
                (ups, star) => vec![(ups + 1, star ^ 1)],
            };
            budget.spend(parts.len() as u64)?;
            self.owned_bytes += 32 + 4 * parts.len();
            let option = |(ups, star)| self.named(Named { ups, star, ..own }.seen_by(side), budget);
            parts.into_iter().map(option).collect::<Result<Rc<[Id]>>>()
        };
        let options = [of(0)?, of(1)?];
        self.nodes[id as usize].options = Some(options.clone());
        Ok(options)
    }

    /// The order in which options are written: the named ones first.
    pub(super) fn written_order(&self, a: Id, b: Id) -> Ordering {
        let in_order = |a: &[Id], b: &[Id]| match a.iter().zip(b).find(|(a, b)| a != b) {
            Some((&a, &b)) => self.written_order(a, b),
            None => a.len().cmp(&b.len()),
        };
        match [a, b].map(|it| (self.node(it).named, &self.node(it).options)) {
            [(None, Some(a)), (None, Some(b))] => {
                in_order(&a[0], &b[0]).then_with(|| in_order(&a[1], &b[1]))
            }
            [(a, _), (b, _)] => (a.is_none(), a).cmp(&(b.is_none(), b)),
        }
    }

    /// Stops soon after the text has `most` bytes.
    pub(super) fn write(&self, id: Id, most: usize, text: &mut String) {
        let Node { named: None, options: Some(sides), .. } = self.node(id) else {
            return *text += &self.node(id).named.unwrap_or_default().to_string();
        };
        for (options, opening) in sides.iter().zip(["{", "|"]) {
            for (index, &option) in options.iter().enumerate() {
                if text.len() > most {
                    return;
                }
                *text += if index == 0 { opening } else { ", " };
                self.write(option, most, text);
            }
        }
        text.push('}');
    }
}
