//! The small pieces that the search combines: constants, functions of a number, and item terms.

use std::rc::Rc;

use crate::expr::Binary::{self, *};
use crate::expr::{Expr, Node, applied, call, int, item, price_of_constant};
use crate::features::numbers::{DECIMAL, DIGITS, FACTORS, HIGH_BIT, ISQRT, LOW_BIT, ZECKENDORF};
use crate::features::{self, Shape, games, lists, rows};
use crate::priced::Priced;

/// Each operator, and its price.
pub(super) const OPERATORS: [(Binary, u32); 12] = [
    (Add, 1),
    (Sub, 1),
    (Mod, 1),
    (Div, 1),
    (Xor, 1),
    (Min, 1),
    (Max, 1),
    (Distance, 1),
    (Mul, 1),
    (And, 2),
    (Or, 2),
    (Gcd, 2),
];

/// On fewer values than this, a function such as the count of bits only lists them in disguise.
pub(super) const WIDE: i64 = 11;

pub(super) fn constants() -> impl Iterator<Item = Priced> {
    (0..=12).map(|number| Priced::new(int(number), price_of_constant(number)))
}

/// The arithmetic that is so usual as to cost no more than an operator.
pub(super) fn steps() -> Vec<Priced> {
    let steps = [(Mod, 2), (Sub, 1), (Add, 1), (Div, 2), (Mul, 2)];
    steps.map(|(operator, by)| Priced::new(operator.by(&item(), by), 1)).into()
}

/// Functions of the item that take more than arithmetic.
pub(super) fn functions() -> Vec<Priced> {
    let x = &item();
    let is_of_number =
        |it: &&features::Feature| matches!(it.takes, [(_, Shape::Number)]) && it.gives.is_number();
    let listed = features::searched().filter(is_of_number).map(|it| (call(it, &[x]), it.price));
    let (factors, terms) = (&call(&FACTORS, &[x]), &call(&ZECKENDORF, &[x]));
    let root = |of: &Node| call(&ISQRT, &[of]);
    let composed = [
        (call(&rows::LENGTH, &[factors]), 2),
        (call(&rows::LENGTH, &[&call(&lists::DISTINCT, &[factors])]), 3),
        (call(&rows::MIN, &[factors]), 3),
        (call(&rows::MIN, &[terms]), 2),
        (call(&rows::LENGTH, &[terms]), 3),
        (call(&rows::SUM, &[&call(&DECIMAL, &[x])]), 3),
        (call(&rows::SUM, &[&call(&DIGITS, &[x, &int(3)])]), 3),
        // The triangular number, its inverse, and the multiple of the golden ratio.
        (Div.by(&Mul.of(x, &Sub.by(x, 1)), 2), 2),
        (Div.by(&Sub.by(&root(&Add.by(&Mul.by(x, 8), 1)), 1), 2), 3),
        (Div.by(&Add.of(x, &root(&Mul.of(&Mul.by(x, 5), x))), 2), 2),
    ];
    listed.chain(composed).map(|(node, price)| Priced::new(node, price)).collect()
}

/// What `x` leaves, or how often it goes, by an expression in the `others`.
pub(super) fn divisions(x: &Node, others: &[Priced]) -> Vec<Priced> {
    let mut moduli = Vec::new();
    for (index, Priced { node: k, .. }) in others.iter().enumerate() {
        moduli.extend([
            (k.clone(), 0),
            (Add.by(k, 1), 0),
            (Add.by(k, 2), 1),
            (Mul.by(k, 2), 1),
            (Sub.by(k, 1), 1),
        ]);
        moduli.extend([(Add.by(&Mul.by(k, 2), 1), 2), (Mul.by(&Add.by(k, 1), 2), 2)]);
        moduli.extend(others[..index].iter().map(|other| (Add.of(&other.node, k), 0)));
    }
    let mut found = Vec::new();
    for (modulus, price) in moduli {
        for (of, extra) in [(x.clone(), 1), (Sub.by(x, 1), 2)] {
            found.push(Priced::new(Mod.of(&of, &modulus), price + extra));
            found.push(Priced::new(
                Div.of(&of, &modulus),
                price + extra + u32::from(modulus.cost() > 1),
            ));
        }
    }
    found
}

