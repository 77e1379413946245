//! The formulas of the built-in games, as functions.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use surewin_engine::workspace::asking::position_of;
use surewin_engine::workspace::formulas;
use surewin_engine::{Error, Game, Outcome, msg};

use super::{Arguments, Builtin};
use crate::value::{Entry, Fault, Host, Res, Table, Value, brief, collect, fault, hash};

/// The whole numbers in `values`, which may lie in collections up to `depth` deep.
pub(crate) fn flat_numbers(
    host: &mut dyn Host,
    function: &str,
    values: &[Value],
    depth: usize,
) -> Res<Vec<i64>> {
    let mut numbers = Vec::new();
    host.afford(values.len())?;
    for value in values {
        match (value, depth.checked_sub(1)) {
            _ if let Some(number) = value.as_int() => numbers.push(number),
            (Value::Split(parts), Some(depth)) => {
                numbers.extend(flat_numbers(host, function, parts.as_slice(), depth)?)
            }
            (
                Value::Tuple(_) | Value::List(_) | Value::Set(_) | Value::FrozenSet(_),
                Some(depth),
            ) => {
                let items = collect(host, value)?;
                numbers.extend(flat_numbers(host, function, &items, depth)?);
            }
            (Value::Big(_), _) => {
                return Err(msg!("solver-number-too-large", found = brief(value)).into());
            }
            _ => return Err(msg!("solver-not-number", function, found = brief(value)).into()),
        }
    }
    Ok(numbers)
}

/// The file gave what is refused, so the fault is shown at its line.
fn refusal(error: Error) -> Fault {
    Builtin::ValueError.raise(error.cause().clone())
}

pub(super) fn nim_product(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let nimber =
        |value: &Value| value.big()?.to_u64().ok_or_else(|| fault::bad_value(args.function, value));
    let [a, b] = args.exactly()?;
    let product = formulas::nim_product(nimber(a)?, nimber(b)?);
    Ok(i64::try_from(product).map_or_else(|_| BigInt::from(product).into(), Value::Int))
}

pub(super) fn fibonacci_terms(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([heap], [factor]) = args.bind(["n"], ["k"])?;
    let heap = Some(heap.int()?)
        .filter(|&it| it >= 0)
        .ok_or_else(|| fault::bad_value(args.function, heap))?;
    let (terms, work) =
        formulas::fibonacci_terms(heap, factor.map_or(Ok(2), Value::int)?).map_err(refusal)?;
    host.step(work)?;
    Ok(Value::list(terms.into_iter().map(Value::Int).collect()))
}

/// Vertices may be anything that a set can hold, so they are numbered as they come.
pub(super) fn geography_starts(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [edges] = args.exactly()?;
    let (mut numbers, mut ends) = (Table::default(), Vec::new());
    for edge in collect(host, edges)?.iter() {
        let pair = collect(host, edge)?;
        if pair.len() != 2 {
            return Err(fault::bad_value(args.function, edge));
        }
        for key in pair.iter() {
            let (hash, next) = (hash(host, key)?, numbers.len() as i64 + 1);
            let known = numbers.get(host, hash, key)?.and_then(Value::as_int);
            if known.is_none() {
                numbers.push(host, Entry { hash, key: key.clone(), value: Value::Int(next) })?;
            }
            ends.push(known.unwrap_or(next));
        }
    }
    let budget = host.budget().ok_or_else(|| fault::out_of_place(args.function))?;
    let wins = formulas::geography_starts(&ends, budget)?;
    Value::set(host, numbers.entries().zip(wins).filter(|it| it.1).map(|it| it.0.key.clone()))
}

/// Asks the built-in game itself.
pub(super) fn of_game(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    const OPENING_STEPS: u64 = 200;
    let (name, values, depth) = match which {
        Builtin::MockTurtles => ("turning:mock-turtles".into(), &args.exactly::<1>()?[..], 0),
        Builtin::Hackenbush => ("hackenbush".into(), &args.exactly::<1>()?[..], 2),
        _ => {
            let both @ [_, most] = args.exactly()?;
            (format!("moore:{}", most.int()?), &both[..1], 1)
        }
    };
    host.step(OPENING_STEPS)?;
    let (mut game, numbers) =
        (Game::open(&name).map_err(refusal)?, flat_numbers(host, args.function, values, depth)?);
    let position = position_of(&game, numbers).map_err(refusal)?;
    let budget = host.budget().ok_or_else(|| fault::out_of_place(args.function))?;
    Ok(match which {
        Builtin::MockTurtles | Builtin::Hackenbush => {
            Value::Int(game.grundy(&position, budget)?.unwrap_or(0) as i64)
        }
        _ => Value::Bool(game.outcome(&position, budget)? == Outcome::Win),
    })
}
