//! Loops. What makes items calls what takes them, so there are no iterators, and most lists that
//! are only looped over are never built.

use super::calls::Output;
use super::flow::Label;
use super::sequences::Kind;
use super::values::LONGEST;
use super::{Lowering, Scope, Val};
use crate::ir::{Callee, Expr, ExprKind, Fold, Item};
use crate::library::Builtin;
use crate::native::assembler::Live;
use crate::native::services::Operation;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp};

/// A loop over a tuple that is written out is unrolled if it has no more items than this.
const MOST_UNROLLED: usize = 4;

/// How a sink takes items. Each allows more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Appetite {
    /// It may stop early, and would then miss a fault in a later item.
    Some,
    /// It takes all, but runs the file's code in between.
    Whole,
    /// It takes all, and changes nothing that the file can see.
    Passive,
    /// As passive. It is search, to which a list and a tuple are the same.
    Moves,
}

type Take<'a> = &'a dyn Fn(&mut Lowering, Val) -> Live;

#[derive(Clone, Copy)]
pub(super) struct Sink<'a> {
    take: Take<'a>,
    pub appetite: Appetite,
    /// The key of a collection that is not built. Its items come early, so none may change later.
    unbuilt: Option<u64>,
    /// Whether they must come from a list, as an operand of `+` between lists.
    wants_list: bool,
}

impl<'a> Sink<'a> {
    pub fn new(take: Take<'a>, appetite: Appetite) -> Self {
        Self { take, appetite, unbuilt: None, wants_list: false }
    }

    /// For the items of the collection of this key.
    pub fn in_place_of(self, key: u64) -> Self {
        Self { unbuilt: Some(key), wants_list: false, ..self }
    }

    /// Before this sink, one that makes other items of those that it takes.
    fn behind(self, take: Take<'a>) -> Self {
        Self::new(take, self.appetite.min(Appetite::Whole))
    }
}

/// Whether it is a list that need not be built, or may be one.
fn may_be_unbuilt_list(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::List(_) | ExprKind::Fold(Fold::List, _) => true,
        ExprKind::Binary(BinaryOp::Add, sides) => sides.iter().all(may_be_unbuilt_list),
        ExprKind::Call(call) => {
            matches!(call.callee, Callee::Value(_) | Callee::Builtin(Builtin::List))
        }
        _ => false,
    }
}

impl Lowering {
    pub(super) fn give(&mut self, sink: Sink, item: Val) -> Live {
        item.shape.is_data().then_some(())?;
        match sink.unbuilt {
            Some(key) if item.shape.is_mutable() => self.must_build(key),
            _ => self.at(self.span, |this| (sink.take)(this, item)),
        }
    }

    pub(super) fn give_value(&mut self, sink: Sink, expr: &Expr, scope: &Scope) -> Live {
        self.at(expr.span, |this| {
            let item = match sink.appetite {
                Appetite::Moves => this.frozen(expr, scope)?,
                _ => this.value(expr, scope)?,
            };
            this.give(sink, item)
        })
    }

    pub(super) fn each_written(&mut self, items: &[Item], scope: &Scope, sink: Sink) -> Live {
        items.iter().try_for_each(|item| match item.starred {
            true => self.each(&item.value, scope, sink),
            false => self.give_value(sink, &item.value, scope),
        })
    }

    /// Gives `sink` the items of what `expr` is.
    pub(super) fn each(&mut self, expr: &Expr, scope: &Scope, sink: Sink) -> Live {
        if let Some((items, caller)) = scope.items_in_caller(expr) {
            return self.each(items, caller, sink);
        }
        self.at(expr.span, |this| {
            let key = this.key();
            let may_skip = !this.lessons.built.contains(&key);
            let is_passive = may_skip && sink.appetite >= Appetite::Passive;
            let early = sink.in_place_of(key);
            match (&expr.kind, expr.as_builtin_call()) {
                _ if sink.wants_list && !may_be_unbuilt_list(expr) => {}
                (ExprKind::List(items) | ExprKind::Tuple(items), _) if is_passive => {
                    return this.each_written(items, scope, early);
                }
                (ExprKind::Fold(Fold::List | Fold::Tuple, body), _) if is_passive => {
                    return this.block(body, &Scope { emits: Some(early), ..*scope });
                }
                (ExprKind::Binary(_, sides), _) if is_passive && may_be_unbuilt_list(expr) => {
                    let sink = Sink { wants_list: true, ..early };
                    return sides.iter().try_for_each(|side| this.each(side, scope, sink));
                }
                (_, Some((Builtin::List | Builtin::Tuple, of))) if is_passive && of.len() == 1 => {
                    return this.each(of[0], scope, early);
                }
                (_, Some((builtin, args))) if Self::is_lazy(builtin) => {
                    return this.each_lazily(builtin, &args, scope, sink);
                }
                (ExprKind::Call(call), _) if let Callee::Value(callee) = &call.callee => {
                    let (routine, given, first) = this.prepare(callee, call, scope)?;
                    // Then nothing that the caller does meanwhile can change what it returns.
                    let is_apart =
                        routine.is_closed() && given.iter().all(|it| it.shape.is_frozen());
                    let sink = match (routine.function.is_generator, sink.wants_list) {
                        (true, true) => return None,
                        (true, false) => sink,
                        _ if is_passive && !sink.wants_list => early,
                        _ if may_skip && is_apart && sink.appetite >= Appetite::Whole => Sink {
                            appetite: sink.appetite.max(Appetite::Passive),
                            unbuilt: sink.unbuilt.or(Some(key)),
                            ..sink
                        },
                        _ => {
                            let all =
                                this.inline(&routine, given, Some(scope), Output::Value, None)?;
                            return this.each_built(&all, sink);
                        }
                    };
                    return this
                        .inline(&routine, given, Some(scope), Output::Items(sink), first)
                        .map(drop);
                }
                _ => {}
            }
            let all = this.value(expr, scope)?;
            this.each_built(&all, sink)
        })
    }

