//! The value of every position in a range.

use super::answer::{check_answer, required_grundy};
use super::columns::Columns;
use super::definition::Bounds;
use super::partisan::valuation_of;
use super::pins::{keep_defaults, read_pins};
use super::region::Region;
use super::solve::Game;
use super::space::{check_bounds, each_in, is_start, listed_at};
use crate::base::{Budget, Error, Holding, Reason, Result, Setting, check_range};
use crate::conway::{Class, Valuation};
use crate::model::{
    Answer, Flow, Kind, Literal, Move, Outcome, Parameter, Play, Position, Scale, Stop,
};

const USUAL_LENGTH: usize = 4;
/// What a listed position takes beyond its own bytes.
const OVERHEAD: usize = 64;

/// Which positions to tabulate, and what to say of each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The least number in a position.
    pub from: i64,
    /// The largest number in a position.
    pub to: i64,
    /// The most numbers in a tuple; 4 if left out.
    pub length: Option<usize>,
    /// Parameters to pin, by name, each with its value as it would be typed.
    pub fixed: Vec<(String, String)>,
    /// Left out, it is Grundy values where they exist, else partisan values, scores or outcomes.
    pub answer: Option<Answer>,
}

impl Request {
    /// The positions whose numbers all lie in `from..=to`.
    pub fn new(from: i64, to: i64) -> Self {
        Self { from, to, length: None, fixed: Vec::new(), answer: None }
    }
}

/// What a [`Table`] says of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The game does not have this position.
    Illegal,
    /// A Grundy value, a score, a count or a length.
    Number(i64),
    /// An outcome.
    Outcome(Outcome),
    /// The first winning move.
    Move(Option<Move>),
    /// A value in Conway's play.
    Partisan(Valuation),
    /// Who wins in Conway's play.
    Class(Class),
}

const CLASSES: [Class; 4] = [Class::Left, Class::Right, Class::First, Class::Second];

#[derive(Debug)]
enum Positions {
    Grid(Grid),
    List(Vec<Position>),
}

/// Every combination of the free parameters, the last changing fastest.
#[derive(Debug)]
struct Grid {
    parameters: Vec<Parameter>,
    fixed: Vec<Option<Literal>>,
    from: i64,
    side: usize,
}

impl Grid {
    fn position(&self, mut index: usize) -> Position {
        let mut next = || {
            let number = self.from + (index % self.side) as i64;
            index /= self.side;
            number
        };
        if self.fixed.is_empty() {
            let mut numbers: Vec<_> = self.parameters.iter().map(|_| next()).collect();
            numbers.reverse();
            return numbers.into();
        }
        let argument =
            |fixed: &Option<Literal>| fixed.clone().unwrap_or_else(|| Literal::Int(next()));
        let mut arguments: Vec<_> = self.fixed.iter().rev().map(argument).collect();
        arguments.reverse();
        Position::from_arguments(&self.parameters, arguments)
    }
}

/// Positions and their values, by index.
#[derive(Debug)]
pub struct Table {
    play: Play,
    answer: Answer,
    axes: Vec<String>,
    fixed: Vec<(String, Literal)>,
    positions: Positions,
    columns: Columns,
}

impl Table {
    /// What the values are.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// What the players were trying to do.
    pub fn play(&self) -> Play {
        self.play
    }

    /// The free parameters, if all are numbers. Each runs over the whole range, the last
    /// fastest. With none, the table is a list of legal positions, the smallest first.
    pub fn axes(&self) -> &[String] {
        &self.axes
    }

    /// The parameters that are held at one value: those of [`Request::fixed`], and those that keep
    /// their default, since they cannot be numbers or since no other value is legal.
    pub fn fixed(&self) -> &[(String, Literal)] {
        &self.fixed
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.columns.len()
    }

    /// Whether there is no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The position at an index below [`len`](Self::len).
    pub fn position(&self, index: usize) -> Position {
        match &self.positions {
            Positions::Grid(grid) => grid.position(index),
            Positions::List(positions) => positions[index].clone(),
        }
    }

    /// The value at an index below [`len`](Self::len).
    #[inline]
    pub fn value(&self, index: usize) -> Value {
        if let Some(&value) = self.columns.sequence.get(index) {
            return match self.answer {
                Answer::Outcome => Value::Outcome(Outcome::of_grundy(value.into())),
                _ => Value::Number(value.into()),
            };
        }
        match (self.columns.outcome(index), self.answer) {
            (None, _) => Value::Illegal,
            (Some(outcome), Answer::Outcome) => Value::Outcome(outcome),
            (_, Answer::Move) => Value::Move(self.columns.moves[index].clone()),
            (_, Answer::Value) if let Some(value) = &self.columns.values[index] => {
                Value::Partisan(value.clone())
            }
            (_, Answer::Class) => Value::Class(CLASSES[self.columns.number(index) as usize]),
            _ => Value::Number(self.columns.number(index)),
        }
    }

