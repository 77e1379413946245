//! What a running program is allowed, and how its faults get their places.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use surewin_engine::workspace::Holding;
use surewin_engine::{Budget, Error, ErrorKind, Setting, msg};

use crate::front::Source;
use crate::ir::{FileKind, Span};
use crate::library::{Arguments, Builtin};
use crate::value::fault::Cause;
use crate::value::{Fault, Host, Keywords, Opaque, Res, Value, fault, memory};

/// Steps between two looks at the limits and the budget.
const STRETCH: u64 = 1 << 12;

const INSTALMENT: u64 = 1 << 15;
const MOST_INSTALMENTS: u64 = 1 << 10;

/// What the library may use between two calls of the user's code, and some for ourselves.
const STACK_MARGIN: usize = 320 << 10;
const STACK_SEGMENT: usize = 4 << 20;

/// Generous for the native stack that one level of calls takes.
const STACK_PER_CALL: usize = 2 << 10;

pub(crate) type Print = Rc<dyn Fn(&str)>;

/// What a problem file's `main` or generator is given, and the rules are not.
pub(crate) trait Services {
    fn answer(&self, caller: Caller, builtin: Builtin, args: Arguments) -> Res<Value>;

    /// Takes what is printed to standard output.
    fn output(&self, host: &mut dyn Host, text: &str) -> Res<()>;
}

/// The code that asks for a service.
pub(crate) struct Caller<'a> {
    pub(crate) host: &'a mut dyn Host,
    pub(crate) budget: &'a Budget,
    /// The call in the source, and the call of the function that it is in.
    pub(crate) sites: [u32; 2],
}

/// What lasts from one call of the host's to the next.
pub(crate) struct World {
    pub(crate) source: Rc<Source>,
    pub(crate) kind: FileKind,
    pub(crate) globals: Vec<RefCell<Option<Value>>>,
    /// For one call from the host. A step is about one round of a loop.
    pub(crate) max_steps: Cell<u64>,
    /// For calls within calls.
    pub(crate) max_depth: usize,
    /// What a step costs the budget.
    pub(crate) weight: u64,
    pub(crate) print: Print,
    /// Whether a global has been assigned since the top level ran.
    pub(crate) has_rebound: Cell<bool>,
    /// How many calls the host has made.
    pub(crate) calls: Cell<u64>,
    pub(crate) is_muted: Cell<bool>,
    pub(crate) services: RefCell<Option<Rc<dyn Services>>>,
    /// The values that outlast a call.
    pub(crate) holding: RefCell<Holding>,
}

impl World {
    #[inline]
    fn stretch(&self) -> u64 {
        STRETCH >> self.weight.ilog2()
    }
}

/// Serves one call from the host.
pub(crate) struct Machine<'a> {
    pub(super) world: &'a World,
    budget: &'a Budget,
    /// The steps left of this stretch, its length, and the steps before it.
    fuel: u64,
    stretch: u64,
    spent: u64,
    depth: usize,
    /// As [`Caller::sites`].
    pub(super) sites: [u32; 2],
}

impl<'a> Machine<'a> {
    /// Does some work within the limits. A fault that has no place yet gets `span`.
    #[inline]
    pub(crate) fn serve<T>(
        world: &'a World,
        budget: &'a Budget,
        span: Span,
        work: impl FnOnce(&mut Self) -> Res<T>,
    ) -> surewin_engine::Result<T> {
        let stretch = world.stretch().min(world.max_steps.get());
        let mut machine =
            Self { world, budget, fuel: stretch, stretch, spent: 0, depth: 0, sites: [0; 2] };
        world.calls.update(|calls| calls + 1);
        // During the call, `hold` counts every value.
        world.holding.borrow_mut().set(0);
        let result = work(&mut machine).and_then(|result| {
            budget.spend((machine.stretch - machine.fuel + 1) * world.weight - 1)?;
            machine.reserve(0)?;
            Ok(result)
        });
        let mut holding = world.holding.borrow_mut();
        holding.join(budget);
        holding.set(memory::live_bytes());
        result.map_err(|fault| machine.error(fault, span))
    }

