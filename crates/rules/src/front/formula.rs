//! A lone expression, as a module with one function that returns it.

use ruff_python_ast::{ModModule, Stmt};
use ruff_text_size::Ranged;
use surewin_engine::{Error, ErrorKind, Result, msg};

use super::{Source, parse};

/// The name of the function.
pub(crate) const FORMULA: &str = "_formula";

pub(crate) const IMPORTS: &str = "from math import gcd\nfrom math import isqrt\nfrom functools import reduce\nfrom operator import xor\n";

/// The expression is parsed alone and grafted on, so its text cannot reach the code around it.
pub(super) fn module(source: &Source, parameters: &[&str]) -> Result<ModModule> {
    let expression = parse::expression(source)?;
    let is_name =
        |name: &str| name.chars().all(|it| !it.is_ascii() || it.is_alphanumeric() || it == '_');
    let names = parameters.join(", ");
    let frame = Source::new(&format!("{IMPORTS}def {FORMULA}({names}): return"));
    let module = parse::module(&frame).ok().filter(|_| parameters.iter().all(|it| is_name(it)));
    let mut module =
        module.ok_or_else(|| Error::new(ErrorKind::Usage, msg!("expression-bad-names", names)))?;
    if let Some(Stmt::FunctionDef(function)) = module.body.last_mut()
        && let Some(Stmt::Return(result)) = function.body.last_mut()
    {
        (function.name.range, result.range) = (expression.range(), expression.range());
        result.value = Some(Box::new(expression));
    }
    Ok(module)
}
