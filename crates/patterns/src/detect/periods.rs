//! Values that repeat after a start, perhaps climbing by a constant each time round.

use std::rc::Rc;

use surewin_engine::{Budget, Game, Result};

use super::Series;
use crate::Kind;
use crate::evidence::Evidence;
use crate::expr::{Binary, Expr, Node, among, int, number};

/// The longest period, in each direction, of a table over two numbers.
const LONGEST_SIDE: i64 = 12;
/// The work allowed for proving a built-in game's period, and the longest table to write for it.
const PROOF_WORK: u64 = 1 << 22;
const LONGEST_TABLE: usize = 20_000;

/// The formulas of a built-in heap game whose period is proved, and short enough to write out.
pub(crate) fn proved(game: &mut Game, budget: &Budget) -> Result<Option<Vec<(Kind, Node)>>> {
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
        (kind, repeating(&Series { variable: number(0), kind, first: 0, values }, length as usize))
    };
    let kinds =
        [(Kind::Grundy, values)].into_iter().chain(is_mixed.then_some((Kind::Lose, losses)));
    Ok(Some(kinds.map(formula).collect()))
}

/// The formula, and how many exceptions it has.
pub(super) fn plain(evidence: &Evidence, series: &Series) -> Option<(Node, u32)> {
    let length = least_period(evidence, &series.values)?;
    let round = last_round(series, length);
    let exceptions =
        series.entries().filter(|&(number, value)| round[remainder(number, length)] != value);
    Some((repeating(series, length), exceptions.count() as u32))
}

/// The least period that holds over the later half, and comes round three times in it.
fn least_period(evidence: &Evidence, values: &[i64]) -> Option<usize> {
    let later = &values[values.len() / 2..];
    let repeats = |length: usize| {
        later[length..].iter().zip(later).all(|(a, b)| evidence.affords(1) && a == b)
    };
    (1..=later.len() / 3).find(|&length| repeats(length))
}

fn remainder(number: i64, length: usize) -> usize {
    number.rem_euclid(length as i64) as usize
}

/// The last values, by their number's remainder.
fn last_round(series: &Series, length: usize) -> Vec<i64> {
    let mut round = vec![0; length];
    series.entries().for_each(|(number, value)| round[remainder(number, length)] = value);
    round
}

/// The values of `table` by `index`, as arithmetic where that is plain.
fn tabled(table: &[i64], index: &Node, kind: Kind) -> Node {
    let (length, entries) = (table.len() as i64, || (0..).zip(table.iter().copied()));
    let is = |rule: &dyn Fn(i64) -> i64| entries().all(|(index, value)| rule(index) == value);
    let run = table.iter().take_while(|&&value| value == table[0]).count() as i64;
    match kind {
        _ if run == length => int(table[0]),
        Kind::Lose if run > 1 && is(&|index| (index < run).into()) => Binary::Lt.by(index, run),
        Kind::Lose => among(index, entries().filter(|it| it.1 == 1).map(|it| it.0).collect()),
        _ if is(&|index| index / run) => Binary::Div.by(index, run),
        _ if is(&|index| table[0] - index) => Binary::Sub.of(&int(table[0]), index),
        _ => Rc::new(Expr::Lookup(table.to_vec(), index.clone())),
    }
}

/// The formula of a series that ends with this period.
fn repeating(series: &Series, length: usize) -> Node {
    let round = last_round(series, length);
    let divides =
        |&part: &usize| length.is_multiple_of(part) && round[part..] == round[..length - part];
    let round = &round[..(1..length).find(divides).unwrap_or(length)];
    let usual = tabled(round, &Binary::Mod.by(&series.variable, round.len() as i64), series.kind);
    series.mend(&usual, |number| Some(round[remainder(number, round.len())]))
}

/// Each remainder's values climb by a constant of their own.
pub(super) fn climbing(evidence: &Evidence, series: &Series) -> Option<Node> {
    (series.kind != Kind::Lose).then_some(())?;
    let later = &series.values[series.values.len() / 2..];
    let is_straight = |length: usize| {
        (2 * length..later.len()).all(|at| {
            evidence.affords(1)
                && later[at] - later[at - length] == later[at - length] - later[at - 2 * length]
        })
    };
    let length = (1..=later.len() / 4).find(|&length| is_straight(length))?;
    let (mut slopes, mut offsets, period) = (vec![0; length], vec![0; length], length as i64);
    for (number, value) in series.entries().skip(series.values.len() - length) {
        let slope = value - series.get(number - period)?;
        let offset = value.checked_sub(slope.checked_mul(number.div_euclid(period))?)?;
        (slopes[remainder(number, length)], offsets[remainder(number, length)]) = (slope, offset);
    }
    let (rounds, rest) =
        (Binary::Div.by(&series.variable, period), Binary::Mod.by(&series.variable, period));
    let [slope, offset] = [&slopes, &offsets].map(|table| tabled(table, &rest, series.kind));
    let usual = Binary::Add.of(&Binary::Mul.of(&rounds, &slope), &offset);
    let at = |number: i64| {
        let rest = remainder(number, length);
        number.div_euclid(period).checked_mul(slopes[rest])?.checked_add(offsets[rest])
    };
    Some(series.mend(&usual, at))
}

/// A table by the remainders of two numbers.
pub(super) fn tiling(evidence: &Evidence) -> Option<Node> {
    let [a, b] = <[usize; 2]>::try_from(&evidence.numbers[..]).ok()?.map(number);
    let mut sides: Vec<_> = (1..=LONGEST_SIDE)
        .flat_map(|down| (1..=LONGEST_SIDE).map(move |across| (down, across)))
        .collect();
    sides.sort_by_key(|(down, across)| down * across);
    sides
        .into_iter()
        .filter(|(down, across)| 9 * down * across <= evidence.seen.len() as i64)
        .find_map(|(down, across)| {
            let row =
                if down == 1 { int(0) } else { Binary::Mul.by(&Binary::Mod.by(&a, down), across) };
            let (index, mut table) = (
                Binary::Add.of(&row, &Binary::Mod.by(&b, across)),
                vec![None; (down * across) as usize],
            );
            for case in &evidence.seen {
                let value = evidence.affords(4).then_some(case.value)?;
                (*table[index.at(&case.arguments)? as usize].get_or_insert(value) == value)
                    .then_some(())?;
            }
            Some(tabled(&table.into_iter().collect::<Option<Vec<_>>>()?, &index, evidence.kind))
        })
}