    /// Whether the mover loses at an index below [`len`](Self::len). In a table of partisan values
    /// or classes, whichever side that is.
    #[inline]
    pub fn is_losing(&self, index: usize) -> bool {
        match self.columns.sequence.get(index) {
            Some(&value) => value == 0,
            None => self.columns.outcome(index) == Some(Outcome::Loss),
        }
    }
}

impl Game {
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
        let bounds = check_bounds(self, self.about.checked.overridden(scale))?;
        let mut region = Region::new(self.about.least, bounds);
        keep_defaults(self, &mut region, true, budget)?;
        Stop::finish(each_in(self, &region, budget, &mut visit))
    }

    /// Solves every position in a range. Sums are left out.
    ///
    /// ```
    /// use surewin_engine::table::Request;
    /// use surewin_engine::{Budget, Game};
    ///
    /// let table = Game::open("monks")?.tabulate(&Request::new(1, 3), &Budget::default())?;
    /// let winning = (0..table.len()).filter(|&index| !table.is_losing(index));
    /// assert_eq!(winning.map(|index| table.position(index).to_string()).collect::<Vec<_>>(), ["1 3"]);
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    pub fn tabulate(&mut self, request: &Request, budget: &Budget) -> Result<Table> {
        check_answer(self, request.answer)?;
        let mut region = region_of(self, request)?;
        keep_defaults(self, &mut region, false, budget)?;
        let named = self.about.parameters.iter().zip(&region.fixed);
        let fixed =
            named.filter_map(|(it, pin)| Some((it.name().to_owned(), pin.clone()?))).collect();
        let free = self.about.parameters.iter().enumerate().filter(|it| region.pin(it.0).is_none());
        let free: Vec<_> = free.map(|(_, parameter)| parameter).collect();
        let is_grid = !free.is_empty() && free.iter().all(|parameter| parameter.is_number());
        let mut axes: Vec<_> = free.iter().map(|parameter| parameter.name().to_owned()).collect();
        let (positions, total, listed_bytes) = if is_grid
            && listed_at(self, request.from, budget)?.is_none()
        {
            let side = usize::try_from(request.to.abs_diff(request.from))
                .map_or(usize::MAX, |it| it.saturating_add(1));
            let (parameters, total) =
                (self.about.parameters.clone(), side.saturating_pow(axes.len() as u32));
            budget.hold_table(total, total.saturating_mul(size_of::<i64>() + 1))?;
            (
                Positions::Grid(Grid { parameters, fixed: region.fixed, from: request.from, side }),
                total,
                0,
            )
        } else {
            axes.clear();
            let list = list_region(self, &region, budget)?;
            let (total, bytes) = (list.len(), list.iter().map(|it| OVERHEAD + it.bytes()).sum());
            (Positions::List(list), total, bytes)
        };
        let answer = request.answer.unwrap_or(match self.play() {
            Play::Score | Play::Minimax => Answer::Score,
            Play::Conway => Answer::Value,
            _ if self.referee.has_grundy_values() => Answer::Grundy,
            _ => Answer::Outcome,
        });
        let (play, columns) = (self.play(), Columns::default());
        let mut table = Table { play, answer, axes, fixed, positions, columns };
        if let (Some(strategy), Answer::Grundy | Answer::Outcome, [_]) =
            (&mut self.strategy, answer, table.axes())
            && let Some(sequence) = strategy.sequence(request.from, request.to, budget)?
        {
            table.columns.sequence = sequence;
        }
        if answer == Answer::Grundy && total > 0 {
            self.check_grundy_in_reach(&table.position(total - 1), budget)?;
        }
        let mut holding = Holding::default();
        for index in table.len()..total {
            holding.join(budget);
            holding.set(listed_bytes + table.columns.bytes());
            budget.reach(index as u64, total as u64);
            budget.spend(8)?;
            add_value(self, &mut table, request.answer.is_some(), budget)?;
        }
        budget.reach(0, 0);
        Ok(table)
    }
}

/// All of a table's values at once, if they are a built-in heap game's Grundy values.
pub fn grundy_sequence(table: &Table) -> Option<&[u16]> {
    Some(&table.columns.sequence[..]).filter(|it| table.answer == Answer::Grundy && !it.is_empty())
}

