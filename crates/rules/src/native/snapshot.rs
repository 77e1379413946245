//! Tells whether the globals that were compiled in as constants still hold.

use std::cell::Cell;

use crate::ir::declared;
use crate::program::Program;
use crate::state::{COMPILED, Reach};
use crate::value::{Value, watch};
use crate::vm::Closure;

thread_local! {
    /// How often something compiled in has changed. All snapshots share one watcher.
    static CHANGES: Cell<u64> = const { Cell::new(0) };
}

#[inline]
fn changes() -> u64 {
    CHANGES.set(CHANGES.get() + u64::from(watch::take_alert(COMPILED)));
    CHANGES.get()
}

pub(super) struct Snapshot {
    reach: Reach,
    changes: u64,
    /// The calls of the program when its variables were last looked at.
    calls: u64,
}

impl Snapshot {
    pub fn of(program: &Program, moves: &Value) -> Self {
        let read = Closure::of(moves).map(Closure::globals_read).unwrap_or_default();
        let listers = declared(|it| program.global_number(it).is_some()).iter();
        let listers = listers.filter(|it| ["moves", "left", "right"].contains(it));
        let roots = read.into_iter().chain(listers.filter_map(|it| program.global_number(it)));
        Self {
            reach: Reach::outline(program, roots, COMPILED),
            changes: changes(),
            calls: program.calls(),
        }
    }

    #[inline]
    pub fn holds(&mut self, program: &Program) -> bool {
        // What a problem file's `main` changes between two questions gets a new solver.
        let has_run = std::mem::replace(&mut self.calls, program.calls()) != self.calls;
        self.changes == changes() && (!has_run || self.reach.is_bound_alike(program))
    }
}
