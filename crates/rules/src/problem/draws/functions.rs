//! The functions that a generator calls, each as draws of whole numbers in known ranges.

use std::cell::RefCell;

use surewin_engine::msg;
use surewin_engine::workspace::drawing::{Random, spread};

use super::{Draws, Part, Place};
use crate::library::{Arguments, Builtin, given};
use crate::value::{Host, Range, Res, Value, collect, fault, float, index};
use crate::vm::Caller;

/// What a draw costs, in rounds of an empty loop.
const STEPS_PER_DRAW: u64 = 2;

/// Answers a call. `draws` is absent outside a generator, and is not borrowed while the user's code
/// runs, since an argument may draw as it is gone through.
pub(crate) fn answer(
    draws: &RefCell<Option<Draws>>,
    caller: Caller,
    which: Builtin,
    args: Arguments,
) -> Res<Value> {
    let mut call = Call { draws, host: caller.host, sites: caller.sites, args };
    match which {
        Builtin::Randint => {
            let ([low, high], []) = args.bind(["a", "b"], [])?;
            call.between(limit(low)?, limit(high)?)
        }
        Builtin::Randrange => {
            let ([start], [stop, step]) = args.bind(["start"], ["stop", "step"])?;
            let ends = given(stop).map_or([&Value::Int(0), start], |stop| [start, stop]);
            let step = step.map_or(Ok(1), Value::int)?;
            if step == 0 {
                return Err(msg!("run-zero-step").into());
            }
            call.choice(&Value::Range(Range::new(limit(ends[0])?, limit(ends[1])?, step)))
        }
        Builtin::Getrandbits => match args.exactly::<1>()?[0].int()? {
            bits @ 0..64 => call.between(0, ((1_u64 << bits) - 1) as i64),
            _ => Err(fault::bad_value(args.function, &args.positional[0])),
        },
        Builtin::Random => args.exactly::<0>().and_then(|_| call.real(0.0, 1.0)),
        Builtin::Uniform => {
            let ([low, high], []) = args.bind(["a", "b"], [])?;
            call.real(low.float()?, high.float()?)
        }
        Builtin::Choice => call.choice(args.bind(["seq"], [])?.0[0]),
        Builtin::Choices => call.choices(),
        Builtin::Sample => call.sample(),
        Builtin::Shuffle => call.shuffle(),
        Builtin::RandomParts => call.parts(),
        Builtin::RandomTree | Builtin::RandomGraph | Builtin::RandomDag => call.graph(which),
        _ => Err(fault::out_of_place(args.function)),
    }
}

/// A statement's limit, which people also write as `1e9`.
fn limit(value: &Value) -> Res<i64> {
    float::as_whole(value).map_or_else(|| value.int(), Ok)
}

struct Call<'a> {
    draws: &'a RefCell<Option<Draws>>,
    host: &'a mut dyn Host,
    sites: [u32; 2],
    args: Arguments<'a>,
}

