//! Positions a step smaller than a given one.

use super::{Game, Position};
use crate::{Budget, Result};

impl Game {
    /// Legal positions that are a little smaller, the boldest first. Repeatedly taking one
    /// that still shows a fault always ends, at a small example of it. Only positions that are
    /// typed as numbers have any.
    pub fn smaller(&mut self, position: &Position, budget: &Budget) -> Result<Vec<Position>> {
        // Bounds the candidates of a long position, each of which is a copy.
        const PLACES: usize = 32;
        self.admit(position)?;
        let (numbers, least) = (position.numbers(), self.about.least);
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
        for candidate in candidates.into_iter().map(Position::from) {
            let is_new = self.admit(&candidate).is_ok() && !smaller.contains(&candidate);
            if is_new && self.referee.is_legal(&candidate, budget)? {
                smaller.push(candidate);
            }
        }
        Ok(smaller)
    }
}
