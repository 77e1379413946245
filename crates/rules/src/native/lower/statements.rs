//! Statements, and the targets of assignments.

use super::calls::Output;
use super::{Appetite, Lowering, Scope, Sink, Val};
use crate::ir::{Expr, ExprKind, Stmt, Target, TargetKind, Variable};
use crate::native::analysis::{self, Gathering};
use crate::native::assembler::Live;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp};

impl Lowering {
    pub(super) fn block(&mut self, block: &[Stmt], scope: &Scope) -> Live {
        block.iter().try_for_each(|stmt| self.at(self.span, |this| this.statement(stmt, scope)))
    }

    fn statement(&mut self, stmt: &Stmt, scope: &Scope) -> Live {
        if let (Some(local), Output::Items(sink)) = (scope.gatherer, scope.output) {
            match analysis::gathering(stmt, local) {
                Some(Gathering::One(item)) => return self.give_value(sink, item, scope),
                Some(Gathering::Many(items)) => return self.each(items, scope, sink),
                Some(Gathering::End) => return self.jump(scope.returned),
                None => {}
            }
        }
        match stmt {
            Stmt::Evaluate(expr) => self.value(expr, scope).map(drop),
            Stmt::Assign(targets, value) => {
                let value = self.value(value, scope)?;
                targets.iter().try_for_each(|target| self.assign(target, value.clone(), scope))
            }
            Stmt::Update(target, op, value) => self.update(target, *op, value, scope),
            Stmt::Delete(Target { kind: TargetKind::Item(parts), .. }) => {
                let [list, index] = self.array(parts, scope)?;
                self.pop(&list, Some(&index)).map(drop)
            }
            Stmt::If(branches, otherwise) => self.until(|this, end| {
                for (test, body) in branches {
                    this.until(|this, next| {
                        this.branch(test, scope, false, next)?;
                        this.block(body, scope).and_then(|()| this.jump(end))
                    })?;
                }
                this.block(otherwise, scope)
            }),
            Stmt::While { test, body, otherwise } => self.until(|this, broken| {
                this.until(|this, ended| {
                    this.at(test.span, |this| {
                        this.repeat(|this| {
                            this.branch(test, scope, false, ended)?;
                            this.round(body, broken, scope)
                        })
                    })
                })?;
                this.block(otherwise, scope)
            }),
            Stmt::For { target, items, body, otherwise } => self.until(|this, broken| {
                let take = |this: &mut Self, item| {
                    this.assign(target, item, scope)?;
                    this.round(body, broken, scope)
                };
                let may_stop = analysis::may_leave(body)
                    || scope
                        .emits
                        .iter()
                        .chain(scope.yields().as_ref())
                        .any(|it| it.appetite == Appetite::Some);
                let sink = match scope.yields() {
                    Some(sink) if analysis::is_yield_from(scope.function, target) => sink,
                    _ => Sink::new(&take, if may_stop { Appetite::Some } else { Appetite::Whole }),
                };
                this.each(items, scope, sink)?;
                this.block(otherwise, scope)
            }),
            Stmt::Continue => self.jump(scope.exits?[0]),
            Stmt::Break => self.jump(scope.exits?[1]),
            Stmt::Return(value) => self.give_back(Some(value), scope),
            Stmt::Yield(value) => self.give_value(scope.yields()?, value, scope),
            Stmt::Emit(value, None) => self.give_value(scope.emits?, value, scope),
            Stmt::Assert(test, _) => {
                self.until(|this, holds| this.branch(test, scope, true, holds).and(None))
            }
            Stmt::Renew(locals) => {
                locals.iter().try_for_each(|&local| self.write(Variable::Local(local), None, scope))
            }
            Stmt::Delete(_)
            | Stmt::Emit(..)
            | Stmt::Raise(_)
            | Stmt::Try { .. }
            | Stmt::Finally(..) => None,
        }
    }

