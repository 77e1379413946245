//! Python's integers in 64 bits. What would fail or not fit gives up.

use cranelift_codegen::ir::Opcode;
use cranelift_codegen::ir::condcodes::{CondCode, IntCC};

use super::assembler::{Assembler, Live};
use super::word::Word;
use crate::value::{BinaryOp, CompareOp, int_result};

/// The least and the most that a sum, a difference or a product can be.
fn extremes(op: BinaryOp, left: Word, right: Word) -> [i128; 2] {
    let [a, b, c, d] = [left.least, left.most, right.least, right.most].map(i128::from);
    match op {
        BinaryOp::Add => [a + c, b + d],
        BinaryOp::Sub => [a - d, b - c],
        _ => [(a * c).min(a * d).min(b * c).min(b * d), (a * c).max(a * d).max(b * c).max(b * d)],
    }
}

fn clamp(bound: i128) -> i64 {
    bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Assembler {
    pub fn arithmetic(&mut self, op: BinaryOp, left: Word, right: Word) -> Live<Word> {
        if let (Some(left), Some(right)) = (left.known(), right.known()) {
            return int_result(op, left, right).map(Word::constant);
        }
        Some(match op {
            BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul => self.exact(op, left, right)?,
            BinaryOp::FloorDiv | BinaryOp::Mod => self.divide(op, left, right)?,
            BinaryOp::And | BinaryOp::Or | BinaryOp::Xor => self.bitwise(op, left, right),
            BinaryOp::Shl => {
                let is_small = self.is_index(right, Word::constant(64));
                self.require(is_small)?;
                let shifted = self.binary(Opcode::Ishl, left, right);
                let back = self.binary(Opcode::Sshr, shifted, right);
                let is_whole = self.compare(CompareOp::Eq, back, left);
                self.require(is_whole)?;
                shifted.within(if left.least < 0 { i64::MIN } else { left.least }, i64::MAX)
            }
            BinaryOp::Shr => {
                let right = self.natural(right)?;
                let places = self.min(right, Word::constant(63));
                self.binary(Opcode::Sshr, left, places).within(left.least.min(0), left.most.max(0))
            }
            BinaryOp::Pow | BinaryOp::Div => return None,
        })
    }

    /// The result of `+`, `-` or `*`, if it wraps around.
    fn wrapping(&mut self, op: BinaryOp, left: Word, right: Word) -> Word {
        let (opcode, neutral) = match op {
            BinaryOp::Add => (Opcode::Iadd, 0),
            BinaryOp::Sub => (Opcode::Isub, 0),
            _ => (Opcode::Imul, 1),
        };
        match extremes(op, left, right).map(i64::try_from) {
            _ if right.known() == Some(neutral) => left,
            [Ok(least), Ok(most)] if least == most => Word::constant(least),
            [Ok(least), Ok(most)] => self.binary(opcode, left, right).within(least, most),
            _ => self.binary(opcode, left, right),
        }
    }

    /// A comparison takes fewer instructions than a look at the flag of overflow.
    fn exact(&mut self, op: BinaryOp, left: Word, right: Word) -> Live<Word> {
        let [least, most] = extremes(op, left, right);
        let result = match (op, right.known().map(i128::from)) {
            _ if i64::try_from(least).is_ok() && i64::try_from(most).is_ok() => {
                self.wrapping(op, left, right)
            }
            (BinaryOp::Add | BinaryOp::Sub, Some(by)) => {
                let added = if op == BinaryOp::Add { by } else { -by };
                let edges = [i64::MIN, i64::MAX].map(|edge| clamp(i128::from(edge) - added));
                let left = self.confine(left, edges)?;
                self.wrapping(op, left, right)
            }
            (BinaryOp::Add, _) if left.least >= 0 && right.least >= 0 => {
                let sum = self.wrapping(op, left, right);
                self.natural(sum)?
            }
            (BinaryOp::Mul, _) if left == right => {
                let side = self.confine(left, [-i64::MAX.isqrt(), i64::MAX.isqrt()])?;
                self.wrapping(op, side, side).within(0, i64::MAX)
            }
            (BinaryOp::Add, _) => self.checked(Opcode::SaddOverflow, left, right),
            (BinaryOp::Sub, _) => self.checked(Opcode::SsubOverflow, left, right),
            _ => self.checked(Opcode::SmulOverflow, left, right),
        };
        Some(result.within(clamp(least), clamp(most)))
    }

    /// Gives up on a number beyond these.
    fn confine(&mut self, number: Word, [least, most]: [i64; 2]) -> Live<Word> {
        for (op, edge) in [(CompareOp::Ge, least), (CompareOp::Le, most)] {
            let is_inside = self.compare(op, number, edge.into());
            self.require(is_inside)?;
        }
        Some(number.within(least, most))
    }

    pub fn natural(&mut self, number: Word) -> Live<Word> {
        self.confine(number, [0, i64::MAX])
    }

    /// For addresses and counts, which are known to fit.
    pub fn plus(&mut self, left: Word, right: impl Into<Word>) -> Word {
        self.wrapping(BinaryOp::Add, left, right.into())
    }

    pub fn minus(&mut self, left: Word, right: impl Into<Word>) -> Word {
        self.wrapping(BinaryOp::Sub, left, right.into())
    }

    pub fn times(&mut self, left: Word, right: impl Into<Word>) -> Word {
        self.wrapping(BinaryOp::Mul, left, right.into())
    }

    fn divide(&mut self, op: BinaryOp, left: Word, right: Word) -> Live<Word> {
        let zero = Word::constant(0);
        let (quotient, rest) = match right.known() {
            Some(by @ 1..) if by.count_ones() == 1 => (
                self.binary(Opcode::Sshr, left, i64::from(by.ilog2()).into()),
                self.binary(Opcode::Band, left, (by - 1).into()),
            ),
            _ if left.least >= 0 && right.least > 0 => {
                (self.binary(Opcode::Udiv, left, right), self.binary(Opcode::Urem, left, right))
            }
            _ => {
                // The processor would trap on a zero, and on the least number divided by -1.
                for (operand, trap) in [(right, 0), (left, i64::MIN)] {
                    let is_safe = self.compare(CompareOp::Ne, operand, trap.into());
                    self.require(is_safe)?;
                }
                let toward_zero = self.binary(Opcode::Sdiv, left, right);
                let whole = self.times(toward_zero, right);
                let rest = self.minus(left, whole);
                let signs = self.binary(Opcode::Bxor, rest, right);
                let differ = self.compare(CompareOp::Lt, signs, zero);
                let is_above = self.select(rest, differ, zero);
                let more = self.select(is_above, right, zero);
                (self.minus(toward_zero, is_above), self.plus(rest, more))
            }
        };
        Some(match (op, right.least > 0) {
            (BinaryOp::Mod, true) => rest.within(0, right.most - 1),
            (BinaryOp::Mod, false) => rest,
            (_, true) => quotient.within(left.least.min(0), left.most.max(0)),
            (_, false) => quotient,
        })
    }

    pub fn bitwise(&mut self, op: BinaryOp, left: Word, right: Word) -> Word {
        if let Some(known) = left.known().zip(right.known()).and_then(|(a, b)| int_result(op, a, b))
        {
            return known.into();
        }
        let opcode = match op {
            BinaryOp::And => Opcode::Band,
            BinaryOp::Or => Opcode::Bor,
            _ => Opcode::Bxor,
        };
        let result = self.binary(opcode, left, right);
        match (op, left.least >= 0, right.least >= 0) {
            (BinaryOp::And, true, true) => result.within(0, left.most.min(right.most)),
            (BinaryOp::And, true, _) => result.within(0, left.most),
            (BinaryOp::And, _, true) => result.within(0, right.most),
            (_, true, true) => {
                result.within(0, i64::MAX >> ((left.most | right.most).leading_zeros() - 1))
            }
            _ => result,
        }
    }

    /// 1 or 0, for one of the six comparisons of numbers.
    pub fn compare(&mut self, op: CompareOp, left: Word, right: Word) -> Word {
        let is_apart = left.most < right.least || right.most < left.least;
        let is_same = left.known().is_some() && left == right;
        let (condition, always, never) = match op {
            CompareOp::Lt | CompareOp::Ge => {
                (IntCC::SignedLessThan, left.most < right.least, left.least >= right.most)
            }
            CompareOp::Gt | CompareOp::Le => {
                (IntCC::SignedGreaterThan, left.least > right.most, left.most <= right.least)
            }
            _ => (IntCC::Equal, is_same, is_apart),
        };
        let is_negated = matches!(op, CompareOp::Ge | CompareOp::Le | CompareOp::Ne);
        match always || never {
            true => i64::from(always != is_negated).into(),
            false if is_negated => self.test(condition.complement(), left, right),
            false => self.test(condition, left, right),
        }
    }

    /// Whether `0 <= index < count`, for a `count` that is not negative.
    pub fn is_index(&mut self, index: Word, count: Word) -> Word {
        match index.least >= 0 {
            true => self.compare(CompareOp::Lt, index, count),
            false => self.test(IntCC::UnsignedLessThan, index, count),
        }
    }

    pub fn not(&mut self, truth: Word) -> Word {
        self.compare(CompareOp::Eq, truth, Word::constant(0))
    }

    pub fn min(&mut self, left: Word, right: Word) -> Word {
        let is_less = self.compare(CompareOp::Lt, left, right);
        self.select(is_less, left, right).within(i64::MIN, left.most.min(right.most))
    }

    pub fn max(&mut self, left: Word, right: Word) -> Word {
        let is_less = self.compare(CompareOp::Lt, left, right);
        self.select(is_less, right, left).within(left.least.max(right.least), i64::MAX)
    }

    pub fn abs(&mut self, number: Word) -> Live<Word> {
        let negated = self.arithmetic(BinaryOp::Sub, Word::constant(0), number)?;
        Some(self.max(number, negated).within(0, i64::MAX))
    }
}
