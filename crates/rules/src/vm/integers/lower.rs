//! From [`ir`] to steps. `None` everywhere means that the function needs the general machine.

use super::expressions::arithmetic;
use super::sweep::Sweep;
use super::{ALWAYS, FIRST_LOCAL, GREATER, IntegerCode, LESS, Op, Rare, Reg, SCRATCH};
use crate::inert::unlabelled;
use crate::ir::{self, Expr, ExprKind, Fold, Item, Span, Stmt, Target, TargetKind, Variable};
use crate::library::Builtin;

/// The caller has made sure that no local is read before it has a value.
pub(super) fn lower(function: &ir::Function) -> Option<IntegerCode> {
    let signature = &function.signature;
    let is_plain = !signature.variadic
        && signature.positional == signature.parameters.len()
        && function.locals.iter().all(|local| !local.shared && !local.volatile);
    [false, true].into_iter().filter(|_| is_plain).find_map(|splits| {
        let code = IntegerCode { splits, ..IntegerCode::default() };
        let top = Reg::try_from(function.locals.len()).ok()?.checked_add(FIRST_LOCAL)?;
        let (labels, loops, span) = (vec![0], Vec::new(), signature.span);
        let mut this = Lowering { function, code, top, highest: top, labels, loops, span };
        this.block(&function.body)?;
        this.place(END);
        this.emit(Op::Other(Rare::End), SCRATCH, SCRATCH, SCRATCH)?;
        for step in &mut this.code.steps {
            step.target = this.labels[usize::from(step.target)];
        }
        let steps = &this.code.steps;
        this.code.sweeps = (0..steps.len()).map(|last| Sweep::of(steps, last, top)).collect();
        let lowest_constant = Reg::MAX - this.code.constants.len() as Reg;
        (this.highest <= lowest_constant).then_some(this.code)
    })
}

pub(super) type Label = u16;
pub(super) const END: Label = 0;

pub(super) struct Lowering<'a> {
    pub(super) function: &'a ir::Function,
    pub(super) code: IntegerCode,
    /// Temporaries grow upward from the locals, and constants downward from the last register.
    pub(super) top: Reg,
    pub(super) highest: Reg,
    pub(super) labels: Vec<u16>,
    /// Where `continue` and `break` go.
    loops: Vec<(Label, Label)>,
    /// The innermost loop, to blame if it never ends.
    pub(super) span: Span,
}

fn items_of(expr: &Expr) -> Option<Vec<&Expr>> {
    let (ExprKind::Tuple(items) | ExprKind::List(items)) = &expr.kind else { return None };
    Item::all_plain(items)
}

fn variable(target: &Target) -> Option<Reg> {
    let TargetKind::Variable(Variable::Local(local)) = target.kind else { return None };
    Some(FIRST_LOCAL + local as Reg)
}

