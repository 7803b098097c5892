"""Recording assignments and their cells in the gradebook, as nbgrader's SaveCells would."""

import json
from typing import TYPE_CHECKING, Any

from nbgrader import api
from nbgrader.utils import compute_checksum, is_locked

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook import cell_changes
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.rows import AssignmentRows
from gradefit.notebooks import cells

if TYPE_CHECKING:  # `export` need not wait for them
    from gradefit.release.blueprint import Blueprint
    from gradefit.release.plan import NotebookPlan

Rows = dict[tuple[Any, str], dict[str, Any]]  # the columns of each row, by its class and cell id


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
        cell_changes.delete_rows(db, gone, [notebooks[n].id for n in stored.keys() - wanted.keys()])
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
        cell_changes.add_missing_rows(AssignmentRows(gradebook, blueprint.assignment))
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
    if not (marking := cell_changes.marking_on(rows, gone)):
        return
    if not drop_marks:
        names = ", ".join(sorted({f"{name}: {cell}" for _, (name, cell), _ in marking}))
        raise GradefitError(
            f"Cells that are no longer in {rows.assignment} hold a person's marks or comments "
            f"({names}). Put them back under the same ids, or set those marks aside with "
            f"`gradefit build {rows.assignment} --drop-marks`."
        )
    path = cell_changes.keep_a_copy(course, rows.assignment, marking)
    terminal.say(f"The marks and comments on the dropped cells are saved in {path}.", "yellow")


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
        terminal.say(
            f"{name} is in the gradebook but no longer in {course.step('source').name}/, so it is "
            "neither graded nor exported. Put it back, or delete it with all its marks: "
            f"nbgrader db assignment remove {name} --force",
            "yellow",
        )
