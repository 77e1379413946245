//! What there is to say of one number: its bits, digits, factors and Fibonacci terms.

use std::sync::LazyLock;

use super::BY_NAME;
use super::lists::run_lengths;

/// Trial division of larger numbers would take the search's time.
const LARGEST_FACTORED: i64 = 1 << 26;

const SIEVED: usize = 1 << 20;

static SMALL_PRIMES: LazyLock<Vec<i64>> = LazyLock::new(|| {
    let mut is_prime = vec![true; SIEVED + 1];
    for divisor in 2..=SIEVED.isqrt() {
        if is_prime[divisor] {
            is_prime.iter_mut().skip(divisor * divisor).step_by(divisor).for_each(|it| *it = false);
        }
    }
    (2..=SIEVED).filter(|&it| is_prime[it]).map(|it| it as i64).collect()
});

fn at_least(least: i64, n: i64) -> Option<i64> {
    (n >= least).then_some(n)
}

fn prime_factors(n: i64) -> Option<Vec<i64>> {
    let mut rest = (1..=LARGEST_FACTORED).contains(&n).then_some(n as u32)?;
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= rest {
        if rest % divisor == 0 {
            factors.push(divisor.into());
            rest /= divisor;
        } else {
            divisor += 1 + divisor % 2;
        }
    }
    factors.extend((rest > 1).then_some(i64::from(rest)));
    Some(factors)
}

fn digits(n: i64, base: i64) -> Option<Vec<i64>> {
    let base = at_least(2, base)?;
    let rests = std::iter::successors(Some(at_least(0, n)?), |rest| Some(rest / base));
    Some(rests.take_while(|&rest| rest > 0).map(|rest| rest % base).collect())
}

fn zeckendorf(n: i64) -> Option<Vec<i64>> {
    let (mut rest, mut terms, mut pair) = (at_least(0, n)?, Vec::new(), (1i64, 1i64));
    while pair.0 <= rest - pair.1 {
        pair = (pair.1, pair.0 + pair.1);
    }
    while rest > 0 {
        if pair.1 <= rest {
            terms.insert(0, pair.1);
            rest -= pair.1;
        }
        pair = (pair.1 - pair.0, pair.0);
    }
    Some(terms)
}

/// `start` times each power of `ratio`, as far as it can matter to 64 bits.
fn multiples(start: i64, ratio: i64) -> impl Iterator<Item = i128> {
    let next = move |it: &i128| Some(it.saturating_mul(ratio.into()));
    std::iter::successors(Some(start.into()), next).take(64)
}

fn is_in_runs(after: i64, up_to: i64, low: i64, high: i64, ratio: i64) -> Option<bool> {
    at_least(2, ratio).and(at_least(1, low)).and(at_least(1, high))?;
    let mut runs =
        multiples(low, ratio).zip(multiples(high, ratio)).take_while(|it| it.0 < after.into());
    Some(runs.any(|(_, high)| high >= up_to.into()))
}

