//! Says how far a problem's cases reached, and what they left out.

use super::cases::{USUAL_PARTS, may_sum, region_at};
use super::region::Region;
use super::solve::Game;
use super::space::{free_lengths, is_all_numbers, lengths_in};
use crate::base::{Budget, Message, Result, Setting};
use crate::model::{Cases, Kind, Layout, Literal, Position, Scale};
use crate::topic::{Coverage, Reach, Use};

/// To reach less than one part in this many of what was asked is to fall far short.
const FAR_BELOW: i128 = 4;

fn largest_in(literal: &Literal) -> Option<i64> {
    match literal {
        Literal::Int(number) => Some(*number),
        Literal::Tuple(items) => items.iter().filter_map(largest_in).max(),
        _ => None,
    }
}

pub(crate) fn extend_reach(game: &Game, reach: &mut Reach, case: &Position) {
    if game.about.lists_positions {
        let larger = game.listed.iter().rev().take_while(|(size, _)| Some(**size) > reach.size);
        let mut sizes = larger.filter(|(_, listed)| listed.contains(case)).map(|it| *it.0);
        reach.size = sizes.next().or(reach.size);
        return;
    }
    if game.about.graphs().is_some() {
        reach.size = reach.size.max(case.numbers().iter().copied().max());
        reach.length = reach.length.max(case.length() / 2);
        return;
    }
    let arguments = case.arguments(&game.about.parameters);
    let free = || arguments.iter().enumerate().filter(|it| game.terms.region.pin(it.0).is_none());
    let rows = free()
        .filter_map(|(_, it)| if let Literal::Tuple(row) = it { Some(row.len()) } else { None });
    reach.size = reach.size.max(free().filter_map(|(_, it)| largest_in(it)).max());
    reach.length = reach.length.max(rows.max().unwrap_or(case.length()));
}

pub(crate) fn coverage_of(
    game: &mut Game,
    reach: Reach,
    scale: Scale,
    layout: &Layout,
    budget: &Budget,
) -> Result<Coverage> {
    let (region, mut coverage) = (region_at(game, scale), Coverage::default());
    let (Reach { size, length }, is_flat) = (reach, is_all_numbers(game, &region));
    let (step, longest) =
        if is_flat { lengths_in(game, &region) } else { (1, region.bounds.length) };
    let has_rows = game.about.parameters.iter().any(|it| it.kind == Kind::Row);
    let varies = !game.about.lists_positions && (has_rows || is_flat && longest > step);
    coverage.remarks.extend(size.map(|size| match varies {
        _ if game.about.lists_positions => msg!("reach-listed", size),
        _ if game.about.graphs().is_some() => msg!("reach-graphs", size, length),
        true => msg!("reach-rows", size, length),
        false => msg!("reach-numbers", size),
    }));

    let mut compare = |option: Setting, least: i64, asked: i64, reached: i64| {
        let span = |most: i64| i128::from(most) - i128::from(least) + 1;
        let falls_short = span(reached) * FAR_BELOW < span(asked);
        coverage
            .warnings
            .extend(falls_short.then(|| msg!("reach-far-below", option, asked, reached; Fix)));
    };
    if let Some((asked, reached)) = scale.size.zip(size) {
        compare(Setting::Size, region.least, asked, reached);
    }
    if let Some(asked) = scale.length.filter(|_| length > 0) {
        compare(
            Setting::Length,
            1,
            if varies { asked.min(longest) } else { asked } as i64,
            length as i64,
        );
    }

    let is_stress = game.terms.purpose == Use::Stress;
    if is_stress && is_flat && owes_zeros(game, &region, budget)? {
        coverage.remarks.push(msg!("reach-no-zeros"; From));
    }
    let lacks_sums = length <= step && may_sum(game, &region) && game.referee.has_grundy_values();
    let no_sums = lacks_sums.then(|| msg!("reach-no-sums", length = USUAL_PARTS * step; Length));
    match layout.sized {
        true => coverage.warnings.extend(no_sums),
        false => coverage.remarks.extend(no_sums.filter(|_| scale.length.is_none())),
    }
    if !is_stress && layout.cases == Some(Cases::Counted) && scale.length.is_none() {
        coverage.warnings.extend(doubt_about_sums(game, layout));
    }
    Ok(coverage)
}

/// Whether a position of zeros was left out, though nothing rules it out.
fn owes_zeros(game: &mut Game, region: &Region, budget: &Budget) -> Result<bool> {
    let zeros = region.with_pins(&vec![0; free_lengths(game, region).0]).into();
    let is_left_out = region.least <= 0 && region.leaves_out_zeros(&zeros, game.parameters());
    let is_allowed = !game.terms.is_zero_ended && game.admit(&zeros).is_ok();
    Ok(is_left_out && is_allowed && game.referee.is_legal(&zeros, budget)?)
}

/// Advice for whoever may not expect several heaps in a case, since no length comes before them.
pub(crate) fn doubt_about_sums(game: &Game, layout: &Layout) -> Option<Message> {
    (game.terms.has_sums && !layout.sized && game.about.is_set_on_one_heap)
        .then(|| msg!("reach-bare-sums"; Length))
}
