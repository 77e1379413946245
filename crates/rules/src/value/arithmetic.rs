//! Python's integer arithmetic in 64 bits.

use surewin_engine::msg;

use super::{BinaryOp, Fault, Res, fault};

#[inline(always)]
pub(crate) fn int_binary(op: BinaryOp, a: i64, b: i64) -> Res<i64> {
    let result = match op {
        BinaryOp::Add => a.checked_add(b),
        BinaryOp::Sub => a.checked_sub(b),
        BinaryOp::Mul => a.checked_mul(b),
        BinaryOp::FloorDiv | BinaryOp::Mod if b == 0 => return Err(fault::zero_division()),
        BinaryOp::FloorDiv => {
            a.checked_div(b).map(|toward_zero| toward_zero - i64::from(a % b != 0 && (a ^ b) < 0))
        }
        BinaryOp::Mod => {
            let rest = a.wrapping_rem(b);
            Some(if rest != 0 && (rest ^ b) < 0 { rest + b } else { rest })
        }
        BinaryOp::Pow => return power(a, b),
        BinaryOp::Shl | BinaryOp::Shr if b < 0 => return Err(negative_shift()),
        BinaryOp::Shl if b >= 64 => (a == 0).then_some(0),
        BinaryOp::Shl => Some(a << b).filter(|shifted| shifted >> b == a),
        BinaryOp::Shr => Some(a >> b.min(63)),
        BinaryOp::And => Some(a & b),
        BinaryOp::Or => Some(a | b),
        BinaryOp::Xor => Some(a ^ b),
    };
    result.ok_or_else(fault::overflow)
}

fn power(base: i64, exponent: i64) -> Res<i64> {
    if exponent < 0 {
        return Err(msg!("run-negative-power").into());
    }
    // Past 64 only 0, 1 and -1 fit, and for those only the parity matters.
    base.checked_pow(exponent.min(64 + exponent % 2) as u32).ok_or_else(fault::overflow)
}

#[cold]
fn negative_shift() -> Fault {
    msg!("run-negative-shift").into()
}
