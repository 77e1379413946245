//! The built-in functions that are neither types, iterators nor sorting.

use surewin_engine::msg;

use super::arguments::given;
use super::{Arguments, Builtin, call, constructors, convert};
use crate::value::{self, BinaryOp, Host, Iter, Lazy, Res, Tuple, UnaryOp, Value, Writer};
use crate::value::{binary, equal, fault, memory};

pub(super) fn abs(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    match args.exactly()? {
        [Value::Float(number)] => Ok(Value::Float(number.abs())),
        [number @ Value::Partisan(_)] => value::unary(
            host,
            if number.float()? < 0.0 { UnaryOp::Neg } else { UnaryOp::Pos },
            number,
        ),
        [number] if !number.is_integer() => Err(fault::expected("int", number)),
        [number] => {
            let is_negative = value::compare(host, value::CompareOp::Lt, number, &Value::Int(0))?;
            value::unary(host, if is_negative { UnaryOp::Neg } else { UnaryOp::Pos }, number)
        }
    }
}

pub(super) fn all_or_any(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let [iterable] = args.exactly()?;
    let decisive = which == Builtin::Any;
    let is_decided = Iter::new(iterable)?.any(host, |_, item| Ok(item.truth() == decisive))?;
    Ok(Value::Bool(is_decided == decisive))
}

pub(super) fn in_base(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let [number] = args.exactly()?;
    let spec = match which {
        _ if !number.is_integer() => return Err(fault::expected("int", number)),
        Builtin::Bin => "#b",
        Builtin::Oct => "#o",
        _ => "#x",
    };
    Ok(Value::str(&super::format(host, number, spec)?))
}

pub(crate) fn is_callable(value: &Value) -> bool {
    matches!(value, Value::Builtin(_) | Value::Function(_) | Value::Cached(_) | Value::Callable(_))
}

pub(super) fn callable(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    args.exactly().map(|[value]| Value::Bool(is_callable(value)))
}

pub(super) fn character(function: &str, code: &Value) -> Res<char> {
    let character = u32::try_from(code.int()?).ok().and_then(char::from_u32);
    character.ok_or_else(|| fault::bad_value(function, code))
}

pub(super) fn chr(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [code] = args.exactly()?;
    Ok(Value::Str(value::Str::of_char(character("chr", code)?)))
}

pub(super) fn only_character(function: &str, value: &Value) -> Res<char> {
    let text = value.text()?;
    let character = text.as_str().chars().next().filter(|_| text.len() == 1);
    character.ok_or_else(|| fault::bad_value(function, value).of_class(Builtin::TypeError))
}

pub(super) fn ord(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [text] = args.exactly()?;
    Ok(Value::Int(u32::from(only_character("ord", text)?).into()))
}

pub(super) fn divmod(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [a, b] = args.exactly()?;
    Ok(Value::tuple([binary(host, BinaryOp::FloorDiv, a, b)?, binary(host, BinaryOp::Mod, a, b)?]))
}

pub(super) fn format(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([value], [spec]) = args.bind([""], [""])?;
    let spec = spec.map(Value::text).transpose()?.map_or("", |spec| spec.as_str());
    Ok(Value::str(&super::format(host, value, spec)?))
}

pub(super) fn isinstance(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [value, class] = args.exactly()?;
    is_instance(host, value, class).map(Value::Bool)
}

pub(super) fn is_instance(host: &mut dyn Host, value: &Value, class: &Value) -> Res<bool> {
    match (class, value) {
        (Value::Tuple(classes), _) => {
            for class in classes.as_slice() {
                host.step(1)?;
                if memory::nested(|| is_instance(host, value, class))? {
                    return Ok(true);
                }
            }
            Ok(false)
        }
        (Value::Builtin(Builtin::Int), Value::Bool(_))
        | (Value::Builtin(Builtin::Tuple), Value::Tuple(_))
        | (Value::Builtin(Builtin::Dict), Value::Dict(_)) => Ok(true),
        (Value::Builtin(wanted), Value::Exception(it)) if wanted.is_exception() => {
            Ok(std::iter::successors(Some(it.class), |it| it.parent()).any(|it| it == *wanted))
        }
        _ if class.type_name() == "type" => {
            value::compare(host, value::CompareOp::Is, class, &constructors::type_value(value))
        }
        _ => Err(fault::expected("type", class)),
    }
}

pub(super) fn iter(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([source], [end]) = args.bind([""], [""])?;
    let Some(end) = end.cloned() else { return Ok(Iter::new(source)?.into_value()) };
    let source = source.clone();
    Ok(Lazy::value("callable_iterator", move |host| {
        let item = call(host, &source, &[], &[])?;
        Ok((!equal(host, &item, &end)?).then_some(item))
    }))
}

pub(super) fn len(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [container] = args.exactly()?;
    container.len().map(Value::Int)
}

pub(super) fn next(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([iterator], [default]) = args.bind([""], [""])?;
    let item = value::next(host, iterator)?.or_else(|| default.cloned());
    item.ok_or_else(|| Builtin::StopIteration.raise(msg!("run-exhausted")))
}

pub(super) fn print(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [separator, end, file, _] = args.options(["sep", "end", "file", "flush"])?;
    let separator = given(separator).map(Value::text).transpose()?.map_or(" ", |it| it.as_str());
    let end = given(end).map(Value::text).transpose()?.map_or("\n", |it| it.as_str());
    let mut line = Writer::new(host);
    for (at, value) in args.positional.iter().enumerate() {
        line.push(if at > 0 { separator } else { "" })?;
        line.str(value)?;
    }
    line.push(end)?;
    super::requests::write(line.host, given(file), &line.text)?;
    Ok(Value::None)
}

pub(super) fn represent(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let [value] = args.exactly()?;
    convert(host, value, if which == Builtin::Ascii { 'a' } else { 'r' })
}

pub(super) fn sum(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable], [start]) = args.bind([""], ["start"])?;
    if let Some(text @ Value::Str(_)) = start {
        return Err(fault::unsupported("sum()", text));
    }
    fold(host, BinaryOp::Add, start.cloned().unwrap_or(Value::Int(0)), iterable)
}

pub(super) fn fold(
    host: &mut dyn Host,
    op: BinaryOp,
    mut total: Value,
    iterable: &Value,
) -> Res<Value> {
    Iter::new(iterable)?.each(host, |host, item| {
        total = binary(host, op, &total, &item)?;
        Ok(())
    })?;
    Ok(total)
}

pub(super) fn split(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    Ok(Value::Split(Tuple::new(args.all()?.iter().cloned())))
}

pub(super) fn gain(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [points, position] = args.exactly()?;
    Ok(Value::gain(points.int()?, position.clone()))
}

pub(super) fn named(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    Ok(Value::Named(Tuple::new(args.exactly::<2>()?.iter().cloned())))
}
