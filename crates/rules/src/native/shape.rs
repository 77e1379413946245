//! The types that are inferred, and how each is laid out in words.

use std::rc::Rc;

use crate::library::Builtin;
use crate::value::Value;

/// The most shapes within one, since `t = t, t` would double them with each line.
const LARGEST: usize = 256;
const DEEPEST: usize = 8;

#[derive(Clone, PartialEq)]
pub(crate) enum Shape {
    /// The items of what is always empty.
    Never,
    None,
    Bool,
    Int,
    /// A finite one, as its bits. Only the library computes with it.
    Float,
    /// A string of one character, as its code.
    Char,
    /// Where its codes start in the arena, and how many there are.
    Text,
    /// A tuple whose length is known, item after item.
    Fixed(Rc<[Shape]>),
    /// Where its items start in the arena, and how many there are.
    Tuple(Rc<Shape>),
    /// Where the arena has the start, the length and the room of its items.
    List(Rc<Shape>, Origin),
    /// Around the tuple of the parts.
    Split(Rc<Shape>),
    /// The points, then the position.
    Gain(Rc<Shape>),
    /// The move alone, since search never reads a label.
    Named(Rc<Shape>),
    /// The start, the stop and the step.
    Range,
    /// These three are known while compiling, and take no words.
    Routine(usize),
    Builtin(Builtin),
    /// A top-level dict or set.
    Table(usize),
}

/// The place in the code that makes a list, which must learn what else the list comes to hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin(pub Option<u64>);

impl PartialEq for Origin {
    /// It has no bearing on the layout.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Shape {
    pub fn fixed(items: impl IntoIterator<Item = Self>) -> Option<Self> {
        Some(Self::Fixed(items.into_iter().collect())).filter(|it| it.size() <= LARGEST)
    }

    pub fn tuple(item: Self) -> Self {
        Self::Tuple(item.into())
    }

    pub fn list(item: Self) -> Self {
        Self::List(item.into(), Origin::default())
    }

    fn inner(&self) -> &[Self] {
        match self {
            Self::Fixed(items) => items,
            Self::Tuple(it) | Self::List(it, _) => std::slice::from_ref(it),
            Self::Split(it) | Self::Gain(it) | Self::Named(it) => std::slice::from_ref(it),
            _ => &[],
        }
    }

    fn size(&self) -> usize {
        1 + self.inner().iter().map(Self::size).sum::<usize>()
    }

    /// The words that a value takes, apart from what it points to.
    #[inline]
    pub fn width(&self) -> usize {
        match self {
            Self::Bool | Self::Int | Self::Float | Self::Char | Self::List(..) => 1,
            Self::Text | Self::Tuple(_) => 2,
            Self::Range => 3,
            Self::Fixed(_) | Self::Split(_) | Self::Gain(_) | Self::Named(_) => self.inner_width(),
            _ => 0,
        }
    }

    fn inner_width(&self) -> usize {
        let points = usize::from(matches!(self, Self::Gain(_)));
        points + self.inner().iter().map(Self::width).sum::<usize>()
    }

    pub fn is_mutable(&self) -> bool {
        matches!(self, Self::List(..)) || self.has_mutable_items()
    }

    pub fn has_mutable_items(&self) -> bool {
        self.inner().iter().any(Self::is_mutable)
    }

    /// Whether it may outlast the call that made it, as a closure here may not.
    pub fn is_data(&self) -> bool {
        !matches!(self, Self::Routine(_)) && self.inner().iter().all(Self::is_data)
    }

    /// Whether nothing can change it, or what it gives when it is called.
    pub fn is_frozen(&self) -> bool {
        self.is_data() && !self.is_mutable()
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int | Self::Bool)
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Char | Self::Text)
    }

    /// What a sequence's items have in common.
    pub fn item(&self) -> Option<Self> {
        match self {
            Self::Char | Self::Text => Some(Self::Char),
            Self::Range => Some(Self::Int),
            Self::Fixed(_) | Self::Tuple(_) | Self::List(..) => {
                self.inner().iter().try_fold(Self::Never, |all, it| all.join(it))
            }
            _ => None,
        }
    }

    /// The narrowest shape that both fit. A `bool` is no `int`, since positions tell them apart.
    pub fn join(&self, other: &Self) -> Option<Self> {
        let inner = |a: &Self, b| a.join(b).map(Rc::new);
        Some(match (self, other) {
            (Self::Never, it) | (it, Self::Never) => it.clone(),
            _ if self == other => self.clone(),
            (Self::Char | Self::Text, Self::Char | Self::Text) => Self::Text,
            (Self::Fixed(a), Self::Fixed(b)) if a.len() == b.len() => {
                Self::Fixed(a.iter().zip(&**b).map(|(a, b)| a.join(b)).collect::<Option<_>>()?)
            }
            (Self::Fixed(_) | Self::Tuple(_), Self::Fixed(_) | Self::Tuple(_)) => {
                Self::tuple(self.item()?.join(&other.item()?)?)
            }
            (Self::List(a, origin), Self::List(b, _)) => Self::List(inner(a, b)?, *origin),
            (Self::Split(a), Self::Split(b)) => Self::Split(inner(a, b)?),
            (Self::Gain(a), Self::Gain(b)) => Self::Gain(inner(a, b)?),
            (Self::Named(a), Self::Named(b)) => Self::Named(inner(a, b)?),
            _ => return None,
        })
    }

    /// The shape of a value, if it takes no more than the words in `room`, which it uses up.
    pub fn of(value: &Value, room: &mut usize) -> Option<Self> {
        Self::of_nested(value, room, 0)
    }

    fn of_nested(value: &Value, room: &mut usize, depth: usize) -> Option<Self> {
        let codes = if let Value::Str(text) = value { text.len() } else { 0 };
        // An item may be stored as a list's header, or as a one-letter text, beside its own words.
        let words = if value.is_number() { 1 } else { codes + 4 };
        let has_too_many =
            matches!(value, Value::Tuple(_) | Value::List(_)) && value.size() >= Some(*room as u64);
        *room = if has_too_many { 0 } else { room.saturating_sub(words) };
        (*room > 0 && depth <= DEEPEST).then_some(())?;
        let mut shape = |it: &Value| Self::of_nested(it, room, depth + 1);
        Some(match value {
            Value::None => Self::None,
            Value::Bool(_) => Self::Bool,
            Value::Int(_) => Self::Int,
            Value::Float(_) => Self::Float,
            Value::Str(_) if codes == 1 => Self::Char,
            Value::Str(_) => Self::Text,
            Value::Range(_) => Self::Range,
            Value::Tuple(tuple) if tuple.class().is_none() => {
                let items: Vec<_> = tuple.as_slice().iter().map(shape).collect::<Option<_>>()?;
                let common = items.iter().try_fold(Self::Never, |all, it| all.join(it));
                common.map(Self::tuple).or_else(|| Self::fixed(items))?
            }
            Value::List(list) => Self::list(
                list.items().iter().try_fold(Self::Never, |all, it| all.join(&shape(it)?))?,
            ),
            _ => return None,
        })
    }
}
