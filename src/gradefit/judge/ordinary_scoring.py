"""The verdict on an ordinary test cell: by its errors, and then by its last value."""

import math
from collections.abc import Callable, Sequence

from nbformat import NotebookNode

from gradefit.errors import GraderFault
from gradefit.exercises.verdict import CheckResult, Outcome, Verdict
from gradefit.judge.answers import verdict_on_failure, without_answer
from gradefit.judge.code_cells import Failed
from gradefit.judge.ordinary import OrdinaryResult
from gradefit.judge.second_tries import FOUND_LATER
from gradefit.notebooks import cells
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.wording import sentences, tr


def ordinary_verdict(
    test: NotebookNode,
    result: OrdinaryResult,
    failed: Sequence[Failed],
    solution: Callable[[], OrdinaryResult],
) -> Verdict:
    """`solution` gives how the test ends for the source's own answers."""
    name, points = cells.exercise_name(test), cells.points(test)
    if result.unanswered:
        return without_answer(name, result.unanswered, points, failed)
    if result.failure:
        return _on_failure(name, points, result.failure, result)
    if result.always_equal and not solution().always_equal:
        summary = tr("Your code gave the test an object that passes for any value.")
        return Verdict(name, Outcome.WRONG, 0, points, summary)
    verdict = _on_last_value(name, points, result, solution)
    if result.is_found_later:
        verdict.notes.append(tr(FOUND_LATER))
    return verdict


def _on_failure(name: str, points: float, failure: Failure, result: OrdinaryResult) -> Verdict:
    in_own_code = failure.function or failure.was_stopped
    line = result.visible_line
    opening = (
        tr("A visible test failed, at `{line}`.", line=line)
        if line
        else tr("A hidden test failed.")
    )
    verdict = verdict_on_failure(name, points, failure, sentences(opening, failure.describe()))
    if failure.kind is Kind.ASSERTION and not in_own_code:
        verdict.outcome, verdict.summary = Outcome.WRONG, sentences(opening, failure.message)
    if result.call and not line and not in_own_code:
        label = tr("The last result tested")
        verdict.checks = [CheckResult(label, 1, False, result.call, "", result.returned)]
        verdict.signature = f"{result.call} {result.returned}"
    return verdict


def _on_last_value(
    name: str, points: float, result: OrdinaryResult, solution: Callable[[], OrdinaryResult]
) -> Verdict:
    """nbgrader gives full marks for any value that it cannot read as a score. Here the source
    solution decides: a cell may end in a message or a table, if it ends so for the solution."""
    value = result.value
    if isinstance(value, float) and math.isfinite(value) and value > points > 0:
        raise GraderFault(f"The test of {name} gave {value:g} points, out of {points:g}.")
    if isinstance(value, str):
        earned = points if value == solution().value else 0
    elif isinstance(value, float):
        earned = min(value, points) if 0 <= value < math.inf else 0
    else:
        earned = 0 if value is False else points
    if earned == points:
        return Verdict(name, Outcome.RIGHT, points, points)
    outcome = Outcome.PARTLY_RIGHT if earned else Outcome.WRONG
    summary = tr("The test ended with the value {value}.", value=repr(value)[:200])
    return Verdict(name, outcome, earned, points, summary)
