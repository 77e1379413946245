//! Moore's Nim: take from up to K heaps at once.

use super::sums::{draw_heaps, heap_board, named_heap, number_field, size_field};
use super::whole::{self, Moves, TextSink};
use super::{Entry, parse_size, proof};
use crate::base::{Budget, Error, Message, Result};
use crate::game::{About, Bounds, Cost, LARGEST, MoveSink, Strategy, Tabletop};
use crate::input::{Field, MAX_LENGTH};
use crate::model::{Flow, Move, Outcome, Parameter, Stop};
use crate::present::{Block, Cell, Diagram, Explanation, Look, Proof, Row, Sheet, Spot, bit_width};
use crate::subject::Subject;

pub(crate) const ENTRY: Entry = Entry {
    name: "moore",
    examples: &["moore:2"],
    title: || msg!("moore-title"),
    summary: || msg!("moore-summary"),
    open,
};

fn open(parameters: Option<&str>) -> Result<Subject> {
    let (found, limit) = (parameters.unwrap_or_default(), MAX_LENGTH as u64);
    let most = parse_size(found).filter(|it| (1..=limit).contains(it));
    let most = most.ok_or_else(|| Error::usage(msg!("moore-bad-count", found, limit)))? as usize;
    let about = About {
        rules: Some(msg!("moore-rules", most)),
        input_help: msg!("heaps-input-help"),
        field: size_field(),
        takes_literals: false,
        takes_sums: false,
        contest: Bounds { size: 1_000_000_000, length: (2 * most).clamp(20, 1000) },
        practice: Bounds { size: 5, length: (most + 1).clamp(3, 5) },
        checked: Bounds { size: if most < 4 { 4 } else { 2 }, length: (most + 2).clamp(4, 6) },
        ..About::new(&format!("moore:{most}"), vec![Parameter::row("heaps")])
    };
    Ok(whole::open(about, Moore { most }, Moore { most }))
}

#[derive(Clone)]
struct Moore {
    /// The heaps that one move may take from.
    most: usize,
}

impl Moves for Moore {
    fn each_move(&self, heaps: &[i64], visit: TextSink) -> Flow {
        let first_after =
            |number: i64| (number + 1..=heaps.len() as i64).find(|&it| heaps[it as usize - 1] > 0);
        let mut takes: Vec<[i64; 2]> = Vec::new();
        loop {
            let last = takes.last().map_or(0, |it| it[0]);
            let mut next = first_after(last).filter(|_| takes.len() < self.most).map(|it| [it, 1]);
            while next.is_none() {
                let Some([number, taken]) = takes.pop() else { return Ok(()) };
                next = match taken < heaps[number as usize - 1] {
                    true => Some([number, taken + 1]),
                    false => first_after(number).map(|it| [it, 1]),
                };
            }
            takes.extend(next);
            visit(takes.as_flattened())?;
        }
    }
}

impl Tabletop for Moore {
    fn move_fields(&self) -> Vec<Field> {
        vec![number_field(), Field::new(|| msg!("heaps-amount"), 1, LARGEST)]
    }

    fn repeats_fields(&self) -> bool {
        true
    }

    fn prompt(&self) -> Message {
        msg!("moore-prompt", most = self.most)
    }

    fn make(&self, heaps: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        if numbers.len() / 2 > self.most {
            return Err(msg!("moore-too-many", most = self.most));
        }
        let mut after = heaps.to_vec();
        for &[number, taken] in numbers.as_chunks().0 {
            match named_heap(heaps, number)? {
                size if size < taken => return Err(msg!("heaps-too-few", number, size)),
                size if size != after[number as usize - 1] => {
                    return Err(msg!("moore-twice", number));
                }
                _ => after[number as usize - 1] -= taken,
            }
        }
        Ok(after)
    }

    fn describe(&self, _: &[i64], numbers: &[i64]) -> Message {
        const NAMED: usize = 6;
        let take = |&[number, taken]: &[i64; 2]| msg!("heaps-move-take", number, taken);
        let takes = numbers.as_chunks().0;
        let named = takes.iter().map(take).reduce(|first, second| msg!("moore-and", first, second));
        named
            .filter(|_| takes.len() <= NAMED)
            .unwrap_or(msg!("moore-move-many", count = takes.len()))
    }

    fn draw(&self, heaps: &[i64]) -> Vec<Block> {
        draw_heaps(heaps)
    }

    fn board(&self, heaps: &[i64], start: &[i64]) -> Option<Diagram> {
        heap_board(heaps, start, Look::Piles)
    }

    fn picks(&self, heaps: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        let lowest =
            |&[number, taken]: &[i64; 2]| Spot::At(number - 1, heaps[number as usize - 1] - taken);
        vec![numbers.as_chunks().0.iter().map(lowest).collect()]
    }

