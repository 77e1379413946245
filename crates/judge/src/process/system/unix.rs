//! Process groups, resource limits and signals.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use process_wrap::tokio::{CommandWrap, KillOnDrop, ProcessGroup};
use rustix::fs::{Access, Mode, OFlags};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use surewin_engine::{Message, msg};

use super::orphans::Adoption;
use crate::process::STACK_BYTES;

/// Holds what a supervisor needs of the system.
pub struct Guardian {
    _adoption: Adoption,
}

impl Guardian {
    pub fn start() -> Self {
        // Children inherit our limits. If the system refuses one, they still run.
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let wanted = maximum.unwrap_or(u64::MAX).min(STACK_BYTES as u64);
        let _ = setrlimit(
            Resource::Stack,
            Rlimit { current: current.map(|it| it.max(wanted)), maximum },
        );
        // Dumping core can take long enough to turn a crash into a timeout.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
        Self { _adoption: Adoption::start() }
    }
}

/// A group of its own can be ended at once, and the terminal's Ctrl-C does not reach it.
pub fn confine(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader()).wrap(KillOnDrop);
}

pub trait Pipe: AsFd {
    /// Appends what is there now, and says whether it met the end. Tokio made the pipe
    /// non-blocking, so a process that left the group cannot keep us waiting.
    async fn read_rest(&mut self, most: u64, bytes: &mut Vec<u8>) -> bool {
        let pipe = self.as_fd().try_clone_to_owned();
        pipe.and_then(|pipe| File::from(pipe).take(most).read_to_end(bytes)).is_ok()
    }
}

impl<P: AsFd> Pipe for P {}

pub fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, Access::EXEC_OK).is_ok()
}

/// Refuses a link, and does not wait for a named pipe's writer.
pub fn open_without_following(path: &Path) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    Ok(rustix::fs::open(path, flags, Mode::empty())?.into())
}

/// With a shell's quotes and backslashes, and no expansion. `None` if a quote is left open.
pub fn split_words(line: &OsStr) -> Option<Vec<OsString>> {
    Some(shlex::bytes::split(line.as_bytes())?.into_iter().map(OsString::from_vec).collect())
}

pub fn place_to_build() -> Option<PathBuf> {
    None
}

pub fn describe(status: ExitStatus) -> Message {
    let Some(number) = status.signal() else {
        return msg!("process-exit-code", code = status.code().unwrap_or_default());
    };
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV) => msg!("process-bad-memory", code = "SIGSEGV"),
        Some(Signal::BUS) => msg!("process-bad-memory", code = "SIGBUS"),
        Some(Signal::ABORT) => msg!("process-aborted", code = "SIGABRT"),
        Some(Signal::FPE) => msg!("process-division", code = "SIGFPE"),
        Some(Signal::ILL) => msg!("process-trapped", code = "SIGILL"),
        Some(Signal::TRAP) => msg!("process-trapped", code = "SIGTRAP"),
        Some(Signal::KILL) => msg!("process-killed"),
        _ => msg!("process-signal", number),
    }
}
