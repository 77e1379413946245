//! The few shapes that both formats can draw, in pixels from the top left.

use unicode_width::UnicodeWidthStr;

use super::bitmap::Bitmap;
use super::palette::Colour;

pub type Point = (i32, i32);

pub struct Scene {
    pub size: Point,
    pub title: String,
    /// Later shapes cover earlier ones. Text is placed by a point halfway up its line.
    pub shapes: Vec<(Point, Shape)>,
}

pub enum Shape {
    Rectangle {
        size: Point,
        colour: Colour,
    },
    /// To the point that lies this far on.
    Line {
        reach: Point,
        colour: Colour,
    },
    Dot {
        radius: i32,
        colour: Colour,
    },
    Text {
        text: String,
        font: Font,
        anchor: Anchor,
        colour: Colour,
    },
    Image(Bitmap),
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// Where text of this width begins, when anchored at `x`.
    pub fn start(self, x: i32, width: i32) -> i32 {
        match self {
            Self::Start => x,
            Self::Middle => x - width / 2,
            Self::End => x - width,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Font {
    Cell,
    Label,
    Title,
}

impl Font {
    /// Exact for ASCII in a PNG, and roomy for the rest and for the reader's font in an SVG.
    pub fn width(self, text: &str) -> i32 {
        let advance = match self {
            Self::Cell => 7,
            Self::Label => 9,
            Self::Title => 11,
        };
        advance * text.width().max(text.chars().count()) as i32
    }
}
