//! The integer functions of `math`, and of the built-ins.

use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::arguments::given;
use super::{Arguments, Builtin, Method, builtins};
use crate::value::big::{afford_pass, afford_product, nearest};
use crate::value::{BinaryOp, CompareOp, Host, Res, Value, binary, compare, fault, float};

/// An integer that must not be negative.
fn natural<'a>(host: &mut dyn Host, args: Arguments, value: &'a Value) -> Res<&'a Value> {
    if !value.is_integer() {
        return Err(fault::expected("int", value));
    }
    match compare(host, CompareOp::Lt, value, &Value::Int(0))? {
        true => Err(fault::bad_value(args.function, value)),
        false => Ok(value),
    }
}

pub(super) fn int_method(
    host: &mut dyn Host,
    number: &Value,
    method: Method,
    args: Arguments,
) -> Res<Value> {
    args.exactly::<0>()?;
    let (length, ones) = match number {
        Value::Big(big) => {
            afford_pass(host, big.number.bits())?;
            (big.number.bits(), big.number.magnitude().count_ones())
        }
        _ => {
            let size = number.int()?.unsigned_abs();
            ((64 - size.leading_zeros()).into(), size.count_ones().into())
        }
    };
    Ok(Value::Int(if method == Method::BitCount { ones } else { length } as i64))
}

/// `floor`, `ceil` and `trunc`.
pub(super) fn whole(_: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    match (args.exactly()?, which) {
        ([Value::Float(number)], Builtin::Floor) => float::truncated(number.floor()),
        ([Value::Float(number)], Builtin::Ceil) => float::truncated(number.ceil()),
        ([Value::Float(number)], _) => float::truncated(*number),
        ([big @ Value::Big(_)], _) => Ok(big.clone()),
        ([number], _) => number.int().map(Value::Int),
    }
}

pub(super) fn round(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([number], [digits]) = args.bind(["number"], ["ndigits"])?;
    let number =
        &if let Value::Partisan(it) = number { it.nearest_number()? } else { number.clone() };
    match (number, given(digits).map(Value::int).transpose()?) {
        (Value::Float(number), None) => float::truncated(number.round_ties_even()),
        (Value::Float(it), _) if !it.is_finite() => Ok(number.clone()),
        // Formatting rounds the float's exact value, and no float has more decimals than this.
        (Value::Float(number), Some(digits @ 0..)) => {
            host.step(32 + digits.min(1100) as u64 + number.abs().log10() as u64)?;
            Ok(Value::Float(
                format!("{number:.0$}", digits.min(1100) as usize).parse().unwrap_or(*number),
            ))
        }
        (Value::Float(number), Some(digits)) => {
            // Twice the number, made odd by any fraction, lies on the same side of every tie.
            let twice =
                &*float::truncated(number.abs())?.big()? * 2 + u8::from(number.fract() != 0.0);
            let unit = unit(host, digits, &twice)? * 2;
            Ok(Value::Float(
                float::of_big(&(nearest_multiple(&twice, &unit) / 2))?.copysign(*number),
            ))
        }
        (Value::Int(_), None) => Ok(number.clone()),
        (_, digits) => {
            let number = number.big()?;
            Ok(nearest_multiple(&number, &unit(host, digits.unwrap_or(0), &number)?).into())
        }
    }
}

/// The power of ten to round `number` to, or one that is as good.
fn unit(host: &mut dyn Host, digits: i64, number: &BigInt) -> Res<BigInt> {
    afford_product(host, number.bits(), number.bits())?;
    Ok(BigInt::from(10).pow(digits.min(0).unsigned_abs().min(number.bits() / 3 + 2) as u32))
}

fn nearest_multiple(number: &BigInt, unit: &BigInt) -> BigInt {
    nearest(number, unit) * unit
}

pub(super) fn pow(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([base, exponent], [modulus]) = args.bind(["base", "exp"], ["mod"])?;
    let Some(modulus) = given(modulus) else {
        return match base.is_number() {
            true => binary(host, BinaryOp::Pow, base, exponent),
            false => Err(fault::expected("int", base)),
        };
    };
    if let (Some(base), Some(exponent @ 0..), Some(modulus @ 1..)) =
        (base.as_int(), exponent.as_int(), modulus.as_int())
    {
        host.step((64 - exponent.leading_zeros()).into())?;
        return Ok(Value::Int(small_power(base, exponent, modulus.into())));
    }
    let (mut number, exponent, size) = (base.big()?.into_owned(), exponent.big()?, modulus.big()?);
    if size.is_zero() {
        return Err(fault::bad_value("pow", modulus));
    }
    afford_product(host, number.bits(), size.bits())?;
    let words = size.bits() / 64 + 2;
    host.step((exponent.bits() + size.bits()).saturating_mul(words.saturating_mul(words)))?;
    if exponent.is_negative() {
        number = number.modinv(&size).ok_or_else(|| fault::bad_value("pow", base))?;
    }
    Ok(number.modpow(&exponent.abs(), &size).into())
}

