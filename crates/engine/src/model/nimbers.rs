//! The numbers below 2^64 as a field: XOR adds them, and the nim product multiplies them.
//!
//! Those below each F = 2^(2^k) are a field of their own, and F * F = F + F/2. So every operation
//! splits a number into halves, `high * F + low`, and works on those.

use std::sync::LazyLock;

static OF_BYTES: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let mut table = vec![[0; 256]; 256];
    for (a, b) in (0..256).flat_map(|a| (0..=a).map(move |b| (a, b))) {
        let known = |a: u64, b: u64| u64::from(table[a as usize][b as usize]);
        let product = if b < 2 { a * b } else { by_halves(a, b, known) } as u8;
        (table[a as usize][b as usize], table[b as usize][a as usize]) = (product, product);
    }
    table
});

/// The bits in half of the least field that has `number`, which is at least 2.
fn half_width(number: u64) -> u32 {
    1 << number.ilog2().ilog2()
}

fn halves(number: u64, width: u32) -> (u64, u64) {
    (number >> width, number & ((1 << width) - 1))
}

fn by_halves(a: u64, b: u64, times: impl Fn(u64, u64) -> u64) -> u64 {
    let width = half_width(a | b);
    let ((a_high, a_low), (b_high, b_low)) = (halves(a, width), halves(b, width));
    let lows = times(a_low, b_low);
    let high = times(a_high ^ a_low, b_high ^ b_low) ^ lows;
    high << width | (lows ^ times(times(a_high, b_high), 1 << (width - 1)))
}

/// The least number that is not `x*b + a*y + x*y`, in this arithmetic, for any `x < a` and `y < b`.
pub fn nim_product(a: u64, b: u64) -> u64 {
    match (a.min(b), a | b) {
        (0 | 1, _) => a * b,
        (_, ..256) => OF_BYTES[a as usize][b as usize].into(),
        _ => by_halves(a, b, nim_product),
    }
}

fn square(number: u64) -> u64 {
    nim_product(number, number)
}

/// `number` must not be 0. Its product with its conjugate lies in the smaller field.
fn inverse(number: u64) -> u64 {
    if number == 1 {
        return 1;
    }
    let conjugate = number ^ (number >> half_width(number));
    nim_product(conjugate, inverse(nim_product(number, conjugate)))
}

/// The roots of `z*z + sum*z + product` among the numbers of `width` bits.
fn roots(sum: u64, product: u64, width: u32) -> Vec<u64> {
    if sum == 0 {
        return vec![(1..width).fold(product, |it, _| square(it))];
    }
    let (mut rest, mut root) = (nim_product(product, inverse(square(sum))), 0);
    if rest >> (width - 1) != 0 {
        return Vec::new();
    }
    // `x*x + x` is linear, and lowers the highest bit of `x` by one place.
    while rest != 0 {
        let bit = 2 << rest.ilog2();
        (rest, root) = (rest ^ square(bit) ^ bit, root ^ bit);
    }
    [root, root ^ 1].map(|it| nim_product(it, sum)).into()
}

/// Some pairs that have this nim product, and whose highest bits are at the places `tops`.
///
/// The attempts 0, 1, 2, ... give each pair once, and `None` follows the last. An attempt fixes
/// the high halves, which leaves a quadratic equation, so about every other one succeeds.
pub(crate) fn nim_factors(product: u64, tops: [u32; 2], attempt: u64) -> Option<Vec<[u64; 2]>> {
    let [first, second] = tops;
    if first > second {
        let pairs = nim_factors(product, [second, first], attempt)?;
        return Some(pairs.into_iter().map(|[a, b]| [b, a]).collect());
    }
    if second == 0 {
        return (attempt == 0 && product == 1).then(|| vec![[1, 1]]);
    }
    let width = 1 << second.ilog2();
    let (high, low) = halves(product, width);
    (high >> width == 0).then_some(())?;
    let Some(first) = first.checked_sub(width) else {
        let pairs = nim_factors(high, [first, second - width], attempt)?;
        let whole = |[a, b_high]: [u64; 2]| [a, b_high << width | nim_product(low, inverse(a))];
        return Some(pairs.into_iter().map(whole).collect());
    };
    let second = second - width;
    let (a_bits, b_bits) = halves(attempt, second);
    (a_bits >> first == 0).then_some(())?;
    let (a, b) = (1 << first | a_bits, 1 << second | b_bits);
    let scale = inverse(nim_product(a, b));
    // The sum and the product of the two ratios of a low half to its high half.
    let (sum, both) = (nim_product(high, scale) ^ 1, nim_product(low, scale) ^ (1 << (width - 1)));
    let whole = |high: u64, ratio| high << width | nim_product(high, ratio);
    Some(roots(sum, both, width).into_iter().map(|it| [whole(a, it), whole(b, it ^ sum)]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn the_product_is_the_mex_of_its_definition() {
        for (a, b) in (0..40).flat_map(|a| (0..40).map(move |b| (a, b))) {
            let option = |(x, y)| nim_product(x, b) ^ nim_product(a, y) ^ nim_product(x, y);
            let options: Vec<_> =
                (0..a).flat_map(|x| (0..b).map(move |y| (x, y))).map(option).collect();
            assert_eq!((0..).find(|it| !options.contains(it)), Some(nim_product(a, b)));
        }
    }

    #[test]
    fn large_numbers_obey_the_laws_of_a_field() {
        let mut random = Random::new(0, 0);
        for _ in 0..2000 {
            let [a, b, c] = [(); 3].map(|()| random.word() >> random.below(64) | 1);
            assert_eq!(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
            assert_eq!(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
            assert_eq!(nim_product(a, inverse(a)), 1);
        }
        assert_eq!(square(1 << 32), 3 << 31);
    }

    #[test]
    fn the_attempts_give_every_pair_of_factors_once() {
        for product in (1..70).chain([255, 256, 300, 4097, 65535]) {
            let mut found: Vec<_> = (0..100)
                .map(|it| [it / 10, it % 10])
                .flat_map(|tops| (0..).map_while(move |it| nim_factors(product, tops, it)))
                .flatten()
                .collect();
            found.sort_unstable();
            let pairs = (1..1024).map(|a| [a, nim_product(product, inverse(a))]);
            assert_eq!(found, pairs.filter(|it| it[1] < 1024).collect::<Vec<_>>(), "{product}");
        }
    }
}
