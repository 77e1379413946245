//! Rewrites what the search found as a person would put it.
//!
//! Some rules hold only for numbers that are not negative, so the result is checked again.

use super::Binary::{self, *};
use super::{Expr, Node, among, call, either_way, except, int, item, not};
use crate::features::{lists, numbers, rows};

/// Leaves out `sorted` wherever only features that ignore the order lie above it.
fn without_needless_sorting(node: &Node) -> Node {
    fn strip(node: &Node, ignores_order: bool) -> Node {
        let ignores_order = match &**node {
            Expr::Call(feature, row) if **feature == lists::SORTED && ignores_order => {
                return strip(&row[0], true);
            }
            Expr::Call(feature, _) if [&lists::MAPPED, &lists::KEPT].contains(feature) => {
                ignores_order
            }
            Expr::Call(feature, _) => rows::ORDERLESS.contains(feature),
            _ => false,
        };
        node.rebuilt(|child, _| Some(strip(child, ignores_order))).unwrap_or_else(|| node.clone())
    }
    strip(node, false)
}

pub(crate) fn polished(node: &Node) -> Node {
    let node = without_needless_sorting(node);
    let node = node.rebuilt(|child, _| Some(polished(child))).unwrap_or_else(|| node.clone());
    improved(&node).map_or(node, |better| polished(&better))
}

fn constant(node: &Node) -> Option<i64> {
    if let Expr::Int(number) = **node {
        Some(number).filter(|it| it.abs_diff(0) < 1 << 61)
    } else {
        None
    }
}

/// The node as something plus a constant.
fn shifted(node: &Node) -> Option<(&Node, i64)> {
    match &**node {
        Expr::Binary(Add, a, b) => Some((a, constant(b)?)),
        Expr::Binary(Sub, a, b) => Some((a, -constant(b)?)),
        _ => None,
    }
}

/// What the node is a remainder of, and by what.
fn remainder(node: &Node) -> Option<(&Node, i64)> {
    if let Expr::Binary(Mod, a, b) = &**node {
        Some((a, constant(b).filter(|&it| it > 0)?))
    } else {
        None
    }
}

/// What the node says is even or odd, and the remainder that it says.
fn parity(node: &Node) -> Option<(&Node, i64)> {
    let Expr::Binary(Eq, a, b) = &**node else { return None };
    Some((remainder(a).filter(|it| it.1 == 2)?.0, constant(b)?))
}

fn has_parity(node: &Node, rest: i64) -> Node {
    Eq.by(&Mod.by(node, 2), rest)
}

/// What the node says is one of some constants, and those.
fn members(node: &Node) -> Option<(&Node, Vec<i64>)> {
    match &**node {
        Expr::Binary(Eq, a, b) => Some((a, vec![constant(b)?])),
        Expr::Among(a, members) => Some((a, members.clone())),
        _ => None,
    }
}

/// The term and the row of a total.
fn mapped(row: &Node) -> Option<(&Node, &Node)> {
    match &**row {
        Expr::Call(feature, arguments) if **feature == lists::MAPPED => {
            Some((&arguments[0], &arguments[1]))
        }
        _ => None,
    }
}

