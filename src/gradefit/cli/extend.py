"""`gradefit extend`."""

import math
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.errors import GradefitError


def extend(
    assignment: str,
    student: Annotated[str, typer.Argument(help="An id, an e-mail address or a full name.")],
    days: Annotated[
        float,
        typer.Option(min=0, max=1000, help="From the class's due date. 0 removes an extension."),
    ],
    new: Annotated[
        bool, typer.Option("--new", help="Add a student who is not in the gradebook yet.")
    ] = False,
) -> None:
    """Give one student more time, before or after they hand in."""
    from nbgrader import api

    from gradefit.course import Course
    from gradefit.gradebook.due_dates import changing_dates, days_after, find_student, time_text
    from gradefit.gradebook.extensions import grant
    from gradefit.lms.person import student_id

    course = Course.find()
    [assignment] = course.assignments(assignment)
    if math.isnan(days) or not student.strip():
        raise GradefitError("Name a student, and give --days a number.")
    with course.locked(), changing_dates(course, assignment) as standing:
        rows = standing.rows
        if rows.due is None:
            raise GradefitError(
                f"{assignment} has no due date to extend. Set one: gradefit due {assignment} TIME"
            )
        if found := find_student(standing, student):
            student = found.id
        elif not new:
            raise GradefitError(
                f"There is no student {student!r} in the gradebook. Check the spelling, or add "
                "--new if this is the id that their work will come under."
            )
        elif student_id(student) != student:
            raise GradefitError(f"{student!r} cannot be a student id, as it cannot name a folder.")
        else:
            rows.db.add(api.Student(id=student))
        length = days_after(course, rows.due, days)
        grant(rows, student, length)
        ends = time_text(course, rows.due + length)
    terminal.say(f"{assignment} is now due at {ends} for {student}.")
    if student in rows.submissions:
        terminal.say("If you have given back their grade or feedback, export and write it again.")
