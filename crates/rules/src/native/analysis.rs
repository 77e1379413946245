//! What can be told of a function from its text.

use crate::ir::{Call, Callee, Expr, ExprKind, Function, Item, Stmt, Target, TargetKind, Variable};
use crate::library::{Builtin, Method};
use crate::value::{BinaryOp, Value};
use crate::vm::Closure;

enum Node<'a> {
    Statement(&'a Stmt),
    /// A variable that is read, assigned or deleted.
    Mention(Variable),
    Call(&'a Callee),
}

/// Looks at all of one function, but not into the functions that it defines.
struct Walk<F>(F);

impl<'a, F: FnMut(Node<'a>)> Walk<F> {
    fn block(&mut self, block: &'a [Stmt]) {
        block.iter().for_each(|stmt| self.statement(stmt));
    }

    fn all(&mut self, all: impl IntoIterator<Item = &'a Expr>) {
        all.into_iter().for_each(|expr| self.expr(expr));
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        self.0(Node::Statement(stmt));
        let blocks: &[&Vec<Stmt>] = match stmt {
            Stmt::Evaluate(it) | Stmt::Return(it) | Stmt::Yield(it) | Stmt::Raise(it) => {
                return self.expr(it);
            }
            Stmt::Assert(one, other) | Stmt::Emit(one, other) => {
                return self.all([one].into_iter().chain(other));
            }
            Stmt::Assign(targets, value) => {
                targets.iter().for_each(|target| self.target(target));
                return self.expr(value);
            }
            Stmt::Update(target, _, value) => {
                self.target(target);
                return self.expr(value);
            }
            Stmt::Delete(target) => return self.target(target),
            Stmt::If(branches, otherwise) => {
                self.all(branches.iter().map(|(test, _)| test));
                branches.iter().for_each(|(_, body)| self.block(body));
                &[otherwise]
            }
            Stmt::While { test, body, otherwise } => {
                self.expr(test);
                &[body, otherwise]
            }
            Stmt::For { target, items, body, otherwise } => {
                self.target(target);
                self.expr(items);
                &[body, otherwise]
            }
            Stmt::Try { body, handler, otherwise, .. } => &[body, handler, otherwise],
            Stmt::Finally(body, last) => &[body, last],
            Stmt::Break | Stmt::Continue | Stmt::Renew(_) => &[],
        };
        blocks.iter().for_each(|block| self.block(block));
    }

    fn target(&mut self, target: &'a Target) {
        match &target.kind {
            TargetKind::Variable(variable) => self.0(Node::Mention(*variable)),
            TargetKind::Item(parts) => self.all(&**parts),
            TargetKind::Slice(parts) => self.all(&**parts),
            TargetKind::Unpack { targets, .. } => targets.iter().for_each(|it| self.target(it)),
        }
    }

    fn expr(&mut self, expr: &'a Expr) {
        if let ExprKind::Variable(variable) | ExprKind::Named(variable, _) = expr.kind {
            self.0(Node::Mention(variable));
        }
        match &expr.kind {
            ExprKind::Constant(_) | ExprKind::Variable(_) => {}
            ExprKind::Named(_, of) | ExprKind::Unary(_, of) | ExprKind::Attribute(of, _) => {
                self.expr(of)
            }
            ExprKind::Binary(_, parts) | ExprKind::Item(parts) | ExprKind::Format(parts, _) => {
                self.all(&**parts);
            }
            ExprKind::Choice(parts) => self.all(&**parts),
            ExprKind::Slice(parts) => self.all(&**parts),
            ExprKind::Compare(first, links) => {
                self.all([&**first].into_iter().chain(links.iter().map(|(_, it)| it)));
            }
            ExprKind::Logic { operands: all, .. } | ExprKind::Function(_, all) => self.all(all),
            ExprKind::Tuple(items)
            | ExprKind::List(items)
            | ExprKind::Set(items)
            | ExprKind::Join(items) => {
                self.all(items.iter().map(|item| &item.value));
            }
            ExprKind::Dict(entries) => {
                self.all(entries.iter().flat_map(|(key, value)| key.iter().chain([value])));
            }
            ExprKind::Fold(_, body) => self.block(body),
            ExprKind::Call(call) => {
                self.0(Node::Call(&call.callee));
                if let Callee::Method(of, _) | Callee::Value(of) = &call.callee {
                    self.expr(of);
                }
                self.all(call.args.iter().map(|item| &item.value));
                self.all(call.keywords.iter().map(|(_, value)| value));
            }
        }
    }
}

/// Whether a function calls only a few built-ins, and assigns only its own variables.
pub(crate) fn is_plainly_pure(function: &Value) -> bool {
    use Builtin::{Abs, Gain, Isqrt, Len, Max, Min, Named, Range, Split};
    let Some(function) = Closure::of(function).and_then(Closure::definition) else { return false };
    let mut is_pure = function.locals.iter().all(|it| !it.shared && !it.volatile);
    Walk(|node| {
        is_pure &= match node {
            Node::Call(callee) => {
                matches!(
                    callee,
                    Callee::Builtin(Abs | Gain | Isqrt | Len | Max | Min | Named | Range | Split)
                )
            }
            Node::Statement(Stmt::Assign(targets, _)) => targets.iter().all(is_local),
            Node::Statement(Stmt::For { target, .. }) => is_local(target),
            // With any other operand, it might change a global list under a local name.
            Node::Statement(Stmt::Update(target, op, by)) => {
                let is_number =
                    matches!(by.kind, ExprKind::Constant(it) if function.constants[it].is_number());
                is_local(target) && is_number && *op != BinaryOp::Mul
            }
            Node::Statement(stmt) => !matches!(stmt, Stmt::Delete(_)),
            Node::Mention(_) => true,
        }
    })
    .block(&function.body);
    is_pure
}

