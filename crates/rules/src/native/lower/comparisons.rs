//! Truth, comparisons, and the branches that they make.

use super::flow::Label;
use super::sequences::Kind;
use super::{Lowering, Scope, Val};
use crate::ir::{Expr, ExprKind};
use crate::native::assembler::Live;
use crate::native::services::{Operation, Service};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp, UnaryOp};

/// A sequence is compared without a loop to one of a known length up to this.
const MOST_INLINED: i64 = 8;

impl Lowering {
    pub(super) fn truth(&mut self, value: &Val) -> Live<Word> {
        let size = match value.shape {
            Shape::Bool => return value.number(),
            Shape::None => Word::constant(0),
            Shape::Int => value.words[0],
            _ => self.length(value)?,
        };
        Some(self.code.compare(CompareOp::Ne, size, Word::constant(0)))
    }

    /// 1 if `lower` jumps to the label that it is given, and 0 if it gets to its end.
    pub(super) fn decide(&mut self, lower: impl FnOnce(&mut Self, Label) -> Live) -> Live<Word> {
        let has_jumped = self.push(Some(Val::bool(Word::constant(1))));
        self.until(|this, end| {
            lower(this, end)?;
            this.slots[has_jumped] = Some(Val::bool(Word::constant(0)));
            Some(())
        })?;
        self.counter(has_jumped)
    }

    /// Jumps if the truth of `test` is `when`.
    pub(super) fn branch(&mut self, test: &Expr, scope: &Scope, when: bool, to: Label) -> Live {
        self.at(test.span, |this| match &test.kind {
            ExprKind::Unary(UnaryOp::Not, of) => this.branch(of, scope, !when, to),
            ExprKind::Logic { stops_at, operands } => this.until(|this, past| {
                let (last, others) = operands.split_last()?;
                let settled = if *stops_at == when { to } else { past };
                others.iter().try_for_each(|it| this.branch(it, scope, *stops_at, settled))?;
                this.branch(last, scope, when, to)
            }),
            ExprKind::Compare(first, links) => this.until(|this, past| {
                // A set that is not last would be compared as a set too.
                links
                    .iter()
                    .rev()
                    .skip(1)
                    .all(|it| !matches!(it.1.kind, ExprKind::Set(_)))
                    .then_some(())?;
                let mut left = this.value(first, scope)?;
                for (index, (op, right)) in links.iter().enumerate() {
                    let right = this.operand(&left, *op, right, scope)?;
                    let holds = this.compare(*op, &left, &right)?;
                    match index + 1 == links.len() {
                        true => this.jump_if(holds, when, to)?,
                        false => this.jump_if(holds, false, if when { past } else { to })?,
                    }
                    left = right;
                }
                Some(())
            }),
            _ => {
                let truth = this.value(test, scope).and_then(|it| this.truth(&it))?;
                this.jump_if(truth, when, to)
            }
        })
    }

    /// The right side of a comparison. A set of numbers or strings that is only looked in is a tuple.
    pub(super) fn operand(
        &mut self,
        left: &Val,
        op: CompareOp,
        expr: &Expr,
        scope: &Scope,
    ) -> Live<Val> {
        let (CompareOp::In | CompareOp::NotIn, ExprKind::Set(items)) = (op, &expr.kind) else {
            return self.value(expr, scope);
        };
        let members = self.at(expr.span, |this| this.tuple(items, scope))?;
        let is_hashable = |it: &Shape| it.is_number() || it.is_text();
        (is_hashable(&left.shape) && is_hashable(&members.shape.item()?)).then_some(members)
    }

