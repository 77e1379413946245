//! Builds small expressions from smaller ones, keeping one of those that agree on a few positions.

use rustc_hash::FxHashSet;
use surewin_engine::Result;
use surewin_engine::workspace::fingerprint;

use super::Evidence;
use super::leaves::leaves;
use crate::Kind;
use crate::expr::{Binary, Expr, Node, Unary, choice, unary};
use crate::order::Point;

/// The positions that tell terms apart: a bit each in a word.
pub(super) const PROBES: usize = 64;
const MOST_TERMS: usize = 250_000;
/// Combinations to try against the Grundy values once no more terms are kept.
const MOST_TRIES: usize = 60_000_000;
/// Terms that match on the probes and then fail on all the positions seen, before giving up.
const MOST_FAILURES: usize = 300;

/// Each operator, and whether the order of its operands matters.
const OPERATORS: [(Binary, bool); 12] = [
    (Binary::Mod, true),
    (Binary::Div, true),
    (Binary::Add, false),
    (Binary::Sub, true),
    (Binary::Xor, false),
    (Binary::Min, false),
    (Binary::Max, false),
    (Binary::Distance, false),
    (Binary::Mul, false),
    (Binary::And, false),
    (Binary::Or, false),
    (Binary::Gcd, false),
];

pub(super) type Values = [i32; PROBES];

enum Recipe {
    Leaf(Node),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

pub(super) struct Terms<'a> {
    evidence: &'a Evidence<'a>,
    pub probes: Vec<&'a Point>,
    /// The simplest first.
    pub values: Vec<Values>,
    recipes: Vec<Recipe>,
    /// The terms of each cost.
    levels: Vec<std::ops::Range<usize>>,
    known: FxHashSet<u64>,
    grundy: Option<Values>,
    /// The first term whose values are the Grundy values.
    found: Option<Node>,
}

/// `count` positions from all over the list, in an order that has nothing to do with their values.
pub(super) fn spread<'a>(points: &[&'a Point], count: usize) -> Vec<&'a Point> {
    let mut shuffled: Vec<_> = points.iter().copied().enumerate().collect();
    // The smallest positions are few, and are where formulas differ most.
    shuffled.sort_by_cached_key(|&(index, _)| {
        fingerprint(index + 2) >> if index < count / 8 { 32 } else { 0 }
    });
    shuffled.into_iter().take(count).map(|(_, point)| point).collect()
}

/// The probes on which `holds`, as bits.
pub(super) fn mask(holds: impl Fn(usize) -> bool) -> u64 {
    (0..PROBES).fold(0, |mask, probe| mask | u64::from(holds(probe)) << probe)
}

#[inline(always)]
fn values_of(value: impl Fn(usize) -> Option<i64>) -> Option<Values> {
    let mut values = [0; PROBES];
    for (probe, slot) in values.iter_mut().enumerate() {
        *slot = value(probe)?.try_into().ok()?;
    }
    Some(values)
}

impl<'a> Terms<'a> {
    pub fn build(evidence: &'a Evidence<'a>) -> Result<Self> {
        // One number's first values may be exceptions, which are mended afterwards.
        let regular =
            &evidence.seen[if evidence.numbers.len() == 1 { evidence.seen.len() / 8 } else { 0 }..];
        let (losing, winning): (Vec<_>, Vec<_>) =
            regular.iter().copied().partition(|point| point.loses);
        let mut probes = spread(&winning, PROBES - losing.len().min(PROBES * 3 / 8));
        probes.reverse();
        probes.extend(spread(&losing, PROBES - probes.len()));
        let probes: Vec<_> = probes.into_iter().cycle().take(PROBES).collect();
        let grundy = values_of(|probe| probes[probe].grundy);
        let (values, recipes, known) = Default::default();
        let mut terms = Self {
            evidence,
            probes,
            values,
            recipes,
            levels: vec![0..0; 1],
            known,
            grundy,
            found: None,
        };
        let leaves = leaves(evidence);
        // With the Grundy values explained, a few more levels serve the losing positions.
        while terms.values.len() < if terms.found.is_some() { MOST_TERMS / 50 } else { MOST_TERMS }
            && terms.levels.len() < 16
        {
            terms.add_level(&leaves)?;
        }
        Ok(terms)
    }

