//! Holds the written forms of random formulas to each other, and to their values here.

use std::fmt::Write;
use std::fs;
use std::process::Command;
use std::rc::Rc;

use surewin_engine::Budget;
use surewin_engine::game::{Literal, Parameter};
use surewin_engine::workspace::drawing::Random;
use surewin_rules::Expression;

use super::Binary::{self, *};
use super::{Expr, Input, Names, Node, Writer, among, call, choice, except, int, item, polished};
use crate::features::{self, Feature, Shape, Value, lists, numbers, rows};
use crate::{Kind, Language};

const INPUTS: [(&str, Shape); 8] = [
    ("a", Shape::Number),
    ("i", Shape::Number),
    ("row", Shape::Row),
    ("x", Shape::Row),
    ("members", Shape::Row),
    ("s", Shape::Text),
    ("pairs", Shape::Table),
    ("grid", Shape::Grid),
];

fn names(is_signed: bool) -> Names {
    let input =
        |(name, shape)| Some(Input { is_set: name == "members", ..Input::new(name, shape) });
    Names { inputs: INPUTS.map(input).into(), is_signed, ..Names::default() }
}

struct Dice {
    random: Random,
    features: Vec<&'static Feature>,
}

impl Dice {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.index(choices.len())].clone()
    }

    fn call(&mut self, feature: &'static Feature, depth: u32) -> Node {
        let arguments: Vec<_> =
            feature.takes.iter().map(|it| self.formula(it.1, depth, false)).collect();
        call(feature, &arguments.iter().collect::<Vec<_>>())
    }

    /// A number that tells apart most values of a feature.
    fn showing(&mut self, feature: &'static Feature, depth: u32) -> Node {
        let node = self.call(feature, depth);
        let row = match feature.gives {
            Shape::Row => node,
            Shape::Text => call(&features::texts::CODES, &[&node]),
            _ => return node,
        };
        call(&rows::XOR, &[&call(&lists::LESS_PLACES, &[&call(&lists::PREFIX_SUMS, &[&row])])])
    }

    fn formula(&mut self, shape: Shape, depth: u32, is_term: bool) -> Node {
        const OPERATORS: [Binary; 15] =
            [Add, Sub, Sub, Mul, Mul, Mul, Div, Mod, And, Or, Xor, Min, Max, Distance, Gcd];
        let of_shape = |it: &&&Feature| {
            it.gives == shape && (!is_term || matches!(it.takes, [(_, Shape::Number)]))
        };
        let makers: Vec<_> = self.features.iter().filter(of_shape).copied().collect();
        let inputs: Vec<_> = (0..INPUTS.len()).filter(|&it| INPUTS[it].1 == shape).collect();
        match shape {
            Shape::Letter => return Rc::new(Expr::Word(self.pick(&["a", "b", "1"]).into())),
            Shape::Word => return Rc::new(Expr::Word(self.pick(&["aa", "ab", "11"]).into())),
            Shape::Term => return self.formula(Shape::Number, 1, true),
            Shape::Test => return self.formula(Shape::Truth, 1, true),
            Shape::Number if depth == 0 && is_term && !self.random.one_in(4) => return item(),
            _ if depth > 0
                && !makers.is_empty()
                && self.random.one_in(if shape.is_number() { 3 } else { 1 }) =>
            {
                let feature = self.pick(&makers);
                return if is_term {
                    call(feature, &[&item()])
                } else {
                    self.call(feature, depth - 1)
                };
            }
            Shape::Number | Shape::Truth if depth > 0 => {}
            _ => return Rc::new(Expr::Parameter(self.pick(&inputs), shape)),
        }
        let a = self.formula(Shape::Number, depth - 1, is_term);
        let b = match self.random.below(3) {
            0 => int(self.pick(&[1, 2, 2, 3, 97])),
            _ => self.formula(Shape::Number, depth - 1, is_term),
        };
        match self.random.below(12) {
            _ if shape == Shape::Truth && self.random.one_in(3) => {
                Eq.by(&Mod.by(&a, 2), self.random.between(0, 1))
            }
            0..4 if shape == Shape::Truth => {
                self.pick(&[Lt, Ge, Eq, Ne]).by(&a, self.random.between(0, 2))
            }
            _ if shape == Shape::Truth => self.pick(&[Lt, Ge, Eq, Ne]).of(&a, &b),
            0..3 => choice(&self.formula(Shape::Truth, depth, is_term), &a, &b),
            3 => Rc::new(Expr::Lookup(vec![5, -7, 11], Mod.by(&a, 3))),
            4 => choice(&among(&a, vec![-1, 0, 1]), &b, &a),
            5 => except(&b, false, &a, vec![(0, 4), (3, -1)]),
            _ => self.pick(&OPERATORS).of(&a, &b),
        }
    }

    fn number(&mut self, most: i64, is_signed: bool) -> Literal {
        let (any, small) = (self.random.between(0, most), self.random.between(0, most.min(4)));
        let size = self.pick(&[most, most - 1, any, any, small, small]);
        Literal::Int(if is_signed && self.random.one_in(3) { -size } else { size })
    }

    fn items(&mut self, least: i64, mut item: impl FnMut(&mut Self) -> Literal) -> Vec<Literal> {
        (0..self.random.between(least, 6)).map(|_| item(self)).collect()
    }

    fn text(&mut self) -> Literal {
        let letters = self.pick(&["ab", "abc", "019", "a1"]).as_bytes();
        Literal::Text((0..self.random.below(7)).map(|_| char::from(self.pick(letters))).collect())
    }

    /// No row is shorter than `least`.
    fn arguments(&mut self, most: i64, is_signed: bool, least: i64) -> Vec<Literal> {
        let number = move |it: &mut Self| it.number(most, is_signed);
        vec![
            number(self),
            number(self),
            Literal::Tuple(self.items(least, number)),
            Literal::Tuple(self.items(least, number)),
            Literal::Set(self.items(1, number).into_iter().collect()),
            self.text(),
            Literal::Tuple(self.items(least, |it| Literal::Tuple(vec![number(it), number(it)]))),
            Literal::Tuple(self.items(least, Self::text)),
        ]
    }
}

