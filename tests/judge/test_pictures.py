"""The instructor's pictures are reused only where a student's run would have shown the same."""

import json
from collections import Counter
from dataclasses import replace
from unittest import mock

import nbformat
import numpy as np
import pytest
from support import ROOT, copy_course, find_cell, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.judge.grader import open_grader
from gradefit.judge.pictures import Pictures, load_pictures
from gradefit.judge.pool import draw_pictures
from gradefit.release.blueprint import make_blueprint
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.inside.deferred_figures import Recording
from gradefit.sandbox.messages import DEFERRED
from gradefit.sandbox.worker import Worker

RIGHT = "def double(x):\n    return 2 * x"
GIVEN = {
    "setup": """
import matplotlib.pyplot as plt, numpy as np
from _selfcheck.selfcheck.figures import show_figure
plt.rcParams["figure.figsize"] = 1.5, 1
x = np.loadtxt("x.csv") / 7
""",
    "uses_answer": """
def draw():
    _, (left, right) = plt.subplots(1, 2)
    left.axis("off"), right.axis("off")
    left.plot(x, double(x), "o")
    print("between")
    right.spines["top"].set_visible(False)
    show_figure("Doubled.")
    print("after")
draw()
""",
    "leaves_axes": 'figure, ax = plt.subplots()\nax.axis("off")\nax.plot(x)\nprint("not shown yet")',
    "reads": '_, own = plt.subplots()\nown.axis("off")\nprint(own.get_xlim())\nplt.show()',
}
# Each answer, with the figures that its worker has to draw, and the times that it is run.
STUDENTS = {
    "right": (RIGHT, 0, 1),
    "rounding": ("def double(x): return x / 3 * 6 + 1e-15", 0, 1),
    "wrong": ("def double(x): return x**2", 1, 1),
    "style": (f"{RIGHT}\nplt.rcParams['figure.facecolor'] = 'red'", 2, 1),
    "data": (f"{RIGHT}\nx[0] = 5", 2, 1),
    "wrong-shape": ("def double(x): return x[1:]", 1, 2),
    "draws-too": ("def double(x):\n    plt.plot([3, 1])\n    return 2 * x", 0, 2),
    "retina": (f"{RIGHT}\n%config InlineBackend.figure_format = 'retina'", 0, 1),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = copy_course(tmp_path_factory.mktemp("course"))
    given = [nbgrader_cell("given", name, source.strip()) for name, source in GIVEN.items()]
    answer = nbgrader_cell("answer", "double", f"### BEGIN SOLUTION\n{RIGHT}\n### END SOLUTION")
    write_notebook(root / "source/ps/figures.ipynb", [given[0], answer, *given[1:]])
    (root / "source/ps/x.csv").write_text("1\n2\n4\n")
    return Course.find(root)


@pytest.fixture(scope="module")
def grader(course):
    own_cache = mock.patch("gradefit.judge.pictures.cache_folder", lambda: course.root / "cache")
    with own_cache, open_grader(course, ["ps"], confined=not why_not_confinable()) as grader:
        draw_pictures(grader, ["ps"], jobs=1)
        yield grader


def shown(grader, pictures, answer, last=""):
    """The notebook's outputs, and the kinds of request that it took."""
    notebook = nbformat.from_dict(grader.blueprints["ps"].notebooks["figures"].released)
    find_cell(notebook, "double").source = answer
    notebook.cells.append(nbformat.v4.new_code_cell(last))
    request, begin = (
        mock.patch.object(Worker, name, autospec=True, side_effect=getattr(Worker, name))
        for name in ("request", "begin")
    )
    with request as requests, begin as begins:
        replace(grader, pictures=pictures).runner("ps", "figures").run(notebook)
    calls = (*requests.call_args_list, *begins.call_args_list)
    kinds = Counter(type(call.args[1]).__name__ for call in calls)
    return [cell.outputs for cell in notebook.cells], kinds


@pytest.mark.parametrize("student", STUDENTS)
def test_a_notebook_shows_the_same_with_and_without_reuse(grader, student):
    answer, drawn, runs = STUDENTS[student]
    outputs, kinds = shown(grader, grader.pictures, answer)
    assert outputs == shown(grader, {}, answer)[0]
    assert json.dumps(outputs).count("image/png") >= 3
    assert (kinds["Draw"], kinds["Begin"]) == (drawn, runs)


def test_axes_that_a_given_cell_left_are_real_for_the_student(grader):
    outputs, _ = shown(
        grader, grader.pictures, RIGHT, "print(isinstance(ax, plt.Axes), len(ax.lines))"
    )
    assert outputs[-1][0].text == "True 1\n"


@pytest.mark.parametrize(
    ("digests", "expected"),
    [
        ("b", ["kept b"]),  # the first figure is missing
        ("xb", ["drawn x", "kept b"]),
        ("xyb", ["drawn x", "drawn y", "drawn b"]),  # more than the cell has, so guesses
    ],
)
def test_a_picture_is_found_by_its_digest_within_the_cell(digests, expected):
    pictures = Pictures({"cell": [(each, [{"text": f"kept {each}"}]) for each in "ab"]})
    outputs = [{"data": {DEFERRED: each}} for each in digests]
    filled = pictures.filled_in("cell", outputs, lambda digest: [{"text": f"drawn {digest}"}])
    assert [output["text"] for output in filled] == expected


def test_nothing_that_a_student_draws_is_kept(grader):
    shown(grader, grader.pictures, STUDENTS["wrong"][0])
    shown(grader, grader.pictures, STUDENTS["draws-too"][0])
    assert grader.pictures["ps"] == load_pictures(grader.blueprints["ps"])


def test_stored_pictures_last_until_what_they_rest_on_changes(grader, course):
    assert len(load_pictures(make_blueprint(course, "ps"))["figures"].of_cell) == 2
    with mock.patch.dict(grader.blueprints["ps"].files, {"x.csv": b"1\n2\n5\n"}):
        assert load_pictures(grader.blueprints["ps"]) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"]]}}}", b""),  # cut short
        (b'.json"', b'x.json"'),  # another assignment's
        (b'"image/png":"iVBORw0KGgoAAAANSUhEUgAA', b'"image/png":"iVBORw0KGgoAAAANSUhEUgAB'),
        (b'"image/png":"', b'"image/png":"\\"><script>'),
        (b'"image/png"', b'"image/svg+xml"'),
        (b'"text/plain"', b'"text/html":"<script></script>","text/plain"'),
        (b'"display_data"', b'"error"'),
        (b'"metadata":{}', b'"metadata":{"width":"1 onload=x"}'),
    ],
)
def test_a_damaged_or_foreign_store_counts_as_none(grader, course, old, new):
    [file] = course.root.glob("cache/pictures/*")
    whole = file.read_bytes()
    assert load_pictures(grader.blueprints["ps"])
    file.write_bytes(whole.replace(old, new, 1))
    loaded = load_pictures(grader.blueprints["ps"])
    file.write_bytes(whole)
    assert loaded is None


