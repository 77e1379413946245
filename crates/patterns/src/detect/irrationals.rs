//! Conditions that hide a square root, in integer arithmetic: Beatty sequences and cones.

use super::SERIES_STARTS;
use crate::evidence::Evidence;
use crate::expr::Binary::*;
use crate::expr::{Node, call, int, number};
use crate::features::numbers::ISQRT;

/// The number (whole + sqrt(square)) / under.
#[derive(Clone, Copy)]
struct Surd {
    whole: i64,
    square: i64,
    under: i64,
}

impl Surd {
    /// The simplest first, since an elaborate one can mimic any number for a while.
    fn all() -> impl Iterator<Item = Self> {
        let squares = || (2..=104i64).filter(|square| square.isqrt().pow(2) != *square);
        let wholes = || (0..=10).flat_map(|size| [size, -size]).skip(1);
        let with = |square, under| wholes().map(move |whole| Self { whole, square, under });
        let all = squares().flat_map(|square| (1..=6).flat_map(move |under| with(square, under)));
        let mut all: Vec<_> = all.collect();
        all.sort_by_key(|surd| surd.square + 3 * surd.under + 2 * surd.whole.abs());
        all.into_iter()
    }

    /// The floor of `k` times it.
    fn times(self, k: i64) -> Option<i64> {
        let root = k.checked_mul(k)?.checked_mul(self.square).filter(|_| k >= 0)?.isqrt();
        Some((self.whole * k + root).div_euclid(self.under))
    }

    fn times_node(self, k: &Node) -> Node {
        let root = call(&ISQRT, &[&Mul.of(&Mul.of(&int(self.square), k), k)]);
        let whole = Mul.of(&int(self.whole.abs()), k);
        Div.by(
            &if self.whole < 0 { Sub.of(&root, &whole) } else { Add.of(&whole, &root) },
            self.under,
        )
    }
}

/// Conditions that describe most of the losing positions, for the search to finish.
pub(super) fn conditions(evidence: &Evidence) -> Vec<Node> {
    let numbers: Vec<_> = evidence.numbers.iter().copied().map(number).collect();
    match &numbers[..] {
        [n] => {
            let mut starts = [0, n.at(&evidence.seen[0].arguments).unwrap_or(0)].into_iter();
            starts.find_map(|start| beatty_members(evidence, n, start)).into_iter().collect()
        }
        [a, b] => {
            let (low, high) = (Min.of(a, b), Max.of(a, b));
            let distance = Distance.of(a, b);
            let beatty =
                [&low, a, b].into_iter().filter_map(|low| beatty_pairs(evidence, low, &distance));
            beatty.chain(cones(&low, &high)).collect()
        }
        _ => Vec::new(),
    }
}

/// A number is in a Beatty sequence when the next multiple of its density passes a whole number.
/// The sequence is counted from `start`.
fn beatty_members(evidence: &Evidence, n: &Node, start: i64) -> Option<Node> {
    let later = &evidence.seen[evidence.seen.len() / 8..];
    SERIES_STARTS.contains(&start).then_some(())?;
    let steps = |surd: Surd, at: i64| Some(surd.times(at.checked_add(1)?)? - surd.times(at)?);
    let fits = |&(surd, shift): &(Surd, i64)| {
        later.iter().all(|case| {
            let at = n.at(&case.arguments).and_then(|n| n.checked_add(shift));
            evidence.affords(2) && at.and_then(|at| steps(surd, at)) == Some(case.value)
        })
    };
    let (surd, shift) =
        Surd::all().flat_map(|surd| [0, -1, 1].map(|shift| (surd, shift - start))).find(fits)?;
    Some(Lt.of(&surd.times_node(&Add.by(n, shift)), &surd.times_node(&Add.by(n, shift + 1))))
}

/// As in Wythoff's game: losing pair k differs by a multiple of k, and starts at a Beatty number.
fn beatty_pairs(evidence: &Evidence, low: &Node, distance: &Node) -> Option<Node> {
    let losses = evidence.seen.iter().filter(|case| case.value == 1);
    let pairs: Vec<_> = losses
        .map(|it| Some((low.at(&it.arguments)?, distance.at(&it.arguments)?)))
        .collect::<Option<_>>()?;
    let later = pairs.get(pairs.len() / 4..).filter(|later| later.len() >= 8)?;
    let step =
        later.iter().try_fold(0, |step, pair| Gcd.apply(step, pair.1)).filter(|&step| step > 0)?;
    let fits = |&(surd, shift): &(Surd, i64)| {
        later
            .iter()
            .all(|&(low, distance)| surd.times(distance / step) == Some(low.saturating_sub(shift)))
    };
    let (surd, shift) = [0, 1, -1]
        .into_iter()
        .flat_map(|shift| Surd::all().map(move |surd| (surd, shift)))
        .find(fits)?;
    let on_ray = Eq.of(low, &Add.by(&surd.times_node(&Div.by(distance, step)), shift));
    Some(if step == 1 { on_ray } else { Both.of(&Eq.by(&Mod.by(distance, step), 0), &on_ray) })
}

/// The ratio of two numbers against a root of x * x = p * x + q, the golden ratio first.
fn cones(low: &Node, high: &Node) -> Vec<Node> {
    let cone = |(p, q)| {
        let bound = Mul.of(low, &Add.of(&Mul.of(&int(p), high), &Mul.of(&int(q), low)));
        Lt.of(&Mul.of(high, high), &bound)
    };
    [(1, 1), (2, 1), (0, 2), (0, 3), (2, 2), (3, 1), (1, 3)].map(cone).into()
}
