"""`gradefit adjust`."""

from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import OneStudent, class_list, find_course
from gradefit.errors import GradefitError

if TYPE_CHECKING:
    from gradefit.gradebook.result import Given, Result
    from gradefit.gradebook.standings import Standings


def adjust(
    assignment: str,
    student: OneStudent,
    by: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="Add to this student's score alone, or take from it."),
    ] = None,
    to: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="The mark for a hand-in that cannot be graded."),
    ] = None,
    comment: Annotated[str, typer.Option(help="The reason, which the student reads.")] = "",
    undo: Annotated[
        bool, typer.Option("--undo", help="Remove the --by, or if there is none, the --to.")
    ] = False,
) -> None:
    """Adjust one student's score, or mark by hand what cannot be graded, such as a PDF."""
    from gradefit.gradebook.adjustments import write_adjustments
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.result import Given
    from gradefit.gradebook.settling import settle
    from gradefit.gradebook.standings import Standings

    course, [assignment] = find_course(assignment)
    if (by is not None) + (to is not None) + undo != 1:
        raise GradefitError("Give one of --by POINTS, --to POINTS and --undo.")
    with course.locked(), open_gradebook(course) as gradebook:
        student = class_list(course).id_of(student)
        standing = Standings(course, gradebook, assignment)
        result = next((r for r in standing.results() if r.student.id == student), None)
        if result is None or not result.sender:
            raise GradefitError(f"{student} has no hand-in that counts for {assignment}.")
        own = standing.adjustments[student]
        if by is not None:
            if not result.has_marks:
                raise GradefitError(f"{student} has no mark to adjust. {result.problem}")
            _check_range(by, -result.max_score, result.max_score)
            own.added = Given(by, comment) if by else None
        elif to is not None:
            _check_range(to, 0, result.max_score)
            _check_ungradable(standing, result)
            _mark_by_hand(standing, student, Given(to, comment))
        elif own.added:
            own.added = None
        elif result.by_hand:
            _mark_by_hand(standing, student, None)
        else:
            raise GradefitError(f"There is nothing to undo for {student} on {assignment}.")
        for member in standing.team(student):
            write_adjustments(standing.rows, member, standing.adjustments[member])
        results = settle(standing)
    for each in results:
        if each.student.id in standing.team(student):
            terminal.say(f"{each.student.label}: {_describe(each)}")
    terminal.say("If you have given back their grade or feedback, export and write it again.")


def _check_range(points: float, least: float, most: float) -> None:
    if not least <= points <= most:
        raise GradefitError(f"{points:g} is out of range: give from {least:g} to {most:g} points.")


def _check_ungradable(standing: "Standings", result: "Result") -> None:
    receipt = standing.receipt(result.student.id)
    if result.by_hand or (receipt and receipt.problem):
        return
    raise GradefitError(
        "--to is for a hand-in that cannot be graded, and this one was graded. "
        "Use --by, or change one exercise's mark with `gradefit mark`."
        if receipt
        else f"First run `gradefit grade {result.assignment}`, which may be able to grade it."
    )


def _mark_by_hand(standing: "Standings", student: str, mark: "Given | None") -> None:
    """Give the mark to the whole team, or take it away."""
    from gradefit.gradebook.store_results import store_mark_by_hand

    files = standing.files[student]
    for member in standing.team(student):
        marks = standing.adjustments[member].by_hand
        if mark:
            marks[files] = mark
        else:
            marks.pop(files, None)
            store_mark_by_hand(standing.rows, member, None)


def _describe(result: "Result") -> str:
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
