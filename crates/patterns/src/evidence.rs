//! Positions with one kind of value: those that a search sees, and those that are kept from it.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use surewin_engine::workspace::fingerprint;
use surewin_engine::{Budget, Error, Result};

use crate::Kind;
use crate::expr::{Names, Node};
use crate::features::{Shape, Value, lists};

/// With fewer positions on either side, agreement means little.
pub(crate) const FEWEST: usize = 6;

/// Counts a search's work. Once the budget has refused, nothing fits any more.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    stopped: OnceCell<Error>,
    /// The terms that all the searches together may still build.
    terms_left: Cell<usize>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, terms: usize) -> Self {
        Self { budget, stopped: OnceCell::new(), terms_left: terms.into() }
    }

    /// Pays for a round of search with this many terms, if that leaves some for smaller rounds.
    pub fn allows_round(&self, terms: usize, bytes: usize) -> bool {
        let left = self.terms_left.get().checked_sub(terms).filter(|&left| left >= terms / 4);
        left.filter(|_| self.affords(1) && self.budget.hold_bytes(bytes).is_ok())
            .map(|it| self.terms_left.set(it))
            .is_some()
    }

    /// Pays for work, and says whether the search may go on.
    pub fn affords(&self, work: usize) -> bool {
        self.stopped.get().is_none()
            && self.budget.spend(work as u64).map_err(|error| self.stopped.set(error)).is_ok()
    }

    /// `found`, unless the search was stopped.
    pub fn finish<T>(&self, found: T) -> Result<T> {
        self.stopped.get().cloned().map_or(Ok(found), Err)
    }
}

/// A position and its value.
#[derive(Clone)]
pub(crate) struct Case {
    pub arguments: Rc<[Value]>,
    pub value: i64,
    /// Its largest number, a string counting as its length.
    pub size: i64,
    /// The length of its longest tuple.
    pub length: usize,
    /// Its place among all the cases, from the smallest.
    pub rank: usize,
}

impl Case {
    /// Its arguments, with these rows sorted.
    pub fn in_order(&self, rows: &[usize]) -> Vec<Value> {
        let mut arguments = self.arguments.to_vec();
        rows.iter().for_each(|&row| {
            arguments[row] = (lists::SORTED.value)(&[&arguments[row]]).unwrap_or(Value::Missing)
        });
        arguments
    }

    pub fn agrees(&self, node: &Node) -> bool {
        node.at(&self.arguments) == Some(self.value)
    }
}

pub(crate) struct Evidence<'a> {
    pub kind: Kind,
    pub names: &'a Names,
    /// The smallest first, and then those that were drawn at random.
    pub seen: Vec<Case>,
    pub unseen: Vec<Case>,
    /// How many of the unseen were drawn at random.
    pub further: usize,
    /// The parameters that vary, if they are all numbers.
    pub numbers: Vec<usize>,
    /// The rows whose order makes no difference.
    pub unordered: Vec<usize>,
    pub meter: &'a Meter<'a>,
}

impl<'a> Evidence<'a> {
    /// The cases are in order of size. The `further` ones were drawn at random.
    pub fn new(
        kind: Kind,
        names: &'a Names,
        cases: Vec<Case>,
        mut further: Vec<Case>,
        meter: &'a Meter,
    ) -> Self {
        let varies =
            |index: usize| cases.iter().any(|it| it.arguments[index] != cases[0].arguments[index]);
        let varying: Vec<_> = names.parameters().filter(|it| varies(it.0)).collect();
        let are_numbers = varying.iter().all(|(index, input)| {
            input.shape == Shape::Number
                && cases.iter().all(|it| it.arguments[*index].number().is_some())
        });
        let numbers: Vec<_> = varying.iter().map(|it| it.0).filter(|_| are_numbers).collect();
        let (mut seen, mut unseen) = split(cases, numbers.len());
        // They tell formulas apart as no small case does. One number's values must stay unbroken.
        if numbers.len() != 1 {
            seen.extend(further.extract_if(.., |case| fingerprint(case.rank) % 2 == 0));
        }
        let count = further.len();
        unseen.extend(further);
        let evidence = Self {
            kind,
            names,
            seen,
            unseen,
            further: count,
            numbers,
            unordered: Vec::new(),
            meter,
        };
        let rows = names.parameters().filter(|it| it.1.shape == Shape::Row).map(|it| it.0);
        Self { unordered: rows.filter(|&row| evidence.ignores_order(row)).collect(), ..evidence }
    }

    pub fn is_enough(&self) -> bool {
        self.seen.len().min(self.unseen.len()) >= FEWEST
    }

