"""Running edited copies of an answer in a worker, and counting the work that they take."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gradefit.edits import Edit
from gradefit.judge.answers import Question
from gradefit.judge.session import Session
from gradefit.sandbox import messages
from gradefit.sandbox.worker import Raised, Stopped
from gradefit.selfcheck.attempts import Attempt, interpret
from gradefit.selfcheck.failures import Failure, Kind

Candidate = tuple[tuple[int, Edit], ...]  # each edit with the place of its cell

_MOST_LINES = 30_000  # that a candidate may execute in one call
_LINES_PER_UNIT = 300
_MOST_STOPS = 3
# The work of one candidate. A unit is about one call of a few lines of numpy.
_WEIGHTS = {"matplotlib": 10, "seaborn": 20, "pandas": 6, "sklearn": 5, "scipy": 2}


@dataclass(frozen=True, eq=False)
class Run:
    """How a candidate ended on one case. Candidates with the same result share one."""

    attempt: Attempt
    error_line: int = 0
    is_too_long: bool = False
    checks_failed: float = math.inf

    @property
    def passes(self) -> bool:
        return not self.checks_failed


class Candidates:
    def __init__(self, question: Question, session: Session, libraries: Collection[str]) -> None:
        """`libraries` are those that the answer uses."""
        self._question, self._session = question, session
        self._key = question.exercise.key
        self.work = 0.0
        self._weight = max([1, *(_WEIGHTS.get(name, 1) for name in libraries)])
        self.batch = 64 // self._weight
        self._stops = 0
        self._one_at_a_time = False

    @property
    def has_given_up(self) -> bool:
        return self._stops >= _MOST_STOPS

    def run(self, texts: Sequence[str], candidates: Sequence[Candidate], case: int) -> list[Run]:
        """Lines are counted rather than timed. The clock only ends what runs in compiled code."""
        seconds = self._session.limits.call_seconds
        if not self._one_at_a_time:
            try:
                return self._run(texts, candidates, case, seconds)
            except (Stopped, Raised):
                self._one_at_a_time = True
        runs = []
        for candidate in candidates:
            try:
                if not self.has_given_up:
                    runs += self._run(texts, [candidate], case, seconds / 5)
                    continue
            except (Stopped, Raised):
                self._stops += 1
            runs.append(Run(Attempt(failure=Failure(Kind.TIME))))
        return runs

    def _run(
        self, texts: Sequence[str], candidates: Sequence[Candidate], case: int, seconds: float
    ) -> list[Run]:
        session, exercise, reader = self._session, self._question.exercise, self._question.reader
        args = self._key.sheet.cases[case].args
        request = messages.TryEdits(
            exercise.name,
            list(texts),
            [[(cell, e.start, e.end, e.new) for cell, e in candidate] for candidate in candidates],
            None if exercise.is_value else session.link.encode(args),
            reader,
            _MOST_LINES,
        )
        session.allow(seconds, stuck=set())
        tried = session.request(request, messages.EditsTried)
        results = []
        for encoded in tried.results[: len(candidates)]:
            attempt = interpret(
                session.link.decode(encoded), args, None if reader else exercise.read
            )
            failed = self._key.checks_failed(case, attempt)
            results.append(Run(attempt, checks_failed=failed))
        if len(tried.endings) != len(candidates):
            raise Stopped(Kind.NONSENSE)
        runs = []
        for ending in tried.endings:
            self.work += self._weight + max(0, ending.lines) // _LINES_PER_UNIT
            if ending.result is None:
                failure = Failure(Kind.RAISED, name=ending.error)
                runs.append(Run(Attempt(failure=failure), ending.line, not ending.error))
            elif 0 <= ending.result < len(results):
                runs.append(results[ending.result])
            else:
                raise Stopped(Kind.NONSENSE)
        return runs


def applied(texts: Sequence[str], candidate: Candidate) -> list[str]:
    edited = list(texts)
    for cell, edit in sorted(candidate, reverse=True):
        edited[cell] = edit.applied_to(edited[cell])
    return edited