    #[cold]
    fn refuel(&mut self, work: u64) -> Res<()> {
        let used = (self.stretch - self.fuel).saturating_add(work);
        let limit = self.world.max_steps.get();
        self.spent = self.spent.saturating_add(used);
        self.stretch = self.world.stretch().min(limit.saturating_sub(self.spent));
        self.fuel = self.stretch;
        if self.spent > limit {
            let error = Error::limit(Setting::MaxSteps, msg!("vm-steps", limit; MaxSteps));
            return Err(error.noting(msg!("advice-steps"; MaxSteps)).into());
        }
        // In instalments, since a watcher knows how heavy the work is by how often it is called.
        let owed = used.saturating_mul(self.world.weight).min(MOST_INSTALMENTS * INSTALMENT);
        for paid in (0..owed).step_by(INSTALMENT as usize) {
            self.budget.spend(INSTALMENT.min(owed - paid))?;
        }
        self.reserve(0)
    }

    /// Goes one call deeper. The native stack grows on the heap, so only the limits bound it.
    #[inline]
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Res<T>) -> Res<T> {
        let limit = self.world.max_depth;
        if self.depth >= limit {
            let error = Error::limit(Setting::MaxDepth, msg!("vm-depth", limit; MaxDepth));
            return Err(error.noting(msg!("advice-depth"; MaxDepth)).into());
        }
        self.depth += 1;
        let result = stacker::maybe_grow(STACK_MARGIN, STACK_SEGMENT, || work(self));
        self.depth -= 1;
        result
    }

    #[cold]
    fn error(&self, fault: Fault, span: Span) -> Error {
        let (source, raised_at) = (&self.world.source, fault.span());
        let place = |error| source.locate(error, raised_at.unwrap_or(span));
        match fault.into_cause().into_error(ErrorKind::Rules, place) {
            // A limit has a place only if the program's own code ran into it.
            limit if raised_at.is_some() && limit.place().is_none() => place(limit),
            error => error,
        }
    }

    /// Places a fault of the host's, unless it is a limit that the host itself ran into.
    #[cold]
    pub(super) fn locate_raised(&self, fault: Fault, span: Span) -> Fault {
        self.error(fault, span).into()
    }

    #[cold]
    pub(super) fn unset(&self, class: Builtin, span: Span) -> Fault {
        let name = self.world.source.at(span);
        let mut error = Error::new(ErrorKind::Rules, msg!("vm-unset", name));
        if self.depth > 0 {
            error = error.noting(msg!("advice-unset", name));
        }
        Fault::new(Cause::Engine(error), Some(class), None).at(span)
    }
}

impl Host for Machine<'_> {
    fn budget(&self) -> Option<&Budget> {
        Some(self.budget)
    }

    fn call(&mut self, function: &Rc<Opaque>, args: &[Value], keywords: &Keywords) -> Res<Value> {
        self.call_function(function, args, keywords)
    }

    fn resume(&mut self, generator: &Rc<Opaque>) -> Res<Option<Value>> {
        self.next_yielded(generator)
    }

    #[inline(always)]
    fn step(&mut self, work: u64) -> Res<()> {
        match self.fuel.checked_sub(work) {
            Some(left) => {
                self.fuel = left;
                Ok(())
            }
            None => self.refuel(work),
        }
    }

    #[inline]
    fn hold(&mut self, bytes: usize) -> Res<()> {
        Ok(self.budget.hold_bytes(bytes.saturating_add(self.depth * STACK_PER_CALL))?)
    }

    fn request(&mut self, builtin: Builtin, args: Arguments) -> Res<Value> {
        let services = self.world.services.borrow().clone();
        let services = services.ok_or_else(|| match (self.world.kind, builtin) {
            (FileKind::Puzzle, Builtin::Ask) => fault::beyond_us(msg!("puzzle-only-referee-asks")),
            (FileKind::Puzzle, _) => fault::not_in_puzzle(builtin),
            _ => fault::out_of_place(args.function),
        })?;
        let (budget, sites) = (self.budget, self.sites);
        let answer = services.answer(Caller { host: self, budget, sites }, builtin, args);
        // The solver's calls end by counting every value, which this call's `hold` does too.
        self.world.holding.borrow_mut().set(0);
        answer
    }

    fn output(&mut self, text: &str) -> Res<()> {
        let services = self.world.services.borrow().clone();
        match services {
            Some(services) => return services.output(self, text),
            None => self.print(text),
        }
        Ok(())
    }

    fn print(&mut self, text: &str) {
        if !self.world.is_muted.get() {
            (self.world.print)(text);
        }
    }
}
