//! Values while compiling: how they change shape, lie in the arena and go to a service.

use std::rc::Rc;

use super::Lowering;
use crate::native::arena::{DESK, TOP};
use crate::native::assembler::Live;
use crate::native::services::{Operation, Service};
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::CompareOp;

/// More than any arena has words, and so more than any address or length.
pub(super) const LONGEST: i64 = 1 << 31;

#[derive(Clone, PartialEq)]
pub(super) struct Val {
    pub shape: Shape,
    pub words: Vec<Word>,
}

impl Val {
    pub fn new(shape: Shape, words: impl IntoIterator<Item = Word>) -> Self {
        let most = match shape {
            Shape::Bool => Some(1),
            Shape::Char | Shape::Text | Shape::Tuple(_) | Shape::List(..) => Some(LONGEST),
            _ => None,
        };
        let words = words.into_iter().map(|it| most.map_or(it, |most| it.within(0, most)));
        Self { shape, words: words.collect() }
    }

    pub fn none() -> Self {
        Self::new(Shape::None, [])
    }

    pub fn int(number: impl Into<Word>) -> Self {
        Self::new(Shape::Int, [number.into()])
    }

    pub fn bool(truth: Word) -> Self {
        Self::new(Shape::Bool, [truth])
    }

    pub fn fixed(items: Vec<Self>) -> Option<Self> {
        let shape = Shape::fixed(items.iter().map(|it| it.shape.clone())).filter(Shape::is_data)?;
        Some(Self::new(shape, items.into_iter().flat_map(|it| it.words)))
    }

    /// Within a `split`, a `gain` or a `named`.
    pub fn wrapped(self, wrap: fn(Rc<Shape>) -> Shape) -> Self {
        Self { shape: wrap(self.shape.into()), words: self.words }
    }

    /// An `int` or a `bool`.
    pub fn number(&self) -> Option<Word> {
        self.shape.is_number().then(|| self.words[0])
    }

    pub fn exact_int(&self) -> Option<Word> {
        (self.shape == Shape::Int).then(|| self.words[0])
    }

    /// The items of a tuple whose length is known.
    pub fn fields(&self) -> Option<Vec<Self>> {
        let Shape::Fixed(shapes) = &self.shape else { return None };
        let mut words = self.words.iter().copied();
        Some(
            shapes
                .iter()
                .map(|it| Self::new(it.clone(), words.by_ref().take(it.width())))
                .collect(),
        )
    }
}

impl Lowering {
    /// The same value in a shape that is as wide or wider.
    pub(super) fn coerce(&mut self, value: Val, to: &Shape) -> Live<Val> {
        let within = |shape: &Rc<Shape>, skipped| {
            Val::new((**shape).clone(), value.words[skipped..].iter().copied())
        };
        let words = match (&value.shape, to) {
            (from, _) if from == to => value.words,
            (Shape::Fixed(from), Shape::Fixed(to)) if from.len() == to.len() => {
                let mut words = Vec::new();
                for (field, shape) in value.fields()?.into_iter().zip(&**to) {
                    words.extend(self.coerce(field, shape)?.words);
                }
                words
            }
            (Shape::Char, Shape::Text) | (Shape::Fixed(_) | Shape::Tuple(_), Shape::Tuple(_)) => {
                let run = self.run_as(&value, &to.item()?)?;
                vec![run.start, run.length]
            }
            // Other names may hold the same list, so it must be made that way.
            (Shape::List(..), Shape::List(item, _)) => return self.widen(&value.shape, item),
            (Shape::Split(from), Shape::Split(to)) | (Shape::Named(from), Shape::Named(to)) => {
                self.coerce(within(from, 0), to)?.words
            }
            (Shape::Gain(from), Shape::Gain(to)) => {
                [vec![value.words[0]], self.coerce(within(from, 1), to)?.words].concat()
            }
            _ => return None,
        };
        Some(Val::new(to.clone(), words))
    }

    pub(super) fn load_word(&mut self, at: Word) -> Word {
        at.known().and_then(|at| self.constants.word(at)).unwrap_or_else(|| self.code.load(at))
    }

    pub(super) fn load(&mut self, shape: &Shape, at: Word) -> Live<Val> {
        let word = |offset: usize| {
            let at = self.code.plus(at, offset);
            self.load_word(at)
        };
        let words: Vec<_> = (0..shape.width()).map(word).collect();
        (*shape != Shape::Never).then(|| Val::new(shape.clone(), words))
    }

    pub(super) fn store(&mut self, at: Word, words: &[Word]) {
        for (offset, &word) in words.iter().enumerate() {
            let at = self.code.plus(at, offset);
            self.code.store(at, word);
        }
    }

    /// Takes words from the top of the arena.
    pub(super) fn allot(&mut self, words: impl Into<Word>) -> Live<Word> {
        let start = self.code.load(TOP).within(0, LONGEST);
        let end = self.code.plus(start, words);
        self.code.store(TOP, end);
        let fits = self.code.compare(CompareOp::Le, end, self.code.words().into());
        self.code.require(fits).map(|()| start)
    }

    pub(super) fn serve(&mut self, service: Service, arguments: &[Word]) -> Live {
        (arguments.len() <= DESK.len()).then_some(())?;
        self.store(DESK.start.into(), arguments);
        self.services.push(service);
        self.code.serve(self.services.len() - 1);
        Some(())
    }

    /// What a service has left on the desk.
    pub(super) fn served(&mut self, shape: &Shape) -> Live<Val> {
        self.load(shape, DESK.start.into())
    }

    /// Has the general machine's library work on copies. It gives up on a result of another shape.
    pub(super) fn borrow(
        &mut self,
        operation: Operation,
        given: &[Val],
        result: Shape,
    ) -> Live<Val> {
        let words: Vec<_> = given.iter().flat_map(|it| it.words.iter().copied()).collect();
        let arguments: Vec<_> = given.iter().map(|it| it.shape.clone()).collect();
        // The result would hold copies of the lists that it should share.
        if result.is_mutable() && arguments.iter().any(Shape::has_mutable_items) {
            return None;
        }
        self.serve(Service::Borrowed { operation, arguments, result: result.clone() }, &words)?;
        self.served(&result)
    }
}
