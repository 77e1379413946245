//! Binary, in-place and unary operators.

use std::mem::take;

use super::BinaryOp::{self, Add, And, Mod, Mul, Or, Shl, Shr, Sub, Xor};
use super::sequences::copy;
use super::{Deque, Dict, DictKind, Host, Res, Set, Table, Tuple, UnaryOp, Value};
use super::{big, collect, fault, float, int_result, sets};
use crate::library;

impl BinaryOp {
    fn symbol(self) -> &'static str {
        ["+", "-", "*", "//", "%", "**", "<<", ">>", "&", "|", "^", "/"][self as usize]
    }
}

#[inline]
pub(crate) fn binary(host: &mut dyn Host, op: BinaryOp, a: &Value, b: &Value) -> Res<Value> {
    match (a, b) {
        (Value::Int(left), Value::Int(right))
            if let Some(result) = int_result(op, *left, *right) =>
        {
            Ok(Value::Int(result))
        }
        _ if a.is_number() && b.is_number() => on_numbers(host, op, a, b),
        _ => on_objects(host, op, a, b),
    }
}

fn on_numbers(host: &mut dyn Host, op: BinaryOp, a: &Value, b: &Value) -> Res<Value> {
    let small = a.as_int().zip(b.as_int());
    if let Some(result) = small.and_then(|(left, right)| int_result(op, left, right)) {
        let logical = matches!((op, a, b), (And | Or | Xor, Value::Bool(_), Value::Bool(_)));
        return Ok(if logical { Value::Bool(result != 0) } else { Value::Int(result) });
    }
    let fit_floats =
        small.is_some_and(|(left, right)| (left.unsigned_abs() | right.unsigned_abs()) >> 53 == 0);
    match op {
        BinaryOp::Div if fit_floats => float::binary(op, a.float()?, b.float()?),
        _ if a.is_integer() && b.is_integer() => big::binary(host, op, &*a.big()?, &*b.big()?),
        And | Or | Xor | Shl | Shr => Err(fault::operands(op.symbol(), a, b)),
        _ => float::binary(op, a.float()?, b.float()?),
    }
}

fn on_objects(host: &mut dyn Host, op: BinaryOp, a: &Value, b: &Value) -> Res<Value> {
    Ok(match (op, a, b) {
        (Add, Value::Tuple(left), Value::Tuple(right)) => {
            if left.as_slice().is_empty() || right.as_slice().is_empty() {
                return Ok(Value::Tuple(
                    if right.as_slice().is_empty() { left } else { right }.plain(),
                ));
            }
            let (left, right) = (left.as_slice(), right.as_slice());
            host.afford(left.len() + right.len())?;
            Value::Tuple(Tuple::concat(left, right))
        }
        (Add, Value::Str(a), Value::Str(b)) => {
            host.afford_text(a.as_str().len() + b.as_str().len())?;
            Value::Str(a.concat(b))
        }
        (Add, Value::List(a), Value::List(b)) => {
            let (a, b) = (a.items(), b.items());
            host.afford(a.len() + b.len())?;
            Value::list(a.iter().chain(b.iter()).map(copy).collect())
        }
        (Add, Value::Deque(left), Value::Deque(_)) => {
            let joined = Deque::new(collect(host, a)?, left.limit);
            joined.extend(host, b, false)?;
            Value::Deque(joined)
        }
        (Mul, row, times) | (Mul, times, row) if is_row(row) && times.is_integer() => {
            repeat(host, row, times.int()?)?
        }
        (_, Value::Partisan(one), _) | (_, _, Value::Partisan(one))
            if let Some(result) = one.operate(host, op, a, b)? =>
        {
            result
        }
        (Mod, Value::Str(template), _) => library::percent(host, template.as_str(), b)?,
        (Add | Sub | And | Or, Value::Dict(a), Value::Dict(b))
            if a.is_counter() && b.is_counter() =>
        {
            Value::Dict(sets::combine_counters(host, op, &a.table(), &b.table())?)
        }
        (Or, Value::Dict(left), Value::Dict(right)) => {
            let kind = [left, right].into_iter().find(|it| matches!(it.kind, DictKind::Default(_)));
            let kind = kind.map_or(DictKind::Plain, |dict| dict.kind.clone());
            let merged = Dict::new(kind, left.table().copy(host)?);
            merged.update(host, b)?;
            Value::Dict(merged)
        }
        (Sub | And | Or | Xor, ..) if combine_as_sets(a, b) => {
            let (left, right) = (sets::as_set(host, a)?, sets::as_set(host, b)?);
            let set = Set::new(sets::combine(host, op, &left, &right)?);
            sets::like(if matches!(b, Value::View(..)) { b } else { a }, set)
        }
        _ => return Err(fault::operands(op.symbol(), a, b)),
    })
}

