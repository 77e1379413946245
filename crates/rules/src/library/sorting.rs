//! `sorted`, `min` and `max`.

use std::mem::{swap, take};

use super::arguments::given;
use super::{Arguments, Builtin, call};
use crate::value::memory::Charge;
use crate::value::{CompareOp, Host, Iter, Res, Value, collect, compare, fault};

/// What `key=` asks for.
#[derive(Clone, Copy)]
enum Order<'a> {
    Natural,
    Key(&'a Value),
    /// A function passed through `cmp_to_key`.
    Comparison(&'a Value),
}

impl<'a> Order<'a> {
    fn new(key: Option<&'a Value>) -> Self {
        match given(key) {
            None => Self::Natural,
            Some(key @ Value::Callable(it)) => {
                it.comparison().map_or(Self::Key(key), Self::Comparison)
            }
            Some(key) => Self::Key(key),
        }
    }

    fn key(self, host: &mut dyn Host, item: &Value) -> Res<Value> {
        match self {
            Self::Key(function) => call(host, function, std::slice::from_ref(item), &[]),
            _ => Ok(item.clone()),
        }
    }

    fn holds(self, host: &mut dyn Host, op: CompareOp, a: &Value, b: &Value) -> Res<bool> {
        let Self::Comparison(function) = self else { return compare(host, op, a, b) };
        let sign = call(host, function, &[a.clone(), b.clone()], &[])?;
        compare(host, op, &sign, &Value::Int(0))
    }
}

pub(super) fn extreme(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    if let ([Value::Int(a), Value::Int(b)], []) = (args.positional, args.keywords) {
        return Ok(Value::Int(*if which == Builtin::Max { a.max(b) } else { a.min(b) }));
    }
    let [key, default] = args.options(["key", "default"])?;
    let op = if which == Builtin::Max { CompareOp::Gt } else { CompareOp::Lt };
    let (order, mut best) = (Order::new(key), None::<(Value, Value)>);
    let mut consider = |host: &mut dyn Host, item: Value| {
        let key = order.key(host, &item)?;
        if best.as_ref().map_or(Ok(true), |(best, _)| order.holds(host, op, &key, best))? {
            best = Some((key, item));
        }
        Ok(())
    };
    let (first, _) = args.shift()?;
    if args.positional.len() == 1 {
        Iter::new(first)?.each(host, consider)?;
    } else {
        args.options(["key"])?;
        host.step(args.positional.len() as u64)?;
        args.positional.iter().try_for_each(|item| consider(host, item.clone()))?;
    }
    let best = best.map(|(_, item)| item).or_else(|| default.cloned());
    best.ok_or_else(|| fault::empty(args.function, first))
}

pub(super) fn sorted(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable], [key, reverse]) = args.bind([""], ["*key", "*reverse"])?;
    let mut items = collect(host, iterable)?;
    sort(host, &mut items, key, reverse.map_or(Ok(0), Value::int)? != 0)?;
    Ok(Value::list(items))
}

/// Stable, also in reverse. On a fault the items stay as they were.
pub(super) fn sort(
    host: &mut dyn Host,
    items: &mut Vec<Value>,
    key: Option<&Value>,
    reverse: bool,
) -> Res<()> {
    let order = Order::new(key);
    if matches!(order, Order::Natural) && items.iter().all(|item| matches!(item, Value::Int(_))) {
        host.step(items.len() as u64 * u64::from(items.len().max(1).ilog2() / 2 + 1))?;
        items.sort_unstable_by_key(Value::as_int);
        if reverse {
            items.reverse();
        }
        return Ok(());
    }
    // The items, their keys, two rows of places and the result.
    let bytes = 4 * size_of_val(items.as_slice());
    host.reserve(bytes)?;
    let _charge = Charge::new(bytes);
    let keys = items.iter().map(|item| host.step(1).and_then(|()| order.key(host, item)));
    let keys = keys.collect::<Res<Vec<_>>>()?;
    let places = merge_sort(items.len(), |late, early| {
        host.step(1)?;
        let (a, b) = if reverse { (early, late) } else { (late, early) };
        order.holds(host, CompareOp::Lt, &keys[a], &keys[b])
    })?;
    *items = places.into_iter().map(|at| take(&mut items[at])).collect();
    Ok(())
}

/// The standard sorts cannot fail, and may panic on an order that is not total.
fn merge_sort(
    length: usize,
    mut overtakes: impl FnMut(usize, usize) -> Res<bool>,
) -> Res<Vec<usize>> {
    let (mut places, mut merged) = (Vec::from_iter(0..length), Vec::with_capacity(length));
    let mut width = 1;
    while width < length {
        for pair in places.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let ([early, ..], [late, ..]) = (left, right) {
                let side = if overtakes(*late, *early)? { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        swap(&mut places, &mut merged);
        merged.clear();
        width *= 2;
    }
    Ok(places)
}
