//! Proves that a heap game's values rise by a *saltus* with each period, and finds its moves.
//!
//! Under such a law a heap is a linear function of its value, up to an offset that depends only on
//! the value's *class*: the value itself if it is small, and else its remainder by the saltus. So
//! whether a heap of value `n` has an option of value `v` is a matter of the sum, the XOR and the
//! classes of up to three values, and an automaton can tell by reading `n` and `v` bit by bit.
//!
//! The law is right by induction if every heap reaches each `v < n`, and none reaches `n`. The
//! automaton has finitely many sets of states, so that is checked for all heaps at once.

use rustc_hash::{FxHashMap, FxHashSet};

use super::digits::Digits;
use crate::base::{Budget, Result};
use crate::model::{Flow, Stop};

/// A proof is given up after this many transitions.
const MOST_WORK: usize = 1 << 27;

/// G(n + `period`) = G(n) + `saltus` for every n from `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Law {
    pub start: usize,
    pub period: usize,
    pub saltus: u32,
}

impl Law {
    /// `values` reach through the first period.
    pub fn value(self, values: &[u32], heap: i64) -> u64 {
        let periods = (heap - self.start as i64).max(0) / self.period as i64;
        u64::from(values[(heap - periods * self.period as i64) as usize])
            + periods as u64 * u64::from(self.saltus)
    }
}

/// What is remembered of an option's heaps, from the highest bits of their values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Sum {
    parts: u8,
    classes: [u32; 3],
    /// The whole heap's value less theirs.
    rest: i64,
}

pub(crate) struct Automaton {
    digits: Digits,
    period: i64,
    saltus: i64,
    /// Values below this are classes of their own.
    small: u32,
    /// For each class, `saltus * heap - period * value` of each heap that has such a value.
    offsets: Vec<Vec<i64>>,
    /// With a lower rest the parts are too large. With a higher one, the listed digits are past.
    lowest: i64,
    highest: i64,
}

impl Automaton {
    pub fn new(digits: Digits, law: Law, values: &[u32]) -> Self {
        let (start, period, saltus) = (law.start.max(1), law.period as i64, i64::from(law.saltus));
        let values = &values[..start + law.period];
        let small = 1 + values.iter().copied().max().unwrap_or(0);
        let mut offsets = vec![Vec::new(); (small + law.saltus) as usize];
        for (heap, &value) in values.iter().enumerate().skip(1) {
            let step = if heap < start { usize::MAX } else { law.saltus as usize };
            for class in offsets.iter_mut().skip(value as usize).step_by(step) {
                class.push(saltus * heap as i64 - period * i64::from(value));
            }
        }
        let all = || offsets.iter().flatten().copied();
        let (least, most) = (all().fold(0, i64::min), all().fold(0, i64::max));
        let parts = digits.most_parts() as i64;
        let lowest = (parts * least - most) / period;
        let highest =
            ((saltus * digits.listed.len() as i64 + parts * most - least) / period).max(3);
        Self { digits, period, saltus, small, offsets, lowest, highest }
    }

    fn class_after(&self, class: u32, bit: u32) -> u32 {
        let value = 2 * class + bit;
        value.checked_sub(self.small).map_or(value, |it| self.small + it % self.saltus as u32)
    }

    fn starts(&self) -> impl Iterator<Item = Sum> {
        let is_used = |parts: &u8| self.digits.listed.iter().any(|digit| digit >> parts & 1 == 1);
        (0..4).filter(is_used).map(|parts| Sum { parts, classes: [0; 3], rest: 0 })
    }

