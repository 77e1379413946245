//! `surewin play`: practice rounds in the terminal.

use std::collections::BTreeSet;

use surewin_engine::practice::{Action, Opponent, Options, Reception, Status, View};
use surewin_engine::workspace::noted_position;
use surewin_engine::workspace::stage::replay;
use surewin_engine::{ErrorKind, Message, Role, Subject, msg};
use surewin_plans::Plan;

use crate::cli::game::GameArg;
use crate::cli::groups::{PositionArg, ScaleArgs, SeedArg, fresh_seed};
use crate::cli::planning::EffortArg;
use crate::cli::values::{self, choice};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::limits::{LimitArgs, Work};
use crate::render::style;
use crate::typing::Keyboard;

const USUAL_ROUNDS: u64 = 5;

const ROLES: &[(&str, Option<Role>)] =
    &[("a", Some(Role::A)), ("b", Some(Role::B)), ("both", None)];
const OPPONENTS: &[(&str, Opponent)] =
    &[("perfect", Opponent::Perfect), ("forgiving", Opponent::Forgiving)];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameArg,
    #[command(flatten)]
    position: PositionArg,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    rounds: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[arg(long, value_name = "ROLE", default_value = "both")]
    role: String,
    #[arg(long, ignore_case = true, value_parser = choice(OPPONENTS))]
    opponent: Option<Opponent>,
    #[command(flatten)]
    scale: ScaleArgs,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let mut options = Options::default();
    options.position = args.position.text();
    let picks_seed = args.seed.given.is_none() && options.position.is_none();
    options.seed = if picks_seed { fresh_seed() } else { args.seed.given.unwrap_or_default() };
    options.scale = args.scale.scale();
    options.opponent = args.opponent;
    let mut trainer = Trainer {
        lesson: Lesson::open(args, &mut options, &args.limits.start(console.lang()))?,
        rounds: args.rounds.unwrap_or(if options.position.is_some() { 1 } else { USUAL_ROUNDS }),
        options,
        limits: &args.limits,
        finished: Vec::new(),
        actions: Vec::new(),
        aided: BTreeSet::new(),
        keyboard: Keyboard::new(args.game.encoding),
        console,
    };
    trainer.note_position()?;
    let view = trainer.view()?;
    if picks_seed {
        trainer.console.note(msg!("note-seed", seed = trainer.options.seed))?;
    }
    trainer.train(view)
}

enum Lesson {
    Subject(Subject),
    /// With the learner's role, unless that is each in turn.
    Plan(Box<Plan>, Option<usize>),
}

impl Lesson {
    fn open(args: &Args, options: &mut Options, work: &Work) -> Result<Self> {
        if let Some(file) = args.game.puzzle(work)? {
            let for_games =
                args.scale.all_flags().into_iter().chain([("--opponent", args.opponent.is_some())]);
            let plan = args.effort.plan(file, for_games, work)?;
            let role = plan.find_role(&args.role)?;
            return Ok(Self::Plan(Box::new(plan), role));
        }
        args.effort.refuse()?;
        let Some(role) = ROLES.iter().find(|it| it.0.eq_ignore_ascii_case(&args.role)) else {
            let expected = msg!("expected-one-of", choices = "a, b, both");
            return Err(Failure::usage(msg!(
                "usage-bad-value",
                option = "--role",
                found = &*args.role,
                expected
            )));
        };
        options.role = role.1;
        args.game.open(work).map(Self::Subject)
    }
}

/// What a line from the learner asks for.
enum Request {
    Act(Action),
    Undo,
    Help,
    Quit,
    Nothing,
}

impl Request {
    fn parse(line: &str) -> Self {
        match line.trim().to_lowercase().as_str() {
            "" => Self::Nothing,
            "hint" | "?" | "？" | "提示" => Self::Act(Action::Hint),
            "undo" | "悔棋" | "撤销" => Self::Undo,
            "help" | "帮助" => Self::Help,
            "quit" | "exit" | "退出" => Self::Quit,
            _ => Self::Act(Action::Submit(line.to_owned())),
        }
    }
}

struct FinishedRound {
    actions: Vec<Action>,
    won: bool,
}

struct Trainer<'a> {
    lesson: Lesson,
    options: Options,
    rounds: u64,
    limits: &'a LimitArgs,
    finished: Vec<FinishedRound>,
    /// The hints and accepted answers of the round under way.
    actions: Vec<Action>,
    /// The rounds that needed a hint or an undo, or had a mistake. Undoing does not clear it.
    aided: BTreeSet<usize>,
    keyboard: Keyboard,
    console: &'a mut Console,
}