    /// Whether the seen values stay as they are when this row is put in order, as not all are yet.
    fn ignores_order(&self, row: usize) -> bool {
        let (mut values, mut repeats) = (FxHashMap::default(), 0);
        let agrees = |case: &Case| {
            let mut key = case.in_order(&[row]);
            // The user's features may depend on the order where the values do not.
            key.truncate(self.names.parameters().last().map_or(0, |it| it.0 + 1));
            values
                .insert(key, case.value)
                .inspect(|_| repeats += 1)
                .is_none_or(|it| it == case.value)
        };
        self.seen.iter().take_while(|case| self.affords(16 + case.length)).all(agrees)
            && repeats > self.seen.len() / 4
    }

    pub fn affords(&self, work: usize) -> bool {
        self.meter.affords(work)
    }

    pub fn all(&self) -> impl Iterator<Item = &Case> + Clone {
        self.seen.iter().chain(&self.unseen)
    }

    /// The unseen cases that leave no gaps.
    pub fn next(&self) -> &[Case] {
        &self.unseen[..self.unseen.len() - self.further]
    }

    /// The cases at which `node` is wrong. If the search is stopped, that is all of them.
    pub fn errors<'c>(
        &self,
        node: &Node,
        cases: impl Iterator<Item = &'c Case>,
    ) -> impl Iterator<Item = &'c Case> {
        let work = node.cost() as usize;
        cases.filter(move |case| !self.affords(work + case.length) || !case.agrees(node))
    }

    /// Whether cases at which `node` has the same value have the same value themselves.
    pub fn is_decided_by(&self, node: &Node) -> bool {
        let mut values = FxHashMap::default();
        self.all().all(|case| {
            let key = node.value(&case.arguments, 0).filter(|_| self.affords(16 + 4 * case.length));
            key.is_some_and(|key| *values.entry(key).or_insert(case.value) == case.value)
        })
    }

    /// Whether only the smallest cases differ from the first unseen one. Values that changed
    /// several times may be growing ever rarer, so they must have stayed for longer.
    pub fn settles_early(&self) -> bool {
        let last = self.unseen[0].value;
        let odd = self.seen.iter().filter(|case| case.value != last).map(|case| case.size).max();
        let (first, end) = (self.seen[0].size, self.next().last().map_or(0, |it| it.size));
        let changes = self.seen.windows(2).filter(|it| it[0].value != it[1].value).count();
        let share = if self.numbers.len() == 1 && changes > 1 { 16 } else { 4 };
        odd.is_none_or(|odd| odd.abs_diff(first) <= 16.min(end.abs_diff(first) / share))
    }

    /// Whether `node` is right everywhere.
    pub fn confirms(&self, node: &Node) -> bool {
        // Wrong formulas are mostly right on the smallest positions.
        self.errors(node, scattered(&self.seen).chain(&self.unseen)).next().is_none()
    }
}

/// Every case once, in an order that has nothing to do with their sizes or values.
pub(crate) fn scattered(cases: &[Case]) -> impl Iterator<Item = &Case> {
    const PRIME: u64 = 2_654_435_761;
    let count = cases.len() as u64;
    (1..=count).map(move |step| &cases[(step * PRIME % count) as usize])
}

/// Sorts cases at random, but with the smaller ones more often early: they are few, and are where
/// formulas differ most.
pub(crate) fn shuffle(cases: &mut [&Case]) {
    let mut place = 0u64;
    cases.sort_by_cached_key(|case| {
        place += 1;
        (fingerprint(case.rank) >> 40) * (place + 8).isqrt()
    });
}

/// The seen and the unseen, which are larger in every direction that there is.
fn split(mut cases: Vec<Case>, numbers: usize) -> (Vec<Case>, Vec<Case>) {
    let mut sizes = BTreeMap::new();
    for case in &cases {
        let (least, most) = sizes.entry(case.length).or_insert((case.size, case.size));
        (*least, *most) = (case.size.min(*least), case.size.max(*most));
    }
    let longest = sizes.keys().last().copied().filter(|&it| it > 4 && sizes.len() > 2);
    let is_seen = |case: &Case| {
        let (least, most) = sizes[&case.length];
        let span = most.saturating_sub(least);
        let part = match numbers {
            1 if span >= 2048 => span / 4,
            // Without their largest number, rows of a few small ones would show too little.
            0 if span < 4 && longest.is_some() => span,
            0 => span.saturating_mul(3) / 4,
            _ => span / 2,
        };
        case.size <= least + part && Some(case.length) != longest
    };
    if cases.iter().all(is_seen) {
        // Positions of one size have no order, and those that come last may all start alike.
        let unseen = cases.extract_if(.., |case| fingerprint(case.rank) % 3 == 0).collect();
        return (cases, unseen);
    }
    cases.into_iter().partition(is_seen)
}
