//! Positions that fit in twelve bytes, and the table that finds them with one look into memory.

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
    pub const BITS: usize = 8 * BYTES;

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

/// From short positions to their indices, by linear probing.
pub(super) struct Table {
    /// A position below one more than its index, or 0.
    slots: Vec<u128>,
    len: usize,
}

impl Default for Table {
    fn default() -> Self {
        Self { slots: vec![0; 16], len: 0 }
    }
}

impl Table {
    /// By the highest bits of a hash, so that growing goes through both tables in order.
    #[inline(always)]
    fn home(&self, Short(word): Short) -> usize {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
        let mixed = (word as u64).wrapping_mul(ODD[0]) ^ (word >> 64) as u64;
        ((mixed ^ mixed >> 32).wrapping_mul(ODD[1]) >> (u64::BITS - self.slots.len().ilog2()))
            as usize
    }

    /// Fetches what a search for each will read. Loads that wait for no branch overlap.
    #[cfg(not(target_family = "wasm"))]
    #[inline]
    pub fn warm(&self, positions: impl Iterator<Item = Short>) {
        std::hint::black_box(positions.fold(0, |all, it| all ^ self.slots[self.home(it)] as u64));
    }

    /// The index of a position, or else the free slot for it.
    #[inline(always)]
    pub fn find(&self, position: Short) -> Result<u32, usize> {
        let mut at = self.home(position);
        loop {
            match self.slots[at] {
                0 => return Err(at),
                slot if (slot ^ position.0) << (u128::BITS as usize - Short::BITS) == 0 => {
                    return Ok((slot >> Short::BITS) as u32 - 1);
                }
                _ => at = (at + 1) & (self.slots.len() - 1),
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// The further bytes that the next position takes, while the old slots are still held.
    #[inline]
    pub fn growth(&self) -> usize {
        // While memory is cheap, fewer steps save time.
        let factor = if self.slots.len() < 1 << 18 { 4 } else { 2 };
        if 8 * self.len >= 5 * self.slots.len() { factor * self.bytes() } else { 0 }
    }

    #[inline]
    pub fn insert(&mut self, slot: usize, position: Short, index: u32) {
        self.slots[slot] = u128::from(index + 1) << Short::BITS | position.0;
        if self.growth() > 0 {
            self.grow();
        }
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self) {
        // Fresh zeros would be mapped twice: when a page is first read, and when it is written.
        let mut larger = Vec::new();
        larger.resize(self.growth() / size_of::<u128>(), std::hint::black_box(0));
        for entry in std::mem::replace(&mut self.slots, larger) {
            if entry != 0
                && let Err(slot) = self.find(Short(entry & ((1 << Short::BITS) - 1)))
            {
                self.slots[slot] = entry;
            }
        }
    }
}
