//! Numbers that describe a row.

use super::lists::{self, sorted};
use super::{BY_NAME, Feature};
use crate::operators::Binary;

fn total<'a>(items: impl IntoIterator<Item = &'a i64>) -> Option<i64> {
    items.into_iter().try_fold(0i64, |total, &item| total.checked_add(item))
}

fn alternating(row: &[i64]) -> Option<i64> {
    total(row.iter().step_by(2))?.checked_sub(total(row.iter().skip(1).step_by(2))?)
}

fn copies(row: &[i64], wanted: i64) -> usize {
    row.iter().filter(|&&item| item == wanted).count()
}

fn place(row: &[i64], wanted: i64) -> Option<usize> {
    row.iter().position(|&item| item == wanted)
}

/// Longer rows would make the features that compare all pairs too slow.
const LONGEST_PAIRED: usize = 256;

/// Those that give the same for a row in any order.
pub(crate) static ORDERLESS: [&Feature; 20] = [
    &RUNNER_UP,
    &LENGTH,
    &SUM,
    &XOR,
    &MAX,
    &MIN,
    &GCD,
    &SPREAD,
    &GREEDY,
    &MEX,
    &MIN_COUNT,
    &MAX_COUNT,
    &OR,
    &HAS,
    &EVERY,
    &SOME,
    &lists::SORTED,
    &lists::DISTINCT,
    &lists::MULTIPLICITIES,
    &lists::BIT_COUNTS,
];

