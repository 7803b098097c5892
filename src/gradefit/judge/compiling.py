"""Compiling the instructor's code for a worker, so that it reads the instructor's own names.

A global name becomes `__given__[name] if name in __given__ else name`. The worker keeps in
`__given__` the instructor's value of each name that the student has rebound. A test also gets
the calls that `guards` adds.
"""

import __future__

import ast
import base64
import marshal
import warnings
from functools import lru_cache

from gradefit.judge import guards
from gradefit.notebooks.parsing import new_tree
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import global_nodes
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.source_locations import TEST_CELL
from gradefit.sandbox.messages import GIVEN, Compiled


@lru_cache(maxsize=4096)  # a class shares its given cells
def compile_code(
    statements: tuple[Statement, ...],
    filename: str,
    plan: NotebookPlan,
    source: str,
    timed: tuple[Statement, ...] = (),
) -> Compiled:
    """`source` goes to the worker, for tracebacks and `In`, so it must hold nothing hidden.

    The `timed` statements of a test get no guard on their calls.
    """
    last = statements[-1] if statements else None
    shows_last = bool(last and isinstance(last.node, ast.Expr) and not _is_silenced(last))
    binds = set().union(*(statement.binds for statement in statements))
    # An ordinary test must see the student's data and classes.
    helpers = [each for each in statements if each.is_import_or_function]
    protects = binds if plan.is_declared else set().union(*(each.binds for each in helpers))
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if plan.has_lazy_annotations:
        flags |= __future__.annotations.compiler_flag
    codes = []
    for each in statements:
        node = _guarded(each, plan, filename.startswith(TEST_CELL), each in timed)
        tree: ast.Module | ast.Expression = ast.Module([node], [])
        if shows_last and each is last and isinstance(node, ast.Expr):
            tree = ast.Expression(node.value)
        codes.append((each.line, marshalled(tree, filename, flags)))
    return Compiled(
        filename,
        source,
        codes,
        shows_last,
        sorted(binds),
        sorted(protects - plan.asked),
        sorted(set().union(*(statement.mentions for statement in statements))),
    )


def _is_silenced(statement: Statement) -> bool:
    assert statement.node is not None
    last_line = statement.python.rpartition("\n")[2]
    return last_line.encode()[statement.node.end_col_offset :].lstrip().startswith(b";")


def marshalled(tree: ast.Module | ast.Expression, filename: str, flags: int = 0) -> str:
    """Compiled code, as text that a message can hold."""
    mode = "eval" if isinstance(tree, ast.Expression) else "exec"
    with warnings.catch_warnings(action="ignore"):
        code = compile(tree, filename, mode, flags, dont_inherit=True, optimize=0)
    return base64.b64encode(marshal.dumps(code)).decode()


@lru_cache(maxsize=4096)
def _guarded(statement: Statement, plan: NotebookPlan, is_test: bool, is_timed: bool) -> ast.stmt:
    node = new_tree("\n" * (statement.line - 1) + statement.python).body[0]
    rewritable = set(guards.rewritable(node))
    reads = {
        name
        for name, local, _ in global_nodes(node)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load)
        if name in rewritable and name.id not in local and name.id not in plan.asked
    }
    if is_timed:
        guards.guard_assertions(node, plan.asked)
    elif is_test:
        guards.guard_everything(node)
    guarded: ast.stmt = _GivenNames(reads).visit(node)
    return ast.fix_missing_locations(guarded)


class _GivenNames(ast.NodeTransformer):
    def __init__(self, reads: set[ast.Name]) -> None:
        self._reads = reads

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node not in self._reads:
            return node
        given, key = ast.Name(GIVEN, ast.Load()), ast.Constant(node.id)
        is_rebound = ast.Compare(key, [ast.In()], [given])
        either = ast.IfExp(is_rebound, ast.Subscript(given, key, ast.Load()), node)
        return ast.copy_location(either, node)
