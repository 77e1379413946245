//! The solver of a file that has `GAME`.

use surewin_engine::game::Play;
use surewin_engine::workspace::asking::{lists_pairs, numbers_of, position_of, takes_any_length};
use surewin_engine::{Budget, Error, ErrorKind, Game, Outcome, Position, Result, msg};

use super::Oracle;
use crate::library::{Arguments, flat_numbers};
use crate::value::{Host, Res, Value};

/// A formula may know of 10^17 winning moves.
const MOST_LISTED: u64 = 10_000_000;

pub(super) struct ByFormula {
    game: Game,
    position: Position,
}

impl ByFormula {
    pub fn new(game: Game) -> Self {
        Self { game, position: Vec::new().into() }
    }
}

impl Oracle for ByFormula {
    fn read(&mut self, host: &mut dyn Host, args: Arguments, _: &Budget) -> Res<()> {
        let function = args.function;
        let numbers = match args.all()? {
            [Value::Split(_)] if !takes_any_length(&self.game) => {
                return Err(msg!("solver-game-no-sums", function).into());
            }
            // A coin of a grid or an edge is a pair, in a list of them.
            values => flat_numbers(
                host,
                function,
                values,
                if lists_pairs(&self.game) { 2 } else { usize::from(values.len() == 1) },
            )?,
        };
        // The file gave these numbers, so the fault is shown at its line.
        self.position = position_of(&self.game, numbers).map_err(|it| it.cause().clone())?;
        Ok(())
    }

    fn has_grundy_values(&mut self) -> bool {
        self.game.play() == Play::Normal
    }

    fn has_scores(&mut self) -> bool {
        false
    }

    fn worth(&mut self, budget: &Budget) -> Result<i64> {
        // No built-in game has draws.
        Ok(if self.game.outcome(&self.position, budget)? == Outcome::Win { 1 } else { -1 })
    }

    fn grundy(&mut self, budget: &Budget) -> Res<u64> {
        self.game.grundy(&self.position, budget)?.ok_or_else(|| msg!("solver-no-grundy").into())
    }

    fn length(&mut self, budget: &Budget) -> Result<Option<u64>> {
        self.game.length(&self.position, budget)
    }

    fn winning_moves(&mut self, host: &mut dyn Host, budget: &Budget) -> Res<Vec<Value>> {
        let count = self.game.count_winning_moves(&self.position, budget)?;
        if count > MOST_LISTED.into() {
            let cause = msg!("solver-too-many-moves", count = count as i128, most = MOST_LISTED);
            return Err(Error::new(ErrorKind::Limit, cause).into());
        }
        // A tuple of a few numbers, and its place in the list.
        host.afford(count as usize * 6)?;
        let mut moves = Vec::with_capacity(count as usize);
        self.game.winning_moves(&self.position, budget, |played| {
            moves.push(Value::tuple(numbers_of(&played).iter().copied().map(Value::Int)));
            Ok(())
        })?;
        Ok(moves)
    }
}
