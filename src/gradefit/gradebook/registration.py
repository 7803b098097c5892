"""Recording assignments and their cells in the gradebook, as nbgrader's SaveCells would."""

import json
from typing import Any

from nbgrader import api
from nbgrader.utils import compute_checksum, is_locked

from gradefit.errors import GradefitError
from gradefit.notebooks import cells
from gradefit.release.blueprint import Blueprint
from gradefit.release.plan import NotebookPlan

Rows = dict[tuple[Any, str], dict[str, Any]]  # the columns of each row, by its class and cell id


def register(gradebook: api.Gradebook, blueprint: Blueprint) -> None:
    """Record one assignment, in one transaction. If it is refused, nothing changes."""
    db = gradebook.db
    assignment = db.query(api.Assignment).filter_by(name=blueprint.assignment).one_or_none()
    if assignment is None:
        assignment = api.Assignment(blueprint.assignment, course_id=gradebook.course_id)
        db.add(assignment)
    notebooks = {notebook.name: notebook for notebook in assignment.notebooks}
    wanted = {name: _rows(plan) for name, plan in blueprint.notebooks.items()}
    stored = {name: _stored(notebook) for name, notebook in notebooks.items()}
    if db.query(api.SubmittedAssignment.id).filter_by(assignment_id=assignment.id).first():
        _refuse_changes(blueprint.assignment, stored, wanted)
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
    db.commit()


def _stored(notebook: Any) -> dict[tuple[Any, str], Any]:
    groups = (
        notebook.grade_cells,
        notebook.solution_cells,
        notebook.task_cells,
        notebook.source_cells,
    )
    return {(type(row), row.name): row for group in groups for row in group}


def _rows(plan: NotebookPlan) -> Rows:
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


def _refuse_changes(assignment: str, stored: dict[str, Rows], wanted: dict[str, Rows]) -> None:
    def graded(notebooks: dict[str, Rows]) -> set[tuple[str, Any]]:
        keys = ((name, key) for name, rows in notebooks.items() for key in rows)
        found = {
            (f"{name}: {key[1]}", key[0]) for name, key in keys if key[0] is not api.SourceCell
        }
        return found | {(f"{name}.ipynb", None) for name in notebooks}

    if changed := sorted({label for label, _ in graded(stored) ^ graded(wanted)}):
        raise GradefitError(
            f"Grading of {assignment} has begun, so graded cells cannot be added or removed "
            f"({', '.join(changed[:4])}). Undo that; to drop an exercise, set its points to 0."
        )
