//! Applies every feature to whatever has the shapes that it takes, the cheapest first.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use surewin_engine::workspace::fingerprint;

use super::probes::{PROBES, Probes, Values, narrowed};
use super::vocabulary::{self, WIDE};
use crate::Kind;
use crate::evidence::Evidence;
use crate::expr::{Binary, Expr, Node, call, int, word};
use crate::features::{self, Feature, Shape, Value, games, lists, rows, texts};
use crate::priced::Priced;

/// Beyond this many plain numbers or letters, the pieces that pair them would be too many.
const MOST_PAIRED: usize = 6;

/// Something that a feature may take, and its value at each probe.
pub(super) struct Column {
    pub node: Node,
    pub price: u32,
    pub shape: Shape,
    /// Empty for a term.
    values: Vec<Value>,
    /// Whether its numbers are [`WIDE`], or for a term whether they must be.
    is_wide: bool,
}

impl Column {
    fn new(node: Node, price: u32, shape: Shape, values: Vec<Value>) -> Self {
        let is_wide =
            |it: &Value| it.row().into_iter().flatten().chain(&it.number()).any(|&it| it >= WIDE);
        Self { is_wide: values.iter().any(is_wide), node, price, shape, values }
    }
}

pub(super) struct Leaves<'a> {
    evidence: &'a Evidence<'a>,
    probes: &'a Probes<'a>,
    /// Numbers that no feature makes.
    plain: Vec<Priced>,
    pub columns: Vec<Column>,
    known: FxHashMap<u64, usize>,
    /// How many more rows and strings may be kept.
    room: usize,
}

/// The inputs that are numbers or truths.
pub(super) fn scalars(evidence: &Evidence) -> Vec<Priced> {
    let inputs = evidence.names.iter().filter(|it| it.1.shape.is_number());
    inputs.map(|(index, it)| Priced::new(Rc::new(Expr::Parameter(index, it.shape)), 1)).collect()
}

impl<'a> Leaves<'a> {
    pub fn new(evidence: &'a Evidence<'a>, probes: &'a Probes<'a>, room: usize) -> Self {
        let (plain, columns, known) = Default::default();
        let mut leaves = Self { evidence, probes, plain, columns, known, room };
        leaves.plain.extend(vocabulary::constants().chain(scalars(evidence)));
        let varies = |it: &Priced| {
            let at = |probe: usize| it.node.at(&probes.cases[probe].arguments);
            !it.node.is_condition() && (1..PROBES).any(|probe| at(probe) != at(0))
        };
        let numbers: Vec<_> =
            scalars(evidence).into_iter().filter(varies).take(MOST_PAIRED).collect();
        leaves.add_numbers(&numbers);
        for (index, input) in evidence.names.iter().filter(|it| !it.1.shape.is_number()) {
            let node = Rc::new(Expr::Parameter(index, input.shape));
            // Whatever depends on an order that makes no difference would be a coincidence.
            let is_unordered = evidence.unordered.contains(&index);
            leaves.add(
                if is_unordered { call(&lists::SORTED, &[&node]) } else { node.clone() },
                0,
                input.shape,
            );
            if input.shape == Shape::Row {
                leaves
                    .plain
                    .push(Priced::new(call(&rows::HAS, &[&node, &call(&rows::XOR, &[&node])]), 3));
            }
        }
        leaves.add_words();
        let plain = vocabulary::item_terms(&numbers[..numbers.len().min(3)])
            .into_iter()
            .map(|it| (it, false));
        let functions = vocabulary::functions()
            .into_iter()
            .map(|it| (Priced::new(it.node, it.price.max(2)), true));
        for (Priced { node, price }, is_wide) in plain.chain(functions) {
            let shape = if node.is_condition() { Shape::Test } else { Shape::Term };
            leaves.columns.push(Column { node, price, shape, values: Vec::new(), is_wide });
        }
        leaves
    }

