//! Imports, which are settled before anything runs.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;
use surewin_engine::{Result, msg};

use super::scopes::Meaning;
use super::{Lowerer, advice};
use crate::ir::Span;
use crate::library::{Builtin, MODULES, constants, global, names_in};
use crate::value::Value;

/// Modules that give nothing to run.
const TYPE_MODULES: [&str; 3] = ["typing", "collections.abc", "__future__"];

/// It gives only names that need no import, and tells an editor of them.
const OURS: &str = "surewin";

/// What `from typing import *` is taken to bring.
const TYPE_NAMES: [&str; 7] = ["Dict", "FrozenSet", "List", "Optional", "Set", "Tuple", "Union"];

impl Lowerer<'_> {
    /// The names that an import binds.
    pub(super) fn imported(&self, import: &Stmt) -> Result<Vec<(String, Meaning)>> {
        let bound = |alias: &ast::Alias| alias.asname.as_ref().unwrap_or(&alias.name).to_string();
        let mut names = Vec::new();
        if let Stmt::Import(import) = import {
            for alias in &import.names {
                names.push((bound(alias), Meaning::Module(self.module(&alias.name, alias.range)?)));
            }
        } else if let Stmt::ImportFrom(import) = import {
            let path = import.module.as_ref().map_or("", |name| name.as_str());
            let span = import.module.as_ref().map_or(import.range, Ranged::range);
            let module = self.module(&(".".repeat(import.level as usize) + path), span)?;
            for alias in &import.names {
                if alias.name.as_str() != "*" {
                    names.push((bound(alias), self.member(module, &alias.name, alias.range)?));
                    continue;
                }
                let types = TYPE_NAMES.into_iter().filter(|_| module == "typing");
                // `math.pow` would hide the built-in, and turn exact powers into floats.
                let members = names_in(module).filter(|name| (module, *name) != ("math", "pow"));
                for name in members.chain(types) {
                    names.push((name.to_owned(), self.member(module, name, alias.range)?));
                }
            }
        }
        Ok(names)
    }

    fn module(&self, name: &str, span: Span) -> Result<&'static str> {
        match MODULES.into_iter().chain(TYPE_MODULES).chain([OURS]).find(|known| *known == name) {
            Some(module) => Ok(module),
            None => {
                let advice = advice::suggestion(name, MODULES.into_iter());
                let advice = advice.unwrap_or_else(|| advice::for_module(name));
                self.refuse(span, msg!("refuse-module", name), advice)
            }
        }
    }

    fn member(&self, module: &'static str, name: &str, span: Span) -> Result<Meaning> {
        if let Some(builtin) = Builtin::in_module(module, name) {
            return Ok(Meaning::Known(Value::Builtin(builtin)));
        }
        if let Some((_, value)) = constants(module).into_iter().find(|it| it.0 == name) {
            return Ok(Meaning::Known(value));
        }
        match (module, name) {
            ("sys", "setrecursionlimit" | "set_int_max_str_digits") => Ok(Meaning::RecursionLimit),
            ("sys", "maxsize") => Ok(Meaning::Known(Value::Int(i64::MAX))),
            (OURS, _) => match global(name) {
                Some(value) => Ok(Meaning::Known(value)),
                None => {
                    let cause = msg!("refuse-name", name = format!("{module}.{name}"));
                    self.refuse(span, cause, msg!("advice-our-names"))
                }
            },
            _ if TYPE_MODULES.contains(&module) => Ok(Meaning::Type),
            _ => {
                let names: Vec<&str> = names_in(module).collect();
                let advice = (module == "sys")
                    .then(|| msg!("advice-input"; Set))
                    .or_else(|| advice::suggestion(name, names.iter().copied()))
                    .unwrap_or_else(|| msg!("advice-members", module, names = names.join(", ")));
                self.refuse(span, msg!("refuse-name", name = format!("{module}.{name}")), advice)
            }
        }
    }

    /// The meaning of a name or of `module.name`. Other expressions have none until they run.
    pub(super) fn meaning(&mut self, expr: &Expr) -> Result<Option<Meaning>> {
        let meaning = self.resolve(expr)?;
        if let Some(Meaning::Known(Value::Builtin(builtin))) = meaning {
            self.uses.note(builtin, self.span(expr.range()));
        }
        Ok(meaning)
    }

    fn resolve(&mut self, expr: &Expr) -> Result<Option<Meaning>> {
        match expr {
            Expr::Name(name) => match self.lookup(&name.id) {
                None if name.id == "__name__" => Ok(Some(Meaning::Known(Value::str("rules")))),
                None => Err(self.unknown_name(&name.id, name.range)),
                meaning => Ok(meaning),
            },
            Expr::Attribute(it) if it.value.is_name_expr() => match self.meaning(&it.value)? {
                Some(Meaning::Module(module)) => self.member(module, &it.attr, it.range).map(Some),
                _ => Ok(None),
            },
            _ => Ok(None),
        }
    }
}
