//! A game at run time, and its values: by the formula where there is one, and otherwise by search.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::definition::{About, Definition};
use super::formula::{Cost, Strategy, Tabletop};
use super::referee::{LazyVisitor, Referee};
use super::region::Terms;
use super::searched::Searched;
use crate::base::{Budget, Error, Message, Result, Setting};
use crate::conway::{Class, Valuation};
use crate::model::{Flow, Move, Outcome, Parameter, Play, Position, Stop};

/// A search whose cost is known may look at this many moves for each position that it may hold.
const MOVES_PER_STATE: u64 = 1000;
/// The same for a count that holds nothing, and so would meet no other limit.
const COUNTING_WORK_PER_STATE: u64 = 16;

/// A game, with what its searches have found so far.
///
/// Methods that take a [`Budget`] fail when it runs out, when the rules fail, or when they
/// are given a position that this game does not have.
pub struct Game {
    pub(super) about: About,
    pub(super) referee: Box<dyn Referee>,
    pub(super) tabletop: Option<Box<dyn Tabletop>>,
    pub(super) strategy: Option<Box<dyn Strategy>>,
    /// The legal starting positions of each size, where the rules list them.
    pub(super) listed: BTreeMap<i64, Rc<[Position]>>,
    pub(super) listed_bytes: usize,
    /// The cases of the problem that it was last set as. Nothing reads it before that.
    pub(super) terms: Terms,
}

impl Game {
    /// A game that is solved by search.
    pub fn new(definition: impl Definition) -> Self {
        Self::searched(definition, false)
    }

    fn searched(definition: impl Definition, always_ends: bool) -> Self {
        let about = definition.about();
        Self {
            terms: Terms::default(),
            about,
            referee: Box::new(Searched::new(definition, always_ends)),
            tabletop: None,
            strategy: None,
            listed: BTreeMap::new(),
            listed_bytes: 0,
        }
    }

    pub(crate) fn built_in(
        definition: impl Definition,
        tabletop: impl Tabletop + 'static,
        strategy: impl Strategy + 'static,
    ) -> Self {
        Self {
            tabletop: Some(Box::new(tabletop)),
            strategy: Some(Box::new(strategy)),
            ..Self::searched(definition, true)
        }
    }

    /// The same game, but whoever makes the last move loses. Wins and losses that the rules
    /// declare change places too. A game that is misère already stays as it is.
    ///
    /// Such a game has no Grundy values, and unless it has a formula of its own, search takes
    /// a sum as one position.
    ///
    /// ```
    /// # use surewin_engine::{Budget, Game, Outcome};
    /// let (mut nim, budget) = (Game::open("nim")?.misere()?, Budget::default());
    /// let position = nim.position("1 1 1", &budget)?;
    /// assert_eq!(nim.outcome(&position, &budget)?, Outcome::Loss);
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// It is a scoring or a partisan game.
    pub fn misere(mut self) -> Result<Self> {
        let name = self.about.name.as_str();
        match self.play() {
            Play::Normal => {}
            Play::Misere => return Ok(self),
            Play::Partisan | Play::Conway | Play::Score | Play::Minimax => {
                return Err(Error::usage(msg!("misere-not-here", name; Misere)));
            }
        }
        self.about.name += " --misere";
        self.referee.reverse();
        self.strategy = self.strategy.and_then(|strategy| strategy.misere());
        if self.strategy.is_none() {
            // Test data must now be small enough to search whole.
            let About { records, practice, checked, .. } = self.about;
            self.about.contest = if records.is_some() { checked } else { practice };
        }
        Ok(self)
    }

    /// Refuses a position that was not read or made by this game, and does not fit it.
    pub(super) fn admit(&self, position: &Position) -> Result<()> {
        let (numbers, field) = (position.numbers(), &self.about.field);
        let most = if self.about.piles_up { i64::MAX } else { field.most };
        let is_bare = self.about.records.is_some() && *position == Position::of_numbers(Vec::new());
        let fits = self.wrong_length(if is_bare { 0 } else { position.length() }).is_none()
            && (self.about.takes_literals || is_bare || position.as_numbers().is_some())
            && match (self.about.rising, numbers) {
                (Some(_), [first, .., last]) => {
                    field.least <= *first && *last <= most && numbers.is_sorted_by(|a, b| a < b)
                }
                _ => numbers.iter().all(|number| (field.least..=most).contains(number)),
            }
            && self.tabletop.as_ref().is_none_or(|it| it.objection(numbers).is_none());
        if fits {
            return Ok(());
        }
        let (position, name) = (position.abridged(), self.about.name.as_str());
        Err(Error::input(msg!("position-foreign", position, name)))
    }

