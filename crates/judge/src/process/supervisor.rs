//! What concerns our whole process while it runs others: signals, limits and orphans.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use surewin_engine::{Error, ErrorKind, Result, msg};

use super::system::Guardian;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static DUTY: Mutex<Duty> = Mutex::new(Duty { supervisors: 0, guardian: None });

struct Duty {
    supervisors: usize,
    guardian: Option<Guardian>,
}

fn duty() -> MutexGuard<'static, Duty> {
    DUTY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While one exists, Ctrl-C ends the programs being run instead of us. Dropping the last one ends
/// whatever they left behind.
#[non_exhaustive]
pub struct Supervisor;

impl Supervisor {
    /// Catches Ctrl-C, SIGTERM and SIGHUP, and gives programs the stack that judges do.
    pub fn start() -> Result<Self> {
        static HANDLER: OnceLock<Result<()>> = OnceLock::new();
        let install = || {
            ctrlc::set_handler(interrupt).map_err(|error| {
                Error::new(ErrorKind::Io, msg!("process-no-signals", reason = error.to_string()))
            })
        };
        HANDLER.get_or_init(install).clone()?;
        let mut duty = duty();
        duty.supervisors += 1;
        duty.guardian.get_or_insert_with(Guardian::start);
        Ok(Self)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut duty = duty();
        duty.supervisors -= 1;
        if duty.supervisors == 0 {
            duty.guardian = None;
        }
    }
}

fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    // A handler cannot be removed, so off duty it exits as Ctrl-C would have.
    if duty().supervisors == 0 {
        std::process::exit(130);
    }
}

/// Whether we have been asked to stop.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

pub(super) fn check_interruption() -> Result<()> {
    if is_interrupted() {
        return Err(Error::new(ErrorKind::Limit, msg!("process-interrupted")));
    }
    Ok(())
}
