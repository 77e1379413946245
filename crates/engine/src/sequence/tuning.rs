//! The sizes and thresholds. They decide the speed and never a value, so tests shrink them until
//! rare events are frequent.

use std::sync::LazyLock;
use std::thread;

/// The heaps that fill a vector, at a bit each.
pub(super) const LONGEST_BATCH: usize = 256;
/// Sets of up to four words hold these many planes of ranks.
pub(super) const MOST_PLANES: usize = 32;
/// The verifier's planes have room for twice these many heaps.
pub(super) const LONGEST_LOOK_BACK: usize = 1 << 14;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Heaps that are guessed and verified together: 64, 128 or [`LONGEST_BATCH`].
    pub batch: usize,
    /// The rare-value method is used while there are more than these many heaps to a rare one.
    pub sparseness: usize,
    /// A wrong guess wastes a batch, so guessing waits for these many more common heaps than it must.
    pub quiet: usize,
    /// Whether a second thread may verify one stretch of batches while the next is guessed.
    pub may_overlap: bool,
    /// It does so after these many stretches without a miss.
    pub run_to_overlap: usize,
    /// A stretch has about these many steps, so that starting the thread is cheap.
    pub stretch_steps: usize,
    /// The most batches in a stretch.
    pub longest_stretch: usize,
    /// The least room for new heaps in the speculator's planes.
    pub room: usize,
    /// At most [`MOST_PLANES`].
    pub most_planes: usize,
    /// The farthest that a witness looks back: a multiple of `batch`, up to [`LONGEST_LOOK_BACK`].
    pub look_back: usize,
    /// For each value.
    pub most_witnesses: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        static HAS_SECOND_CORE: LazyLock<bool> =
            LazyLock::new(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));
        Self {
            batch: LONGEST_BATCH,
            sparseness: 8,
            quiet: LONGEST_BATCH / 2,
            may_overlap: *HAS_SECOND_CORE,
            run_to_overlap: 2,
            stretch_steps: 1 << 25,
            longest_stretch: 256,
            room: 1 << 14,
            most_planes: MOST_PLANES,
            look_back: LONGEST_LOOK_BACK,
            most_witnesses: 1024,
        }
    }
}