impl Lowering<'_> {
    fn block(&mut self, block: &[Stmt]) -> Option<()> {
        block.iter().try_for_each(|stmt| {
            let outer = (self.top, self.span);
            self.statement(stmt)?;
            (self.top, self.span) = outer;
            Some(())
        })
    }

    fn statement(&mut self, stmt: &Stmt) -> Option<()> {
        match stmt {
            Stmt::Evaluate(Expr { kind: ExprKind::Constant(_), .. }) | Stmt::Renew(_) => Some(()),
            Stmt::Assign(targets, value) => {
                match (&targets[..], targets.first().and_then(variable)) {
                    ([_], Some(to)) => self.evaluate(value, to, false),
                    _ => {
                        let values = self.snapshots(value)?;
                        targets.iter().try_for_each(|target| self.store(target, &values))
                    }
                }
            }
            Stmt::Update(target, op, value) => {
                let (to, right) = (variable(target)?, self.operand(value)?);
                self.emit(arithmetic(*op)?, to, to, right).map(drop)
            }
            Stmt::If(branches, otherwise) => {
                let done = self.label()?;
                for (index, (test, body)) in branches.iter().enumerate() {
                    let next = self.label()?;
                    self.branch(test, false, next)?;
                    self.block(body)?;
                    if index + 1 < branches.len() || !otherwise.is_empty() {
                        self.jump(done)?;
                    }
                    self.land(next);
                }
                self.block(otherwise)?;
                self.land(done);
                Some(())
            }
            Stmt::While { test, body, otherwise } => {
                let [start, ended, done] = [self.label()?, self.label()?, self.label()?];
                self.span = test.span;
                self.branch(test, false, ended)?;
                self.place(start);
                self.round(body, done)?;
                self.branch(test, true, start)?;
                self.land(ended);
                self.block(otherwise)?;
                self.land(done);
                Some(())
            }
            Stmt::For { target, items, body, otherwise } => {
                let done = self.label()?;
                self.span = items.span;
                match items_of(items) {
                    Some(items) => self.unroll(target, &items, body, done)?,
                    None => self.count(variable(target)?, items, body, done)?,
                }
                self.block(otherwise)?;
                self.land(done);
                Some(())
            }
            Stmt::Continue => self.jump(self.loops.last()?.0),
            Stmt::Break => self.jump(self.loops.last()?.1),
            Stmt::Yield(value) | Stmt::Emit(value, None) => self.give_move(value),
            Stmt::Return(value) => {
                match &value.kind {
                    ExprKind::Constant(it) if self.function.constants[*it].is_none() => {}
                    _ if self.function.is_generator => return None,
                    ExprKind::Fold(Fold::List | Fold::Tuple, body) => self.block(body)?,
                    _ => items_of(value)?.into_iter().try_for_each(|it| self.give_move(it))?,
                }
                self.jump(END)
            }
            _ => None,
        }
    }

    /// The registers of a number, or of a tuple of numbers.
    fn snapshots(&mut self, value: &Expr) -> Option<Values> {
        let mut keep = |expr| match self.literal(expr) {
            Some(number) => self.constant(number),
            None => self.snapshot(expr),
        };
        Some(match items_of(value) {
            Some(items) => Values::Tuple(items.into_iter().map(keep).collect::<Option<_>>()?),
            None => Values::Number(keep(value)?),
        })
    }

    fn store(&mut self, target: &Target, values: &Values) -> Option<()> {
        match (&target.kind, values) {
            (_, Values::Number(from)) => self.copy(variable(target)?, *from).map(drop),
            (TargetKind::Unpack { targets, star: None }, Values::Tuple(items))
                if targets.len() == items.len() =>
            {
                let mut pairs = targets.iter().zip(items);
                pairs.try_for_each(|(target, from)| self.store(target, &Values::Number(*from)))
            }
            _ => None,
        }
    }

    /// A loop's body, and the place where `continue` goes.
    fn round(&mut self, body: &[Stmt], done: Label) -> Option<()> {
        let next = self.label()?;
        self.loops.push((next, done));
        self.block(body)?;
        self.loops.pop();
        self.land(next);
        Some(())
    }

    fn unroll(&mut self, to: &Target, items: &[&Expr], body: &[Stmt], done: Label) -> Option<()> {
        let items: Vec<_> = items.iter().map(|item| self.snapshots(item)).collect::<Option<_>>()?;
        items.iter().try_for_each(|item| self.store(to, item).and_then(|()| self.round(body, done)))
    }

    /// A loop over a `range` with a fixed step, or over a global sequence.
    fn count(&mut self, item: Reg, items: &Expr, body: &[Stmt], done: Label) -> Option<()> {
        let (counter, stop, global) = (self.temporary()?, self.temporary()?, self.global(items));
        let (first, stride) = match (global, items.as_builtin_call()) {
            (Some(global), _) => {
                self.emit(Op::Other(Rare::GlobalLen), stop, global, SCRATCH)?;
                (self.constant(0)?, 1)
            }
            (_, Some((Builtin::Range, args))) => {
                self.evaluate(args.get(1).or(args.first())?, stop, false)?;
                match args[..] {
                    [_] => (self.constant(0)?, 1),
                    [first, _] => (self.operand(first)?, 1),
                    [first, _, by] => {
                        (self.operand(first)?, self.literal(by).filter(|&by| by != 0)?)
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let (start, ended) = (self.label()?, self.label()?);
        let more = if stride > 0 { LESS } else { GREATER };
        self.copy(counter, first)?;
        self.jump_if(more ^ ALWAYS, [counter, stop], ended)?;
        self.copy(item, counter)?;
        self.place(start);
        if let Some(global) = global {
            self.emit(Op::Other(Rare::GlobalItem), item, global, counter)?;
        }
        self.round(body, done)?;
        let stride = self.constant(stride)?;
        self.emit(Op::Add, counter, counter, stride)?;
        self.jump_if(more, [counter, stop], start)?.on_jump = item;
        self.land(ended);
        Some(())
    }

    fn give_move(&mut self, option: &Expr) -> Option<()> {
        let option = unlabelled(option).inspect(|_| self.code.has_labels = true).unwrap_or(option);
        let parts = match option.as_builtin_call() {
            Some((Builtin::Split, parts)) if self.code.splits => parts,
            _ => vec![option],
        };
        if self.code.splits {
            let count = self.constant(parts.len() as i64)?;
            self.copy(SCRATCH, count)?.gives = true;
        }
        let arity = self.function.signature.positional;
        parts.into_iter().try_for_each(|part| {
            let numbers = if arity == 1 { vec![part] } else { items_of(part)? };
            let fits = numbers.len() == arity && arity > 0;
            fits.then_some(numbers)?.into_iter().try_for_each(|it| self.evaluate(it, SCRATCH, true))
        })
    }
}

enum Values {
    Number(Reg),
    Tuple(Vec<Reg>),
}
