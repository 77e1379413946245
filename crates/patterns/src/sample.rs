//! The solved positions that formulas are fitted to and checked on.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use surewin_engine::game::Parameter;
use surewin_engine::table::{Request, Table};
use surewin_engine::{Answer, Budget, Error, ErrorKind, Game, Position, Result};

use crate::order::{Point, Solved};

/// The work that one more stage of a growing range may take: a second or so.
const STAGE_WORK: u64 = 1 << 25;
/// No stage is begun that may have more positions than this.
const MOST_POSITIONS: f64 = 120_000.0;
const LARGEST_HEAP: i64 = 1 << 14;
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
    pub(crate) range: Range,
}

impl Coverage {
    pub(crate) fn new(range: &Range) -> Self {
        Self { range: range.clone(), ..Self::default() }
    }

    /// Counts a point that is no smaller than those before it.
    pub(crate) fn add(&mut self, point: &Point) {
        self.positions += 1;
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
    pub has_grundy: bool,
    /// The parameters that a formula may mention: all but those that only keep their default.
    pub inputs: BTreeSet<usize>,
}

impl Sample {
    pub fn coverage(&self, range: &Range) -> Coverage {
        let mut coverage = Coverage::new(range);
        self.points.iter().for_each(|point| coverage.add(point));
        coverage
    }

    pub fn collect(game: &mut Game, range: &Range, budget: &Budget) -> Result<Self> {
        let sample = Self { has_grundy: true, ..Self::default() };
        let mut growing =
            Growing { game, range, budget, sample, seen: FxHashSet::default(), bytes: 0 };
        if let Some(to) = range.to.or(range.through) {
            growing.add(to, range.length)?;
        }
        if range.to.is_none() {
            growing.grow().or_else(|error| growing.forgive(error))?;
        }
        Ok(growing.sample.sorted())
    }

    /// In order, and with Grundy values only if every point has one.
    pub fn sorted(mut self) -> Self {
        self.points.sort_by_key(|point| (point.largest, point.length));
        if !self.has_grundy {
            self.points.iter_mut().for_each(|point| point.grundy = None);
        }
        self
    }
}

struct Growing<'a> {
    game: &'a mut Game,
    range: &'a Range,
    budget: &'a Budget,
    sample: Sample,
    seen: FxHashSet<Position>,
    bytes: usize,
}

impl Growing<'_> {
    fn add(&mut self, to: i64, length: Option<usize>) -> Result<Table> {
        // A point holds its position three times over, once with 32 bytes to a number.
        const COPIES: usize = 6;
        let solved = self.range.solve(self.game, to, length, self.budget)?;
        self.budget.hold_bytes(solved.table.len() * BYTES_EACH)?;
        self.sample.has_grundy &= solved.table.answer() == Answer::Grundy;
        for point in solved.points(self.budget)? {
            self.budget.spend(point.position.work())?;
            if self.seen.contains(&point.position) {
                continue;
            }
            self.bytes += BYTES_EACH.max(COPIES * point.position.bytes());
            self.budget.hold_bytes(self.bytes)?;
            self.seen.insert(point.position.clone());
            self.sample.points.push(point);
        }
        for (index, parameter) in solved.parameters.iter().enumerate() {
            let is_given = self.range.fixed.iter().any(|(name, _)| name == parameter.name());
            self.sample.inputs.extend((is_given || solved.is_free[index]).then_some(index));
        }
        Ok(solved.table)
    }

    fn forgive(&self, error: Error) -> Result<()> {
        let is_past_table = self.range.through.is_some() && error.kind() == ErrorKind::Rules;
        if is_past_table { Ok(()) } else { Err(error) }
    }

    /// Adds a stage, unless it takes too much work.
    fn attempt(&mut self, span: i64, length: Option<usize>, work: u64) -> Result<Option<usize>> {
        let (budget, to) = (self.budget, self.range.from.saturating_add(span));
        let before = self.sample.points.len();
        let added = budget.side_question(work, || self.add(to, length).map(|table| table.len()));
        let added = added.or_else(|error| self.forgive(error).map(|()| None))?;
        // Half a stage would leave gaps in the range that is said to be checked.
        if added.is_none() {
            for point in self.sample.points.drain(before..) {
                self.seen.remove(&point.position);
            }
        }
        Ok(added)
    }

    fn grow(&mut self) -> Result<()> {
        let first = self
            .add(self.range.from.saturating_add(3), Some(self.range.length.unwrap_or(3).min(3)))?;
        let axes = first.axes().len() as i32;
        if axes > 0 {
            let mut span = 4;
            while span <= LARGEST_HEAP
                && ((span + 1) as f64).powi(axes) <= MOST_POSITIONS
                && self.attempt(span, None, STAGE_WORK)?.is_some()
            {
                span += if axes == 1 { span } else { span / 2 };
            }
            return Ok(());
        }
        // Short rows can have large numbers, and long rows only small ones.
        let longest = self
            .range
            .length
            .unwrap_or(if self.sample.points.iter().any(|it| it.length > 0) { 7 } else { 1 });
        for length in (longest.min(3)..=longest).take(16) {
            let mut counts = (1, 1);
            for span in [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 20] {
                let Some(count) = self.attempt(span, Some(length), STAGE_WORK / 8)? else { break };
                counts = (counts.1, count.max(1));
                let next = counts.1 as f64 * (counts.1 as f64 / counts.0 as f64).min(6.0);
                if next > MOST_POSITIONS / 4.0 {
                    break;
                }
            }
        }
        Ok(())
    }
}
