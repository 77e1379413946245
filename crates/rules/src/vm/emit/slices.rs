//! Slices that need not be made, and chains of `+` that build a tuple or a string.

use super::super::code::{Op, Part, Reg};
use super::Emitter;
use crate::ir::{Expr, ExprKind, Fold};
use crate::value::{BinaryOp, Value};

impl Emitter<'_> {
    pub(super) fn constant(&self, expr: &Expr) -> Option<&Value> {
        let ExprKind::Constant(constant) = expr.kind else { return None };
        Some(&self.code.constants[constant])
    }

    /// The sequence, start and stop of a slice that has no step.
    pub(super) fn plain_slice<'e>(&self, expr: &'e Expr) -> Option<[&'e Expr; 3]> {
        let ExprKind::Slice(parts) = &expr.kind else { return None };
        let [of, start, stop, step] = &**parts;
        self.constant(step)?.is_none().then_some([of, start, stop])
    }

    pub(super) fn part(&mut self, [of, start, stop]: [&Expr; 3]) -> Part {
        Part { of: self.operand(of), start: self.operand(start), stop: self.operand(stop) }
    }

    /// Emits `shortcut`, and the slice for when it does not apply. One instruction must follow.
    pub(super) fn slice_unless(&mut self, shortcut: Op, part: Part, slice: &Expr) -> Reg {
        let to = self.temporary();
        self.emit(shortcut, slice.span);
        self.emit(Op::Slice { to, part }, slice.span);
        to
    }

    /// Emits a sum as a join, if it looks like one of tuples or strings and that saves an object.
    pub(super) fn join(&mut self, sum: &Expr, is_yielded: bool) -> Option<Reg> {
        let (mut terms, mut rest) = (Vec::new(), sum);
        while let ExprKind::Binary(BinaryOp::Add, parts) = &rest.kind {
            terms.push((&parts[1], rest.span));
            rest = &parts[0];
        }
        terms.push((rest, rest.span));
        let any = |test: &dyn Fn(&Expr) -> bool| terms.iter().any(|(term, _)| test(term));
        let has_slice = any(&|term| self.plain_slice(term).is_some());
        let has_row = any(&|term| {
            matches!(term.kind, ExprKind::Tuple(_) | ExprKind::Fold(Fold::Tuple, _))
                || matches!(self.constant(term), Some(Value::Str(_) | Value::Tuple(_)))
        });
        let has_list =
            any(&|term| matches!(term.kind, ExprKind::List(_) | ExprKind::Fold(Fold::List, _)));
        let saves = has_slice || has_row && (is_yielded || terms.len() > 2);
        if terms.len() < 2 || has_list || !saves {
            return None;
        }
        let join = self.temporaries(2).first;
        for (index, (term, span)) in terms.into_iter().rev().enumerate() {
            self.scoped(|this| {
                let op = this.term(index == 0, join, term);
                this.emit(op, span);
            });
        }
        Some(join)
    }

    fn term(&mut self, first: bool, join: Reg, term: &Expr) -> Op {
        if let Some(slice) = self.plain_slice(term) {
            let part = self.part(slice);
            let from = self.slice_unless(Op::JoinPart { first, join, part }, part, term);
            return Op::Join { first, join, from };
        }
        let mark = match &term.kind {
            ExprKind::Tuple(items) => self.pile(items, term.span),
            ExprKind::Fold(Fold::Tuple, body) => self.pile_up(body, term.span),
            _ => return Op::Join { first, join, from: self.operand(term) },
        };
        Op::JoinPile { first, join, mark }
    }
}
