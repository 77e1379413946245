//! A game's values as a grid or a list, with the losing positions in brackets.

use surewin_engine::game::Play;
use surewin_engine::table::{Table, Value};
use surewin_engine::workspace::abridge;
use surewin_engine::{Answer, Message, Outcome, Words, msg};
use unicode_width::UnicodeWidthStr;

use super::{INDENT, Line, Page, excerpt, style};

/// Past these counts the middle is left out.
const MOST_ROWS: usize = 101;
const MOST_COLUMNS: usize = 41;
const MOST_WRAPPED: usize = 400;
const MOST_GRIDS: usize = 21;
const MOST_LISTED: usize = 400;
/// How many losing positions are named under a grid.
const MOST_NAMED: usize = 100;
/// A longer move or position is cut.
const LONGEST_TEXT: usize = 60;
const LONGEST_VALUE: usize = 24;
const GAP: &str = "...";

impl Page {
    /// Each axis of `table` has `side` values, starting at `from`. A single axis is folded into
    /// rows of `wrap`.
    pub fn values(
        &mut self,
        table: &Table,
        from: i64,
        side: usize,
        wrap: Option<usize>,
        words: Option<&Words>,
    ) {
        if table.is_empty() {
            return self.paragraph(&msg!("table-empty"));
        }
        let mut sheet = Sheet {
            table,
            from,
            side,
            words,
            abridged: false,
            has_illegal: false,
            has_cut_values: false,
        };
        self.styled(&title(table, words.is_some()), style::STRONG);
        match table.axes() {
            [] => self.figure(sheet.list()),
            [name] => self.figure(match wrap {
                Some(length) => sheet.fold(name, length),
                None => sheet.strip(name, self.width - INDENT.len()),
            }),
            [leading @ .., down, across] => {
                for grid in sheet.pick(table.len() / (side * side), MOST_GRIDS) {
                    let Some(start) = grid.map(|grid| grid * side * side) else {
                        self.paragraph(&Message::verbatim(GAP));
                        continue;
                    };
                    let fixed = leading.iter().zip(sheet.coordinates(start));
                    let fixed: Vec<_> = fixed.map(|(name, at)| format!("{name} = {at}")).collect();
                    if !fixed.is_empty() {
                        self.styled(&Message::verbatim(fixed.join(", ")), style::NOTE);
                    }
                    self.figure(sheet.grid(start, format!("{down}\\{across}")));
                }
            }
        }
        if let Some(losses) = sheet.losses() {
            self.paragraph(&losses);
        }
        if table.play() == Play::Conway && !matches!(table.answer(), Answer::Value | Answer::Class)
        {
            self.prose(&msg!("left-is-mover"), style::PLAIN);
        }
        if sheet.has_illegal {
            self.prose(&msg!("table-illegal"), style::PLAIN);
        }
        if sheet.has_cut_values {
            self.prose(&msg!("table-cut-values"), style::PLAIN);
        }
        if sheet.abridged {
            self.prose(&msg!("table-abridged"), style::PLAIN);
        }
    }
}

/// What a table's values are.
pub fn title(table: &Table, has_words: bool) -> Message {
    match table.answer() {
        Answer::Score if table.play() == Play::Minimax => msg!("table-payoff"),
        Answer::Grundy => msg!("table-grundy"),
        Answer::Score => msg!("table-score"),
        Answer::Count => msg!("table-count"),
        Answer::Length => msg!("table-length"),
        Answer::Value => msg!("table-value"),
        Answer::Class => msg!("table-class"),
        Answer::Move if table.play().has_scores() => msg!("table-best-move"),
        Answer::Move => msg!("table-move"),
        _ if has_words => msg!("table-outcome-words"),
        _ => msg!("table-outcome"),
    }
}

/// A table being drawn, and what its legend will have to mention.
struct Sheet<'a> {
    table: &'a Table,
    from: i64,
    side: usize,
    words: Option<&'a Words>,
    abridged: bool,
    has_illegal: bool,
    has_cut_values: bool,
}

