//! Lists moves on the machine for integers.

use std::ops::ControlFlow::{Break, Continue};

use surewin_engine::game::{Flow, Successor, Visitor};
use surewin_engine::workspace::Solved;
use surewin_engine::{Budget, Result};

use super::Listed;
use crate::game::RulesGame;
use crate::game::options::Options;
use crate::program::Function;
use crate::value::Res;
use crate::vm::Listing;

pub(in crate::game) struct Quick(Option<Box<Listing>>);

impl Quick {
    pub fn new(moves: &Function, options: &mut Options) -> Self {
        let listing = Listing::of(moves.value()).filter(|it| !it.splits() || options.may_split());
        options.has_labels |= listing.as_ref().is_some_and(|it| it.has_labels());
        Self(listing)
    }

    pub fn patience(&self) -> u64 {
        u64::MAX
    }

    pub fn hurry(&mut self) {}

    pub fn count_general_work(&mut self, _work: u64) {}
}

impl RulesGame {
    #[inline]
    pub(in crate::game) fn list_quickly(
        &mut self,
        key: i64,
        _: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Result<Listed> {
        self.load_arguments(key, budget)?;
        let Some(listing) = &mut self.quick.0 else { return Ok(Listed::Until(0)) };
        let (moves, splits) = (&self.declared.moves, listing.splits());
        let (mut flow, mut visited) = (Ok(()), 0);
        let is_done = self.program.serve(moves, budget, |machine| {
            listing.each_batch(machine, &self.arguments, |batch| {
                flow = self.options.visit_batch(batch, splits, &mut visited, budget, visit)?;
                Ok(if flow.is_ok() { Continue(()) } else { Break(()) })
            })
        })?;
        Ok(if is_done { Listed::Done(flow) } else { Listed::Until(visited) })
    }
}

impl Options {
    /// Hands `visit` the moves of a batch, and adds them to `visited`.
    #[inline(always)]
    fn visit_batch(
        &mut self,
        mut numbers: &[i64],
        splits: bool,
        visited: &mut usize,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Res<Flow> {
        macro_rules! hand_over {
            ($option:expr) => {
                if let Err(stop) = visit($option) {
                    return Ok(Err(stop));
                }
            };
        }
        let are_keys = self.arity == 1 && self.keys.are_keys(numbers);
        if are_keys && splits {
            while let Some(&count) = numbers.split_off_first() {
                *visited += 1;
                hand_over!(Successor::split(
                    numbers.split_off(..count as usize).unwrap_or_default()
                ));
            }
        } else if are_keys {
            *visited += numbers.len();
            for key in numbers {
                hand_over!(Successor::to(key));
            }
        } else if splits {
            while let Some(&count) = numbers.split_off_first() {
                let parts = numbers.split_off(..count as usize * self.arity).unwrap_or_default();
                self.parts.clear();
                for part in parts.chunks(self.arity) {
                    self.parts.push(self.keys.of_numbers(part, budget)?);
                }
                *visited += 1;
                hand_over!(Successor::split(&self.parts));
            }
        } else {
            *visited += numbers.len() / self.arity;
            for position in numbers.chunks(self.arity) {
                hand_over!(Successor::to(&self.keys.of_numbers(position, budget)?));
            }
        }
        Ok(Ok(()))
    }
}
