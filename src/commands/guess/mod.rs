//! `surewin guess`: finds a formula for a game, or tests the user's own.

mod findings;
mod sent;
mod verdict;

use std::path::Path;

use surewin_engine::game::Play;
use surewin_engine::workspace::check_length_applies;
use surewin_engine::{Game, msg};
use surewin_patterns::{Coverage, Kind, Language, Range, Verdict};
use surewin_rules::Expression;

use super::puzzle;
use crate::cli::game::GameArg;
use crate::cli::groups::{Flag, Format, FormatArg};
use crate::cli::planning::EffortArg;
use crate::cli::values::{self, choice};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::limits::{LimitArgs, Work};

const LANGUAGES: &[(&str, Language)] = &[("cpp", Language::Cpp), ("python", Language::Python)];

/// What judge output says where there is no formula or no counterexample.
pub const NOTHING: &str = "none";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameArg,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["grundy", "score", "value"])]
    lose: Option<String>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["score", "value"])]
    grundy: Option<String>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with = "value")]
    score: Option<String>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    value: Option<String>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["lose", "grundy", "score", "value"])]
    using: Vec<String>,
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = choice(LANGUAGES), conflicts_with_all = ["lose", "grundy", "score", "value", "format"])]
    emit: Option<Language>,
    #[arg(long, value_name = "M", default_value = "0", allow_negative_numbers = true, value_parser = values::integer)]
    from: i64,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::integer)]
    to: Option<i64>,
    #[arg(long, value_name = "L", value_parser = values::length)]
    length: Option<usize>,
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    fix: Vec<(String, String)>,
    #[arg(long, hide = true)]
    for_python: bool,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    fn flags_for_games(&self) -> [Flag; 10] {
        [
            ("--lose", self.lose.is_some()),
            ("--grundy", self.grundy.is_some()),
            ("--score", self.score.is_some()),
            ("--value", self.value.is_some()),
            ("--using", !self.using.is_empty()),
            ("--emit", self.emit.is_some()),
            ("--from", self.from != 0),
            ("--to", self.to.is_some()),
            ("--length", self.length.is_some()),
            ("--fix", !self.fix.is_empty()),
        ]
    }

    fn range(&self) -> Range {
        let mut range = Range::default();
        (range.from, range.to, range.length) = (self.from, self.to, self.length);
        range.fixed = self.fix.clone();
        range
    }

    /// The arguments that choose this game and these of its positions.
    fn same_game(&self, coverage: &Coverage) -> Vec<String> {
        let mut words = self.game.words();
        if self.from != 0 {
            words.extend(["--from".to_owned(), self.from.to_string()]);
        }
        for (name, value) in coverage.fixed() {
            words.extend(["--fix".to_owned(), format!("{name}={value}")]);
        }
        words
    }

    /// An expression that was given with this option.
    fn compile(&self, option: &str, text: &str, game: &Game, work: &Work) -> Result<Expression> {
        let constants = self.game.constants(work)?;
        Expression::compile(text, game.parameters(), &constants, &work.rules, &work.budget).map_err(
            |error| {
                let names: Vec<_> = game.parameters().iter().map(|it| it.name()).collect();
                let failure = Failure::from(error).in_file(Path::new(option));
                failure.with_hint(msg!("guess-parameters", names = names.join(", ")))
            },
        )
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let work = args.limits.start(console.lang());
    if args.for_python {
        return console.line(findings::json(&sent::search(&work)?));
    }
    if let Some(file) = args.game.puzzle(&work)? {
        let plan = args.effort.plan(file, args.flags_for_games(), &work)?;
        return puzzle::guess(&plan, args.format.chosen, console);
    }
    args.effort.refuse()?;
    let mut subject = args.game.open_fixed(&args.fix, &work)?;
    let name = subject.name();
    let game = subject.as_game().ok_or_else(|| Failure::usage(msg!("guess-of-puzzle", name)))?;
    if args.length.is_some() {
        check_length_applies(game, &args.fix)?;
    }
    if game.play() == Play::Minimax && args.score.is_none() {
        work.note(msg!("guess-minimax"));
    }
    if game.play() == Play::Conway && args.value.is_none() {
        work.note(msg!("left-is-mover"));
    }
    let guesses = [
        (Kind::Lose, &args.lose),
        (Kind::Grundy, &args.grundy),
        (Kind::Score, &args.score),
        (Kind::Value, &args.value),
    ];
    match guesses.into_iter().find_map(|(kind, text)| Some((kind, text.as_ref()?))) {
        Some((kind, text)) => test(args, game, kind, text, &work, console),
        None => search(args, game, &work, console),
    }
}

fn search(args: &Args, game: &mut Game, work: &Work, console: &mut Console) -> Result {
    let ideas = args.using.iter().map(|text| args.compile("--using", text, game, work));
    let ideas: Vec<_> = ideas.collect::<Result<_>>()?;
    let found = surewin_patterns::find_using(game, &args.range(), &ideas, &work.budget)?;
    work.clear_bar();
    match (args.emit, args.format.chosen) {
        (Some(language), _) => findings::emit(&found, language, console),
        (None, Format::Text) => {
            console.show(|page| findings::draw(&found, args.same_game(&found.coverage), page))
        }
        (None, Format::Judge) => console.line(findings::judge(&found)),
        (None, Format::Json) => console.line(findings::json(&found)),
    }
}

fn test(
    args: &Args,
    game: &mut Game,
    kind: Kind,
    text: &str,
    work: &Work,
    console: &mut Console,
) -> Result {
    let guess = args.compile(&option(kind), text, game, work)?;
    let verdict = surewin_patterns::check(game, kind, &guess, &args.range(), &work.budget)?;
    work.clear_bar();
    match verdict {
        Verdict::Agrees(coverage) => verdict::agreement(coverage, args.format.chosen, console),
        Verdict::Refuted(found) => {
            verdict::refutation(&found, args.format.chosen, console)?;
            Err(Failure::Refuted)
        }
        Verdict::Fails(error) => Err(Failure::from(error).in_file(Path::new(&option(kind)))),
    }
}

fn option(kind: Kind) -> String {
    format!("--{kind}")
}
