//! Finds programs, and pins a command's paths so that it works from any folder.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use surewin_engine::{Error, ErrorKind, Result, msg};

use super::system;

/// An executable's absolute path, and its arguments.
#[derive(Clone, Debug)]
pub(super) struct Invocation {
    pub program: PathBuf,
    arguments: Vec<OsString>,
}

impl Invocation {
    pub fn new(program: PathBuf) -> Self {
        Self { program, arguments: Vec::new() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn from_words(words: &[OsString]) -> Result<Self> {
        let Some((first, arguments)) = words.split_first() else {
            return Err(Error::new(ErrorKind::Usage, msg!("process-empty-command")));
        };
        let here = Path::new(".").join(first);
        let program = find(first).or_else(|| find(&here)).ok_or_else(|| {
            let name = first.to_string_lossy().into_owned();
            let cause = if here.is_file() {
                msg!("process-not-executable", name)
            } else {
                msg!("process-no-command", name)
            };
            Error::new(ErrorKind::Usage, cause)
        })?;
        Ok(Self::new(program).with(arguments.iter().map(|word| pinned(word))))
    }

    pub fn has_arguments(&self) -> bool {
        !self.arguments.is_empty()
    }

    /// With `flags` before its arguments.
    pub fn command(&self, flags: &[String]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(flags).args(&self.arguments);
        command
    }
}

/// A bare name is sought on `PATH`. Links are kept, since many tools act on the name they are
/// called by.
pub(super) fn find(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    path::absolute(which::which_all(name).ok()?.find(|path| system::is_executable(path))?).ok()
}

/// Folders count too, for `java -cp . Main`.
fn pinned(word: &OsStr) -> OsString {
    match path::absolute(word) {
        Ok(path) if Path::new(word).exists() => path.into(),
        _ => word.to_owned(),
    }
}
