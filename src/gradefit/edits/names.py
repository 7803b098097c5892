"""Edits that put one name in place of another, or bring in one that was forgotten."""

import ast
import builtins
import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from gradefit.edits.code import Code, Edit, Vocabulary, assigned_in, combined
from gradefit.edits.expressions import is_whole, is_worth_adding_to
from gradefit.notebooks.syntax import bound_names, called_name, used_names
from gradefit.runtime.signs import NUMBER, NUMBERS, run_together

_MOST_OTHERS = 14
_NUMERIC = {NUMBER, NUMBERS}


class _Scope:
    """The variables that one function, or the cell's top level, has in sight."""

    def __init__(self, code: Code, home: ast.AST, vocabulary: Vocabulary) -> None:
        nodes = list(ast.walk(home))
        self.occurrences = [n for n in nodes if isinstance(n, ast.Name) and n in code.visible]
        self.parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
        stored = [node.id for node in assigned_in(home)]
        outer = vocabulary.variables if home is code.tree else sorted(bound_names(code.tree.body))
        own = [*self.parameters, *stored]
        functions = [node.name for node in ast.walk(code.tree) if isinstance(node, ast.FunctionDef)]
        self.variables = [name for name in dict.fromkeys([*own, *outer]) if name not in functions]
        self.functions = [*(f for f in functions if f != vocabulary.answer), *vocabulary.functions]
        self.known = {*self.variables, *self.functions, *vars(builtins)}
        self._sorts = vocabulary.sorts
        # A figure or a model is often kept and never read, and is no term of a formula.
        numeric = [name for name in self.variables if self._sorts.get(name, NUMBER) in _NUMERIC]
        self.terms = numeric[:_MOST_OTHERS]
        self.unread = set(own) - used_names(self.occurrences) - {vocabulary.answer}
        operations = (n for n in nodes if isinstance(n, ast.BinOp | ast.AugAssign))
        self.in_no_formula = set(stored) - used_names(operations)
        loops = (node.target for node in nodes if isinstance(node, ast.For | ast.comprehension))
        self.counters = sorted(bound_names(loops))
        # What a formula may lack: `w[0]` beside `w[1]`, or a figure about the first argument.
        indexed = dict.fromkeys(re.findall(r"(\w+)\[-?\d", code.text))
        items = [(f"{name}[{n}]", 1.8) for name in indexed for n in (0, 1)]
        for name in self.parameters[:1] if vocabulary.numpy else []:
            items += [(f"{vocabulary.numpy}.{each}({name})", 2.8) for each in ("mean", "std")]
        self.items = [(item, cost) for item, cost in items if item not in code.text]
        self.items += [(f"{name}[{n}]", 2.2) for name in self.parameters[:1] for n in self.counters]
        self._sight = {} if home is code.tree else _first_in_sight(code, home)

    def in_sight(self, position: int) -> list[str]:
        """The variables that may have a value by this place in the text."""
        return [name for name in self.variables if self._sight.get(name, 0) <= position]

    def mismatch(self, one: str, other: str) -> float:
        """How much less likely it is that one was typed for the other, by what they hold."""
        sorts = {self._sorts.get(one), self._sorts.get(other)}
        if len(sorts) == 1 or None in sorts:
            return 0
        return (0.2 if other in self.unread else 0.7) if sorts <= _NUMERIC else 1.5


def _first_in_sight(code: Code, function: ast.AST) -> dict[str, int]:
    """For a name that only plain assignments bind, the end of the first."""
    ends = {node.arg: 0 for node in ast.walk(function) if isinstance(node, ast.arg)}
    for node in assigned_in(function):
        home = next(n for n in code.ancestors(node) if isinstance(n, ast.stmt | ast.comprehension))
        end = code.span(home).end if isinstance(home, ast.Assign) else 0
        ends[node.id] = min(end, ends.get(node.id, end))
    return ends


def edits(code: Code, vocabulary: Vocabulary) -> Iterator[Edit]:
    scopes: dict[ast.AST, _Scope] = {}
    for node in code.nodes:
        functions = [each for each in code.ancestors(node) if isinstance(each, ast.FunctionDef)]
        home = functions[-1] if functions else code.tree
        if home not in scopes:
            scopes[home] = _Scope(code, home, vocabulary)
            yield from _throughout(code, scopes[home], vocabulary)
        scope = scopes[home]
        if "self" in scope.parameters:
            yield from _of_self(code, node, scope)
        if isinstance(node, ast.Name):
            yield from _replaced(code, node, scope, vocabulary)
        elif isinstance(node, ast.Attribute | ast.keyword):
            yield from _respelt(code, node, vocabulary)
            if isinstance(code.parents[node], ast.Attribute):  # as `np.random` is typed for `rng`
                for name in sorted(scope.unread.intersection(scope.parameters)):
                    yield code.replace(node, name, 1.1)
        elif isinstance(node, ast.Constant) and type(node.value) in (int, float, str):
            others = [*sorted(scope.unread), *scope.parameters, *scope.counters]
            if isinstance(node.value, str):
                others = sorted(scope.unread.intersection(scope.parameters))
            for name in others:
                yield code.replace(node, name, 1.1 if name in scope.unread else 2.6)
            for name in scope.parameters[:1]:
                yield code.replace(node, f"len({name})", 2.2)
        elif isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            if len(node.elts) == 2 and scope.unread & bound_names([node]):
                yield code.swap(code.span(node.elts[0]), code.span(node.elts[1]), 0.7)
        elif called_name(node) == "len" or _is_size(node):
            for name in scope.variables[:_MOST_OTHERS]:
                yield code.replace(node, name, 2.2)
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
            for name, counter in itertools.product(scope.parameters, scope.counters):
                yield code.replace(node, f"{name}[{counter}]", 2.3)
        if is_worth_adding_to(code, node) and functions and not _is_setting_up(code, node):
            yield from _brought_in(code, node, scope)


