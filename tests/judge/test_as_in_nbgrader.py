"""Ordinary tests that time, look at the history or run another notebook; and whom they blame."""

import json

import pytest
from classroom import function_cell, hidden, solution
from nbformat.v4 import new_code_cell
from support import copy_course, gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.judge.graded import read_graded, verdicts

pytestmark = pytest.mark.slow

SETUP = """\
import sys, time, timeit
def close(a, b): return abs(a - b) < 1e-9
def stopwatch(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start
"""
# No clock decides these. `caller` says who called it, which is a guard if there is one between.
TIMED = {
    "loop": "t = time.time()\nfor k in range(3):\n    assert caller() == '<module>'\ntime.time()\nNone",
    "timeit": "def job():\n    assert caller() == 'job'\nassert timeit.timeit(job, number=2)",
    "helper": "seen = []\nstopwatch(lambda: seen.append(caller()))\nassert seen == ['<lambda>']",
    "alias": "from time import monotonic as tick\ntick()\nwho = caller()\ntick()\nassert who == '<module>'",
}
GUARDED = "t = time.time()\nassert close(double(3), 6)\nassert time.time() >= t"
# For an answer that is right below 3: the test, and the call that its feedback should show.
BLAMED = {
    "own": ("assert double(1) == 2\nassert double(3) == 6", "double(3)"),
    "in_loop": ("for n in range(5):\n    assert double(n) == 2 * n", "double(3)"),
    "through_helper": ("def same(a, b):\n    assert a == b\nsame(double(3), 6)", "double(3)"),
    "raised": ("if double(3) != 6:\n    raise AssertionError", "double(3)"),
    "earlier": ("a = double(3)\nb = double(1)\nassert a == 6", ""),
    "earlier_in_loop": ("for n in [3]:\n    a = double(n)\n    double(1)\n    assert a == 6", ""),
    "one_of_two": ("assert double(3) == 3 * double(1)", ""),
    "value": ("assert double(1) == 2\nassert six == 6", "six"),
    "in_judge": ("import reference_impl\nassert double(3) == 6", "double(3)"),
    "earlier_in_judge": ("import reference_impl\nc = double(3)\ndouble(1)\nassert c == 6", ""),
}
HISTORY = (
    "assert '40 + 2' in In[-2] and _i == In[-2] and _ == 42 and 'CANARY' not in ''.join(In[:])"
)
ANSWERS = {
    "right": {},
    "wrong": {"double": "def double(x): return min(2 * x, 5)", "triple": "def triple(x): return x"},
    "replaces": {"double": "def double(x):\n    __builtins__.abs = lambda v: 0\n    return 0"},
    "wildcard": {
        "double": "class Any:\n    def __sub__(self, other): return 0\ndef double(x): return Any()"
    },
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("course"))
    tests = TIMED | {"guarded": GUARDED} | {name: test for name, (test, _) in BLAMED.items()}
    tests |= {"sisters": "assert triple(UNIT) == 3"}
    main = [
        nbgrader_cell("given", "setup", f"{SETUP}%run first.ipynb\n%run helpers.ipynb"),
        function_cell("caller", "", "return sys._getframe(1).f_code.co_name"),
        function_cell("double", "x", "return 2 * x"),
        nbgrader_cell("answer", "six", solution("six = double(3)")),
        *(nbgrader_cell("test", f"test_{name}", hidden(test), 1) for name, test in tests.items()),
        nbgrader_cell("given", "sum", "40 + 2"),
        nbgrader_cell("test", "test_history", hidden(HISTORY), 1),
        nbgrader_cell("answer", "remark", solution("# a remark")),
        nbgrader_cell("test", "test_remark", hidden("assert 'a remark' in _i and '40' in _iii"), 1),
    ]
    notebooks = {
        "main": main,
        "first": [function_cell("triple", "x", "return 3 * x")],
        "helpers": [new_code_cell("from math import sqrt, floor, ceil"), new_code_cell("UNIT = 1")],
    }
    for name, cells in notebooks.items():
        write_notebook(course / f"source/ps/{name}.ipynb", cells)
    (course / "reference_impl").mkdir()
    (course / "reference_impl/__init__.py").touch()
    gradefit("build", cwd=course, expect=0)
    for student, answers in ANSWERS.items():
        for name, cells in notebooks.items():
            notebook = json.loads((course / f"release/ps/{name}.ipynb").read_bytes())
            for cell, solved in zip(notebook["cells"], cells, strict=True):
                role = cell["metadata"].get("nbgrader", {})
                if role.get("solution"):
                    cell["source"] = answers.get(role["grade_id"], solved.source)
            if (name, student) == ("helpers", "wrong"):
                notebook["cells"].append(new_code_cell("UNIT = 3"))
            path = course / f"submitted/{student}/ps/{name}.ipynb"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(notebook))
    gradefit("grade", cwd=course)
    return {s: verdicts(read_graded(Course.find(course), s, "ps", "main")) for s in ANSWERS}


def test_right_work_loses_nothing(graded):
    assert len(graded["right"]) == len(TIMED) + len(BLAMED) + 4
    assert [each.as_text() for each in graded["right"].values() if not each.points] == []


@pytest.mark.parametrize("student", ["replaces", "wildcard"])
def test_a_timed_test_is_not_forged(graded, student):
    assert graded[student]["test_guarded"].points == 0


@pytest.mark.parametrize("name", BLAMED)
def test_only_the_failing_statements_call_is_shown(graded, name):
    verdict = graded["wrong"][f"test_{name}"]
    assert (verdict.points, "".join(check.call for check in verdict.checks)) == (0, BLAMED[name][1])


def test_a_sister_is_the_students_only_if_it_has_answers(graded):
    [check] = graded["wrong"]["test_sisters"].checks
    assert (check.call, check.returned) == ("triple(1)", "1")
