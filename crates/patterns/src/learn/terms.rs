//! Builds small expressions from smaller ones, keeping one of those that agree on the probes.

use std::cell::RefCell;
use std::ops::Range;

use rustc_hash::FxHashMap;
use surewin_engine::workspace::fingerprint;

use super::leaves::Leaves;
use super::probes::{PROBES, Probes, UNDEFINED, Values, narrowed};
use super::vocabulary::{self, OPERATORS, WIDE};
use crate::evidence::Evidence;
use crate::expr::{Binary, Expr, Node, applied, int};
use crate::features::Shape;
use crate::priced::Priced;

/// Only terms this cheap are kept under a function that takes more than arithmetic.
const DEAREST_ARGUMENT: u32 = 3;
const DEAREST: u32 = 14;

enum Recipe {
    Leaf(Node),
    Function(usize, usize),
    Binary(Binary, usize, usize),
}

/// A function of one number, which remembers its values.
pub(super) struct Function {
    pub term: Priced,
    is_step: bool,
    /// Its own width, and how often it repeats its argument.
    width: (u32, u32),
    small: Vec<Option<i32>>,
    large: RefCell<FxHashMap<i32, Option<i32>>>,
}

impl Function {
    fn new(term: Priced, is_step: bool) -> Self {
        let small = (0..1024).map(|number| narrowed(term.node.for_item(&[], number))).collect();
        let [short, long] = [1, 10].map(|it| applied(&term.node, &int(it)).width());
        let width = (term.node.width(), long.saturating_sub(short).max(1));
        Self { term, is_step, width, small, large: RefCell::default() }
    }

    /// `None` for a value that is too large.
    #[inline]
    pub fn at(&self, number: i32) -> Option<i32> {
        let compute = || narrowed(self.term.node.for_item(&[], number.into()));
        match self.small.get(number as usize) {
            Some(known) => *known,
            None if number == UNDEFINED => Some(UNDEFINED),
            None if self.is_step => compute(),
            None if number < 0 => Some(UNDEFINED),
            None if number > 1 << 20 => None,
            None => *self.large.borrow_mut().entry(number).or_insert_with(compute),
        }
    }
}

pub(super) fn functions() -> Vec<Function> {
    let steps = vocabulary::steps().into_iter().map(|it| Function::new(it, true));
    steps.chain(vocabulary::functions().into_iter().map(|it| Function::new(it, false))).collect()
}

pub(super) struct Terms<'a> {
    pub evidence: &'a Evidence<'a>,
    pub probes: &'a Probes<'a>,
    pub functions: &'a [Function],
    pub leaves: Leaves<'a>,
    pub pool: Pool,
}

/// The cheapest first.
#[derive(Default)]
pub(super) struct Pool {
    pub values: Vec<Values>,
    pub prices: Vec<u32>,
    /// The least and the largest value of each.
    pub spans: Vec<(i32, i32)>,
    /// The shortest way that was met to write each, and its width.
    recipes: Vec<Recipe>,
    pub widths: Vec<u32>,
    /// Whether each has one of the functions that take more than arithmetic.
    has_function: Vec<bool>,
    known: FxHashMap<u64, Option<usize>>,
}

impl Pool {
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// The terms of up to this price.
    pub fn up_to(&self, price: u32) -> Range<usize> {
        0..self.prices.partition_point(|&it| it <= price)
    }

    fn level(&self, price: u32) -> Range<usize> {
        self.prices.partition_point(|&it| it < price)..self.up_to(price).end
    }

    pub fn is_constant(&self, term: usize) -> bool {
        self.spans[term].0 == self.spans[term].1
    }

    pub fn is_leaf(&self, term: usize) -> bool {
        matches!(self.recipes[term], Recipe::Leaf(_))
    }

    /// Whether someone might write this, whatever the values are.
    pub fn suits(&self, function: &Function, term: usize) -> bool {
        match function.is_step {
            true => !self.is_constant(term),
            false => {
                !self.has_function[term]
                    && i64::from(self.spans[term].1) >= WIDE
                    && !self.is_constant(term)
            }
        }
    }