    /// Each way to go on, given the next bits of the heap's value and the option's, with the parts' bits.
    fn after(&self, sum: Sum, [own, option]: [u32; 2]) -> impl Iterator<Item = (u32, Sum)> {
        let ways = (0u32..1 << sum.parts).filter(move |bits| bits.count_ones() % 2 == option);
        ways.filter_map(move |bits| {
            let mut rest = 2 * sum.rest + i64::from(own) - i64::from(bits.count_ones());
            if rest > self.highest {
                let cycle = self.saltus * self.digits.repeated as i64;
                rest = self.highest + 1 + (rest - self.highest - 1).checked_rem(cycle)?;
            }
            let classes =
                std::array::from_fn(|part| self.class_after(sum.classes[part], bits >> part & 1));
            (rest >= self.lowest).then_some((bits, Sum { classes, rest, ..sum }))
        })
    }

    /// The parts' offsets in each legal move that has these values, from a heap with `offset`.
    fn legal(&self, sum: Sum, offset: i64) -> impl Iterator<Item = [i64; 3]> {
        let of = move |part: u8| match part < sum.parts {
            true => self.offsets[sum.classes[part as usize] as usize].iter().copied(),
            false => [0].iter().copied(),
        };
        let all = of(0).flat_map(move |a| of(1).flat_map(move |b| of(2).map(move |c| [a, b, c])));
        all.filter(move |parts| {
            let taken = self.period * sum.rest + offset - parts.iter().sum::<i64>();
            taken % self.saltus == 0 && self.digits.allows(taken / self.saltus, sum.parts.into())
        })
    }

    /// How many sets of states it took, unless the law is wrong or they are too many.
    pub fn prove(&self, budget: &Budget) -> Result<Option<usize>> {
        let mut states =
            States { automaton: self, sums: Vec::new(), numbers: FxHashMap::default(), work: 0 };
        let mut start: Vec<_> = self.starts().map(|sum| states.number(sum)).collect();
        // A part's value may have more bits than the heap's.
        loop {
            let padded = states.after(&start, [0, 0]);
            if padded == std::mem::replace(&mut start, padded.clone()) {
                break;
            }
        }
        let mut waiting = vec![(0, false, start)];
        let (mut seen, mut accepted, mut bytes) =
            (FxHashSet::from_iter(waiting.clone()), FxHashMap::default(), 0);
        while let Some((class, is_less, set)) = waiting.pop() {
            let before = states.work;
            for &offset in &self.offsets[class as usize] {
                let accepts = |&state: &u32| {
                    let sum = states.sums[state as usize].0;
                    states.work += 4;
                    *accepted.entry((state, offset)).or_insert_with(|| {
                        states.work += sum
                            .classes
                            .map(|it| self.offsets[it as usize].len().max(1))
                            .iter()
                            .product::<usize>();
                        self.legal(sum, offset).next().is_some()
                    })
                };
                if set.iter().any(accepts) != is_less {
                    return Ok(None);
                }
            }
            for bits @ [own, option] in
                [[0, 0], [1, 0], [1, 1], [0, 1]].into_iter().take(3 + usize::from(is_less))
            {
                let next = (
                    self.class_after(class, own),
                    is_less || option < own,
                    states.after(&set, bits),
                );
                if seen.insert(next.clone()) {
                    bytes += 128 + 8 * next.2.len();
                    waiting.push(next);
                }
            }
            budget.hold_bytes(bytes + 256 * states.sums.len() + 48 * accepted.len())?;
            budget.spend((states.work - before) as u64 / 8)?;
            if states.work > MOST_WORK {
                return Ok(None);
            }
        }
        Ok(Some(seen.len()))
    }

    /// The heaps, rising, that each move leaves from `heap`, whose value is `own`, to `option`.
    pub fn moves(
        &self,
        heap: i64,
        [own, option]: [u64; 2],
        budget: &Budget,
        visit: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> Flow {
        let offset = (i128::from(self.saltus) * i128::from(heap)
            - i128::from(self.period) * i128::from(own)) as i64;
        let mut walk = Walk {
            automaton: self,
            values: [own, option],
            offset,
            dead: FxHashSet::default(),
            budget,
            visit,
        };
        let bits = u64::BITS - (own.saturating_add_signed(-self.lowest) | option).leading_zeros();
        self.starts().try_for_each(|sum| walk.go(bits, sum, [0; 3]).map(drop))
    }
}

/// The states that have been met, whose parts are in order, each with those that follow it.
struct States<'a> {
    automaton: &'a Automaton,
    sums: Vec<(Sum, [Option<Vec<u32>>; 4])>,
    numbers: FxHashMap<Sum, u32>,
    work: usize,
}

