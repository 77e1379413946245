//! Ways to join terms into a Grundy value or a score.

use rustc_hash::FxHashMap;

use super::{Joins, KEY_PROBES, key_of};
use crate::expr::Binary::{self, Add, Mul, Sub, Xor};
use crate::expr::{int, price_of_constant};
use crate::learn::probes::{Mask, UNDEFINED};
use crate::learn::terms::{Terms, operate};

impl Joins<'_> {
    /// A term times a constant, plus another.
    pub(super) fn lines(&mut self) {
        let (pool, first) = (&self.terms.pool, self.probes[0]);
        let Some(&second) = self.probes.iter().find(|&&it| self.target[it] != self.target[first])
        else {
            let value = self.target[first].into();
            return self.offer(price_of_constant(value), |_| int(value));
        };
        for term in self.leaving(1) {
            let at = |probe: usize| i64::from(pool.values[term][probe]);
            let rise = i64::from(self.target[second]) - i64::from(self.target[first]);
            let Some(slope) = rise.checked_div(at(second) - at(first)).filter(|it| it.abs() <= 100)
            else {
                continue;
            };
            let offset = i64::from(self.target[first]) - slope * at(first);
            if self.is_target(|probe| (slope * at(probe) + offset).try_into().ok()) {
                let extra =
                    |number, free| if number == free { 0 } else { price_of_constant(number) };
                self.offer(
                    pool.prices[term] + extra(slope, 1) + extra(offset, 0),
                    |it| match slope {
                        ..0 => Sub.of(&int(offset), &Mul.by(&it.node(term), -slope)),
                        _ => Add.by(&Mul.by(&it.node(term), slope), offset),
                    },
                );
            }
        }
    }

    /// Two terms under an operator that can be undone, plus a constant.
    pub(super) fn inverses(&mut self, operator: Binary) {
        let (pool, target, keys) = (
            &self.terms.pool,
            self.target,
            self.probes[..self.probes.len().min(KEY_PROBES)].to_vec(),
        );
        let key = |value: &dyn Fn(usize) -> i32| {
            let base = if operator == Xor { 0 } else { value(keys[0]) };
            key_of(keys.iter().map(|&probe| value(probe).wrapping_sub(base)))
        };
        let index = self.index(|values| key(&|probe| values[probe]));
        for b in self.leaving(2) {
            let values = &pool.values[b];
            for is_first in [true, false].into_iter().take(if operator == Sub { 2 } else { 1 }) {
                let wanted = key(&|probe| match operator {
                    Xor => target[probe] ^ values[probe],
                    Sub if is_first => values[probe].wrapping_sub(target[probe]),
                    Sub => values[probe].wrapping_add(target[probe]),
                    _ => target[probe].wrapping_sub(values[probe]),
                });
                for &a in index.get(&wanted).into_iter().flatten() {
                    let (a, b) = if is_first { (b, a) } else { (a, b) };
                    let value = |it: usize| {
                        operate(operator, pool.values[a][it], pool.values[b][it])
                            .filter(|&it| it != UNDEFINED)
                    };
                    let Some(offset) =
                        value(keys[0]).and_then(|it| target[keys[0]].checked_sub(it))
                    else {
                        continue;
                    };
                    if self.is_target(|probe| value(probe)?.checked_add(offset)) {
                        let extra = if offset == 0 { 0 } else { price_of_constant(offset.into()) };
                        let node = |it: &Terms| Add.by(&it.joined(operator, a, b), offset.into());
                        self.offer(pool.prices[a] + pool.prices[b] + 1 + extra, node);
                    }
                }
            }
        }
    }

    /// Three or four simple terms under one operator, as when each side of a board is a heap.
    pub(super) fn fours(&mut self, operator: Binary) {
        const MOST: usize = 320;
        let (pool, keys) =
            (&self.terms.pool, self.probes[..self.probes.len().min(KEY_PROBES)].to_vec());
        let mut simple: Vec<_> =
            pool.up_to(3).filter(|&it| pool.spans[it].0 >= 0 || operator == Add).collect();
        simple.sort_by_key(|&it| (pool.prices[it] > 1 && !pool.is_leaf(it), pool.widths[it]));
        simple.truncate(MOST);
        simple.sort_unstable();
        let pairs = || {
            simple
                .iter()
                .enumerate()
                .flat_map(|(index, &b)| simple[..index].iter().map(move |&a| (a, b)))
        };
        let value = |(a, b): (usize, usize), probe: usize| {
            operate(operator, pool.values[a][probe], pool.values[b][probe])
        };
        let mut index = FxHashMap::default();
        for pair in pairs() {
            index
                .entry(key_of(keys.iter().map(|&it| value(pair, it).unwrap_or(UNDEFINED))))
                .or_insert(pair);
        }
        for pair in pairs() {
            let rest = |&probe: &usize| {
                operate(
                    if operator == Add { Sub } else { Xor },
                    self.target[probe],
                    value(pair, probe)?,
                )
            };
            let Some(&other) = index.get(&key_of(keys.iter().map(|it| rest(it).unwrap_or(0))))
            else {
                continue;
            };
            if self.is_target(|probe| operate(operator, value(pair, probe)?, value(other, probe)?))
            {
                let mut all = vec![pair.0, pair.1, other.0, other.1];
                all.sort_unstable();
                all.retain(|&it| pool.spans[it] != (0, 0));
                let node = |terms: &Terms| {
                    all.iter()
                        .map(|&it| terms.node(it))
                        .reduce(|a, b| operator.of(&a, &b))
                        .unwrap_or(int(0))
                };
                self.offer(all.iter().map(|&it| pool.prices[it] + 1).sum::<u32>() - 1, node);
            }
        }
    }

    /// The least or the largest of two terms.
    pub(super) fn extremes(&mut self, operator: Binary) {
        let (pool, target) = (&self.terms.pool, self.target);
        let bounds = |&term: &usize| {
            self.is_target(|it| operate(operator, pool.values[term][it], target[it]))
        };
        let wrong =
            |term: usize| (term, self.mask & Mask::of(|it| pool.values[term][it] != target[it]));
        let bounds: Vec<_> = self
            .leaving(2)
            .filter(bounds)
            .map(wrong)
            .filter(|it| it.1 != self.mask)
            .take(2000)
            .collect();
        for (index, &(b, wrong)) in bounds.iter().enumerate() {
            if let Some(&(a, _)) = bounds[..index].iter().find(|it| !it.1.meets(wrong)) {
                self.offer(pool.prices[a] + pool.prices[b] + 1, |it| it.joined(operator, a, b));
            }
        }
    }
}
