//! Expressions, other than calls and comparisons.

use super::sequences::Kind;
use super::{Lowering, Owner, Scope, Val};
use crate::ir::{Expr, ExprKind, Fold, Item, Variable};
use crate::library::Builtin;
use crate::native::assembler::Live;
use crate::native::services::Operation;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, UnaryOp, int_result};

/// A power with a constant exponent up to this is multiplied out.
const MOST_FACTORS: i64 = 8;

impl Lowering {
    pub(super) fn value(&mut self, expr: &Expr, scope: &Scope) -> Live<Val> {
        self.at(expr.span, |this| this.evaluate(expr, scope))
    }

    pub(super) fn values(&mut self, all: &[&Expr], scope: &Scope) -> Live<Vec<Val>> {
        all.iter().map(|expr| self.value(expr, scope)).collect()
    }

    pub(super) fn array<const N: usize>(
        &mut self,
        all: &[Expr; N],
        scope: &Scope,
    ) -> Live<[Val; N]> {
        self.values(&all.each_ref(), scope)?.try_into().ok()
    }

    /// As [`value`](Self::value), but a list that is made here is a tuple.
    pub(super) fn frozen(&mut self, expr: &Expr, scope: &Scope) -> Live<Val> {
        self.at(expr.span, |this| match &expr.kind {
            ExprKind::List(items) => this.tuple(items, scope),
            ExprKind::Fold(Fold::List, body) => this.comprehension(Fold::Tuple, body, scope),
            _ => this.evaluate(expr, scope),
        })
    }

    fn evaluate(&mut self, expr: &Expr, scope: &Scope) -> Live<Val> {
        match &expr.kind {
            ExprKind::Constant(index) => self.constant(&scope.function.constants[*index]),
            ExprKind::Variable(variable) => self.read(*variable, scope),
            ExprKind::Named(variable, value) => {
                let value = self.value(value, scope)?;
                self.write(*variable, Some(value.clone()), scope).map(|()| value)
            }
            ExprKind::Unary(op, of) => self.value(of, scope).and_then(|of| self.unary(*op, &of)),
            ExprKind::Binary(BinaryOp::Add, _) => self.sum(expr, scope),
            ExprKind::Binary(op, sides) => {
                let [left, right] = self.array(sides, scope)?;
                self.binary(*op, left, right)
            }
            ExprKind::Compare(left, links) if let [(op, right)] = &links[..] => {
                let left = self.value(left, scope)?;
                let right = self.operand(&left, *op, right, scope)?;
                self.compare(*op, &left, &right).map(Val::bool)
            }
            ExprKind::Compare(..) => {
                self.decide(|this, holds| this.branch(expr, scope, true, holds)).map(Val::bool)
            }
            ExprKind::Logic { stops_at, operands } => {
                let (result, (last, others)) = (self.push(None), operands.split_last()?);
                self.until(|this, end| {
                    for operand in others {
                        let value = this.value(operand, scope)?;
                        let truth = this.truth(&value)?;
                        this.slots[result] = Some(value);
                        this.jump_if(truth, *stops_at, end)?;
                    }
                    this.value(last, scope).map(|it| this.slots[result] = Some(it))
                })?;
                self.slots[result].clone()
            }
            ExprKind::Choice(parts) => {
                let ([test, then, otherwise], result) = (&**parts, self.push(None));
                let choose = |this: &mut Self, expr| {
                    this.value(expr, scope).map(|it| this.slots[result] = Some(it))
                };
                self.until(|this, end| {
                    this.until(|this, next| {
                        this.branch(test, scope, false, next)?;
                        choose(this, then).and_then(|()| this.jump(end))
                    })?;
                    choose(this, otherwise)
                })?;
                self.slots[result].clone()
            }
            ExprKind::Tuple(items) => self.tuple(items, scope),
            ExprKind::List(items) => {
                self.fold(Fold::List, &|this, sink| this.each_written(items, scope, sink))
            }
            ExprKind::Fold(fold, body) => self.comprehension(*fold, body, scope),
            ExprKind::Item(parts) => {
                self.array(parts, scope).and_then(|[of, key]| self.item(of, key))
            }
            ExprKind::Slice(parts) => self.array(parts, scope).and_then(|it| self.slice(it)),
            ExprKind::Call(call) => self.call(call, scope),
            ExprKind::Function(function, defaults) => self.define(function, defaults, scope),
            ExprKind::Format(parts, None) => {
                let format = Operation::Builtin(Builtin::Format, Vec::new());
                match self.array(parts, scope)? {
                    [text, spec]
                        if text.shape.is_text() && self.length(&spec)?.known() == Some(0) =>
                    {
                        Some(text)
                    }
                    given => self.borrow(format, &given, Shape::Text),
                }
            }
            ExprKind::Join(parts) => {
                let parts = self.values(&Item::all_plain(parts)?, scope)?;
                match &parts[..] {
                    [only] => Some(only.clone()),
                    _ => self.concatenate(&parts),
                }
            }
            ExprKind::Set(_)
            | ExprKind::Dict(_)
            | ExprKind::Attribute(..)
            | ExprKind::Format(..) => None,
        }
    }

