//! Keeps values from exhausting the heap or the native stack.

use std::any::Any;
use std::cell::{Cell, RefCell};

use super::{Res, fault};

/// No allocation is tried beyond this, whatever the budget allows.
pub(super) const LARGEST: usize = isize::MAX as usize / 4;

/// How deep the containers in a value may lie, to be compared, hashed or printed.
const MAX_NESTING: usize = 400;

/// How many iterators or library callables may wrap one another.
const MAX_WRAPPING: usize = 100;

/// How deep dropping recurses before it leaves the rest for later.
const MAX_DROPPING: usize = 32;

/// The counts of an `Rc` and the allocator's own header, roughly.
pub(super) const OVERHEAD: usize = 32;

thread_local! {
    static LIVE: Cell<usize> = const { Cell::new(0) };
    static WRAPPING: Cell<usize> = const { Cell::new(0) };
    static DROPPING: Cell<usize> = const { Cell::new(0) };
    static ANY_PUT_OFF: Cell<bool> = const { Cell::new(false) };
    static PUT_OFF: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// What this thread's values take.
#[inline]
pub(crate) fn live_bytes() -> usize {
    LIVE.get()
}

#[inline]
pub(super) fn exchange(released: usize, taken: usize) {
    LIVE.set(LIVE.get() - released + taken);
}

/// Bytes that count as live until this is dropped.
#[derive(Default)]
pub(crate) struct Charge(Cell<usize>);

impl Charge {
    #[inline]
    pub(crate) fn new(bytes: usize) -> Self {
        exchange(0, bytes);
        Self(Cell::new(bytes))
    }

    #[inline]
    pub(crate) fn set(&self, bytes: usize) {
        exchange(self.0.replace(bytes), bytes);
    }
}

impl Drop for Charge {
    #[inline]
    fn drop(&mut self) {
        exchange(self.0.get(), 0);
    }
}

/// Drops something that may hold a chain of any length, in bounded stack.
pub(crate) fn discard<T: 'static>(contents: T) {
    let depth = DROPPING.get();
    if depth >= MAX_DROPPING {
        // While the thread ends the queue may be gone, and leaking is then harmless.
        let mut contents = std::mem::ManuallyDrop::new(Some(contents));
        let _ = PUT_OFF.try_with(|queue| queue.borrow_mut().push(Box::new(contents.take())));
        ANY_PUT_OFF.set(true);
        return;
    }
    DROPPING.set(depth + 1);
    drop(contents);
    if depth == 0 && ANY_PUT_OFF.get() {
        while let Ok(Some(next)) = PUT_OFF.try_with(|queue| queue.borrow_mut().pop()) {
            drop(next);
        }
        ANY_PUT_OFF.set(false);
    }
    DROPPING.set(depth);
}

/// The depth of a container's items.
#[inline]
pub(super) fn deeper(depth: usize) -> Res<usize> {
    if depth < MAX_NESTING { Ok(depth + 1) } else { Err(fault::too_deep(MAX_NESTING)) }
}

/// Runs library code that may be reached again from inside itself.
#[inline]
pub(crate) fn nested<T>(work: impl FnOnce() -> Res<T>) -> Res<T> {
    let depth = WRAPPING.get();
    if depth >= MAX_WRAPPING {
        return Err(fault::too_deep(MAX_WRAPPING));
    }
    WRAPPING.set(depth + 1);
    let result = work();
    WRAPPING.set(depth);
    result
}

/// Runs the user's code. The host guards that recursion, so our own count starts afresh.
#[inline]
pub(crate) fn in_host<T>(work: impl FnOnce() -> T) -> T {
    let depth = WRAPPING.replace(0);
    let result = work();
    WRAPPING.set(depth);
    result
}
