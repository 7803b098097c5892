"""`gradefit grade`."""

from typing import Annotated

import typer

from gradefit.cli.options import AnyAssignment, Jobs, Students, Unconfined, find_course
from gradefit.errors import GradefitError, Refusals


def grade(
    assignment: AnyAssignment = None,
    jobs: Jobs = None,
    force: Annotated[bool, typer.Option("--force", help="Also redo what is up to date.")] = False,
    student: Students = "*",
    unconfined: Unconfined = False,
) -> None:
    """Grade what is new or has changed in submitted/, into autograded/ and the gradebook."""
    from gradefit.gradebook.grading import grade_class, show_rounds
    from gradefit.gradebook.registration import point_out_removed

    course, assignments = find_course(assignment)
    confined = not (unconfined or course.settings.unconfined)
    with course.locked(), Refusals(assignments) as refusals:
        rounds = grade_class(
            course,
            assignments,
            confined=confined,
            students=student,
            jobs=jobs,
            force=force,
            refusals=refusals,
        )
        if rounds and student != "*" and not any(done.results for done in rounds):
            raise GradefitError(f"No student matches {student!r}.")
        needs_a_look = bool(rounds) and show_rounds(
            rounds, is_whole=len(rounds) == len(assignments)
        )
        point_out_removed(course)
    if needs_a_look:
        raise typer.Exit(1)
