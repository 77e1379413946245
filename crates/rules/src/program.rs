//! A compiled rules file, whose functions may be called once its top level has run.

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use surewin_engine::{Budget, Error, ErrorKind, Message, Reason, Result, Setting};

use crate::front::{self, Source};
use crate::ir::{FileKind, Module, Parameter, Signature, Span};
use crate::library;
use crate::load::Options;
use crate::value::{Res, Value};
use crate::vm::{Closure, Machine, Script, Services, World};
pub(crate) use crate::vm::{Print, Yielded};

/// A step may run through all of a program, so a longer one pays the budget more for each.
const NODES_PER_UNIT: u64 = 512;

pub(crate) struct Program {
    world: World,
    names: Vec<String>,
    top_level: Script,
}

/// One of a program's top-level functions.
pub(crate) struct Function {
    value: Value,
    signature: Signature,
    source: Rc<Source>,
}

impl Program {
    #[cfg(test)]
    pub(crate) fn compile(source: &str, options: &Options, budget: &Budget) -> Result<Self> {
        Self::start(source, |source| front::lower(source, &options.settings), options, budget)
    }

    /// Runs the top level of what `lower` makes of the source.
    pub(crate) fn start(
        source: &str,
        lower: impl FnOnce(&Source) -> Result<Module>,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self> {
        let program = Self::new(source, lower, options)?;
        program.run_top_level(budget).map(|()| program)
    }

    /// A program of which nothing has run yet.
    pub(crate) fn new(
        source: &str,
        lower: impl FnOnce(&Source) -> Result<Module>,
        options: &Options,
    ) -> Result<Self> {
        let source = Rc::new(Source::new(source));
        stacker::maybe_grow(front::STACK_BYTES, front::STACK_BYTES, || {
            let Module { nodes, top_level, globals: names, kind } = lower(&source)?;
            let world = World {
                source,
                kind,
                globals: vec![RefCell::default(); names.len()],
                max_steps: options.max_steps.into(),
                max_depth: options.max_depth,
                weight: 1 + nodes / NODES_PER_UNIT,
                print: options.print.clone(),
                has_rebound: false.into(),
                calls: 0.into(),
                is_muted: false.into(),
                services: RefCell::default(),
                holding: RefCell::default(),
            };
            Ok(Self { world, names, top_level: Script::new(&top_level) })
        })
    }

    /// Gives every global the value that the file starts it with.
    pub(crate) fn run_top_level(&self, budget: &Budget) -> Result<()> {
        for (name, global) in self.names.iter().zip(&self.world.globals) {
            // Until it is assigned, a global that hides a built-in is that built-in.
            global.replace(library::global(name));
        }
        stacker::maybe_grow(front::STACK_BYTES, front::STACK_BYTES, || {
            Machine::serve(&self.world, budget, Span::default(), |it| {
                it.run_script(&self.top_level)
            })
        })?;
        self.forget_rebinding();
        Ok(())
    }

    /// As [`run_top_level`](Self::run_top_level), but what it prints has been seen already.
    pub(crate) fn run_top_level_again(&self, budget: &Budget) -> Result<()> {
        let was_muted = self.world.is_muted.replace(true);
        let ending = self.run_top_level(budget);
        self.mute(was_muted);
        ending
    }

    pub(crate) fn kind(&self) -> FileKind {
        self.world.kind
    }

    pub(crate) fn source(&self) -> &Source {
        &self.world.source
    }

    /// Lets the code that runs next use these, and gives back those that it had.
    pub(crate) fn provide(&self, services: Option<Rc<dyn Services>>) -> Option<Rc<dyn Services>> {
        self.world.services.replace(services)
    }

    pub(crate) fn forget_rebinding(&self) {
        self.world.has_rebound.set(false);
    }

    /// Whether a global may be, or may hold, something that a call could add to.
    pub(crate) fn has_storage(&self) -> bool {
        let is_plain = |it: &Value| it.is_number() || matches!(it, Value::None | Value::Str(_));
        !self.globals().all(|(_, value)| match (&value, Closure::of(&value)) {
            (Value::Tuple(items), _) => items.as_slice().iter().all(is_plain),
            (Value::Function(_), Some(it)) => {
                it.cells.is_empty() && it.defaults.iter().all(is_plain)
            }
            _ => is_plain(&value),
        })
    }

    pub(crate) fn has_rebound_a_global(&self) -> bool {
        self.world.has_rebound.get()
    }

    /// Drops what the program prints, or stops doing so.
    pub(crate) fn mute(&self, is_muted: bool) {
        self.world.is_muted.set(is_muted);
    }

    /// Those that have a value.
    pub(crate) fn globals(&self) -> impl Iterator<Item = (&String, Value)> {
        let named = self.names.iter().zip(&self.world.globals);
        named.filter_map(|(name, value)| Some((name, value.borrow().clone()?)))
    }

    pub(crate) fn global(&self, name: &str) -> Option<Value> {
        self.numbered_global(self.global_number(name)?)
    }

    pub(crate) fn global_count(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn global_number(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    pub(crate) fn numbered_global(&self, number: usize) -> Option<Value> {
        self.world.globals[number].borrow().clone()
    }

    pub(crate) fn function(&self, name: &str) -> Option<Function> {
        let value = self.global(name)?;
        let signature = Closure::of(&value)?.signature().clone();
        Some(Function { value, signature, source: self.world.source.clone() })
    }

    pub(crate) fn call(
        &self,
        function: &Function,
        args: &[Value],
        budget: &Budget,
    ) -> Result<Value> {
        self.serve(function, budget, |machine| library::call(machine, &function.value, args, &[]))
    }

    /// Lends `work` a machine. A fault that has no place is laid to `function`.
    #[inline]
    pub(crate) fn serve<T>(
        &self,
        function: &Function,
        budget: &Budget,
        work: impl FnOnce(&mut Machine) -> Res<T>,
    ) -> Result<T> {
        Machine::serve(&self.world, budget, function.signature.span, work)
    }

    /// Makes calls that may take fewer steps than usual. `None` if one wanted more.
    #[inline]
    pub(crate) fn within<T>(
        &self,
        steps: u64,
        calls: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        let usual = self.world.max_steps.get();
        self.world.max_steps.set(steps.min(usual));
        let result = calls();
        self.world.max_steps.set(usual);
        match result {
            Err(error)
                if steps < usual && error.reason() == Some(Reason::Limit(Setting::MaxSteps)) =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Hands `sink` what the function yields, or the items of what it returns, until it breaks.
    #[inline]
    pub(crate) fn each(
        &self,
        function: &Function,
        args: &[Value],
        budget: &Budget,
        sink: impl FnMut(Yielded) -> Res<ControlFlow<()>>,
    ) -> Result<()> {
        Machine::serve(&self.world, budget, function.signature.span, |machine| {
            machine.each(&function.value, args, sink)
        })
    }
}

/// For work that is done without the machine.
#[cfg(not(target_family = "wasm"))]
impl Program {
    /// What a step costs the budget, which grows with the length of the file.
    pub(crate) fn weight(&self) -> u64 {
        self.world.weight
    }

    /// How often its code has been run.
    pub(crate) fn calls(&self) -> u64 {
        self.world.calls.get()
    }

    pub(crate) fn max_steps(&self) -> u64 {
        self.world.max_steps.get()
    }

    /// Charges the budget for steps. If that stops the work, the `place` is to blame.
    #[inline]
    pub(crate) fn pay(&self, steps: u64, place: Option<Span>, budget: &Budget) -> Result<()> {
        budget.spend(steps * self.world.weight).map_err(|error| match place {
            Some(span) => self.world.source.locate(error, span),
            None => error,
        })
    }
}

impl Function {
    pub(crate) fn value(&self) -> &Value {
        &self.value
    }

    /// The same `moves` for search, if it has labels that search can do without.
    pub(crate) fn unlabelled(&self) -> Option<Self> {
        let value = Closure::of(&self.value)?.unlabelled()?;
        Some(Self { value, signature: self.signature.clone(), source: self.source.clone() })
    }

    pub(crate) fn is_variadic(&self) -> bool {
        self.signature.variadic
    }

    /// Those that may be given by position.
    pub(crate) fn parameters(&self) -> &[Parameter] {
        &self.signature.parameters[..self.signature.positional]
    }

    /// Those of the last of its [`parameters`](Self::parameters).
    pub(crate) fn defaults(&self) -> Vec<Value> {
        let count = self.parameters().iter().filter(|parameter| parameter.has_default).count();
        Closure::of(&self.value).map_or_else(Vec::new, |closure| closure.defaults[..count].to_vec())
    }

    /// An error that points at the function's name in its `def`.
    pub(crate) fn error(&self, cause: Message) -> Error {
        self.source.locate(Error::new(ErrorKind::Rules, cause), self.signature.span)
    }
}
