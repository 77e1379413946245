//! Runs the functions that are offered for pasting, against values found by search.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use surewin_engine::Outcome::Loss;
use surewin_engine::game::Literal;
use surewin_engine::table::{Request, Value};
use surewin_engine::{Budget, Game};
use surewin_patterns::{Kind, Language};

use crate::harness::{open, read, search, up_to};
use crate::known::{self, Known};
use crate::ranges::{DOWN_TO_MINUS_100, between};

/// About how many positions each function is called on.
const CALLS: usize = 400;

// These have a recurrence for their Grundy values, and no formula.
const HALF_OR_THIRD: &str = "def moves(n): return [n // 2, n // 3] if n else []";
const UP_TO_TWO_THIRDS: &str = "def moves(n): return range(n - 2 * n // 3, n)";

/// A function in both languages, and the arguments and values to test it with.
struct Case {
    name: &'static str,
    is_recurrence: bool,
    python: String,
    cpp: String,
    calls: Vec<(Vec<Literal>, i64)>,
}

fn cases(known: &Known) -> Vec<Case> {
    let mut game = open(&known.source);
    let found = search(&mut game, &known.searched);
    let kinds = found.formulas.iter().map(|it| it.kind());
    let mut kinds = kinds.chain(found.recurrences.iter().map(|it| it.kind()));
    assert!(kinds.any(|it| it == known.kind), "{}", known.source);
    let mut request = Request::new(known.checked.from, known.checked.to.unwrap());
    request.length = known.checked.length;
    let table = game.tabulate(&request, &Budget::default()).unwrap();
    let stride = (table.len() / CALLS) | 1;
    let case = |kind, is_recurrence, python, cpp| {
        let (mut calls, mut losses) = (Vec::new(), 0);
        for index in 0..table.len() {
            let Value::Number(value) = table.value(index) else { continue };
            // Losses may be too rare for a stride to meet.
            losses += usize::from(value == 0);
            if index < 80 || index % stride == 0 || value == 0 && losses < CALLS {
                let wanted = if kind == Kind::Grundy { value } else { (value == 0).into() };
                calls.push((table.position(index).arguments(game.parameters()), wanted));
            }
        }
        assert!(calls.len() >= 80, "{} calls for {}", calls.len(), known.source);
        let name = if kind == Kind::Grundy { "grundy" } else { "loses" };
        Case { name, is_recurrence, python, cpp, calls }
    };
    let formulas = found.formulas.iter();
    let recurrences = found.recurrences.iter().filter_map(|it| {
        Some(case(it.kind(), true, it.function(Language::Python)?, it.function(Language::Cpp)?))
    });
    formulas
        .map(|it| case(it.kind(), false, it.function(Language::Python), it.function(Language::Cpp)))
        .chain(recurrences)
        .collect()
}

fn arguments(literals: &[Literal], brackets: [&str; 2]) -> String {
    let write = |literal: &Literal| match literal {
        Literal::Tuple(items) => [brackets[0], &arguments(items, brackets), brackets[1]].concat(),
        number => number.to_string(),
    };
    literals.iter().map(write).collect::<Vec<_>>().join(", ")
}

/// Each function runs in a namespace of its own, so it must bring its own imports.
fn python(cases: &[Case]) -> String {
    let mut code = String::new();
    for Case { name, python, calls, .. } in cases {
        writeln!(code, "scope = {{}}\nexec(r'''{python}''', scope)\nf = scope['{name}']").unwrap();
        for (literals, _) in calls {
            writeln!(code, "print(int(f({})))", arguments(literals, ["[", "]"])).unwrap();
        }
    }
    code
}

