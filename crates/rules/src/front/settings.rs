//! `--set NAME=VALUE`, which replaces what the top level assigns to a constant.

use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;
use surewin_engine::{Error, ErrorKind, Result, msg};

use super::scopes::Bindings;
use super::{Lowerer, Source, advice, parse};
use crate::ir::{self, Span, Target, TargetKind};
use crate::value::Value;

/// The names that an assignment binds, and its value.
fn assignment(stmt: &Stmt) -> Option<(Vec<&str>, &Expr)> {
    let (targets, value) = match stmt {
        Stmt::Assign(it) => (it.targets.as_slice(), &*it.value),
        Stmt::AnnAssign(it) => (std::slice::from_ref(&*it.target), it.value.as_deref()?),
        _ => return None,
    };
    Some((targets.iter().flat_map(|it| Bindings::of_expr(it).assigned).collect(), value))
}

fn check_names(body: &[Stmt], settings: &[(String, String)]) -> Result<()> {
    let mut constants: Vec<&str> = body.iter().filter_map(assignment).flat_map(|it| it.0).collect();
    constants.sort_unstable();
    constants.dedup();
    let Some((name, _)) = settings.iter().find(|(name, _)| !constants.contains(&name.as_str()))
    else {
        return Ok(());
    };
    let cause = match constants.as_slice() {
        [] => msg!("set-no-constants", name = name.as_str()),
        _ => msg!("set-unknown", name = name.as_str(), constants = constants.join(", ")),
    };
    let advice = advice::suggestion(name, constants.into_iter());
    Err(advice::noting(Error::new(ErrorKind::Usage, cause), advice))
}

impl Lowerer<'_> {
    pub(super) fn top_level(
        &mut self,
        body: &[Stmt],
        settings: &[(String, String)],
    ) -> Result<Vec<ir::Stmt>> {
        check_names(body, settings)?;
        let mut block = Vec::new();
        for stmt in body {
            self.statement(stmt, &mut block)?;
            let Some((names, value)) = assignment(stmt) else { continue };
            let is_set = |name: &&str| settings.iter().any(|(set, _)| set == name);
            if !names.is_empty() && names.iter().all(is_set) {
                block.pop();
            }
            for (name, text) in settings.iter().filter(|(set, _)| names.contains(&set.as_str())) {
                let span = stmt.range();
                // Shells eat quotes, so a string constant takes the text as typed.
                let value = if value.is_string_literal_expr() && !text.starts_with(['"', '\'']) {
                    self.constant(Value::str(text), span)
                } else {
                    self.setting(text, span).map_err(|error| bad_setting(name, &error))?
                };
                let kind = TargetKind::Variable(self.variable(name, span)?);
                block.push(ir::Stmt::Assign(vec![Target { kind, span }], value));
            }
        }
        Ok(block)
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
    let cause = msg!("set-bad-value", name, cause = error.cause().clone());
    error.notes().iter().cloned().fold(Error::new(ErrorKind::Usage, cause), Error::noting)
}
