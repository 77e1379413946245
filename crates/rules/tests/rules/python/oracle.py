"""Runs programs in CPython, where leaving the 64-bit integers is made an error."""

import ast
import io
import sys
import warnings

warnings.simplefilter("ignore")


def emit(*fields):
    sys.stdout.buffer.write("".join(field + "\0" for field in fields).encode())


def fit(value):
    if isinstance(value, float) or isinstance(value, int) and not -(2**63) <= value < 2**63:
        raise OverflowError("not a 64-bit integer")
    return value


def fitted(node):
    name = ast.copy_location(ast.Name("fit", ast.Load()), node)
    return ast.copy_location(ast.Call(name, [node], []), node)


class Fitting(ast.NodeTransformer):
    def visit_BinOp(self, node):
        return fitted(self.generic_visit(node))

    visit_UnaryOp = visit_Call = visit_BinOp

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return node
        value = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        return [node, ast.copy_location(ast.Expr(fitted(value)), node)]


def report(origin, program, may_be_malformed=False):
    """Emits the program, what it prints, and what it raises."""
    printed, raised = io.StringIO(), ""

    def capture(*values, **options):
        print(*values, **options, file=printed)

    try:
        code = compile(Fitting().visit(ast.parse(program)), origin, "exec")
        exec(code, {"fit": fit, "print": capture, "__name__": "rules"})
    except Exception as error:
        if isinstance(error, SyntaxError) and not may_be_malformed:
            raise
        raised = repr(error)
    emit(origin, program, printed.getvalue(), raised)
