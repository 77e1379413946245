//! Places whole numbers along a line, and picks round ones to label.

use surewin_engine::Message;

use super::scene::Font;

/// `count` numbers from `first` share `length` pixels equally. Scores may span all of `i64`.
#[derive(Clone, Copy)]
pub struct Scale {
    pub first: i128,
    pub count: i128,
    pub length: i32,
}

impl Scale {
    /// The middle of a number's share.
    pub fn pixel(&self, number: i128) -> i32 {
        let place = ((number - self.first) as f64 + 0.5) / self.count as f64;
        ((place * f64::from(self.length)) as i32).min(self.length - 1)
    }

    /// The multiples of 1, 2 or 5 times a power of ten, at least `gap` pixels apart.
    pub fn ticks(&self, gap: i32) -> Vec<i128> {
        let mut steps = (0..=30).flat_map(|power| [1, 2, 5].map(|it| it * 10i128.pow(power)));
        let is_roomy = |step: &i128| step * i128::from(self.length) >= self.count * i128::from(gap);
        let step = steps.find(is_roomy).unwrap_or(self.count);
        let start = self.first + (-self.first).rem_euclid(step);
        let all = std::iter::successors(Some(start), |tick| Some(tick + step));
        let ticks: Vec<_> = all.take_while(|&tick| tick < self.first + self.count).collect();
        if ticks.is_empty() { vec![self.first] } else { ticks }
    }

    /// The room that each label needs when they stand side by side.
    pub fn label_room(&self) -> i32 {
        let width = |number: i128| Font::Label.width(&number.to_string());
        width(self.first).max(width(self.first + self.count - 1)) + 30
    }
}

/// A name, and labels by their distance from the left or the top.
pub struct Axis {
    pub name: Option<Message>,
    pub ticks: Vec<(i32, Message)>,
}

impl Axis {
    pub fn new(name: Option<Message>, numbers: Vec<i128>, pixel: impl Fn(i128) -> i32) -> Self {
        let ticks = numbers.into_iter().map(|it| (pixel(it), Message::verbatim(it))).collect();
        Self { name, ticks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_in_range_at_any_size() {
        let ticks = |first, count| Scale { first, count, length: 500 }.ticks(90);
        assert_eq!(ticks(0, 1001), [0, 200, 400, 600, 800, 1000]);
        assert_eq!(ticks(-7, 20), [-5, 0, 5, 10]);
        assert_eq!(ticks(41, 1), [41]);
        let step = 5 * 10i128.pow(18);
        assert_eq!(ticks(i64::MIN.into(), 1 << 64), [-step, 0, step]);
    }
}
