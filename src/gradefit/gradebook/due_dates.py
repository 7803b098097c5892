"""Due dates, and publishing. Times are in UTC without a zone, as nbgrader stores them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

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


def parse_due(course: Course, text: str) -> datetime:
    """A time as an instructor types it. A date alone, or 23:59, means the end of that day."""
    typed = text.strip().replace(" UTC", "Z").replace(" +", "+").replace(" -", "-")
    try:
        if ":" in typed:
            due = datetime.fromisoformat(typed)
        else:
            due = datetime.combine(date.fromisoformat(typed), time(23, 59))
        if due.time() == time(23, 59) and "23:59:00" not in typed:
            due = due.replace(second=59)
        zone = due.tzinfo or course.settings.timezone
        if zone is None:
            raise GradefitError(
                f"{text!r} has no time zone. Set c.Gradefit.timezone in nbgrader_config.py, such "
                'as "America/Chicago", or give a time that ends in UTC or an offset such as -05:00.'
            )
        return in_utc(due.replace(tzinfo=zone))
    except (ValueError, OverflowError):
        raise GradefitError(
            f"A due date looks like 2027-02-01 or '2027-02-01 17:00', not {text!r}."
        ) from None


def days_after(course: Course, due: datetime, days: float) -> timedelta:
    """An extension that ends by the course's clocks, even if they change in between."""
    return in_utc(_local(course, due) + timedelta(days=days)) - due


def in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)


def clock_in_utc(clock: str, zone: ZoneInfo) -> datetime:
    """A local time, such as 2026-10-06 23:59:00. Of an hour that the clocks repeat, the first."""
    return in_utc(datetime.fromisoformat(clock).replace(tzinfo=zone))


def time_text(course: Course, moment: datetime) -> str:
    return f"{_local(course, moment):%Y-%m-%d %H:%M:%S %Z}"


def _local(course: Course, moment: datetime) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(course.settings.timezone or UTC)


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
