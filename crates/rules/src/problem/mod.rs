//! Problem files: rules with a `main` that reads a contest's input, and generators that write one.

pub(crate) mod draws;
mod input;
mod output;
mod session;
mod solving;

use std::rc::Rc;

pub use draws::{Drawn, Place, Recipe, Rein, Stream, Tape};
use draws::{Draws, Lengths};
use input::Input;
pub use output::Printed;
pub(crate) use session::check_input_size;
use session::{Session, Task};

use surewin_engine::{Budget, Error, ErrorKind, Message, Result, msg};

use crate::front::{MAIN, Outline};
use crate::load::Options;
use crate::program::{Function, Program};
use crate::state::{Reach, TOP_LEVEL};

const GENERATE: &str = "generate";

/// Each pass learns how long the lists are that the last one's numbers call for.
pub(crate) const MOST_PASSES: usize = 3;

/// A problem file, with what its searches have found so far.
pub struct ProblemFile {
    program: Rc<Program>,
    session: Rc<Session>,
    outline: Outline,
    /// What the top level made, unless it must run again.
    fresh: Option<Reach>,
    has_started: bool,
}

/// What `main` made of an input.
pub struct Run {
    /// As far as it got.
    pub printed: Printed,
    /// What stopped it.
    pub failure: Option<Error>,
    /// What a person who typed the input should know.
    pub notes: Vec<Message>,
}

/// An input, and the draws that make it again.
pub struct Generated {
    /// What the generator printed.
    pub text: String,
    /// What it drew.
    pub tape: Tape,
}

impl ProblemFile {
    pub(crate) fn new(name: &str, program: Rc<Program>, options: &Options) -> Result<Self> {
        let outline = Outline::of(program.source())?;
        let session = Rc::new(Session::new(name, &program, options.max_position));
        Ok(Self { program, session, outline, fresh: None, has_started: false })
    }

    /// Runs the top level for a command that asks the rules alone, and so has no input.
    pub(crate) fn start_rules(&mut self, options: &Options, budget: &Budget) -> Result<()> {
        let is_set = |name: &&String| options.settings.iter().any(|it| it.0 == **name);
        if let Some(name) = self.outline.inputs.iter().find(|name| !is_set(name)) {
            let cause = msg!("problem-needs-setting", name = name.as_str(); Set);
            return Err(Error::new(ErrorKind::Usage, cause));
        }
        self.start_without_input(budget)
    }

    /// Runs `main` on an input, whose lines end in `\n`.
    pub fn run(&mut self, input: &str, budget: &Budget) -> Run {
        self.session.input.replace(Input::new(input));
        let ending = self.start(budget).and_then(|()| {
            let main = self.function(MAIN)?;
            self.session.perform(Task::Main, budget, || self.program.call(&main, &[], budget))
        });
        let input = self.session.input.take();
        let failure = ending.err().map(|error| input.explain(error));
        let notes = input.unread().filter(|_| failure.is_none()).into_iter().collect();
        Run { printed: self.session.output.take().finish(), failure, notes }
    }

    /// As [`run`](Self::run), for text that a person has typed, pasted or saved.
    pub fn run_as_typed(&mut self, input: &str, budget: &Budget) -> Run {
        let input = input::with_plain_line_ends(input);
        let run = self.run(&input, budget);
        let is_unsound = match &run.failure {
            Some(error) => error.kind() != ErrorKind::Limit,
            None => !run.notes.is_empty(),
        };
        // A blank line may be an empty row, so it goes only if the input makes no sense with it.
        if let Some(packed) = input::without_blank_lines(&input).filter(|_| is_unsound)
            && let again = self.run(&packed, budget)
            && again.failure.is_none()
            && again.notes.is_empty()
        {
            return Run { notes: vec![msg!("problem-blank-lines")], ..again };
        }
        run
    }

    /// The names of `generate` and each `generate_NAME` that takes no argument.
    ///
    /// # Errors
    /// There is none, or the top level fails.
    pub fn generators(&mut self, budget: &Budget) -> Result<Vec<String>> {
        self.start_without_input(budget)?;
        let is_generator = |name: &String| {
            name.strip_prefix(GENERATE).is_some_and(|it| it.is_empty() || it.starts_with('_'))
                && self.function(name).is_ok()
        };
        let names: Vec<_> =
            self.program.globals().map(|it| it.0.clone()).filter(is_generator).collect();
        if !names.is_empty() {
            return Ok(names);
        }
        if self.program.global(GENERATE).is_some() {
            self.function(GENERATE)?;
        }
        let error = Error::new(ErrorKind::Rules, msg!("problem-no-generator"));
        Err(error.noting(msg!("problem-generator-advice")))
    }

    /// Runs one of the [`generators`](Self::generators).
    ///
    /// # Errors
    /// It fails. One that prints too much, or is never content with its draws, fails with a limit.
    pub fn generate(&mut self, name: &str, recipe: &Recipe, budget: &Budget) -> Result<Generated> {
        let mut lengths = Lengths::default();
        for pass in 1.. {
            self.start_without_input(budget)?;
            let generator = self.function(name)?;
            let draws = Draws::new(recipe.clone(), lengths, self.outline.loops.clone());
            self.session.draws.replace(Some(draws));
            let call = || self.program.call(&generator, &[], budget);
            let ending = self.session.perform(Task::Generator, budget, call);
            let (text, draws) =
                (self.session.output.take().finish().text(), self.session.draws.take());
            ending?;
            let (tape, better) = draws.map(Draws::finish).unwrap_or_default();
            match better {
                Some(better) if pass < MOST_PASSES => lengths = better,
                _ if text.is_empty() => return Err(generator.error(msg!("problem-prints-nothing"))),
                _ => return Ok(Generated { text, tape }),
            }
        }
        unreachable!("the last pass returns")
    }

    fn function(&self, name: &str) -> Result<Function> {
        let function = self.program.function(name);
        let function =
            function.ok_or_else(|| Error::new(ErrorKind::Rules, msg!("rules-not-def", name)))?;
        match function.parameters().iter().all(|it| it.has_default) {
            true => Ok(function),
            false => Err(function.error(msg!("problem-takes-nothing", name))),
        }
    }

    fn start_without_input(&mut self, budget: &Budget) -> Result<()> {
        self.session.input.take();
        self.start(budget).map_err(|error| match self.session.input.borrow().was_touched() {
            true => error.noting(msg!("problem-top-level-reads"; Set)),
            false => error,
        })
    }

    /// Leaves the globals as the top level makes them, so that no input sees another's traces.
    fn start(&mut self, budget: &Budget) -> Result<()> {
        if let Some(fresh) = &self.fresh
            && !self.session.has_written.get()
            && fresh.is_bound_alike(&self.program)
        {
            fresh.clear_caches();
            return Ok(());
        }
        self.fresh = None;
        self.program.mute(std::mem::replace(&mut self.has_started, true));
        let ending =
            self.session.perform(Task::TopLevel, budget, || self.program.run_top_level(budget));
        self.program.mute(false);
        ending?;
        self.session.has_written.set(false);
        let fresh = Reach::of(&self.program, 0..self.program.global_count(), TOP_LEVEL);
        budget.spend(fresh.size() as u64)?;
        let is_reusable = !fresh.has_iterators && !self.session.input.borrow().was_touched();
        self.fresh = is_reusable.then_some(fresh);
        Ok(())
    }
}
