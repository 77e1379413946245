//! Games played on several heaps, which the theorem of Sprague and Grundy reduces to Nim.

use crate::base::{Budget, Message, Result};
use crate::game::{About, Bounds, LARGEST, MoveSink, Strategy};
use crate::input::{Field, MAX_LENGTH};
use crate::model::{Flow, Move, Parameter, Stop};
use crate::present::{
    Block, Cell, Diagram, Explanation, Fact, Look, Proof, Row, Sheet, Spot, bit_width, window,
};

const ROWS_SHOWN: usize = 12;

/// The values around row `focus` in decimal and binary, and the XOR of them all.
///
/// `header` names the rows and their values. Row `focus` is marked if `marks` says so.
pub(super) fn xor_table(
    header: [Message; 2],
    values: &[u64],
    focus: usize,
    marks: bool,
    label: impl Fn(usize) -> Message,
) -> Block {
    let xor = |values: &[u64]| values.iter().fold(0, |sum, value| sum ^ value);
    let width = bit_width(values.iter().fold(0, |all, value| all | value));
    let cells =
        |label, value| vec![Cell::Text(label), Cell::number(value), Cell::bits(value, width)];
    let shown = window(values.len(), focus, ROWS_SHOWN);
    let row = |index| Row::marked_if(marks && index == focus, cells(label(index), values[index]));
    let mut rows: Vec<_> = shown.clone().map(row).collect();
    if shown.len() < values.len() {
        let others = msg!("label-xor-of-others", count = values.len() - shown.len());
        rows.push(Row::Plain(cells(others, xor(values) ^ xor(&values[shown]))));
    }
    rows.push(Row::Total(cells(msg!("label-xor"), xor(values))));
    Block::Table(Sheet {
        header: header.into_iter().chain([msg!("column-binary")]).collect(),
        rows,
    })
}

pub(super) fn size_field() -> Field {
    Field::new(|| msg!("heaps-size"), 0, LARGEST)
}

/// A heap's number in a move, from 1.
pub(super) fn number_field() -> Field {
    Field::new(|| msg!("heaps-number"), 1, MAX_LENGTH as i64)
}

/// The size of the heap that a move names.
pub(super) fn named_heap(heaps: &[i64], number: i64) -> std::result::Result<i64, Message> {
    heaps
        .get(number as usize - 1)
        .copied()
        .ok_or_else(|| msg!("heaps-no-such-heap", number, count = heaps.len()))
}

/// The heaps, with heap `number` replaced by `parts`.
pub(super) fn replace_heap(heaps: &[i64], number: i64, parts: &[i64]) -> Vec<i64> {
    [&heaps[..number as usize - 1], parts, &heaps[number as usize..]].concat()
}

pub(super) fn heap_board(heaps: &[i64], start: &[i64], look: Look) -> Option<Diagram> {
    let largest = *heaps.iter().chain(start).max()?;
    let fits = heaps.len() <= 32 && largest <= if look == Look::Rows { 40 } else { 100 };
    fits.then(|| Diagram::Heaps { sizes: heaps.to_vec(), look, largest, names: Vec::new() })
}

/// The lowest stone that is taken stands for all above it. Heaps count from 0.
pub(super) fn pick_from_top(heaps: &[i64], heap: i64, taken: i64) -> Vec<Vec<Spot>> {
    vec![vec![Spot::At(heap, heaps[heap as usize] - taken)]]
}

pub(super) fn draw_heaps(heaps: &[i64]) -> Vec<Block> {
    let header = [msg!("heaps-column"), msg!("heaps-column-size")];
    draw_piles(header, heaps, |count| msg!("heaps-omitted", count))
}

