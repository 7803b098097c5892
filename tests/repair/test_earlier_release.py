"""Work on a release that the instructor has since changed."""

import nbformat
import pytest
from classroom import function_cell, hidden
from nbformat.v4 import new_markdown_cell
from support import copy_course, find_cell, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.notebooks import cells
from gradefit.release.blueprint import make_blueprint
from gradefit.repair import read_submission


def prose(name, text):
    return new_markdown_cell(text, metadata=nbgrader_cell("given", name, "").metadata)


def exercise(name):
    test = f"{name}(1)\n{hidden(f'assert {name}(1)')}"
    return [function_cell(name, "x", "return x"), nbgrader_cell("test", f"test_{name}", test, 1)]


KEPT = [*exercise("double"), *exercise("halve"), nbgrader_cell("written", "why", "So.", 1)]
OLD = [
    nbgrader_cell("given", "setup", "import math"),
    nbgrader_cell("given", "unit", "ONE = 1"),
    nbgrader_cell("given", "constants", "TWO = 2 * ONE"),
    nbgrader_cell("given", "figure", "size = 3\nprint(size)"),
    *exercise("dropped"),
    *KEPT,
    prose("farewell", "That is all that there is to say about it."),
]
NEW = [
    nbgrader_cell("given", "setup", "import math, sys"),
    prose("welcome", "Read this first."),
    *KEPT,
    nbgrader_cell("given", "progress", "print('done')"),
]


@pytest.fixture
def repair(tmp_path):
    def released(source):
        write_notebook(copy_course(tmp_path) / "source/ps/ps.ipynb", source)
        return make_blueprint(Course.find(tmp_path), "ps").notebooks["ps"].released

    def repair(source, answer, deleted=""):
        work = released(source)
        find_cell(work, "double").source = f"def double(x):\n    return {answer}"
        work.cells = [cell for cell in work.cells if cells.grade_id(cell) != deleted]
        (tmp_path / "ann").mkdir(exist_ok=True)
        nbformat.write(work, tmp_path / "ann/ps.ipynb")
        return read_submission(tmp_path / "ann", {"ps": released(NEW)})["ps"]

    return repair


def test_it_reads_as_work_on_the_present_release(repair):
    earlier, present = repair(OLD, "2 * x"), repair(NEW, "2 * x")
    assert earlier.repairs == []
    assert [c.source for c in earlier.notebook.cells] == [c.source for c in present.notebook.cells]


def test_dropped_cells_that_an_answer_uses_are_kept(repair):
    own = [c.source for c in repair(OLD, "TWO * x").notebook.cells if not cells.grade_id(c)]
    assert own == ["ONE = 1", "TWO = 2 * ONE"]


def test_what_the_student_deleted_is_still_recorded(repair):
    assert repair(NEW, "x", "progress").repairs == ["Put back deleted cells: progress."]
    assert repair(OLD, "x", "test_halve").repairs == ["Put back deleted cells: test_halve."]