impl States<'_> {
    fn number(&mut self, mut sum: Sum) -> u32 {
        sum.classes[..sum.parts.into()].sort_unstable();
        *self.numbers.entry(sum).or_insert_with(|| {
            self.work += 256;
            self.sums.push((sum, Default::default()));
            self.sums.len() as u32 - 1
        })
    }

    fn after(&mut self, set: &[u32], bits: [u32; 2]) -> Vec<u32> {
        let (letter, automaton, mut next) =
            ((2 * bits[0] + bits[1]) as usize, self.automaton, Vec::new());
        for state in set.iter().map(|&it| it as usize) {
            if self.sums[state].1[letter].is_none() {
                let following =
                    automaton.after(self.sums[state].0, bits).map(|it| self.number(it.1));
                self.sums[state].1[letter] = Some(following.collect());
            }
            next.extend(self.sums[state].1[letter].iter().flatten());
        }
        self.work += 4 * next.len() + 64;
        next.sort_unstable();
        next.dedup();
        next
    }
}

/// A search of the automaton's paths on one heap's value and one option's.
struct Walk<'a> {
    automaton: &'a Automaton,
    values: [u64; 2],
    offset: i64,
    /// Where no move was found: the bits left, the state, and which neighbouring parts were alike.
    dead: FxHashSet<(u32, Sum, [bool; 2])>,
    budget: &'a Budget,
    visit: &'a mut dyn FnMut(&[i64]) -> Flow,
}

impl Walk<'_> {
    /// Whether any move goes on from these parts' values, which rise, with `bits` more to come.
    fn go(&mut self, bits: u32, sum: Sum, parts: [u64; 3]) -> std::result::Result<bool, Stop> {
        let (automaton, count, mut is_found) = (self.automaton, usize::from(sum.parts), false);
        let key = (bits, sum, [parts[0] == parts[1], parts[1] == parts[2]]);
        self.budget.spend(4)?;
        if self.dead.contains(&key) {
            return Ok(false);
        }
        if let Some(bit) = bits.checked_sub(1) {
            for (own, next) in automaton.after(sum, self.values.map(|it| (it >> bit & 1) as u32)) {
                let parts: [_; 3] =
                    std::array::from_fn(|it| 2 * parts[it] + u64::from(own >> it & 1));
                is_found |= parts[..count].is_sorted() && self.go(bit, next, parts)?;
            }
        } else {
            for offsets in automaton.legal(sum, self.offset) {
                let heap = |it: usize| {
                    i128::from(automaton.period) * i128::from(parts[it]) + i128::from(offsets[it])
                };
                let mut heaps: Vec<_> =
                    (0..count).map(|it| (heap(it) / i128::from(automaton.saltus)) as i64).collect();
                if (0..count).is_sorted_by_key(|it| (parts[it], offsets[it])) {
                    heaps.sort_unstable();
                    (self.visit)(&heaps)?;
                    is_found = true;
                }
            }
        }
        self.dead.extend((!is_found).then_some(key));
        Ok(is_found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_law_that_fails_only_far_out_is_not_proved() {
        // Taking up to 99 is Nim until a heap of 100.
        let law = Law { start: 0, period: 1, saltus: 1 };
        let proves = |listed, repeated| {
            let automaton = Automaton::new(Digits { listed, repeated }, law, &[0, 1]);
            automaton.prove(&Budget::default()).unwrap().is_some()
        };
        assert!(proves(vec![0, 3], 1));
        assert!(!proves([vec![0], vec![3; 99]].concat(), 0));
        assert!(!proves([vec![0], vec![3; 98], vec![0]].concat(), 99));
    }
}
