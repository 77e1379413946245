//! A game's rules and their search, behind one object-safe interface.

use super::definition::Definition;
use super::searched::{Searched, Whereabouts, after};
use crate::base::{Budget, Message, Result, brief};
use crate::conway::Form;
use crate::model::{Flow, Move, Outcome, Play, Position, Rules, Side, has_move};
use crate::search::{Search, Whole, has_grundy_values};

/// Takes moves that are costly to write out, and writes only those that it wants.
pub(crate) type LazyVisitor<'a> = dyn FnMut(&dyn Fn() -> Move) -> Flow + 'a;

/// Answers by search alone.
pub(crate) trait Referee {
    fn play(&self) -> Play;

    /// Turns normal play into misère play.
    fn reverse(&mut self);

    /// Who is to move at the positions asked about.
    fn side(&self) -> Side;

    /// Gives the other player the move. Only in minimax play and Conway's does that change any answer.
    fn pass_turn(&mut self);

    /// Whether the rules ever declare the outcome themselves.
    fn has_endings(&self) -> bool;

    fn has_grundy_values(&self) -> bool;

    /// Whether a position may be a sum.
    fn has_sums(&self) -> bool;

    fn is_legal(&mut self, position: &Position, budget: &Budget) -> Result<bool>;

    fn positions(&mut self, size: i64, budget: &Budget) -> Result<Option<Vec<Position>>>;

    /// The position in the problem's own input format, if it has one.
    fn write(&mut self, position: &Position, budget: &Budget) -> Result<Option<String>>;

    /// The position with its parts sorted, and without those that have no move.
    fn live_parts(&mut self, position: &Position, budget: &Budget) -> Result<Position>;

    /// The outcome for the mover, if play is over.
    fn ending(&mut self, position: &Position, budget: &Budget) -> Result<Option<Outcome>>;

    /// In minimax play, what the first player gets from a position that has no move.
    fn payoff(&mut self, position: &Position, budget: &Budget) -> Result<i64>;

    /// Asks for a move by its label, if a part's first move has one.
    fn prompt_for_label(&mut self, position: &Position, budget: &Budget)
    -> Result<Option<Message>>;

    /// Each move, with the position that it leaves.
    fn moves(
        &mut self,
        position: &Position,
        budget: &Budget,
        visit: &mut dyn FnMut(Move, Position) -> Flow,
    ) -> Flow;

