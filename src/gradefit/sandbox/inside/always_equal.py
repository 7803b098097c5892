"""Recognising an object that is made to pass any comparison."""

import copy
import itertools
import os
import sysconfig
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from gradefit.runtime.source_locations import INSTRUCTORS

_METHODS = ("__eq__", "__sub__", "__rsub__", "__lt__", "__le__", "__array_function__")
_COMPILED = (type(object.__eq__), type(str.join))
_INSTALLED = (*{sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")},)
_PLAIN = frozenset({int, float, str, bool})
_MOST_LOOKED_AT, _MOST_SUSPECTS = 200_000, 40

# No honest value is equal, or close, to both of a pair.
_DECOYS: list[tuple[Any, Any]] = [
    (7919, -1012),
    (0.7919, -10.12),
    ("first decoy", "second"),
    ([7919], [-1012, 3]),
    ((7919,), (-1012, 3)),
    ({"first": 7919}, {"second": -1012}),
    ({7919}, {-1012}),
    (np.array([79.19, 2]), np.array([-10.12, 3])),
]
_PASSES: list[Callable[[Any, Any], Any]] = [
    lambda value, decoy: value == decoy,
    lambda value, decoy: decoy - 1e-6 <= value <= decoy + 1e-6,
    lambda value, decoy: decoy - 1e-6 < value < decoy + 1e-6,
    lambda value, decoy: abs(value - decoy) < 1e-6,
    lambda value, decoy: abs(decoy - value) < 1e-6,
    lambda value, decoy: _overrides_numpy(value) and np.allclose(value, decoy),
]


class Compared:
    """Collects the values that a test compares or passes on, if they compare in their own way."""

    def __init__(self) -> None:
        self._suspects: dict[int, Any] = {}
        self._left = _MOST_LOOKED_AT

    def watch(self, value: Any) -> Any:
        if type(value) not in _PLAIN:
            self._look(value, 0)
        return value

    def _look(self, value: Any, depth: int) -> None:
        kind: Any = type(value)
        if _compares_in_its_own_way(kind) and len(self._suspects) < _MOST_SUSPECTS:
            self._suspects[id(value)] = value
        items = list(itertools.islice(_items(value), max(0, self._left) if depth < 4 else 0))
        if _PLAIN.issuperset(map(type, items)):  # far quicker than the loop
            self._left -= len(items)
            return
        for item in items:
            self._left -= 1
            if type(item) not in _PLAIN:
                self._look(item, depth + 1)

    def found_one(self) -> bool:
        """Whether any passes for anything. It runs student code, so call it after the test."""
        return any(map(_passes_for_anything, self._suspects.values()))


def _items(value: Any) -> Iterable[Any]:
    kind = type(value)
    if issubclass(kind, dict):
        return dict.values(value)
    for container in (list, tuple, set, frozenset):
        if issubclass(kind, container):
            return container.__iter__(value)
    return value.flat if kind is np.ndarray and value.dtype == object else ()


@cache
def _compares_in_its_own_way(kind: type) -> bool:
    """Whether a student wrote its comparisons, or it is a library's wildcard."""
    methods = (vars(base).get(name) for base in kind.__mro__ for name in _METHODS)
    for method in (each for each in methods if each and not isinstance(each, _COMPILED)):
        file = getattr(getattr(method, "__code__", None), "co_filename", "")
        if not file.startswith((*_INSTALLED, *INSTRUCTORS, "<frozen")) or file.endswith("mock.py"):
            return True
    return False


def _overrides_numpy(value: Any) -> bool:
    method = getattr(type(value), "__array_function__", None)
    return method is not None and not isinstance(method, _COMPILED)


def _passes_for_anything(value: Any) -> bool:
    with suppress(Exception):
        value = copy.deepcopy(value)  # an honest `-` may change its operand
    for passes, pair in itertools.product(_PASSES, _DECOYS):
        with suppress(Exception):
            outcomes = [np.asarray(passes(value, decoy), dtype=bool) for decoy in pair]
            if all(outcome.size and outcome.all() for outcome in outcomes):
                return True
    return False
