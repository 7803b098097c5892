"""`gradefit grade` against `nbgrader autograde`, and the other targets for grading."""

import compileall
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

import nbformat

from benchmarks.classes import collect_class, new_course
from benchmarks.measuring import measure, report
from gradefit.course import Course
from gradefit.exercises.verdict import Outcome
from gradefit.files import write_files
from gradefit.judge.graded import verdicts
from gradefit.judge.runner import solved_notebook
from gradefit.notebooks import cells
from gradefit.release.blueprint import make_blueprint

ASSIGNMENTS = ("hw1", "hw2", "hw3", "hw4", "hw5")
SAMPLE = 4  # students, whose notebooks nbgrader is timed on
_ENDLESS = "def {}(*args):\n    while True:\n        pass"
_SCRATCH_WORK = "import pandas, seaborn, sklearn.linear_model\n%timeit sum(range(100))"


def run(folder: Path, students: int) -> None:
    empty = new_course(folder / "empty", ASSIGNMENTS)
    mixed, wrong = _copy(empty, "mixed"), _copy(empty, "wrong")
    for assignment in ASSIGNMENTS:
        collect_class(mixed, assignment, students)
        collect_class(wrong, assignment, students, all_wrong=True)
    single = _copy(mixed, "single")
    print(f"{students} students on {', '.join(ASSIGNMENTS)}", flush=True)

    ours = measure("gradefit", "grade", cwd=mixed.root)
    report("gradefit grade", ours)
    theirs = _nbgrader_on_class(mixed, students)
    report(f"nbgrader autograde, from {SAMPLE} students", f"{theirs:.0f} s")
    report("  times faster (target 20)", f"{theirs / ours.wall:.1f}")
    one_job = measure("gradefit", "grade", "--jobs", 1, cwd=single.root)
    report("gradefit grade --jobs 1", one_job)
    report("  times faster (target 11)", f"{theirs / one_job.wall:.1f}")
    all_wrong = measure("gradefit", "grade", cwd=wrong.root)
    report("every answer wrong", all_wrong)
    report("  against the mixed class (target 3)", f"{all_wrong.wall / ours.wall:.1f}")
    _edit_prose(mixed)
    edited = measure("gradefit", "grade", cwd=mixed.root)
    report("after an edit to the prose and the rubrics", edited)
    report("  against a full run (target 5%)", f"{edited.wall / ours.wall:.1%}")
    _with_scratch_work(_copy(empty, "scratch"), students)
    _cold_start(_copy(empty, "cold"))
    report("endless loops in three answers (target 12 s)", _endless(_copy(empty, "endless")))


def _copy(course: Course, name: str) -> Course:
    return Course.find(shutil.copytree(course.root, course.root.with_name(name)))


def _for_nbgrader(course: Course, assignments: tuple[str, ...]) -> Path:
    """The same course and its first submissions, with no configuration."""
    plain = course.root.with_name(f"{course.root.name}-plain")
    for part in ("grader_tests", "reference_impl"):
        compileall.compile_dir(shutil.copytree(course.root / part, plain / part), quiet=1)
    for name in assignments:
        source = shutil.copytree(course.source(name), plain / "source" / name)
        # The students' file, or nbgrader would be timed working out the self-checks as well.
        shutil.copy(course.release(name) / f"{name}_selfcheck.py", source / "selfcheck.py")
        for student in islice(_without_endless_loops(course, name), SAMPLE):
            shutil.copytree(course.submitted(student, name), plain / "submitted" / student / name)
        measure("nbgrader", "generate_assignment", name, cwd=plain, path=plain)
    return plain


def _without_endless_loops(course: Course, assignment: str) -> Iterator[str]:
    """One such answer would cost nbgrader minutes, which scaling a sample would multiply."""
    for student in sorted(course.submitters(assignment)):
        paths = course.autograded(student, assignment).glob("*.ipynb")
        found = (v for path in paths for v in verdicts(nbformat.read(path, 4)).values())
        if all(verdict.outcome is not Outcome.OUT_OF_RESOURCES for verdict in found):
            yield student


def _nbgrader_on_class(course: Course, students: int) -> float:
    """Its time on the sample, scaled to the class. Its start-up is counted once, not scaled."""
    plain, seconds = _for_nbgrader(course, ASSIGNMENTS), 0.0
    for name in ASSIGNMENTS:
        sample = measure("nbgrader", "autograde", name, cwd=plain, path=plain).wall
        idle = measure("nbgrader", "autograde", name, cwd=plain, path=plain).wall
        seconds += idle + (sample - idle) * students / min(SAMPLE, students)
    return seconds


def _edit_prose(course: Course) -> None:
    for path in course.root.glob("source/*/*.ipynb"):
        notebook = nbformat.read(path, 4)
        notebook.cells[0].source += "\n\nOne more sentence."
        for cell in notebook.cells:
            if cell.cell_type == "markdown" and cells.is_answer(cell):
                cell.source += "\n  - One more note for the marker."
        nbformat.write(notebook, path)


def _with_scratch_work(course: Course, students: int) -> None:
    collect_class(course, "hw1", students)
    tidy = measure("gradefit", "grade", cwd=_copy(course, "tidy").root)
    for path in sorted(course.root.glob("submitted/*/hw1/*.ipynb"))[::3]:
        notebook = nbformat.read(path, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(_SCRATCH_WORK))
        nbformat.write(notebook, path)
    untidy = measure("gradefit", "grade", cwd=course.root)
    report("hw1 alone", tidy)
    report("  with large imports and %timeit in every third", untidy)


def _cold_start(course: Course) -> None:
    collect_class(course, "hw1", 1)
    plain, times = _for_nbgrader(course, ("hw1",)), range(3)
    copies = [_copy(course, f"cold-{n}").root for n in times]
    ours = median(measure("gradefit", "grade", "hw1", cwd=copy).wall for copy in copies)
    again = ("nbgrader", "autograde", "hw1", "--force")
    theirs = median(measure(*again, cwd=plain, path=plain).wall for _ in times)
    report(
        "one hw1 notebook from a cold start, median of 3", f"{ours:.1f} s; nbgrader {theirs:.1f} s"
    )
    report("  times faster (target 2)", f"{theirs / ours:.1f}")


def _endless(course: Course) -> object:
    blueprint = make_blueprint(course, "hw2")
    [name] = blueprint.notebooks
    notebook = solved_notebook(blueprint, name)
    for cell in notebook.cells:
        if cells.grade_id(cell) in ("cost", "Optimization", "hessian"):
            cell.source = _ENDLESS.format(cells.grade_id(cell))
    text = nbformat.writes(notebook).encode()
    write_files(course.submitted("sample-endless", "hw2"), {f"{name}.ipynb": text})
    return measure("gradefit", "grade", "hw2", cwd=course.root)
