//! Rows and strings from pairs, edges and grids.

use crate::operators::Binary;

fn of_pairs(table: &[Vec<i64>], operator: Binary) -> Option<Vec<i64>> {
    let of = |row: &Vec<i64>| if let [a, b] = row[..] { operator.apply(a, b) } else { None };
    table.iter().map(of).collect()
}

features! {
    HEIGHT = row_count(table: Table) -> Number {
        price: 1, growth: Count,
        value: table.len(),
        python: "len({table})",
        cpp: "return table.size();",
    }
    FLAT = all_items(table: Table) -> Row {
        price: 1, growth: Within,
        value: table.concat(),
        python: "[{v} for {r} in {table} for {v} in {r}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.insert(items.end(), row.begin(), row.end());
              return items;",
    }
    FIRSTS = first_column(table: Table) -> Row {
        price: 1, growth: Within,
        value: table.iter().map(|row| row.first().copied()).collect::<Option<Vec<_>>>()?,
        python: "[{r}[0] for {r} in {table}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.push_back(row.front());
              return items;",
    }
    LASTS = last_column(table: Table) -> Row {
        price: 1, growth: Within,
        value: table.iter().map(|row| row.last().copied()).collect::<Option<Vec<_>>>()?,
        python: "[{r}[-1] for {r} in {table}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.push_back(row.back());
              return items;",
    }
    ROW_SUMS = row_sums(table: Table) -> Row {
        price: 1, growth: Total,
        value: table.iter().map(|row| row.iter().try_fold(0i64, |sum, &it| sum.checked_add(it))).collect::<Option<Vec<_>>>()?,
        python: "[sum({r}) for {r} in {table}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.push_back(sum_of({row.begin(), row.end()}));
              return items;",
    }
    DISTANCES = pair_distances(table: Table) -> Row {
        price: 1, growth: Twice,
        value: of_pairs(table, Binary::Distance)?,
        python: "[abs({u} - {v}) for {u}, {v} in {table}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.push_back(std::llabs(row[0] - row[1]));
              return items;",
    }
    LESSER = pair_minima(table: Table) -> Row {
        price: 2, growth: Within,
        value: of_pairs(table, Binary::Min)?,
        python: "[min({u}, {v}) for {u}, {v} in {table}]",
        cpp: "std::vector<long long> items;
              for (auto &row : table) items.push_back(std::min(row[0], row[1]));
              return items;",
    }
    LINES = line_count(grid: Grid) -> Number {
        price: 1, growth: Count,
        value: grid.len(),
        python: "len({grid})",
        cpp: "return grid.size();",
    }
    JOINED = all_letters(grid: Grid) -> Text {
        price: 0, growth: Within,
        value: grid.concat(),
        python: "\"\".join({grid})",
        cpp: "std::string letters;
              for (auto &line : grid) letters += line;
              return letters;",
    }
    TOP_LINE = top_line(grid: Grid) -> Text {
        price: 1, growth: Within,
        value: grid.first()?.clone(),
        python: "{grid}[0]",
        cpp: "return grid.front();",
    }
    WIDTHS = line_lengths(grid: Grid) -> Row {
        price: 1, growth: Count,
        value: grid.iter().map(|line| line.len() as i64).collect::<Vec<_>>(),
        python: "[len({r}) for {r} in {grid}]",
        cpp: "std::vector<long long> lengths;
              for (auto &line : grid) lengths.push_back(line.size());
              return lengths;",
    }
}