    pub(super) fn wrong_length(&self, read: usize) -> Option<Message> {
        if let Some(records) = self.about.records {
            return (!records.fits(read)).then(|| match records.shape() {
                (0, _) => msg!("records-not-pairs", read),
                _ => msg!("records-not-start-and-pairs", read),
            });
        }
        let length = self.about.arity()?;
        if self.about.optional > 0 {
            let most = length + self.about.optional;
            let fits = (length..=most).contains(&read);
            return (!fits).then(|| msg!("input-length-range", read, length, most; Cases));
        }
        let fits =
            if self.referee.has_sums() { read.is_multiple_of(length) } else { read == length };
        (!fits).then(|| msg!("input-wrong-length", read, length))
    }

    /// The names of a position's pieces.
    pub fn parameters(&self) -> &[Parameter] {
        &self.about.parameters
    }

    /// What the players are trying to do.
    pub fn play(&self) -> Play {
        self.referee.play()
    }

    /// Who wins. In a scoring game, the sign of the score.
    pub fn outcome(&mut self, position: &Position, budget: &Budget) -> Result<Outcome> {
        self.admit(position)?;
        match &mut self.strategy {
            Some(strategy) => strategy.outcome(position.numbers(), budget),
            None => self.referee.worth(position, budget).map(Outcome::of_margin),
        }
    }

    /// The Grundy value, unless the game has none or play can repeat from here.
    pub fn grundy(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>> {
        self.admit(position)?;
        if let Some(strategy) = &mut self.strategy
            && let Some(value) = strategy.grundy(position.numbers(), budget)?
        {
            return Ok(Some(value));
        }
        self.check_grundy_in_reach(position, budget)?;
        self.referee.grundy(position, budget)
    }

    pub(super) fn grundy_cost(&self, position: &Position) -> Option<Cost> {
        self.strategy.as_ref()?.grundy_cost(position.numbers())
    }

    /// Refuses at once a search that is known to be too large.
    pub(super) fn check_grundy_in_reach(&self, position: &Position, budget: &Budget) -> Result<()> {
        let limit = budget.states_allowed();
        match self.grundy_cost(position) {
            Some(cost) if cost.states.max(cost.moves / MOVES_PER_STATE) > limit => {
                let (position, steps) = (position.abridged(), MOVES_PER_STATE);
                Err(Error::limit(
                    Setting::MaxStates,
                    msg!("grundy-out-of-reach", position, limit, steps; Answer, MaxStates),
                ))
            }
            _ => Ok(()),
        }
    }

    /// For a built-in heap game: the heap from which its Grundy values are proved to repeat,
    /// and their period. The budget may run out before one is found.
    pub fn period(&mut self, budget: &Budget) -> Result<Option<(u64, u64)>> {
        self.strategy.as_mut().map_or(Ok(None), |strategy| strategy.period(budget))
    }

    /// The mover's best margin in a scoring game, and in minimax play the total that best play
    /// gives if the mover is the first player.
    pub fn score(&mut self, position: &Position, budget: &Budget) -> Result<Option<i64>> {
        self.admit(position)?;
        self.play().has_scores().then(|| self.referee.worth(position, budget)).transpose()
    }

    /// The value of a position in [Conway's play](Play::Conway).
    ///
    /// # Errors
    /// Also where play can repeat, or the value is [too intricate](crate::Reason::TooIntricate).
    pub fn valuation(&mut self, position: &Position, budget: &Budget) -> Result<Option<Valuation>> {
        self.admit(position)?;
        (self.play() == Play::Conway)
            .then(|| self.referee.form(position, budget)?.valuation(budget))
            .transpose()
    }

    /// Who wins in Conway's play. Unless the position is a sum or splits, this needs no value.
    pub(super) fn class(&mut self, position: &Position, budget: &Budget) -> Result<Class> {
        let left = self.outcome(position, budget)?;
        let right = self.as_opponent(|game| game.outcome(position, budget))?;
        Ok(Class::of([left, right].map(|it| it == Outcome::Win)))
    }

    /// How many moves are played, if the winner hurries and the loser delays. A draw has no length,
    /// nor has a game with scores. It always takes search, and of a sum as a whole.
    ///
    /// ```
    /// # use surewin_engine::{Budget, Game};
    /// let (mut nim, budget) = (Game::open("nim")?, Budget::default());
    /// let position = nim.position("2 2", &budget)?;
    /// assert_eq!(nim.length(&position, &budget)?, Some(4));
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    pub fn length(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>> {
        self.admit(position)?;
        if self.play().has_scores() { Ok(None) } else { self.referee.length(position, budget) }
    }

    /// The score in a scoring game. In any other, 1, 0 or -1 for the outcome.
    pub(super) fn worth(&mut self, position: &Position, budget: &Budget) -> Result<i64> {
        match self.score(position, budget)? {
            Some(score) => Ok(score),
            None => self.outcome(position, budget).map(Outcome::margin),
        }
    }

    /// Asks about positions at which the other player is to move.
    pub(super) fn as_opponent<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        self.referee.pass_turn();
        let answer = question(self);
        self.referee.pass_turn();
        answer
    }

    /// Gives `visit` each move and the position that it leaves, until it stops.
    pub fn moves(
        &mut self,
        position: &Position,
        budget: &Budget,
        mut visit: impl FnMut(Move, Position) -> Flow,
    ) -> Result<()> {
        self.admit(position)?;
        Stop::finish(self.referee.moves(position, budget, &mut visit))
    }

    pub(super) fn each_winning_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        visit: &mut LazyVisitor,
    ) -> Result<()> {
        self.admit(position)?;
        if let Some(strategy) = &mut self.strategy {
            return Stop::finish(
                strategy.winning_moves(position.numbers(), budget, &mut |it| visit(&|| it.clone())),
            );
        }
        if !self.play().has_scores() && self.referee.worth(position, budget)? <= 0 {
            return Ok(());
        }
        Stop::finish(self.referee.best_moves(position, false, budget, visit))
    }

