//! Builds a user's program and runs it under limits. This is no sandbox.

mod command;
mod compile;
mod execute;
mod files;
mod java;
mod memory;
mod program;
mod sanitizer;
mod supervisor;
mod system;
mod target;
mod text;
mod tokens;

pub use compile::Grader;
pub use files::Files;
pub use program::{Ending, Program, Run, Settings, Source};
pub use supervisor::{Grace, Supervisor, is_interrupted};

use surewin_engine::{Error, ErrorKind, msg};

/// Whether a run can be held to a memory limit on this system.
pub const MEASURES_MEMORY: bool = system::MEASURES_MEMORY;

const MEGABYTE: usize = 1 << 20;

/// As much as judges allow, so that a deep recursion that passes there passes here.
const STACK_BYTES: usize = 256 * MEGABYTE;

fn no_temporary_space(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Io, msg!("process-no-space", reason = error.to_string()))
}
