//! The few positions on which terms are told apart, and sets of them.

use std::collections::BTreeMap;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use rustc_hash::FxHashSet;

use crate::evidence::{Case, Evidence, shuffle};

pub(super) const PROBES: usize = 256;
/// What a term is where it has no value.
pub(super) const UNDEFINED: i32 = i32::MIN;

pub(super) type Values = [i32; PROBES];

/// A set of probes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Mask(pub [u64; PROBES / 64]);

impl Mask {
    #[inline(always)]
    pub fn of(holds: impl Fn(usize) -> bool) -> Self {
        let truths: [u8; PROBES] = std::array::from_fn(|probe| holds(probe).into());
        let (bytes, _) = truths.as_chunks::<8>();
        // The product gathers the low bits of eight bytes in its top byte.
        let byte = |index: usize| {
            (u64::from_le_bytes(bytes[index]).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        Self(std::array::from_fn(|word| {
            u64::from_le_bytes(std::array::from_fn(|it| byte(8 * word + it)))
        }))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn members(self) -> Vec<usize> {
        (0..PROBES).filter(|probe| self.0[probe / 64] >> (probe % 64) & 1 == 1).collect()
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Mask {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Mask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

pub(super) struct Probes<'a> {
    /// One for each probe. If there are too few, they repeat.
    pub cases: Vec<&'a Case>,
    /// Those that are no repeats.
    pub all: Mask,
    /// Their values, with one that no term has for those that are too large.
    pub target: Values,
}

impl<'a> Probes<'a> {
    /// The `needed` cases, and then the `usual` ones.
    pub fn new(needed: &[&'a Case], usual: &[&'a Case]) -> Self {
        let needed = &needed[needed.len().saturating_sub(PROBES / 2)..];
        let others = usual.iter().filter(|case| needed.iter().all(|it| it.rank != case.rank));
        let mut cases: Vec<_> = needed.iter().chain(others).take(PROBES).copied().collect();
        // Several searches look at the first few probes alone.
        cases.sort_by_cached_key(|case| surewin_engine::workspace::fingerprint(!case.rank));
        let all = Mask::of(|probe| probe < cases.len());
        let cases: Vec<_> = cases.into_iter().cycle().take(PROBES).collect();
        let target =
            std::array::from_fn(|probe| narrowed(Some(cases[probe].value)).unwrap_or(i32::MAX));
        Self { cases, all, target }
    }
}

/// `None` for a value that is too large to search with.
#[inline(always)]
pub(super) fn narrowed(value: Option<i64>) -> Option<i32> {
    value.map_or(Some(UNDEFINED), |it| (it.unsigned_abs() < 1 << 30).then_some(it as i32))
}

/// Seen cases of every value and length alike, but for those of the `skipped` ranks. No two differ
/// only in an order that makes no difference.
pub(super) fn varied<'a>(evidence: &'a Evidence, skipped: &[usize]) -> Vec<&'a Case> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    let is_skipped = |case: &Case| skipped.binary_search(&case.rank).is_ok();
    for case in evidence.seen.iter().filter(|case| !is_skipped(case)) {
        groups.entry((case.value.clamp(-2, 4), case.length.min(8))).or_default().push(case);
    }
    let mut turns = Vec::new();
    for ((value, _), mut group) in groups {
        shuffle(&mut group);
        let mut known = FxHashSet::default();
        group.retain(|case| {
            known.len() < PROBES && known.insert(case.in_order(&evidence.unordered))
        });
        // The last group has all the larger values.
        let weight = if value == 4 { 1 } else { 3 };
        turns.extend(
            group.into_iter().take(PROBES).enumerate().map(|(turn, case)| (turn * weight, case)),
        );
    }
    turns.sort_by_key(|turn| turn.0);
    turns.into_iter().take(PROBES).map(|turn| turn.1).collect()
}
