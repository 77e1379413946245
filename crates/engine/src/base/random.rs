//! Seeded randomness that gives the same numbers on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// ChaCha8 with our own seeding and range sampling, since a library's may change.
pub struct Random(ChaCha8Rng);

impl Random {
    /// Streams of one seed are independent, so case 7 does not depend on cases 0 to 6.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut chacha = ChaCha8Rng::from_seed(key);
        chacha.set_stream(stream);
        Self(chacha)
    }

    /// Any 64 bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: u64) -> u64 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            if product as u64 >= biased {
                return (product >> 64) as u64;
            }
        }
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let offset = match high.abs_diff(low).checked_add(1) {
            Some(span) => self.below(span),
            None => self.word(),
        };
        low.wrapping_add_unsigned(offset)
    }

    /// Uniform among the places of a list, which must not be empty.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    /// True once in so many times.
    pub fn one_in(&mut self, odds: u64) -> bool {
        self.below(odds) == 0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// A seeded order. Its streams are not those of the cases.
pub fn shuffle<T>(items: &mut [T], seed: u64, stream: u64) {
    Random::new(seed, !stream).shuffle(items);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_is_the_published_chacha8_keystream() {
        let first_bytes = [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6];
        assert_eq!(Random::new(0, 0).word().to_le_bytes(), first_bytes);
    }
}
