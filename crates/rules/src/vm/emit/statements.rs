//! Statements and assignments.

use super::super::code::{General, Op, Operands, Reg, Run};
use super::exceptions::Exit;
use super::expressions::arithmetic;
use super::{Emitter, Stock};
use crate::ir::{Expr, ExprKind, Fold, Item, Span, Stmt, Target, TargetKind, Variable};
use crate::value::BinaryOp;

impl Emitter<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        for stmt in block {
            self.scoped(|this| this.statement(stmt));
        }
    }

    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Evaluate(expr) => _ = self.operand(expr),
            Stmt::Assign(targets, value) => self.assign(targets, value),
            Stmt::Update(target, op, value) => self.update(target, *op, value),
            Stmt::Delete(target) => self.delete(target),
            Stmt::If(branches, otherwise) => self.conditional(branches, otherwise),
            Stmt::While { test, body, otherwise } => self.while_loop(test, body, otherwise),
            Stmt::For { target, items, body, otherwise } => {
                self.for_loop(target, items, body, otherwise);
            }
            Stmt::Break | Stmt::Continue => {
                let exit = if matches!(stmt, Stmt::Break) { Exit::Break } else { Exit::Continue };
                self.leave(exit, self.stock(Stock::None), self.function.signature.span);
                self.assigned.fill(true);
            }
            Stmt::Return(value) => {
                self.is_returning = matches!(value.kind, ExprKind::Fold(Fold::List, _));
                let from = self.operand(value);
                self.is_returning = false;
                self.leave(Exit::Return, from, value.span);
                self.assigned.fill(true);
            }
            Stmt::Yield(value) => {
                let value = self.option(value);
                if let Some(join) = self.join(value, true) {
                    return self.emit(Op::YieldJoined(join), value.span);
                }
                let op = match (&value.kind, plain_tuple(value).as_deref()) {
                    (ExprKind::Binary(BinaryOp::Sub, parts), _) => Op::YieldDifference {
                        left: self.operand(&parts[0]),
                        right: self.operand(&parts[1]),
                    },
                    (_, Some([left, right])) => {
                        Op::YieldPair { left: self.operand(left), right: self.operand(right) }
                    }
                    (_, Some(items)) => Op::YieldTuple(self.consecutive(items)),
                    (_, None) => Op::Yield(self.operand(value)),
                };
                self.emit(op, value.span);
            }
            Stmt::Assert(test, message) => {
                let holds = self.label();
                self.branch(test, true, holds);
                let message = message.as_ref().map(|message| self.operand(message));
                self.emit(General::Fail(message), test.span);
                self.place(holds);
            }
            Stmt::Raise(exception) => {
                let from = self.operand(exception);
                self.emit(General::Raise(from), exception.span);
                self.assigned.fill(true);
            }
            Stmt::Try { body, caught, handler, otherwise } => {
                self.attempt(body, *caught, handler, otherwise)
            }
            Stmt::Finally(body, cleanup) => self.finally(body, cleanup),
            Stmt::Renew(locals) => {
                for &local in locals {
                    if let Some(cell) = self.cells[local] {
                        self.emit(General::NewCell(cell), self.function.signature.span);
                    }
                }
            }
            Stmt::Emit(item, value) => {
                let is_move = self.is_returning && self.folds.len() == 1;
                let item = if is_move { self.option(item) } else { item };
                self.fold_in(item, value.as_ref());
            }
        }
    }

    fn conditional(&mut self, branches: &[(Expr, Vec<Stmt>)], otherwise: &[Stmt]) {
        let done = self.label();
        let before = self.assigned.clone();
        let mut in_all = vec![true; before.len()];
        let mut meet = |this: &mut Self| {
            in_all.iter_mut().zip(&this.assigned).for_each(|(all, here)| *all &= here);
            this.assigned.clone_from(&before);
        };
        for (index, (test, body)) in branches.iter().enumerate() {
            let next = self.label();
            self.branch(test, false, next);
            self.block(body);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                self.emit(Op::Jump(done), test.span);
            }
            meet(self);
            self.place(next);
        }
        self.block(otherwise);
        meet(self);
        self.assigned = in_all;
        self.place(done);
    }

    fn assign(&mut self, targets: &[Target], value: &Expr) {
        let [target] = targets else {
            let from = self.consecutive(&[value]).first;
            return targets.iter().for_each(|target| self.store(target, from));
        };
        if let Some(to) = self.own_register(target) {
            self.evaluate(value, to);
            return self.store(target, to);
        }
        match (&target.kind, plain_tuple(value)) {
            (TargetKind::Unpack { targets, star: None }, Some(items))
                if targets.len() == items.len() =>
            {
                let values = self.consecutive(&items);
                self.store_each(targets, values);
            }
            _ => {
                let from = self.operand(value);
                self.store(target, from);
            }
        }
    }

    /// The register of a target that is an unshared local. A handler must not see half a result in it.
    pub(super) fn own_register(&self, target: &Target) -> Option<Reg> {
        match target.kind {
            TargetKind::Variable(Variable::Local(local))
                if self.cells[local].is_none() && self.guards == 0 =>
            {
                Some(self.register(local))
            }
            _ => None,
        }
    }

    pub(super) fn store(&mut self, target: &Target, from: Reg) {
        let span = target.span;
        self.scoped(|this| match &target.kind {
            TargetKind::Variable(variable) => this.store_variable(*variable, Some(from), span),
            TargetKind::Item(parts) => {
                let (of, key) = (this.operand(&parts[0]), this.operand(&parts[1]));
                this.emit(General::SetItem { of, key, from }, span);
            }
            TargetKind::Slice(parts) => {
                let (of, bounds) = this.slice_operands(parts);
                this.emit(General::SetSlice { of, bounds, from }, span);
            }
            TargetKind::Unpack { targets, star } => {
                let in_place = this.own_registers(targets);
                let to = in_place
                    .filter(|run| !run.range().contains(&(from as usize)))
                    .unwrap_or_else(|| this.temporaries(targets.len()));
                match *star {
                    Some(star) => {
                        this.emit(General::UnpackStarred { from, to, star: star as u32 }, span);
                    }
                    None => this.emit(Op::Unpack { from, to }, span),
                }
                this.store_each(targets, to);
            }
        });
    }

    fn own_registers(&self, targets: &[Target]) -> Option<Run> {
        let first = self.own_register(targets.first()?)?;
        let in_order =
            targets.iter().zip(first..).all(|(it, at)| self.own_register(it) == Some(at));
        in_order.then_some(Run { first, count: targets.len() as u32 })
    }

    fn store_each(&mut self, targets: &[Target], values: Run) {
        for (target, from) in targets.iter().zip(values.first..) {
            self.store(target, from);
        }
    }

    /// Storing nothing deletes the variable.
    pub(super) fn store_variable(&mut self, variable: Variable, from: Option<Reg>, span: Span) {
        match variable {
            Variable::Global(global) => {
                self.emit(General::StoreGlobal { global: global as u32, from }, span);
            }
            Variable::Local(local) => match (self.cells[local], from) {
                (Some(cell), _) => self.emit(General::StoreCell { cell, from }, span),
                (None, None) => self.emit(General::Unset(self.register(local)), span),
                (None, Some(from)) => {
                    self.copy(self.register(local), from, span);
                    self.assigned[local] = true;
                }
            },
        }
    }

    fn update(&mut self, target: &Target, op: BinaryOp, value: &Expr) {
        let span = target.span.cover(value.span);
        let combine = |this: &mut Self, to, left| {
            let right = this.operand(value);
            this.emit(arithmetic(op, true, Operands { to, left, right }), span);
        };
        let to = self.own_register(target).unwrap_or_else(|| self.temporary());
        match &target.kind {
            TargetKind::Variable(variable) => {
                let left = self.operand(&read(*variable, target.span));
                combine(self, to, left);
                self.store(target, to);
            }
            TargetKind::Item(parts) => {
                let (of, key) = (self.operand(&parts[0]), self.operand(&parts[1]));
                self.emit(Op::Item(Operands { to, left: of, right: key }), target.span);
                combine(self, to, to);
                self.emit(General::SetItem { of, key, from: to }, target.span);
            }
            TargetKind::Slice(parts) => {
                let (of, bounds) = self.slice_operands(parts);
                self.emit(General::Slice { to, of, bounds }, target.span);
                combine(self, to, to);
                self.emit(General::SetSlice { of, bounds, from: to }, target.span);
            }
            TargetKind::Unpack { .. } => unreachable!("the parser refuses `a, b += c`"),
        }
    }

    fn delete(&mut self, target: &Target) {
        let span = target.span;
        match &target.kind {
            TargetKind::Variable(variable) => {
                self.operand(&read(*variable, span));
                self.store_variable(*variable, None, span);
            }
            TargetKind::Item(parts) => {
                let (of, key) = (self.operand(&parts[0]), self.operand(&parts[1]));
                self.emit(General::DeleteItem { of, key }, span);
            }
            TargetKind::Slice(parts) => {
                let (of, bounds) = self.slice_operands(parts);
                self.emit(General::DeleteSlice { of, bounds }, span);
            }
            TargetKind::Unpack { targets, .. } => targets.iter().for_each(|it| self.delete(it)),
        }
    }
}

fn read(variable: Variable, span: Span) -> Expr {
    Expr { kind: ExprKind::Variable(variable), span }
}

fn plain_tuple(expr: &Expr) -> Option<Vec<&Expr>> {
    match &expr.kind {
        ExprKind::Tuple(items) => Item::all_plain(items),
        _ => None,
    }
}
