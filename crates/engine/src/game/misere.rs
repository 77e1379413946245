//! Any game in which the last move wins, turned into the one in which it loses.

use super::{Flow, Game, Outcome, Play, Position, Rules, Visitor};
use crate::{Budget, Error, Result, msg};

impl Game {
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
            Play::Partisan | Play::Score => {
                return Err(Error::usage(msg!("misere-not-here", name)));
            }
        }
        self.about.name += " --misere";
        self.referee.reverse();
        self.strategy = self.strategy.and_then(|strategy| strategy.misere());
        if self.strategy.is_none() {
            // Test data must now be small enough to search whole.
            self.about.contest = self.about.practice;
        }
        Ok(self)
    }
}

/// Rules whose winner and loser can be made to change places.
pub(super) struct Reversible<R> {
    pub inner: R,
    pub is_reversed: bool,
}

impl<R: Rules> Rules for Reversible<R> {
    type State = R::State;

    fn play(&self) -> Play {
        if self.is_reversed { Play::Misere } else { self.inner.play() }
    }

    #[inline]
    fn moves(
        &mut self,
        state: &R::State,
        budget: &Budget,
        visit: &mut impl Visitor<R::State>,
    ) -> Flow {
        self.inner.moves(state, budget, visit)
    }

    fn has_endings(&self) -> bool {
        self.inner.has_endings()
    }

    #[inline]
    fn ending(&mut self, state: &R::State, budget: &Budget) -> Result<Option<Outcome>> {
        let sign = if self.is_reversed { -1 } else { 1 };
        Ok(self.inner.ending(state, budget)?.map(|it| Outcome::of_margin(sign * it.margin())))
    }

    fn position(&self, parts: &[R::State]) -> Position {
        self.inner.position(parts)
    }
}