fn small_power(base: i64, mut exponent: i64, modulus: i128) -> i64 {
    let (mut result, mut square) = (1 % modulus, i128::from(base).rem_euclid(modulus));
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * square % modulus;
        }
        (square, exponent) = (square * square % modulus, exponent / 2);
    }
    result as i64
}

fn common_divisor(host: &mut dyn Host, a: &Value, b: &Value) -> Res<Value> {
    if let (Some(a), Some(b)) = (a.as_int(), b.as_int())
        && let Ok(divisor) = a.unsigned_abs().gcd(&b.unsigned_abs()).try_into()
    {
        return host.step(1).map(|()| Value::Int(divisor));
    }
    let (a, b) = (a.big()?, b.big()?);
    let (long, short) = if a.bits() > b.bits() { (&*a, &*b) } else { (&*b, &*a) };
    afford_product(host, long.bits(), short.bits())?;
    if short.is_zero() {
        return Ok(long.abs().into());
    }
    // After one division, it takes a pass for each bit.
    host.step(short.bits().saturating_mul(1 + short.bits() / 64))?;
    Ok((long % short).gcd(short).into())
}

pub(super) fn gcd(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    args.all()?.iter().try_fold(Value::Int(0), |divisor, it| common_divisor(host, &divisor, it))
}

pub(super) fn lcm(host: &mut dyn Host, which: Builtin, args: Arguments) -> Res<Value> {
    let mut multiple = Value::Int(1);
    for number in args.all()? {
        let divisor = common_divisor(host, &multiple, number)?;
        if divisor.truth() {
            let factor = binary(host, BinaryOp::FloorDiv, number, &divisor)?;
            multiple = binary(host, BinaryOp::Mul, &multiple, &factor)?;
        }
    }
    builtins::abs(host, which, Arguments { positional: &[multiple], ..args })
}

pub(super) fn isqrt(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [number] = args.exactly()?;
    match natural(host, args, number)? {
        Value::Big(big) => {
            afford_product(host, big.number.bits(), 4 * big.number.bits())?;
            Ok(big.number.sqrt().into())
        }
        number => Ok(Value::Int(number.int()?.isqrt())),
    }
}

/// The product of `n - i` for each `i` of `places`. By halves, so that the factors are alike in size.
fn falling(host: &mut dyn Host, n: &Value, places: Range<i64>) -> Res<Value> {
    host.step(1)?;
    let middle = places.start.midpoint(places.end);
    match places.end - places.start {
        0 => Ok(Value::Int(1)),
        1 => binary(host, BinaryOp::Sub, n, &Value::Int(places.start)),
        _ => {
            let (first, second) =
                (falling(host, n, places.start..middle)?, falling(host, n, middle..places.end)?);
            binary(host, BinaryOp::Mul, &first, &second)
        }
    }
}

/// [`choices`], if the result is small. That is known within 64 rounds.
fn few_choices(n: i64, k: i64, is_unordered: bool) -> Option<i64> {
    let k = if is_unordered { k.min(n - k) } else { k };
    (0..k).try_fold(1, |ways: i64, at| match is_unordered {
        true => (i128::from(ways) * i128::from(n - at) / i128::from(at + 1)).try_into().ok(),
        false => ways.checked_mul(n - at),
    })
}

/// `n (n - 1) ... (n - k + 1)`, and if `is_unordered` that over `k!`.
fn choices(host: &mut dyn Host, n: &Value, k: &Value, is_unordered: bool) -> Res<Value> {
    if compare(host, CompareOp::Lt, n, k)? {
        return Ok(Value::Int(0));
    }
    if let Some(ways) =
        n.as_int().zip(k.as_int()).and_then(|(n, k)| few_choices(n, k, is_unordered))
    {
        return Ok(Value::Int(ways));
    }
    let rest = binary(host, BinaryOp::Sub, n, k)?;
    let k = if is_unordered && compare(host, CompareOp::Lt, &rest, k)? { &rest } else { k };
    let ordered = falling(host, n, 0..k.int()?)?;
    if !is_unordered {
        return Ok(ordered);
    }
    let orders = falling(host, k, 0..k.int()?)?;
    binary(host, BinaryOp::FloorDiv, &ordered, &orders)
}

pub(super) fn comb(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [n, k] = args.exactly()?;
    let (n, k) = (natural(host, args, n)?, natural(host, args, k)?);
    choices(host, n, k, true)
}

pub(super) fn perm(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([n], [k]) = args.bind([""], [""])?;
    let (n, k) = (natural(host, args, n)?, natural(host, args, given(k).unwrap_or(n))?);
    choices(host, n, k, false)
}

pub(super) fn factorial(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [n] = args.exactly()?;
    let n = natural(host, args, n)?;
    choices(host, n, n, false)
}

pub(super) fn prod(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable], [start]) = args.bind([""], ["*start"])?;
    builtins::fold(host, BinaryOp::Mul, start.cloned().unwrap_or(Value::Int(1)), iterable)
}
