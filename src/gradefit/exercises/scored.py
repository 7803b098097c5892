"""Keeping a scored exercise's hidden data out of its calls, its self-check and its feedback."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gradefit.runtime.calling import CallResult
from gradefit.runtime.containers import table_of
from gradefit.runtime.sheet import Case
from gradefit.runtime.values import Array, Mismatch, numbers
from gradefit.runtime.wording import tr, translatable

_LEFT_OUT = translatable(
    "(The message is left out, because it may quote rows that you do not get.)"
)
_NOT_NUMBERS = translatable("It did not give one number for each row.")
_LEAST_VALUES = 10  # fewer may be in the same order by chance


def without_rows(called: CallResult) -> CallResult:
    """The result, without any message that might quote the call's arguments."""
    if called.failure:
        message = tr(_LEFT_OUT) if called.failure.message else ""
        return CallResult(failure=replace(called.failure, message=message))
    try:
        if not called.unreadable:
            numbers(called.reading)
    except Mismatch:
        return replace(called, unreadable=tr(_NOT_NUMBERS))
    return called


def gives_away(hidden: Sequence[Case], values: Any) -> bool:
    """Whether a column of `values` has the same rank order as a hidden call's true values."""
    ranks = [_ranks(case.expected) for case in hidden if case.expected.size >= _LEAST_VALUES]
    return any(
        np.array_equal(_ranks(column), true)
        for column in _columns(values)
        for true in ranks
        if column.size == true.size
    )


def _ranks(values: Array) -> Array:
    return np.unique(values.ravel(), return_inverse=True)[1]


def _columns(value: Any) -> Iterator[Array]:
    value = table_of(value) or value
    if isinstance(value, np.ndarray) and value.dtype.kind in "iuf" and value.size:
        yield from value.reshape(len(np.atleast_1d(value)), -1).T
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _columns(item)
