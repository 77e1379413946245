//! Calls of the file's own functions, which are all inlined.

use std::rc::Rc;

use super::{Lowering, Owner, Scope, Sink, Slot, Val};
use crate::ir::{self, Call, Callee, Expr, ExprKind, Item, Variable};
use crate::native::analysis;
use crate::native::assembler::Live;
use crate::native::shape::Shape;
use crate::value::{Str, Value};
use crate::vm::Closure;

/// A function with what it has captured.
pub(super) struct Routine {
    pub function: Rc<ir::Function>,
    captured: Vec<Captured>,
    defaults: Vec<Val>,
}

enum Captured {
    Slot(Slot),
    Value(Option<Value>),
}

/// What the caller wants of a call.
#[derive(Clone, Copy)]
pub(super) enum Output<'a> {
    Value,
    /// What it yields, or the items of what it returns.
    Items(Sink<'a>),
}

pub(super) type Keywords = Vec<(Str, Val)>;

/// A routine, its arguments, and for a generator expression what it loops over first.
type Prepared<'e> = (Rc<Routine>, Vec<Val>, Option<&'e Expr>);

impl Routine {
    /// Whether it sees no variable of its callers.
    pub fn is_closed(&self) -> bool {
        self.captured.iter().all(|it| matches!(it, Captured::Value(_)))
            && self.defaults.iter().all(|it| it.shape.is_frozen())
    }

    fn bind(&self, given: Vec<Val>, named: Keywords) -> Option<Vec<Val>> {
        let signature = &self.function.signature;
        (!signature.variadic && given.len() <= signature.positional).then_some(())?;
        let mut bound: Vec<_> = given.into_iter().map(Some).collect();
        bound.resize(signature.parameters.len(), None);
        for (name, value) in named {
            let at = signature.parameters.iter().position(|it| it.name == name.as_str())?;
            (at >= signature.positional_only && bound[at].replace(value).is_none()).then_some(())?;
        }
        let mut defaults = self.defaults.iter();
        let filled = bound.into_iter().zip(&signature.parameters).map(|(value, parameter)| {
            value.or(parameter.has_default.then(|| defaults.next().cloned()).flatten())
        });
        filled.collect()
    }
}

impl<'a> Scope<'a> {
    pub(super) fn yields(&self) -> Option<Sink<'a>> {
        let Output::Items(sink) = self.output else { return None };
        self.function.is_generator.then_some(sink)
    }

    /// The slot of the returned value.
    pub(super) fn result(&self) -> usize {
        self.slots[self.function.locals.len()].at
    }

    /// What a generator expression's parameter stands for, if `expr` is that.
    pub(super) fn items_in_caller(&self, expr: &Expr) -> Option<(&'a Expr, &'a Scope<'a>)> {
        matches!(expr.kind, ExprKind::Variable(Variable::Local(0))).then_some(())?;
        self.first_items.zip(self.caller)
    }
}

impl Lowering {
    pub(super) fn routine_of(&mut self, function: &Value) -> Live<Rc<Routine>> {
        let closure = Closure::of(function)?;
        let captured =
            closure.cells.iter().map(|it| Captured::Value(it.borrow().clone())).collect();
        let defaults =
            closure.defaults.iter().map(|it| self.at(self.span, |this| this.constant(it)));
        let defaults = defaults.collect::<Live<_>>()?;
        Some(Rc::new(Routine { function: closure.definition()?.clone(), captured, defaults }))
    }

    pub(super) fn routine_value(&mut self, routine: Rc<Routine>) -> Val {
        self.routines.push(routine);
        Val::new(Shape::Routine(self.routines.len() - 1), [])
    }

    pub(super) fn define(
        &mut self,
        function: &Rc<ir::Function>,
        defaults: &[Expr],
        scope: &Scope,
    ) -> Live<Val> {
        let defaults = self.values(&defaults.iter().collect::<Vec<_>>(), scope)?;
        let captured = function.captures.iter().map(|it| Captured::Slot(scope.slots[it.outer]));
        let routine =
            Routine { function: function.clone(), captured: captured.collect(), defaults };
        Some(self.routine_value(Rc::new(routine)))
    }

