//! Limits on long work, with progress reports and cancellation.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::error::{Error, ErrorKind, Reason, Result};
use super::message::Message;
use super::setting::Setting;

/// Units of work between two calls of the watcher: around a millisecond.
const REPORT_INTERVAL: u64 = 1 << 16;

/// What is held only for a moment may pass the limit by one part in this many, so that it does not
/// fail merely because the memos are nearly full.
const SLACK: u64 = 8;

type Watcher = Box<dyn Fn(Progress) -> ControlFlow<Message>>;

/// How much a search may hold, and who is told how it is going.
///
/// The engine has no clock, so a time limit is a watcher:
///
/// ```
/// use std::ops::ControlFlow;
/// use surewin_engine::{Budget, ErrorKind, Message, Subject};
///
/// let impatient = Budget::default().watched_by(|_| ControlFlow::Break(Message::verbatim("late")));
/// let error = Subject::open("monks")?.prove(&Default::default(), &impatient).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Limit);
/// # Ok::<(), surewin_engine::Error>(())
/// ```
pub struct Budget {
    max_states: u64,
    max_megabytes: u64,
    /// The bytes of every [`Holding`].
    held: Rc<Cell<usize>>,
    watcher: Option<Watcher>,
    until_report: Cell<u64>,
    /// Work since the last report that `until_report` has forgotten.
    carried: Cell<u64>,
    reports: Cell<u64>,
    /// Reports left before a side question gives up.
    patience: Cell<Option<u64>>,
    progress: Cell<Progress>,
}

/// How far the work has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Positions that the search holds.
    pub states: u64,
    /// Items finished, such as rows of a table or boards checked.
    pub done: u64,
    /// Items in all, or 0 if that is not known.
    pub total: u64,
}

/// Lasting memory. Until it is dropped, it counts against the budget that it was last shown to.
#[derive(Default)]
pub struct Holding {
    ledger: Rc<Cell<usize>>,
    bytes: usize,
}

impl Holding {
    #[inline]
    pub(crate) fn has_joined(&self, budget: &Budget) -> bool {
        Rc::ptr_eq(&self.ledger, &budget.held)
    }

    /// Moves to `budget`, which may be a new one for each question.
    #[inline]
    pub fn join(&mut self, budget: &Budget) {
        if !self.has_joined(budget) {
            budget.held.update(|held| held + self.bytes);
            *self = Self { ledger: budget.held.clone(), bytes: self.bytes };
        }
    }

    /// Records what is held now.
    #[inline]
    pub fn set(&mut self, bytes: usize) {
        self.ledger.update(|held| held - self.bytes + bytes);
        self.bytes = bytes;
    }

    /// Records `bytes`, and checks that the budget has room for them and for `more`.
    ///
    /// # Errors
    /// [`ErrorKind::Limit`] if it has not.
    #[inline]
    pub fn reserve(&mut self, bytes: usize, more: usize, budget: &Budget) -> Result<()> {
        self.join(budget);
        self.set(bytes);
        if budget.has_room(more) { Ok(()) } else { Err(budget.out_of_memory()) }
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        self.set(0);
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            max_states: Self::DEFAULT_STATES,
            max_megabytes: Self::DEFAULT_MEGABYTES,
            held: Rc::default(),
            watcher: None,
            until_report: Cell::new(REPORT_INTERVAL),
            carried: Cell::default(),
            reports: Cell::default(),
            patience: Cell::default(),
            progress: Cell::default(),
        }
    }
}

impl Budget {
    /// The default for [`max_states`](Self::max_states).
    pub const DEFAULT_STATES: u64 = 50_000_000;
    /// The default for [`max_megabytes`](Self::max_megabytes).
    pub const DEFAULT_MEGABYTES: u64 = 2048;

    /// Limits the positions that a search remembers.
    #[must_use]
    pub fn max_states(self, max_states: u64) -> Self {
        Self { max_states, ..self }
    }

    /// Limits the memory of all searches and rules together, by their own estimate.
    #[must_use]
    pub fn max_megabytes(self, max_megabytes: u64) -> Self {
        Self { max_megabytes, ..self }
    }

