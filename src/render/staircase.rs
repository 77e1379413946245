//! Monks on their stairs: a row a step, rising to the right.

use surewin_engine::explanation::Staircase;
use surewin_engine::{Lang, msg};
use unicode_width::UnicodeWidthStr;

use super::{Line, style};

/// A longer run of empty steps is always drawn as one row.
const LONGEST_RUN: i64 = 4;
/// Shorter runs are collapsed too while the figure has more rows than this.
const TALLEST: usize = 18;

#[derive(Clone, Copy, PartialEq)]
enum Stair {
    Step(i64),
    /// So many empty steps.
    Run(i64),
}

pub(super) fn draw(staircase: &Staircase, lang: Lang, room: usize) -> Vec<Line> {
    let mut heights = (2..=LONGEST_RUN).rev().map(|longest| stairs(staircase, longest));
    let stairs = heights.find(|it| it.len() <= TALLEST).unwrap_or_else(|| stairs(staircase, 1));
    let mut slopes = [2, 1].into_iter().map(|slope| rows(staircase, &stairs, slope, lang));
    let fitting = slopes.find(|rows| rows.iter().all(|row| row.width() <= room));
    let rows = fitting.unwrap_or_else(|| rows(staircase, &stairs, 0, lang));

    let Staircase { above, below, .. } = *staircase;
    let above = (above > 0).then(|| msg!("stairs-above", count = above));
    let below = (below > 0).then(|| msg!("stairs-below", count = below));
    let remark = |it: surewin_engine::Message| Line::new(it.render(lang), style::FAINT);
    let top = above.into_iter().chain([msg!("stairs-legend")]).rev().map(remark);
    top.chain(rows.into_iter().rev()).chain(below.map(remark)).collect()
}

/// From the bottom.
fn stairs(staircase: &Staircase, longest_run: i64) -> Vec<Stair> {
    let mut landmarks = staircase.steps.clone();
    landmarks.extend(staircase.climb.into_iter().flat_map(<[i64; 2]>::from));
    landmarks.sort_unstable();
    landmarks.dedup();
    let mut stairs = Vec::from_iter(landmarks.first().copied().map(Stair::Step));
    for &[lower, upper] in landmarks.array_windows() {
        match upper - lower - 1 {
            empty if empty > longest_run => stairs.push(Stair::Run(empty)),
            _ => stairs.extend((lower + 1..upper).map(Stair::Step)),
        }
        stairs.push(Stair::Step(upper));
    }
    stairs
}

/// From the bottom, each `slope` columns to the right of the one below.
fn rows(staircase: &Staircase, stairs: &[Stair], slope: usize, lang: Lang) -> Vec<Line> {
    let label = |stair: &Stair| match stair {
        Stair::Step(step) => step.to_string(),
        Stair::Run(_) => ":".to_owned(),
    };
    let width = stairs.iter().map(|stair| label(stair).width()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for (height, stair) in stairs.iter().enumerate() {
        let has_monk = matches!(stair, Stair::Step(step) if staircase.steps.contains(step));
        let style = if has_monk { style::STRONG } else { style::FAINT };
        let mut row = Line::new(format!("{:>width$}", label(stair)), style);
        row.pad_to(width + 2 + slope * height);
        row.append(tread(*stair, has_monk, staircase.climb, lang));
        rows.push(row);
    }
    if staircase.paired {
        bracket_pairs(&mut rows, staircase, stairs, lang);
    }
    rows
}

fn tread(stair: Stair, has_monk: bool, climb: Option<(i64, i64)>, lang: Lang) -> Line {
    let remark = match (stair, climb) {
        (Stair::Run(count), _) => {
            return Line::new(
                format!("..: {}", msg!("stairs-empty", count).render(lang)),
                style::FAINT,
            );
        }
        (Stair::Step(step), Some((from, _))) if step == from => Some(msg!("stairs-from")),
        (Stair::Step(step), Some((_, to))) if step == to => Some(msg!("stairs-to")),
        _ => None,
    };
    let mut line = Line::new("_", style::PLAIN);
    match (has_monk, &remark) {
        (true, Some(_)) => line.push("M", style::MARK),
        (true, None) => line.push("M", style::STRONG),
        (false, Some(_)) => line.push("*", style::MARK),
        (false, None) => line.push("_", style::PLAIN),
    }
    line.push("|", style::PLAIN);
    if let Some(remark) = remark {
        line.push(format!(" <- {}", remark.render(lang)), style::MARK);
    }
    line
}

fn bracket_pairs(rows: &mut [Line], staircase: &Staircase, stairs: &[Stair], lang: Lang) {
    let row_of = |step| stairs.iter().position(|&it| it == Stair::Step(step)).unwrap_or(0);
    let pairs = staircase.steps.as_chunks().0;
    let paired_rows = pairs.iter().flat_map(|&[lower, upper]| &rows[row_of(lower)..=row_of(upper)]);
    let column = 2 + paired_rows.map(Line::width).max().unwrap_or(0);
    for &[lower, upper] in pairs {
        let (bottom, top) = (row_of(lower), row_of(upper));
        for (height, row) in (bottom..).zip(&mut rows[bottom..=top]) {
            row.pad_to(column);
            let bracket = match height {
                _ if height == top => "-.",
                _ if height == bottom => "-'",
                _ => " |",
            };
            row.push(bracket, style::NOTE);
        }
        let gap = msg!("stairs-gap", size = upper - lower - 1).render(lang);
        rows[(bottom + top).div_ceil(2)].push(format!(" {gap}"), style::NOTE);
    }
}
