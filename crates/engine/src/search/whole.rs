//! A sum seen as one position, since misère values do not combine by XOR.

use rustc_hash::FxHashMap;

use crate::base::{Budget, Result};
use crate::model::{Flow, Play, Position, Rules, Side, Successor, Visitor, has_move, list_options};

pub(crate) struct Whole<'r, R: Rules> {
    rules: &'r mut R,
    has_moves: FxHashMap<R::State, bool>,
}

impl<'r, R: Rules> Whole<'r, R> {
    pub fn new(rules: &'r mut R) -> Self {
        Self { rules, has_moves: FxHashMap::default() }
    }

    /// Sorts the parts and drops those that are over, so that equal sums look alike.
    pub fn canonical(&mut self, parts: Vec<R::State>, budget: &Budget) -> Result<Vec<R::State>> {
        budget.spend(parts.len() as u64)?;
        let mut live = Vec::with_capacity(parts.len());
        for part in parts {
            if !self.has_moves.contains_key(&part) {
                let is_live = has_move(self.rules, Side::First, &part, budget)?
                    || self.rules.play() == Play::Conway
                        && has_move(self.rules, Side::Second, &part, budget)?;
                self.has_moves.insert(part.clone(), is_live);
            }
            if self.has_moves[&part] {
                live.push(part);
            }
        }
        live.sort_unstable();
        Ok(live)
    }

    fn list(
        &mut self,
        side: Side,
        sum: &[R::State],
        budget: &Budget,
        visit: &mut impl Visitor<Vec<R::State>>,
    ) -> Flow {
        for (index, part) in sum.iter().enumerate() {
            if index > 0 && sum[index - 1] == *part {
                continue;
            }
            list_options(
                self,
                |whole| whole.rules,
                side,
                part,
                budget,
                |whole, option| {
                    let parts = [&sum[..index], &option.parts, &sum[index + 1..]].concat();
                    visit(Successor::to(&whole.canonical(parts, budget)?))
                },
            )?;
        }
        Ok(())
    }
}

impl<R: Rules> Rules for Whole<'_, R> {
    type State = Vec<R::State>;

    fn play(&self) -> Play {
        self.rules.play()
    }

    fn moves(
        &mut self,
        sum: &Self::State,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        self.list(Side::First, sum, budget, visit)
    }

    fn right_moves(
        &mut self,
        sum: &Self::State,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        self.list(Side::Second, sum, budget, visit)
    }

    fn position(&self, sums: &[Self::State]) -> Position {
        self.rules.position(&sums.concat())
    }
}
