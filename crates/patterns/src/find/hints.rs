//! What is worth knowing of a game for which no formula was found.

use std::rc::Rc;

use super::Study;
use super::study::{Question, finished};
use crate::evidence::{Case, Evidence};
use crate::expr::{Names, Node, int, not, polished};
use crate::learn::{Search, simplest};
use crate::{Findings, Formula, Hint, HintKind, Kind, Range};

/// The positions that a hint lists.
const LISTED: usize = 10;
/// A longer formula that is wrong as well helps nobody.
const WIDEST_MISS: u32 = 120;

pub(super) fn gather(
    study: &Study,
    found: &Findings,
    numbers: Option<&Question>,
    losses: &Question,
    names: &Rc<Names>,
) -> Vec<Hint> {
    let has = |kind| {
        found.formulas.iter().any(|it| it.kind == kind)
            || found.recurrences.iter().any(|it| it.kind == kind)
    };
    let is_score = study.sample.numbers == Some(Kind::Score);
    if has(Kind::Score) || !is_score && (has(Kind::Grundy) || has(Kind::Lose)) {
        return Vec::new();
    }
    let hint = |kind, formula: Option<(Kind, Node)>, cases: Vec<&Case>| Hint {
        kind,
        formula: formula.map(|(kind, node)| Formula {
            kind,
            is_proved: false,
            node,
            names: names.clone(),
        }),
        positions: cases.iter().take(LISTED).map(|it| study.position(it)).collect(),
        count: cases.len(),
        coverage: found.coverage.clone(),
    };
    let questions = || numbers.into_iter().chain((!is_score).then_some(losses));
    let mut hints = Vec::new();
    for search in questions().filter_map(|it| it.from_one.as_ref()) {
        let Some(best) = &search.best else { continue };
        let formula = (search.evidence.kind, finished(search.evidence, &best.node));
        let coverage = study
            .sample
            .coverage(&Range { from: 1, ..study.range.clone() }, |it| study.is_positive(it));
        hints.push(Hint { coverage, ..hint(HintKind::FromOne, Some(formula), Vec::new()) });
    }
    if !hints.is_empty() {
        return hints;
    }
    // Short of a claim, since so few values fit something or other.
    let is_tiny = losses.whole.evidence.all().count() < 64;
    let fitting = questions()
        .filter(|_| is_tiny)
        .find_map(|it| Some((it.whole.evidence.kind, polished(&simplest(it.whole.evidence)?))));
    hints.extend(fitting.map(|it| Hint {
        count: losses.whole.evidence.all().count(),
        ..hint(HintKind::Fits, Some(it), Vec::new())
    }));
    let near = questions()
        .filter(|_| hints.is_empty())
        .find_map(|it| Some((it.whole.evidence.kind, near_miss(it)?)));
    hints.extend(
        near.map(|(kind, (node, wrong))| hint(HintKind::NearMiss, Some((kind, node)), wrong)),
    );
    let deciding = questions()
        .map(|it| &it.whole)
        .rev()
        .find_map(|it| Some((it.evidence.kind, polished(it.deciding.as_ref()?))));
    hints.extend(deciding.map(|it| hint(HintKind::Deciding, Some(it), Vec::new())));
    if is_score {
        return hints;
    }
    for (kind, loses) in [(HintKind::Sufficient, true), (HintKind::Necessary, false)] {
        if let Some((node, count)) = one_sided(&losses.whole, loses) {
            let node = polished(&if loses { node } else { not(&node) });
            hints.push(Hint { count, ..hint(kind, Some((Kind::Lose, node)), Vec::new()) });
        }
    }
    let lost = in_order(losses.whole.evidence.all().filter(|case| case.value == 1));
    hints.extend((!lost.is_empty()).then(|| hint(HintKind::Losses, None, lost)));
    hints
}

