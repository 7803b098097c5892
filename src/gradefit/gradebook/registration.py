"""Recording assignments and their cells in the gradebook, as nbgrader's SaveCells would.

Submissions' rows are kept in step when cells are added or dropped after grading has begun.
"""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nbgrader import api
from nbgrader.utils import compute_checksum, is_locked
from sqlalchemy import delete
from sqlalchemy.orm import Session

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.gradebook.database import COMMENT, GRADE, NOTEBOOK, open_gradebook
from gradefit.gradebook.rows import AssignmentRows, Cell
from gradefit.notebooks import cells

if TYPE_CHECKING:  # `export` need not wait for it
    from gradefit.release.blueprint import Blueprint

Key = tuple[str, Any, str]  # a cell's row: its notebook, its class and the cell's id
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
    stored = dict(_stored(assignment))
    wanted = dict(_wanted(blueprint))
    gone = [stored[key] for key in stored.keys() - wanted.keys()]
    dropped = [each for each in assignment.notebooks if each.name not in blueprint.notebooks]
    has_begun = db.query(api.SubmittedAssignment.id).filter_by(assignment_id=assignment.id).first()
    is_reshaped = has_begun and (
        stored.keys() != wanted.keys()
        or {each.name for each in assignment.notebooks} != blueprint.notebooks.keys()
    )
    if is_reshaped:
        before = AssignmentRows(gradebook, assignment.name)
        _guard_marking(course, before, {row.id for row in gone}, drop_marks)
        _delete_submitted(db, [row.id for row in gone], [row.id for row in dropped])
    for row in (*gone, *dropped):
        db.delete(row)
    notebooks = _notebooks(db, assignment, blueprint)
    for (name, kind, cell), columns in wanted.items():
        row = stored.get((name, kind, cell)) or kind(name=cell, notebook=notebooks[name])
        for column, value in columns.items():
            setattr(row, column, value)
        db.add(row)
    if is_reshaped:
        db.flush()
        db.expire_all()  # the lists of cells that were loaded still hold the deleted ones
        after = AssignmentRows(gradebook, assignment.name, [])
        after.add_submissions(before.submissions)
    db.commit()
    if is_reshaped:
        _announce(assignment.name, set(before.graded_cells), set(after.graded_cells))


def _notebooks(db: Session, assignment: Any, blueprint: "Blueprint") -> dict[str, Any]:
    """The row of each notebook, which is added if it is new."""
    notebooks = {notebook.name: notebook for notebook in assignment.notebooks}
    for name, plan in blueprint.notebooks.items():
        if name not in notebooks:
            notebooks[name] = api.Notebook(name=name, assignment=assignment)
            db.add(notebooks[name])
        kernel = plan.released.metadata.get("kernelspec", {})
        notebooks[name].kernelspec = json.dumps(kernel)
    return notebooks


def _delete_submitted(db: Session, cell_ids: list[str], notebook_ids: list[str]) -> None:
    """Delete what submissions hold for these cells and notebooks, which nbgrader would orphan."""
    for table in (GRADE, COMMENT):
        db.execute(delete(table).where(table.c.cell_id.in_(cell_ids)))
    db.execute(delete(NOTEBOOK).where(NOTEBOOK.c.notebook_id.in_(notebook_ids)))


def _stored(assignment: Any) -> Iterator[tuple[Key, Any]]:
    for each in assignment.notebooks:
        for row in (*each.grade_cells, *each.solution_cells, *each.task_cells, *each.source_cells):
            yield (each.name, type(row), row.name), row


def _wanted(blueprint: "Blueprint") -> Iterator[tuple[Key, dict[str, Any]]]:
    """Each row that the assignment needs, with its columns."""
    for notebook, plan in blueprint.notebooks.items():
        for whole, released in zip(plan.source.cells, plan.released.cells, strict=True):
            name, kind = cells.grade_id(released), released.cell_type
            if cells.has_points(released):
                table = api.TaskCell if cells.is_task(released) else api.GradeCell
                columns = {"max_score": cells.points(released), "cell_type": kind}
                yield (notebook, table, name), columns
            if cells.is_answer(released):
                yield (notebook, api.SolutionCell, name), {}
            if (cells.is_answer(released) or cells.is_instructors(released)) and kind != "raw":
                cell = released if cells.is_answer(released) else whole  # with its hidden tests
                columns = {
                    "cell_type": kind,
                    "locked": is_locked(cell),
                    "source": cell.source,
                    "checksum": compute_checksum(cell),
                }
                yield (notebook, api.SourceCell, name), columns


def _guard_marking(course: Course, rows: AssignmentRows, gone: set[str], drop_marks: bool) -> None:
    """Let a person's marking go only on request, and only once a copy is written."""
    if not (marking := marking_on(rows, gone)):
        return
    if not drop_marks:
        names = _listed({cell for _, cell, _ in marking})
        raise GradefitError(
            f"Cells that are no longer in {rows.assignment} hold a person's marks or comments "
            f"({names}). Put them back under the same ids, or set those marks aside with "
            f"`gradefit build {rows.assignment} --drop-marks`."
        )
    path = keep_a_copy(course, rows.assignment, marking)
    terminal.warn(f"The marks and comments on the dropped cells are saved in {path}.")


def _announce(assignment: str, before: set[Cell], now: set[Cell]) -> None:
    if added := _listed(now - before):
        terminal.say(f"{assignment}: these cells now count, also for work already in: {added}.")
    if dropped := _listed(before - now):
        terminal.say(f"{assignment}: these cells no longer count: {dropped}.")


def _listed(named: set[Cell]) -> str:
    return ", ".join(f"{notebook}: {cell}" for notebook, cell in sorted(named))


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
