//! Answers `wins`, `grundy`, `value` and the other questions of a problem file's `main`.

mod by_formula;
mod by_search;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use by_formula::ByFormula;
use by_search::BySearch;
use surewin_engine::workspace::asking::Form;
use surewin_engine::{Budget, Outcome, Result, msg};

use super::{RulesGame, built_in};
use crate::library::{Arguments, Builtin};
use crate::program::Program;
use crate::value::{Host, Res, Value};

/// A file's game as its globals stood when this was made, and the values found so far.
pub(crate) struct Solver(Backing);

enum Backing {
    Search(Box<BySearch>),
    Formula(Box<ByFormula>),
}

/// A game, asked about the position that it last read.
trait Oracle {
    fn read(&mut self, host: &mut dyn Host, args: Arguments, budget: &Budget) -> Res<()>;

    fn has_grundy_values(&mut self) -> bool;

    fn has_scores(&mut self) -> bool;

    /// The score in a scoring game. In any other, 1, 0 or -1 for the outcome.
    fn worth(&mut self, budget: &Budget) -> Result<i64>;

    fn grundy(&mut self, budget: &Budget) -> Res<u64>;

    fn length(&mut self, budget: &Budget) -> Result<Option<u64>>;

    /// `None` unless the file has `left` and `right`.
    fn form(&mut self, _budget: &Budget) -> Result<Option<Form>> {
        Ok(None)
    }

    fn winning_moves(&mut self, host: &mut dyn Host, budget: &Budget) -> Res<Vec<Value>>;
}

impl Solver {
    pub(crate) fn new(name: &str, program: &Rc<Program>, max_position: usize) -> Result<Self> {
        Ok(Self(match built_in::named_by(program)? {
            Some(game) => Backing::Formula(Box::new(ByFormula::new(game))),
            None => {
                let rules = RulesGame::new(name, program, max_position)?;
                Backing::Search(Box::new(BySearch::new(rules)))
            }
        }))
    }

    pub(crate) fn answer(
        &mut self,
        host: &mut dyn Host,
        which: Builtin,
        args: Arguments,
        budget: &Budget,
    ) -> Res<Value> {
        match &mut self.0 {
            Backing::Search(oracle) => answer(&mut **oracle, host, which, args, budget),
            Backing::Formula(oracle) => answer(&mut **oracle, host, which, args, budget),
        }
    }
}

fn answer(
    oracle: &mut impl Oracle,
    host: &mut dyn Host,
    which: Builtin,
    args: Arguments,
    budget: &Budget,
) -> Res<Value> {
    oracle.read(host, args, budget)?;
    Ok(match which {
        Builtin::Grundy if !oracle.has_grundy_values() => {
            return Err(msg!("solver-no-grundy").into());
        }
        Builtin::Score if !oracle.has_scores() => return Err(msg!("solver-no-score").into()),
        Builtin::Length if oracle.has_scores() => return Err(msg!("solver-no-length").into()),
        Builtin::Length => Value::Int(oracle.length(budget)?.map_or(-1, |it| it as i64)),
        Builtin::Value => oracle.form(budget)?.ok_or_else(|| msg!("solver-no-value"))?.into(),
        Builtin::Grundy => Value::Int(oracle.grundy(budget)? as i64),
        Builtin::Score => Value::Int(oracle.worth(budget)?),
        Builtin::WinningMoves => Value::list(oracle.winning_moves(host, budget)?),
        Builtin::Verdict => Value::Outcome(match oracle.worth(budget)? {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        }),
        _ => Value::Bool(oracle.worth(budget)? > 0),
    })
}
