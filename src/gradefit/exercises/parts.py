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
    args: tuple[Any, ...]
    expect: Any = None


Calls = Iterator[Call]
CallMaker = Callable[[Rng], Iterable[Call]]


def call(*args: Any, expect: Any = None) -> Call:
    """One call of the answer. `expect` states its result, in place of the reference's."""
    return Call(args, expect)


@dataclass(frozen=True)
class Check:
    name: str
    label: str
    weight: float
    calls: CallMaker
    part: Any
    compare: Close | None


@dataclass(frozen=True)
class Mistake:
    name: str
    hint: str
    function: Callable[..., Any]
    within: Close | None