    /// Calls `watcher` many times a second during long work. It cancels by giving a reason.
    #[must_use]
    pub fn watched_by(self, watcher: impl Fn(Progress) -> ControlFlow<Message> + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Counts work done, in units of about one move.
    ///
    /// # Errors
    /// [`ErrorKind::Limit`] if the watcher cancels.
    #[inline]
    pub fn spend(&self, work: u64) -> Result<()> {
        match self.until_report.get().checked_sub(work) {
            Some(left) => {
                self.until_report.set(left);
                Ok(())
            }
            None => self.report(),
        }
    }

    #[cold]
    fn report(&self) -> Result<()> {
        self.until_report.set(REPORT_INTERVAL);
        self.reports.update(|reports| reports + 1);
        match self.watcher.as_ref().map(|watcher| watcher(self.progress.get())) {
            Some(ControlFlow::Break(why)) => Err(self.stopped(why).because(Reason::Cancelled)),
            _ if self.patience.get() == Some(0) => Err(self.stopped(Message::verbatim(""))),
            _ => {
                self.patience.set(self.patience.get().map(|reports| reports - 1));
                Ok(())
            }
        }
    }

    /// Works on something that an answer can do without, and gives up after about `work` units.
    ///
    /// # Errors
    /// Whatever `question` fails with, unless that is a limit other than cancellation.
    pub fn side_question<T>(
        &self,
        work: u64,
        question: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        // Each question counts afresh, but a run of short ones must still be reported.
        let unreported = REPORT_INTERVAL - self.until_report.replace(REPORT_INTERVAL);
        let carried = self.carried.get() + unreported;
        self.carried.set(carried % REPORT_INTERVAL);
        if carried >= REPORT_INTERVAL {
            self.report()?;
        }
        let outer = self.patience.replace(Some(work / REPORT_INTERVAL));
        let answer = question();
        self.patience.set(outer);
        match answer {
            Err(error)
                if error.kind() == ErrorKind::Limit
                    && error.reason() != Some(Reason::Cancelled) =>
            {
                Ok(None)
            }
            answer => answer.map(Some),
        }
    }

    pub(crate) fn is_in_side_question(&self) -> bool {
        self.patience.get().is_some()
    }

    pub(crate) fn states_allowed(&self) -> u64 {
        self.max_states
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress.get()
    }

    /// Records that `done` items of `total` are finished.
    pub(crate) fn reach(&self, done: u64, total: u64) {
        self.progress.set(Progress { done, total, ..self.progress.get() });
    }

    /// Checks that a search may hold this many positions.
    #[inline]
    pub(crate) fn hold_states(&self, states: usize) -> Result<()> {
        let held = self.max_states.min(states as u64);
        self.progress.set(Progress { states: held, ..self.progress.get() });
        if states as u64 > self.max_states {
            return Err(self
                .stopped(msg!("limit-states", limit = self.max_states; MaxStates))
                .because(Reason::Limit(Setting::MaxStates)));
        }
        Ok(())
    }

    /// Checks that a search may hold this much.
    pub(crate) fn hold(&self, states: usize, bytes: usize) -> Result<()> {
        self.hold_states(states)?;
        self.hold_bytes(bytes)
    }

    /// Checks that a table may have this many positions, before any is solved.
    pub(crate) fn hold_table(&self, positions: usize, bytes: usize) -> Result<()> {
        if positions as u64 > self.max_states {
            return Err(Error::limit(
                Setting::MaxStates,
                msg!("limit-table", limit = self.max_states; MaxStates, To),
            ));
        }
        let cause = || msg!("limit-table-memory", limit = self.max_megabytes; MaxMemory, To);
        self.hold_bytes(bytes).map_err(|_| Error::limit(Setting::MaxMemory, cause()))
    }

    /// Whether there is room to keep `bytes` more.
    #[inline]
    pub(crate) fn has_room(&self, bytes: usize) -> bool {
        megabytes(self.held.get().saturating_add(bytes)) < self.max_megabytes
    }

    /// Checks that rules or search may hold this much memory, beside what searches remember.
    ///
    /// # Errors
    /// [`ErrorKind::Limit`] if it is too much.
    #[inline]
    pub fn hold_bytes(&self, bytes: usize) -> Result<()> {
        let (most, in_all) = (self.max_megabytes, self.held.get().saturating_add(bytes));
        if megabytes(bytes) >= most || megabytes(in_all) > most.saturating_add(most / SLACK) {
            return Err(self.out_of_memory());
        }
        Ok(())
    }

    #[cold]
    fn out_of_memory(&self) -> Error {
        self.stopped(msg!("limit-memory", limit = self.max_megabytes; MaxMemory))
            .because(Reason::Limit(Setting::MaxMemory))
    }

    #[cold]
    fn stopped(&self, reason: Message) -> Error {
        let Progress { states, done, total } = self.progress.get();
        let cause = match total {
            0 => msg!("stopped-search", reason, states),
            _ => msg!("stopped-items", reason, done, total),
        };
        Error::new(ErrorKind::Limit, cause)
    }
}

/// About how much has been spent, which unlike the time is the same in every run.
#[inline]
pub fn work_done(budget: &Budget) -> u64 {
    (budget.reports.get() + 1) * REPORT_INTERVAL + budget.carried.get() - budget.until_report.get()
}

/// The most positions that a search may hold.
pub fn states_allowed(budget: &Budget) -> u64 {
    budget.states_allowed()
}

/// Records that `done` items of `total` are finished.
pub fn reach(budget: &Budget, done: u64, total: u64) {
    budget.reach(done, total);
}

#[inline]
fn megabytes(bytes: usize) -> u64 {
    (bytes >> 20) as u64
}
