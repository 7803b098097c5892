"""`gradefit due` and `gradefit extend`."""

import math
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, NewStudent, OneStudent, class_list, find_course
from gradefit.errors import GradefitError


def due(
    assignment: AnyAssignment = None,
    time: Annotated[
        str | None,
        typer.Argument(
            metavar="TIME",
            help="In the course's time zone: '2027-02-01 17:00', or a date for the end of the day.",
        ),
    ] = None,
) -> None:
    """Set an assignment's due date, or show the due dates and extensions."""
    from gradefit.collect.own_dates import follow_worksheet
    from gradefit.gradebook.due_dates import changing_dates, set_due, show_dates
    from gradefit.gradebook.times import parse_due

    course, assignments = find_course(assignment)
    with course.locked():
        if time is not None:
            moment = parse_due(course, time)
            with changing_dates(course, assignments[0]) as standing:
                set_due(standing.rows, moment)
                follow_worksheet(course, assignments[0], standing.rows)
        show_dates(course, assignments)
    if time is not None and not course.settings.late.late_percent_per_day:
        terminal.say("Late work costs nothing until you set c.Gradefit.late_percent_per_day.")


def extend(
    assignment: str,
    student: OneStudent,
    days: Annotated[
        float,
        typer.Option(min=0, max=1000, help="From the class's due date. 0 removes an extension."),
    ],
    new: NewStudent = False,
) -> None:
    """Give one student more time, before or after they hand in."""
    from gradefit.gradebook.due_dates import changing_dates
    from gradefit.gradebook.rows import add_students, grant_extension
    from gradefit.gradebook.times import days_after, time_text

    course, [assignment] = find_course(assignment)
    if math.isnan(days) or not student.strip():
        raise GradefitError("Name a student, and give --days a number.")
    with course.locked(), changing_dates(course, assignment) as standing:
        rows = standing.rows
        if rows.due is None:
            raise GradefitError(
                f"{assignment} has no due date to extend. Set one: gradefit due {assignment} TIME"
            )
        student = class_list(course).id_or_new(student, new)
        add_students(rows.db, [student])
        length = days_after(course, rows.due, days)
        grant_extension(rows, student, length)
        ends = time_text(course, rows.due + length)
    terminal.say(f"{assignment} is now due at {ends} for {student}.")
    if team := standing.teams.get(student):
        terminal.say(f"Their team ({', '.join(team)}) has the longest of its members' extensions.")
    if student in rows.submissions:
        terminal.say("If you have given back their grade or feedback, export and write it again.")
