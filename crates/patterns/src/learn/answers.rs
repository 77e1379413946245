//! What a case may answer, and the probes at which each answer is wrong.

use rustc_hash::FxHashSet;

use super::conditions::Conditions;
use super::probes::{Mask, narrowed};
use super::terms::Terms;
use crate::Kind;
use crate::expr::{Node, int};
use crate::priced::Priced;

#[derive(Clone, Copy)]
enum Recipe {
    Constant(i32),
    Term(u32),
    Condition(u32, bool),
    Given(u32),
}

/// The cheapest first.
pub(super) struct Answers<'a> {
    terms: &'a Terms<'a>,
    conditions: &'a Conditions<'a>,
    given: &'a [Priced],
    pub wrong: Vec<Mask>,
    pub prices: Vec<u32>,
    recipes: Vec<Recipe>,
    /// Each word of `wrong` by itself, which is quicker to run through.
    words: Vec<Vec<u64>>,
}

impl<'a> Answers<'a> {
    pub fn new(terms: &'a Terms<'a>, conditions: &'a Conditions<'a>, given: &'a [Priced]) -> Self {
        let (all, target) = (terms.probes.all, &terms.probes.target);
        let mut list = Vec::new();
        let constant = |value, price| {
            (all & Mask::of(|it| target[it] != value), price, Recipe::Constant(value))
        };
        if terms.evidence.kind == Kind::Lose {
            let losing = Mask::of(|probe| target[probe] == 1);
            list.extend([constant(0, 0), constant(1, 0)]);
            for (index, it) in conditions.list.iter().enumerate() {
                for (holds, yes, no) in [(true, it.holds, it.fails), (false, it.fails, it.holds)] {
                    list.push((
                        all & !(yes & losing | no & !losing),
                        it.price,
                        Recipe::Condition(index as u32, holds),
                    ));
                }
            }
        } else {
            list.extend([constant(-1, 1), constant(-2, 2)]);
            for (term, values) in terms.pool.values.iter().enumerate() {
                let wrong = all & Mask::of(|probe| values[probe] != target[probe]);
                list.push((wrong, terms.pool.prices[term], Recipe::Term(term as u32)));
            }
            for (index, Priced { node, price }) in given.iter().enumerate() {
                let is_wrong = |probe: usize| {
                    narrowed(node.at(&terms.probes.cases[probe].arguments)) != Some(target[probe])
                };
                list.push((all & Mask::of(is_wrong), *price, Recipe::Given(index as u32)));
            }
            list.sort_by_key(|it| it.1);
            let mut known = FxHashSet::from_iter([all]);
            list.retain(|it| known.insert(it.0));
        }
        let (wrong, prices, recipes): (Vec<Mask>, _, _) = list.into_iter().collect();
        let words =
            (0..all.0.len()).map(|word| wrong.iter().map(|it| it.0[word]).collect()).collect();
        Self { terms, conditions, given, wrong, prices, recipes, words }
    }

    pub fn priced(&self, index: usize) -> Priced {
        let node = match self.recipes[index] {
            Recipe::Constant(value) => int(value.into()),
            Recipe::Term(term) => self.terms.node(term as usize),
            Recipe::Condition(index, holds) => self.conditions.node(index as usize, holds),
            Recipe::Given(index) => self.given[index as usize].node.clone(),
        };
        Priced::new(node, self.prices[index])
    }

    /// How many cost at most this.
    pub fn within(&self, price: u32) -> usize {
        self.prices.partition_point(|&it| it <= price)
    }

    /// The cheapest of the first `most` that is right at all these probes.
    pub fn right_on(&self, probes: Mask, most: usize) -> Option<usize> {
        const BLOCK: usize = 32;
        let (word, &bits) = probes.0.iter().enumerate().max_by_key(|it| it.1.count_ones())?;
        let blocks = self.words[word][..most].chunks(BLOCK).enumerate();
        // Only 0 has its top bit clear both as it is and negated.
        let may_have = |block: &[u64]| {
            block.iter().fold(!0, |all, it| all & (it & bits | (it & bits).wrapping_neg())) >> 63
                == 0
        };
        let mut candidates = blocks
            .filter(|it| may_have(it.1))
            .flat_map(|(index, block)| (index * BLOCK..).take(block.len()));
        candidates.find(|&it| !self.wrong[it].meets(probes))
    }

    /// As this answer, which is right at these probes, but the shortest of those that cost little more.
    pub fn shortest(&self, index: usize, probes: Mask) -> Node {
        let width = |&index: &usize| match self.recipes[index] {
            Recipe::Constant(_) => 0,
            Recipe::Term(term) => self.terms.pool.widths[term as usize],
            Recipe::Condition(index, _) => self.conditions.list[index as usize].width,
            Recipe::Given(index) => self.given[index as usize].node.width(),
        };
        let rivals =
            (0..self.within(self.prices[index] + 1)).filter(|&it| !self.wrong[it].meets(probes));
        self.priced([index].into_iter().chain(rivals).min_by_key(width).unwrap_or(index)).node
    }
}
