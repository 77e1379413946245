//! Equality, order, identity and membership.

use std::cmp::Ordering;
use std::rc::Rc;

use super::memory::deeper;
use super::{CompareOp, Dict, Host, Iter, Part, Res, Table, Value, big, fault, float, sets};

impl CompareOp {
    fn symbol(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"][self as usize]
    }
}

#[inline]
pub(crate) fn compare(host: &mut dyn Host, op: CompareOp, a: &Value, b: &Value) -> Res<bool> {
    let holds = match op {
        CompareOp::Eq => return Ok(equal(host, a, b)? && !is_nan(a)),
        CompareOp::Ne => return Ok(!equal(host, a, b)? || is_nan(a)),
        CompareOp::Is => return Ok(identical(a, b)),
        CompareOp::IsNot => return Ok(!identical(a, b)),
        CompareOp::In => return contains(host, b, a),
        CompareOp::NotIn => return Ok(!contains(host, b, a)?),
        CompareOp::Lt => Ordering::is_lt,
        CompareOp::Le => Ordering::is_le,
        CompareOp::Gt => Ordering::is_gt,
        CompareOp::Ge => Ordering::is_ge,
    };
    Ok(order(host, op, a, b, 0)?.is_some_and(holds))
}

pub(crate) fn address(value: &Value) -> Option<usize> {
    Some(match value {
        Value::None
        | Value::Bool(_)
        | Value::Int(_)
        | Value::Float(_)
        | Value::Outcome(_)
        | Value::Builtin(_) => {
            return None;
        }
        Value::Str(text) => text.address(),
        Value::Tuple(tuple) | Value::Split(tuple) | Value::Named(tuple) => tuple.address(),
        Value::List(it) => Rc::as_ptr(it).addr(),
        Value::Set(it) | Value::FrozenSet(it) => Rc::as_ptr(it).addr(),
        Value::Dict(it) => Rc::as_ptr(it).addr(),
        Value::View(part, dict) => Rc::as_ptr(dict).addr() + 1 + *part as usize,
        Value::Deque(it) => Rc::as_ptr(it).addr(),
        Value::Range(it) => Rc::as_ptr(it).addr(),
        Value::Iterator(it) => Rc::as_ptr(it).addr(),
        Value::Generator(it) | Value::Function(it) => Rc::as_ptr(it).addr(),
        Value::Cached(it) => Rc::as_ptr(it).addr(),
        Value::Callable(it) => Rc::as_ptr(it).addr(),
        Value::Gain(it) => Rc::as_ptr(it).addr(),
        Value::Partisan(it) => Rc::as_ptr(it).addr(),
        Value::Big(it) => Rc::as_ptr(it).addr(),
        Value::Exception(it) => Rc::as_ptr(it).addr(),
    })
}

fn identical(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::None, Value::None) => true,
        (Value::Bool(a), Value::Bool(b)) => a == b,
        (Value::Int(a), Value::Int(b)) => a == b,
        (Value::Float(a), Value::Float(b)) => a.to_bits() == b.to_bits(),
        (Value::Outcome(a), Value::Outcome(b)) => a == b,
        (Value::Builtin(a), Value::Builtin(b)) => a == b,
        // CPython interns literals, so whoever writes `is` between short strings sees equality.
        (Value::Str(a), Value::Str(b)) if a.len() <= 64 => a.as_str() == b.as_str(),
        (Value::Tuple(a), Value::Tuple(b)) if a.as_slice().is_empty() => b.as_slice().is_empty(),
        (Value::Callable(a), Value::Callable(b)) => Rc::ptr_eq(a, b) || a.is_same_type(b),
        _ => address(a).is_some() && address(a) == address(b),
    }
}

#[inline]
fn is_nan(value: &Value) -> bool {
    matches!(value, Value::Float(number) if number.is_nan())
}

/// As containers compare their items, so that even NaN equals itself.
#[inline]
pub(crate) fn equal(host: &mut dyn Host, a: &Value, b: &Value) -> Res<bool> {
    equal_at(host, a, b, 0)
}

#[inline]
pub(super) fn equal_at(host: &mut dyn Host, a: &Value, b: &Value, depth: usize) -> Res<bool> {
    match (a.as_int(), b.as_int()) {
        (Some(a), Some(b)) => Ok(a == b),
        _ => equal_objects(host, a, b, depth),
    }
}

