//! Finds a position's index by its hash. Unlike a library's table, it can be read ahead.

/// By linear probing from the hash's highest bits, so that growing goes through memory in order.
pub(super) struct Slots {
    /// The hash above one more than the index, or 0.
    slots: Vec<u64>,
    len: usize,
}

impl Default for Slots {
    fn default() -> Self {
        Self { slots: vec![0; 16], len: 0 }
    }
}

impl Slots {
    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    /// The index that a search would try first, or 0. It takes no branch.
    #[cfg(not(target_family = "wasm"))]
    #[inline(always)]
    pub fn likely(&self, hash: u32) -> usize {
        (self.slots[self.home(hash)] as u32).saturating_sub(1) as usize
    }

    /// The index that has this hash and `is_it`, or else the free slot for it.
    #[inline(always)]
    pub fn find(&self, hash: u32, is_it: impl Fn(usize) -> bool) -> Result<u32, usize> {
        let mut at = self.home(hash);
        loop {
            match self.slots[at] {
                0 => return Err(at),
                slot if (slot >> 32) as u32 == hash && is_it(slot as u32 as usize - 1) => {
                    return Ok(slot as u32 - 1);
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
    pub fn insert(&mut self, slot: usize, hash: u32, index: u32) {
        self.slots[slot] = u64::from(hash) << 32 | u64::from(index + 1);
        if self.growth() > 0 {
            self.grow();
        }
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self) {
        // Fresh zeros would be mapped twice: when a page is first read, and when it is written.
        let mut larger = Vec::new();
        larger.resize(self.growth() / size_of::<u64>(), std::hint::black_box(0));
        for entry in std::mem::replace(&mut self.slots, larger) {
            if entry != 0
                && let Err(slot) = self.find((entry >> 32) as u32, |_| false)
            {
                self.slots[slot] = entry;
            }
        }
    }
}