    fn offer(
        &mut self,
        recipe: Recipe,
        price: u32,
        values: Option<Values>,
        functions: &[Function],
    ) {
        let Some(values) = values else { return };
        let (width, has_function) = match recipe {
            Recipe::Leaf(ref node) => {
                let is_function = |it: &Expr| matches!(it, Expr::Call(feature, _) if feature.takes[0].1 == Shape::Number);
                (node.width(), node.contains(&is_function))
            }
            Recipe::Function(index, a) => {
                let Function { width: (own, copies), is_step, .. } = functions[index];
                (own + copies * self.widths[a], !is_step || self.has_function[a])
            }
            Recipe::Binary(operator, a, b) => (
                operator.width() + self.widths[a] + self.widths[b],
                self.has_function[a] || self.has_function[b],
            ),
        };
        let key = fingerprint(values);
        if let Some(&known) = self.known.get(&key) {
            if let Some(term) = known.filter(|&it| width < self.widths[it]) {
                (self.recipes[term], self.widths[term]) = (recipe, width);
            }
            return;
        }
        let undefined = values.iter().filter(|&&it| it == UNDEFINED).count();
        // One less than the undefined value is the largest.
        let least = values.iter().map(|it| it.wrapping_sub(1)).min().unwrap_or(0).wrapping_add(1);
        let span = (least, values.iter().copied().max().unwrap_or(0));
        let is_number = matches!(&recipe, Recipe::Leaf(node) if matches!(**node, Expr::Int(_)));
        let most_undefined = if price <= 3 { PROBES / 2 } else { PROBES / 4 };
        let is_kept = undefined <= most_undefined && (span.0 != span.1 || is_number);
        self.known.insert(key, is_kept.then_some(self.len()));
        if is_kept {
            self.values.push(values);
            self.prices.push(price);
            self.spans.push(span);
            self.recipes.push(recipe);
            self.widths.push(width);
            self.has_function.push(has_function);
        }
    }
}

#[inline(always)]
fn values_of(value: impl Fn(usize) -> Option<i32>) -> Option<Values> {
    let mut values = [0; PROBES];
    for (probe, slot) in values.iter_mut().enumerate() {
        *slot = value(probe)?;
    }
    Some(values)
}

#[inline(always)]
pub(super) fn operate(operator: Binary, a: i32, b: i32) -> Option<i32> {
    match operator {
        _ if a == UNDEFINED || b == UNDEFINED => Some(UNDEFINED),
        // These are several times as quick in 32 bits.
        Binary::Div if b > 0 => Some(a.div_euclid(b)),
        Binary::Mod if b > 0 => Some(a.rem_euclid(b)),
        _ => narrowed(operator.apply(a.into(), b.into())),
    }
}

/// With a loop of its own for each operator.
fn combined(operator: Binary, a: &Values, b: &Values) -> Option<Values> {
    macro_rules! by_operator {
        ($($name:ident)*) => {
            match operator {
                $(Binary::$name => values_of(|probe| operate(Binary::$name, a[probe], b[probe])),)*
                _ => values_of(|probe| operate(operator, a[probe], b[probe])),
            }
        };
    }
    by_operator!(Add Sub Mul Div Mod Xor Min Max Distance And Or)
}

impl<'a> Terms<'a> {
    /// About `most` terms.
    pub fn build(
        evidence: &'a Evidence<'a>,
        probes: &'a Probes<'a>,
        functions: &'a [Function],
        most: usize,
    ) -> Self {
        let leaves = Leaves::new(evidence, probes, 40 + most / 64);
        let mut terms = Self { evidence, probes, functions, leaves, pool: Pool::default() };
        for price in 1..=DEAREST {
            if terms.pool.len() < most && evidence.affords(1) {
                terms.leaves.add_rows(price - 1);
                terms.add_level(price, most);
            }
        }
        terms
    }