    fn add_numbers(&mut self, numbers: &[Priced]) {
        // Play may end where the range starts, and no small constant leads there.
        let start = self.evidence.seen[0].size;
        for (index, number) in numbers.iter().enumerate() {
            let others = [&numbers[..index], &numbers[index + 1..]].concat();
            let divisions = vocabulary::divisions(&number.node, &others[..others.len().min(3)]);
            self.plain.extend(divisions.into_iter().map(|it| Priced::new(it.node, it.price + 1)));
            if self.evidence.names.scale.is_some() {
                self.plain.extend(
                    others.iter().flat_map(|it| vocabulary::spare_cuts(&number.node, &it.node)),
                );
            }
            // The room between two places on a line.
            let gap = |other: &Priced, less| {
                Priced::new(
                    Binary::Sub.by(&Binary::Sub.of(&number.node, &other.node), less),
                    2 + less as u32,
                )
            };
            self.plain.extend(others.iter().flat_map(|it| [gap(it, 0), gap(it, 1)]));
            if !(0..=10).contains(&start) && !self.evidence.numbers.is_empty() {
                self.plain
                    .push(Priced::new(Binary::Add.by(&number.node, start.saturating_neg()), 2));
            }
            self.add(number.node.clone(), 1, Shape::Number);
        }
        if numbers.len() > 1 {
            let are_wide = self.columns.iter().all(|it| it.is_wide);
            self.plain.extend(vocabulary::symmetric(numbers, are_wide));
        }
        if let ([a, b], Kind::Grundy) = (numbers, self.evidence.kind) {
            // They would only crowd out other terms, unless one is nearly the answer.
            let is_near = |it: &Priced| {
                2 * self.probes.cases.iter().filter(|case| case.agrees(&it.node)).count() > PROBES
            };
            self.plain.extend(vocabulary::tartans(&a.node, &b.node).into_iter().filter(is_near));
        }
        if numbers.len() > 2 {
            self.add(vocabulary::row_of(numbers), 3, Shape::Row);
        }
        for (constant, price) in [(1, 1), (2, 1), (3, 1), (4, 2)] {
            self.add(int(constant), price, Shape::Number);
        }
    }

    /// The letters of the strings, and each two of them.
    fn add_words(&mut self) {
        let mut letters = BTreeSet::new();
        for column in self.columns.iter().filter(|it| matches!(it.shape, Shape::Text | Shape::Grid))
        {
            let lines = column.values.iter().filter_map(Value::table).flatten().map(Vec::as_slice);
            letters.extend(
                column.values.iter().filter_map(Value::row).chain(lines).flatten().copied(),
            );
        }
        // Several digits are likelier to be numbers, and to stand for those that the strings lack.
        let are_numbers = letters.len() > 2
            && letters.iter().all(|it| (i64::from(b'0')..=i64::from(b'9')).contains(it));
        let price = if are_numbers { 3 } else { 0 };
        for &letter in &letters {
            word(&[letter]).into_iter().for_each(|it| self.add(it, price, Shape::Letter));
            let pairs = letters
                .iter()
                .filter(|_| letters.len() <= MOST_PAIRED)
                .filter_map(|&it| word(&[letter, it]));
            pairs.for_each(|it| self.add(it, price, Shape::Word));
        }
    }

    fn add(&mut self, node: Node, price: u32, shape: Shape) {
        let values = self
            .probes
            .cases
            .iter()
            .map(|case| node.value(&case.arguments, 0).unwrap_or(Value::Missing));
        let values = values.collect();
        self.keep(Column::new(node, price, shape, values));
    }

    fn keep(&mut self, column: Column) {
        let index = *self
            .known
            .entry(fingerprint((column.shape, &column.values)))
            .or_insert(self.columns.len());
        match self.columns.get_mut(index) {
            Some(known) if column.node.width() < known.node.width() => known.node = column.node,
            Some(_) => {}
            None => self.columns.push(column),
        }
    }

    /// Every choice of columns for these shapes that costs just `price`.
    fn choices(&self, takes: &[(&str, Shape)], price: u32) -> Vec<Vec<usize>> {
        let Some(((_, shape), rest)) = takes.split_last() else {
            return vec![Vec::new(); usize::from(price == 0)];
        };
        let fits = |it: &Column| {
            (it.shape == *shape || (it.shape, *shape) == (Shape::Test, Shape::Term))
                && it.price <= price
        };
        let earlier: Vec<_> = (0..=price).map(|price| self.choices(rest, price)).collect();
        let mut found = Vec::new();
        for (index, column) in self.columns.iter().enumerate().filter(|it| fits(it.1)) {
            let others =
                earlier[(price - column.price) as usize].iter().filter(|it| !it.contains(&index));
            found.extend(others.map(|it| [&it[..], &[index]].concat()));
        }
        found
    }

    /// A feature of these columns, unless it has no value at most probes.
    fn apply(&self, feature: &'static Feature, given: &[&Column], price: u32) -> Option<Column> {
        Self::is_sensible(feature, given).then_some(())?;
        let mut values = Vec::with_capacity(PROBES);
        let mut missing = 0;
        for (probe, case) in self.probes.cases.iter().enumerate() {
            let last = &given[given.len() - 1].values[probe];
            self.evidence.affords(1 + last.size() / 2).then_some(())?;
            let value = match given {
                [_] => (feature.value)(&[last]),
                [term, _] if term.values.is_empty() => term
                    .node
                    .for_items(&case.arguments, last)
                    .and_then(|it| (feature.value)(&[&it, last])),
                [first, _] => (feature.value)(&[&first.values[probe], last]),
                _ => None,
            };
            missing += usize::from(value.is_none());
            (missing <= 12 + probe / 2).then_some(())?;
            values.push(value.unwrap_or(Value::Missing));
        }
        let node = call(feature, &given.iter().map(|it| &it.node).collect::<Vec<_>>());
        Some(Column::new(node, price, feature.gives, values))
    }

