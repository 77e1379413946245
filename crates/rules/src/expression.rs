//! One expression of the rules-file language, as a function of a position.

use std::collections::HashSet;
use std::rc::Rc;

use surewin_engine::game::{Literal, Parameter};
use surewin_engine::partisan::Dyadic;
use surewin_engine::{Budget, Error, ErrorKind, Message, Place, Result, msg};

use crate::front::{self, Source};
use crate::game::{frozen_literal, to_value, unplaced};
use crate::load::{Options, run};
use crate::program::{Function, Program};
use crate::value::{Value, brief, float, memory};

/// What a rules file defines at its top level, for an [`Expression`] to use.
#[derive(Clone, Default)]
pub struct Constants {
    globals: Vec<(String, Value)>,
    text: String,
    options: Options,
}

impl Constants {
    /// Runs the top level of a rules file, without printing.
    ///
    /// # Errors
    /// As [`load`](crate::load).
    pub fn of(source: &[u8], options: &Options, budget: &Budget) -> Result<Self> {
        let options = options.clone().printing_to(|_| ());
        let program = run(source, &options, budget)?;
        let globals = program.globals().map(|(name, value)| (name.clone(), value)).collect();
        Ok(Self {
            globals,
            text: program.source().text().to_owned(),
            options: Options { encoding: None, ..options },
        })
    }

    /// The file with a function that returns `expression`, and the lines that come before that.
    fn with_function(
        &self,
        expression: &str,
        parameters: &[&str],
        budget: &Budget,
    ) -> Result<(Rc<Program>, u64)> {
        let is_free =
            |line: &&str| self.globals.iter().all(|it| !line.ends_with(&format!(" {}", it.0)));
        let imports: String =
            front::IMPORTS.lines().filter(is_free).map(|it| format!("{it}\n")).collect();
        let head = format!(
            "{}\n{imports}def {}({}): return (\n",
            self.text,
            front::FORMULA,
            parameters.join(", ")
        );
        let offset = head.lines().count() as u64;
        let program = run(format!("{head}{expression}\n)\n").as_bytes(), &self.options, budget);
        Ok((program.map_err(|it| placed(it, offset))?, offset))
    }
}

/// An error of a program in which the expression comes after `offset` lines.
fn placed(error: Error, offset: u64) -> Error {
    match error.place() {
        Some(Place { line, column }) if line > offset => {
            error.at(Place { line: line - offset, column })
        }
        Some(_) => error.noting(msg!("expression-in-file")),
        None => error,
    }
}

/// Only data can leave its program: a function refers to that program's globals.
fn plain(value: &Value, budget: &Budget) -> Result<Option<Value>> {
    let row = |items: &[Value]| {
        budget.spend(items.len() as u64)?;
        budget.hold_bytes(memory::live_bytes() + size_of_val(items))?;
        Ok(items.iter().all(|it| matches!(it, Value::Int(_))).then(|| items.to_vec()))
    };
    match value {
        Value::Bool(_) | Value::Int(_) | Value::Big(_) | Value::Float(_) | Value::Str(_) => {
            Ok(Some(value.clone()))
        }
        Value::Tuple(tuple) => row(tuple.as_slice()).map(|it| it.map(Value::tuple)),
        Value::List(list) => row(&list.items()).map(|it| it.map(Value::list)),
        _ => Ok(None),
    }
}

/// A whole-number or true-or-false expression, with `isqrt`, `gcd`, `reduce` and `xor` in scope.
///
/// ```
/// use surewin_engine::Budget;
/// use surewin_engine::game::{Literal, Parameter};
/// use surewin_rules::{Constants, Expression, Options};
///
/// let (parameters, budget) = ([Parameter::number("n")], Budget::default());
/// let (constants, options) = (Constants::default(), Options::default());
/// let root = Expression::compile("isqrt(n)", &parameters, &constants, &options, &budget)?;
/// assert_eq!(root.evaluate(&[Literal::Int(50)], &budget)?, 7);
/// # Ok::<(), surewin_engine::Error>(())
/// ```
pub struct Expression {
    program: Rc<Program>,
    function: Function,
    /// Passed after the position's own arguments.
    constants: Vec<Value>,
    /// The lines of the rules file that come before it in its program.
    offset: u64,
    /// Itself, and the statements of the rules file that it needs.
    source: (String, String),
}