features! {
    LENGTH = length_of(row: Row) -> Number {
        price: 1, growth: Count,
        value: row.len(),
        python: "len({row})",
        cpp: "return row.size();",
    }
    SUM = sum_of(row: Row) -> Number {
        price: 1, growth: Total,
        value: total(row)?,
        python: "sum({row})",
        cpp: "long long total = 0;
              for (long long x : row) total += x;
              return total;",
    }
    XOR = xor_of(row: Row) -> Number {
        price: 1, growth: Twice,
        value: row.iter().fold(0, |total, item| total ^ item),
        python: "reduce(xor, {row}, 0)",
        cpp: "long long total = 0;
              for (long long x : row) total ^= x;
              return total;",
    }
    MAX = max_of(row: Row) -> Number {
        price: 1, growth: Within,
        value: *row.iter().max()?,
        python: "max({row})",
        cpp: "return *std::max_element(row.begin(), row.end());",
    }
    MIN = min_of(row: Row) -> Number {
        price: 1, growth: Within,
        value: *row.iter().min()?,
        python: "min({row})",
        cpp: "return *std::min_element(row.begin(), row.end());",
    }
    FIRST = first_of(row: Row) -> Number {
        price: 2, growth: Within,
        value: *row.first()?,
        python: "{row}[0]",
        cpp: "return row.front();",
    }
    LAST = last_of(row: Row) -> Number {
        price: 2, growth: Within,
        value: *row.last()?,
        python: "{row}[-1]",
        cpp: "return row.back();",
    }
    GCD = gcd_of(row: Row) -> Number {
        price: 2, growth: Within,
        value: row.iter().try_fold(0, |divisor, &item| Binary::Gcd.apply(divisor, item))?,
        python: "reduce(gcd, {row}, 0)",
        cpp: "long long divisor = 0;
              for (long long x : row)
                  while (x) std::swap(divisor %= x, x);
              return divisor < 0 ? -divisor : divisor;",
    }
    SPREAD = spread_of(row: Row) -> Number {
        price: 2, growth: Twice,
        value: row.iter().max()?.checked_sub(*row.iter().min()?)?,
        python: "max({row}) - min({row})",
        cpp: "return max_of(row) - min_of(row);",
    }
    NEXT_TO_LAST = next_to_last_of(row: Row) -> Number {
        price: 2, growth: Within,
        value: row[row.len().checked_sub(2)?],
        python: "{row}[-2]",
        cpp: "return row[row.size() - 2];",
    }
    RUNNER_UP = second_largest(row: Row) -> Number {
        price: 2, growth: Within,
        value: sorted(&[row, &[0, 0]].concat())[row.len()],
        python: "sorted([0, 0, *{row}])[-2]",
        cpp: "auto items = row;
              items.resize(row.size() + 2);
              return next_to_last_of(in_order(items));",
    }
    /// The margin when the players take the largest item by turns.
    GREEDY = greedy_margin(row: Row) -> Number {
        price: 2, growth: Balance,
        value: alternating(&sorted(row).into_iter().rev().collect::<Vec<_>>())?,
        python: "sum(sorted({row})[::-2]) - sum(sorted({row})[-2::-2])",
        cpp: "return alternating_sum(backwards(in_order(row)));",
    }
    MEX = mex_of(row: Row) -> Number {
        price: 2, growth: Count,
        value: (0..).find(|number| !row.contains(number)).filter(|_| row.len() <= LONGEST_PAIRED)?,
        python: "min(set(range(len({row}) + 1)) - set({row}))",
        helper: "return min(set(range(len(row) + 1)) - set(row))",
        cpp: "std::set<long long> present(row.begin(), row.end());
              long long least = 0;
              while (present.count(least)) least++;
              return least;",
    }
    MIN_COUNT = count_of_min(row: Row) -> Number {
        price: 2, growth: Count,
        value: copies(row, *row.iter().min()?),
        python: "{row}.count(min({row}))",
        cpp: "return std::count(row.begin(), row.end(), min_of(row));",
    }
    MAX_COUNT = count_of_max(row: Row) -> Number {
        price: 2, growth: Count,
        value: copies(row, *row.iter().max()?),
        python: "{row}.count(max({row}))",
        cpp: "return std::count(row.begin(), row.end(), max_of(row));",
    }
    MIN_PLACE = place_of_min(row: Row) -> Number {
        price: 2, growth: Count,
        value: place(row, *row.iter().min()?)?,
        python: "{row}.index(min({row}))",
        cpp: "return std::min_element(row.begin(), row.end()) - row.begin();",
    }
    MAX_PLACE = place_of_max(row: Row) -> Number {
        price: 2, growth: Count,
        value: place(row, *row.iter().max()?)?,
        python: "{row}.index(max({row}))",
        cpp: "return std::max_element(row.begin(), row.end()) - row.begin();",
    }
    MIDDLE = middle_of(row: Row) -> Number {
        price: 2, growth: Within,
        value: *row.get(row.len() / 2)?,
        python: "{row}[len({row}) // 2]",
        cpp: "return row[row.size() / 2];",
    }
    LOWER_MIDDLE = lower_middle_of(row: Row) -> Number {
        price: 3, growth: Within,
        value: row[row.len().checked_sub(1)? / 2],
        python: "{row}[(len({row}) - 1) // 2]",
        cpp: "return row[(row.size() - 1) / 2];",
    }
    ALTERNATING = alternating_sum(row: Row) -> Number {
        price: 2, growth: Balance,
        value: alternating(row)?,
        python: "sum({row}[::2]) - sum({row}[1::2])",
        cpp: "long long total = 0, sign = -1;
              for (long long x : row) total += (sign = -sign) * x;
              return total;",
    }
    OR = or_of(row: Row) -> Number {
        price: 3, growth: Twice,
        value: row.iter().fold(0, |total, item| total | item),
        python: "reduce(lambda {u}, {v}: {u} | {v}, {row}, 0)",
        cpp: "long long total = 0;
              for (long long x : row) total |= x;
              return total;",
    }
    INVERSIONS = inversions(row: Row) -> Number {
        price: 3, growth: Pairs,
        value: (row.len() <= LONGEST_PAIRED).then(|| {
            let before = |(index, item)| row[..index].iter().filter(|&other| other > item).count();
            row.iter().enumerate().map(before).sum::<usize>()
        })?,
        python: "sum({u} > {v} for {i}, {v} in enumerate({row}) for {u} in {row}[:{i}])",
        cpp: "if (row.size() < 2) return 0;
              auto middle = row.begin() + row.size() / 2;
              std::vector<long long> left(row.begin(), middle), right(middle, row.end());
              long long pairs = inversions(left) + inversions(right);
              std::sort(left.begin(), left.end());
              for (long long x : right) pairs += left.end() - std::upper_bound(left.begin(), left.end(), x);
              return pairs;",
    }
    IS_MIRRORED = is_mirrored(row: Row) -> Truth {
        price: 3, growth: Count,
        value: row.iter().eq(row.iter().rev()),
        python: "{row} == {row}[::-1]",
        cpp: "return std::equal(row.begin(), row.end(), row.rbegin());",
    }
    ITEM = item_at(row: Row, index: Number) -> Number {
        price: 1, growth: Within,
        value: *row.get(usize::try_from(index).ok()?)?,
        python: "{row}[{index}]",
        cpp: "return row[index];",
    }
    HAS = has_item(row: Row, wanted: Number) -> Truth {
        price: 2, growth: Count,
        value: row.contains(&wanted),
        python: "{wanted} in {row}",
        cpp: "return std::find(row.begin(), row.end(), wanted) != row.end();",
    }
    /// The run at the start of the items that fail the test.
    FIRST_PLACE = first_place(test: Test, row: Row) -> Number {
        price: 1, growth: Count,
        value: place(test, 1).unwrap_or(row.len()),
        python: "next(({i} for {i}, {x} in enumerate({row}) if {test}), len({row}))",
        cpp: "return std::find_if(row.begin(), row.end(), test) - row.begin();",
    }
    EVERY = every_item(test: Test, row: Row) -> Truth {
        price: BY_NAME, growth: Count,
        value: copies(test, 1) == row.len(),
        python: "all({test} for {x} in {row})",
        cpp: "return std::all_of(row.begin(), row.end(), test);",
    }
    SOME = some_item(test: Test, row: Row) -> Truth {
        price: BY_NAME, growth: Count,
        value: copies(test, 0) < row.len(),
        python: "any({test} for {x} in {row})",
        cpp: "return std::any_of(row.begin(), row.end(), test);",
    }
    SAME = are_same(row: Row, other: Row) -> Truth {
        price: 2, growth: Count,
        value: row == other,
        python: "list({row}) == list({other})",
        cpp: "return row == other;",
    }
}
