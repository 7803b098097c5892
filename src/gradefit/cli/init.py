"""`gradefit init` and `gradefit new`."""

import keyword
import re
from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.course_template import write_course
from gradefit.cli.options import CourseLanguage
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import write_atomically
from gradefit.languages import Language
from gradefit.names import COURSE_PACKAGES

_TASK = """\
## Exercise 1: `spread` ({points:spread} points)

Return the distance between the smallest value and the largest."""

_ANSWER = '''\
def spread(values):
    """values: shape (m,). Returns one number. For [3, 8, 5] it is 5."""
    ### BEGIN SOLUTION
    return np.max(values) - np.min(values)
    ### END SOLUTION'''

_CALLS = """\
### EXERCISE spread, 8 points
spread(np.array([4, 9, 2, 7]))
### BEGIN HIDDEN TESTS
rng = np.random.default_rng(0)
for m in (3, 8, 50):
    spread(rng.normal(0, 10, m).round(2))  # Values of both signs
spread(rng.integers(1, 90, 7))  # Whole numbers
### END HIDDEN TESTS"""

_QUESTION = """\
### QUESTION outlier, 2 points
## Written question ({points:outlier} points)

When is the spread a poor summary of the data?

**Model answer.** When one value is far from the rest, because only the two extremes count.

**Rubric.**

- [ ] 2 points: Says that one extreme value decides it."""


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    language: CourseLanguage = Language.ENGLISH,
) -> None:
    """Write a new course folder, with all the assignments and their handouts."""
    from gradefit.release.writing import write_handouts, write_release

    write_course(folder, language)
    course = Course.find(folder)
    for assignment in course.assignments():
        if language is not Language.ENGLISH:  # only the English release ships
            from gradefit.release.blueprint import make_blueprint

            write_release(course, assignment, make_blueprint(course, assignment).release_files())
        write_handouts(course, assignment)
    notebooks = sorted(folder.glob("release/*/*.ipynb"))
    terminal.table(
        ["Assignment", "Hand out", "Or"],
        [(p.parent.name, f"handouts/{p.name}", f"handouts/{p.parent.name}.zip") for p in notebooks],
    )
    terminal.say(
        f"The course is in {folder}. It holds the solutions: give students only what is in "
        "handouts/ or release/."
    )


def new(
    assignment: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Such as hw7.")],
) -> None:
    """Start an assignment: a small one that works, for you to change."""
    if not re.fullmatch(r"[A-Za-z]\w*", assignment, re.ASCII) or keyword.iskeyword(assignment):
        raise GradefitError(
            f"{assignment!r} cannot name an assignment, since Python must import its tests. "
            "Use letters, digits and underscores, as in hw7."
        )
    course = Course.find()
    modules = [course.root / package / assignment for package in COURSE_PACKAGES]
    with course.locked():
        for path in (course.source(assignment), *modules, *(m.with_suffix(".py") for m in modules)):
            if path.exists():
                raise GradefitError(f"{path} is there already. Choose another name.")
        notebook = course.source(assignment) / f"{assignment}.ipynb"
        write_atomically(notebook, _starter_notebook(assignment))
    terminal.say(
        f"Wrote {notebook}\n"
        f"Edit it, then run `gradefit audit {assignment}` and `gradefit build {assignment}`."
    )


def _starter_notebook(assignment: str) -> str:
    """One notebook, with an exercise and a written question."""
    from nbformat import writes
    from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

    cells = [
        new_markdown_cell(f"# {assignment} ({{points:total}} points)", id="title"),
        new_code_cell("import numpy as np", id="setup"),
        new_markdown_cell(_TASK, id="task_spread"),
        new_code_cell(_ANSWER, id="spread"),
        new_code_cell(_CALLS, id="calls"),
        new_markdown_cell(_QUESTION, id="outlier"),
    ]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return f"{writes(new_notebook(cells=cells, metadata={'kernelspec': kernel}))}\n"
