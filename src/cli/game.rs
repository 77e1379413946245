//! The `GAME` argument: a built-in name, or the path of a rules file.

use std::io::Read;
use std::path::Path;

use surewin_engine::game::Parameter;
use surewin_engine::{Encoding, ErrorKind, Message, Subject, msg};
use surewin_rules::workspace::{ProblemFile, PuzzleFile, open_problem, open_puzzle};
use surewin_rules::{Constants, Options};

use super::groups::refuse_with_puzzle;
use super::values;
use crate::examples::Example;
use crate::failure::{Failure, Result, file_name};
use crate::files;
use crate::limits::Work;
use crate::render::shell;

#[derive(clap::Args)]
pub struct GameArg {
    #[arg(value_name = "GAME")]
    game: String,
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    pub set: Vec<(String, String)>,
    #[arg(long)]
    misere: bool,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl GameArg {
    pub fn open(&self, work: &Work) -> Result<Subject> {
        let subject = self.open_as_written(work)?;
        Ok(if self.misere { subject.misere()? } else { subject })
    }

    /// As [`open`](Self::open), with a note for each value of `--fix` that loses its leading zeros.
    pub fn open_fixed(&self, fixed: &[(String, String)], work: &Work) -> Result<Subject> {
        let mut subject = self.open(work)?;
        let parameters = subject.as_game().map_or(&[][..], |game| game.parameters());
        for (name, found) in fixed.iter().filter(|it| it.1.starts_with('0') && it.1.len() > 1) {
            let is_unsure = |it| [Parameter::untyped(name), Parameter::other(name)].contains(it);
            if let (Ok(value), true) = (found.parse::<i64>(), parameters.iter().any(is_unsure)) {
                work.note(msg!("fix-leading-zero", name = &**name, found = &**found, value));
            }
        }
        Ok(subject)
    }

    fn open_as_written(&self, work: &Work) -> Result<Subject> {
        let Some(path) = self.rules_file() else { return self.open_built_in() };
        let load = |source: &[u8], options: &Options| {
            note_encoding(source, options, path, work)?;
            surewin_rules::load(&self.game, source, options, &work.budget).map(Subject::from)
        };
        self.run_file(path, work, load)
    }

    /// The file, if it is a problem file.
    pub fn problem(&self, work: &Work) -> Result<Option<ProblemFile>> {
        let Some(path) = self.rules_file() else { return Ok(None) };
        let file = self.run_file(path, work, |source, options| {
            let file = open_problem(&self.game, source, options)?;
            file.map(|file| note_encoding(source, options, path, work).map(|()| file)).transpose()
        })?;
        match file.is_some() && self.misere {
            true => Err(Failure::usage(msg!("problem-misere"))),
            false => Ok(file),
        }
    }

    /// The file, if it is a puzzle file.
    pub fn puzzle(&self, work: &Work) -> Result<Option<PuzzleFile>> {
        let Some(path) = self.rules_file() else { return Ok(None) };
        let file = self.run_file(path, work, |source, options| {
            let file = open_puzzle(source, options, &work.budget)?;
            file.map(|file| note_encoding(source, options, path, work).map(|()| file)).transpose()
        })?;
        refuse_with_puzzle([("--misere", file.is_some() && self.misere)]).map(|()| file)
    }

    /// The rules file's constants. A built-in game has none.
    pub fn constants(&self, work: &Work) -> Result<Constants> {
        let Some(path) = self.rules_file() else { return Ok(Constants::default()) };
        self.run_file(path, work, |source, options| Constants::of(source, options, &work.budget))
    }

    /// The arguments as they were given.
    pub fn words(&self) -> Vec<String> {
        let set = self.set.iter().map(|(name, value)| ["--set".into(), format!("{name}={value}")]);
        let misere = self.misere.then(|| "--misere".to_owned());
        let encoding = self.encoding.map(|it| ["--encoding".into(), it.to_string()]);
        let options = set.chain(encoding).flatten().chain(misere);
        [self.game.clone()].into_iter().chain(options).collect()
    }

    fn run_file<T>(
        &self,
        path: &Path,
        work: &Work,
        run: impl FnOnce(&[u8], &Options) -> surewin_engine::Result<T>,
    ) -> Result<T> {
        let file = files::open(path).map_err(|failure| match path.exists() {
            true => failure,
            false => failure.with_hint(how_to_start(path)),
        })?;
        // One byte too many is enough for a refusal.
        let mut source = Vec::new();
        let read = file.take(surewin_rules::MAX_SOURCE as u64 + 1).read_to_end(&mut source);
        read.map_err(|error| Failure::unreadable(path, &error))?;
        let mut options = work.rules.clone();
        (options.settings, options.encoding) = (self.set.clone(), self.encoding);
        match run(&source, &options) {
            Ok(result) => Ok(result),
            Err(error) if error.kind() == ErrorKind::Usage => Err(error.into()),
            Err(error) => Err(Failure::from(error).in_file(path)),
        }
    }

    /// The game for a picture's title, with whatever was set or fixed.
    pub fn caption(&self, fixed: &[(String, String)]) -> String {
        let held = self.set.iter().chain(fixed).map(|(name, value)| format!(", {name} = {value}"));
        self.short_name() + &held.collect::<String>()
    }

    /// The game as it was named, less any folder.
    pub fn short_name(&self) -> String {
        let file = self.rules_file().and_then(Path::file_name);
        file.map_or(self.game.clone(), |name| name.to_string_lossy().into())
    }

    pub fn rules_file(&self) -> Option<&Path> {
        is_rules_file(&self.game).then(|| Path::new(&self.game))
    }

    fn open_built_in(&self) -> Result<Subject> {
        let subject = Subject::open(&self.game).map_err(|error| match self.intended_file() {
            Some(hint) => Failure::from(error).with_hint(hint),
            None => error.into(),
        })?;
        if !self.set.is_empty() {
            return Err(Failure::usage(msg!("set-needs-file", name = subject.name())));
        }
        Ok(subject)
    }

    /// Advice for a name that is no game's, but may be meant for a rules file.
    fn intended_file(&self) -> Option<Message> {
        let file = format!("{}.py", self.game);
        if Path::new(&file).is_file() {
            Some(msg!("usage-suggestion", suggestion = file))
        } else if Example::named(&self.game).is_some() {
            Some(how_to_start(Path::new(&file)))
        } else {
            Path::new(&self.game).is_file().then(|| msg!("rules-file-ending"))
        }
    }
}

fn note_encoding(
    source: &[u8],
    options: &Options,
    path: &Path,
    work: &Work,
) -> surewin_engine::Result<()> {
    for cause in surewin_rules::decode(source, options.encoding)?.notes {
        work.note(msg!("in-file", file = file_name(path), cause));
    }
    Ok(())
}

pub fn is_rules_file(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".py")
}

fn how_to_start(path: &Path) -> Message {
    let file = shell::argument(&path.to_string_lossy());
    match path.file_stem().and_then(|stem| Example::named(&stem.to_string_lossy())) {
        Some(example) => msg!("start-example", file, name = example.name),
        None => msg!("start-file", file),
    }
}
