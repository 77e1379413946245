//! The moves and the proof of a code with hexadecimal or repeating digits.

use std::ops::RangeInclusive;

use super::sums::{HeapValues, first_values, heaps_of, period_facts};
use crate::base::{Budget, Message, Result};
use crate::model::{Flow, Stop};
use crate::present::{Fact, Proof};
use crate::sequence::{Law, Proved, Wide};

pub(super) struct Hexadecimal {
    pub wide: Wide,
    pub rules: Message,
}

type Found = std::result::Result<bool, Stop>;

/// Whether any size hits. After `window` misses in a row, only the last `window` sizes still can.
fn scan(sizes: RangeInclusive<i64>, window: i64, mut hits: impl FnMut(i64) -> Found) -> Found {
    let (mut size, mut last_hit, mut is_found) = (*sizes.start(), *sizes.start(), false);
    while size <= *sizes.end() {
        if hits(size)? {
            (last_hit, is_found) = (size, true);
        }
        size += 1;
        if size - last_hit > window {
            size = size.max(sizes.end() - window);
            last_hit = size;
        }
    }
    Ok(is_found)
}

impl Hexadecimal {
    fn proved(&mut self, budget: &Budget) -> Result<&Proved> {
        self.wide.reach(i64::MAX, budget)?;
        Ok(self.wide.proved.as_ref().expect("only a law reaches so far"))
    }
}

impl HeapValues for Hexadecimal {
    fn prepare(&mut self, largest: i64, budget: &Budget) -> Result<()> {
        self.wide.reach(largest, budget)
    }

    fn value(&self, heap: i64) -> u64 {
        self.wide.value(heap)
    }

    fn has_move(&self, heap: i64) -> bool {
        let digits = &self.wide.digits;
        let leaves =
            |taken: i64| (1..=(heap - taken).min(3)).any(|it| digits.allows(taken, it as usize));
        digits.allows(heap, 0) || (0..digits.listed.len() as i64).any(leaves)
    }

    fn moves_to(
        &self,
        heap: i64,
        value: u64,
        budget: &Budget,
        visit: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> Flow {
        let (digits, most) = (&self.wide.digits, self.wide.digits.most_parts());
        let mut write =
            |parts: &[i64]| visit(&[&[0; 3], parts].concat()[3 + parts.len() - most.max(2)..]);
        let window = match self.wide.law_for(heap) {
            Some(Proved { automaton: Some((automaton, _)), .. }) => {
                return automaton.moves(heap, [self.value(heap), value], budget, &mut write);
            }
            // Past the start, a move stays one if a period goes from one part to a larger.
            Some(Proved { law, .. }) => {
                law.start + 2 * digits.common_period(law.period) + digits.listed.len()
            }
            None => heap as usize + 1,
        } as i64;
        let with_least = |least: i64| {
            scan(least..=if most > 1 { (heap - least) / 2 } else { 0 }, window, |middle| {
                let rest = heap - least - middle;
                scan((rest - digits.reach()).max(middle)..=rest, window, |largest| {
                    budget.spend(1)?;
                    let parts = [least, middle, largest];
                    let parts = &parts[parts.partition_point(|&it| it == 0)..];
                    let hits = digits.allows(rest - largest, parts.len())
                        && parts.iter().fold(0, |sum, &it| sum ^ self.value(it)) == value;
                    if hits { write(parts).map(|()| true) } else { Ok(false) }
                })
            })
        };
        scan(0..=if most > 2 { heap / 3 } else { 0 }, window, with_least).map(drop)
    }

    fn searches_for_moves(&self) -> bool {
        true
    }

    fn count_moves_to(&self, heap: i64, value: u64, budget: &Budget) -> Result<u128> {
        let mut count = 0;
        Stop::finish(self.moves_to(heap, value, budget, &mut |_| {
            count += 1;
            Ok(budget.spend(8)?)
        }))?;
        Ok(count)
    }

    fn parts(&self, _: i64, numbers: &[i64]) -> Vec<i64> {
        heaps_of(numbers).to_vec()
    }

    fn source(&self, heap: i64) -> Message {
        let Some(&Proved { law: Law { start, period, saltus }, .. }) = self.wide.law_for(heap)
        else {
            return msg!("heaps-source-computed");
        };
        let (periods, rest) =
            ((heap - start as i64) / period as i64, (heap - start as i64) % period as i64);
        match (saltus, start as i64 + rest) {
            (0, like) => msg!("heaps-source-period", start, length = period, heap, like),
            (_, like) => msg!("saltus-source", start, period, saltus, heap, like, periods),
        }
    }

    fn theorem(&mut self, budget: &Budget) -> Result<Proof> {
        let Proved { law, automaton, .. } = self.proved(budget)?;
        let (law @ Law { start, period, saltus }, states) =
            (*law, automaton.as_ref().map(|it| it.1));
        let (rules, digits) = (self.rules.clone(), &self.wide.digits);
        let shown = |from: usize, count| first_values(count, |it| self.value((from + it) as i64));
        let Some(states) = states else {
            let (needed, parts) = (self.wide.values_needed(law), digits.most_parts().max(1));
            let (first, common, listed) =
                (start.max(1), digits.common_period(period), digits.listed.len());
            let step = msg!("hexadecimal-proof", parts, first, common, listed, needed);
            let theorem =
                msg!("heaps-theorem", start, length = period, shown = shown(start, period));
            let steps = [step, msg!("heaps-proof-computed", findings = "")];
            return Ok(period_facts(
                super::proof(rules, theorem, steps),
                start,
                period,
                Some(needed),
            ));
        };
        let theorem =
            msg!("saltus-theorem", start, period, saltus, shown = shown(0, start + period));
        let steps =
            [msg!("saltus-proof-induction"), msg!("saltus-proof-automaton", saltus, states)];
        let mut proof = period_facts(super::proof(rules, theorem, steps), start, period, None);
        proof.facts.push(("saltus", Fact::Number(saltus.into())));
        proof.answer += &format!(" {saltus}");
        Ok(proof)
    }

    fn period(&mut self, budget: &Budget) -> Result<Option<(u64, u64)>> {
        let Law { start, period, saltus } = self.proved(budget)?.law;
        Ok((saltus == 0).then_some((start as u64, period as u64)))
    }
}
