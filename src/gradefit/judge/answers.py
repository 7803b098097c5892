"""One try of a declared exercise's answer, in a session that has run the student's code."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.scoring import not_attempted, score
from gradefit.exercises.verdict import Outcome, Verdict, marked
from gradefit.judge.code_cells import CodeCell, Failed
from gradefit.judge.remote import judge_time
from gradefit.judge.session import Session
from gradefit.runtime.calling import CallResult, interpret, quietly
from gradefit.runtime.error_hints import error_hint
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.watching import Sighting
from gradefit.runtime.wording import sentences, tr
from gradefit.sandbox import messages
from gradefit.sandbox.worker import Function, Raised, Stopped

_MOST_STOPS = 3  # of one exercise's calls, before the rest are left untried


@dataclass
class AnswerResult:
    verdict: Verdict
    results: list[CallResult] = field(default_factory=list)
    is_unusual: bool = False  # it is right, but in another container than the reference's

    @property
    def is_right(self) -> bool:
        return self.verdict.outcome is Outcome.RIGHT

    @property
    def has_raised(self) -> bool:
        """Whether a call, or a line that the answer needs, ended in an exception."""
        in_a_call = any(not failure.was_stopped for failure in self.failures)
        return in_a_call or self.verdict.outcome is Outcome.ERROR

    @property
    def failures(self) -> list[Failure]:
        return [each.failure for each in self.results if each.failure]


@dataclass
class Question:
    """An exercise, as one notebook asks it."""

    exercise: Declaration
    points: float
    reads_in_worker: bool  # its `read` function is released, so a worker may have it
    stuck: set[Function]  # the functions that have had their full time in a hidden call

    def try_in(
        self, session: Session, failed: Sequence[Failed], home: CodeCell | None
    ) -> AnswerResult:
        """Try the answer. `failed` are the statements that failed, and `home` is its cell."""
        name = self.exercise.name
        if not has_answer(session, name):
            return AnswerResult(without_answer(name, name, self.points, failed))
        seen: dict[str, Sighting] = {}
        results: list[CallResult] = []
        with quietly():
            for case in self.exercise.key.sheet.cases:
                results.append(self.call(session, case.args, seen, home))
                stops = sum(bool(a.failure and a.failure.was_stopped) for a in results)
                is_ruled_out = not seen.keys().isdisjoint(self.exercise.key.sheet.rules_out)
                if is_ruled_out or stops == _MOST_STOPS:
                    break
            verdict = score(self.exercise.key, results, seen, self.points)
        if verdict.outcome is Outcome.RIGHT:
            pairs = zip(results, self.exercise.key.results, strict=True)
            return AnswerResult(
                verdict, results, any(_form(a.result) != _form(r) for a, r in pairs)
            )
        for cell, _, failure in failed:
            if cell is home and (self.exercise.is_value or failure.kind is Kind.SYNTAX):
                verdict.notes.append(_in_answer_cell(cell, failure))
                break
        return AnswerResult(verdict, results)

    @cached_property
    def reader(self) -> messages.Reader:
        """The `read` for the worker to run, where results are objects. The judge reads data."""
        exercise = self.exercise
        if self.reads_in_worker and exercise.read and not exercise.key.has_plain_results:
            return exercise.packed.code, exercise.read.__name__
        return None

    def call(
        self,
        session: Session,
        args: tuple[Any, ...],
        seen: dict[str, Sighting] | None = None,
        home: CodeCell | None = None,
        reseed: bool = True,
    ) -> CallResult:
        """One call of the answer. The watched calls that it makes are added to `seen`."""
        try:
            session.allow(session.limits.call_seconds, self.stuck)
            with judge_time(session.limits.notebook_seconds):
                return self._call(session, args, {} if seen is None else seen, reseed)
        except Stopped as stopped:
            return CallResult(failure=session.failure_of(stopped, home))
        except Raised as raised:
            return CallResult(failure=session.checked(raised.failure))

    def _call(
        self, session: Session, args: tuple[Any, ...], seen: dict[str, Sighting], reseed: bool
    ) -> CallResult:
        exercise, link, reader = self.exercise, session.link, self.reader
        if exercise.is_value:
            return interpret(session.operate("value", exercise.name), (), None)
        watched = exercise.key.sheet.watched
        request = messages.CallAnswer(
            exercise.name, link.encode(args), watched, reader, session.trusted, reseed
        )
        called = session.request(request)
        for name in set(watched).intersection(called.seen).difference(seen):
            seen[name] = called.seen[name]
        if called.failure:
            return CallResult(failure=session.checked(called.failure))
        result = link.decode(called.result)
        if reader or (result is None and called.unreadable):
            return CallResult(link.decode(called.reading), result, None, called.unreadable[:600])
        return interpret(result, args, exercise.read)


def has_answer(session: Session, name: str) -> bool:
    """Whether the name holds anything but a stub. If the worker cannot say, the try will tell."""
    try:
        session.allow(session.limits.call_seconds)
        return session.operate("is_answered", name) is not False  # it may send any value
    except (Stopped, Raised):
        return True


def verdict_on_failure(name: str, points: float, failure: Failure, summary: str) -> Verdict:
    outcome = Outcome.OUT_OF_RESOURCES if failure.out_of_resources else Outcome.ERROR
    signature = failure.name or failure.kind
    places = marked(failure.place)
    hint = error_hint(failure)
    return Verdict(name, outcome, 0, points, summary, hint=hint, signature=signature, places=places)


def without_answer(name: str, answer: str, points: float, failed: Sequence[Failed]) -> Verdict:
    """The verdict where `answer` is not defined: the error that kept it so, if there is one."""
    for cell, _, _ in reversed(failed):
        own = [each for each in failed if each.cell is cell]
        blamed = [each for each in own if answer in each.statement.defines]
        was_stopped = own[-1].failure.was_stopped and any(
            answer in s.defines for s in cell.statements
        )
        if cell.is_students and not cell.as_released and (blamed or was_stopped):
            failure = (blamed or own)[-1].failure
            if failure.kind is Kind.UNDEFINED:  # the line that should have defined that name
                causes = (each for each in own if failure.subject in each.statement.binds)
                failure = next(causes, own[0]).failure
            return verdict_on_failure(name, points, failure, _in_answer_cell(cell, failure))
    return not_attempted(name, points)


def _in_answer_cell(cell: CodeCell, failure: Failure) -> str:
    return sentences(
        tr("Cell {cell}, your answer, did not run to its end.", cell=cell.number),
        failure.describe(),
    )


def _form(value: Any) -> object:
    """What code that uses a result may depend on, besides its numbers."""
    kind = type(value)
    if issubclass(kind, list | tuple):
        return [_form(item) for item in value[:8]]
    if issubclass(kind, np.ndarray) and value.ndim:
        return kind, value.shape
    is_container = kind is np.poly1d or kind.__module__.startswith("pandas")
    return kind if is_container else None