    fn each_built(&mut self, all: &Val, sink: Sink) -> Live {
        match sink.unbuilt {
            // What is added later might change a list that has a name.
            Some(key) if sink.wants_list => self.must_build(key),
            _ => self.each_of(all, sink),
        }
    }

    /// Runs `round` for 0, 1 and so on, until it jumps to the label that it is given.
    fn count(&mut self, first: Word, round: impl FnOnce(&mut Self, Word, Label) -> Live) -> Live {
        self.until(|this, done| {
            let counter = this.push(Some(Val::int(first)));
            this.repeat(|this| {
                let index = this.counter(counter)?.within(0, LONGEST);
                round(this, index, done)?;
                this.slots[counter] = Some(Val::int(this.code.plus(index, 1_i64)));
                Some(())
            })
        })
    }

    /// Gives `sink` the items of a value.
    pub(super) fn each_of(&mut self, all: &Val, sink: Sink) -> Live {
        match (&all.shape, all.fields()) {
            (_, Some(fields)) if fields.len() <= MOST_UNROLLED || all.shape.item().is_none() => {
                fields.into_iter().try_for_each(|item| self.give(sink, item))
            }
            // Its items are then constants, which spare the body many checks.
            (Shape::Tuple(_), _)
                if all.words[0].known().is_some()
                    && let Some(length) =
                        all.words[1].known().filter(|&it| it <= MOST_UNROLLED as i64) =>
            {
                let run = self.run(all)?;
                (0..length).try_for_each(|index| {
                    let item = self.item_at(&run, index.into())?;
                    self.give(sink, item)
                })
            }
            (Shape::Range, _) => self.each_number([0, 1, 2].map(|at| all.words[at]), sink),
            _ => {
                let all = self.indexable(all)?;
                self.count(Word::constant(0), |this, index, done| {
                    let item = this.nth(&all, index, done)?;
                    this.give(sink, item)
                })
            }
        }
    }

    fn each_number(&mut self, [start, stop, step]: [Word; 3], sink: Sink) -> Live {
        self.until(|this, done| {
            let counter = this.push(Some(Val::int(start)));
            this.repeat(|this| {
                let number = this.counter(counter)?;
                let is_left = this.is_before(number, stop, step);
                this.jump_if(is_left, false, done)?;
                let number = match (step.least > 0, step.most < 0) {
                    (true, _) => number.within(start.least, stop.most.saturating_sub(1)),
                    (_, true) => number.within(stop.least.saturating_add(1), start.most),
                    _ => number,
                };
                this.give(sink, Val::int(number))?;
                let next = this.code.arithmetic(BinaryOp::Add, number, step)?;
                this.slots[counter] = Some(Val::int(next));
                Some(())
            })
        })
    }

    fn is_before(&mut self, number: Word, stop: Word, step: Word) -> Word {
        let rises = self.code.compare(CompareOp::Gt, step, Word::constant(0));
        let [below, above] =
            [CompareOp::Lt, CompareOp::Gt].map(|op| self.code.compare(op, number, stop));
        self.code.select(rises, below, above)
    }

    /// The value in a form whose items are found quickly by their index.
    fn indexable(&mut self, all: &Val) -> Live<Val> {
        match all.shape {
            Shape::Range | Shape::List(..) => Some(all.clone()),
            Shape::Table(table) => {
                let keys = Shape::tuple(self.constants.entry(table).keys?);
                let tuple = Operation::Builtin(Builtin::Tuple, Vec::new());
                self.borrow(tuple, std::slice::from_ref(all), keys)
            }
            _ => self.run(all).map(|run| run.tuple()),
        }
    }

