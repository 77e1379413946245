//! Which of two forms is better for a side.

use super::forms::{Forms, Id, Named, PENDING, deeper};
use crate::base::{Budget, Result};

impl Forms {
    /// Whether `a` is no better than `b` for this side.
    #[inline]
    pub(super) fn is_no_better(
        &mut self,
        side: usize,
        [a, b]: [Id; 2],
        budget: &Budget,
    ) -> Result<bool> {
        self.is_at_most(if side == 0 { [a, b] } else { [b, a] }, 0, budget)
    }

    /// What names and stops tell, which is all there is to tell if either is a number.
    #[inline]
    fn at_a_glance(&self, [a, b]: [Id; 2]) -> Option<bool> {
        let (low, high) = (self.node(a), self.node(b));
        if a == b || low.floors[1].opposite() < high.floors[0] {
            return Some(true);
        }
        if low.floors[0] > high.floors[0] || high.floors[1] > low.floors[1] {
            return Some(false);
        }
        let (low, high) = low.named.zip(high.named)?;
        Some(Named { ups: high.ups - low.ups, star: high.star ^ low.star, ..high }.leans_up())
    }

    #[inline]
    fn is_at_most(&mut self, pair: [Id; 2], depth: u32, budget: &Budget) -> Result<bool> {
        self.at_a_glance(pair).map_or_else(|| self.play_out(pair, depth, budget), Ok)
    }

    /// Left has no move in `a` that is as good as `b`, nor Right one in `b` as good as `a`.
    fn play_out(&mut self, pair @ [a, b]: [Id; 2], depth: u32, budget: &Budget) -> Result<bool> {
        let is_pending = pair.contains(&PENDING);
        if let Some(&known) =
            if is_pending { &self.is_below_pending } else { &self.is_below }.get(&pair)
        {
            return Ok(known);
        }
        let (depth, mut holds) = (deeper(depth)?, true);
        'sides: for (side, id) in pair.into_iter().enumerate() {
            let options = self.options(id, side, budget)?;
            budget.spend(1 + options.len() as u64)?;
            for &option in options.iter() {
                if self.is_at_most(
                    if side == 0 { [b, option] } else { [option, a] },
                    depth,
                    budget,
                )? {
                    holds = false;
                    break 'sides;
                }
            }
        }
        if self.is_below.len() == self.is_below.capacity() {
            self.account(budget)?;
        }
        if is_pending { &mut self.is_below_pending } else { &mut self.is_below }
            .insert(pair, holds);
        Ok(holds)
    }
}
