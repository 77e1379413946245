//! A practice round: a turn as A, a turn as B, or one of each.

use super::read::{Record, square_field};
use super::shape::Shape;
use super::strategy::{prisoner_b, saving_flip};
use super::{explain, read, rehearsal};
use crate::base::{Error, Message, Random, Result};
use crate::input::{CaseStream, typed_numbers};
use crate::model::{Board, Layout, Role};
use crate::present::{Block, Diagram, Explanation};
use crate::puzzle::{Query, Quiz};
use crate::topic::{Options, Status};

struct Turn {
    board: Board,
    /// What A is shown. In B's turn there is none.
    target: Option<usize>,
}

pub(super) struct EscapeRound {
    shape: Shape,
    turns: Vec<Turn>,
}

pub(super) fn deal(shape: Shape, options: &Options) -> Result<EscapeRound> {
    let mut random = options.random();
    shape.check_playable()?;
    let mut turns = vec![match &options.position {
        Some(text) => Turn::parse(shape, text, options.role)?,
        None => Turn::random(shape.coins, options.role != Some(Role::B), &mut random),
    }];
    // On the board that they had just left, the learner would know the answer.
    if options.role.is_none() {
        turns.push(Turn::random(shape.coins, false, &mut random));
    }
    Ok(EscapeRound { shape, turns })
}

impl Turn {
    fn random(coins: usize, has_target: bool, random: &mut Random) -> Self {
        loop {
            let board = Board::random(coins, random);
            let turn = Self { board, target: has_target.then(|| random.index(coins)) };
            if turn.solution().is_some() {
                return turn;
            }
        }
    }

    fn parse(shape: Shape, text: &str, role: Option<Role>) -> Result<Self> {
        let layout = Layout { role, ..Layout::default() };
        let mut stream = CaseStream::of_one(text, layout);
        let mut record = Record::new(shape);
        // A stream of one case has that case or fails.
        read::begin(&mut stream, shape.coins)?;
        record.read(&mut stream)?;
        let turn = Self { board: record.board, target: record.target };
        match (turn.solution(), turn.target) {
            (None, Some(target)) => Err(Error::input(msg!("escape-hopeless", target))),
            _ => Ok(turn),
        }
    }

    fn solution(&self) -> Option<usize> {
        match self.target {
            Some(target) => saving_flip(self.board.coins(), self.board.value(), target),
            None => Some(prisoner_b(&self.board)),
        }
    }

    fn accepts(&self, square: usize) -> bool {
        match self.target {
            Some(target) => prisoner_b(&self.board.flipped(square)) == target,
            None => prisoner_b(&self.board) == square,
        }
    }

    fn summary(&self, square: usize) -> Message {
        let solution = self.solution().unwrap_or(0);
        match (self.target, self.accepts(square)) {
            (Some(target), true) => msg!("escape-summary-right-a", square, target),
            (Some(target), false) => msg!("escape-summary-wrong-a", square, target, solution),
            (None, true) => msg!("escape-summary-right-b", square),
            (None, false) => msg!("escape-summary-wrong-b", square, solution),
        }
    }
}

impl Quiz for EscapeRound {
    fn introduction(&self) -> Vec<Block> {
        let mut blocks = vec![msg!("escape-rules").into()];
        blocks.extend(explain::agreement(self.shape));
        blocks.extend((self.turns.len() > 1).then(|| msg!("escape-both-roles").into()));
        blocks
    }

    fn query(&self, said: &[usize]) -> Option<Query> {
        let (turn, last) = (self.turns.get(said.len())?, self.shape.coins - 1);
        let prompt = match turn.target {
            Some(_) => msg!("escape-prompt-a", last),
            None => msg!("escape-prompt-b", last),
        };
        Some(Query {
            prompt,
            among: (0..=last).map(|it| (it.to_string(), turn.accepts(it))).collect(),
        })
    }

    fn read(&self, _: &[usize], text: &str) -> Result<usize> {
        let field = square_field(|| msg!("escape-field-square"), self.shape.coins);
        Ok(typed_numbers(text, &[field], false)?[0] as usize)
    }

    fn feedback(&self, said: &[usize], square: usize, is_right: bool) -> Result<Vec<Block>> {
        let (shape, turn @ Turn { board, .. }) = (self.shape, &self.turns[said.len()]);
        let value = board.value();
        let mut feedback = vec![Block::Text(match turn.target {
            Some(target) if is_right => {
                msg!("escape-right-a", square, value, after = value ^ square, target)
            }
            Some(target) => {
                let named = prisoner_b(&board.flipped(square));
                msg!("escape-wrong-a", square, value, after = value ^ square, named, target)
            }
            None if is_right => msg!("escape-right-b", square),
            None => msg!("escape-wrong-b", square, named = prisoner_b(board)),
        })];
        if !is_right {
            feedback.extend(explain::parity_checks(shape, board, 0));
            match turn.target {
                Some(target) => feedback.extend(explain::choice_of_flip(shape, value, target)),
                None => feedback.push(explain::naming(shape, board).into()),
            }
        }
        Ok(feedback)
    }

    fn hints(&self, said: &[usize]) -> Result<Vec<Vec<Block>>> {
        let (shape, Turn { board, target }) = (self.shape, &self.turns[said.len()]);
        let Some(target) = *target else { return Ok(explain::for_b(shape, board).into_hints()) };
        let answer = explain::choice_of_flip(shape, board.value(), target);
        Ok(Explanation { answer, ..explain::for_a(shape, board, target) }.into_hints())
    }

    fn scene(&self, said: &[usize], status: Status) -> Vec<Block> {
        let Some(Turn { board, target }) = self.turns.get(said.len()) else {
            let ending =
                if status == Status::Won { msg!("escape-freed") } else { msg!("escape-held") };
            let summaries = self.turns.iter().zip(said).map(|(turn, &square)| turn.summary(square));
            return summaries.chain([ending]).map(Block::Text).collect();
        };
        let role = match *target {
            Some(target) => msg!("escape-turn-a", target),
            None if said.is_empty() => msg!("escape-turn-b"),
            None => msg!("escape-turn-b-next"),
        };
        vec![role.into(), explain::drawing(self.shape, board, *target, None)]
    }

    fn diagram(&self, said: &[usize], status: Status) -> (Diagram, Vec<Block>) {
        let turn = &self.turns[said.len().min(self.turns.len() - 1)];
        let mut coins = rehearsal::drawn(self.shape, turn.board.clone(), turn.target);
        match (said.last().copied().filter(|_| status != Status::Open), turn.target) {
            (Some(square), Some(_)) => {
                coins.board.flip(square);
                (coins.flipped, coins.named) = (Some(square), Some(prisoner_b(&coins.board)));
            }
            (Some(square), None) => (coins.target, coins.named) = (turn.solution(), Some(square)),
            (None, _) => {}
        }
        let checks = explain::parity_checks(self.shape, &coins.board, 0);
        (Diagram::Coins(coins), checks)
    }
}
