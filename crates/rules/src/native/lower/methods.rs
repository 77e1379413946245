//! Methods: the common ones in line, and others borrowed from the library.

use cranelift_codegen::ir::Opcode;

use super::sequences::{Kind, Run};
use super::values::LONGEST;
use super::{Lowering, Scope, Val};
use crate::ir::{Call, Expr, ExprKind};
use crate::library::{Builtin, Method};
use crate::native::assembler::Live;
use crate::native::services::{Operation, Service};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp, Value};

/// What a method that has no effects returns.
fn result_of(method: Method) -> Option<Shape> {
    use Method as M;
    Some(match method {
        M::Count | M::Find | M::Index | M::Rfind | M::Rindex => Shape::Int,
        M::Endswith | M::Isalpha | M::Isdigit | M::Islower | M::Isupper | M::Startswith => {
            Shape::Bool
        }
        M::Format | M::Join | M::Ljust | M::Lower | M::Lstrip | M::Replace | M::Rjust => {
            Shape::Text
        }
        M::Rstrip | M::Strip | M::Swapcase | M::Upper | M::Zfill => Shape::Text,
        M::Split => Shape::list(Shape::Text),
        _ => return None,
    })
}

impl Lowering {
    pub(super) fn call_method(
        &mut self,
        of: &Expr,
        method: Method,
        args: &[&Expr],
        scope: &Scope,
    ) -> Live<Val> {
        if let (Method::Count, Some((Builtin::Bin, number)), [digit]) =
            (method, of.as_builtin_call(), args)
            && let ([number], ExprKind::Constant(digit)) = (&number[..], &digit.kind)
            && matches!(&scope.function.constants[*digit], Value::Str(it) if it.as_str() == "1")
        {
            return self.call_method(number, Method::BitCount, &[], scope);
        }
        let of = self.value(of, scope)?;
        if let (Method::Join, [pieces], true) = (method, args, of.shape.is_text()) {
            return self.join(of, pieces, scope);
        }
        let given = self.values(args, scope)?;
        let is_list = Kind::of(&of) == Some(Kind::List);
        match (method, &given[..]) {
            (Method::Append, [item]) => self.append(&of, item.clone())?,
            (Method::Extend, [items]) => self.extend(&of, items)?,
            (Method::Pop, [] | [_]) if is_list => return self.pop(&of, given.first()),
            (Method::Copy, []) if is_list => {
                return self.builtin(Builtin::List, vec![of], Vec::new());
            }
            (Method::Remove, [_]) if is_list => {
                let given = [vec![of.clone()], given].concat();
                let index = self.borrow(Operation::Method(Method::Index), &given, Shape::Int)?;
                self.pop(&of, Some(&index))?;
            }
            (Method::Insert, [index, item]) if index.shape.is_number() => {
                let length = self.own_run(&of)?.length;
                let at = self.bound(index, length, length)?;
                self.splice(&of, [at, at], &Val::fixed(vec![item.clone()])?)?;
            }
            (Method::Sort, []) => self.sort(&of, Word::constant(0))?,
            (Method::Reverse, []) => {
                let run = self.own_run(&of)?;
                let items = self.collect(run.item, &|this, sink| this.each_backward(&of, sink))?;
                self.splice(&of, [Word::constant(0), run.length], &items.tuple())?;
            }
            (Method::BitCount, []) => {
                let size = self.code.abs(of.number()?)?;
                return Some(Val::int(self.code.unary(Opcode::Popcnt, size).within(0, 64)));
            }
            (Method::BitLength, []) => {
                let size = self.code.abs(of.number()?)?;
                let zeros = self.code.unary(Opcode::Clz, size).within(0, 64);
                return Some(Val::int(self.code.minus(Word::constant(64), zeros)));
            }
            (Method::Count, [wanted])
                if Kind::of(&of)? != Kind::Text || wanted.shape == Shape::Char =>
            {
                let is_it = |this: &mut Self, item| this.compare(CompareOp::Eq, &item, wanted);
                return self.total(&|this, sink| this.each_of(&of, sink), &is_it);
            }
            (Method::Find, [wanted, from @ ..]) if from.len() <= 1 => {
                return self.find_text(&of, wanted, from.first()).map(Val::int);
            }
            (Method::Startswith, [wanted, from @ ..])
                if wanted.shape.is_text() && from.len() <= 1 && of.shape.is_text() =>
            {
                let (text, length) = (self.run(&of)?, self.length(wanted)?);
                let from = self.start_in(&text, from.first())?;
                let fits = self.code.minus(text.length, from);
                let fits = self.code.compare(CompareOp::Le, length, fits);
                let there = Val::new(
                    Shape::Text,
                    [self.place(&text, from), self.code.select(fits, length, Word::constant(0))],
                );
                let is_there = self.compare(CompareOp::Eq, &there, wanted)?;
                return Some(Val::bool(self.code.bitwise(BinaryOp::And, fits, is_there)));
            }
            _ => {
                let result = match (method, &of.shape, given.get(1)) {
                    (Method::Get, Shape::Table(table), default) => {
                        let value = self.constants.entry(*table).values?;
                        // A copy would do for a constant, but not for a list of the caller's.
                        let default = default.map_or(&Shape::Never, |it| &it.shape);
                        value.join(default).filter(|_| !default.is_mutable())?
                    }
                    _ => Kind::of(&of).and(result_of(method))?,
                };
                return self.borrow(Operation::Method(method), &[vec![of], given].concat(), result);
            }
        }
        Some(Val::none())
    }

