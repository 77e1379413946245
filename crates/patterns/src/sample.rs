//! The solved positions that formulas are fitted to and checked on.

use rustc_hash::FxHashSet;
use surewin_engine::game::Literal;
use surewin_engine::table::{Request, Table, Value};
use surewin_engine::{Answer, Budget, Game, Position, Result};

/// The work that one more stage of a growing range may take: a second or so.
const STAGE_WORK: u64 = 1 << 25;
/// No stage is begun that may have more positions than this.
const MOST_POSITIONS: f64 = 120_000.0;
const LARGEST_HEAP: i64 = 1 << 14;

/// Which positions to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Range {
    /// The least number in a position.
    pub from: i64,
    /// The largest number in a position. Left out, the range grows for a few seconds' work.
    pub to: Option<i64>,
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

pub(crate) struct Point {
    pub position: Position,
    pub arguments: Vec<Literal>,
    pub loses: bool,
    pub grundy: Option<i64>,
    /// The largest number in the free arguments, a string counting as its length.
    pub largest: i64,
    /// The length of the longest tuple.
    pub length: usize,
}

#[derive(Default)]
pub(crate) struct Sample {
    /// The smallest first.
    pub points: Vec<Point>,
    pub has_grundy: bool,
    pub largest: i64,
    pub longest: usize,
}

fn largest_in(literal: &Literal) -> i64 {
    match literal {
        Literal::Int(number) => *number,
        Literal::Text(text) => text.chars().count() as i64,
        Literal::Tuple(items) => items.iter().map(largest_in).max().unwrap_or(0),
        Literal::Set(items) => items.iter().map(largest_in).max().unwrap_or(0),
        _ => 0,
    }
}

impl Sample {
    pub fn coverage(&self, range: &Range) -> Coverage {
        let Self { ref points, largest, longest, .. } = *self;
        let last_of_longest = points.iter().rfind(|point| point.length == longest);
        let largest_in_longest = last_of_longest.map_or(largest, |point| point.largest);
        Coverage {
            positions: points.len(),
            largest,
            longest,
            largest_in_longest,
            range: range.clone(),
        }
    }

    pub fn collect(game: &mut Game, range: &Range, budget: &Budget) -> Result<Self> {
        let mut growing = Growing {
            game,
            range,
            budget,
            sample: Self::default(),
            seen: FxHashSet::default(),
            bytes: 0,
        };
        growing.sample.has_grundy = true;
        match range.to {
            Some(to) => drop(growing.add(to, range.length)?),
            None => growing.grow()?,
        }
        let mut sample = growing.sample;
        sample.points.sort_by_key(|point| (point.largest, point.length));
        sample.largest = sample.points.last().map_or(0, |point| point.largest);
        sample.longest = sample.points.iter().map(|point| point.length).max().unwrap_or(0);
        if !sample.has_grundy {
            sample.points.iter_mut().for_each(|point| point.grundy = None);
        }
        Ok(sample)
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
        const BYTES_EACH: usize = 400;
        let mut request = Request::new(self.range.from, to);
        (request.length, request.fixed) = (length, self.range.fixed.clone());
        let table = self.game.tabulate(&request, self.budget)?;
        self.budget.hold_bytes(table.len() * BYTES_EACH)?;
        self.sample.has_grundy &= table.answer() == Answer::Grundy;
        let parameters = self.game.parameters();
        let is_free = |name: &str| self.range.fixed.iter().all(|(fixed, _)| fixed != name);
        for index in (0..table.len()).filter(|&index| table.value(index) != Value::Illegal) {
            let position = table.position(index);
            self.budget.spend(position.work())?;
            if self.seen.contains(&position) {
                continue;
            }
            self.bytes += BYTES_EACH.max(COPIES * position.bytes());
            self.budget.hold_bytes(self.bytes)?;
            self.seen.insert(position.clone());
            let arguments = position.arguments(parameters);
            let free = || {
                arguments
                    .iter()
                    .zip(parameters)
                    .filter(|(_, it)| is_free(it.name()))
                    .map(|(it, _)| it)
            };
            let length =
                free().map(|it| if let Literal::Tuple(items) = it { items.len() } else { 0 }).max();
            let (largest, length) =
                (free().map(largest_in).max().unwrap_or(0), length.unwrap_or(0));
            let grundy =
                if let Value::Number(value) = table.value(index) { Some(value) } else { None };
            self.sample.points.push(Point {
                position,
                arguments,
                loses: table.is_losing(index),
                grundy,
                largest,
                length,
            });
        }
        Ok(table)
    }

    /// Adds a stage, unless it takes too much work.
    fn attempt(&mut self, span: i64, length: Option<usize>, work: u64) -> Result<Option<usize>> {
        let (budget, to) = (self.budget, self.range.from.saturating_add(span));
        let before = self.sample.points.len();
        let added = budget.side_question(work, || self.add(to, length).map(|table| table.len()))?;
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
