"""Recording assignments and their cells in the gradebook, as nbgrader's SaveCells would.

Submissions' rows are kept in step when cells are added or dropped after grading has begun.
"""

import json
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nbgrader import api
from nbgrader.utils import compute_checksum, is_locked
from sqlalchemy import delete, insert, select

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.gradebook.database import COMMENT, GRADE, NOTEBOOK, insert_rows, open_gradebook
from gradefit.gradebook.rows import AssignmentRows, Cell
from gradefit.notebooks import cells

if TYPE_CHECKING:  # `export` need not wait for them
    from gradefit.release.blueprint import Blueprint
    from gradefit.release.plan import NotebookPlan

Rows = dict[tuple[Any, str], dict[str, Any]]  # the columns of each row, by its class and cell id
Marking = tuple[str, Cell, str]  # a student, a cell, and what a person entered there


def register(
    course: Course, gradebook: api.Gradebook, blueprint: "Blueprint", drop_marks: bool = False
) -> None:
    """Record one assignment, in one transaction. If it is refused, nothing changes."""
    db = gradebook.db
    assignment = db.query(api.Assignment).filter_by(name=blueprint.assignment).one_or_none()
    if assignment is None:
        assignment = api.Assignment(blueprint.assignment, course_id=gradebook.course_id)
        db.add(assignment)
    notebooks = {notebook.name: notebook for notebook in assignment.notebooks}
    wanted = {name: _rows(plan) for name, plan in blueprint.notebooks.items()}
    stored = {name: _stored(notebook) for name, notebook in notebooks.items()}
    has_begun = db.query(api.SubmittedAssignment.id).filter_by(assignment_id=assignment.id).first()
    is_reshaped = has_begun and _keys(stored) != _keys(wanted)
    if is_reshaped:
        gone = {
            row.id
            for name, rows in stored.items()
            for key, row in rows.items()
            if key not in wanted.get(name, {})
        }
        _guard_marking(course, AssignmentRows(gradebook, assignment.name), gone, drop_marks)
        delete_rows(db, gone, [notebooks[n].id for n in stored.keys() - wanted.keys()])
    for name in stored.keys() | wanted.keys():
        rows, present = wanted.get(name, {}), stored.get(name, {})
        for key in present.keys() - rows.keys():
            db.delete(present[key])
        if name not in wanted:
            db.delete(notebooks[name])
            continue
        notebook = notebooks.get(name) or api.Notebook(name=name, assignment=assignment)
        kernel = blueprint.notebooks[name].released.metadata.get("kernelspec", {})
        notebook.kernelspec = json.dumps(kernel)
        db.add(notebook)
        for (kind, cell_id), columns in rows.items():
            row = present.get((kind, cell_id)) or kind(name=cell_id, notebook=notebook)
            for column, value in columns.items():
                setattr(row, column, value)
            db.add(row)
    if is_reshaped:
        db.flush()
        db.expire_all()  # the lists of cells that were loaded still hold the deleted ones
        add_missing_rows(AssignmentRows(gradebook, blueprint.assignment))
    db.commit()
    if is_reshaped:
        _announce(blueprint.assignment, _graded(stored), _graded(wanted))


def _keys(notebooks: dict[str, Rows]) -> dict[str, set[tuple[Any, str]]]:
    return {name: set(rows) for name, rows in notebooks.items()}


def _stored(notebook: Any) -> dict[tuple[Any, str], Any]:
    groups = (
        notebook.grade_cells,
        notebook.solution_cells,
        notebook.task_cells,
        notebook.source_cells,
    )
    return {(type(row), row.name): row for group in groups for row in group}


