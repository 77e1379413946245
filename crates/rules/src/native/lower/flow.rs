//! Branches and loops: where paths meet, the slots that differ become a block's parameters.

use cranelift_codegen::ir::Block;

use super::{FUEL_SLOT, Lowering, Val};
use crate::native::arena::FUEL;
use crate::native::assembler::Live;
use crate::native::services::Service;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::CompareOp;

/// A place further on.
#[derive(Clone, Copy)]
pub(super) struct Label(usize);

pub(super) struct Join {
    /// How many slots there are at that place.
    depth: usize,
    /// The blocks that wait to jump there, each with its slots.
    edges: Vec<(Block, Vec<Option<Val>>)>,
}

/// What becomes of a slot where paths meet.
#[derive(Clone, PartialEq)]
pub(super) enum Carried {
    Same,
    /// With whether it is a number that is never negative.
    Varies(Shape, bool),
    Lost,
}

impl Carried {
    /// Widens it so that `value` fits too.
    fn admit(&mut self, value: &Option<Val>) {
        let (shape, is_natural) = match self {
            Self::Same => (&Shape::Never, true),
            Self::Varies(shape, is_natural) => (&*shape, *is_natural),
            Self::Lost => return,
        };
        let widened = value.as_ref().filter(|it| it.shape.is_data()).and_then(|it| {
            let is_natural = is_natural && it.number().is_some_and(|it| it.least >= 0);
            Some(Self::Varies(shape.join(&it.shape)?, is_natural))
        });
        *self = widened.unwrap_or(Self::Lost);
    }
}

impl Lowering {
    pub(super) fn label(&mut self) -> Label {
        self.joins.push(Join { depth: self.slots.len(), edges: Vec::new() });
        Label(self.joins.len() - 1)
    }

    /// Always `None`, since nothing follows a jump.
    pub(super) fn jump<T>(&mut self, Label(to): Label) -> Live<T> {
        let join = &mut self.joins[to];
        join.edges.push((self.code.suspend()?, self.slots[..join.depth].to_vec()));
        None
    }

    pub(super) fn jump_if(&mut self, test: Word, is_true: bool, to: Label) -> Live {
        if let Some(test) = test.known() {
            return if (test != 0) == is_true { self.jump(to) } else { Some(()) };
        }
        let (taken, join) = (self.code.block(), &mut self.joins[to.0]);
        join.edges.push((taken, self.slots[..join.depth].to_vec()));
        match is_true {
            true => self.code.branch(test, taken),
            false => self.code.branch_unless(test, taken),
        }
        Some(())
    }

    /// Ends a path: at `to` if it got this far, and else by giving up.
    pub(super) fn leave(&mut self, path: Live, to: Label) {
        path.and_then(|()| self.jump::<()>(to));
        self.code.give_up();
    }

    /// Lowers some code that may jump to its own end.
    pub(super) fn until(&mut self, lower: impl FnOnce(&mut Self, Label) -> Live) -> Live {
        let end = self.label();
        let path = lower(self, end);
        self.leave(path, end);
        self.land(end)
    }

    /// Goes on from a label, once all jumps to it are known.
    pub(super) fn land(&mut self, Label(at): Label) -> Live {
        let mut edges = std::mem::take(&mut self.joins[at].edges);
        if edges.len() <= 1 {
            let (block, slots) = edges.pop()?;
            self.code.enter(block);
            self.slots = slots;
            return Some(());
        }
        let first = edges[0].1.clone();
        let mut carried = vec![Carried::Same; first.len()];
        for (at, how) in carried.iter_mut().enumerate() {
            if edges.iter().any(|(_, slots)| slots[at] != first[at]) {
                edges.iter().for_each(|(_, slots)| how.admit(&slots[at]));
            }
        }
        let mut arrivals = Vec::new();
        for (block, slots) in edges {
            self.code.enter(block);
            self.slots = slots;
            match self.carry(&carried) {
                Some(words) => arrivals.extend(self.code.suspend().map(|block| (block, words))),
                None => self.code.give_up(),
            }
        }
        let (count, target) = (arrivals.first()?.1.len(), self.code.block());
        let parameters: Vec<_> = (0..count)
            .map(|at| {
                let words = arrivals.iter().map(|(_, words)| words[at]);
                let (least, most) = (words.clone().map(|it| it.least), words.map(|it| it.most));
                let parameter = self.code.parameter(target);
                parameter.within(least.min().unwrap_or(0), most.max().unwrap_or(0))
            })
            .collect();
        for (block, words) in arrivals {
            self.code.enter(block);
            self.code.jump(target, &words);
        }
        self.code.enter(target);
        self.slots = first;
        self.receive(&carried, parameters);
        Some(())
    }

