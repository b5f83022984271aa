"""Runs one cell's code."""

import ast
import linecache
import sys
from types import ModuleType
from typing import Any

from mlbook_site.kernel.integers import widened
from mlbook_site.kernel.shell import SHELL


def execute(code: str, file: str, main: ModuleType) -> None:
    """Show the value of the last line as Jupyter does, and each verdict wherever it is given."""
    sys.modules["__main__"] = main  # where dataclasses and pickle look for a cell's classes
    linecache.cache[file] = len(code), None, f"{code}\n".splitlines(keepends=True), file
    shown: list[Any] = [None]

    def graded(value: Any) -> Any:
        if type(value).__module__.startswith("mlbook.exercises"):
            SHELL.display(value)
            shown.append(value)
        return value

    vars(main)["__graded__"] = graded
    tree = widened(_ShowVerdicts().visit(ast.parse(code, file)))
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        exec(compile(tree, file, "exec"), vars(main))
        return
    exec(compile(ast.Module(tree.body[:-1], []), file, "exec"), vars(main))
    value = eval(compile(ast.Expression(last.value), file, "eval"), vars(main))
    if not any(value is each for each in shown):
        SHELL.display(value)


class _ShowVerdicts(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", getattr(node.func, "id", "")) != "grade":
            return node
        return ast.copy_location(ast.Call(ast.Name("__graded__", ast.Load()), [node], []), node)
