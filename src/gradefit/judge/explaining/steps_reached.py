"""Finding out which values an answer computes, and saying how far they are right."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.solution_steps import (
    MOST_NUMBERS,
    Followed,
    Traced,
    follow,
    sites_with_a_step,
)
from gradefit.judge.compiling import marshalled
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.session import Session
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import bound_names
from gradefit.runtime.source_locations import Place
from gradefit.runtime.values import Array, show
from gradefit.runtime.wording import joined, sentences, tr, translatable
from gradefit.sandbox import messages
from gradefit.sandbox.worker import Raised, Stopped

_WORKING = (ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.ListComp, ast.IfExp)


@dataclass(frozen=True)
class StepsReached:
    share: float  # of a solution's steps, counting those that held across several inputs
    sentences: str
    place: Place | None  # of the first quantity that is off


@dataclass(frozen=True)
class _Site:
    cell: int
    line: int
    text: str
    is_named: bool
    can_be_altered: bool = True


def steps_reached(draft: Draft, session: Session) -> StepsReached | None:
    """None where no step is right, since the answer may take a route that nobody declared."""
    exercise = draft.exercise
    steps, key = exercise.worked_steps, exercise.key
    sites: list[_Site] = []
    try:
        trees = draft.pruned(draft.texts)  # a value that is thrown away is no step
        code = [_instrumented(tree, cell, sites) for cell, tree in enumerate(trees)]
        traces = [
            partial(_trace_call, exercise, code, key.sheet.cases[n].args, session)
            for n in steps.cases
        ]
        calls = [trace() for trace in traces]
        idle = {
            site
            for site in sites_with_a_step(steps, calls[0])
            if 0 <= site < len(sites) and sites[site].can_be_altered
            if all(_ignores(site, *pair) for pair in zip(traces, calls, strict=True))
        }
    except (SyntaxError, RecursionError, Stopped, Raised):
        return None
    counted = set(range(len(sites))) - idle
    calls = [{n: each for n, each in call.items() if n in counted} for call in calls]
    followed = follow(steps, calls, key, [n for n, site in enumerate(sites) if site.is_named])
    if not followed.reached:
        return None
    site = sites[followed.nearest.site] if followed.nearest else None
    call = key.sheet.show_call(key.sheet.cases[steps.cases[followed.shown]])
    said = _describe(followed, site, "" if exercise.is_value else call)
    place = draft.place(site.cell, site.line) if site else None
    return StepsReached(followed.share, said, place)


def _ignores(
    site: int, trace: Callable[[int], dict[int, Traced]], usual: dict[int, Traced]
) -> bool:
    """Whether the answer gives its usual result when the value at this site is altered."""
    if messages.RESULT_SITE not in usual:
        return False
    altered = trace(site).get(messages.RESULT_SITE)
    return bool(altered and np.array_equal(altered.last, usual[messages.RESULT_SITE].last, True))


def _describe(followed: Followed, site: _Site | None, call: str) -> str:
    right = joined(translatable("{first}; {second}"), (step.label for step in followed.reached))
    said = [tr("Your code computes these rightly: {right}.", right=right)]
    if followed.missed:
        label, value = followed.missed.label, _shown(followed.missed.forms[0][followed.shown])
        if call:
            said.append(
                tr("In `{call}`, {label} should be {value}.", call=call, label=label, value=value)
            )
        else:
            said.append(tr("Next, {label} should be {value}.", label=label, value=value))
        if site and followed.nearest:
            said.append(
                tr(
                    "The nearest that you compute is `{text}` = {nearest}, on line {line}.",
                    text=site.text,
                    nearest=_shown(followed.nearest.value),
                    line=site.line,
                )
            )
    return sentences(*said)


def _shown(value: Array) -> str:
    rounded = [float(f"{number:.6g}") for number in value.tolist()]
    rounded = [int(n) if n.is_integer() and abs(n) < 1e9 else n for n in rounded]
    return show(rounded[0] if len(rounded) == 1 else rounded)


def _trace_call(
    exercise: Declaration,
    code: list[str],
    args: tuple[Any, ...],
    session: Session,
    altered: int | None = None,
) -> dict[int, Traced]:
    encoded = None if exercise.is_value else session.link.encode(args)
    session.allow(session.limits.call_seconds, stuck=set())
    request = messages.TraceValues(exercise.name, code, encoded, MOST_NUMBERS, altered)
    reported = session.link.decode(session.request(request, messages.Returned).value)
    return {
        site: Traced(*(np.asarray(each, dtype=float).ravel() for each in values))
        for site, values in (reported.items() if type(reported) is dict else ())
        if type(site) is int and type(values) is tuple and len(values) == 3
        if all(type(each) is np.ndarray and each.dtype.kind == "f" for each in values)
    }


def _instrumented(tree: ast.Module, cell: int, sites: list[_Site]) -> str:
    return marshalled(ast.fix_missing_locations(_Tracer(cell, sites).visit(tree)), "<edited>")


class _Tracer(ast.NodeTransformer):
    """Passes each worked value, and each variable after it changes, through the worker's hook."""

    def __init__(self, cell: int, sites: list[_Site]) -> None:
        self._cell, self._sites = cell, sites
        self._positions: dict[str | int, int] = {}

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern | ast.arguments | ast.JoinedStr):
            return node
        is_working = isinstance(node, _WORKING) and not isinstance(
            getattr(node, "ctx", 0), ast.Store | ast.Del
        )
        text = ast.unparse(node)[:60] if is_working else ""
        changed = _changed_by(node)
        self.generic_visit(node)
        if is_working and isinstance(node, ast.expr):
            return self._traced(node, _Site(self._cell, node.lineno, text, False))
        if changed and isinstance(node, ast.stmt):
            return [node, *(self._after(node, name) for name in sorted(changed))]
        return node

    def _after(self, statement: ast.stmt, name: str) -> ast.stmt:
        is_bound = name in bound_names([statement])  # or else assigning would make it a local
        site = _Site(self._cell, statement.lineno, name, True, can_be_altered=is_bound)
        traced = self._traced(ast.Name(name, ast.Load()), site)
        return ast.Assign([ast.Name(name, ast.Store())], traced) if is_bound else ast.Expr(traced)

    def _traced(self, value: ast.expr, site: _Site) -> ast.expr:
        # A variable is one site, at its last assignment, whichever of them ran.
        key = site.text if site.is_named else len(self._sites)
        position = self._positions.setdefault(key, len(self._sites))
        self._sites[position : position + 1] = [site]
        number = ast.Constant(position)
        return ast.Call(ast.Name(messages.TRACE, ast.Load()), [number, value], [])


def _changed_by(node: ast.AST) -> frozenset[str]:
    is_simple = isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.AnnAssign)
    if isinstance(node, ast.stmt) and is_simple and getattr(node, "value", None):
        return Statement("", 0, node).changes
    return frozenset()
