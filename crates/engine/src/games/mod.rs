//! The built-in games, a file each, and what several of them share.

mod computed;
pub(crate) mod monks;
pub(crate) mod octal;
pub(crate) mod subtraction;
mod sums;

use crate::{Error, Result, msg};

/// The name of a game that takes no parameters, if none were given.
fn without_parameters<'a>(name: &'a str, parameters: Option<&str>) -> Result<&'a str> {
    match parameters {
        None => Ok(name),
        Some(found) => Err(Error::usage(msg!("game-no-parameters", name, found))),
    }
}