fn is_local(target: &Target) -> bool {
    match &target.kind {
        TargetKind::Variable(variable) => matches!(variable, Variable::Local(_)),
        TargetKind::Unpack { targets, .. } => targets.iter().all(is_local),
        _ => false,
    }
}

/// Whether a loop's body has a `break` or a `return`.
pub(super) fn may_leave(body: &[Stmt]) -> bool {
    let mut leaves = false;
    Walk(|node| leaves |= matches!(node, Node::Statement(Stmt::Break | Stmt::Return(_))))
        .block(body);
    leaves
}

/// Whether this is the nameless variable of the loop that `yield from` becomes.
pub(super) fn is_yield_from(function: &Function, target: &Target) -> bool {
    matches!(target.kind, TargetKind::Variable(Variable::Local(it)) if function.locals[it].name.is_empty())
}

/// What a generator expression loops over first, if `call` begins one.
pub(super) fn first_items<'a>(callee: &Function, call: &'a Call) -> Option<&'a Expr> {
    let ([parameter], [Item { value, .. }]) = (&callee.signature.parameters[..], &call.args[..])
    else {
        return None;
    };
    let (builtin, items) = value.as_builtin_call()?;
    (parameter.name.is_empty() && builtin == Builtin::Iter).then(|| items[0])
}

/// A statement's part in gathering a list only to return it.
pub(super) enum Gathering<'a> {
    One(&'a Expr),
    Many(&'a Expr),
    End,
}

pub(super) fn gathering(stmt: &Stmt, local: usize) -> Option<Gathering<'_>> {
    let is_read =
        |it: &Expr| matches!(it.kind, ExprKind::Variable(it) if it == Variable::Local(local));
    let is_set =
        |it: &Target| matches!(it.kind, TargetKind::Variable(it) if it == Variable::Local(local));
    match stmt {
        Stmt::Update(target, BinaryOp::Add, items) if is_set(target) => {
            Some(Gathering::Many(items))
        }
        Stmt::Return(value) if is_read(value) => Some(Gathering::End),
        Stmt::Evaluate(Expr { kind: ExprKind::Call(call), .. }) if call.keywords.is_empty() => {
            match (&call.callee, &Item::all_plain(&call.args)?[..]) {
                (Callee::Method(of, Method::Append), [item]) if is_read(of) => {
                    Some(Gathering::One(item))
                }
                (Callee::Method(of, Method::Extend), [all]) if is_read(of) => {
                    Some(Gathering::Many(all))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether assigning `value` makes the local `[]`, perhaps as in `left, k = [], 1`.
fn empties(target: &Target, value: &Expr, local: usize) -> bool {
    match (&target.kind, &value.kind) {
        (TargetKind::Variable(it), ExprKind::List(items)) => {
            *it == Variable::Local(local) && items.is_empty()
        }
        (TargetKind::Unpack { targets, star: None }, ExprKind::Tuple(items)) => {
            Item::all_plain(items).is_some_and(|all| {
                targets.iter().zip(all).any(|(target, it)| empties(target, it, local))
            })
        }
        _ => false,
    }
}

/// The local that starts as `[]`, is only added to, and from then on is all that is returned.
pub(super) fn gatherer(function: &Function) -> Option<usize> {
    let Stmt::Return(Expr { kind: ExprKind::Variable(Variable::Local(local)), .. }) =
        *function.body.last()?
    else {
        return None;
    };
    let is_begin = |stmt: &Stmt| matches!(stmt, Stmt::Assign(all, it) if empties(&all[0], it, local) && all.len() == 1);
    let (before, after) = function.body.split_at(function.body.iter().position(is_begin)? + 1);
    let mut is_plain = !function.is_generator && !function.locals[local].shared;
    // The assignment mentions it once, and so does each statement that gathers.
    let mut other_mentions = -1;
    Walk(|node| match node {
        Node::Statement(Stmt::Return(it)) => is_plain &= matches!(it.kind, ExprKind::List(_)),
        Node::Mention(variable) => other_mentions += i32::from(variable == Variable::Local(local)),
        _ => {}
    })
    .block(before);
    Walk(|node| match node {
        Node::Statement(stmt) => match gathering(stmt, local) {
            Some(_) => other_mentions -= 1,
            None => is_plain &= !matches!(stmt, Stmt::Return(_)),
        },
        Node::Mention(variable) => other_mentions += i32::from(variable == Variable::Local(local)),
        Node::Call(_) => {}
    })
    .block(after);
    (is_plain && other_mentions == 0).then_some(local)
}
