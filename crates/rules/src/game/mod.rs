//! A compiled rules file as a game of the engine.

mod audit;
mod built_in;
mod codec;
mod declarations;
mod keys;
mod labels;
mod literals;
mod options;
mod quick;
mod right;
mod short;
mod slots;
mod solver;
mod store;

use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use audit::Audit;
pub(crate) use codec::LARGEST as LARGEST_POSITION;
use declarations::Declarations;
use keys::Keys;
use labels::Page;
pub(crate) use literals::{frozen_literal, to_literal, to_value};
use options::Options;
use quick::{Listed, Quick};
use right::Right;
pub(crate) use solver::Solver;
use surewin_engine::game::{
    About, Definition, Flow, Literal, Parameter, Play, Rules, Successor, Visitor,
};
use surewin_engine::workspace::{Solved, work_done};
use surewin_engine::{
    Budget, Error, ErrorKind, Game, Message, Outcome, Position, Reason, Result, msg,
};

use crate::ir::FileKind;
use crate::program::{Function, Program};
use crate::value::{Fault, Value, brief};

/// The game of a file: its own rules, or the built-in that `GAME` names.
pub(crate) fn game_of(name: &str, program: &Rc<Program>, max_position: usize) -> Result<Game> {
    if program.kind() == FileKind::Puzzle {
        return Err(Error::new(ErrorKind::Usage, msg!("puzzle-no-game")));
    }
    match built_in::named_by(program)? {
        Some(game) => Ok(game),
        None => RulesGame::new(name, program, max_position).map(Game::new),
    }
}

type DynVisitor<'a> = &'a mut dyn FnMut(Successor<i64>) -> Flow;

struct RulesGame {
    name: String,
    program: Rc<Program>,
    declared: Declarations,
    options: Options,
    quick: Quick,
    /// What search calls in place of `moves`.
    unlabelled: Option<Function>,
    /// The arguments of the call that is under way.
    arguments: Vec<Value>,
    defaults: Vec<Literal>,
    audit: Audit,
    labels: Page,
    right: Option<Box<Right>>,
}

/// A fault outside the program's code, which so has no place in it.
pub(crate) fn unplaced(fault: Fault) -> Error {
    fault.into_cause().into_error(ErrorKind::Input, |error| error)
}

impl RulesGame {
    fn new(name: &str, program: &Rc<Program>, max_position: usize) -> Result<Self> {
        let mut declared = Declarations::of(program)?;
        let arity = declared.parameters.len();
        let (mut frozen, mut defaults) = (Vec::new(), Vec::new());
        let copied = codec::encode_all(&declared.moves.defaults(), 0, &mut frozen);
        copied
            .and_then(|()| codec::check_size(frozen.len(), max_position))
            .and_then(|()| codec::decode_all(&mut &frozen[..], &mut defaults))
            .map_err(unplaced)?;
        let defaults = defaults.iter().map(literals::to_literal).collect();
        let unlabelled = declared.moves.unlabelled();
        let mut options = Options {
            keys: Keys::new(arity, max_position),
            play: declared.play,
            has_outcome: declared.outcome.is_some(),
            arity,
            is_row: declared.parameters == [Parameter::row(declared.parameters[0].name())],
            parts: Vec::new(),
            has_labels: unlabelled.is_some(),
        };
        Ok(Self {
            audit: Audit::new(program.has_storage()),
            quick: Quick::new(&declared.moves, &mut options),
            right: declared
                .right
                .take()
                .map(|moves| Right::new(moves, program, &mut options).into()),
            unlabelled,
            name: name.to_owned(),
            program: Rc::clone(program),
            declared,
            options,
            arguments: Vec::new(),
            defaults,
            labels: Page::default(),
        })
    }

    #[inline]
    fn load_arguments(&mut self, key: i64, budget: &Budget) -> Result<()> {
        budget.spend(self.options.keys.size(key) as u64 / 16)?;
        self.arguments.clear();
        self.options.keys.arguments(key, &mut self.arguments).map_err(unplaced)?;
        for (argument, levels) in self
            .arguments
            .iter_mut()
            .zip(&self.declared.mutable)
            .filter(|(_, levels)| !levels.is_empty())
        {
            *argument = literals::thaw(argument, levels).map_err(unplaced)?;
        }
        Ok(())
    }