fn value(node: &Node, arguments: &[Literal]) -> Option<i64> {
    node.at(&arguments
        .iter()
        .zip(INPUTS)
        .map(|(it, input)| Value::of(it, input.1))
        .collect::<Vec<_>>())
}

/// A formula, and arguments with its value at them.
struct Trial {
    node: Node,
    names: Names,
    calls: Vec<(Vec<Literal>, i64)>,
}

/// Each feature by itself and then in company, on small numbers.
fn trials() -> Vec<Trial> {
    let dice = &mut Dice { random: Random::new(1, 0), features: features::searched().collect() };
    let mut trials = Vec::new();
    for (index, (feature, depth)) in features::all().flat_map(|it| [(it, 0), (it, 1)]).enumerate() {
        let names = names(index % 4 == 3);
        let mut trial = || {
            let node = dice.showing(feature, depth);
            let calls = (0..40).map(|_| dice.arguments(40, names.is_signed, 0));
            let calls: Vec<_> = calls
                .filter_map(|it| value(&node, &it).map(|value| (it, value)))
                .take(16)
                .collect();
            (calls.len() >= 8).then(|| Trial { node, names: names.clone(), calls })
        };
        trials.push(
            (0..20).find_map(|_| trial()).unwrap_or_else(|| panic!("{feature:?} has no values")),
        );
    }
    trials
}

#[test]
fn every_feature_has_the_same_value_in_a_guess() {
    let (parameters, budget) = (INPUTS.map(|it| Parameter::other(it.0)), Budget::default());
    for Trial { node, names, calls } in trials() {
        let text = Writer::alone(&names, Kind::Score, &node);
        let guess = Expression::compile(
            &text,
            &parameters,
            &Default::default(),
            &Default::default(),
            &budget,
        );
        let guess = guess.unwrap_or_else(|error| panic!("{text}: {error}"));
        for (arguments, wanted) in calls {
            assert_eq!(
                guess.evaluate(&arguments, &budget).ok(),
                Some(wanted),
                "{text} at {arguments:?}"
            );
        }
    }
}

