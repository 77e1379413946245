//! Lists moves by machine code, once the work is worth compiling it.

use surewin_engine::game::{Stop, Visitor};
use surewin_engine::workspace::Solved;
use surewin_engine::{Budget, ErrorKind, Result};

use super::Listed;
use super::views::Shorts;
use crate::game::codec::{END, SMALL_END, TEXT, TUPLE};
use crate::game::options::Options;
use crate::game::{RulesGame, unplaced};
use crate::native::{Batch, Compiled, Ending, Plan, Shape, is_plainly_pure};
use crate::program::Function;
use crate::value::Value;

/// The general machine's work that takes about as long as compiling a short function.
const WORTH_COMPILING: u64 = 1 << 16;
/// The tries that a long listing may bring forward.
const HASTY_TRIES: u32 = 3;

pub(in crate::game) struct Quick {
    compiled: Option<Box<Compiled>>,
    plan: Plan,
    /// The general machine's work since the last try, and how many tries there have been.
    work: u64,
    tries: u32,
    /// Whether the next try need not wait.
    is_due: bool,
    /// Whether the general machine may be stopped half way, which leaves no trace.
    is_pure: bool,
    shorts: Shorts,
}

impl Quick {
    pub fn new(moves: &Function, options: &mut Options) -> Self {
        Self {
            compiled: None,
            plan: Plan::new(options.arity),
            work: 0,
            tries: 0,
            is_due: false,
            is_pure: is_plainly_pure(moves.value()),
            shorts: Shorts::new(),
        }
    }

    /// The steps after which the general machine should leave a listing to compiled code.
    pub fn patience(&self) -> u64 {
        let may_hurry = self.is_pure && self.compiled.is_none() && self.tries < HASTY_TRIES;
        if may_hurry { 2 * WORTH_COMPILING } else { u64::MAX }
    }

    pub fn hurry(&mut self) {
        self.is_due = true;
    }

    pub fn count_general_work(&mut self, work: u64) {
        self.work += work;
    }
}

impl RulesGame {
    /// Each try waits twice as long, so all of them cost no more than the work between them.
    #[inline(never)]
    fn compile_if_due(&mut self, budget: &Budget) {
        let Self { quick, program, options, arguments, declared, .. } = self;
        let is_due = std::mem::take(&mut quick.is_due)
            || quick.work.checked_shr(quick.tries) >= Some(WORTH_COMPILING * program.weight());
        if !is_due {
            return;
        }
        quick.plan.allow_constants(quick.work.max(WORTH_COMPILING << quick.tries.min(16)), budget);
        (quick.work, quick.tries) = (0, quick.tries + 1);
        if let Some(plan) = quick.plan.admitting(arguments) {
            quick.plan = plan;
            (quick.plan.packs, quick.plan.may_split) = (options.keys.packs(), options.may_split());
            quick.compiled = Compiled::new(program, &declared.moves, &quick.plan).map(Box::new);
            options.has_labels |= quick.compiled.as_ref().is_some_and(|it| it.has_labels);
        }
    }

    #[inline]
    pub(in crate::game) fn list_quickly(
        &mut self,
        key: i64,
        solved: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Result<Listed> {
        let is_begun = self.begin_from_bytes(key);
        if !is_begun {
            self.load_arguments(key, budget)?;
            if self.quick.compiled.is_none() {
                self.quick.follow(solved);
                self.compile_if_due(budget);
            }
        }
        let Self { quick: Quick { compiled, shorts, .. }, program, options, arguments, .. } = self;
        let Some(compiled) = compiled else { return Ok(Listed::Until(0)) };
        let (mut flow, mut visited) = (Ok(()), 0);
        let take = |batch: Batch| {
            options.find_shorts(batch.clone(), shorts);
            let mut shorts = shorts.iter();
            for option in batch {
                flow = Err(match options.visit_view(option, &mut shorts, budget, visit) {
                    Ok(Some(Ok(()))) => {
                        visited += 1;
                        continue;
                    }
                    Ok(Some(Err(stop))) => stop,
                    Ok(None) => return Some(Ending::GaveUp),
                    Err(fault) => match unplaced(fault) {
                        limit if limit.kind() == ErrorKind::Limit => Stop::Failed(limit),
                        // The general machine knows which line is to blame.
                        _ => return Some(Ending::GaveUp),
                    },
                });
                return Some(Ending::Done);
            }
            None
        };
        let ending = match if is_begun { Ok(()) } else { compiled.begin(arguments) } {
            Ok(()) => compiled.list(program, solved, budget, take)?,
            Err(ending) => ending,
        };
        if ending == Ending::Done {
            return Ok(Listed::Done(flow));
        }
        self.load_arguments(key, budget)?;
        self.quick.follow(solved);
        self.quick.adapt(ending, &self.arguments, budget);
        // Marked moves have no place in the count, and search may be given a move twice.
        Ok(Listed::Until(if solved.used > 0 { 0 } else { visited }))
    }

    /// Gives the code a lone string or row straight from the store, if each item is one byte.
    #[inline]
    fn begin_from_bytes(&mut self, key: i64) -> bool {
        let (keys, buffer) = (&self.options.keys, &mut [0; _]);
        let (Some(compiled), Some(index)) = (&mut self.quick.compiled, keys.index(key)) else {
            return false;
        };
        let is_below = |bytes: &[u8], end| bytes.iter().fold(0, |all, &it| it.max(all)) < end;
        match keys.stored.get(index, buffer) {
            [TEXT, text @ .., END] => {
                is_below(text, 128) && compiled.begin_with(&Shape::Char, text)
            }
            [TUPLE, row @ .., END] => {
                is_below(row, SMALL_END) && compiled.begin_with(&Shape::Int, row)
            }
            _ => false,
        }
    }
}

impl Quick {
    /// Plans for the width that the memo's values have now. It changes twice at most.
    fn follow(&mut self, solved: &Solved) {
        if !solved.values.is_empty() && self.plan.value_shift != solved.shift {
            self.plan.value_shift = solved.shift;
            self.is_due |= self.compiled.is_some();
        }
    }

    /// Drops the code if other code would have done.
    #[cold]
    fn adapt(&mut self, ending: Ending, arguments: &[Value], budget: &Budget) {
        let better = match ending {
            Ending::Misfit => self.plan.admitting(arguments).filter(|it| *it != self.plan),
            Ending::OutOfRoom => self.plan.enlarged(budget),
            Ending::Stale => Some(self.plan.clone()),
            Ending::Wasteful => {
                // So many that no other is ever due.
                (self.tries, self.is_due) = (u64::BITS, false);
                Some(self.plan.clone())
            }
            Ending::Done | Ending::GaveUp => None,
        };
        if let Some(plan) = better {
            (self.plan, self.compiled) = (plan, None);
        }
    }
}
