//! Built-in functions: the common ones in line, and others borrowed from the library.

use num_integer::Integer;
use surewin_engine::workspace::formulas::nim_product;

use super::sequences::{Kind, Run};
use super::{Lowering, Scope, Val};
use crate::inert::is_inert;
use crate::ir::{Call, ExprKind, Fold, Item};
use crate::library::Builtin;
use crate::native::assembler::Live;
use crate::native::services::{Operation, Service};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp, Str};

fn fold_of(builtin: Builtin) -> Option<Fold> {
    Fold::of(builtin).filter(|fold| *fold != Fold::Set)
}

/// What a function that has no effects usually returns.
fn usual_result(builtin: Builtin) -> Option<Shape> {
    use Builtin as B;
    Some(match builtin {
        B::Int | B::Len | B::Pow | B::Round | B::Sum | B::Ord | B::Reduce => Shape::Int,
        B::Bisect | B::BisectLeft | B::BisectRight => Shape::Int,
        B::Ceil | B::Floor | B::Comb | B::Factorial | B::Gcd | B::Lcm => Shape::Int,
        B::Sqrt | B::Log | B::Log2 | B::Float => Shape::Float,
        B::Str | B::Bin | B::Format => Shape::Text,
        B::Chr => Shape::Char,
        _ => return None,
    })
}

fn truncated(bits: i64, _: i64) -> Option<i64> {
    Some(f64::from_bits(bits as u64) as i64).filter(|&whole| i64::MIN < whole && whole < i64::MAX)
}

impl Lowering {
    pub(super) fn call_builtin(
        &mut self,
        builtin: Builtin,
        call: &Call,
        scope: &Scope,
    ) -> Live<Val> {
        let plain = Item::all_plain(&call.args).filter(|_| call.keywords.is_empty());
        match (builtin, plain.as_deref()) {
            (Builtin::Split, _) if call.keywords.is_empty() => {
                return self.tuple(&call.args, scope).map(|parts| parts.wrapped(Shape::Split));
            }
            (Builtin::Named, Some([label, option])) => {
                if !is_inert(label) {
                    self.value(label, scope)?;
                }
                return self.value(option, scope).map(|it| it.wrapped(Shape::Named));
            }
            (_, Some([items]))
                if let Some(fold) = fold_of(builtin)
                    && !matches!(items.kind, ExprKind::Variable(_)) =>
            {
                return self.fold(fold, &|this, sink| this.each(items, scope, sink));
            }
            (Builtin::Sorted, _) if let [Item { value, starred: false }] = &call.args[..] => {
                let items =
                    self.collect(Shape::Never, &|this, sink| this.each(value, scope, sink))?;
                let is_downward = self.is_downward(call, scope)?;
                let items = self.sorted(items, is_downward)?;
                return self.list_around(items);
            }
            _ => {}
        }
        let (given, named) = self.arguments(call, scope)?;
        self.builtin(builtin, given, named)
    }

    pub(super) fn scalar(
        &mut self,
        function: fn(i64, i64) -> Option<i64>,
        of: &[Word],
    ) -> Live<Val> {
        self.serve(Service::Scalar(function), of)?;
        self.served(&Shape::Int)
    }

    /// How many of a sequence of integers, which should be in order, are less than `bound`.
    pub(super) fn bisect(&mut self, items: &Val, bound: Word) -> Live<Word> {
        let run = self.run(items).filter(|it| it.item == Shape::Int)?;
        self.serve(Service::Bisect, &[run.start, run.length, bound])?;
        Some(self.served(&Shape::Int)?.number()?.within(0, run.length.most))
    }

    /// The `reverse` of a sort, which must have no other keyword.
    pub(super) fn is_downward(&mut self, call: &Call, scope: &Scope) -> Live<Word> {
        match &call.keywords[..] {
            [] => Some(Word::constant(0)),
            [(name, it)] if name.as_str() == "reverse" && is_inert(it) => {
                self.value(it, scope)?.number()
            }
            _ => None,
        }
    }

