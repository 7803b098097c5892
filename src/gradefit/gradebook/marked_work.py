"""Which work a person's marks are about, kept in the gradebook so that it lasts as they do."""

from dataclasses import dataclass, field

from sqlalchemy import Column, MetaData, String, Table, Text, delete, insert, inspect, select

from gradefit.course import Course
from gradefit.gradebook import stored
from gradefit.gradebook.receipt import NEWER_FORMAT, ByCell, Receipt
from gradefit.gradebook.rows import AssignmentRows
from gradefit.judge.graded import read_graded, work_digests

_TABLE = Table(
    "gradefit_marked_work",
    MetaData(),
    Column("submission_id", String(32), primary_key=True),
    Column("record", Text, nullable=False),
)
_UNKNOWN = ""  # differs from every digest


@dataclass
class MarkedWork:
    """The part of a receipt that must survive the loss of autograded/."""

    work: ByCell = field(default_factory=dict)
    look_again: list[str] = field(default_factory=list)


def remember(rows: AssignmentRows, submission_id: str, receipt: Receipt) -> None:
    """Store that part of the receipt, in the caller's transaction."""
    _TABLE.create(rows.db.connection(), checkfirst=True)
    record = stored.encode(MarkedWork(receipt.work, receipt.look_again))
    rows.db.execute(delete(_TABLE).where(_TABLE.c.submission_id == submission_id))
    rows.db.execute(insert(_TABLE), {"submission_id": submission_id, "record": record})


def remembered_submissions(rows: AssignmentRows) -> set[str]:
    return set(rows.db.scalars(select(_TABLE.c.submission_id))) if _has_table(rows) else set()


def recall(course: Course, rows: AssignmentRows, student: str, receipt: Receipt) -> MarkedWork:
    """What a marker can have seen. Work that is unknown, or in doubt, will count as changed."""
    if student not in rows.submissions:
        return MarkedWork()
    kept = _read(rows, rows.submissions[student].id)
    work = {}
    for name in rows.notebook_ids:
        known = [each[name] for each in (receipt.work, kept.work) if name in each]
        first, *others = known or [_in_graded_copy(course, student, rows.assignment, name)]
        work[name] = {
            cell: first.get(cell, _UNKNOWN)
            if all(other.get(cell) == first.get(cell) for other in others)
            else _UNKNOWN
            for notebook, cell in (*rows.graded_cells, *rows.commented_cells)
            if notebook == name
        }
    return MarkedWork(work, sorted({*receipt.look_again, *kept.look_again}))


def _has_table(rows: AssignmentRows) -> bool:
    return bool(inspect(rows.db.connection()).has_table(_TABLE.name))


def _read(rows: AssignmentRows, submission_id: str) -> MarkedWork:
    query = select(_TABLE.c.record).where(_TABLE.c.submission_id == submission_id)
    record = _has_table(rows) and rows.db.scalar(query)
    return stored.decode(record, MarkedWork, NEWER_FORMAT) if record else MarkedWork()


def _in_graded_copy(course: Course, student: str, assignment: str, name: str) -> dict[str, str]:
    """The digests of a notebook that has no receipt, as when plain nbgrader graded it."""
    try:
        return work_digests(read_graded(course, student, assignment, name))
    except (OSError, ValueError, AttributeError, KeyError, TypeError):
        return {}
