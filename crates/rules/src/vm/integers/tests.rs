//! The general machine, which is held to CPython, says what each function lists.

use std::ops::ControlFlow;

use surewin_engine::Budget;

use crate::Options;
use crate::program::Program;
use crate::value::Value;

/// Writes seeded functions of two parameters, most of which compute only with integers.
struct Author(u64);

impl Author {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// Picks a form, and fills in its numbers `#`, tests `?`, variables `@` and blocks `$`.
    fn write(&mut self, forms: &[&str], depth: usize, indent: usize) -> String {
        let mut text = String::new();
        for symbol in forms[self.below(forms.len())].chars() {
            match symbol {
                '#' if depth == 0 || self.below(3) == 0 => text += &self.write(ATOMS, 0, 0),
                '#' => text += &self.write(NUMBERS, depth - 1, 0),
                '?' if depth == 0 => text += &self.write(&TESTS[..8], 0, 0),
                '?' => text += &self.write(TESTS, depth - 1, 0),
                '@' => text += ["a", "b", "x", "y"][self.below(4)],
                '$' => text += &self.block(indent + 1),
                '\n' => text += &format!("\n{}", " ".repeat(indent)),
                _ => text.push(symbol),
            }
        }
        text
    }

    fn block(&mut self, indent: usize) -> String {
        let forms = if indent < 3 { STATEMENTS } else { &STATEMENTS[..9] };
        let statement = |_| format!("\n{}{}", " ".repeat(indent), self.write(forms, 2, indent));
        (0..1 + indent % 3).map(statement).collect()
    }
}

const ATOMS: &[&str] =
    &["@", "@", "@", "@", "0", "1", "2", "7", "(-3)", "K", "len(ROW)", "ROW[-1]"];

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "(# + #)", "(# - #)", "(# * #)", "(# // 3)", "(# % -4)", "(# // (# | 1))", "(# ^ #)", "(# & #)",
    "(# >> 1)", "(# << 2)", "(# ** 2)", "(-#)", "(~#)", "min(#, #)", "max(#, #)", "abs(#)",
    "isqrt(abs(#))", "(# if ? else #)", "ROW[# % 3]",
];

#[rustfmt::skip]
const TESTS: &[&str] = &[
    "# < #", "# <= #", "# == #", "# != #", "# >= #", "# > #", "#", "True",
    "# < # <= #", "(not ?)", "(? and ?)", "(? or ?)", "(? or ? or ?)",
];

#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "yield #, #", "yield [#, #]", "yield split((#, #), (#, #))", "@ = #", "@ += #", "@ = @ = #",
    "@, @ = #, #", "if ? and ? and ?: return", "pass",
    "if ?:$", "if ?:$\nelse:$", "if ?:$\nelif ?:$\nelse:$", "for @ in range(# % 9):$",
    "for @ in range(# % 5, # % 30, 2):$\nelse:$", "for @ in range(# % 7, -1, -3):$",
    "for @ in ROW:$", "for @ in range(-9, 70):$", "for @ in range(60, a, -1):\n yield #, #\n if ?: yield #, #",
    "for x in range(50):\n y = #\n if ?: y = #\n if x > 30 and ?: break\n yield #, #",
    "x = 0\nwhile x * x < 2000:\n x += 1\n if ?: yield #, #\n else: yield #, #", "for @ in (#, #):$", "for @, @ in (#, #), (#, #):$\nelse:$",
    "for @ in range(5):$\n if ?: break\n if ?: continue\n yield #, #\nelse:$",
    "for @ in (1, #):\n if ?: continue\n if ?: break$",
    "while x < 9 and ?:\n x += 1\n if ?: continue\n if ?: break\n yield #, #\nelse:$",
];

fn flatten(value: &Value, numbers: &mut Vec<i64>) {
    match value {
        Value::Tuple(items) | Value::Split(items) => {
            items.as_slice().iter().for_each(|item| flatten(item, numbers));
        }
        Value::List(list) => list.items().iter().for_each(|item| flatten(item, numbers)),
        // The quick back end can list no other number, so it must stop before this mark.
        other => numbers.push(other.as_int().unwrap_or(i64::MIN + 12345)),
    }
}

