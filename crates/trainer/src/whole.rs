//! Whole numbers in a request. JavaScript rounds those past 2^53, so each may be a string too.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;

/// For `deserialize_with`. Null is as good as leaving the field out.
pub fn optional<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let value = Value::deserialize(deserializer)?;
    let parsed = match &value {
        Value::Null => return Ok(None),
        Value::String(digits) => digits.parse(),
        other => other.to_string().parse(),
    };
    parsed.map(Some).map_err(|error| Error::custom(format_args!("{value} does not fit: {error}")))
}
