//! Functions and generators: making them, binding their arguments, and running them.

use std::cell::RefCell;
use std::mem;
use std::ops::ControlFlow;
use std::rc::Rc;

use surewin_engine::{Message, msg};

use super::code::{Callee, Code, Site};
use super::emit::{compile, compile_unlabelled};
use super::exceptions::out_of_generator;
use super::frame::{Cell, Frame, put};
use super::machine::Machine;
use super::run::Yielded;
use crate::front::{STACK_BYTES, closest};
use crate::ir::{self, Signature};
use crate::library::{self, Builtin, Method};
use crate::value::cycles::{self, Holder, tracked};
use crate::value::memory::Charge;
use crate::value::{Host, Iter, Keywords, Opaque, Res, Value, brief, copy};

/// About what a call costs, in rounds of an empty loop.
const STEPS_PER_CALL: u64 = 8;

/// What a [`Value::Function`] holds.
pub(crate) struct Closure {
    pub(super) code: Rc<Code>,
    pub(crate) cells: Box<[Cell]>,
    /// Of the parameters that have one.
    pub(crate) defaults: Box<[Value]>,
    _charge: Charge,
}

/// What a [`Value::Generator`] holds.
struct Generator {
    code: Rc<Code>,
    /// Borrowed while it runs, and empty once it has ended.
    frame: RefCell<Option<Box<Frame>>>,
}

impl Drop for Generator {
    fn drop(&mut self) {
        if let Some(frame) = self.frame.take() {
            self.code.recycle(frame);
        }
    }
}

impl Holder for Opaque {
    fn let_go(&self) {
        self.get().inspect(|generator: &&Generator| cycles::empty(&generator.frame));
    }
}

impl Closure {
    pub(super) fn value(code: &Rc<Code>, outer_cells: &[Cell], defaults: &[Value]) -> Value {
        let cells: Box<[Cell]> = code.captures.iter().map(|&at| outer_cells[at].clone()).collect();
        let _charge = Charge::new(64 * cells.len() + size_of_val(defaults));
        let closure = Self { code: code.clone(), cells, defaults: defaults.into(), _charge };
        Value::Function(Opaque::new(code.name.clone(), closure))
    }

    /// The closure in a function, or in a function under `@cache`.
    pub(crate) fn of(value: &Value) -> Option<&Self> {
        let mut value = value;
        while let Value::Cached(cached) = value {
            value = &cached.function;
        }
        if let Value::Function(function) = value { function.get() } else { None }
    }

    pub(crate) fn signature(&self) -> &Signature {
        &self.code.signature
    }

    /// A copy that leaves out the labels that have no effects, if it has any.
    pub(crate) fn unlabelled(&self) -> Option<Value> {
        let compile = || compile_unlabelled(self.definition()?);
        let code = Rc::new(stacker::maybe_grow(STACK_BYTES, STACK_BYTES, compile)?);
        let (cells, defaults) = (self.cells.clone(), self.defaults.clone());
        Some(Value::Function(Opaque::new(
            code.name.clone(),
            Self { code, cells, defaults, _charge: Charge::default() },
        )))
    }

    pub(crate) fn definition(&self) -> Option<&Rc<ir::Function>> {
        self.code.definition.as_ref()
    }

    #[inline]
    pub(super) fn bind(&self, args: &[Value], keywords: &Keywords) -> Res<Box<Frame>> {
        let (code, signature) = (&*self.code, self.signature());
        let mut frame = code.frame(&self.cells);
        let slots = &mut frame.registers[code.constants.len()..];
        let count = signature.parameters.len();
        if args.len() == count
            && count == signature.positional
            && !signature.variadic
            && keywords.is_empty()
        {
            slots.iter_mut().zip(args).for_each(|(slot, arg)| put(slot, copy(arg)));
        } else {
            self.bind_generally(slots, args, keywords)?;
        }
        Ok(frame)
    }

    #[inline(never)]
    fn bind_generally(&self, slots: &mut [Value], args: &[Value], keywords: &Keywords) -> Res<()> {
        let Signature { parameters, positional, positional_only, variadic, .. } = self.signature();
        let function = self.code.name.as_str();
        let (given, rest) = args.split_at(args.len().min(*positional));
        if *variadic {
            slots[parameters.len()] = Value::tuple(rest.iter().map(copy));
        } else if !rest.is_empty() {
            return Err(
                msg!("vm-too-many", function, most = *positional, given = args.len()).into()
            );
        }
        for (name, _) in keywords {
            let name = name.as_str();
            match parameters.iter().rposition(|parameter| parameter.name == name) {
                Some(at) if at >= given.len().max(*positional_only) => {}
                Some(at) if at >= *positional_only => {
                    return Err(msg!("vm-given-twice", function, name).into());
                }
                _ => return Err(self.unknown_keyword(name).into()),
            }
        }
        let mut defaults = self.defaults.iter();
        for (at, parameter) in parameters.iter().enumerate() {
            let name = parameter.name.as_str();
            let default = parameter.has_default.then(|| defaults.next()).flatten();
            let named = || keywords.iter().find(|(it, _)| it.as_str() == name).map(|it| &it.1);
            let value = given.get(at).or_else(named).or(default);
            slots[at] = copy(value.ok_or_else(|| msg!("vm-missing", function, name))?);
        }
        Ok(())
    }

