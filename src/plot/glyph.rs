//! The pixels of a character: ASCII from Noto Sans Mono, and Chinese and the rest from Unifont.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::scene::{Font, Point};

pub struct Glyph {
    pub size: Point,
    /// Row by row, from 0 to 255.
    pub ink: Vec<u8>,
}

impl Glyph {
    pub fn of(character: char, font: Font) -> Self {
        let height = match font {
            Font::Cell => RasterHeight::Size16,
            Font::Label => RasterHeight::Size20,
            Font::Title => RasterHeight::Size24,
        };
        if let Some(raster) = get_raster(character, FontWeight::Regular, height) {
            let size = (raster.width() as i32, raster.height() as i32);
            return Self { size, ink: raster.pixels().to_vec() };
        }
        let Some(dots) = unifont::get_glyph(character) else { return Self::of('?', font) };
        const HEIGHT: usize = 16;
        // A blank column keeps neighbours apart.
        let width = dots.get_width() + 1;
        let is_inked = |x, y| x < dots.get_width() && dots.get_pixel(x, y);
        let ink = (0..width * HEIGHT).map(|at| 255 * u8::from(is_inked(at % width, at / width)));
        Self { size: (width as i32, HEIGHT as i32), ink: ink.collect() }
    }
}
