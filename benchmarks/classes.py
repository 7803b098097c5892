"""Generated classes of distinct sample students."""

import json
import random
import shutil
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import nbformat

from benchmarks.measuring import Cost, measure
from gradefit.cli.course_template import template_root
from gradefit.cli.samples import Answer, Samples
from gradefit.course import Course
from gradefit.notebooks import cells
from gradefit.release.blueprint import make_blueprint


def new_course(folder: Path, assignments: Collection[str]) -> Course:
    """A built course, with only these assignments."""
    measure("gradefit", "init", folder.name, cwd=folder.parent)
    for part in (*folder.glob("source/*"), *folder.glob("release/*")):
        if part.name not in assignments:
            shutil.rmtree(part)
    measure("gradefit", "build", cwd=folder)
    return Course.find(folder)


def unseen_samples() -> Samples:
    """The blind trial's answers, which grading was not tuned to."""
    cases = json.loads(Path(__file__).with_name("answers.json").read_bytes())
    answers = [Answer(c["id"], c["exercise"], c["label"], c["bug"], c["code"]) for c in cases]
    return replace(Samples.load(), answers=answers)


def collect_class(
    course: Course,
    assignment: str,
    size: int,
    all_wrong: bool = False,
    samples: Samples | None = None,
) -> Cost:
    download = course.root.parent / "download"
    write_class(assignment, size, download, all_wrong, samples)
    cost = measure("gradefit", "collect", assignment, download, cwd=course.root)
    shutil.rmtree(download)
    return cost


def write_class(
    assignment: str,
    size: int,
    folder: Path,
    all_wrong: bool = False,
    samples: Samples | None = None,
) -> None:
    """A folder for each student. About three answers in four are right, and one in 20 is blank."""
    course = Course.find(template_root())
    samples, blueprint = samples or Samples.load(), make_blueprint(course, assignment)
    for number in range(size):
        student = f"sample-{number:04}"
        habits = (0, 1) if all_wrong else (random.Random(student).triangular(0.4, 1, 0.95), 0.95)
        rng = random.Random(f"{student}/{assignment}")
        (folder / student).mkdir(parents=True)
        for name, plan in blueprint.notebooks.items():
            notebook = samples.notebook(blueprint, name, rng, *habits)
            for cell, stub in zip(notebook.cells, plan.released.cells, strict=True):
                if cells.is_answer(cell) and cell.source != stub.source:
                    cell.source += f"\n# {student}"  # no two answers have the same text
            nbformat.write(notebook, folder / student / f"{name}.ipynb")
