//! Turns a game into a smaller question: what each heap adds, or what a few terms decide.

use std::collections::BTreeMap;

use super::leaves::scalars;
use super::probes::{PROBES, UNDEFINED};
use super::selection;
use super::terms::Terms;
use crate::Kind;
use crate::evidence::{Case, Evidence, FEWEST, Meter};
use crate::expr::Binary::{Eq, Mod};
use crate::expr::{Expr, Input, Names, Node, call, item, substitute};
use crate::features::{Shape, Value, lists, rows};
use crate::priced::Priced;

/// More cases than this would only repeat what the smaller ones say.
const MOST_CASES: usize = 4000;

type Table = BTreeMap<Vec<i64>, i64>;

/// Values by one or more numbers, and how a formula for them makes one for the game.
pub(super) struct Part {
    kind: Kind,
    table: Table,
    /// Entries that only unseen positions have. Without any, the larger of `table` are kept unseen.
    unseen: Table,
    /// What the numbers stand for.
    pub arguments: Vec<Node>,
    frame: Box<dyn Fn(&Node) -> Node>,
    price: u32,
}

impl Part {
    pub fn names(&self) -> Names {
        let is_signed = self.table.keys().flatten().any(|&it| it < 0);
        Names {
            inputs: vec![Some(Input::new("", Shape::Number)); self.arguments.len()],
            is_signed,
            ..Names::default()
        }
    }

    pub fn evidence<'a>(&self, names: &'a Names, meter: &'a Meter) -> Evidence<'a> {
        let cases = |table: &Table, first: usize| {
            let mut entries: Vec<_> = table
                .iter()
                .map(|(key, &value)| (key.iter().copied().max().unwrap_or(0), key.clone(), value))
                .collect();
            entries.sort();
            let case = |((size, key, value), rank): ((i64, Vec<i64>, i64), usize)| Case {
                arguments: key.into_iter().map(Value::Number).collect(),
                value,
                size,
                length: 0,
                rank,
            };
            entries.into_iter().zip(first..).map(case).collect::<Vec<_>>()
        };
        let (mut seen, unseen) = (cases(&self.table, 0), cases(&self.unseen, self.table.len()));
        match unseen.len() {
            0 => {
                // The largest values of one number are reached only here and there.
                let is_next =
                    |pair: &[Case]| self.arguments.len() > 1 || pair[0].size + 1 == pair[1].size;
                let further =
                    seen.split_off(1 + seen.windows(2).take_while(|it| is_next(it)).count());
                Evidence::new(self.kind, names, seen, further, meter)
            }
            _ => Evidence {
                kind: self.kind,
                names,
                seen,
                unseen,
                further: 0,
                numbers: (0..self.arguments.len()).collect(),
                unordered: Vec::new(),
                meter,
            },
        }
    }

    pub fn framed(&self, formula: &Priced) -> Option<Priced> {
        let argument = |it: &Expr| {
            if let Expr::Parameter(index, _) = *it {
                Some(self.arguments[index].clone())
            } else {
                None
            }
        };
        Some(Priced::new(
            (self.frame)(&substitute(&formula.node, &argument)?),
            self.price + formula.price,
        ))
    }
}

/// The values by a few terms that decide them.
pub(super) fn of_several_numbers(terms: &Terms) -> Vec<Part> {
    let evidence = terms.evidence;
    let part = |chosen: Vec<Priced>| {
        let table = |cases: &[Case], known: &Table| {
            let mut table = Table::new();
            for case in cases.iter().take_while(|case| evidence.affords(16 + 4 * case.length)) {
                let key: Vec<_> =
                    chosen.iter().map(|it| it.node.at(&case.arguments)).collect::<Option<_>>()?;
                let value = known
                    .get(&key)
                    .copied()
                    .unwrap_or_else(|| *table.entry(key).or_insert(case.value));
                (value == case.value).then_some(())?;
            }
            Some(table)
        };
        // It is empty if the search has been stopped.
        let seen = table(&evidence.seen, &Table::new()).filter(|it| !it.is_empty())?;
        let unseen = table(&evidence.unseen, &seen)?;
        let price = chosen.iter().map(|it| it.price - 1).sum();
        let arguments = chosen.into_iter().map(|it| it.node).collect();
        Some(Part {
            kind: evidence.kind,
            table: seen,
            unseen,
            arguments,
            frame: Box::new(Node::clone),
            price,
        })
    };
    selection::deciding(terms).into_iter().take(12).filter_map(part).take(2).collect()
}

