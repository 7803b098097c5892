"""Rewriting an ordinary test so that its calls and values pass through the worker's guards.

A guard on a call takes far longer than a quick call does, so timed statements have none.
"""

import ast
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from gradefit.notebooks import cells
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import DEFINITIONS, FUNCTIONS, blocks_of
from gradefit.release.plan import NotebookPlan
from gradefit.sandbox.messages import CALLEE, COMPARED, STATEMENT

_CLOCKS = {
    *("time", "perf_counter", "process_time", "thread_time", "monotonic", "now"),
    *("time_ns", "perf_counter_ns", "process_time_ns", "thread_time_ns", "monotonic_ns"),
    *("timeit", "default_timer", "Timer"),
}


def timed_statements(statements: Sequence[Statement], plan: NotebookPlan) -> tuple[Statement, ...]:
    """Those from the first reading of a clock to the last, and the functions made above them."""
    clocks = _clocks(plan)
    readings = [s.line for s in statements if s.mentions & clocks and not s.is_import_or_function]
    if not readings:
        return ()
    return tuple(
        each
        for each in statements
        if each.line <= readings[-1]
        if each.line >= readings[0] or any(isinstance(node, FUNCTIONS) for node in each.nodes)
    )


@lru_cache(maxsize=64)
def _clocks(plan: NotebookPlan) -> set[str]:
    """The clocks' names, with the instructor's own names for them and helpers that read them."""
    clocks = set(_CLOCKS)
    own = (c for c in plan.source.cells if c.cell_type == "code" and not cells.is_answer(c))
    for statement in (each for cell in own for each in split(cell.source)):
        match statement.node:
            case ast.ImportFrom(module="time" | "timeit"):
                clocks |= statement.binds
            case ast.Import(names=aliases):
                clocks |= {each.asname or each.name for each in aliases if each.name in clocks}
            case ast.Assign(value=ast.Attribute() | ast.Name() | ast.Lambda()):
                clocks |= statement.binds if statement.mentions & clocks else set()
            case node if isinstance(node, DEFINITIONS) and statement.mentions & clocks:
                clocks |= statement.binds
    return clocks


def rewritable(node: ast.AST) -> Iterator[ast.AST]:
    """The node and those within it that can take a guard, each before its own parts."""
    decorators = "".join(map(ast.unparse, getattr(node, "decorator_list", [])))
    if isinstance(node, ast.pattern | ast.arg) or "jit" in decorators:
        return  # a pattern takes no expression, and numba no unknown name
    yield node
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from rewritable(child)


def guard_everything(statement: ast.stmt) -> None:
    for node in list(rewritable(statement)):
        _watch_values(node)
        if isinstance(node, ast.Call):
            node.func = _through(CALLEE, node.func)
    mark_statements(statement)


def mark_statements(tree: ast.AST) -> None:
    """Have each statement within `tree` tell the test's CallLog that it begins."""
    for node in list(rewritable(tree)):
        for block in blocks_of(node):
            block[:] = [each for statement in block for each in _marked(statement)]
    ast.fix_missing_locations(tree)


def _marked(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Raise() | ast.Assert(test=ast.Constant()):
            return [statement]  # it only reports what the statement above it found
        case ast.Expr(value=ast.Constant()) | ast.ImportFrom():
            return [statement]  # it may have to come first
    mark = ast.Expr(ast.Call(ast.Name(STATEMENT, ast.Load()), [], []))
    return [ast.copy_location(mark, statement), statement]


def guard_assertions(statement: ast.stmt, answers: Collection[str]) -> None:
    """Watch only the values that are asserted on, and not the arguments given to an answer."""
    watched: set[ast.AST] = set()
    for node in rewritable(statement):
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.Assert | ast.Compare) or "assert" in called:
            watched.update(rewritable(node))
        if called in answers:
            watched.difference_update(rewritable(node))
    for node in watched:
        _watch_values(node)


def _watch_values(node: ast.AST) -> None:
    if isinstance(node, ast.Compare):
        node.left, *node.comparators = map(_compared, [node.left, *node.comparators])
    elif isinstance(node, ast.BinOp):
        node.left, node.right = _compared(node.left), _compared(node.right)
    elif isinstance(node, ast.Call):
        node.args = [_compared(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = _compared(keyword.value)


def _compared(value: ast.expr) -> ast.expr:
    if isinstance(value, ast.Starred):
        value.value = _compared(value.value)
    return value if isinstance(value, ast.Constant | ast.Starred) else _through(COMPARED, value)


def _through(guard: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(guard, ast.Load()), [value], []), value)
