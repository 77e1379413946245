//! Fibonacci Nim: take at most twice what was last taken, or any other multiple.

use super::pair::Pair;
use super::sums::{draw_heaps, heap_board, pick_from_top};
use super::{Entry, parse_size, proof};
use crate::base::{Budget, Error, Message, Random, Result};
use crate::game::{About, Bounds, Cost, Definition, Game, LARGEST, MoveSink, Strategy, Tabletop};
use crate::input::Field;
use crate::model::{Flow, Move, Outcome, Parameter, Position, Rules, Successor, Visitor};
use crate::present::{Block, Diagram, Explanation, Look, Proof, Spot};

pub(crate) const ENTRY: Entry = Entry {
    name: "fibonacci",
    examples: &["fibonacci", "fibonacci:3"],
    title: || msg!("fibonacci-title"),
    summary: || msg!("fibonacci-summary"),
    open: |parameters| {
        let found = parameters.unwrap_or("2");
        let factor = parse_size(found).filter(|it| (1..=LARGEST_FACTOR as u64).contains(it));
        let refusal = || Error::usage(msg!("fibonacci-bad-factor", found, most = LARGEST_FACTOR));
        let game = Multiple(factor.ok_or_else(refusal)? as i64);
        Ok(Game::built_in(game, game, Zeckendorf { game, bases: game.bases(LARGEST) }).into())
    },
};

/// Up to 10^18, each unit of the factor takes about 40 more bases.
const LARGEST_FACTOR: i64 = 100_000;

/// The heap, and the most that may be taken from it.
fn state(position: &[i64]) -> Pair {
    let heap = position[0];
    Pair(heap, position.get(1).copied().unwrap_or(heap - 1).clamp(0, heap))
}

/// How many times the last take may be taken.
#[derive(Clone, Copy)]
struct Multiple(i64);

impl Multiple {
    fn limit(self, taken: i64) -> i64 {
        taken.saturating_mul(self.0)
    }

    fn after(self, heap: i64, taken: i64) -> Pair {
        Pair(heap - taken, (heap - taken).min(self.limit(taken)))
    }

    /// The heaps that the opener loses, up to `most`. For a factor of 2, the Fibonacci numbers.
    fn bases(self, most: i64) -> Vec<i64> {
        let (mut bases, mut next, mut reaching) = (Vec::new(), Some(1), 0);
        while let Some(base) = next.filter(|&it| it <= most) {
            bases.push(base);
            while self.limit(bases[reaching]) < base {
                reaching += 1;
            }
            next = base.checked_add(bases[reaching]);
        }
        bases
    }

    fn rules(self) -> Message {
        match self.0 {
            2 => msg!("fibonacci-rules"),
            factor => msg!("multiple-rules", factor),
        }
    }
}

impl Rules for Multiple {
    type State = Pair;

    fn moves(
        &mut self,
        &Pair(heap, most): &Pair,
        _: &Budget,
        visit: &mut impl Visitor<Pair>,
    ) -> Flow {
        (1..=most)
            .try_for_each(|taken| visit(Successor::to(&self.after(heap, taken)).written(&[taken])))
    }

    fn position(&self, states: &[Pair]) -> Position {
        Pair::position(states)
    }
}

impl Definition for Multiple {
    fn about(&self) -> About {
        let name =
            if self.0 == 2 { ENTRY.name.to_owned() } else { format!("fibonacci:{}", self.0) };
        About {
            rules: Some(self.rules()),
            input_help: msg!("fibonacci-input-help"),
            field: Field::new(|| msg!("staircase-stones"), 0, LARGEST),
            optional: 1,
            takes_literals: false,
            takes_sums: false,
            contest: Bounds { size: 1_000_000_000, length: 1 },
            practice: Bounds { size: 30, length: 1 },
            checked: Bounds { size: 100, length: 2 },
            ..About::new(&name, vec![Parameter::number("n")])
        }
    }

    fn parts(&mut self, position: &Position, _: &Budget) -> Result<Vec<Pair>> {
        Ok(vec![state(position.numbers())])
    }
}

impl Tabletop for Multiple {
    fn move_fields(&self) -> Vec<Field> {
        vec![Field::new(|| msg!("heaps-amount"), 1, LARGEST)]
    }

    fn prompt(&self) -> Message {
        msg!("fibonacci-prompt")
    }

    fn make(&self, position: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        let (Pair(heap, most), taken) = (state(position), numbers[0]);
        if taken > most {
            return Err(msg!("fibonacci-too-many", most));
        }
        let Pair(heap, most) = self.after(heap, taken);
        Ok(vec![heap, most])
    }

    fn describe(&self, position: &[i64], numbers: &[i64]) -> Message {
        msg!("fibonacci-move", taken = numbers[0], left = position[0] - numbers[0])
    }

    fn draw(&self, position: &[i64]) -> Vec<Block> {
        let Pair(heap, most) = state(position);
        let mut blocks = draw_heaps(&[heap]);
        blocks.extend((heap > 0).then(|| msg!("fibonacci-most", most).into()));
        blocks
    }

