//! From text to [`ir`]: parses, resolves names, and refuses whatever is outside the subset.

mod advice;
mod aliases;
mod asks;
mod calls;
mod exceptions;
mod expressions;
mod formula;
mod functions;
mod imports;
mod kind;
mod outline;
mod parse;
mod records;
mod scopes;
mod settings;
mod source;
mod statements;

use ruff_python_ast::ModModule;
use surewin_engine::{Error, ErrorKind, Message, Result};

pub(crate) use advice::closest;
pub(crate) use asks::names_of_views;
pub(crate) use formula::{FORMULA, IMPORTS};
pub(crate) use kind::{JUDGE, MAIN, REFEREE};
pub(crate) use outline::{Outline, excerpt};

pub(crate) use settings::settable;
pub(crate) use source::Source;

use crate::ir::{self, Span};
use scopes::Scope;

/// Enough native stack to build, walk and drop the deepest tree that is let through.
pub(crate) const STACK_BYTES: usize = 8 << 20;

/// How deep statements and expressions may nest.
const MAX_DEPTH: usize = 400;

/// Call it with [`STACK_BYTES`] of stack.
pub(crate) fn lower(source: &Source, settings: &[(String, String)]) -> Result<ir::Module> {
    lower_tree(source, &parse::module(source)?, settings)
}

/// As [`lower`], for one expression: it becomes the function [`FORMULA`] of these parameters.
pub(crate) fn lower_expression(source: &Source, parameters: &[&str]) -> Result<ir::Module> {
    lower_tree(source, &formula::module(source, parameters)?, &[])
}

fn lower_tree(
    source: &Source,
    tree: &ModModule,
    settings: &[(String, String)],
) -> Result<ir::Module> {
    let mut lowerer = Lowerer {
        source,
        scopes: vec![Scope::default()],
        globals: Vec::new(),
        depth: 0,
        nodes: 0,
        stand_in: None,
        aliases: Default::default(),
        uses: Default::default(),
        fields: records::Fields::of(&tree.body),
    };
    lowerer.declare(&tree.body)?;
    let body = lowerer.top_level(&tree.body, settings)?;
    Ok(ir::Module {
        kind: lowerer.file_kind(&tree.body)?,
        top_level: lowerer.close_scope(body),
        globals: lowerer.globals,
        nodes: lowerer.nodes,
    })
}

struct Lowerer<'a> {
    source: &'a Source,
    /// The top level, then each function that is open.
    scopes: Vec<Scope>,
    globals: Vec<String>,
    depth: usize,
    nodes: u64,
    /// While a setting is lowered, the place in the file that stands for all of its text.
    stand_in: Option<Span>,
    aliases: aliases::Aliases,
    uses: kind::Uses,
    fields: records::Fields,
}

impl Lowerer<'_> {
    fn span(&self, span: Span) -> Span {
        self.stand_in.unwrap_or(span)
    }

    fn error(&self, span: Span, cause: Message) -> Error {
        self.source.locate(Error::new(ErrorKind::Rules, cause), self.span(span))
    }

    fn refuse<T>(&self, span: Span, cause: Message, advice: Message) -> Result<T> {
        Err(self.error(span, cause).noting(advice))
    }

    /// Lowers something that lies `levels` deeper in the tree.
    fn nested<T>(
        &mut self,
        span: Span,
        levels: usize,
        lower: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth + levels > MAX_DEPTH {
            return Err(parse::too_deep(self.source, self.span(span)));
        }
        self.depth += levels;
        self.nodes += 1;
        let lowered = lower(self);
        self.depth -= levels;
        lowered
    }
}
