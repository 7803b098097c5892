"""Compiling the instructor's code for a worker, so that it reads the instructor's own names.

A global name becomes `__given__[name] if name in __given__ else name`. The worker keeps in
`__given__` the instructor's value of each name that the student has rebound. In a test, calls
and compared values pass through the worker's guards as well.
"""

import __future__

import ast
import base64
import marshal
import warnings
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import IMPORTS, global_nodes, top_level
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.source_locations import TEST_CELL
from gradefit.sandbox.messages import CALLEE, COMPARED, GIVEN, Compiled


def compile_code(
    statements: Sequence[Statement], filename: str, plan: NotebookPlan, source: str
) -> Compiled:
    """`source` is for tracebacks. It goes to the worker, so that of a hidden test is left out."""
    return _compile_code(tuple(statements), filename, plan, source)


@lru_cache(maxsize=4096)  # a class shares its given cells
def _compile_code(
    statements: tuple[Statement, ...], filename: str, plan: NotebookPlan, source: str
) -> Compiled:
    last = statements[-1] if statements else None
    shows_last = bool(last and isinstance(last.node, ast.Expr) and not _is_silenced(last))
    binds = set().union(*(statement.binds for statement in statements))
    protects = binds if plan.is_declared else set().union(*map(_helpers, statements))
    return Compiled(
        filename,
        source,
        [(s.line, _marshalled(s, filename, plan, shows_last and s is last)) for s in statements],
        shows_last,
        sorted(binds),
        sorted(protects - plan.asked),
        sorted(set().union(*(statement.mentions for statement in statements))),
    )


def _is_silenced(statement: Statement) -> bool:
    assert statement.node is not None
    last_line = statement.python.rpartition("\n")[2]
    return last_line.encode()[statement.node.end_col_offset :].lstrip().startswith(b";")


def _helpers(statement: Statement) -> frozenset[str]:
    """Data and classes are left out: an ordinary test must see those that the student used."""
    nodes = top_level([statement.node] if statement.node else [])
    helpers = [node for node in nodes if isinstance(node, (*IMPORTS, ast.FunctionDef))]
    return statement.binds if helpers and helpers[0] is statement.node else frozenset()


def _marshalled(statement: Statement, filename: str, plan: NotebookPlan, as_value: bool) -> str:
    node = _guarded(statement, plan, filename.startswith(TEST_CELL))
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if plan.has_lazy_annotations:
        flags |= __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore"):
        if as_value and isinstance(node, ast.Expr):
            code = compile(ast.Expression(node.value), filename, "eval", flags, True, optimize=0)
        else:
            code = compile(ast.Module([node], []), filename, "exec", flags, True, optimize=0)
    return base64.b64encode(marshal.dumps(code)).decode()


@lru_cache(maxsize=4096)
def _guarded(statement: Statement, plan: NotebookPlan, is_test: bool) -> ast.stmt:
    with warnings.catch_warnings(action="ignore"):
        node = ast.parse("\n" * (statement.line - 1) + statement.python).body[0]
    reads = {
        name
        for name, local, _ in global_nodes(node)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load)
        if name.id not in local and name.id not in plan.asked
    }
    guarded: ast.stmt = _Guards(reads, is_test).visit(node)
    return ast.fix_missing_locations(guarded)


class _Guards(ast.NodeTransformer):
    def __init__(self, reads: set[ast.Name], is_test: bool) -> None:
        self._reads, self._is_test = reads, is_test

    def visit(self, node: ast.AST) -> Any:
        decorators = "".join(map(ast.unparse, getattr(node, "decorator_list", [])))
        if isinstance(node, ast.pattern | ast.arg) or "jit" in decorators:
            return node  # a pattern takes no expression, and numba no unknown name
        kept = {f: getattr(node, f) for f in ("annotation", "returns") if hasattr(node, f)}
        vars(node).update(dict.fromkeys(kept))
        self.generic_visit(node)
        vars(node).update(kept)
        if isinstance(node, ast.Name) and node in self._reads:
            given, key = ast.Name(GIVEN, ast.Load()), ast.Constant(node.id)
            is_rebound = ast.Compare(key, [ast.In()], [given])
            return ast.copy_location(
                ast.IfExp(is_rebound, ast.Subscript(given, key, ast.Load()), node), node
            )
        if self._is_test:
            _watch_values(node)
        return node


def _watch_values(node: ast.AST) -> None:
    if isinstance(node, ast.Compare):
        node.left, *node.comparators = map(_compared, [node.left, *node.comparators])
    elif isinstance(node, ast.BinOp):
        node.left, node.right = _compared(node.left), _compared(node.right)
    elif isinstance(node, ast.Call):
        node.func = _through(CALLEE, node.func)
        node.args = [_compared(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = _compared(keyword.value)


def _compared(value: ast.expr) -> ast.expr:
    if isinstance(value, ast.Starred):
        value.value = _compared(value.value)
    return value if isinstance(value, ast.Constant | ast.Starred) else _through(COMPARED, value)


def _through(guard: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(guard, ast.Load()), [value], []), value)
