"""Alt text, sliders and the closing list, as a student's kernel runs them."""

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from gradefit.exercises import Close, Exercise, call
from gradefit.release.selfcheck_file import selfcheck_source
from gradefit.runtime.values import show

DRAW = """
import matplotlib.pyplot as plt
from selfcheck import show_figure, slider
def draw(rate):
    plt.subplots()[1].plot([0, rate])
    show_figure(f'A line of slope "{rate}"')
slider(draw, rate=([0.5, 1, 2], 1))
"""
MOVE = """
import gc, ipywidgets
[control] = [each for each in gc.get_objects() if type(each) is ipywidgets.SelectionSlider]
control.value = 2
"""


def declared(name):
    def reference(x):
        return 2 * x

    reference.__name__ = name
    exercise = Exercise(reference, compare=Close(rtol=1e-7, why="Rounding."))
    exercise.self_check(lambda rng: [call(np.array([1.0, 3.0]))])
    return exercise


SOURCE = selfcheck_source(map(declared, ["blank", "right", "also_right", "wrong"]))


def test_progress_lists_each_answer_in_the_notebooks_order(capsys):
    released = {"__name__": "selfcheck"}
    exec(SOURCE, released)
    code = "also_right = right = lambda x: x + x\nwrong = lambda x: print(x)\nprogress()"
    exec(code, {"progress": released["progress"]})
    assert capsys.readouterr().out.splitlines()[:3] == [
        "Passing (2): also_right, right",
        "Failing (1): wrong",
        "Blank (1): blank",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "widgets", "slope"),
    [(["import sys; sys.modules['ipywidgets'] = None", DRAW], 0, 1), (["", DRAW, MOVE], 1, 2)],
)
def test_a_slider_redraws_its_figure_or_leaves_it_still(
    tmp_path, monkeypatch, cells, widgets, slope
):
    monkeypatch.delenv("MPLBACKEND")
    (tmp_path / "selfcheck.py").write_text(SOURCE, "utf-8")
    notebook = new_notebook(cells=list(map(new_code_cell, cells)))
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    nbformat.validate(notebook)
    *controls, figure = notebook.cells[1].outputs
    assert len(controls) == widgets
    assert figure.data["text/plain"] == f'A line of slope "{slope}"'
    assert f'alt="A line of slope &quot;{slope}&quot;"' in figure.data["text/html"]
    assert f"base64,{figure.data['image/png']}" in figure.data["text/html"]


def test_a_large_table_is_shown_by_its_size():
    table = pd.DataFrame(np.ones((200, 13)))
    assert show(table) == "<DataFrame 200 × 13>"
    assert show(table.iloc[:2, :1]) == "DataFrame({0: [1.0, 1.0]})"