    /// Gives `visit` each winning move in order, until it stops. In a scoring game these are
    /// the moves that reach the best margin.
    ///
    /// Where play can repeat, a move that keeps the win but may go round for ever is left out, so
    /// always playing the first one wins.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        budget: &Budget,
        mut visit: impl FnMut(Move) -> Flow,
    ) -> Result<()> {
        self.each_winning_move(position, budget, &mut |write| visit(write()))
    }

    /// The first of the [`winning_moves`](Self::winning_moves).
    pub fn winning_move(&mut self, position: &Position, budget: &Budget) -> Result<Option<Move>> {
        first_of(|visit| self.each_winning_move(position, budget, visit))
    }

    /// The first move that keeps the position's worth, by search, even if it makes no progress.
    pub(super) fn first_holding_move(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Move>> {
        first_of(|visit| Stop::finish(self.referee.best_moves(position, true, budget, visit)))
    }

    /// The number of [`winning_moves`](Self::winning_moves).
    pub fn count_winning_moves(&mut self, position: &Position, budget: &Budget) -> Result<u128> {
        if !self.strategy.as_ref().is_some_and(|it| it.searches_for_moves()) {
            return self.count_wins(position, budget);
        }
        // What stands in the way of the outcome is no fault of the count's.
        self.outcome(position, budget)?;
        let work = budget.states_allowed().saturating_mul(COUNTING_WORK_PER_STATE);
        budget.side_question(work, || self.count_wins(position, budget))?.ok_or_else(|| {
            let cause = msg!("count-out-of-reach", position = position.abridged(); MaxStates);
            Error::limit(Setting::MaxStates, cause)
        })
    }

    pub(super) fn count_wins(&mut self, position: &Position, budget: &Budget) -> Result<u128> {
        self.admit(position)?;
        if let Some(strategy) = &mut self.strategy
            && let Some(count) = strategy.count_winning_moves(position.numbers(), budget)?
        {
            return Ok(count);
        }
        let mut count = 0;
        self.each_winning_move(position, budget, &mut |_| {
            count += 1;
            Ok(budget.spend(1)?)
        })?;
        Ok(count)
    }
}

fn first_of(list: impl FnOnce(&mut LazyVisitor) -> Result<()>) -> Result<Option<Move>> {
    let mut first = None;
    list(&mut |write| {
        first = Some(write());
        Err(Stop::Enough)
    })?;
    Ok(first)
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.about.name).finish()
    }
}