    /// Negative numbers are divided and masked only in a game that has them.
    #[inline(always)]
    fn apply(&self, operator: Binary, a: i32, b: i32) -> Option<i64> {
        match self.evidence.is_signed {
            true => operator.apply(a.into(), b.into()),
            false => operator.apply_plainly(a.into(), b.into()),
        }
    }

    pub fn node(&self, term: usize) -> Node {
        self.cook(&self.recipes[term])
    }

    fn cook(&self, recipe: &Recipe) -> Node {
        match *recipe {
            Recipe::Leaf(ref node) => node.clone(),
            Recipe::Unary(operator, a) => unary(operator, &self.node(a)),
            Recipe::Binary(operator, a, b) => match (self.node(a), self.node(b)) {
                // `a ^ b ^ c` reads better than `c ^ a ^ b`.
                (a, b)
                    if OPERATORS.contains(&(operator, false))
                        && matches!(*b, Expr::Binary(inner, ..) if inner == operator) =>
                {
                    operator.of(&b, &a)
                }
                (a, b) => operator.of(&a, &b),
            },
        }
    }

    /// The terms of up to this cost.
    pub fn up_to(&self, cost: usize) -> std::ops::Range<usize> {
        0..self.levels[cost.min(self.levels.len() - 1)].end
    }

    fn offer(&mut self, recipe: Recipe, values: Option<Values>) {
        let Some(values) = values else { return };
        let is_new = self.known.insert(fingerprint(values));
        if self.found.is_none()
            && Some(values) == self.grundy
            && (is_new || matches!(recipe, Recipe::Leaf(_)))
        {
            self.found = self.evidence.fitted(&self.cook(&recipe), Kind::Grundy);
        }
        if is_new && (matches!(recipe, Recipe::Leaf(_)) || values != [values[0]; PROBES]) {
            self.values.push(values);
            self.recipes.push(recipe);
        }
    }

    /// The pairs of terms that make this cost with an operator, the more lopsided first.
    fn pairs(&self, cost: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let level = |cost: usize| self.levels.get(cost).cloned().unwrap_or(0..0);
        let levels: Vec<_> =
            (1..=(cost - 1) / 2).map(|small| (level(small), level(cost - 1 - small))).collect();
        levels.into_iter().flat_map(|(small, large)| {
            large.flat_map(move |b| small.clone().filter(move |&a| a <= b).map(move |a| (a, b)))
        })
    }

    fn add_level(&mut self, leaves: &[Node]) -> Result<()> {
        let (cost, start) = (self.levels.len(), self.values.len());
        for leaf in leaves.iter().filter(|leaf| leaf.cost() == cost) {
            self.evidence.budget.spend(self.probes.iter().map(|it| 1 + it.length as u64).sum())?;
            self.offer(
                Recipe::Leaf(leaf.clone()),
                values_of(|probe| leaf.at(&self.probes[probe].arguments)),
            );
        }
        for a in self.levels[cost - 1].clone() {
            for operator in Unary::ALL {
                self.offer(
                    Recipe::Unary(operator, a),
                    values_of(|probe| operator.apply(self.values[a][probe].into())),
                );
            }
        }
        for (a, b) in self.pairs(cost) {
            if self.values.len() >= MOST_TERMS {
                break;
            }
            self.evidence.budget.spend(PROBES as u64)?;
            for (operator, a, b) in combinations(a, b) {
                let (left, right) = (&self.values[a], &self.values[b]);
                let values = values_of(|probe| self.apply(operator, left[probe], right[probe]));
                self.offer(Recipe::Binary(operator, a, b), values);
            }
        }
        self.levels.push(start..self.values.len());
        Ok(())
    }

