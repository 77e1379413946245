//! Looks for formulas on the smaller positions, and keeps those that hold on the larger ones.
//!
//! [`periods`], [`recurrences`] and [`irrationals`] detect structure. For the rest, [`terms`]
//! builds small expressions from [`leaves`], and [`conditions`] joins comparisons of them.

mod conditions;
mod irrationals;
mod leaves;
mod periods;
mod recurrences;
mod terms;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::{Budget, Error, Game, Result};
use terms::Terms;

use crate::expr::{Binary, Expr, Names, Node};
use crate::order::Point;
use crate::sample::Sample;
use crate::{Findings, Formula, Kind, Range};

/// With fewer positions on either side, agreement means little.
const FEWEST: usize = 6;
/// The work allowed for proving a built-in game's period, and the longest table to write for it.
const PROOF_WORK: u64 = 1 << 22;
const LONGEST_TABLE: usize = 20_000;

/// A series starts within this, so that counting along it cannot overflow.
const SERIES_STARTS: std::ops::Range<i64> = -(1 << 62)..1 << 62;

/// The positions that the search sees, and those that are kept from it.
struct Evidence<'a> {
    seen: Vec<&'a Point>,
    unseen: Vec<&'a Point>,
    /// The parameters that a formula may mention.
    inputs: &'a BTreeSet<usize>,
    /// The parameters that vary, if they are all numbers.
    numbers: Vec<usize>,
    /// Whether some position holds a negative number.
    is_signed: bool,
    budget: &'a Budget,
    /// Once the budget has refused, nothing fits any more, and the search ends with this.
    stopped: OnceCell<Error>,
}

fn is_negative(literal: &Literal) -> bool {
    match literal {
        Literal::Int(number) => *number < 0,
        Literal::Tuple(items) => items.iter().any(is_negative),
        _ => false,
    }
}

impl Point {
    fn value(&self, kind: Kind) -> Option<i64> {
        if kind == Kind::Lose { Some(self.loses.into()) } else { self.grundy }
    }

    fn agrees(&self, node: &Node, kind: Kind) -> bool {
        node.at(&self.arguments) == self.value(kind)
    }
}

/// A game's values on consecutive numbers.
struct Series {
    variable: Node,
    first: i64,
    values: Vec<i64>,
}

impl Series {
    fn entries(&self) -> impl Iterator<Item = (i64, i64)> + Clone {
        (self.first..).zip(self.values.iter().copied())
    }

    fn get(&self, number: i64) -> Option<i64> {
        self.values.get(usize::try_from(number - self.first).ok()?).copied()
    }

    /// `node`, mended wherever it is wrong.
    fn mend(&self, node: &Node, kind: Kind, at: impl Fn(i64) -> Option<i64>) -> Node {
        let listed: Vec<_> =
            self.entries().filter(|&(number, value)| at(number) != Some(value)).collect();
        if kind == Kind::Grundy && !listed.is_empty() {
            return Rc::new(Expr::Except {
                key: self.variable.clone(),
                listed,
                usual: node.clone(),
            });
        }
        let among = |value| {
            periods::among(
                &self.variable,
                listed.iter().filter(|it| it.1 == value).map(|it| it.0).collect(),
            )
        };
        let node =
            among(0).map_or(node.clone(), |wins| Binary::Both.of(node, &crate::expr::not(&wins)));
        among(1).map_or(node.clone(), |losses| Binary::Either.of(&losses, &node))
    }
}

impl<'a> Evidence<'a> {
    /// The search sees the points that are small by `size`.
    fn new(sample: &'a Sample, size: fn(&Point) -> i64, budget: &'a Budget) -> Self {
        let (points, first) = (&sample.points, &sample.points[0]);
        let varies = |&index: &usize| {
            points.iter().any(|point| point.arguments[index] != first.arguments[index])
        };
        let mut numbers: Vec<_> = (0..first.arguments.len()).filter(varies).collect();
        if !points.iter().all(|point| {
            numbers.iter().all(|&index| matches!(point.arguments[index], Literal::Int(_)))
        }) {
            numbers.clear();
        }
        let least = points.iter().map(size).min().unwrap_or(0);
        let span = points.iter().map(size).max().unwrap_or(0).saturating_sub(least);
        let cut = least
            + match numbers.len() {
                1 if span >= 2048 => span / 4,
                0 => span.saturating_mul(2) / 3,
                _ => span / 2,
            };
        let longest = points.iter().map(|point| point.length).max().unwrap_or(0);
        let has_shorter = points.iter().any(|point| point.length < longest);
        let longest = if longest > 4 && has_shorter { longest - 1 } else { longest };
        let (seen, unseen) =
            points.iter().partition(|point| size(point) <= cut && point.length <= longest);
        let inputs = &sample.inputs;
        let is_signed =
            points.iter().any(|point| inputs.iter().any(|&it| is_negative(&point.arguments[it])));
        Self { seen, unseen, inputs, numbers, is_signed, budget, stopped: OnceCell::new() }
    }

