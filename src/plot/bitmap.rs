//! Pixels: a scene painted, and written as PNG.

use std::collections::HashMap;

use super::glyph::Glyph;
use super::palette::{self, Colour, PAPER};
use super::scene::{Anchor, Font, Point, Scene, Shape};

pub struct Bitmap {
    pub size: Point,
    pixels: Vec<Colour>,
}

pub fn paint(scene: &Scene) -> Bitmap {
    let mut canvas = Bitmap::from_fn(scene.size, |_, _| PAPER);
    for &(at, ref shape) in &scene.shapes {
        match *shape {
            Shape::Rectangle { size, colour } => canvas.fill(at, size, colour),
            Shape::Line { reach, colour } => canvas.line(at, reach, colour),
            Shape::Dot { radius, colour } => canvas.dot(at, radius, colour),
            Shape::Text { ref text, font, anchor, colour } => {
                canvas.text(at, text, font, anchor, colour)
            }
            Shape::Image(ref bitmap) => {
                for ((x, y), &colour) in points(bitmap.size).zip(&bitmap.pixels) {
                    canvas.cover((at.0 + x, at.1 + y), colour, 1.0);
                }
            }
        }
    }
    canvas
}

/// Every pixel of an area, row by row.
pub fn points((width, height): Point) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

impl Bitmap {
    pub fn from_fn(size: Point, colour: impl Fn(i32, i32) -> Colour) -> Self {
        Self { size, pixels: points(size).map(|(x, y)| colour(x, y)).collect() }
    }

    pub fn fill(&mut self, at: Point, size: Point, colour: Colour) {
        points(size).for_each(|(x, y)| self.cover((at.0 + x, at.1 + y), colour, 1.0));
    }

    /// Does nothing outside the picture.
    fn cover(&mut self, (x, y): Point, colour: Colour, share: f64) {
        if (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y) {
            let pixel = &mut self.pixels[(y * self.size.0 + x) as usize];
            // Few shades at soft edges keep most pictures within a palette.
            *pixel = match share {
                1.0.. => colour,
                _ => palette::mix(*pixel, colour, (share.max(0.0) * 15.0).round() / 15.0),
            };
        }
    }

    fn dot(&mut self, at: Point, radius: i32, colour: Colour) {
        for (x, y) in points((2 * radius + 1, 2 * radius + 1)) {
            let (x, y) = (x - radius, y - radius);
            let share = f64::from(radius) + 0.5 - f64::from(x * x + y * y).sqrt();
            self.cover((at.0 + x, at.1 + y), colour, share);
        }
    }

    fn line(&mut self, at: Point, reach: Point, colour: Colour) {
        let (right, down) = (f64::from(reach.0), f64::from(reach.1));
        for (x, y) in points((reach.0.abs() + 5, reach.1.abs() + 5)) {
            let (x, y) = (x + reach.0.min(0) - 2, y + reach.1.min(0) - 2);
            let along = (f64::from(x) * right + f64::from(y) * down)
                / (right * right + down * down).max(1.0);
            let along = along.clamp(0.0, 1.0);
            let distance = (f64::from(x) - along * right).hypot(f64::from(y) - along * down);
            self.cover((at.0 + x, at.1 + y), colour, 2.0 - distance);
        }
    }

    fn text(&mut self, at: Point, text: &str, font: Font, anchor: Anchor, colour: Colour) {
        let glyphs: Vec<_> = text.chars().map(|it| Glyph::of(it, font)).collect();
        let mut left = anchor.start(at.0, glyphs.iter().map(|it| it.size.0).sum());
        for Glyph { size, ink } in glyphs {
            for ((x, y), ink) in points(size).zip(ink) {
                self.cover((left + x, at.1 - size.1 / 2 + y), colour, f64::from(ink) / 255.0);
            }
            left += size.0;
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0 as u32, self.size.1 as u32);
        let indexed = self.indexed();
        let data = match &indexed {
            Some((colours, indices)) => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(colours.as_flattened());
                encoder.set_filter(png::Filter::Up);
                indices
            }
            None => {
                encoder.set_color(png::ColorType::Rgb);
                // Digits repeat exactly, which a filter would hide from the compressor.
                encoder.set_filter(png::Filter::NoFilter);
                self.pixels.as_flattened()
            }
        };
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(data)?;
            writer.finish()
        });
        written.expect("a picture is never empty, and memory takes any bytes");
        file
    }

    /// A palette and a byte for each pixel, if there are few enough colours.
    fn indexed(&self) -> Option<(Vec<Colour>, Vec<u8>)> {
        let (mut colours, mut known) = (Vec::new(), HashMap::new());
        let mut indices = Vec::with_capacity(self.pixels.len());
        for run in self.pixels.chunk_by(PartialEq::eq) {
            let index = *known.entry(run[0]).or_insert_with(|| {
                colours.push(run[0]);
                colours.len() - 1
            });
            indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
        }
        Some((colours, indices))
    }
}
