//! Finds the period of a sequence, once enough of it is known to prove one.

use super::Code;

/// G(n + `length`) = G(n) for every n from `start`, and neither number can be less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub start: usize,
    pub length: usize,
}

impl Period {
    /// How many values, from heap 0, prove it if they obey it.
    ///
    /// In a subtraction game a value depends only on the few before it. Otherwise it is the bound of
    /// Guy and Smith. No such bound is used for Grundy's game.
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
        let matched = matched(values, length);
        let period = Period { start: values.len() - length - matched, length };
        if is_proved(period) {
            return Some(period);
        }
        // By the theorem of Fine and Wilf, no shift up to `matched` lasts longer than this one.
        length = matched.max(length + 1);
    }
    None
}
