"""Tracing the values that an answer computes, to say where it first goes wrong."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.solution_steps import (
    MOST_NUMBERS,
    Calls,
    Culprit,
    Traced,
    WorkedStep,
    find_culprit,
    follow,
    sites_with_a_step,
)
from gradefit.judge.compiling import marshalled
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.session import Session
from gradefit.notebooks.statements import Statement
from gradefit.notebooks.syntax import bound_names
from gradefit.runtime.calling import CallResult
from gradefit.runtime.source_locations import Place
from gradefit.runtime.values import Array, flatten, numbers_in, show
from gradefit.runtime.wording import joined, sentences, tr, translatable
from gradefit.sandbox import messages
from gradefit.sandbox.worker import Raised, Stopped

_ON_PURPOSE = re.compile(r"\b(None|newaxis)\b")
_WORKING = (ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.ListComp, ast.IfExp)


def _reporting(site: int, value: ast.expr) -> ast.expr:
    """The expression, passed through the worker's hook under this number."""
    return ast.Call(ast.Name(messages.TRACE, ast.Load()), [ast.Constant(site), value], [])


class _Tracer:
    def __init__(self, exercise: Declaration, session: Session, trees: list[ast.Module]) -> None:
        """`trees` are the answer's cells, with `_reporting` expressions."""
        self.exercise, self._session = exercise, session
        self._code = [marshalled(ast.fix_missing_locations(tree), "<edited>") for tree in trees]

    def trace(
        self, case: int, altered: int | None = None, instead: Mapping[int, Array] | None = None
    ) -> dict[int, Traced]:
        """Each site's values in one hidden case, in the order in which the sites first ran."""
        exercise, session = self.exercise, self._session
        args = exercise.key.sheet.cases[case].args
        request = messages.TraceValues(
            exercise.name,
            self._code,
            None if exercise.is_value else session.link.encode(args),
            MOST_NUMBERS,
            altered,
            [(turn, value.tolist()) for turn, value in (instead or {}).items()],
        )
        session.allow(session.limits.call_seconds, stuck=set())
        reported = session.link.decode(session.request(request).value)
        return {
            site: _traced(*(np.asarray(each, dtype=float).ravel() for each in values))
            for site, values in (reported.items() if type(reported) is dict else ())
            if type(site) is int and type(values) is tuple and len(values) == 4
            if all(type(each) is np.ndarray and each.dtype.kind == "f" for each in values)
        }


def _traced(first: Array, last: Array, each_time: Array, sizes: Array) -> Traced:
    turns, *shape = sizes.astype(int).tolist() or [0]
    return Traced(first, last, each_time, turns, tuple(shape))


def first_square(
    draft: Draft, session: Session, failing: Sequence[int]
) -> tuple[str, Place] | None:
    """A sentence and its line, if the smallest and the largest failing case both have one."""
    places: list[Place] = []
    try:
        trees = draft.pruned(draft.texts)
        for cell, tree in enumerate(trees):
            for node in list(filter(None, map(_pairing, ast.walk(tree)))):
                site = 2 * len(places)
                places.append(draft.place(cell, node.lineno))
                node.left = _reporting(site, node.left)
                if isinstance(node, ast.BinOp):
                    node.right = _reporting(site + 1, node.right)
                else:
                    node.comparators = [_reporting(site + 1, node.comparators[0])]
        tracer = _Tracer(draft.exercise, session, trees)
        squares = _squares(tracer.trace(failing[0])) if places and failing else {}
        also = _squares(tracer.trace(failing[-1])) if squares else {}
    except (SyntaxError, RecursionError, Stopped, Raised):
        return None
    number = next((n for n in squares if n in also and 0 <= n < len(places)), None)
    if number is None:
        return None
    sentence = tr(
        "On line {line}, a column of {count} numbers meets a row of {count}, and numpy makes "
        "a {count}×{count} table of every pairing. To pair them one by one, make both flat.",
        line=places[number].line,
        count=squares[number],
    )
    return sentence, places[number]


def _pairing(node: ast.AST) -> ast.BinOp | ast.Compare | None:
    """The node, if it works entry by entry and has no index that asks for a new axis."""
    match node:
        case (
            ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div())
            | ast.Compare(ops=[ast.Eq() | ast.NotEq()])
        ):
            return None if _ON_PURPOSE.search(ast.unparse(node)) else node
    return None


