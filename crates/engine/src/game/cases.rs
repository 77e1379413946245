//! A game's positions as the cases of a problem.

use super::answer::{facts_of, judge_line};
use super::definition::Bounds;
use super::pins::{keep_defaults, read_pins};
use super::records::counted_text;
use super::region::{Region, Terms};
use super::sample::{draw_position, sample};
use super::shrink::smaller_positions;
use super::solve::Game;
use super::space::{check_bounds, each_in, is_all_numbers, lengths_in};
use crate::base::{Budget, Error, Random, Result, Setting, check_range, refuse_settings};
use crate::input::is_zeros;
use crate::model::{
    Answer, Cases, Kind, Layout, Literal, Outcome, Parameter, Position, Scale, Stop,
};
use crate::topic::{Aim, Casebook, Confines, Draw, Protocol, Sink, Use};

/// A slow program gets through this many in seconds. They cover monks on up to eight steps.
const SMALL_CASES: usize = 300;
/// The most parts in a sum, where only the layout tells that a problem has sums.
pub(super) const USUAL_PARTS: usize = 5;

fn within(bounds: Bounds, most: Bounds) -> Bounds {
    Bounds { size: bounds.size.min(most.size), length: bounds.length.min(most.length) }
}

fn as_scale(Bounds { size, length }: Bounds) -> Scale {
    Scale { size: Some(size), length: Some(length) }
}

pub(super) fn region_at(game: &Game, scale: Scale) -> Region {
    game.terms.region.within(game.terms.region.bounds.overridden(scale))
}

/// Usual bounds, moved up with the least number.
fn shifted(game: &Game, usual: Bounds) -> Bounds {
    let shift = game.terms.region.least.saturating_sub(game.about.least).max(0);
    Bounds { size: usual.size.saturating_add(shift), ..usual }
}

/// The bounds that search is expected to reach.
fn usual_bounds(game: &Game) -> Bounds {
    let length = game.about.contest.length.max(game.terms.region.bounds.length);
    shifted(game, Bounds { length, ..game.about.contest })
}

/// Whether we can make up sums in `region`, given the length.
pub(super) fn may_sum(game: &Game, region: &Region) -> bool {
    let is_made_up =
        is_all_numbers(game, region) && !game.about.lists_positions && region.unwritten == 0;
    is_made_up && game.referee.has_sums() && game.about.arity().is_some()
}

/// A few legal positions of the usual size, where the rules are the user's.
fn draw_examples(game: &mut Game, region: &Region, budget: &Budget) -> Result<Vec<Position>> {
    const WANTED: usize = 8;
    let usual = region.least.max(0).saturating_add(game.about.contest.size);
    let region = region.within(within(region.bounds, Bounds { size: usual, ..game.about.contest }));
    let (mut random, mut examples) = (Random::new(0, 0), Vec::new());
    for _ in 0..if game.about.takes_literals { 100 * WANTED } else { 0 } {
        examples.extend(draw_position(game, &region, Aim::Varied, &mut random, budget)?);
        if examples.len() == WANTED {
            break;
        }
    }
    Ok(examples)
}

/// Whether sums of such positions are as easy to solve as their parts.
fn add_up(game: &mut Game, positions: &[Position], budget: &Budget) -> Result<bool> {
    const WORK: u64 = 1 << 25;
    for position in positions {
        if budget.side_question(WORK, || game.grundy(position, budget))?.flatten().is_none() {
            return Ok(false);
        }
    }
    Ok(game.referee.has_grundy_values())
}

/// Whether a program would take the case for no case at all, or for the end of its input.
pub(super) fn is_blank(game: &Game, case: &Position) -> bool {
    let Terms { region, is_written, is_zero_ended, purpose, .. } = &game.terms;
    let text = case.as_text().filter(|_| !is_written && *purpose != Use::Solving);
    text.is_some_and(|text| match text.is_empty() {
        true => !region.has_zeros,
        false => *is_zero_ended && is_zeros(text),
    })
}

pub(crate) fn scales_up_to(game: &Game, scale: Scale) -> Vec<Scale> {
    let whole = region_at(game, scale).bounds;
    let grow = |it: &Bounds| {
        let larger = Bounds { size: it.size.saturating_mul(4), length: it.length * 2 };
        (it.size < whole.size || it.length < whole.length).then(|| within(larger, whole))
    };
    std::iter::successors(Some(within(whole, usual_bounds(game))), grow).map(as_scale).collect()
}

