//! Ways to join terms and conditions into a condition for losing.

use rustc_hash::FxHashMap;
use surewin_engine::workspace::fingerprint;

use super::{Joins, KEY_PROBES, key_of};
use crate::expr::Binary::{Add, Both, Eq, Ge, Lt, Ne, Sub};
use crate::expr::{int, not, price_of_constant};
use crate::learn::probes::{Mask, UNDEFINED, Values};
use crate::learn::terms::{Terms, operate};

impl Joins<'_> {
    /// Two conditions that hold together just on `yes`.
    pub(super) fn conjunctions(&mut self, yes: Mask, holds: bool) {
        let conditions = self.conditions;
        let sides = conditions.up_to(self.limit.saturating_sub(3)).iter().enumerate().flat_map(
            |(index, it)| {
                [(true, it.holds, it.fails), (false, it.fails, it.holds)]
                    .map(|side| (index, side, it.price))
            },
        );
        let needed: Vec<_> = sides.filter(|(_, side, _)| !yes.meets(!side.1)).take(1500).collect();
        for (a, (first, passes, fails), price) in needed.iter().take(300).copied() {
            let is_partner = |it: &&(usize, (bool, Mask, Mask), u32)| {
                !(passes & self.mask & !yes).meets(!it.1.2)
            };
            if !self.mask.meets(!(passes | fails))
                && let Some(&(b, (second, ..), other)) = needed.iter().find(is_partner)
            {
                let both = || Both.of(&conditions.node(a, first), &conditions.node(b, second));
                self.offer(price + other + 1, |_| if holds { both() } else { not(&both()) });
            }
        }
    }

    /// A term that equals a constant or another term just on `yes`.
    pub(super) fn equalities(&mut self, yes: Mask, holds: bool) {
        let (pool, members) = (&self.terms.pool, yes.members());
        let keys = &members[..members.len().min(KEY_PROBES)];
        let key = |values: &Values| {
            key_of(keys.iter().map(|&probe| values[probe].wrapping_sub(values[keys[0]])))
        };
        let index = self.index(key);
        for b in self.leaving(1) {
            for &a in index.get(&key(&pool.values[b])).into_iter().flatten().filter(|&&a| a < b) {
                let (left, right) = (&pool.values[b], &pool.values[a]);
                let difference =
                    |it: usize| operate(Sub, left[it], right[it]).filter(|&it| it != UNDEFINED);
                let Some(offset) = difference(keys[0]) else { continue };
                if self.is_target(|probe| Some(((difference(probe)? == offset) == holds).into())) {
                    let extra = if offset == 0 { 0 } else { price_of_constant(offset.into()) };
                    self.offer(pool.prices[a] + pool.prices[b] + 1 + extra, |it| {
                        let other = match pool.is_constant(a) {
                            true => int(i64::from(right[0]) + i64::from(offset)),
                            false => Add.by(&it.node(a), offset.into()),
                        };
                        if holds { Eq } else { Ne }.of(&it.node(b), &other)
                    });
                }
            }
        }
    }

    /// A parity and another condition that agree just where the mover loses.
    pub(super) fn parities(&mut self, losing: Mask) {
        let (conditions, mask) = (self.conditions, self.mask);
        let defined = conditions.up_to(self.limit.saturating_sub(2)).iter().enumerate();
        let defined = defined.filter(|(_, it)| !mask.meets(!(it.holds | it.fails)));
        let mut index = FxHashMap::default();
        // Whether two other conditions agree is seldom the reason, and often a coincidence.
        for (a, it) in defined.clone().filter(|it| conditions.is_parity(it.0)).take(1500) {
            index.entry(fingerprint(it.holds & mask)).or_insert((a, true));
            index.entry(fingerprint(it.fails & mask)).or_insert((a, false));
        }
        for (b, it) in defined {
            if let Some(&(a, holds)) = index.get(&fingerprint(!(it.holds ^ losing) & mask)) {
                let node = |_: &Terms| Eq.of(&conditions.node(a, holds), &conditions.node(b, true));
                self.offer(
                    conditions.list[a].price
                        + it.price
                        + if conditions.is_parity(b) { 0 } else { 3 },
                    node,
                );
            }
        }
    }

    /// A term against a constant, or against one of the first `partners` terms.
    pub(super) fn orders(&mut self, partners: usize) {
        let (pool, target) = (&self.terms.pool, self.target);
        for b in self.leaving(1) {
            for a in (0..partners.max(1).min(b)).filter(|&a| a == 0 || !pool.is_constant(a)) {
                let (left, right) = (&pool.values[b], &pool.values[a]);
                let mut spans = [(i64::MAX, i64::MIN); 2];
                let is_apart = self.probes.iter().all(|&probe| {
                    let difference = i64::from(left[probe]) - i64::from(right[probe]);
                    let span = &mut spans[usize::from(target[probe] == 1)];
                    *span = (span.0.min(difference), span.1.max(difference));
                    left[probe] != UNDEFINED
                        && right[probe] != UNDEFINED
                        && (spans[0].1 < spans[1].0 || spans[1].1 < spans[0].0)
                });
                if is_apart && spans.iter().all(|it| it.0 <= it.1) {
                    let (operator, below, above) = if spans[1].1 < spans[0].0 {
                        (Lt, spans[1].1, spans[0].0)
                    } else {
                        (Ge, spans[0].1, spans[1].0)
                    };
                    let offset = 0.clamp(below + 1, above);
                    let extra =
                        if (0..=1).contains(&offset) { 0 } else { price_of_constant(offset) };
                    self.offer(pool.prices[a] + pool.prices[b] + 1 + extra, |it| {
                        operator.of(&it.node(b), &Add.by(&it.node(a), offset))
                    });
                }
            }
        }
    }
}
