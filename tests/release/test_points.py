"""Points are written once, and the prose follows them."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gradefit.errors import GradefitError
from gradefit.notebooks.source import fill_in_points


def filled(text):
    graded = [
        new_code_cell(metadata={"nbgrader": {"grade": True, "grade_id": name, "points": points}})
        for name, points in (("test_mse", 2.5), ("written", 10))
    ]
    notebook = new_notebook(cells=[new_markdown_cell(text), *graded])
    fill_in_points(notebook, "hw1/lab.ipynb")
    return notebook.cells[0].source


def test_each_placeholder_gets_its_points():
    text = r"{points:mse} + {points: written} = {points:total}, and $\text{points}$"
    assert filled(text) == r"2.5 + 10 = 12.5, and $\text{points}$"


def test_a_dropped_exercise_is_pointed_out():
    with pytest.raises(GradefitError, match=r"hw1/lab.ipynb, cell 1, says \{points:predict\}"):
        filled("({points:predict} points)")
