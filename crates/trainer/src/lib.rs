//! All that the browser trainer asks of the engine, as one function from JSON to JSON. It keeps no
//! state, and touches no file, network or clock.
//!
//! ```
//! let request = br#"{"op": "round", "game": "monks", "position": "1 5", "actions": [{"submit": "1 4"}]}"#;
//! let response = surewin_trainer::respond(request, &Default::default());
//! assert!(response.contains(r#""status":"won""#));
//! ```
#![doc = include_str!("../README.md")]

mod catalogue;
mod designs;
mod dispatch;
mod file;
mod problem;
mod puzzle;
mod render;
mod round;
mod rules;
mod whole;
mod workbench;
mod worked;
#[doc(hidden)]
pub mod workspace;

use surewin_engine::{Budget, Error, ErrorKind, Message};

surewin_engine::phrasebook!("trainer.ftl");

/// Answers a request, in one line of JSON. A failure is an answer too: an object with the field `error`.
pub fn respond(request: &[u8], budget: &Budget) -> String {
    let shop = rules::Workshop::new(budget);
    surewin_rules::reclaiming(|| dispatch::answer(request, &shop, dispatch::any))
}

fn usage(cause: Message) -> Error {
    Error::new(ErrorKind::Usage, cause)
}