    fn board(&self, position: &[i64], start: &[i64]) -> Option<Diagram> {
        heap_board(&position[..1], &start[..1], Look::Piles)
    }

    fn picks(&self, position: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        pick_from_top(position, 0, numbers[0])
    }
}

/// The bases that add up to `heap` when each is the largest that fits, from the least.
fn terms(bases: &[i64], mut heap: i64) -> Vec<i64> {
    let mut terms = Vec::new();
    while let Some(&term) = bases[..bases.partition_point(|&it| it <= heap)].last() {
        terms.push(term);
        heap -= term;
    }
    terms.reverse();
    terms
}

/// The terms of a heap in `fibonacci:K` with this factor, from the least, and the work that took.
///
/// # Errors
/// The game has no such factor.
pub fn fibonacci_terms(heap: i64, factor: i64) -> Result<(Vec<i64>, u64)> {
    if !(1..=LARGEST_FACTOR).contains(&factor) {
        return Err(Error::usage(msg!(
            "fibonacci-bad-factor",
            found = factor,
            most = LARGEST_FACTOR
        )));
    }
    let bases = Multiple(factor).bases(heap);
    Ok((terms(&bases, heap), bases.len() as u64))
}

/// The mover wins exactly when the heap's smallest term may be taken.
struct Zeckendorf {
    game: Multiple,
    bases: Vec<i64>,
}

impl Strategy for Zeckendorf {
    fn grundy_cost(&self, position: &[i64]) -> Option<Cost> {
        let Pair(heap, most) = state(position);
        let heap = if most == 0 { 0 } else { heap as u64 };
        Some(Cost { states: heap.saturating_pow(2) / 6, moves: heap.saturating_pow(3) / 27 })
    }

    fn outcome(&mut self, position: &[i64], _: &Budget) -> Result<Outcome> {
        let Pair(heap, most) = state(position);
        let wins = terms(&self.bases, heap).first().is_some_and(|&smallest| smallest <= most);
        Ok(if wins { Outcome::Win } else { Outcome::Loss })
    }

    fn winning_moves(&mut self, position: &[i64], _: &Budget, visit: MoveSink) -> Flow {
        // A winning move takes the smallest few terms, and leaves the next out of the other's reach.
        let (Pair(heap, most), mut taken) = (state(position), 0);
        let terms = terms(&self.bases, heap);
        for (index, term) in terms.iter().enumerate() {
            taken += term;
            if taken <= most
                && terms.get(index + 1).is_none_or(|&next| next > self.game.limit(taken))
            {
                visit(Move::numbers([taken]))?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, position: &[i64], _: &Budget) -> Result<Explanation> {
        let mut explanation = Explanation::default();
        let Explanation { idea, place, answer, .. } = &mut explanation;
        let Pair(heap, most) = state(position);
        let terms = terms(&self.bases, heap);
        let (Some((&smallest, others)), 1..) = (terms.split_first(), most) else {
            idea.push(msg!("options-none").into());
            return Ok(explanation);
        };
        let sum = terms.iter().rev().map(i64::to_string).collect::<Vec<_>>().join(" + ");
        idea.push(Block::Text(match self.game.0 {
            2 => msg!("fibonacci-idea", heap, sum),
            factor => msg!("multiple-idea", factor, heap, sum),
        }));
        if smallest > most {
            idea.push(msg!("fibonacci-lost", smallest, most).into());
            return Ok(explanation);
        }
        place.push(msg!("fibonacci-place", smallest, most).into());
        answer.push(Block::Text(match others.first() {
            Some(&next) => {
                msg!("fibonacci-answer", smallest, limit = self.game.limit(smallest), next)
            }
            None => msg!("fibonacci-take-all"),
        }));
        Ok(explanation)
    }

    fn theorem(&mut self, _: &Budget) -> Result<Proof> {
        if let factor @ (1 | 3..) = self.game.0 {
            let shown = Position::from(self.bases[..12].to_vec()).to_string();
            let steps = [
                msg!("multiple-proof-terms", factor),
                msg!("multiple-proof-to-lost", factor),
                msg!("multiple-proof-from-lost", factor),
            ];
            return Ok(proof(self.game.rules(), msg!("multiple-theorem", factor, shown), steps));
        }
        let steps = [
            msg!("fibonacci-proof-terms"),
            msg!("fibonacci-proof-to-lost"),
            msg!("fibonacci-proof-from-lost"),
        ];
        Ok(proof(msg!("fibonacci-rules"), msg!("fibonacci-theorem"), steps))
    }

    fn lost_start(&self, size: i64, random: &mut Random) -> Option<Vec<i64>> {
        // A heap of 1 has no move, so problems start at 2.
        let heaps = self.bases.get(1..self.bases.partition_point(|&heap| heap <= size))?;
        (!heaps.is_empty()).then(|| vec![heaps[random.index(heaps.len())]])
    }
}
