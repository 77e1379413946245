//! A scene as SVG, in which text stays text and dense data is an embedded PNG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::palette::{Colour, PAPER};
use super::scene::{Anchor, Font, Point, Scene, Shape};

pub fn write(scene: &Scene) -> String {
    let (width, height) = scene.size;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        ),
        format!("<title>{}</title>", escape(&scene.title)),
        element(&((0, 0), Shape::Rectangle { size: scene.size, colour: PAPER })),
    ];
    lines.extend(scene.shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn element(&((x, y), ref shape): &(Point, Shape)) -> String {
    match *shape {
        Shape::Rectangle { size: (width, height), colour } => {
            let fill = hex(colour);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
        }
        Shape::Line { reach: (right, down), colour } => {
            let stroke = hex(colour);
            format!(
                r#"<path d="M{x}.5 {y}.5l{right} {down}" stroke="{stroke}" stroke-width="3" stroke-linecap="round"/>"#
            )
        }
        Shape::Dot { radius, colour } => {
            format!(r#"<circle cx="{x}.5" cy="{y}.5" r="{radius}" fill="{}"/>"#, hex(colour))
        }
        Shape::Text { ref text, font, anchor, colour } => {
            let size = match font {
                Font::Cell => 11,
                Font::Label => 14,
                Font::Title => 18,
            };
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            // Not every viewer knows `dominant-baseline`.
            let (y, fill, text) = (y + size * 2 / 5, hex(colour), escape(text));
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
            )
        }
        Shape::Image(ref bitmap) => {
            let ((width, height), data) = (bitmap.size, BASE64_STANDARD.encode(bitmap.to_png()));
            format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" image-rendering="optimizeSpeed" xlink:href="data:image/png;base64,{data}"/>"#
            )
        }
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these.
    escaped.replace(|it: char| it < ' ' || matches!(it, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
