"""Which assignments are published, and until when each student can hand one in."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from nbgrader import api
from sqlalchemy import Column, MetaData, String, Table, delete, insert, select
from sqlalchemy.orm import Session

from gradefit.gradebook.database import has_table
from gradefit.gradebook.rows import AssignmentRows, extensions
from gradefit.gradebook.teams import read_teams

_TABLE = Table(
    "gradefit_published", MetaData(), Column("assignment_id", String(32), primary_key=True)
)


@dataclass(frozen=True)
class Deadline:
    """One student's, for one assignment."""

    due: datetime  # with any extension, their own or a teammate's
    is_extended: bool
    is_published: bool  # for the class

    @property
    def is_closed(self) -> bool:
        """Whether they see the full feedback, and so can hand in no more."""
        return self.is_published and not (self.is_extended and datetime.now(UTC) <= self.due)


def deadline(gradebook: api.Gradebook, assignment: str, student: str) -> Deadline | None:
    """None if the assignment has no due date."""
    team = read_teams(gradebook.db, assignment).get(student, (student,))
    rows = AssignmentRows(gradebook, assignment, team)
    if rows.due is None:
        return None
    granted = extensions(rows)
    extension = max(granted.get(member, timedelta()) for member in team)
    due = (rows.due + extension).replace(tzinfo=UTC)
    return Deadline(due, bool(extension), assignment in published(gradebook.db))


def published(db: Session) -> set[str]:
    if not has_table(db, _TABLE):
        return set()
    chosen = api.Assignment.id.in_(select(_TABLE.c.assignment_id))
    return set(db.scalars(select(api.Assignment.name).where(chosen)))


def set_published(rows: AssignmentRows, is_published: bool) -> None:
    _TABLE.create(rows.db.connection(), checkfirst=True)
    rows.db.execute(delete(_TABLE).filter_by(assignment_id=rows.assignment_id))
    if is_published:
        rows.db.execute(insert(_TABLE), {"assignment_id": rows.assignment_id})
    rows.db.commit()