/// A view of a dict combines with any iterable, and a set only with a set.
fn combine_as_sets(a: &Value, b: &Value) -> bool {
    let is_view = |it: &Value| matches!(it, Value::View(..)) && sets::is_set_like(it);
    is_view(a) || is_view(b) || sets::is_set_like(a) && sets::is_set_like(b)
}

fn is_row(value: &Value) -> bool {
    matches!(value, Value::Str(_) | Value::Tuple(_) | Value::List(_) | Value::Deque(_))
}

fn repeat(host: &mut dyn Host, row: &Value, times: i64) -> Res<Value> {
    let times = usize::try_from(times.max(0)).unwrap_or(usize::MAX);
    Ok(match row {
        Value::Str(text) => {
            host.afford_text(text.as_str().len().saturating_mul(times))?;
            Value::str(&text.as_str().repeat(times))
        }
        Value::Tuple(_) => Value::tuple(repeat_items(host, row, times)?),
        Value::Deque(deque) => {
            Value::Deque(Deque::new(repeat_items(host, row, times)?, deque.limit))
        }
        _ => Value::list(repeat_items(host, row, times)?),
    })
}

fn repeat_items(host: &mut dyn Host, row: &Value, times: usize) -> Res<Vec<Value>> {
    let items = collect(host, row)?;
    let length = items.len().saturating_mul(times);
    host.afford(length)?;
    let mut repeated = Vec::with_capacity(length);
    repeated.extend(items.iter().cycle().take(length).map(copy));
    Ok(repeated)
}

/// `a op= b`, which changes a mutable `a` and returns it.
#[inline]
pub(crate) fn in_place(host: &mut dyn Host, op: BinaryOp, a: &Value, b: &Value) -> Res<Value> {
    match a {
        Value::List(_) | Value::Set(_) | Value::Dict(_) | Value::Deque(_) => mutate(host, op, a, b),
        _ => binary(host, op, a, b),
    }
}

fn mutate(host: &mut dyn Host, op: BinaryOp, a: &Value, b: &Value) -> Res<Value> {
    let times = || Ok::<_, super::Fault>(usize::try_from(b.int()?.max(0)).unwrap_or(usize::MAX));
    match (op, a, b) {
        (Add, Value::List(list), _) => list.extend(host, b)?,
        (Add, Value::Deque(deque), _) => deque.extend(host, b, false)?,
        (Mul, Value::List(list), _) => {
            let repeated = repeat_items(host, a, times()?)?;
            list.edit(|items| *items = repeated);
        }
        (Mul, Value::Deque(deque), _) => {
            let repeated = Deque::new(repeat_items(host, a, times()?)?, deque.limit);
            deque.edit(|items| *items = repeated.edit(take));
        }
        (Sub | And | Or | Xor, Value::Set(set), Value::Set(_) | Value::FrozenSet(_)) => {
            sets::update(host, op, set, b)?;
        }
        (Add | Sub | And | Or, Value::Dict(counter), Value::Dict(other))
            if counter.is_counter() =>
        {
            let result = sets::combine_counters(host, op, &counter.table(), &other.table())?;
            *counter.table_mut() = take(&mut result.table_mut());
        }
        (_, Value::Dict(counter), _) if counter.is_counter() => {
            return Err(fault::operands(op.symbol(), a, b));
        }
        (Or, Value::Dict(dict), _) => dict.update(host, b)?,
        _ => return binary(host, op, a, b),
    }
    Ok(a.clone())
}

pub(crate) fn unary(host: &mut dyn Host, op: UnaryOp, operand: &Value) -> Res<Value> {
    Ok(match (op, operand.as_int(), operand) {
        (UnaryOp::Not, ..) => Value::Bool(!operand.truth()),
        (UnaryOp::Neg, _, Value::Float(number)) => Value::Float(-number),
        (UnaryOp::Neg, _, Value::Partisan(it)) => it.negated(host)?,
        (UnaryOp::Pos, _, Value::Float(_) | Value::Big(_) | Value::Partisan(_)) => operand.clone(),
        (UnaryOp::Neg, ..) if operand.is_integer() => binary(host, Sub, &Value::Int(0), operand)?,
        (UnaryOp::Invert, _, Value::Big(_)) => binary(host, Sub, &Value::Int(-1), operand)?,
        (UnaryOp::Pos, Some(number), _) => Value::Int(number),
        (UnaryOp::Invert, Some(number), _) => Value::Int(!number),
        (UnaryOp::Neg | UnaryOp::Pos, _, Value::Dict(counter)) if counter.is_counter() => {
            let op = if op == UnaryOp::Neg { Sub } else { Add };
            Value::Dict(sets::combine_counters(host, op, &Table::default(), &counter.table())?)
        }
        _ => return Err(fault::unsupported(["-x", "+x", "~x"][op as usize], operand)),
    })
}
