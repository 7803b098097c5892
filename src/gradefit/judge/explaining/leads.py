"""Choosing which pairs of edits to try, from what each single edit did to the result."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from gradefit.edits import Edit
from gradefit.judge.explaining.edit_runner import Candidate, Run
from gradefit.runtime.values import Array, flatten

_MOST_PAIRS = 120


class Single(NamedTuple):
    """One edit, and how the code ran with it."""

    edit: Edit
    run: Run


def complementary(start: Run, singles: Sequence[Single]) -> list[Candidate]:
    """Pairs of edits whose effects, added or multiplied, would give the right result."""
    results, groups = _distinct(start, singles)
    if start.numbers is None or not results.size:
        return []
    sample = np.linspace(0, results.shape[1] - 1, min(results.shape[1], 6)).astype(int)
    right, own, results = _right(start)[sample], start.numbers[sample], results[:, sample]
    column = np.argmax([len(np.unique(each)) for each in results.T])
    fitting: set[tuple[int, int]] = set()
    with np.errstate(all="ignore"):
        for wanted in (right + own - results, np.nan_to_num(right * own / results)):
            i, j = np.nonzero(_is_close(wanted[:, column, None], results[:, column]))
            fits = _is_close(wanted[i], results[j]).all(axis=1)
            fitting.update(zip(np.minimum(i, j)[fits], np.maximum(i, j)[fits], strict=True))
    pairs: list[Candidate] = [
        (one, other)
        for first, second in sorted(fitting)
        for (one, _), (other, _) in product(groups[first][:3], groups[second][:3])
        if _are_apart(one, other)
    ]
    return sorted(pairs, key=lambda pair: sum(edit.cost for edit in pair))[:_MOST_PAIRS]


def promising(start: Run, singles: Sequence[Single]) -> list[Single]:
    """The single edits that seem to have mended something, the best first."""
    results, groups = _distinct(start, singles)
    ranked = list(zip(_promise(start, results), (group[0] for group in groups), strict=True))
    if 1 < start.checks_failed < math.inf:
        better = (each for each in singles if each.run.checks_failed < start.checks_failed)
        ranked += [(2, each) for each in islice(better, 2)]
    if start.numbers is None:
        ranked += [(0.2, each) for each in _further(start, singles)]
    costs = [(single.edit.cost - promise, single) for promise, single in ranked]
    return list(dict.fromkeys(single for _, single in sorted(costs, key=itemgetter(0))))


def _promise(start: Run, results: Array) -> Array:
    """How far each result is like the right one, or is that of a known mistake."""
    if not results.size:
        return np.zeros(len(results))
    key, right = start.key, _right(start)
    accepts = key.sheet.cases[start.case].tolerance.accepts
    likeness = [
        accepts(results, right).mean(axis=1),
        accepts(np.sort(abs(results)), np.sort(abs(right))).all(axis=1),
    ]
    for mistake in key.sheet.mistakes:
        if (known := Run(key, start.case, mistake.results[start.case]).numbers) is not None:
            likeness.append(accepts(results, known).all(axis=1))
    with np.errstate(all="ignore"):
        gap = abs(results - right).sum(axis=1) / (abs(results).sum(axis=1) + abs(right).sum())
    return np.asarray(np.max(likeness, axis=0) + (1 - np.nan_to_num(gap, nan=1)) / 2)


def _further(start: Run, singles: Sequence[Single]) -> Iterator[Single]:
    """The first edit to reach each later line, or a result of any form, where there was none."""
    seen = set()
    for edit, run in singles:
        if run.result.failure:
            is_progress = bool(start.result.failure) and run.error_line > start.error_line
        else:
            is_progress = run.result.was_read and not start.result.was_read
        if is_progress and run.error_line not in seen:
            seen.add(run.error_line)
            yield Single(edit, run)


def _distinct(start: Run, singles: Sequence[Single]) -> tuple[Array, list[list[Single]]]:
    """The new results that edits gave, one to a row, and the edits that gave each."""
    groups: dict[bytes, list[Single]] = {}
    for edit, run in singles:
        if run.numbers is not None and np.isfinite(run.numbers).all():
            groups.setdefault(run.numbers.tobytes(), []).append(Single(edit, run))
    if start.numbers is not None:
        groups.pop(start.numbers.tobytes(), None)
    return np.array([group[0].run.numbers for group in groups.values()]), list(groups.values())


def _right(start: Run) -> Array:
    return flatten(start.key.sheet.cases[start.case].expected)


def _is_close(one: Array, other: Array) -> Array:
    return np.asarray(abs(one - other) <= 1e-9 + 1e-5 * abs(other))


def _are_apart(one: Edit, other: Edit) -> bool:
    first, second = sorted((one, other))
    return first.cell != second.cell or first.end < second.start
