"""Keeping submissions' rows in step when cells are added or dropped after grading has begun."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from nbgrader import api
from sqlalchemy import delete, insert, select

from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.rows import AssignmentRows, Cell

_GRADE, _COMMENT = api.Grade.__table__, api.Comment.__table__
_NOTEBOOK = api.SubmittedNotebook.__table__

Marking = tuple[str, Cell, str]  # a student, a cell, and what a person entered there


def marking_on(rows: AssignmentRows, cell_ids: Collection[str]) -> list[Marking]:
    """The marks, extra credit and comments that people entered on these cells."""
    found = []
    for student, submission in sorted(rows.submissions.items()):
        for cell, grade in submission.grades.items():
            if rows.graded_cells[cell] in cell_ids:
                if grade.manual is not None:
                    found.append((student, cell, f"mark: {grade.manual:g}"))
                if grade.extra_credit:
                    found.append((student, cell, f"extra credit: {grade.extra_credit:g}"))
        for cell, text in submission.comments.items():
            if rows.commented_cells[cell] in cell_ids:
                found.append((student, cell, f"comment: {text}"))
    return found


def keep_a_copy(course: Course, assignment: str, marking: list[Marking]) -> Path:
    """Add the marking to the assignment's file of dropped marks."""
    path = course.root / "reports" / f"{assignment}-dropped-marks.txt"
    lines = (f"{student}\t{name}\t{cell}\t{text}\n" for student, (name, cell), text in marking)
    earlier = path.read_bytes() if path.exists() else b""
    write_atomically(path, earlier + "".join(lines).encode(errors="replace"))
    return path


def delete_rows(db: Any, cell_ids: Collection[str], notebook_ids: Collection[str]) -> None:
    """Delete what submissions hold for these cells and notebooks, which nbgrader would orphan."""
    for table in (_GRADE, _COMMENT):
        db.execute(delete(table).where(table.c.cell_id.in_(cell_ids)))
    db.execute(delete(_NOTEBOOK).where(_NOTEBOOK.c.notebook_id.in_(notebook_ids)))


def add_missing_rows(rows: AssignmentRows) -> None:
    """Give each submission a row for every notebook, grade and comment of the assignment."""
    for name, notebook_id in rows.notebook_ids.items():
        owners = []
        for submission in rows.submissions.values():
            known = submission.notebooks.get(name)
            owners.append(known.id if known else api.new_uuid())
            if not known:
                keys = {"assignment_id": submission.id, "notebook_id": notebook_id}
                rows.db.execute(insert(_NOTEBOOK), {"id": owners[-1], **keys})
        for table, cells in ((_GRADE, rows.graded_cells), (_COMMENT, rows.commented_cells)):
            keys_here = [key for (notebook, _), key in cells.items() if notebook == name]
            query = select(table.c.notebook_id, table.c.cell_id)
            present = set(map(tuple, rows.db.execute(query.where(table.c.cell_id.in_(keys_here)))))
            missing = [
                {"notebook_id": owner, "cell_id": key}
                for owner in owners
                for key in keys_here
                if (owner, key) not in present
            ]
            if missing:
                rows.db.execute(insert(table), missing)
