//! Labels that search may leave unwritten.
//!
//! A label without effects cannot change what is listed. All that is lost is a fault in it, which
//! is reported when its move is shown.

use crate::ir::{Callee, Expr, ExprKind, Item};
use crate::library::Builtin;

/// The move of `named(label, move)`, if working out the label changes nothing.
pub(crate) fn unlabelled(option: &Expr) -> Option<&Expr> {
    match option.as_builtin_call()? {
        // Two labels on one move are a fault.
        (Builtin::Named, args) if args.len() == 2 && is_inert(args[0]) => {
            Some(args[1]).filter(|it| !matches!(it.as_builtin_call(), Some((Builtin::Named, _))))
        }
        _ => None,
    }
}

fn are_inert(items: &[Item]) -> bool {
    items.iter().all(|item| !item.starred && is_inert(&item.value))
}

pub(crate) fn is_inert(expr: &Expr) -> bool {
    use Builtin::{Abs, Bin, Chr, Divmod, Format, Int, Len, Max, Min, Ord, Repr, Str};
    match &expr.kind {
        ExprKind::Constant(_) | ExprKind::Variable(_) => true,
        ExprKind::Unary(_, of) => is_inert(of),
        ExprKind::Binary(_, parts) | ExprKind::Item(parts) | ExprKind::Format(parts, _) => {
            parts.iter().all(is_inert)
        }
        ExprKind::Compare(first, links) => {
            is_inert(first) && links.iter().all(|(_, it)| is_inert(it))
        }
        ExprKind::Logic { operands, .. } => operands.iter().all(is_inert),
        ExprKind::Choice(parts) => parts.iter().all(is_inert),
        ExprKind::Slice(parts) => parts.iter().all(is_inert),
        ExprKind::Tuple(items) | ExprKind::List(items) | ExprKind::Join(items) => are_inert(items),
        ExprKind::Call(call) if call.keywords.is_empty() && are_inert(&call.args) => {
            match &call.callee {
                Callee::Builtin(
                    Abs | Bin | Chr | Divmod | Format | Int | Len | Ord | Repr | Str,
                ) => true,
                Callee::Builtin(Min | Max) => call.args.len() > 1,
                // Such as `"{} {}".format`. No constant can be changed.
                Callee::Method(of, _) => matches!(of.kind, ExprKind::Constant(_)),
                _ => false,
            }
        }
        _ => false,
    }
}
