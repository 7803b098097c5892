"""`gradefit adjust`."""

from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import OneStudent, class_list, find_course
from gradefit.errors import GradefitError

if TYPE_CHECKING:
    from gradefit.gradebook.result import Result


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
    from gradefit.gradebook.adjusting import add_points, mark_by_hand, undo_adjustment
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
        if by is not None:
            add_points(standing, result, Given(by, comment))
        elif to is not None:
            mark_by_hand(standing, result, Given(to, comment))
        else:
            undo_adjustment(standing, result)
        results = settle(standing)
    for each in results:
        if each.student.id in standing.team(student):
            terminal.say(f"{each.student.label}: {_describe(each)}")
    terminal.say("If you have given back their grade or feedback, export and write it again.")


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
