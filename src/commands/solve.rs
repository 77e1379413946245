//! `surewin solve`: who wins, the move, and why.

use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use surewin_engine::game::Play;
use surewin_engine::{Answers, Error, ErrorKind, Message, msg};
use surewin_rules::workspace::{ProblemFile, Run};

use super::picture::Picture;
use super::puzzle;
use crate::cli::game::GameArg;
use crate::cli::groups::{Format, FormatArg, LayoutArgs, PositionArg, refuse_with_problem};
use crate::cli::planning::EffortArg;
use crate::console::Console;
use crate::failure::{Failure, Result, file_name};
use crate::limits::{LimitArgs, Work};
use crate::plot::thermographs;
use crate::{files, render};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    position: PositionArg,
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "position")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "format")]
    plot: Option<PathBuf>,
    #[arg(long, requires = "plot")]
    force: bool,
    // Standard input then holds a position, even for a problem file.
    #[arg(long, hide = true)]
    for_python: bool,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    layout: LayoutArgs,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let work = args.limits.start(console.lang());
    if let Some(path) = &args.plot {
        return draw(args, &Picture::new(path, args.force)?, &work, console);
    }
    if let Some(file) = args.game.puzzle(&work)? {
        let plan = args.effort.plan(file, args.layout.flags(), &work)?;
        let cases = match args.position.text().filter(|text| text != "-") {
            Some(case) => case,
            None => read_input(args, plan.case_help(), &work, console)?,
        };
        return puzzle::solve(plan, &cases, args.format.chosen, console);
    }
    args.effort.refuse()?;
    if !args.for_python
        && args.position.text().is_none_or(|text| text == "-")
        && let Some(file) = args.game.problem(&work)?
    {
        return run_main(args, file, &work, console);
    }
    let mut subject = args.game.open(&work)?;
    let (mut invitation, mut encoding) = (None, args.game.encoding);
    let input: Box<dyn Read> = match (args.position.text(), files::real_path(&args.input)) {
        (Some(text), _) if text != "-" => {
            // The system has decoded the arguments already.
            encoding = None;
            Box::new(Cursor::new(text))
        }
        (_, Some(path)) => Box::new(files::open(path)?),
        _ => {
            invitation = io::stdin().is_terminal().then(|| subject.input_help());
            Box::new(io::stdin().lock())
        }
    };
    let mut answers = subject.answers(input, args.layout.layout(), &work.budget)?;
    if let Some(encoding) = encoding {
        answers = answers.in_encoding(encoding);
    }
    if let Some(invitation) = invitation {
        invite(invitation, console);
    }
    let mut solver = Solver { args, answers, work: &work, console };
    match args.format.chosen {
        Format::Text => solver.print_explanations(),
        Format::Judge => solver.print_lines(),
        Format::Json => solver.print_facts(),
    }
}

/// Draws one position's thermograph.
fn draw(args: &Args, picture: &Picture, work: &Work, console: &mut Console) -> Result {
    if let Some((other, _)) = args.layout.flags().into_iter().find(|it| it.1) {
        return Err(Failure::usage(msg!("usage-conflict", option = "--plot", other)));
    }
    args.effort.refuse()?;
    let mut subject = args.game.open(work)?;
    let (name, help) = (subject.name(), subject.input_help());
    let game = subject.as_game().filter(|it| it.play() == Play::Conway);
    let game = game.ok_or_else(|| Failure::usage(msg!("plot-no-values", name)))?;
    let text = match args.position.text().filter(|text| text != "-") {
        Some(text) => text,
        None => read_input(args, help, work, console)?,
    };
    let position = game.position(&text, &work.budget)?;
    let value = game.valuation(&position, &work.budget)?.map(|value| (position, value));
    work.clear_bar();
    picture
        .write(&thermographs(value.into_iter(), &args.game.caption(&[]), console.lang()), console)
}

fn invite(invitation: Message, console: &Console) {
    let ending = if cfg!(windows) { msg!("solve-end-windows") } else { msg!("solve-end") };
    console.invite(&[invitation, ending]);
}

fn read_input(args: &Args, invitation: Message, work: &Work, console: &Console) -> Result<String> {
    let path = files::real_path(&args.input);
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(files::open(path)?),
        None => Box::new(io::stdin().lock()),
    };
    if path.is_none() && io::stdin().is_terminal() {
        invite(invitation, console);
    }
    files::read_text(source, path, args.game.encoding, work)
}

/// Prints what a problem file's `main` prints.
fn run_main(args: &Args, mut file: ProblemFile, work: &Work, console: &mut Console) -> Result {
    refuse_with_problem(args.layout.flags())?;
    let input = read_input(args, msg!("problem-invitation"), work, console)?;
    let Run { printed, failure, notes } = file.run_as_typed(&input, &work.budget);
    work.clear_bar();
    match args.format.chosen {
        Format::Json if failure.is_some() => {}
        Format::Json => console.line(serde_json::json!({ "output": printed.text() }))?,
        _ => console.write(printed.text().as_bytes())?,
    }
    notes.into_iter().try_for_each(|note| console.note(note))?;
    console.flush()?;
    failure.map_or(Ok(()), |error| Err(error.into()))
}

struct Solver<'a, 'input> {
    args: &'a Args,
    answers: Answers<'input>,
    work: &'a Work,
    console: &'a mut Console,
}

impl<'input> Solver<'_, 'input> {
    fn print_explanations(&mut self) -> Result {
        let mut number = 0u64;
        while let Some(explanation) = self.advance(Answers::next_explanation)? {
            number += 1;
            if number > 1 {
                self.console.line("")?;
            }
            let one_of_several = number > 1 || !self.answers.is_waiting();
            self.console.show(|page| {
                if one_of_several {
                    page.separator(&msg!("solve-case", number));
                }
                page.explanation(&explanation);
            })?;
        }
        Ok(())
    }

    fn print_lines(&mut self) -> Result {
        let mut lines = Vec::new();
        loop {
            lines.clear();
            let more = self.advance(|answers| answers.next_lines(&mut lines));
            self.console.write(&lines)?;
            if !more? {
                return Ok(());
            }
        }
    }

    fn print_facts(&mut self) -> Result {
        while let Some(facts) = self.advance(Answers::next_facts)? {
            self.console.line(render::json(facts))?;
        }
        Ok(())
    }

    /// Solves what comes next, and leaves the screen ready for its answer.
    fn advance<T>(
        &mut self,
        solve: impl FnOnce(&mut Answers<'input>) -> surewin_engine::Result<T>,
    ) -> Result<T> {
        // Whoever sends the next case may be waiting for the last answer.
        if self.answers.is_waiting() || self.work.shares_screen {
            self.console.flush()?;
        }
        let solved = solve(&mut self.answers);
        self.work.make_room();
        for note in self.answers.take_notes() {
            self.work.clear_bar();
            self.console.note(note)?;
        }
        solved.map_err(|error| self.blame(error))
    }

    /// Names the file that an error lies in, or the file that was mistaken for a position.
    fn blame(&self, error: Error) -> Failure {
        if !matches!(error.kind(), ErrorKind::Input | ErrorKind::Io) || error.excerpt().is_some() {
            return error.into();
        }
        if let Some(path) = files::real_path(&self.args.input) {
            return Failure::from(error).in_file(path);
        }
        match self.args.position.words.iter().map(Path::new).find(|path| path.is_file()) {
            Some(path) => {
                Failure::from(error).with_hint(msg!("solve-use-input", file = file_name(path)))
            }
            None => error.into(),
        }
    }
}
