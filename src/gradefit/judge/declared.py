"""Judging an exercise from grader_tests, through the worker."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.scoring import mark, not_attempted
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.session import Session
from gradefit.judge.step import Step
from gradefit.sandbox.worker import Raised, Stopped, as_failure, as_names
from gradefit.selfcheck.attempts import Attempt, Failure, interpret, quietly
from gradefit.selfcheck.error_hints import error_hint

MOST_STOPS = 3  # of one exercise's calls, before the rest are left untried


def verdict_on_failure(name: str, points: float, failure: Failure, subject: str) -> Verdict:
    outcome = Outcome.OUT_OF_RESOURCES if failure.out_of_resources else Outcome.ERROR
    signature = failure.name or failure.message
    summary, hint = failure.describe(subject), error_hint(failure)
    return Verdict(name, outcome, 0, points, summary, hint=hint, signature=signature)


def verdict_on_no_answer(session: Session, name: str, answer_name: str, points: float) -> Verdict:
    step = session.failed_definition(answer_name)
    if step is None or step.failure is None:
        return not_attempted(name, points)
    return verdict_on_failure(name, points, step.failure, f"Cell {step.number}, your answer,")


@dataclass
class Examination:
    session: Session
    exercise: Declaration
    points: float
    earlier: Mapping[str, Verdict]  # by exercise
    unanswered: Collection[str]
    steps: list[Step]  # the cells that a value may be worked out from
    found_late: Collection[str] = ()  # answers that were only defined after this test's cell
    _used: set[str] = field(default_factory=set)  # the judge's stand-ins that were asked
    _raised_in: set[str] = field(default_factory=set)  # the student's functions that raised

    def verdict(self) -> Verdict:
        """As written or, if that is better, with the judge answering the faulty parts it uses."""
        name = self.exercise.name
        if name in self.unanswered:
            verdict = verdict_on_no_answer(self.session, name, name, self.points)
        else:
            verdict = self._try({})
        if self.exercise.is_value and self.found_late and verdict.outcome is not Outcome.RIGHT:
            verdict = better(verdict, self._try({}, again=True))
        written = any(step.mentions(name) for step in self.steps)
        can_be_helped = written if self.exercise.is_value else name not in self.unanswered
        if verdict.outcome is Outcome.RIGHT or not can_be_helped:
            return verdict
        faulty = [each for each in self.exercise.builds_on if self._is_faulty(each.name)]
        replaced = [*faulty, *self.exercise.needs_exact]
        if replaced and (helped := self._try_with(replaced, faulty)):
            unchanged = (helped.points, helped.signature) == (verdict.points, verdict.signature)
            verdict = verdict if unchanged else better(verdict, helped)
        # Two right answers may still not fit: one gives, or takes, only some kinds of container.
        misfits = self.session.unusual_forms | self._raised_in
        awkward = [e for e in self.exercise.builds_on if e.name in misfits and e not in replaced]
        if awkward and verdict.outcome is not Outcome.RIGHT:
            helped = self._try_with([*replaced, *awkward], faulty)
            verdict = helped if helped and helped.points > verdict.points else verdict
        return verdict

    def _try_with(self, replaced: list[Declaration], faulty: list[Declaration]) -> Verdict | None:
        """With the judge answering those parts. None if the answer used none of them."""
        self._used = {each.name for each in replaced if each.is_value}
        helped = self._try({each.name: self._stand_in(each) for each in replaced}, again=True)
        at_fault = self._used & {each.name for each in faulty}
        inexact = self._used & {each.name for each in self.exercise.needs_exact}
        helped.notes.append(_explain_help(at_fault, inexact, self._used))
        return helped if self._used else None

    def _is_faulty(self, name: str) -> bool:
        verdict = self.earlier.get(name)
        return name in self.unanswered or (
            verdict is not None and verdict.outcome is not Outcome.RIGHT
        )

    def _stand_in(self, earlier: Declaration) -> Any:
        if earlier.is_value:
            return earlier.key.results[0]

        def answer(*args: Any, **kwargs: Any) -> Any:
            self._used.add(earlier.name)
            args = tuple(map(self._confined, args))
            return earlier.reference(*args, **{k: self._confined(v) for k, v in kwargs.items()})

        return answer

    def _confined(self, argument: Any) -> Any:
        """Text may be a path or a URL, and the judge can read what the worker cannot."""
        if not issubclass(type(argument), str | bytes | Path):
            return argument
        path = (self.session.scratch / os.fsdecode(argument)).resolve()
        if not path.is_relative_to(self.session.scratch) or not path.is_file():
            raise ValueError("there is no such file beside the notebook")
        return str(path)

    def _try(self, lent: dict[str, Any], again: bool = False) -> Verdict:
        with quietly():
            if self.exercise.is_value:
                return self._try_value(lent, again)
            return self._try_function(lent)

    def _try_value(self, lent: dict[str, Any], again: bool) -> Verdict:
        name, session = self.exercise.name, self.session
        request: tuple[Any, ...] = ("value", name)
        if again:
            replaced = {*lent, *self.found_late}
            cells = [
                (
                    step.source,
                    step.filename,
                    None if replaced & {*step.stuck_in} else step.stopped_at,
                )
                for step in self.steps
                if not step.is_test
            ]
            kept = [each for each in self.found_late if each != name]
            request = ("work_out_again", name, cells, kept, lent)
        tried = self._attempt(
            2 * session.limits.cell_seconds, lambda: interpret(session.request(request), (), None)
        )
        if tried.result is None and tried.failure is None:
            return verdict_on_no_answer(session, name, name, self.points)
        verdict = self._mark([tried], ())
        step = session.failed_definition(name)
        if step and step.failure and not again and verdict.outcome is not Outcome.RIGHT:
            verdict.notes.append(step.failure.describe(f"Cell {step.number}, your answer,"))
        return verdict

    def _try_function(self, lent: dict[str, Any]) -> Verdict:
        exercise, session = self.exercise, self.session
        watched = [*exercise.rules_out, *exercise.requires]
        seen: set[str] = set()
        attempts: list[Attempt] = []

        def check(reply: Any) -> Any:
            result, failure, calls = tuple.__iter__(reply)
            return result, failure and as_failure(failure), as_names(calls)

        def call(args: tuple[Any, ...]) -> Attempt:
            request = ("try_answer", exercise.name, args, watched, lent)
            result, failure, calls = session.request(request, check)
            seen.update(calls)
            return Attempt(failure=failure) if failure else interpret(result, args, exercise.read)

        stops = 0
        for case in exercise.key.sheet.cases:
            attempts.append(self._attempt(session.limits.call_seconds, partial(call, case.args)))
            stops += bool(attempts[-1].failure and not attempts[-1].failure.name)
            if stops == MOST_STOPS:
                break
        return self._mark(attempts, seen)

    def _mark(self, attempts: list[Attempt], seen: Collection[str]) -> Verdict:
        verdict = mark(self.exercise, attempts, seen, self.points)
        self._raised_in |= {tried.failure.function for tried in attempts if tried.failure}
        if verdict.outcome is Outcome.RIGHT:
            pairs = zip(attempts, self.exercise.key.results, strict=True)
            if any(_form(tried.result) != _form(right) for tried, right in pairs):
                self.session.unusual_forms.add(self.exercise.name)
        return verdict

    def _attempt(self, seconds: float, make: Callable[[], Attempt]) -> Attempt:
        session, name = self.session, self.exercise.name
        try:
            session.allow(seconds)
            tried = make()
        except Stopped as stopped:
            return Attempt(failure=session.failure_of(stopped, session.last_defining(name)))
        except Raised as raised:
            tried = Attempt(failure=raised.failure)
        if tried.failure and tried.failure.name == "MemoryError":
            return replace(tried, failure=session.out_of_memory(tried.failure))
        return tried


def _form(value: Any) -> object:
    """What code that uses a result may depend on, besides its numbers."""
    kind = type(value)
    if issubclass(kind, list | tuple):
        return [_form(item) for item in value[:8]]
    if issubclass(kind, np.ndarray) and value.ndim:
        return kind, value.shape
    is_container = kind is np.poly1d or kind.__module__.startswith("pandas")
    return kind if is_container else None


def _explain_help(at_fault: set[str], inexact: set[str], used: set[str]) -> str:
    parts = " and ".join(f"`{name}`" for name in sorted(at_fault or inexact or used))
    if at_fault:
        return (
            f"This builds on {parts}, where you have already lost points. It was marked with a "
            "right version in place of yours, so that one mistake costs only once."
        )
    if inexact:
        return (
            f"This was marked with an exact {parts} in place of yours, which is right but inexact."
        )
    return (
        f"This was marked with the usual {parts} in place of yours, which is right, but gives or "
        "takes other shapes or types than this answer expects."
    )


def better(first: Verdict, second: Verdict) -> Verdict:
    """On a tie the second, whose faults are the student's own, unless it found no answer."""
    if second.outcome is Outcome.NOT_ATTEMPTED:
        return first
    return second if second.points >= first.points else first
