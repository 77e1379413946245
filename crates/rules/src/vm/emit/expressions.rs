//! Expressions, for their value or for their truth.

use super::super::code::{self, General, Label, Op, Operands, Reg, Run, Site};
use super::{Emitter, compile};
use crate::ir::{Call, Callee, Expr, ExprKind, Fold, Item, Span, Variable};
use crate::library::Builtin;
use crate::value::{BinaryOp, CompareOp, UnaryOp, Value};

pub(super) fn arithmetic(op: BinaryOp, in_place: bool, operands: Operands) -> Op {
    match op {
        BinaryOp::Add => Op::Add(in_place, operands),
        BinaryOp::Sub => Op::Sub(in_place, operands),
        BinaryOp::Mul => Op::Mul(in_place, operands),
        _ => Op::Binary(op, in_place, operands),
    }
}

fn comparison(op: CompareOp, when: bool, left: Reg, right: Reg, target: Label) -> Op {
    let holding = match op {
        CompareOp::Lt => 0b001,
        CompareOp::Eq => 0b010,
        CompareOp::Le => 0b011,
        CompareOp::Gt => 0b100,
        CompareOp::Ne => 0b101,
        CompareOp::Ge => 0b110,
        _ => return Op::Branch { op, when, orders: 0, left, right, target },
    };
    Op::Branch {
        op,
        when,
        orders: if when { holding } else { holding ^ 0b111 },
        left,
        right,
        target,
    }
}

