//! Makes canonical forms: from options, and as sums.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dyadic::Dyadic;
use super::forms::{
    DEEPEST, Floor, Forms, Id, Named, Node, Options, PENDING, deeper, out_of_range, too_intricate,
};
use crate::base::{Budget, Result, fingerprint};

/// The simplest number that is in neither side's floor, if there is any.
fn simplest(floors: [Option<Floor>; 2]) -> Result<Option<Dyadic>> {
    if let [Some(left), Some(right)] = floors
        && left >= right.opposite()
    {
        return Ok(None);
    }
    let fits = |number: &Dyadic| {
        (0..2).all(|side| floors[side].is_none_or(|it| !it.has(number.seen_by(side))))
    };
    let ahead =
        (0..2).find_map(|side| Some((side, floors[side].filter(|it| it.has(Dyadic::ZERO))?)));
    let Some((side, floor)) = ahead else { return Ok(Some(Dyadic::ZERO)) };
    floor.stop.neighbours().map(|it| it.seen_by(side)).find(fits).ok_or_else(out_of_range).map(Some)
}

impl Forms {
    pub fn zero(&mut self, budget: &Budget) -> Result<Id> {
        self.named(Named::default(), budget)
    }

    /// The value of the game in which each side has these options. They are used up.
    pub fn of_options(&mut self, options: &mut [Vec<Id>; 2], budget: &Budget) -> Result<Id> {
        budget.spend(4 + (options[0].len() + options[1].len()) as u64)?;
        let best =
            [0, 1].map(|side| options[side].iter().map(|&it| self.node(it).floors[side]).max());
        if let Some(number) = simplest(best)? {
            return self.named(Named { number, ..Named::default() }, budget);
        }
        for own in options.iter_mut() {
            own.sort_unstable();
            own.dedup();
        }
        if let Some(nimber) = self.as_impartial(options) {
            return self.named(nimber, budget);
        }
        self.drop_dominated(options, budget)?;
        let given: Options = [0, 1].map(|side| options[side][..].into());
        if let Some(&id) = self.by_options.get(&given) {
            return Ok(id);
        }
        // It is no number, so each side has an option, and starts with the best stop.
        let floors = [1, 0].map(|side| best[side].unwrap_or_default().opposite());
        self.nodes[PENDING as usize] =
            Node { options: Some(given.clone()), floors, ..Node::default() };
        self.is_below_pending = FxHashMap::default();
        if self.bypass_reversible(options, budget)? {
            self.drop_dominated(options, budget)?;
        }
        let id = self.keep(options, floors, budget)?;
        self.owned_bytes += 64 + 4 * (given[0].len() + given[1].len());
        self.by_options.insert(given, id);
        Ok(id)
    }

    /// If both sides have the same nimbers beside one number, their mex beside it.
    fn as_impartial(&self, [left, right]: &[Vec<Id>; 2]) -> Option<Named> {
        let first = self.node(*left.first().filter(|_| left == right)?).named?;
        let star = |&id| {
            self.node(id)
                .named
                .filter(|it| it.number == first.number && it.ups == 0)
                .map(|it| it.star)
        };
        let mut stars: Vec<_> = left.iter().map(star).collect::<Option<_>>()?;
        stars.sort_unstable();
        Some(Named { star: (0..).zip(stars).take_while(|(a, b)| a == b).count() as u32, ..first })
    }

