"""Storing what came of a submission. Each step can be repeated after an interruption."""

from typing import Any

from nbgrader import api
from sqlalchemy import bindparam, insert, select, update

from gradefit import __version__
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook import extensions, marked_work
from gradefit.gradebook.receipt import ByCell, Receipt, recorded_timeout
from gradefit.gradebook.rows import AssignmentRows, Cell, GradeRow, NotebookRow, SubmissionRows
from gradefit.gradebook.student_files import may_be_kept, replace_files
from gradefit.judge.graded import Judged
from gradefit.runtime.wording import tr

_GRADE, _COMMENT = api.Grade.__table__, api.Comment.__table__
_NOTEBOOK, _SUBMISSION = api.SubmittedNotebook.__table__, api.SubmittedAssignment.__table__
_STUDENT = api.Student.__table__


def record(
    course: Course, rows: AssignmentRows, student: str, fingerprint: str, judged: Judged
) -> None:
    """Store the graded notebooks, then the marks, and last the receipt."""
    earlier = Receipt.read(course, student, rows.assignment)
    marked = marked_work.recall(course, rows, student, earlier)
    files = {path: content for path, content in judged.files.items() if may_be_kept(path)}
    under_way = Receipt(
        work=marked.work, look_again=marked.look_again, files=sorted({*earlier.files, *files})
    )
    under_way.write(course, student, rows.assignment)

    folder, notebooks = course.autograded(student, rows.assignment), judged.notebooks
    replace_files(folder, earlier.files, files)
    for name in rows.notebook_ids:
        if name in notebooks:
            write_atomically(folder / f"{name}.ipynb", notebooks[name].text)
        else:
            (folder / f"{name}.ipynb").unlink(missing_ok=True)

    receipt = Receipt(
        fingerprint,
        judged.problem,
        judged.try_again,
        judged.repairs,
        scores={name: notebook.scores for name, notebook in notebooks.items()},
        work=marked.work | {name: notebook.work for name, notebook in notebooks.items()},
        engine=__version__,
        cell_timeout=recorded_timeout(course),
        slip_percent=course.settings.slip_percent,
        held={name: notebook.held for name, notebook in notebooks.items() if notebook.held},
        notices=judged.notices,
        files=sorted(files),
    )
    if student not in rows.submissions:
        _add_student(rows, student)
        if notebooks:
            rows.submissions[student] = _add_submission(rows, student)
            extensions.hand_over(rows, student)
    if submission := rows.submissions.get(student):
        changed = _store_marks(rows, submission, judged, marked.work)
        if any(row.flagged for row in submission.notebooks.values()):
            receipt.look_again = sorted({*changed, *marked.look_again})
        marked_work.remember(rows, submission.id, receipt)
    rows.db.commit()
    receipt.write(course, student, rows.assignment)


def _add_student(rows: AssignmentRows, student: str) -> None:
    if not rows.db.execute(select(_STUDENT.c.id).where(_STUDENT.c.id == student)).first():
        rows.db.execute(insert(_STUDENT), {"id": student})


def _add_submission(rows: AssignmentRows, student: str) -> SubmissionRows:
    """Add the rows that Gradebook.add_submission would, but inside our one transaction."""
    submission = SubmissionRows(api.new_uuid())
    submission.notebooks = {
        name: NotebookRow(api.new_uuid(), False, None) for name in rows.notebook_ids
    }
    submission.grades = {
        cell: GradeRow(api.new_uuid(), None, None, None, True) for cell in rows.graded_cells
    }
    owner = {name: row.id for name, row in submission.notebooks.items()}
    tables: list[tuple[Any, list[dict[str, Any]]]] = [
        (
            _SUBMISSION,
            [{"id": submission.id, "assignment_id": rows.assignment_id, "student_id": student}],
        ),
        (
            _NOTEBOOK,
            [
                {"id": owner[name], "assignment_id": submission.id, "notebook_id": key}
                for name, key in rows.notebook_ids.items()
            ],
        ),
        (
            _GRADE,
            [
                {"id": submission.grades[cell].id, "notebook_id": owner[cell[0]], "cell_id": key}
                for cell, key in rows.graded_cells.items()
            ],
        ),
        (
            _COMMENT,
            [
                {"notebook_id": owner[cell[0]], "cell_id": key}
                for cell, key in rows.commented_cells.items()
            ],
        ),
    ]
    for table, values in tables:
        if values:
            rows.db.execute(insert(table), values)
    return submission


