//! A board of coins. A square's number is its row's number plus its column's.

use surewin_engine::explanation::Coins;
use surewin_engine::{Lang, msg};

use super::{Line, style};

/// Past this many rows or columns, only those near an edge or a mark are drawn.
const MOST_DRAWN: usize = 64;

pub(super) fn draw(coins: &Coins, lang: Lang) -> Vec<Line> {
    let (count, per_row) = (coins.board.coins(), coins.columns.max(1));
    let marks = || [coins.target, coins.flip].into_iter().flatten();
    let rows = drawn(count.div_ceil(per_row), marks().map(|square| square / per_row));
    let columns = drawn(per_row.min(count), marks().map(|square| square % per_row));
    let margin = (count.saturating_sub(1) / per_row * per_row).to_string().len();
    let width = format!("+{} ", per_row - 1).len();

    let offset = |column: &Option<usize>| column.map_or("..".to_owned(), |it| format!("+{it}"));
    let offsets: String = columns.iter().map(|it| format!("{:>width$}", offset(it))).collect();
    let mut lines = vec![Line::new(format!("{:margin$} {offsets}", ""), style::FAINT)];
    for row in rows {
        let Some(first) = row.map(|row| row * per_row) else {
            lines.push(Line::new(format!("{:>margin$}", ":"), style::FAINT));
            continue;
        };
        let mut line = Line::new(format!("{first:margin$}"), style::FAINT);
        for (place, column) in columns.iter().enumerate() {
            line.pad_to(margin + 2 + width * (place + 1) - 3);
            match column.map(|column| first + column) {
                Some(square) if square < count => line.append(coin(coins, square)),
                Some(_) => break,
                None => line.push("..", style::FAINT),
            }
        }
        lines.push(line);
    }

    let marked = match (coins.target, coins.flip) {
        (Some(square), Some(flip)) if square == flip => vec![msg!("coins-both", square)],
        (target, flip) => {
            let target = target.map(|square| msg!("coins-target", square));
            target.into_iter().chain(flip.map(|square| msg!("coins-flip", square))).collect()
        }
    };
    let legend: Vec<_> =
        [msg!("coins-legend")].iter().chain(&marked).map(|it| it.render(lang)).collect();
    lines.extend([Line::default(), Line::new(legend.join("   "), style::FAINT)]);
    lines
}

fn coin(coins: &Coins, square: usize) -> Line {
    let (face, style) =
        if coins.board.is_down(square) { ('D', style::STRONG) } else { ('U', style::FAINT) };
    match (coins.target == Some(square), coins.flip == Some(square)) {
        (true, true) => Line::new(format!("{{{face}}}"), style::MARK),
        (true, false) => Line::new(format!("[{face}]"), style::NOTE),
        (false, true) => Line::new(format!("({face})"), style::MARK),
        (false, false) => Line::new(format!(" {face}"), style),
    }
}

/// The indices to draw, with a `None` for each stretch left out.
fn drawn(count: usize, marks: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
    let anchors: Vec<_> = marks.chain([0, count.saturating_sub(1)]).collect();
    let keep =
        |&index: &usize| count <= MOST_DRAWN || anchors.iter().any(|it| it.abs_diff(index) <= 1);
    let mut indices: Vec<_> = (0..count).map(|index| Some(index).filter(keep)).collect();
    indices.dedup();
    indices
}
