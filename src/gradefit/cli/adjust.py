"""`gradefit adjust`."""

from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import OneStudent, class_list, find_course
from gradefit.errors import GradefitError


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
    from gradefit.gradebook.adjusting import adjust_score
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.standings import Standings

    course, [assignment] = find_course(assignment)
    if (by is not None) + (to is not None) + undo != 1:
        raise GradefitError("Give one of --by POINTS, --to POINTS and --undo.")
    with course.locked(), open_gradebook(course) as gradebook:
        student = class_list(course).id_of(student)
        adjust_score(Standings(course, gradebook, assignment), student, by, to, comment)
    terminal.say("If you have given back their grade or feedback, export and write it again.")
