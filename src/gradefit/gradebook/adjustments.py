"""What the instructor gave for a whole assignment: points added or taken, or a mark by hand."""

from dataclasses import dataclass, field

from sqlalchemy import Column, Text, delete, insert

from gradefit.gradebook import stored
from gradefit.gradebook.database import has_table, student_table
from gradefit.gradebook.receipt import NEWER_FORMAT
from gradefit.gradebook.result import Given
from gradefit.gradebook.rows import AssignmentRows

_TABLE = student_table("gradefit_adjustment", Column("record", Text, nullable=False))


@dataclass
class Adjustments:
    """One student's. A mark by hand holds only for the files that it was given for."""

    added: Given | None = None
    by_hand: dict[str, Given] = field(default_factory=dict)  # by the files' digest


def read_adjustments(rows: AssignmentRows) -> dict[str, Adjustments]:
    """By student id."""
    if not has_table(rows.db, _TABLE):
        return {}
    found = rows.db.execute(_TABLE.select().filter_by(assignment_id=rows.assignment_id))
    return {row.student_id: stored.decode(row.record, Adjustments, NEWER_FORMAT) for row in found}


def write_adjustments(rows: AssignmentRows, student: str, adjustments: Adjustments) -> None:
    """In the caller's transaction."""
    _TABLE.create(rows.db.connection(), checkfirst=True)
    key = {"assignment_id": rows.assignment_id, "student_id": student}
    rows.db.execute(delete(_TABLE).filter_by(**key))
    rows.db.execute(insert(_TABLE), key | {"record": stored.encode(adjustments)})
