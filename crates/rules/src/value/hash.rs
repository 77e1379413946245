//! Hashes that agree with `==`. No program can see them.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use surewin_engine::msg;

use super::compare::address;
use super::memory::deeper;
use super::{Host, Res, Value, big, float};

#[inline]
pub(crate) fn hash(host: &mut dyn Host, value: &Value) -> Res<u64> {
    hash_at(host, value, 0)
}

#[inline]
fn mix(state: u64, word: u64) -> u64 {
    let wide = u128::from(state ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (wide >> 64) as u64 ^ wide as u64
}

#[inline]
fn hash_at(host: &mut dyn Host, value: &Value, depth: usize) -> Res<u64> {
    match value.as_int() {
        Some(number) => Ok(mix(0, number as u64)),
        None => hash_object(host, value, depth),
    }
}

fn hash_object(host: &mut dyn Host, value: &Value, depth: usize) -> Res<u64> {
    Ok(match value {
        Value::None => 1,
        Value::Float(number) if number.fract() == 0.0 => {
            hash_at(host, &float::truncated(*number)?, depth)?
        }
        Value::Float(number) => mix(9, number.to_bits()),
        Value::Big(it) => {
            big::afford_pass(host, it.number.bits())?;
            FxBuildHasher.hash_one(&it.number)
        }
        Value::Outcome(outcome) => mix(2, *outcome as u64),
        Value::Builtin(builtin) => mix(3, *builtin as u64),
        Value::Str(text) => {
            host.step(text.as_str().len() as u64 / 16)?;
            FxBuildHasher.hash_one(text.as_str())
        }
        Value::Tuple(tuple) | Value::Split(tuple) | Value::Named(tuple) => {
            let (items, depth) = (tuple.as_slice(), deeper(depth)?);
            host.step(items.len() as u64)?;
            let mut state = items.len() as u64;
            for item in items {
                state = mix(state.rotate_left(23), hash_at(host, item, depth)?);
            }
            state
        }
        Value::FrozenSet(set) => {
            host.step(set.len() as u64)?;
            set.table().entries().fold(4_u64, |sum, entry| sum.wrapping_add(mix(5, entry.hash)))
        }
        Value::Range(range) => range.essence().iter().fold(6, |state, &it| mix(state, it as u64)),
        Value::Gain(gain) => {
            host.step(1)?;
            mix(gain.points as u64, hash_at(host, &gain.position, deeper(depth)?)?)
        }
        Value::Partisan(it) => {
            it.as_number().map_or(Ok(it.form.fingerprint()), |it| hash_at(host, &it, depth))?
        }
        Value::Callable(_) => 7,
        Value::Function(_)
        | Value::Cached(_)
        | Value::Generator(_)
        | Value::Iterator(_)
        | Value::Exception(_) => mix(8, address(value).unwrap_or(0) as u64),
        _ => return Err(unhashable(value)),
    })
}

#[cold]
fn unhashable(value: &Value) -> super::Fault {
    msg!("run-unhashable", kind = value.type_name()).into()
}
