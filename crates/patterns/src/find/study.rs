//! The searches that are made on one sample, in the order that wastes least.

use std::cmp::Reverse;
use std::rc::Rc;

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::{Budget, Position, Result};

use super::hints;
use crate::evidence::{Case, Evidence, Meter};
use crate::expr::Binary::{Eq, Lt, Ne};
use crate::expr::{Expr, Input, Names, Node, call, item, polished, substitute};
use crate::features::{Shape, Value, lists};
use crate::learn::{Effort, Search};
use crate::order::Point;
use crate::priced::Priced;
use crate::sample::Sample;
use crate::{Findings, Formula, Kind, Range, detect};

pub(crate) struct Study {
    pub(super) sample: Sample,
    pub(super) names: Names,
    /// The game's own. A point's further arguments are the values of the user's features.
    pub(super) parameters: Vec<Parameter>,
    pub(super) range: Range,
    pub(super) proved: Option<Vec<(Kind, Node)>>,
}

/// The searches for one kind of value: on all positions, and on those without zeros.
pub(super) struct Question<'a> {
    pub whole: Search<'a>,
    pub from_one: Option<Search<'a>>,
}

impl Question<'_> {
    /// Tells whether it has a formula for all positions.
    fn ask(&mut self, effort: Effort) -> bool {
        let Some(from_one) = &mut self.from_one else { return self.whole.run(effort) };
        if self.whole.run(Effort::Glance) {
            return self.whole.run(effort);
        }
        // Whatever holds everywhere holds from 1, where it may be simpler.
        if !from_one.run(effort) {
            self.whole.deciding =
                from_one.deciding.take().filter(|it| self.whole.evidence.is_decided_by(it));
            return false;
        }
        let without_zeros = |part: &Expr| match *part {
            Expr::Parameter(index, Shape::Row) => Some(call(
                &lists::KEPT,
                &[&Ne.by(&item(), 0), &Rc::new(Expr::Parameter(index, Shape::Row))],
            )),
            _ => None,
        };
        for Priced { node, price } in from_one.best.iter().cloned() {
            self.whole.suggest(Priced::new(node.clone(), price.min(8)));
            substitute(&node, &without_zeros)
                .into_iter()
                .for_each(|it| self.whole.suggest(Priced::new(it, price.min(8) + 2)));
        }
        self.whole.run(effort)
    }
}

impl Study {
    pub fn new(parameters: &[Parameter], sample: Sample, range: &Range) -> Self {
        let names = Names::default();
        let mut study = Self {
            sample,
            names,
            parameters: parameters.to_vec(),
            range: range.clone(),
            proved: None,
        };
        let input = |(index, parameter): (usize, &Parameter)| {
            let is_none = study.sample.points.iter().all(|it| it.arguments[index] == Literal::None);
            let unknown = Input::new(parameter.name(), Shape::Number);
            (study.sample.inputs.contains(&index) && !is_none)
                .then(|| study.input(index, parameter.name()).unwrap_or(unknown))
        };
        let points = || study.sample.points.iter();
        let is_wide = |it: &Literal| !it.to_string().is_ascii();
        study.names = Names {
            scale: study.sample.scale,
            inputs: parameters.iter().enumerate().map(input).collect(),
            is_signed: points()
                .any(|it| it.least(study.sample.inputs.iter().copied()).is_some_and(|it| it < 0)),
            is_unicode: points()
                .any(|it| it.position.as_numbers().is_none() && it.arguments.iter().any(is_wide)),
        };
        study
    }

    /// An argument as a formula sees it, unless no feature takes its values.
    pub(super) fn input(&self, index: usize, name: &str) -> Option<Input> {
        let values = || self.sample.points.iter().rev().map(|it| &it.arguments[index]);
        let shape = match values().find_map(Shape::of)? {
            Shape::Truth if values().any(|it| matches!(it, Literal::Int(_))) => Shape::Number,
            shape => shape,
        };
        Some(Input {
            is_set: values().any(|it| matches!(it, Literal::Set(_))),
            ..Input::new(name, shape)
        })
    }

