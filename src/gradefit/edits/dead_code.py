"""Removing the statements of an answer that cannot reach its result."""

import ast
from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from gradefit.edits.code import is_library
from gradefit.notebooks.syntax import (
    DEFINITIONS,
    all_nodes,
    blocks_of,
    bound_names,
    called_name,
    imported_names,
    local_names,
    root_name,
    top_level,
    used_names,
)

_ALTERS_ITS_ARGUMENTS = {
    *("shuffle", "fill_diagonal", "copyto", "put", "place", "putmask", "at", "setattr", "next"),
    *("heappush", "heappop", "heapify", "insort"),
}
_ALTERS_A_LIBRARY = {"seed", "seterr", "exec"}
_ONLY_READS = {*dir(np.ndarray), "head", "describe", "info", "count", "index", "predict"}
_ONLY_READS -= {"sort", "fill", "put", "resize", "partition"}
_NEVER_DRAWS = {"", "print", "append", "extend", "len", "range", *vars(np)}
_ENDS_A_BLOCK = (ast.Return, ast.Raise, ast.Break, ast.Continue)


def remove_dead_code(
    trees: Sequence[ast.Module], answer: str, modules: Collection[str], draws: bool
) -> None:
    """Prune these cells in place. `draws` says that the result may be a figure."""
    cells = ast.Module([statement for tree in trees for statement in tree.body], [])
    liveness = _Liveness(cells, answer, modules, draws)
    known = None
    while known != (known := (len(liveness.needed), len(liveness.read_in_calls))):
        liveness.before(cells.body, {answer, *liveness.read_in_calls}, cells)
    for node in all_nodes(trees):
        for block in blocks_of(node):
            kept = [
                s for s in _reachable(block) if s in liveness.needed or isinstance(s, ast.Raise)
            ]
            is_required = block is getattr(node, "body", None) or isinstance(node, ast.Try)
            filler = is_required and not isinstance(node, ast.Module)
            block[:] = kept or [ast.copy_location(ast.Pass(), block[0])] * filler


