//! Runs a file's `judge`. It stops at each `run` whose output is not known yet, and later starts
//! again with the same draws, so that programs can run side by side and outside this crate.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use surewin_engine::{Budget, Error, ErrorKind, Result, msg};

use super::PuzzleFile;
use crate::front::{JUDGE, Outline};
use crate::ir::Span;
use crate::library::{self, Arguments, Builtin};
use crate::problem::draws::{self, Draws, Lengths, MOST_PLACES};
use crate::problem::{MOST_PASSES, Recipe, Tape, check_input_size};
use crate::program::{Function, Program};
use crate::state::{Reach, TOP_LEVEL};
use crate::value::{Fault, Host, Res, Value, brief, fault, watch};
use crate::vm::{Caller, Services};

/// In one case.
const MOST_RUNS: usize = 100;

/// A puzzle file whose `judge` decides.
pub struct JudgeFile {
    program: Rc<Program>,
    clerk: Rc<Clerk>,
    loops: Vec<Span>,
    /// What the top level made, unless it must run again.
    fresh: RefCell<Option<Reach>>,
}

/// One case, as far as it has been judged.
pub struct Hearing {
    /// Decides its draws.
    pub recipe: Recipe,
    /// What `judge` has drawn.
    pub tape: Tape,
    /// What the program printed in each run. The caller adds to it.
    pub outputs: Vec<String>,
    lengths: Lengths,
}

/// Where `judge` got to.
#[derive(Clone, Debug)]
pub enum Ruling {
    /// It needs the program's output for this input.
    Waiting(String),
    /// It says that the program succeeded.
    Accepted,
    /// It says that the program failed.
    Rejected,
    /// It returned `None`. This is the error, if that is all that it ever does.
    Unsaid(Error),
    /// An `assert` failed after a run.
    Asserted(Error),
    /// Something else was raised after a run.
    Raised(Error),
}

/// Answers `run` and the draws.
#[derive(Default)]
struct Clerk {
    draws: RefCell<Option<Draws>>,
    outputs: RefCell<Vec<String>>,
    runs: Cell<usize>,
    request: Cell<Option<String>>,
    /// Whether the file did what no output of a program can excuse.
    is_misused: Cell<bool>,
    has_printed: Cell<bool>,
}

impl Hearing {
    /// A case of which nothing has been drawn.
    pub fn new(recipe: Recipe) -> Self {
        let (tape, outputs) = Default::default();
        Self { recipe, tape, outputs, lengths: vec![Vec::new(); MOST_PLACES] }
    }
}

impl PuzzleFile {
    /// Whether `judge` decides on a program. Beside a `referee`, it may be a mere helper.
    pub fn has_judge(&self) -> bool {
        let takes_run = |it: Function| matches!(it.parameters(), [only] if only.name == "run");
        self.is_run_twice() || self.program.function(JUDGE).is_some_and(takes_run)
    }

    /// The file as a judge of programs.
    ///
    /// # Errors
    /// `judge` is no function of one argument.
    pub fn into_judge(self) -> Result<JudgeFile> {
        let loops = Outline::of(self.program.source())?.loops;
        let (clerk, fresh) = Default::default();
        let file = JudgeFile { program: self.program, clerk, loops, fresh };
        file.function().map(|_| file)
    }
}

impl JudgeFile {
    /// Runs `judge` with the outputs that the hearing has so far. Nothing that it prints is shown.
    ///
    /// # Errors
    /// The file is at fault, or a limit. One without a reason says that these draws make no case.
    pub fn hear(&self, hearing: &mut Hearing, budget: &Budget) -> Result<Ruling> {
        // The draws behind an input that has been run must stay as they were.
        let settled = hearing.tape.streams.len();
        for pass in 1.. {
            let (ruling, draws) = self.call(hearing, false, budget)?;
            let (tape, better) = draws.finish();
            let better = better.unwrap_or_default();
            let (better, known) = (better.get(settled..), &mut hearing.lengths[settled..]);
            match better.filter(|it| pass < MOST_PASSES && !known.starts_with(it)) {
                Some(better) => known[..better.len()].clone_from_slice(better),
                None => {
                    hearing.tape = tape;
                    return Ok(ruling);
                }
            }
        }
        unreachable!("the last pass returns")
    }

    /// Goes through a hearing once more, so that what `judge` prints is shown.
    ///
    /// # Errors
    /// As [`hear`](Self::hear).
    pub fn recite(&self, hearing: &mut Hearing, budget: &Budget) -> Result<()> {
        self.call(hearing, true, budget).map(drop)
    }

    /// Whether `judge` has ever called `print`.
    pub fn has_printed(&self) -> bool {
        self.clerk.has_printed.get()
    }

    /// The error for a `judge` that comes to a verdict without the program.
    pub fn never_runs(&self) -> Error {
        self.function().map_or_else(|error| error, |it| it.error(msg!("judge-never-runs")))
    }

