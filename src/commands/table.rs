//! `surewin table`: the values of many positions at once.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::json;
use surewin_engine::game::{Literal, Parameter, Play};
use surewin_engine::table::{Request, Table, Value};
use surewin_engine::workspace::{check_length_applies, grundy_sequence};
use surewin_engine::{Answer, Move, Outcome, Position, Words, msg};

use super::picture::Picture;
use super::puzzle;
use crate::cli::game::GameArg;
use crate::cli::groups::{AnswerArgs, Flag, Format, FormatArg};
use crate::cli::planning::EffortArg;
use crate::cli::values;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::limits::LimitArgs;
use crate::plot::{Chart, thermographs};

/// Judge output is written in pieces of about this many bytes.
const BATCH: usize = 1 << 18;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub game: GameArg,
    #[arg(long, value_name = "M", default_value = "0", allow_negative_numbers = true, value_parser = values::integer)]
    from: i64,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::integer)]
    to: Option<i64>,
    #[arg(long, value_name = "L", value_parser = values::length)]
    length: Option<usize>,
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    fix: Vec<(String, String)>,
    #[arg(long, value_name = "K", value_parser = values::row_length)]
    wrap: Option<usize>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "format")]
    plot: Option<PathBuf>,
    #[arg(long, requires = "plot")]
    force: bool,
    // Each JSON object then also has the position's `arguments`, as a Python tuple.
    #[arg(long, hide = true)]
    for_python: bool,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    fn flags_for_games(&self) -> impl Iterator<Item = Flag> {
        let own = [
            ("--from", self.from != 0),
            ("--to", self.to.is_some()),
            ("--length", self.length.is_some()),
            ("--fix", !self.fix.is_empty()),
            ("--wrap", self.wrap.is_some()),
            ("--plot", self.plot.is_some()),
        ];
        own.into_iter().chain(self.answer.flags())
    }

    /// `run` sees to it that a game has one.
    fn to(&self) -> i64 {
        self.to.unwrap_or(self.from)
    }

    /// The number of values along each axis, which is no more than the table holds.
    fn side(&self) -> usize {
        (self.to().abs_diff(self.from) as usize).saturating_add(1)
    }
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let work = args.limits.start(console.lang());
    if let Some(file) = args.game.puzzle(&work)? {
        let plan = args.effort.plan(file, args.flags_for_games(), &work)?;
        return puzzle::table(&plan, args.format.chosen, console);
    }
    args.effort.refuse()?;
    if args.to.is_none() {
        let hint = msg!("usage-see-help", command = "surewin table");
        return Err(Failure::usage(msg!("usage-missing", argument = "--to")).with_hint(hint));
    }
    if let Some(path) = &args.plot {
        return draw(args, path, console);
    }
    if let (Some(_), Format::Json) = (args.wrap, args.format.chosen) {
        return Err(conflict("--wrap", "--format json"));
    }
    let (table, parameters) = tabulate(args, console)?;
    let words = args.answer.words();
    let (words, side) = (words.as_ref(), args.side());
    match args.format.chosen {
        Format::Text => console.show(|page| page.values(&table, args.from, side, args.wrap, words)),
        Format::Judge => {
            let per_line = if table.axes().len() > 1 { side } else { args.wrap.unwrap_or(1) };
            print_lines(&table, per_line, &words.cloned().unwrap_or_default(), console)
        }
        Format::Json => (0..table.len()).try_for_each(|index| {
            let Some(mut facts) = facts(&table, index) else { return Ok(()) };
            if args.for_python {
                let arguments = Literal::Tuple(table.position(index).arguments(&parameters));
                facts["arguments"] = arguments.to_string().into();
            }
            console.line(facts)
        }),
    }
}

fn draw(args: &Args, path: &Path, console: &mut Console) -> Result {
    let picture = Picture::new(path, args.force)?;
    match args.answer.answer {
        Some(Answer::Move) => return Err(conflict("--plot", "--answer move")),
        Some(Answer::Class) => return Err(conflict("--plot", "--answer class")),
        _ => {}
    }
    let (table, _) = tabulate(args, console)?;
    let subject = args.game.caption(&args.fix);
    if table.answer() == Answer::Value {
        let value = |index| match table.value(index) {
            Value::Partisan(value) => Some((table.position(index), value)),
            _ => None,
        };
        return picture.write(
            &thermographs((0..table.len()).filter_map(value), &subject, console.lang()),
            console,
        );
    }
    let chart =
        Chart { table: &table, from: args.from, side: args.side(), wrap: args.wrap, subject };
    picture.write(&chart.scene(console.lang()), console)
}

fn conflict(option: &str, other: &str) -> Failure {
    Failure::usage(msg!("usage-conflict", option, other))
}

fn tabulate(args: &Args, console: &mut Console) -> Result<(Table, Vec<Parameter>)> {
    let work = args.limits.start(console.lang());
    let mut subject = args.game.open_fixed(&args.fix, &work)?;
    let name = subject.name();
    let game = subject.as_game().ok_or_else(|| Failure::usage(msg!("table-of-puzzle", name)))?;
    if args.length.is_some() {
        check_length_applies(game, &args.fix)?;
    }
    let mut request = Request::new(args.from, args.to());
    request.length = args.length;
    request.fixed = args.fix.clone();
    request.answer = args.answer.answer.or(args.answer.words().map(|_| Answer::Outcome));
    if args.plot.is_some() && game.play() == Play::Conway {
        request.answer.get_or_insert(Answer::Value);
    }
    if args.wrap.is_some() || args.plot.is_some() && request.answer != Some(Answer::Value) {
        // A table of the first position alone has the same axes, and takes no time.
        let mut first = request.clone();
        first.to = args.from.min(args.to());
        check_axes(args, game.tabulate(&first, &work.budget)?.axes())?;
    }
    let table = game.tabulate(&request, &work.budget)?;
    work.clear_bar();
    let kept = table.fixed().iter().filter(|(name, _)| args.fix.iter().all(|it| it.0 != *name));
    let kept: Vec<_> = kept.map(|(name, value)| format!("{name}={value}")).collect();
    if !kept.is_empty() {
        console.note(msg!("table-kept-defaults", defaults = kept.join(", ")))?;
    }
    Ok((table, game.parameters().to_vec()))
}

