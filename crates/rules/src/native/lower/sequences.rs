//! Strings, tuples and lists as runs of items in the arena. A slice of a string or a tuple is a
//! view, and copies nothing.

use super::values::LONGEST;
use super::{Lowering, Val};
use crate::native::assembler::Live;
use crate::native::services::{Operation, Service};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp};

#[derive(Clone)]
pub(super) struct Run {
    pub item: Shape,
    pub start: Word,
    pub length: Word,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Tuple,
    List,
}

impl Kind {
    pub fn of(value: &Val) -> Option<Self> {
        match value.shape {
            Shape::Char | Shape::Text => Some(Self::Text),
            Shape::Fixed(_) | Shape::Tuple(_) => Some(Self::Tuple),
            Shape::List(..) => Some(Self::List),
            _ => None,
        }
    }
}

impl Run {
    pub fn words(&self) -> [Word; 2] {
        [self.start, self.length]
    }

    pub fn tuple(&self) -> Val {
        Val::new(Shape::tuple(self.item.clone()), self.words())
    }
}

impl Lowering {
    /// The items of a sequence. Those of a list are good only until it changes.
    pub(super) fn run(&mut self, of: &Val) -> Live<Run> {
        self.run_as(of, &of.shape.item()?)
    }

    pub(super) fn run_as(&mut self, of: &Val, item: &Shape) -> Live<Run> {
        let [start, length] = match &of.shape {
            Shape::Text | Shape::Tuple(_) => [of.words[0], of.words[1]],
            Shape::List(..) => self.list_run(of),
            Shape::Char => return self.lay_out(vec![of.clone()], item),
            _ => return self.lay_out(of.fields()?, item),
        };
        let run = Run { item: of.shape.item()?, start, length };
        if run.item == *item || run.item == Shape::Never {
            return Some(Run { item: item.clone(), ..run });
        }
        self.collect(item.clone(), &|this, sink| this.each_of(&run.tuple(), sink))
    }

    fn lay_out(&mut self, items: Vec<Val>, item: &Shape) -> Live<Run> {
        let (length, mut words) = (items.len().into(), Vec::new());
        for value in items {
            words.extend(self.coerce(value, item)?.words);
        }
        let start = self.allot(words.len())?;
        self.store(start, &words);
        Some(Run { item: item.clone(), start, length })
    }

    /// A sequence of items that no list has.
    pub(super) fn sequence(&mut self, kind: Kind, run: Run) -> Live<Val> {
        match kind {
            Kind::Text => Some(Val::new(Shape::Text, run.words())),
            Kind::Tuple => Some(run.tuple()),
            Kind::List => self.list_around(run),
        }
    }

    pub(super) fn length(&mut self, of: &Val) -> Live<Word> {
        match &of.shape {
            Shape::Char => Some(Word::constant(1)),
            Shape::Fixed(items) => Some(items.len().into()),
            _ => Kind::of(of).and_then(|_| self.run(of)).map(|run| run.length),
        }
    }

    pub(super) fn place(&mut self, run: &Run, index: Word) -> Word {
        let offset = self.code.times(index, run.item.width());
        self.code.plus(run.start, offset)
    }

    pub(super) fn item_at(&mut self, run: &Run, index: Word) -> Live<Val> {
        let place = self.place(run, index);
        self.load(&run.item, place)
    }

    /// A negative index counts from the end.
    pub(super) fn counted_forward(&mut self, index: Word, length: Word) -> Word {
        let is_negative = self.code.compare(CompareOp::Lt, index, Word::constant(0));
        let added = self.code.select(is_negative, length, Word::constant(0));
        self.code.plus(index, added)
    }

    pub(super) fn checked_index(&mut self, run: &Run, index: &Val) -> Live<Word> {
        let index = self.counted_forward(index.number()?, run.length);
        let exists = self.code.is_index(index, run.length);
        self.code.require(exists).map(|()| index.within(0, LONGEST))
    }

    pub(super) fn item(&mut self, of: Val, key: Val) -> Live<Val> {
        if let (Some(fields), Some(index)) = (of.fields(), key.number().and_then(Word::known)) {
            let index = if index < 0 { index + fields.len() as i64 } else { index };
            return fields.into_iter().nth(usize::try_from(index).ok()?);
        }
        let result = match of.shape {
            Shape::Table(table) => self.constants.entry(table).values?,
            Shape::Range => Shape::Int,
            _ => {
                let run = self.run(&of)?;
                let index = self.checked_index(&run, &key)?;
                return self.item_at(&run, index);
            }
        };
        self.borrow(Operation::Index, &[of, key], result)
    }

