//! Positions beyond a sample's tables, with larger numbers or longer rows.
//!
//! A table grows in all directions at once. One position can go much further in one of them.

use rustc_hash::FxHashSet;
use surewin_engine::game::Literal;
use surewin_engine::workspace::drawing::Random;
use surewin_engine::workspace::{is_start, lists_positions, work_done};
use surewin_engine::{Budget, ErrorKind, Game, Outcome, Position, Result};

use super::{Range, Sample};
use crate::Kind;
use crate::order::{Point, left_by};

/// The distance of the last of some draws, in no particular unit.
const FARTHEST: i64 = 600;

/// Draws positions beyond a sample, and solves them.
pub(crate) struct Explorer<'a> {
    game: &'a mut Game,
    sample: &'a Sample,
    range: &'a Range,
    budget: &'a Budget,
    known: FxHashSet<&'a Position>,
    random: Random,
    pub found: Vec<Point>,
}

impl<'a> Explorer<'a> {
    /// `None` if there is no telling what a larger position is.
    pub fn new(
        game: &'a mut Game,
        sample: &'a Sample,
        range: &'a Range,
        budget: &'a Budget,
    ) -> Option<Self> {
        let known = sample.points.iter().chain(&sample.further).map(|it| &it.position).collect();
        let (random, is_listed) =
            (Random::new(sample.further.len() as u64, 0), lists_positions(game));
        let mut explorer = Self { game, sample, range, budget, known, random, found: Vec::new() };
        let can_draw = !sample.points.is_empty() && sample.is_free.contains(&true);
        (can_draw && (!is_listed || explorer.lists_longer_ones())).then_some(explorer)
    }

    /// The arguments of some positions, which may be illegal. The nearer ones come first.
    pub fn draw(&mut self, count: i64) -> Vec<Vec<Literal>> {
        let (Sample { points, is_free, .. }, random) = (self.sample, &mut self.random);
        let free: Vec<_> = (0..is_free.len()).filter(|&index| is_free[index]).collect();
        let (is_listed, longest) =
            (lists_positions(self.game), points.iter().map(longest_in).max().unwrap_or(0));
        let lowest = points.partition_point(|it| it.largest <= points[0].largest.saturating_add(3));
        let losses: Vec<_> = points.iter().filter(|it| it.loses).collect();
        let draw = |draw: i64| {
            let is_lengthened = is_listed || longest > 0 && draw % 2 == 1;
            // Rows of small numbers can grow the longest.
            let among = if !is_listed && draw % 6 == 1 { lowest } else { points.len() };
            let is_of_loss = !losses.is_empty() && draw % 8 < 3 && among == points.len();
            let pick = |random: &mut Random| match is_of_loss {
                true => losses[random.index(losses.len())],
                false => &points[random.index(among)],
            };
            let mut arguments =
                example(self.sample, pick, random).arguments[..is_free.len()].to_vec();
            let (chosen, changes_all) = (free[random.index(free.len())], random.one_in(3));
            let distance = draw * FARTHEST / count;
            if is_lengthened {
                lengthen(&mut arguments, longest + 1 + distance as usize / 75, random);
            }
            if is_listed || is_lengthened && draw % 6 != 5 {
                return arguments;
            }
            // Near a multiple of a loss, another is likelier than elsewhere.
            let multiple =
                (is_of_loss && !is_lengthened).then(|| random.between(2, 3 + distance / 200));
            for &index in &free {
                let (argument, reach) = (&mut arguments[index], 1 + distance * distance / 8000);
                match multiple {
                    Some(factor) => scale(argument, factor, &mut || random.one_in(3).into()),
                    None if changes_all || index == chosen => {
                        stretch(argument, self.range.from, reach, random)
                    }
                    None => {}
                }
            }
            arguments
        };
        (0..count).map(draw).collect()
    }

    /// Solves as many of them as this much work goes for.
    pub fn solve(
        &mut self,
        drawn: impl IntoIterator<Item = Vec<Literal>>,
        work: u64,
    ) -> Result<()> {
        let (budget, start) = (self.budget, work_done(self.budget));
        for arguments in drawn.into_iter().take_while(|_| work_done(budget) - start < work) {
            match budget.side_question(work / 12, || self.visit(arguments)) {
                // Rules need only be right as far as they were meant to go.
                Err(error) if error.kind() != ErrorKind::Limit => break,
                visited => visited?,
            };
        }
        Ok(())
    }

    /// Whether a position is new, and could be in a table that was large enough.
    pub fn is_wanted(&mut self, arguments: &[Literal]) -> bool {
        let position = Position::from_arguments(self.game.parameters(), arguments.to_vec());
        let is_legal = |it: &mut Self| {
            it.budget.side_question(1 << 16, || is_start(it.game, &position, it.budget))
        };
        !self.known.contains(&position)
            && self.are_like_the_sample(arguments)
            && matches!(is_legal(self), Ok(Some(true)))
    }

    fn visit(&mut self, arguments: Vec<Literal>) -> Result<()> {
        let position = Position::from_arguments(self.game.parameters(), arguments);
        if self.add(&position)? != Some(Outcome::Win)
            || self.sample.numbers == Some(Kind::Score)
            || lists_positions(self.game)
        {
            return Ok(());
        }
        // Losses are rare among random positions, but every winning move leaves one.
        let winning = self.game.winning_move(&position, self.budget)?;
        let (left, _) = left_by(self.game, &position, winning.as_ref(), self.budget)?;
        left.map_or(Ok(()), |left| self.add(&left).map(drop))
    }

