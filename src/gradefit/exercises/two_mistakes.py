"""Recognising two known mistakes that were made together."""

import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from typing import Any
from unittest.mock import patch

import numpy as np

from gradefit.exercises.key import Key, outcome_of
from gradefit.exercises.parts import Mistake
from gradefit.runtime.calling import CallResult
from gradefit.runtime.diagnosis import ignores_arguments, same_outcome
from gradefit.runtime.values import Array, Mismatch, conform, flatten

Pair = tuple[Mistake, Mistake]

# How two mistakes' results combine, where each adds its own error or its own factor.
_COMBINED: list[Callable[[Array, Array, Array], Array]] = [
    lambda right, one, other: one + other - right,
    lambda right, one, other: np.where(right == 0, one + other, one * other / right),
]


def two_mistakes(key: Key, results: Sequence[CallResult]) -> Pair | None:
    """The two known mistakes that together give these results, if exactly one pair does."""
    cases = key.sheet.cases
    usable = all(called.was_read for called in results)
    if len(results) < len(cases) or not usable or ignores_arguments(cases, results):
        return None
    if not key.exercise.compare:  # only numbers that are compared can add up
        return None
    found = {frozenset(pair) for pair in (*_combined(key, results), *_nested(key, results))}
    if len(found) != 1:
        return None
    one, other = (key.exercise.mistakes[n] for n in sorted(found.pop()))
    return one, other


def _combined(key: Key, results: Sequence[CallResult]) -> Iterator[tuple[int, int]]:
    cases, known = key.sheet.cases, key.sheet.mistakes

    @cache
    def numbers_of(mistake: int | None, case: int) -> Array | None:
        called = results[case] if mistake is None else known[mistake].results[case]
        try:
            return (
                None if called.failure else flatten(conform(called.reading, cases[case].expected))
            )
        except Mismatch:
            return None

    def fits(pair: tuple[int, int], combine: Callable[..., Array], case: int) -> bool:
        got, one, other = (numbers_of(each, case) for each in (None, *pair))
        if got is None or one is None or other is None:
            return False
        with np.errstate(all="ignore"):
            together = combine(flatten(cases[case].expected), one, other)
            return bool(
                np.isfinite(got).all() and cases[case].tolerance.accepts(got, together).all()
            )

    order = _telling_first(key, results)
    for pair in itertools.combinations(range(len(known)), 2):
        if any(all(fits(pair, combine, case) for case in order) for combine in _COMBINED):
            yield pair


def _nested(key: Key, results: Sequence[CallResult]) -> Iterator[tuple[int, int]]:
    """Pairs in which one mistake calls the reference, and gets the other mistake in its place."""
    cases, mistakes = key.sheet.cases, key.exercise.mistakes
    order = _telling_first(key, results)
    for outer in (n for n in range(len(mistakes)) if _calls_reference(key, n)):
        for inner in (n for n in range(len(mistakes)) if n != outer):
            outcomes = ((case, _nested_outcome(key, outer, inner, case)) for case in order)
            if all(same_outcome(results[c], known, cases[c].tolerance) for c, known in outcomes):
                yield outer, inner


def _telling_first(key: Key, results: Sequence[CallResult]) -> list[int]:
    cases = key.sheet.cases
    return sorted(range(len(cases)), key=lambda case: not cases[case].problem(results[case]))


@cache
def _calls_reference(key: Key, mistake: int) -> bool:
    calls = []

    def spy(*args: Any) -> Any:
        calls.append(args)
        return key.exercise.reference(*args)

    # Figures are dear to draw, and their mistakes differ in text, which no pair could add up to.
    is_function = not key.exercise.is_value and not isinstance(key.exercise.reference, type)
    if is_function and key.has_plain_results:
        _with_reference(key, spy, key.exercise.mistakes[mistake], 0)
    return bool(calls)


@cache
def _nested_outcome(key: Key, outer: int, inner: int, case: int) -> CallResult:
    mistakes = key.exercise.mistakes
    return _with_reference(key, mistakes[inner].function, mistakes[outer], case)


def _with_reference(
    key: Key, instead: Callable[..., Any], mistake: Mistake, case: int
) -> CallResult:
    """What the mistake gives on one call when its calls of the reference go to `instead`."""
    reference, depth = key.exercise.reference, 0

    def once(*args: Any, **kwargs: Any) -> Any:
        nonlocal depth
        chosen = reference if depth or kwargs else instead  # which may call the reference too
        depth += 1
        try:
            return chosen(*args, **kwargs)
        finally:
            depth -= 1

    module = sys.modules.get(reference.__module__)
    homes = (getattr(each, "__globals__", {}) for each in (reference, mistake.function))
    with ExitStack() as stack:
        for names in (*homes, vars(module) if module else {}):
            held = [name for name, value in names.items() if value is reference]
            stack.enter_context(patch.dict(names, dict.fromkeys(held, once)))
        return outcome_of(key.exercise, mistake, key.sheet.cases[case])
