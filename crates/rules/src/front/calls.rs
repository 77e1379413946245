//! Calls. A generator expression that the callee would use up at once becomes a loop.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;
use surewin_engine::{Result, msg};

use super::Lowerer;
use super::scopes::Meaning;
use crate::ir::{self, Call, Callee, ExprKind, Fold, Item};
use crate::library::{Builtin, Method};
use crate::value::{Str, Value};

impl Lowerer<'_> {
    pub(super) fn call(&mut self, call: &ast::ExprCall) -> Result<ExprKind> {
        let callee = match (self.meaning(&call.func)?, &*call.func) {
            (Some(Meaning::Known(Value::Builtin(builtin))), _) => Callee::Builtin(builtin),
            (Some(Meaning::Type), func) => {
                let cause = msg!("refuse-name", name = "typing");
                return self.refuse(func.range(), cause, msg!("advice-class"));
            }
            (None, Expr::Attribute(it))
                if &it.attr == "_replace" && call.arguments.args.is_empty() =>
            {
                return self.replacement(&it.value, &call.arguments);
            }
            (None, Expr::Attribute(it))
                if self.fields.has(&it.attr) && Method::named(&it.attr).is_none() =>
            {
                Callee::Value(self.expr(&call.func)?)
            }
            (None, Expr::Attribute(it)) => Callee::Method(self.expr(&it.value)?, self.method(it)?),
            (_, func) => Callee::Value(self.expr(func)?),
        };
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        if let (Callee::Builtin(builtin), [only], true) = (&callee, &**args, keywords.is_empty()) {
            match (Fold::of(*builtin), only) {
                (Some(fold), Expr::Generator(it)) => {
                    return self.fold(fold, &it.generators, &it.elt, None);
                }
                (Some(Fold::Tuple), Expr::ListComp(it)) => {
                    return self.fold(Fold::Tuple, &it.generators, &it.elt, None);
                }
                _ => {}
            }
        }
        let drains = match callee {
            Callee::Builtin(Builtin::Sorted) | Callee::Method(_, Method::Join) => true,
            Callee::Builtin(Builtin::Min | Builtin::Max) => {
                matches!(&**keywords, [only] if only.arg.as_deref() == Some("default")
                    && !only.value.is_call_expr())
            }
            _ => false,
        };
        let args = match &**args {
            [only @ Expr::Generator(_)] if drains => vec![Item::plain(self.drained(only)?)],
            _ => self.items(args)?,
        };
        let keywords = self.keywords(keywords)?;
        Ok(ExprKind::Call(Box::new(Call { callee, args, keywords })))
    }

    /// Something of which every item is taken at once, so that a list will do for a generator.
    pub(super) fn drained(&mut self, items: &Expr) -> Result<ir::Expr> {
        let Expr::Generator(it) = items else { return self.expr(items) };
        let kind = self.fold(Fold::List, &it.generators, &it.elt, None)?;
        Ok(ir::Expr { kind, span: self.span(it.range) })
    }

    fn keywords(&mut self, all: &[ast::Keyword]) -> Result<Vec<(Str, ir::Expr)>> {
        let mut lowered: Vec<(Str, ir::Expr)> = Vec::new();
        for keyword in all {
            let Some(name) = keyword.arg.as_deref() else {
                return self.refuse_keyword(keyword.range, "**", msg!("advice-keywords"));
            };
            if lowered.iter().any(|(earlier, _)| earlier.as_str() == name) {
                return Err(self.error(keyword.range, msg!("syntax-repeated", name)));
            }
            lowered.push((Str::new(name), self.expr(&keyword.value)?));
        }
        Ok(lowered)
    }
}
