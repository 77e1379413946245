//! The searches that prune, held to a plain recursion on seeded games.

use super::bounding::{ANY_SCORE, Scores};
use super::depth_first::DepthFirst;
use super::fold::Mex;
use super::pruning::{Attempt, Pruning};
use super::shortcut::{Cut, Leash, Trying};
use crate::base::{Budget, Random, work_done};
use crate::model::{Flow, Position, Rules, Successor, Visitor};

const POSITIONS: usize = 60;

/// For each position, the gain of each move and the earlier positions that it leaves.
struct Listed(Vec<Vec<(i64, Vec<i64>)>>);

impl Listed {
    fn seeded(random: &mut Random, may_split: bool) -> Self {
        let mut below = |bound: usize| random.between(0, bound as i64 - 1);
        let options = |position: usize| {
            let option = |_| {
                let parts = if may_split { below(4) } else { 1 };
                (below(21) - 10, (0..parts).map(|_| below(position)).collect())
            };
            (0..(position * 7 % 9).min(position)).map(option).collect()
        };
        Self((0..POSITIONS).map(options).collect())
    }

    /// The value of each position, from those of its options with their gains.
    fn values(&self, of: impl Fn(Vec<(i64, i64)>) -> i64) -> Vec<i64> {
        self.0.iter().fold(Vec::new(), |mut values: Vec<i64>, options| {
            let sum = |parts: &[i64]| parts.iter().fold(0, |sum, &it| sum ^ values[it as usize]);
            values.push(of(options.iter().map(|(gain, parts)| (*gain, sum(parts))).collect()));
            values
        })
    }
}

impl Rules for Listed {
    type State = i64;

    fn moves(&mut self, &at: &i64, _: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        let mut options = self.0[at as usize].iter();
        options.try_for_each(|(gain, parts)| visit(Successor::split(parts).gaining(*gain)))
    }

    fn bulk(&self, &at: &i64) -> Option<u32> {
        Some(at as u32 / 8)
    }

    fn position(&self, parts: &[i64]) -> Position {
        parts.to_vec().into()
    }
}

/// In turns so short that most are cut off, as long ones are on a hard position.
fn in_turns<T>(budget: &Budget, mut turn: impl FnMut(&mut Leash) -> Trying<T>) -> T {
    let answer = |work: u64| match turn(&mut Leash::until(work_done(budget) + 10 * work)) {
        Err(Cut::TurnOver) => None,
        other => Some(other.ok().expect("the game is small")),
    };
    (1..).find_map(answer).unwrap()
}

#[test]
fn pruning_finds_the_grundy_values_and_the_losing_sums() {
    for seed in 0..300 {
        let (random, budget) = (&mut Random::new(seed, 0), &Budget::default());
        let mut rules = Listed::seeded(random, seed % 3 > 0);
        let wanted =
            rules.values(|all| (0..).find(|&it| all.iter().all(|one| one.1 != it)).unwrap());
        let (mut pruning, mut values) = (Pruning::new(), DepthFirst::new(Mex::default()));
        for question in 0..12 {
            let parts: Vec<_> =
                (0..question % 4).map(|_| random.between(0, POSITIONS as i64 - 1)).collect();
            let sum = parts.iter().fold(0, |sum, &it| sum ^ wanted[it as usize]);
            let is_right = in_turns(budget, |leash| {
                let (pruning, values, rules) = (&mut pruning, &mut values, &mut rules);
                let mut attempt = Attempt { pruning, values, rules, leash, budget };
                Ok(match question % 3 {
                    0 => i64::from(attempt.nim_sum(&parts)?) == sum,
                    _ => attempt.is_lost(&parts)? == (sum == 0),
                })
            });
            assert!(is_right, "seed {seed}, {parts:?}");
        }
        let is_right =
            |at: usize| values.known(&(at as i64)).is_none_or(|it| wanted[at] == it.into());
        assert!((0..POSITIONS).all(is_right), "seed {seed}");
    }
}

#[test]
fn alpha_beta_is_exact_within_its_window_and_a_bound_beyond_it() {
    for seed in 0..300 {
        let (random, budget) = (&mut Random::new(seed, 1), &Budget::default());
        let (mut rules, mut scores) = (Listed::seeded(random, false), Scores::new());
        let wanted =
            rules.values(|all| all.iter().map(|(gain, reply)| gain - reply).max().unwrap_or(0));
        for question in 0..20 {
            let (at, low) = (random.between(0, POSITIONS as i64 - 1), random.between(-12, 12));
            let window =
                if question % 5 == 4 { ANY_SCORE } else { [low, low + random.between(1, 6)] };
            let found =
                in_turns(budget, |leash| scores.search(&mut rules, &at, window, leash, budget));
            let score = wanted[at as usize];
            let is_right = match found {
                _ if found <= window[0] => score <= found,
                _ if found >= window[1] => score >= found,
                _ => score == found,
            };
            assert!(is_right, "seed {seed}: {found} for {score} in {window:?}");
        }
        let is_right =
            |at: usize| scores.exact.known(&(at as i64)).is_none_or(|it| wanted[at] == it);
        assert!((0..POSITIONS).all(is_right), "seed {seed}");
    }
}