@pytest.mark.slow
def test_the_course_reuses_every_figure_that_no_answer_draws():
    course = Course.find(ROOT)
    with open_grader(course, course.assignments(), confined=not why_not_confinable()) as grader:
        grader.pictures.clear()
        for assignment, blueprint in grader.blueprints.items():
            for name in blueprint.notebooks:
                runner = grader.runner(assignment, name)
                pictures, solved = runner.draw_pictures(), runner.solved()
                runner.run(solved)
                drawing = [n for n in blueprint.exercises if n.startswith("plot_")]
                for cell in solved.cells:
                    real = [o for o in cell.get("outputs", []) if "image/png" in o.get("data", {})]
                    reused = [o for _, its in pictures.of_cell.get(cell.source, []) for o in its]
                    assert reused == real or any(n in cell.source for n in drawing), cell.id


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([1.0, 1e-16], [1.0, 1e-17]),  # on a logarithmic axis
        ([1e9, 1e9 + 1], [1e9, 1e9 + 2]),
        (np.array([1e9, 1e9 + 1, np.nan]), np.array([1e9, 1e9 + 2, np.nan])),
        (np.zeros((2, 3)), np.zeros((3, 2))),
        ("1", 1),
    ],
)
def test_values_that_could_look_different_have_different_digests(one, other):
    def digest(value):
        recording = Recording(pytest.fail)
        recording.add(print, value)
        return recording.close()

    assert digest(one) == digest(one) != digest(other)