pub(crate) fn boundary_cases(
    game: &mut Game,
    small: &[Position],
    scale: Scale,
    budget: &Budget,
) -> Result<Vec<Position>> {
    let (region, mut cases) = (region_at(game, scale), Vec::new());
    if game.about.lists_positions {
        return Ok(cases);
    }
    for boundary in [1i64 << 31, 1 << 32, 1 << 53] {
        for numbers in small.iter().take(12).map(Position::numbers) {
            let Some(last) = (0..numbers.len()).rfind(|&it| region.pin(it).is_none()) else {
                continue;
            };
            let raised = [boundary - 1, boundary].map(|it| it.saturating_add(numbers[last]));
            for raised in raised.into_iter().filter(|&it| it <= region.bounds.size) {
                let case = [&numbers[..last], &[raised], &numbers[last + 1..]].concat().into();
                cases.extend(game.referee.is_legal(&case, budget)?.then_some(case));
            }
        }
    }
    Ok(cases)
}

pub(crate) fn has_draws(game: &mut Game, cases: &[Position], budget: &Budget) -> Result<bool> {
    for case in cases {
        if game.outcome(case, budget)? == Outcome::Draw {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Casebook for Game {
    fn confine(
        &mut self,
        confines: &Confines,
        layout: &Layout,
        scale: Scale,
        budget: &Budget,
    ) -> Result<()> {
        let bounds = check_bounds(self, self.about.contest.overridden(scale))?;
        if let Some(from) = confines.from {
            check_range(Setting::From, from, self.about.field.least..=self.about.field.most)?;
            if from > bounds.size {
                return Err(Error::usage(
                    msg!("from-above-size", from, size = bounds.size; From, Size),
                ));
            }
        }
        let mut region = Region::new(confines.from.unwrap_or(self.about.least), bounds);
        let (is_stress, is_zero_ended) =
            (confines.purpose == Use::Stress, layout.cases == Some(Cases::ZeroEnded));
        region.fixed = read_pins(self, &confines.fixed)?;
        region.has_zeros =
            !is_zero_ended && (confines.from.is_some() || is_stress && self.about.states_limits);
        keep_defaults(self, &mut region, !is_stress, budget)?;

        let (arity, examples) =
            (lengths_in(self, &region).0, draw_examples(self, &region, budget)?);
        let is_written = match examples.first() {
            Some(example) => self.referee.write(example, budget)?.is_some(),
            None => false,
        };
        let may_sum = may_sum(self, &region);
        region.bounds = self.about.contest;
        if is_stress && may_sum && scale.length.is_none() && !is_written {
            if !layout.sized
                && layout.cases == Some(Cases::Counted)
                && self.about.is_set_on_one_heap
            {
                region.bounds.length = arity;
            } else if layout.sized && bounds.length == arity && add_up(self, &examples, budget)? {
                region.bounds.length = arity * USUAL_PARTS;
            }
        }
        let has_sums = may_sum && region.bounds.overridden(scale).length >= 2 * arity;
        if has_sums
            && is_written
            && !layout.sized
            && layout.cases.is_some_and(|it| it != Cases::One)
        {
            return Err(Error::usage(msg!("write-sums-unsized", arity; Length, Sized)));
        }
        self.terms =
            Terms { region, has_sums, is_written, is_zero_ended, purpose: confines.purpose };
        Ok(())
    }

    fn small_cases(&mut self, scale: Scale, budget: &Budget) -> Result<Vec<Position>> {
        let (mut region, usual) = (region_at(self, scale), usual_bounds(self));
        let most = Bounds { length: self.about.arity().unwrap_or(0).max(4), ..usual };
        let most = if self.about.rising.is_some() { usual } else { most };
        region.bounds = within(region.bounds, most);
        region.least = region.least.max(-usual.size);
        let mut cases = Vec::new();
        Stop::finish(each_in(self, &region, budget, &mut |game, position| {
            if !region.leaves_out_zeros(position, game.parameters()) && !is_blank(game, position) {
                cases.push(position.clone());
            }
            if cases.len() < SMALL_CASES { Ok(()) } else { Err(Stop::Enough) }
        }))?;
        Ok(cases)
    }

    fn seeded_case(&mut self, draw: Draw, budget: &Budget) -> Result<Position> {
        const REDRAWS: usize = 100;
        let (mut region, mut random) = (region_at(self, draw.scale), draw.random());
        if draw.aim == Aim::Sample {
            region.bounds = within(region.bounds, shifted(self, self.about.practice));
        }
        for _ in 0..REDRAWS {
            let case = sample(self, &region, draw.aim, draw.wanted, &mut random, budget)?;
            if !is_blank(self, &case) {
                return Ok(case);
            }
        }
        sample(self, &region, draw.aim, None, &mut random, budget)
    }

    fn smaller_cases(&mut self, case: &Position, budget: &Budget) -> Result<Vec<Position>> {
        let mut smaller = smaller_positions(self, case, &self.terms.region.clone(), budget)?;
        smaller.retain(|it| !is_blank(self, it));
        Ok(smaller)
    }

    fn case_text(&mut self, case: &Position, layout: &Layout, budget: &Budget) -> Result<String> {
        if let Some(written) = self.referee.write(case, budget)? {
            let parts = case.length() / self.about.parameters.len();
            let size = (layout.sized && self.terms.has_sums).then(|| parts.to_string());
            // Judges' data has no trailing spaces, and one line break at its end.
            let lines = size.as_deref().into_iter().chain(written.trim_end().lines());
            return Ok(lines.flat_map(|line| [line.trim_end(), "\n"]).collect());
        }
        if let (Some(records), true) = (self.about.records, layout.sized) {
            return Ok(counted_text(records, case.numbers()));
        }
        let (parameters, region) = (&self.about.parameters, &self.terms.region);
        let shortened = (region.unwritten > 0).then(|| region.written(case, parameters));
        let case = shortened.as_ref().unwrap_or(case);
        let mut text = String::new();
        if layout.sized {
            let string = case.as_text().filter(|_| parameters[0].kind == Kind::Text);
            text = format!("{}\n", string.map_or(case.length(), |string| string.chars().count()));
        }
        let mut typed = case.to_string();
        if case.as_numbers().is_none() {
            let is_for_us = self.terms.purpose == Use::Solving;
            let word = |(argument, parameter): (Literal, &Parameter)| match argument {
                // Only we read quotes.
                Literal::Text(text) if parameter.kind == Kind::Text && !is_for_us => text,
                argument => argument.to_string(),
            };
            // A string of one zero must not pass for the end of a zero-ended file.
            if !is_for_us || is_zeros(&typed) {
                let arguments =
                    case.arguments(parameters).into_iter().zip(parameters.iter().cycle());
                typed = arguments.map(word).collect::<Vec<_>>().join(" ");
            }
        }
        Ok(text + &typed + "\n")
    }

    fn generated_text(&mut self, draw: Draw, layout: &Layout, budget: &Budget) -> Result<String> {
        let mut random = draw.random();
        let wanted = if random.one_in(2) { Outcome::Loss } else { Outcome::Win };
        let region = region_at(self, draw.scale);
        let case = sample(self, &region, draw.aim, Some(wanted), &mut random, budget)?;
        self.case_text(&case, layout, budget)
    }

    fn zeros(&self) -> String {
        Position::from(vec![0; self.about.arity().unwrap_or(1) - self.terms.region.unwritten])
            .to_string()
    }

    fn solve_case(
        &mut self,
        case: &Position,
        layout: &Layout,
        sink: Sink,
        budget: &Budget,
    ) -> Result<()> {
        match sink {
            Sink::Line(lines) => {
                lines.extend(judge_line(self, case, layout, budget)?.as_bytes());
                lines.push(b'\n');
            }
            Sink::Facts(facts) => *facts = facts_of(self, case, layout, budget)?,
            Sink::Explanation(explanation) => {
                *explanation = self.explain(case, budget)?;
                if layout.answer == Some(Answer::Length) {
                    let length = self.length(case, budget)?;
                    explanation
                        .headline
                        .extend(length.map(|length| msg!("headline-length", length)));
                }
            }
        }
        Ok(())
    }

    fn protocol(&self, _: &Layout, bits: Option<[u32; 2]>) -> Result<Option<Box<dyn Protocol>>> {
        refuse_settings(&self.about.name, &[(Setting::Bits, bits.is_some())]).map(|()| None)
    }
}