/// What each item of a row may contribute, beside itself. Conditions are among them.
pub(super) fn item_terms(numbers: &[Priced]) -> Vec<Priced> {
    let x = &item();
    let is = |modulus, rest| Eq.by(&Mod.by(x, modulus), rest);
    let cheap = [
        is(2, 1),
        is(2, 0),
        Eq.by(x, 1),
        Ge.by(x, 2),
        Ne.by(x, 0),
        Eq.by(x, 0),
        Sub.by(x, 1),
        Div.by(x, 2),
    ];
    let cheap = cheap.into_iter().chain([is(3, 0), is(3, 1), is(3, 2), Lt.by(x, 1), Ge.by(x, 0)]);
    let dear = [Mod.by(x, 3), Mod.by(x, 4), Eq.by(x, 2), Ne.by(x, 1), Ge.by(x, 3)];
    let dearer = [
        Add.by(x, 1),
        Mod.by(x, 5),
        Max.by(&Sub.by(x, 2), 0),
        Mul.of(x, x),
        Div.by(&Add.by(x, 1), 2),
    ];
    let mut terms: Vec<_> = cheap.map(|it| Priced::new(it, 1)).collect();
    terms.extend(dear.into_iter().chain(dearer).map(|it| Priced::new(it, 2)));
    terms.extend(divisions(x, numbers));
    for (index, Priced { node: k, .. }) in numbers.iter().enumerate() {
        terms.extend([Eq.of(x, k), Ge.of(k, x), Lt.of(k, x)].map(|it| Priced::new(it, 1)));
        let others =
            [Lt.of(x, k), Ge.of(x, k), Eq.by(&Mod.of(x, k), 0), Min.of(x, k), Distance.of(x, k)];
        terms.extend(others.map(|it| Priced::new(it, 2)));
        for other in &numbers[..index] {
            let rest = Mod.of(x, &Add.of(&other.node, k));
            let parts =
                [&other.node, k].into_iter().flat_map(|it| [Ge.of(&rest, it), Div.of(&rest, it)]);
            terms.extend(parts.map(|it| Priced::new(it, 2)));
        }
    }
    terms
}

/// One operator between the same term of every number, as `a % 3 ^ b % 3`.
pub(super) fn symmetric(numbers: &[Priced], are_wide: bool) -> Vec<Priced> {
    let mut terms = vec![Priced::new(item(), 0)];
    terms.extend(steps().into_iter().take(4).chain(functions().into_iter().filter(|_| are_wide)));
    terms.extend(
        [(Mod, 3), (Mod, 4), (Div, 3)]
            .map(|(operator, by)| Priced::new(operator.by(&item(), by), 2)),
    );
    let mut found = Vec::new();
    for (operator, price) in
        OPERATORS.into_iter().filter(|it| matches!(it.0, Add | Xor | Min | Max | Or | And | Gcd))
    {
        for term in
            terms.iter().filter(|it| !it.node.is_condition() && (price == 1 || it.price <= 1))
        {
            let each = numbers.iter().map(|number| applied(&term.node, &number.node));
            let node = each.reduce(|a, b| operator.of(&a, &b));
            found.extend(node.map(|it| Priced::new(it, term.price + 2)));
        }
    }
    found
}

/// The nim products of two coins' values on a line, counted from 0 or from 1.
pub(super) fn tartans(a: &Node, b: &Node) -> Vec<Priced> {
    let values = |x: &Node| {
        let (next, before) = (&Add.by(x, 1), &Sub.by(x, 1));
        let plain = [(x.clone(), 0), (next.clone(), 1), (before.clone(), 1)];
        let ruler = [(call(&LOW_BIT, &[x]), 1), (call(&LOW_BIT, &[next]), 2)];
        let odious = [(call(&games::ODIOUS, &[x]), 1), (call(&games::ODIOUS, &[before]), 2)];
        plain.into_iter().chain(ruler).chain(odious)
    };
    let pairs = values(a).flat_map(|first| values(b).map(move |second| (first.clone(), second)));
    pairs
        .map(|(a, b)| Priced::new(call(&games::NIM_PRODUCT, &[&a.0, &b.0]), 3 + a.1 + b.1))
        .collect()
}

/// The moves that a side has to spare when both keep halving, as in Cutcake: for Left and for Right.
pub(super) fn spare_cuts(own: &Node, other: &Node) -> [Priced; 2] {
    let pieces = &Div.of(own, &call(&HIGH_BIT, &[other]));
    [Sub.by(pieces, 1), Sub.of(&int(1), pieces)].map(|it| Priced::new(it, 4))
}

/// The numbers as a row.
pub(super) fn row_of(numbers: &[Priced]) -> Node {
    Rc::new(Expr::List(numbers.iter().map(|it| it.node.clone()).collect()))
}