impl Call<'_> {
    /// Pays for about `count` draws, and makes them.
    fn draw<T>(
        &mut self,
        count: usize,
        draw: impl FnOnce(&mut Draws, [u32; 2]) -> Res<T>,
    ) -> Res<T> {
        if count > 1 {
            self.host.afford(count.saturating_mul(4))?;
        }
        self.host.step(STEPS_PER_DRAW)?;
        match &mut *self.draws.borrow_mut() {
            Some(draws) => draw(draws, self.sites),
            None => Err(fault::beyond_us(msg!(
                "problem-only-in-generator",
                function = self.args.function
            ))),
        }
    }

    fn between(&mut self, low: i64, high: i64) -> Res<Value> {
        if low > high {
            return Err(Builtin::ValueError.raise(msg!(
                "problem-empty-range",
                function = self.args.function,
                low,
                high
            )));
        }
        self.draw(1, |draws, sites| {
            let size = draws.recipe.size.unwrap_or(i64::MAX);
            let stream = draws.stream(Place(sites, Part::Size));
            draws.number(stream, (-size).clamp(low, high), size.clamp(low, high)).map(Value::Int)
        })
    }

    fn real(&mut self, low: f64, high: f64) -> Res<Value> {
        let share = self.shares(None)?[0];
        Ok(Value::Float(low + (high - low) * share))
    }

    /// Numbers from 0 up to 1: a list of so many, or one alone.
    fn shares(&mut self, count: Option<usize>) -> Res<Vec<f64>> {
        const WHOLE: i64 = 1 << f64::MANTISSA_DIGITS;
        self.draw(count.unwrap_or(1), |draws, sites| {
            let stream = draws.stream(Place(sites, Part::Shape));
            count.into_iter().for_each(|count| draws.start_list(stream, count));
            let share = |_| Ok(draws.number(stream, 0, WHOLE - 1)? as f64 / WHOLE as f64);
            (0..count.unwrap_or(1)).map(share).collect()
        })
    }

    fn choice(&mut self, items: &Value) -> Res<Value> {
        if let Value::Range(range) = items
            && range.step == 1
            && range.len > 0
        {
            return self.between(range.start, range.stop - 1);
        }
        let picked = self.pick(items, 1, false)?;
        index(self.host, items, &Value::Int(picked[0]))
    }

    /// Indices of `items`, which are one list if `is_list`.
    fn pick(&mut self, items: &Value, count: usize, is_list: bool) -> Res<Vec<i64>> {
        if count > 0 && items.len()? == 0 {
            return Err(fault::empty(self.args.function, items));
        }
        self.draw(count, |draws, sites| {
            let last = draws.allowed(items)?.max(1) - 1;
            let stream = draws.stream(Place(sites, Part::Size));
            if is_list {
                draws.start_list(stream, count);
            }
            (0..count).map(|_| draws.number(stream, 0, last)).collect()
        })
    }

    fn items_at(&mut self, items: &Value, picked: impl IntoIterator<Item = i64>) -> Res<Value> {
        let picked = picked.into_iter().map(|at| index(self.host, items, &Value::Int(at)));
        picked.collect::<Res<_>>().map(Value::list)
    }

    fn choices(&mut self) -> Res<Value> {
        let ([items], [weights, count]) = self.args.bind(["population"], ["weights", "*k"])?;
        let count = count.map_or(Ok(1), |it| self.args.count(it))?;
        let Some(weights) = given(weights) else {
            let picked = self.pick(items, count, true)?;
            return self.items_at(items, picked);
        };
        let (mut ends, mut total) = (Vec::new(), 0.0);
        for weight in collect(self.host, weights)? {
            total += weight.float()?;
            ends.push(total);
        }
        if !(total > 0.0 && total.is_finite() && ends[0] >= 0.0 && ends.is_sorted())
            || ends.len() as i64 != items.len()?
        {
            return Err(fault::bad_value(self.args.function, weights));
        }
        let holder =
            |share| ends.partition_point(|&end| end <= share * total && end < total) as i64;
        let shares = self.shares(Some(count))?;
        self.items_at(items, shares.into_iter().map(holder))
    }

    fn sample(&mut self) -> Res<Value> {
        let ([items, count], []) = self.args.bind(["population", "k"], [])?;
        let (length, count) = (items.len()?, self.args.count(count)?);
        if count as u64 > length as u64 {
            return Err(Builtin::ValueError.raise(msg!("problem-sample-too-large", count, length)));
        }
        let picked = self.draw(count, |draws, sites| {
            let room = (draws.allowed(items)? - count as i64).max(0);
            let stream = draws.stream(Place(sites, Part::Size));
            draws.start_list(stream, count);
            let drawn = (0..count).map(|_| draws.number(stream, 0, room));
            let picked = set_apart(drawn.collect::<Res<_>>()?);
            Ok(draws.order(Place(sites, Part::Order), count)?.into_iter().map(move |at| picked[at]))
        })?;
        self.items_at(items, picked)
    }

    fn shuffle(&mut self) -> Res<Value> {
        let ([items], []) = self.args.bind(["x"], [])?;
        let Value::List(list) = items else { return Err(fault::expected("list", items)) };
        let count = list.items().len();
        let order =
            self.draw(count, |draws, sites| draws.order(Place(sites, Part::Order), count))?;
        list.edit(|items| {
            *items = order.iter().map(|&at| std::mem::take(&mut items[at])).collect()
        });
        Ok(Value::None)
    }

    fn parts(&mut self) -> Res<Value> {
        let ([total, count], []) = self.args.bind(["total", "k"], [])?;
        let (total, count) = (total.int()?, count.int()?);
        if count > total || count < 0 || count == 0 && total != 0 {
            return Err(fault::beyond_us(msg!("problem-bad-parts", total, count)));
        }
        self.draw(count.try_into().unwrap_or(usize::MAX), |draws, sites| {
            let stream = draws.stream(Place(sites, Part::Shape));
            draws.note_sum(stream, total, count);
            let wished = wished_parts(total, count as usize, &mut draws.drawers[stream].random);
            let (mut parts, mut left) = (Vec::new(), total);
            for (wished, after) in wished.into_iter().zip((0..count).rev()) {
                let least = if after == 0 { left } else { 1 };
                let part = draws.guided(stream, least, left - after, wished)?;
                parts.push(Value::Int(part));
                left -= part;
            }
            Ok(Value::list(parts))
        })
    }

    fn graph(&mut self, which: Builtin) -> Res<Value> {
        let (vertices, edges) = match which {
            Builtin::RandomTree => (self.args.bind(["n"], [])?.0[0], None),
            _ => self.args.bind(["n", "m"], []).map(|([n, m], _)| (n, Some(m)))?,
        };
        let n = self.args.count(vertices)?;
        let m = edges.map(|it| self.args.count(it)).transpose()?;
        let edges = self.draw(n.saturating_add(m.unwrap_or(n)), |draws, sites| match m {
            None if n == 0 => Err(fault::bad_value(which.name(), vertices)),
            None => draws.tree(sites, n),
            Some(m) => draws.graph(sites, n, m, which == Builtin::RandomDag),
        })?;
        Ok(Value::list(edges.into_iter().map(|it| Value::tuple(it.map(Value::count))).collect()))
    }
}

