"""Filling in `{points:NAME}`, so that a notebook's prose follows its cells' points."""

import re

from nbformat import NotebookNode

from gradefit.errors import GradefitError
from gradefit.notebooks import cells

_PLACEHOLDER = re.compile(r"\{points:\s*([\w.-]+)\s*\}")


def fill_in_points(notebook: NotebookNode, label: str) -> None:
    """NAME is an exercise, the id of a cell with points, or `total`."""
    graded = [cell for cell in notebook.cells if cells.has_points(cell)]
    points = {cells.exercise_name(cell): cells.points(cell) for cell in graded}
    points |= {cells.grade_id(cell): cells.points(cell) for cell in graded}
    points["total"] = sum(map(cells.points, graded))
    for number, cell in enumerate(notebook.cells):
        if cell.cell_type != "markdown":
            continue
        for name in _PLACEHOLDER.findall(cell.source):
            if name not in points:
                raise GradefitError(
                    f"{label}, cell {cells.grade_id(cell) or number + 1}, says {{points:{name}}}, "
                    f"but no exercise or graded cell is called {name}. Correct or delete it."
                )
        cell.source = _PLACEHOLDER.sub(lambda found: f"{points[found[1]]:g}", cell.source)
