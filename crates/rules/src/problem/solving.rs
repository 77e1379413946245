//! Keeps what the solver has found for as long as the rules read the same values.

use std::rc::Rc;

use surewin_engine::Budget;
use surewin_engine::workspace::work_done;

use crate::game::Solver;
use crate::ir::declared;
use crate::library::{Arguments, Builtin};
use crate::program::Program;
use crate::state::{RULES, Reach};
use crate::value::{Res, Value, watch};
use crate::vm::Caller;

/// Between inputs, the memo goes once it has cost about a second, or many inputs would fill memory.
const WORK_PER_MEMO: u64 = 1 << 26;

pub(super) struct Solving {
    name: String,
    program: Rc<Program>,
    max_position: usize,
    known: Option<Known>,
}

struct Known {
    solver: Solver,
    /// What the rules could read when it was last made sure of.
    reach: Reach,
    /// Whether some of that has been written to since.
    is_doubtful: bool,
    /// The budget's count when the solver was made.
    born: u64,
}

impl Solving {
    pub fn new(name: &str, program: &Rc<Program>, max_position: usize) -> Self {
        Self { name: name.to_owned(), program: program.clone(), max_position, known: None }
    }

    pub fn answer(&mut self, caller: Caller, which: Builtin, args: Arguments) -> Res<Value> {
        let is_written = watch::take_alert(RULES);
        let is_sure =
            |it: &Known| !is_written && !it.is_doubtful && it.reach.is_bound_alike(&self.program);
        let known = match &mut self.known {
            Some(known) if is_sure(known) => known,
            known => {
                let number = |name: &str| self.program.global_number(name);
                let roots = declared(|it| number(it).is_some()).iter().filter_map(|it| number(it));
                let reach = Reach::of(&self.program, roots, RULES);
                caller.host.step(reach.size() as u64)?;
                match known.take().filter(|old| old.reach.holds_alike(&reach)) {
                    Some(old) => known.insert(Known { reach, is_doubtful: false, ..old }),
                    None => {
                        reach.clear_caches();
                        let solver = Solver::new(&self.name, &self.program, self.max_position)?;
                        let born = work_done(caller.budget);
                        known.insert(Known { solver, reach, is_doubtful: false, born })
                    }
                }
            }
        };
        self.program.forget_rebinding();
        let answer = watch::watching_new(RULES, || {
            known.solver.answer(caller.host, which, args, caller.budget)
        });
        // What the rules themselves keep is no change.
        watch::take_alert(RULES);
        known.reach.rebind(&self.program);
        answer
    }

    /// Call it whenever the file's code has stopped running.
    pub fn rest(&mut self, has_failed: bool, budget: &Budget) {
        let is_written = watch::take_alert(RULES);
        self.known.take_if(|known| {
            known.is_doubtful |= is_written;
            has_failed || work_done(budget).abs_diff(known.born) > WORK_PER_MEMO
        });
    }
}
