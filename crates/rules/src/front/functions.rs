//! Whatever opens a scope: `def`, `lambda`, comprehensions and generator expressions.

use ruff_python_ast::{self as ast, Comprehension, Expr};
use surewin_engine::{Result, msg};

use super::Lowerer;
use super::scopes::{Bindings, Scope};
use crate::ir::{self, Call, Callee, ExprKind, Fold, Item, Parameter, Signature, Span, Stmt};
use crate::ir::{Target, TargetKind, Variable};
use crate::library::Builtin;

fn call_with(callee: Callee, argument: ir::Expr) -> ExprKind {
    let args = vec![Item::plain(argument)];
    ExprKind::Call(Box::new(Call { callee, args, keywords: Vec::new() }))
}

impl Lowerer<'_> {
    pub(super) fn definition(&mut self, def: &ast::StmtFunctionDef) -> Result<Stmt> {
        let span = def.name.range;
        if def.is_async {
            return self.refuse_async(def.range);
        }
        self.nested(span, def.decorator_list.len(), |this| {
            let decorators = def.decorator_list.iter().map(|it| this.expr(&it.expression));
            let decorators = decorators.collect::<Result<Vec<_>>>()?;
            let defaults = this.open_function(&def.name, span, &def.parameters)?;
            this.declare(&def.body)?;
            let body = this.block(&def.body)?;
            let kind = ExprKind::Function(this.close_scope(body).into(), defaults);
            let value = decorators.into_iter().rfold(ir::Expr { kind, span }, |inner, outer| {
                ir::Expr { span: outer.span, kind: call_with(Callee::Value(outer), inner) }
            });
            let kind = TargetKind::Variable(this.variable(&def.name, span)?);
            Ok(Stmt::Assign(vec![Target { kind, span }], value))
        })
    }

    pub(super) fn lambda(&mut self, lambda: &ast::ExprLambda) -> Result<ExprKind> {
        let none = ast::Parameters::default();
        let parameters = lambda.parameters.as_deref().unwrap_or(&none);
        let defaults = self.open_function("<lambda>", lambda.range, parameters)?;
        for name in Bindings::of_expr(&lambda.body).assigned {
            self.scope().bind(name);
        }
        let body = vec![Stmt::Return(self.expr(&lambda.body)?)];
        Ok(ExprKind::Function(self.close_scope(body).into(), defaults))
    }

    /// Opens a scope that holds the parameters. Returns their defaults, which belong outside it.
    fn open_function(
        &mut self,
        name: &str,
        span: Span,
        all: &ast::Parameters,
    ) -> Result<Vec<ir::Expr>> {
        if let Some(rest) = &all.kwarg {
            return self.refuse_keyword(rest.range, "**", msg!("advice-keywords"));
        }
        let mut scope = Scope::default();
        let named = all.iter_non_variadic_params().map(|it| &it.parameter);
        for parameter in named.chain(all.vararg.as_deref()) {
            let name = parameter.name.as_str();
            if !scope.bind(name) {
                return Err(self.error(parameter.name.range, msg!("syntax-repeated", name)));
            }
        }
        let parameters = all.iter_non_variadic_params().map(|it| Parameter {
            name: it.parameter.name.to_string(),
            annotation: it.annotation().map(|annotation| match annotation {
                Expr::StringLiteral(quoted) => self.aliases.resolve(quoted.value.to_str()),
                _ => {
                    self.aliases.resolve(self.source.at(ruff_text_size::Ranged::range(annotation)))
                }
            }),
            has_default: it.default.is_some(),
        });
        scope.function.signature = Signature {
            name: name.to_owned(),
            span: self.span(span),
            parameters: parameters.collect(),
            positional_only: all.posonlyargs.len(),
            positional: all.posonlyargs.len() + all.args.len(),
            variadic: all.vararg.is_some(),
        };
        let defaults = all.iter_non_variadic_params().filter_map(|it| it.default.as_deref());
        let defaults = defaults.map(|default| self.expr(default)).collect::<Result<_>>()?;
        self.scopes.push(scope);
        Ok(defaults)
    }

    /// A generator expression is a function that is called at once with its first iterator.
    pub(super) fn generator(&mut self, it: &ast::ExprGenerator) -> Result<ExprKind> {
        let span = self.span(it.range);
        let items = self.first_items(&it.generators, span)?;
        let iterator =
            ir::Expr { span: items.span, kind: call_with(Callee::Builtin(Builtin::Iter), items) };
        let mut scope = Scope::default();
        let parameter = ExprKind::Variable(Variable::Local(scope.new_local("")));
        scope.function.is_generator = true;
        scope.function.signature = Signature {
            name: "<genexpr>".to_owned(),
            span,
            parameters: vec![Parameter::default()],
            positional: 1,
            ..Signature::default()
        };
        self.scopes.push(scope);
        let first = Some(ir::Expr { kind: parameter, span });
        let body =
            self.clauses(&it.generators, first, |this| Ok(Stmt::Yield(this.expr(&it.elt)?)))?;
        let kind = ExprKind::Function(self.close_scope(body).into(), Vec::new());
        Ok(call_with(Callee::Value(ir::Expr { kind, span }), iterator))
    }

    pub(super) fn fold(
        &mut self,
        fold: Fold,
        clauses: &[Comprehension],
        item: &Expr,
        value: Option<&Expr>,
    ) -> Result<ExprKind> {
        let body = self.clauses(clauses, None, |this| {
            Ok(Stmt::Emit(this.expr(item)?, value.map(|value| this.expr(value)).transpose()?))
        })?;
        Ok(ExprKind::Fold(fold, body))
    }

    fn first_items(&mut self, clauses: &[Comprehension], span: Span) -> Result<ir::Expr> {
        match clauses.first() {
            Some(first) => self.expr(&first.iter),
            None => Err(self.error(span, msg!("syntax-invalid"))),
        }
    }

    /// The `for` and `if` clauses of a comprehension, as statements around `innermost`.
    /// Only the first iterable, unless it is given, is read outside the comprehension's scope.
    pub(super) fn clauses(
        &mut self,
        clauses: &[Comprehension],
        first: Option<ir::Expr>,
        innermost: impl FnOnce(&mut Self) -> Result<Stmt>,
    ) -> Result<Vec<Stmt>> {
        let span = clauses.first().map_or_else(Span::default, |clause| clause.range);
        let levels = clauses.iter().map(|clause| 1 + clause.ifs.len()).sum();
        self.nested(span, levels, |this| {
            let mut first = Some(first.map_or_else(|| this.first_items(clauses, span), Ok)?);
            let names = clauses.iter().flat_map(|it| Bindings::of_expr(&it.target).assigned);
            let locals: Vec<usize> = names.map(|name| this.scope().new_local(name)).collect();
            let outer = this.scope().hiding.len();
            this.scope().hiding.extend(&locals);
            let mut loops = Vec::new();
            for clause in clauses {
                if clause.is_async {
                    return this.refuse_async(clause.range);
                }
                let items = first.take().map_or_else(|| this.expr(&clause.iter), Ok)?;
                let target = this.target(&clause.target)?;
                let tests = clause.ifs.iter().map(|test| this.expr(test));
                loops.push((target, items, tests.collect::<Result<Vec<_>>>()?));
            }
            let innermost = innermost(this)?;
            this.scope().hiding.truncate(outer);
            let nest = loops.into_iter().rfold(innermost, |inner, (target, items, tests)| {
                let guard = |inner, test| Stmt::If(vec![(test, vec![inner])], Vec::new());
                let body = vec![tests.into_iter().rfold(inner, guard)];
                Stmt::For { target, items, body, otherwise: Vec::new() }
            });
            Ok(vec![Stmt::Renew(locals), nest])
        })
    }
}
