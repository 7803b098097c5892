"""Working out an exercise's cases, with the results of the reference and of each known mistake."""

import copy
import pickle
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from gradefit.exercises.definition import Definition
from gradefit.exercises.packing import packed_use
from gradefit.exercises.parts import Call, CallMaker, Check, Close, Mistake, parameters_of
from gradefit.runtime.calling import CallResult, make_call, with_use
from gradefit.runtime.containers import PlainTable, is_pandas, table_of
from gradefit.runtime.plain_data import encode
from gradefit.runtime.sheet import Case, KnownMistake, Sheet
from gradefit.runtime.values import Array, Mismatch, Tolerance, flatten, numbers, plain

_LEAST_VALUES = 10  # fewer may be in the same order by chance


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

    def checks_failed(self, index: int, tried: CallResult) -> Iterator[Check]:
        """The checks that fail when the call at `index` has this result."""
        for check, probes in self.checks:
            if any(p.index == index and p.case.problem(tried, check.part) for p in probes):
                yield check


def work_out_key(exercise: Definition) -> Key:
    if not exercise.checks or min(check.weight for check in exercise.checks) <= 0:
        raise ValueError("it needs checks, each with a weight above 0")
    distinct: dict[bytes, Call] = {}
    listed: dict[tuple[str, CallMaker], list[tuple[bytes, Call]]] = {}
    for name, maker in dict.fromkeys((check.name, check.calls) for check in exercise.checks):
        for call in _calls(exercise, name, maker):
            # A stated value is one check's own, but true values belong to their rows.
            shared = call if exercise.score else replace(call, expect=None)
            fingerprint = pickle.dumps((shared.args, shared.expect))
            listed.setdefault((name, maker), []).append((fingerprint, call))
            distinct[fingerprint] = shared
    # Smallest first: the first failure is then the easiest to follow by hand.
    order = sorted(distinct, key=lambda fingerprint: sum(map(_size, distinct[fingerprint].args)))
    sheet, results = _work_out(exercise, [distinct[fingerprint] for fingerprint in order])
    if exercise.score and gives_away(sheet.cases, [case.args for case in sheet.cases]):
        raise ValueError("a check passes its true values to the answer: leave that column out")
    checks = []
    for check in exercise.checks:
        pairs = listed[check.name, check.calls]
        probes = [_probe(sheet, order.index(mark), check, call) for mark, call in pairs]
        checks.append((check, sorted(probes, key=lambda probe: probe.index)))
    return Key(exercise, sheet, results, checks)


def work_out_self_check(exercise: Definition, examples: CallMaker) -> Sheet:
    return _work_out(exercise, _calls(exercise, "self-check", examples))[0]


def generator_for(exercise: Definition, name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(f"{exercise.name}/{name}".encode()))


def _calls(exercise: Definition, name: str, maker: CallMaker) -> list[Call]:
    calls = list(maker(generator_for(exercise, name)))
    if not calls or not all(isinstance(call, Call) for call in calls):
        raise ValueError(f"{name} must yield at least one call(...), and nothing else")
    if exercise.score and any(call.expect is None for call in calls):
        raise ValueError(f"each call of {name} needs the true values, as `expect`")
    return [_with_use(exercise, call) for call in calls]


def _with_use(exercise: Definition, call: Call) -> Call:
    function = call.use or exercise.use
    if function is None:
        return call
    if parameters_of(function)[1:] != _parameters(exercise):
        wanted = ", ".join([exercise.name, *_parameters(exercise)])
        raise ValueError(f"{function.__name__} must have the parameters ({wanted})")
    return replace(call, args=with_use(packed_use(function), call.args))


def _parameters(exercise: Definition) -> list[str]:
    """The names of a call's arguments."""
    return parameters_of(exercise.use)[1:] if exercise.use else parameters_of(exercise.reference)


def _size(arg: Any) -> int:
    if isinstance(arg, np.ndarray) or is_pandas(arg, "DataFrame", "Series"):
        return int(arg.size)
    return sum(map(_size, arg)) if isinstance(arg, list) else 1


