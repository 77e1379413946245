//! Answers that are one step beyond the terms. They are far too many to keep, so each kind is
//! looked up for the probes at hand.

mod losses;
mod values;

use rustc_hash::FxHashMap;

use super::conditions::Conditions;
use super::probes::{Mask, UNDEFINED, Values};
use super::terms::{Terms, operate};
use crate::Kind;
use crate::expr::Binary::{self, *};
use crate::expr::{Node, among, applied, not, price_of_constant};
use crate::priced::Priced;

/// Terms are matched by their values at this many probes, and then tried on the others.
const KEY_PROBES: usize = 12;
/// The terms that are tried as the other operand of every term.
const PARTNERS: usize = 72;

pub(super) struct Joins<'a> {
    terms: &'a Terms<'a>,
    conditions: &'a Conditions<'a>,
    target: &'a Values,
    mask: Mask,
    probes: Vec<usize>,
    /// What an answer must cost less than.
    limit: u32,
    best: Option<Priced>,
}

/// The cheapest answer under `limit` that is right on `mask`. A `thorough` search takes ten times
/// as long.
pub(super) fn search(
    terms: &Terms,
    conditions: &Conditions,
    mask: Mask,
    limit: u32,
    is_thorough: bool,
) -> Option<Priced> {
    let target = &terms.probes.target;
    // Each value takes its turn, so that a wrong try fails soon.
    let (mut probes, mut turns) = (mask.members(), FxHashMap::default());
    probes.sort_by_cached_key(|&probe| {
        *turns.entry(target[probe]).and_modify(|it| *it += 1).or_insert(0)
    });
    let mut joins = Joins { terms, conditions, target, mask, probes, limit, best: None };
    terms.evidence.affords(terms.pool.len() * if is_thorough { 16 } else { 2 }).then_some(())?;
    if terms.evidence.kind == Kind::Lose {
        let losing = mask & Mask::of(|probe| target[probe] == 1);
        for (holds, yes) in
            [(true, losing), (false, mask & !losing)].into_iter().filter(|it| !it.1.is_empty())
        {
            joins.conjunctions(yes, holds);
            joins.equalities(yes, holds);
        }
        joins.parities(losing);
        joins.remainders();
        joins.orders(if is_thorough { PARTNERS } else { 0 });
    } else {
        joins.lines();
        [Add, Sub, Xor].into_iter().for_each(|it| joins.inverses(it));
        [Min, Max].into_iter().for_each(|it| joins.extremes(it));
        joins.remainders();
    }
    if is_thorough {
        joins.functions();
        joins.operations();
        [Xor, Add]
            .into_iter()
            .filter(|_| terms.evidence.kind != Kind::Lose)
            .for_each(|it| joins.fours(it));
    }
    joins.best
}

/// Tells whether one value stands for all the losses, or for all the wins.
fn test_for(pairs: impl Iterator<Item = (i32, i32)>) -> Option<(Binary, i32)> {
    let (mut values, mut is_uniform) = ([None; 2], [true; 2]);
    for (value, loses) in pairs {
        let side = usize::from(loses == 1);
        is_uniform[side] &= *values[side].get_or_insert(value) == value;
        is_uniform[1 - side] &= values[1 - side] != Some(value);
        (value != UNDEFINED && is_uniform != [false; 2] && values[0] != values[1]).then_some(())?;
    }
    if is_uniform[1] { Some((Eq, values[1]?)) } else { Some((Ne, values[0]?)) }
}

