"""Adjusting a score, marking a hand-in by hand, and undoing either."""

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.gradebook.result import Given, Result
from gradefit.gradebook.settling import settle
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.store_results import store_mark_by_hand


def adjust_score(
    standing: Standings, student: str, by: float | None, to: float | None, comment: str
) -> None:
    """Make the change and print the new scores. With neither `by` nor `to`, undo one."""
    result = next((r for r in standing.results() if r.student.id == student), None)
    if result is None or not result.sender:
        raise GradefitError(f"{student} has no hand-in that counts for {standing.assignment}.")
    if by is not None:
        _add_points(standing, result, Given(by, comment))
    elif to is not None:
        _mark_by_hand(standing, result, Given(to, comment))
    else:
        _undo(standing, result)
    for each in settle(standing):
        if each.student.id in standing.team(student):
            terminal.say(f"{each.student.label}: {_describe(each)}")


def _add_points(standing: Standings, result: Result, given: Given) -> None:
    """For this student alone, in place of any earlier adjustment."""
    student = result.student.id
    if not result.has_marks:
        raise GradefitError(f"{student} has no mark to adjust. {result.problem}")
    _check_range(given.points, -result.max_score, result.max_score)
    _set_added(standing, student, given if given.points else None)


def _mark_by_hand(standing: Standings, result: Result, given: Given) -> None:
    """For the whole team, and only for the files that count now."""
    student = result.student.id
    _check_range(given.points, 0, result.max_score)
    _check_ungradable(standing, result)
    for member in standing.team(student):
        standing.rows.adjustments[member].by_hand[standing.files[student]] = given
        standing.rows.write_adjustments(member)


def _undo(standing: Standings, result: Result) -> None:
    """Remove the added points or, if there are none, the mark by hand."""
    student = result.student.id
    if standing.rows.adjustments[student].added:
        _set_added(standing, student, None)
    elif result.by_hand:
        for member in standing.team(student):
            standing.rows.adjustments[member].by_hand.pop(standing.files[student], None)
            standing.rows.write_adjustments(member)
            store_mark_by_hand(standing.rows, member, None)
    else:
        raise GradefitError(f"There is nothing to undo for {student} on {result.assignment}.")


def _set_added(standing: Standings, student: str, given: Given | None) -> None:
    standing.rows.adjustments[student].added = given
    standing.rows.write_adjustments(student)


def _check_range(points: float, least: float, most: float) -> None:
    if not least <= points <= most:
        raise GradefitError(f"{points:g} is out of range: give from {least:g} to {most:g} points.")


def _check_ungradable(standing: Standings, result: Result) -> None:
    if result.by_hand or standing.is_ungradable(result.student.id):
        return
    raise GradefitError(
        "--to is for a hand-in that cannot be graded, and this one was graded. "
        "Use --by, or change one exercise's mark with `gradefit mark`."
        if standing.receipt(result.student.id)
        else f"First run `gradefit grade {result.assignment}`, which may be able to grade it."
    )


def _describe(result: Result) -> str:
    if not result.has_marks:
        return f"no score. {result.problem}"
    parts = [f"{result.score_so_far:g} of {result.max_score:g}"]
    if result.late_penalty:
        parts.append(f"after a late penalty of {result.late_penalty:g}")
    if result.adjustment:
        parts.append(f"adjusted by {result.adjustment.points:+g}")
    if result.score is None:
        parts.append("with marking still to do")
    return f"{', '.join(parts)}."