def _probe(sheet: Sheet, index: int, check: Check, call: Call) -> Probe:
    case, part = sheet.cases[index], check.part
    if check.compare:
        case = replace(case, tolerance=check.compare.at(case.args))
    if call.expect is not None:
        case = replace(case, expected=plain(call.expect))
    if check.score:
        case = replace(case, score=check.score)
    if callable(part):
        has_part = part in case.properties
    elif isinstance(case.expected, dict):
        has_part = part in case.expected
    else:
        has_part = case.expected is not None and not case.score and not isinstance(part, str)
    if part is not None and not has_part:
        raise ValueError(f"the `part` of {check.name} is neither a property nor part of the result")
    return Probe(index, case)


def _work_out(exercise: Definition, calls: list[Call]) -> tuple[Sheet, list[Any]]:
    cases, results = [], []
    for call in calls:
        right = make_call(exercise.reference, call.args, exercise.read)
        if not right.was_read:
            cause = right.failure.describe() if right.failure else right.unreadable
            raise ValueError(f"the reference fails on a call. {cause}")
        cases.append(_case(exercise, call, right))
        results.append(right.result)
    sheet = Sheet(
        name=exercise.name,
        parameters=_parameters(exercise),
        read=exercise.read,
        cases=cases,
        mistakes=[_known(exercise, mistake, cases) for mistake in exercise.mistakes],
        builds_on=[earlier.name for earlier in exercise.builds_on],
        rules_out=exercise.rules_out,
        requires=exercise.requires,
    )
    return sheet, results


def _case(exercise: Definition, call: Call, right: CallResult) -> Case:
    for holds in exercise.properties:
        try:  # directly, so that an error in the property shows its line
            holds(*copy.deepcopy([right.reading, *call.args]))
        except Mismatch as mismatch:
            raise ValueError(f"the reference breaks {holds.__name__}. {mismatch}") from None
    case = Case(call.args, None, _tolerance(exercise.compare, call.args), exercise.properties)
    if fault := case.problem(right):
        raise ValueError(f"the reference breaks a property. {fault}")
    if exercise.score:
        case = replace(case, expected=numbers(call.expect), score=exercise.score)
        if fault := case.problem(right):
            raise ValueError(f"the reference reaches no band. {fault}")
    elif exercise.compare:
        try:
            case = replace(
                case, expected=plain(right.reading if call.expect is None else call.expect)
            )
        except Mismatch as mismatch:
            raise ValueError(f"it needs `use` or `read`, to get numbers. {mismatch}") from None
    if not _is_finite(case.expected):
        raise ValueError("the right result of a call holds nan or inf")
    return case


def _is_finite(expected: Any) -> bool:
    if isinstance(expected, PlainTable):  # whose cells may be empty
        return not np.isinf(flatten(expected)).any()
    if isinstance(expected, dict | list):
        return all(map(_is_finite, expected.values() if isinstance(expected, dict) else expected))
    return bool(np.isfinite(flatten(expected)).all())


def _tolerance(close: Close | None, args: Sequence[Any]) -> Tolerance:
    return close.at(args) if close else Tolerance(0, 0)


def _known(exercise: Definition, mistake: Mistake, cases: list[Case]) -> KnownMistake:
    tolerances = [_tolerance(mistake.within or exercise.compare, case.args) for case in cases]
    return KnownMistake(mistake.name, mistake.hint, _Outcomes(exercise, mistake, cases), tolerances)


class _Outcomes(Sequence[CallResult]):
    """A mistake's results, each worked out when first needed: most are ruled out by one call."""

    def __init__(self, exercise: Definition, mistake: Mistake, cases: list[Case]):
        self._exercise, self._mistake, self._cases = exercise, mistake, cases
        self._done: dict[int, CallResult] = {}

    def __len__(self) -> int:
        return len(self._cases)

    def __getitem__(self, index: Any) -> Any:
        if index not in self._done:
            self._done[index] = outcome_of(self._exercise, self._mistake, self._cases[index])
        return self._done[index]


def outcome_of(exercise: Definition, mistake: Mistake, case: Case) -> CallResult:
    """What a mistake gives on one call. It is released, so it holds only what is compared."""
    if _tolerance(mistake.within, case.args).atol == np.inf:  # rounding decides the outcome
        return CallResult()
    tried = make_call(mistake.function, case.args, exercise.read)
    if tried.failure:
        return CallResult(failure=replace(tried.failure, place=None, function=""))
    try:
        reading = plain(tried.reading) if mistake.within or exercise.compare else None
    except Mismatch as mismatch:
        return CallResult(unreadable=str(mismatch))
    return CallResult(reading, unreadable=tried.unreadable, faults=case.faults(tried))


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