/// The first heaps with their numbers, and their stones where those are few.
pub(super) fn draw_piles(
    header: [Message; 2],
    heaps: &[i64],
    omitted: fn(usize) -> Message,
) -> Vec<Block> {
    const STONES_DRAWN: i64 = 30;
    let row = |(index, &size): (usize, &i64)| {
        let stones =
            if size <= STONES_DRAWN { "o ".repeat(size as usize) } else { "o o o ...".to_owned() };
        Row::Plain(vec![
            Cell::number(index as u64 + 1),
            Cell::number(size),
            Cell::verbatim(stones.trim_end()),
        ])
    };
    let mut rows: Vec<_> = heaps.iter().enumerate().take(2 * ROWS_SHOWN).map(row).collect();
    rows.extend(
        (rows.len() < heaps.len()).then(|| Row::Omitted(omitted(heaps.len() - 2 * ROWS_SHOWN))),
    );
    vec![Block::Table(Sheet {
        header: header.into_iter().chain([Message::verbatim("")]).collect(),
        rows,
    })]
}

/// A game on any number of heaps.
pub(super) fn about_heaps(name: &str, rules: Message) -> About {
    About {
        rules: Some(rules),
        input_help: msg!("heaps-input-help"),
        field: size_field(),
        takes_literals: false,
        is_set_on_one_heap: true,
        contest: Bounds { size: 1000, length: 20 },
        practice: Bounds { size: 12, length: 3 },
        checked: Bounds { size: 14, length: 3 },
        ..About::new(name, vec![Parameter::number("n")])
    }
}

/// The heaps that are left, from a move's rising parts. With none, that is one empty heap.
pub(super) fn heaps_of(parts: &[i64]) -> &[i64] {
    &parts[parts.partition_point(|&it| it == 0).min(parts.len() - 1)..]
}

/// As many of `count` values as a theorem prints.
pub(super) fn first_values(count: usize, value: impl Fn(usize) -> u64) -> String {
    const SHOWN: usize = 40;
    let more = (count > SHOWN).then(|| "...".to_owned());
    (0..count.min(SHOWN)).map(|it| value(it).to_string()).chain(more).collect::<Vec<_>>().join(" ")
}

/// The proof of a period, with what programs are told of it.
pub(super) fn period_facts(
    proof: Proof,
    start: usize,
    length: usize,
    needed: Option<usize>,
) -> Proof {
    let facts = [("period", length), ("preperiod", start)]
        .into_iter()
        .chain(needed.map(|it| ("values_needed", it)));
    let facts = facts.map(|(name, number)| (name, Fact::Number(number as u64))).collect();
    Proof { facts, answer: format!("{length} {start}"), ..proof }
}

/// What is known of a single heap.
pub(super) trait HeapValues {
    /// Gets ready for heaps up to `largest`.
    fn prepare(&mut self, _largest: i64, _budget: &Budget) -> Result<()> {
        Ok(())
    }

    fn value(&self, heap: i64) -> u64;

    fn has_move(&self, heap: i64) -> bool;

    /// The moves that leave this value, in order, each without the heap's number.
    fn moves_to(
        &self,
        heap: i64,
        value: u64,
        budget: &Budget,
        visit: &mut dyn FnMut(&[i64]) -> Flow,
    ) -> Flow;

    /// As [`Strategy::searches_for_moves`].
    fn searches_for_moves(&self) -> bool {
        false
    }

    fn count_moves_to(&self, heap: i64, value: u64, budget: &Budget) -> Result<u128>;

    /// The heaps that such a move leaves.
    fn parts(&self, heap: i64, numbers: &[i64]) -> Vec<i64>;

    /// Where the values come from, worked on one heap.
    fn source(&self, heap: i64) -> Message;

    fn theorem(&mut self, budget: &Budget) -> Result<Proof>;

    /// As [`Strategy::period`].
    fn period(&mut self, _budget: &Budget) -> Result<Option<(u64, u64)>> {
        Ok(None)
    }

    /// As [`Strategy::sequence`].
    fn sequence(&mut self, _from: i64, _to: i64, _budget: &Budget) -> Result<Option<Vec<u16>>> {
        Ok(None)
    }
}

/// The mover loses exactly when the heaps' values XOR to zero.
pub(super) struct NimSum<V>(pub V);

impl<V: HeapValues> NimSum<V> {
    fn sum(&mut self, heaps: &[i64], budget: &Budget) -> Result<u64> {
        self.0.prepare(heaps.iter().copied().max().unwrap_or(0), budget)?;
        Ok(heaps.iter().fold(0, |sum, &heap| sum ^ self.0.value(heap)))
    }

