//! Solves ever larger tables, for as long as a few seconds' work goes.

use rustc_hash::FxHashSet;
use surewin_engine::table::Table;
use surewin_engine::workspace::{lists_positions, work_done};
use surewin_engine::{Budget, Error, ErrorKind, Game, Position, Result};

use super::{BYTES_EACH, Range, Sample};

/// The work for all the tables of a game of plain numbers, whose moves are the quickest.
const WORK_FOR_NUMBERS: u64 = 32 << 20;
/// The same for any other game, and for each length if it has rows.
const WORK_FOR_LIST: u64 = 16 << 20;
const WORK_FOR_LENGTH: u64 = 4 << 20;
/// No table is begun that may have more positions than this.
const MOST_POSITIONS: f64 = 120_000.0;
const LARGEST_HEAP: i64 = 1 << 14;
const LARGEST_LISTED: i64 = 1 << 9;
const LONGEST_ROW: usize = 7;

pub(super) fn collect(game: &mut Game, range: &Range, budget: &Budget) -> Result<Sample> {
    let (sample, seen) = Default::default();
    let mut growing = Growing { game, range, budget, sample, seen, bytes: 0 };
    if let Some(to) = range.to.or(range.through) {
        growing.add(to, range.length)?;
    }
    if range.to.is_none() {
        growing.grow().or_else(|error| growing.forgive(error))?;
    }
    Ok(growing.sample)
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
        if self.sample.points.is_empty() || solved.numbers().is_none() {
            self.sample.numbers = solved.numbers();
        }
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
            let given =
                &self.range.fixed[..self.range.fixed.len().saturating_sub(self.range.implied)];
            let is_given = given.iter().any(|(name, _)| name == parameter.name());
            self.sample.inputs.extend((is_given || solved.is_free[index]).then_some(index));
        }
        self.sample.is_free = solved.is_free;
        Ok(solved.table)
    }

    fn forgive(&self, error: Error) -> Result<()> {
        let is_past_table = self.range.through.is_some() && error.kind() == ErrorKind::Rules;
        if is_past_table { Ok(()) } else { Err(error) }
    }

    /// Adds a table and tells its size, unless it takes too much work.
    fn attempt(&mut self, span: i64, length: Option<usize>, work: u64) -> Result<Option<usize>> {
        let (budget, to) = (self.budget, self.range.from.saturating_add(span));
        let before = self.sample.points.len();
        let added = budget.side_question(work, || self.add(to, length).map(|table| table.len()));
        let added = added.or_else(|error| self.forgive(error).map(|()| None))?;
        // Half a table would leave gaps in the range that is said to be checked.
        if added.is_none() {
            for point in self.sample.points.drain(before..) {
                self.seen.remove(&point.position);
            }
        }
        Ok(added)
    }

    /// Adds a table for each span, until the next would pass the work or the size allowed.
    fn climb(
        &mut self,
        spans: impl Iterator<Item = i64>,
        length: Option<usize>,
        mut work: u64,
        most: f64,
    ) -> Result<()> {
        let mut count = 1.0;
        work /= if self.range.is_brief { 3 } else { 1 };
        for span in spans {
            let start = work_done(self.budget);
            let Some(added) = self.attempt(span, length, work)? else { break };
            let spent = work_done(self.budget) - start;
            work = work.saturating_sub(spent);
            let before = std::mem::replace(&mut count, added.max(1) as f64);
            if spent > work || count * (count / before).min(6.0) > most {
                break;
            }
        }
        Ok(())
    }

    fn grow(&mut self) -> Result<()> {
        let length = self.range.length.unwrap_or(3).min(3);
        let axes = self.add(self.range.from.saturating_add(3), Some(length))?.axes().len() as i32;
        let spans = |first: i64, share: i64, last: i64| {
            // Where each step multiplies the work, the first few steps are all that there are.
            let next = move |&span: &i64| match share {
                1 if span >= 15 => Some((span as u64 + 8).next_power_of_two() as i64),
                _ => Some(span + (span / if span < 15 { share.max(4) } else { share }).max(1)),
            };
            std::iter::successors(Some(first), next).take_while(move |&span| span <= last)
        };
        if axes > 0 {
            let fits = |span: &i64| ((span + 1) as f64).powi(axes) <= MOST_POSITIONS;
            let spans = spans(4, if axes == 1 { 1 } else { 3 }, LARGEST_HEAP).take_while(fits);
            return self.climb(spans, None, WORK_FOR_NUMBERS, f64::INFINITY);
        }
        if lists_positions(self.game) {
            let spans = spans(4, 8, LARGEST_LISTED);
            return self.climb(spans, self.range.length, WORK_FOR_LIST, MOST_POSITIONS / 2.0);
        }
        // Short rows can have large numbers, and long rows only small ones.
        let has_rows =
            self.sample.points.iter().any(|it| it.length > 0) || self.sample.points.is_empty();
        let longest = self.range.length.unwrap_or(if has_rows { LONGEST_ROW } else { 1 });
        for length in (3..=longest).take(16).chain([2, 1]).filter(|&it| it <= longest) {
            let spans = spans(if length > 3 { 1 } else { 4 }, 4, LARGEST_LISTED);
            let work = if has_rows { WORK_FOR_LENGTH } else { WORK_FOR_LIST };
            let share = if length < 3 && has_rows { 12.0 } else { 5.0 };
            self.climb(spans, Some(length), work, MOST_POSITIONS / share)?;
        }
        Ok(())
    }
}