impl Emitter<'_> {
    /// A register that holds the value until the statement's other expressions have run.
    pub(super) fn operand(&mut self, expr: &Expr) -> Reg {
        match expr.kind {
            ExprKind::Constant(constant) => constant as Reg,
            ExprKind::Variable(Variable::Local(local))
                if self.cells[local].is_none() && !self.function.locals[local].volatile =>
            {
                self.checked(local, expr.span)
            }
            _ => self.consecutive(&[expr]).first,
        }
    }

    fn checked(&mut self, local: usize, span: Span) -> Reg {
        let register = self.register(local);
        if !self.assigned[local] || self.function.locals[local].volatile {
            self.code.checked.push(register);
            self.emit(General::Check(register), span);
        }
        register
    }

    pub(super) fn consecutive(&mut self, exprs: &[&Expr]) -> Run {
        let run = self.temporaries(exprs.len());
        for (expr, to) in exprs.iter().zip(run.first..) {
            self.evaluate(expr, to);
        }
        run
    }

    pub(super) fn slice_operands(&mut self, [of, start, stop, step]: &[Expr; 4]) -> (Reg, Reg) {
        (self.operand(of), self.consecutive(&[start, stop, step]).first)
    }

    /// Writes `to` only as its last act, so the expression may read the variable that lives there.
    pub(super) fn evaluate(&mut self, expr: &Expr, to: Reg) {
        self.scoped(|this| {
            if let Some(op) = this.last_op(expr, to) {
                this.emit(op, expr.span);
            }
        });
    }

    fn operands(&mut self, to: Reg, left: &Expr, right: &Expr) -> Operands {
        Operands { to, left: self.operand(left), right: self.operand(right) }
    }

    /// Emits an expression up to the instruction that writes `to`, or whole if there are several.
    fn last_op(&mut self, expr: &Expr, to: Reg) -> Option<Op> {
        let span = expr.span;
        if let Some(slice) = self.plain_slice(expr) {
            return Some(Op::Slice { to, part: self.part(slice) });
        }
        Some(match &expr.kind {
            ExprKind::Constant(constant) => Op::Move { to, from: *constant as Reg },
            ExprKind::Variable(Variable::Global(global)) => {
                Op::LoadGlobal { to, global: *global as u32 }
            }
            ExprKind::Variable(Variable::Local(local)) => match self.cells[*local] {
                Some(cell) => General::LoadCell { to, cell }.into(),
                None => Op::Move { to, from: self.checked(*local, span) },
            },
            ExprKind::Named(variable, value) => {
                let from = self.operand(value);
                self.store_variable(*variable, Some(from), span);
                Op::Move { to, from }
            }
            ExprKind::Unary(op, of) => General::Unary { op: *op, to, of: self.operand(of) }.into(),
            ExprKind::Binary(op, parts) => {
                if let Some(join) = self.join(expr, false) {
                    return Some(Op::Joined { to, join });
                }
                let left = self.operand(&parts[0]);
                match (op, &parts[1].kind) {
                    (BinaryOp::Add, ExprKind::Tuple(items)) => {
                        General::AddPile { to, left, mark: self.pile(items, span) }.into()
                    }
                    (BinaryOp::Add, ExprKind::Fold(Fold::Tuple, body)) => {
                        General::AddPile { to, left, mark: self.pile_up(body, parts[1].span) }
                            .into()
                    }
                    _ => arithmetic(
                        *op,
                        false,
                        Operands { to, left, right: self.operand(&parts[1]) },
                    ),
                }
            }
            ExprKind::Compare(first, links) => {
                let (from, done) = (self.temporary(), self.label());
                let mut left = self.operand(first);
                for (index, (op, right)) in links.iter().enumerate() {
                    let right = self.operand(right);
                    self.emit(General::Compare(*op, Operands { to: from, left, right }), span);
                    if index + 1 < links.len() {
                        self.emit(Op::JumpIf { when: false, test: from, target: done }, span);
                    }
                    left = right;
                }
                self.place(done);
                Op::Move { to, from }
            }
            ExprKind::Logic { stops_at, operands } => {
                let (from, done) = (self.temporary(), self.label());
                for (index, operand) in operands.iter().enumerate() {
                    self.evaluate(operand, from);
                    if index + 1 < operands.len() {
                        self.emit(Op::JumpIf { when: *stops_at, test: from, target: done }, span);
                    }
                }
                self.place(done);
                Op::Move { to, from }
            }
            ExprKind::Choice(parts) => {
                let (otherwise, done) = (self.label(), self.label());
                self.branch(&parts[0], false, otherwise);
                self.evaluate(&parts[1], to);
                self.emit(Op::Jump(done), span);
                self.place(otherwise);
                self.evaluate(&parts[2], to);
                self.place(done);
                return None;
            }
            ExprKind::Tuple(items) => self.tuple(items, to, span),
            ExprKind::List(items) => General::PileList { to, mark: self.pile(items, span) }.into(),
            ExprKind::Set(items) => General::PileSet { to, mark: self.pile(items, span) }.into(),
            ExprKind::Join(parts) => General::PileText { to, mark: self.pile(parts, span) }.into(),
            ExprKind::Dict(entries) => Op::Move { to, from: self.dict(entries, span) },
            ExprKind::Fold(fold, body) => {
                self.fold(*fold, body, to, span);
                return None;
            }
            ExprKind::Item(parts) => Op::Item(self.operands(to, &parts[0], &parts[1])),
            ExprKind::Slice(parts) => {
                let (of, bounds) = self.slice_operands(parts);
                General::Slice { to, of, bounds }.into()
            }
            ExprKind::Attribute(of, name) => {
                General::Attribute { to, of: self.operand(of), name: *name }.into()
            }
            ExprKind::Call(call) => match expr.as_builtin_call() {
                Some((builtin, args)) => match (builtin, args.as_slice()) {
                    (Builtin::Len, [of]) => Op::Len { to, of: self.operand(of) },
                    (Builtin::Abs, [of]) => Op::Abs { to, of: self.operand(of) },
                    (Builtin::Min, [left, right]) => Op::Min(self.operands(to, left, right)),
                    (Builtin::Max, [left, right]) => Op::Max(self.operands(to, left, right)),
                    _ => self.call(call, to, span),
                },
                None => self.call(call, to, span),
            },
            ExprKind::Function(function, defaults) => {
                let defaults = self.consecutive(&defaults.iter().collect::<Vec<_>>());
                let mut child = compile(function, &self.cells);
                child.definition = Some(function.clone());
                self.code.children.push(child.into());
                General::Closure { to, child: self.code.children.len() as u32 - 1, defaults }.into()
            }
            ExprKind::Format(parts, conversion) => {
                let (value, spec) = (self.operand(&parts[0]), self.operand(&parts[1]));
                let conversion = conversion.map(|letter| letter as u8);
                General::Format { conversion, to, value, spec }.into()
            }
        })
    }

    fn tuple(&mut self, items: &[Item], to: Reg, span: Span) -> Op {
        match Item::all_plain(items) {
            Some(items) => Op::Tuple { to, items: self.consecutive(&items) },
            None => Op::PileTuple { to, mark: self.pile(items, span) },
        }
    }

    /// Puts the items on the pile, and returns the mark beneath them.
    pub(super) fn pile(&mut self, items: &[Item], span: Span) -> Reg {
        let mark = self.temporary();
        self.emit(Op::Mark(mark), span);
        for Item { value, starred } in items {
            self.scoped(|this| {
                let from = this.operand(value);
                let op = if *starred { General::PushAll(from).into() } else { Op::Push(from) };
                this.emit(op, value.span);
            });
        }
        mark
    }

    fn dict(&mut self, entries: &[(Option<Expr>, Expr)], span: Span) -> Reg {
        let dict = self.temporary();
        self.emit(General::NewDict(dict), span);
        for (key, value) in entries {
            self.scoped(|this| match key {
                Some(key) => {
                    let Operands { left, right, .. } = this.operands(dict, key, value);
                    this.emit(General::SetItem { of: dict, key: left, from: right }, key.span);
                }
                None => {
                    let from = this.operand(value);
                    this.emit(General::Merge { dict, from }, value.span);
                }
            });
        }
        dict
    }

    fn call(&mut self, call: &Call, to: Reg, span: Span) -> Op {
        let callee = match &call.callee {
            Callee::Builtin(builtin) => code::Callee::Builtin(*builtin),
            Callee::Method(of, method) => code::Callee::Method(self.operand(of), *method),
            Callee::Value(callee) => code::Callee::Value(self.operand(callee)),
        };
        let plain = Item::all_plain(&call.args);
        let args = match &plain {
            Some(args) => self.consecutive(args),
            None => {
                let args = self.temporaries(1);
                self.scoped(|this| {
                    let op = this.tuple(&call.args, args.first, span);
                    this.emit(op, span);
                });
                args
            }
        };
        self.consecutive(&call.keywords.iter().map(|(_, value)| value).collect::<Vec<_>>());
        let keywords = call.keywords.iter().map(|(name, _)| name.clone()).collect();
        let offset = span.end().into();
        self.code.sites.push(Site { callee, offset, args, packed: plain.is_none(), keywords });
        Op::Call { to, site: self.code.sites.len() as u32 - 1 }
    }

    /// Jumps to `target` if the truth of `test` is `when`.
    pub(super) fn branch(&mut self, test: &Expr, when: bool, target: Label) {
        let past = self.label();
        self.scoped(|this| match &test.kind {
            ExprKind::Unary(UnaryOp::Not, inner) => this.branch(inner, !when, target),
            ExprKind::Logic { stops_at, operands } => {
                let stopped = if *stops_at == when { target } else { past };
                for (index, operand) in operands.iter().enumerate() {
                    if index + 1 < operands.len() {
                        this.branch(operand, *stops_at, stopped);
                    } else {
                        this.branch(operand, when, target);
                    }
                }
            }
            ExprKind::Compare(first, links) => {
                if let [(op @ (CompareOp::Eq | CompareOp::Ne), right)] = &links[..]
                    && let Some(Value::Str(_)) = this.constant(right)
                    && let Some(slice) = this.plain_slice(first)
                {
                    let (part, text) = (this.part(slice), this.operand(right));
                    let when = when == (*op == CompareOp::Eq);
                    let shortcut = Op::BranchPart { when, scans: false, part, text, target };
                    let left = this.slice_unless(shortcut, part, first);
                    return this
                        .emit(comparison(CompareOp::Eq, when, left, text, target), test.span);
                }
                let failed = if when { past } else { target };
                let mut left = this.operand(first);
                for (index, (op, right)) in links.iter().enumerate() {
                    let right = this.operand(right);
                    let is_last = index + 1 == links.len();
                    let (when, target) = if is_last { (when, target) } else { (false, failed) };
                    this.emit(comparison(*op, when, left, right, target), test.span);
                    left = right;
                }
            }
            _ => {
                let register = this.operand(test);
                this.emit(Op::JumpIf { when, test: register, target }, test.span);
            }
        });
        self.place(past);
    }
}
