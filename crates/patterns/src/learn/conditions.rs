//! Comparisons of terms, told apart by the probes at which they hold.

use rustc_hash::FxHashMap;
use surewin_engine::workspace::fingerprint;

use super::probes::{Mask, UNDEFINED};
use super::terms::Terms;
use crate::expr::Binary::{self, *};
use crate::expr::{Node, not, price_of_constant};
use crate::priced::Priced;

/// The simplest terms, which are compared with each other and with more constants.
const MOST_COMPARED: usize = 48;

#[derive(Clone, Copy)]
enum Recipe {
    Constant(Binary, u32, i32),
    Even(u32),
    Terms(Binary, u32, u32),
    Given(u32),
}

/// Each stands for its opposite too.
pub(super) struct Condition {
    pub holds: Mask,
    /// Where it has no value, it neither holds nor fails.
    pub fails: Mask,
    pub price: u32,
    pub width: u32,
    recipe: Recipe,
}

pub(super) struct Conditions<'a> {
    terms: &'a Terms<'a>,
    given: &'a [Priced],
    /// The cheapest first.
    pub list: Vec<Condition>,
}

impl<'a> Conditions<'a> {
    /// Of the first `most` terms, and those that are `given`.
    pub fn new(terms: &'a Terms<'a>, given: &'a [Priced], most: usize) -> Self {
        let mut all = Self { terms, given, list: Vec::new() };
        let pool = &terms.pool;
        let varying = (0..pool.len().min(most)).filter(|&term| !pool.is_constant(term));
        let simplest: Vec<_> =
            varying.clone().filter(|&it| pool.spans[it] != (0, 1)).take(MOST_COMPARED).collect();
        let compared = varying
            .clone()
            .filter(|&it| pool.spans[it] != (0, 1))
            .take(MOST_COMPARED.max(most / 25));
        for (index, a) in compared.enumerate().take_while(|_| terms.evidence.affords(256)) {
            for &b in &simplest
                [..index.min(if index < MOST_COMPARED { index } else { MOST_COMPARED / 4 })]
            {
                let (left, right, price) =
                    (&pool.values[a], &pool.values[b], pool.prices[a] + pool.prices[b] + 1);
                let defined =
                    Mask::of(|probe| left[probe] != UNDEFINED && right[probe] != UNDEFINED);
                let (a, b) = (a as u32, b as u32);
                all.add(
                    Mask::of(|it| left[it] == right[it]),
                    defined,
                    price,
                    Recipe::Terms(Eq, b, a),
                );
                all.add(
                    Mask::of(|it| left[it] < right[it]),
                    defined,
                    price,
                    Recipe::Terms(Lt, a, b),
                );
                all.add(
                    Mask::of(|it| right[it] < left[it]),
                    defined,
                    price,
                    Recipe::Terms(Lt, b, a),
                );
            }
        }
        let pairs = std::mem::take(&mut all.list);
        for term in varying.take_while(|_| terms.evidence.affords(32)) {
            all.add_tests_of(term, simplest.contains(&term));
        }
        all.list.splice(..0, pairs);
        for (index, Priced { node, price }) in given.iter().enumerate() {
            let values: Vec<_> =
                terms.probes.cases.iter().map(|it| node.at(&it.arguments)).collect();
            let defined = Mask::of(|probe| values[probe].is_some());
            all.add(
                Mask::of(|probe| values[probe] == Some(1)),
                defined,
                *price,
                Recipe::Given(index as u32),
            );
        }
        all.list.sort_by_key(|it| it.price);
        let (mut known, mut kept) = (FxHashMap::default(), Vec::<Condition>::new());
        for it in all.list {
            let key = fingerprint(it.holds).wrapping_add(fingerprint(it.fails));
            let index = *known.entry(key).or_insert(kept.len());
            match kept.get_mut(index) {
                Some(same) if it.width <= same.width => {
                    *same = Condition { price: same.price, ..it }
                }
                Some(_) => {}
                None => kept.push(it),
            }
        }
        Self { list: kept, ..all }
    }

    fn add(&mut self, holds: Mask, defined: Mask, price: u32, recipe: Recipe) {
        let defined = defined & self.terms.probes.all;
        let (holds, fails) = (holds & defined, !holds & defined);
        if !holds.is_empty() && !fails.is_empty() {
            let of = |term: u32| self.terms.pool.widths[term as usize];
            let width = match recipe {
                Recipe::Constant(Eq, a, _) => of(a) + 5,
                Recipe::Constant(_, a, _) => of(a) + 6,
                Recipe::Even(a) => of(a) + 9,
                Recipe::Terms(_, a, b) => of(a) + of(b) + 3,
                Recipe::Given(index) => self.given[index as usize].node.width(),
            };
            self.list.push(Condition { holds, fails, price, width, recipe });
        }
    }

    fn add_tests_of(&mut self, term: usize, is_simple: bool) {
        let pool = &self.terms.pool;
        let (values, price, (least, most)) =
            (&pool.values[term], pool.prices[term], pool.spans[term]);
        let (defined, term) = (Mask::of(|probe| values[probe] != UNDEFINED), term as u32);
        if (least, most) == (0, 1) {
            return self.add(
                Mask::of(|it| values[it] == 1),
                defined,
                price,
                Recipe::Constant(Eq, term, 1),
            );
        }
        self.add(Mask::of(|it| values[it] & 1 == 0), defined, price + 1, Recipe::Even(term));
        let (lowest, highest) = if is_simple {
            (-2, 10)
        } else if price <= 4 {
            (-1, 3)
        } else {
            (0, 1)
        };
        for constant in least.max(lowest)..=most.min(highest) {
            let price = price
                + price_of_constant(constant.into())
                + u32::from(!(0..=1).contains(&constant));
            // To single out a larger value is mostly to patch a formula that is wrong beyond it too.
            self.add(
                Mask::of(|it| values[it] == constant),
                defined,
                price + u32::from(constant > 3),
                Recipe::Constant(Eq, term, constant),
            );
            self.add(
                Mask::of(|it| values[it] <= constant),
                defined,
                price,
                Recipe::Constant(Lt, term, constant + 1),
            );
        }
        if least < 0 {
            self.add(
                Mask::of(|it| values[it] < 0),
                defined,
                price + 1,
                Recipe::Constant(Lt, term, 0),
            );
        }
    }

    /// The condition, or its opposite.
    pub fn node(&self, index: usize, holds: bool) -> Node {
        let term = |term: u32| self.terms.node(term as usize);
        let node = match self.list[index].recipe {
            Recipe::Constant(Eq, a, 1) if term(a).is_condition() => term(a),
            Recipe::Constant(operator, a, constant) => operator.by(&term(a), constant.into()),
            Recipe::Even(a) => Eq.by(&Mod.by(&term(a), 2), 0),
            Recipe::Terms(operator, a, b) => operator.of(&term(a), &term(b)),
            Recipe::Given(index) => self.given[index as usize].node.clone(),
        };
        if holds { node } else { not(&node) }
    }

    pub fn is_parity(&self, index: usize) -> bool {
        matches!(self.list[index].recipe, Recipe::Even(_))
    }

    pub fn up_to(&self, price: u32) -> &[Condition] {
        &self.list[..self.list.partition_point(|it| it.price <= price)]
    }
}