def _of_self(code: Code, node: ast.AST, scope: _Scope) -> Iterator[Edit]:
    """In a method: `self.` forgotten or needless, or an attribute forgotten or mistaken."""
    if not isinstance(node, ast.expr):
        return
    uses = Counter(re.findall(r"\bself\.(\w+)", code.text))
    attributes = sorted(uses)
    if is_worth_adding_to(code, node) and is_whole(code, node):
        cost = 1.4 if isinstance(code.parents[node], ast.Return) else 2.2
        for name in (name for name in attributes if uses[name] == 1):
            yield from _with_term(code, node, f"self.{name}", cost)
    if isinstance(node, ast.Name) and node.id != "self":
        for name in (name for name in attributes if name.strip("_") == node.id):
            yield code.replace(node, f"self.{name}", 0.7)
    elif isinstance(node, ast.Attribute) and code.of(node.value) == "self":
        for rank, name in enumerate(_likest_first(node.attr, attributes)[:_MOST_OTHERS]):
            yield code.replace(node, f"self.{name}", 1.2 + rank / 10)
        for name in _likest_first(f"self.{node.attr}", scope.variables[1:])[:3]:
            yield code.replace(node, name, 1.5)


def _is_setting_up(code: Code, node: ast.AST) -> bool:
    """A term added to an empty array, or to what a loop goes through, hides a fault further on."""
    return called_name(node) in ("zeros", "empty") or called_name(code.parents[node]) == "zip"


