//! A value that can be added and compared, with the store that it lives in.

#![allow(missing_docs, reason = "only the workspace sees these")]

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dyadic::Dyadic;
use super::forms::{Forms, Id, Named, too_intricate};
use super::thermograph::walls_of;
use super::valuation::{Class, Facts, Valuation};
use crate::base::{Budget, Result, abridge};

/// Options are shared, so a text can be exponentially longer than its form.
const LONGEST_NAME: u64 = 1 << 20;

#[derive(Clone)]
pub struct Form {
    pub(crate) forms: Rc<RefCell<Forms>>,
    pub(crate) id: Id,
}

impl Form {
    fn beside(&self, make: impl FnOnce(&mut Forms) -> Result<Id>) -> Result<Self> {
        Ok(Self { id: make(&mut self.forms.borrow_mut())?, forms: self.forms.clone() })
    }

    /// Another's number in this one's store.
    fn adopt(&self, other: &Self, budget: &Budget) -> Result<Id> {
        if Rc::ptr_eq(&self.forms, &other.forms) {
            return Ok(other.id);
        }
        self.forms.borrow_mut().copy(
            Some(&other.forms.borrow()),
            other.id,
            0,
            &mut FxHashMap::default(),
            budget,
        )
    }

    /// A number, in the same store.
    pub fn of_number(&self, number: Dyadic, budget: &Budget) -> Result<Self> {
        self.beside(|forms| forms.named(Named { number, ..Named::default() }, budget))
    }

    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let other = self.adopt(other, budget)?;
        self.beside(|forms| forms.plus([self.id, other], budget))
    }

    pub fn negated(&self, budget: &Budget) -> Result<Self> {
        self.beside(|forms| forms.copy(None, self.id, 1, &mut FxHashMap::default(), budget))
    }

    /// `None` if they are confused with each other.
    pub fn compare(&self, other: &Self, budget: &Budget) -> Result<Option<Ordering>> {
        let pair = [self.id, self.adopt(other, budget)?];
        let mut forms = self.forms.borrow_mut();
        Ok(match [forms.is_no_better(0, pair, budget)?, forms.is_no_better(1, pair, budget)?] {
            [false, false] => None,
            [is_below, is_above] => Some(is_above.cmp(&is_below)),
        })
    }

    pub fn class(&self) -> Class {
        let [left, right] = self.forms.borrow().node(self.id).floors;
        Class::of([right, left].map(|other| !other.has(Dyadic::ZERO)))
    }

    /// Orders values by how play ends for a side if the other starts.
    pub(crate) fn stop_for(&self, side: usize) -> impl Ord + use<> {
        self.forms.borrow().node(self.id).floors[side]
    }

    pub fn number(&self) -> Option<Dyadic> {
        self.forms.borrow().number(self.id)
    }

    /// The same for equal values.
    pub fn fingerprint(&self) -> u64 {
        self.forms.borrow().node(self.id).fingerprint
    }

    /// Its name, cut to about so many characters.
    pub fn abridged(&self, most: usize) -> String {
        let mut name = String::new();
        self.forms.borrow().write(self.id, most, &mut name);
        abridge(&name, most, " ...")
    }

    /// # Errors
    /// It is too long to write.
    pub fn name(&self) -> Result<String> {
        if self.forms.borrow().node(self.id).width > LONGEST_NAME {
            return Err(too_intricate(msg!("value-too-long", most = LONGEST_NAME)));
        }
        Ok(self.abridged(LONGEST_NAME as usize))
    }

    pub(crate) fn valuation(&self, budget: &Budget) -> Result<Valuation> {
        let name = self.name()?;
        budget.spend(8 + name.len() as u64 / 8)?;
        let walls = walls_of(&self.forms.borrow(), self.id, &mut FxHashMap::default(), budget)?;
        let walls = [0, 1]
            .map(|side| walls[side].iter().map(|it| (it.tax, it.gets.seen_by(side))).collect());
        Ok(Valuation(Facts { name, class: self.class(), number: self.number(), walls }.into()))
    }
}
