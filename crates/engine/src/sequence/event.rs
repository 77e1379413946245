//! What seldom happens, logged in tests only, so that they can assert that they made it happen.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Event {
    /// A speculator that had already guessed took in a rare heap.
    NewRareHeap,
    /// A guess was right, and larger than every common value before it.
    LargerValue,
    /// A guess was too large for the speculator to hold.
    Outgrown,
    /// The same, while earlier guesses were being verified.
    OutgrownAhead,
    /// The values were too large for any speculator.
    TooManyPlanes,
    /// A batch was guessed with these many words to a set of ranks.
    Guessed {
        words: usize,
    },
    /// A guess was wrong, and nothing had been guessed ahead.
    Rollback,
    /// A guess was wrong, and up to one batch had been guessed ahead.
    RollbackOfBatchAhead,
    /// A guess was wrong, and more than a batch had been guessed ahead.
    RollbackOfStretchAhead,
    /// A guess was wrong, and the speculator's planes had slid past it.
    RollbackPastSlide,
    /// The second verifier found the first wrong guess.
    ReliefFoundIt,
    /// The second verifier had worked on guesses after a wrong one.
    ReliefDropped,
    /// The mask changed under a speculator.
    MaskChange {
        is_ahead: bool,
    },
    SpeculatorSlide,
    VerifierSlide,
    WitnessesFull,
}

#[cfg(test)]
thread_local! {
    /// Each event of this thread, with its heap.
    pub(super) static LOG: std::cell::RefCell<Vec<(Event, usize)>> = Default::default();
}

impl Event {
    #[inline(always)]
    pub fn at(self, _heap: usize) {
        #[cfg(test)]
        LOG.with_borrow_mut(|log| log.push((self, _heap)));
    }
}