fn equal_objects(host: &mut dyn Host, a: &Value, b: &Value, depth: usize) -> Res<bool> {
    match (a, b) {
        (Value::Str(a), Value::Str(b)) => {
            if a.len() == b.len() && a.len() > 64 {
                host.step(a.len() as u64 / 64)?;
            }
            Ok(a.as_str() == b.as_str())
        }

        _ if identical(a, b) => Ok(true),
        (Value::Tuple(a), Value::Tuple(b))
        | (Value::Split(a), Value::Split(b))
        | (Value::Named(a), Value::Named(b)) => {
            equal_rows(host, a.as_slice().iter(), b.as_slice().iter(), depth)
        }
        (Value::List(a), Value::List(b)) => {
            equal_rows(host, a.items().iter(), b.items().iter(), depth)
        }
        _ => equal_others(host, a, b, depth),
    }
}

#[inline(never)]
fn equal_others(host: &mut dyn Host, a: &Value, b: &Value, depth: usize) -> Res<bool> {
    match (a, b) {
        (Value::Deque(a), Value::Deque(b)) => {
            equal_rows(host, a.items().iter(), b.items().iter(), depth)
        }
        (Value::Dict(a), Value::Dict(b)) if a.is_counter() && b.is_counter() => {
            Ok(order_counters(host, a, b)? == Some(Ordering::Equal))
        }
        (Value::Dict(a), Value::Dict(b))
        | (Value::View(Part::Items, a), Value::View(Part::Items, b)) => {
            equal_tables(host, &a.table(), &b.table(), depth)
        }
        (Value::Set(a) | Value::FrozenSet(a), Value::Set(b) | Value::FrozenSet(b)) => {
            equal_tables(host, &a.table(), &b.table(), depth)
        }
        (Value::Partisan(one), other) | (other, Value::Partisan(one)) => one.equals(host, other),
        (Value::Range(a), Value::Range(b)) => Ok(a.essence() == b.essence()),
        (Value::Gain(a), Value::Gain(b)) => {
            host.step(1)?;
            Ok(a.points == b.points && equal_at(host, &a.position, &b.position, deeper(depth)?)?)
        }
        _ if a.is_number() && b.is_number() => {
            Ok(order_numbers(host, a, b)? == Some(Ordering::Equal))
        }
        _ if sets::is_set_like(a) && sets::is_set_like(b) => {
            Ok(a.size() == b.size() && sets::is_subset(host, a, b)?)
        }
        _ => Ok(false),
    }
}

fn equal_rows<'a, Row: ExactSizeIterator<Item = &'a Value>>(
    host: &mut dyn Host,
    a: Row,
    b: Row,
    depth: usize,
) -> Res<bool> {
    Ok(a.len() == b.len() && first_difference(host, a, b, deeper(depth)?)?.is_none())
}

#[inline]
fn first_difference<'a, Row: Iterator<Item = &'a Value>>(
    host: &mut dyn Host,
    a: Row,
    b: Row,
    depth: usize,
) -> Res<Option<(&'a Value, &'a Value)>> {
    let (mut looked, mut difference) = (1, None);
    for (a, b) in a.zip(b) {
        if !equal_at(host, a, b, depth)? {
            difference = Some((a, b));
            break;
        }
        looked += 1;
    }
    host.step(looked)?;
    Ok(difference)
}