    fn function(&self) -> Result<Function> {
        let function = self.program.function(JUDGE);
        let function = function
            .ok_or_else(|| Error::new(ErrorKind::Rules, msg!("rules-not-def", name = JUDGE)))?;
        match function.parameters() {
            [_, rest @ ..] if rest.iter().all(|it| it.has_default) => Ok(function),
            _ => Err(function.error(msg!("judge-takes-run"))),
        }
    }

    /// Leaves the globals as the top level makes them, so that no call sees another's traces.
    fn start(&self, budget: &Budget) -> Result<()> {
        let mut fresh = self.fresh.borrow_mut();
        if let Some(fresh) = fresh.as_ref().filter(|it| it.is_bound_alike(&self.program)) {
            fresh.clear_caches();
            return Ok(());
        }
        *fresh = None;
        self.program.run_top_level_again(budget)?;
        let reach = Reach::of(&self.program, 0..self.program.global_count(), TOP_LEVEL);
        budget.spend(reach.size() as u64)?;
        *fresh = Some(reach).filter(|it| !it.has_iterators);
        Ok(())
    }

    fn call(
        &self,
        hearing: &mut Hearing,
        is_watched: bool,
        budget: &Budget,
    ) -> Result<(Ruling, Draws)> {
        self.start(budget)?;
        let (function, clerk) = (self.function()?, &self.clerk);
        let draws = Draws::new(hearing.recipe.clone(), hearing.lengths.clone(), self.loops.clone());
        clerk.draws.replace(Some(draws));
        clerk.outputs.replace(std::mem::take(&mut hearing.outputs));
        clerk.runs.set(0);
        // The alerts are the thread's, so any that wait are another file's.
        watch::take_alert(TOP_LEVEL);
        self.program.mute(!is_watched);
        self.program.provide(Some(clerk.clone()));
        let mut class = None;
        let ending = self.program.serve(&function, budget, |machine| {
            library::call(machine, function.value(), &[Value::Builtin(Builtin::Run)], &[])
                .inspect_err(|fault| class = fault.class())
        });
        self.program.provide(None);
        self.program.mute(false);
        if watch::take_alert(TOP_LEVEL) {
            self.fresh.take();
        }
        hearing.outputs = clerk.outputs.take();
        let draws = clerk.draws.take().expect("they were put there");
        let is_excused = !clerk.is_misused.take() && clerk.runs.get() > 0;
        let ruling = match (clerk.request.take(), ending) {
            (Some(input), _) => Ruling::Waiting(input),
            (_, Ok(result)) => ruling_of(&result, &function)?,
            (_, Err(error)) if !is_excused || error.kind() != ErrorKind::Rules => {
                return Err(error);
            }
            (_, Err(error)) if class == Some(Builtin::AssertionError) => Ruling::Asserted(error),
            (_, Err(error)) => Ruling::Raised(error),
        };
        Ok((ruling, draws))
    }
}

/// What `and` and `or` may leave is taken as Python takes it. A list or a word would always be true.
fn ruling_of(result: &Value, judge: &Function) -> Result<Ruling> {
    match result {
        Value::None => Ok(Ruling::Unsaid(judge.error(msg!("judge-returns-nothing")))),
        Value::Bool(_) | Value::Int(_) if result.truth() => Ok(Ruling::Accepted),
        _ if !result.truth() => Ok(Ruling::Rejected),
        _ => Err(judge.error(msg!("judge-no-verdict", found = brief(result)))),
    }
}

impl Clerk {
    fn run(&self, host: &mut dyn Host, args: Arguments) -> Res<Value> {
        let ([Value::Str(text)], []) = (args.positional, args.keywords) else {
            return Err(self.misuse(fault::beyond_us(msg!("judge-run-usage"))));
        };
        let (text, number) = (text.as_str(), self.runs.get());
        if number == MOST_RUNS {
            let cause = msg!("judge-too-many-runs", limit = MOST_RUNS);
            return Err(self.misuse(fault::beyond_us(cause)));
        }
        check_input_size(text.len())?;
        self.draws.borrow_mut().iter_mut().for_each(Draws::note_output);
        let outputs = self.outputs.borrow();
        let Some(output) = outputs.get(number) else {
            let end = if text.ends_with('\n') || text.is_empty() { "" } else { "\n" };
            self.request.set(self.request.take().or_else(|| Some([text, end].concat())));
            // Without a class, it passes through every `except`.
            return Err(fault::beyond_us(msg!("puzzle-halted")));
        };
        self.runs.set(number + 1);
        host.afford_text(output.len())?;
        Ok(Value::str(output))
    }

    fn misuse(&self, fault: Fault) -> Fault {
        self.is_misused.set(true);
        fault
    }
}

impl Services for Clerk {
    fn answer(&self, caller: Caller, builtin: Builtin, args: Arguments) -> Res<Value> {
        match builtin {
            Builtin::Run => self.run(caller.host, args),
            _ if builtin.is_draw() => draws::answer(&self.draws, caller, builtin, args),
            _ => Err(self.misuse(fault::beyond_us(msg!("judge-lacks", name = builtin.name())))),
        }
    }

    fn output(&self, host: &mut dyn Host, text: &str) -> Res<()> {
        self.has_printed.set(true);
        host.print(text);
        Ok(())
    }
}
