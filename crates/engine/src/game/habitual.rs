//! Seeded positions whose numbers follow a [`Habit`]: runs, ties, extremes and near misses.

use super::cases::{is_blank, region_at};
use super::definition::Bounds;
use super::region::Region;
use super::sample::{draw_position, loss_after, may_start};
use super::solve::Game;
use super::space::{check_can_make_up, free_lengths, is_all_numbers, listed_at};
use crate::base::habits::{Habit, spread};
use crate::base::{Budget, Random, Result};
use crate::model::{Kind, Literal, Outcome, Parameter, Position};
use crate::topic::{Aim, Draw};

/// Few, since some habits never give a legal position, or never the wanted outcome.
const TRIES: usize = 4;

/// How far a small position's numbers lie above the least, and how many parts it has.
const SMALL: Bounds = Bounds { size: 40, length: 7 };

/// A row of this length is large even if its numbers are not.
const LONG: usize = 16;

/// A legal position with the outcome that `draw` wants, if the habit soon gives one.
pub(crate) fn habitual_case(
    game: &mut Game,
    draw: Draw,
    habit: Habit,
    budget: &Budget,
) -> Result<Option<Position>> {
    let (mut region, random) = (region_at(game, draw.scale), &mut draw.random());
    if draw.aim == Aim::Sample {
        let (Bounds { size, length }, arity) = (region.bounds, game.about.arity().unwrap_or(1));
        region.bounds = Bounds {
            size: size.min(region.least.max(0).saturating_add(SMALL.size)),
            length: length.min(SMALL.length * arity),
        };
        region.least = region.least.max(-SMALL.size);
    }
    let mut filler = Filler { region: &region, aim: draw.aim, habit, random };
    for _ in 0..TRIES {
        let Some(position) = filler.position(game, budget)? else { continue };
        let found = match draw.wanted {
            Some(wanted) if game.outcome(&position, budget)? != wanted => match wanted {
                Outcome::Loss => loss_after(game, &position, &region, budget)?,
                _ => None,
            },
            _ => Some(position),
        };
        if let Some(case) = found.filter(|it| !is_blank(game, it)) {
            return Ok(Some(case));
        }
    }
    Ok(None)
}

struct Filler<'a> {
    region: &'a Region,
    aim: Aim,
    habit: Habit,
    random: &'a mut Random,
}

fn fill(habit: Habit, length: usize, low: i64, high: i64, random: &mut Random) -> Vec<i64> {
    let mut list = habit.list(length, random);
    (0..length).map(|_| list.draw(low, high, random)).collect()
}