    #[inline]
    fn list(
        &mut self,
        key: i64,
        solved: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Flow {
        let listed = self.list_quickly(key, solved, budget, visit);
        let visited = match listed.map_err(|error| self.locate(error, key))? {
            Listed::Done(flow) => return flow,
            Listed::Until(visited) => visited,
        };
        let (mut flow, before, mut seen) = (Ok(()), work_done(budget), 0);
        let (moves, options) =
            (self.unlabelled.as_ref().unwrap_or(&self.declared.moves), &mut self.options);
        let listed = self.program.within(self.quick.patience(), || {
            self.program.each(
                moves,
                &self.arguments,
                budget,
                #[inline(always)]
                |yielded| {
                    seen += 1;
                    if seen <= visited {
                        return Ok(Continue(()));
                    }
                    Ok(match options.visit(yielded, budget, visit)? {
                        Ok(()) => Continue(()),
                        stop => {
                            flow = stop;
                            Break(())
                        }
                    })
                },
            )
        });
        self.quick.count_general_work(work_done(budget).saturating_sub(before));
        match listed.map_err(|error| self.locate(error, key))? {
            Some(()) => flow,
            None => self.list_after(seen.max(visited), key, budget, visit),
        }
    }

    /// Takes up a long listing again, now that it is worth compiling.
    #[cold]
    fn list_after(
        &mut self,
        mut visited: usize,
        key: i64,
        budget: &Budget,
        visit: DynVisitor,
    ) -> Flow {
        self.quick.hurry();
        let mut rest: DynVisitor = &mut |option| match visited.checked_sub(1) {
            Some(fewer) => {
                visited = fewer;
                Ok(())
            }
            None => visit(option),
        };
        self.list(key, &mut Solved::default(), budget, &mut rest)
    }

    #[inline]
    fn declared_ending(&mut self, key: i64, budget: &Budget) -> Result<Option<Outcome>> {
        let cause = match self.ask(|declared| &declared.outcome, key, budget)? {
            None | Some(Value::None) => return Ok(None),
            Some(Value::Outcome(outcome)) => return Ok(Some(outcome)),
            Some(other) => msg!("rules-bad-outcome", found = brief(&other)),
        };
        Err(self.bad_answer(&self.declared.outcome, cause, key))
    }

    /// Adds the position at which the rules failed.
    #[cold]
    fn locate(&self, error: Error, key: i64) -> Error {
        if error.place().is_none() {
            return error;
        }
        let position = self.position(&[key]);
        let blamed: String =
            error.excerpt().zip(error.place()).map_or_else(String::new, |(it, at)| {
                it.line.chars().skip(at.column as usize - 1).take(it.length).collect()
            });
        let mut names = blamed.split(|it: char| !it.is_alphanumeric() && it != '_');
        let name = self.declared.parameters[0].name();
        let has_wrong_type = error.reason() == Some(Reason::WrongType)
            && names.any(|it| it == name)
            && self.options.arity == 1
            && !self.options.is_row;
        let error = error.noting(msg!("rules-while-expanding", position = position.abridged()));
        match &position.arguments(&self.declared.parameters)[..] {
            [Literal::Int(_)] if has_wrong_type => error.noting(msg!("rules-annotate-row", name)),
            [Literal::Tuple(_)] if self.options.arity == 1 && self.options.keys.packs() => {
                error.noting(msg!("rules-use-split"))
            }
            _ => error,
        }
    }

    /// Calls one of the optional functions on a position, if the file has it.
    #[inline]
    fn ask(
        &mut self,
        function: fn(&Declarations) -> &Option<Function>,
        key: i64,
        budget: &Budget,
    ) -> Result<Option<Value>> {
        if function(&self.declared).is_none() {
            return Ok(None);
        }
        self.load_arguments(key, budget)?;
        let answer = function(&self.declared)
            .as_ref()
            .map(|it| self.program.call(it, &self.arguments, budget));
        answer.transpose().map_err(|error| self.locate(error, key))
    }

    #[cold]
    fn bad_answer(&self, function: &Option<Function>, cause: Message, key: i64) -> Error {
        self.locate(function.as_ref().unwrap_or(&self.declared.moves).error(cause), key)
    }
}

impl Rules for RulesGame {
    type State = i64;

    fn play(&self) -> Play {
        self.declared.play
    }

    fn moves(&mut self, key: &i64, budget: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        self.unsolved_moves(key, &mut Solved::default(), budget, visit)
    }

    fn right_moves(&mut self, key: &i64, budget: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        self.as_right(|game| game.moves(key, budget, visit))
    }

