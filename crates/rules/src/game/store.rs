//! Numbers the encoded positions in the order in which they come.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use surewin_engine::Budget;
use surewin_engine::workspace::Holding;

use super::codec::{END, TEXT, check_size};
use super::short::{Alphabet, Buffer, Short};
use super::slots::Slots;
use crate::value::{Res, fault};

#[derive(Default)]
pub(super) struct Store {
    records: Vec<Record>,
    slots: Slots,
    pub alphabet: Alphabet,
    /// The positions that are not short, end to end.
    bytes: Vec<u8>,
    pub holding: Holding,
}

/// Sixteen bytes for each position.
#[derive(Clone, Copy)]
struct Record {
    /// A short position, or else where a long one starts and its size.
    words: [u32; 3],
    /// 0 for a long position.
    short_size: u16,
    bulk: u16,
}

impl Record {
    fn new(content: u128, short_size: usize, bulk: usize) -> Self {
        let words = [0, 32, 64].map(|bits| (content >> bits) as u32);
        Self { words, short_size: short_size as u16, bulk: bulk.try_into().unwrap_or(u16::MAX) }
    }

    #[inline]
    fn content(self) -> u128 {
        self.words.iter().rfold(0, |all, &word| all << 32 | u128::from(word))
    }
}

/// Of a grid, its free cells and the sides that they share. Of anything else, its bytes.
fn bulk(encoded: &[u8]) -> usize {
    let [TEXT, text @ .., END] = encoded else { return encoded.len() };
    let stride = 1 + text.iter().position(|&it| it == b'/').unwrap_or(text.len());
    let pairs = |apart: usize| {
        let pairs = text.iter().zip(text.get(apart..).unwrap_or_default());
        pairs.map(|(&a, &b)| u32::from((a == b'.') & (b == b'.'))).sum::<u32>() as usize
    };
    Some(pairs(0) + pairs(1) + pairs(stride)).filter(|&it| it > 0).unwrap_or(encoded.len())
}

impl Store {
    /// The encoding of a position.
    #[inline]
    pub fn get<'a>(&'a self, index: usize, buffer: &'a mut Buffer) -> &'a [u8] {
        match self.records[index] {
            it if it.short_size == 0 => self.long(it),
            it => self.alphabet.encoding(Short(it.content()), it.short_size.into(), buffer),
        }
    }

    #[inline]
    fn long(&self, record: Record) -> &[u8] {
        &self.bytes[record.content() as usize..][..record.words[2] as usize]
    }

    /// The bytes of its encoding.
    #[inline]
    pub fn size(&self, index: usize) -> usize {
        let Record { short_size, words, .. } = self.records[index];
        if short_size == 0 { words[2] as usize } else { short_size.into() }
    }

    /// A guess at how much play is left in it.
    #[inline]
    pub fn bulk(&self, index: usize) -> u32 {
        self.records[index].bulk.into()
    }

    /// Fetches what finding these will read. Loads that wait for no branch overlap.
    #[cfg(not(target_family = "wasm"))]
    #[inline]
    pub fn warm(&self, positions: impl Iterator<Item = Short>) {
        let records = positions.filter_map(|it| self.records.get(self.slots.likely(it.hash())));
        std::hint::black_box(records.fold(0, |all, it| all ^ it.bulk));
    }

    /// The index of a short position whose encoding has this `size`.
    #[inline(always)]
    pub fn intern_short(&mut self, position: Short, size: usize, budget: &Budget) -> Res<u32> {
        let is_it = |index: usize| {
            let record = self.records[index];
            record.content() == position.0 && record.short_size > 0
        };
        self.slots
            .find(position.hash(), is_it)
            .or_else(|slot| self.add_short(slot, position, size, budget))
    }

    #[inline(never)]
    fn add_short(
        &mut self,
        slot: usize,
        position: Short,
        size: usize,
        budget: &Budget,
    ) -> Res<u32> {
        let bulk = match self.alphabet.has(b'.') {
            true => bulk(self.alphabet.encoding(position, size, &mut [0; _])),
            false => size,
        };
        self.add(Record::new(position.0, size, bulk), (slot, position.hash()), &[], budget)
    }

    /// The index of any position of at most `largest` bytes.
    pub fn intern(&mut self, encoded: &[u8], largest: usize, budget: &Budget) -> Res<u32> {
        let spelt = if let [TEXT, text @ .., END] = encoded {
            self.alphabet.learn(text);
            self.alphabet.spell(text)
        } else {
            None
        };
        if let Some(short) = spelt.or_else(|| Short::of_bytes(encoded)) {
            return self.intern_short(short, encoded.len(), budget);
        }
        check_size(encoded.len(), largest)?;
        budget.spend(encoded.len() as u64 / 8)?;
        let hash = FxBuildHasher.hash_one(encoded) as u32;
        let is_it = |index: usize| {
            self.records[index].short_size == 0 && self.long(self.records[index]) == encoded
        };
        self.slots.find(hash, is_it).or_else(|slot| {
            let size = u32::try_from(encoded.len()).map_err(|_| fault::too_large())?;
            let content = u128::from(size) << 64 | self.bytes.len() as u128;
            self.add(Record::new(content, 0, bulk(encoded)), (slot, hash), encoded, budget)
        })
    }

    #[inline]
    fn add(
        &mut self,
        record: Record,
        (slot, hash): (usize, u32),
        long: &[u8],
        budget: &Budget,
    ) -> Res<u32> {
        let held = self.bytes.len() + size_of_val(&self.records[..]) + self.slots.bytes();
        self.holding.reserve(held, self.slots.growth() + long.len(), budget)?;
        let index = u32::try_from(self.records.len() + 1).map_err(|_| fault::too_large())? - 1;
        self.bytes.extend_from_slice(long);
        self.records.push(record);
        self.slots.insert(slot, hash, index);
        Ok(index)
    }
}
