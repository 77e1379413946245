//! Numbers the encoded positions in the order in which they come.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use surewin_engine::Budget;
use surewin_engine::workspace::Holding;

use super::codec::{END, TEXT, check_size};
use super::short::{Alphabet, Buffer, Short, Table};
use crate::value::{Res, fault};

#[derive(Default)]
pub(super) struct Store {
    records: Vec<Record>,
    pub short: Table,
    pub alphabet: Alphabet,
    /// The other positions, end to end.
    bytes: Vec<u8>,
    long: HashTable<Long>,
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

/// With its hash, so that the table grows without reading the positions. No position's bytes begin
/// with another's, so it needs no length.
struct Long {
    hash: u32,
    index: u32,
    start: usize,
}

/// The table reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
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
            it if it.short_size == 0 => {
                &self.bytes[it.content() as usize..][..it.words[2] as usize]
            }
            it => self.alphabet.encoding(Short(it.content()), it.short_size.into(), buffer),
        }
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

    /// The index of a short position whose encoding has this `size`.
    #[inline(always)]
    pub fn intern_short(&mut self, position: Short, size: usize, budget: &Budget) -> Res<u32> {
        self.short.find(position).or_else(|slot| self.add_short(slot, position, size, budget))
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
        let index = self.add(Record::new(position.0, size, bulk), self.short.growth(), budget)?;
        self.short.insert(slot, position, index);
        Ok(index)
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
        let (hash, start) = (FxBuildHasher.hash_one(encoded) as u32, self.bytes.len());
        let is_it = |it: &Long| it.hash == hash && self.bytes[it.start..].starts_with(encoded);
        if let Some(found) = self.long.find(widen(hash), is_it) {
            return Ok(found.index);
        }
        let size = u32::try_from(encoded.len()).map_err(|_| fault::too_large())?;
        let record = Record::new(u128::from(size) << 64 | start as u128, 0, bulk(encoded));
        // A full table briefly holds its old slots and twice as many new ones.
        let is_full = self.long.len() == self.long.capacity();
        let growth = if is_full { 2 * self.long.allocation_size() } else { 0 };
        let index = self.add(record, growth + encoded.len(), budget)?;
        self.bytes.extend_from_slice(encoded);
        self.long.insert_unique(widen(hash), Long { hash, index, start }, |it| widen(it.hash));
        Ok(index)
    }

    #[inline]
    fn add(&mut self, record: Record, growth: usize, budget: &Budget) -> Res<u32> {
        let tables = self.short.bytes() + self.long.allocation_size();
        let held = self.bytes.len() + size_of_val(&self.records[..]) + tables;
        self.holding.reserve(held, growth, budget)?;
        let count = u32::try_from(self.records.len() + 1).map_err(|_| fault::too_large())?;
        self.records.push(record);
        Ok(count - 1)
    }
}
