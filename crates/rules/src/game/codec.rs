//! Positions as compact bytes, equal exactly when the positions are.

use surewin_engine::game::Literal;
use surewin_engine::msg;

use super::literals::frozenset;
use crate::value::{Res, Value};

/// Shared tuples can make a position exponentially larger than the memory that it takes.
pub(crate) const LARGEST: usize = 1 << 24;

#[inline]
pub(super) fn check_size(bytes: usize, most: usize) -> Res<()> {
    if bytes > most {
        return Err(msg!("position-too-large", limit = most >> 10).into());
    }
    Ok(())
}

// A tag below `SMALL_END` is that number itself.
pub(super) const SMALL_END: u8 = 240;
const INT: u8 = 240;
pub(super) const NONE: u8 = 241;
pub(super) const FALSE: u8 = 242;
pub(super) const TRUE: u8 = 243;
pub(super) const TEXT: u8 = 244;
pub(super) const TUPLE: u8 = 245;
const SET: u8 = 246;
/// Closes a string, a tuple or a set. UTF-8 never has this byte.
pub(super) const END: u8 = 255;

#[inline]
pub(super) fn encode_all(values: &[Value], depth: usize, bytes: &mut Vec<u8>) -> Res<()> {
    for value in values {
        match *value {
            Value::Int(number) => encode_number(number, bytes),
            _ => encode(value, depth, bytes)?,
        }
    }
    Ok(())
}

#[inline]
pub(super) fn encode_number(number: i64, bytes: &mut Vec<u8>) {
    if (0..i64::from(SMALL_END)).contains(&number) {
        return bytes.push(number as u8);
    }
    bytes.push(INT);
    bytes.extend_from_slice(&number.to_be_bytes());
}

/// Lists become tuples, and sets are sorted.
fn encode(value: &Value, depth: usize, bytes: &mut Vec<u8>) -> Res<()> {
    if depth >= Literal::MAX_DEPTH {
        return Err(msg!("position-too-deep", limit = Literal::MAX_DEPTH).into());
    }
    check_size(bytes.len(), LARGEST)?;
    match value {
        Value::Tuple(tuple) => encode_tuple(tuple.as_slice(), depth, bytes)?,
        Value::List(list) => encode_tuple(&list.items(), depth, bytes)?,
        Value::Set(set) | Value::FrozenSet(set) => encode_set(&set.to_vec(), depth, bytes)?,
        Value::Str(text) => encode_text(text.as_str(), bytes),
        Value::Int(number) => encode_number(*number, bytes),
        Value::None => bytes.push(NONE),
        Value::Bool(truth) => bytes.push(if *truth { TRUE } else { FALSE }),
        Value::Float(number) if number.is_infinite() => {
            return Err(msg!("position-infinite").into());
        }
        Value::Float(_) => {
            return Err(msg!("position-float", found = crate::value::brief(value)).into());
        }
        Value::Big(_) => return Err(msg!("position-big").into()),
        _ => return Err(msg!("position-bad-type", kind = value.type_name()).into()),
    }
    Ok(())
}

#[inline]
pub(super) fn encode_tuple(items: &[Value], depth: usize, bytes: &mut Vec<u8>) -> Res<()> {
    bytes.push(TUPLE);
    // Most tuples hold only small numbers, and this loop has no branch.
    let (start, mut all_small) = (bytes.len(), true);
    bytes.extend(items.iter().map(|item| {
        let number = if let Value::Int(number) = *item { number } else { -1 };
        all_small &= (number as u64) < u64::from(SMALL_END);
        number as u8
    }));
    if !all_small {
        bytes.truncate(start);
        encode_all(items, depth + 1, bytes)?;
    }
    bytes.push(END);
    Ok(())
}

#[inline]
pub(super) fn encode_text(text: &str, bytes: &mut Vec<u8>) {
    bytes.push(TEXT);
    bytes.extend_from_slice(text.as_bytes());
    bytes.push(END);
}

fn encode_set(members: &[Value], depth: usize, bytes: &mut Vec<u8>) -> Res<()> {
    bytes.push(SET);
    let (start, mut spans) = (bytes.len(), Vec::with_capacity(members.len()));
    for member in members.chunks(1) {
        let from = bytes.len() - start;
        encode_all(member, depth + 1, bytes)?;
        spans.push(from..bytes.len() - start);
    }
    let unsorted = bytes.split_off(start);
    spans.sort_unstable_by_key(|span| &unsorted[span.clone()]);
    spans.into_iter().for_each(|span| bytes.extend_from_slice(&unsorted[span]));
    bytes.push(END);
    Ok(())
}

/// Decodes values up to the end of `bytes`, or of the tuple or set that they are in.
pub(super) fn decode_all(bytes: &mut &[u8], values: &mut Vec<Value>) -> Res<()> {
    while let Some(&tag) = bytes.split_off_first() {
        let value = match tag {
            ..SMALL_END => Value::Int(tag.into()),
            INT => {
                let number = bytes.split_off(..8).and_then(<[u8]>::first_chunk);
                Value::Int(number.map_or(0, |number| i64::from_be_bytes(*number)))
            }
            NONE => Value::None,
            FALSE | TRUE => Value::Bool(tag == TRUE),
            TEXT => {
                let length = bytes.iter().take_while(|&&byte| byte != END).count();
                let text = Value::str(str::from_utf8(&bytes[..length]).unwrap_or_default());
                *bytes = &bytes[length + 1..];
                text
            }
            TUPLE | SET => {
                let start = values.len();
                decode_all(bytes, values)?;
                let items = values.drain(start..);
                if tag == SET { frozenset(items)? } else { Value::tuple(items) }
            }
            _ => break,
        };
        values.push(value);
    }
    Ok(())
}
