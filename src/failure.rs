//! How a command ends early, and with which exit code.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use surewin_engine::{Error, ErrorKind, Message, msg};

use crate::console::Console;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Error {
        error: Error,
        hint: Option<Message>,
    },
    /// Whoever read the output has seen enough, which is nobody's fault.
    ClosedPipe,
}

impl Failure {
    pub fn usage(cause: Message) -> Self {
        Error::new(ErrorKind::Usage, cause).into()
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let cause = msg!("cannot-read", file = file_name(path), reason = reason(error));
        Error::new(ErrorKind::Io, cause).into()
    }

    pub fn unwritable(file: Message, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Error::new(ErrorKind::Io, msg!("cannot-write", file, reason = reason(error))).into()
    }

    #[must_use]
    pub fn with_hint(self, hint: Message) -> Self {
        match self {
            Self::Error { error, .. } => Self::Error { error, hint: Some(hint) },
            Self::ClosedPipe => self,
        }
    }

    pub fn report(self, console: &Console) -> ExitCode {
        let Self::Error { error, hint } = self else { return ExitCode::SUCCESS };
        console.error(error.message(), hint);
        ExitCode::from(match error.kind() {
            ErrorKind::Refuted => 1,
            ErrorKind::Limit => 3,
            _ => 2,
        })
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error { error, hint: None }
    }
}

pub fn file_name(path: &Path) -> Message {
    Message::verbatim(path.display())
}

/// The system words its errors in its own language, so the common ones are ours.
fn reason(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("io-not-found"),
        io::ErrorKind::PermissionDenied => msg!("io-permission"),
        io::ErrorKind::IsADirectory => msg!("io-folder"),
        io::ErrorKind::StorageFull => msg!("io-full"),
        _ => Message::verbatim(error),
    }
}