/// A parameter such as `min` leaves no way to call that function. A formula that does becomes a
/// hint, and hints call the parameter something else.
pub(super) fn mind_hidden_functions(found: &mut Findings) {
    let is_hidden = |it: &Formula| it.names.hide_part_of(&it.expression());
    let hint = |formula| Hint {
        kind: HintKind::Renamed,
        formula: Some(formula),
        count: 0,
        positions: Vec::new(),
        coverage: found.coverage.clone(),
    };
    let renamed: Vec<_> = found.formulas.extract_if(.., |it| is_hidden(it)).map(hint).collect();
    found.hints.splice(..0, renamed);
    for formula in
        found.hints.iter_mut().filter_map(|it| it.formula.as_mut()).filter(|it| is_hidden(it))
    {
        formula.names = Rc::new(formula.names.for_function());
    }
}

fn in_order<'a>(cases: impl Iterator<Item = &'a Case>) -> Vec<&'a Case> {
    let mut cases: Vec<_> = cases.collect();
    cases.sort_by_key(|case| (case.size, case.length, case.rank));
    cases
}

/// How many cases the commonest value is wrong at.
fn errors_of_a_constant(evidence: &Evidence, cases: &[Case]) -> usize {
    let mut values: Vec<_> = cases.iter().map(|case| case.value).collect();
    values.sort_unstable();
    let commonest =
        values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0]);
    evidence.errors(&int(commonest), cases.iter()).count()
}

/// A formula that has few errors, and far fewer than a constant, on the unseen positions too.
fn near_miss<'a>(question: &'a Question) -> Option<(Node, Vec<&'a Case>)> {
    let evidence = question.whole.evidence;
    let mut nodes: Vec<_> = question
        .whole
        .near
        .iter()
        .chain(question.from_one.iter().flat_map(|it| &it.near))
        .collect();
    nodes.sort_by_key(|node| node.cost());
    nodes.dedup();
    let most = |cases: &[Case]| (errors_of_a_constant(evidence, cases) / 3).min(cases.len() / 5);
    let most = [most(&evidence.seen), most(&evidence.unseen)];
    let missed =
        nodes.into_iter().map(polished).filter(|it| it.width() <= WIDEST_MISS).filter_map(|node| {
            let mut wrong = Vec::new();
            for (cases, most) in [&evidence.seen, &evidence.unseen].into_iter().zip(most) {
                let errors: Vec<_> = evidence.errors(&node, cases.iter()).take(most + 1).collect();
                (errors.len() <= most).then(|| wrong.extend(errors))?;
            }
            (!wrong.is_empty()).then(|| (node, in_order(wrong.into_iter())))
        });
    // A formula that is twice as long must have a quarter of the errors.
    missed.min_by_key(|(node, wrong)| wrong.len() as u64 * u64::from(node.cost() + 4).pow(2))
}

/// A condition under which the mover always loses, or never, and how often it holds. It must
/// explain a good part of the unseen positions of that kind.
fn one_sided(search: &Search, loses: bool) -> Option<(Node, usize)> {
    let evidence = search.evidence;
    let alike = evidence.unseen.iter().filter(|case| case.value == i64::from(loses)).count();
    let conditions = search.one_sided.iter().filter(|it| it.1 == loses);
    let counted = conditions.filter_map(|(node, _)| {
        let count = |cases: &[Case]| {
            cases.iter().try_fold(0, |count, case| {
                let holds =
                    node.at(&case.arguments).filter(|_| evidence.affords(8 + case.length))? == 1;
                (!holds || case.value == i64::from(loses)).then_some(count + usize::from(holds))
            })
        };
        let (seen, unseen) = (count(&evidence.seen)?, count(&evidence.unseen)?);
        // Where the other outcome is rare, a condition could miss all its cases by luck.
        let others = evidence.unseen.len() - alike;
        let is_telling = 10 * unseen >= alike
            && unseen as u64 * others as u64 >= 12 * evidence.unseen.len() as u64;
        is_telling.then(|| (node.clone(), seen + unseen))
    });
    counted.max_by_key(|(node, count)| *count as u64 * 1000 / u64::from(node.cost() + 12))
}
