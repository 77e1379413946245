//! The portable back end: bytecode for a register machine, and the machine.

mod calls;
mod code;
mod emit;
mod exceptions;
mod frame;
mod general;
#[cfg(any(target_family = "wasm", test))]
mod integers;
mod joins;
mod liveness;
mod loops;
mod machine;
mod reach;
mod resumable;
mod run;

pub(crate) use calls::{Closure, Script};
pub(crate) use frame::Cell;
#[cfg(target_family = "wasm")]
pub(crate) use integers::Listing;
pub(crate) use machine::{Caller, Machine, Print, Services, World};
pub(crate) use resumable::{Bookmark, Resumable, Stop};
pub(crate) use run::Yielded;
