//! Products, combinations and permutations, in Python's order.

use super::arguments::given;
use super::{Arguments, Builtin};
use crate::value::{Buffer, Host, Lazy, Res, Tuple, Value, collect};

/// An iterator over rows of `length` items. `pick` gives the item that an index stands for at a
/// place, and `advance` moves the indices to the next row if there is one.
fn rows(
    which: Builtin,
    length: usize,
    first: Option<Vec<usize>>,
    pick: impl Fn(usize, usize) -> Value + 'static,
    advance: impl Fn(&mut [usize]) -> Option<()> + 'static,
) -> Value {
    let (mut indices, mut started) = (first.map(Buffer::from), false);
    Lazy::value(which.name(), move |host| {
        let Some(indices) = &mut indices else { return Ok(None) };
        host.afford(indices.len())?;
        if std::mem::replace(&mut started, true) && advance(indices).is_none() {
            return Ok(None);
        }
        Ok(Some(Value::tuple((0..length).map(|place| pick(place, indices[place])))))
    })
}

fn pool(host: &mut dyn Host, iterable: &Value) -> Res<Tuple> {
    collect(host, iterable).map(Tuple::new)
}

pub(super) fn product(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let [repeat] = args.options(["repeat"])?;
    let repeat = repeat.map_or(Ok(1), |it| args.count(it))?;
    let length = args.positional.len().saturating_mul(repeat);
    host.afford(length)?;
    let pools = args.positional.iter().take(length).map(|iterable| pool(host, iterable));
    let pools = pools.collect::<Res<Vec<_>>>()?;
    let sizes: Vec<usize> = pools.iter().map(|pool| pool.as_slice().len()).collect();
    let first = (!sizes.contains(&0)).then(|| vec![0; length]);
    let pick =
        move |place: usize, index: usize| pools[place % pools.len()].as_slice()[index].clone();
    Ok(rows(which, length, first, pick, move |indices| {
        let place = (0..length).rfind(|&place| indices[place] + 1 < sizes[place % sizes.len()])?;
        indices[place] += 1;
        indices[place + 1..].fill(0);
        Some(())
    }))
}

pub(super) fn combinations(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable, length], []) = args.bind(["iterable", "r"], [])?;
    let (pool, length) = (pool(host, iterable)?, args.count(length)?);
    // Each index exceeds the one before it by at least `gap`.
    let (size, gap) = (pool.as_slice().len(), usize::from(which == Builtin::Combinations));
    let possible = length == 0 || (length - 1) * gap < size;
    host.afford(if possible { length } else { 0 })?;
    let first = possible.then(|| (0..length).map(|place| place * gap).collect());
    let pick = move |_, index: usize| pool.as_slice()[index].clone();
    Ok(rows(which, length, first, pick, move |indices| {
        let place = (0..length).rfind(|&at| indices[at] + 1 + (length - 1 - at) * gap < size)?;
        indices[place] += 1;
        for later in place + 1..length {
            indices[later] = indices[later - 1] + gap;
        }
        Some(())
    }))
}

pub(super) fn permutations(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable], [length]) = args.bind(["iterable"], ["r"])?;
    let pool = pool(host, iterable)?;
    let size = pool.as_slice().len();
    let length = given(length).map_or(Ok(size), |it| args.count(it))?;
    let first = (length <= size).then(|| (0..size).collect());
    let pick = move |_, index: usize| pool.as_slice()[index].clone();
    Ok(rows(which, length, first, pick, move |indices| {
        // With the unused indices in falling order, the next full permutation differs in the used.
        indices[length..].reverse();
        let place = (1..size).rfind(|&at| indices[at - 1] < indices[at])? - 1;
        let larger = indices.iter().rposition(|&index| index > indices[place])?;
        indices.swap(place, larger);
        indices[place + 1..].reverse();
        Some(())
    }))
}
