"""The libraries and settings as the instructor's code expects them, whatever students change."""

import os
import sys
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

_LIBRARIES = (
    *("builtins", "math", "numpy", "numpy.linalg", "numpy.random", "matplotlib.pyplot", "pandas"),
    *("numpy.testing", "numpy.testing._private.utils", "pandas.testing", "unittest"),
)


class Originals:
    """Libraries' functions, to be put back where a student has replaced them."""

    def __init__(self) -> None:
        self._held: list[tuple[Any, str, Any]] = []  # owner, attribute and value
        self._modules: dict[str, ModuleType] = {}

    def remember(self, owners: Iterable[Any] = (), only: Collection[str] | None = None) -> None:
        """Record the functions of the usual libraries and of `owners`, or just those in `only`."""
        usual = (sys.modules[name] for name in _LIBRARIES if name in sys.modules)
        self._held = []
        for owner in dict.fromkeys([*usual, *owners]):
            members = vars(owner)
            if isinstance(owner, ModuleType):
                self._modules[owner.__name__] = owner
            for name in list(members if only is None else members.keys() & only):
                value = members[name]
                if (callable(value) or isinstance(value, ModuleType)) and name[0] != "_":
                    self._held.append((owner, name, value))
                    if only is None and isinstance(value, FunctionType):
                        self._held.append((value, "__code__", value.__code__))

    def slots(self, names: Collection[str]) -> list[tuple[Any, str]]:
        """The owner and attribute of each recorded function that has one of these names."""
        return [(owner, name) for owner, name, _ in self._held if name in names]

    @contextmanager
    def in_place(self, mentions: Collection[str]) -> Iterator[None]:
        """Put the originals back for the instructor's code. If it replaces one, that is kept."""
        sys.modules.update(self._modules)
        for owner, name, value in self._held:
            if _GETATTR(owner, name, None) is not value:
                _SETATTR(owner, name, value)
        try:
            yield
        finally:
            self._held = [
                (owner, name, _GETATTR(owner, name, value) if name in mentions else value)
                for owner, name, value in self._held
            ]


_GETATTR, _SETATTR = getattr, setattr  # these may be among those replaced


def _set_filters(filters: list[Any]) -> None:
    warnings.resetwarnings()
    warnings.filters[:] = filters  # type: ignore[index]


def _folder() -> str:
    with suppress(OSError):  # it has been deleted
        return os.getcwd()  # noqa: PTH109
    return ""


_SETTINGS: list[tuple[Callable[[], Any], Callable[[Any], Any]]] = [
    (_folder, os.chdir),
    (np.geterr, lambda handling: np.seterr(**handling)),
    (lambda: list(warnings.filters), _set_filters),
    (sys.getrecursionlimit, sys.setrecursionlimit),
]


class Surroundings:
    """The working folder, and how errors and warnings are handled."""

    def __init__(self) -> None:
        self._instructors = _current()

    @contextmanager
    def instructors(self) -> Iterator[None]:
        """Use the instructor's settings, then restore the student's unless they were set anew."""
        theirs, usual = _current(), self._instructors
        _apply(usual)
        try:
            yield
        finally:
            self._instructors = _current()
            triples = zip(theirs, usual, self._instructors, strict=True)
            _apply([own if now == before else now for own, before, now in triples])


def _current() -> list[Any]:
    return [get() for get, _ in _SETTINGS]


def _apply(values: list[Any]) -> None:
    for (get, put), value in zip(_SETTINGS, values, strict=True):
        if get() != value:
            with suppress(OSError):
                put(value)
