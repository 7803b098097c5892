"""Extensions. nbgrader keeps one in the submission's row, so until there is a row it waits here.

An empty row made early would show in nbgrader's views as work handed in, and worth 0.
"""

from datetime import timedelta

from nbgrader import api
from sqlalchemy import Column, Interval, MetaData, String, Table, delete, insert, inspect, update

from gradefit.gradebook.rows import AssignmentRows

_WAITING = Table(
    "gradefit_extension",
    MetaData(),
    Column("assignment_id", String(32), primary_key=True),
    Column("student_id", String(128), primary_key=True),
    Column("extension", Interval, nullable=False),
)
_SUBMISSION = api.SubmittedAssignment.__table__


def extensions(rows: AssignmentRows) -> dict[str, timedelta]:
    """Each extension on this assignment, by student id."""
    granted = {student: each.extension for student, each in rows.submissions.items()}
    return _waiting(rows) | {student: length for student, length in granted.items() if length}


def grant(rows: AssignmentRows, student: str, length: timedelta) -> None:
    """Replace a student's extension, in the caller's transaction. A length of 0 removes it."""
    _WAITING.create(rows.db.connection(), checkfirst=True)
    key = {"assignment_id": rows.assignment_id, "student_id": student}
    rows.db.execute(delete(_WAITING).filter_by(**key))
    if submission := rows.submissions.get(student):
        submission.extension = length or None
        rows.db.execute(update(_SUBMISSION).filter_by(**key).values(extension=length or None))
    elif length:
        rows.db.execute(insert(_WAITING), key | {"extension": length})


def hand_over(rows: AssignmentRows, student: str) -> None:
    """Move a waiting extension into the row that the student's submission has just got."""
    if length := _waiting(rows).get(student):
        grant(rows, student, length)


def _waiting(rows: AssignmentRows) -> dict[str, timedelta]:
    if not inspect(rows.db.connection()).has_table(_WAITING.name):
        return {}
    found = rows.db.execute(_WAITING.select().filter_by(assignment_id=rows.assignment_id))
    return {row.student_id: row.extension for row in found}
