"""An exercise with its results worked out: all that is needed to judge and explain an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .attempts import Attempt, File, Reader
from .values import Tolerance, difference, show


@dataclass(frozen=True)
class Case:
    """One call, with its right result."""

    args: tuple[Any, ...]
    expected: Any  # the reading of the right result
    tolerance: Tolerance

    def problem(self, attempt: Attempt, part: Any = None) -> str:
        """What is wrong with the attempt, or "" if nothing is."""
        if attempt.failure:
            return attempt.failure.describe()
        return attempt.unreadable or difference(
            attempt.reading, self.expected, self.tolerance, part
        )


@dataclass(frozen=True)
class KnownMistake:
    """A wrong solution, known by its results."""

    name: str
    hint: str
    attempts: Sequence[Attempt]  # one for each case
    tolerances: Sequence[Tolerance]


@dataclass(frozen=True)
class Sheet:
    """An exercise's cases and known mistakes, hidden or released."""

    name: str
    parameters: Sequence[str]
    read: Reader | None
    cases: Sequence[Case]
    mistakes: Sequence[KnownMistake]
    builds_on: Sequence[str]
    rules_out: Sequence[str]
    requires: Sequence[str]

    def show_call(self, case: Case) -> str:
        shown = [show(arg.name if isinstance(arg, File) else arg) for arg in case.args]
        pairs = zip(self.parameters, shown, strict=False)
        return f"{self.name}({', '.join(f'{name}={value}' for name, value in pairs)})"


@dataclass(frozen=True)
class ValueSheet:
    """What a self-check knows about an answer that is a value."""

    name: str
    blank: Any  # zeros, in the right shape
    low: Any
    high: Any