fn improved(node: &Node) -> Option<Node> {
    match &**node {
        Expr::Binary(Add | Sub, a, b) => {
            if let Some(((inner, first), (_, second))) = shifted(a).zip(shifted(node)) {
                return Some(Add.by(inner, first + second));
            }
            let Expr::Binary(inner @ (Add | Sub), b, c) = &**b else { return None };
            let Expr::Binary(outer, ..) = **node else { return None };
            Some(if outer == *inner { Add } else { Sub }.of(&outer.of(a, b), c))
        }
        Expr::Call(feature, row) if **feature == rows::MIDDLE => {
            Some(call(&rows::ITEM, &[&row[0], &Div.by(&call(&rows::LENGTH, &[&row[0]]), 2)]))
                .filter(|_| row[0].width() < 8)
        }
        Expr::Binary(Mod, a, b) if constant(b) == Some(2) => match &**a {
            _ if a.is_condition() => Some(a.clone()),
            Expr::Binary(Xor | Distance, a, b) => Some(Mod.by(&Add.of(a, b), 2)),
            Expr::Binary(Sub, a, b) if constant(b).is_none() => Some(Mod.by(&Add.of(a, b), 2)),
            Expr::Call(feature, row) if [&rows::XOR, &rows::ALTERNATING].contains(feature) => {
                Some(Mod.by(&call(&rows::SUM, &[&row[0]]), 2))
            }
            _ => remainder(a).filter(|it| it.1 % 2 == 0).map(|it| Mod.by(it.0, 2)),
        },
        Expr::If { condition, then, otherwise }
            if (constant(then), constant(otherwise)) == (Some(1), Some(0)) =>
        {
            Some(condition.clone())
        }
        Expr::If { condition, then, otherwise }
            if parity(condition).and(parity(then)).is_some() =>
        {
            (polished(&not(then)) == *otherwise).then(|| Eq.of(condition, then))
        }
        Expr::Binary(Div, a, b) => match &**a {
            Expr::Binary(Div, a, first) => {
                Some(Div.by(a, constant(first)?.checked_mul(constant(b)?)?))
            }
            _ => None,
        },
        Expr::Call(feature, row) if **feature == rows::LENGTH => match &*row[0] {
            Expr::Call(inner, given) if [&lists::KEPT, &lists::PLACES].contains(inner) => {
                Some(call(&rows::SUM, &[&call(&lists::MAPPED, &[&given[0], &given[1]])]))
            }
            Expr::Call(inner, given) if [&lists::SORTED, &lists::REVERSED].contains(inner) => {
                Some(call(&rows::LENGTH, &[&given[0]]))
            }
            _ => None,
        },
        Expr::Binary(Either, a, b) => {
            let ((of, first), (other, second)) = members(a).zip(members(b))?;
            let mut all = [first, second].concat();
            all.sort_unstable();
            (of == other).then(|| among(of, all))
        }
        Expr::Binary(operator @ (Eq | Ne | Lt | Ge), a, b) => match constant(b) {
            Some(limit) => against_constant(*operator, a, limit),
            None => between_terms(*operator, a, b),
        },
        Expr::Call(feature, row) if **feature == rows::XOR && mapped(&row[0])?.0.is_condition() => {
            Some(Mod.by(&call(&rows::SUM, &[&row[0]]), 2))
        }
        Expr::Call(feature, row) if **feature == rows::MAX => {
            let (test, row) = mapped(&row[0])?;
            test.is_condition().then(|| call(&rows::SOME, &[test, row]))
        }
        Expr::Call(feature, row) if **feature == rows::MIN => {
            let (test, row) = mapped(&row[0])?;
            test.is_condition().then(|| call(&rows::EVERY, &[test, row]))
        }
        _ => None,
    }
}

fn between_terms(operator: Binary, a: &Node, b: &Node) -> Option<Node> {
    let is_low_bit = |part: &Node, of: &Node| *part == call(&numbers::LOW_BIT, &[of]);
    let is_power = |n: &Node| Eq.by(&And.of(n, &Sub.by(n, 1)), 0);
    match (operator, constant(a), shifted(a), shifted(b)) {
        (Eq | Ge, ..) if is_low_bit(a, b) => Some(is_power(b)),
        (Ne | Lt, ..) if is_low_bit(a, b) => Some(not(&is_power(b))),
        (Eq, ..) if is_low_bit(b, a) => Some(is_power(a)),
        (Lt, ..)
            if let Expr::Binary(Mod, n, modulus) = &**a
                && n == b =>
        {
            Some(Ge.of(n, modulus))
        }
        (Ge | Eq, ..)
            if let Expr::Binary(Mod, n, modulus) = &**a
                && n == b =>
        {
            Some(Lt.of(n, modulus))
        }
        (Ne, ..) if is_low_bit(b, a) => Some(not(&is_power(a))),
        (Lt, Some(limit), ..) => Some(Ge.by(b, limit + 1)),
        (Ge, Some(limit), ..) => Some(Lt.by(b, limit + 1)),
        (Lt, _, _, Some((b, 1))) => Some(Ge.of(b, a)),
        (Ge, _, _, Some((b, 1))) => Some(Lt.of(b, a)),
        (Lt, _, Some((a, -1)), _) => Some(Ge.of(b, a)),
        (Ge, _, Some((a, -1)), _) => Some(Lt.of(b, a)),
        (Eq | Ne, ..) => {
            let ((a, first), (b, second)) = parity(a).zip(parity(b))?;
            Some(has_parity(&Add.of(a, b), first ^ second ^ i64::from(operator == Ne)))
        }
        _ => None,
    }
}

