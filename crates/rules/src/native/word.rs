//! A 64-bit number in compiled code, with what is known of it beforehand.

use cranelift_codegen::ir::Value;

/// Its bounds spare most checks for overflow. If they meet, it is a constant and has no `value`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Word {
    pub value: Option<Value>,
    pub least: i64,
    pub most: i64,
}

impl Word {
    pub const fn constant(number: i64) -> Self {
        Self { value: None, least: number, most: number }
    }

    pub fn any(value: Value) -> Self {
        Self { value: Some(value), least: i64::MIN, most: i64::MAX }
    }

    pub fn known(self) -> Option<i64> {
        self.value.is_none().then_some(self.least)
    }

    /// The same number, which the caller knows to lie within these bounds.
    pub fn within(self, least: i64, most: i64) -> Self {
        match (self.least.max(least), self.most.min(most)) {
            // No run gets here, so any bounds will do.
            (least, most) if least > most => self,
            (least, most) if least == most => Self::constant(least),
            (least, most) => Self { value: self.value, least, most },
        }
    }
}

impl From<i64> for Word {
    fn from(number: i64) -> Self {
        Self::constant(number)
    }
}

impl From<usize> for Word {
    fn from(count: usize) -> Self {
        Self::constant(count as i64)
    }
}