    fn is_picked_loosely(&self) -> bool {
        true
    }
}

/// Each way to choose `count` of the numbers below `among`, rising.
fn each_choice(among: usize, count: usize, mut visit: impl FnMut(&[usize]) -> Flow) -> Flow {
    let mut chosen: Vec<_> = (0..count).collect();
    loop {
        visit(&chosen)?;
        let Some(last) = (0..count).rfind(|&it| chosen[it] + count - it < among) else {
            return Ok(());
        };
        let first = chosen[last] + 1;
        chosen[last..].iter_mut().zip(first..).for_each(|(slot, it)| *slot = it);
    }
}

fn binomial(among: usize, count: usize) -> Option<i128> {
    let step = |ways: i128, it| Some(ways.checked_mul((among - it) as i128)? / (it as i128 + 1));
    (0..count.min(among - count)).try_fold(1, step)
}

fn ones(heaps: &[i64], bit: u32) -> usize {
    heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count()
}

fn width(heaps: &[i64]) -> u32 {
    bit_width(heaps.iter().fold(0, |all, &heap| all | heap) as u64)
}

/// Winning moves that differ only in the bits that are free.
#[derive(Default)]
struct Cuts {
    /// Each heap that shrinks, and the highest bit that it loses. Below that, it may have any.
    heaps: Vec<(usize, u32)>,
    /// For each bit from the highest: how many of those are free there, and how many must have it.
    columns: Vec<(usize, usize)>,
}

impl Cuts {
    /// Gives the free bits from `column` on to the heaps, which have what is `left` so far.
    fn fill(&self, column: usize, left: &mut [i64], visit: TextSink) -> Flow {
        let Some(&(free, wanted)) = self.columns.get(column) else { return visit(left) };
        let bit = 1 << (self.columns.len() - 1 - column);
        each_choice(free, wanted, |chosen| {
            chosen.iter().for_each(|&it| left[it] ^= bit);
            self.fill(column + 1, left, visit)?;
            chosen.iter().for_each(|&it| left[it] ^= bit);
            Ok(())
        })
    }
}

impl Moore {
    /// Settles the lowest `bits` from the top. As in the proof, no choice is a dead end.
    fn each_cuts(
        &self,
        heaps: &mut [i64],
        bits: u32,
        cuts: &mut Cuts,
        budget: &Budget,
        visit: &mut dyn FnMut(&Cuts) -> Flow,
    ) -> Flow {
        let Some(bit) = bits.checked_sub(1) else {
            return if cuts.heaps.is_empty() { Ok(()) } else { visit(cuts) };
        };
        let whole: Vec<_> = (0..heaps.len()).filter(|&it| heaps[it] >> bit & 1 == 1).collect();
        let (free, modulus) = (cuts.heaps.len(), self.most + 1);
        budget.spend(8 + heaps.len() as u64)?;
        for count in 0..=whole.len().min(self.most - free) {
            let wanted = (modulus - (whole.len() - count) % modulus) % modulus;
            if wanted > free {
                continue;
            }
            cuts.columns.push((free, wanted));
            each_choice(whole.len(), count, |chosen| {
                cuts.heaps.extend(chosen.iter().map(|&it| (whole[it], bit)));
                let sizes: Vec<_> =
                    chosen.iter().map(|&it| std::mem::take(&mut heaps[whole[it]])).collect();
                self.each_cuts(heaps, bit, cuts, budget, visit)?;
                chosen.iter().zip(sizes).for_each(|(&it, size)| heaps[whole[it]] = size);
                cuts.heaps.truncate(free);
                Ok(())
            })?;
            cuts.columns.pop();
        }
        Ok(())
    }

    fn each_win(&self, heaps: &[i64], budget: &Budget, visit: TextSink) -> Flow {
        self.each_cuts(
            &mut heaps.to_vec(),
            width(heaps),
            &mut Cuts::default(),
            budget,
            &mut |cuts| {
                let above = |&(heap, bit): &(usize, u32)| heaps[heap] >> (bit + 1) << (bit + 1);
                cuts.fill(0, &mut cuts.heaps.iter().map(above).collect::<Vec<_>>(), &mut |left| {
                    budget.spend((cuts.columns.len() + left.len()) as u64)?;
                    let take = |(&(heap, _), left): (&(usize, u32), &i64)| {
                        [heap as i64 + 1, heaps[heap] - left]
                    };
                    let mut takes: Vec<_> = cuts.heaps.iter().zip(left).map(take).collect();
                    takes.sort_unstable();
                    visit(takes.as_flattened())
                })
            },
        )
    }

    /// The highest bit that a wrong number of heaps have.
    fn unbalanced(&self, heaps: &[i64]) -> Option<u32> {
        (0..width(heaps)).rfind(|&bit| !ones(heaps, bit).is_multiple_of(self.most + 1))
    }