#[test]
fn polish_seldom_changes_a_value_where_no_number_is_negative() {
    let dice = &mut Dice {
        random: Random::new(2, 0),
        features: vec![&rows::SUM, &rows::MAX, &rows::XOR, &lists::MAPPED, &lists::SORTED],
    };
    let (mut rewritten, mut changed) = (0, 0);
    for _ in 0..3000 {
        let node = dice.formula(Shape::Truth, 2, false);
        let better = polished(&node);
        let differs =
            |it: Vec<_>| value(&node, &it).is_some_and(|old| value(&better, &it) != Some(old));
        rewritten += usize::from(better != node);
        changed += usize::from((0..20).map(|_| dice.arguments(9, false, 1)).any(differs));
    }
    assert!(rewritten > 500 && changed * 50 < rewritten, "{changed} of {rewritten}");
}

fn output(command: &mut Command) -> String {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

fn in_python(arguments: &[Literal]) -> String {
    arguments.iter().map(Literal::to_string).collect::<Vec<_>>().join(", ")
}

/// As the test's C++ reads it. A set comes in the wrong order.
fn in_words(literal: &Literal) -> String {
    let list = |items: Vec<&Literal>| {
        items.iter().fold(items.len().to_string(), |all, it| all + " " + &in_words(it))
    };
    match literal {
        Literal::Tuple(items) => list(items.iter().collect()),
        Literal::Set(members) => list(members.iter().rev().collect()),
        Literal::Text(text) => format!("={text}"),
        number => number.to_string(),
    }
}

fn assert_prints(printed: &str, trials: &[Trial], language: Language) {
    let mut lines = printed.lines();
    for Trial { node, names, calls } in trials {
        for (arguments, wanted) in calls {
            let function = || Writer::new(language, names).formula(Kind::Score, node);
            assert_eq!(
                lines.next(),
                Some(&*wanted.to_string()),
                "at {arguments:?}:\n{}",
                function()
            );
        }
    }
}

fn run_python(code: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.py"), code).unwrap();
    output(Command::new("python3").arg("all.py").current_dir(&folder))
}

fn assert_cpp_agrees(trials: &[Trial], prelude: &str) {
    const READER: &str = "void get(long long &n) { std::cin >> n; }
        void get(std::string &s) { std::cin >> s; s.erase(0, 1); }
        template <class T> void get(std::vector<T> &v) { size_t n; std::cin >> n; v.resize(n); for (T &x : v) get(x); }
        long long a, i; std::vector<long long> row, x, members; std::string s;
        std::vector<std::vector<long long>> pairs; std::vector<std::string> grid;
        void read() { get(a); get(i); get(row); get(x); get(members); get(s); get(pairs); get(grid); }\n";
    let (mut includes, mut code, mut main, mut input) =
        (String::new(), String::new(), String::new(), String::new());
    for (index, Trial { node, names, calls }) in trials.iter().enumerate() {
        writeln!(code, "namespace case{index} {{").unwrap();
        for line in Writer::new(Language::Cpp, names).formula(Kind::Score, node).lines() {
            writeln!(
                if line.starts_with("#include") { &mut includes } else { &mut code },
                "{line}"
            )
            .unwrap();
        }
        code += "}\n";
        let call = format!("case{index}::score(a, i, row, x, members, s, pairs, grid)");
        writeln!(
            main,
            "for (int k = 0; k < {}; k++) read(), std::cout << {call} << '\\n';",
            calls.len()
        )
        .unwrap();
        calls
            .iter()
            .flat_map(|it| &it.0)
            .for_each(|it| writeln!(input, "{}", in_words(it)).unwrap());
    }
    let source = format!(
        "#include <iostream>\n{includes}using namespace std;\n{prelude}{code}{READER}int main() {{\n{main}}}\n"
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.cpp"), source).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    output(
        Command::new("g++")
            .args(["-std=c++17", "-ftrapv", "-o", "all", "all.cpp"])
            .current_dir(&folder),
    );
    let input = fs::File::open(folder.path().join("input")).unwrap();
    assert_prints(
        &output(Command::new(folder.path().join("all")).stdin(input)),
        trials,
        Language::Cpp,
    );
}

#[test]
#[ignore = "needs python3 and g++"]
fn every_feature_has_the_same_value_in_python_and_cpp() {
    let (trials, parameters) = (trials(), INPUTS.map(|it| it.0).join(", "));
    let mut programs = [String::new(), String::new()];
    for Trial { node, names, calls } in &trials {
        let alone = format!(
            "{}def score({parameters}): return {}",
            "from math import gcd, isqrt\nfrom functools import reduce\nfrom operator import xor\n",
            Writer::alone(names, Kind::Score, node)
        );
        for (program, function) in programs
            .iter_mut()
            .zip([alone, Writer::new(Language::Python, names).formula(Kind::Score, node)])
        {
            // In a scope of its own, it must bring its own imports.
            writeln!(program, "scope = {{}}\nexec({function:?}, scope)").unwrap();
            calls.iter().for_each(|it| {
                writeln!(program, "print(int(scope['score']({})))", in_python(&it.0)).unwrap()
            });
        }
    }
    programs.iter().for_each(|it| assert_prints(&run_python(it), &trials, Language::Python));
    assert_cpp_agrees(&trials, "");
}

/// The largest numbers that a function's comments allow: with `__int128`, and without.
fn stated(function: &str) -> [i64; 2] {
    let power = |line: &str| {
        let (_, rest) = line.split_once("pairs[i][j] <= 10^")?;
        Some(10i64.pow(rest.split(',').next()?.parse().ok()?))
    };
    let limits: Vec<_> = function.lines().filter_map(power).collect();
    [limits.first(), limits.last()].map(|it| it.copied().unwrap_or(10i64.pow(18)))
}

#[test]
#[ignore = "needs python3 and g++"]
fn cpp_agrees_with_python_throughout_its_stated_range() {
    const CALLS: usize = 24;
    // These have a value for any row that is not empty, and are quick on the largest numbers.
    let features = vec![
        &rows::SUM,
        &rows::XOR,
        &rows::MAX,
        &rows::MIN,
        &rows::GCD,
        &rows::SPREAD,
        &rows::GREEDY,
        &rows::ALTERNATING,
        &lists::MAPPED,
        &lists::MAPPED,
        &lists::SORTED,
        &lists::GAPS_FROM_ZERO,
        &lists::PREFIX_SUMS,
        &lists::LESS_PLACES,
        &lists::SUMS,
        &lists::DIFFERENCES,
        &numbers::ISQRT,
    ];
    let dice = &mut Dice { random: Random::new(3, 0), features };
    for (choice, prelude) in ["", "#undef __SIZEOF_INT128__\n"].into_iter().enumerate() {
        let (mut python, mut trials) = (String::new(), Vec::new());
        for index in 0..120 {
            let (names, node) =
                (names(index % 2 == 1), dice.formula(Shape::Number, 1 + index % 3, false));
            let function = |language| Writer::new(language, &names).formula(Kind::Score, &node);
            let most = stated(&function(Language::Cpp))[choice];
            let calls: Vec<_> =
                (0..CALLS).map(|_| (dice.arguments(most, names.is_signed, 1), 0)).collect();
            python += &function(Language::Python);
            for (arguments, _) in &calls {
                writeln!(python, "try: print(int(score({})))", in_python(arguments)).unwrap();
                python += "except (ZeroDivisionError, ValueError): print()\n";
            }
            trials.push(Trial { node, names, calls });
        }
        let printed = run_python(&python);
        let mut lines = printed.lines();
        for Trial { calls, .. } in &mut trials {
            calls.retain_mut(|call| {
                lines
                    .next()
                    .filter(|it| !it.is_empty())
                    .map(|it| call.1 = it.parse().unwrap())
                    .is_some()
            });
        }
        assert!(
            trials.iter().map(|it| it.calls.len()).sum::<usize>() > trials.len() * CALLS * 3 / 4
        );
        assert_cpp_agrees(&trials, prelude);
    }
}
