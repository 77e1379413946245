//! Values and lengths of random partisan games, against plain search of their sums.

use std::collections::HashMap;

use surewin_engine::game::{About, Definition, Flow, Parameter, Play, Rules, Successor, Visitor};
use surewin_engine::partisan::{Class, Dyadic};
use surewin_engine::workspace::drawing::Random;
use surewin_engine::{Budget, Game, Position, Result};

/// For each game and each side, the parts that each move leaves. All are earlier games.
#[derive(Clone)]
struct Listed(Vec<[Vec<Vec<i64>>; 2]>);

impl Listed {
    fn random(random: &mut Random) -> Self {
        let mut games = vec![[Vec::new(), Vec::new()]];
        for earlier in 0..9 {
            let option = |random: &mut Random| {
                (0..1 + u8::from(random.one_in(12))).map(|_| random.between(0, earlier)).collect()
            };
            games.push([(); 2].map(|()| (0..random.below(4)).map(|_| option(random)).collect()));
        }
        Self(games)
    }

    /// Whether `side` wins by starting, and in how many moves.
    fn search(
        &self,
        sum: &[i64],
        side: usize,
        known: &mut HashMap<(Vec<i64>, usize), (bool, u64)>,
    ) -> (bool, u64) {
        let mut sum: Vec<_> = sum.iter().copied().filter(|&it| it > 0).collect();
        sum.sort_unstable();
        if let Some(&found) = known.get(&(sum.clone(), side)) {
            return found;
        }
        let mut replies = Vec::new();
        for (index, &part) in sum.iter().enumerate() {
            for parts in &self.0[part as usize][side] {
                replies.push(self.search(
                    &[&sum[..index], parts, &sum[index + 1..]].concat(),
                    1 - side,
                    known,
                ));
            }
        }
        let found = match replies.iter().filter(|it| !it.0).map(|it| it.1).min() {
            Some(quickest) => (true, quickest + 1),
            None => (false, replies.iter().map(|it| it.1 + 1).max().unwrap_or(0)),
        };
        *known.entry((sum, side)).or_insert(found)
    }
}

impl Rules for Listed {
    type State = i64;

    fn play(&self) -> Play {
        Play::Conway
    }

    fn moves(&mut self, &game: &i64, _: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        self.0[game as usize][0].iter().try_for_each(|it| visit(Successor::split(it)))
    }

    fn right_moves(&mut self, &game: &i64, _: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        self.0[game as usize][1].iter().try_for_each(|it| visit(Successor::split(it)))
    }

    fn position(&self, parts: &[i64]) -> Position {
        parts.to_vec().into()
    }
}

impl Definition for Listed {
    fn about(&self) -> About {
        About::new("listed", vec![Parameter::number("game")])
    }

    fn parts(&mut self, position: &Position, _: &Budget) -> Result<Vec<i64>> {
        Ok(position.as_numbers().unwrap().to_vec())
    }
}

#[test]
fn the_values_of_sums_tell_who_wins_them() {
    let (mut random, budget, mut classes) = (Random::new(0, 0), Budget::default(), HashMap::new());
    for _ in 0..500 {
        let listed = Listed::random(&mut random);
        let (mut game, mut known) = (Game::new(listed.clone()), HashMap::new());
        for _ in 0..12 {
            let sum: Vec<_> = (0..random.between(1, 3)).map(|_| random.between(1, 9)).collect();
            let [(left, length), (right, _)] =
                [0, 1].map(|side| listed.search(&sum, side, &mut known));
            let class = [[Class::Second, Class::Right], [Class::Left, Class::First]]
                [usize::from(left)][usize::from(right)];
            let means = sum
                .iter()
                .map(|&it| game.valuation(&vec![it].into(), &budget).unwrap().unwrap().mean());
            let (mean, sum) = (means.map(Dyadic::to_float).sum::<f64>(), sum.into());
            let value = game.valuation(&sum, &budget).unwrap().unwrap();
            assert_eq!((value.class(), value.mean().to_float()), (class, mean), "{sum}");
            assert_eq!(game.winning_move(&sum, &budget).unwrap().is_some(), left);
            assert_eq!(game.length(&sum, &budget), Ok(Some(length)));
            *classes.entry(class).or_insert(0) += 1;
        }
    }
    assert!(classes.len() == 4 && classes.values().all(|&it| it > 300), "{classes:?}");
}
