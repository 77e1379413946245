//! Python's built-ins, methods and modules, and the names that rules files add.

mod arguments;
mod builtins;
mod callables;
mod combinatorics;
mod constructors;
mod copying;
mod dict_methods;
mod formatting;
mod formulas;
pub(crate) mod grids;
mod itertools;
mod list_methods;
mod math;
mod methods;
mod modules;
mod names;
mod operator;
mod ordered;
mod reals;
mod records;
mod requests;
mod set_methods;
mod sorting;
mod str_methods;
mod templates;
#[cfg(test)]
mod tests;

use surewin_engine::{Outcome, msg};

pub(crate) use arguments::{Arguments, given};
pub(crate) use builtins::is_callable;
pub(crate) use callables::{Cached, Callable, spoil_caches};
pub(crate) use constructors::parse_int;
pub(crate) use formatting::{convert, format};
pub(crate) use formulas::flat_numbers;
pub(crate) use methods::Method;
pub(crate) use modules::{MODULES, constants, names_in};
pub(crate) use names::Builtin;
pub(crate) use records::field_names;
pub(crate) use requests::next_line;
pub(crate) use templates::percent;

use crate::value::{self, Host, Keywords, Res, Value, memory};

const OUTCOMES: [(&str, Outcome); 3] =
    [("WIN", Outcome::Win), ("LOSS", Outcome::Loss), ("DRAW", Outcome::Draw)];

/// The value of a name that needs no import: a built-in, `split`, `gain`, `WIN`, `LOSS` or `DRAW`.
pub(crate) fn global(name: &str) -> Option<Value> {
    let outcome = OUTCOMES.iter().find(|(known, _)| *known == name);
    outcome.map(|&(_, it)| Value::Outcome(it)).or_else(|| Builtin::named(name).map(Value::Builtin))
}

/// Every name that [`global`] knows.
pub(crate) fn global_names() -> impl Iterator<Item = &'static str> {
    Builtin::names_in("").chain(OUTCOMES.map(|(name, _)| name))
}

/// Calls any value. Only a [`Value::Function`] goes to [`Host::call`].
pub(crate) fn call(
    host: &mut dyn Host,
    callee: &Value,
    args: &[Value],
    keywords: &Keywords,
) -> Res<Value> {
    match callee {
        Value::Function(function) => memory::in_host(|| host.call(function, args, keywords)),
        Value::Builtin(builtin) => memory::nested(|| call_builtin(host, *builtin, args, keywords)),
        Value::Cached(cached) => memory::nested(|| cached.call(host, args, keywords)),
        Value::Callable(callable) => memory::nested(|| callable.call(host, args, keywords)),
        _ => Err(msg!("run-not-callable", kind = callee.type_name()).into()),
    }
}

pub(crate) fn call_builtin(
    host: &mut dyn Host,
    builtin: Builtin,
    args: &[Value],
    keywords: &Keywords,
) -> Res<Value> {
    let args = Arguments { function: builtin.name(), positional: args, keywords };
    builtin.implementation()(host, builtin, args)
}

/// `receiver.method(...)`. The receiver may be a type, as in `chain.from_iterable(...)`.
pub(crate) fn call_method(
    host: &mut dyn Host,
    receiver: &Value,
    method: Method,
    args: &[Value],
    keywords: &Keywords,
) -> Res<Value> {
    let args = Arguments { function: method.name(), positional: args, keywords };
    if !method.belongs_to(receiver) {
        return Err(methods::no_attribute(receiver, method));
    }
    match receiver {
        Value::Builtin(stream) if stream.is_stream() => {
            requests::stream_method(host, *stream, method, args)
        }
        Value::Builtin(class) => callables::of_type(host, *class, method, args),
        _ if method == Method::Getitem => value::index(host, receiver, &args.exactly::<1>()?[0]),
        _ if method == Method::Len => {
            args.exactly::<0>().and_then(|_| receiver.len()).map(Value::Int)
        }
        _ if method == Method::Contains => {
            value::contains(host, receiver, &args.exactly::<1>()?[0]).map(Value::Bool)
        }
        Value::Float(number) => args.exactly::<0>().map(|_| Value::Bool(number.fract() == 0.0)),
        Value::List(list) => list_methods::of_list(host, receiver, list, method, args),
        Value::Str(text) => str_methods::call(host, text, method, args),
        Value::Dict(dict) => dict_methods::call(host, receiver, dict, method, args),
        Value::Deque(deque) => list_methods::of_deque(host, receiver, deque, method, args),
        _ if matches!(method, Method::Asdict | Method::Make) => {
            records::method(host, receiver, method, args)
        }
        Value::Tuple(_) | Value::Range(_) => list_methods::search(host, receiver, method, args),
        Value::Int(_) | Value::Bool(_) | Value::Big(_) => {
            math::int_method(host, receiver, method, args)
        }
        Value::Cached(cached) => args.exactly::<0>().map(|_| cached.clear()),
        _ => set_methods::call(host, receiver, method, args),
    }
}

/// `receiver.name` without a call: a bound method, `str.isdigit`, or a range's `start`.
pub(crate) fn attribute(receiver: &Value, name: Method) -> Res<Value> {
    Ok(match (receiver, name) {
        (Value::Range(range), Method::Start) => Value::Int(range.start),
        (Value::Range(range), Method::Stop) => Value::Int(range.stop),
        (Value::Range(range), Method::Step) => Value::Int(range.step),
        (Value::Deque(deque), Method::Maxlen) => deque.limit.map_or(Value::None, Value::count),
        (Value::Exception(exception), Method::Args) => exception.args(),
        (Value::Builtin(builtin), Method::Name) => Value::str(builtin.name()),
        (Value::Function(function), Method::Name) => Value::Str(function.name.clone()),
        (Value::Cached(cached), Method::Name) => {
            return memory::nested(|| attribute(&cached.function, name));
        }
        (Value::Callable(class), Method::Name) if let Some(name) = class.name_of_class() => {
            Value::str(name)
        }
        (_, Method::Fields) if let Some(record) = records::class_of(receiver) => {
            Value::tuple(record.fields.iter().cloned().map(Value::Str))
        }
        _ if name.belongs_to(receiver) => Callable::method(receiver.clone(), name),
        _ => return Err(methods::no_attribute(receiver, name)),
    })
}
