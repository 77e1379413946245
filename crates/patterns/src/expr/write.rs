//! Writes a formula in Python or C++, with the parentheses that a reader of either expects.

use super::{Base, Binary, Expr, Names, Node, Row, Total, Unary, View};
use crate::{Kind, Language};

/// How tightly text binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Choice,
    Either,
    Both,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

const CPP_ISQRT: &str = "long long isqrt(long long n) {
    long long root = std::sqrt((long double) n);
    while (root > 0 && root > n / root) root--;
    while (root + 1 <= n / (root + 1)) root++;
    return root;
}
";
const CPP_BIT_LENGTH: &str =
    "long long bit_length(long long n) { return n ? 1 + bit_length(n >> 1) : 0; }\n";
const CPP_BIT_COUNT: &str =
    "long long bit_count(long long n) { return n ? 1 + bit_count(n & (n - 1)) : 0; }\n";

pub(crate) struct Writer<'a> {
    language: Language,
    names: &'a Names,
    /// Imports, includes and helper functions.
    preamble: Vec<&'static str>,
    /// C++ statements that must come before the expression.
    statements: Vec<String>,
    /// How the current item of a total is written.
    item: (String, Binding),
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

impl<'a> Writer<'a> {
    pub fn new(language: Language, names: &'a Names) -> Self {
        Self {
            language,
            names,
            preamble: Vec::new(),
            statements: Vec::new(),
            item: (names.fresh("x"), Binding::Atom),
        }
    }

    pub fn expression(&mut self, node: &Node) -> String {
        self.write(node).0
    }

    /// A whole function that returns `result`, after these lines.
    pub fn function(mut self, kind: Kind, lines: &[String], result: &str) -> String {
        let (name, returned) =
            if kind == Kind::Lose { ("loses", "bool") } else { ("grundy", "long long") };
        for (_, cpp_type) in self.names.0.iter().filter(|_| self.language == Language::Cpp) {
            self.preamble.extend(cpp_type.contains("vector").then_some("#include <vector>"));
            self.preamble.extend(cpp_type.contains("string").then_some("#include <string>"));
        }
        self.preamble.sort_unstable();
        self.preamble.dedup();
        let preamble: String = self.preamble.iter().map(|line| format!("{line}\n")).collect();
        let gap = if preamble.is_empty() || preamble.ends_with("\n\n") { "" } else { "\n" };
        let body: String =
            self.statements.iter().chain(lines).map(|line| format!("    {line}\n")).collect();
        match self.language {
            Language::Python => {
                let parameters = joined(self.names.0.iter().map(|(name, _)| name));
                format!("{preamble}{gap}def {name}({parameters}):\n{body}    return {result}\n")
            }
            Language::Cpp => {
                let parameters =
                    joined(self.names.0.iter().map(|(name, it)| format!("{it} {name}")));
                format!(
                    "{preamble}{gap}{returned} {name}({parameters}) {{\n{body}    return {result};\n}}\n"
                )
            }
        }
    }

