//! A program that is ready to run, and one run of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use surewin_engine::workspace::decode_lossily;
use surewin_engine::{Error, ErrorKind, Message, Result, msg};
use tempfile::TempDir;

use super::command::Invocation;
use super::compile::{self, Grader, Language};
use super::execute::{Limits, execute};
use super::java::Layout;
use super::memory::{self, Allowance};
use super::{Files, MEGABYTE, no_temporary_space, sanitizer, system, text, tokens};

const ERRORS_CAP: usize = 16 * MEGABYTE;
const ERRORS_KEPT: usize = 2048;

/// A user's program, built if it needed building.
#[derive(Debug)]
pub struct Program {
    name: String,
    invocation: Invocation,
    freopen_name: Option<String>,
    /// A reference may use the standard streams even where a run has files, and any memory.
    is_reference: bool,
    has_grader: bool,
    source: Option<Source>,
    _build_folder: Option<TempDir>,
}

/// A program's source, as a judge is given it.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    language: Language,
    /// The name that Java insists on.
    class: Option<String>,
    /// The file's contents.
    pub bytes: Vec<u8>,
}

impl Source {
    fn new(language: Language, bytes: Vec<u8>, text: &str) -> Self {
        match language {
            Language::Java => {
                Self { language, class: Some(Layout::of(text).submitted_stem), bytes: text.into() }
            }
            _ => Self { language, class: None, bytes },
        }
    }

    /// `stem` with the language's ending, unless the language needs another name.
    pub fn file_name(&self, stem: &str) -> String {
        format!("{}.{}", self.class.as_deref().unwrap_or(stem), self.language.extension())
    }
}

/// The conditions of a run.
#[derive(Clone, Debug)]
pub struct Settings {
    /// By the clock on the wall.
    pub time_limit: Duration,
    /// In megabytes. It needs [`MEASURES_MEMORY`](super::MEASURES_MEMORY).
    pub memory_limit: Option<u64>,
    /// For a program that uses named files.
    pub files: Option<Files>,
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it stopped.
    pub ending: Ending,
    /// Its exit code, if it exited.
    pub code: Option<i32>,
    /// What it printed, or wrote to its output file.
    pub output: String,
    /// The end of its standard error, or the start of a sanitizer's report there.
    pub errors: String,
}

/// How a run stopped. Where several apply, the first of a flood, memory, a timeout and a crash.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// It exited with code 0.
    Finished,
    /// It exited with another code, or a signal or a sanitizer ended it.
    Crashed(Message),
    /// It was still running at the time limit.
    TimedOut,
    /// It wrote too much.
    Flooded(Message),
    /// It used more memory than the limit, or was refused what it asked for.
    OutOfMemory(Message),
}

impl Program {
    fn new(name: String, invocation: Invocation) -> Self {
        let (freopen_name, is_reference, has_grader, source, _build_folder) = Default::default();
        Self { name, invocation, freopen_name, is_reference, has_grader, source, _build_folder }
    }

    /// Builds a source file, or takes an executable as it is. If the build fails, `relay` is given
    /// what the compiler said.
    pub fn from_source(path: &Path, relay: &dyn Fn(&str)) -> Result<Self> {
        Self::build(path, None, relay)
    }

    /// As [`from_source`](Self::from_source), for C++ whose functions the `grader` calls.
    pub fn from_functions(path: &Path, grader: &Grader, relay: &dyn Fn(&str)) -> Result<Self> {
        Self::build(path, Some(grader), relay)
    }

