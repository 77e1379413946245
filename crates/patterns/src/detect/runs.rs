//! Runs of losses whose ends grow by a constant factor.

use super::Series;
use crate::expr::Binary::{Add, Gcd, Mul};
use crate::expr::{Node, call, int};
use crate::features::numbers::{ARE_IN_RUNS, IN_RUNS, IS_POWER};

const LARGEST_RATIO: i64 = 200;

/// Numbers that become `start` times the powers of a ratio, once scaled and shifted.
struct Ends {
    scaled: Node,
    start: i64,
}

impl Ends {
    /// From the last two of `ends`, back as far as they go.
    fn fit(variable: &Node, ends: &[i64], ratio: i64) -> Option<Self> {
        let &[.., before, last] = ends else { return None };
        let offset = Some(last - before * ratio).filter(|it| it.abs() <= 4 * ratio)?;
        let shared = Gcd.apply(ratio - 1, offset)?;
        let (scale, shift) = ((ratio - 1) / shared, offset / shared);
        let start = Some(scale * before + shift).filter(|&it| it > 0)?;
        Some(Self { scaled: Add.by(&Mul.by(variable, scale), shift), start })
    }
}

pub(super) fn geometric(series: &Series) -> Vec<Node> {
    // Each run is from just after one number up to another.
    let turns = |value| {
        let pairs = series.entries().zip(series.entries().skip(1));
        pairs.filter(|(a, b)| a.1 != b.1 && b.1 == value).map(|it| it.0.0).collect::<Vec<_>>()
    };
    let (after, mut up_to) = (turns(1), turns(0));
    if !(0..1 << 32).contains(&series.first) || after.len() > 64 {
        return Vec::new();
    }
    up_to.retain(|end| after.first().is_some_and(|start| end > start));
    let fit = |ratio| {
        let (mut low, mut high) = (
            Ends::fit(&series.variable, &after, ratio)?,
            Ends::fit(&series.variable, &up_to, ratio)?,
        );
        if after.len() > up_to.len() {
            high.start *= ratio;
        }
        while high.start % ratio == 0 && low.start % ratio == 0 {
            (low.start, high.start) = (low.start / ratio, high.start / ratio);
        }
        let is_lone = after[up_to.len() - 2..]
            .iter()
            .zip(&up_to[up_to.len() - 2..])
            .all(|(a, b)| a + 1 == *b);
        while is_lone && high.start % ratio == 0 {
            high.start /= ratio;
        }
        let [from, to, ratio] = [low.start, high.start, ratio].map(int);
        Some(match is_lone {
            true => call(&IS_POWER, &[&high.scaled, &to, &ratio]),
            false if low.scaled == high.scaled => {
                call(&IN_RUNS, &[&low.scaled, &from, &to, &ratio])
            }
            false => call(&ARE_IN_RUNS, &[&low.scaled, &high.scaled, &from, &to, &ratio]),
        })
    };
    (2..=LARGEST_RATIO).filter_map(fit).collect()
}
