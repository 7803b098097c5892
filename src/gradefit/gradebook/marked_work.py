"""Digests of the work that people marked, kept in the gradebook to tell when it changes."""

from dataclasses import dataclass, field

from gradefit.course import Course
from gradefit.gradebook.database import Records
from gradefit.gradebook.receipt import ByCell, Receipt
from gradefit.gradebook.rows import AssignmentRows
from gradefit.judge.graded import read_graded, work_digests

_UNKNOWN = ""  # differs from every digest


@dataclass
class MarkedWork:
    """The part of a receipt that must survive the loss of autograded/."""

    work: ByCell = field(default_factory=dict)
    look_again: list[str] = field(default_factory=list)


_KEPT = Records("gradefit_marked_work", "submission_id", MarkedWork)


def remember(rows: AssignmentRows, student: str, receipt: Receipt) -> None:
    """Store that part of the receipt, in the caller's transaction."""
    _KEPT.write(rows.db, rows.submissions[student].id, MarkedWork(receipt.work, receipt.look_again))


def not_remembered(rows: AssignmentRows) -> set[str]:
    """The students for whom nothing is kept, since an older engine graded them."""
    kept = _KEPT.read_stored(rows.db, [submission.id for submission in rows.submissions.values()])
    return {student for student, each in rows.submissions.items() if each.id not in kept}


def recall(course: Course, rows: AssignmentRows, student: str, receipt: Receipt) -> MarkedWork:
    """The digests of the work as it was marked. Unknown or doubtful work counts as changed."""
    if student not in rows.submissions:
        return MarkedWork()
    kept = _KEPT.read(rows.db, rows.submissions[student].id)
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


def _in_graded_copy(course: Course, student: str, assignment: str, name: str) -> dict[str, str]:
    """The digests of a notebook that has no receipt, as when plain nbgrader graded it."""
    try:
        return work_digests(read_graded(course, student, assignment, name))
    except (OSError, ValueError, AttributeError, KeyError, TypeError):
        return {}
