//! Finds the period of a sequence, once enough of it is known to prove one.
//!
//! Let a move remove at most `t` stones, and let G(n + p) = G(n) be known from n = `s` up to, but
//! not including, some `n`. It holds for that `n` too if the two heaps' options have the same values.
//!
//! - In a subtraction game, take `n >= s + t`. Both heaps allow every move, and each move leaves
//!   heaps that are `p` apart, the smaller in `s..n`.
//! - In an octal game, take `s >= 1` and `n >= 2s + p + t` (Guy and Smith). No move clears either
//!   heap. The larger part of an option of `n` lies in `s..n`, and that of `n + p` in
//!   `s + p..n + p`. Adding or removing `p` stones there keeps its value and leaves it non-empty,
//!   so it turns an option of either heap into one of the other.
//! - In Grundy's game that could make the parts equal, so no period is ever claimed.
//!
//! The least period divides every other and starts at the same heap, so it is proved first.

use super::recurrence::Code;

/// G(n + `length`) = G(n) for every n from `start`, and neither number can be less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub start: usize,
    pub length: usize,
}

impl Period {
    /// How many values, from heap 0, prove it if they obey it.
    pub fn values_needed(self, code: &Code) -> Option<usize> {
        match (code.is_subtraction(), code.unequal) {
            (true, _) => Some(self.start + self.length + code.reach().max(1)),
            (false, false) => Some(2 * (self.start.max(1) + self.length) + code.reach()),
            (false, true) => None,
        }
    }
}

/// How many values from the end equal those `shift` before them.
fn matched(values: &[u16], shift: usize) -> usize {
    let (earlier, later) = (&values[..values.len() - shift], &values[shift..]);
    let blocks =
        earlier.as_rchunks::<8>().1.iter().rev().zip(later.as_rchunks::<8>().1.iter().rev());
    let whole = 8 * blocks.take_while(|(a, b)| a == b).count();
    let rest = earlier.iter().rev().zip(later.iter().rev()).skip(whole);
    whole + rest.take_while(|(a, b)| a == b).count()
}

pub(super) fn find(code: &Code, values: &[u16]) -> Option<Period> {
    let is_proved =
        |period: Period| period.values_needed(code).is_some_and(|needed| needed <= values.len());
    let mut length = 1;
    while is_proved(Period { start: 0, length }) {
        // In an octal game a proof needs half the values to repeat, so certainly the last four.
        if let (false, 8.., Some(last)) =
            (code.is_subtraction(), values.len(), values.last_chunk::<4>())
        {
            let earlier = &values[values.len() / 2 - 4..values.len() - length];
            length += earlier.array_windows().rev().position(|window| window == last)?;
        }
        let matched = matched(values, length);
        let period = Period { start: values.len() - length - matched, length };
        if is_proved(period) {
            return Some(period);
        }
        // By the theorem of Fine and Wilf, no longer shift up to `matched` starts earlier than this
        // one, so it would need still more values.
        length = matched.max(length + 1);
    }
    None
}