    /// Pays for work, and says whether the search may go on.
    fn affords(&self, work: usize) -> bool {
        self.stopped.get().is_none()
            && self.budget.spend(work as u64).map_err(|error| self.stopped.set(error)).is_ok()
    }

    fn all_agree<'p>(
        &self,
        mut points: impl Iterator<Item = &'p &'p Point>,
        node: &Node,
        kind: Kind,
    ) -> bool {
        let work = node.cost();
        points.all(|point| self.affords(work + point.length) && point.agrees(node, kind))
    }

    fn fits(&self, node: &Node, kind: Kind) -> bool {
        // Wrong formulas are mostly right on the smallest positions.
        self.all_agree(self.seen.iter().rev(), node, kind)
    }

    fn is_confirmed(&self, node: &Node, kind: Kind) -> bool {
        self.fits(node, kind) && self.all_agree(self.unseen.iter(), node, kind)
    }

    /// The values seen, if one number varies and takes consecutive values.
    fn series(&self, kind: Kind) -> Option<Series> {
        let [index] = self.numbers[..] else { return None };
        let first = self.seen[0].largest;
        let is_consecutive = SERIES_STARTS.contains(&first)
            && self.seen.iter().zip(first..).all(|(point, number)| point.largest == number);
        let values = self.seen.iter().map(|point| point.value(kind)).collect::<Option<_>>()?;
        is_consecutive.then(|| Series { variable: Rc::new(Expr::Parameter(index)), first, values })
    }

    /// `node` if it fits, perhaps after mending a few exceptions at the very start.
    fn fitted(&self, node: &Node, kind: Kind) -> Option<Node> {
        const EXCEPTIONS: usize = 6;
        let start = if self.numbers.len() == 1 { self.seen.len() / 8 } else { 0 };
        if !self.all_agree(self.seen[start..].iter().rev(), node, kind) {
            return None;
        }
        match self.seen[..start].iter().filter(|point| !point.agrees(node, kind)).count() {
            0 => Some(node.clone()),
            1..=EXCEPTIONS => {
                let series = self.series(kind)?;
                let at =
                    |number: i64| node.at(&self.seen[(number - series.first) as usize].arguments);
                Some(series.mend(node, kind, at)).filter(|mended| self.fits(mended, kind))
            }
            _ => None,
        }
    }

    /// The simplest candidate that the unseen positions confirm.
    fn best(&self, mut candidates: Vec<Node>, kind: Kind) -> Option<Node> {
        candidates.sort_by_key(|node| node.cost());
        candidates.into_iter().find(|node| self.is_confirmed(node, kind))
    }
}

/// Looks for formulas for a game's Grundy values and for its losing positions.
///
/// ```
/// use surewin_engine::{Budget, Game};
///
/// let mut game = Game::open("subtraction:1-3")?;
/// let findings = surewin_patterns::find(&mut game, &Default::default(), &Budget::default())?;
/// assert_eq!(findings.formulas[0].expression(), "n % 4");
/// # Ok::<(), surewin_engine::Error>(())
/// ```
///
/// # Errors
/// The game cannot be tabulated over the range, or the budget runs out.
pub fn find(game: &mut Game, range: &Range, budget: &Budget) -> Result<Findings> {
    let sample = Sample::collect(game, range, budget)?;
    let proved = proved_formulas(game, budget)?;
    find_in_sample(game.parameters(), &sample, range, proved.as_deref(), budget)
}

pub(crate) fn find_in_sample(
    parameters: &[Parameter],
    sample: &Sample,
    range: &Range,
    proved: Option<&[(Kind, Node)]>,
    budget: &Budget,
) -> Result<Findings> {
    let found = find_in(parameters, sample, range, proved, |point| point.largest, budget)?;
    // Play may run towards 0 from both sides, and then the least numbers show only one of them.
    let spans_zero = range.from < 0 && found.coverage.largest > 0;
    if !spans_zero || found.formulas.len() > usize::from(sample.has_grundy) {
        return Ok(found);
    }
    let other = find_in(parameters, sample, range, proved, |point| point.magnitude, budget)?;
    Ok(if other.formulas.len() > found.formulas.len() { other } else { found })
}

