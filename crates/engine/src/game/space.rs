//! The positions of a game: listed in order, or a step smaller than a given one.

use super::{Bounds, Flow, Game, Position, Stop};
use crate::input::MAX_LENGTH;
use crate::{Budget, Error, Result, Scale, msg};

impl Game {
    /// Refuses bounds within which the game has no position.
    pub(super) fn check_bounds(&self, bounds: Bounds) -> Result<Bounds> {
        let (least, most) = (self.about.least.max(1), self.about.field.most);
        if !(least..=most).contains(&bounds.size) {
            let cause = msg!("option-range", option = "--size", found = bounds.size, least, most);
            return Err(Error::usage(cause));
        }
        let (least, most) = (self.about.arity().unwrap_or(1), MAX_LENGTH);
        if !(least..=most).contains(&bounds.length) {
            let cause =
                msg!("option-range", option = "--length", found = bounds.length, least, most);
            return Err(Error::usage(cause));
        }
        Ok(bounds)
    }

    /// The lengths that positions within `bounds` have: the multiples of a step, up to a most.
    pub(super) fn lengths(&self, bounds: Bounds) -> (usize, usize) {
        match self.about.arity() {
            Some(arity) if self.referee.has_sums() => (arity, bounds.length / arity * arity),
            Some(arity) => (arity, arity),
            None if self.about.rising.is_some() => {
                let values =
                    usize::try_from(bounds.size - self.about.least + 1).unwrap_or(usize::MAX);
                (1, bounds.length.min(values))
            }
            None => (1, bounds.length),
        }
    }

    /// Gives `visit` every legal position within `scale` until it stops, in order of their
    /// largest number and then of their length. The default scale is small enough for search.
    ///
    /// ```
    /// # use surewin_engine::{Budget, Game, Scale};
    /// let (mut scale, mut seen) = (Scale::default(), Vec::new());
    /// scale.size = Some(2);
    /// Game::open("monks")?.each_position(scale, &Budget::default(), |_monks, position| {
    ///     Ok(seen.push(position.to_string()))
    /// })?;
    /// assert_eq!(seen, ["1", "2", "1 2"]);
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    pub fn each_position(
        &mut self,
        scale: Scale,
        budget: &Budget,
        mut visit: impl FnMut(&mut Self, &Position) -> Flow,
    ) -> Result<()> {
        let bounds = self.check_bounds(self.about.checked.overridden(scale))?;
        let (least, rising) = (self.about.least, self.about.rising.is_some());
        Stop::finish((least..=bounds.size).try_for_each(|largest| {
            let (step, longest) = self.lengths(Bounds { size: largest, ..bounds });
            (step..=longest).step_by(step).try_for_each(|length| {
                let mut offer = |numbers: &[i64]| {
                    budget.spend(length as u64)?;
                    let position = Position(numbers.to_vec());
                    if self.referee.is_legal(&position, budget)? {
                        visit(self, &position)
                    } else {
                        Ok(())
                    }
                };
                match rising {
                    true => each_rising_row(least, largest, length, &mut offer),
                    false => each_row(least, largest, length, &mut offer),
                }
            })
        }))
    }

    /// Legal positions that are a little smaller, the boldest first. Repeatedly taking one
    /// that still shows a fault always ends, at a small example of it.
    pub fn smaller(&mut self, position: &Position, budget: &Budget) -> Result<Vec<Position>> {
        // Bounds the candidates of a long position, each of which is a copy.
        const PLACES: usize = 32;
        self.admit(position)?;
        let (numbers, least) = (&position.0[..], self.about.least);
        let mut candidates = Vec::new();
        let runs =
            std::iter::successors(Some(numbers.len().next_power_of_two() / 2), |run| Some(run / 2));
        for run in runs.take_while(|&run| run > 0 && run * PLACES >= numbers.len()) {
            for start in (0..=numbers.len() - run).step_by((run / 2).max(1)) {
                candidates.push([&numbers[..start], &numbers[start + run..]].concat());
            }
        }
        for (index, &number) in numbers.iter().enumerate().take(PLACES) {
            let follows = index > 0 && self.about.rising.is_some();
            let room = number.saturating_sub(if follows { numbers[index - 1] + 1 } else { least });
            for cut in
                [room, room / 2, room / 16, 1].into_iter().filter(|cut| (1..=room).contains(cut))
            {
                for end in [numbers.len(), index + 1] {
                    let mut lowered = numbers.to_vec();
                    if lowered[index..end].iter().all(|it| it.saturating_sub(cut) >= least) {
                        lowered[index..end].iter_mut().for_each(|it| *it -= cut);
                        candidates.push(lowered);
                    }
                }
            }
        }
        let mut smaller = Vec::new();
        for candidate in candidates.into_iter().map(Position) {
            let is_new = self.admit(&candidate).is_ok() && !smaller.contains(&candidate);
            if is_new && self.referee.is_legal(&candidate, budget)? {
                smaller.push(candidate);
            }
        }
        Ok(smaller)
    }
}

/// Every row of numbers from `least` whose largest is `largest`.
fn each_row(
    least: i64,
    largest: i64,
    length: usize,
    visit: &mut impl FnMut(&[i64]) -> Flow,
) -> Flow {
    let last_start = if largest > least { length - 1 } else { 0 };
    for first_largest in (0..=last_start).rev() {
        let mut row = vec![least; length];
        row[first_largest] = largest;
        let top = |index: usize| largest - i64::from(index < first_largest);
        loop {
            visit(&row)?;
            let Some(index) = (0..length).rfind(|&index| row[index] < top(index)) else { break };
            row[index] += 1;
            row[index + 1..].fill(least);
            row[first_largest] = largest;
        }
    }
    Ok(())
}

/// Every rising row of numbers from `least` that ends in `largest`.
fn each_rising_row(
    least: i64,
    largest: i64,
    length: usize,
    visit: &mut impl FnMut(&[i64]) -> Flow,
) -> Flow {
    let last = length - 1;
    let mut row: Vec<i64> = (least..).take(last).chain([largest]).collect();
    loop {
        visit(&row)?;
        let Some(index) = (0..last).rfind(|&index| row[index] + 1 < row[index + 1]) else {
            return Ok(());
        };
        let start = row[index] + 1;
        row[index..last].iter_mut().zip(start..).for_each(|(slot, number)| *slot = number);
    }
}