impl Trainer<'_> {
    /// Says what `solve` would say of how the starting position was read.
    fn note_position(&mut self) -> Result {
        let Lesson::Subject(subject) = &mut self.lesson else { return Ok(()) };
        let (Some(text), Some(game)) = (&self.options.position, subject.as_game()) else {
            return Ok(());
        };
        let (_, notes) =
            noted_position(game, text, &self.limits.start(self.console.lang()).budget)?;
        notes.into_iter().try_for_each(|note| self.console.note(note))
    }

    fn train(&mut self, mut view: View) -> Result {
        self.console.show(|page| {
            page.blocks(&view.feedback);
            page.paragraph(&msg!("play-words"));
        })?;
        self.open_round(&view)?;
        loop {
            let next = match view.prompt.clone() {
                Some(prompt) => self.take_turn(&prompt, view)?,
                None => self.close_round(view.status)?,
            };
            match next {
                Some(next) => view = next,
                None => break,
            }
        }
        let (won, unaided, played) = self.score();
        self.say(&msg!("play-final-score", won, played, unaided))
    }

    /// Deals with one line, and returns the view after it unless the learner has left.
    fn take_turn(&mut self, prompt: &Message, view: View) -> Result<Option<View>> {
        match self.ask(prompt)? {
            Request::Act(action) => return self.act(action).map(Some),
            Request::Undo if self.undo() => return self.resume().map(Some),
            Request::Undo => self.say(&msg!("play-nothing-to-undo"))?,
            Request::Help => self.say(&msg!("play-words"))?,
            Request::Nothing => {}
            Request::Quit => return Ok(None),
        }
        Ok(Some(view))
    }

    fn act(&mut self, action: Action) -> Result<View> {
        self.actions.push(action);
        let view = self.view()?;
        let (tone, moved_on) = match view.reception {
            Reception::Correct => (style::GOOD, true),
            Reception::Mistake => (style::BAD, true),
            _ => (style::PLAIN, false),
        };
        if view.reception == Reception::Refused {
            self.actions.pop();
        } else if view.reception != Reception::Correct {
            self.aided.insert(self.finished.len());
        }
        self.console.line("")?;
        self.console.show(|page| {
            page.feedback(&view.feedback, tone);
            if moved_on {
                page.blocks(&view.scene);
            }
        })?;
        Ok(view)
    }

    /// Drops back past the last accepted answer, if there is one.
    fn undo(&mut self) -> bool {
        let last_answer = |actions: &[Action]| actions.iter().rposition(|it| *it != Action::Hint);
        if last_answer(&self.actions).is_none()
            && let Some(round) = self.finished.pop_if(|round| last_answer(&round.actions).is_some())
        {
            self.actions = round.actions;
        }
        let Some(kept) = last_answer(&self.actions) else { return false };
        self.actions.truncate(kept);
        self.aided.insert(self.finished.len());
        true
    }

    fn resume(&mut self) -> Result<View> {
        let view = self.view()?;
        self.say(&msg!("play-undone"))?;
        self.open_round(&view)?;
        Ok(view)
    }

    fn open_round(&mut self, view: &View) -> Result {
        let title = msg!("play-round", number = self.finished.len() + 1, rounds = self.rounds);
        self.console.line("")?;
        self.console.show(|page| {
            page.separator(&title);
            page.blocks(&view.scene);
        })
    }

    /// Scores the round, and returns the view that follows it, if any does.
    fn close_round(&mut self, status: Status) -> Result<Option<View>> {
        let had_answers = !self.actions.is_empty();
        let actions = std::mem::take(&mut self.actions);
        self.finished.push(FinishedRound { actions, won: status == Status::Won });
        let (won, unaided, played) = self.score();
        if (played as u64) < self.rounds {
            self.say(&msg!("play-score", won, played, unaided))?;
            let view = self.view()?;
            self.open_round(&view)?;
            return Ok(Some(view));
        }
        // No later prompt gives the chance to take back the last round's mistake.
        let may_regret = status != Status::Won && had_answers;
        if may_regret
            && matches!(self.ask(&msg!("play-last-chance"))?, Request::Undo)
            && self.undo()
        {
            return self.resume().map(Some);
        }
        Ok(None)
    }

    /// Rounds won, won unaided, and played.
    fn score(&self) -> (usize, usize, usize) {
        let won = (0..self.finished.len()).filter(|&round| self.finished[round].won);
        let unaided = won.clone().filter(|round| !self.aided.contains(round));
        (won.count(), unaided.count(), self.finished.len())
    }

    /// Each view has the whole `--timeout`, since the learner's thinking is no search.
    fn view(&mut self) -> Result<View> {
        self.options.round = self.finished.len() as u64;
        let work = self.limits.start(self.console.lang());
        let (options, actions, budget) = (&self.options, &self.actions, &work.budget);
        Ok(match &mut self.lesson {
            Lesson::Subject(subject) => subject.practise(options, actions, budget)?,
            Lesson::Plan(plan, role) => {
                replay(&mut plan.rehearse(*role, options, budget)?, actions)?
            }
        })
    }

    fn ask(&mut self, prompt: &Message) -> Result<Request> {
        self.console.line("")?;
        self.console.show(|page| page.styled(prompt, style::STRONG))?;
        match self.keyboard.line(self.console)? {
            Some(Ok(line)) => Ok(Request::parse(&line)),
            // Backspace can leave half a character, which should not cost the game.
            Some(Err(error)) if error.kind() == ErrorKind::Input => {
                self.say(&error.message()).map(|()| Request::Nothing)
            }
            Some(Err(error)) => Err(error.into()),
            None => Ok(Request::Quit),
        }
    }

    fn say(&mut self, message: &Message) -> Result {
        self.console.line("")?;
        self.console.show(|page| page.paragraph(message))
    }
}