    pub(super) fn call(&mut self, call: &Call, scope: &Scope) -> Live<Val> {
        match &call.callee {
            Callee::Builtin(builtin) => self.call_builtin(*builtin, call, scope),
            Callee::Method(of, method) if call.keywords.is_empty() => {
                self.call_method(of, *method, &Item::all_plain(&call.args)?, scope)
            }
            Callee::Method(of, method) => self.sort_by_keyword(of, *method, call, scope),
            Callee::Value(callee) => {
                let (routine, given, _) = self.prepare(callee, call, scope)?;
                self.inline(&routine, given, Some(scope), Output::Value, None)
            }
        }
    }

    pub(super) fn arguments(&mut self, call: &Call, scope: &Scope) -> Live<(Vec<Val>, Keywords)> {
        let given = self.values(&Item::all_plain(&call.args)?, scope)?;
        let named =
            call.keywords.iter().map(|(name, it)| Some((name.clone(), self.value(it, scope)?)));
        Some((given, named.collect::<Live<_>>()?))
    }

    pub(super) fn prepare<'e>(
        &mut self,
        callee: &Expr,
        call: &'e Call,
        scope: &Scope,
    ) -> Live<Prepared<'e>> {
        let Shape::Routine(number) = self.value(callee, scope)?.shape else { return None };
        let routine = self.routines[number].clone();
        if let Some(items) = analysis::first_items(&routine.function, call) {
            return Some((routine, Vec::new(), Some(items)));
        }
        let (given, named) = self.arguments(call, scope)?;
        let given = routine.bind(given, named)?;
        Some((routine, given, None))
    }

    /// Calls a function that is a value, as `map` does.
    pub(super) fn apply(&mut self, function: &Val, given: Vec<Val>, scope: &Scope) -> Live<Val> {
        match function.shape {
            Shape::Builtin(builtin) => self.builtin(builtin, given, Vec::new()),
            Shape::Routine(number) => {
                let routine = self.routines[number].clone();
                let given = routine.bind(given, Vec::new())?;
                self.inline(&routine, given, Some(scope), Output::Value, None)
            }
            _ => None,
        }
    }

    pub(super) fn inline(
        &mut self,
        routine: &Routine,
        given: Vec<Val>,
        caller: Option<&Scope>,
        output: Output,
        first_items: Option<&Expr>,
    ) -> Live<Val> {
        let function = &*routine.function;
        let mut callers = std::iter::successors(caller, |it| it.caller);
        let is_recursive = callers.any(|it| std::ptr::eq(it.function, function));
        let is_held = function.is_generator && matches!(output, Output::Value);
        (!is_recursive && !is_held && !function.signature.variadic).then_some(())?;
        self.at(function.signature.span, |this| {
            let result = this.push(Some(Val::none()));
            let returned = this.label();
            let mut given = given.into_iter();
            let own = |at| Slot { at, owner: Owner::This };
            let mut slots: Vec<_> =
                function.locals.iter().map(|_| own(this.push(given.next()))).collect();
            for (capture, captured) in function.captures.iter().zip(&routine.captured) {
                let slot = &mut slots[capture.inner];
                match captured {
                    Captured::Slot(Slot { at, owner: Owner::This }) => {
                        *slot = Slot { at: *at, owner: Owner::Outer };
                    }
                    Captured::Slot(outer) => *slot = *outer,
                    Captured::Value(value) => {
                        this.slots[slot.at] = value.as_ref().and_then(|it| this.constant(it));
                        slot.owner = Owner::Past;
                    }
                }
            }
            slots.push(own(result));
            let key = this.key();
            let (output, gatherer) = match (output, analysis::gatherer(function)) {
                (Output::Items(sink), Some(local)) if !this.lessons.built.contains(&key) => {
                    (Output::Items(sink.in_place_of(key)), Some(local))
                }
                _ => (output, None),
            };
            let (slots, emits, exits) = (&slots[..], None, None);
            let scope = Scope {
                function,
                slots,
                caller,
                first_items,
                output,
                returned,
                gatherer,
                emits,
                exits,
            };
            this.block(&function.body, &scope).and_then(|()| this.give_back(None, &scope));
            this.code.give_up();
            this.land(returned)?;
            this.slots[result].clone()
        })
    }
}