    /// Leaves each side's best options, by their numbers.
    fn drop_dominated(&mut self, options: &mut [Vec<Id>; 2], budget: &Budget) -> Result<()> {
        for (side, own) in options.iter_mut().enumerate() {
            let mut kept = 0;
            'options: for next in 0..own.len() {
                budget.spend(kept as u64)?;
                for index in (0..kept).rev() {
                    if self.is_no_better(side, [own[next], own[index]], budget)? {
                        continue 'options;
                    }
                    if self.is_no_better(side, [own[index], own[next]], budget)? {
                        kept -= 1;
                        own[index] = own[kept];
                    }
                }
                own[kept] = own[next];
                kept += 1;
            }
            own.truncate(kept);
            own.sort_unstable();
        }
        Ok(())
    }

    /// Where the other side has a reply that is no worse for it than the pending form, the option
    /// gives way to those that follow the reply. Says whether any did.
    fn bypass_reversible(&mut self, options: &mut [Vec<Id>; 2], budget: &Budget) -> Result<bool> {
        let mut has_changed = false;
        for (side, own) in options.iter_mut().enumerate() {
            let (mut met, mut next) = (std::mem::take(own), 0);
            'options: while let Some(&option) = met.get(next) {
                next += 1;
                for &reply in self.options(option, 1 - side, budget)?.iter() {
                    if self.is_no_better(side, [reply, PENDING], budget)? {
                        for &later in self.options(reply, side, budget)?.iter() {
                            budget.spend(1 + met.len() as u64 / 16)?;
                            met.extend((!met.contains(&later)).then_some(later));
                        }
                        has_changed = true;
                        continue 'options;
                    }
                }
                own.push(option);
            }
        }
        Ok(has_changed)
    }

    /// The name of a canonical form, if it has one: a nimber, `{0|*n}` and its kin, or `{0, *|0}`.
    fn name_of(&self, options: &[Vec<Id>; 2]) -> Option<Named> {
        let by_ups = |side: usize| {
            let named = |&id: &Id| self.node(id).named.map(|it| it.seen_by(side));
            let (base, &[other]) = (
                named(options[side].first()?).filter(|it| it.is_number())?,
                &options[1 - side][..],
            ) else {
                return None;
            };
            let other = named(&other).filter(|it| it.number == base.number && it.ups >= 0)?;
            match options[side][1..] {
                [] => Some(Named { ups: other.ups + 1, star: other.star ^ 1, ..base }),
                [star] if other == base && named(&star) == Some(Named { star: 1, ..base }) => {
                    Some(Named { ups: 1, star: 1, ..base })
                }
                _ => None,
            }
            .map(|it| it.seen_by(side))
        };
        self.as_impartial(options).or_else(|| (0..2).find_map(by_ups))
    }

    fn keep(
        &mut self,
        options: &mut [Vec<Id>; 2],
        floors: [Floor; 2],
        budget: &Budget,
    ) -> Result<Id> {
        options.iter_mut().for_each(|it| it.sort_unstable());
        let key: Options = [0, 1].map(|side| options[side][..].into());
        if let Some(&id) = self.by_options.get(&key) {
            return Ok(id);
        }
        options.iter_mut().for_each(|it| it.sort_unstable_by(|&a, &b| self.written_order(a, b)));
        if let Some(named) = self.name_of(options) {
            return self.named(named, budget);
        }
        let all = || options.iter().flatten().map(|&it| self.node(it));
        let node = Node {
            named: None,
            floors,
            nesting: 1 + all().map(|it| it.nesting).max().unwrap_or(0),
            width: all().fold(0, |all: u64, it| all.saturating_add(it.width).saturating_add(2)) - 1,
            fingerprint: all()
                .fold(options[0].len() as u64, |all, it| fingerprint((all, it.fingerprint))),
            options: Some([0, 1].map(|side| Rc::from(&options[side][..]))),
        };
        if node.nesting > DEEPEST {
            return Err(too_intricate(msg!("value-too-deep", most = DEEPEST)));
        }
        self.owned_bytes += 128 + 8 * (key[0].len() + key[1].len());
        let id = self.push(node, budget)?;
        self.by_options.insert(key, id);
        Ok(id)
    }

    pub fn plus(&mut self, pair: [Id; 2], budget: &Budget) -> Result<Id> {
        self.sum(pair, 0, budget)
    }

    fn sum(&mut self, [a, b]: [Id; 2], depth: u32, budget: &Budget) -> Result<Id> {
        let pair = [a.min(b), a.max(b)];
        match (self.node(a).named, self.node(b).named) {
            (Some(a), _) if a == Named::default() => return Ok(b),
            (_, Some(b)) if b == Named::default() => return Ok(a),
            (Some(a), Some(b)) => {
                let named = Named {
                    number: a.number.plus(b.number),
                    ups: a.ups + b.ups,
                    star: a.star ^ b.star,
                };
                return self.named(named, budget);
            }
            _ if let Some(&sum) = self.sums.get(&pair) => return Ok(sum),
            _ => {}
        }
        let (depth, mut options) = (deeper(depth)?, [Vec::new(), Vec::new()]);
        for (side, [moved, other]) in (0..2).flat_map(|side| [(side, [a, b]), (side, [b, a])]) {
            for &option in self.options(moved, side, budget)?.iter() {
                options[side].push(self.sum([option, other], depth, budget)?);
            }
        }
        let sum = self.of_options(&mut options, budget)?;
        self.account(budget)?;
        self.sums.insert(pair, sum);
        Ok(sum)
    }

    /// A form of `from`, or else of this store, as a side sees it. `copies` remembers those made.
    pub(super) fn copy(
        &mut self,
        from: Option<&Self>,
        id: Id,
        side: usize,
        copies: &mut FxHashMap<Id, Id>,
        budget: &Budget,
    ) -> Result<Id> {
        let Node { named, options, .. } = from.unwrap_or(self).node(id).clone();
        let (None, Some(sides)) = (named, options) else {
            return self.named(named.unwrap_or_default().seen_by(side), budget);
        };
        if let Some(&copy) = copies.get(&id) {
            return Ok(copy);
        }
        let mut of = |own: usize| {
            sides[own ^ side]
                .iter()
                .map(|&it| self.copy(from, it, side, copies, budget))
                .collect::<Result<_>>()
        };
        let mut options = [of(0)?, of(1)?];
        let copy = self.of_options(&mut options, budget)?;
        copies.insert(id, copy);
        Ok(copy)
    }
}
