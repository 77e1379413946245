//! Tests a guess against every position of a range.

use surewin_engine::game::Play;
use surewin_engine::partisan::{Dyadic, Valuation};
use surewin_engine::{Budget, Error, ErrorKind, Game, Message, Outcome, Position, Result, msg};
use surewin_rules::Expression;
use surewin_rules::workspace::fraction_at;

use crate::order::{Point, left_by};
use crate::sample::Sample;
use crate::{Coverage, Kind, Range};

/// How a guess fared: these three are all that can happen.
#[derive(Debug)]
pub enum Verdict {
    /// It is right at every position tried, which proves nothing about the others.
    Agrees(Coverage),
    /// It is wrong here, and right at every smaller position.
    Refuted(Box<Counterexample>),
    /// It has no value at some position, or a limit stopped it there. The error points into it and names the position.
    Fails(Error),
}

/// A position at which a guess is wrong.
#[derive(Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The position.
    pub position: Position,
    /// What the guess says: a Grundy value, a score, or 1 for a loss and 0 for none.
    pub guessed: i64,
    /// Who really wins.
    pub outcome: Outcome,
    /// The real Grundy value, if that is what was guessed.
    pub grundy: Option<u64>,
    /// The real score, if that is what was guessed.
    pub score: Option<i64>,
    /// What the guess says and the real value, if a partisan value was guessed. `guessed` is then rounded.
    pub values: Option<(Dyadic, Valuation)>,
    /// What is left by the move that shows it, where one move does.
    pub option: Option<Position>,
    /// Why the guess cannot be right, in a sentence.
    pub reason: Message,
    /// How many smaller positions agreed.
    pub agreed: usize,
}

/// Tests `guess`, which was compiled for the game's parameters, from the smallest position up.
///
/// # Errors
/// The range has no position, Grundy values or scores are guessed where there are none, the rules fail,
/// or the budget runs out outside the guess.
pub fn check(
    game: &mut Game,
    kind: Kind,
    guess: &Expression,
    range: &Range,
    budget: &Budget,
) -> Result<Verdict> {
    // A given range may be as large as a table can be, so its points are made one at a time.
    let solved = range.to.map(|to| range.solve(game, to, range.length, budget)).transpose()?;
    let (numbers, points): (_, Box<dyn Iterator<Item = Point>>) = match &solved {
        Some(solved) => (solved.numbers(), Box::new(solved.points(budget)?)),
        None => {
            let Sample { points, numbers, .. } = Sample::collect(game, range, budget)?;
            (numbers, Box::new(points.into_iter()))
        }
    };
    let (mut points, mut coverage) = (points.peekable(), Coverage::new(range));
    if points.peek().is_none() {
        return Err(Error::new(ErrorKind::Usage, msg!("check-no-positions")));
    }
    let is_partisan = game.play() == Play::Conway;
    let refusal = match (kind, numbers) {
        (Kind::Value, _) => (!is_partisan).then(|| msg!("check-no-values")),
        (Kind::Grundy | Kind::Score, _) if is_partisan => Some(msg!("check-values-instead"; Value)),
        (Kind::Grundy, Some(Kind::Score)) => Some(msg!("check-scores-instead"; Score)),
        (Kind::Grundy, None) => Some(msg!("check-no-grundy"; Lose)),
        (Kind::Score, Some(Kind::Grundy) | None) => Some(msg!("check-no-scores"; Lose)),
        _ => None,
    };
    refusal.map_or(Ok(()), |cause| Err(Error::new(ErrorKind::Usage, cause)))?;
    for (agreed, point) in points.enumerate() {
        budget.spend(4 + point.position.work())?;
        let failure = |error: Error| {
            let position = point.position.abridged();
            Ok(Verdict::Fails(error.noting(msg!("check-failed-at", position))))
        };
        if kind == Kind::Value {
            match fraction_at(guess, &point.arguments, budget) {
                Ok(guessed)
                    if let Some(found) = wrong_value(game, &point, guessed, agreed, budget)? =>
                {
                    return Ok(Verdict::Refuted(Box::new(found)));
                }
                Ok(_) => coverage.add(&point),
                Err(error) => return failure(error),
            }
            continue;
        }
        let guessed = match guess.evaluate(&point.arguments, budget) {
            Ok(value) if kind != Kind::Lose => value,
            Ok(value) => i64::from(value != 0),
            Err(error) => return failure(error),
        };
        if Some(guessed) != point.value(kind) {
            let position = point.position.clone();
            let outcome = game.outcome(&position, budget)?;
            let [grundy, score] =
                [Kind::Grundy, Kind::Score].map(|it| point.number.filter(|_| kind == it));
            let (option, reason) = match (grundy, score) {
                (Some(value), _) => show_value(game, &point, value, guessed, budget)?,
                (_, Some(_)) => show_score(game, &position, budget)?,
                _ => show_outcome(game, &position, outcome, budget)?,
            };
            let grundy = grundy.map(i64::unsigned_abs);
            let found = Counterexample {
                position,
                guessed,
                outcome,
                grundy,
                score,
                values: None,
                option,
                reason,
                agreed,
            };
            return Ok(Verdict::Refuted(Box::new(found)));
        }
        coverage.add(&point);
    }
    Ok(Verdict::Agrees(coverage))
}