    /// What a formula says at each point, and the truth.
    fn verdicts(&self, formula: &Formula) -> impl Iterator<Item = (Option<i64>, Option<i64>)> {
        self.points().map(|it| {
            (formula.node.at(&arguments_of(&it.arguments, &formula.names)), it.value(formula.kind))
        })
    }

    pub(super) fn bears_out(&self, formula: &Formula) -> bool {
        self.verdicts(formula).all(|(said, truth)| said == truth)
    }

    /// Whether a formula is wrong at a point where it has a value.
    pub(super) fn refutes(&self, formula: &Formula) -> bool {
        self.verdicts(formula).any(|(said, truth)| said.is_some() && said != truth)
    }

    /// A case's position, without the defaults at its end.
    pub(super) fn position(&self, case: &Case) -> Position {
        let points = &self.sample.points;
        let point =
            points.get(case.rank).unwrap_or_else(|| &self.sample.further[case.rank - points.len()]);
        match self.sample.inputs.last().filter(|&last| last + 1 < self.parameters.len()) {
            Some(&last) => {
                Position::from_arguments(&self.parameters, point.arguments[..=last].to_vec())
            }
            None => point.position.clone(),
        }
    }

    pub(super) fn is_positive(&self, point: &Point) -> bool {
        self.sample.least_in(point).is_none_or(|least| least > 0)
    }

    pub fn findings(&self, effort: Effort, budget: &Budget) -> Result<Findings> {
        let found = self.by_size(|point| point.largest, effort, budget)?;
        // Play may run towards 0 from both sides, and then the least numbers show only one of them.
        let spans_zero = self.range.from < 0 && found.coverage.largest > 0;
        let merit = |found: &Findings| (found.formulas.len(), Reverse(found.width().max(100)));
        if !spans_zero
            || merit(&found) == (1 + usize::from(self.sample.numbers.is_some()), Reverse(100))
        {
            return Ok(found);
        }
        let other = self.by_size(|point| point.magnitude, effort, budget)?;
        Ok(if merit(&other) > merit(&found) { other } else { found })
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.sample.points.iter().chain(&self.sample.further)
    }

    /// One for each point, as yet without a value.
    fn cases(&self, size: fn(&Point) -> i64) -> Vec<Case> {
        let case = |(rank, point): (usize, &Point)| Case {
            arguments: arguments_of(&point.arguments, &self.names),
            value: 0,
            size: size(point),
            length: point.length,
            rank,
        };
        self.points().enumerate().map(case).collect()
    }