impl Filler<'_> {
    /// One try at a legal position.
    fn position(&mut self, game: &mut Game, budget: &Budget) -> Result<Option<Position>> {
        let region = self.region;
        if game.about.lists_positions {
            return self.listed(game, budget);
        }
        if game.about.graphs().is_some() {
            return draw_position(game, region, self.aim, self.random, budget);
        }
        if is_all_numbers(game, region) {
            let (step, longest) = free_lengths(game, region);
            let parts = self.count(longest / step);
            let free = match game.about.rising {
                Some(_) => self.rising(parts),
                None => self.table(parts, step),
            };
            budget.spend(free.len() as u64)?;
            let position = region.with_pins(&free).into();
            let is_fit = self.is_large_enough(&free) && may_start(game, &position, region, budget)?;
            return Ok(is_fit.then_some(position));
        }
        check_can_make_up(game, region)?;
        let (parameters, mut free) = (&game.about.parameters, Vec::new());
        let arguments = self.arguments(parameters, &mut free);
        let position = Position::from_arguments(parameters, arguments);
        budget.spend(position.work())?;
        let is_fit = self.is_large_enough(&free) && region.admits(&position, parameters);
        Ok((is_fit && game.referee.is_legal(&position, budget)?).then_some(position))
    }

    fn is_large_enough(&self, free: &[i64]) -> bool {
        let middle = self.region.least.midpoint(self.region.bounds.size);
        self.aim != Aim::Largest || free.len() >= LONG || free.iter().any(|&it| it >= middle)
    }

    /// In `1..=most`. The largest have both parities.
    fn count(&mut self, most: usize) -> usize {
        match (self.aim, self.random.below(3)) {
            (Aim::Largest, 0) if most > 2 => most - 1,
            (Aim::Largest, _) => most,
            (Aim::Varied, 0 | 1) => 1 + spread(self.random, most as u64 - 1) as usize,
            _ => 1 + self.random.index(most),
        }
    }

    /// The most that a number may be, so that a habit shows at every size.
    fn ceiling(&mut self, low: i64, high: i64) -> i64 {
        let floor = 0.clamp(low, high);
        match self.aim != Aim::Largest && self.random.one_in(3) {
            true => floor.saturating_add_unsigned(spread(self.random, high.abs_diff(floor))),
            false => high,
        }
    }

    fn row(&mut self, length: usize) -> Vec<i64> {
        let high = self.ceiling(self.region.least, self.region.bounds.size);
        fill(self.habit, length, self.region.least, high, self.random)
    }

    /// Parts of `step` numbers each. The habit runs through them all, or down each column.
    fn table(&mut self, parts: usize, step: usize) -> Vec<i64> {
        if step == 1 || self.random.one_in(3) {
            return self.row(parts * step);
        }
        let (low, high) = (self.region.least, self.region.bounds.size);
        // Columns that start alike have their runs and twins in the same parts.
        let (are_alike, start) = (parts > 1 && self.random.one_in(2), self.random.word());
        let own = self.random.index(step);
        let mut column = |index| {
            let mut list = match are_alike || index == own {
                true => self.habit.list(parts, &mut Random::new(start, 0)),
                false => Habit::pick(self.random).list(parts, self.random),
            };
            let high = self.ceiling(low, high);
            (0..parts).map(|_| list.draw(low, high, self.random)).collect()
        };
        let columns: Vec<Vec<i64>> = (0..step).map(&mut column).collect();
        (0..parts * step).map(|at| columns[at % step][at / step]).collect()
    }

    /// The habit shapes the gaps, on which such games turn, or else the places.
    fn rising(&mut self, length: usize) -> Vec<i64> {
        let (least, size) = (self.region.least, self.region.bounds.size);
        let room = size - least - (length as i64 - 1);
        let mut offsets = if self.random.one_in(4) {
            fill(self.habit, length, 0, self.ceiling(0, room), self.random)
        } else {
            // Most habits leave room for wider gaps than an even share.
            let sharers = 1 + spread(self.random, length as u64 - 1) as i64;
            let mut gaps =
                fill(self.habit, length, 0, self.ceiling(0, room / sharers), self.random);
            if gaps.iter().map(|&it| i128::from(it)).sum::<i128>() > room.into() {
                gaps = fill(self.habit, length, 0, room / length as i64, self.random);
            }
            let add = |sum: &mut i64, gap| {
                *sum += gap;
                Some(*sum)
            };
            gaps.into_iter().scan(0, add).collect()
        };
        offsets.sort_unstable();
        let ends_at_top = self.aim == Aim::Largest || self.random.one_in(4);
        let start = least + if ends_at_top { room - offsets[length - 1] } else { 0 };
        offsets.iter().zip(0..).map(|(offset, index)| start + offset + index).collect()
    }

    /// One part that is not all numbers. Those that it draws are added to `free`.
    fn arguments(&mut self, parameters: &[Parameter], free: &mut Vec<i64>) -> Vec<Literal> {
        let region = self.region;
        let length = self.count(region.bounds.length);
        let draw =
            |(index, parameter): (usize, &Parameter)| match (region.pin(index), parameter.kind) {
                (Some(pin), _) => pin.clone(),
                (_, Kind::Flag) => Literal::Bool(self.random.one_in(2)),
                (_, Kind::Row) => {
                    let is_as_long = self.random.one_in(2);
                    let length = if is_as_long { length } else { self.count(region.bounds.length) };
                    let row = self.row(length);
                    free.extend(&row);
                    Literal::row(&row)
                }
                _ => {
                    let habit = Habit::pick(self.random);
                    free.extend(fill(habit, 1, region.least, region.bounds.size, self.random));
                    Literal::Int(free[free.len() - 1])
                }
            };
        parameters.iter().enumerate().map(draw).collect()
    }

    /// A string or a row in the symbols of those that the rules list, if they list it too.
    fn listed(&mut self, game: &mut Game, budget: &Budget) -> Result<Option<Position>> {
        const EXAMPLES: usize = 8;
        let Region { least, bounds: Bounds { size: most, .. }, has_zeros, .. } = *self.region;
        let size = match self.aim {
            Aim::Largest => most,
            _ => self.random.between(least.max(i64::from(!has_zeros)).min(most), most),
        };
        let Some(listed) = listed_at(game, size, budget)?.filter(|it| !it.is_empty()) else {
            return Ok(None);
        };
        let examples = [(); EXAMPLES].map(|()| &listed[self.random.index(listed.len())]);
        let made = match (examples[0].as_text(), examples[0].as_numbers()) {
            (Some(text), _) => {
                let symbols = examples.iter().filter_map(|it| it.as_text()).flat_map(str::chars);
                let text = self.spell(symbols.collect(), text.chars().count());
                Position::from_arguments(&game.about.parameters, vec![Literal::Text(text)])
            }
            (_, Some(numbers)) => {
                let symbols = examples.iter().filter_map(|it| it.as_numbers()).flatten();
                self.spell::<_, Vec<_>>(symbols.copied().collect(), numbers.len()).into()
            }
            _ => return Ok(None),
        };
        budget.spend(listed.len() as u64 / 4 + 1)?;
        let is_fit = self.region.has_pins_of(&made, &game.about.parameters);
        Ok((is_fit && listed.contains(&made)).then_some(made))
    }

    fn spell<S: Copy + Ord, T: FromIterator<S>>(
        &mut self,
        mut symbols: Vec<S>,
        length: usize,
    ) -> T {
        symbols.sort_unstable();
        symbols.dedup();
        if self.random.one_in(2) {
            symbols.reverse();
        }
        let indices = fill(self.habit, length, 0, symbols.len() as i64 - 1, self.random);
        indices.into_iter().map(|index| symbols[index as usize]).collect()
    }
}
