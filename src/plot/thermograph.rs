//! Thermographs, as the books draw them: temperature goes up, and values grow to the left.

use surewin_engine::partisan::{Dyadic, Valuation};
use surewin_engine::workspace::abridge;
use surewin_engine::{Lang, Message, Position, msg};

use super::axis::Axis;
use super::frame::{Frame, Key};
use super::palette::{GRID, INK, LINES};
use super::scene::{Point, Scene, Shape};

const SIZE: Point = (720, 480);

/// Round fractions that take in a range, with a step to spare at each end.
struct Ruler {
    first: f64,
    step: f64,
    steps: i32,
}

impl Ruler {
    fn over(least: f64, most: f64) -> Self {
        let span = if most > least { most - least } else { 1.0 };
        // Finer ticks would need labels that are too long, or that floats do not tell apart.
        let step = (span / 6.0).max(most.abs() / 1e12).max(1.0 / 4096.0).log2().ceil().exp2();
        let first = (least / step).floor() * step - step;
        Self { first, step, steps: ((most - first) / step).ceil() as i32 + 1 }
    }

    fn pixel(&self, number: f64, length: i32) -> i32 {
        let share = (number - self.first) / self.step / f64::from(self.steps);
        length - 1 - (share * f64::from(length - 1)).round() as i32
    }

    fn axis(&self, name: Message, length: i32) -> Axis {
        let tick = |index| {
            let number = self.first + f64::from(index) * self.step;
            Some((self.pixel(number, length), Message::verbatim(Dyadic::of_float(number)?)))
        };
        Axis { name: Some(name), ticks: (0..=self.steps).filter_map(tick).collect() }
    }
}

/// One value's two walls in two colours, or else the hottest few values in one each.
pub fn thermographs(
    values: impl Iterator<Item = (Position, Valuation)>,
    subject: &str,
    lang: Lang,
) -> Scene {
    let (mut shown, mut are_more) = (Vec::<(Position, Valuation)>::new(), false);
    for (position, value) in values {
        if shown.iter().all(|it| it.1 != value) {
            let place = shown.partition_point(|it| it.1.temperature() >= value.temperature());
            shown.insert(place, (position, value));
            are_more |= shown.len() > LINES.len();
            shown.truncate(LINES.len());
        }
    }
    let corners = || shown.iter().flat_map(|it| it.1.thermograph()).flatten();
    let gets = || corners().map(|it| it.1.to_float());
    let across =
        Ruler::over(gets().reduce(f64::min).unwrap_or(0.0), gets().reduce(f64::max).unwrap_or(0.0));
    let rising = Ruler::over(0.0, corners().map(|it| it.0.to_float()).fold(0.0, f64::max));
    let up = Ruler { first: 0.0, ..rising };
    let at = |&(tax, gets): &(Dyadic, Dyadic)| {
        (across.pixel(gets.to_float(), SIZE.0), up.pixel(tax.to_float(), SIZE.1))
    };
    let line = |from: Point, to: Point, colour| {
        (from, Shape::Line { reach: (to.0 - from.0, to.1 - from.1), colour })
    };

    let (across_axis, upright) =
        (across.axis(msg!("plot-value"), SIZE.0), up.axis(msg!("plot-temperature"), SIZE.1));
    let rule = |at, size| (at, Shape::Rectangle { size, colour: GRID });
    let mut shapes: Vec<_> =
        across_axis.ticks.iter().map(|it| rule((it.0, 0), (1, SIZE.1))).collect();
    shapes.extend(upright.ticks.iter().map(|it| rule((0, it.0), (SIZE.0, 1))));
    let mut legend = Vec::new();
    for ((position, value), own) in shown.iter().zip(LINES) {
        let colours = if shown.len() == 1 { [LINES[0], LINES[1], INK] } else { [own; 3] };
        for (wall, colour) in value.thermograph().into_iter().zip(colours) {
            shapes.extend(wall.array_windows().map(|[from, to]| line(at(from), at(to), colour)));
        }
        let foot = value.thermograph()[0].last().map(at).unwrap_or_default();
        shapes.push(line(foot, (foot.0, 0), colours[2]));
        shapes.push((foot, Shape::Dot { radius: 4, colour: colours[2] }));
        let [position, name] =
            [position.to_string(), value.to_string()].map(|it| abridge(&it, 32, "..."));
        legend.push(Key::Block(colours[2], Message::verbatim(format_args!("{position} = {name}"))));
        let (mean, temperature) = (value.mean().to_string(), value.temperature().to_string());
        legend.push(Key::Note(msg!("plot-heat", mean, temperature)));
    }
    if matches!(&shown[..], [(_, value)] if value.thermograph()[0].len() > 1) {
        legend.extend([
            Key::Block(LINES[0], msg!("plot-left-wall")),
            Key::Block(LINES[1], msg!("plot-right-wall")),
        ]);
    }
    legend.extend(are_more.then(|| Key::Note(msg!("plot-hottest", count = LINES.len()))));
    let title = msg!(
        "plot-title",
        subject = abridge(subject, 80, "..."),
        values = msg!("plot-thermograph")
    );
    Frame { size: SIZE, shapes, across: across_axis, upright, legend }.finish(&title, lang)
}
