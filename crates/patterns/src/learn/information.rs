//! How much it takes to write something down, in sixteenths of a bit.
//!
//! It is all in whole numbers, so that every platform prefers the same formula.

use std::sync::LazyLock;

use super::probes::PROBES;

/// For each unit of a formula's price.
pub(super) const PER_PRICE: u32 = 4 * 16;

fn log2(number: u64) -> u32 {
    // Each squaring shows one more bit of the fraction.
    let whole = number.ilog2();
    let (mut part, mut fraction) = (number << 24 >> whole, 0);
    for _ in 0..4 {
        part = (part * part) >> 24;
        let bit = part >> 25;
        (fraction, part) = (2 * fraction + bit as u32, part >> bit);
    }
    16 * whole + fraction
}

/// The logarithms of their factorials.
static FACTORIALS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let add = |total: &mut u32, number: u64| {
        *total += log2(number.max(1));
        Some(*total)
    };
    (0..=PROBES as u64).scan(0, add).collect()
});

/// To say which `errors` of `count` probes an answer gets wrong, and what is right there.
pub(super) fn of_errors(errors: usize, count: usize, is_yes_or_no: bool) -> u32 {
    const PER_VALUE: u32 = 3 * 16;
    let some = errors.min(count / 2);
    let which = FACTORIALS[count].saturating_sub(FACTORIALS[some] + FACTORIALS[count - some]);
    which + log2(errors as u64 + 1) + if is_yes_or_no { 0 } else { PER_VALUE * errors as u32 }
}

#[cfg(test)]
mod tests {
    #[test]
    fn logarithms_are_those_of_floats_rounded_down() {
        for number in 1..=1000u64 {
            assert_eq!(super::log2(number), (16.0 * (number as f64).log2()) as u32, "{number}");
        }
    }
}
