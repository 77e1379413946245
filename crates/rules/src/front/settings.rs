//! `--set NAME=VALUE`, which replaces what the top level assigns to a constant.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, ModModule, Stmt};
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;
use surewin_engine::{Error, ErrorKind, Result, msg};

use super::scopes::Bindings;
use super::{Lowerer, Source, advice, kind, lower_tree, outline, parse};
use crate::ir::{self, FileKind, Span, Target, TargetKind, Variable};
use crate::load::MAX_SOURCE;
use crate::value::Value;

/// The constant that has a default, and so may be set in a file that does not assign it.
const PLAY: &str = "PLAY";

/// The names that an assignment binds, and its value.
fn assignment(stmt: &Stmt) -> Option<(Vec<&str>, &Expr)> {
    let (targets, value) = match stmt {
        Stmt::Assign(it) => (it.targets.as_slice(), &*it.value),
        Stmt::AnnAssign(it) => (std::slice::from_ref(&*it.target), it.value.as_deref()?),
        _ => return None,
    };
    Some((targets.iter().flat_map(|it| Bindings::of_expr(it).assigned).collect(), value))
}

/// Each name of an assignment with its own value, where that is written out.
fn paired<'a>(names: &[&'a str], value: &'a Expr) -> Vec<(&'a str, &'a Expr)> {
    match (names, value) {
        ([name], _) => vec![(name, value)],
        (_, Expr::Tuple(values)) if values.len() == names.len() => {
            names.iter().copied().zip(values).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether an expression reads the input.
#[derive(Default)]
struct Reads(bool);

impl Visitor<'_> for Reads {
    fn visit_expr(&mut self, expr: &Expr) {
        self.0 |= expr.as_call_expr().is_some_and(|call| match &*call.func {
            Expr::Name(it) => it.id == "input",
            Expr::Attribute(it) => ["read", "readline", "readlines"].contains(&&*it.attr),
            _ => false,
        });
        if !expr.is_lambda_expr() {
            visitor::walk_expr(self, expr);
        }
    }
}

/// What a problem file takes from its input, and the rules cannot run without.
fn from_input(source: &Source, tree: &ModModule) -> Result<Vec<String>> {
    if !lower_tree(source, tree, &[]).is_ok_and(|it| it.kind == FileKind::Problem) {
        return Ok(Vec::new());
    }
    let reading = tree.body.iter().filter_map(assignment).filter(|(_, value)| {
        let mut reads = Reads::default();
        reads.visit_expr(value);
        reads.0
    });
    let mut names = outline::Outline::of(source)?.inputs;
    names.extend(reading.flat_map(|it| it.0).map(str::to_owned));
    names.sort_unstable();
    names.dedup();
    Ok(names)
}

/// The globals that come from a problem file's input, each with an empty value, and then the
/// constants that are assigned once and briefly, each with its value as written.
/// Call it with [`STACK_BYTES`](super::STACK_BYTES) of stack.
pub(crate) fn settable(source: &Source) -> Result<Vec<(String, String)>> {
    const LONGEST: usize = 80;
    const MOST: usize = 24;
    let tree = parse::module(source)?;
    let assignments: Vec<_> = tree.body.iter().filter_map(assignment).collect();
    let pairs = assignments.iter().flat_map(|(names, value)| paired(names, value));
    let plain = pairs.filter(|(_, value)| !matches!(value, Expr::Lambda(_) | Expr::Dict(_)));
    let written = plain.map(|(name, value)| (name, source.at(value.range())));
    let brief =
        written.filter(|(_, text)| text.len() <= LONGEST && !text.contains('\n')).take(4 * MOST);
    let is_once =
        |name: &str| assignments.iter().flat_map(|it| &it.0).filter(|it| **it == name).count() == 1;
    let needed = from_input(source, &tree)?;
    let own = brief.filter(|it| is_once(it.0) && !needed.iter().any(|name| name == it.0));
    let all = needed.iter().map(|name| (name.as_str(), "")).chain(own);
    Ok(all.take(MOST).map(|(name, text)| (name.into(), text.into())).collect())
}

fn check_names(body: &[Stmt], settings: &[(String, String)]) -> Result<()> {
    let mut constants: Vec<&str> = body.iter().filter_map(assignment).flat_map(|it| it.0).collect();
    constants.extend(outline::set_by_main(body));
    constants.sort_unstable();
    constants.dedup();
    let is_known = |name: &str| name == PLAY || constants.binary_search(&name).is_ok();
    let Some((name, _)) = settings.iter().find(|(name, _)| !is_known(name)) else {
        return Ok(());
    };
    let cause = match constants.as_slice() {
        [] => msg!("set-no-constants", name = name.as_str(); Set),
        _ => msg!("set-unknown", name = name.as_str(), constants = constants.join(", "); Set),
    };
    let advice = advice::suggestion(name, constants.into_iter().chain([PLAY]));
    Err(advice::noting(Error::new(ErrorKind::Usage, cause), advice))
}

impl Lowerer<'_> {
    pub(super) fn top_level(
        &mut self,
        body: &[Stmt],
        settings: &[(String, String)],
    ) -> Result<Vec<ir::Stmt>> {
        check_names(body, settings)?;
        let texts: FxHashMap<&str, &str> =
            settings.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
        let (mut block, mut written, mut starts) = (Vec::new(), 0, Vec::new());
        for stmt in body {
            starts.extend(kind::starts_main(stmt).then_some(block.len()));
            self.statement(stmt, &mut block)?;
            let Some((names, value)) = assignment(stmt) else { continue };
            let pairs = paired(&names, value);
            pairs.iter().for_each(|(name, value)| self.aliases.note(name, value, self.source));
            if !names.is_empty() && names.iter().all(|name| texts.contains_key(name)) {
                block.pop();
            }
            for (name, text) in names.iter().filter_map(|name| texts.get_key_value(name)) {
                // A setting is compiled again at each assignment that it replaces.
                written += text.len();
                if written > MAX_SOURCE {
                    let cause = msg!("rules-too-long", limit = MAX_SOURCE);
                    return Err(bad_setting(name, &Error::new(ErrorKind::Usage, cause)));
                }
                let span = stmt.range();
                let own = pairs.iter().find(|it| it.0 == *name).map_or(value, |it| it.1);
                let is_text = *name == PLAY || own.is_string_literal_expr();
                let value = self.value_of(name, text, is_text, span)?;
                let kind = TargetKind::Variable(self.variable(name, span)?);
                block.push(ir::Stmt::Assign(vec![Target { kind, span }], value));
            }
        }
        if self.file_kind(body)? == FileKind::Problem {
            // It is we who call `main`, once for each input.
            starts.into_iter().rev().for_each(|at| drop(block.remove(at)));
        }
        let assigned: Vec<_> = body.iter().filter_map(assignment).flat_map(|it| it.0).collect();
        for (name, text) in settings.iter().filter(|it| !assigned.contains(&&*it.0)) {
            block.push(self.set_unassigned(name, text)?);
        }
        Ok(block)
    }

    /// Sets `PLAY`, or what only `main` assigns. It runs last, so that it also overrides an
    /// assignment inside an `if`.
    fn set_unassigned(&mut self, name: &str, text: &str) -> Result<ir::Stmt> {
        let span = Span::default();
        let variable = self.own_variable(name).unwrap_or_else(|| {
            self.globals.push(name.to_owned());
            Variable::Global(self.globals.len() - 1)
        });
        let target = Target { kind: TargetKind::Variable(variable), span };
        let is_text = [PLAY, "GAME"].contains(&name);
        Ok(ir::Stmt::Assign(vec![target], self.value_of(name, text, is_text, span)?))
    }

    fn value_of(&mut self, name: &str, text: &str, is_text: bool, span: Span) -> Result<ir::Expr> {
        // Shells eat quotes, so a string constant takes the text as typed.
        if is_text && !text.starts_with(['"', '\'']) {
            return Ok(self.constant(Value::str(text), span));
        }
        self.setting(text, span).map_err(|error| bad_setting(name, &error))
    }

    fn setting(&mut self, text: &str, span: Span) -> Result<ir::Expr> {
        let tree = parse::expression(&Source::new(text.trim()))?;
        self.stand_in = Some(span);
        let value = self.expr(&tree);
        self.stand_in = None;
        value
    }
}

fn bad_setting(name: &str, error: &Error) -> Error {
    let cause = msg!("set-bad-value", name, cause = error.cause().clone(); Set);
    error.notes().iter().cloned().fold(Error::new(ErrorKind::Usage, cause), Error::noting)
}