/// What each item of a row adds, and the values by a term that decides them. The likeliest first.
pub(super) fn of_one_number(terms: &Terms) -> Vec<Part> {
    let evidence = terms.evidence;
    let mut cases: Vec<_> = evidence.seen.iter().collect();
    cases.sort_by_key(|case| case.length);
    let short = cases.partition_point(|case| case.length <= 1).min(4 * MOST_CASES);
    let step = (cases.len() - short) / MOST_CASES + 1;
    let cases: Vec<_> =
        cases[..short].iter().chain(cases[short..].iter().step_by(step)).copied().collect();

    let numbers: Vec<_> = scalars(evidence).into_iter().map(|it| it.node).collect();
    let rows = terms.leaves.columns.iter().filter(|it| it.shape == Shape::Row && it.price <= 3);
    let mut rows: Vec<_> = rows.map(|it| Priced::new(it.node.clone(), it.price)).collect();
    if evidence.numbers.len() == 2 {
        rows.push(Priced::new(
            std::rc::Rc::new(Expr::List(
                evidence.numbers.iter().map(|&it| crate::expr::number(it)).collect(),
            )),
            1,
        ));
    }
    rows.sort_by_key(|it| it.price);
    let totals: &[Total] = match evidence.kind {
        Kind::Grundy => &[Total::Xor, Total::Sum],
        Kind::Score => &[Total::Sum],
        _ => &[Total::Parity(0), Total::Parity(1)],
    };
    let others = if evidence.numbers.is_empty() && (1..=2).contains(&numbers.len()) {
        &numbers[..]
    } else {
        &[]
    };
    let heaps = rows
        .iter()
        .flat_map(|row| totals.iter().map(move |total| (row, *total)))
        .filter_map(|(row, total)| {
            by_heap(evidence, &cases, row, total, &[]).or_else(|| {
                by_heap(evidence, &cases, row, total, Some(others).filter(|it| !it.is_empty())?)
            })
        });
    heaps
        .take(2)
        .chain((0..terms.pool.len().min(2000)).filter_map(|term| by_term(terms, term)).take(2))
        .collect()
}

#[derive(Clone, Copy)]
enum Total {
    Xor,
    Sum,
    /// The mover loses where the sum leaves this.
    Parity(i64),
}

/// What each item of a row adds, if cases with one new item tell that and no case objects.
fn by_heap(
    evidence: &Evidence,
    cases: &[&Case],
    row: &Priced,
    total: Total,
    others: &[Node],
) -> Option<Part> {
    let (mut table, mut checks) = (BTreeMap::<Vec<i64>, i64>::new(), 0);
    for case in cases.iter().chain(cases) {
        evidence.affords(8 + 4 * case.length).then_some(())?;
        let Some(Value::Row(items)) = row.node.value(&case.arguments, 0) else { continue };
        let mut key: Vec<_> = [Some(0)]
            .into_iter()
            .chain(others.iter().map(|it| it.at(&case.arguments)))
            .collect::<Option<_>>()?;
        let mut left =
            if let Total::Parity(rest) = total { case.value ^ rest ^ 1 } else { case.value };
        let mut unknown = Vec::new();
        for &item in items.iter() {
            key[0] = item;
            match (table.get(&key), total) {
                (Some(value), Total::Sum) => left = left.checked_sub(*value)?,
                (Some(value), _) => left ^= value,
                (None, _) => unknown.push(item),
            }
        }
        let copies = unknown.len() as i64;
        match (&unknown[..], total) {
            ([], _) => checks += (left == 0).then_some(usize::from(items.len() > 1))?,
            ([first, rest @ ..], _) if rest.iter().any(|it| it != first) => {}
            ([first, ..], Total::Sum) => {
                key[0] = *first;
                table.insert(key, (left % copies == 0).then_some(left / copies)?);
            }
            _ if copies % 2 == 0 => (left == 0).then_some(())?,
            ([first, ..], _) => {
                key[0] = *first;
                table.insert(key, left);
            }
        }
    }
    (table.len() >= 2 * FEWEST && checks > 4 * table.len().min(100)).then_some(())?;
    let list = row.node.clone();
    let frame = move |term: &Node| {
        let terms =
            &if **term == Expr::Item { list.clone() } else { call(&lists::MAPPED, &[term, &list]) };
        match total {
            Total::Xor => call(&rows::XOR, &[terms]),
            Total::Sum => call(&rows::SUM, &[terms]),
            Total::Parity(rest) => Eq.by(&Mod.by(&call(&rows::SUM, &[terms]), 2), rest),
        }
    };
    let arguments = [item()].into_iter().chain(others.iter().cloned()).collect();
    Some(Part {
        kind: evidence.kind,
        table,
        unseen: Table::new(),
        arguments,
        frame: Box::new(frame),
        price: row.price + 1,
    })
}

/// The values by a term, if that decides them and takes many values itself.
fn by_term(terms: &Terms, term: usize) -> Option<Part> {
    let (evidence, values) = (terms.evidence, &terms.pool.values[term]);
    (evidence.numbers.len() != 1 && !values.contains(&UNDEFINED)).then_some(())?;
    let mut probed = BTreeMap::new();
    let mut probes = values.iter().zip(&terms.probes.target);
    probes.all(|(value, target)| *probed.entry(value).or_insert(target) == target).then_some(())?;
    (FEWEST..PROBES - 16).contains(&probed.len()).then_some(())?;
    let (Priced { node, price }, mut table) = (terms.priced(term), BTreeMap::new());
    for case in &evidence.seen {
        let key = node.at(&case.arguments).filter(|_| evidence.affords(8 + case.length))?;
        (*table.entry(vec![key]).or_insert(case.value) == case.value).then_some(())?;
    }
    (table.len() >= 3 * FEWEST).then(|| Part {
        kind: evidence.kind,
        table,
        unseen: Table::new(),
        arguments: vec![node],
        frame: Box::new(Node::clone),
        price,
    })
}
