//! The one reader that every game and puzzle shares.
//!
//! Bytes become text in [`mod@decode`], text becomes separators and data in [`gaps`] and
//! [`number`], and data becomes positions in [`cases`] and [`list`].

mod brackets;
mod cases;
mod cells;
mod decode;
mod encoding;
mod gaps;
mod lines;
mod list;
mod literal;
mod number;
mod reader;

pub(crate) use cases::CaseStream;
pub use decode::decode_lossily;
pub use encoding::Encoding;
pub use lines::{Decoded, Lines, decode};
pub(crate) use list::List;
pub(crate) use literal::{is_sample_heading, is_zeros, starts_with_literal};
pub(crate) use number::{Field, MAX_LENGTH};
pub(crate) use reader::{Reader, Syntax};

use crate::base::Result;

/// The numbers that a learner typed, one for each field. If it `repeats`, they may all come again.
pub(crate) fn typed_numbers(text: &str, fields: &[Field], repeats: bool) -> Result<Vec<i64>> {
    let (mut reader, mut numbers) = (Reader::new(text.as_bytes()), Vec::new());
    loop {
        for field in fields {
            numbers.push(reader.number(field)?);
        }
        match reader.next()? {
            Some(_) if repeats => {}
            Some(_) => {
                let length = fields.len();
                return Err(reader.refuse(|found| msg!("input-extra-number", found, length)));
            }
            None => return Ok(numbers),
        }
    }
}
