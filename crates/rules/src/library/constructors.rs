//! Types, called to make their values.

use num_bigint::BigInt;
use surewin_engine::msg;

use super::arguments::given;
use super::{Arguments, Builtin, Callable, builtins, convert, dict_methods};
use crate::value::{Deque, Dict, DictKind, Exception, Host, Range, Res, Set, Table, Value};
use crate::value::{big, brief, collect, fault, float, sets};

pub(super) fn truth(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([], [value]) = args.bind([], [""])?;
    Ok(Value::Bool(value.is_some_and(Value::truth)))
}

pub(super) fn int(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([], [value, base]) = args.bind([], ["", "base"])?;
    let value = value.unwrap_or(&Value::Int(0));
    let radix = match base {
        None => match value {
            Value::Str(_) => 10,
            Value::Float(number) => return float::truncated(*number),
            Value::Partisan(it) if let Some(whole @ Value::Int(_)) = it.as_number() => {
                return Ok(whole);
            }
            Value::Partisan(_) => return float::truncated(value.float()?),
            Value::Big(_) => return Ok(value.clone()),
            _ => return value.int().map(Value::Int),
        },
        Some(base) => match base.int()? {
            radix @ (0 | 2..=36) => radix as u32,
            _ => return Err(fault::bad_value("int", base)),
        },
    };
    let text = value.text()?;
    host.step(text.len() as u64)?;
    if radix != 0
        && let Ok(number) = i64::from_str_radix(text.as_str().trim_ascii(), radix)
    {
        return Ok(Value::Int(number));
    }
    big::afford_digits(host, 4 * text.len() as u64, radix)?;
    let refusal =
        || Builtin::ValueError.raise(msg!("run-not-a-number", text = brief(value), base = radix));
    parse_int(text.as_str(), radix).map(Value::from).ok_or_else(refusal)
}

/// With radix 0 the prefix decides, as in source code.
pub(crate) fn parse_int(text: &str, radix: u32) -> Option<BigInt> {
    // Of the other digits that Python takes, these are what a Chinese input method types.
    let narrow = |it| {
        ('０'..='９').position(|wide| wide == it).map_or(it, |digit| char::from(b'0' + digit as u8))
    };
    let text: &String = &text.trim().chars().map(narrow).collect();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let announced = match unsigned.as_bytes() {
        [b'0', b'b' | b'B', ..] => 2,
        [b'0', b'o' | b'O', ..] => 8,
        [b'0', b'x' | b'X', ..] => 16,
        _ => 0,
    };
    let (digits, base) = if announced != 0 && (radix == 0 || radix == announced) {
        (unsigned[2..].strip_prefix('_').unwrap_or(&unsigned[2..]), announced)
    } else {
        (unsigned, if radix == 0 { 10 } else { radix })
    };
    if digits.split('_').any(|run| run.is_empty() || !run.chars().all(|it| it.is_digit(base))) {
        return None;
    }
    let size = BigInt::parse_bytes(digits.as_bytes(), base)?;
    let is_padded = radix == 0 && base == 10 && size != BigInt::ZERO && digits.starts_with('0');
    (!is_padded).then(|| if text.starts_with('-') { -size } else { size })
}

pub(super) fn exception(_: &mut dyn Host, class: Builtin, args: Arguments) -> Res<Value> {
    Ok(Exception::value(class, Value::tuple(args.all()?.iter().cloned())))
}

pub(super) fn text(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([], [value]) = args.bind([], ["object"])?;
    value.map_or_else(|| Ok(Value::str("")), |value| convert(host, value, 's'))
}

pub(super) fn tuple(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    Ok(match args.bind([], [""])?.1 {
        [None] => Value::tuple([]),
        [Some(Value::Tuple(tuple))] => Value::Tuple(tuple.plain()),
        [Some(Value::List(list))] => {
            host.afford(list.items().len())?;
            Value::tuple(list.items().iter().cloned())
        }
        [Some(iterable)] => Value::tuple(collect(host, iterable)?),
    })
}

pub(super) fn list(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([], [iterable]) = args.bind([], [""])?;
    iterable.map_or(Ok(Vec::new()), |iterable| collect(host, iterable)).map(Value::list)
}

pub(super) fn set(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let set = match args.bind([], [""])?.1 {
        [None] => Set::new(Table::default()),
        [Some(Value::FrozenSet(set))] if which == Builtin::Frozenset => set.clone(),
        [Some(iterable)] => sets::new_set(host, iterable)?,
    };
    Ok(if which == Builtin::Set { Value::Set(set) } else { Value::FrozenSet(set) })
}

fn filled(host: &mut dyn Host, kind: DictKind, args: Arguments) -> Res<Value> {
    let dict = Dict::new(kind, Table::default());
    dict_methods::update(host, &dict, args)?;
    Ok(Value::Dict(dict))
}

pub(super) fn dict(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    filled(host, DictKind::Plain, args)
}

pub(super) fn counter(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    filled(host, DictKind::Counter, args)
}

pub(super) fn defaultdict(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let (factory, args) = args.shift().unwrap_or((&Value::None, args));
    if !factory.is_none() && !builtins::is_callable(factory) {
        return Err(fault::expected("function", factory));
    }
    filled(host, DictKind::Default(factory.clone()), args)
}

pub(super) fn deque(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([], [iterable, limit]) = args.bind([], ["iterable", "maxlen"])?;
    let deque = Deque::new(Vec::new(), given(limit).map(|it| args.count(it)).transpose()?);
    if let Some(iterable) = iterable {
        deque.extend(host, iterable, false)?;
    }
    Ok(Value::Deque(deque))
}

pub(super) fn range(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let (start, stop, step) = match args.bind([""], ["", ""])? {
        ([stop], [None, _]) => (0, stop.int()?, 1),
        ([start], [Some(stop), step]) => {
            (start.int()?, stop.int()?, step.map_or(Ok(1), Value::int)?)
        }
    };
    if step == 0 {
        return Err(Builtin::ValueError.raise(msg!("run-zero-step")));
    }
    Ok(Value::Range(Range::new(start, stop, step)))
}

pub(super) fn type_of(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    args.exactly().map(|[value]| type_value(value))
}

pub(super) fn type_value(value: &Value) -> Value {
    if let Value::Tuple(tuple) = value
        && let Some(record) = tuple.class()
    {
        return Callable::record(record.clone());
    }
    class_of(value).map_or_else(|| Callable::nameless_type(value.type_name()), Value::Builtin)
}

/// The value's type, if a program can name it.
#[inline]
pub(super) fn class_of(value: &Value) -> Option<Builtin> {
    Some(match value {
        Value::Bool(_) => Builtin::Bool,
        Value::Int(_) | Value::Big(_) => Builtin::Int,
        Value::Float(_) => Builtin::Float,
        Value::Exception(exception) => exception.class,
        Value::Str(_) => Builtin::Str,
        Value::Tuple(_) => Builtin::Tuple,
        Value::List(_) => Builtin::List,
        Value::Set(_) => Builtin::Set,
        Value::FrozenSet(_) => Builtin::Frozenset,
        Value::Dict(dict) => match dict.kind {
            DictKind::Plain => Builtin::Dict,
            DictKind::Counter => Builtin::Counter,
            DictKind::Default(_) => Builtin::Defaultdict,
        },
        Value::Deque(_) => Builtin::Deque,
        Value::Range(_) => Builtin::Range,
        Value::Builtin(class) if class.is_type() => Builtin::Type,
        _ => return None,
    })
}