    fn unknown_keyword(&self, name: &str) -> Message {
        let (function, signature) = (self.code.name.as_str(), self.signature());
        let named = signature.parameters[signature.positional_only..].iter();
        match closest(name, named.map(|parameter| parameter.name.as_str())) {
            Some(meant) => msg!("vm-keyword-meant", function, name, meant),
            None => msg!("vm-keyword", function, name),
        }
    }
}

/// A compiled top level.
pub(crate) struct Script(Rc<Code>);

impl Script {
    pub(crate) fn new(top_level: &ir::Function) -> Self {
        Self(compile(top_level, &[]).into())
    }
}

impl Machine<'_> {
    pub(crate) fn run_script(&mut self, Script(code): &Script) -> Res<()> {
        self.advance(code, &mut code.frame(&[])).map(drop)
    }

    /// Hands `sink` what the function yields, or the items of what it returns.
    #[inline]
    pub(crate) fn each(
        &mut self,
        function: &Value,
        args: &[Value],
        mut sink: impl FnMut(Yielded) -> Res<ControlFlow<()>>,
    ) -> Res<()> {
        // A cache is passed over here, since it could only give back a generator that is used up.
        if let Some(closure) = Closure::of(function).filter(|closure| closure.code.is_generator) {
            let mut frame = closure.bind(args, &[])?;
            self.deeper(|this| this.run(&closure.code, &mut frame, sink))?;
            closure.code.recycle(frame);
            return Ok(());
        }
        let returned = library::call(self, function, args, &[])?;
        if returned.is_none() {
            return Ok(());
        }
        let mut items = Iter::new(&returned)
            .map_err(|_| msg!("vm-returned-no-items", found = brief(&returned)))?;
        while let Some(item) = items.next(self)? {
            self.step(1)?;
            if sink(Yielded::Value(&item))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Runs to the next `yield`, and gives its value, or to the end, and gives what is returned.
    pub(super) fn advance(
        &mut self,
        code: &Code,
        frame: &mut Frame,
    ) -> Res<ControlFlow<Value, Value>> {
        let mut item = Value::None;
        let returned = self.run(code, frame, |yielded| {
            put(&mut item, yielded.to_value());
            Ok(ControlFlow::Break(()))
        })?;
        Ok(returned.map_or(ControlFlow::Continue(item), ControlFlow::Break))
    }

    pub(super) fn call_function(
        &mut self,
        function: &Opaque,
        args: &[Value],
        keywords: &Keywords,
    ) -> Res<Value> {
        let closure: &Closure = function.get().expect("only closures are made into functions");
        let code = &closure.code;
        let matching = keywords.len() * code.signature.parameters.len();
        self.step(STEPS_PER_CALL + (code.registers / 8 + matching) as u64)?;
        let mut frame = closure.bind(args, keywords)?;
        if code.is_generator {
            let generator = Generator { code: code.clone(), frame: RefCell::new(Some(frame)) };
            return Ok(Value::Generator(tracked(Opaque::new(code.name.clone(), generator))));
        }
        let (ControlFlow::Break(result) | ControlFlow::Continue(result)) =
            self.deeper(|this| this.advance(code, &mut frame))?;
        code.recycle(frame);
        Ok(result)
    }

    pub(super) fn next_yielded(&mut self, generator: &Opaque) -> Res<Option<Value>> {
        let Generator { code, frame: slot } = generator.get().expect("only we make generators");
        let mut slot = slot
            .try_borrow_mut()
            .map_err(|_| Builtin::ValueError.raise(msg!("vm-generator-running")))?;
        let Some(mut frame) = slot.take() else { return Ok(None) };
        self.step(STEPS_PER_CALL / 2)?;
        let item = self
            .deeper(|this| this.advance(code, &mut frame))
            .map_err(out_of_generator)?
            .continue_value();
        match item {
            Some(_) => *slot = Some(frame),
            None => code.recycle(frame),
        }
        Ok(item)
    }

    #[inline(never)]
    pub(super) fn call_site(&mut self, site: &Site, registers: &mut [Value]) -> Res<Value> {
        let mut keywords = Vec::new();
        if !site.keywords.is_empty() {
            let values = registers[site.args.range().end..].iter_mut().map(mem::take);
            keywords.extend(site.keywords.iter().cloned().zip(values));
        }
        let args = match &registers[site.args.range()] {
            [Value::Tuple(args)] if site.packed => args.as_slice(),
            args => args,
        };
        self.step(STEPS_PER_CALL / 2)?;
        let outer = self.sites;
        self.sites = [site.offset, outer[0]];
        let result = match site.callee {
            Callee::Builtin(builtin) => library::call_builtin(self, builtin, args, &keywords),
            Callee::Method(of, method) => match (&registers[of as usize], method, args) {
                (Value::List(list), Method::Append, [item]) if keywords.is_empty() => {
                    list.push(self, copy(item)).map(|()| Value::None)
                }
                (of, ..) => library::call_method(self, of, method, args, &keywords),
            },
            Callee::Value(callee) => match &registers[callee as usize] {
                Value::Function(function) => self.call_function(function, args, &keywords),
                callee => library::call(self, callee, args, &keywords),
            },
        };
        self.sites = outer;
        result
    }
}