    /// An item of an [`indexable`](Self::indexable), or a jump to `done` past the last.
    fn nth(&mut self, all: &Val, index: Word, done: Label) -> Live<Val> {
        if let (Shape::Range, &[start, stop, step]) = (&all.shape, &all.words[..]) {
            let offset = self.code.arithmetic(BinaryOp::Mul, index, step)?;
            let number = self.code.arithmetic(BinaryOp::Add, start, offset)?;
            let is_left = self.is_before(number, stop, step);
            return self.jump_if(is_left, false, done).map(|()| Val::int(number));
        }
        let run = self.run(all)?;
        let is_left = self.code.compare(CompareOp::Lt, index, run.length);
        self.jump_if(is_left, false, done)?;
        self.item_at(&run, index)
    }

    pub(super) fn each_backward(&mut self, all: &Val, sink: Sink) -> Live {
        if let (Shape::Range, &[start, stop, step]) = (&all.shape, &all.words[..]) {
            let step = step.known().filter(|it| [1, -1].contains(it))?;
            let [last, beyond] =
                [stop, start].map(|end| self.code.arithmetic(BinaryOp::Sub, end, step.into()));
            return self.each_number([last?, beyond?, (-step).into()], sink);
        }
        let all = Kind::of(all).and_then(|_| self.indexable(all))?;
        let length = self.length(&all)?;
        self.count(Word::constant(1), |this, back, done| {
            let is_past = this.code.compare(CompareOp::Gt, back, length);
            this.jump_if(is_past, true, done)?;
            let index = this.code.minus(length, back).within(0, LONGEST);
            let item = this.nth(&all, index, done)?;
            this.give(sink, item)
        })
    }

    fn is_lazy(builtin: Builtin) -> bool {
        use Builtin::{Combinations, Enumerate, Map, Product, Reversed, Zip};
        matches!(builtin, Combinations | Enumerate | Map | Product | Reversed | Zip)
    }

    fn each_lazily(&mut self, builtin: Builtin, args: &[&Expr], scope: &Scope, sink: Sink) -> Live {
        match (builtin, args) {
            (Builtin::Enumerate, [items, first @ ..]) if first.len() <= 1 => {
                // Python would work out the start after the items, so it must be a literal.
                let first = match first {
                    [it @ Expr { kind: ExprKind::Constant(_), .. }] => {
                        self.value(it, scope)?.number()?
                    }
                    _ => first.is_empty().then_some(Word::constant(0))?,
                };
                let counter = self.push(Some(Val::int(first)));
                let take = |this: &mut Self, item| {
                    let index = this.counter(counter)?;
                    let next = this.code.arithmetic(BinaryOp::Add, index, Word::constant(1))?;
                    this.slots[counter] = Some(Val::int(next));
                    this.give(sink, Val::fixed(vec![Val::int(index), item])?)
                };
                self.each(items, scope, sink.behind(&take))
            }
            (Builtin::Map, [function, items]) => {
                let function = self.value(function, scope)?;
                let take = |this: &mut Self, item| {
                    let image = this.apply(&function, vec![item], scope)?;
                    this.give(sink, image)
                };
                self.each(items, scope, sink.behind(&take))
            }
            _ => match (builtin, &self.values(args, scope)?[..]) {
                (Builtin::Reversed, [all]) => self.each_backward(all, sink),
                (Builtin::Zip, sources @ [_, ..]) => {
                    let sources: Vec<_> =
                        sources.iter().map(|it| self.indexable(it)).collect::<Live<_>>()?;
                    self.count(Word::constant(0), |this, index, done| {
                        let items = sources.iter().map(|it| this.nth(it, index, done));
                        let items = Val::fixed(items.collect::<Live<_>>()?)?;
                        this.give(sink, items)
                    })
                }
                (Builtin::Product, sources) => {
                    let pools: Vec<_> =
                        sources.iter().map(|it| self.pool(it)).collect::<Live<_>>()?;
                    self.each_choice(&pools, None, Vec::new(), sink)
                }
                (Builtin::Combinations, [source, count]) => {
                    let count = usize::try_from(count.number()?.known()?).ok()?;
                    let pools =
                        vec![self.pool(source)?; Some(count).filter(|&it| it <= MOST_UNROLLED)?];
                    self.each_choice(&pools, Some(Word::constant(0)), Vec::new(), sink)
                }
                _ => None,
            },
        }
    }

    /// The items as they are now.
    fn pool(&mut self, source: &Val) -> Live<Val> {
        match source.shape {
            Shape::List(..) => {
                self.run(source).and_then(|it| self.joined(&[it])).map(|it| it.tuple())
            }
            _ => self.indexable(source),
        }
    }

    /// Takes an item from each pool. With an index to start `from`, each is after the last.
    fn each_choice(
        &mut self,
        pools: &[Val],
        from: Option<Word>,
        chosen: Vec<Val>,
        sink: Sink,
    ) -> Live {
        let Some((pool, rest)) = pools.split_first() else {
            return self.give(sink, Val::fixed(chosen)?);
        };
        self.count(from.unwrap_or(Word::constant(0)), |this, index, done| {
            let chosen = [chosen, vec![this.nth(pool, index, done)?]].concat();
            let from = from.map(|_| this.code.plus(index, 1_i64));
            this.at(this.span, |this| this.each_choice(rest, from, chosen, sink))
        })
    }
}