fn equal_tables(host: &mut dyn Host, a: &Table, b: &Table, depth: usize) -> Res<bool> {
    if a.len() != b.len() {
        return Ok(false);
    }
    // A level of tables takes about twice the stack of a level of rows.
    let depth = deeper(depth + 1)?;
    for entry in a.entries() {
        host.step(1)?;
        match b.get_at_depth(host, entry.hash, &entry.key, depth)? {
            Some(value) if equal_at(host, &entry.value, value, depth)? => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// `None` for NaN, for confused values, and for two sets or counters of which neither includes the other.
#[inline]
fn order(
    host: &mut dyn Host,
    op: CompareOp,
    a: &Value,
    b: &Value,
    depth: usize,
) -> Res<Option<Ordering>> {
    match (a.as_int(), b.as_int()) {
        (Some(a), Some(b)) => Ok(Some(a.cmp(&b))),
        _ => order_objects(host, op, a, b, depth),
    }
}

fn order_objects(
    host: &mut dyn Host,
    op: CompareOp,
    a: &Value,
    b: &Value,
    depth: usize,
) -> Res<Option<Ordering>> {
    match (a, b) {
        (Value::Str(a), Value::Str(b)) => {
            host.step(a.len().min(b.len()) as u64 / 64)?;
            Ok(Some(a.as_str().cmp(b.as_str())))
        }
        (Value::Tuple(a), Value::Tuple(b)) => {
            order_rows(host, op, a.as_slice().iter(), b.as_slice().iter(), depth)
        }
        (Value::List(a), Value::List(b)) => {
            order_rows(host, op, a.items().iter(), b.items().iter(), depth)
        }
        (Value::Deque(a), Value::Deque(b)) => {
            order_rows(host, op, a.items().iter(), b.items().iter(), depth)
        }
        (Value::Dict(a), Value::Dict(b)) if a.is_counter() && b.is_counter() => {
            order_counters(host, a, b)
        }
        (Value::Partisan(a), _) => a.order(host, b),
        (_, Value::Partisan(b)) => Ok(b.order(host, a)?.map(Ordering::reverse)),
        _ if a.is_number() && b.is_number() => order_numbers(host, a, b),
        _ if sets::is_set_like(a) && sets::is_set_like(b) => {
            let by_size = a.size().cmp(&b.size());
            let (small, large) = if by_size.is_le() { (a, b) } else { (b, a) };
            Ok(sets::is_subset(host, small, large)?.then_some(by_size))
        }
        _ => Err(fault::operands(op.symbol(), a, b)),
    }
}

fn order_numbers(host: &mut dyn Host, a: &Value, b: &Value) -> Res<Option<Ordering>> {
    if let (Value::Big(a), Value::Big(_)) = (a, b) {
        big::afford_pass(host, a.number.bits())?;
    }
    Ok(float::order(a, b))
}

fn order_rows<'a, Row: ExactSizeIterator<Item = &'a Value>>(
    host: &mut dyn Host,
    op: CompareOp,
    a: Row,
    b: Row,
    depth: usize,
) -> Res<Option<Ordering>> {
    let (by_length, depth) = (a.len().cmp(&b.len()), deeper(depth)?);
    match first_difference(host, a, b, depth)? {
        Some((a, b)) => order(host, op, a, b, depth),
        None => Ok(Some(by_length)),
    }
}

/// Counters compare count by count, and what is missing counts 0.
fn order_counters(host: &mut dyn Host, a: &Dict, b: &Dict) -> Res<Option<Ordering>> {
    let (a, b) = (a.table(), b.table());
    let (mut less, mut greater) = (false, false);
    for entry in a.entries().chain(b.entries()) {
        host.step(1)?;
        let left = a.get(host, entry.hash, &entry.key)?.unwrap_or(&Value::Int(0));
        let right = b.get(host, entry.hash, &entry.key)?.unwrap_or(&Value::Int(0));
        less |= compare(host, CompareOp::Lt, left, right)?;
        greater |= compare(host, CompareOp::Gt, left, right)?;
    }
    Ok((!(less && greater)).then(|| greater.cmp(&less)))
}

pub(crate) fn contains(host: &mut dyn Host, container: &Value, item: &Value) -> Res<bool> {
    match container {
        Value::Tuple(tuple) => row_contains(host, tuple.as_slice(), item),
        Value::List(list) => row_contains(host, &list.items(), item),
        Value::Set(set) | Value::FrozenSet(set) => set.contains(host, item),
        Value::Dict(dict) | Value::View(Part::Keys, dict) => Ok(dict.get(host, item)?.is_some()),
        Value::Str(text) => {
            host.step(text.len() as u64 / 16)?;
            Ok(text.as_str().contains(item.text()?.as_str()))
        }
        Value::Range(range) => {
            Ok(float::as_whole(item).and_then(|it| range.position(it)).is_some())
        }
        Value::View(Part::Items, dict) => {
            let Value::Tuple(pair) = item else { return Ok(false) };
            let [key, value] = pair.as_slice() else { return Ok(false) };
            dict.get(host, key)?.map_or(Ok(false), |known| equal(host, &known, value))
        }
        _ => Iter::new(container)?.any(host, |host, candidate| equal(host, candidate, item)),
    }
}

fn row_contains(host: &mut dyn Host, row: &[Value], item: &Value) -> Res<bool> {
    for (at, candidate) in row.iter().enumerate() {
        if equal(host, candidate, item)? {
            return host.step(at as u64).map(|()| true);
        }
    }
    host.step(row.len() as u64).map(|()| false)
}
