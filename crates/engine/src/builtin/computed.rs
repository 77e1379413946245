//! Heap games with no closed form: their values are computed, until they are proved periodic.

use super::sums::{HeapValues, first_values, period_facts};
use crate::base::{Budget, Message, Result};
use crate::model::Flow;
use crate::present::Proof;
use crate::sequence::{Period, Sequence};

pub(super) struct Computed {
    pub sequence: Sequence,
    pub rules: Message,
    /// Whether a move is written as the amount taken, and not as the two parts left.
    pub writes_amounts: bool,
}

impl Computed {
    /// The moves that leave this value in at most one heap.
    fn whole_moves(&self, heap: i64, value: u64) -> Vec<i64> {
        let code = self.sequence.code();
        let clears =
            usize::try_from(heap).is_ok_and(|heap| code.leaves_none.binary_search(&heap).is_ok());
        let left =
            code.leaves_one.iter().rev().map(|&taken| heap - taken as i64).filter(|&left| left > 0);
        clears
            .then_some(0)
            .into_iter()
            .chain(left)
            .filter(|&left| self.value(left) == value)
            .collect()
    }

    /// The stones that each way to split leaves, rising, and its largest smaller part.
    fn splits(&self, heap: i64) -> impl Iterator<Item = (i64, i64)> {
        let code = self.sequence.code();
        let totals = code.leaves_two.iter().rev().map(move |&taken| heap - taken as i64);
        totals.map(|total| (total, (total - i64::from(code.unequal)).max(0) / 2))
    }

    fn splits_to(&self, total: i64, left: i64, value: u64) -> bool {
        self.value(left) ^ self.value(total - left) == value
    }

    /// The period's start and length. From there on, the values of a heap's splits repeat too.
    fn repetition(&self) -> Option<(i64, i64)> {
        self.sequence.period().map(|Period { start, length }| (start.max(1) as i64, length as i64))
    }
}

impl HeapValues for Computed {
    fn prepare(&mut self, largest: i64, budget: &Budget) -> Result<()> {
        self.sequence.reach(largest, budget)
    }

    #[inline]
    fn value(&self, heap: i64) -> u64 {
        self.sequence.value(heap).into()
    }

    fn has_move(&self, heap: i64) -> bool {
        let code = self.sequence.code();
        code.leaves_none.iter().any(|&taken| taken as i64 == heap)
            || code.leaves_one.iter().any(|&taken| (taken as i64) < heap)
            || self.splits(heap).any(|(_, most_left)| most_left > 0)
    }

    fn moves_to(
        &self,
        heap: i64,
        value: u64,
        budget: &Budget,
        visit: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> Flow {
        budget.spend(self.sequence.code().leaves_one.len() as u64)?;
        let whole = self.whole_moves(heap, value);
        if self.writes_amounts {
            return whole.iter().rev().try_for_each(|left| visit(&[heap - left]));
        }
        whole.iter().try_for_each(|&right| visit(&[0, right]))?;
        let splits: Vec<_> = self.splits(heap).collect();
        let (start, length) = self.repetition().unwrap_or((heap, 0));
        let mut give_up = start + length;
        for left in 1..=splits.last().map_or(0, |&(_, most)| most) {
            if left > give_up {
                break;
            }
            budget.spend(1)?;
            for &(total, _) in splits
                .iter()
                .filter(|&&(total, most)| left <= most && self.splits_to(total, left, value))
            {
                give_up = give_up.max(left + length);
                visit(&[left, total - left])?;
            }
        }
        Ok(())
    }

    fn count_moves_to(&self, heap: i64, value: u64, budget: &Budget) -> Result<u128> {
        let mut count = self.whole_moves(heap, value).len() as u128;
        let (start, length) = self.repetition().unwrap_or((heap + 1, 0));
        for (total, most) in self.splits(heap) {
            let looked_at = most.min(start + length - 1);
            budget.spend(looked_at as u64)?;
            let repeats = |left: i64| if left < start { 1 } else { (most - left) / length + 1 };
            let found = (1..=looked_at).filter(|&left| self.splits_to(total, left, value));
            count += found.map(repeats).sum::<i64>() as u128;
        }
        budget.spend(self.sequence.code().leaves_one.len() as u64)?;
        Ok(count)
    }

    fn parts(&self, heap: i64, numbers: &[i64]) -> Vec<i64> {
        match *numbers {
            [taken] => vec![heap - taken],
            [0, right] => vec![right],
            _ => numbers.to_vec(),
        }
    }

    fn source(&self, heap: i64) -> Message {
        // Whether a period is known yet depends on what was asked before, so only a heap past
        // the computed ones mentions it.
        match self.sequence.period().filter(|_| heap >= self.sequence.values().len() as i64) {
            Some(Period { start, length }) => {
                let like = start as i64 + (heap - start as i64) % length as i64;
                msg!("heaps-source-period", start, length, heap, like)
            }
            None => msg!("heaps-source-computed"),
        }
    }

    fn theorem(&mut self, budget: &Budget) -> Result<Proof> {
        let period @ Period { start, length } = self.sequence.prove(budget)?;
        let (code, values) = (self.sequence.code(), self.sequence.values());
        let (needed, reach) = (period.values_needed(code).unwrap_or(0), code.reach());
        let shown = first_values(length, |index| values[start + index].into());
        let bound = match code.is_subtraction() {
            true => msg!("heaps-proof-window", reach, start, length, needed),
            false => msg!("heaps-proof-splits", reach, first = start.max(1), length, needed),
        };
        let steps = [bound, msg!("heaps-proof-computed", findings = self.sequence.findings())];
        let proof =
            super::proof(self.rules.clone(), msg!("heaps-theorem", start, length, shown), steps);
        Ok(period_facts(proof, start, length, Some(needed)))
    }

    fn period(&mut self, budget: &Budget) -> Result<Option<(u64, u64)>> {
        let Period { start, length } = self.sequence.prove(budget)?;
        Ok(Some((start as u64, length as u64)))
    }

    fn sequence(&mut self, from: i64, to: i64, budget: &Budget) -> Result<Option<Vec<u16>>> {
        self.sequence.stretch(from, to, budget).map(Some)
    }
}