def _squares(call: Mapping[int, Traced]) -> dict[int, int]:
    """The side of each square, by the number of its operator, in the order in which they ran."""
    found = {}
    for site in (site for site in call if site % 2 and site - 1 in call):
        shapes = {call[site - 1].shape, call[site].shape}
        side = max(max(shape, default=0) for shape in shapes)
        if side > 1 and (side, 1) in shapes and shapes & {(side,), (1, side)}:
            found[site // 2] = side
    return found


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


def steps_reached(
    draft: Draft, session: Session, failing: Mapping[int, CallResult]
) -> StepsReached | None:
    """None where no step is right, since the answer may take a route that nobody declared.

    `failing` are its results on the hidden cases that it fails.
    """
    exercise = draft.exercise
    steps = exercise.worked_steps
    sites: list[_Site] = []
    try:
        trees = draft.pruned(draft.texts)  # a value that is thrown away is no step
        marked = [_Marker(cell, sites).visit(tree) for cell, tree in enumerate(trees)]
        tracer = _Tracer(exercise, session, marked)
        whole = [tracer.trace(case) for case in steps.cases]
        for case, call in zip(steps.cases, whole, strict=True):
            result = call.get(messages.RESULT_SITE)
            if case in failing and failing[case].failure and result and result.last.size:
                return None  # its error is in code that was left out, so these are not its values
        counted = set(range(len(sites))) - _idle(whole, sites, tracer)
        calls = [_only(counted, call) for call in whole]
        followed = follow(steps, calls)
        culprit = find_culprit(
            followed,
            steps.result,
            calls,
            {n: sites[n].is_named for n in calls[0] if sites[n].can_be_altered},
            lambda n, site, turns: _only(counted, tracer.trace(steps.cases[n], site, turns)),
        )
    except (SyntaxError, RecursionError, Stopped, Raised):
        return None
    best = next((f for f in followed if culprit and culprit.step in f.route), followed[0])
    if not best.reached and not culprit:
        return None
    share = max(best.share, culprit.share if culprit else 0)
    if failing.keys().isdisjoint(steps.cases):  # these inputs do not show its fault
        return StepsReached(share, "", None)
    failures = [each for n in steps.cases if n in failing and (each := failing[n].failure)]
    raising = {(each.place.cell, each.place.line) for each in failures if each.place}
    sound = {
        n for n in counted if (draft.code_cells[sites[n].cell].number, sites[n].line) not in raising
    }
    shown_right = (s for s in best.reached if s.input_off([_only(sound, c) for c in calls]) is None)
    right = [step.label for step in shown_right if not _was_lost(step, exercise, failing)]
    listed = joined(translatable("{first}; {second}"), right)
    said = [tr("Your code computes these rightly: {right}.", right=listed)] if right else []
    place = None
    # A step that later cancels out is not counted, but nothing stands in its place.
    if culprit and not culprit.is_doubtful and culprit.step.input_off(whole) is not None:
        site = sites[culprit.site]
        said.append(_should_be(exercise, culprit.step, culprit.shown))
        said.append(_in_its_place(site, culprit))
        place = draft.place(site.cell, site.line)
    elif not failures and best.missed and (shown := best.missed.input_off(whole)) is not None:
        said.append(_should_be(exercise, best.missed, shown))
        said.append(tr("That step was not found in your code."))
    return StepsReached(share, sentences(*said), place)


def _only(sites: set[int], call: Mapping[int, Traced]) -> dict[int, Traced]:
    return {site: each for site, each in call.items() if site in sites}


def _idle(calls: Calls, sites: Sequence[_Site], tracer: _Tracer) -> set[int]:
    """The sites with a step's value that the result does not follow when it is altered."""

    def ignores(site: int, case: int, usual: Mapping[int, Traced]) -> bool:
        if (result := usual.get(messages.RESULT_SITE)) is None or not result.last.size:
            return False
        altered = tracer.trace(case, site).get(messages.RESULT_SITE)
        return bool(altered and np.array_equal(altered.last, result.last, equal_nan=True))

    steps = tracer.exercise.worked_steps
    return {
        site
        for site in sites_with_a_step(steps, calls[0])
        if 0 <= site < len(sites) and sites[site].can_be_altered
        if all(ignores(site, *pair) for pair in zip(steps.cases, calls, strict=True))
    }


def _was_lost(step: WorkedStep, exercise: Declaration, failing: Mapping[int, CallResult]) -> bool:
    """Whether the step is a part of the right result that the answer's result lacks."""
    for n, index in enumerate(exercise.worked_steps.cases):
        case = exercise.key.sheet.cases[index]
        if index in failing:
            lost, own = flatten(case.expected), numbers_in(failing[index].reading, case.expected)
            if own.size == lost.size:
                lost = lost[~case.tolerance.accepts(own, lost)]
            if np.isclose(step.forms[0][n][:, None], lost).any(axis=1).all():
                return True
    return False


def _should_be(exercise: Declaration, step: WorkedStep, shown: int) -> str:
    label, value, sheet = step.label, _shown(step.forms[0][shown]), exercise.key.sheet
    if exercise.is_value:
        return tr("Next, {label} should be {value}.", label=label, value=value)
    call = sheet.show_call(sheet.cases[exercise.worked_steps.cases[shown]])
    return tr("In `{call}`, {label} should be {value}.", call=call, label=label, value=value)


def _in_its_place(site: _Site, culprit: Culprit) -> str:
    said = tr(
        "In its place you have `{text}` = {value}, on line {line}. Check that, and what it uses.",
        text=site.text,
        value=_shown(culprit.own),
        line=site.line,
    )
    if np.array_equal(culprit.right, culprit.step.forms[0][culprit.shown]):
        return said
    return sentences(
        said, tr("Written your way, it should be {value}.", value=_shown(culprit.right))
    )


def _shown(value: Array) -> str:
    rounded = [float(f"{number:.6g}") for number in value.tolist()]
    rounded = [int(n) if n.is_integer() and abs(n) < 1e9 else n for n in rounded]
    return show(rounded[0] if len(rounded) == 1 else rounded)


class _Marker(ast.NodeTransformer):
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
        return _reporting(position, value)


def _changed_by(node: ast.AST) -> frozenset[str]:
    is_simple = isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.AnnAssign)
    if isinstance(node, ast.stmt) and is_simple and getattr(node, "value", None):
        return Statement("", 0, node).changes
    return frozenset()