/// Compares the two back ends. Tells whether the quicker one took the function to its end.
fn compare(source: &str, arguments: &[Value]) -> bool {
    let budget = Budget::default();
    // Numbers that are squared in a loop soon take all the steps that there are.
    let options = Options { max_steps: 2_000_000, ..Options::default() };
    let program = Program::compile(source, &options, &budget);
    let program = program.unwrap_or_else(|error| panic!("{error}\n{source}"));
    let moves = program.function("moves").unwrap();
    let Some(mut listing) = super::Listing::of(moves.value()) else { return false };
    let (splits, mut general, mut quick) = (listing.splits(), Vec::new(), Vec::new());
    let ending = program.each(&moves, arguments, &budget, |yielded| {
        let option = match &yielded.to_value() {
            Value::Named(pair) if listing.has_labels() => pair.as_slice()[1].clone(),
            option => option.clone(),
        };
        let parts = if let Value::Split(parts) = &option { parts.as_slice().len() } else { 1 };
        general.extend(splits.then_some(parts as i64));
        flatten(&option, &mut general);
        Ok(ControlFlow::Continue(()))
    });
    let collect = |batch: &[i64]| {
        quick.extend_from_slice(batch);
        Ok(ControlFlow::Continue(()))
    };
    let is_whole =
        program.serve(&moves, &budget, |it| listing.each_batch(it, arguments, collect)).unwrap();
    assert!(general.starts_with(&quick), "{source}");
    assert!(!is_whole || (ending.is_ok() && general == quick), "{source}");
    is_whole
}

#[test]
fn seeded_functions_list_the_same_moves() {
    const HEAD: &str =
        "from math import isqrt\nK = 5\nROW = [4, -1, 6]\ndef moves(a, b):\n x = y = 1";
    let whole = (0..1500).filter(|&seed| {
        let source = format!("{HEAD}{}\n yield x, y", Author(seed).block(1));
        compare(&source, &[Value::Int(seed as i64 % 11), Value::Int(3 - seed as i64 % 7)])
    });
    let whole = whole.count();
    assert!(whole > 1200, "only {whole} were quick");
}

#[test]
fn the_usual_ways_to_write_a_heap_game_take_the_quick_path() {
    for body in [
        "k = 1\n while k * k <= n:\n  yield n - k * k\n  k += 1",
        "return [n - k for k in TAKE if k <= n]",
        "return [split(k, n - k) for k in range(1, n)]",
        "'''Halve it.'''\n if n == 0: return []\n return [n // 2, n - 1]",
        "for k in range(1, 5000):\n  if k <= 61: yield 1 << k\n  elif k % 7 == 0: return",
        "for k in range(n):\n  yield k\n  yield split()",
        "return [named(k, n - k) for k in TAKE if k <= n]",
        "for k in range(n):\n  yield named(('cut', k + 1), split(k, n - k - 1))\n  yield k",
        "yield named(f'{n:3} left', 1)\n yield named('{}'.format(n) + 'ab'[n % 2] + str(n), 2)",
    ] {
        let source = format!("TAKE = 1, 3, 4\ndef moves(n):\n {body}");
        assert!(compare(&source, &[Value::Int(5000)]), "{source}");
    }
}

#[test]
fn it_gives_up_on_what_is_no_integer() {
    for body in [
        "yield ON",
        "yield n ** 40",
        "yield n ** 40 % 5",
        "yield n / 7",
        "yield n ** -1",
        "yield n * 1.0",
        "n /= 7\n yield n",
        "raise ValueError",
        "try: yield n\n except: pass",
        "yield n // 0",
        "yield n > 1",
        "yield ROW[1]",
        "yield named(ROW.pop(), len(ROW))",
        "yield named((1, n := 2), n)",
        "yield named(f'{print(n)}', n)",
        "yield named(1, named(2, n))",
    ] {
        let source = format!("ON = True\nROW = [1, True]\ndef moves(n):\n {body}");
        assert!(!compare(&source, &[Value::Int(7)]), "{source}");
    }
    assert!(!compare("def moves(n):\n yield n", &[Value::Bool(true)]));
}
