//! What the other crates of this workspace need, and nobody else may rely on.
//!
//! It changes freely, which is why they require this crate's exact version.

pub use crate::base::{
    Argument, Holding, Phrasebook, abridge, fingerprint, is_separator, message_id, narrow, reach,
    states_allowed, work_done,
};
pub use crate::game::pins::typed_defaults;
pub use crate::game::read::noted_position;
pub use crate::game::space::{is_start, lists_positions};
pub use crate::game::tabulate::{check_length_applies, grundy_sequence};
pub use crate::input::{Lines, decode, decode_lossily};
pub use crate::model::{Solved, tuple_parameter};

/// A subject as a contest problem, for `stress`, `pack` and `gen`.
pub mod judging {
    pub use crate::base::{brief, shuffle};
    pub use crate::subject::Problem;
    pub use crate::topic::{Aim, Confines, Coverage, Draw, Protocol, Reach, Staging, Use};
}

/// Questions about positions that were never typed, for a problem file's `main`.
pub mod asking {
    pub use crate::conway::Form;
    pub use crate::game::numbers::{lists_pairs, numbers_of, position_of, takes_any_length};
    pub use crate::game::searched::{Searched, Whereabouts};
}

/// The built-in games' formulas, for the functions of rules files and the features of `guess`.
pub mod formulas {
    pub use crate::builtin::fibonacci::fibonacci_terms;
    pub use crate::builtin::geography::geography_starts;
    pub use crate::model::nim_product;
}

/// A practice round as boards and clicks, for the page.
pub mod stage {
    pub use crate::builtin::escape::rehearsal::{Rehearsal, Script, rehearse};
    pub use crate::game::stage::smallest_board;
    pub use crate::present::{
        Choice, Diagram, LaidCoins, Level, Look, Ply, Spoilers, Spot, Stage, Talk,
    };
    pub use crate::topic::{Marking, Round, replay};
}

/// Seeded numbers for test data.
pub mod drawing {
    pub use crate::base::Random;
    pub use crate::base::habits::{Echo, Habit, List, spread};
}
