//! Positions that fit in twelve bytes, and so in a register or two.

use super::codec::{END, SMALL_END, TEXT, TUPLE};

const BYTES: usize = 12;

/// A string fits if it has up to this many letters, all among the first four that the game had.
const MOST_LETTERS: usize = 43;
const LETTERS: u8 = 4;
/// The tag of such a string, which no encoded position has.
const SPELT: u8 = 254;

/// Room for the encoding of any short position.
pub(super) type Buffer = [u8; MOST_LETTERS + 2];

/// The bytes of the encoding from the lowest up, or [`SPELT`] below a 1 and two bits a letter.
/// No position's bytes begin with another's, so it needs no length.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Short(pub u128);

impl Short {
    #[inline(always)]
    pub fn hash(self) -> u32 {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
        let mixed = (self.0 as u64).wrapping_mul(ODD[0]) ^ (self.0 >> 64) as u64;
        ((mixed ^ mixed >> 32).wrapping_mul(ODD[1]) >> 32) as u32
    }

    pub fn of_bytes(encoded: &[u8]) -> Option<Self> {
        let fold = |word, &byte| word << 8 | u128::from(byte);
        (encoded.len() <= BYTES).then(|| Self(encoded.iter().rfold(0, fold)))
    }

    /// A tuple of a few small numbers. Bytes that are written to memory one by one and read back
    /// as a word stall the processor, so this encodes none.
    #[inline(always)]
    pub fn of_row<T>(items: &[T], number: impl Fn(&T) -> i64) -> Option<Self> {
        (items.len() + 2 <= BYTES).then_some(())?;
        let mut beyond = 0;
        let mut half = |items: &[T], last: u8| {
            items.iter().map(&number).rfold(u64::from(last), |word, it| {
                beyond |= it | (i64::from(SMALL_END) - 1).wrapping_sub(it);
                word << 8 | it as u64
            })
        };
        // Halves of 64 bits are quicker to shift.
        let (low, high) = match items.split_at_checked(7) {
            Some((low, high)) => (half(low, 0), half(high, END)),
            None => (half(items, END), 0),
        };
        (beyond >= 0)
            .then(|| Self(u128::from(high) << 64 | u128::from(low << 8 | u64::from(TUPLE))))
    }
}

/// The letters that strings are spelt with. Once it is full it stays, so no string changes its form.
pub(super) struct Alphabet {
    letters: Vec<u8>,
    /// The two bits of each byte, or [`LETTERS`] if it has none.
    bits: [u8; 256],
}

impl Default for Alphabet {
    fn default() -> Self {
        Self { letters: Vec::new(), bits: [LETTERS; 256] }
    }
}

impl Alphabet {
    pub fn learn(&mut self, text: &[u8]) {
        for &letter in text {
            if self.letters.len() == LETTERS.into() {
                return;
            }
            if letter.is_ascii() && !self.has(letter) {
                self.bits[usize::from(letter)] = self.letters.len() as u8;
                self.letters.push(letter);
            }
        }
    }

    pub fn has(&self, letter: u8) -> bool {
        self.bits[usize::from(letter)] < LETTERS
    }

    /// A string, by the codes of its characters.
    #[inline(always)]
    pub fn spell<T: Copy + Into<i64>>(&self, codes: &[T]) -> Option<Short> {
        (codes.len() <= MOST_LETTERS).then_some(())?;
        let mut all_bits = 0;
        let mut half = |codes: &[T], first: u64| {
            codes.iter().fold(first, |word, &code| {
                let bits = u64::from(self.bits[usize::from(code.into() as u8)]);
                all_bits |= bits;
                word.wrapping_mul(4).wrapping_add(bits)
            })
        };
        let (first, rest) = codes.split_at(codes.len().min(31));
        let letters = u128::from(half(first, 1)) << (2 * rest.len()) | u128::from(half(rest, 0));
        let is_ascii = codes.iter().fold(0, |all, &code| all | code.into()) < 128;
        (is_ascii && all_bits < LETTERS.into()).then_some(Short(letters << 8 | u128::from(SPELT)))
    }

    /// The encoding of a position of this `size`.
    #[inline]
    pub fn encoding<'b>(
        &self,
        Short(word): Short,
        size: usize,
        buffer: &'b mut Buffer,
    ) -> &'b [u8] {
        if word as u8 != SPELT {
            buffer[..size_of::<u128>()].copy_from_slice(&word.to_le_bytes());
            return &buffer[..size];
        }
        let letters: [u8; 4] = std::array::from_fn(|at| self.letters.get(at).copied().unwrap_or(0));
        (buffer[0], buffer[size - 1]) = (TEXT, END);
        let halves = [(word >> 8) as u64, (word >> 72) as u64];
        for (places, mut bits) in buffer[1..size - 1].rchunks_mut(32).zip(halves) {
            for place in places.iter_mut().rev() {
                (*place, bits) = (letters[bits as usize % 4], bits / 4);
            }
        }
        &buffer[..size]
    }
}