    /// The words of the slots that vary.
    fn carry(&mut self, carried: &[Carried]) -> Live<Vec<Word>> {
        let mut words = Vec::new();
        for (at, how) in carried.iter().enumerate() {
            if let Carried::Varies(shape, _) = how {
                words.extend(self.coerce(self.slots[at].clone()?, shape)?.words);
            }
        }
        Some(words)
    }

    fn receive(&mut self, carried: &[Carried], parameters: Vec<Word>) {
        let mut parameters = parameters.into_iter();
        for (slot, how) in self.slots.iter_mut().zip(carried) {
            match how {
                Carried::Same => {}
                Carried::Lost => *slot = None,
                Carried::Varies(shape, is_natural) => {
                    let least = if *is_natural { 0 } else { i64::MIN };
                    let words = parameters.by_ref().take(shape.width());
                    *slot =
                        Some(Val::new(shape.clone(), words.map(|it| it.within(least, i64::MAX))));
                }
            }
        }
    }

    /// Lowers `round` as a loop, which only a jump leaves. So it is always `None`.
    pub(super) fn repeat(&mut self, round: impl FnOnce(&mut Self) -> Live) -> Live {
        let key = self.key();
        let mut carried = self.lessons.loops.get(&key).cloned().unwrap_or_default();
        carried.resize(self.slots.len(), Carried::Same);
        carried[FUEL_SLOT] = Carried::Varies(Shape::Int, false);
        let varying = carried.iter_mut().zip(&self.slots).filter(|it| *it.0 != Carried::Same);
        varying.for_each(|(how, slot)| how.admit(slot));

        let (words, head) = (self.carry(&carried)?, self.code.block());
        self.code.jump(head, &words);
        self.code.enter(head);
        let parameters = words.iter().map(|_| self.code.parameter(head)).collect();
        self.receive(&carried, parameters);
        let (before, fuel) = (self.slots.clone(), self.counter(FUEL_SLOT)?);
        let outer = std::mem::take(&mut self.marks);
        let path = round(self);
        let marks = std::mem::replace(&mut self.marks, outer);
        path?;
        self.slots.truncate(before.len());

        let mut needed = carried.clone();
        for ((how, before), after) in needed.iter_mut().zip(&before).zip(&self.slots) {
            if before.is_some() && before != after {
                how.admit(before);
                how.admit(after);
            }
        }
        if needed != carried {
            self.lessons.loops.insert(key, needed);
            self.lessons.has_news = true;
            return None;
        }
        self.burn((1 + marks).into())?;
        let (mut words, pause) = (self.carry(&carried)?, self.code.rare_block());
        let is_spent = self.code.compare(CompareOp::Lt, fuel, Word::constant(0));
        self.code.branch(is_spent, pause);
        self.code.jump(head, &words);
        self.code.enter(pause);
        self.save_fuel()?;
        self.serve(Service::Pause(Some(self.span)), &[])?;
        words[FUEL_SLOT] = self.code.load(FUEL);
        self.code.jump(head, &words);
        None
    }

    /// The number in a slot of the compiler's own.
    pub(super) fn counter(&self, slot: usize) -> Live<Word> {
        self.slots[slot].as_ref()?.number()
    }

    pub(super) fn burn(&mut self, work: Word) -> Live {
        let fuel = self.code.minus(self.counter(FUEL_SLOT)?, work);
        self.slots[FUEL_SLOT] = Some(Val::int(fuel));
        Some(())
    }

    pub(super) fn save_fuel(&mut self) -> Live {
        self.code.store(FUEL, self.counter(FUEL_SLOT)?);
        Some(())
    }

    /// Runs `lower` only where `test` is true, which is seldom. It must assign no slot.
    pub(super) fn rarely(&mut self, test: Word, lower: impl FnOnce(&mut Self) -> Live) {
        let (rare, next) = (self.code.rare_block(), self.code.block());
        self.code.branch(test, rare);
        self.code.jump(next, &[]);
        self.code.enter(rare);
        match lower(self) {
            Some(()) => self.code.jump(next, &[]),
            None => self.code.give_up(),
        }
        self.code.enter(next);
    }
}