    pub fn priced(&self, term: usize) -> Priced {
        Priced::new(self.node(term), self.pool.prices[term])
    }

    pub fn node(&self, term: usize) -> Node {
        match self.pool.recipes[term] {
            Recipe::Leaf(ref node) => node.clone(),
            Recipe::Function(function, a) => {
                applied(&self.functions[function].term.node, &self.node(a))
            }
            Recipe::Binary(operator, a, b) => self.joined(operator, a, b),
        }
    }

    pub fn joined(&self, operator: Binary, a: usize, b: usize) -> Node {
        match (self.node(a), self.node(b)) {
            // `a ^ b ^ c` reads better than `c ^ a ^ b`.
            (a, b)
                if operator.commutes()
                    && matches!(*b, Expr::Binary(inner, ..) if inner == operator) =>
            {
                operator.of(&b, &a)
            }
            (a, b) => operator.of(&a, &b),
        }
    }

    /// Whether someone might write this, whatever the values are.
    pub fn is_sensible(&self, operator: Binary, a: usize, b: usize) -> bool {
        let [first, second] = [a, b].map(|it| self.pool.spans[it]);
        let is_plain = self.evidence.names.is_signed || first.0 >= 0 && second.0 >= 0;
        let constant = [first, second].into_iter().find(|it| it.0 == it.1).map(|it| it.0);
        let are_wide = i64::from(first.1.min(second.1)) >= WIDE / 2;
        match (operator, constant) {
            _ if a == b => operator == Binary::Mul,
            // With few values, a quotient or remainder is only a comparison in disguise.
            (Binary::Div | Binary::Mod, _) => {
                second.0 >= 0 && second.1 > 1 && !self.pool.is_constant(a) && first.1 > 2
            }
            (Binary::Xor, _) => is_plain && constant.is_none_or(|it| it == 1),
            (Binary::And | Binary::Or | Binary::Gcd, _) => {
                is_plain && constant.is_none() && are_wide
            }
            (Binary::Min | Binary::Max | Binary::Distance, Some(constant)) => constant <= 2,
            _ => true,
        }
    }

    fn add_level(&mut self, price: u32, most: usize) {
        let pool = &mut self.pool;
        let share = pool.len() + (most - pool.len()) / 2;
        // Most dear leaves only repeat cheaper ones, and each takes long to compute.
        let mut tries = most / 3 + 1000;
        self.leaves.each_number(price, |node, values| {
            pool.offer(Recipe::Leaf(node), price, values, self.functions);
            tries = tries.saturating_sub(1);
            pool.len() < share && tries > 0
        });
        let share = pool.len() + most.saturating_sub(pool.len()) / 2;
        for (index, function) in self.functions.iter().enumerate().rev() {
            let left = price.saturating_sub(function.term.price);
            for a in pool.level(left).filter(|_| function.is_step || left <= DEAREST_ARGUMENT) {
                if pool.len() < share
                    && pool.suits(function, a)
                    && self.evidence.affords(PROBES / 16)
                {
                    let values = values_of(|probe| function.at(pool.values[a][probe]));
                    pool.offer(Recipe::Function(index, a), price, values, self.functions);
                }
            }
        }
        for (operator, own) in OPERATORS {
            let left = price.saturating_sub(own);
            for small in 1..=left / 2 {
                for b in self.pool.level(left - small) {
                    if self.pool.len() >= most || !self.evidence.affords(PROBES) {
                        return;
                    }
                    for a in self.pool.level(small).take_while(|&a| a <= b) {
                        self.combine(operator, a, b, price);
                    }
                }
            }
        }
    }

    fn combine(&mut self, operator: Binary, a: usize, b: usize, price: u32) {
        for (a, b) in [(b, a), (a, b)].into_iter().skip(usize::from(operator.commutes())) {
            if self.is_sensible(operator, a, b) {
                let values = combined(operator, &self.pool.values[a], &self.pool.values[b]);
                self.pool.offer(Recipe::Binary(operator, a, b), price, values, self.functions);
            }
        }
    }
}
