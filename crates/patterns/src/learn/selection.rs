//! Finds a few features that together decide the value, as the counts of odd and even items may.
//!
//! A search among those alone reaches much longer formulas.

use std::collections::BTreeMap;

use super::leaves::scalars;
use super::terms::Terms;
use crate::evidence::{Case, shuffle};
use crate::expr::Binary::Mod;
use crate::expr::Expr;
use crate::features::{rows, texts};
use crate::priced::Priced;

const CASES: usize = 1024;
/// For one, two, three and four features together, how many are tried.
const TRIED: [usize; 4] = [400, 400, 130, 36];
const SLOTS: usize = 1 << 13;

/// A feature, and for each case a number that stands for its value.
struct Coded {
    term: Priced,
    codes: Vec<u64>,
}

struct Selector<'a> {
    terms: &'a Terms<'a>,
    features: Vec<Coded>,
    values: Vec<i64>,
    /// A key, the try in which it was last met, and its value.
    slots: Vec<(u64, u32, i64)>,
    tries: u32,
    /// Each with how many different keys it has.
    found: Vec<(usize, Vec<usize>)>,
}

/// Each choice with the position's plain numbers, the one that tells the fewest cases apart first.
pub(super) fn deciding(terms: &Terms) -> Vec<Vec<Priced>> {
    let (evidence, pool, numbers) = (terms.evidence, &terms.pool, scalars(terms.evidence));
    if numbers.len() > 2 || numbers.len() == evidence.names.iter().count() {
        return Vec::new();
    }
    let mut by_length = BTreeMap::<_, Vec<&Case>>::new();
    evidence.seen.iter().for_each(|case| by_length.entry(case.length).or_default().push(case));
    by_length.values_mut().for_each(|cases| shuffle(cases));
    // Short rows are decided by almost any few features, and the longest are too few to meet twice.
    let most = by_length.values().map(Vec::len).max().unwrap_or(0);
    by_length.retain(|_, cases| cases.len() >= most.min(CASES) / 2);
    let turns = (0..CASES)
        .flat_map(|turn| by_length.values().rev().take(3).filter_map(move |it| it.get(turn)));
    let cases: Vec<_> = turns.take(CASES).collect();
    let code = |term: Priced| {
        let code = |case: &&&Case| {
            Some(surewin_engine::workspace::fingerprint((
                term.price,
                term.node.at(&case.arguments)?,
            )))
        };
        let codes = cases
            .iter()
            .map(code)
            .collect::<Option<_>>()
            .filter(|_| evidence.affords(8 * CASES))?;
        Some(Coded { term, codes })
    };
    let leaves = pool
        .up_to(4)
        .filter(|&it| pool.is_leaf(it) && !pool.is_constant(it))
        .map(|it| terms.priced(it));
    let mut leaves: Vec<_> = leaves
        .filter(|it| numbers.iter().all(|number| number.node != it.node))
        .take(TRIED[0])
        .collect();
    let is_count = |it: &&Priced| matches!(&*it.node, Expr::Call(feature, _) if [&rows::LENGTH, &rows::SUM, &texts::LENGTH, &texts::COUNT].contains(feature));
    let parities = leaves
        .iter()
        .filter(is_count)
        .take(16)
        .map(|it| Priced::new(Mod.by(&it.node, 2), it.price));
    leaves.splice(..0, parities.collect::<Vec<_>>());
    leaves.sort_by_key(|it| (it.price, it.node.width()));
    let start = numbers
        .iter()
        .cloned()
        .filter_map(code)
        .fold(vec![0; cases.len()], |keys, it| joined(&keys, &it.codes));
    let features = leaves.into_iter().filter_map(code).collect();
    let values = cases.iter().map(|case| case.value).collect();
    let mut selector = Selector {
        terms,
        features,
        values,
        slots: vec![(0, 0, 0); SLOTS],
        tries: 0,
        found: Vec::new(),
    };
    for (size, tried) in (1..).zip(TRIED) {
        if selector.found.len() < 4 {
            selector.extend(&start, &mut Vec::new(), size, tried.min(selector.features.len()));
        }
    }
    let Selector { features, mut found, .. } = selector;
    found.sort_by_key(|(keys, chosen)| {
        keys * chosen.iter().map(|&it| features[it].term.price as usize).sum::<usize>()
    });
    let choice = |(_, chosen): (usize, Vec<usize>)| {
        numbers
            .iter()
            .cloned()
            .chain(chosen.into_iter().rev().map(|it| features[it].term.clone()))
            .collect::<Vec<_>>()
    };
    found.into_iter().map(choice).filter(|it| it.len() > 1).collect()
}

fn mix(key: u64, code: u64) -> u64 {
    (key.rotate_left(29) ^ code).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn joined(keys: &[u64], codes: &[u64]) -> Vec<u64> {
    keys.iter().zip(codes).map(|(&key, &code)| mix(key, code)).collect()
}

impl Selector<'_> {
    /// Tries each way to choose `more` of the features before `end`.
    fn extend(&mut self, keys: &[u64], chosen: &mut Vec<usize>, more: usize, end: usize) {
        for feature in (0..end).take_while(|_| self.terms.evidence.affords(8)) {
            chosen.push(feature);
            if self.found.iter().any(|it| it.1.iter().all(|it| chosen.contains(it)))
                || self.found.len() > 200
            {
                // Fewer of them do already.
            } else if more > 1 {
                self.extend(
                    &joined(keys, &self.features[feature].codes),
                    chosen,
                    more - 1,
                    feature,
                );
            } else if let Some(count) = self.distinct_keys(keys, feature) {
                self.found.push((count, chosen.clone()));
            }
            chosen.pop();
        }
    }

    /// `None` if two cases with one key differ, or if few have a key in common.
    fn distinct_keys(&mut self, keys: &[u64], feature: usize) -> Option<usize> {
        self.tries += 1;
        let mut count = 0;
        for ((&key, &code), &value) in
            keys.iter().zip(&self.features[feature].codes).zip(&self.values)
        {
            let key = mix(key, code);
            let slot = &mut self.slots[(key >> 51) as usize];
            if (slot.0, slot.1) == (key, self.tries) {
                (slot.2 == value).then_some(())?;
            } else {
                (*slot, count) = ((key, self.tries, value), count + 1);
            }
        }
        (3 * count < 2 * keys.len()).then_some(count)
    }
}
