//! Writes a formula in Python or C++, with the parentheses that a reader of either expects.

use super::bound::{NUMBER_POWER, Survey, reach};
use super::function::{Function, Reach};
use super::template::{Binding, filled, is_atom, is_comprehension};
use super::{Binary, Expr, Input, Names, Node, is_term};
use crate::features::{Feature, Shape, rows};
use crate::{Kind, Language};

pub(crate) struct Writer<'a> {
    language: Language,
    names: &'a Names,
    /// Whether Python may call helpers, or must say all in one expression.
    has_helpers: bool,
    called: Vec<&'static Feature>,
    borrowed: Vec<usize>,
    /// C++ statements that must come before the expression.
    statements: Vec<String>,
    /// The stem of each variable that they declare.
    stems: Vec<&'static str>,
    reach: Reach,
    /// Knows which values may be negative.
    survey: Survey,
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl<'a> Writer<'a> {
    pub fn new(language: Language, names: &'a Names) -> Self {
        Self {
            language,
            names,
            has_helpers: true,
            called: Vec::new(),
            borrowed: Vec::new(),
            statements: Vec::new(),
            stems: Vec::new(),
            reach: Reach::FULL,
            survey: Survey::new(NUMBER_POWER, names.is_signed),
        }
    }

    /// One Python expression that needs no helper.
    pub fn alone(names: &'a Names, kind: Kind, node: &Node) -> String {
        Self { has_helpers: false, ..Self::new(Language::Python, names) }.result(kind, node)
    }

    /// A Python expression, and the helpers that it calls.
    pub fn with_helpers(names: &'a Names, kind: Kind, node: &Node) -> (String, Vec<String>) {
        let mut writer = Self::new(Language::Python, names);
        (writer.result(kind, node), writer.function(kind, Vec::new()).helpers())
    }

    /// A whole function that computes `node`.
    pub fn formula(mut self, kind: Kind, mut node: &Node) -> String {
        if self.language == Language::Cpp {
            let survey = |power| Survey::new(power, self.names.is_signed);
            let [in_64_bits, in_128_bits] = [i64::MAX as u128, i128::MAX as u128]
                .map(|largest| reach(|power| survey(power).fits(node, largest)));
            self.reach = Reach { in_64_bits, in_128_bits };
        }
        let mut lines = Vec::new();
        while let Expr::If { condition, then, otherwise } = &**node {
            let (condition, then) = (self.expression(condition), self.result(kind, then));
            lines.push(self.case(&condition, &then));
            node = otherwise;
        }
        let result = self.result(kind, node);
        lines.push(self.returning(&result));
        self.function(kind, lines).write()
    }

    /// A whole function of these lines. For arguments up to some number, `peak` gives a size that
    /// none of its values passes.
    pub fn recursion(
        mut self,
        kind: Kind,
        lines: Vec<String>,
        peak: impl Fn(u128) -> u128,
    ) -> String {
        let power = reach(|power| peak(10u128.pow(power)) <= i64::MAX as u128);
        self.reach = Reach { in_64_bits: power, in_128_bits: power };
        self.function(kind, lines).write()
    }

    pub fn case(&self, condition: &str, result: &str) -> String {
        match self.language {
            Language::Python => format!("if {condition}: return {result}"),
            Language::Cpp => format!("if ({condition}) return {result};"),
        }
    }

    pub fn returning(&self, result: &str) -> String {
        format!("return {result}{}", self.pick("", ";"))
    }

    fn function(self, kind: Kind, lines: Vec<String>) -> Function<'a> {
        let Self { language, names, reach, called, statements, borrowed, .. } = self;
        let borrowed = names.iter().filter(|it| borrowed.contains(&it.0)).map(|it| it.1).collect();
        Function {
            kind,
            language,
            names,
            reach,
            borrowed,
            called,
            lines: [statements, lines].concat(),
        }
    }

    fn result(&mut self, kind: Kind, node: &Node) -> String {
        match (kind, &**node) {
            (Kind::Lose, Expr::Int(0)) => self.pick("False", "false").to_owned(),
            (Kind::Lose, Expr::Int(_)) => self.pick("True", "true").to_owned(),
            (Kind::Lose, Expr::If { condition, then, otherwise }) => {
                let [then, otherwise] = [then, otherwise].map(|it| self.result(kind, it));
                self.choice(condition, &then, &otherwise)
            }
            (Kind::Grundy | Kind::Score | Kind::Value, _)
                if node.is_condition() && self.language == Language::Python =>
            {
                format!("int({})", self.expression(node))
            }
            _ => self.expression(node),
        }
    }

    fn expression(&mut self, node: &Node) -> String {
        self.write(node).0
    }

    fn pick(&self, python: &'static str, cpp: &'static str) -> &'static str {
        if self.language == Language::Python { python } else { cpp }
    }

    fn operand(&mut self, node: &Node, is_bare: impl Fn(Binding) -> bool) -> String {
        let (text, binding) = self.write(node);
        if is_bare(binding) { text } else { format!("({text})") }
    }

    /// A new C++ variable's name.
    fn variable(&mut self, stem: &'static str) -> String {
        let used = self.stems.iter().filter(|&&it| it == stem).count();
        self.stems.push(stem);
        self.names.fresh(&if used == 0 { stem.to_owned() } else { format!("{stem}{}", used + 1) })
    }

    fn choice(&mut self, condition: &Node, then: &str, otherwise: &str) -> String {
        let condition = self.operand(condition, |it| it > Binding::Choice);
        match self.language {
            Language::Python if then.contains(" else ") => {
                format!("({then}) if {condition} else {otherwise}")
            }
            Language::Python => format!("{then} if {condition} else {otherwise}"),
            Language::Cpp => format!("{condition} ? {then} : {otherwise}"),
        }
    }

    fn write(&mut self, node: &Node) -> (String, Binding) {
        let (is_python, integer) = (self.language == Language::Python, self.reach.integer());
        let text = match &**node {
            Expr::Int(number) if *number < 0 => return (number.to_string(), Binding::Product),
            Expr::Int(number) => number.to_string(),
            Expr::Word(word) if !is_python && self.names.is_unicode => format!("U\"{word}\""),
            Expr::Word(word) => format!("\"{word}\""),
            Expr::List(items) => match joined(items.iter().map(|it| self.expression(it))) {
                items if is_python => format!("[{items}]"),
                items => format!("std::vector<{integer}>{{{items}}}"),
            },
            Expr::Parameter(index, _) => self.input(*index),
            Expr::Item => self.names.fresh("x"),
            Expr::Call(feature, arguments) => return self.call(feature, arguments),
            Expr::Binary(operator, a, b) => return self.binary(*operator, a, b),
            Expr::If { condition, then, otherwise } => {
                let [then, otherwise] = [then, otherwise].map(|it| self.expression(it));
                return (self.choice(condition, &then, &otherwise), Binding::Choice);
            }
            Expr::Lookup(table, index) if is_python => {
                format!("[{}][{}]", joined(table), self.expression(index))
            }
            Expr::Lookup(table, index) => {
                let (index, name) = (self.expression(index), self.variable("table"));
                self.statements
                    .push(format!("static const {integer} {name}[] = {{{}}};", joined(table)));
                format!("{name}[{index}]")
            }
            Expr::Among(a, members) if is_python => return self.membership(a, "in", members),
            Expr::Among(a, members) => {
                let (a, name) = (self.expression(a), self.variable("listed"));
                self.statements.push(format!(
                    "static const std::set<{integer}> {name} = {{{}}};",
                    joined(members)
                ));
                return (format!("{name}.count({a}) != 0"), Binding::Comparison);
            }
            Expr::Except { key, listed, usual } => return self.except(key, listed, usual),
        };
        (text, Binding::Atom)
    }

    fn input(&mut self, index: usize) -> String {
        let Some(Input { name, shape, is_set, source }) = &self.names.inputs[index] else {
            return String::new();
        };
        self.borrowed.extend(source.as_ref().map(|_| index));
        let text = match (source, self.language) {
            (Some((text, _)), Language::Python) if is_atom(text) => text.clone(),
            (Some((text, _)), Language::Python) => format!("({text})"),
            (_, Language::Cpp) if *shape == Shape::Row && self.reach.is_wide() => {
                format!("std::vector<wide>({name}.begin(), {name}.end())")
            }
            _ => name.clone(),
        };
        if *is_set { format!("{}({text})", self.pick("sorted", "set_in_order")) } else { text }
    }

    fn membership(&mut self, a: &Node, word: &str, members: &[i64]) -> (String, Binding) {
        let a = self.operand(a, |it| it > Binding::Bits);
        (format!("{a} {word} [{}]", joined(members)), Binding::Comparison)
    }

    fn except(&mut self, key: &Node, listed: &[(i64, i64)], usual: &Node) -> (String, Binding) {
        let (key, usual) = (self.expression(key), self.expression(usual));
        if self.language == Language::Python {
            let entries = joined(listed.iter().map(|(key, value)| format!("{key}: {value}")));
            return (format!("{{{entries}}}.get({key}, {usual})"), Binding::Atom);
        }
        let entries = joined(listed.iter().map(|(key, value)| format!("{{{key}, {value}}}")));
        let (name, integer) = (self.variable("early"), self.reach.integer());
        self.statements
            .push(format!("static const std::map<{integer}, {integer}> {name} = {{{entries}}};"));
        (format!("{name}.count({key}) ? {name}.at({key}) : {usual}"), Binding::Choice)
    }

    fn call(&mut self, feature: &'static Feature, arguments: &[Node]) -> (String, Binding) {
        if self.language == Language::Python {
            let is_repeated = |&index: &usize| {
                feature.copies(feature.takes[index].0) > 1 && arguments[index].width() > 14
            };
            let repeated = (0..arguments.len()).find(is_repeated);
            let takes_term = is_term(feature.takes[0].1);
            if !self.has_helpers || takes_term || feature.helper.is_empty() && repeated.is_none() {
                return self.inlined(feature, arguments, repeated);
            }
        }
        self.called.push(feature);
        let written = match arguments {
            [term, row] if is_term(feature.takes[0].1) => {
                let outer = self.survey;
                self.survey = outer.among(row);
                let (term, x) = (self.expression(term), self.names.fresh("x"));
                self.survey = outer;
                let lambda = format!("[&]({} {x}) {{ return {term}; }}", self.reach.integer());
                format!("{lambda}, {}", self.expression(row))
            }
            _ => joined(arguments.iter().map(|it| self.expression(it))),
        };
        (format!("{}({written})", feature.name), Binding::Atom)
    }

    /// A feature's Python expression. An argument that is long and `repeated` is computed once.
    fn inlined(
        &mut self,
        feature: &Feature,
        arguments: &[Node],
        repeated: Option<usize>,
    ) -> (String, Binding) {
        let mut written: Vec<_> = arguments.iter().map(|it| self.write(it)).collect();
        if [&rows::SUM, &rows::MIN, &rows::MAX].contains(&feature)
            && is_comprehension(&arguments[0], &written[0].0)
        {
            let list = &written[0].0;
            written[0].0 = list[1..list.len() - 1].to_owned();
        }
        if feature.python.starts_with("len({")
            && !feature.python.contains(' ')
            && let Some(unsorted) =
                written[0].0.strip_prefix("sorted(").and_then(|it| it.strip_suffix(')'))
        {
            written[0].0 = unsorted.to_owned();
        }
        let Some(index) = repeated else { return filled(feature, &written, self.names) };
        let name = self.names.fresh("w");
        let (argument, _) = std::mem::replace(&mut written[index], (name.clone(), Binding::Atom));
        (
            format!("(lambda {name}: {})({argument})", filled(feature, &written, self.names).0),
            Binding::Atom,
        )
    }

    fn binary(&mut self, operator: Binary, a: &Node, b: &Node) -> (String, Binding) {
        match (operator, &**a, &**b, self.language) {
            (Binary::Eq, Expr::Among(a, members), Expr::Int(0), Language::Python) => {
                return self.membership(a, "not in", members);
            }
            (Binary::Eq, Expr::Call(feature, given), Expr::Int(0), Language::Python)
                if **feature == rows::HAS =>
            {
                let [row, wanted] =
                    [0, 1].map(|it| self.operand(&given[it], |it| it > Binding::Bits));
                return (format!("{wanted} not in {row}"), Binding::Comparison);
            }
            (Binary::Eq, _, Expr::Int(0), _) if a.is_condition() => {
                let a = self.operand(a, |it| it == Binding::Atom);
                return (format!("{}{a}", self.pick("not ", "!")), Binding::Not);
            }
            // "At most 1" is how people say "less than 2".
            (Binary::Lt, _, &Expr::Int(limit @ 1..), _) => {
                let a = self.operand(a, |it| it > Binding::Bits);
                return (format!("{a} <= {}", limit - 1), Binding::Comparison);
            }
            (Binary::Ge, _, Expr::Int(1), _) => {
                return (
                    format!("{} > 0", self.operand(a, |it| it > Binding::Bits)),
                    Binding::Comparison,
                );
            }
            _ => {}
        }
        if let Some(name) = self.function_for(operator, a, b) {
            let arguments = match operator {
                Binary::Distance => self.binary(Binary::Sub, a, b).0,
                _ => format!("{}, {}", self.expression(a), self.expression(b)),
            };
            return (format!("{name}({arguments})"), Binding::Atom);
        }
        let (symbol, binding) = match operator {
            Binary::Min | Binary::Max | Binary::Gcd | Binary::Distance => unreachable!("a call"),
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
        match (operator, &**a) {
            (Binary::Sub, Expr::Int(0)) => {
                (format!("-{}", self.operand(b, |it| it == Binding::Atom)), Binding::Sum)
            }
            _ => (format!("{left} {symbol} {right}"), binding),
        }
    }

    /// What to call for an operator that has no symbol, or none that computes as Python does.
    fn function_for(&self, operator: Binary, a: &Node, b: &Node) -> Option<String> {
        let (is_python, is_wide) = (self.language == Language::Python, self.reach.is_wide());
        let is_signed = || [a, b].iter().any(|it| { self.survey }.bound(it).may_be_negative);
        let name = match operator {
            Binary::Min => self.pick("min", "std::min<long long>"),
            Binary::Max => self.pick("max", "std::max<long long>"),
            Binary::Distance => self.pick("abs", if is_wide { "wide_abs" } else { "std::llabs" }),
            Binary::Gcd => self
                .pick("gcd", if is_wide { "wide_gcd" } else { "std::gcd<long long, long long>" }),
            Binary::Div if !is_python && is_signed() => "floor_div",
            Binary::Mod if !is_python && is_signed() => "floor_mod",
            _ => return None,
        };
        Some(name.replace("long long", self.reach.integer()))
    }
}
