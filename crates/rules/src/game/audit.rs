//! Notices rules that answer differently for one position, which no memo can serve.
//!
//! A cache and a set of positions "already seen" look alike, so the only test is to ask again. That
//! is done ever more rarely, but at each call for a while once the file is seen to keep something.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use surewin_engine::game::{Flow, Stop, Successor};
use surewin_engine::workspace::{Solved, work_done};
use surewin_engine::{Budget, ErrorKind, Outcome, Result, msg};

use super::{DynVisitor, RulesGame};
use crate::value::memory::live_bytes;

const FIRST_CALLS: u64 = 8;
/// Bounds what an honest cache pays.
const MOST_SUSPICIOUS: u64 = 10_000;
/// Bounds the same where the first position has a great many moves, and many others have none.
const MOST_REPEATING_WORK: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct Audit {
    /// If not, a change in memory is only what calls leave behind.
    has_storage: bool,
    calls: u64,
    /// What the file's values took after its first calls had made their frames.
    settled_bytes: usize,
    suspicious: u64,
    /// The first listing, to be repeated later.
    first: Option<Witness>,
    /// What repeating it has cost.
    repeating_work: u64,
}

/// What the rules said of a position.
#[derive(Clone, Copy, PartialEq)]
struct Witness {
    key: i64,
    moves: usize,
    /// Whether the visitor had enough, so that later moves were never computed.
    was_cut_short: bool,
    hash: u64,
}

impl Audit {
    pub fn new(has_storage: bool) -> Self {
        Self { has_storage, ..Self::default() }
    }

    #[inline]
    pub fn is_due(&mut self, has_rebound: bool) -> bool {
        self.calls += 1;
        if self.calls <= FIRST_CALLS {
            self.settled_bytes = live_bytes();
            return true;
        }
        let keeps = (has_rebound || self.has_storage && live_bytes() != self.settled_bytes)
            && self.suspicious < MOST_SUSPICIOUS;
        self.suspicious += u64::from(keeps);
        keeps || self.calls.is_power_of_two()
    }

    /// Overlooks what other code has done to memory since the rules last ran.
    #[inline]
    pub fn resume(&mut self) {
        self.settled_bytes = live_bytes();
    }

    /// Whether to ask `outcome` twice.
    #[inline]
    pub fn is_wary(&self) -> bool {
        self.calls <= FIRST_CALLS || (1..MOST_SUSPICIOUS).contains(&self.suspicious)
    }
}

impl RulesGame {
    /// Lists the moves for `visit`, and then once more just as far, so that nothing new runs.
    #[cold]
    pub(super) fn list_twice(&mut self, key: i64, budget: &Budget, visit: DynVisitor) -> Flow {
        let witness = self.witness(key, budget, visit)?;
        let first = *self.audit.first.get_or_insert(witness);
        self.confirm(witness, budget)?;
        // A listing with no move may be one that a counter or a flag has cut off.
        let is_cut_off = witness.moves == 0 && self.audit.repeating_work < MOST_REPEATING_WORK;
        if first.key != key && (self.audit.calls.is_power_of_two() || is_cut_off) {
            let before = work_done(budget);
            self.confirm(first, budget)?;
            self.audit.repeating_work += work_done(budget).saturating_sub(before);
        }
        if witness.was_cut_short { Err(Stop::Enough) } else { Ok(()) }
    }

    #[cold]
    pub(super) fn confirm_ending(
        &mut self,
        key: i64,
        ending: Option<Outcome>,
        budget: &Budget,
    ) -> Result<()> {
        let again = self.quietly(|game| game.declared_ending(key, budget))?;
        if again == Some(ending) {
            return Ok(());
        }
        let cause = msg!("rules-unsteady-outcome");
        Err(self
            .bad_answer(&self.declared.outcome, cause, key)
            .noting(msg!("rules-unsteady-advice")))
    }

    fn witness(&mut self, key: i64, budget: &Budget, visit: DynVisitor) -> Result<Witness> {
        let (mut hasher, mut moves) = (FxHasher::default(), 0);
        let mut record = |option: Successor<i64>| {
            (option.parts(), option.gain()).hash(&mut hasher);
            moves += 1;
            visit(option)
        };
        let mut record: DynVisitor = &mut record;
        let was_cut_short = match self.list(key, &mut Solved::default(), budget, &mut record) {
            Err(Stop::Failed(error)) => return Err(error),
            listed => listed.is_err(),
        };
        Ok(Witness { key, moves, was_cut_short, hash: hasher.finish() })
    }

    fn confirm(&mut self, earlier: Witness, budget: &Budget) -> Result<()> {
        let mut left = if earlier.was_cut_short { earlier.moves } else { earlier.moves + 1 };
        let mut count = |_: Successor<i64>| {
            left -= 1;
            if left == 0 { Err(Stop::Enough) } else { Ok(()) }
        };
        if self.quietly(|game| game.witness(earlier.key, budget, &mut count))? == Some(earlier) {
            return Ok(());
        }
        let error = self.bad_answer(&None, msg!("rules-unsteady"), earlier.key);
        Err(error.noting(msg!("rules-unsteady-advice")))
    }

    /// Asks again without printing. A failure that is no limit is one more different answer.
    fn quietly<T>(&mut self, ask: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        self.program.mute(true);
        let answer = ask(self);
        self.program.mute(false);
        match answer {
            Err(error) if error.kind() == ErrorKind::Limit => Err(error),
            answer => Ok(answer.ok()),
        }
    }
}
