"""`gradefit.grade_submission`, and each course getting its own code."""

import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from classroom import function_cell, hand_in, hidden
from support import copy_course, nbgrader_cell, write_notebook

import gradefit
from gradefit.exercises.loading import load_exercises, make_importable


def test_a_lone_notebook_is_graded_from_a_thread_and_nothing_else_changes(tmp_path):
    course = copy_course(tmp_path / "course", "hw1")
    downloads = hand_in(course, "ada", "hw1", after={"end": "import os; print(os.listdir())"})
    other = hand_in(course, "bo", "hw1", {"mse": "def mse(y, y_hat): return 0"})
    shutil.copy(other / "least_squares.ipynb", downloads / "bo.ipynb")
    (downloads / "private.txt").write_text("not Ada's")
    grade = gradefit.grade_submission

    def state():
        files = {path: path.is_file() and path.read_bytes() for path in course.rglob("*")}
        modules = {n: m for n, m in sys.modules.items() if n.startswith(("grader_", "reference_"))}
        return files, modules, sys.path[:], Path.cwd(), signal.getsignal(signal.SIGINT)

    before = state()
    with ThreadPoolExecutor(1) as thread:
        path = str(downloads / "least_squares.ipynb")
        result = thread.submit(grade, str(course), "hw1", path).result()
    assert state() == before
    assert (result.score, result.max_score, result.held) == (90, 90, [])
    assert result.verdicts["mse"].outcome == "right"
    listing = result.notebooks["least_squares"].cells[-1].outputs[0].text
    assert "transistors.csv" in listing
    assert "private.txt" not in listing


def write_course(folder, factor):
    """Its hidden test, tests and reference all rest on one number in a top-level module."""
    test = hidden("from reference_impl.sums import scale\nassert scale_up(5) == scale(5)")
    cells = [function_cell("scale_up", "x", "return 2 * x"), nbgrader_cell("test", "t", test, 3)]
    write_notebook(copy_course(folder) / "source/ps/sums.ipynb", cells)
    for name, text in {
        "constants.py": f"FACTOR = {factor}",
        "reference_impl/sums.py": "from constants import FACTOR\nscale = lambda x: FACTOR * x",
        "grader_tests/__init__.py": "",
        "grader_tests/ps.py": "from reference_impl.sums import scale",
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_a_hidden_test_gets_its_own_courses_code_whatever_the_caller_has_loaded(tmp_path):
    double, triple = write_course(tmp_path / "double", 2), write_course(tmp_path / "triple", 3)
    work = shutil.copytree(double / "source/ps", tmp_path / "work")
    load_exercises(triple, "ps")
    assert gradefit.grade_submission(double, "ps", work).score == 3
    make_importable(tmp_path)
    assert not list(tmp_path.rglob("__pycache__"))


def test_loading_follows_the_course_and_its_edits(tmp_path):
    double, triple = write_course(tmp_path / "double", 2), write_course(tmp_path / "triple", 3)

    def tests_of(course):
        load_exercises(course, "ps")
        return sys.modules["grader_tests.ps"]

    assert [tests_of(course).scale(1) for course in (double, triple, double)] == [2, 3, 2]
    assert tests_of(double) is tests_of(double)
    (double / "constants.py").write_text("FACTOR = 4")
    assert tests_of(double).scale(1) == 4
    make_importable(tmp_path)
    assert not {"constants", "reference_impl", "reference_impl.sums"} & sys.modules.keys()
    assert not {str(double), str(triple)} & set(sys.path)
    assert not list(tmp_path.rglob("__pycache__"))


def test_what_cannot_be_graded_raises_with_its_cause(tmp_path):
    course = write_course(tmp_path / "course", 2)
    with pytest.raises(gradefit.GradefitError, match="no notebook or folder"):
        gradefit.grade_submission(course, "ps", tmp_path / "sums.ipynb")
    (tmp_path / "sums.ipynb").write_text("")
    with pytest.raises(gradefit.NeedsAttention, match=r"'sums.ipynb' is empty\.$"):
        gradefit.grade_submission(course, "ps", tmp_path / "sums.ipynb")


def test_a_crash_is_logged_outside_the_course(tmp_path):
    course = write_course(tmp_path / "course", 2)
    (course / "constants.py").write_text("import os\nprint('last words', flush=True)\nos._exit(7)")
    with pytest.raises(gradefit.GraderFault) as caught:
        gradefit.grade_submission(course, "ps", course / "source/ps")
    log = Path(re.search(r"See (.*\.log)", str(caught.value))[1])
    text = log.read_text()
    log.unlink()
    assert "status 7" in text
    assert "last words" in text
    assert not log.is_relative_to(course)


def test_importing_gradefit_loads_no_library():
    program = "import gradefit, sys; sys.exit(bool({'numpy', 'nbformat'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
