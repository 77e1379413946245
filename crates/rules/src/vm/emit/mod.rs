//! From [`ir`] to bytecode.

mod exceptions;
mod expressions;
mod loops;
mod slices;
mod statements;

use std::cell::RefCell;

use super::code::{Code, General, Label, Op, Reg, Run};
use crate::inert::unlabelled;
use crate::ir::{self, Fold, Span};
use crate::value::{Opaque, Str, Value};

/// The constants that every function has, after its own.
#[derive(Clone, Copy)]
enum Stock {
    None,
    False,
    True,
    Zero,
    One,
}

const STOCK: [Value; 5] =
    [Value::None, Value::Bool(false), Value::Bool(true), Value::Int(0), Value::Int(1)];

/// Where `continue` and `break` go.
struct Exits {
    span: Span,
    next: Label,
    done: Label,
}

/// A comprehension that is open.
#[derive(Clone, Copy)]
struct Folding {
    fold: Fold,
    state: Reg,
    done: Label,
    span: Span,
}

struct Emitter<'a> {
    function: &'a ir::Function,
    code: Code,
    /// The cell of each shared local.
    cells: Vec<Option<u32>>,
    /// The locals that surely have a value at this point.
    assigned: Vec<bool>,
    /// The first free register, and the first free counter.
    top: Reg,
    counter: u16,
    labels: Vec<u32>,
    loops: Vec<Exits>,
    folds: Vec<Folding>,
    /// The `finally` blocks that are still to run, and how many blocks are guarded.
    cleanups: Vec<exceptions::Cleanup>,
    guards: usize,
    /// Whether to leave out the labels that are yielded or returned, and whether this is in the
    /// comprehension of a `return`.
    drops_labels: bool,
    is_returning: bool,
}

/// `outer_cells` gives the cells of the enclosing function's locals.
pub(super) fn compile(function: &ir::Function, outer_cells: &[Option<u32>]) -> Code {
    finish(Emitter::new(function, outer_cells))
}

/// The same `moves` for search, which reads no label. `None` if it has none to leave out.
pub(super) fn compile_unlabelled(function: &ir::Function) -> Option<Code> {
    let outer_cells =
        vec![None; function.captures.iter().map(|it| it.outer + 1).max().unwrap_or(0)];
    let code = finish(Emitter { drops_labels: true, ..Emitter::new(function, &outer_cells) });
    code.lacks_labels.then_some(code)
}

fn finish(mut emitter: Emitter) -> Code {
    let function = emitter.function;
    let signature = &function.signature;
    let given = signature.parameters.len() + usize::from(signature.variadic);
    for local in 0..given {
        emitter.assigned[local] = true;
        if let Some(cell) = emitter.cells[local] {
            let from = Some(emitter.register(local));
            emitter.emit(General::StoreCell { cell, from }, signature.span);
        }
    }
    emitter.block(&function.body);
    emitter.emit(Op::Return(emitter.stock(Stock::None)), signature.span);
    let Emitter { mut code, labels, .. } = emitter;
    for label in code.ops.iter_mut().filter_map(Op::label_mut) {
        *label = labels[*label as usize];
    }
    code.checked.sort_unstable();
    code.checked.dedup();
    code.checked.retain(|&register| register as usize >= code.constants.len() + given);
    code
}

impl<'a> Emitter<'a> {
    fn new(function: &'a ir::Function, outer_cells: &[Option<u32>]) -> Self {
        let mut cells = vec![None; function.locals.len()];
        let captured = function.captures.iter().map(|capture| capture.inner);
        let shared = (0..cells.len()).filter(|&local| function.locals[local].shared);
        let mut count = 0;
        for local in captured.chain(shared) {
            if cells[local].is_none() {
                cells[local] = Some(count);
                count += 1;
            }
        }
        let captures = function.captures.iter().filter_map(|capture| outer_cells[capture.outer]);
        let constants: Vec<Value> = function.constants.iter().cloned().chain(STOCK).collect();
        let registers = constants.len() + function.locals.len();
        let code = Code {
            signature: function.signature.clone(),
            is_generator: function.is_generator,
            ops: Vec::new(),
            spans: Vec::new(),
            constants,
            registers,
            counters: 0,
            captures: captures.map(|cell| cell as usize).collect(),
            cells: count as usize,
            checked: Vec::new(),
            unset: Opaque::new(Str::new(""), ()),
            name: Str::new(&function.signature.name),
            sites: Vec::new(),
            handlers: Vec::new(),
            children: Vec::new(),
            definition: None,
            lacks_labels: false,
            spares: RefCell::default(),
        };
        Self {
            function,
            code,
            assigned: vec![false; cells.len()],
            cells,
            top: registers as Reg,
            counter: 0,
            labels: Vec::new(),
            loops: Vec::new(),
            folds: Vec::new(),
            cleanups: Vec::new(),
            guards: 0,
            drops_labels: false,
            is_returning: false,
        }
    }

    /// A move that is yielded or returned, perhaps without its label.
    fn option<'e>(&mut self, option: &'e ir::Expr) -> &'e ir::Expr {
        let bare = unlabelled(option).filter(|_| self.drops_labels);
        self.code.lacks_labels |= bare.is_some();
        bare.unwrap_or(option)
    }

    fn emit(&mut self, op: impl Into<Op>, span: Span) {
        self.code.ops.push(op.into());
        self.code.spans.push(span);
    }

    fn copy(&mut self, to: Reg, from: Reg, span: Span) {
        if to != from {
            self.emit(Op::Move { to, from }, span);
        }
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.code.ops.len() as u32;
    }

    fn stock(&self, constant: Stock) -> Reg {
        self.function.constants.len() as Reg + constant as Reg
    }

    fn register(&self, local: usize) -> Reg {
        (self.code.constants.len() + local) as Reg
    }

    fn temporaries(&mut self, count: usize) -> Run {
        let first = self.top;
        self.top += count as Reg;
        self.code.registers = self.code.registers.max(self.top as usize);
        Run { first, count: count as u32 }
    }

    fn temporary(&mut self) -> Reg {
        self.temporaries(1).first
    }

    /// Frees the temporaries and counters that `emit` takes.
    fn scoped(&mut self, emit: impl FnOnce(&mut Self)) {
        let taken = (self.top, self.counter);
        emit(self);
        (self.top, self.counter) = taken;
    }
}
