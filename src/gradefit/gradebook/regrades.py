"""Students' requests to have one question marked again, and the markers' replies."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Column, Float, MetaData, String, Table, Text, insert, select, update
from sqlalchemy.orm import Session

from gradefit.gradebook.database import STUDENT, has_table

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
    if not has_table(db, _TABLE):
        return []
    query = select(_TABLE).join(STUDENT, STUDENT.c.id == _TABLE.c.student)
    rows = db.execute(query.where(_TABLE.c.cell_id.in_(cell_ids)))
    return sorted((Regrade(*row) for row in rows), key=lambda each: bool(each.reply))


def add_regrade(db: Session, regrade: Regrade) -> None:
    """Store a request, in the caller's transaction."""
    _TABLE.create(db.connection(), checkfirst=True)
    db.execute(insert(_TABLE), asdict(regrade))


def settle_regrade(db: Session, regrade: Regrade, reply: str, marker: str) -> None:
    """Store the marker's reply, in the caller's transaction."""
    its_row = update(_TABLE).filter_by(cell_id=regrade.cell_id, student=regrade.student)
    db.execute(its_row.values(reply=reply, marker=marker))
