//! The formulas of well-known games, which the search tries only where they are likely.

use surewin_engine::workspace::formulas::nim_product;

use super::BY_NAME;

/// Beyond these, the results would not fit.
const LARGEST_NIMBER: i64 = u32::MAX as i64;
const LONGEST_STALK: usize = 55;

fn nimber(n: i64) -> Option<u64> {
    (0..=LARGEST_NIMBER).contains(&n).then_some(n as u64)
}

fn stalk(text: &[i64], letter: &[i64]) -> Option<i64> {
    (text.len() <= LONGEST_STALK).then_some(())?;
    let run = text.iter().take_while(|&it| *it == text[0]).count();
    let term = |(index, code): (usize, &i64)| {
        (if [*code] == letter { 1 } else { -1 }) << (text.len() - (index + 1).saturating_sub(run))
    };
    Some(text.iter().enumerate().map(term).sum())
}

features! {
    NIM_PRODUCT = nim_product(a: Number, b: Number) -> Number {
        price: BY_NAME, growth: Nimber,
        value: nim_product(nimber(a)?, nimber(b)?) as i64,
        python: "(lambda {f}: {f}({f}, {a}, {b}, 32))(lambda {f}, {u}, {v}, {h}: {u} * {v} if min({u}, {v}) < 2 else \
                 (lambda {l}: ({f}({f}, {u} >> {h} ^ {u} % 2 ** {h}, {v} >> {h} ^ {v} % 2 ** {h}, {h} // 2) ^ {l}) << {h} ^ {l} \
                 ^ {f}({f}, {f}({f}, {u} >> {h}, {v} >> {h}, {h} // 2), 2 ** ({h} - 1), {h} // 2))\
                 ({f}({f}, {u} % 2 ** {h}, {v} % 2 ** {h}, {h} // 2)))",
        helper: "if min(a, b) < 2:
                     return a * b
                 half = 1 << ((a | b).bit_length() - 1).bit_length() - 1
                 (a1, a0), (b1, b0) = divmod(a, 1 << half), divmod(b, 1 << half)
                 low = nim_product(a0, b0)
                 high = nim_product(a1 ^ a0, b1 ^ b0) ^ low
                 return high << half ^ low ^ nim_product(nim_product(a1, b1), 1 << half - 1)",
        cpp: "if (a < 2 || b < 2) return a * b;
              static unsigned char bytes[256][256];
              if ((a | b) < 256 && bytes[a][b]) return bytes[a][b];
              int half = 1;
              while ((a | b) >> half >> half) half *= 2;
              long long unit = (long long) 1 << half, a1 = a / unit, a0 = a % unit, b1 = b / unit, b0 = b % unit;
              long long low = nim_product(a0, b0), high = nim_product(a1 ^ a0, b1 ^ b0) ^ low;
              long long product = (high * unit) ^ low ^ nim_product(nim_product(a1, b1), unit / 2);
              if ((a | b) < 256) bytes[a][b] = (unsigned char) product;
              return product;",
    }
    /// The value of a coin in Mock Turtles.
    ODIOUS = odious(n: Number) -> Number {
        price: BY_NAME, growth: Twice,
        value: (nimber(n)? * 2 + u64::from(n.count_ones().is_multiple_of(2))) as i64,
        python: "2 * {n} + 1 - bin({n}).count(\"1\") % 2",
        cpp: "return 2 * n + 1 - bit_count(n) % 2;",
    }
    /// The value of a stalk of Hackenbush in which Left has the letter, times 2 to its length.
    STALK = stalk_numerator(text: Text, letter: Letter) -> Number {
        price: 2, growth: Doubling,
        value: stalk(text, letter)?,
        python: "sum((1 if {c} == {letter} else -1) << min(len({text}), 2 * len({text}) - len({text}.lstrip({text}[0])) - 1 - {i}) \
                 for {i}, {c} in enumerate({text}))",
        helper: "total, step = 0, 2 ** len(text)
                 for c in text:
                     if step < 2 ** len(text) or c != text[0]:
                         step //= 2
                     total += step if c == letter else -step
                 return total",
        cpp: "long long total = 0, whole = (long long) 1 << text.size(), step = whole;
              for (auto c : text) {
                  if (step < whole || c != text[0]) step /= 2;
                  total += c == letter[0] ? step : -step;
              }
              return total;",
    }
}
