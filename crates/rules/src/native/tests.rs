//! The general machine, which is held to CPython, says what each function lists.

mod author;

use std::ops::ControlFlow::Continue;
use std::rc::Rc;

use author::Author;
use surewin_engine::Budget;
use surewin_engine::workspace::Solved;

use super::{Compiled, Ending, Plan, Shape, View};
use crate::Options;
use crate::program::Program;
use crate::value::{Allowance, Value, repr};

/// A move as search sees it: without its label, and with a list as a tuple.
fn text_of(option: &Value) -> String {
    match option {
        Value::Named(pair) => text_of(&pair.as_slice()[1]),
        Value::Split(parts) => format!("split {}", text_of(&Value::Tuple(parts.clone()))),
        Value::Gain(it) => format!("gain {} {}", it.points, text_of(&it.position)),
        Value::List(list) => text_of(&Value::tuple(list.items().iter().cloned())),
        Value::Tuple(it) => {
            format!("({})", it.as_slice().iter().map(|it| text_of(it) + ",").collect::<String>())
        }
        _ => repr(&mut Allowance(u64::MAX), option).unwrap(),
    }
}

fn text_of_view(option: View) -> String {
    match option.shape {
        Shape::Split(parts) => format!("split {}", text_of_view(option.inner(parts))),
        Shape::Gain(it) => format!("gain {} {}", option.word(), text_of_view(option.inner(it))),
        _ => text_of(&option.to_value(&[], &mut { u64::MAX }).unwrap()),
    }
}

/// Compares the two back ends on each of `calls()`. Tells how many the native one took to the end.
fn compare(source: &str) -> usize {
    // Numbers that are squared in a loop soon take all the steps that there are.
    compare_within(source, 300_000)
}

fn compare_within(source: &str, max_steps: u64) -> usize {
    let (budget, options) = (Budget::default(), Options { max_steps, ..Options::default() });
    let program = Program::compile(source, &options, &budget);
    let program = Rc::new(program.unwrap_or_else(|error| panic!("{error}\n{source}")));
    let moves = program.function("moves").unwrap();
    let calls = || {
        let all = program.call(&program.function("calls").unwrap(), &[], &budget).unwrap();
        let Value::List(all) = all else { panic!("calls() gives a list") };
        let tuple = |it: &Value| {
            if let Value::Tuple(it) = it { it.as_slice().to_vec() } else { vec![it.clone()] }
        };
        all.items().iter().map(tuple).collect::<Vec<_>>()
    };
    let plan =
        calls().iter().try_fold(Plan::new(moves.parameters().len()), |plan, it| plan.admitting(it));
    let Some(mut compiled) = Compiled::new(&program, &moves, &plan.unwrap()) else { return 0 };
    let is_whole = |arguments: &Vec<Value>| {
        let (mut general, mut native) = (Vec::new(), Vec::new());
        compiled.begin(arguments).unwrap();
        let ending = compiled.list(&program, &mut Solved::default(), &budget, |batch| {
            native.extend(batch.map(text_of_view));
            None
        });
        let is_whole = ending.unwrap() == Ending::Done;
        let shown = format!("{source}\n{arguments:?}");
        let ending = program.each(&moves, arguments, &budget, |yielded| {
            general.push(text_of(&yielded.to_value()));
            Ok(Continue(()))
        });
        match ending {
            Ok(()) if is_whole => assert_eq!(native, general, "{shown}"),
            Ok(()) => assert!(general.starts_with(&native), "{native:?}\n{general:?}\n{shown}"),
            // Native steps are cheaper.
            Err(error) if error.kind() == surewin_engine::ErrorKind::Limit => {}
            Err(error) => assert!(!is_whole, "{error}\n{shown}"),
        }
        is_whole
    };
    calls().iter().map(is_whole).filter(|&it| it).count()
}

fn fuzz(seeds: std::ops::Range<u64>) {
    let (count, whole) = (seeds.end - seeds.start, seeds.map(|seed| compare(&Author::file(seed))));
    let whole = whole.filter(|&calls| calls > 0).count() as u64;
    assert!(whole * 2 > count, "only {whole} of {count} were native");
}

#[test]
fn seeded_functions_list_the_same_moves() {
    fuzz(0..100);
}

/// `SEEDS=100000` goes further.
#[test]
#[ignore = "is slow without optimisation"]
fn many_seeded_functions_list_the_same_moves() {
    fuzz(100..100 + std::env::var("SEEDS").map_or(200, |it| it.parse().unwrap()));
}

fn file(head: &str, body: &str, calls: &str) -> String {
    format!("{head}\ndef moves(n):\n {body}\ndef calls():\n return [(it,) for it in {calls}]\n")
}