    fn pick(&self, python: &'static str, cpp: &'static str) -> &'static str {
        if self.language == Language::Python { python } else { cpp }
    }

    fn need(&mut self, python: &[&'static str], cpp: &[&'static str]) {
        self.preamble.extend(if self.language == Language::Python { python } else { cpp });
    }

    fn operand(&mut self, node: &Node, is_bare: impl Fn(Binding) -> bool) -> String {
        let (text, binding) = self.write(node);
        if is_bare(binding) { text } else { format!("({text})") }
    }

    fn atom(&mut self, node: &Node) -> String {
        self.operand(node, |binding| binding == Binding::Atom)
    }

    /// A new C++ variable's name.
    fn variable(&self, stem: &str) -> String {
        let used = self
            .statements
            .iter()
            .filter(|line| {
                line.contains(&format!("long {stem}")) || line.contains(&format!("> {stem}"))
            })
            .count();
        self.names.fresh(&if used == 0 { stem.to_owned() } else { format!("{stem}{}", used + 1) })
    }

    fn write(&mut self, node: &Node) -> (String, Binding) {
        let is_python = self.language == Language::Python;
        let text = match &**node {
            Expr::Int(number) if *number < 0 => return (number.to_string(), Binding::Product),
            Expr::Int(number) => number.to_string(),
            Expr::Parameter(index) => self.names.name(*index).to_owned(),
            Expr::Item => return self.item.clone(),
            Expr::Length(index) if is_python => format!("len({})", self.names.name(*index)),
            Expr::Length(index) => format!("(long long) {}.size()", self.names.name(*index)),
            Expr::Count(index, c) if is_python => {
                format!("{}.count(\"{c}\")", self.names.name(*index))
            }
            Expr::Count(index, c) => {
                self.need(&[], &["#include <algorithm>"]);
                format!("std::count({0}.begin(), {0}.end(), '{c}')", self.names.name(*index))
            }
            Expr::Unary(operator, a) => return self.unary(*operator, a),
            Expr::Binary(operator, a, b) => return self.binary(*operator, a, b),
            Expr::If { condition, then, otherwise } => {
                let [condition, then, otherwise] = [condition, then, otherwise]
                    .map(|it| self.operand(it, |it| it > Binding::Choice));
                let text = match is_python {
                    true => format!("{then} if {condition} else {otherwise}"),
                    false => format!("{condition} ? {then} : {otherwise}"),
                };
                return (text, Binding::Choice);
            }
            Expr::Lookup(table, index) if is_python => {
                format!("[{}][{}]", joined(table), self.expression(index))
            }
            Expr::Lookup(table, index) => {
                let (index, name) = (self.expression(index), self.variable("table"));
                self.statements
                    .push(format!("static const long long {name}[] = {{{}}};", joined(table)));
                format!("{name}[{index}]")
            }
            Expr::Among(a, members) if is_python => {
                let a = self.operand(a, |it| it > Binding::Bits);
                return (format!("{a} in [{}]", joined(members)), Binding::Comparison);
            }
            Expr::Among(a, members) => {
                self.need(&[], &["#include <set>"]);
                let (a, name) = (self.expression(a), self.variable("listed"));
                self.statements.push(format!(
                    "static const std::set<long long> {name} = {{{}}};",
                    joined(members)
                ));
                format!("{name}.count({a})")
            }
            Expr::Except { key, listed, usual } => {
                let (key, usual) = (self.expression(key), self.expression(usual));
                if is_python {
                    format!(
                        "{{{}}}.get({key}, {usual})",
                        joined(listed.iter().map(|(key, value)| format!("{key}: {value}")))
                    )
                } else {
                    self.need(&[], &["#include <map>"]);
                    let (name, entries) = (
                        self.variable("early"),
                        joined(listed.iter().map(|(key, value)| format!("{{{key}, {value}}}"))),
                    );
                    self.statements.push(format!(
                        "static const std::map<long long, long long> {name} = {{{entries}}};"
                    ));
                    return (
                        format!("{name}.count({key}) ? {name}.at({key}) : {usual}"),
                        Binding::Choice,
                    );
                }
            }
            Expr::Fold(total, term, row) if is_python => self.python_fold(*total, term, *row),
            Expr::Fold(total, term, row) => self.cpp_fold(*total, term, *row),
        };
        (text, Binding::Atom)
    }

    fn unary(&mut self, operator: Unary, a: &Node) -> (String, Binding) {
        let text = match (operator, self.language) {
            (Unary::LowBit, _) => return (format!("{0} & -{0}", self.atom(a)), Binding::Bits),
            (Unary::Isqrt, _) => {
                self.need(&["from math import isqrt"], &["#include <cmath>", CPP_ISQRT]);
                format!("isqrt({})", self.expression(a))
            }
            (Unary::PopCount, Language::Python) => {
                format!("bin({}).count(\"1\")", self.expression(a))
            }
            (Unary::BitLength, Language::Python) => format!("{}.bit_length()", self.atom(a)),
            (Unary::PopCount, _) => {
                self.need(&[], &[CPP_BIT_COUNT]);
                format!("bit_count({})", self.expression(a))
            }
            (Unary::BitLength, _) => {
                self.need(&[], &[CPP_BIT_LENGTH]);
                format!("bit_length({})", self.expression(a))
            }
        };
        (text, Binding::Atom)
    }

    fn binary(&mut self, operator: Binary, a: &Node, b: &Node) -> (String, Binding) {
        if let (Binary::Eq, Expr::Among(..), Expr::Int(0), Language::Python) =
            (operator, &**a, &**b, self.language)
        {
            let text = self.expression(a);
            let (of, members) = text.rsplit_once(" in ").unwrap_or_default();
            return (format!("{of} not in {members}"), Binding::Comparison);
        }
        let (symbol, binding) = match operator {
            Binary::Min | Binary::Max | Binary::Gcd => {
                let (name, python, cpp): (_, &[_], _) = match operator {
                    Binary::Min => {
                        (self.pick("min", "std::min<long long>"), &[], "#include <algorithm>")
                    }
                    Binary::Max => {
                        (self.pick("max", "std::max<long long>"), &[], "#include <algorithm>")
                    }
                    _ => (
                        self.pick("gcd", "std::gcd"),
                        &["from math import gcd"],
                        "#include <numeric>",
                    ),
                };
                self.need(python, &[cpp]);
                return (
                    format!("{name}({}, {})", self.expression(a), self.expression(b)),
                    Binding::Atom,
                );
            }
            Binary::Distance => {
                self.need(&[], &["#include <cstdlib>"]);
                return (
                    format!(
                        "{}({})",
                        self.pick("abs", "std::llabs"),
                        self.binary(Binary::Sub, a, b).0
                    ),
                    Binding::Atom,
                );
            }
            Binary::Add => ("+", Binding::Sum),
            Binary::Sub => ("-", Binding::Sum),
            Binary::Mul => ("*", Binding::Product),
            Binary::Div => (self.pick("//", "/"), Binding::Product),
            Binary::Mod => ("%", Binding::Product),
            Binary::And => ("&", Binding::Bits),
            Binary::Or => ("|", Binding::Bits),
            Binary::Xor => ("^", Binding::Bits),
            Binary::Eq => ("==", Binding::Comparison),
            Binary::Ne => ("!=", Binding::Comparison),
            Binary::Lt => ("<", Binding::Comparison),
            Binary::Ge => (">=", Binding::Comparison),
            Binary::Both => (self.pick("and", "&&"), Binding::Both),
            Binary::Either => (self.pick("or", "||"), Binding::Either),
        };
        // Bit operators rank differently in the two languages, so they never mix bare.
        let is_tighter = |inner: Binding| match binding {
            Binding::Bits => inner == Binding::Atom,
            Binding::Comparison => inner > Binding::Bits,
            Binding::Either => inner > Binding::Both,
            _ => inner > binding,
        };
        let repeats = |node: &Node| matches!(**node, Expr::Binary(inner, ..) if inner == operator);
        let associates = matches!(binding, Binding::Bits | Binding::Both | Binding::Either);
        let left = self.operand(a, |it| {
            is_tighter(it) || (it == binding && (it >= Binding::Sum || associates && repeats(a)))
        });
        let right = self.operand(b, |it| is_tighter(it) || (associates && repeats(b)));
        (format!("{left} {symbol} {right}"), binding)
    }

    fn python_fold(&mut self, total: Total, term: &Node, row: Row) -> String {
        let (name, [a, b, x]) =
            (self.names.name(row.parameter), ["a", "b", "x"].map(|it| self.names.fresh(it)));
        let base = match row.base {
            Base::Terms => name.to_owned(),
            Base::Sorted => format!("sorted({name})"),
            Base::Gaps | Base::GapsFromZero => {
                let plain = std::mem::replace(&mut self.item, (format!("{b} - {a}"), Binding::Sum));
                let term = self.expression(term);
                self.item = plain;
                let pairs = if row.base == Base::Gaps {
                    format!("{name}, {name}[1:]")
                } else {
                    format!("[0, *{name}], {name}")
                };
                format!("[{term} for {a}, {b} in zip({pairs})]")
            }
        };
        let slice = match row.view {
            View::All => "",
            View::Alternate { skipped, from_end } => {
                [["[::2]", "[1::2]"], ["[::-2]", "[-2::-2]"]][usize::from(from_end)][skipped]
            }
            View::End { from_end } => return format!("{base}[{}]", -i32::from(from_end)),
        };
        let items = match (&**term, row.base) {
            (Expr::Item, _) | (_, Base::Gaps | Base::GapsFromZero) => format!("{base}{slice}"),
            _ => format!("[{} for {x} in {base}{slice}]", self.expression(term)),
        };
        match total {
            Total::Xor => {
                self.need(&["from functools import reduce", "from operator import xor"], &[]);
                format!("reduce(xor, {items}, 0)")
            }
            Total::Sum => format!("sum({items})"),
            Total::Min => format!("min({items})"),
            Total::Max => format!("max({items})"),
        }
    }

    fn cpp_fold(&mut self, total: Total, term: &Node, row: Row) -> String {
        self.need(&[], &["#include <algorithm>", "#include <numeric>"]);
        let (term, [i, x]) = (self.expression(term), ["i", "x"].map(|it| self.names.fresh(it)));
        let (result, (from_end, skipped, stride, most)) = (self.variable("total"), row.view.walk());
        let mut items = self.names.name(row.parameter).to_owned();
        if row.base != Base::Terms || from_end {
            let copy = self.variable("items");
            self.statements.push(format!("std::vector<long long> {copy} = {items};"));
            items = copy;
        }
        let all = format!("{items}.begin(), {items}.end()");
        let is_gaps = matches!(row.base, Base::Gaps | Base::GapsFromZero);
        let steps = [
            (row.base == Base::Sorted, format!("std::sort({all});")),
            (is_gaps, format!("std::adjacent_difference({all}, {items}.begin());")),
            (
                row.base == Base::Gaps,
                format!("if (!{items}.empty()) {items}.erase({items}.begin());"),
            ),
            (from_end, format!("std::reverse({all});")),
        ];
        self.statements.extend(steps.into_iter().filter(|step| step.0).map(|step| step.1));
        let update = match total {
            Total::Xor => format!("{result} ^= {term};"),
            Total::Sum => format!("{result} += {term};"),
            Total::Min | Total::Max => {
                let name = if total == Total::Min { "min" } else { "max" };
                format!(
                    "{result} = {i} == {skipped} ? {term} : std::{name}<long long>({result}, {term});"
                )
            }
        };
        let end = if most == 1 { "1".to_owned() } else { format!("{items}.size()") };
        self.statements.extend([
            format!("long long {result} = 0;"),
            format!("for (std::size_t {i} = {skipped}; {i} < {end}; {i} += {stride}) {{"),
            format!("    long long {x} = {items}[{i}];"),
            format!("    {update}"),
            "}".to_owned(),
        ]);
        result
    }
}
