//! Checks that a batch of guessed heaps reaches every rare value below its guess.
//!
//! Each value has a bit plane that marks the heaps that have it. If a small heap has the value
//! `v ^ u`, then plane `u`, shifted by that heap and the stones removed, marks heaps that reach
//! `v`. Such witnesses are learnt from the heaps that no known one covers.
//!
//! A witness outlives rollbacks and masks, since all that it assumes is the value of the small
//! heap, which lies before the batch and so is true.

use std::cmp::Reverse;

use super::event::Event;
use super::exact::find_split;
use super::rarity::Mask;
use super::recurrence::Code;
use super::tuning::{LONGEST_BATCH, LONGEST_LOOK_BACK, Tuning};
use super::vector::{Portable, Simd};

const WORDS: usize = LONGEST_BATCH / 64;
/// The spare words keep the planes out of each other's cache sets.
const STRIDE: usize = 2 * LONGEST_LOOK_BACK / 64 + 8;
/// Witnesses applied between two looks at what is left.
const ROUND: usize = 8;

type Heaps = [u64; WORDS];

#[derive(Clone, Copy)]
struct Witness {
    /// From the batch's first word in plane 0.
    offset: i32,
    shift: u16,
    merit: u16,
}

impl Witness {
    fn new(plane: u16, distance: usize) -> Self {
        let offset = (usize::from(plane) * STRIDE) as i32 - distance.div_ceil(64) as i32;
        Self { offset, shift: (distance.wrapping_neg() % 64) as u16, merit: 0 }
    }

    /// The heaps of the batch at word `at` that it covers.
    #[inline(always)]
    fn heaps<S: Simd>(self, simd: S, words: &[u64], at: usize) -> S::Vector {
        let from = at.wrapping_add_signed(self.offset as isize);
        let source = &words[from..from + WORDS + 1];
        let (low, high) =
            (simd.words(&source.as_chunks().0[0]), simd.words(&source[1..].as_chunks().0[0]));
        simd.or(simd.right(low, self.shift.into()), simd.left(high, 64 - u32::from(self.shift)))
    }

    /// Takes the heaps that it covers out of `open`.
    #[inline(always)]
    fn cover(self, words: &[u64], at: usize, open: &mut Heaps) {
        *open = without(*open, self.heaps(Portable, words, at));
    }
}

#[inline(always)]
fn without(heaps: Heaps, others: Heaps) -> Heaps {
    std::array::from_fn(|word| heaps[word] & !others[word])
}

pub(super) struct Verifier {
    tuning: Tuning,
    /// The planes end to end. Each covers two look-backs from `base`, and is zero from `filled`.
    words: Vec<u64>,
    base: isize,
    filled: usize,
    /// For each value.
    witnesses: Vec<Vec<Witness>>,
    batches: usize,
}

#[inline(always)]
fn is_empty(heaps: &Heaps) -> bool {
    heaps.iter().fold(0, |all, word| all | word) == 0
}

fn count(heaps: &Heaps) -> u32 {
    heaps.iter().map(|word| word.count_ones()).sum()
}

impl Verifier {
    pub fn new(tuning: Tuning) -> Self {
        Self {
            tuning,
            words: Vec::new(),
            base: -(tuning.look_back as isize),
            filled: 1,
            witnesses: Vec::new(),
            batches: 0,
        }
    }

    /// Marks the heaps up to the end of the batch that starts at `start`.
    #[inline(always)]
    fn catch_up(&mut self, values: &[u16], start: usize) {
        let Tuning { batch, look_back, .. } = self.tuning;
        if (start + batch) as isize > self.base + 2 * look_back as isize {
            Event::VerifierSlide.at(start);
            let base = (start - look_back) as isize;
            let dropped = ((base - self.base) as usize / 64).min(STRIDE);
            for plane in self.words.chunks_exact_mut(STRIDE) {
                plane.copy_within(dropped.., 0);
                plane[STRIDE - dropped..].fill(0);
            }
            (self.base, self.filled) = (base, self.filled.max(base as usize));
        }
        let planes = usize::from(values[self.filled..].iter().copied().max().unwrap_or(0)) + 1;
        if planes > self.witnesses.len() {
            self.words.resize(planes * STRIDE, 0);
            self.witnesses.resize(planes, Vec::new());
        }
        self.flip(values);
    }

    #[inline(always)]
    fn flip(&mut self, values: &[u16]) {
        for (bit, &value) in
            ((self.filled as isize - self.base) as usize..).zip(&values[self.filled..])
        {
            self.words[usize::from(value) * STRIDE + bit / 64] ^= 1 << (bit % 64);
        }
        self.filled = values.len();
    }

