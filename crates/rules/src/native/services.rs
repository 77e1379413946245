//! What compiled code leaves to Rust. Arguments lie on the desk, and the result takes their place.

use super::arena::{self, DESK, LENGTH, ROOM, START, TOP, View, allot};
use super::bitboard::Bitboard;
use super::shape::Shape;
use crate::ir::Span;
use crate::library::{self, Builtin, Method};
use crate::value::{self, Allowance, BinaryOp, CompareOp, Str, Value};

/// The most work in one borrowed operation. The general machine does longer ones, within limits.
const MOST_BORROWED: u64 = 1 << 20;
/// What it costs to borrow one at all.
const BORROWING: u64 = 8;
const MOST_ARGUMENTS: usize = 6;

/// A *run* is two words: the start and the length of some items, of `width` words each.
pub(super) enum Service {
    /// Hands over the batch, and pays for the work so far. The span is that of a loop.
    Pause(Option<Span>),
    /// From a run and a count, to a new run.
    Repeat { width: usize },
    /// Makes more room in the list of a header.
    Reserve { width: usize },
    /// From two runs of words, to -1, 0 or 1.
    Order,
    /// From two texts and an index, to where the second is next found in the first, or -1.
    Find,
    /// From a sorted run of words and a number, to how many are less.
    Bisect,
    /// Sorts a run of words in place, downward if the next argument is true.
    Sort,
    /// From a text, to a list of texts.
    Parts,
    /// From a text and whether to turn it, to a text.
    Canonical,
    /// From one or two words to one, for what is asked too often to be borrowed.
    Scalar(fn(i64, i64) -> Option<i64>),
    /// An operation of the general machine, on copies of the arguments.
    Borrowed { operation: Operation, arguments: Vec<Shape>, result: Shape },
}

pub(super) enum Operation {
    /// The last arguments have these keywords.
    Builtin(Builtin, Vec<Str>),
    Method(Method),
    Binary(BinaryOp),
    Compare(CompareOp),
    Index,
    Slice,
}

fn argument(arena: &[i64], index: usize) -> usize {
    arena[DESK.start + index] as usize
}

/// The words of the run whose start is the argument at `index`.
fn run(arena: &[i64], index: usize, width: usize) -> std::ops::Range<usize> {
    let start = argument(arena, index);
    start..start + argument(arena, index + 1) * width
}

fn answer(arena: &mut [i64], start: usize, length: usize) {
    arena[DESK][..2].copy_from_slice(&[start as i64, length as i64]);
}

