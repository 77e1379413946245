//! Making and changing lists.

use super::sequences::Run;
use super::values::LONGEST;
use super::{Lowering, Val};
use crate::native::arena::{LENGTH, ROOM, START};
use crate::native::assembler::Live;
use crate::native::services::Service;
use crate::native::shape::{Origin, Shape};
use crate::native::word::Word;
use crate::value::CompareOp;

/// The items that a new empty list has room for.
const FIRST_ROOM: usize = 16;

impl Lowering {
    /// The items of a list that is made here and starts with such items.
    fn learnt_item(&mut self, item: Shape) -> Live<(Shape, Origin)> {
        let key = self.key();
        let learnt = self.lessons.items.get(&key).unwrap_or(&Shape::Never);
        Some((learnt.join(&item).filter(Shape::is_data)?, Origin(Some(key))))
    }

    /// Has the next pass make such a list for these items too.
    pub(super) fn widen<T>(&mut self, list: &Shape, item: &Shape) -> Live<T> {
        let Shape::List(own, Origin(Some(key))) = list else { return None };
        let learnt = self.lessons.items.entry(*key).or_insert(Shape::Never);
        let widened = learnt.join(own)?.join(item).filter(Shape::is_data)?;
        self.lessons.has_news |= widened != *learnt;
        *learnt = widened;
        None
    }

    /// For items of this very shape, or if that is `Never`, for whatever comes.
    pub(super) fn empty_list(&mut self, item: Shape) -> Live<Val> {
        let is_open = item == Shape::Never;
        let (item, origin) = if is_open { self.learnt_item(item)? } else { (item, Origin(None)) };
        let header = self.allot(ROOM + 1 + FIRST_ROOM * item.width())?;
        let start = self.code.plus(header, ROOM + 1);
        self.store(header, &[start, Word::constant(0), FIRST_ROOM.into()]);
        Some(Val::new(Shape::List(item.into(), origin), [header]))
    }

    /// A list that takes over these items.
    pub(super) fn list_around(&mut self, run: Run) -> Live<Val> {
        let (item, origin) = self.learnt_item(run.item.clone())?;
        let (run, header) = (self.run_as(&run.tuple(), &item)?, self.allot(ROOM + 1)?);
        self.store(header, &[run.start, run.length, run.length]);
        Some(Val::new(Shape::List(item.into(), origin), [header]))
    }

    fn field(&mut self, list: &Val, which: usize) -> Word {
        let at = self.code.plus(list.words[0], which);
        self.load_word(at).within(if which == ROOM { -1 } else { 0 }, LONGEST)
    }

    fn set_length(&mut self, list: &Val, length: Word) {
        let at = self.code.plus(list.words[0], LENGTH);
        self.code.store(at, length);
    }

    pub(super) fn list_run(&mut self, list: &Val) -> [Word; 2] {
        [START, LENGTH].map(|which| self.field(list, which))
    }

    /// The items of a list that is about to be changed.
    pub(super) fn own_run(&mut self, list: &Val) -> Live<Run> {
        matches!(list.shape, Shape::List(..)).then_some(())?;
        let room = self.field(list, ROOM);
        self.code.natural(room)?;
        self.run(list)
    }

    /// The list's items, if these fit among them.
    fn item_for(&mut self, list: &Val, item: &Shape) -> Live<Shape> {
        let Shape::List(own, _) = &list.shape else { return None };
        match own.join(item)? == **own {
            true => Some((**own).clone()),
            false => self.widen(&list.shape, item),
        }
    }

    fn fitted(&mut self, list: &Val, value: Val) -> Live<Val> {
        let item = self.item_for(list, &value.shape)?;
        self.coerce(value, &item)
    }

    pub(super) fn append(&mut self, list: &Val, value: Val) -> Live {
        let value = self.fitted(list, value)?;
        let [length, room] = [LENGTH, ROOM].map(|which| self.field(list, which));
        let (is_full, width) = (self.code.compare(CompareOp::Ge, length, room), value.words.len());
        self.rarely(is_full, |this| this.serve(Service::Reserve { width }, &list.words));
        let run = Run { item: value.shape, start: self.field(list, START), length };
        let (place, longer) = (self.place(&run, length), self.code.plus(length, 1_i64));
        self.store(place, &value.words);
        self.set_length(list, longer);
        Some(())
    }

    pub(super) fn extend(&mut self, list: &Val, items: &Val) -> Live {
        self.own_run(list)?;
        // A list that is extended by itself is read only as far as it went.
        let items = if items.shape.is_mutable() { self.run(items)?.tuple() } else { items.clone() };
        let append = |this: &mut Self, item| this.append(list, item);
        self.each_of(&items, super::Sink::new(&append, super::Appetite::Whole))
    }

    pub(super) fn set_item(&mut self, list: &Val, key: &Val, value: Val) -> Live {
        let (value, run) = (self.fitted(list, value)?, self.own_run(list)?);
        let index = self.checked_index(&run, key)?;
        let place = self.place(&run, index);
        self.store(place, &value.words);
        Some(())
    }

    /// Puts the items of a sequence in place of those from one index up to another.
    pub(super) fn splice(&mut self, list: &Val, [from, to]: [Word; 2], items: &Val) -> Live {
        let item = self.item_for(list, &items.shape.item()?)?;
        let (middle, run) = (self.run_as(items, &item)?, self.own_run(list)?);
        let [before, after] =
            [[Word::constant(0), from], [to, run.length]].map(|ends| self.part(&run, ends));
        let spliced = self.joined(&[before, middle, after])?;
        self.store(list.words[0], &[spliced.start, spliced.length, spliced.length]);
        Some(())
    }

    pub(super) fn pop(&mut self, list: &Val, index: Option<&Val>) -> Live<Val> {
        let run = self.own_run(list)?;
        let at = self.checked_index(&run, index.unwrap_or(&Val::int(-1_i64)))?;
        let (item, next) = (self.item_at(&run, at)?, self.code.plus(at, 1_i64));
        match index {
            Some(_) => self.splice(list, [at, next], &Val::fixed(Vec::new())?)?,
            None => self.set_length(list, at),
        }
        Some(item)
    }
}