def _store_marks(
    rows: AssignmentRows, submission: SubmissionRows, judged: Judged, marked: ByCell
) -> list[str]:
    """Write the automatic columns. Returns the cells that changed under a person's marking."""

    def work_changed(cell: Cell) -> bool:
        notebook = judged.notebooks.get(cell[0])
        before = marked.get(cell[0], {}).get(cell[1])
        return notebook is not None and before not in (None, notebook.work[cell[1]])

    _refresh(rows, submission)
    changed = [cell for cell in submission.comments if work_changed(cell)]
    grades = []
    for cell, row in submission.grades.items():
        notebook = judged.notebooks.get(cell[0])
        row.auto = notebook.scores[cell[1]] if notebook else None
        if row.manual is None:
            row.needs_marker = row.auto is None and (not notebook or rows.max_points[cell] > 0)
        elif work_changed(cell):
            row.needs_marker = True
        if work_changed(cell) and (row.manual is not None or row.extra_credit):
            changed.append(cell)
        grades.append(
            {"key": row.id, "auto_score": row.auto, "needs_manual_grade": row.needs_marker}
        )
    comments = [
        {
            "owner": submission.notebooks[name].id,
            "cell": key,
            "auto_comment": tr("No response.") if blank else None,
        }
        for (name, cell), key in rows.commented_cells.items()
        for blank in [name in judged.notebooks and cell in judged.notebooks[name].unanswered]
    ]
    if grades:
        rows.db.execute(update(_GRADE).where(_GRADE.c.id == bindparam("key")), grades)
    if comments:
        which = (_COMMENT.c.cell_id == bindparam("cell")) & (
            _COMMENT.c.notebook_id == bindparam("owner")
        )
        rows.db.execute(update(_COMMENT).where(which), comments)
    for name in {name for name, _ in changed}:
        submission.notebooks[name].flagged = True
        rows.db.execute(
            update(_NOTEBOOK)
            .where(_NOTEBOOK.c.id == submission.notebooks[name].id)
            .values(flagged=True)
        )
    return [cell for _, cell in changed]


def _refresh(rows: AssignmentRows, submission: SubmissionRows) -> None:
    """Read the manual columns again, since a marker may be at work in formgrader."""
    grades = {row.id: row for row in submission.grades.values()}
    columns = (
        _GRADE.c.id,
        _GRADE.c.manual_score,
        _GRADE.c.extra_credit,
        _GRADE.c.needs_manual_grade,
    )
    for key, *marking in rows.db.execute(select(*columns).where(_GRADE.c.id.in_(grades))):
        grades[key].manual, grades[key].extra_credit, grades[key].needs_marker = marking


def store_lateness(
    rows: AssignmentRows, submission: SubmissionRows, timestamp: Any, penalty: float
) -> None:
    """Store the time and the penalty for nbgrader's views. gradefit works them out afresh."""
    if submission.timestamp != timestamp:
        submission.timestamp = timestamp
        rows.db.execute(
            update(_SUBMISSION).where(_SUBMISSION.c.id == submission.id).values(timestamp=timestamp)
        )
    for position, row in enumerate(submission.notebooks.values()):
        share = penalty if position == 0 and penalty else None
        if row.late_penalty != share:
            row.late_penalty = share
            rows.db.execute(
                update(_NOTEBOOK)
                .where(_NOTEBOOK.c.id == row.id)
                .values(late_submission_penalty=share)
            )
