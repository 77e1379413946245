//! Values that follow from earlier ones: self-similar Grundy values, and losing positions that
//! obey a linear recurrence.

use std::rc::Rc;

use super::Series;
use crate::evidence::{Case, Evidence};
use crate::expr::{Expr, Node, Writer};
use crate::{Kind, Language, Recurrence};

/// The first values of a self-similar series may be anything, up to this many rounds of its base.
const FREE_ROUNDS: i64 = 3;

/// G(base * k + rest) is `slope * k + offset`, plus G(scale * k + shift) if there is an inner term.
#[derive(Clone, Copy)]
struct Rule {
    inner: Option<(i64, i64)>,
    slope: i64,
    offset: i64,
}

impl Rule {
    fn at(self, series: &Series, k: i64) -> Option<i64> {
        let inner = self.inner.map_or(Some(0), |(scale, shift)| series.get(scale * k + shift))?;
        Some(inner + self.slope * k + self.offset)
    }

    fn fit(series: &Series, base: i64, rest: i64) -> Option<Self> {
        let first = series.first / base + FREE_ROUNDS;
        let rounds = first..(series.first + series.values.len() as i64 - rest + base - 1) / base;
        let scales = (1..base).filter(|scale| base % scale == 0);
        let inners =
            scales.flat_map(|scale| (0..=scale).chain([-1]).map(move |shift| Some((scale, shift))));
        [None].into_iter().chain(inners).filter(|_| rounds.end - first >= 8).find_map(|inner| {
            let left = |k| {
                Some(
                    series.get(base * k + rest)?
                        - Self { inner, slope: 0, offset: 0 }.at(series, k)?,
                )
            };
            let slope = left(first + 1)? - left(first)?;
            let rule = Self { inner, slope, offset: left(first)? - slope * first };
            rounds
                .clone()
                .all(|k| rule.at(series, k) == series.get(base * k + rest))
                .then_some(rule)
        })
    }

    /// The right-hand side, with `k` written as given.
    fn write(self, function: &str, k: &str) -> String {
        let inner = self
            .inner
            .map(|(scale, shift)| format!("{function}({})", linear(&[(scale, k), (shift, "")])));
        linear(&[
            (inner.is_some().into(), inner.as_deref().unwrap_or("")),
            (self.slope, k),
            (self.offset, ""),
        ])
    }
}

/// A sum of multiples, the empty name standing for 1.
fn linear(terms: &[(i64, &str)]) -> String {
    let mut text = String::new();
    for &(factor, name) in terms.iter().filter(|term| term.0 != 0) {
        text += [["", "-"], [" + ", " - "]][usize::from(!text.is_empty())][usize::from(factor < 0)];
        text += &match (factor.unsigned_abs(), name) {
            (size, "") => size.to_string(),
            (1, name) => name.to_owned(),
            (size, name) => format!("{size} * {name}"),
        };
    }
    if text.is_empty() { "0".to_owned() } else { text }
}

pub(super) fn self_similar(evidence: &Evidence) -> Option<Recurrence> {
    // Dividing must lead towards the first values, and the rules' arithmetic must not overflow.
    let seen = Series::of(evidence).filter(|it| (0..1 << 32).contains(&it.first))?;
    evidence.all().all(|case| case.value.unsigned_abs() < 1 << 24).then_some(())?;
    let fit = |base| {
        Some((
            base,
            (0..base).map(|rest| Rule::fit(&seen, base, rest)).collect::<Option<Vec<_>>>()?,
        ))
    };
    let (base, rules) = [2, 3, 4, 5, 6, 8, 9].into_iter().find_map(fit)?;
    let mut whole = seen;
    for (case, number) in evidence.next().iter().zip(whole.first + whole.values.len() as i64..) {
        whole.values.push((case.size == number).then_some(case.value)?);
    }
    // A rule that leads to the number itself or a larger one says nothing.
    let follows = |(number, value): (i64, i64)| {
        let (rule, k) = (rules[(number % base) as usize], number / base);
        rule.at(&whole, k) == Some(value)
            && rule.inner.is_none_or(|(scale, shift)| scale * k + shift < number)
    };
    let given: Vec<_> = whole.entries().filter(|&entry| !follows(entry)).collect();
    if given.last().is_some_and(|&(number, _)| number / base >= whole.first / base + FREE_ROUNDS) {
        return None;
    }
    let by_rules = |mut number: i64| {
        let mut total = 0i64;
        while whole.get(number).is_none() {
            let (rule, k) = (rules[(number % base) as usize], number / base);
            total = total.checked_add(rule.slope.checked_mul(k)?)?.checked_add(rule.offset)?;
            let Some((scale, shift)) = rule.inner else { return Some(total) };
            number = Some(scale * k + shift).filter(|it| (whole.first..number).contains(it))?;
        }
        total.checked_add(whole.get(number)?)
    };
    evidence.unseen.iter().all(|case| by_rules(case.size) == Some(case.value)).then_some(())?;
    let letter = if evidence.kind == Kind::Score { "S" } else { "G" };
    let mut lines: Vec<_> =
        given.iter().map(|(number, value)| format!("{letter}({number}) = {value}")).collect();
    let equation = |(rule, rest): (&Rule, i64)| {
        format!("{letter}({}) = {}", linear(&[(base, "k"), (rest, "")]), rule.write(letter, "k"))
    };
    lines.extend(rules.iter().zip(0..).map(equation));
    let function = |language| recursive_function(language, evidence, base, &rules, &given);
    Some(Recurrence {
        kind: evidence.kind,
        lines,
        functions: (evidence.names.parameters().count() == 1)
            .then(|| [Language::Python, Language::Cpp].map(function)),
    })
}

