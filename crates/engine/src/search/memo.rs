//! Remembers a value for each state: in an array while that is dense enough, else in a hash map.

use rustc_hash::FxHashMap;

use crate::model::State;

/// A value with two spare bit patterns.
pub(super) trait Slot: Copy + Eq {
    const UNKNOWN: Self;
    /// On the search's current path.
    const OPEN: Self;

    type Array: Array<Self>;

    #[inline]
    fn is_known(self) -> bool {
        self != Self::UNKNOWN && self != Self::OPEN
    }
}

macro_rules! slots {
    ($($integer:ty),+) => {$(
        impl Slot for $integer {
            const UNKNOWN: Self = Self::MAX;
            const OPEN: Self = Self::MAX - 1;

            type Array = Vec<Self>;
        }
    )+};
}
slots!(i8, i64);
// Telling the widths apart would slow the interpreter that a browser has.
#[cfg(target_family = "wasm")]
slots!(u32);

pub(super) trait Array<V>: Default {
    fn len(&self) -> usize;

    /// The bytes of one value.
    fn width(&self) -> usize;

    fn get(&self, index: usize) -> Option<V>;

    fn set(&mut self, index: usize, value: V);

    /// Adds unknown values, with no room to spare.
    fn grow(&mut self, length: usize);

    /// For [`Solved`](crate::model::Solved), which has none of any other kind.
    #[inline]
    fn grundy_values(&self) -> (&[u8], u32) {
        (&[], 0)
    }
}

impl<V: Slot> Array<V> for Vec<V> {
    #[inline]
    fn len(&self) -> usize {
        self[..].len()
    }

    #[inline]
    fn width(&self) -> usize {
        size_of::<V>()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<V> {
        self[..].get(index).copied()
    }

    #[inline]
    fn set(&mut self, index: usize, value: V) {
        self[index] = value;
    }

    fn grow(&mut self, length: usize) {
        self.reserve_exact(length - self.len());
        self.resize(length, V::UNKNOWN);
    }
}

/// The array may have this many slots for each state stored, and `FREE_SLOTS` more.
const SPARSENESS: usize = 16;
const FREE_SLOTS: usize = 1 << 20;

/// A hash map keeps an eighth of its slots free, and a byte beside each.
#[inline]
pub(super) fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    map.capacity() * 8 / 7 * (size_of::<(K, V)>() + 1)
}

/// The new table that it takes to add `more` entries, while the old one is still held.
#[inline]
pub(super) fn map_growth<K, V>(map: &FxHashMap<K, V>, more: usize) -> usize {
    match map.len() + more {
        entries if entries <= map.capacity() => 0,
        entries => (entries * 8).div_ceil(7).next_power_of_two() * (size_of::<(K, V)>() + 1),
    }
}

pub(super) struct Memo<S, V: Slot> {
    pub dense: V::Array,
    sparse: FxHashMap<S, V>,
    states: usize,
    key_bytes: usize,
}

impl<S: State, V: Slot> Memo<S, V> {
    pub fn new() -> Self {
        Self { dense: V::Array::default(), sparse: FxHashMap::default(), states: 0, key_bytes: 0 }
    }

    pub fn states(&self) -> usize {
        self.states
    }

    pub fn bytes(&self) -> usize {
        self.dense.len() * self.dense.width() + map_bytes(&self.sparse) + self.key_bytes
    }

    /// The further bytes that it takes, at least for a moment, to add `state`.
    #[inline]
    pub fn growth(&self, state: &S) -> usize {
        match state.index().unwrap_or(usize::MAX) {
            index if index < self.dense.len() => 0,
            index if self.is_dense(index) => {
                (self.grown(index) - self.dense.len()) * self.dense.width()
            }
            _ => map_growth(&self.sparse, 1),
        }
    }

    #[inline]
    fn is_dense(&self, index: usize) -> bool {
        index < self.states * SPARSENESS + FREE_SLOTS
    }

    fn grown(&self, index: usize) -> usize {
        (index + 1).max(self.dense.len() * 9 / 8 + 256)
    }

    #[inline]
    pub fn get(&self, state: &S) -> V {
        state
            .index()
            .and_then(|index| self.dense.get(index))
            .unwrap_or_else(|| self.get_sparse(state))
    }

    #[inline(never)]
    fn get_sparse(&self, state: &S) -> V {
        self.sparse.get(state).copied().unwrap_or(V::UNKNOWN)
    }

    #[inline]
    pub fn set(&mut self, state: &S, value: V) {
        let index = state.index().unwrap_or(usize::MAX);
        if index >= self.dense.len() && self.is_dense(index) {
            self.grow(index);
        }
        let old = if let Some(old) = self.dense.get(index) {
            self.dense.set(index, value);
            old
        } else if let Some(slot) = self.sparse.get_mut(state) {
            std::mem::replace(slot, value)
        } else {
            self.key_bytes += state.heap_bytes();
            self.sparse.insert(state.clone(), value);
            V::UNKNOWN
        };
        self.states =
            self.states + usize::from(value != V::UNKNOWN) - usize::from(old != V::UNKNOWN);
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        self.dense.grow(self.grown(index));
        self.sparse.retain(|state, value| {
            let index = state.index().filter(|&index| index < self.dense.len());
            index.map(|index| self.dense.set(index, *value)).is_none()
        });
        self.sparse.shrink_to_fit();
    }
}
