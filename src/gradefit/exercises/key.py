"""Working out an exercise's cases, with the results of the reference and of each known mistake."""

import inspect
import pickle
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, overload

import numpy as np

from gradefit.exercises.definition import Definition
from gradefit.exercises.parts import Call, CallMaker, Check, Mistake
from gradefit.selfcheck.attempts import Attempt, attempt
from gradefit.selfcheck.plain_data import encode
from gradefit.selfcheck.sheet import Case, KnownMistake, Sheet, ValueSheet
from gradefit.selfcheck.values import Mismatch, flatten, plain


@dataclass(frozen=True)
class Probe:
    """One call of one check."""

    index: int  # of the call in the sheet
    case: Case  # with this check's tolerance and stated value


@dataclass(frozen=True, eq=False)
class Key:
    """An exercise's hidden cases, worked out."""

    exercise: Definition
    sheet: Sheet
    results: list[Any]  # the reference's, one for each case
    checks: list[tuple[Check, list[Probe]]]

    @cached_property
    def has_plain_results(self) -> bool:
        """Whether the right results are data, rather than objects such as figures or models."""
        objects: list[Any] = []
        encode(self.results, objects.append)
        return not objects

    def checks_failed(self, index: int, tried: Attempt) -> int:
        """How many of the checks that have this case its outcome fails."""
        probes = [(c.part, p.case) for c, probes in self.checks for p in probes if p.index == index]
        return sum(bool(case.problem(tried, part)) for part, case in probes)


def work_out_key(exercise: Definition) -> Key:
    distinct: dict[bytes, tuple[Any, ...]] = {}
    listed = []
    for check in exercise.checks:
        calls = _calls(exercise, check.name, check.calls)
        listed.append([(pickle.dumps(call.args), call) for call in calls])
        distinct.update((fingerprint, call.args) for fingerprint, call in listed[-1])
    if not distinct or min(check.weight for check in exercise.checks) <= 0:
        raise ValueError(f"{exercise.name} needs checks, each with a weight above 0")
    # Smallest first: the first failure is then the easiest to follow by hand.
    order = sorted(distinct, key=lambda fingerprint: sum(map(_size, distinct[fingerprint])))
    sheet, results = _work_out(exercise, [distinct[fingerprint] for fingerprint in order])
    checks = []
    for check, pairs in zip(exercise.checks, listed, strict=True):
        probes = [_probe(sheet, order.index(mark), check, call) for mark, call in pairs]
        checks.append((check, sorted(probes, key=lambda probe: probe.index)))
    return Key(exercise, sheet, results, checks)


def work_out_self_check(exercise: Definition, examples: CallMaker) -> Sheet:
    return _work_out(exercise, [call.args for call in _calls(exercise, "self-check", examples)])[0]


def work_out_value_check(exercise: Definition, low: Any, high: Any) -> ValueSheet:
    expected = plain(exercise.reference())
    blank = np.zeros_like(expected if isinstance(expected, np.ndarray) else flatten(expected))
    return ValueSheet(exercise.name, blank, plain(low), plain(high))


def _calls(exercise: Definition, name: str, maker: CallMaker) -> list[Call]:
    calls = list(maker(np.random.default_rng(zlib.crc32(f"{exercise.name}/{name}".encode()))))
    if not calls:
        raise ValueError(f"{exercise.name}: {name} makes no call")
    return calls


def _size(arg: Any) -> int:
    return int(np.size(arg)) if isinstance(arg, np.ndarray | list) else 1


def _probe(sheet: Sheet, index: int, check: Check, call: Call) -> Probe:
    case = sheet.cases[index]
    if check.compare:
        case = replace(case, tolerance=check.compare.at(case.args))
    if call.expect is not None:
        case = replace(case, expected=plain(call.expect))
    return Probe(index, case)


def _work_out(exercise: Definition, calls: list[tuple[Any, ...]]) -> tuple[Sheet, list[Any]]:
    cases, results = [], []
    for args in calls:
        right = attempt(exercise.reference, args, exercise.read)
        if right.failure or right.unreadable:
            cause = right.failure.describe() if right.failure else right.unreadable
            raise ValueError(f"the reference of {exercise.name} fails on a check. {cause}")
        cases.append(Case(args, plain(right.reading), exercise.compare.at(args)))
        results.append(right.result)
        if not np.isfinite(flatten(cases[-1].expected)).all():
            raise ValueError(f"the reference of {exercise.name} gives nan or inf on a check")
    sheet = Sheet(
        name=exercise.name,
        parameters=list(inspect.signature(exercise.reference).parameters),
        read=exercise.read,
        cases=cases,
        mistakes=[_known(exercise, mistake, calls) for mistake in exercise.mistakes],
        builds_on=[earlier.name for earlier in exercise.builds_on],
        rules_out=exercise.rules_out,
        requires=exercise.requires,
    )
    return sheet, results


def _known(exercise: Definition, mistake: Mistake, calls: list[tuple[Any, ...]]) -> KnownMistake:
    tolerances = [(mistake.within or exercise.compare).at(args) for args in calls]
    return KnownMistake(mistake.name, mistake.hint, _Outcomes(exercise, mistake, calls), tolerances)


class _Outcomes(Sequence[Attempt]):
    """A mistake's results, each worked out when first needed: most are ruled out by one call."""

    def __init__(self, exercise: Definition, mistake: Mistake, calls: list[tuple[Any, ...]]):
        self._exercise, self._mistake, self._calls = exercise, mistake, calls
        self._done: dict[int, Attempt] = {}

    def __len__(self) -> int:
        return len(self._calls)

    def __iter__(self) -> Iterator[Attempt]:
        return (self[index] for index in range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Attempt: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Attempt]: ...
    def __getitem__(self, index: int | slice) -> Attempt | Sequence[Attempt]:
        if isinstance(index, slice):
            return list(self)[index]
        if index not in self._done:
            self._done[index] = outcome_of(self._exercise, self._mistake, self._calls[index])
        return self._done[index]


def outcome_of(exercise: Definition, mistake: Mistake, args: Sequence[Any]) -> Attempt:
    """A mistake's outcome, with only what matching needs, since this is released."""
    tried = attempt(mistake.function, args, exercise.read)
    if tried.failure:
        return Attempt(failure=replace(tried.failure, place=None, function=""))
    try:
        return Attempt(plain(tried.reading), unreadable=tried.unreadable)
    except Mismatch as mismatch:
        return Attempt(unreadable=str(mismatch))
