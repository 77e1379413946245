//! Compares a game's formula with search, on every small position.

use super::formula::Strategy;
use super::region::Region;
use super::solve::Game;
use super::space::lengths_in;
use crate::base::{Budget, Error, ErrorKind, Message, Result};
use crate::model::{Move, Outcome, Position, Scale, Stop};
use crate::present::{Block, Fact, Proof};

fn strategy_of(game: &mut Game) -> Result<&mut Box<dyn Strategy>> {
    let name = game.about.name.as_str();
    game.strategy.as_mut().ok_or_else(|| Error::usage(msg!("prove-no-formula", name)))
}

pub(super) fn compare_all(game: &mut Game, scale: Scale, budget: &Budget) -> Result<Proof> {
    // Having no formula is the first thing to say, before any fault in the scale.
    strategy_of(game)?;
    // This goes first, since the hunt for a period may end at a limit.
    let (mut positions, mut lost, mut moves) = (0u64, 0u64, 0u64);
    let mut has_values = false;
    game.each_position(scale, budget, |game, position| {
        has_values |= compare_values(game, position, budget)?;
        let winning = compare(game, position, budget)?;
        positions += 1;
        lost += u64::from(winning == 0);
        moves += winning as u64;
        Ok(())
    })?;
    let Proof { mut blocks, mut facts, answer } = strategy_of(game)?.theorem(budget)?;
    let bounds = game.about.checked.overridden(scale);
    let (least, size, length) =
        (game.about.least, bounds.size, lengths_in(game, &Region::new(game.about.least, bounds)).1);
    blocks.push(Block::Heading(msg!("prove-check-heading")));
    blocks.push(Block::Text(match has_values {
        _ if let Some(graphs) = game.about.graphs() => {
            let edges = if graphs.are_trees { 0 } else { length }.max(size as usize - 1);
            msg!("prove-checked-graphs", positions, size, edges, lost, moves)
        }
        true => msg!("prove-checked", positions, least, size, length, lost, moves),
        false => msg!("prove-checked-outcomes", positions, least, size, length, lost, moves),
    }));
    facts.extend([
        ("positions", Fact::Number(positions)),
        ("losing_positions", Fact::Number(lost)),
        ("winning_moves", Fact::Number(moves)),
        ("size", Fact::text(size)),
        ("length", Fact::Number(length as u64)),
    ]);
    let answer = if answer.is_empty() { positions.to_string() } else { answer };
    Ok(Proof { blocks, facts, answer })
}

/// Whether the formula gives a Grundy value, if search agrees with it.
fn compare_values(game: &mut Game, position: &Position, budget: &Budget) -> Result<bool> {
    let Some(formula) = strategy_of(game)?.grundy(position.numbers(), budget)? else {
        return Ok(false);
    };
    let search = game.referee.grundy(position, budget)?;
    if search != Some(formula) {
        let search = search.map_or("-".into(), |it| it.to_string());
        return Err(refutation(position, msg!("column-grundy"), formula.to_string(), search));
    }
    Ok(true)
}

/// The number of winning moves, if formula and search agree on them and on the outcome.
fn compare(game: &mut Game, position: &Position, budget: &Budget) -> Result<usize> {
    let refute = |what, formula, search| Err(refutation(position, what, formula, search));
    let (formula, outcome) = (
        game.outcome(position, budget)?,
        Outcome::of_margin(game.referee.worth(position, budget)?),
    );
    if formula != outcome {
        return refute(msg!("column-outcome"), formula.to_string(), outcome.to_string());
    }
    let (mut formula, mut search) = (Vec::new(), Vec::new());
    game.winning_moves(position, budget, |winning| {
        formula.push(winning);
        Ok(())
    })?;
    if outcome == Outcome::Win {
        Stop::finish(game.referee.best_moves(position, false, budget, &mut |write| {
            search.push(write());
            Ok(())
        }))?;
    }
    if strategy_of(game)?.searches_for_moves() {
        [&mut formula, &mut search].into_iter().for_each(|it| it.sort_by_key(Move::to_string));
    }
    if formula != search {
        let text = |moves: &[Move]| moves.iter().map(|it| format!("[{it}]")).collect();
        return refute(msg!("column-winning-moves"), text(&formula), text(&search));
    }
    let count = game.count_winning_moves(position, budget)?;
    if count != search.len() as u128 {
        return refute(msg!("column-winning-moves"), count.to_string(), search.len().to_string());
    }
    Ok(search.len())
}

fn refutation(position: &Position, what: Message, formula: String, search: String) -> Error {
    let cause = msg!("prove-refuted", position = position.abridged(), what, formula, search);
    Error::new(ErrorKind::Refuted, cause)
}