    /// Where a search in a text starts, which may be past its end.
    fn start_in(&mut self, text: &Run, given: Option<&Val>) -> Live<Word> {
        let (zero, past) = (Word::constant(0), self.code.plus(text.length, 1_i64));
        let from = self.counted_forward(given.map_or(Some(zero), Val::number)?, text.length);
        let from = self.code.min(from, past);
        Some(self.code.max(from, zero))
    }

    pub(super) fn find_text(&mut self, text: &Val, wanted: &Val, from: Option<&Val>) -> Live<Word> {
        (text.shape.is_text() && wanted.shape.is_text()).then_some(())?;
        let (text, wanted) = (self.run(text)?, self.run(wanted)?);
        let from = self.start_in(&text, from)?;
        self.serve(Service::Find, &[text.start, text.length, wanted.start, wanted.length, from])?;
        Some(self.served(&Shape::Int)?.number()?.within(-1, LONGEST))
    }

    pub(super) fn sort_by_keyword(
        &mut self,
        of: &Expr,
        method: Method,
        call: &Call,
        scope: &Scope,
    ) -> Live<Val> {
        (method == Method::Sort && call.args.is_empty()).then_some(())?;
        let (list, is_downward) = (self.value(of, scope)?, self.is_downward(call, scope)?);
        self.sort(&list, is_downward).map(|()| Val::none())
    }

    fn sort(&mut self, list: &Val, is_downward: Word) -> Live {
        let run = self.own_run(list)?;
        let sorted = self.sorted(run.clone(), is_downward)?;
        match sorted.start == run.start {
            true => Some(()),
            false => self.splice(list, [Word::constant(0), run.length], &sorted.tuple()),
        }
    }

    fn join(&mut self, between: Val, pieces: &Expr, scope: &Scope) -> Live<Val> {
        let pieces = match matches!(pieces.kind, ExprKind::Variable(_)) {
            true => self.value(pieces, scope).and_then(|it| self.run(&it))?,
            false => self.collect(Shape::Never, &|this, sink| this.each(pieces, scope, sink))?,
        };
        let is_bare = self.length(&between)?.known() == Some(0);
        let codes = match pieces.item {
            Shape::Char if is_bare => self.joined(&[pieces])?,
            Shape::Char | Shape::Text => {
                let codes = self.empty_list(Shape::Char)?;
                let add = |this: &mut Self, piece| {
                    this.extend(&codes, &between)?;
                    this.extend(&codes, &piece)
                };
                self.each_of(&pieces.tuple(), super::Sink::new(&add, super::Appetite::Whole))?;
                let (all, skipped) = (self.run(&codes)?, self.length(&between)?);
                let ends = self.ends(&all, &Val::int(skipped), &Val::none())?;
                self.part(&all, ends)
            }
            _ => {
                return self.borrow(
                    Operation::Method(Method::Join),
                    &[between, pieces.tuple()],
                    Shape::Text,
                );
            }
        };
        self.sequence(Kind::Text, codes)
    }
}
