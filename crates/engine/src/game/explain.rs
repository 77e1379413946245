//! Explains any game's position: by its formula, or else by its options and their values.

use super::moves::{Weight, describe, first_moves, position_after, weigh};
use super::partisan::explain_partisan;
use super::solve::Game;
use crate::base::{Budget, Message, Result};
use crate::model::{Outcome, Play, Position, Stop};
use crate::present::{Block, Cell, Explanation, Row, Sheet};

/// A contest's position has fewer winning moves than this.
const WINNING_SHOWN: usize = 100;
const OPTIONS_SHOWN: usize = 24;
/// An early win may leave much unsearched. Each detail gets this much work, about a second's.
const DETAIL_WORK: u64 = 1 << 24;

impl Game {
    /// The verdict and the move, and the reasons for them.
    pub fn explain(&mut self, position: &Position, budget: &Budget) -> Result<Explanation> {
        if self.play() == Play::Conway {
            return explain_partisan(self, position, budget);
        }
        if self.strategy.is_none() {
            // A side question is never pruned, so it leaves the options' values behind.
            budget.side_question(4 * DETAIL_WORK, || self.worth(position, budget))?;
        }
        let worth = self.worth(position, budget)?;
        let best = self.winning_move(position, budget)?;
        let mut explanation = match &mut self.strategy {
            Some(strategy) => strategy.explain(position.numbers(), budget)?,
            None => explain_options(self, position, worth, budget)?,
        };
        if let (Some(tabletop), []) = (&self.tabletop, &explanation.scene[..]) {
            explanation.scene = tabletop.draw(position.numbers());
        }
        let verdict = match (self.play(), Outcome::of_margin(worth)) {
            (Play::Score, _) => msg!("verdict-score", score = worth),
            (Play::Minimax, _) => msg!("verdict-payoff", payoff = worth),
            (_, Outcome::Win) => msg!("verdict-win"),
            (_, Outcome::Loss) => msg!("verdict-loss"),
            (_, Outcome::Draw) => msg!("verdict-draw"),
        };
        explanation.verdict = vec![verdict.clone().into()];
        explanation.headline = vec![verdict];
        if let Some(best) = best {
            let (text, words) = (best.abridged(), describe(self, position, &best));
            explanation.headline.push(match self.play() {
                Play::Score | Play::Minimax => msg!("headline-best-move", text, words),
                _ => msg!("headline-move", text, words),
            });
            let is_quick = self.strategy.as_ref().is_some_and(|it| !it.searches_for_moves());
            let work = if is_quick { u64::MAX } else { DETAIL_WORK };
            let list = budget.side_question(work, || list_winning_moves(self, position, budget))?;
            explanation
                .answer
                .push(list.unwrap_or_else(|| msg!("winning-moves-unsearched")).into());
        }
        Ok(explanation)
    }

    /// The position drawn, with nothing given away.
    pub fn draw(&self, position: &Position) -> Vec<Block> {
        let figure = self.tabletop.as_ref().filter(|_| self.admit(position).is_ok());
        let mut blocks = figure.map_or_else(Vec::new, |tabletop| tabletop.draw(position.numbers()));
        blocks.push(msg!("position-is", position = position.abridged()).into());
        blocks
    }
}

fn list_winning_moves(game: &mut Game, position: &Position, budget: &Budget) -> Result<Message> {
    let (mut shown, count) = (Vec::new(), game.count_wins(position, budget)? as i128);
    game.each_winning_move(position, budget, &mut |write| {
        shown.push(write().abridged());
        if shown.len() < WINNING_SHOWN { Ok(()) } else { Err(Stop::Enough) }
    })?;
    let (moves, shown) = (shown.join("; "), shown.len());
    Ok(match count {
        _ if game.play().has_scores() => msg!("best-moves", count, moves),
        _ if count > shown as i128 => msg!("winning-moves-abridged", count, shown, moves),
        _ => msg!("winning-moves", count, moves),
    })
}

