"""Taking the due date, and each student's own, from Canvas."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from gradefit.course import Course
from gradefit.gradebook.due_dates import changing_dates, in_utc, set_due, time_text
from gradefit.gradebook.extensions import extensions, grant
from gradefit.gradebook.rows import AssignmentRows
from gradefit.lms.canvas_api.link import CanvasLink
from gradefit.lms.canvas_api.objects import CanvasAssignment, CanvasSubmission


def follow_dates(
    course: Course,
    assignment: str,
    remote: CanvasAssignment,
    submissions: Mapping[str, CanvasSubmission],
    link: CanvasLink,
) -> list[str]:
    """Store Canvas's dates, except over those set here. Returns what to tell the instructor."""
    own_dates = [each.cached_due_date for each in submissions.values() if each.cached_due_date]
    for_class = remote.due_at or min(own_dates, default=None)
    theirs = for_class and in_utc(for_class)
    with changing_dates(course, assignment) as standing:
        rows = standing.rows
        follows = rows.due in (None, link.due, theirs)
        if follows and theirs:
            set_due(rows, theirs)
            link.due = theirs
        if rows.due is None:
            return []
        granted = extensions(rows)
        for student, submission in submissions.items():
            is_as_class = not follows and submission.deadline == for_class
            length = timedelta() if is_as_class else _extension(submission, rows.due)
            _follow_extension(rows, student, granted.get(student, timedelta()), length, link)
        due, others = time_text(course, rows.due), ", ".join(sorted(extensions(rows)))
    remarks = [f"It is due at {due}."]
    if theirs and not follows:
        remarks = [
            f"The due date that was set here, {due}, holds. Canvas has {time_text(course, theirs)}."
        ]
    if others:
        remarks.append(f"These students have another date, which `gradefit due` shows: {others}.")
    return remarks


def _extension(submission: CanvasSubmission, due: datetime) -> timedelta:
    if submission.deadline:
        return in_utc(submission.deadline) - due
    if submission.submitted_at:  # with no due date, it was in time
        return max(in_utc(submission.submitted_at) - due, timedelta())
    return timedelta()


def _follow_extension(
    rows: AssignmentRows, student: str, present: timedelta, length: timedelta, link: CanvasLink
) -> None:
    """Give Canvas's extension, unless a person has given a longer one here."""
    if present.total_seconds() == link.extensions.get(student, 0) or length >= present:
        if length != present:
            grant(rows, student, length)
        link.extensions[student] = length.total_seconds()
