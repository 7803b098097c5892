"""Finding the `while` loop that code is stuck in, and whether it has a way out."""

import ast
from typing import NamedTuple

from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import all_nodes, called_name, local_names, used_names

_WAYS_OUT = (ast.Break, ast.Return, ast.Raise, ast.Assert, ast.Yield, ast.YieldFrom, ast.Await)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.GeneratorExp)


class Loop(NamedTuple):
    line: int
    is_endless: bool  # nothing in it changes its condition, and only an error leaves it
    names: list[str]  # in its condition


def loop_around(source: str, line: int) -> Loop | None:
    """Of a cell's loops around this line of a function, an endless one, or else the innermost."""
    loops = [
        Loop(loop.lineno, _is_endless(loop, function), sorted(used_names([loop.test]) - {"len"}))
        for function in all_nodes(parse_cell(source))
        if isinstance(function, ast.FunctionDef)
        for loop in ast.walk(function)
        if isinstance(loop, ast.While) and loop.lineno <= line <= (loop.body[-1].end_lineno or 0)
    ]
    return max(loops, key=lambda loop: (loop.is_endless, loop.line), default=None)


def _is_endless(loop: ast.While, function: ast.FunctionDef) -> bool:
    if any(isinstance(node, _WAYS_OUT) for node in ast.walk(loop)):
        return False
    inside = list(all_nodes(function.body))
    fixed = local_names(function) - _changed_in(loop)
    # An inner function may change a variable, and so may whatever else holds the same object.
    fixed -= used_names(node for node in inside if isinstance(node, _SCOPES))
    fixed = fixed.difference(*(node.names for node in inside if isinstance(node, ast.Nonlocal)))
    only_read = fixed - {name for node in inside for name in _shared_by(node)}

    def stays(node: ast.expr, as_number: bool = False) -> bool:
        match node:
            case ast.Constant():
                return True
            case ast.Name(id=name):
                return name in (fixed if as_number else only_read)
            case ast.Call(func=ast.Name(id="len"), args=[sized]):
                return stays(sized)
            case ast.Compare(left=left, ops=[op], comparators=[right]):
                is_ordered = isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE)
                return stays(left, is_ordered) and stays(right, is_ordered)
            case ast.BinOp(left=left, right=right):
                return stays(left, as_number) and stays(right, as_number)
            case ast.BoolOp(values=values):
                return all(map(stays, values))
        return False

    return stays(loop.test)


def _changed_in(loop: ast.While) -> set[str]:
    """The names that it assigns, or visibly alters in place."""
    names = set(Statement("", 0, loop).changes)
    for node in ast.walk(loop):
        match node:
            case ast.NamedExpr(target=ast.Name(id=name)) | ast.keyword("out", ast.Name(id=name)):
                names.add(name)
    return names


def _shared_by(node: ast.AST) -> set[str]:
    """The names whose objects this node could hand to something else, or take from it."""
    match node:
        case ast.Subscript(ctx=ast.Load()) | ast.Call(func=ast.Name(id="len")):
            return set()
        case ast.BinOp() | ast.Compare() | ast.BoolOp() | ast.While() | ast.Return():
            return set()
        case ast.Assign(targets=[ast.Name()], value=value) if _is_new(value):
            return set()
    return {part.id for part in ast.iter_child_nodes(node) if isinstance(part, ast.Name)}


def _is_new(value: ast.expr) -> bool:
    """Whether nothing else can hold this expression's object and change it."""
    return isinstance(value, ast.Constant | ast.List | ast.BinOp) or called_name(value) == "len"