def _is_size(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") == "shape"


def _replaced(code: Code, node: ast.Name, scope: _Scope, vocabulary: Vocabulary) -> Iterator[Edit]:
    name, parent = node.id, code.parents[node]
    is_known = name in scope.known or name in vocabulary.sorts
    if isinstance(parent, ast.Call) and parent.func is node:
        others = [] if hasattr(builtins, name) else scope.functions
        for other in _likest_first(name, others)[:_MOST_OTHERS]:
            yield code.replace(node, other, 1.6 if is_known else 1)
        return
    if name in vocabulary.modules:
        if name == "plt":  # its Axes was meant
            axes = (n for n in scope.variables if vocabulary.sorts.get(n, "Axes") == "Axes")
            yield from (code.replace(node, other, 2) for other in axes)
        return
    is_function = name in scope.functions or vocabulary.sorts.get(name) == "function"
    if is_function or (not is_known and name[:1].isupper() and len(name) > 3):
        yield code.after(node, "()", 1)
        yield from (code.replace(node, other, 2) for other in scope.functions[:_MOST_OTHERS])
    is_stored = isinstance(node.ctx, ast.Store)
    in_sight = scope.in_sight(code.span(node).start)
    others = [vocabulary.answer, *scope.variables] if is_stored else in_sight
    if not is_known:
        others += vocabulary.modules
    for rank, other in enumerate(_likest_first(name, others)[:_MOST_OTHERS]):
        is_likely = not is_known or other in scope.unread or (is_stored and name in scope.unread)
        usual = 1.2 if {name, other} <= {*scope.parameters} else 1.5
        cost = (0.8 if is_likely else usual) + is_stored / 2 + rank / 20
        is_result = isinstance(parent, ast.Return) and other not in scope.parameters
        yield code.replace(node, other, 0.95 if is_result else cost + scope.mismatch(name, other))
    if is_stored:
        return
    for left, right in [] if is_known else run_together(name, scope.variables):
        yield code.replace(node, f"{left} * {right}", 0.5)
    if name in scope.counters:
        for other in scope.variables[:_MOST_OTHERS]:
            yield code.replace(node, f"{other}[{name}]", 1.4 if other in scope.parameters else 2)
    elif not isinstance(parent, ast.Subscript) or parent.slice is node:
        for counter in scope.counters:
            yield code.replace(node, f"{name}[{counter}]", 1.6)


def _throughout(code: Code, scope: _Scope, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Names changed in several places, or two exchanged along a line."""
    names = sorted(scope.occurrences, key=code.span)
    known = scope.known.union(vocabulary.modules)

    def renamed(nodes: list[ast.Name], changes: dict[str, str], cost: float) -> Edit:
        each = [code.replace(node, changes[node.id]) for node in nodes if node.id in changes]
        return combined(code.text, each, cost)

    # The notebook's variables, read in place of several parameters, are one slip.
    unread = [name for name in scope.parameters if name in scope.unread]
    outside = [n.id for n in names if n.id not in known and n.id in vocabulary.sorts]
    outside = [name for name in dict.fromkeys(outside) if vocabulary.sorts[name] in _NUMERIC]
    if 1 < len(unread) == len(outside) <= 3:
        for order in itertools.permutations(unread):
            yield renamed(names, dict(zip(outside, order, strict=True)), 0.9)
    values = [n for n in names if getattr(code.parents[n], "func", None) is not n]
    hiding = {node.id for node in values} & set(scope.variables) & set(scope.functions)
    for name in sorted(hiding):  # a result hides its function
        yield renamed(values, {name: f"{name}_value"}, 0.6)
    loads = [n for n in names if n.id in scope.variables and isinstance(n.ctx, ast.Load)]
    for _, group in itertools.groupby(loads, key=lambda node: node.lineno):
        line = list(group)
        found = list(dict.fromkeys(node.id for node in line))
        for one, other in itertools.combinations(found[:6], 2):
            yield renamed(line, {one: other, other: one}, 1.7 + scope.mismatch(one, other))


def _respelt(
    code: Code, node: ast.Attribute | ast.keyword, vocabulary: Vocabulary
) -> Iterator[Edit]:
    """A misspelt attribute or keyword, by the words of the exercise and the common libraries."""
    start, end = code.span(node)
    name = node.attr if isinstance(node, ast.Attribute) else node.arg or ""
    start = end - len(name) if isinstance(node, ast.Attribute) else start
    words = {*re.findall(r"[A-Za-z_]{3,}", vocabulary.quoted_code), *_COMMON}
    if len(name) > 2 and name not in _COMMON:
        for other in difflib.get_close_matches(name, sorted(words - {name}), 2, 0.7):
            yield Edit(start, start + len(name), other, 1.4)


_COMMON = """
    abs append arange argsort array asarray astype axis coef_ column_stack concatenate copy delete
    diff dot dropna dtype exp fit fit_transform flatten header hstack insert intercept_ inv linalg
    linspace log max mean min na_values names ones pinv plot polyval power predict random_state
    ravel read_csv reshape reverse scatter set_xlabel set_ylabel shape size solve sort sqrt square
    std subplot subplots sum test_size train_size transform transpose trapezoid unique values
    vstack where zeros
""".split()  # noqa: SIM905


def _brought_in(code: Code, node: ast.AST, scope: _Scope) -> Iterator[Edit]:
    """A forgotten factor, divisor or term."""
    operand, whole = code.operand(node), is_whole(code, node)
    is_result = whole and isinstance(code.parents[node], ast.stmt | ast.Tuple | ast.List)
    in_sight = scope.in_sight(code.span(node).start)
    for name in (name for name in scope.terms if name in in_sight):
        if name in scope.unread or is_result or isinstance(node, ast.Name):
            cost = (1.5 if whole else 1.9) if name in scope.unread else 3.2 if is_result else 4
            cost = min(cost, 2.3) if name in scope.in_no_formula else cost
            yield from _with_term(code, node, name, cost)
        if _is_a_total(code.parents[node]):
            cost = 1.9 if name in scope.parameters else 2.2
            yield code.replace(node, f"{operand} * {name}", cost, False)
    for name in sorted(scope.unread.intersection(scope.parameters)) if is_result else []:
        yield code.replace(node, name, 1.45)
    for term, cost in scope.items if is_result else []:
        yield from _with_term(code, node, term, cost)
    for name in scope.parameters[:1] if whole or isinstance(node, ast.Call) else []:
        for operator in "/*":
            cost = 2 if _is_a_total(node) and operator == "/" else 2.3
            yield code.replace(node, f"{operand} {operator} len({name})", cost, False)
    if called_name(node).startswith("arg"):  # a position, where its item was meant
        for name in in_sight[:_MOST_OTHERS]:
            yield code.replace(node, f"{name}[{code.of(node)}]", 1.5)
    for function in scope.functions[:4] if whole else []:
        yield code.replace(node, f"{function}({code.of(node)})", 2.6)


def _is_a_total(node: ast.AST) -> bool:
    is_product = isinstance(node, ast.BinOp) and isinstance(node.op, ast.MatMult)
    return is_product or called_name(node) in ("sum", "mean", "dot", "matmul")


def _with_term(code: Code, node: ast.AST, term: str, cost: float) -> Iterator[Edit]:
    operand = code.operand(node)
    for form in ("{1} * {0}", "{0} / {1}", "{0} + {1}", "{0} - {1}"):
        yield code.replace(node, form.format(operand, term), cost, False)


def _likest_first(name: str, others: list[str]) -> list[str]:
    distinct = (other for other in dict.fromkeys(others) if other != name)
    return sorted(distinct, key=partial(_unlikeness, name))


@lru_cache(maxsize=4096)
def _unlikeness(name: str, other: str) -> float:
    return -difflib.SequenceMatcher(None, name.lower(), other.lower()).quick_ratio()
