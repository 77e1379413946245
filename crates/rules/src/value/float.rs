//! Floats: their arithmetic, their order among integers, and their digits.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};
use surewin_engine::msg;

use super::{BinaryOp, Fault, Res, Value, fault};
use crate::library::Builtin;

impl Value {
    /// The number as a float, where nothing else will do.
    pub(crate) fn float(&self) -> Res<f64> {
        match self {
            Self::Float(number) => Ok(*number),
            Self::Big(big) => of_big(&big.number),
            Self::Partisan(it) => it.float(),
            _ => self.as_int().map(|it| it as f64).ok_or_else(|| fault::expected("float", self)),
        }
    }
}

pub(crate) fn of_big(number: &BigInt) -> Res<f64> {
    finite(number.to_f64().unwrap_or(f64::INFINITY))
}

/// A result that may not be infinite, since nothing that went into it was.
pub(crate) fn finite(number: f64) -> Res<f64> {
    if number.is_infinite() {
        Err(Builtin::OverflowError.raise(msg!("run-float-overflow")))
    } else {
        Ok(number)
    }
}

/// The whole part.
pub(crate) fn truncated(number: f64) -> Res<Value> {
    if number.abs() < 9e18 {
        return Ok(Value::Int(number as i64));
    }
    BigInt::from_f64(number).map(Value::from).ok_or_else(|| {
        let class = if number.is_nan() { Builtin::ValueError } else { Builtin::OverflowError };
        class.raise(msg!("run-not-finite", number = repr(number)))
    })
}

/// The 64-bit integer that a value equals, if there is one.
pub(crate) fn as_whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Float(number) if number.fract() == 0.0 => truncated(number).ok()?.as_int(),
        _ => value.as_int(),
    }
}

#[cold]
pub(crate) fn outside_domain(function: &str) -> Fault {
    Builtin::ValueError.raise(msg!("run-domain", function))
}

/// For the operators that floats have.
pub(crate) fn binary(op: BinaryOp, a: f64, b: f64) -> Res<Value> {
    Ok(Value::Float(match op {
        BinaryOp::Add => a + b,
        BinaryOp::Sub => a - b,
        BinaryOp::Mul => a * b,
        BinaryOp::Pow if a == 0.0 && b < 0.0 && b.is_finite() => return Err(fault::zero_division()),
        BinaryOp::Pow if !a.is_finite() || !b.is_finite() => a.powf(b),
        // Python would go on with a complex number.
        BinaryOp::Pow if a < 0.0 && b.fract() != 0.0 => {
            return Err(fault::beyond_us(msg!("run-domain", function = "**")));
        }
        BinaryOp::Pow => finite(a.powf(b))?,
        _ if b == 0.0 => return Err(fault::zero_division()),
        BinaryOp::Div => a / b,
        _ => {
            // The remainder is exact, so the quotient is worked out from it.
            let toward_zero = a % b;
            let is_past = toward_zero != 0.0 && (toward_zero < 0.0) != (b < 0.0);
            match op {
                BinaryOp::Mod if is_past => toward_zero + b,
                BinaryOp::Mod => toward_zero.copysign(b),
                _ => {
                    let nearly = (a - toward_zero) / b - f64::from(is_past);
                    let whole = nearly.floor() + f64::from(nearly - nearly.floor() > 0.5);
                    if whole == 0.0 { whole.copysign(a / b) } else { whole }
                }
            }
        }
    }))
}

/// The exact order of two numbers, or `None` if one is not a number.
pub(super) fn order(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Float(a), Value::Float(b)) => a.partial_cmp(b),
        (Value::Float(a), _) if !a.is_finite() => a.partial_cmp(&0.0),
        (Value::Float(a), _) => {
            let by_whole_part = order(&truncated(*a).ok()?, b)?;
            Some(by_whole_part.then(a.fract().partial_cmp(&0.0)?))
        }
        (_, Value::Float(_)) => order(b, a).map(Ordering::reverse),
        _ => match (a.as_int(), b.as_int()) {
            (Some(a), Some(b)) => Some(a.cmp(&b)),
            _ => Some(a.big().ok()?.cmp(&b.big().ok()?)),
        },
    }
}

/// The fewest digits that read back as the same float.
pub(crate) fn repr(number: f64) -> String {
    let sign = if number.is_sign_negative() && !number.is_nan() { "-" } else { "" };
    if !number.is_finite() {
        return format!("{sign}{}", if number.is_nan() { "nan" } else { "inf" });
    }
    // Of two that are as near, Rust's shortest form takes the greater and Python's the even one.
    let (size, shortest) = (number.abs(), format!("{:e}", number.abs()));
    let decimals = shortest.find('e').unwrap_or(0).saturating_sub(2);
    let even = Some(format!("{size:.decimals$e}")).filter(|it| it.parse() == Ok(size));
    let (digits, power) = parts(&even.unwrap_or(shortest));
    let bare = digits.replace('.', "");
    match power {
        -4..0 => format!("{sign}0.{}{bare}", "0".repeat((-power - 1) as usize)),
        0..16 => match bare.split_at_checked(power as usize + 1) {
            Some((whole, fraction)) if !fraction.is_empty() => format!("{sign}{whole}.{fraction}"),
            _ => format!("{sign}{bare:0<0$}.0", power as usize + 1),
        },
        _ => format!("{sign}{digits}e{power:+03}"),
    }
}

/// The digits and the power of ten of a finite float, with so many digits after the point.
pub(crate) fn scientific(number: f64, decimals: usize) -> (String, i32) {
    parts(&format!("{number:.decimals$e}"))
}

fn parts(text: &str) -> (String, i32) {
    let (digits, power) = text.split_once('e').unwrap_or((text, "0"));
    (digits.to_owned(), power.parse().unwrap_or(0))
}