impl Expression {
    /// It may use whatever the file defines, and a parameter hides that. Of `options`, the settings
    /// are not used.
    ///
    /// # Errors
    /// [`Rules`](surewin_engine::ErrorKind::Rules) with the place in `text`, unless it is exactly one expression.
    pub fn compile(
        text: &str,
        parameters: &[Parameter],
        constants: &Constants,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self> {
        let (text, own): (_, Vec<_>) =
            (text.trim(), parameters.iter().map(Parameter::name).collect());
        let is_break = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_';
        let words: HashSet<_> = text.split(is_break).filter(|it| !own.contains(it)).collect();
        let (mut names, mut values) = (own.clone(), Vec::new());
        for (name, value) in constants.globals.iter().filter(|it| words.contains(it.0.as_str())) {
            if let Some(value) = plain(value, budget)? {
                names.push(name);
                values.push(value);
            }
        }
        let alone = Program::start(text, |it| front::lower_expression(it, &names), options, budget);
        // This parses it by itself, so only one whole expression ever joins the file.
        let source = front::excerpt(
            &Source::new(text),
            &own,
            &Source::new(&constants.text),
            &constants.options.settings,
        );
        let (program, offset) = match (alone, &source) {
            (Err(_), Ok((_, needed))) if !needed.is_empty() => {
                values.clear();
                constants.with_function(text, &own, budget)?
            }
            (program, _) => (Rc::new(program?), 0),
        };
        let function = program.function(front::FORMULA).expect("its top level defines this");
        Ok(Self { program, function, constants: values, offset, source: source? })
    }

    fn value(&self, arguments: &[Literal], budget: &Budget) -> Result<Value> {
        let values = arguments.iter().map(|it| to_value(it).map_err(unplaced));
        let values: Vec<_> =
            values.chain(self.constants.iter().cloned().map(Ok)).collect::<Result<_>>()?;
        self.program.call(&self.function, &values, budget).map_err(|it| placed(it, self.offset))
    }

    fn refusal(&self, cause: Message) -> Error {
        match self.offset {
            0 => self.function.error(cause),
            _ => Error::new(ErrorKind::Rules, cause),
        }
    }

    /// The value for one argument a parameter. `True` is 1 and `False` is 0.
    ///
    /// # Errors
    /// The expression fails, gives a value of another type, or reaches a limit.
    pub fn evaluate(&self, arguments: &[Literal], budget: &Budget) -> Result<i64> {
        match self.value(arguments, budget)? {
            Value::Int(number) => Ok(number),
            Value::Bool(truth) => Ok(truth.into()),
            Value::Big(_) => Err(self.refusal(msg!("run-overflow"))),
            other if let Some(whole) = float::as_whole(&other) => Ok(whole),
            other => Err(self.refusal(msg!("expression-bad-value", found = brief(&other)))),
        }
    }
}

/// As [`Expression::evaluate`], for any value that a position could hold, or else `None`.
pub fn literal_at(
    expression: &Expression,
    arguments: &[Literal],
    budget: &Budget,
) -> Result<Literal> {
    expression.value(arguments, budget).map(|value| frozen_literal(&value).unwrap_or(Literal::None))
}

/// As [`Expression::evaluate`], for a number that may also be a half, a quarter and so on.
pub fn fraction_at(
    expression: &Expression,
    arguments: &[Literal],
    budget: &Budget,
) -> Result<Dyadic> {
    let value = expression.value(arguments, budget)?;
    let number = match value {
        Value::Float(number) => Dyadic::of_float(number),
        _ => value.as_int().and_then(|it| Dyadic::new(it.into(), 0)),
    };
    number.ok_or_else(|| expression.refusal(msg!("expression-no-fraction", found = brief(&value))))
}

/// The expression without comments around it, and the statements of its rules file that it needs.
pub fn source_of(expression: &Expression) -> (String, String) {
    expression.source.clone()
}

impl std::fmt::Debug for Constants {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Constants").finish_non_exhaustive()
    }
}

impl std::fmt::Debug for Expression {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Expression").finish_non_exhaustive()
    }
}