    /// Sorts items that nothing else has.
    pub(super) fn sorted(&mut self, items: Run, is_downward: Word) -> Live<Run> {
        if let Shape::Int | Shape::Char | Shape::Never = items.item {
            return self
                .serve(Service::Sort, &[items.start, items.length, is_downward])
                .map(|()| items);
        }
        let operation = Operation::Builtin(Builtin::Sorted, vec![Str::new("reverse")]);
        let given = [items.tuple(), Val::int(is_downward)];
        let list = self.borrow(operation, &given, Shape::list(items.item))?;
        self.run(&list)
    }

    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        mut given: Vec<Val>,
        named: Vec<(Str, Val)>,
    ) -> Live<Val> {
        if let (Builtin::Canonical, [(name, turn)], 1) = (builtin, &named[..], given.len()) {
            given.push(turn.clone());
            return (name.as_str() == "turn").then(|| self.builtin(builtin, given, Vec::new()))?;
        }
        named.is_empty().then_some(())?;
        let numbers: Option<Vec<_>> = given.iter().map(Val::number).collect();
        let are_ints = given.iter().all(|it| it.shape == Shape::Int);
        let (zero, one) = (Word::constant(0), Word::constant(1));
        Some(match (builtin, &given[..], numbers.as_deref()) {
            (Builtin::Int, _, Some(&[number])) => Val::int(number),
            (Builtin::Int, [of], _) if of.shape == Shape::Float => {
                self.scalar(truncated, &of.words)?
            }
            (Builtin::Isqrt, [of], Some(_)) => Val::int(
                self.scalar(|it, _| it.checked_isqrt(), &of.words)?.words[0]
                    .within(0, i64::MAX.isqrt()),
            ),
            (Builtin::Int, [of], _) if of.shape == Shape::Char => {
                let digit = self.code.minus(of.words[0], i64::from(b'0'));
                let is_digit = self.code.is_index(digit, Word::constant(10));
                self.code.require(is_digit).map(|()| Val::int(digit.within(0, 9)))?
            }
            (Builtin::NimProduct, _, Some(both @ [_, _])) => self.scalar(
                |a, b| nim_product(a.try_into().ok()?, b.try_into().ok()?).try_into().ok(),
                both,
            )?,
            (Builtin::Gcd, _, Some(both @ [_, _])) => {
                self.scalar(|a, b| a.unsigned_abs().gcd(&b.unsigned_abs()).try_into().ok(), both)?
            }
            (Builtin::Bisect | Builtin::BisectLeft | Builtin::BisectRight, [items, wanted], _)
                if Kind::of(items).and(items.shape.item()) == Some(Shape::Int)
                    && let Some(wanted) = wanted.number() =>
            {
                let equal_ones = Word::from(i64::from(builtin != Builtin::BisectLeft));
                let bound = self.code.arithmetic(BinaryOp::Add, wanted, equal_ones)?;
                Val::int(self.bisect(items, bound)?)
            }
            (Builtin::Abs, _, Some(&[number])) => Val::int(self.code.abs(number)?),
            (Builtin::Bool, [of], _) => Val::bool(self.truth(of)?),
            (Builtin::Len, [of], _) if Kind::of(of).is_some() => Val::int(self.length(of)?),
            (Builtin::Ord, [of], _) if of.shape == Shape::Char => Val::int(of.words[0]),
            (Builtin::Str, [of], _) if of.shape.is_text() => of.clone(),
            (Builtin::Range, _, Some(&[stop])) => Val::new(Shape::Range, [zero, stop, one]),
            (Builtin::Range, _, Some(&[start, stop])) => Val::new(Shape::Range, [start, stop, one]),
            (Builtin::Range, _, Some(&[start, stop, step])) => {
                let moves = self.code.compare(CompareOp::Ne, step, zero);
                self.code.require(moves)?;
                Val::new(Shape::Range, [start, stop, step])
            }
            (Builtin::Divmod, _, Some(&[a, b])) => {
                let both =
                    [BinaryOp::FloorDiv, BinaryOp::Mod].map(|op| self.code.arithmetic(op, a, b));
                Val::fixed(both.into_iter().map(|it| it.map(Val::int)).collect::<Live<_>>()?)?
            }
            (Builtin::Min, _, Some([first, rest @ ..])) if are_ints && !rest.is_empty() => {
                Val::int(rest.iter().fold(*first, |all, &it| self.code.min(all, it)))
            }
            (Builtin::Max, _, Some([first, rest @ ..])) if are_ints && !rest.is_empty() => {
                Val::int(rest.iter().fold(*first, |all, &it| self.code.max(all, it)))
            }
            (Builtin::Min | Builtin::Max, [_, _, ..], _) => {
                let all = Val::fixed(given)?;
                let result = all.shape.item()?;
                self.borrow(Operation::Builtin(builtin, Vec::new()), &[all], result)?
            }
            (Builtin::Tuple | Builtin::List, [of], _) if Kind::of(of).is_some() => {
                let run = self.run(of)?;
                let is_shared = builtin == Builtin::List || Kind::of(of) == Some(Kind::List);
                let run = if is_shared { self.joined(&[run])? } else { run };
                self.sequence(if builtin == Builtin::List { Kind::List } else { Kind::Tuple }, run)?
            }
            (Builtin::List, [], _) => self.empty_list(Shape::Never)?,
            (_, [items], _) if let Some(fold) = fold_of(builtin) => {
                self.fold(fold, &|this, sink| this.each_of(items, sink))?
            }
            (Builtin::Gain, [points, position], _) if position.shape.is_data() => {
                let words = [vec![points.number()?], position.words.clone()].concat();
                Val::new(Shape::Gain(position.shape.clone().into()), words)
            }
            (Builtin::Parts, [grid], _) if grid.shape.is_text() => {
                let grid = self.run(grid)?;
                self.serve(Service::Parts, &grid.words())?;
                self.served(&Shape::list(Shape::Text))?
            }
            (Builtin::Canonical, [grid, turn @ ..], _)
                if grid.shape.is_text() && turn.len() <= 1 =>
            {
                let turns = turn.first().map_or(Some(one), |it| self.truth(it))?;
                let grid = self.run(grid)?;
                self.serve(Service::Canonical, &[grid.start, grid.length, turns])?;
                self.served(&Shape::Text)?
            }
            // Any other function to reduce by might have effects.
            (Builtin::Reduce, [by, ..], _) if by.shape != Shape::Builtin(Builtin::Xor) => {
                return None;
            }
            _ => self.borrow(
                Operation::Builtin(builtin, Vec::new()),
                &given,
                usual_result(builtin)?,
            )?,
        })
    }
}