    /// Whether short positions that are lengthened are always among those that the rules list.
    fn lists_longer_ones(&mut self) -> bool {
        let points = &self.sample.points;
        let longest = points.iter().map(longest_in).max().unwrap_or(0);
        let short: Vec<_> =
            points.iter().filter(|it| (1..longest).contains(&longest_in(it))).collect();
        for _ in 0..if short.is_empty() { 0 } else { 200 } {
            let mut arguments = short[self.random.index(short.len())].arguments
                [..self.sample.is_free.len()]
                .to_vec();
            lengthen(&mut arguments, longest, &mut self.random);
            if self.is_wanted(&arguments) {
                return false;
            }
        }
        !short.is_empty()
    }

    /// Whether they could be those of a table, if it were large enough.
    fn are_like_the_sample(&self, arguments: &[Literal]) -> bool {
        let example = &self.sample.points[0].arguments;
        let fits = |((argument, example), is_free): ((&Literal, &Literal), &bool)| match (
            argument, example,
        ) {
            _ if !is_free => argument == example,
            _ if lists_positions(self.game) => true,
            (Literal::Tuple(items), Literal::Tuple(_)) => {
                (1..=self.range.length.unwrap_or(usize::MAX)).contains(&items.len())
                    && items
                        .iter()
                        .all(|it| matches!(*it, Literal::Int(it) if it >= self.range.from))
            }
            (Literal::Int(number), Literal::Int(_)) => *number >= self.range.from,
            pair => matches!(pair, (Literal::Bool(_), Literal::Bool(_))),
        };
        arguments.len() == self.sample.is_free.len()
            && arguments.iter().zip(example).zip(&self.sample.is_free).all(fits)
    }

    /// Solves a position, if it is new and legal.
    fn add(&mut self, position: &Position) -> Result<Option<Outcome>> {
        let (budget, arguments) = (self.budget, position.arguments(self.game.parameters()));
        if self.found.iter().any(|it| it.position == *position) || !self.is_wanted(&arguments) {
            return Ok(None);
        }
        let number = match self.sample.numbers {
            Some(Kind::Grundy) => self.game.grundy(position, budget)?.map(|it| it as i64),
            Some(_) if let Some(scale) = self.sample.scale => {
                let value = self.game.valuation(position, budget)?.and_then(|it| it.number());
                match value.filter(|it| Some(it.exponent()) <= scale.exponent(&arguments)) {
                    Some(value) => scale.numerator(&arguments, value),
                    // No formula gives this, so it refutes them all.
                    None => Some(i64::MIN),
                }
            }
            Some(_) => self.game.score(position, budget)?,
            None => None,
        };
        if number.is_some() != self.sample.numbers.is_some() {
            return Ok(None);
        }
        let outcome = self.game.outcome(position, budget)?;
        let loses = outcome == Outcome::Loss;
        self.found.push(Point::new(
            position.clone(),
            arguments,
            &self.sample.is_free,
            loses,
            number,
        ));
        Ok(Some(outcome))
    }
}

/// Half the time one with no 0, or too few would be left for a formula that needs that.
fn example<'a>(
    sample: &'a Sample,
    pick: impl Fn(&mut Random) -> &'a Point,
    random: &mut Random,
) -> &'a Point {
    let tries = if random.one_in(2) { 1 } else { 12 };
    let picked = (0..tries).map(|_| pick(random));
    picked.min_by_key(|it| sample.least_in(it) == Some(0)).unwrap_or(&sample.points[0])
}

/// Makes a number up to `factor` times as far from `from`, or some numbers of a row.
fn stretch(argument: &mut Literal, from: i64, factor: i64, random: &mut Random) {
    match argument {
        Literal::Int(number) => {
            let span = number.saturating_sub(from).saturating_add(1);
            *number =
                number.saturating_add(random.between(0, span.saturating_mul(factor).min(1 << 40)));
        }
        Literal::Tuple(items) if items.is_empty() => {}
        Literal::Tuple(items) => {
            let was_sorted = items.is_sorted();
            for _ in 0..random.between(1, factor.min(4)) {
                let index = random.index(items.len());
                stretch(&mut items[index], from, factor.isqrt() + 1, random);
            }
            if was_sorted {
                items.sort();
            }
        }
        _ => {}
    }
}

fn scale(argument: &mut Literal, factor: i64, noise: &mut dyn FnMut() -> i64) {
    match argument {
        Literal::Int(number) => *number = number.saturating_mul(factor).saturating_add(noise()),
        Literal::Tuple(items) => items.iter_mut().for_each(|it| scale(it, factor, noise)),
        _ => {}
    }
}

fn longest_in(point: &Point) -> usize {
    let length = |it: &Literal| if let Literal::Text(text) = it { text.chars().count() } else { 0 };
    point.arguments.iter().map(length).fold(point.length, usize::max)
}

/// Repeats items of each row and string. Rows that are as long as each other stay so.
fn lengthen(arguments: &mut [Literal], length: usize, random: &mut Random) {
    fn repeat<T: Clone + Ord>(items: &mut Vec<T>, length: usize, random: &mut Random) {
        let was_sorted = items.is_sorted();
        // Pairs of equal items often cancel, which chance alone would seldom show.
        if 2 * items.len() <= length + 2 && random.one_in(2) {
            items.extend_from_within(..items.len().min(length.saturating_sub(items.len())));
        }
        while (1..length).contains(&items.len()) {
            let item = items[random.index(items.len())].clone();
            items.insert(random.index(items.len() + 1), item);
        }
        if was_sorted && random.one_in(2) {
            items.sort();
        }
    }
    for argument in arguments {
        match argument {
            Literal::Tuple(items) => repeat(items, length, random),
            Literal::Text(text) => {
                let mut letters = text.chars().collect();
                repeat(&mut letters, length, random);
                *text = letters.into_iter().collect();
            }
            _ => {}
        }
    }
}