features! {
    LOW_BIT = low_bit(n: Number) -> Number {
        price: 1, growth: Within,
        value: at_least(0, n)? & -n,
        python: "{n} & -{n}",
        cpp: "return n & -n;",
    }
    BIT_COUNT = bit_count(n: Number) -> Number {
        price: 1, growth: Count,
        value: i64::from(at_least(0, n)?.count_ones()),
        python: "bin({n}).count(\"1\")",
        cpp: "return n ? (n & 1) + bit_count(n / 2) : 0;",
    }
    BIT_LENGTH = bit_length(n: Number) -> Number {
        price: 1, growth: Count,
        value: i64::from(i64::BITS - at_least(0, n)?.leading_zeros()),
        python: "{n}.bit_length()",
        cpp: "return n ? 1 + bit_length(n / 2) : 0;",
    }
    TWOS = trailing_zeros(n: Number) -> Number {
        price: 2, growth: Count,
        value: i64::from(at_least(1, n)?.trailing_zeros()),
        python: "({n} & -{n}).bit_length() - 1",
        cpp: "return n % 2 || !n ? 0 : 1 + trailing_zeros(n / 2);",
    }
    ODD_PART = odd_part(n: Number) -> Number {
        price: 2, growth: Within,
        value: at_least(1, n)? >> n.trailing_zeros(),
        python: "{n} // ({n} & -{n})",
        cpp: "return n / (n & -n);",
    }
    HIGH_BIT = high_bit(n: Number) -> Number {
        price: 2, growth: Within,
        value: 1i64 << at_least(1, n)?.ilog2(),
        python: "2 ** ({n}.bit_length() - 1)",
        cpp: "return n < 2 ? n : 2 * high_bit(n / 2);",
    }
    ISQRT = isqrt(n: Number) -> Number {
        price: 2, growth: Within,
        value: at_least(0, n)?.isqrt(),
        python: "isqrt({n})",
        cpp: "long long root = std::sqrt((long double) n);
              while (root > 0 && root > n / root) root--;
              while (root + 1 <= n / (root + 1)) root++;
              return root;",
    }
    IS_SQUARE = is_square(n: Number) -> Truth {
        price: 3, growth: Count,
        value: at_least(0, n)?.isqrt().pow(2) == n,
        python: "isqrt({n}) ** 2 == {n}",
        cpp: "return isqrt(n) * isqrt(n) == n;",
    }
    IS_PRIME = is_prime(n: Number) -> Truth {
        price: 2, growth: Count,
        value: n > 1 && prime_factors(n)?.len() == 1,
        python: "({n} > 1 and all({n} % {d} for {d} in range(2, isqrt({n}) + 1)))",
        helper: "return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))",
        cpp: "for (long long d = 2; d <= n / d; d++)
                  if (n % d == 0) return false;
              return n > 1;",
    }
    PRIMES = primes_up_to(n: Number) -> Number {
        price: 3, growth: Within,
        value: (n <= SIEVED as i64).then(|| SMALL_PRIMES.partition_point(|&it| it <= n))?,
        python: "sum(all({p} % {d} for {d} in range(2, isqrt({p}) + 1)) for {p} in range(2, {n} + 1))",
        helper: "return sum(is_prime(p) for p in range(n + 1))",
        cpp: "long long primes = 0;
              for (; n > 1; n--) primes += is_prime(n);
              return primes;",
    }
    DIVISORS = divisor_count(n: Number) -> Number {
        price: 3, growth: Within,
        value: run_lengths(&prime_factors(n)?).iter().map(|it| it + 1).product::<i64>(),
        python: "sum(2 - ({d} * {d} == {n}) for {d} in range(1, isqrt({n}) + 1) if {n} % {d} == 0)",
        helper: "return sum(2 - (d * d == n) for d in range(1, isqrt(n) + 1) if n % d == 0)",
        cpp: "long long divisors = 1;
              for (long long exponent : run_lengths(prime_factors(n))) divisors *= exponent + 1;
              return divisors;",
    }
    /// With repeats, from the least.
    FACTORS = prime_factors(n: Number) -> Row {
        price: 1, growth: Within,
        value: prime_factors(n)?,
        python: "(lambda {f}: {f}({f}, {n}))(lambda {f}, {m}: [] if {m} < 2 else \
                 next(([{d}] + {f}({f}, {m} // {d}) for {d} in range(2, isqrt({m}) + 1) if {m} % {d} == 0), [{m}]))",
        helper: "factors, d = [], 2
                 while d * d <= n:
                     while n % d == 0:
                         factors.append(d)
                         n //= d
                     d += 1
                 return factors + [n] if n > 1 else factors",
        cpp: "std::vector<long long> factors;
              for (long long d = 2; d <= n / d; d++)
                  for (; n % d == 0; n /= d) factors.push_back(d);
              if (n > 1) factors.push_back(n);
              return factors;",
    }
    /// From the highest.
    DECIMAL = decimal_digits(n: Number) -> Row {
        price: 2, growth: Count,
        value: if n == 0 { vec![0] } else { digits(n, 10)?.into_iter().rev().collect() },
        python: "[int({d}) for {d} in str(int({n}))]",
        helper: "return [int(digit) for digit in str(int(n))]",
        cpp: "return n ? backwards(digits_in(n, 10)) : std::vector<long long>(1, 0);",
    }
    /// From the lowest.
    DIGITS = digits_in(n: Number, base: Number) -> Row {
        price: 1, growth: Within,
        value: digits(n, base)?,
        python: "[{n} // {base} ** {i} % {base} for {i} in range({n}.bit_length()) if {base} ** {i} <= {n}]",
        helper: "return [n % base] + digits_in(n // base, base) if n else []",
        cpp: "std::vector<long long> digits;
              for (; n > 0; n /= base) digits.push_back(n % base);
              return digits;",
    }
    /// Fibonacci numbers, no two of them neighbours, that add up to it. From the least.
    ZECKENDORF = zeckendorf(n: Number) -> Row {
        price: 1, growth: Within,
        value: zeckendorf(n)?,
        python: "reduce(lambda {t}, {f}: [{f}] + {t} if sum({t}) + {f} <= {n} else {t}, \
                 reduce(lambda {t}, {i}: [{t}[0] + {t}[1]] + {t}, range(2 * {n}.bit_length()), [2, 1]), [])",
        helper: "fibonacci, terms = [1, 2], []
                 while fibonacci[-1] < n:
                     fibonacci.append(fibonacci[-1] + fibonacci[-2])
                 for term in reversed(fibonacci):
                     if term <= n:
                         terms.insert(0, term)
                         n -= term
                 return terms",
        cpp: "std::vector<long long> terms;
              long long before = 1, term = 1;
              while (before <= n - term) std::swap(before += term, term);
              for (; n > 0; std::swap(before, term -= before))
                  if (term <= n) terms.insert(terms.begin(), term), n -= term;
              return terms;",
    }
    IS_POWER = is_power_times(n: Number, start: Number, ratio: Number) -> Truth {
        price: BY_NAME, growth: Count,
        value: is_in_runs(n.checked_add(1)?, n, start, start, ratio)?,
        python: "any({n} == {start} * {ratio} ** {i} for {i} in range(64))",
        cpp: "while (n > start && n % ratio == 0) n /= ratio;
              return n == start;",
    }
    IN_RUNS = is_in_runs(n: Number, low: Number, high: Number, ratio: Number) -> Truth {
        price: BY_NAME, growth: Count,
        value: is_in_runs(n, n, low, high, ratio)?,
        python: "any({low} * {ratio} ** {i} < {n} <= {high} * {ratio} ** {i} for {i} in range(64))",
        cpp: "return are_in_runs(n, n, low, high, ratio);",
    }
    ARE_IN_RUNS = are_in_runs(after: Number, up_to: Number, low: Number, high: Number, ratio: Number) -> Truth {
        price: BY_NAME, growth: Count,
        value: is_in_runs(after, up_to, low, high, ratio)?,
        python: "any({low} * {ratio} ** {i} < {after} and {up_to} <= {high} * {ratio} ** {i} for {i} in range(64))",
        cpp: "while (low < after && high < up_to && low <= after / ratio) {
                  low *= ratio;
                  high = high > up_to / ratio ? up_to : high * ratio;
              }
              return low < after && up_to <= high;",
    }
}
