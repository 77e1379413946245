//! Rows made from rows.

use super::{BY_NAME, Feature};

pub(super) fn sorted(row: &[i64]) -> Vec<i64> {
    let mut items = row.to_vec();
    items.sort_unstable();
    items
}

pub(super) fn run_lengths(row: &[i64]) -> Vec<i64> {
    row.chunk_by(|a, b| a == b).map(|run| run.len() as i64).collect()
}

fn every_other<'a>(items: impl Iterator<Item = &'a i64>, skipped: usize) -> Vec<i64> {
    items.skip(skipped).step_by(2).copied().collect()
}

fn differences<'a>(from: impl IntoIterator<Item = &'a i64>, to: &[i64]) -> Option<Vec<i64>> {
    from.into_iter().zip(to).map(|(from, to)| to.checked_sub(*from)).collect()
}

fn records(row: &[i64], beats: fn(&i64, &i64) -> bool) -> Vec<i64> {
    let mut records = row.to_vec();
    records.dedup_by(|next, record| !beats(next, record));
    records
}

fn bit_counts(row: &[i64]) -> Option<Vec<i64>> {
    let all = u64::try_from(row.iter().fold(0, |all, item| all | item)).ok()?;
    let count = |bit| row.iter().map(|item| item >> bit & 1).sum();
    Some((0..u64::BITS - all.leading_zeros()).map(count).collect())
}

/// Nobody writes one of a kind on top of another.
pub(crate) static KINDS: [&[&Feature]; 5] = [
    &[&ENDS, &HIGHS, &LOWS, &TAIL, &FRONT],
    &[&EVEN_PLACES, &ODD_PLACES, &EVEN_FROM_END, &ODD_FROM_END, &REVERSED],
    &[&GAPS, &GAPS_FROM_ZERO, &PREFIX_SUMS, &LESS_PLACES],
    &[&MULTIPLICITIES, &RUNS, &BIT_COUNTS, &PLACES],
    &[&KEPT, &PLACES],
];