fn check_axes(args: &Args, axes: &[String]) -> Result {
    let (count, names) = (axes.len(), axes.join(", "));
    let (option, most, cause) = match args.wrap {
        Some(_) => ("--wrap", 1, msg!("wrap-axes", count, names)),
        None => ("--plot", 2, msg!("plot-axes", count, names)),
    };
    if axes.is_empty() {
        let failure = Failure::usage(msg!("table-no-axes", option));
        return Err(failure.with_hint(msg!("table-no-axes-hint")));
    }
    if count <= most {
        return Ok(());
    }
    let fixes: Vec<_> =
        axes[..count - most].iter().map(|name| format!("--fix {name}={}", args.to())).collect();
    Err(Failure::usage(cause).with_hint(msg!("table-fix-hint", options = fixes.join(" "))))
}

fn print_lines(table: &Table, per_line: usize, words: &Words, console: &mut Console) -> Result {
    if let Some(values) = grundy_sequence(table).filter(|_| per_line == 1) {
        return print_sequence(values, console);
    }
    // These may have spaces in them.
    let separator =
        if matches!(table.answer(), Answer::Move | Answer::Value) { b'\t' } else { b' ' };
    let (mut text, mut column) = (Vec::with_capacity(2 * BATCH), 0);
    for index in 0..table.len() {
        match table.value(index) {
            Value::Number(digit @ 0..=9) => text.push(b'0' + digit as u8),
            Value::Number(number) => text.extend(itoa::Buffer::new().format(number).as_bytes()),
            Value::Outcome(Outcome::Win) => text.extend(words.win.as_bytes()),
            Value::Outcome(Outcome::Loss) => text.extend(words.loss.as_bytes()),
            Value::Outcome(Outcome::Draw) => text.extend(words.draw.as_bytes()),
            Value::Move(Some(played)) => text.extend(played.to_string().as_bytes()),
            Value::Partisan(value) => text.extend(value.to_string().as_bytes()),
            Value::Class(class) => text.extend(class.to_string().as_bytes()),
            Value::Move(None) => text.extend(b"-1"),
            _ => text.push(b'-'),
        }
        column = if column + 1 == per_line || index + 1 == table.len() { 0 } else { column + 1 };
        text.push(if column == 0 { b'\n' } else { separator });
        if text.len() >= BATCH {
            console.write(&text)?;
            text.clear();
        }
    }
    console.write(&text)
}

/// Millions of values take longer to format than to find, so each line is formatted once.
fn print_sequence(values: &[u16], console: &mut Console) -> Result {
    const WIDEST: usize = 8;
    let line = |value| {
        let (text, mut padded) = (format!("{value}\n"), [0; WIDEST]);
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len())
    };
    let lines: Vec<_> = (0..=values.iter().copied().max().unwrap_or(0)).map(line).collect();
    let mut text = vec![0; BATCH];
    values.chunks(BATCH / WIDEST).try_for_each(|values| {
        let end = values.iter().fold(0, |at, &value| {
            let (padded, length) = &lines[usize::from(value)];
            text[at..at + WIDEST].copy_from_slice(padded);
            at + length
        });
        console.write(&text[..end])
    })
}

/// A legal position's fields, named as `solve` names them.
fn facts(table: &Table, index: usize) -> Option<serde_json::Value> {
    let mut label = None;
    let (outcome, name, value) = match (table.value(index), table.answer()) {
        (Value::Outcome(outcome), _) => (None, "outcome", Some(outcome.to_string())),
        (Value::Move(played), _) => {
            label = played.as_ref().and_then(Move::label).map(str::to_owned);
            let left = |it: Move| it.leaves().map_or_else(|| it.to_string(), Position::to_string);
            (None, "move", played.map(left))
        }
        (Value::Number(count), Answer::Count) => (None, "count", Some(count.to_string())),
        (Value::Number(length), Answer::Length) => {
            (None, "length", (length >= 0).then(|| length.to_string()))
        }
        (Value::Class(class), _) => (None, "class", Some(class.to_string())),
        (Value::Partisan(value), _) => {
            return Some(json!({
                "position": table.position(index).to_string(),
                "value": value.to_string(),
                "class": value.class().to_string(),
                "mean": value.mean().to_string(),
                "temperature": value.temperature().to_string(),
            }));
        }
        (Value::Number(score), Answer::Score) => {
            let outcome = ["loss", "draw", "win"][(score.signum() + 1) as usize];
            (Some(outcome), "score", Some(score.to_string()))
        }
        (Value::Number(value), _) => {
            (Some(if value == 0 { "loss" } else { "win" }), "grundy", Some(value.to_string()))
        }
        _ => return None,
    };
    let position = table.position(index).to_string();
    Some(match (outcome, label) {
        (Some(outcome), _) => json!({ "position": position, "outcome": outcome, name: value }),
        (_, Some(label)) => json!({ "position": position, name: value, "label": label }),
        _ => json!({ "position": position, name: value }),
    })
}
