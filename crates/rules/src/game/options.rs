//! Turns what a rules file yields into positions, and says what is wrong with anything else.

use surewin_engine::game::{Flow, Play, Successor, Visitor};
use surewin_engine::{Budget, msg};

use super::keys::Keys;
use crate::program::Yielded;
use crate::value::{Res, Value, brief};

pub(super) struct Options {
    pub keys: Keys,
    pub play: Play,
    pub has_outcome: bool,
    pub arity: usize,
    /// Whether the only parameter is a tuple of numbers.
    pub is_row: bool,
    /// Room for the parts of a split.
    pub parts: Vec<i64>,
    /// Whether any move so far has had a label, or the quicker back end may have dropped one.
    pub has_labels: bool,
}

impl Options {
    /// The key of a yielded position.
    #[inline]
    pub fn key(&mut self, yielded: Yielded, budget: &Budget) -> Res<i64> {
        match yielded {
            Yielded::Value(value) => self.key_of(value, budget),
            Yielded::Items(items) if self.arity > 1 && items.len() == self.arity => {
                self.keys.key(items, budget)
            }
            Yielded::Items(items) if self.arity == 1 => self.keys.of_tuple(items, budget),
            Yielded::Text(text) if self.arity == 1 && !self.is_row => {
                self.keys.of_text(text, budget)
            }
            _ => self.key_of(&yielded.to_value(), budget),
        }
    }

    #[inline]
    fn key_of(&mut self, position: &Value, budget: &Budget) -> Res<i64> {
        let arity = self.arity;
        match position {
            Value::Tuple(_) | Value::List(_) if arity == 1 => {}
            Value::Tuple(tuple) if tuple.as_slice().len() == arity => {
                return self.keys.key(tuple.as_slice(), budget);
            }
            Value::List(list) if list.items().len() == arity => {
                return self.keys.key(&list.items(), budget);
            }
            Value::Split(_) | Value::Gain(_) | Value::Named(_) => {
                return Err(msg!("yield-nested", found = position.type_name()).into());
            }
            _ if self.is_row => return Err(msg!("yield-not-row", found = brief(position)).into()),
            _ if arity > 1 => {
                return Err(msg!("yield-wrong-arity", found = brief(position), arity).into());
            }
            _ => {}
        }
        self.keys.key(std::slice::from_ref(position), budget)
    }

    /// Hands a yielded move to `visit`.
    #[inline(always)]
    pub fn visit(
        &mut self,
        yielded: Yielded,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Res<Flow> {
        let packed = match yielded {
            Yielded::Value(value) if self.arity == 1 && !self.is_row => {
                self.keys.packed(std::slice::from_ref(value))
            }
            Yielded::Items(items) if self.arity > 1 && items.len() == self.arity => {
                self.keys.packed(items)
            }
            _ => None,
        };
        match packed {
            Some(key) => Ok(visit(Successor::to(&key))),
            None => self.visit_any(yielded, budget, visit),
        }
    }

    #[inline(never)]
    fn visit_any(
        &mut self,
        yielded: Yielded,
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Res<Flow> {
        match yielded {
            Yielded::Value(Value::Named(it)) if !matches!(it.as_slice()[1], Value::Named(_)) => {
                self.has_labels = true;
                self.visit(Yielded::Value(&it.as_slice()[1]), budget, visit)
            }
            Yielded::Value(Value::Split(parts)) => {
                self.visit_split(parts.as_slice(), budget, visit)
            }
            Yielded::Value(Value::Gain(_)) if !self.play.has_scores() => {
                Err(msg!("yield-gain-unscored").into())
            }
            Yielded::Value(Value::Gain(gain)) => {
                Ok(visit(Successor::to(&self.key_of(&gain.position, budget)?).gaining(gain.points)))
            }
            _ => Ok(visit(Successor::to(&self.key(yielded, budget)?))),
        }
    }

    pub fn may_split(&self) -> bool {
        !self.has_outcome && matches!(self.play, Play::Normal | Play::Misere | Play::Conway)
    }

    fn visit_split(
        &mut self,
        parts: &[Value],
        budget: &Budget,
        visit: &mut impl Visitor<i64>,
    ) -> Res<Flow> {
        if !self.may_split() {
            return Err(msg!("yield-split-refused").into());
        }
        self.parts.clear();
        for part in parts {
            let key = self.key_of(part, budget)?;
            self.parts.push(key);
        }
        self.keys.check_sum(&self.parts)?;
        budget.spend(parts.len() as u64 / 4)?;
        Ok(visit(Successor::split(&self.parts)))
    }
}