impl Draws {
    /// How many of the first items the recipe's size lets be drawn.
    fn allowed(&self, items: &Value) -> Res<i64> {
        let within = match (items, self.recipe.size) {
            (Value::Range(it), Some(size)) if it.step > 0 => {
                size.saturating_sub(it.start) / it.step
            }
            _ => i64::MAX,
        };
        Ok(items.len()?.min(within.saturating_add(1)))
    }
}

/// Makes numbers distinct, by adding to each how many come before it when they are sorted.
pub(super) fn set_apart(mut numbers: Vec<i64>) -> Vec<i64> {
    let mut sorted: Vec<_> = (0..numbers.len()).collect();
    sorted.sort_by_key(|&at| numbers[at]);
    (0..).zip(sorted).for_each(|(rank, at)| numbers[at] += rank);
    numbers
}

/// Equal parts, uniform cuts, or a few giants among tiny ones.
fn wished_parts(total: i64, count: usize, random: &mut Random) -> Vec<i64> {
    if count == 0 {
        return Vec::new();
    }
    let (mut parts, mut spare) = (vec![1; count], total - count as i64);
    let style = random.below(4);
    if style >= 2 {
        for part in &mut parts {
            let extra = spread(random, (spare / count as i64).min(15) as u64) as i64;
            (*part, spare) = (*part + extra, spare - extra);
        }
    }
    let takers =
        if style < 2 { count } else { 1 + spread(random, (count as u64 - 1) / 2) as usize };
    let cut = |at| match style {
        0 => (i128::from(spare) * at as i128 / count as i128) as i64,
        _ => random.between(0, spare),
    };
    let mut cuts: Vec<i64> = (1..takers).map(cut).chain([0, spare]).collect();
    cuts.sort_unstable();
    for (at, ends) in cuts.windows(2).enumerate() {
        parts[if style < 2 { at } else { random.index(count) }] += ends[1] - ends[0];
    }
    parts
}
