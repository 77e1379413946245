//! Job objects and exception codes.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use surewin_engine::{Message, msg};
use tokio::io::{AsyncRead, AsyncReadExt};
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

/// Holds nothing, since no process leaves its job and the job ends with us.
pub struct Guardian;

impl Guardian {
    #[allow(unsafe_code)]
    pub fn start() -> Self {
        // A dialog about a crash or a missing DLL would hold a program until its time ran out.
        // SAFETY: both calls only touch this process's flags, which its children inherit.
        unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Self
    }
}

pub fn end_strays_in(_folder: &Path) {}

pub fn confine(command: &mut CommandWrap) {
    // Otherwise Ctrl-C would reach the program before us, and look like its crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut flags = CreationFlags(Default::default());
    flags.0.0 = CREATE_NEW_PROCESS_GROUP;
    command.wrap(flags).wrap(KillOnDrop).wrap(JobObject);
}

pub const MEASURES_MEMORY: bool = true;

/// Reads the peak working set of a program's first process.
pub struct Gauge(OwnedHandle);

impl Gauge {
    pub fn on(child: &dyn ChildWrapper) -> io::Result<Self> {
        Ok(Self(child.process_handle().ok_or(io::ErrorKind::NotFound)?.try_clone_to_owned()?))
    }

    /// In bytes. The handle keeps it readable after the exit.
    pub fn peak(&self) -> u64 {
        let counters = win32job::utils::get_process_memory_info(self.0.as_raw_handle() as isize);
        counters.map_or(0, |it| it.peak_working_set_size as u64)
    }

    /// Waits for the exit.
    pub async fn wait(&self, child: &mut dyn ChildWrapper) -> io::Result<(ExitStatus, u64)> {
        Ok((child.wait().await?, self.peak()))
    }
}

pub trait Pipe: AsyncRead + Unpin {
    /// Appends the rest, and says whether it met the end. The job is empty, so that comes at once
    /// unless a handle was passed out of it.
    async fn read_rest(&mut self, most: u64, bytes: &mut Vec<u8>) -> bool {
        let mut rest = self.take(most);
        let reading = tokio::time::timeout(Duration::from_secs(5), rest.read_to_end(bytes));
        matches!(reading.await, Ok(Ok(_)))
    }
}

impl<P: AsyncRead + Unpin> Pipe for P {}

/// Not a batch file, which only a shell can run.
pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|it| ["exe", "com"].iter().any(|e| it.eq_ignore_ascii_case(e)))
}

/// Opens a link itself, not what it points to.
pub fn open_without_following(path: &Path) -> io::Result<File> {
    const FILE_FLAG_OPEN_REPARSE_POINT: u32 = 0x0020_0000;
    File::options().read(true).custom_flags(FILE_FLAG_OPEN_REPARSE_POINT).open(path)
}

/// Here only double quotes group words, and a backslash is part of a path.
pub fn split_words(line: &OsStr) -> Option<Vec<OsString>> {
    Some(winsplit::split(&line.to_string_lossy()).into_iter().map(OsString::from).collect())
}

/// The system's temporary folder, if the user's has Chinese in its name. MinGW may fail to write
/// there, and relative names do not help, since it makes those of its own files absolute.
pub fn place_to_build() -> Option<PathBuf> {
    let system = env::var_os("SystemRoot").filter(|_| !env::temp_dir().as_os_str().is_ascii())?;
    Some(Path::new(&system).join("Temp"))
}

pub fn describe(status: ExitStatus) -> Message {
    let number = status.code().unwrap_or_default().cast_unsigned();
    let code = format!("{number:#010X}");
    match number {
        0xC000_0005 | 0xC000_0374 => msg!("process-bad-memory", code),
        0xC000_00FD => msg!("process-stack-overflow", code),
        0xC000_0094 => msg!("process-division", code),
        0xC000_0409 => msg!("process-aborted", code),
        0xC000_001D | 0x8000_0003 => msg!("process-trapped", code),
        0xC000_0135 | 0xC000_0139 => msg!("process-missing-library", code),
        3 => msg!("process-code-of-abort"),
        0x8000_0000.. => msg!("process-exit-code", code),
        _ => msg!("process-exit-code", code = number),
    }
}
