"""Reading the instructor's notebooks and files in source/, which are never changed."""

import fnmatch
import json
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.notebooks import cells
from gradefit.notebooks.files_cell import is_files_cell
from gradefit.notebooks.markup import give_roles

PROSE_SUFFIX = ".md"
_NEVER_RELEASED = [".*", "*~", "*.pyc", "__pycache__"]
_PLACEHOLDER = re.compile(r"\{points:\s*([\w.-]+)\s*\}")
_OTTER = re.compile(r"^#* *(BEGIN (QUESTION|ASSIGNMENT)|ASSIGNMENT CONFIG)|otter\.Notebook", re.M)


def read_notebooks(course: Course, assignment: str) -> dict[str, NotebookNode]:
    return {path.stem: read_source(path) for path in notebooks_in(course.source(assignment))}


def read_source(path: Path) -> NotebookNode:
    """The notebook, with each cell's role in today's nbgrader metadata."""
    notebook = read_as_saved(path)
    if not any(map(cells.grade_id, notebook.cells)):
        for number, cell in enumerate(notebook.cells, start=1):
            if found := _OTTER.search(cell.source):
                raise GradefitError(
                    f"{_label(path)} is in Otter's format: cell {number} has `{found[0]}`. Delete "
                    "Otter's own cells, put each solution between `### BEGIN SOLUTION` and "
                    "`### END SOLUTION`, and turn its tests into a cell of example calls that "
                    "starts `### EXERCISE name, 5 points`. See docs/exercises.md."
                )
    for cell in notebook.cells:
        if cell.metadata.get("nbgrader", {"schema_version": 3}).get("schema_version", 0) < 3:
            from nbgrader.nbgraderformat import MetadataValidator

            MetadataValidator().upgrade_cell_metadata(cell)
    give_roles(notebook, _label(path))
    # A source may have begun as a copy of a handout.
    notebook.cells = [cell for cell in notebook.cells if not is_files_cell(cell.source)]
    return notebook


def read_as_saved(path: Path) -> NotebookNode:
    try:
        stored = json.loads(path.read_bytes())
        notebook: NotebookNode = nbformat.v4.to_notebook(stored)
        if notebook.nbformat != 4:
            raise ValueError("save it as notebook format 4")
    except (ValueError, AttributeError, TypeError, KeyError) as error:
        raise GradefitError(f"{_label(path)} is not a notebook: {error}.") from error
    for cell in notebook.cells:
        cell.source = cell.source.replace("\r\n", "\n")
    return notebook


def notebooks_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"))


def _label(path: Path) -> str:
    return "/".join(path.parts[-3:])


def read_files(course: Course, assignment: str) -> dict[str, bytes]:
    """Everything that is released beside the notebooks, by its path within the folder."""
    folder = course.source(assignment)
    ignored = [*_NEVER_RELEASED, *course.option("ignore", ["feedback"])]
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if any(fnmatch.filter(parts, pattern) for pattern in ignored):
            continue
        if path.is_symlink() and path.is_dir():
            raise GradefitError(f"{path.relative_to(course.root)} links to a folder: copy it in.")
        if path.is_file() and not (len(parts) == 1 and path.suffix == ".ipynb"):
            files["/".join(parts)] = path.read_bytes()
    return files


def fill_in_points(notebook: NotebookNode, label: str) -> None:
    """Fill in `{points:NAME}` in prose. NAME is an exercise, a graded cell's id, or `total`."""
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
                    f"{label}, cell {cells.label(cell, number + 1)}, says {{points:{name}}}, "
                    f"but no exercise or graded cell is called {name}. Correct or delete it."
                )
        cell.source = _PLACEHOLDER.sub(lambda found: f"{points[found[1]]:g}", cell.source)