/// The arguments are data, since thousands of calls would be slow to compile.
fn cpp(cases: &[Case]) -> String {
    let (mut includes, mut code, mut main) = (String::new(), String::new(), String::new());
    for (index, Case { name, cpp, calls, .. }) in cases.iter().enumerate() {
        writeln!(code, "namespace case{index} {{").unwrap();
        for line in cpp.lines() {
            let part = if line.starts_with("#include") { &mut includes } else { &mut code };
            writeln!(part, "{line}").unwrap();
        }
        code += "}\n";
        let (mut data, mut passed) = (Vec::new(), String::new());
        for (literals, _) in calls {
            let (numbers, each) = match &literals[..] {
                [Literal::Tuple(items)] => (items, vec!["{p + 1, p + 1 + *p}".to_owned()]),
                _ => (literals, (1..=literals.len()).map(|it| format!("p[{it}]")).collect()),
            };
            data.push(numbers.len().to_string());
            data.extend(numbers.iter().map(Literal::to_string));
            passed = each.join(", ");
        }
        let data = data.join(", ");
        writeln!(
            main,
            "{{ static long long data[] = {{{data}, -1}};
            for (long long *p = data; *p >= 0; p += 1 + *p)
                __builtin_printf(\"%lld\\n\", (long long)case{index}::{name}({passed})); }}"
        )
        .unwrap();
    }
    format!("{includes}{code}int main() {{\n{main}}}\n")
}

fn output(folder: &Path, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> String {
    let run = Command::new(program).args(arguments).current_dir(folder).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
#[ignore = "needs python3 and g++"]
fn emitted_functions_give_the_values_that_search_does() {
    let mut games = known::all();
    let (searched, checked) = (up_to(400, 0), up_to(1200, 0));
    games.push(Known {
        source: read("contests/at_most_half.py"),
        kind: Kind::Lose,
        searched,
        checked,
    });
    let (searched, checked) = (between(-100, 100), between(-100, 300));
    games.push(Known { source: DOWN_TO_MINUS_100.into(), kind: Kind::Grundy, searched, checked });
    for source in [HALF_OR_THIRD, UP_TO_TWO_THIRDS] {
        let (searched, checked) = (up_to(600, 0), up_to(3000, 0));
        games.push(Known { source: source.into(), kind: Kind::Grundy, searched, checked });
    }
    let cases: Vec<_> = games.iter().flat_map(cases).collect();
    assert!(cases.iter().filter(|it| it.is_recurrence).count() >= 2, "too few recurrences");
    assert_both_languages_agree(&cases);
}

#[test]
#[ignore = "needs python3 and g++"]
fn wythoffs_formula_is_right_up_to_the_largest_numbers() {
    let mut game = Game::open("wythoff").unwrap();
    let found = search(&mut game, &up_to(60, 0));
    let (mut calls, mut difference) = (Vec::new(), 2_000_000_000u128);
    while difference < 380_000_000_000_000_000 {
        let low = ((difference + (5 * difference * difference).isqrt()) / 2) as i64;
        for low in low - 1..=low + 1 {
            let pair = vec![low, low + difference as i64];
            let outcome = game.outcome(&pair.clone().into(), &Budget::default()).unwrap();
            calls.push((pair.into_iter().map(Literal::Int).collect(), (outcome == Loss).into()));
        }
        difference += difference / 16;
    }
    assert_eq!(calls.iter().map(|it| it.1).sum::<i64>() * 3, calls.len() as i64);
    let [python, cpp] = [Language::Python, Language::Cpp].map(|it| found.formulas[0].function(it));
    assert_both_languages_agree(&[Case {
        name: "loses",
        is_recurrence: false,
        python,
        cpp,
        calls,
    }]);
}

fn assert_both_languages_agree(cases: &[Case]) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("all.py"), python(cases)).unwrap();
    fs::write(folder.join("all.cpp"), cpp(cases)).unwrap();
    output(folder, "g++", &["-std=c++17", "-o", "all", "all.cpp"]);
    for printed in [output(folder, "python3", &["all.py"]), output(folder, folder.join("all"), &[])]
    {
        let mut lines = printed.lines();
        for Case { python, cpp, calls, .. } in cases {
            for (literals, wanted) in calls {
                let value = lines.next().unwrap().parse();
                assert_eq!(value, Ok(*wanted), "at {literals:?}:\n{python}\n{cpp}");
            }
        }
    }
}