/// Refuses a [`Request::length`] that a user gave, where a table would not heed it.
pub fn check_length_applies(game: &Game, fixed: &[(String, String)]) -> Result<()> {
    let parameters = &game.about.parameters;
    let mut rows = parameters.iter().filter(|it| it.kind == Kind::Row).peekable();
    let cause = if game.about.lists_positions {
        msg!("length-listed"; From, Length, To)
    } else if rows.peek().is_none() {
        let names = parameters.iter().map(Parameter::name).collect::<Vec<_>>().join(", ");
        msg!("length-no-tuple", names; Length)
    } else if rows.all(|row| fixed.iter().any(|(name, _)| name == row.name())) {
        msg!("length-fixed"; Fix, Length)
    } else {
        return Ok(());
    };
    Err(Error::usage(cause))
}

fn list_region(game: &mut Game, region: &Region, budget: &Budget) -> Result<Vec<Position>> {
    let (mut list, mut bytes) = (Vec::new(), 0);
    Stop::finish(each_in(game, region, budget, &mut |_, position| {
        list.push(position.clone());
        bytes += OVERHEAD + position.bytes();
        Ok(budget.hold_table(list.len(), bytes)?)
    }))?;
    Ok(list)
}

fn add_value(game: &mut Game, table: &mut Table, was_asked: bool, budget: &Budget) -> Result<()> {
    let position = table.position(table.len());
    // Most of the rows that are ever tabulated are of this kind.
    if table.answer == Answer::Grundy
        && game.strategy.is_none()
        && game.admit(&position).is_ok()
        && let value @ (None | Some(Some(_))) = game.referee.legal_grundy(&position, budget)?
    {
        let value = value.flatten();
        table.columns.push(value.map(Outcome::of_grundy), value.unwrap_or(0) as i64);
        return Ok(());
    }
    let (mut outcome, mut number, mut winning, mut value) = (None, 0, None, None);
    if is_start(game, &position, budget)? {
        match table.answer {
            Answer::Grundy if was_asked => {
                number = required_grundy(game, &position, budget)? as i64
            }
            Answer::Grundy => match game.grundy(&position, budget)? {
                Some(value) => number = value as i64,
                None => table.answer = Answer::Outcome,
            },
            Answer::Score => number = game.worth(&position, budget)?,
            Answer::Count => number = game.count_winning_moves(&position, budget)? as i64,
            Answer::Move => winning = game.winning_move(&position, budget)?,
            Answer::Length => number = game.length(&position, budget)?.map_or(-1, |it| it as i64),
            Answer::Value => match valuation_of(game, &position, budget) {
                Err(error) if !was_asked && error.reason() == Some(Reason::TooIntricate) => {
                    table.answer = Answer::Class
                }
                found => value = Some(found?),
            },
            Answer::Outcome | Answer::Class => {}
        }
        outcome = Some(match table.answer {
            Answer::Grundy => Outcome::of_grundy(number as u64),
            Answer::Value | Answer::Class => {
                let class = value
                    .as_ref()
                    .map_or_else(|| game.class(&position, budget), |it| Ok(it.class()))?;
                number = CLASSES.iter().take_while(|&&it| it != class).count() as i64;
                if class == Class::Second { Outcome::Loss } else { Outcome::Win }
            }
            _ => game.outcome(&position, budget)?,
        });
    }
    table.columns.push(outcome, number);
    if table.answer == Answer::Value {
        table.columns.owned_bytes += value.as_ref().map_or(0, Valuation::bytes);
        table.columns.values.push(value);
        budget.hold_bytes(0)?;
    }
    if table.answer == Answer::Move {
        let owned = |it: &Move| position.bytes() + it.label().map_or(0, str::len);
        table.columns.owned_bytes +=
            size_of::<Move>() + OVERHEAD / 2 + winning.as_ref().map_or(0, owned);
        table.columns.moves.push(winning);
        budget.hold_bytes(0)?;
    }
    Ok(())
}

fn region_of(game: &Game, request: &Request) -> Result<Region> {
    let (field, from, to) = (&game.about.field, request.from, request.to);
    check_range(Setting::From, from, field.least.min(0)..=field.most)?;
    check_range(Setting::To, to, from..=field.most)?;
    let one_part = game.about.arity().filter(|_| game.about.is_flat());
    let length = one_part.or(request.length).unwrap_or(USUAL_LENGTH);
    check_bounds(game, Bounds { size: game.about.contest.size, length })?;
    // A rising row is listed from where the game's own positions start.
    let least = if game.about.rising.is_some() { from.max(game.about.least) } else { from };
    let fixed = read_pins(game, &request.fixed)?;
    Ok(Region { fixed, ..Region::new(least, Bounds { size: to, length }) })
}