    /// Visits each winning move as its heap's index and its other numbers.
    fn each_win(
        &mut self,
        heaps: &[i64],
        budget: &Budget,
        mut visit: impl FnMut(usize, &[i64]) -> Flow,
    ) -> Flow {
        let sum = self.sum(heaps, budget)?;
        heaps.iter().enumerate().filter(|_| sum != 0).try_for_each(|(index, &heap)| {
            self.0.moves_to(heap, self.0.value(heap) ^ sum, budget, &mut |numbers| {
                visit(index, numbers)
            })
        })
    }

    fn table(&self, heaps: &[i64], focus: usize, marks: bool) -> Block {
        let values: Vec<_> = heaps.iter().map(|&heap| self.0.value(heap)).collect();
        let label = |index: usize| msg!("heaps-label", number = index + 1, size = heaps[index]);
        xor_table([msg!("heaps-column"), msg!("column-grundy")], &values, focus, marks, label)
    }
}

impl<V: HeapValues> Strategy for NimSum<V> {
    fn grundy(&mut self, heaps: &[i64], budget: &Budget) -> Result<Option<u64>> {
        self.sum(heaps, budget).map(Some)
    }

    fn winning_moves(&mut self, heaps: &[i64], budget: &Budget, visit: MoveSink) -> Flow {
        self.each_win(heaps, budget, |index, numbers| {
            visit(Move::numbers([&[index as i64 + 1], numbers].concat()))
        })
    }

    fn searches_for_moves(&self) -> bool {
        self.0.searches_for_moves()
    }

    fn count_winning_moves(&mut self, heaps: &[i64], budget: &Budget) -> Result<Option<u128>> {
        let sum = self.sum(heaps, budget)?;
        let count = |&heap| self.0.count_moves_to(heap, self.0.value(heap) ^ sum, budget);
        heaps.iter().filter(|_| sum != 0).map(count).sum::<Result<_>>().map(Some)
    }

    fn explain(&mut self, heaps: &[i64], budget: &Budget) -> Result<Explanation> {
        let (sum, mut first) = (self.sum(heaps, budget)?, None);
        Stop::finish(self.each_win(heaps, budget, |index, numbers| {
            first = Some((index, numbers.to_vec()));
            Err(Stop::Enough)
        }))?;
        let focus = first.as_ref().map_or(0, |(index, _)| *index);
        let mut explanation = Explanation::default();
        let Explanation { idea, place, answer, .. } = &mut explanation;
        let source = self.0.source(heaps.iter().copied().max().unwrap_or(0));
        idea.extend([msg!("heaps-idea").into(), source.into(), self.table(heaps, focus, false)]);
        let Some((index, numbers)) = first else {
            let is_over = !heaps.iter().any(|&heap| self.0.has_move(heap));
            idea.push(if is_over { msg!("options-none") } else { msg!("heaps-balanced") }.into());
            return Ok(explanation);
        };
        let (number, value) = (index as i64 + 1, self.0.value(heaps[index]));
        idea.push(msg!("heaps-unbalanced", sum).into());
        place.push(msg!("heaps-place", number, value, sum, wanted = value ^ sum).into());
        let parts = self.0.parts(heaps[index], &numbers);
        answer.push(Block::Text(match parts[..] {
            [left, right] => msg!("heaps-leave-two", number, left, right),
            [left, middle, right] => msg!("heaps-leave-three", number, left, middle, right),
            _ => msg!("heaps-leave-one", number, size = parts[0]),
        }));
        answer.push(self.table(&replace_heap(heaps, number, &parts), focus, true));
        Ok(explanation)
    }

    fn theorem(&mut self, budget: &Budget) -> Result<Proof> {
        let mut proof = self.0.theorem(budget)?;
        proof.blocks.push(msg!("heaps-proof-sums").into());
        Ok(proof)
    }

    fn period(&mut self, budget: &Budget) -> Result<Option<(u64, u64)>> {
        self.0.period(budget)
    }

    fn sequence(&mut self, from: i64, to: i64, budget: &Budget) -> Result<Option<Vec<u16>>> {
        self.0.sequence(from, to, budget)
    }
}
