"""Plain signs of a fault, in a wrong answer's code or results. Each states a fact, not a guess."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Number
from pathlib import PurePath
from typing import Any

import numpy as np

from .calling import CallResult, File, below_stub_line
from .failures import Kind
from .sheet import Sheet
from .values import Mismatch, Tolerance, difference, plain
from .wording import sentences, tr

NUMBER, NUMBERS = "number", "numbers"
_EXACT = Tolerance(1e-12, 0)


@dataclass(frozen=True)
class Sign:
    sentence: str
    line: int = 0  # in the function's source, if it is about one
    name: str = ""  # a short one, for a class report


def sort_of(value: Any) -> str:
    """Roughly what a value is. One of the same sort might be used in its place."""
    if isinstance(value, str | File | PurePath):
        return "text"
    if isinstance(value, Number | np.generic):
        return NUMBER
    is_sequence = isinstance(value, list | tuple) and not any(type(v) is str for v in value[:1])
    if is_sequence or hasattr(type(value), "__array__"):
        return NUMBERS
    return "function" if callable(value) else type(value).__name__


def _signs_in_code(
    function: ast.FunctionDef, args: Sequence[Any], sorts: Mapping[str, str]
) -> Iterator[Sign]:
    """Signs in the function's source. `args` are one call's, and `sorts` the notebook's."""
    if line := below_stub_line(function):
        sentence = tr("The stub's `raise` line is still there, so the code below it never runs.")
        yield Sign(sentence, line, "code below the stub's line")
        return
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    read = {node.id: node for node in reversed(names) if isinstance(node.ctx, ast.Load)}
    if read.keys() & {"locals", "vars", "eval"}:
        return
    parameters = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    local = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    local |= {*parameters, *(node.arg for node in nodes if isinstance(node, ast.arg))}
    updated = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)}
    wanted = dict(zip(parameters, map(sort_of, args), strict=False))
    for name in [each for each in parameters if each not in {*read, *updated}][:1]:
        alike = (n for n in read if n not in local and sorts.get(n) == wanted.get(name, ""))
        if outside := sorted((read[n] for n in alike), key=lambda node: node.lineno):
            sentence = tr(
                "Your function never uses its parameter `{name}`, but reads the notebook's "
                "variable `{variable}`.",
                name=name,
                variable=outside[0].id,
            )
            yield Sign(sentence, outside[0].lineno, "a global in place of a parameter")
        else:
            yield Sign(tr("Your function never uses its parameter `{name}`.", name=name))
    assigned = (n.targets[0] for n in nodes if isinstance(n, ast.Assign))
    unread = [t for t in assigned if isinstance(t, ast.Name) and t.id not in {*read, "_", "fig"}]
    for target in unread[:1]:
        sentence = tr("`{variable}` is given a value that is never used.", variable=target.id)
        yield Sign(sentence, target.lineno)


def run_together(name: str, known: Collection[str]) -> list[tuple[str, str]]:
    """Each pair of known names that this one is made of, as `ax` is of `a` and `x`."""
    halves = ((name[:cut], name[cut:]) for cut in range(1, len(name)))
    return [(left, right) for left, right in halves if left in known and right in known]


def _missing_operator(results: Sequence[CallResult], known: Sequence[str]) -> Iterator[Sign]:
    """An undefined name that is two known names run together."""
    failure = results[0].failure if results else None
    if failure and failure.kind is Kind.UNDEFINED:
        for left, right in run_together(failure.subject, known)[:1]:
            sentence = tr(
                "Python reads `{name}` as one name. To multiply, write `{left} * {right}`.",
                name=failure.subject,
                left=left,
                right=right,
            )
            yield Sign(sentence, name="a product without `*`")


def _signs_in_results(
    sheet: Sheet, results: Sequence[CallResult], again: Callable[[], CallResult]
) -> Iterator[Sign]:
    """Signs in what the calls returned. `again` repeats the first call."""
    if not results or not all(tried.was_read for tried in results):
        return
    for position, name in enumerate(sheet.parameters):
        pairs = zip(results, sheet.cases, strict=False)
        if all(_equal(tried.result, case.args[position : position + 1]) for tried, case in pairs):
            yield Sign(tr("Your function returns its argument `{name}` unchanged.", name=name))
            return
    repeated = again()
    first = results[0].reading
    if not repeated.failure and _equal(first, [first]) and not _equal(repeated.reading, [first]):
        yield Sign(
            tr(
                "Two equal calls gave different results. Look for randomness, or for a variable "
                "that lives on from one call to the next."
            )
        )


def _equal(value: Any, other: Sequence[Any]) -> bool:
    """Whether the value has the numbers of the one item of `other`."""
    try:
        return bool(other) and not difference(value, plain(other[0]), _EXACT)
    except Mismatch:
        return False


def signs(
    sheet: Sheet,
    results: Sequence[CallResult],
    function: ast.FunctionDef | None,
    sorts: Mapping[str, str],
    again: Callable[[], CallResult],
) -> list[Sign]:
    """The two most telling signs, at most."""
    found = list(_signs_in_results(sheet, results, again))
    if function:
        nodes = list(ast.walk(function))
        known = [node.arg for node in nodes if isinstance(node, ast.arg)]
        known += [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        found = list(_missing_operator(results, known)) or [
            *_signs_in_code(function, sheet.cases[0].args, sorts),
            *found,
        ]
    return found[:2]


def with_signs(hint: str, found: Sequence[Sign]) -> str:
    """The signs, and then the general advice unless a sign has already named the fault."""
    advice = "" if any(sign.name for sign in found) else hint
    return sentences(*(sign.sentence for sign in found), advice)
