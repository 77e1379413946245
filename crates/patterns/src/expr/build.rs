//! Makes formulas from others, leaving out what would change nothing.

use std::rc::Rc;

use super::{Binary, Expr, Node};
use crate::features::{Feature, Shape};

impl Binary {
    /// The node, without what would change nothing.
    pub fn of(self, a: &Node, b: &Node) -> Node {
        match (self, &**a, &**b) {
            (Self::Add | Self::Sub, _, Expr::Int(0)) | (Self::Mul | Self::Div, _, Expr::Int(1)) => {
                a.clone()
            }
            (Self::Add, Expr::Int(0), _) | (Self::Mul, Expr::Int(1), _) => b.clone(),
            (Self::Mul, Expr::Int(0), _) | (Self::Mod, _, Expr::Int(1)) => int(0),
            (Self::Both, _, Expr::Int(1)) | (Self::Either, _, Expr::Int(0)) => a.clone(),
            (Self::Both, Expr::Int(1), _) | (Self::Either, Expr::Int(0), _) => b.clone(),
            (Self::Add, _, &Expr::Int(negative @ ..0)) => {
                Self::Sub.of(a, &int(negative.saturating_neg()))
            }
            (Self::Mul, other, Expr::Int(_)) if !matches!(other, Expr::Int(_)) => self.of(b, a),
            (_, Expr::Int(_), other)
                if self.commutes() && self != Self::Mul && !matches!(other, Expr::Int(_)) =>
            {
                self.of(b, a)
            }
            _ => Rc::new(Expr::Binary(self, a.clone(), b.clone())),
        }
    }

    pub fn by(self, a: &Node, b: i64) -> Node {
        self.of(a, &int(b))
    }
}

pub(crate) fn int(value: i64) -> Node {
    Rc::new(Expr::Int(value))
}

pub(crate) fn item() -> Node {
    Rc::new(Expr::Item)
}

pub(crate) fn number(parameter: usize) -> Node {
    Rc::new(Expr::Parameter(parameter, Shape::Number))
}

/// `None` unless every character is plain in both languages.
pub(crate) fn word(codes: &[i64]) -> Option<Node> {
    // Beyond ASCII, boards are drawn in letters and in the symbols from arrows to stars.
    let is_shown =
        |c: char| c.is_ascii_graphic() || c.is_alphanumeric() || ('←'..='⭕').contains(&c);
    let is_plain = |&c: &char| is_shown(c) && !"\"'\\".contains(c);
    let letter = |&code: &i64| char::from_u32(code.try_into().ok()?).filter(is_plain);
    Some(Rc::new(Expr::Word(codes.iter().map(letter).collect::<Option<_>>()?)))
}

pub(crate) fn call(feature: &'static Feature, arguments: &[&Node]) -> Node {
    Rc::new(Expr::Call(feature, arguments.iter().map(|&it| it.clone()).collect()))
}

pub(crate) fn choice(condition: &Node, then: &Node, otherwise: &Node) -> Node {
    Rc::new(Expr::If {
        condition: condition.clone(),
        then: then.clone(),
        otherwise: otherwise.clone(),
    })
}

/// Whether `node` is one of `members`.
pub(crate) fn among(node: &Node, members: Vec<i64>) -> Node {
    match members[..] {
        [] => int(0),
        [only] => Binary::Eq.by(node, only),
        _ => Rc::new(Expr::Among(node.clone(), members)),
    }
}

/// `node`, but with these values where `key` has these.
pub(crate) fn except(node: &Node, is_condition: bool, key: &Node, listed: Vec<(i64, i64)>) -> Node {
    if !is_condition && !listed.is_empty() {
        return Rc::new(Expr::Except { key: key.clone(), listed, usual: node.clone() });
    }
    let among =
        |value| among(key, listed.iter().filter(|it| it.1 == value).map(|it| it.0).collect());
    Binary::Either.of(&among(1), &Binary::Both.of(&not(&among(0)), node))
}

/// `then` where `condition` holds, and `otherwise` elsewhere.
pub(crate) fn either_way(
    is_condition: bool,
    condition: &Node,
    then: &Node,
    otherwise: &Node,
) -> Node {
    use Binary::{Both, Either};
    match (is_condition, &**then, &**otherwise) {
        _ if then == otherwise => then.clone(),
        (true, Expr::Int(1), _) => Either.of(condition, otherwise),
        (true, Expr::Int(0), _) => Both.of(&not(condition), otherwise),
        (true, _, Expr::Int(0)) => Both.of(condition, then),
        (true, _, Expr::Int(1)) => Either.of(&not(condition), then),
        (_, _, Expr::If { condition: next, then: same, otherwise }) if same == then => {
            choice(&Either.of(condition, next), then, otherwise)
        }
        _ => choice(condition, then, otherwise),
    }
}

/// The opposite of a condition.
pub(crate) fn not(condition: &Node) -> Node {
    use Binary::*;
    match &**condition {
        Expr::Int(truth) => int(1 - truth),
        Expr::Binary(Eq, a, b) if a.is_condition() && **b == Expr::Int(0) => a.clone(),
        Expr::Binary(Eq, a, b) => Ne.of(a, b),
        Expr::Binary(Ne, a, b) => Eq.of(a, b),
        Expr::Binary(Lt, a, b) => Ge.of(a, b),
        Expr::Binary(Ge, a, b) => Lt.of(a, b),
        Expr::Binary(Both, a, b) => Either.of(&not(a), &not(b)),
        Expr::Binary(Either, a, b) => Both.of(&not(a), &not(b)),
        Expr::If { condition, then, otherwise } => choice(condition, &not(then), &not(otherwise)),
        _ => Eq.by(condition, 0),
    }
}

/// `node` with what `replace` gives for a part in place of that part. `None` if an item would
/// land in a term, where it would mean another item.
pub(crate) fn substitute(node: &Node, replace: &dyn Fn(&Expr) -> Option<Node>) -> Option<Node> {
    if let Some(replaced) = replace(node) {
        return Some(replaced);
    }
    let is_captured =
        |part: &Expr| *part != Expr::Item && replace(part).is_some_and(|it| it.reads_item());
    node.rebuilt(|child, is_term| match is_term {
        true if child.contains(&is_captured) => None,
        true => substitute(child, &|part| replace(part).filter(|_| *part != Expr::Item)),
        false => substitute(child, replace),
    })
}

/// A term's value for this item.
pub(crate) fn applied(term: &Node, to: &Node) -> Node {
    let replace = |part: &Expr| (*part == Expr::Item).then(|| to.clone());
    substitute(term, &replace).expect("only items are replaced")
}
