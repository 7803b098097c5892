"""`gradefit due`."""

from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment

if TYPE_CHECKING:
    from gradefit.course import Course


def due(
    assignment: AnyAssignment = None,
    time: Annotated[
        str | None,
        typer.Argument(
            metavar="[TIME]",
            help="In the course's time zone: '2027-02-01 17:00', or a date for the end of the day.",
        ),
    ] = None,
) -> None:
    """Set an assignment's due date, or show the due dates and extensions."""
    from gradefit.course import Course
    from gradefit.gradebook.due_dates import changing_dates, parse_due, set_due

    course = Course.find()
    assignments = course.assignments(assignment)
    with course.locked():
        if time is not None:
            moment = parse_due(course, time)
            with changing_dates(course, assignments[0]) as standing:
                set_due(standing.rows, moment)
        _show(course, assignments)
    if time is not None and not course.settings.late.late_percent_per_day:
        terminal.say("Late work costs nothing until you set c.Gradefit.late_percent_per_day.")


def _show(course: "Course", assignments: list[str]) -> None:
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.due_dates import time_text
    from gradefit.gradebook.extensions import extensions
    from gradefit.gradebook.rows import AssignmentRows

    lines = []
    with open_gradebook(course) as gradebook:
        for name in assignments:
            rows = AssignmentRows(gradebook, name)
            lines.append((name, "the class", time_text(course, rows.due) if rows.due else "–"))
            if rows.due:
                for student, length in sorted(extensions(rows).items()):
                    lines.append((name, student, time_text(course, rows.due + length)))
    terminal.table(["Assignment", "For", "Due"], lines)