    fn evidence<'a>(
        &'a self,
        cases: &[Case],
        kind: Kind,
        is_kept: &dyn Fn(&Point) -> bool,
        meter: &'a Meter,
    ) -> Evidence<'a> {
        let kept = self.points().zip(cases).filter(|it| is_kept(it.0));
        let valued = kept
            .filter_map(|(point, case)| Some(Case { value: point.value(kind)?, ..case.clone() }));
        let (cases, further) = valued.partition(|it| it.rank < self.sample.points.len());
        Evidence::new(kind, &self.names, cases, further, meter)
    }

    /// Brings findings up to date with the points that were added since.
    pub(super) fn recheck(&self, found: &mut Findings, budget: &Budget) -> Result<()> {
        let meter = Meter::new(budget, 0);
        found.coverage = self.sample.coverage(&self.range, |_| true);
        found.recurrences.retain(|it| {
            let evidence =
                self.evidence(&self.cases(|point| point.largest), it.kind, &|_| true, &meter);
            detect::recurrence(&evidence, false).is_some()
        });
        meter.finish(())
    }

    fn by_size(
        &self,
        size: fn(&Point) -> i64,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Findings> {
        let mut findings = Findings {
            coverage: self.sample.coverage(&self.range, |_| true),
            ..Findings::default()
        };
        if self.sample.points.is_empty() {
            return Ok(findings);
        }
        let (meter, names) = (Meter::new(budget, effort.terms()), Rc::new(self.names.clone()));
        let cases = self.cases(size);
        let evidence =
            |kind, is_kept: &dyn Fn(&Point) -> bool| self.evidence(&cases, kind, is_kept, &meter);
        let positive = self.sample.points.iter().filter(|it| self.is_positive(it)).count();
        let has_zeros = self.range.from == 0
            && (100..self.sample.points.len().saturating_sub(1)).contains(&positive);
        let both = |kind| {
            (
                evidence(kind, &|_| true),
                has_zeros.then(|| evidence(kind, &|it| self.is_positive(it))),
            )
        };
        let (of_numbers, of_losses) = (self.sample.numbers.map(both), both(Kind::Lose));
        findings.fitted = of_losses.0.seen.len();
        let formula =
            |kind, node, is_proved| Formula { kind, is_proved, node, names: names.clone() };
        if let Some(proved) = &self.proved {
            let formulas = proved.iter().map(|(kind, node)| formula(*kind, node.clone(), true));
            findings.formulas = formulas.filter(|it| self.bears_out(it)).collect();
            return Ok(findings);
        }

        let (mut numbers, mut losses) = (of_numbers.as_ref().map(question), question(&of_losses));
        ask_both(numbers.as_mut(), &mut losses, effort);
        let mut borrowed = 0;
        for Question { whole, .. } in numbers.iter().chain([&losses]) {
            let (evidence, kind) = (whole.evidence, whole.evidence.kind);
            // That nobody ever loses a game of points is no news.
            let is_empty = |it: &&Priced| {
                self.sample.numbers == Some(Kind::Score)
                    && kind == Kind::Lose
                    && it.node.cost() == 1
            };
            let best = whole.best.as_ref().filter(|it| !is_empty(it));
            findings
                .formulas
                .extend(best.map(|it| formula(kind, finished(evidence, &it.node), false)));
            let recurrence =
                self.sample.scale.is_none().then(|| detect::recurrence(evidence, best.is_some()));
            findings.recurrences.extend(recurrence.flatten());
            borrowed = borrowed.max(whole.borrowed.len());
        }
        findings.fitted += borrowed;
        findings.is_too_few = !of_losses.0.is_enough();
        findings.hints = hints::gather(self, &findings, numbers.as_ref(), &losses, &names);
        meter.finish(findings)
    }
}

fn question<'a>((whole, from_one): &'a (Evidence<'a>, Option<Evidence<'a>>)) -> Question<'a> {
    Question { whole: Search::new(whole), from_one: from_one.as_ref().map(Search::new) }
}

/// Values tell who loses, so they are not worth a long search where that cannot be told.
fn ask_both(numbers: Option<&mut Question>, losses: &mut Question, effort: Effort) {
    let Some(numbers) = numbers else {
        losses.ask(effort);
        return;
    };
    let is_score = numbers.whole.evidence.kind == Kind::Score;
    let has_values = numbers.ask(if is_score { effort } else { effort.min(Effort::Quick) });
    for Priced { node, price } in numbers.whole.best.iter() {
        // Left loses by starting from a value of 0.
        let bound = numbers.whole.evidence.names.scale.is_some().into();
        losses
            .whole
            .suggest(Priced::new(if is_score { Lt } else { Eq }.by(node, bound), price + 1));
    }
    let has_losses = losses.ask(match (has_values, is_score) {
        (true, _) if numbers.whole.best.iter().all(|it| it.price <= 5) => Effort::Glance,
        (false, false) => effort,
        _ => effort.min(Effort::Quick),
    });
    if has_losses || has_values {
        numbers.ask(effort);
    }
}

/// A formula as a person would put it, provided that it is still right.
pub(super) fn finished(evidence: &Evidence, node: &Node) -> Node {
    Some(polished(node))
        .filter(|it| it == node || evidence.confirms(it))
        .unwrap_or_else(|| node.clone())
}

pub(super) fn arguments_of(literals: &[Literal], names: &Names) -> Rc<[Value]> {
    let value = |(argument, input): (&Literal, &Option<Input>)| {
        input.as_ref().map_or(Value::Missing, |it| Value::of(argument, it.shape))
    };
    literals.iter().zip(&names.inputs).map(value).collect()
}
