"""Due dates, and publishing. Times are in UTC without a zone, as nbgrader stores them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from nbgrader import api
from sqlalchemy import Column, MetaData, String, Table, select
from sqlalchemy.orm import Session

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook, read_rows, replace_rows
from gradefit.gradebook.result import Status
from gradefit.gradebook.rows import AssignmentRows, extensions
from gradefit.gradebook.settling import settle
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.times import in_utc, time_text

_PUBLISHED = Table(
    "gradefit_published", MetaData(), Column("assignment_id", String(32), primary_key=True)
)


@dataclass(frozen=True)
class Schedule:
    """An assignment as it stands for the class."""

    due: datetime
    is_published: bool

    def is_closed(self, own_due: datetime, now: datetime) -> bool:
        """Whether a student sees the full feedback, and so can hand in no more."""
        has_extension_running = own_due > self.due and now <= own_due
        return self.is_published and not has_extension_running


def schedules(db: Session) -> dict[str, Schedule]:
    """By name, for the assignments that have a due date. The earliest is first."""
    published = {row.assignment_id for row in read_rows(db, _PUBLISHED)}
    table = api.Assignment
    query = select(table.id, table.name, table.duedate).order_by(table.duedate, table.name)
    return {name: Schedule(due, key in published) for key, name, due in db.execute(query) if due}


def set_published(rows: AssignmentRows, is_published: bool) -> None:
    replace_rows(
        rows.db, _PUBLISHED, [{}] if is_published else [], assignment_id=rows.assignment_id
    )
    rows.db.commit()


@contextmanager
def changing_dates(course: Course, assignment: str) -> Iterator[Standings]:
    """Commit the block's changes, and then the late penalties that nbgrader's views show."""
    with open_gradebook(course) as gradebook:
        standing = Standings(course, gradebook, assignment)
        if standing.rows.assignment_id is None:
            gradebook.db.add(api.Assignment(assignment, course_id=gradebook.course_id))
            standing.rows = AssignmentRows(gradebook, assignment)
        yield standing
        settle(standing)


def set_due(rows: AssignmentRows, due: datetime) -> None:
    rows.due = rows.db.get(api.Assignment, rows.assignment_id).duedate = due


def show_dates(course: Course, assignments: list[str]) -> None:
    lines = []
    with open_gradebook(course) as gradebook:
        for name in assignments:
            rows = AssignmentRows(gradebook, name)
            lines.append((name, "the class", time_text(course, rows.due) if rows.due else "–"))
            if rows.due:
                for student, length in sorted(extensions(rows).items()):
                    lines.append((name, student, time_text(course, rows.due + length)))
    terminal.table(["Assignment", "For", "Due"], lines)


def publish_assignment(course: Course, assignment: str, is_published: bool) -> None:
    """Close its hand-in, or open it again, and say what that means for its students."""
    with course.locked(), open_gradebook(course) as gradebook:
        standings = Standings(course, gradebook, assignment)
        rows, now = standings.rows, in_utc(datetime.now(UTC))
        if rows.due is None:
            raise GradefitError(
                f"{assignment} has no due date, so the service does not offer it. "
                f"Set one: gradefit due {assignment} TIME"
            )
        set_published(rows, is_published)
        if not is_published:
            terminal.say(f"{assignment} is open again, and its full feedback is hidden.")
            terminal.warn("Students who have read theirs have seen the graded calls.")
            return
        terminal.say(f"{assignment} is closed, and students see their full feedback.")
        if now < rows.due:
            terminal.warn(
                f"It is not due until {time_text(course, rows.due)}. "
                f"To open it again: gradefit publish {assignment} --undo"
            )
        for student, length in sorted(extensions(rows).items()):
            if now <= rows.due + length:
                who, ends = ", ".join(standings.team(student)), time_text(course, rows.due + length)
                terminal.say(f"It stays open, with no full feedback, until {ends} for {who}.")
        if waiting := sum(result.status is Status.UNMARKED for result in standings.results()):
            terminal.say(f"Totals that are provisional until `gradefit mark` is done: {waiting}.")
