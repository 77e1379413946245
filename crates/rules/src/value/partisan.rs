//! The values of partisan positions. They add and compare, with each other and with numbers.

use std::cmp::Ordering;
use std::rc::Rc;

use surewin_engine::partisan::{Class, Dyadic};
use surewin_engine::workspace::asking::Form;
use surewin_engine::{Budget, msg};

use super::memory::{Charge, OVERHEAD};
use super::{BinaryOp, Host, Res, Value, brief, fault};

pub(crate) struct Partisan {
    pub(super) form: Form,
    _charge: Charge,
}

impl From<Form> for Value {
    fn from(form: Form) -> Self {
        Self::Partisan(Rc::new(Partisan {
            form,
            _charge: Charge::new(OVERHEAD + size_of::<Partisan>()),
        }))
    }
}

fn budget_of(host: &dyn Host) -> Res<&Budget> {
    host.budget().ok_or_else(|| fault::out_of_place("value"))
}

/// The same number, if a game can have it.
fn dyadic(number: &Value) -> Option<Dyadic> {
    match number {
        Value::Float(number) => Dyadic::of_float(*number),
        _ => Dyadic::new(number.as_int()?.into(), 0),
    }
}

impl Partisan {
    pub(super) fn is_zero(&self) -> bool {
        self.form.class() == Class::Second
    }

    /// The int or the float that it equals, if there is one.
    pub(crate) fn as_number(&self) -> Option<Value> {
        let number = self.form.number()?;
        let near = match number.exponent() {
            0 => Value::Int(number.numerator() as i64),
            _ => Value::Float(number.to_float()),
        };
        Some(near).filter(|it| dyadic(it) == Some(number))
    }

    /// For what only numbers can do.
    pub(crate) fn nearest_number(&self) -> Res<Value> {
        self.as_number().map_or_else(|| self.float().map(Value::Float), Ok)
    }

    pub(super) fn float(&self) -> Res<f64> {
        let refusal = || msg!("value-no-number", name = self.form.abridged(40)).into();
        self.form.number().map(Dyadic::to_float).ok_or_else(refusal)
    }

    fn beside(&self, other: &Value, budget: &Budget) -> Res<Form> {
        match other {
            Value::Partisan(other) => Ok(other.form.clone()),
            _ => {
                let number =
                    dyadic(other).ok_or_else(|| msg!("value-bad-operand", found = brief(other)))?;
                Ok(self.form.of_number(number, budget)?)
            }
        }
    }

    pub(super) fn negated(&self, host: &dyn Host) -> Res<Value> {
        Ok(self.form.negated(budget_of(host)?)?.into())
    }

    pub(super) fn order(&self, host: &dyn Host, other: &Value) -> Res<Option<Ordering>> {
        let budget = budget_of(host)?;
        // A number that no game has still lies on one side of it, as infinity does.
        if other.is_number() && dyadic(other).is_none() && other.float()?.abs() > 1.0e18 {
            return Ok(0.0.partial_cmp(&other.float()?));
        }
        Ok(self.form.compare(&self.beside(other, budget)?, budget)?)
    }

    pub(super) fn equals(&self, host: &dyn Host, other: &Value) -> Res<bool> {
        match other {
            Value::Partisan(_) => Ok(self.order(host, other)? == Some(Ordering::Equal)),
            _ => Ok(self.form.number().is_some_and(|it| dyadic(other) == Some(it))),
        }
    }

    /// `a op b`, of which this is one. `None` for what values cannot do.
    pub(super) fn operate(
        &self,
        host: &dyn Host,
        op: BinaryOp,
        a: &Value,
        b: &Value,
    ) -> Res<Option<Value>> {
        let budget = budget_of(host)?;
        let sum = match (op, a.as_int().or(b.as_int())) {
            (BinaryOp::Add, _) => self.beside(a, budget)?.plus(&self.beside(b, budget)?, budget)?,
            (BinaryOp::Sub, _) => {
                self.beside(a, budget)?.plus(&self.beside(b, budget)?.negated(budget)?, budget)?
            }
            (BinaryOp::Mul, Some(times)) => {
                let one = if times < 0 { self.form.negated(budget)? } else { self.form.clone() };
                let mut sum = one.of_number(Dyadic::default(), budget)?;
                for bit in (0..u64::BITS).rev() {
                    sum = sum.plus(&sum, budget)?;
                    if times.unsigned_abs() >> bit & 1 == 1 {
                        sum = sum.plus(&one, budget)?;
                    }
                }
                sum
            }
            _ => return Ok(None),
        };
        Ok(Some(sum.into()))
    }
}
