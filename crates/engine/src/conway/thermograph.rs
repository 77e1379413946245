//! What each side gets by moving first, when every move is taxed.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dyadic::Dyadic;
use super::forms::{Forms, Id, out_of_range};
use crate::base::{Budget, Result};

/// From a tax on, what a side gets as it sees it, and whether that falls as the tax rises.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub tax: Dyadic,
    pub gets: Dyadic,
    falls: bool,
}

impl Piece {
    fn at(self, tax: Dyadic) -> Self {
        let gets = if self.falls { self.gets.minus(tax.minus(self.tax)) } else { self.gets };
        Self { tax, gets, ..self }
    }
}

/// Each side's wall from a tax of 0. Their last pieces are the mast, and start at the temperature.
pub(super) type Walls = Rc<[Vec<Piece>; 2]>;

/// Each stretch on which both are straight: the two at its start, and its length unless it is the last.
fn stretches(walls: [&[Piece]; 2]) -> Vec<([Piece; 2], Option<Dyadic>)> {
    let mut taxes: Vec<_> = walls.concat().iter().map(|it| it.tax).collect();
    taxes.sort_unstable();
    taxes.dedup();
    let stretch = |(index, &tax): (usize, &Dyadic)| {
        let pieces = walls.map(|wall| wall[wall.partition_point(|it| it.tax <= tax) - 1].at(tax));
        (pieces, taxes.get(index + 1).map(|next| next.minus(tax)))
    };
    taxes.iter().enumerate().map(stretch).collect()
}

fn higher(walls: [&[Piece]; 2]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (mut both, length) in stretches(walls) {
        both.sort_by_key(|it| (it.gets, !it.falls));
        let ([low, high], lead) = (both, both[1].gets.minus(both[0].gets));
        pieces.push(high);
        if high.falls && !low.falls && length.is_none_or(|it| lead < it) {
            pieces.push(low.at(low.tax.plus(lead)));
        }
    }
    pieces.dedup_by_key(|it| it.falls);
    pieces
}

/// The least tax at which moving first gains nothing, and what Left then gets.
fn meeting(scaffolds: [&[Piece]; 2]) -> Option<(Dyadic, Dyadic)> {
    for ([left, right], length) in stretches(scaffolds) {
        let gap = left.gets.plus(right.gets);
        let wait = match (left.falls, right.falls) {
            _ if gap == Dyadic::ZERO => gap,
            (false, false) => continue,
            (true, true) if length.is_some_and(|it| gap.minus(it) > it) => continue,
            (true, true) => gap.half()?,
            _ => gap,
        };
        if length.is_none_or(|it| wait <= it) {
            let Piece { tax, gets, .. } = left.at(left.tax.plus(wait));
            return Some((tax, gets));
        }
    }
    None
}

pub(super) fn walls_of(
    forms: &Forms,
    id: Id,
    known: &mut FxHashMap<Id, Walls>,
    budget: &Budget,
) -> Result<Walls> {
    let mast = |tax, gets: Dyadic, side| Piece { tax, gets: gets.seen_by(side), falls: false };
    let (None, Some(options)) = (forms.node(id).named, &forms.node(id).options) else {
        return Ok([0, 1]
            .map(|side| vec![mast(Dyadic::ZERO, forms.node(id).floors[0].stop, side)])
            .into());
    };
    if let Some(walls) = known.get(&id) {
        return Ok(walls.clone());
    }
    let mut scaffolds = [Vec::new(), Vec::new()];
    for (side, scaffold) in scaffolds.iter_mut().enumerate() {
        for &option in options[side].iter() {
            let reply = &walls_of(forms, option, known, budget)?[1 - side];
            let taxed = |it: &Piece| Piece {
                gets: it.gets.seen_by(1).minus(it.tax),
                falls: !it.falls,
                ..*it
            };
            let own: Vec<_> = reply.iter().map(taxed).collect();
            budget.spend(8 + (own.len() + scaffold.len()) as u64)?;
            *scaffold = if scaffold.is_empty() { own } else { higher([scaffold, &own]) };
        }
    }
    let (temperature, mean) = meeting([&scaffolds[0], &scaffolds[1]]).ok_or_else(out_of_range)?;
    for (side, wall) in scaffolds.iter_mut().enumerate() {
        wall.retain(|it| it.tax < temperature);
        wall.push(mast(temperature, mean, side));
    }
    Ok(known.entry(id).or_insert(scaffolds.into()).clone())
}
