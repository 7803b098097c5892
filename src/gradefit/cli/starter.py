"""What `gradefit new` writes: an assignment with one of each kind of cell."""

from pathlib import Path
from string import Template
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gradefit.course import Course
from gradefit.names import REFERENCE_PACKAGE, SELF_CHECK_FILE, TESTS_PACKAGE

_SELF_CHECKS = '''\
"""Self-checks worked out from grader_tests. `gradefit build` releases a stand-alone copy."""

from gradefit.exercises import live_progress, live_self_checks, show_figure, slider

self_check, answered = live_self_checks("$name")
progress = live_progress("$name")
'''

_REFERENCE = '''\
"""The mathematics of $name."""

import numpy as np


def spread(values):
    """The largest value minus the smallest."""
    return np.ptp(values)
'''

_TESTS = '''\
"""Hidden tests of $name."""

import numpy as np

from gradefit.exercises import Close, Exercise, call
from reference_impl import $name as reference

spread = Exercise(reference.spread, compare=Close(rtol=1e-7, why="It is one subtraction."))


@spread.check(weight=1)
def any_order(rng):
    """Values of both signs, in any order"""
    for m in (3, 8, 50):
        yield call(rng.normal(0, 10, m).round(2))


@spread.self_check
def small_examples(rng):
    yield call(np.array([4, 9, 2, 7]))
    yield call(np.array([0.5, -3.0, 1.0]))


@spread.mistake
def last_minus_first(values):
    """This is the last value minus the first. Are the values always sorted?"""
    return values[-1] - values[0]
'''

_TITLE = """\
# $name

**Time:** about 10 minutes. **You need:** numpy arrays.

| Exercise | Points |
| --- | ---: |
| 1. `spread` | {points:spread} |
| Written question | {points:written_outlier} |
| **Total** | **{points:total}** |"""

_SETUP = """\
import matplotlib.pyplot as plt
import numpy as np

from selfcheck import answered, progress, self_check, show_figure, slider"""

_FIGURE = """\
def show_values(last):
    _, ax = plt.subplots(figsize=(6, 2))
    ax.plot([3, 5, 6, last], np.zeros(4), "o")
    ax.set(xlim=(0, 31), yticks=[], xlabel="Value")
    show_figure(f"Four values on a line: 3, 5, 6 and {last}.")


slider(show_values, last=(range(7, 31), 8))"""

_TASK = """\
### Exercise 1: `spread` ({points:spread} points)

Return the distance between the smallest value and the largest."""

_ANSWER = '''\
def spread(values):
    """values: shape (m,). Returns one number. For [3, 8, 5] it is 5."""
    ### BEGIN SOLUTION
    return np.max(values) - np.min(values)
    ### END SOLUTION'''

_TEST = """\
self_check("spread")
### BEGIN HIDDEN TESTS
from grader_tests import $name
$name.spread.grade(spread)
### END HIDDEN TESTS"""

_USE = """\
if answered("spread"):
    print("The spread of 3, 5, 6 and 30:", spread(np.array([3, 5, 6, 30])))"""

_QUESTION = """\
### Written question ({points:written_outlier} points)

When is the spread a poor summary of the data?"""

_MODEL_ANSWER = """\
**Model answer.** When one value is far from the rest, because only the two extremes count.

**Rubric.**

- [ ] 2 points: Says that one extreme value decides it."""

# Each cell's id, kind, text and role in nbgrader.
_CELLS: list[tuple[str, str, str, dict[str, int]]] = [
    ("title", "markdown", _TITLE, {"locked": True}),
    ("setup", "code", _SETUP, {"locked": True}),
    ("figure_values", "code", _FIGURE, {"locked": True}),
    ("task_spread", "markdown", _TASK, {"locked": True}),
    ("spread", "code", _ANSWER, {"solution": True}),
    ("test_spread", "code", _TEST, {"locked": True, "grade": True, "points": 8}),
    ("use_spread", "code", _USE, {"locked": True}),
    ("task_written_outlier", "markdown", _QUESTION, {"locked": True}),
    ("written_outlier", "markdown", _MODEL_ANSWER, {"solution": True, "grade": True, "points": 2}),
    ("progress", "code", "progress()", {"locked": True}),
]


def starter_files(course: Course, assignment: str) -> dict[Path, str]:
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = new_notebook(metadata={"kernelspec": kernel})
    for name, kind, text, role in _CELLS:
        plain = dict.fromkeys(("grade", "solution", "locked", "task"), False)
        metadata = {"nbgrader": {"schema_version": 3, "grade_id": name, **plain, **role}}
        new_cell: Any = new_code_cell if kind == "code" else new_markdown_cell
        notebook.cells.append(new_cell(text, id=name, metadata=metadata))
    templates = {
        course.source(assignment) / f"{assignment}.ipynb": f"{nbformat.writes(notebook)}\n",
        course.source(assignment) / SELF_CHECK_FILE: _SELF_CHECKS,
        course.root / TESTS_PACKAGE / assignment / "__init__.py": _TESTS,
        course.root / REFERENCE_PACKAGE / f"{assignment}.py": _REFERENCE,
    }
    return {path: Template(text).substitute(name=assignment) for path, text in templates.items()}