    pub(super) fn compare(&mut self, op: CompareOp, left: &Val, right: &Val) -> Live<Word> {
        let opposite = match op {
            CompareOp::IsNot => Some(CompareOp::Is),
            CompareOp::NotIn => Some(CompareOp::In),
            CompareOp::Ne => Some(CompareOp::Eq),
            _ => None,
        };
        if let Some(opposite) = opposite {
            return self.compare(opposite, left, right).map(|it| self.code.not(it));
        }
        let is_alike = Kind::of(left).is_some() && Kind::of(left) == Kind::of(right);
        let items = left.shape.item().zip(right.shape.item()).filter(|_| is_alike);
        let are_words =
            matches!(items, Some((Shape::Int, Shape::Int) | (Shape::Char, Shape::Char)));
        match (op, &left.shape, &right.shape) {
            (CompareOp::Is | CompareOp::Eq, Shape::None, other)
            | (CompareOp::Is | CompareOp::Eq, other, Shape::None) => {
                return Some(i64::from(*other == Shape::None).into());
            }
            (CompareOp::Is, ..) => return None,
            (CompareOp::In, Shape::Char, Shape::Char | Shape::Text)
            | (CompareOp::In, _, Shape::Fixed(_) | Shape::Tuple(_) | Shape::List(..)) => {
                let is_it = |this: &mut Self, item| this.compare(CompareOp::Eq, left, &item);
                return self.find(&|this, sink| this.each_of(right, sink), &is_it);
            }
            (CompareOp::In, _, Shape::Char | Shape::Text) => {
                let found = self.find_text(right, left, None)?;
                return Some(self.code.compare(CompareOp::Ge, found, Word::constant(0)));
            }
            (CompareOp::In, Shape::Int, &Shape::Table(table))
                if let Some(keys) = self.constants.entry(table).sorted =>
            {
                let (index, keys) = (self.bisect(&keys, left.words[0])?, self.run(&keys)?);
                let (is_inside, key) =
                    (self.code.is_index(index, keys.length), self.item_at(&keys, index)?);
                let is_it = self.compare(CompareOp::Eq, left, &key)?;
                return Some(self.code.bitwise(BinaryOp::And, is_inside, is_it));
            }
            (CompareOp::In, Shape::Int, Shape::Range) if right.words[2].known() == Some(1) => {
                let from = self.code.compare(CompareOp::Ge, left.words[0], right.words[0]);
                let until = self.code.compare(CompareOp::Lt, left.words[0], right.words[1]);
                return Some(self.code.bitwise(BinaryOp::And, from, until));
            }
            (CompareOp::In, ..) => {}
            (_, Shape::Char, Shape::Char)
            | (_, Shape::Int | Shape::Bool, Shape::Int | Shape::Bool) => {
                return Some(self.code.compare(op, left.words[0], right.words[0]));
            }
            _ if are_words => return self.compare_words(op, left, right),
            _ => {}
        }
        self.borrow(Operation::Compare(op), &[left.clone(), right.clone()], Shape::Bool)?.number()
    }

    fn compare_words(&mut self, op: CompareOp, left: &Val, right: &Val) -> Live<Word> {
        let lengths = [self.length(left)?, self.length(right)?];
        let short = lengths.iter().filter_map(|it| it.known()).find(|&it| it <= MOST_INLINED);
        if let (CompareOp::Eq, Some(length)) = (op, short) {
            let mut is_equal = self.code.compare(op, lengths[0], lengths[1]);
            // What lies past the end of a run is of no account, and safe to read.
            let [left, right] = [left, right].map(|it| self.first_words(it, length));
            for (left, right) in left?.into_iter().zip(right?) {
                let is_same = self.code.compare(op, left, right);
                is_equal = self.code.bitwise(BinaryOp::And, is_equal, is_same);
            }
            return Some(is_equal);
        }
        let runs = [self.run(left)?.words(), self.run(right)?.words()];
        self.serve(Service::Order, runs.as_flattened())?;
        let order = self.served(&Shape::Int)?.number()?;
        Some(self.code.compare(op, order, Word::constant(0)))
    }

    fn first_words(&mut self, of: &Val, count: i64) -> Live<Vec<Word>> {
        if let Shape::Char | Shape::Fixed(_) = of.shape {
            return Some(of.words.clone());
        }
        let run = self.run(of)?;
        (0..count).map(|index| Some(self.item_at(&run, index.into())?.words[0])).collect()
    }
}
