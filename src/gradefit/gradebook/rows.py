"""One assignment's rows in the gradebook.

nbgrader's tables have no index from a submission to its grades, so its own API takes time that
grows with the class for each student. Here rows are read together, and changed by their keys.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from nbgrader import api
from sqlalchemy import Column, Interval, Text, select
from sqlalchemy.orm import Session

from gradefit.gradebook import stored
from gradefit.gradebook.database import (
    COMMENT,
    GRADE,
    NOTEBOOK,
    STUDENT,
    SUBMISSION,
    add_missing,
    read_rows,
    replace_rows,
    student_table,
    update_row,
)
from gradefit.gradebook.result import Given, Student

Cell = tuple[str, str]  # notebook, cell id
# nbgrader keeps an extension in the submission's row, so until there is a row it waits here.
# An empty row made early would show in nbgrader's views as work handed in, and worth 0.
_WAITING = student_table("gradefit_extension", Column("extension", Interval, nullable=False))
_ADJUSTED = student_table("gradefit_adjustment", Column("record", Text, nullable=False))

_SUBMISSIONS = select(SUBMISSION.c["student_id", "id", "timestamp", "extension"])
_NOTEBOOKS = select(
    SUBMISSION.c.student_id, NOTEBOOK.c["notebook_id", "id", "flagged", "late_submission_penalty"]
).join_from(SUBMISSION, NOTEBOOK)
_GRADES = select(
    GRADE.c["notebook_id", "cell_id", "id"],
    GRADE.c["auto_score", "manual_score", "extra_credit", "needs_manual_grade"],
)
_COMMENTS = select(COMMENT.c["notebook_id", "cell_id", "manual_comment"]).where(
    COMMENT.c.manual_comment != ""
)


@dataclass(slots=True)
class GradeRow:
    id: str
    auto: float | None
    manual: float | None
    extra_credit: float | None
    needs_marker: bool


@dataclass(slots=True)
class NotebookRow:
    id: str
    flagged: bool | None
    late_penalty: float | None


@dataclass(slots=True)
class SubmissionRows:
    """One student's submission."""

    id: str
    timestamp: datetime | None = None
    extension: timedelta | None = None
    notebooks: dict[str, NotebookRow] = field(default_factory=dict)
    grades: dict[Cell, GradeRow] = field(default_factory=dict)
    comments: dict[Cell, str] = field(default_factory=dict)  # those typed by a person


@dataclass
class Adjustments:
    """What the instructor gave one student for the whole assignment."""

    added: Given | None = None
    by_hand: dict[str, Given] = field(default_factory=dict)  # by the digest of the files marked