    /// The first wrong guess from `start` on, which must be the start of a batch, as long as it
    /// `goes_on` to the next batch. The guesses from there on are forgotten.
    pub fn first_wrong(
        &mut self,
        simd: impl Simd,
        code: &Code,
        mask: Mask,
        values: &[u16],
        start: usize,
        goes_on: impl FnMut(&usize) -> bool,
    ) -> Option<usize> {
        let batch = self.tuning.batch;
        (start..values.len()).step_by(batch).take_while(goes_on).find_map(|start| {
            let values = &values[..values.len().min(start + batch)];
            let wrong = simd.enabled(
                #[inline(always)]
                || self.check_batch(simd, code, mask, values, start),
            )?;
            self.filled = wrong;
            self.flip(values);
            self.filled = wrong;
            Some(wrong)
        })
    }

    #[inline(always)]
    fn check_batch(
        &mut self,
        simd: impl Simd,
        code: &Code,
        mask: Mask,
        values: &[u16],
        start: usize,
    ) -> Option<usize> {
        self.catch_up(values, start);
        self.batches += 1;
        let at = (start as isize - self.base) as usize / 64;
        let (mut above, mut wrong) = (first_heaps(values.len() - start), None);
        for value in 0..self.witnesses.len() as u16 {
            Witness::new(value, 0).cover(&self.words, at, &mut above);
            if is_empty(&above) {
                break;
            }
            let is_rare = |parity| u64::from(!mask.is_common(parity, value));
            let rare_at = 0x5555_5555_5555_5555 * (is_rare(0) | is_rare(1) << 1);
            if rare_at == 0 {
                continue;
            }
            let open = above.map(|word| word & rare_at);
            if self.batches.is_power_of_two() || self.batches.is_multiple_of(128) {
                self.review(value, at, open);
            }
            let (wanted, mut covered) = (simd.words(&open), simd.splat(0));
            for round in self.witnesses[usize::from(value)].chunks(ROUND) {
                if simd.covers(covered, wanted) {
                    break;
                }
                for witness in round {
                    covered = simd.or(covered, witness.heaps(simd, &self.words, at));
                }
            }
            let open = without(open, simd.to_words(covered));
            if let Some(lane) = self.first_unreached(simd, code, values, start, value, open) {
                wrong = Some(start + lane);
                above.iter_mut().zip(first_heaps(lane)).for_each(|(word, kept)| *word &= kept);
            }
        }
        wrong
    }

    /// Checks the heaps that are left one by one, and learns a witness from each.
    #[inline(always)]
    fn first_unreached(
        &mut self,
        simd: impl Simd,
        code: &Code,
        values: &[u16],
        start: usize,
        value: u16,
        mut open: Heaps,
    ) -> Option<usize> {
        let at = (start as isize - self.base) as usize / 64;
        while let Some(word) = open.iter().position(|&word| word != 0) {
            let lane = 64 * word + open[word].trailing_zeros() as usize;
            open[word] &= open[word] - 1;
            let heap = start + lane;
            let Some(distance) = reaching_distance(simd, code, &values[..heap], value) else {
                return Some(lane);
            };
            let witnesses = &mut self.witnesses[usize::from(value)];
            if witnesses.len() >= self.tuning.most_witnesses {
                Event::WitnessesFull.at(heap);
                continue;
            }
            // The small part must be no guess, and stay the smaller one, so that the parts differ.
            if distance <= self.tuning.look_back && 2 * distance < start {
                let witness = Witness::new(values[heap - distance], distance);
                witness.cover(&self.words, at, &mut open);
                witnesses.push(witness);
            }
        }
        None
    }

    /// Moves up the witnesses that have lately covered the most heaps, and makes room for new ones.
    #[inline(never)]
    fn review(&mut self, value: u16, at: usize, open: Heaps) {
        let (witnesses, words) = (&mut self.witnesses[usize::from(value)], &self.words);
        let covered = |witness: &Witness| {
            count(&open) - count(&without(open, witness.heaps(Portable, words, at)))
        };
        for witness in witnesses.iter_mut() {
            witness.merit = witness.merit - witness.merit / 8 + covered(witness) as u16 * 16;
        }
        witnesses.sort_by_key(|witness| Reverse(witness.merit));
        witnesses.truncate(self.tuning.most_witnesses * 7 / 8);
    }
}

#[inline(always)]
fn first_heaps(count: usize) -> Heaps {
    std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32))
}

/// How far below heap `values.len()` the larger part lies, in some option with this value.
#[inline(always)]
fn reaching_distance(simd: impl Simd, code: &Code, values: &[u16], value: u16) -> Option<usize> {
    let heap = values.len();
    if let Some(&taken) = code.leaves_one.iter().find(|&taken| values[heap - taken] == value) {
        return Some(taken);
    }
    // Some ways to split never reach some values, so all are tried near before any is tried far.
    let (mut from, mut to) = (1, 256);
    while from <= heap / 2 {
        for (total, parts) in code.splits(heap) {
            if let Some(part) = find_split(simd, values, total, from, to.min(*parts.end()), value) {
                return Some(heap - total + part);
            }
        }
        (from, to) = (to + 1, to * 8);
    }
    None
}
