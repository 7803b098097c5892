"""Building a value's self-check, which recognises known mistakes without holding the value."""

from typing import Any

import numpy as np

from gradefit.exercises.key import Key
from gradefit.exercises.packing import rounded
from gradefit.runtime.sheet import KnownMistake
from gradefit.runtime.values import Array, Tolerance, flatten, map_arrays, numbers_in, plain
from gradefit.selfcheck.sealed import Bins, SealedMistake, ValueSheet


def work_out_value_check(key: Key, low: Any, high: Any) -> ValueSheet:
    expected = key.sheet.cases[0].expected
    if not _holds_only_numbers(expected):
        raise ValueError("a value must be all numbers, since its self-check would give text away")
    blank = map_arrays(np.zeros_like, expected)
    mistakes = (sealed(key, mistake) for mistake in key.sheet.mistakes)
    return ValueSheet(key.sheet.name, blank, plain(low), plain(high), list(filter(None, mistakes)))


def sealed(key: Key, mistake: KnownMistake) -> SealedMistake | None:
    """The mistake's hint, encrypted with those of its numbers that are wrong; None if none are.

    A search could find the numbers that open it, so any that appears in the right value, in any
    place and with either sign, is left out.
    """
    values = numbers_in(mistake.results[0].reading, key.sheet.cases[0].expected)
    if not np.isfinite(values).all():
        return None
    values = rounded(values)
    bins = Bins.centred_on(values, mistake.tolerances[0])
    own, is_right = bins.of(values), np.zeros(values.size, bool)
    for low, high in _right_ranges(key):
        is_right |= (bins.of(np.array(low)) <= own) & (own <= bins.of(np.array(high)))
    if is_right.all():
        return None
    bins = Bins.centred_on(np.where(is_right, 0, values), bins.tolerance)
    return SealedMistake.of(values, bins, (~is_right).tolist(), mistake.name, mistake.hint)


def _right_ranges(key: Key) -> list[tuple[float, float]]:
    """What any check accepts for any number of the value, with either sign."""
    cases = [probe.case for _, probes in key.checks for probe in probes]
    widest = Tolerance(max(c.tolerance.rtol for c in cases), max(c.tolerance.atol for c in cases))
    right: Array = flatten(key.sheet.cases[0].expected)
    right = np.concatenate([right, -right])
    slack = widest.atol + widest.rtol * np.abs(right)
    return list(zip((right - slack).tolist(), (right + slack).tolist(), strict=True))


def _holds_only_numbers(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_holds_only_numbers, value.values() if isinstance(value, dict) else value))
    return isinstance(value, np.ndarray)
