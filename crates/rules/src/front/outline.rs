//! What can be told of a file from its text, by the names that its functions use.

use std::collections::{BTreeMap, BTreeSet};

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, Stmt};
use ruff_text_size::Ranged;
use surewin_engine::Result;

use super::kind::MAIN;
use super::{STACK_BYTES, Source, parse};
use crate::ir::{Span, declared};

/// Those that change their receiver.
const METHODS: [&str; 11] = [
    "add",
    "append",
    "appendleft",
    "clear",
    "extend",
    "insert",
    "pop",
    "remove",
    "setdefault",
    "sort",
    "update",
];
/// Those that change their first argument.
const FUNCTIONS: [&str; 2] = ["heappush", "insort"];

pub(crate) struct Outline {
    /// The `while` statements.
    pub(crate) loops: Vec<Span>,
    /// The globals that `main` sets and the rules read.
    pub(crate) inputs: Vec<String>,
}

impl Outline {
    /// The rules are all that can be reached from the [`declared`] names.
    pub(crate) fn of(source: &Source) -> Result<Self> {
        stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || {
            let tree = parse::module(source)?;
            let mut whole = Names::default();
            whole.visit_body(&tree.body);
            let functions = functions_of(&tree.body);
            let declared = declared(|it| functions.contains_key(it) || whole.bound.contains(it));
            let (main, rules) = (reached(&functions, &[MAIN]), reached(&functions, declared));
            // What the rules set too is a cache.
            let inputs = main.set.difference(&rules.set).filter(|it| rules.read.contains(*it));
            Ok(Self { loops: whole.loops, inputs: inputs.map(|it| (*it).to_owned()).collect() })
        })
    }
}

/// The globals that `main`, or anything that it calls, assigns or changes.
pub(super) fn set_by_main(body: &[Stmt]) -> BTreeSet<&str> {
    reached(&functions_of(body), &[MAIN]).set
}

/// An expression without what surrounds it, and the top-level statements of `file` that it needs.
pub(crate) fn excerpt(
    expression: &Source,
    parameters: &[&str],
    file: &Source,
    settings: &[(String, String)],
) -> Result<(String, String)> {
    stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || {
        let (tree, module) = (parse::expression(expression)?, parse::module(file)?);
        let mut own = Names::default();
        own.visit_expr(&tree);
        let is_global = |name: &&str| !parameters.contains(name) && !own.bound.contains(name);
        let mut needed: BTreeSet<_> = own.read.iter().copied().filter(is_global).collect();
        // Any name may come from an import of everything.
        needed.extend((!needed.is_empty()).then_some("*"));
        let functions = functions_of(&module.body);
        let uses: Vec<_> = module.body.iter().map(|it| globals_of(it, &functions)).collect();
        let mut is_kept = vec![false; uses.len()];
        while let Some(index) =
            (0..uses.len()).find(|&it| !is_kept[it] && !uses[it].set.is_disjoint(&needed))
        {
            is_kept[index] = true;
            needed.extend(&uses[index].read);
        }
        let text = |index: usize| {
            let is_set = |it: &&(String, String)| uses[index].set.iter().eq([&it.0.as_str()]);
            match (&module.body[index], settings.iter().rfind(is_set)) {
                (Stmt::Assign(_) | Stmt::AnnAssign(_), Some((name, value))) => {
                    format!("{name} = {}\n", value.trim())
                }
                (statement, _) => format!("{}\n", file.at(statement.range())),
            }
        };
        Ok((
            expression.at(tree.range()).to_owned(),
            (0..uses.len()).filter(|&it| is_kept[it]).map(text).collect(),
        ))
    })
}

