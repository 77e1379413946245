//! A game's positions as the cases of a problem.

use super::{Bounds, Game, Kind, Outcome, Position, Stop};
use crate::judging::{Aim, Casebook, Draw, Protocol};
use crate::random::Random;
use crate::subject::refuse_options;
use crate::{Budget, Layout, Result, Scale};

/// A slow program gets through this many in seconds. They cover monks on up to eight steps.
const SMALL_CASES: usize = 300;

fn within(bounds: Bounds, most: Bounds) -> Bounds {
    Bounds { size: bounds.size.min(most.size), length: bounds.length.min(most.length) }
}

fn as_scale(Bounds { size, length }: Bounds) -> Scale {
    Scale { size: Some(size), length: Some(length) }
}

impl Game {
    pub(crate) fn scales_up_to(&self, scale: Scale) -> Vec<Scale> {
        let whole = self.about.contest.overridden(scale);
        let grow = |it: &Bounds| {
            let larger = Bounds { size: it.size.saturating_mul(4), length: it.length * 2 };
            (it.size < whole.size || it.length < whole.length).then(|| within(larger, whole))
        };
        std::iter::successors(Some(within(whole, self.about.contest)), grow).map(as_scale).collect()
    }

    pub(crate) fn boundary_cases(
        &mut self,
        small: &[Position],
        scale: Scale,
        budget: &Budget,
    ) -> Result<Vec<Position>> {
        let (size, mut cases) = (self.about.contest.overridden(scale).size, Vec::new());
        if self.about.lists_positions {
            return Ok(cases);
        }
        for boundary in [1 << 31, 1 << 32, 1 << 53] {
            for (last, others) in small.iter().take(12).filter_map(|it| it.numbers().split_last()) {
                for raised in
                    [boundary + last - 1, boundary + last].into_iter().filter(|&it| it <= size)
                {
                    let case = [others, &[raised]].concat().into();
                    cases.extend(self.referee.is_legal(&case, budget)?.then_some(case));
                }
            }
        }
        Ok(cases)
    }

    pub(crate) fn has_draws(&mut self, cases: &[Position], budget: &Budget) -> Result<bool> {
        for case in cases {
            if self.outcome(case, budget)? == Outcome::Draw {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Casebook for Game {
    fn small_cases(&mut self, scale: Scale, budget: &Budget) -> Result<Vec<Position>> {
        let usual = self.about.contest;
        let most = Bounds { length: self.about.arity().unwrap_or(0).max(4), ..usual };
        let most = if self.about.rising.is_some() { usual } else { most };
        let mut cases = Vec::new();
        self.each_position(
            as_scale(within(usual.overridden(scale), most)),
            budget,
            |_, position| {
                cases.extend((!position.is_zeros()).then(|| position.clone()));
                if cases.len() < SMALL_CASES { Ok(()) } else { Err(Stop::Enough) }
            },
        )?;
        Ok(cases)
    }

    fn seeded_case(&mut self, draw: Draw, mut random: Random, budget: &Budget) -> Result<Position> {
        let bounds = self.about.contest.overridden(draw.scale);
        let bounds =
            if draw.aim == Aim::Sample { within(bounds, self.about.practice) } else { bounds };
        self.sample(bounds, draw.aim, draw.wanted, &mut random, budget)
    }

    fn smaller_cases(&mut self, case: &Position, budget: &Budget) -> Result<Vec<Position>> {
        self.smaller(case, budget)
    }

    fn case_text(&mut self, case: &Position, layout: &Layout, budget: &Budget) -> Result<String> {
        if let Some(written) = self.referee.write(case, budget)? {
            // Judges' data has no trailing spaces, and one line break at its end.
            return Ok(written
                .trim_end()
                .lines()
                .flat_map(|line| [line.trim_end(), "\n"])
                .collect());
        }
        let mut text = String::new();
        if layout.sized {
            let string = case.as_text().filter(|_| self.about.parameters[0].kind == Kind::Text);
            text = format!("{}\n", string.map_or(case.length(), |string| string.chars().count()));
        }
        let mut typed = case.to_string();
        // A string of one zero must not pass for the end of a zero-ended file.
        if case.as_numbers().is_none() && crate::input::is_zeros(&typed) {
            let arguments = case.arguments(&self.about.parameters);
            typed = arguments.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        }
        Ok(text + &typed + "\n")
    }

    fn protocol(&self, _: &Layout, bits: Option<[u32; 2]>) -> Result<Option<Box<dyn Protocol>>> {
        refuse_options(&self.about.name, &[("--bits", bits.is_some())]).map(|()| None)
    }
}