    /// Whether someone might write this, whatever the values are.
    fn is_sensible(feature: &Feature, given: &[&Column]) -> bool {
        let is_held =
            |it: &&Column| it.price <= 1 && !it.node.contains(&|it| matches!(it, Expr::Item));
        let is_of_number =
            |it: &Column| it.node.contains(&|it| matches!(it, Expr::Parameter(_, Shape::Number)));
        let last = &given[given.len() - 1].node;
        let has = |wanted: &[&Feature]| {
            last.contains(&|it| matches!(it, Expr::Call(feature, _) if wanted.contains(feature)))
        };
        let is_kin = |kin: &&[&Feature]| kin.contains(&feature) && has(kin);
        if has(&[feature]) && *feature != lists::SORTED || lists::KINDS.iter().any(is_kin) {
            return false;
        }
        match (feature.takes, given) {
            ([(_, Shape::Number), ..], [number, ..]) => number.is_wide,
            ([(_, Shape::Term | Shape::Test), _], [term, row]) => {
                !has(&[&texts::RANKS]) && (row.is_wide || !term.is_wide)
            }
            ([(_, Shape::Row), (_, Shape::Row)], [first, second]) => {
                let is_same = |it: &Expr| {
                    matches!(it, Expr::Parameter(..)) && second.node.contains(&|other| other == it)
                };
                given.iter().all(is_held)
                    && !first.node.contains(&is_same)
                    && !is_of_number(first)
                    && !is_of_number(second)
            }
            _ => true,
        }
    }

    fn each(
        &self,
        feature: &'static Feature,
        own: u32,
        price: u32,
    ) -> impl Iterator<Item = Column> {
        let choices = price.checked_sub(own).map(|left| self.choices(feature.takes, left));
        choices.into_iter().flatten().filter_map(move |choice| {
            self.apply(
                feature,
                &choice.iter().map(|&it| &self.columns[it]).collect::<Vec<_>>(),
                price,
            )
        })
    }

    /// Makes the rows and strings of this price.
    pub fn add_rows(&mut self, price: u32) {
        // Elsewhere letters are only names, and arithmetic on a few would fail for the rest.
        let applies = |it: &Feature| *it != texts::RANKS || self.evidence.kind == Kind::Score;
        let makers: Vec<_> =
            features::searched().filter(|it| !it.gives.is_number() && applies(it)).collect();
        for feature in makers {
            let columns: Vec<_> =
                self.each(feature, feature.price, price).take(self.room).collect();
            let before = self.columns.len();
            columns.into_iter().for_each(|it| self.keep(it));
            self.room -= self.columns.len() - before;
        }
    }

    /// Hands over the numbers of this price, until `take` has had enough.
    pub fn each_number(&self, price: u32, mut take: impl FnMut(Node, Option<Values>) -> bool) {
        let narrow = |value: &dyn Fn(usize) -> Option<i64>| {
            let mut values = [0; PROBES];
            (0..PROBES)
                .try_for_each(|probe| narrowed(value(probe)).map(|it| values[probe] = it))
                .map(|()| values)
        };
        for leaf in self.plain.iter().filter(|it| it.price == price) {
            take(
                leaf.node.clone(),
                narrow(&|probe| leaf.node.at(&self.probes.cases[probe].arguments)),
            );
        }
        // The terms apply the functions of one number for themselves.
        let features = features::searched()
            .filter(|it| it.gives.is_number() && it.takes[0].1 != Shape::Number)
            .filter(|it| **it != games::STALK || self.evidence.names.scale.is_some());
        let direct = features.flat_map(|feature| self.each(feature, feature.price, price));
        // Rows of terms are too many to keep, so they go straight into their totals.
        let totals = self.each(&lists::MAPPED, 1, price).flat_map(|mapped| {
            let totals = [&rows::SUM, &rows::XOR, &rows::MAX, &rows::MIN].into_iter();
            totals.filter_map(move |total| self.apply(total, &[&mapped], price))
        });
        for Column { node, values, .. } in direct.chain(totals) {
            if !take(node, narrow(&|probe| values[probe].number())) {
                break;
            }
        }
    }
}