    fn build(path: &Path, grader: Option<&Grader>, relay: &dyn Fn(&str)) -> Result<Self> {
        let name = path.display().to_string();
        let unreadable = |error: io::Error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound => msg!("process-no-source", name = &*name),
                _ => msg!("process-unreadable", name = &*name, reason = error.to_string()),
            };
            Error::new(ErrorKind::Io, cause)
        };
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(Error::new(ErrorKind::Usage, msg!("process-not-a-file", name)));
        }
        if grader.is_some() && Language::of(path) != Some(Language::Cpp) {
            return Err(Error::new(ErrorKind::Usage, msg!("process-grader-language", name)));
        }
        let Some(language) = Language::of(path) else {
            if !system::is_executable(path) {
                return Err(Error::new(ErrorKind::Usage, msg!("process-unknown-language", name))
                    .noting(msg!("process-languages")));
            }
            let invocation = Invocation::new(std::path::absolute(path).map_err(unreadable)?);
            return Ok(Self::new(name, invocation));
        };
        let bytes = fs::read(path).map_err(unreadable)?;
        let (text, folder) = (decode_lossily(&bytes), build_folder()?);
        let invocation = compile::build(language, path, &text, grader, folder.path(), relay)?;
        let freopen_name = tokens::freopen_name(&text);
        let source = Some(Source::new(language, bytes, &text));
        Ok(Self {
            freopen_name,
            has_grader: grader.is_some(),
            source,
            _build_folder: Some(folder),
            ..Self::new(name, invocation)
        })
    }

    /// A program and its arguments. No shell sees them.
    pub fn from_command(words: &[OsString]) -> Result<Self> {
        let invocation = Invocation::from_words(words)?;
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        Ok(Self::new(name, invocation))
    }

    /// The file or command, as the user wrote it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its source, unless it came as an executable or a command.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// Whether its output is a [`Grader`]'s.
    pub(crate) fn has_grader(&self) -> bool {
        self.has_grader
    }

    /// As a source of right answers, which need keep to neither the problem's files nor its memory.
    #[must_use]
    pub fn into_reference(self) -> Self {
        Self { is_reference: true, ..self }
    }

    /// The files that its source gives to `freopen`, as [`Files::parse`] reads them, or `"NAME"` if
    /// it calls `freopen` in another way.
    pub fn freopen_name(&self) -> Option<&str> {
        self.freopen_name.as_deref()
    }

    /// Runs it in a new folder, and returns once all its processes have ended. An error is our own
    /// failure or an interruption, never a verdict.
    pub fn run(&self, input: &[u8], settings: &Settings) -> Result<Run> {
        self.run_expecting(input, 0, settings)
    }

    /// As [`run`](Self::run), where the right output may have so many bytes, however short the input.
    pub(crate) fn run_expecting(
        &self,
        input: &[u8],
        bytes: usize,
        settings: &Settings,
    ) -> Result<Run> {
        self.run_within(
            input,
            bytes,
            settings,
            settings.memory_limit.filter(|_| !self.is_reference),
        )
    }

    /// As [`run_expecting`](Self::run_expecting), with a memory limit that holds a reference too.
    pub(crate) fn run_within(
        &self,
        input: &[u8],
        bytes: usize,
        settings: &Settings,
        megabytes: Option<u64>,
    ) -> Result<Run> {
        let folder = temporary_folder()?;
        if let Some(files) = &settings.files {
            fs::write(folder.path().join(&files.input), input).map_err(no_temporary_space)?;
        }
        let is_java = self.source.as_ref().is_some_and(|it| it.language == Language::Java);
        let allowance = megabytes.map(|megabytes| Allowance::new(megabytes, is_java));
        let output_name = settings.files.as_ref().map(Files::output);
        let output_file = output_name.as_ref().map(|name| folder.path().join(name));
        let limit = input.len().saturating_mul(16).max(2 * bytes).saturating_add(MEGABYTE);
        let limits = Limits {
            time: settings.time_limit,
            memory: allowance.as_ref().map(|it| it.bytes),
            output: limit,
            errors: ERRORS_CAP,
            file: output_file.as_deref(),
        };

        let mut command = self.invocation.command(&allowance.map_or(Vec::new(), |it| it.flags));
        sanitizer::halt_on_error(&mut command);
        let has_streams = settings.files.is_none() || self.is_reference;
        let typed = if has_streams { input } else { &[] };
        command.current_dir(folder.path()).stdin(input_file(typed).map_err(no_temporary_space)?);
        let finish = execute(command, &limits)?;
        let written = output_file.and_then(|path| read_output(&path, limit));

        let (errors, code) =
            (decode_lossily(&finish.errors), finish.status.and_then(|it| it.code()));
        let has_crashed = finish.status.is_some_and(|status| !status.success());
        let ending = if finish.output.len() > limit {
            Ending::Flooded(msg!("process-flooded-output", limit))
        } else if written.as_ref().is_some_and(|bytes| bytes.len() > limit) {
            let name = output_name.unwrap_or_default();
            Ending::Flooded(msg!("process-flooded-file", name, limit))
        } else if finish.errors.len() > ERRORS_CAP {
            Ending::Flooded(msg!("process-flooded-errors", limit = ERRORS_CAP / MEGABYTE))
        } else if let Some(megabytes) = megabytes.filter(|_| finish.is_over_memory) {
            Ending::OutOfMemory(msg!("process-over-memory", megabytes))
        } else if let Some(megabytes) =
            megabytes.filter(|_| has_crashed && memory::was_refused(&errors))
        {
            Ending::OutOfMemory(msg!("process-refused-memory", megabytes))
        } else {
            finish.status.map_or(Ending::TimedOut, ending_of)
        };
        // Whatever a program prints must be judged and shown.
        let output =
            decode_lossily(&written.or(has_streams.then_some(finish.output)).unwrap_or_default());
        if let Ending::Crashed(_) = ending
            && let Some(report) = sanitizer::report(&errors)
        {
            let errors = text::head(report, ERRORS_KEPT);
            let finding = errors.lines().next().unwrap_or_default();
            let ending = Ending::Crashed(msg!("process-sanitizer", finding));
            return Ok(Run { ending, code, output, errors });
        }
        Ok(Run { ending, code, output, errors: text::tail(&errors, ERRORS_KEPT).to_owned() })
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed(system::describe(status)) }
}

fn temporary_folder() -> Result<TempDir> {
    TempDir::with_prefix("surewin-").map_err(no_temporary_space)
}

fn build_folder() -> Result<TempDir> {
    let chosen = system::place_to_build().map(|it| TempDir::with_prefix_in("surewin-", it));
    chosen.and_then(io::Result::ok).map_or_else(temporary_folder, Ok)
}

/// A file rather than a pipe, so that a program that never reads cannot block us.
fn input_file(input: &[u8]) -> io::Result<Stdio> {
    let mut file: File = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file.into())
}

/// At most one byte more than `limit`. A pipe, folder or link counts as no file.
fn read_output(path: &Path, limit: usize) -> Option<Vec<u8>> {
    let file = system::open_without_following(path).ok()?;
    if !file.metadata().ok()?.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