    fn grundy(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>>;

    /// The Grundy value, if the position is legal and has one. It reads the position only once.
    fn legal_grundy(&mut self, position: &Position, budget: &Budget)
    -> Result<Option<Option<u64>>>;

    /// The best margin in a scoring game. In any other, 1, 0 or -1 for the outcome.
    fn worth(&mut self, position: &Position, budget: &Budget) -> Result<i64>;

    /// The value, in Conway's play.
    fn form(&mut self, position: &Position, budget: &Budget) -> Result<Form>;

    /// In Conway's play, a best move, whether or not it wins.
    fn strongest_move(&mut self, position: &Position, budget: &Budget) -> Result<Option<Move>>;

    fn length(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>>;

    /// The moves that keep the position's worth. Those that keep a win but make no progress are
    /// left out, unless they `may_circle`.
    fn best_moves(
        &mut self,
        position: &Position,
        may_circle: bool,
        budget: &Budget,
        visit: &mut LazyVisitor,
    ) -> Flow;

    /// Whether a move from a won position to a lost one brings the end nearer.
    fn makes_progress(&mut self, from: &Position, to: &Position, budget: &Budget) -> Result<bool>;
}

impl<D: Definition> Referee for Searched<D> {
    fn play(&self) -> Play {
        self.rules.play()
    }

    fn reverse(&mut self) {
        self.rules.is_reversed = true;
        self.search = Search::new(&self.rules);
    }

    fn side(&self) -> Side {
        self.side
    }

    fn pass_turn(&mut self) {
        if matches!(self.play(), Play::Minimax | Play::Conway) {
            self.side = self.side.other();
        }
    }

    fn has_endings(&self) -> bool {
        self.rules.has_endings()
    }

    fn has_grundy_values(&self) -> bool {
        has_grundy_values(&self.rules)
    }

    fn has_sums(&self) -> bool {
        self.takes_sums
            && matches!(self.play(), Play::Normal | Play::Misere | Play::Conway)
            && !self.rules.has_endings()
    }

    fn is_legal(&mut self, position: &Position, budget: &Budget) -> Result<bool> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.are_legal(&parts, budget)
    }

    fn positions(&mut self, size: i64, budget: &Budget) -> Result<Option<Vec<Position>>> {
        self.rules.inner.positions(size, budget)
    }

    fn live_parts(&mut self, position: &Position, budget: &Budget) -> Result<Position> {
        let parts = self.rules.inner.parts(position, budget)?;
        let live = Whole::new(&mut self.rules).canonical(parts, budget)?;
        Ok(self.rules.position(&live))
    }

    fn write(&mut self, position: &Position, budget: &Budget) -> Result<Option<String>> {
        let parts = self.rules.inner.parts(position, budget)?;
        let texts = parts.iter().map(|part| self.rules.inner.write(part, budget));
        Ok(texts.collect::<Result<Option<Vec<_>>>>()?.map(|texts| texts.join("\n")))
    }

    fn ending(&mut self, position: &Position, budget: &Budget) -> Result<Option<Outcome>> {
        let parts = self.rules.inner.parts(position, budget)?;
        if let Some(outcome) = self.declared_ending(&parts, budget)? {
            return Ok(Some(outcome));
        }
        for part in &parts {
            if has_move(&mut self.rules, self.side, part, budget)? {
                return Ok(None);
            }
        }
        Ok(Some(self.play().without_moves()))
    }

    fn payoff(&mut self, position: &Position, budget: &Budget) -> Result<i64> {
        let parts = self.rules.inner.parts(position, budget)?;
        parts.first().map_or(Ok(0), |part| self.rules.payoff(part, budget))
    }

    fn prompt_for_label(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Message>> {
        let parts = self.rules.inner.parts(position, budget)?;
        for part in 0..parts.len() {
            if let Some(label) = self.label_of(&parts, Whereabouts { part, index: 0 }, budget)? {
                let example = brief(&label);
                return Ok(Some(match parts.len() {
                    1 => msg!("play-prompt-label", example),
                    _ => msg!("play-prompt-part-label", example),
                }));
            }
        }
        Ok(None)
    }

    fn moves(
        &mut self,
        position: &Position,
        budget: &Budget,
        visit: &mut dyn FnMut(Move, Position) -> Flow,
    ) -> Flow {
        let parts = self.rules.inner.parts(position, budget)?;
        self.each_option(&parts, budget, |it, at, option| {
            let left = it.rules.position(&after(&parts, at, option));
            budget.spend(left.work())?;
            let label = it.label_of(&parts, at, budget)?;
            visit(it.write_move(&parts, at, option, label), left)
        })
    }

    fn grundy(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.grundy_of(&parts, budget)
    }

    fn legal_grundy(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Option<u64>>> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.are_legal(&parts, budget)?.then(|| self.grundy_of(&parts, budget)).transpose()
    }

    fn worth(&mut self, position: &Position, budget: &Budget) -> Result<i64> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.worth_of(&parts, budget)
    }

    fn form(&mut self, position: &Position, budget: &Budget) -> Result<Form> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.form_of(&parts, budget)
    }

    fn strongest_move(&mut self, position: &Position, budget: &Budget) -> Result<Option<Move>> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.strongest_option(&parts, budget)
    }

    fn length(&mut self, position: &Position, budget: &Budget) -> Result<Option<u64>> {
        let parts = self.rules.inner.parts(position, budget)?;
        self.length_of(&parts, budget)
    }

    fn best_moves(
        &mut self,
        position: &Position,
        may_circle: bool,
        budget: &Budget,
        visit: &mut LazyVisitor,
    ) -> Flow {
        let parts = self.rules.inner.parts(position, budget)?;
        self.each_best(&parts, may_circle, budget, |it, at, option| {
            let label = it.label_of(&parts, at, budget)?;
            visit(&|| it.write_move(&parts, at, option, label.clone()))
        })
    }

    fn makes_progress(&mut self, from: &Position, to: &Position, budget: &Budget) -> Result<bool> {
        let (from, to) =
            (self.rules.inner.parts(from, budget)?, self.rules.inner.parts(to, budget)?);
        self.is_progress(&from, &to, budget)
    }
}