fn explain_options(
    game: &mut Game,
    position: &Position,
    worth: i64,
    budget: &Budget,
) -> Result<Explanation> {
    let mut explanation = Explanation { scene: game.draw(position), ..Explanation::default() };
    let mut options = first_moves(game, position, OPTIONS_SHOWN + 1, budget)?;
    if game.play() == Play::Misere && !game.referee.has_endings() {
        explanation.idea.push(msg!("options-misere").into());
    }
    if options.is_empty() {
        explanation.idea.push(msg!("options-none").into());
        return Ok(explanation);
    }
    let abridged = options.len() > OPTIONS_SHOWN;
    options.truncate(OPTIONS_SHOWN);
    if let Some(best) = game.winning_move(position, budget)?
        && !options.iter().any(|(listed, _)| *listed == best)
    {
        let after = position_after(game, position, &best)?;
        options.push((best, after));
    }
    let scored = game.play().has_scores();
    let grundy = budget.side_question(DETAIL_WORK, || game.grundy(position, budget))?.flatten();
    explanation.idea.push(Block::Text(match grundy {
        _ if game.play() == Play::Minimax => msg!("options-idea-minimax"),
        _ if scored => msg!("options-idea-score"),
        Some(grundy) => msg!("options-idea-grundy", grundy),
        None => msg!("options-idea-outcome"),
    }));
    let mut table = Sheet { header: vec![msg!("column-move")], rows: Vec::new() };
    let has_labels = options.iter().any(|(played, _)| played.label().is_some());
    let has_gains = options.iter().any(|(played, _)| played.gain() != 0);
    table.header.extend(has_labels.then(|| msg!("column-leaves")));
    table.header.extend(grundy.map(|_| msg!("column-grundy")));
    table.header.extend(match game.play() {
        Play::Score => vec![msg!("column-gain"), msg!("column-reply"), msg!("column-margin")],
        Play::Minimax if has_gains => vec![msg!("column-gain"), msg!("column-payoff")],
        Play::Minimax => vec![msg!("column-payoff")],
        _ => vec![msg!("column-for-mover")],
    });
    for (played, after) in options {
        let mut cells = vec![Cell::verbatim(played.abridged())];
        cells.extend(has_labels.then(|| Cell::verbatim(after.abridged())));
        let work = DETAIL_WORK / OPTIONS_SHOWN as u64;
        if grundy.is_some() {
            let value = budget.side_question(work, || game.grundy(&after, budget))?.flatten();
            cells.push(value.map_or_else(|| Cell::Text(msg!("word-unsearched")), Cell::number));
        }
        let weight =
            budget.side_question(work, || weigh(game, &played, [position, &after], budget))?;
        let Some(Weight { worth: margin, circles }) = weight else {
            cells.resize(table.header.len(), Cell::Text(msg!("word-unsearched")));
            table.rows.push(Row::Plain(cells));
            continue;
        };
        match game.play() {
            Play::Score => {
                cells.extend([played.gain(), game.worth(&after, budget)?, margin].map(Cell::number))
            }
            Play::Minimax if has_gains => cells.extend([played.gain(), margin].map(Cell::number)),
            Play::Minimax => cells.push(Cell::number(margin)),
            _ if circles => cells.push(Cell::Text(msg!("word-circles"))),
            _ => cells.push(Cell::Text(outcome_word(Outcome::of_margin(margin)))),
        }
        table
            .rows
            .push(Row::marked_if(margin == worth && (scored || worth >= 0) && !circles, cells));
    }
    table.rows.extend(abridged.then(|| Row::Omitted(msg!("options-omitted"))));
    explanation.answer.push(Block::Table(table));
    Ok(explanation)
}

fn outcome_word(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Win => msg!("word-wins"),
        Outcome::Loss => msg!("word-loses"),
        Outcome::Draw => msg!("word-draws"),
    }
}
