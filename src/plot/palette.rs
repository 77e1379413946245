//! Colours that differ in lightness or along blue to orange, and so need no red-green vision.

pub type Colour = [u8; 3];

pub const PAPER: Colour = [255, 255, 255];
pub const INK: Colour = [34, 38, 44];
pub const RULE: Colour = [130, 136, 144];
pub const GRID: Colour = [232, 234, 238];

/// Much darker than any colour of [`VALUES`].
pub const LOSS: Colour = [150, 20, 0];
pub const SOME_LOSS: Colour = [238, 150, 80];
/// For scores, whose losses already take up the oranges.
pub const SOME_NEGATIVE: Colour = [140, 140, 140];
pub const WIN: Colour = [166, 206, 236];
pub const DRAW: Colour = [250, 238, 170];
pub const POINT: Colour = [36, 120, 190];

/// For lines that cross.
pub const LINES: [Colour; 5] = [POINT, LOSS, SOME_LOSS, INK, [132, 186, 228]];

pub const VALUES: &[Colour] = &[[246, 248, 200], [176, 224, 190], [100, 192, 208], [84, 146, 220]];
pub const DENSITY: &[Colour] = &[[132, 186, 228], POINT, [10, 44, 100]];
pub const GAINS: &[Colour] = &[[200, 224, 244], [20, 90, 170]];
pub const LOSSES: &[Colour] = &[[250, 190, 140], LOSS];

/// Few enough shades for a small file, and more than the eye tells apart.
const SHADES: f64 = 47.0;

/// The colour a `share` of the way along a ramp.
pub fn shade(ramp: &[Colour], share: f64) -> Colour {
    let place = (share.clamp(0.0, 1.0) * SHADES).round() / SHADES * (ramp.len() - 1) as f64;
    let stop = (place as usize).min(ramp.len() - 2);
    mix(ramp[stop], ramp[stop + 1], place - stop as f64)
}

pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |at: usize| f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share;
    std::array::from_fn(|at| channel(at).round() as u8)
}

/// The stripes that stand for illegal positions.
pub fn hatching(x: i32, y: i32) -> Colour {
    if (x + y) % 6 == 0 { [176, 180, 186] } else { PAPER }
}

pub fn ink_on(background: Colour) -> Colour {
    let [red, green, blue] = background.map(u32::from);
    if 2 * red + 7 * green + blue < 1200 { PAPER } else { INK }
}
