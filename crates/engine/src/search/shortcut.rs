//! A search that prunes takes turns with the one that solves every position.
//!
//! Which is quicker cannot be told beforehand, and each uses the exact values that the other finds.
//! The full search goes first, so it alone answers all but hard questions.

use super::halt::Halting;
use crate::base::{Budget, Error, work_done};

/// In units of work.
const FIRST_TURN: u64 = 1 << 15;
/// Pruning gains the more, the more options it has to choose among. With this many on average, its
/// turns are far longer than the full search's, and with fewer they are shorter.
const WIDE: u64 = 8;
/// A deeper game is long and narrow, or goes in a circle, and the full search suits it better.
pub(super) const DEEPEST: usize = 200;

/// Why a pruning search has no answer.
pub(super) enum Cut {
    TurnOver,
    Hopeless,
    Failed(Error),
}

impl From<Error> for Cut {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Trying<T> = Result<T, Cut>;

/// How far a turn may go.
#[derive(Default)]
pub(super) struct Leash {
    until: u64,
    depth: usize,
    /// The positions that were opened, and their options that had no value.
    opened: u64,
    choices: u64,
}

impl Leash {
    pub fn until(until: u64) -> Self {
        Self { until, ..Self::default() }
    }

    fn next_turn(&self, full_turn: u64) -> u64 {
        match self.opened {
            0 => full_turn,
            opened if self.choices > WIDE * opened => full_turn * 30,
            _ => full_turn / 8,
        }
    }

    #[inline]
    pub fn descend(&mut self, budget: &Budget) -> Trying<()> {
        budget.spend(4)?;
        self.depth += 1;
        match self.depth {
            DEEPEST.. => Err(Cut::Hopeless),
            _ if work_done(budget) > self.until => Err(Cut::TurnOver),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn count_choices(&mut self, choices: usize) {
        (self.opened, self.choices) = (self.opened + 1, self.choices + choices as u64);
    }

    #[inline]
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }
}

/// `fully` may stop with no answer once the work that is done passes the number that it is given.
#[inline]
pub(super) fn take_turns<C, T, S>(
    context: &mut C,
    may_prune: bool,
    budget: &Budget,
    mut fully: impl FnMut(&mut C, u64) -> Halting<Option<T>, S>,
    mut pruning: impl FnMut(&mut C, &mut Leash) -> Trying<T>,
) -> Halting<T, S> {
    // What a side question finds within its work decides what a seed generates.
    let mut turn = if may_prune && !budget.is_in_side_question() { FIRST_TURN } else { u64::MAX };
    let after = |work: u64| work_done(budget).saturating_add(work);
    let mut leash = Leash::default();
    loop {
        if let Some(answer) = fully(context, after(turn))? {
            return Ok(answer);
        }
        // So that no search that prunes is compiled for rules that never allow one.
        if !may_prune {
            continue;
        }
        leash = Leash::until(after(leash.next_turn(turn)));
        match pruning(context, &mut leash) {
            Ok(answer) => return Ok(answer),
            Err(Cut::TurnOver) => turn += turn / 2,
            Err(Cut::Hopeless) => turn = u64::MAX,
            Err(Cut::Failed(error)) => return Err(error.into()),
        }
    }
}
