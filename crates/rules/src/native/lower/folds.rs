//! What combines items: comprehensions, `sum`, `any`, `min` and their like.

use super::sequences::Run;
use super::{Appetite, Lowering, Sink, Val};
use crate::ir::Fold;
use crate::library::Builtin;
use crate::native::assembler::Live;
use crate::native::services::Operation;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::BinaryOp;

/// Gives a sink its items.
pub(super) type Produce<'a> = &'a dyn Fn(&mut Lowering, Sink) -> Live;

impl Lowering {
    fn gather(&mut self, item: Shape, produce: Produce) -> Live<Val> {
        let list = self.empty_list(item)?;
        produce(self, Sink::new(&|this, item| this.append(&list, item), Appetite::Passive))?;
        Some(list)
    }

    /// The items, in the shape `item` unless that is `Never`.
    pub(super) fn collect(&mut self, item: Shape, produce: Produce) -> Live<Run> {
        let list = self.gather(item, produce)?;
        self.run(&list)
    }

    pub(super) fn fold(&mut self, fold: Fold, produce: Produce) -> Live<Val> {
        match fold {
            Fold::List => self.gather(Shape::Never, produce),
            Fold::Tuple => self.collect(Shape::Never, produce).map(|run| run.tuple()),
            Fold::Sum => self.total(produce, &|_, item| item.number()),
            Fold::Any => self.find(produce, &|this, item| this.truth(&item)).map(Val::bool),
            Fold::All => {
                let is_false =
                    |this: &mut Self, item| this.truth(&item).map(|it| this.code.not(it));
                self.find(produce, &is_false).map(|found| Val::bool(self.code.not(found)))
            }
            Fold::Min | Fold::Max => self.extreme(fold == Fold::Max, produce),
            Fold::Set | Fold::Dict => None,
        }
    }

    pub(super) fn total(
        &mut self,
        produce: Produce,
        worth: &dyn Fn(&mut Self, Val) -> Live<Word>,
    ) -> Live<Val> {
        let total = self.push(Some(Val::int(0_i64)));
        let add = |this: &mut Self, item| {
            let more = worth(this, item)?;
            let sum = this.code.arithmetic(BinaryOp::Add, this.counter(total)?, more)?;
            this.slots[total] = Some(Val::int(sum));
            Some(())
        };
        produce(self, Sink::new(&add, Appetite::Passive))?;
        self.slots[total].clone()
    }

    /// Whether `test` holds of some item.
    pub(super) fn find(
        &mut self,
        produce: Produce,
        test: &dyn Fn(&mut Self, Val) -> Live<Word>,
    ) -> Live<Word> {
        self.decide(|this, found| {
            let look = |this: &mut Self, item| {
                let holds = test(this, item)?;
                this.jump_if(holds, true, found)
            };
            produce(this, Sink::new(&look, Appetite::Some))
        })
    }

    fn extreme(&mut self, is_max: bool, produce: Produce) -> Live<Val> {
        let key = self.key();
        if self.lessons.built.contains(&key) {
            let (items, which) =
                (self.collect(Shape::Never, produce)?, [Builtin::Min, Builtin::Max]);
            let operation = Operation::Builtin(which[usize::from(is_max)], Vec::new());
            return self.borrow(operation, &[items.tuple()], items.item);
        }
        // No item is like none at all, which the general machine tells apart.
        let worst = Word::constant(if is_max { i64::MIN } else { i64::MAX });
        let best = self.push(Some(Val::int(worst)));
        let compare = |this: &mut Self, item: Val| {
            let Some(number) = item.exact_int() else { return this.must_build(key) };
            let old = this.counter(best)?;
            let new = if is_max { this.code.max(old, number) } else { this.code.min(old, number) };
            this.slots[best] = Some(Val::int(new));
            Some(())
        };
        produce(self, Sink::new(&compare, Appetite::Passive))?;
        let best = self.counter(best)?;
        let has_items = self.code.compare(crate::value::CompareOp::Ne, best, worst);
        self.code.require(has_items).map(|()| Val::int(best))
    }
}
