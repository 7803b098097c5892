"""The pieces that a declaration is made of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradefit.selfcheck.values import Tolerance

Rng = np.random.Generator


@dataclass(frozen=True, kw_only=True)
class Close:
    """Accepts a number within `atol + rtol * |expected|`. `atol` may depend on the arguments."""

    rtol: float = 0
    atol: float | Callable[..., Any] = 0
    why: str

    def at(self, args: Sequence[Any]) -> Tolerance:
        return Tolerance(self.rtol, float(self.atol(*args) if callable(self.atol) else self.atol))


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


Calls = Iterator[Call]
CallMaker = Callable[[Rng], Iterable[Call]]


def call(*args: Any, expect: Any = None) -> Call:
    """One call of the answer. `expect` states its result, in place of the reference's."""
    return Call(args, expect)


@dataclass(frozen=True)
class Check:
    """A named group of calls, worth its weight if all pass."""

    name: str
    label: str
    weight: float
    calls: CallMaker
    part: Any
    compare: Close | None


@dataclass(frozen=True)
class Mistake:
    """A wrong solution, and its hint."""

    name: str
    hint: str
    function: Callable[..., Any]
    within: Close | None
    slip: bool  # right work with one small error, which keeps method marks
    other_method: bool  # an answer to another question, which keeps none


@dataclass(frozen=True)
class Quantity:
    label: str
    forms: tuple[Any, ...]


Steps = Iterator[Quantity]
Route = Callable[..., Iterable[Quantity]]


def step(label: str, value: Any, *other_forms: Any) -> Quantity:
    """A quantity on the way to the result, and any other forms that right work may give it."""
    return Quantity(label, (value, *other_forms))