def _rows(plan: "NotebookPlan") -> Rows:
    rows: Rows = {}
    for whole, released in zip(plan.source.cells, plan.released.cells, strict=True):
        name, kind = cells.grade_id(released), released.cell_type
        if cells.has_points(released):
            table = api.TaskCell if cells.is_task(released) else api.GradeCell
            rows[table, name] = {"max_score": cells.points(released), "cell_type": kind}
        if cells.is_answer(released):
            rows[api.SolutionCell, name] = {}
        if (cells.is_answer(released) or cells.is_instructors(released)) and kind != "raw":
            cell = released if cells.is_answer(released) else whole  # with its hidden tests
            rows[api.SourceCell, name] = {
                "cell_type": kind,
                "locked": is_locked(cell),
                "source": cell.source,
                "checksum": compute_checksum(cell),
            }
    return rows


def _graded(notebooks: dict[str, Rows]) -> set[str]:
    """The names of the cells that carry points."""
    kinds = (api.GradeCell, api.TaskCell)
    return {
        f"{name}: {cell}"
        for name, rows in notebooks.items()
        for kind, cell in rows
        if kind in kinds
    }


def _guard_marking(course: Course, rows: AssignmentRows, gone: set[str], drop_marks: bool) -> None:
    """Let a person's marking go only on request, and only once a copy is written."""
    if not (marking := marking_on(rows, gone)):
        return
    if not drop_marks:
        names = ", ".join(sorted({f"{name}: {cell}" for _, (name, cell), _ in marking}))
        raise GradefitError(
            f"Cells that are no longer in {rows.assignment} hold a person's marks or comments "
            f"({names}). Put them back under the same ids, or set those marks aside with "
            f"`gradefit build {rows.assignment} --drop-marks`."
        )
    path = keep_a_copy(course, rows.assignment, marking)
    terminal.warn(f"The marks and comments on the dropped cells are saved in {path}.")


def _announce(assignment: str, before: set[str], now: set[str]) -> None:
    if added := ", ".join(sorted(now - before)):
        terminal.say(f"{assignment}: these cells now count, also for work already in: {added}.")
    if dropped := ", ".join(sorted(before - now)):
        terminal.say(f"{assignment}: these cells no longer count: {dropped}.")


def point_out_removed(course: Course) -> None:
    """Name the assignments that the gradebook holds and source/ does not. Needs the lock."""
    with open_gradebook(course) as gradebook:
        built = gradebook.db.query(api.Assignment.name).join(api.Notebook).distinct()
        removed = {name for (name,) in built}.difference(course.assignments())
    for name in sorted(removed):
        terminal.warn(
            f"{name} is in the gradebook but no longer in {course.step('source').name}/, so it is "
            "neither graded nor exported. Put it back, or delete it with all its marks: "
            f"nbgrader db assignment remove {name} --force"
        )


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
    for table in (GRADE, COMMENT):
        db.execute(delete(table).where(table.c.cell_id.in_(cell_ids)))
    db.execute(delete(NOTEBOOK).where(NOTEBOOK.c.notebook_id.in_(notebook_ids)))


def add_missing_rows(rows: AssignmentRows) -> None:
    """Give each submission a row for every notebook, grade and comment of the assignment."""
    for name, notebook_id in rows.notebook_ids.items():
        owners = []
        for submission in rows.submissions.values():
            known = submission.notebooks.get(name)
            owners.append(known.id if known else api.new_uuid())
            if not known:
                keys = {"assignment_id": submission.id, "notebook_id": notebook_id}
                rows.db.execute(insert(NOTEBOOK), {"id": owners[-1], **keys})
        for table, cell_ids in ((GRADE, rows.graded_cells), (COMMENT, rows.commented_cells)):
            keys_here = [key for (notebook, _), key in cell_ids.items() if notebook == name]
            query = select(table.c.notebook_id, table.c.cell_id)
            present = set(map(tuple, rows.db.execute(query.where(table.c.cell_id.in_(keys_here)))))
            missing = [
                {"notebook_id": owner, "cell_id": key}
                for owner in owners
                for key in keys_here
                if (owner, key) not in present
            ]
            insert_rows(rows.db, table, missing)
