"""Generated classes of distinct sample students."""

import random
import shutil
from pathlib import Path

import nbformat

from gradefit.cli.course_template import template_root
from gradefit.cli.samples import Samples
from gradefit.course import Course
from gradefit.notebooks import cells
from gradefit.release.blueprint import make_blueprint


def write_class(assignment: str, size: int, folder: Path) -> None:
    """A folder for each student. About three answers in four are right, and one in 20 is blank."""
    course = Course.find(template_root())
    samples, blueprint = Samples.load(), make_blueprint(course, assignment)
    for number in range(size):
        student = f"sample-{number:04}"
        skill = random.Random(student).triangular(0.4, 1, 0.95)
        rng = random.Random(f"{student}/{assignment}")
        (folder / student).mkdir(parents=True)
        for name, plan in blueprint.notebooks.items():
            notebook = samples.notebook(blueprint, name, rng, skill, effort=0.95)
            for cell, stub in zip(notebook.cells, plan.released.cells, strict=True):
                if cells.is_answer(cell) and cell.source != stub.source:
                    cell.source += f"\n# {student}"  # no two answers have the same text
            nbformat.write(notebook, folder / student / f"{name}.ipynb")


def unconfigured_copy(course: Course, folder: Path) -> None:
    """The same course and submissions, for plain nbgrader."""
    for part in ("source", "submitted", "grader_tests", "reference_impl"):
        shutil.copytree(course.root / part, folder / part)
    for assignment in course.assignments():
        # The students' file, or nbgrader would be timed working out the self-checks as well.
        shutil.copy(course.release(assignment) / "selfcheck.py", folder / "source" / assignment)
