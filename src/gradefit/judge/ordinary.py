"""Scoring an ordinary nbgrader test cell: by its errors, and then by its last value."""

import math
from collections.abc import Callable, Collection

from gradefit.errors import GraderFault
from gradefit.exercises.verdict import CheckResult, Outcome, Verdict
from gradefit.judge.declared import verdict_on_failure, verdict_on_no_answer
from gradefit.judge.handles import students_failure
from gradefit.judge.hidden import Namespace
from gradefit.judge.session import Session
from gradefit.judge.step import Step
from gradefit.judge.timing import judge_time
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import used_names
from gradefit.release.stripping import Segment
from gradefit.sandbox.last_value import LastValue
from gradefit.sandbox.worker import Stopped
from gradefit.selfcheck.attempts import Failure


class PlainTest:
    def __init__(
        self, session: Session, namespace: Namespace, name: str, points: float, number: int
    ) -> None:
        self._session, self._namespace = session, namespace
        self._name, self._points, self._number = name, points, number
        self.value: LastValue = None
        self.printed = ""

    def run(self, segments: list[Segment], unanswered: Collection[str]) -> Verdict | None:
        """The verdict if the cell fails. Otherwise `value` holds its last value."""
        for segment in segments:
            failure = self._run_hidden(segment) if segment.hidden else self._run_visible(segment)
            if failure:
                used = used_names(parse_cell(segment.source))
                for name in sorted(used & set(unanswered)):
                    return verdict_on_no_answer(self._session, self._name, name, self._points)
                return self._failed(failure, segment)
        return None

    def _run_visible(self, segment: Segment) -> Failure | None:
        step = self._session.run(
            Step(segment.source, self._number, is_students=False, is_test=True)
        )
        self._namespace.forget(segment.source)
        self.value = step.last_value
        self.printed += "".join(o.text for o in step.outputs if o.output_type == "stream")
        if step.failure and not step.failure.where:  # students have this code, so it can be quoted
            errors = [o.traceback for o in step.outputs if o.output_type == "error"]
            quoted = [line.strip() for lines in errors for line in lines if line.startswith("    ")]
            known = [line for line in quoted if line in segment.source]
            return Failure(
                step.failure.name, step.failure.message, f"At `{known[0]}`" if known else ""
            )
        return step.failure

    def _run_hidden(self, segment: Segment) -> Failure | None:
        session = self._session
        self._namespace.last_call = self._namespace.last_result = ""
        try:
            session.allow(session.limits.cell_seconds)
            with judge_time(2 * session.limits.cell_seconds):
                self.value = self._namespace.run_plain(segment.source)
        except Stopped as stopped:
            return session.failure_of(stopped)
        except GraderFault:
            raise
        except (Exception, SystemExit) as error:
            failure = students_failure(error)
            if failure is None and isinstance(error, ImportError):
                raise GraderFault(f"The hidden part of {self._name} cannot run: {error}") from error
            if failure and failure.name == "MemoryError":
                return session.out_of_memory(failure)
            return failure or Failure(type(error).__name__, str(error).strip()[:600])
        except BaseException as error:
            if type(error).__name__ != "Failed":
                raise
            return Failure("AssertionError", str(error)[:600])  # as `pytest.raises` reports
        return None

    def _failed(self, failure: Failure, segment: Segment) -> Verdict:
        test = "A hidden test" if segment.hidden else "A visible test"
        subject = "Your code" if failure.function or not failure.name else test
        verdict = verdict_on_failure(self._name, self._points, failure, subject)
        if failure.name == "AssertionError":
            verdict.outcome = Outcome.WRONG
            verdict.summary = f"{test} failed. {failure.message}\n{failure.where}".strip()
        call, returned = self._namespace.last_call, self._namespace.last_result
        if segment.hidden and call and not failure.function:
            verdict.checks = [
                CheckResult("The last result tested", 1, False, call, returned=returned)
            ]
            verdict.signature = f"{call} {returned}"
        return verdict

    def score(self, solutions_value: Callable[[], LastValue]) -> Verdict:
        """nbgrader gives full marks for any value that it cannot read as a score. Here the source
        solution decides: a cell may end in a message or a table, if it ends so for the solution."""
        name, points, value = self._name, self._points, self.value
        if isinstance(value, float) and math.isfinite(value) and value > points > 0:
            raise GraderFault(f"The test of {name} gave {value:g} points, out of {points:g}.")
        if isinstance(value, str):
            earned = points if value == solutions_value() else 0
        elif isinstance(value, float):
            earned = min(value, points) if 0 <= value < math.inf else 0
        else:
            earned = 0 if value is False else points
        if earned == points:
            return Verdict(name, Outcome.RIGHT, points, points)
        outcome = Outcome.PARTLY_RIGHT if earned else Outcome.WRONG
        return Verdict(
            name, outcome, earned, points, f"The test ended with the value {value!r:.200}."
        )
