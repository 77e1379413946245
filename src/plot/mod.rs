//! Pictures of a table or of partisan values. Each is laid out once as a [`Scene`], which becomes SVG or PNG.

mod axis;
mod bitmap;
mod cells;
mod frame;
mod glyph;
mod heat;
mod palette;
mod scatter;
mod scene;
mod svg;
mod thermograph;
mod wording;

use std::path::Path;

pub use scene::Scene;
use surewin_engine::table::Table;
use surewin_engine::workspace::abridge;
use surewin_engine::{Lang, msg};
pub use thermograph::thermographs;

use crate::render::values::title;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    pub fn bytes_of(self, scene: &Scene) -> Vec<u8> {
        match self {
            Self::Svg => svg::write(scene).into_bytes(),
            Self::Png => bitmap::paint(scene).to_png(),
        }
    }
}

/// What to draw: a table with one or two axes, each of `side` values starting at `from`.
pub struct Chart<'a> {
    pub table: &'a Table,
    pub from: i64,
    pub side: usize,
    /// The length of the rows into which a single axis is folded.
    pub wrap: Option<usize>,
    /// The game, with whatever was set or fixed.
    pub subject: String,
}

impl Chart<'_> {
    pub fn scene(&self, lang: Lang) -> Scene {
        let frame = match (self.table.axes(), self.wrap) {
            ([_], None) => scatter::draw(self),
            _ => heat::draw(self),
        };
        let (subject, values) = (abridge(&self.subject, 80, "..."), title(self.table, true));
        frame.finish(&msg!("plot-title", subject, values), lang)
    }

    fn axis_name(&self, index: usize) -> String {
        abridge(&self.table.axes()[index], 24, "...")
    }
}
