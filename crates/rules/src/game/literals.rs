//! Between the engine's literals and the running program's values.

use std::rc::Rc;

use surewin_engine::game::Literal;

use super::codec;
use crate::value::{Allowance, Res, Set, Table, Value};

/// Unmetered, since positions hold no code and are bounded in size already.
fn set_of(members: impl IntoIterator<Item = Value>) -> Res<Rc<Set>> {
    Table::of_keys(&mut Allowance(u64::MAX), members).map(Set::new)
}

pub(super) fn frozenset(members: impl IntoIterator<Item = Value>) -> Res<Value> {
    set_of(members).map(Value::FrozenSet)
}

#[derive(Clone, Copy)]
pub(super) enum Mutable {
    List,
    Set,
}

/// A copy of a tuple or frozenset that the program may change, in the form that each level asks for.
pub(super) fn thaw(value: &Value, levels: &[Mutable]) -> Res<Value> {
    let list = |items: &[Value], deeper| {
        Ok(Value::list(items.iter().map(|item| thaw(item, deeper)).collect::<Res<_>>()?))
    };
    match (value, levels) {
        (Value::Tuple(tuple), [Mutable::List, deeper @ ..]) => list(tuple.as_slice(), deeper),
        (Value::FrozenSet(set), [Mutable::List, deeper @ ..]) => list(&set.to_vec(), deeper),
        (Value::Tuple(tuple), [Mutable::Set, ..]) => {
            set_of(tuple.as_slice().to_vec()).map(Value::Set)
        }
        (Value::FrozenSet(set), [Mutable::Set, ..]) => set_of(set.to_vec()).map(Value::Set),
        _ => Ok(value.clone()),
    }
}

pub(crate) fn to_value(literal: &Literal) -> Res<Value> {
    Ok(match literal {
        Literal::Bool(truth) => Value::Bool(*truth),
        Literal::Int(number) => Value::Int(*number),
        Literal::Text(text) => Value::str(text),
        Literal::Tuple(items) => Value::tuple(items.iter().map(to_value).collect::<Res<Vec<_>>>()?),
        Literal::Set(members) => frozenset(members.iter().map(to_value).collect::<Res<Vec<_>>>()?)?,
        _ => Value::None,
    })
}

/// Takes only what the codec decodes, as a frozen view is.
pub(crate) fn to_literal(value: &Value) -> Literal {
    match value {
        Value::Bool(truth) => Literal::Bool(*truth),
        Value::Int(number) => Literal::Int(*number),
        Value::Str(text) => Literal::Text(text.as_str().to_owned()),
        Value::Tuple(tuple) => Literal::Tuple(tuple.as_slice().iter().map(to_literal).collect()),
        Value::FrozenSet(set) => Literal::Set(set.to_vec().iter().map(to_literal).collect()),
        _ => Literal::None,
    }
}

/// Any value that a position could hold, with its lists and sets frozen.
pub(crate) fn frozen_literal(value: &Value) -> Res<Literal> {
    let (mut bytes, mut frozen) = (Vec::new(), Vec::new());
    codec::encode_all(std::slice::from_ref(value), 0, &mut bytes)?;
    codec::decode_all(&mut &bytes[..], &mut frozen)?;
    Ok(to_literal(&frozen[0]))
}