class _Liveness:
    """Works backwards from the result, through the names whose values are still to be read."""

    def __init__(
        self, cells: ast.Module, answer: str, modules: Collection[str], draws: bool
    ) -> None:
        nodes = list(ast.walk(cells))
        self._answer, self._draws = answer, draws
        self._modules = {*modules, *imported_names(nodes)}
        self._functions = {n.name: n for n in nodes if isinstance(n, ast.FunctionDef)}
        self._loops: list[tuple[ast.stmt, set[str]]] = []  # each with what is live in it
        self._locals_of = cache(local_names)
        self._read: set[str] = set()
        self.needed: set[ast.stmt] = set()
        self.read_in_calls: set[str] = set()  # by functions, from outside themselves

    def before(self, block: list[ast.stmt], live: set[str], scope: ast.AST) -> set[str]:
        """The names that are live above a block, given those that are live below it."""
        for statement in reversed(_reachable(block)):
            if isinstance(statement, DEFINITIONS):
                live = self._before_definition(statement, live, scope)
            elif any(blocks_of(statement)) or isinstance(statement, ast.Match):
                live = self._before_compound(statement, live, scope)
            elif self._is_needed(statement, live, scope):
                if isinstance(statement, ast.Break | ast.Continue):
                    live = live | self._loops[-1][1]
                replaced = live if isinstance(statement, ast.Return) else bound_names([statement])
                live = (live - replaced) | self._need(statement, [statement])
        return live

    def _need(self, statement: ast.stmt, parts: Sequence[ast.AST]) -> set[str]:
        """Keep a statement. Returns the names that these parts of it read."""
        self.needed.add(statement)
        reads = used_names(parts)
        if isinstance(statement, ast.AugAssign):
            reads |= root_name(statement.target)
        self._read |= reads
        has_call = any(isinstance(node, ast.Call) for node in top_level(parts))
        return (
            reads | self.read_in_calls if has_call or isinstance(statement, ast.Return) else reads
        )

    def _before_definition(
        self,
        node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef,
        live: set[str],
        scope: ast.AST,
    ) -> set[str]:
        if node.name not in live and not isinstance(scope, ast.ClassDef):
            return live
        inside = self.before(node.body, set(self.read_in_calls), node)
        self.read_in_calls |= (
            inside if isinstance(node, ast.ClassDef) else inside - self._locals_of(node)
        )
        heading = [part for part in ast.iter_child_nodes(node) if part not in node.body]
        return (live - {node.name}) | self._need(node, heading)

    def _before_compound(self, node: ast.stmt, live: set[str], scope: ast.AST) -> set[str]:
        parts = [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]
        blocks = [block for part in parts for block in blocks_of(part)]
        statements = {statement for block in blocks for statement in block}
        heading = [
            child
            for part in parts
            for child in ast.iter_child_nodes(part)
            if child not in statements and child not in parts
        ]
        live, known = set(live), None
        is_loop = isinstance(node, ast.For | ast.While)
        self._loops += [(node, live)] * is_loop
        while known != (known := (len(live), len(self.needed))):
            for block in reversed(blocks):
                live |= self.before(block, live, scope)
            if statements & self.needed or bound_names(heading) & live:
                live |= self._need(node, heading)
        del self._loops[len(self._loops) - is_loop :]
        return live

    def _is_needed(self, statement: ast.stmt, live: set[str], scope: ast.AST) -> bool:
        match statement:
            case ast.Return() | ast.Global() | ast.Nonlocal():
                return True
            case ast.Break() | ast.Continue():
                return bool(self._loops) and self._loops[-1][0] in self.needed
            case ast.Delete() | ast.Assert() | ast.Raise() | ast.Expr(value=ast.Constant()):
                return False
        if isinstance(scope, ast.ClassDef) or bound_names([statement]) & (live | {"*"}):
            return True
        if self._altered(statement) & live or self._has_effect(statement, scope):
            return True
        # Where nothing is returned, what is printed or worked out last stands for the result.
        is_shown = isinstance(statement, ast.Expr) and called_name(statement.value) == "print"
        if isinstance(scope, ast.FunctionDef) and scope.name == self._answer:
            is_last = isinstance(statement, ast.Assign) and statement is scope.body[-1]
            returns = (n.value for n in top_level(scope.body) if isinstance(n, ast.Return))
            return (is_shown or is_last) and not any(returns)
        return False

    def _altered(self, statement: ast.AST) -> set[str]:
        """The variables whose objects it may change in place."""
        names: set[str] = set()
        for node in ast.walk(statement):
            match node:
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    names |= root_name(node)
                case ast.Call(args=args) if called_name(node) in _ALTERS_ITS_ARGUMENTS:
                    names.update(*map(root_name, args))
                case ast.keyword(arg="out", value=value):
                    names |= root_name(value)
                case ast.Call(func=ast.Attribute(attr=name) as method) if name not in _ONLY_READS:
                    names |= root_name(method)
        return names - self._modules

    def _has_effect(self, statement: ast.AST, scope: ast.AST, depth: int = 0) -> bool:
        """Whether it may change something that can be seen from outside its own variables."""
        nodes = list(top_level([statement]))
        updated = {
            n for each in nodes if isinstance(each, ast.AugAssign) for n in root_name(each.target)
        }
        altered, bound = self._altered(statement), bound_names([statement])
        outer = bound - self._locals_of(scope) if isinstance(scope, DEFINITIONS) else set()
        if (altered | outer) & self._read or any(
            self._is_shared(n, scope) for n in altered | updated
        ):
            return True
        for node in nodes:
            name = called_name(node)
            if isinstance(node, ast.Yield | ast.YieldFrom) or name in _ALTERS_A_LIBRARY:
                return True
            if self._draws and isinstance(statement, ast.Expr) and name not in _NEVER_DRAWS:
                return True
            helper = self._functions.get(name) if depth < 3 else None
            if helper and any(self._has_effect(each, helper, depth + 1) for each in helper.body):
                return True
        return False

    def _is_shared(self, name: str, scope: ast.AST) -> bool:
        """Whether the variable may hold an argument, or a part of another variable's object."""
        for node in top_level(ast.iter_child_nodes(scope)):
            match node:
                case ast.arg(arg=parameter) if parameter == name:
                    return True
                case ast.For(target=target) if name in bound_names([target]):
                    return True
                case ast.Assign(targets=targets, value=value) if name in bound_names(targets):
                    parts = value.elts if isinstance(value, ast.Tuple) else [value]
                    if any(root_name(p) or self._is_method(getattr(p, "func", p)) for p in parts):
                        return True
        return False

    def _is_method(self, function: ast.expr) -> bool:
        return isinstance(function, ast.Attribute) and not is_library(function, self._modules)


def _reachable(block: list[ast.stmt]) -> list[ast.stmt]:
    ends = (n for n, statement in enumerate(block, 1) if isinstance(statement, _ENDS_A_BLOCK))
    return block[: next(ends, len(block))]
