"""The time that a notebook gets, its files, and a worker that is killed from outside."""

import contextlib
import subprocess
import sys
import time
from dataclasses import astuple

import psutil
import pytest
from classroom import Graded, function_cell, hand_in, hidden, small_course
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.judge.scratch import MOST_FILES, Files
from gradefit.release.blueprint import make_blueprint


@pytest.mark.parametrize(
    ("config", "seconds"),
    [
        ("", (30, 5, 180)),
        ("c.Execute.timeout = 600", (600, 600, 1200)),
        ("c.ExecutePreprocessor.timeout = 2", (2, 2, 180)),
        ("c.Execute.timeout = None", (86_400, 86_400, 172_800)),
        ("c.Execute.timeout = 600; c.Gradefit.cell_seconds = 7", (7, 7, 180)),
    ],
)
def test_an_ordinary_assignment_gets_nbgraders_time(tmp_path, config, seconds):
    cells = [function_cell("f", "", "return 1"), nbgrader_cell("test", "t", hidden("f()"), 1)]
    write_notebook(copy_course(tmp_path, config=config) / "source/ps/ps.ipynb", cells)
    [plan] = make_blueprint(Course.find(tmp_path), "ps").notebooks.values()
    assert astuple(plan.limits)[:3] == seconds


def test_helper_modules_are_copied_before_pictures(tmp_path):
    own, scratch = tmp_path / "own", tmp_path / "scratch"
    for name in (*(f"a/{n}.png" for n in range(MOST_FILES)), "z/utils.py", "z/table.csv"):
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        (own / name).write_text("x")
    Files({}, own, 2**20).copy_into(scratch)
    assert sorted(path.name for path in (scratch / "z").iterdir()) == ["table.csv", "utils.py"]


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the worker by its folder")
def test_a_worker_killed_from_outside_is_tried_again(tmp_path):
    course = small_course(tmp_path)
    waits = "def halve(x): return x / 2\nopen('waiting', 'w').close()\n__import__('time').sleep(1)"
    hand_in(course, "ada", "ps", {"halve": waits})
    hand_in(course, "bo", "ps", {"halve": "def halve(x):\n    import os; os.kill(os.getpid(), 9)"})
    grading = subprocess.Popen([sys.executable, "-m", "gradefit", "grade"], cwd=course)
    killed = False
    while not killed and grading.poll() is None:
        for process in psutil.Process(grading.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if not killed and (tmp_path / process.cwd() / "waiting").exists():
                    process.kill()
                    killed = True
        time.sleep(0.05)
    assert (killed, grading.wait()) == (True, 0)
    assert "killed from outside" in (course / ".gradefit/faults.log").read_text()
    ada = Graded.of(course, "ada", "ps")
    assert (ada.lost, ada.notebook.metadata.gradefit.repairs) == (set(), [])
    assert Graded.of(course, "bo", "ps").lost == {"halve"}
