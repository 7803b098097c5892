"""The pieces that a declaration is made of."""

import copy
import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradefit.runtime.sheet import Score
from gradefit.runtime.values import Tolerance

Rng = np.random.Generator
SLIP_SHARE = 0.5  # of the points, for one slip, at the usual `slip_percent`


@dataclass(frozen=True, kw_only=True)
class Close:
    """Accepts a number within `atol + rtol * |expected|`. `atol` may depend on the arguments."""

    rtol: float = 0
    atol: float | Callable[..., Any] = 0
    only_these_keys: bool = False  # a dict with more keys than the reference's is wrong
    why: str

    def at(self, args: Sequence[Any]) -> Tolerance:
        atol = self.atol(*args) if callable(self.atol) else self.atol
        return Tolerance(self.rtol, float(atol), self.only_these_keys)


@dataclass(frozen=True)
class Picture:
    """How to draw a result: `curve(result, *args)` and `data(*args)` each give (xs, ys)."""

    x_label: str
    y_label: str
    curve: Callable[..., Any]
    data: Callable[..., Any] | None = None


@dataclass(frozen=True)
class Call:
    """The arguments of one call of an answer."""

    args: tuple[Any, ...]
    expect: Any = None
    use: Callable[..., Any] | None = None


Calls = Iterator[Call]
CallMaker = Callable[[Rng], Iterable[Call]]


def call(*args: Any, expect: Any = None, use: Callable[..., Any] | None = None) -> Call:
    """One call of the answer. `expect` and `use` take the place of the exercise's own."""
    # The check may go on drawing from a generator that it has passed.
    return Call(tuple(copy.deepcopy(a) if isinstance(a, Rng) else a for a in args), expect, use)


def parameters_of(function: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(function).parameters)


def docstring_of(function: Callable[..., Any]) -> str:
    if not function.__doc__:
        raise ValueError(f"{function.__name__} needs a docstring: students will read it")
    return " ".join(inspect.cleandoc(function.__doc__).split())


@dataclass(frozen=True, eq=False)  # so that it can be in a set, though a `slice` or a Score cannot
class Check:
    """A named group of calls, worth its weight if all pass."""

    name: str
    label: str
    weight: float
    calls: CallMaker
    part: Any
    compare: Close | None
    score: Score | None = None  # with one band, where it is that band of a scored check
    practice: CallMaker | None = None  # where `calls` gives the same calls with any seed


@dataclass(frozen=True)
class Mistake:
    """A wrong solution, and its hint."""

    name: str
    hint: str
    function: Callable[..., Any]
    within: Close | None
    share: float | None  # of the points; None where an edit or the steps decide
    other_method: bool  # an answer to another question, which keeps a fifth at most


@dataclass(frozen=True)
class Quantity:
    label: str
    forms: tuple[Any, ...]


Steps = Iterator[Quantity]
Route = Callable[..., Iterable[Quantity]]


def step(label: str, value: Any, *other_forms: Any) -> Quantity:
    """A quantity on the way to the result, and any other forms that right work may give it."""
    return Quantity(label, (value, *other_forms))
