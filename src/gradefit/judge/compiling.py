"""Compiling the instructor's code for a worker, so that it reads the instructor's own names.

A global name becomes `__given__[name] if name in __given__ else name`. The worker keeps in
`__given__` the instructor's value of each name that the student has rebound. In a test, calls
and compared values pass through the worker's guards as well, except where they are being timed.
"""

import __future__

import ast
import base64
import marshal
import warnings
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from gradefit.notebooks import cells
from gradefit.notebooks.statements import Statement, split
from gradefit.notebooks.syntax import DEFINITIONS, FUNCTIONS, IMPORTS, global_nodes, top_level
from gradefit.release.plan import NotebookPlan
from gradefit.runtime.source_locations import TEST_CELL
from gradefit.sandbox.messages import CALLEE, COMPARED, GIVEN, STATEMENT, Compiled

_CLOCKS = {
    *("time", "perf_counter", "process_time", "thread_time", "monotonic", "now"),
    *("time_ns", "perf_counter_ns", "process_time_ns", "thread_time_ns", "monotonic_ns"),
    *("timeit", "default_timer", "Timer"),
}


def compile_code(
    statements: Sequence[Statement], filename: str, plan: NotebookPlan, source: str
) -> Compiled:
    """`source` is for tracebacks. It goes to the worker, so that of a hidden test is left out."""
    return _compile_code(tuple(statements), filename, plan, source, ())


def compile_timed(
    statements: Sequence[Statement], filename: str, plan: NotebookPlan, source: str
) -> Compiled | None:
    """A test with no guard on the calls that it times. None if it reads no clock."""
    clocks = _clocks(plan)
    readings = [each.line for each in statements if each.mentions & clocks and not _helpers(each)]
    if not readings:
        return None
    timed = tuple(
        each
        for each in statements
        if each.line <= readings[-1] and (each.line >= readings[0] or _makes_a_function(each))
    )
    return _compile_code(tuple(statements), filename, plan, source, timed)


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


def _makes_a_function(statement: Statement) -> bool:
    assert statement.node is not None
    return any(isinstance(node, FUNCTIONS) for node in ast.walk(statement.node))


@lru_cache(maxsize=4096)  # a class shares its given cells
def _compile_code(
    statements: tuple[Statement, ...],
    filename: str,
    plan: NotebookPlan,
    source: str,
    timed: tuple[Statement, ...],
) -> Compiled:
    last = statements[-1] if statements else None
    shows_last = bool(last and isinstance(last.node, ast.Expr) and not _is_silenced(last))
    binds = set().union(*(statement.binds for statement in statements))
    protects = binds if plan.is_declared else set().union(*map(_helpers, statements))
    codes = []
    for each in statements:
        node = _guarded(each, plan, filename.startswith(TEST_CELL), each in timed)
        codes.append((each.line, _marshalled(node, filename, plan, shows_last and each is last)))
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


def _helpers(statement: Statement) -> frozenset[str]:
    """Data and classes are left out: an ordinary test must see those that the student used."""
    nodes = top_level([statement.node] if statement.node else [])
    helpers = [node for node in nodes if isinstance(node, (*IMPORTS, ast.FunctionDef))]
    return statement.binds if helpers and helpers[0] is statement.node else frozenset()


def _marshalled(node: ast.stmt, filename: str, plan: NotebookPlan, as_value: bool) -> str:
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
def _guarded(statement: Statement, plan: NotebookPlan, is_test: bool, is_timed: bool) -> ast.stmt:
    with warnings.catch_warnings(action="ignore"):
        node = ast.parse("\n" * (statement.line - 1) + statement.python).body[0]
    rewritable = set(_rewritable(node))
    reads = {
        name
        for name, local, _ in global_nodes(node)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load)
        if name in rewritable and name.id not in local and name.id not in plan.asked
    }
    if is_timed:
        _watch_assertions(node, plan.asked)
    elif is_test:
        for each in list(_rewritable(node)):
            _watch_values(each)
            if isinstance(each, ast.Call):
                each.func = _through(CALLEE, each.func)
        mark_statements(node)
    guarded: ast.stmt = _GivenNames(reads).visit(node)
    return ast.fix_missing_locations(guarded)


def _rewritable(node: ast.AST) -> Iterator[ast.AST]:
    """The node and those within it that can take a guard, each before its own parts."""
    decorators = "".join(map(ast.unparse, getattr(node, "decorator_list", [])))
    if isinstance(node, ast.pattern | ast.arg) or "jit" in decorators:
        return  # a pattern takes no expression, and numba no unknown name
    yield node
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _rewritable(child)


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


def mark_statements(tree: ast.AST) -> None:
    """Have each statement within `tree` tell the test's CallLog that it begins."""
    for node in list(_rewritable(tree)):
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                setattr(node, field, [each for statement in block for each in _marked(statement)])
    ast.fix_missing_locations(tree)


def _marked(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Raise() | ast.Assert(test=ast.Constant()):
            return [statement]  # it only reports what the statement above it found
        case ast.Expr(value=ast.Constant()) | ast.ImportFrom():
            return [statement]  # it may have to come first
    mark = ast.Expr(ast.Call(ast.Name(STATEMENT, ast.Load()), [], []))
    return [ast.copy_location(mark, statement), statement]


def _watch_assertions(statement: ast.stmt, answers: Collection[str]) -> None:
    """Watch only the values that are asserted on, and not the arguments given to an answer."""
    watched: set[ast.AST] = set()
    for node in _rewritable(statement):
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.Assert | ast.Compare) or "assert" in called:
            watched.update(_rewritable(node))
        if called in answers:
            watched.difference_update(_rewritable(node))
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