class AssignmentRows:
    """An assignment's cells, and its submissions by student id: everyone's, or those students'."""

    def __init__(
        self, gradebook: api.Gradebook, assignment: str, students: Collection[str] | None = None
    ) -> None:
        self.db, self.assignment = gradebook.db, assignment
        row = self.db.query(api.Assignment).filter_by(name=assignment).one_or_none()
        self.assignment_id = row and row.id
        self.due: datetime | None = row and row.duedate
        self.notebook_ids: dict[str, str] = {}
        self.graded_cells: dict[Cell, str] = {}
        self.commented_cells: dict[Cell, str] = {}
        self.max_points: dict[Cell, float] = {}
        for notebook in row.notebooks if row else []:
            self.notebook_ids[notebook.name] = notebook.id
            for cell in (*notebook.grade_cells, *notebook.task_cells):
                self.graded_cells[notebook.name, cell.name] = cell.id
                self.max_points[notebook.name, cell.name] = cell.max_score
            for cell in (*notebook.solution_cells, *notebook.task_cells):
                self.commented_cells[notebook.name, cell.name] = cell.id
        self.submissions: dict[str, SubmissionRows] = {}
        self.read(students)

    def read(self, students: Collection[str] | None) -> None:
        """Read these students' rows afresh, or everyone's."""
        wanted = SUBMISSION.c.assignment_id == self.assignment_id
        if students is not None:
            wanted &= SUBMISSION.c.student_id.in_(students)
        for student, *values in self.db.execute(_SUBMISSIONS.where(wanted)):
            self.submissions[student] = SubmissionRows(*values)

        names = {key: name for name, key in self.notebook_ids.items()}
        wanted &= NOTEBOOK.c.notebook_id.in_(names)
        owners = {}  # by the id of a notebook's row
        for student, key, *values in self.db.execute(_NOTEBOOKS.where(wanted)):
            if submission := self.submissions.get(student):  # unless it was added just now
                notebook = submission.notebooks[names[key]] = NotebookRow(*values)
                owners[notebook.id] = submission

        def by_cell(query: Any, cell_ids: dict[Cell, str]) -> Iterator[tuple[Any, Cell, Any]]:
            cells = {key: cell for cell, key in cell_ids.items()}
            query = query.where(query.selected_columns.cell_id.in_(cells))
            if students is not None:
                query = query.where(query.selected_columns.notebook_id.in_(owners))
            for owner, key, *values in self.db.execute(query):
                if owner in owners:  # nbgrader leaves orphans
                    yield owners[owner], cells[key], values

        for submission, cell, values in by_cell(_GRADES, self.graded_cells):
            submission.grades[cell] = GradeRow(*values)
        for submission, cell, [text] in by_cell(_COMMENTS, self.commented_cells):
            submission.comments[cell] = text

    def add_submissions(self, students: Collection[str]) -> None:
        """Add those of Gradebook.add_submission's rows that they lack, without committing."""
        db = self.db
        owners = add_missing(
            db, SUBMISSION, assignment_id=[self.assignment_id], student_id=students
        )
        for name, notebook_id in self.notebook_ids.items():
            notebooks = add_missing(db, NOTEBOOK, assignment_id=owners, notebook_id=[notebook_id])
            for table, cells in ((GRADE, self.graded_cells), (COMMENT, self.commented_cells)):
                cell_ids = [key for (notebook, _), key in cells.items() if notebook == name]
                add_missing(db, table, notebook_id=notebooks, cell_id=cell_ids)
        self.read(students)
        for student, length in _waiting_extensions(self).items():
            if student in students and not self.submissions[student].extension:
                grant_extension(self, student, length)

    def flag(self, notebook: NotebookRow, flagged: bool) -> None:
        """Set or clear formgrader's flag."""
        notebook.flagged = flagged
        update_row(self.db, NOTEBOOK, notebook.id, flagged=flagged)

    @cached_property
    def adjustments(self) -> defaultdict[str, Adjustments]:
        found = read_rows(self.db, _ADJUSTED, assignment_id=self.assignment_id)
        given = {row.student_id: stored.decode(row.record, Adjustments) for row in found}
        return defaultdict(Adjustments, given)

    def write_adjustments(self, student: str) -> None:
        """In the caller's transaction."""
        row = {"record": stored.encode(self.adjustments[student])}
        replace_rows(
            self.db, _ADJUSTED, [row], assignment_id=self.assignment_id, student_id=student
        )

    def seconds_late(self, timestamp: datetime | None, extension: timedelta) -> float:
        if timestamp is None or self.due is None:
            return 0
        return max(0, (timestamp - self.due - extension).total_seconds())


def read_students(db: Session, ids: Collection[str] | None = None) -> dict[str, Student]:
    # Loading whole objects would add up every student's score.
    query = select(STUDENT.c["id", "first_name", "last_name", "email", "lms_user_id"])
    if ids is not None:
        query = query.where(STUDENT.c.id.in_(ids))
    return {row.id: Student(*(cell or "" for cell in row)) for row in db.execute(query)}


def add_students(db: Session, ids: Collection[str]) -> None:
    """Enter those who are not in the gradebook yet, in the caller's transaction."""
    add_missing(db, STUDENT, id=ids)


def extensions(rows: AssignmentRows) -> dict[str, timedelta]:
    """Each extension on this assignment, by student id."""
    granted = {student: each.extension for student, each in rows.submissions.items()}
    return _waiting_extensions(rows) | {
        student: length for student, length in granted.items() if length
    }


def grant_extension(rows: AssignmentRows, student: str, length: timedelta) -> None:
    """Replace a student's extension, in the caller's transaction. A length of 0 removes it."""
    if submission := rows.submissions.get(student):
        submission.extension = length or None
        update_row(rows.db, SUBMISSION, submission.id, extension=submission.extension)
    waiting = [{"extension": length}] if length and not submission else []
    replace_rows(rows.db, _WAITING, waiting, assignment_id=rows.assignment_id, student_id=student)


def _waiting_extensions(rows: AssignmentRows) -> dict[str, timedelta]:
    found = read_rows(rows.db, _WAITING, assignment_id=rows.assignment_id)
    return {row.student_id: row.extension for row in found}