#[test]
fn the_usual_ways_to_write_a_game_are_native() {
    let head = "from math import *\nfrom itertools import *\nTAKE = 1, 3, 4\nBAD = {2, 5}\n\
        NEXT = {0: [], 7: [0, 3], 5000: [7]}\n\
        def odd(n): return [k for k in range(n) if k % 2]\n\
        def less(n, *, by=1): return n - by\n\
        def make(k): return lambda n: n // k\nhalf = make(2)";
    for body in [
        "return [n - k for k in TAKE if k <= n and k not in BAD]",
        "return [split(k, n - k) for k in range(1, n)] + [split()] + odd(n)",
        "'''Halve it.'''\n if n == 0: return []\n return [half(n), less(n), less(n, by=2)]",
        "return (n - k * k for k in range(1, int(sqrt(n)) + 1))",
        "return NEXT[n]",
        "left, k = [], 1\n while k <= n:\n  left.append(k)\n  k *= 2\n left.pop(0) if left else 0\n return left",
        "for k in odd(n):\n  yield named(f'take {k}', gain(k, n - k))",
        "yield from (n - int(d) for d in str(n) if d != '0')",
        "yield split(*[n // 2] * 3)\n yield split(*range(min(n, 9)))",
        "for a, b in combinations(range(min(n, 9)), 2):\n  yield a ^ b ^ gcd(a, b) ^ n.bit_count()",
        "def inner(k):\n  nonlocal n\n  n -= k\n  return n\n yield inner(1)\n yield n",
        "if n < 0: raise ValueError('negative')\n assert n < 10 ** 9, n\n yield n",
        "for k in n, 1:\n  yield '/'.join(map(str, range(n % 5))).find('1')",
        "yield len([k for k in range(40 * n)][::2]) if n < 99 else 0",
    ] {
        assert_eq!(compare(&file(head, body, "(0, 7, 5000)")), 3, "{body}");
    }
}

#[test]
fn it_gives_up_on_effects_and_on_what_does_not_fit() {
    let head = "from functools import cache\nfrom collections import defaultdict\n\
        ROW, SEEN, NEXT, K = [1, 2], defaultdict(int), {7: [1]}, 0\n\
        def deep(n): return n and deep(n - 1)\n@cache\ndef kept(n): return [n]\n\
        def make():\n k = 0\n def bump():\n  nonlocal k\n  k += 1\n  return k\n return bump\nbump = make()";
    for body in [
        "yield n ** 40 % 5",
        "yield n << 61",
        "yield n // 0",
        "yield (-2 ** 63 + n - 7) // -1 % 5",
        "yield n ** -1 > 0 and 1 or 0",
        "print(n)\n yield n",
        "ROW.append(n)\n yield len(ROW)",
        "ROW[0] += 1\n yield ROW[0]",
        "row = ROW\n row.sort(reverse=True)\n yield row[0]",
        "NEXT[n].append(2)\n yield len(NEXT[n])",
        "yield SEEN[n]",
        "global K\n K += 1\n yield K",
        "yield bump()",
        "yield deep(n)",
        "kept(n).append(1)\n yield len(kept(n))",
        "try: yield n\n except: pass",
        "yield named(ROW.pop(), n)",
        "if n > 9: k = 1\n yield k",
        "return [n] + (n,)",
        "yield len([None] * 10 ** 18)",
        "while True: pass\n yield n",
    ] {
        assert_eq!(compare(&file(head, body, "[7]")), 0, "{body}");
    }
}

#[test]
fn a_list_that_changes_after_it_was_added_is_listed_as_it_ends_up() {
    let head = "def bump(row):\n row[0] += 1\n return row\ndef keep(f): return [k for k in range(7) if f(k)]";
    for body in [
        "row, all = [n], []\n for k in range(3):\n  row[0] = k\n  all.append(row)\n return all",
        "row = [n]\n return [bump(row) for k in range(3)]",
        "row = [n]\n for k in range(3): yield bump(row)",
        "used = []\n for k in keep(lambda k: k - 1 not in used):\n  used.append(k)\n  yield k",
        "row = [n]\n return [tuple(row)] + [(it,) for it in bump(row)]",
        "row = [n, n]\n for k in [it + row[1] for it in row]:\n  row[1] = 0\n  yield k",
    ] {
        assert_eq!(compare(&file(head, body, "[7]")), 1, "{body}");
    }
}

#[test]
fn grids_are_split_and_turned_alike() {
    let head = "def grid(seed):\n\
        \x20rows, columns, bits = 1 + seed % 9, 1 + seed // 9 % 11, pow(3, 99 + seed, 2 ** 127 - 1)\n\
        \x20marks = '#...' if seed % 4 else '##..' if seed % 28 else '#.o中'\n\
        \x20return '/'.join(''.join(marks[(bits >> r * columns + c) % 4] for c in range(columns - (seed % 31 == r + 20))) for r in range(rows))";
    let body = "yield parts(n)\n yield canonical(n), canonical(n, turn=False)\n yield [canonical(it) for it in parts(n)]";
    let calls = "[grid(seed) for seed in range(1500)] + ['', '/', '#', '.' * 63, '/'.join('.' * 32), './/.', '../.']";
    assert_eq!(compare_within(&file(head, body, calls), u64::MAX), 1507);
}