impl Service {
    /// Gives the work that it took, or `None` if the general machine must take over.
    #[inline]
    pub fn serve(&self, arena: &mut [i64], tables: &[Value]) -> Option<u64> {
        let words = match *self {
            Self::Pause(_) => 0,
            Self::Scalar(function) => function(arena[DESK.start], arena[DESK.start + 1])
                .map(|it| arena[DESK.start] = it)
                .and(Some(0))?,
            Self::Repeat { width } => {
                let from = run(arena, 0, width);
                let length = argument(arena, 1).checked_mul(argument(arena, 2))?;
                let start = allot(arena, length.checked_mul(width.max(1))?)?;
                for to in (start..start + length * width).step_by(from.len().max(1)) {
                    arena.copy_within(from.clone(), to);
                }
                answer(arena, start, length);
                length * width
            }
            Self::Reserve { width } => {
                let header = argument(arena, 0);
                let [from, length] = [START, LENGTH].map(|at| arena[header + at] as usize);
                let room = (arena[header + ROOM] >= 0).then(|| 2 * length + 16)?;
                let start = allot(arena, room * width.max(1))?;
                arena.copy_within(from..from + length * width, start);
                (arena[header + START], arena[header + ROOM]) = (start as i64, room as i64);
                length * width
            }
            Self::Order => {
                let (left, right) = (run(arena, 0, 1), run(arena, 2, 1));
                arena[DESK.start] = arena[left.clone()].cmp(&arena[right.clone()]) as i64;
                left.len().min(right.len())
            }
            Self::Find => {
                let (text, wanted) = (&arena[run(arena, 0, 1)], &arena[run(arena, 2, 1)]);
                let (from, mut work) = (argument(arena, 4), 0);
                let found = (from..(text.len() + 1).saturating_sub(wanted.len())).find(|&at| {
                    let alike = text[at..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
                    work += 1 + alike;
                    alike == wanted.len() || work as u64 > MOST_BORROWED
                });
                arena[DESK.start] = found.map_or(-1, |at| at as i64);
                Some(work).filter(|&work| work as u64 <= MOST_BORROWED)?
            }
            Self::Bisect => {
                let (items, wanted) = (&arena[run(arena, 0, 1)], arena[DESK.start + 2]);
                let (mut low, mut high) = (0, items.len());
                // Python's own steps, which matter if the items are out of order after all.
                while low < high {
                    let middle = usize::midpoint(low, high);
                    (low, high) =
                        if items[middle] < wanted { (middle + 1, high) } else { (low, middle) };
                }
                arena[DESK.start] = low as i64;
                0
            }
            Self::Sort => {
                let (items, is_downward) = (run(arena, 0, 1), argument(arena, 2) != 0);
                arena[items.clone()].sort_unstable();
                if is_downward {
                    arena[items.clone()].reverse();
                }
                8 * items.len()
            }
            Self::Parts | Self::Canonical => return self.on_grid(arena),
            Self::Borrowed { ref operation, ref arguments, ref result } => {
                return operation.borrow(arena, arguments, result, tables);
            }
        };
        Some(1 + words as u64 / 8)
    }

    fn on_grid(&self, arena: &mut [i64]) -> Option<u64> {
        let (text, is_canonical) = (run(arena, 0, 1), matches!(self, Self::Canonical));
        let Some(mut board) = Bitboard::of(&arena[text.clone()]) else {
            let (builtin, arguments, result) = match is_canonical {
                true => (Builtin::Canonical, vec![Shape::Text, Shape::Bool], Shape::Text),
                false => (Builtin::Parts, vec![Shape::Text], Shape::list(Shape::Text)),
            };
            return Operation::Builtin(builtin, Vec::new()).borrow(arena, &arguments, &result, &[]);
        };
        let keep = |arena: &mut [i64], board: Bitboard, at: usize| {
            let start = allot(arena, board.length())?;
            board.write(&mut arena[start..start + board.length()]);
            arena[at..at + 2].copy_from_slice(&[start as i64, board.length() as i64]);
            Some(())
        };
        if is_canonical {
            keep(arena, board.canonical(argument(arena, 2) != 0), DESK.start)?;
        } else {
            // No two regions start side by side.
            let (start, mut count) = (allot(arena, text.len() + 1)?, 0);
            while let Some(part) = board.take_part() {
                keep(arena, part, start + 2 * count)?;
                count += 1;
            }
            let run = [start, count, count].map(|it| it as i64);
            arena::place_run(arena, true, run, DESK.start)?;
        }
        Some(1 + text.len() as u64 / 4)
    }
}

impl Operation {
    fn borrow(
        &self,
        arena: &mut [i64],
        arguments: &[Shape],
        result: &Shape,
        tables: &[Value],
    ) -> Option<u64> {
        let (mut host, mut at) = (Allowance(MOST_BORROWED), DESK.start);
        let mut values = [const { Value::None }; MOST_ARGUMENTS];
        let values = values.get_mut(..arguments.len())?;
        for (value, shape) in values.iter_mut().zip(arguments) {
            *value = View { arena, shape, at }.to_value(tables, &mut host.0)?;
            at += shape.width();
        }
        let top = arena[TOP];
        // A change to the copy of a table's list would be lost.
        let is_constant = arguments.iter().any(|it| matches!(it, Shape::Table(_)));
        arena::write(arena, &self.apply(&mut host, values)?, result, DESK.start, is_constant)?;
        let copied = (arena[TOP] - top) as u64;
        Some(BORROWING + copied + MOST_BORROWED - host.0)
    }

    fn apply(&self, host: &mut Allowance, arguments: &[Value]) -> Option<Value> {
        let result = match (self, arguments) {
            (Self::Builtin(builtin, names), _) => {
                let (positional, named) = arguments.split_at(arguments.len() - names.len());
                let keywords: Vec<_> = names.iter().cloned().zip(named.iter().cloned()).collect();
                library::call_builtin(host, *builtin, positional, &keywords)
            }
            (Self::Method(method), [of, rest @ ..]) => {
                library::call_method(host, of, *method, rest, &[])
            }
            (Self::Binary(op), [left, right]) => value::binary(host, *op, left, right),
            (Self::Compare(op), [left, right]) => {
                value::compare(host, *op, left, right).map(Value::Bool)
            }
            (Self::Index, [of, key]) => value::index(host, of, key),
            (Self::Slice, [of, start, stop, step]) => value::slice(host, of, [start, stop, step]),
            _ => return None,
        };
        result.ok()
    }
}