fn wrong_value(
    game: &mut Game,
    point: &Point,
    guessed: Dyadic,
    agreed: usize,
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    if point.fraction == Some(guessed) {
        return Ok(None);
    }
    // A table has no values at all once one is too intricate.
    let value = game.valuation(&point.position, budget)?.filter(|it| it.number() != Some(guessed));
    let outcome = game.outcome(&point.position, budget)?;
    Ok(value.map(|value| Counterexample {
        position: point.position.clone(),
        guessed: guessed.to_float() as i64,
        outcome,
        grundy: None,
        score: None,
        option: None,
        reason: if value.number().is_some() {
            msg!("check-simplest-number")
        } else {
            msg!("check-no-number")
        },
        values: Some((guessed, value)),
        agreed,
    }))
}

/// A move's result, if one shows the truth, and the sentence that says so.
type Evidence = (Option<Position>, Message);

fn show_score(game: &mut Game, position: &Position, budget: &Budget) -> Result<Evidence> {
    let Some(best) = game.winning_move(position, budget)? else {
        return Ok((None, msg!("check-no-move")));
    };
    let (option, gain) = (left_by(game, position, Some(&best), budget)?.0, best.gain());
    let after = option.as_ref().map(Position::abridged).unwrap_or_default();
    Ok((option, msg!("check-best-move", after, gain)))
}

fn show_outcome(
    game: &mut Game,
    position: &Position,
    outcome: Outcome,
    budget: &Budget,
) -> Result<Evidence> {
    let winning = match outcome {
        Outcome::Win => game.winning_move(position, budget)?,
        _ => None,
    };
    let (option, count) = left_by(game, position, winning.as_ref(), budget)?;
    let reason = match (&option, outcome) {
        (Some(after), _) => msg!("check-winning-move", after = after.abridged()),
        _ if count == 0 => msg!("check-no-move"),
        (None, Outcome::Loss) => msg!("check-every-move-loses", count),
        (None, Outcome::Draw) => msg!("check-draw"),
        (None, Outcome::Win) => msg!("check-decided"),
    };
    Ok((option, reason))
}

fn show_value(
    game: &mut Game,
    point: &Point,
    value: i64,
    guessed: i64,
    budget: &Budget,
) -> Result<Evidence> {
    let Ok(wanted) = u64::try_from(guessed) else { return Ok((None, msg!("check-negative"))) };
    let (mut options, mut bytes) = (Vec::new(), 0);
    game.moves(&point.position, budget, |_, after| {
        bytes += 2 * after.bytes();
        options.push(after);
        Ok(budget.hold_bytes(bytes)?)
    })?;
    if options.is_empty() {
        return Ok((None, msg!("check-no-move")));
    }
    for after in options {
        if game.grundy(&after, budget)? == Some(wanted) {
            let reason = msg!("check-option-has-value", after = after.abridged(), guessed);
            return Ok((Some(after), reason));
        }
    }
    Ok((None, msg!("check-smaller-is-missing", value, guessed)))
}