    fn round(&mut self, body: &[Stmt], broken: super::Label, scope: &Scope) -> Live {
        self.until(|this, next| this.block(body, &Scope { exits: Some([next, broken]), ..*scope }))
    }

    /// Leaves the call. With no `value`, it has got to its end.
    pub(super) fn give_back(&mut self, value: Option<&Expr>, scope: &Scope) -> Live {
        let is_none = |it: &&Expr| matches!(it.kind, ExprKind::Constant(at) if scope.function.constants[at].is_none());
        match (scope.output, value.filter(|it| !is_none(it))) {
            (Output::Value, value) => {
                let value = value.map_or(Some(Val::none()), |it| self.value(it, scope));
                self.slots[scope.result()] = Some(value.filter(|it| it.shape.is_data())?);
            }
            (Output::Items(sink), Some(items)) if !scope.function.is_generator => {
                self.each(items, scope, sink)?;
            }
            // Only `moves` itself may return `None` for no items.
            (_, None) if scope.function.is_generator || scope.caller.is_none() => {}
            _ => return None,
        }
        self.jump(scope.returned)
    }

    fn assign(&mut self, target: &Target, value: Val, scope: &Scope) -> Live {
        match &target.kind {
            TargetKind::Variable(variable) => self.write(*variable, Some(value), scope),
            TargetKind::Item(parts) => {
                let [list, key] = self.array(parts, scope)?;
                self.set_item(&list, &key, value)
            }
            TargetKind::Slice(parts) => {
                let [list, start, stop, step] = self.array(parts, scope)?;
                let run = self.own_run(&list).filter(|_| step.shape == Shape::None)?;
                let ends = self.ends(&run, &start, &stop)?;
                self.splice(&list, ends, &value)
            }
            TargetKind::Unpack { targets, star } => {
                let items = self.unpack(&value, targets.len(), *star)?;
                targets.iter().zip(items).try_for_each(|(target, item)| {
                    self.at(target.span, |this| this.assign(target, item, scope))
                })
            }
        }
    }

    fn unpack(&mut self, value: &Val, count: usize, star: Option<usize>) -> Live<Vec<Val>> {
        if let (Some(fields), None) = (value.fields(), star) {
            return Some(fields).filter(|it| it.len() == count);
        }
        let run = self.run(value)?;
        let fits = match star {
            Some(_) => self.code.compare(CompareOp::Ge, run.length, (count - 1).into()),
            None => self.code.compare(CompareOp::Eq, run.length, count.into()),
        };
        self.code.require(fits)?;
        let item = |index: usize| {
            let from_end = self.code.minus(run.length, count - index);
            match star {
                Some(star) if index == star => {
                    let ends = [Word::from(star), self.code.plus(from_end, 1_i64)];
                    let rest = self.part(&run, ends);
                    self.joined(&[rest]).and_then(|rest| self.list_around(rest))
                }
                Some(star) if index > star => self.item_at(&run, from_end),
                _ => self.item_at(&run, index.into()),
            }
        };
        (0..count).map(item).collect()
    }

    fn update(&mut self, target: &Target, op: BinaryOp, value: &Expr, scope: &Scope) -> Live {
        let combine = |this: &mut Self, old: Val| match (&old.shape, this.value(value, scope)?) {
            (Shape::List(..), more) if op == BinaryOp::Add => {
                this.extend(&old, &more).map(|()| old)
            }
            (Shape::List(..), _) => None,
            (_, other) => this.binary(op, old, other),
        };
        match &target.kind {
            TargetKind::Variable(variable) => {
                let new = self.read(*variable, scope).and_then(|old| combine(self, old))?;
                self.write(*variable, Some(new), scope)
            }
            TargetKind::Item(parts) => {
                let [list, key] = self.array(parts, scope)?;
                let new =
                    self.item(list.clone(), key.clone()).and_then(|old| combine(self, old))?;
                self.set_item(&list, &key, new)
            }
            _ => None,
        }
    }
}
