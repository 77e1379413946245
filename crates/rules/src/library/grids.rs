//! `parts` and `canonical`, for grids that are typed as `..#/...`.

use std::iter::repeat;

use super::{Arguments, Builtin};
use crate::value::{Host, Res, Value};

pub(crate) const FREE: char = '.';
pub(crate) const BLOCKED: char = '#';
pub(crate) const BREAK: char = '/';

/// Rows that are all as long, each followed by a break.
struct Grid {
    cells: Vec<char>,
    rows: usize,
    columns: usize,
}

impl Grid {
    /// Short rows are filled up with blocked cells.
    fn read(host: &mut dyn Host, text: &Value) -> Res<Self> {
        let lines = text.text()?.as_str().split(BREAK);
        let rows = lines.clone().count();
        let columns = lines.clone().map(|it| it.chars().count()).max().unwrap_or(0);
        host.afford(rows.saturating_mul(columns + 1))?;
        let filled = lines.map(|it| it.chars().chain(repeat(BLOCKED)).take(columns).chain([BREAK]));
        Ok(Self { cells: filled.flatten().collect(), rows, columns })
    }

    /// Blocks the free cells that can be reached from `first`, and gives their places in order.
    fn take_region(&mut self, first: usize) -> Vec<usize> {
        let (stride, mut region, mut waiting) = (self.columns + 1, Vec::new(), vec![first]);
        while let Some(at) = waiting.pop() {
            if let Some(cell @ &mut FREE) = self.cells.get_mut(at) {
                *cell = BLOCKED;
                region.push(at);
                waiting.extend([at.wrapping_sub(stride), at.wrapping_sub(1), at + 1, at + stride]);
            }
        }
        region.sort_unstable();
        region
    }
}

fn text_of(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> char) -> String {
    let mut text = String::with_capacity(rows * (columns + 1));
    for row in 0..rows {
        text.extend((row > 0).then_some(BREAK));
        text.extend((0..columns).map(|column| cell(row, column)));
    }
    text
}

/// The regions of free cells, each cropped, in the order of their first cells.
pub(super) fn parts(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([text], []) = args.bind(["grid"], [])?;
    let (mut grid, mut parts) = (Grid::read(host, text)?, Vec::new());
    let stride = grid.columns + 1;
    for first in 0..grid.cells.len() {
        if grid.cells[first] != FREE {
            continue;
        }
        let region = grid.take_region(first);
        let columns = region.iter().map(|at| at % stride);
        let (left, right) =
            columns.fold((stride, 0), |it, column| (it.0.min(column), it.1.max(column)));
        let (top, bottom) = (first / stride, region[region.len() - 1] / stride);
        let (rows, columns) = (bottom - top + 1, right - left + 1);
        // Regions that lie around one another may be far larger together than the grid.
        host.afford(rows * columns)?;
        let has =
            |row, column| region.binary_search(&((top + row) * stride + left + column)).is_ok();
        let text =
            text_of(rows, columns, |row, column| if has(row, column) { FREE } else { BLOCKED });
        parts.push(Value::str(&text));
    }
    Ok(Value::list(parts))
}

/// The least text among the mirror images, and the quarter turns unless `turn` is false.
pub(super) fn canonical(host: &mut dyn Host, _: Builtin, args: Arguments) -> Res<Value> {
    let ([text], [turn]) = args.bind(["grid"], ["turn"])?;
    let Grid { cells, rows, columns } = Grid::read(host, text)?;
    let ways = if turn.is_none_or(Value::truth) && columns > 0 { 0..8 } else { 0..4 };
    let image = |way: u8| {
        let cell = |row: usize, column: usize| {
            let row = if way & 1 == 0 { row } else { rows - 1 - row };
            let column = if way & 2 == 0 { column } else { columns - 1 - column };
            cells[row * (columns + 1) + column]
        };
        if way & 4 == 0 {
            text_of(rows, columns, cell)
        } else {
            text_of(columns, rows, |a, b| cell(b, a))
        }
    };
    Ok(Value::str(&ways.map(image).min().unwrap_or_default()))
}