fn find_in(
    parameters: &[Parameter],
    sample: &Sample,
    range: &Range,
    proved: Option<&[(Kind, Node)]>,
    size: fn(&Point) -> i64,
    budget: &Budget,
) -> Result<Findings> {
    let mut findings = Findings { coverage: sample.coverage(range), ..Findings::default() };
    let Some(example) = sample.points.first() else { return Ok(findings) };
    let evidence = Evidence::new(sample, size, budget);
    let parameters = parameters.iter().map(|it| it.name()).zip(&example.arguments);
    let inputs =
        parameters.enumerate().map(|(index, it)| sample.inputs.contains(&index).then_some(it));
    let names = Rc::new(Names::new(inputs, evidence.is_signed));
    findings.fitted = evidence.seen.len();
    let (is_proved, mut found) = (proved.is_some(), proved.unwrap_or_default().to_vec());
    found.retain(|(kind, node)| evidence.is_confirmed(node, *kind));
    if !is_proved && evidence.seen.len().min(evidence.unseen.len()) >= FEWEST {
        let mut search = Search { evidence: &evidence, terms: None };
        let grundy = if sample.has_grundy { search.grundy()? } else { None };
        let lose = search.lose(grundy.as_ref())?;
        if grundy.is_none() {
            findings.recurrences.extend(recurrences::self_similar(&evidence, &names));
        }
        if lose.as_ref().is_none_or(
            |node| matches!(&**node, Expr::Among(of, _) if matches!(**of, Expr::Parameter(_))),
        ) {
            findings
                .recurrences
                .extend(recurrences::of_losses(&evidence).map(|it| it.recurrence()));
        }
        found.extend(Some(Kind::Grundy).zip(grundy).into_iter().chain(Some(Kind::Lose).zip(lose)));
    }
    let formula = |(kind, node)| Formula { kind, is_proved, node, names: names.clone() };
    findings.formulas = found.into_iter().map(formula).collect();
    evidence.stopped.get().map_or(Ok(findings), |error| Err(error.clone()))
}

/// The formulas of a built-in heap game whose period is proved, and short enough to write out.
fn proved_formulas(game: &mut Game, budget: &Budget) -> Result<Option<Vec<(Kind, Node)>>> {
    let period = budget.side_question(PROOF_WORK, || game.period(budget))?.flatten();
    let Some((start, length)) =
        period.filter(|&(start, length)| start + length <= LONGEST_TABLE as u64)
    else {
        return Ok(None);
    };
    let value = |heap| Ok(game.grundy(&vec![heap as i64].into(), budget)?.unwrap_or(0) as i64);
    let values: Vec<_> = (0..start + length).map(value).collect::<Result<_>>()?;
    let losses: Vec<_> = values.iter().map(|&value| i64::from(value == 0)).collect();
    let is_mixed = losses[start as usize..].contains(&0) && losses[start as usize..].contains(&1);
    let formula = |(kind, values)| {
        let series = Series { variable: Rc::new(Expr::Parameter(0)), first: 0, values };
        (kind, periods::repeating(&series, length as usize, kind))
    };
    Ok(Some(
        [(Kind::Grundy, values)]
            .into_iter()
            .chain(is_mixed.then_some((Kind::Lose, losses)))
            .map(formula)
            .collect(),
    ))
}

struct Search<'a> {
    evidence: &'a Evidence<'a>,
    /// Built only when the detectors leave something to look for.
    terms: Option<Terms<'a>>,
}

impl<'a> Search<'a> {
    fn terms(&mut self) -> Result<&Terms<'a>> {
        let terms = self.terms.take().map_or_else(|| Terms::build(self.evidence), Ok)?;
        Ok(self.terms.insert(terms))
    }

    fn grundy(&mut self) -> Result<Option<Node>> {
        let (evidence, kind) = (self.evidence, Kind::Grundy);
        let mut candidates = periods::detect(evidence, kind);
        if let Some(periodic) = evidence
            .best(candidates.clone(), kind)
            .filter(|it| it.cost() <= 8 || !periods::climbs(it))
        {
            return Ok(Some(periodic));
        }
        candidates.extend(self.terms()?.grundy_formula()?);
        Ok(evidence.best(candidates, kind))
    }

    fn lose(&mut self, grundy: Option<&Node>) -> Result<Option<Node>> {
        let (evidence, kind) = (self.evidence, Kind::Lose);
        // A list of small exceptions is no pattern, and nothing unseen could confirm it.
        if evidence.unseen.iter().all(|point| point.loses == evidence.unseen[0].loses) {
            return Ok(None);
        }
        let mut candidates = periods::detect(evidence, kind);
        let is_periodic = evidence.best(candidates.clone(), kind).is_some();
        candidates.extend(grundy.map(|node| Binary::Eq.by(node, 0)));
        if !is_periodic {
            candidates.extend(conditions::search(evidence, self.terms()?)?);
        }
        let listed = || recurrences::of_losses(evidence)?.formula(evidence);
        Ok(evidence.best(candidates, kind).or_else(listed))
    }
}
