"""Running edited copies of an answer in a worker, and counting the work that they take."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from gradefit.edits import Edit
from gradefit.edits.code import NO_EDIT
from gradefit.exercises.key import Key
from gradefit.judge.answers import Question
from gradefit.judge.session import Session
from gradefit.runtime.calling import CallResult, File, interpret
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.values import Array, Mismatch, conform, flatten
from gradefit.sandbox import messages
from gradefit.sandbox.worker import Raised, Stopped

MOST_LINES = 30_000  # that a candidate may execute in one call
_LINES_PER_UNIT = 100
# Of candidates that hang or crash, before the search gives up. Where the answer itself ends, only a
# few edits make it slow, and one near the time limit must not decide whether the rest are tried.
_MOST_STOPS, _MOST_STOPS_IF_ANSWER_STOPS = 12, 3
_MUCH_NEARER = 50  # times, to a right number
# The work of one candidate. A unit is about one call of a few lines of numpy.
_WEIGHTS = {"matplotlib": 10, "seaborn": 20, "pandas": 6, "sklearn": 5, "scipy": 2}
# Code that ran in few lines, and has none of these, stays short after any edit.
_FEW_LINES, _MAY_GO_ON = 60, re.compile(r"\b(while|range|append|extend|itertools)\b|\+=")


@dataclass(frozen=True, eq=False)
class Run:
    """How a candidate ended on one case. Candidates with the same result share one."""

    key: Key
    case: int
    result: CallResult
    error_line: int = 0
    is_too_long: bool = False
    made_nan: bool = False

    @cached_property
    def passes(self) -> bool:
        return not self.result.failure and not any(self.key.checks_failed(self.case, self.result))

    def gain_on(self, start: "Run", mistakes: Sequence["Run"]) -> int:
        """From 0 to 2: how surely something is mended here that was wrong at the `start`."""
        if not self.result.was_read:
            return int(0 < start.error_line < self.error_line)
        if self.numbers is None or start.numbers is None:
            failed, before = ({*self.key.checks_failed(self.case, e.result)} for e in (self, start))
            is_better = failed < before or self.numbers is not None or not start.result.was_read
            return is_better + any(map(self._has_numbers_of, mistakes))
        if self.passes or any(map(self._has_numbers_of, mistakes)):
            return 2
        right = flatten(self.key.sheet.cases[self.case].expected)
        now, then = abs(self.numbers - right), abs(start.numbers - right)
        return 2 * bool((now <= then).all() and (now < then / _MUCH_NEARER).any())

    def _has_numbers_of(self, other: "Run") -> bool:
        if self.numbers is None or other.numbers is None:
            return False
        return bool((abs(self.numbers - other.numbers) <= 1e-6 * abs(other.numbers)).all())

    def is_like(self, other: "Run") -> bool:
        """Whether two runs gave the same numbers, or raised the same kind of error."""
        mine, theirs = (np.empty(0) if e.numbers is None else e.numbers for e in (self, other))
        errors = {each.result.failure and each.result.failure.name for each in (self, other)}
        is_close = mine.shape == theirs.shape and np.allclose(mine, theirs, 1e-12, 0, True)
        return len(errors) == 1 and is_close and (bool(mine.size) or self.passes == other.passes)

    @cached_property
    def numbers(self) -> Array | None:
        """The result's numbers, or None if it has the wrong form."""
        if not self.result.was_read:
            return None
        try:
            return flatten(conform(self.result.reading, self.key.sheet.cases[self.case].expected))
        except Mismatch:
            return None


class EditRunner:
    def __init__(self, question: Question, session: Session, libraries: Collection[str]) -> None:
        """`libraries` are those that the answer uses."""
        self._question, self._session = question, session
        self._key = question.exercise.key
        self.work = 0.0
        self.lines = 0  # that the latest candidate executed
        self.sorts: dict[str, str] = {}  # of the variables, when the code last ran with no edit
        self._weight = max([1, *(_WEIGHTS.get(name, 1) for name in libraries)])
        self._results: dict[tuple[int, str], Run] = {}
        self._stops, self._most_stops = 0, _MOST_STOPS
        self._is_short = False  # when it last ran with no edit
        self._one_at_a_time = False

    @property
    def has_given_up(self) -> bool:
        return self._stops >= self._most_stops

    def run(
        self,
        texts: Sequence[str],
        candidates: Sequence[Edit],
        case: int,
        most_lines: int = MOST_LINES,
    ) -> list[Run]:
        """Run each candidate on one case. A count of lines ends it, or time in compiled code."""
        if self._weight > 2 and NO_EDIT not in candidates and self._is_short:
            most_lines = 0  # counting would double the time that a large library takes
        if not self._one_at_a_time:
            try:
                return self._run(texts, candidates, case, most_lines)
            except (Stopped, Raised):
                self._one_at_a_time = True
        runs = []
        for candidate in candidates:
            try:
                if not self.has_given_up:
                    runs += self._run(texts, [candidate], case, most_lines)
                    continue
            except (Stopped, Raised):
                self._stops += 1
                if candidate == NO_EDIT:
                    self._most_stops = _MOST_STOPS_IF_ANSWER_STOPS
            runs.append(Run(self._key, case, CallResult(failure=Failure(Kind.TIME))))
        return runs

    def _run(
        self, texts: Sequence[str], candidates: Sequence[Edit], case: int, most_lines: int
    ) -> list[Run]:
        session, exercise = self._session, self._question.exercise
        request = messages.TryEdits(
            exercise.name,
            list(texts),
            [(edit.cell, edit.start, edit.end, edit.new) for edit in candidates],
            None if exercise.is_value else session.link.encode(self._key.sheet.cases[case].args),
            self._question.reader,
            most_lines,
        )
        seconds = session.limits.call_seconds
        session.allow(seconds / 5 if self._one_at_a_time else seconds, stuck=set())
        reply = session.request(request)
        if len(reply.endings) != len(candidates):
            raise Stopped(Kind.NONSENSE)
        self.sorts = reply.sorts or self.sorts
        if candidates == [NO_EDIT]:
            is_few = all(ending.lines <= _FEW_LINES for ending in reply.endings)
            self._is_short = is_few and not _MAY_GO_ON.search("".join(texts))
        results = [self._result(case, encoded) for encoded in reply.results[: len(candidates)]]
        runs = []
        for ending in reply.endings:
            self.lines = max(0, ending.lines)
            self.work += self._weight + self.lines / _LINES_PER_UNIT
            if ending.result is None:
                failed = CallResult(failure=Failure(Kind.RAISED, name=ending.error))
                runs.append(Run(self._key, case, failed, ending.line, not ending.error))
            elif 0 <= ending.result < len(results):
                run = results[ending.result]
                runs.append(replace(run, made_nan=True) if ending.made_nan else run)
            else:
                raise Stopped(Kind.NONSENSE)
        return runs

    def _result(self, case: int, encoded: messages.Encoded) -> Run:
        if (known := (case, repr(encoded))) not in self._results:
            read = None if self._question.reader else self._question.exercise.read
            result, args = self._session.link.decode(encoded), self._key.sheet.cases[case].args
            self._results[known] = Run(self._key, case, interpret(result, args, read))
        return self._results[known]


def effort(args: Sequence[Any]) -> int:
    """A guess at how long a call takes: whole numbers are often counts of steps."""
    sizes = sum(map(_size, args))
    return sizes * max([1, *(each for each in args if type(each) is int)])


def _size(arg: Any) -> int:
    if isinstance(arg, File):
        return arg.text.count("\n")
    return len(arg) if isinstance(arg, list) else math.prod(getattr(arg, "shape", [0]))