/// What a top-level statement gives a value, and what that takes.
fn globals_of<'a>(statement: &'a Stmt, functions: &BTreeMap<&str, Globals<'a>>) -> Globals<'a> {
    let mut names = Names::default();
    match statement {
        Stmt::FunctionDef(def) => {
            def.decorator_list.iter().for_each(|it| names.visit_decorator(it));
            names.visit_parameters(&def.parameters);
            names.read.extend(functions.get(def.name.as_str()).iter().flat_map(|it| &it.read));
            Globals { read: names.read, set: [def.name.as_str()].into() }
        }
        Stmt::Import(ast::StmtImport { names, .. })
        | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) => {
            // The module that only editors need.
            let is_ours = statement
                .as_import_from_stmt()
                .is_some_and(|it| it.module.as_deref() == Some("surewin"));
            let set = names
                .iter()
                .filter(|_| !is_ours)
                .map(|it| it.asname.as_ref().unwrap_or(&it.name).as_str());
            Globals { read: BTreeSet::new(), set: set.collect() }
        }
        _ => {
            names.visit_stmt(statement);
            let called: Vec<_> = names.read.iter().copied().collect();
            let mut set = reached(functions, &called).set;
            set.extend(names.bound.union(&names.changed));
            // The block that runs only in a script is no part of the rules.
            set.retain(|_| !names.read.contains("__name__"));
            Globals { read: names.read, set }
        }
    }
}

/// The globals that some code uses.
#[derive(Default)]
struct Globals<'a> {
    read: BTreeSet<&'a str>,
    set: BTreeSet<&'a str>,
}

fn functions_of(body: &[Stmt]) -> BTreeMap<&str, Globals<'_>> {
    let definitions = body.iter().filter_map(Stmt::as_function_def_stmt);
    let of = |def| {
        let mut names = Names::default();
        names.visit_definition(def);
        let is_global = |name: &&str| names.declared.contains(name) || !names.bound.contains(name);
        let read = names.read.iter().copied().filter(is_global).collect();
        let set = names.changed.union(&names.bound).copied().filter(is_global).collect();
        (def.name.as_str(), Globals { read, set })
    };
    definitions.map(of).collect()
}

fn reached<'a>(functions: &BTreeMap<&str, Globals<'a>>, roots: &[&'a str]) -> Globals<'a> {
    let (mut all, mut waiting) = (Globals::default(), roots.to_vec());
    while let Some(name) = waiting.pop() {
        if let (true, Some(function)) = (all.read.insert(name), functions.get(name)) {
            waiting.extend(&function.read);
            all.set.extend(&function.set);
        }
    }
    all
}

/// The names in a function and in those within it, taken as one scope.
#[derive(Default)]
struct Names<'a> {
    read: BTreeSet<&'a str>,
    bound: BTreeSet<&'a str>,
    changed: BTreeSet<&'a str>,
    /// As `global`.
    declared: BTreeSet<&'a str>,
    loops: Vec<Span>,
}

impl<'a> Names<'a> {
    fn visit_definition(&mut self, def: &'a ast::StmtFunctionDef) {
        self.visit_parameters(&def.parameters);
        self.visit_body(&def.body);
    }

    fn note_change(&mut self, mut to: &'a Expr) {
        while let Expr::Subscript(it) = to {
            to = &it.value;
        }
        self.changed.extend(to.as_name_expr().map(|it| it.id.as_str()));
    }
}

impl<'a> Visitor<'a> for Names<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Global(it) => self.declared.extend(it.names.iter().map(|name| name.as_str())),
            Stmt::While(_) => self.loops.push(stmt.range()),
            _ => {}
        }
        visitor::walk_stmt(self, stmt);
    }

    fn visit_parameter(&mut self, parameter: &'a ast::Parameter) {
        self.bound.insert(&parameter.name);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(it) if it.ctx == ExprContext::Load => drop(self.read.insert(&it.id)),
            Expr::Name(it) => drop(self.bound.insert(&it.id)),
            Expr::Subscript(it) if it.ctx != ExprContext::Load => self.note_change(expr),
            Expr::Call(call) => match (&*call.func, call.arguments.args.first()) {
                (Expr::Attribute(it), _) if METHODS.contains(&&*it.attr) => {
                    self.note_change(&it.value)
                }
                (Expr::Attribute(it), Some(first)) if FUNCTIONS.contains(&&*it.attr) => {
                    self.note_change(first)
                }
                (Expr::Name(it), Some(first)) if FUNCTIONS.contains(&&*it.id) => {
                    self.note_change(first)
                }
                _ => {}
            },
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }
}
