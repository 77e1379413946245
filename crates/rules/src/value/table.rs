//! The hash table behind sets and dicts. It keeps the order of insertion.
//!
//! `IndexMap` will not do: comparing keys can fail, and removing must keep order in constant time.

use hashbrown::HashTable;

use super::compare::equal_at;
use super::memory::{self, Charge, OVERHEAD};
use super::{Host, Res, Value, hash};

/// Up to this many slots are searched one by one, without an index.
const SMALL: usize = 8;

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) hash: u64,
    pub(crate) key: Value,
    pub(crate) value: Value,
}

pub(crate) struct Table {
    /// Removal leaves a hole, but never in the last slot.
    slots: Vec<Option<Entry>>,
    /// Covers every entry, or is empty while there are few slots.
    index: HashTable<usize>,
    len: usize,
    /// The slots before this one are holes.
    first: usize,
    charge: Charge,
}

const SLOT_BYTES: usize = size_of::<Option<Entry>>() + 2 * size_of::<usize>();
const EMPTY_BYTES: usize = OVERHEAD + size_of::<Table>();

impl Default for Table {
    fn default() -> Self {
        let charge = Charge::new(EMPTY_BYTES);
        Self { slots: Vec::new(), index: HashTable::new(), len: 0, first: 0, charge }
    }
}

impl Table {
    pub(crate) fn of_keys(host: &mut dyn Host, keys: impl IntoIterator<Item = Value>) -> Res<Self> {
        let mut table = Self::default();
        for key in keys {
            host.step(1)?;
            let hash = hash(host, &key)?;
            table.put(host, Entry { hash, key, value: Value::None })?;
        }
        Ok(table)
    }

    pub(crate) fn copy(&self, host: &mut dyn Host) -> Res<Self> {
        host.reserve(self.slots.len() * SLOT_BYTES)?;
        host.step(self.slots.len() as u64)?;
        let charge = Charge::new(EMPTY_BYTES + self.slots.len() * SLOT_BYTES);
        Ok(Self { slots: self.slots.clone(), index: self.index.clone(), charge, ..*self })
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.slots.iter().flatten()
    }

    /// The first entry in the slots from `start` on, and its slot.
    pub(super) fn entry_from(&self, start: usize) -> Option<(usize, &Entry)> {
        (start.max(self.first)..self.slots.len()).find_map(|at| Some((at, self.slot(at)?)))
    }

    /// The last entry in the slots before `end`, and its slot.
    pub(super) fn entry_before(&self, end: usize) -> Option<(usize, &Entry)> {
        (0..end.min(self.slots.len())).rev().find_map(|at| Some((at, self.slot(at)?)))
    }

    #[inline]
    fn slot(&self, at: usize) -> Option<&Entry> {
        self.slots[at].as_ref()
    }

    fn find(
        &self,
        host: &mut dyn Host,
        hash: u64,
        key: &Value,
        depth: usize,
    ) -> Res<Option<usize>> {
        let mut matches = |at: usize| match self.slot(at) {
            Some(entry) if entry.hash == hash => {
                let found = equal_at(host, &entry.key, key, depth)?;
                if found { Ok(true) } else { host.step(1).map(|()| false) }
            }
            _ => Ok(false),
        };
        if self.slots.len() <= SMALL {
            for at in 0..self.slots.len() {
                if matches(at)? {
                    return Ok(Some(at));
                }
            }
        } else {
            for &at in self.index.iter_hash(hash) {
                if matches(at)? {
                    return Ok(Some(at));
                }
            }
        }
        Ok(None)
    }

    /// The value under a key that lies `depth` deep in what is being compared.
    pub(super) fn get_at_depth(
        &self,
        host: &mut dyn Host,
        hash: u64,
        key: &Value,
        depth: usize,
    ) -> Res<Option<&Value>> {
        Ok(self.find(host, hash, key, depth)?.and_then(|at| self.slot(at)).map(|it| &it.value))
    }

    pub(crate) fn get(&self, host: &mut dyn Host, hash: u64, key: &Value) -> Res<Option<&Value>> {
        self.get_at_depth(host, hash, key, 0)
    }

    /// Adds the entry, or replaces the value under its key.
    pub(crate) fn put(&mut self, host: &mut dyn Host, entry: Entry) -> Res<()> {
        match self.find(host, entry.hash, &entry.key, 0)?.and_then(|at| self.slots[at].as_mut()) {
            Some(known) => known.value = entry.value,
            None => self.push(host, entry)?,
        }
        Ok(())
    }

    /// Adds an entry whose key is known to be new.
    pub(crate) fn push(&mut self, host: &mut dyn Host, entry: Entry) -> Res<()> {
        let at = self.slots.len();
        if at == self.slots.capacity() {
            host.reserve(at * SLOT_BYTES)?;
            self.slots.reserve(1);
            self.charge.set(EMPTY_BYTES + self.slots.capacity() * SLOT_BYTES);
        }
        self.slots.push(Some(entry));
        self.len += 1;
        match at {
            ..SMALL => {}
            SMALL => self.rebuild_index(),
            _ => self.enter(at),
        }
        Ok(())
    }

    fn enter(&mut self, at: usize) {
        let hash_at = |&at: &usize| self.slots[at].as_ref().map_or(0, |entry| entry.hash);
        self.index.insert_unique(hash_at(&at), at, hash_at);
    }

    fn rebuild_index(&mut self) {
        self.index = HashTable::new();
        if self.slots.len() > SMALL {
            self.index = HashTable::with_capacity(self.slots.len());
            for at in 0..self.slots.len() {
                if self.slots[at].is_some() {
                    self.enter(at);
                }
            }
        }
    }

    pub(crate) fn remove(
        &mut self,
        host: &mut dyn Host,
        hash: u64,
        key: &Value,
    ) -> Res<Option<Entry>> {
        Ok(self.find(host, hash, key, 0)?.and_then(|at| self.remove_slot(at)))
    }

    pub(crate) fn pop_first(&mut self) -> Option<Entry> {
        self.remove_slot(self.entry_from(0)?.0)
    }

    pub(crate) fn pop_last(&mut self) -> Option<Entry> {
        self.remove_slot(self.slots.len().checked_sub(1)?)
    }

    fn remove_slot(&mut self, at: usize) -> Option<Entry> {
        let entry = self.slots[at].take()?;
        self.len -= 1;
        if let Ok(indexed) = self.index.find_entry(entry.hash, |&slot| slot == at) {
            indexed.remove();
        }
        while self.slots.pop_if(|slot| slot.is_none()).is_some() {}
        self.first = self.entry_from(0).map_or(0, |(first, _)| first);
        if self.slots.len() > 2 * self.len + SMALL {
            self.slots.retain(Option::is_some);
            self.first = 0;
            self.rebuild_index();
        } else if self.slots.len() <= SMALL {
            self.index = HashTable::new();
        }
        Some(entry)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        memory::discard(std::mem::take(&mut self.slots));
    }
}