fn against_constant(operator: Binary, a: &Node, limit: i64) -> Option<Node> {
    let as_asked = |equal: Node| if operator == Eq { equal } else { not(&equal) };
    if let Some((inner, shift)) = shifted(a) {
        return Some(operator.by(inner, limit - shift));
    }
    match (operator, &**a, limit) {
        (Eq | Ne, Expr::If { condition, then, otherwise }, _) if !a.is_condition() => {
            let equal = |it: &Node| {
                constant(it).map_or_else(
                    || operator.by(it, limit),
                    |it| int(i64::from((it == limit) == (operator == Eq))),
                )
            };
            Some(either_way(true, condition, &equal(then), &equal(otherwise)))
        }
        (_, Expr::Except { key, listed, usual }, _) => {
            let entry = |&(at, value): &(i64, i64)| Some((at, operator.apply(value, limit)?));
            Some(except(
                &operator.by(usual, limit),
                true,
                key,
                listed.iter().map(entry).collect::<Option<_>>()?,
            ))
        }
        (Lt | Ge, Expr::Call(feature, _), 1) if **feature == rows::SUM => {
            is_zero(a).map(|it| if operator == Lt { it } else { not(&it) })
        }
        (_, Expr::Binary(Sub, a, b), 0) if constant(a).is_none() => Some(operator.of(a, b)),
        (Lt, Expr::Binary(Sub, a, b), 1) => Some(Ge.of(b, a)),
        (Ge, Expr::Binary(Sub, a, b), 1) => Some(Lt.of(b, a)),
        (Lt | Ge, Expr::Binary(Div, a, b), _) => {
            Some(operator.by(a, limit.checked_mul(constant(b)?)?))
        }
        (Lt | Ge, ..) => None,
        (Eq, _, 1) | (Ne, _, 0) if a.is_condition() => Some(a.clone()),
        (Ne, _, 1) if a.is_condition() => Some(not(a)),
        (Eq, Expr::Binary(..), 0) if a.is_condition() => Some(not(a)),
        (Ne, _, 0 | 1) if remainder(a).is_some_and(|it| it.1 == 2) => Some(Eq.by(a, 1 - limit)),
        (_, Expr::Binary(Mod, ..), _) => of_remainder(a, limit).map(as_asked),
        (_, _, 0) => is_zero(a).map(as_asked),
        _ => None,
    }
}

/// That a remainder is `rest`.
fn of_remainder(node: &Node, rest: i64) -> Option<Node> {
    let (of, modulus) = remainder(node).filter(|it| (0..it.1).contains(&rest))?;
    if let Some((inner, shift)) = shifted(of) {
        return Some(Eq.by(&Mod.by(inner, modulus), (rest - shift).rem_euclid(modulus)));
    }
    let (all, shared) = match &**of {
        Expr::Call(feature, row) if **feature == rows::GCD && rest == 0 => {
            (call(&rows::EVERY, &[&Eq.by(&Mod.by(&item(), modulus), 0), &row[0]]), 0)
        }
        _ if modulus != 2 => return None,
        Expr::Binary(Or | Gcd, a, b) => (Both.of(&has_parity(a, 0), &has_parity(b, 0)), 0),
        Expr::Binary(And | Mul, a, b) => (Both.of(&has_parity(a, 1), &has_parity(b, 1)), 1),
        Expr::Call(feature, row) if [&rows::GCD, &rows::OR].contains(feature) => {
            (call(&rows::EVERY, &[&has_parity(&item(), 0), &row[0]]), 0)
        }
        _ => return None,
    };
    Some(if rest == shared { all } else { not(&all) })
}

fn is_zero(node: &Node) -> Option<Node> {
    match &**node {
        Expr::Binary(Distance, a, b) => Some(Eq.of(a, b)),
        Expr::Binary(Xor, a, b)
            if ![a, b].iter().any(|it| matches!(***it, Expr::Binary(Xor, ..))) =>
        {
            Some(Eq.of(a, b))
        }
        Expr::Binary(Div, a, b) => Some(Lt.of(a, b)),
        Expr::Binary(Or | Gcd, a, b) => Some(Both.of(&Eq.by(a, 0), &Eq.by(b, 0))),
        Expr::Binary(Add | Max, a, b) if remainder(a).and(remainder(b)).is_some() => {
            Some(Both.of(&Eq.by(a, 0), &Eq.by(b, 0)))
        }
        Expr::Binary(Mul, a, b) => Some(Either.of(&Eq.by(a, 0), &Eq.by(b, 0))),
        Expr::Call(feature, row) if [&rows::SUM, &rows::MAX].contains(feature) => {
            let (term, row) = mapped(&row[0])?;
            let is_plain = term.is_condition() || matches!(**term, Expr::Binary(Mod, ..));
            is_plain.then(|| call(&rows::EVERY, &[&Eq.of(term, &int(0)), row]))
        }
        Expr::Call(feature, arguments) if [&rows::EVERY, &rows::SOME].contains(feature) => {
            let opposite = if **feature == rows::EVERY { &rows::SOME } else { &rows::EVERY };
            Some(call(opposite, &[&not(&arguments[0]), &arguments[1]]))
        }
        _ => None,
    }
}
