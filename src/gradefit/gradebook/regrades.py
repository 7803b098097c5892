"""Students' requests to have one question marked again, and the markers' replies."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Column, Float, MetaData, String, Table, Text, select
from sqlalchemy.orm import Session

from gradefit.gradebook.database import STUDENT, read_rows, replace_rows

_TABLE = Table(
    "gradefit_regrade",
    MetaData(),
    Column("cell_id", String(32), primary_key=True),
    Column("student", String(128), primary_key=True),
    Column("request", Text, nullable=False),
    Column("points", Float, nullable=False),
    Column("reply", Text, nullable=False),
    Column("marker", String(128), nullable=False),
)


@dataclass(frozen=True)
class Regrade:
    cell_id: str  # the question's, in the gradebook
    student: str  # who asked, for their whole team if they have one
    request: str
    points: float  # the mark when they asked
    reply: str = ""  # the request waits until it has one
    marker: str = ""  # who replied


def read_regrades(db: Session, cell_ids: Collection[str]) -> list[Regrade]:
    """The requests on these questions, with those that wait first."""
    is_enrolled = _TABLE.c.student.in_(select(STUDENT.c.id))
    rows = read_rows(db, _TABLE, _TABLE.c.cell_id.in_(cell_ids), is_enrolled)
    return sorted((Regrade(**row._asdict()) for row in rows), key=lambda each: bool(each.reply))


def write_regrade(db: Session, regrade: Regrade) -> None:
    """Store a request, or its reply, in the caller's transaction."""
    replace_rows(db, _TABLE, [asdict(regrade)], cell_id=regrade.cell_id, student=regrade.student)