features! {
    SORTED = in_order(row: Row) -> Row {
        price: 1, growth: Within,
        value: sorted(row),
        python: "sorted({row})",
        cpp: "auto items = row;
              std::sort(items.begin(), items.end());
              return items;",
    }
    EVEN_PLACES = at_even_places(row: Row) -> Row {
        price: 1, growth: Within,
        value: every_other(row.iter(), 0),
        python: "{row}[::2]",
        cpp: "std::vector<long long> items;
              for (std::size_t i = 0; i < row.size(); i += 2) items.push_back(row[i]);
              return items;",
    }
    ODD_PLACES = at_odd_places(row: Row) -> Row {
        price: 1, growth: Within,
        value: every_other(row.iter(), 1),
        python: "{row}[1::2]",
        cpp: "std::vector<long long> items;
              for (std::size_t i = 1; i < row.size(); i += 2) items.push_back(row[i]);
              return items;",
    }
    EVEN_FROM_END = at_even_places_from_end(row: Row) -> Row {
        price: 1, growth: Within,
        value: every_other(row.iter().rev(), 0),
        python: "{row}[::-2]",
        cpp: "return at_even_places(backwards(row));",
    }
    ODD_FROM_END = at_odd_places_from_end(row: Row) -> Row {
        price: 1, growth: Within,
        value: every_other(row.iter().rev(), 1),
        python: "{row}[-2::-2]",
        cpp: "return at_odd_places(backwards(row));",
    }
    REVERSED = backwards(row: Row) -> Row {
        price: 1, growth: Within,
        value: row.iter().rev().copied().collect::<Vec<_>>(),
        python: "{row}[::-1]",
        cpp: "return {row.rbegin(), row.rend()};",
    }
    GAPS_FROM_ZERO = gaps_from_zero(row: Row) -> Row {
        price: 1, growth: Difference,
        value: differences([&0].into_iter().chain(row), row)?,
        python: "[{v} - {u} for {u}, {v} in zip([0, *{row}], {row})]",
        cpp: "auto items = row;
              std::adjacent_difference(row.begin(), row.end(), items.begin());
              return items;",
    }
    GAPS = gaps_between(row: Row) -> Row {
        price: 1, growth: Difference,
        value: differences(row, row.get(1..).unwrap_or_default())?,
        python: "[{v} - {u} for {u}, {v} in zip({row}, {row}[1:])]",
        cpp: "return without_first(gaps_from_zero(row));",
    }
    DISTINCT = distinct(row: Row) -> Row {
        price: 1, growth: Within,
        value: sorted(row).chunk_by(|a, b| a == b).map(|run| run[0]).collect::<Vec<_>>(),
        python: "sorted(set({row}))",
        cpp: "std::set<long long> present(row.begin(), row.end());
              return {present.begin(), present.end()};",
    }
    /// Of the distinct items, from the least.
    MULTIPLICITIES = multiplicities(row: Row) -> Row {
        price: 1, growth: Count,
        value: run_lengths(&sorted(row)),
        python: "[{row}.count({v}) for {v} in sorted(set({row}))]",
        helper: "return run_lengths(sorted(row))",
        cpp: "return run_lengths(in_order(row));",
    }
    RUNS = run_lengths(row: Row) -> Row {
        price: 2, growth: Count,
        value: run_lengths(row),
        python: "(lambda {r}: [next(({j} for {j} in range({i}, len({r})) if {r}[{j}] != {r}[{i}]), len({r})) - {i} \
                 for {i} in range(len({r})) if {i} == 0 or {r}[{i}] != {r}[{i} - 1]])({row})",
        helper: "return [len(list(run)) for _, run in groupby(row)]",
        cpp: "std::vector<long long> lengths;
              for (std::size_t i = 0; i < row.size(); i++) {
                  if (i == 0 || row[i] != row[i - 1]) lengths.push_back(0);
                  lengths.back()++;
              }
              return lengths;",
    }
    /// How many items have each bit, from the lowest.
    BIT_COUNTS = bit_counts(row: Row) -> Row {
        price: 2, growth: Count,
        value: bit_counts(row)?,
        python: "[sum({v} >> {i} & 1 for {v} in {row}) for {i} in range(max({row}, default=0).bit_length())]",
        helper: "bits = range(max(row, default=0).bit_length())
                 return [sum(x >> bit & 1 for x in row) for bit in bits]",
        cpp: "std::vector<long long> counts;
              for (long long x : row)
                  for (std::size_t bit = 0; x > 0; bit++, x /= 2) {
                      if (bit == counts.size()) counts.push_back(0);
                      counts[bit] += x % 2;
                  }
              return counts;",
    }
    TAIL = without_first(row: Row) -> Row {
        price: 2, growth: Within,
        value: row.get(1..).unwrap_or_default().to_vec(),
        python: "{row}[1:]",
        cpp: "return {row.begin() + !row.empty(), row.end()};",
    }
    FRONT = without_last(row: Row) -> Row {
        price: 2, growth: Within,
        value: row[..row.len().saturating_sub(1)].to_vec(),
        python: "{row}[:-1]",
        cpp: "return {row.begin(), row.end() - !row.empty()};",
    }
    LESS_PLACES = less_places(row: Row) -> Row {
        price: 2, growth: Difference,
        value: row.iter().zip(0..).map(|(item, index)| item.checked_sub(index)).collect::<Option<Vec<_>>>()?,
        python: "[{v} - {i} for {i}, {v} in enumerate({row})]",
        cpp: "auto items = row;
              for (std::size_t i = 0; i < row.size(); i++) items[i] -= (long long) i;
              return items;",
    }
    PREFIX_SUMS = prefix_sums(row: Row) -> Row {
        price: 3, growth: Total,
        value: {
            let mut total = 0i64;
            row.iter().map(|&it| total.checked_add(it).inspect(|&sum| total = sum)).collect::<Option<Vec<_>>>()?
        },
        python: "[sum({row}[:{i} + 1]) for {i} in range(len({row}))]",
        helper: "return list(accumulate(row))",
        cpp: "auto items = row;
              std::partial_sum(row.begin(), row.end(), items.begin());
              return items;",
    }
    ENDS = both_ends(row: Row) -> Row {
        price: 1, growth: Within,
        value: vec![*row.first()?, *row.last()?],
        python: "[{row}[0], {row}[-1]]",
        cpp: "return {row.front(), row.back()};",
    }
    /// The items that none before them passes.
    HIGHS = record_highs(row: Row) -> Row {
        price: 2, growth: Within,
        value: records(row, i64::ge),
        python: "[{v} for {i}, {v} in enumerate({row}) if {v} == max({row}[:{i} + 1])]",
        helper: "return [x for x, most in zip(row, accumulate(row, max)) if x == most]",
        cpp: "std::vector<long long> records;
              for (long long x : row)
                  if (records.empty() || x >= records.back()) records.push_back(x);
              return records;",
    }
    LOWS = record_lows(row: Row) -> Row {
        price: 2, growth: Within,
        value: records(row, i64::le),
        python: "[{v} for {i}, {v} in enumerate({row}) if {v} == min({row}[:{i} + 1])]",
        helper: "return [x for x, least in zip(row, accumulate(row, min)) if x == least]",
        cpp: "std::vector<long long> records;
              for (long long x : row)
                  if (records.empty() || x <= records.back()) records.push_back(x);
              return records;",
    }
    TAKEN = first_items(row: Row, most: Number) -> Row {
        price: 1, growth: Within,
        value: row[..usize::try_from(most.min(row.len() as i64)).ok()?].to_vec(),
        python: "{row}[:{most}]",
        cpp: "return {row.begin(), row.begin() + std::min<long long>(most, row.size())};",
    }
    KEPT = items_where(test: Test, row: Row) -> Row {
        price: 1, growth: Within,
        value: row.iter().zip(test).filter(|it| *it.1 == 1).map(|it| *it.0).collect::<Vec<_>>(),
        python: "[{x} for {x} in {row} if {test}]",
        cpp: "std::vector<long long> items;
              for (long long x : row)
                  if (test(x)) items.push_back(x);
              return items;",
    }
    PLACES = places_where(test: Test, row: Row) -> Row {
        price: 1, growth: Count,
        value: (0..row.len()).filter(|&it| test[it] == 1).map(|it| it as i64).collect::<Vec<_>>(),
        python: "[{i} for {i}, {x} in enumerate({row}) if {test}]",
        cpp: "std::vector<long long> places;
              for (std::size_t i = 0; i < row.size(); i++)
                  if (test(row[i])) places.push_back(i);
              return places;",
    }
    MAPPED = for_items(term: Term, row: Row) -> Row {
        price: BY_NAME, growth: Within,
        value: term[..row.len()].to_vec(),
        python: "[{term} for {x} in {row}]",
        cpp: "auto items = row;
              for (long long &x : items) x = term(x);
              return items;",
    }
    DIFFERENCES = differences(row: Row, other: Row) -> Row {
        price: 1, growth: Difference,
        value: differences(other, row)?,
        python: "[{u} - {v} for {u}, {v} in zip({row}, {other})]",
        cpp: "auto items = first_items(row, other.size());
              for (std::size_t i = 0; i < items.size(); i++) items[i] -= other[i];
              return items;",
    }
    SUMS = paired_sums(row: Row, other: Row) -> Row {
        price: 1, growth: Twice,
        value: row.iter().zip(other).map(|(a, b)| a.checked_add(*b)).collect::<Option<Vec<_>>>()?,
        python: "[{u} + {v} for {u}, {v} in zip({row}, {other})]",
        cpp: "auto items = first_items(row, other.size());
              for (std::size_t i = 0; i < items.size(); i++) items[i] += other[i];
              return items;",
    }
}
