//! A hash that may stand for its value.

use std::hash::{Hash, Hasher};

/// It has 64 bits in a browser too, where the hashers for tables have 32 and would often collide.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut mixer = Mixer(1);
    value.hash(&mut mixer);
    mixer.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 29;
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_million_rows_of_signs_differ() {
        let row = |bits: i32| std::array::from_fn::<i32, 20, _>(|place| -(bits >> place & 1));
        let mut prints: Vec<_> = (0..1 << 20).map(|bits| super::fingerprint(row(bits))).collect();
        prints.sort_unstable();
        assert!(prints.is_sorted_by(|a, b| a < b));
    }
}
