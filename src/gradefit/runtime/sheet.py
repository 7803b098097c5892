"""An exercise with its results worked out: all that is needed to judge and explain an answer."""

import copy
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from .calling import CallResult, EarlierAnswer, File, Reader, not_asked_for, use_of
from .plain_data import decode, encode
from .required_calls import result_of
from .values import Array, Mismatch, Tolerance, conform, difference, kind_of, show, written_like
from .wording import tr

Property = Callable[..., object]  # takes a result and the call's arguments, and may raise Mismatch
_LONGEST_FILE_SHOWN = 200  # characters


@dataclass(frozen=True)
class Score:
    """Points by `score(result, true values)`, where lower is better."""

    score: Callable[[Array, Array], Any]
    _: KW_ONLY
    name: str
    bands: Mapping[float, float]  # {at most: weight}

    def score_of(self, reading: Any, true: Array) -> float:
        got = conform(reading, true)
        if not np.isfinite(got).all():
            raise Mismatch(tr("The result holds nan or inf. Look for empty cells, 0/0 or log(0)."))
        with np.errstate(all="ignore"):
            return float(self.score(got, true))

    def problem(self, reading: Any, true: Array) -> str:
        """Why the result reaches none of the bands, or "" if it reaches one."""
        try:
            score, limit = self.score_of(reading, true), max(self.bands)
        except Mismatch as mismatch:
            return str(mismatch)
        if score <= limit:
            return ""
        digits = next((n for n in range(4, 17) if float(f"{score:.{n}g}") > limit), 4)
        shown = f"{score:.{digits}g}"
        return tr(
            "Your {name} is {score}, which is above {limit:g}.",
            name=self.name,
            score=shown,
            limit=limit,
        )


@dataclass(frozen=True)
class Case:
    """One call, with what its result is held to."""

    args: tuple[Any, ...]
    expected: Any  # the reading of the right result; None where only properties are judged
    tolerance: Tolerance
    properties: Sequence[Property] = ()
    score: Score | None = None  # with one, `expected` holds the true values

    def problem(self, result: CallResult, part: Any = None) -> str:
        """What is wrong with the attempt, or "" if nothing is."""
        if result.failure:
            return result.failure.describe()
        if result.unreadable:
            return result.unreadable
        if callable(part):
            return self._fault(part, result.reading)
        for each in self.properties if part is None else ():
            if fault := self._fault(each, result.reading):
                return fault
        if self.score:
            return self.score.problem(result.reading, self.expected)
        if self.expected is None:
            return ""
        return difference(result.reading, self.expected, self.tolerance, part)

    def faults(self, result: CallResult) -> tuple[str, ...]:
        """What each property finds, without the numbers that differ between equal faults."""
        if not result.was_read:
            return ()
        found = (self._fault(each, result.reading) for each in self.properties)
        return tuple(re.sub(r"-?\d[\d.e+-]*(, -?\d[\d.e+-]*)*", "#", fault) for fault in found)

    def _fault(self, holds: Property, reading: Any) -> str:
        try:
            # A copy that is plain data, so that it is the same in the judge and in a notebook.
            result = decode(encode(reading, _refuse), _refuse)
            returned = holds(result, *copy.deepcopy(self.args))
        except Mismatch as mismatch:
            return str(mismatch) or not_asked_for(reading)
        except Exception:  # the same property works on the reference's result
            return not_asked_for(reading)
        if returned is not None:
            raise TypeError(f"{holds.__name__} must return nothing, and raise Mismatch on a fault")
        return ""

    def show_results(self, result: CallResult, part: Any = None) -> tuple[str, str]:
        """The right result and the attempt's. Either is "" where there is none to show."""
        expected, returned = self.expected, result.reading
        if result.unreadable and not result.returned_none:
            # What is expected is a reading, which a result that has none must not be set beside.
            return "", "" if result.result is None else show(result.result)
        if type(expected) is dict and isinstance(returned, dict) and part in expected:
            expected, returned = expected[part], returned.get(part)
        expected = written_like(returned, expected)
        return (
            "" if self.expected is None or self.score or callable(part) else show(expected),
            "" if result.failure else show(returned),
        )


def _refuse(value: Any) -> None:
    raise Mismatch(
        tr("The result holds {value}. Use lists, arrays or tables.", value=kind_of(value))
    )


@dataclass(frozen=True)
class KnownMistake:
    """A wrong solution, known by its results."""

    name: str
    hint: str
    results: Sequence[CallResult]  # one for each case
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

    @property
    def watched(self) -> list[str]:
        return [*self.rules_out, *self.requires, *map(result_of, self.requires)]

    def show_call(self, case: Case) -> str:
        use = use_of(case.args)
        as_code = use.as_code if use else ()
        arguments = ", ".join(
            f"{name}={arg if name in as_code else _show_argument(arg)}"
            for name, arg in zip(self.parameters, case.args, strict=False)
            if not use or name in re.findall(r"\w+", use.shown)
        )
        # Its name says nothing of a file that the student has never seen.
        files = [
            f"{arg.name}: {arg.text!r}"
            for arg in case.args
            if isinstance(arg, File) and len(arg.text) <= _LONGEST_FILE_SHOWN
        ]
        call = use.shown if use else f"{self.name}({arguments})"
        comments = [arguments, *files] if use and arguments else files
        return f"{call}  # {', '.join(comments)}" if comments else call


def _show_argument(arg: Any) -> str:
    if isinstance(arg, EarlierAnswer):
        return arg.name
    return show(arg.name if isinstance(arg, File) else arg)