impl Joins<'_> {
    fn offer(&mut self, price: u32, node: impl FnOnce(&Terms) -> Node) {
        if price >= self.limit {
            return;
        }
        // Once there is an answer, one of the same price may still be shorter.
        let node = node(self.terms);
        if self.best.as_ref().is_none_or(|it| (price, node.width()) < (it.price, it.node.width())) {
            (self.limit, self.best) = (price + 1, Some(Priced::new(node, price)));
        }
    }

    /// The terms that leave this much of the price.
    fn leaving(&self, price: u32) -> std::ops::Range<usize> {
        self.terms.pool.up_to(self.limit.saturating_sub(price + 1))
    }

    fn is_target(&self, value: impl Fn(usize) -> Option<i32>) -> bool {
        self.probes.iter().all(|&probe| value(probe) == Some(self.target[probe]))
    }

    /// Offers a term that is not kept: as it is, or compared with a constant.
    #[inline(always)]
    fn try_term(
        &mut self,
        price: u32,
        value: impl Fn(usize) -> Option<i32>,
        node: impl FnOnce(&Terms) -> Node,
    ) {
        if self.terms.evidence.kind != Kind::Lose {
            if self.is_target(value) {
                self.offer(price, node);
            }
            return;
        }
        let pairs =
            || self.probes.iter().map(|&it| (value(it).unwrap_or(UNDEFINED), self.target[it]));
        let parities = pairs()
            .map(|(value, loses)| (if value == UNDEFINED { value } else { value & 1 }, loses));
        if let Some((operator, constant)) = test_for(pairs()) {
            self.offer(price + price_of_constant(constant.into()), |it| {
                operator.by(&node(it), constant.into())
            });
        } else if let Some((operator, rest)) = test_for(parities) {
            self.offer(price + 1, |it| operator.by(&Mod.by(&node(it), 2), rest.into()));
        }
    }

    fn functions(&mut self) {
        let terms = self.terms;
        for term in self.leaving(1) {
            let (values, price) = (&terms.pool.values[term], terms.pool.prices[term]);
            for function in terms.functions.iter().filter(|it| terms.pool.suits(it, term)) {
                let node = |it: &Terms| applied(&function.term.node, &it.node(term));
                self.try_term(
                    price + function.term.price,
                    |probe| function.at(values[probe]),
                    node,
                );
            }
        }
    }

    /// The operators that cannot be undone.
    fn operations(&mut self) {
        let (terms, pool) = (self.terms, &self.terms.pool);
        let partners = if terms.evidence.kind == Kind::Lose { PARTNERS / 8 } else { PARTNERS / 2 };
        for b in self.leaving(2).take(pool.len() / 2) {
            for a in 0..partners.min(b) {
                let price = pool.prices[a] + pool.prices[b] + 1;
                if price >= self.limit {
                    break;
                }
                macro_rules! each {
                    ($($operator:ident $a:ident $b:ident,)*) => {$(
                        if terms.is_sensible($operator, $a, $b) {
                            let value = |it: usize| operate($operator, pool.values[$a][it], pool.values[$b][it]);
                            self.try_term(price, value, |it| it.joined($operator, $a, $b));
                        }
                    )*};
                }
                each!(Mod b a, Div b a, Mod a b, Div a b, Mul a b,);
            }
        }
    }

    /// The cheaper of two terms that share a key, by that key.
    fn index(&self, key: impl Fn(&Values) -> u64) -> FxHashMap<u64, Vec<usize>> {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for term in self.terms.pool.up_to(self.limit / 2).take(self.terms.pool.len() / 4 + 200) {
            let alike = index.entry(key(&self.terms.pool.values[term])).or_default();
            alike.extend((alike.len() < 4).then_some(term));
        }
        index
    }

    /// A table by a simple term's remainder.
    fn remainders(&mut self) {
        const LARGEST_MODULUS: usize = 24;
        let (pool, kind) = (&self.terms.pool, self.terms.evidence.kind);
        for term in self.leaving(3).take(400) {
            // Without a few rounds, any values would fit.
            let rounds = |modulus: &usize| {
                3 * modulus
                    <= self
                        .probes
                        .len()
                        .min(pool.spans[term].1.abs_diff(pool.spans[term].0) as usize + 3)
            };
            let table = |modulus: usize| {
                let mut table = [None; LARGEST_MODULUS];
                for &probe in &self.probes {
                    let (value, wanted) = (pool.values[term][probe], self.target[probe]);
                    let entry = &mut table[value.rem_euclid(modulus as i32) as usize];
                    (value != UNDEFINED && *entry.get_or_insert(wanted) == wanted).then_some(())?;
                }
                table[..modulus]
                    .iter()
                    .map(|it| it.map(i64::from).or((kind == Kind::Lose).then_some(0)))
                    .collect::<Option<Vec<_>>>()
            };
            let Some(table) = (2..=LARGEST_MODULUS).take_while(rounds).find_map(table) else {
                continue;
            };
            let losses = table.iter().filter(|&&it| it == 1).count();
            let listed =
                if kind == Kind::Lose { losses.min(table.len() - losses) } else { table.len() };
            let price =
                pool.prices[term] + price_of_constant(table.len() as i64) + 1 + listed as u32;
            self.offer(price, |it| {
                let rest = Mod.by(&it.node(term), table.len() as i64);
                let with = |value| {
                    among(
                        &rest,
                        (0..).zip(&table).filter(|it| *it.1 == value).map(|it| it.0).collect(),
                    )
                };
                match kind {
                    Kind::Lose if listed == losses => with(1),
                    Kind::Lose => not(&with(0)),
                    _ => std::rc::Rc::new(crate::expr::Expr::Lookup(table.clone(), rest)),
                }
            });
        }
    }
}

fn key_of(values: impl Iterator<Item = i32>) -> u64 {
    values.fold(0, |key, value| {
        (key ^ u64::from(value as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
    })
}