    fn unsolved_moves(
        &mut self,
        &key: &i64,
        solved: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Flow {
        self.arguments.clear();
        self.options.keys.stored.holding.join(budget);
        match self.audit.is_due(self.program.has_rebound_a_global()) {
            true => self.list_twice(key, budget, visit),
            false => self.list(key, solved, budget, visit),
        }
    }

    #[inline]
    fn bulk(&self, &key: &i64) -> Option<u32> {
        Some(self.options.keys.bulk(key))
    }

    fn has_endings(&self) -> bool {
        self.declared.outcome.is_some()
    }

    #[inline]
    fn ending(&mut self, &key: &i64, budget: &Budget) -> Result<Option<Outcome>> {
        if !self.has_endings() {
            return Ok(None);
        }
        let ending = self.declared_ending(key, budget)?;
        if self.audit.is_wary() {
            self.confirm_ending(key, ending, budget)?;
        }
        Ok(ending)
    }

    fn payoff(&mut self, &key: &i64, budget: &Budget) -> Result<i64> {
        let Some(answer) = self.ask(|declared| &declared.payoff, key, budget)? else {
            return Ok(0);
        };
        answer.as_int().ok_or_else(|| {
            let cause = msg!("rules-bad-payoff", found = brief(&answer));
            self.bad_answer(&self.declared.payoff, cause, key)
        })
    }

    fn position(&self, parts: &[i64]) -> Position {
        let mut arguments = Vec::new();
        for &key in parts {
            // It was a position when it got its key, so it decodes.
            let _ = self.options.keys.arguments(key, &mut arguments);
        }
        Position::from_arguments(
            &self.declared.parameters,
            arguments.iter().map(literals::to_literal).collect(),
        )
    }
}

impl Definition for RulesGame {
    fn about(&self) -> About {
        let about = About::new(&self.name, self.declared.parameters.clone())
            .with_defaults(self.defaults.clone());
        let about = if self.declared.legal.is_some() { about.stating_limits() } else { about };
        if self.declared.positions.is_some() { about.listing_positions() } else { about }
    }

    fn parts(&mut self, position: &Position, budget: &Budget) -> Result<Vec<i64>> {
        self.arguments.clear();
        match position.as_numbers() {
            Some(numbers) if !self.options.is_row && numbers.len() == self.options.arity => {
                return Ok(vec![self.options.keys.of_numbers(numbers, budget).map_err(unplaced)?]);
            }
            Some(numbers) if !self.options.is_row => {
                self.arguments.extend(numbers.iter().copied().map(Value::Int))
            }
            _ => {
                for literal in position.arguments(&self.declared.parameters) {
                    self.arguments.push(literals::to_value(&literal).map_err(unplaced)?);
                }
            }
        }
        let parts = self.arguments.chunks_exact(self.options.arity);
        parts.map(|part| self.options.keys.key(part, budget).map_err(unplaced)).collect()
    }

    fn is_legal(&mut self, &key: &i64, budget: &Budget) -> Result<bool> {
        Ok(self.ask(|declared| &declared.legal, key, budget)?.is_none_or(|answer| answer.truth()))
    }

    fn positions(&mut self, size: i64, budget: &Budget) -> Result<Option<Vec<Position>>> {
        // What a position costs once it is written out for the engine.
        const BYTES_EACH: usize = 512;
        let Some(function) = &self.declared.positions else { return Ok(None) };
        let (mut keys, mut bytes) = (Vec::new(), 0);
        self.program.each(function, &[Value::Int(size)], budget, |yielded| {
            let key = self.options.key(yielded, budget)?;
            keys.push(key);
            bytes += BYTES_EACH.max(self.options.keys.size(key) * size_of::<Literal>());
            budget.hold_bytes(bytes)?;
            Ok(Continue(()))
        })?;
        let written = keys.into_iter().map(|key| self.position(&[key]));
        written.map(|it| budget.spend(it.work()).map(|()| Some(it))).collect()
    }

    fn label(&mut self, &key: &i64, index: usize, budget: &Budget) -> Result<Option<String>> {
        if self.options.has_labels { self.label_text(key, index, budget) } else { Ok(None) }
    }

    fn right_label(&mut self, key: &i64, index: usize, budget: &Budget) -> Result<Option<String>> {
        self.as_right(|game| game.label(key, index, budget))
    }

    fn write(&mut self, &key: &i64, budget: &Budget) -> Result<Option<String>> {
        let cause = match self.ask(|declared| &declared.write, key, budget)? {
            None => return Ok(None),
            Some(Value::Str(text)) => return Ok(Some(text.as_str().to_owned())),
            Some(other) => msg!("rules-bad-write", found = brief(&other)),
        };
        Err(self.bad_answer(&self.declared.write, cause, key))
    }
}