    pub(super) fn read(&mut self, variable: Variable, scope: &Scope) -> Live<Val> {
        match variable {
            Variable::Local(local) => self.slots[scope.slots[local].at].clone(),
            Variable::Global(number) => self.global(number),
        }
    }

    pub(super) fn write(&mut self, variable: Variable, value: Option<Val>, scope: &Scope) -> Live {
        let Variable::Local(local) = variable else { return None };
        let slot = scope.slots[local];
        let may = match slot.owner {
            Owner::This => true,
            Owner::Outer => value.as_ref().is_none_or(|it| it.shape.is_data()),
            Owner::Past => false,
        };
        may.then(|| self.slots[slot.at] = value)
    }

    pub(super) fn tuple(&mut self, items: &[Item], scope: &Scope) -> Live<Val> {
        match Item::all_plain(items) {
            Some(items) => Val::fixed(self.values(&items, scope)?),
            None => self.fold(Fold::Tuple, &|this, sink| this.each_written(items, scope, sink)),
        }
    }

    fn comprehension(&mut self, fold: Fold, body: &[crate::ir::Stmt], scope: &Scope) -> Live<Val> {
        self.fold(fold, &|this, sink| this.block(body, &Scope { emits: Some(sink), ..*scope }))
    }

    fn unary(&mut self, op: UnaryOp, of: &Val) -> Live<Val> {
        let from = match op {
            UnaryOp::Not => return self.truth(of).map(|it| Val::bool(self.code.not(it))),
            UnaryOp::Pos => return of.number().map(Val::int),
            UnaryOp::Neg => 0,
            UnaryOp::Invert => -1,
        };
        self.code.arithmetic(BinaryOp::Sub, Word::constant(from), of.number()?).map(Val::int)
    }

    /// A chain of `+`, in which strings and tuples are copied only once.
    fn sum(&mut self, mut expr: &Expr, scope: &Scope) -> Live<Val> {
        let mut terms = Vec::new();
        while let ExprKind::Binary(BinaryOp::Add, sides) = &expr.kind {
            terms.push(&sides[1]);
            expr = &sides[0];
        }
        let mut waiting = vec![self.value(expr, scope)?];
        for term in terms.into_iter().rev() {
            let right = self.value(term, scope)?;
            match Kind::of(&waiting[0]) {
                Some(Kind::Text | Kind::Tuple) => waiting.push(right),
                _ => waiting[0] = self.binary(BinaryOp::Add, waiting[0].clone(), right)?,
            }
        }
        if waiting.len() == 1 { waiting.pop() } else { self.concatenate(&waiting) }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: Val, right: Val) -> Live<Val> {
        let is_real =
            op == BinaryOp::Div || [&left, &right].iter().any(|it| it.shape == Shape::Float);
        match (op, left.number(), right.number()) {
            _ if is_real => self.borrow(Operation::Binary(op), &[left, right], Shape::Float),
            (BinaryOp::Pow, Some(base), Some(exponent)) => match (base.known(), exponent.known()) {
                (Some(2), _) => {
                    self.code.arithmetic(BinaryOp::Shl, Word::constant(1), exponent).map(Val::int)
                }
                (_, Some(factors @ 1..=MOST_FACTORS)) => (1..factors)
                    .try_fold(base, |it, _| self.code.arithmetic(BinaryOp::Mul, it, base))
                    .map(Val::int),
                _ => self.scalar(|a, b| int_result(BinaryOp::Pow, a, b), &[base, exponent]),
            },
            (_, Some(a), Some(b)) => {
                let is_truth = matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor)
                    && (left.shape, right.shape) == (Shape::Bool, Shape::Bool);
                self.code.arithmetic(op, a, b).map(if is_truth { Val::bool } else { Val::int })
            }
            (BinaryOp::Add, ..) => self.concatenate(&[left, right]),
            (BinaryOp::Mul, Some(times), _) => self.repeated(&right, times),
            (BinaryOp::Mul, _, Some(times)) => self.repeated(&left, times),
            _ => None,
        }
    }
}
