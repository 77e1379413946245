//! The integer functions of `math`, and of the built-ins.

use super::arguments::given;
use super::{Arguments, Builtin, Method, builtins};
use crate::value::{BinaryOp, Host, Res, Value, fault, int_binary};

fn narrow(wide: impl TryInto<i64>) -> Res<i64> {
    wide.try_into().map_err(|_| fault::overflow())
}

fn natural(args: Arguments, value: &Value) -> Res<i64> {
    args.count(value).and_then(|_| value.int())
}

pub(super) fn int_method(number: i64, method: Method, args: Arguments) -> Res<Value> {
    args.exactly::<0>()?;
    let size = number.unsigned_abs();
    let bits =
        if method == Method::BitCount { size.count_ones() } else { 64 - size.leading_zeros() };
    Ok(Value::Int(bits.into()))
}

/// `floor`, `ceil` and `trunc`, which leave an integer as it is.
pub(super) fn whole(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    args.exactly().and_then(|[number]| number.int()).map(Value::Int)
}

pub(super) fn round(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([number], [digits]) = args.bind(["number"], ["ndigits"])?;
    let (number, digits) = (i128::from(number.int()?), given(digits).map_or(Ok(0), Value::int)?);
    let unit = 10_i128.pow(digits.clamp(-30, 0).unsigned_abs() as u32);
    let (units, rest) = (number.div_euclid(unit), number.rem_euclid(unit));
    let up = 2 * rest > unit || 2 * rest == unit && units % 2 != 0;
    narrow((units + i128::from(up)) * unit).map(Value::Int)
}

pub(super) fn pow(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([base, exponent], [modulus]) = args.bind(["base", "exp"], ["mod"])?;
    let Some(modulus) = given(modulus) else {
        return int_binary(BinaryOp::Pow, base.int()?, exponent.int()?).map(Value::Int);
    };
    let (exponent, modulus) = (exponent.int()?, modulus.int()?);
    if modulus == 0 {
        return Err(fault::zero_division());
    }
    let size = i128::from(modulus).abs();
    let mut square = i128::from(base.int()?).rem_euclid(size);
    if exponent < 0 {
        square = inverse(square, size).ok_or_else(|| fault::bad_value("pow", base))?;
    }
    let (mut result, mut bits) = (1 % size, exponent.unsigned_abs());
    host.step((64 - bits.leading_zeros()).into())?;
    while bits > 0 {
        if bits % 2 == 1 {
            result = result * square % size;
        }
        (square, bits) = (square * square % size, bits / 2);
    }
    narrow(if modulus < 0 && result != 0 { result - size } else { result }).map(Value::Int)
}

fn inverse(number: i128, modulus: i128) -> Option<i128> {
    let (mut old, mut new) = ((number, 1), (modulus, 0));
    while new.0 != 0 {
        let quotient = old.0 / new.0;
        (old, new) = (new, (old.0 - quotient * new.0, old.1 - quotient * new.1));
    }
    (old.0 == 1).then(|| old.1.rem_euclid(modulus))
}

fn common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

pub(super) fn gcd(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    host.step(args.positional.len() as u64)?;
    let mut divisor = 0;
    for number in args.all()? {
        divisor = common_divisor(divisor, number.int()?.unsigned_abs());
    }
    narrow(divisor).map(Value::Int)
}

pub(super) fn lcm(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    host.step(args.positional.len() as u64)?;
    let mut multiple = Some(1_u64);
    for number in args.all()? {
        multiple = match number.int()?.unsigned_abs() {
            0 => Some(0),
            size => multiple.and_then(|it| it.checked_mul(size / common_divisor(it, size))),
        };
    }
    narrow(multiple.unwrap_or(u64::MAX)).map(Value::Int)
}

pub(super) fn isqrt(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [number] = args.exactly()?;
    Ok(Value::Int(natural(args, number)?.isqrt()))
}

// These loops end or overflow within 64 rounds.
pub(super) fn comb(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [n, k] = args.exactly()?;
    let (n, k) = (natural(args, n)?, natural(args, k)?);
    let next =
        |ways: i64, at: i64| narrow(i128::from(ways) * i128::from(n - at) / i128::from(at + 1));
    (0..k.min(n - k)).try_fold(i64::from(k <= n), next).map(Value::Int)
}

fn falling(n: i64, k: i64) -> Res<Value> {
    if k > n {
        return Ok(Value::Int(0));
    }
    (0..k).try_fold(1, |ways, at| int_binary(BinaryOp::Mul, ways, n - at)).map(Value::Int)
}

pub(super) fn perm(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([n], [k]) = args.bind([""], [""])?;
    falling(natural(args, n)?, natural(args, given(k).unwrap_or(n))?)
}

pub(super) fn factorial(_: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let [n] = args.exactly()?;
    natural(args, n).and_then(|n| falling(n, n))
}

pub(super) fn prod(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([iterable], [start]) = args.bind([""], ["*start"])?;
    builtins::fold(host, BinaryOp::Mul, start.cloned().unwrap_or(Value::Int(1)), iterable)
}