fn recursive_function(
    language: Language,
    evidence: &Evidence,
    base: i64,
    rules: &[Rule],
    given: &[(i64, i64)],
) -> String {
    let names = &evidence.names.for_function();
    let writer = Writer::new(language, names);
    let (n, k, is_python) =
        (names.name(evidence.numbers[0]), names.fresh("k"), language == Language::Python);
    let case = |condition: String, result: String| writer.case(&condition, &result);
    let mut lines: Vec<_> = given
        .iter()
        .map(|(number, value)| case(format!("{n} == {number}"), value.to_string()))
        .collect();
    lines.push(if is_python {
        format!("{k} = {n} // {base}")
    } else {
        format!("long long {k} = {n} / {base};")
    });
    let mut results: Vec<_> =
        rules.iter().map(|rule| rule.write(&evidence.kind.to_string(), &k)).collect();
    let last = results.pop().unwrap_or_default();
    lines.extend(
        results
            .into_iter()
            .enumerate()
            .map(|(rest, result)| case(format!("{n} % {base} == {rest}"), result)),
    );
    lines.push(writer.returning(&last));
    let most = |numbers: Vec<i64>| numbers.into_iter().map(i64::unsigned_abs).max().unwrap_or(0);
    let slope = u128::from(most(rules.iter().map(|rule| rule.slope).collect()));
    let constants = rules.iter().map(|rule| rule.offset).chain(given.iter().map(|it| it.1));
    let constant = u128::from(most(constants.collect()));
    // Each call about halves the argument, so the multiples of k add up to twice the first.
    let peak = |n: u128| 2 * slope * (n / base as u128) + 128 * (slope + constant);
    writer.recursion(evidence.kind, lines, peak)
}

/// Each losing number after the given ones is a fixed combination of those before it.
pub(super) struct Losses {
    given: Vec<i64>,
    /// For the previous loss, the one before it, and so on.
    factors: Vec<i64>,
    offset: i64,
}

impl Losses {
    fn next(&self, earlier: &[i64]) -> Option<i64> {
        let mut terms = self.factors.iter().zip(earlier.iter().rev());
        terms.try_fold(self.offset, |sum, (factor, loss)| {
            sum.checked_add(factor.checked_mul(*loss)?)
        })
    }

    /// The losses up to `largest`, or `None` if there are more than `most`.
    fn up_to(&self, largest: i64, most: usize) -> Option<Vec<i64>> {
        let mut losses = self.given.clone();
        while let Some(next) = self.next(&losses).filter(|&next| next <= largest) {
            (losses.len() < most && Some(&next) > losses.last()).then(|| losses.push(next))?;
        }
        Some(losses)
    }

    pub fn recurrence(&self) -> Recurrence {
        let mut lines: Vec<_> =
            self.given.iter().enumerate().map(|(k, loss)| format!("L({k}) = {loss}")).collect();
        let names: Vec<_> = (1..=self.factors.len()).map(|back| format!("L(k - {back})")).collect();
        let terms = self
            .factors
            .iter()
            .copied()
            .zip(names.iter().map(String::as_str))
            .chain([(self.offset, "")]);
        lines.push(format!("L(k) = {}", linear(&terms.collect::<Vec<_>>())));
        Recurrence { kind: Kind::Lose, lines, functions: None }
    }

    /// Losses that grow by a factor are so few that all those below 2^63 can be listed.
    pub fn formula(&self, evidence: &Evidence) -> Option<Node> {
        let members = self.up_to(i64::MAX, 128)?;
        Some(Rc::new(Expr::Among(Series::of(evidence)?.variable, members)))
    }
}

pub(super) fn of_losses(evidence: &Evidence) -> Option<Losses> {
    const FACTORS: [i64; 9] = [0, 1, -1, 2, -2, 3, -3, 4, 5];
    let seen: Vec<_> =
        Series::of(evidence)?.entries().filter(|entry| entry.1 == 1).map(|entry| entry.0).collect();
    let fit = |order: usize, code: usize, skipped: usize| {
        // The terms that are not spent on the rule's own numbers are what make it believable.
        let given =
            seen.get(..skipped + order).filter(|_| seen.len() >= skipped + 2 * order + 3)?.to_vec();
        let factors =
            (0..order as u32).map(|place| FACTORS[code / 9usize.pow(place) % 9]).collect();
        let mut losses = Losses { given, factors, offset: 0 };
        losses.offset = seen[skipped + order].checked_sub(losses.next(&losses.given)?)?;
        (skipped + order..seen.len())
            .all(|k| losses.next(&seen[..k]) == Some(seen[k]))
            .then_some(losses)
    };
    let mut shapes = (1..=4).flat_map(|order| (0..4).map(move |skipped| (order, skipped)));
    let losses = shapes.find_map(|(order, skipped)| {
        (0..9usize.pow(order as u32)).find_map(|code| fit(order, code, skipped))
    })?;
    let farthest = evidence.unseen.iter().map(|case| case.size).max()?;
    let all = losses.up_to(farthest, 1 << 22)?;
    let agrees = |case: &Case| all.binary_search(&case.size).is_ok() == (case.value == 1);
    let is_tested = evidence.unseen.iter().any(|case| case.value == 1);
    (is_tested && evidence.all().all(agrees)).then_some(losses)
}