    /// An end of a slice, between 0 and `length`.
    pub(super) fn bound(&mut self, given: &Val, length: Word, left_out: Word) -> Live<Word> {
        if given.shape == Shape::None {
            return Some(left_out);
        }
        let bound = self.counted_forward(given.number()?, length);
        let bound = self.code.min(bound, length);
        Some(self.code.max(bound, Word::constant(0)))
    }

    /// Where a slice of step 1 starts and ends.
    pub(super) fn ends(&mut self, run: &Run, start: &Val, stop: &Val) -> Live<[Word; 2]> {
        let from = self.bound(start, run.length, Word::constant(0))?;
        let to = self.bound(stop, run.length, run.length)?;
        Some([from, if stop.shape == Shape::None { to } else { self.code.max(from, to) }])
    }

    pub(super) fn part(&mut self, run: &Run, [from, to]: [Word; 2]) -> Run {
        let length = self.code.minus(to, from).within(0, LONGEST);
        Run { item: run.item.clone(), start: self.place(run, from), length }
    }

    pub(super) fn slice(&mut self, [of, start, stop, step]: [Val; 4]) -> Live<Val> {
        let (kind, run) = (Kind::of(&of)?, self.run(&of)?);
        if step.shape == Shape::None {
            let ends = self.ends(&run, &start, &stop)?;
            let part = self.part(&run, ends);
            let part = if kind == Kind::List { self.joined(&[part])? } else { part };
            return self.sequence(kind, part);
        }
        let part = if step == Val::int(-1_i64) && [&start, &stop] == [&Val::none(); 2] {
            self.collect(run.item.clone(), &|this, sink| this.each_backward(&run.tuple(), sink))?
        } else {
            let whole = run.tuple();
            let result = whole.shape.clone();
            let part = self.borrow(Operation::Slice, &[whole, start, stop, step], result)?;
            self.run(&part)?
        };
        self.sequence(kind, part)
    }

    /// A copy of the items of runs that are alike.
    pub(super) fn joined(&mut self, runs: &[Run]) -> Live<Run> {
        let item = runs.first()?.item.clone();
        let length =
            runs.iter().fold(Word::constant(0), |all, run| self.code.plus(all, run.length));
        // Even items of no words take room, which bounds every length.
        let words = self.code.times(length, item.width().max(1));
        let joined = Run { item, start: self.allot(words)?, length: length.within(0, LONGEST) };
        runs.iter().fold(joined.start, |to, run| {
            let words = self.code.times(run.length, run.item.width());
            self.code.copy(run.start, to, words);
            self.code.plus(to, words)
        });
        // As the general machine charges, since work also bounds what a side question stores.
        let cheapness = Word::constant(if joined.item == Shape::Char { 3 } else { 0 });
        let work = self.code.arithmetic(BinaryOp::Shr, words, cheapness)?;
        self.burn(work).map(|()| joined)
    }

    pub(super) fn served_run(&mut self, item: Shape) -> Live<Run> {
        let tuple = self.served(&Shape::tuple(item))?;
        self.run(&tuple)
    }

    /// The sum of sequences of one kind.
    pub(super) fn concatenate(&mut self, all: &[Val]) -> Live<Val> {
        let kind =
            Kind::of(all.first()?).filter(|&it| all.iter().all(|x| Kind::of(x) == Some(it)))?;
        if let Some(fields) = all.iter().map(Val::fields).collect::<Option<Vec<_>>>() {
            return Val::fixed(fields.concat());
        }
        let item = all.iter().try_fold(Shape::Never, |all, it| all.join(&it.shape.item()?))?;
        let runs: Vec<_> = all.iter().map(|it| self.run_as(it, &item)).collect::<Live<_>>()?;
        let run = self.joined(&runs)?;
        self.sequence(kind, run)
    }

    pub(super) fn repeated(&mut self, of: &Val, times: Word) -> Live<Val> {
        let (kind, run) = (Kind::of(of)?, self.run(of)?);
        let times = self.code.max(times, Word::constant(0));
        self.serve(Service::Repeat { width: run.item.width() }, &[run.start, run.length, times])?;
        let run = self.served_run(run.item)?;
        self.sequence(kind, run)
    }
}
