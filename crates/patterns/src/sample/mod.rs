//! The solved positions that formulas are fitted to and checked on.

mod further;
mod growing;

use std::collections::BTreeSet;

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::table::Request;
use surewin_engine::{Budget, Game, Result};

pub(crate) use further::Explorer;

use crate::Kind;
use crate::order::{Point, Solved};
use crate::scale::Scale;

const FURTHER_WORK: u64 = 3 << 20;
/// The least memory that a point takes.
pub(crate) const BYTES_EACH: usize = 400;

/// Which positions to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Range {
    /// The least number in a position.
    pub from: i64,
    /// The largest number in a position. Left out, the range grows for a few seconds' work.
    pub to: Option<i64>,
    /// A range that grows takes in at least the table up to this number. Past it, the range stops
    /// where the rules fail.
    pub through: Option<i64>,
    /// The most numbers in a tuple.
    pub length: Option<usize>,
    /// Parameters to pin, by name, each with its value as it would be typed.
    pub fixed: Vec<(String, String)>,
    /// How many of those, at the end, only repeat their defaults.
    pub(crate) implied: usize,
    /// Whether it grows for only a part of the usual work.
    pub(crate) is_brief: bool,
}

/// The positions that were tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// How many.
    pub positions: usize,
    /// The largest number in them.
    pub largest: i64,
    /// The most numbers in a tuple, or 0 without tuples.
    pub longest: usize,
    /// The largest number in the longest tuples. A range that grows keeps theirs smaller.
    pub largest_in_longest: i64,
    /// How many positions beyond all those were tried too, drawn at random.
    pub further: usize,
    /// The largest number and the longest tuple among those.
    pub(crate) farthest: (i64, usize),
    /// Whether a string's length counts as a number.
    pub(crate) has_text: bool,
    pub(crate) range: Range,
}

impl Coverage {
    /// The least number in them.
    pub fn from(&self) -> i64 {
        self.range.from
    }

    /// The parameters that were pinned, by name, each with its value as it would be typed.
    pub fn fixed(&self) -> &[(String, String)] {
        &self.range.fixed
    }

    pub(crate) fn new(range: &Range) -> Self {
        Self { range: range.clone(), ..Self::default() }
    }

    /// Counts a point that is no smaller than those before it.
    pub(crate) fn add(&mut self, point: &Point) {
        self.positions += 1;
        self.has_text |= point.arguments.iter().take(1).any(|it| matches!(it, Literal::Text(_)));
        self.largest = point.largest;
        if point.length >= self.longest {
            (self.longest, self.largest_in_longest) = (point.length, point.largest);
        }
    }
}

impl Range {
    /// Solves the positions up to `to`.
    pub(crate) fn solve(
        &self,
        game: &mut Game,
        to: i64,
        length: Option<usize>,
        budget: &Budget,
    ) -> Result<Solved> {
        let mut request = Request::new(self.from, to);
        (request.length, request.fixed) = (length, self.fixed.clone());
        let table = game.tabulate(&request, budget)?;
        let parameters = game.parameters().to_vec();
        let is_free = |it: &Parameter| table.fixed().iter().all(|(name, _)| name != it.name());
        let is_free = parameters.iter().map(is_free).collect();
        let side = (to.abs_diff(self.from) as usize).saturating_add(1);
        Ok(Solved { table, parameters, is_free, side })
    }
}

#[derive(Default)]
pub(crate) struct Sample {
    /// The smallest first.
    pub points: Vec<Point>,
    /// Some that lie beyond those.
    pub further: Vec<Point>,
    /// What the points' numbers are, if all have one.
    pub numbers: Option<Kind>,
    /// What makes scores of them, if they are partisan values.
    pub scale: Option<Scale>,
    /// The parameters that a formula may mention: all but those that only keep their default.
    pub inputs: BTreeSet<usize>,
    /// For each parameter, whether it ranges.
    pub is_free: Vec<bool>,
}

impl Sample {
    pub fn coverage(&self, range: &Range, is_kept: impl Fn(&Point) -> bool) -> Coverage {
        let mut coverage = Coverage::new(range);
        self.points.iter().filter(|it| is_kept(it)).for_each(|point| coverage.add(point));
        for point in self.further.iter().filter(|it| is_kept(it)) {
            let (largest, longest) = coverage.farthest;
            coverage.farthest = (largest.max(point.largest), longest.max(point.length));
            coverage.further += 1;
        }
        coverage
    }

    pub fn collect(game: &mut Game, range: &Range, budget: &Budget) -> Result<Self> {
        growing::collect(game, range, budget).map(Self::sorted).map(Self::scaled)
    }

    fn scaled(mut self) -> Self {
        if self.numbers != Some(Kind::Value) {
            return self;
        }
        let values = self.points.iter().filter_map(|it| Some((&it.arguments[..], it.fraction?)));
        self.scale = Scale::fitting(values.clone()).filter(|_| values.count() == self.points.len());
        self.numbers = self.scale.map(|_| Kind::Score);
        for point in &mut self.points {
            point.number = self
                .scale
                .zip(point.fraction)
                .and_then(|(scale, it)| scale.numerator(&point.arguments, it));
        }
        self
    }

    /// As [`collect`](Self::collect), with [`further`](Self::further) points unless the range ends.
    pub fn with_further(game: &mut Game, range: &Range, budget: &Budget) -> Result<Self> {
        let mut sample = Self::collect(game, range, budget)?;
        if let Some(mut explorer) =
            Explorer::new(game, &sample, range, budget).filter(|_| range.to.is_none())
        {
            let drawn = explorer.draw(600);
            explorer.solve(drawn, FURTHER_WORK)?;
            sample.further = explorer.found;
        }
        Ok(sample)
    }

    pub fn sorted(mut self) -> Self {
        self.points.sort_by_key(|point| (point.largest, point.length));
        self
    }

    /// The least number that ranges in a point.
    pub fn least_in(&self, point: &Point) -> Option<i64> {
        point.least((0..self.is_free.len()).filter(|&index| self.is_free[index]))
    }
}