    fn table(&self, heaps: &[i64]) -> Block {
        const SHOWN: usize = 12;
        let highest = self.unbalanced(heaps);
        let top = highest.map_or(u32::MAX, |it| it + SHOWN as u32 / 2).min(width(heaps));
        let row = |bit: u32| {
            let count = ones(heaps, bit) as u64;
            let cells = [1 << bit, count, count % (self.most as u64 + 1)].map(Cell::number);
            Row::marked_if(Some(bit) == highest, cells.into())
        };
        let mut rows: Vec<_> = (0..top).rev().take(SHOWN).map(row).collect();
        let count = width(heaps) as usize - rows.len();
        rows.extend((count > 0).then(|| Row::Omitted(msg!("moore-omitted", count))));
        let rest = msg!("moore-column-rest", modulus = self.most + 1);
        Block::Table(Sheet {
            header: vec![msg!("moore-column-bit"), msg!("moore-column-heaps"), rest],
            rows,
        })
    }
}

impl Strategy for Moore {
    fn grundy(&mut self, heaps: &[i64], _: &Budget) -> Result<Option<u64>> {
        Ok((self.most == 1).then(|| heaps.iter().fold(0, |sum, &heap| sum ^ heap as u64)))
    }

    fn grundy_cost(&self, heaps: &[i64]) -> Option<Cost> {
        let mut sizes: Vec<_> = heaps.iter().map(|&heap| heap as u64 + 1).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let product = |sizes: &[u64]| sizes.iter().fold(1, |all: u64, &it| all.saturating_mul(it));
        let (states, each) = (product(&sizes), product(&sizes[..self.most.min(sizes.len())]));
        let moves =
            states.saturating_mul(each).saturating_mul(sizes.len().saturating_pow(2) as u64);
        (self.most > 1).then_some(Cost { states, moves })
    }

    fn outcome(&mut self, heaps: &[i64], _: &Budget) -> Result<Outcome> {
        Ok(self.unbalanced(heaps).map_or(Outcome::Loss, |_| Outcome::Win))
    }

    fn winning_moves(&mut self, heaps: &[i64], budget: &Budget, visit: MoveSink) -> Flow {
        self.each_win(heaps, budget, &mut |numbers| visit(Move::numbers(numbers)))
    }

    fn searches_for_moves(&self) -> bool {
        true
    }

    fn count_winning_moves(&mut self, heaps: &[i64], budget: &Budget) -> Result<Option<u128>> {
        let mut count = 0i128;
        let mut add = |cuts: &Cuts| {
            budget.spend(cuts.columns.len() as u64)?;
            let times = |ways: i128, &(free, wanted): &_| ways.checked_mul(binomial(free, wanted)?);
            let sum = cuts.columns.iter().try_fold(1, times).and_then(|it| it.checked_add(count));
            count = sum.ok_or_else(whole::uncountable)?;
            Ok(())
        };
        let cuts = &mut Cuts::default();
        Stop::finish(self.each_cuts(&mut heaps.to_vec(), width(heaps), cuts, budget, &mut add))?;
        Ok(Some(count as u128))
    }

    fn explain(&mut self, heaps: &[i64], budget: &Budget) -> Result<Explanation> {
        let mut explanation = Explanation::default();
        let Explanation { idea, place, answer, .. } = &mut explanation;
        let (most, modulus) = (self.most, self.most + 1);
        idea.extend([msg!("moore-idea", modulus).into(), self.table(heaps)]);
        let Some(bit) = self.unbalanced(heaps) else {
            let is_over = heaps.iter().all(|&heap| heap == 0);
            idea.push(
                if is_over { msg!("options-none") } else { msg!("moore-balanced", most) }.into(),
            );
            return Ok(explanation);
        };
        place.push(
            msg!("moore-place", bit = 1i64 << bit, count = ones(heaps, bit) % modulus, most).into(),
        );
        Stop::finish(self.each_win(heaps, budget, &mut |numbers| {
            let after = self.make(heaps, numbers).map_err(Error::input)?;
            answer.push(msg!("moore-answer", words = self.describe(heaps, numbers)).into());
            answer.push(self.table(&after));
            Err(Stop::Enough)
        }))?;
        Ok(explanation)
    }

    fn theorem(&mut self, _: &Budget) -> Result<Proof> {
        let (most, modulus) = (self.most, self.most + 1);
        let steps = [
            msg!("moore-proof-from-balanced", most, modulus),
            msg!("moore-proof-to-balanced", most, modulus),
            msg!("moore-proof-end"),
        ];
        Ok(proof(msg!("moore-rules", most), msg!("moore-theorem", modulus), steps))
    }
}
