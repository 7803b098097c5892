"""Storing what came of a submission. Each step can be repeated after an interruption."""

from dataclasses import replace
from typing import Any

from nbgrader import api
from sqlalchemy import bindparam, insert, select, update

from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.rows import AssignmentRows, Cell, GradeRow, NotebookRow, SubmissionRows
from gradefit.judge.graded import Judged

_GRADE, _COMMENT = api.Grade.__table__, api.Comment.__table__
_NOTEBOOK, _SUBMISSION = api.SubmittedNotebook.__table__, api.SubmittedAssignment.__table__
_STUDENT = api.Student.__table__


def record(
    course: Course,
    ledger: AssignmentRows,
    student: str,
    assignment: str,
    fingerprint: str,
    judged: Judged,
) -> None:
    earlier = Receipt.read(course, student, assignment)
    if earlier.fingerprint:
        replace(earlier, fingerprint="").write(course, student, assignment)
    folder = course.autograded(student, assignment)
    for name in ledger.notebook_ids:
        if name in judged.notebooks:
            write_atomically(folder / f"{name}.ipynb", judged.notebooks[name].text)
        else:
            (folder / f"{name}.ipynb").unlink(missing_ok=True)

    entry = ledger.entries.get(student)
    if entry is None and judged.notebooks:
        entry = ledger.entries[student] = _add_submission(ledger, student)
    if entry is None:
        _add_student(ledger, student)
    changed = _store_marks(ledger, entry, judged, earlier) if entry else []
    ledger.db.commit()

    notebooks = judged.notebooks
    still_flagged = entry is not None and any(row.flagged for row in entry.notebooks.values())
    Receipt(
        fingerprint,
        judged.problem,
        judged.try_again,
        [repair for notebook in notebooks.values() for repair in notebook.repairs],
        {name: notebook.scores for name, notebook in notebooks.items()},
        earlier.work | {name: notebook.work for name, notebook in notebooks.items()},
        sorted({*changed, *earlier.look_again}) if still_flagged else [],
    ).write(course, student, assignment)


def _add_student(ledger: AssignmentRows, student: str) -> None:
    if not ledger.db.execute(select(_STUDENT.c.id).where(_STUDENT.c.id == student)).first():
        ledger.db.execute(insert(_STUDENT), {"id": student})


def _add_submission(ledger: AssignmentRows, student: str) -> SubmissionRows:
    """The rows that Gradebook.add_submission makes, but inside our one transaction."""
    _add_student(ledger, student)
    entry = SubmissionRows(api.new_uuid())
    entry.notebooks = {
        name: NotebookRow(api.new_uuid(), False, None) for name in ledger.notebook_ids
    }
    entry.grades = {
        cell: GradeRow(api.new_uuid(), None, None, None, True) for cell in ledger.graded_cells
    }
    owner = {name: row.id for name, row in entry.notebooks.items()}
    tables: list[tuple[Any, list[dict[str, Any]]]] = [
        (
            _SUBMISSION,
            [{"id": entry.id, "assignment_id": ledger.assignment_id, "student_id": student}],
        ),
        (
            _NOTEBOOK,
            [
                {"id": owner[name], "assignment_id": entry.id, "notebook_id": key}
                for name, key in ledger.notebook_ids.items()
            ],
        ),
        (
            _GRADE,
            [
                {"id": entry.grades[cell].id, "notebook_id": owner[cell[0]], "cell_id": key}
                for cell, key in ledger.graded_cells.items()
            ],
        ),
        (
            _COMMENT,
            [
                {"notebook_id": owner[cell[0]], "cell_id": key}
                for cell, key in ledger.commented_cells.items()
            ],
        ),
    ]
    for table, rows in tables:
        if rows:
            ledger.db.execute(insert(table), rows)
    return entry


def _store_marks(
    ledger: AssignmentRows, entry: SubmissionRows, judged: Judged, earlier: Receipt
) -> list[str]:
    """Writes only automatic columns. Returns the cells that changed under a person's marking."""

    def work_changed(cell: Cell) -> bool:
        notebook = judged.notebooks.get(cell[0])
        before = earlier.work.get(cell[0], {}).get(cell[1])
        return notebook is not None and before not in (None, notebook.work[cell[1]])

    _refresh(ledger, entry)
    changed = [cell for cell in entry.comments if work_changed(cell)]
    grades = []
    for cell, row in entry.grades.items():
        notebook = judged.notebooks.get(cell[0])
        row.auto = notebook.scores[cell[1]] if notebook else None
        if row.manual is None:
            row.needs_marker = row.auto is None and (not notebook or ledger.max_points[cell] > 0)
        elif work_changed(cell):
            row.needs_marker = True
        if work_changed(cell) and (row.manual is not None or row.extra_credit):
            changed.append(cell)
        grades.append(
            {"key": row.id, "auto_score": row.auto, "needs_manual_grade": row.needs_marker}
        )
    comments = [
        {
            "owner": entry.notebooks[name].id,
            "cell": key,
            "auto_comment": "No response." if blank else None,
        }
        for (name, cell), key in ledger.commented_cells.items()
        for blank in [name in judged.notebooks and cell in judged.notebooks[name].unanswered]
    ]
    if grades:
        ledger.db.execute(update(_GRADE).where(_GRADE.c.id == bindparam("key")), grades)
    if comments:
        which = (_COMMENT.c.cell_id == bindparam("cell")) & (
            _COMMENT.c.notebook_id == bindparam("owner")
        )
        ledger.db.execute(update(_COMMENT).where(which), comments)
    for name in {name for name, _ in changed}:
        entry.notebooks[name].flagged = True
        ledger.db.execute(
            update(_NOTEBOOK).where(_NOTEBOOK.c.id == entry.notebooks[name].id).values(flagged=True)
        )
    return [cell for _, cell in changed]


def _refresh(ledger: AssignmentRows, entry: SubmissionRows) -> None:
    """A marker may have been at work in formgrader since the ledger was read."""
    rows = {row.id: row for row in entry.grades.values()}
    columns = (
        _GRADE.c.id,
        _GRADE.c.manual_score,
        _GRADE.c.extra_credit,
        _GRADE.c.needs_manual_grade,
    )
    for key, *marking in ledger.db.execute(select(*columns).where(_GRADE.c.id.in_(rows))):
        rows[key].manual, rows[key].extra_credit, rows[key].needs_marker = marking


def store_lateness(
    ledger: AssignmentRows, entry: SubmissionRows, timestamp: Any, penalty: float
) -> None:
    """For nbgrader's own views. gradefit's reports work the penalty out afresh."""
    if entry.timestamp != timestamp:
        entry.timestamp = timestamp
        ledger.db.execute(
            update(_SUBMISSION).where(_SUBMISSION.c.id == entry.id).values(timestamp=timestamp)
        )
    for position, row in enumerate(entry.notebooks.values()):
        share = penalty if position == 0 and penalty else None
        if row.late_penalty != share:
            row.late_penalty = share
            ledger.db.execute(
                update(_NOTEBOOK)
                .where(_NOTEBOOK.c.id == row.id)
                .values(late_submission_penalty=share)
            )