impl Sheet<'_> {
    /// Which of `count` items to show, with `None` for those left out.
    fn pick(&mut self, count: usize, most: usize) -> Vec<Option<usize>> {
        if count <= most {
            return (0..count).map(Some).collect();
        }
        self.abridged = true;
        let (first, last) = (0..most / 2, count - most.div_ceil(20)..count);
        first.map(Some).chain([None]).chain(last.map(Some)).collect()
    }

    fn coordinates(&self, mut index: usize) -> Vec<i64> {
        let mut coordinates = vec![self.from; self.table.axes().len()];
        for coordinate in coordinates.iter_mut().rev() {
            *coordinate += (index % self.side) as i64;
            index /= self.side;
        }
        coordinates
    }

    fn cell(&mut self, index: usize) -> Line {
        let text = match (self.table.value(index), self.words) {
            (Value::Number(number), _) => number.to_string(),
            (Value::Outcome(Outcome::Win), words) => words.map_or("W", |it| &it.win).into(),
            (Value::Outcome(Outcome::Loss), words) => words.map_or("L", |it| &it.loss).into(),
            (Value::Outcome(Outcome::Draw), words) => words.map_or("D", |it| &it.draw).into(),
            (Value::Partisan(value), _) => {
                let name = value.to_string();
                self.has_cut_values |= name.len() > LONGEST_VALUE;
                abridge(&name, LONGEST_VALUE, GAP)
            }
            (Value::Class(class), _) => class.to_string(),
            (Value::Move(played), _) => played.map_or("-1".into(), |it| cut(&it.to_string())),
            _ => {
                self.has_illegal = true;
                return label("-");
            }
        };
        // The spaces within a move must not look like those between moves.
        let margin = if self.table.answer() == Answer::Move { "  " } else { "" };
        match self.table.is_losing(index) {
            true => Line::new(format!("{margin}[{text}]"), style::MARK),
            false => Line::new(format!("{margin} {text} "), style::PLAIN),
        }
    }

    /// A position a line.
    fn list(&mut self) -> Vec<Line> {
        let entries = self.pick(self.table.len(), MOST_LISTED).into_iter().map(|index| {
            index.map_or((label(GAP), String::new()), |index| {
                (self.cell(index), cut(&self.table.position(index).to_string()))
            })
        });
        let entries: Vec<_> = entries.collect();
        let width = entries.iter().map(|(value, _)| value.width()).max().unwrap_or(0);
        let column = entries.iter().map(|(_, text)| text.width()).max().unwrap_or(0) + 1;
        let line = |(value, text): (Line, String)| {
            let mut line = Line::new(text, style::PLAIN);
            line.pad_to(column + width - value.width());
            line.append(value);
            line
        };
        entries.into_iter().map(line).collect()
    }

    /// One axis, folded into rows of 20 if they fit and otherwise of 10.
    fn strip(&mut self, name: &str, room: usize) -> Vec<Line> {
        let was_abridged = self.abridged;
        let wide = self.fold(name, 20);
        if wide.iter().all(|line| line.width() <= room) {
            return wide;
        }
        self.abridged = was_abridged;
        self.fold(name, 10)
    }

    fn fold(&mut self, name: &str, length: usize) -> Vec<Line> {
        // Rows start at round numbers, so the first may open with blanks.
        let blanks = self.from.rem_euclid(length as i64) as usize;
        let columns = self.pick(length.min(blanks + self.side), MOST_WRAPPED);
        let header = columns.iter().map(|it| it.map_or(label(GAP), |it| label(format!("+{it}"))));
        let mut rows = vec![[label(name)].into_iter().chain(header).collect()];
        for row in self.pick((blanks + self.side).div_ceil(length), MOST_ROWS) {
            let Some(offset) = row.map(|row| row * length) else {
                rows.push(vec![label(GAP)]);
                continue;
            };
            let mut cells = vec![label(i128::from(self.from) - blanks as i128 + offset as i128)];
            for column in &columns {
                let index = column.and_then(|column| (offset + column).checked_sub(blanks));
                let index = index.filter(|&it| it < self.side);
                cells.push(index.map(|index| self.cell(index)).unwrap_or_default());
            }
            rows.push(cells);
        }
        align(rows)
    }

    /// The last two axes, from the value at `start`.
    fn grid(&mut self, start: usize, corner: String) -> Vec<Line> {
        let from = self.from;
        let heading = |at: Option<usize>| at.map_or(label(GAP), |at| label(from + at as i64));
        let columns = self.pick(self.side, MOST_COLUMNS);
        let header = columns.iter().copied().map(heading);
        let mut rows = vec![[label(corner)].into_iter().chain(header).collect()];
        for row in self.pick(self.side, MOST_ROWS) {
            let mut cells = vec![heading(row)];
            for &column in &columns {
                let index = row.zip(column).map(|(row, column)| start + row * self.side + column);
                cells.push(index.map(|index| self.cell(index)).unwrap_or_default());
            }
            rows.push(cells);
        }
        align(rows)
    }

    fn losses(&self) -> Option<Message> {
        let mut losing = (0..self.table.len()).filter(|&index| self.table.is_losing(index));
        let first: Vec<_> = losing.by_ref().take(MOST_NAMED).collect();
        let count = first.len() + losing.count();
        let name = |&index: &usize| match &self.coordinates(index)[..] {
            [only] => only.to_string(),
            all => format!("({})", all.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
        };
        let more = (count > first.len()).then(|| GAP.to_owned());
        let positions = first.iter().map(name).chain(more).collect::<Vec<_>>().join(" ");
        if self.table.play() == Play::Minimax {
            return (count > 0).then(|| msg!("table-negative", count));
        }
        Some(match (count, self.table.axes()) {
            (0, _) => msg!("table-no-losses"),
            (_, []) => msg!("table-losses", count),
            _ => msg!("table-losses-named", count, positions),
        })
    }
}

/// Spaced as a value is, which leaves room for brackets.
fn label(text: impl std::fmt::Display) -> Line {
    Line::new(format!(" {text} "), style::FAINT)
}

fn cut(text: &str) -> String {
    abridge(text, LONGEST_TEXT, GAP).chars().map(excerpt::visible).collect()
}

/// Right-aligns the cells. All but the labels in front are equally wide, so that diagonals show.
fn align(rows: Vec<Vec<Line>>) -> Vec<Line> {
    let front = rows.iter().map(|cells| cells[0].width()).max().unwrap_or(0);
    let widest = rows.iter().flat_map(|cells| &cells[1..]).map(Line::width).max().unwrap_or(0);
    let line = |cells: Vec<Line>| {
        let mut line = Line::default();
        for (column, cell) in cells.into_iter().enumerate() {
            line.pad_to(front + column * widest - cell.width());
            line.append(cell);
        }
        line
    };
    rows.into_iter().map(line).collect()
}
