//! Arithmetic and comparison, as Python does them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    And,
    Or,
    Xor,
    Min,
    Max,
    Distance,
    Gcd,
    Eq,
    Ne,
    Lt,
    Ge,
    Both,
    Either,
}

impl Binary {
    /// `None` for an overflow, or a divisor that is not positive.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Mul => a.checked_mul(b),
            Self::Div => (b > 0).then(|| a.div_euclid(b)),
            Self::Mod => (b > 0).then(|| a.rem_euclid(b)),
            Self::And | Self::Both => Some(a & b),
            Self::Or | Self::Either => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Distance => a.checked_sub(b)?.checked_abs(),
            Self::Gcd => Some(gcd(a.checked_abs()?, b.checked_abs()?)),
            Self::Eq => Some((a == b).into()),
            Self::Ne => Some((a != b).into()),
            Self::Lt => Some((a < b).into()),
            Self::Ge => Some((a >= b).into()),
        }
    }

    /// The characters that it adds in Python. Those that people seldom use count for more.
    pub fn width(self) -> u32 {
        match self {
            Self::Add | Self::Sub | Self::Mul | Self::Mod | Self::Lt => 3,
            Self::Div | Self::Eq | Self::Ne | Self::Ge | Self::Both | Self::Either => 4,
            Self::Min | Self::Max | Self::Xor => 7,
            Self::Distance | Self::And | Self::Or | Self::Gcd => 9,
        }
    }

    pub fn commutes(self) -> bool {
        !matches!(
            self,
            Self::Sub | Self::Div | Self::Mod | Self::Lt | Self::Ge | Self::Both | Self::Either
        )
    }

    pub fn is_condition(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Ge | Self::Both | Self::Either)
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