    pub fn grundy_formula(&self) -> Result<Option<Node>> {
        let (Some(grundy), None) = (&self.grundy, &self.found) else {
            return Ok(self.found.clone());
        };
        let candidates = [self.one_step_further(grundy)?, self.by_cases(grundy)?];
        Ok(candidates.into_iter().flatten().min_by_key(|node| node.cost()))
    }

    /// Combines the terms once more. Nothing is kept, and most tries fail at the first probe.
    fn one_step_further(&self, grundy: &Values) -> Result<Option<Node>> {
        let last = self.levels.len() - 1;
        let mut failures = 0;
        for (a, b) in (last..last + 4).flat_map(|cost| self.pairs(cost)).take(MOST_TRIES / 15) {
            self.evidence.budget.spend(1)?;
            for (operator, a, b) in combinations(a, b) {
                let (left, right) = (&self.values[a], &self.values[b]);
                if (0..PROBES).all(|probe| {
                    self.apply(operator, left[probe], right[probe]) == Some(grundy[probe].into())
                }) {
                    let fitted = self
                        .evidence
                        .fitted(&self.cook(&Recipe::Binary(operator, a, b)), Kind::Grundy);
                    failures += 1;
                    if fitted.is_some() || failures == MOST_FAILURES {
                        return Ok(fitted);
                    }
                }
            }
        }
        Ok(None)
    }

    /// One term where a simple condition holds, and another where it does not.
    fn by_cases(&self, grundy: &Values) -> Result<Option<Node>> {
        const CONDITIONS: usize = 400;
        let right: Vec<_> =
            self.values.iter().map(|values| mask(|probe| values[probe] == grundy[probe])).collect();
        let mut tried = FxHashSet::from_iter([0, u64::MAX]);
        let mut found = Vec::new();
        let tests = self.up_to(6).flat_map(|term| [0, 1].map(|constant| (term, constant)));
        for (term, constant) in tests.take(20 * CONDITIONS) {
            let holds = mask(|probe| self.values[term][probe] == constant);
            if tried.len() > CONDITIONS || tried.contains(&!holds) || !tried.insert(holds) {
                continue;
            }
            self.evidence.budget.spend(right.len() as u64 / 16)?;
            let condition = Binary::Eq.by(&self.node(term), constant.into());
            let case = |wanted: u64, truth: i64| {
                let in_case = |point: &&&Point| {
                    !self.evidence.affords(4) || condition.at(&point.arguments) == Some(truth)
                };
                let start =
                    if self.evidence.numbers.len() == 1 { self.evidence.seen.len() / 8 } else { 0 };
                let matching =
                    (0..right.len()).filter(|&term| right[term] & wanted == wanted).take(20);
                let mut nodes = matching.map(|term| self.node(term));
                nodes.find(|node| {
                    let points = self.evidence.seen[start..].iter().rev().filter(in_case);
                    self.evidence.all_agree(points, node, Kind::Grundy)
                })
            };
            let (wide, narrow) = if holds.count_ones() > 32 {
                ((holds, 1), (!holds, 0))
            } else {
                ((!holds, 0), (holds, 1))
            };
            let Some(first) = case(wide.0, wide.1) else { continue };
            let Some(second) = case(narrow.0, narrow.1) else { continue };
            let (then, otherwise) = if wide.1 == 1 { (first, second) } else { (second, first) };
            found
                .extend(self.evidence.fitted(&choice(&condition, &then, &otherwise), Kind::Grundy));
        }
        Ok(found.into_iter().min_by_key(|node| node.cost()))
    }
}

#[inline(always)]
fn combinations(a: usize, b: usize) -> impl Iterator<Item = (Binary, usize, usize)> {
    let swapped =
        OPERATORS.into_iter().filter(|it| it.1).map(move |(operator, _)| (operator, b, a));
    swapped.chain(OPERATORS.into_iter().map(move |(operator, _)| (operator, a, b)))
}
