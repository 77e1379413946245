//! The quicker way to list moves: machine code, or in a browser the machine for integers.

#[cfg(target_family = "wasm")]
mod integers;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod views;

#[cfg(target_family = "wasm")]
pub(super) use integers::Quick;
#[cfg(not(target_family = "wasm"))]
pub(super) use native::Quick;
use surewin_engine::game::Flow;

/// How far the quicker way got.
pub(super) enum Listed {
    Done(Flow),
    /// The general machine must give the moves after this many. Its arguments are loaded.
    Until(usize),
}
