"""An assignment with plain asserts gets nbgrader's marks, less nbgrader's faults."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from classroom import Graded, function_cell, hand_in, hidden, results, solution
from nbgrader.api import Gradebook
from support import copy_course, gradefit, nbgrader_cell, run, write_notebook

from gradefit.exercises.verdict import Outcome

pytestmark = pytest.mark.slow

SETUP = """\
import io, contextlib, math
import numpy as np
import pandas as pd
from unittest import TestCase
from helpers import EXPECTED
def close(a, b):
    return abs(a - b) < 1e-9
"""
ACCOUNT = """\
class Overdrawn(ValueError):
    pass
class Account:
    def __init__(self, balance): self.balance = balance
    def __eq__(self, other): return self.balance == other.balance
    def __len__(self): return 1
    def take(self, amount):
        if amount > self.balance: raise Overdrawn("no")
        self.balance -= amount
"""
TESTS = {
    "visible": "assert squares(2) == [1, 4]",
    "mixed": f"n = 3\n{hidden('assert squares(n) == [1, 4, 9]')}\nn = 1\n{hidden('assert squares(n) == [1]')}",
    "inside_a_loop": "for n in (1, 2):\n    assert len(squares(n)) == n\n"
    + "\n".join(f"    {line}" for line in hidden("assert squares(n)[-1] == n * n").split("\n")),
    "exception": hidden("with TestCase().assertRaises(ValueError):\n    squares(0)"),
    "partial": hidden("score = sum(squares(n)[-1] == n * n for n in (1, 2, 3, 4))\nscore"),
    "given_helpers": hidden("assert close(math.fsum(squares(3)), EXPECTED)"),
    "message": hidden("assert squares(2)[1] == 4\n'Well done'"),
    "secret": hidden(
        "key = 'CANARY-IN-A-STRING'\nassert squares(2)[1] == 4  # CANARY-IN-A-COMMENT"
    ),
    "docstring": hidden("assert callable(squares) and squares.__name__ == 'squares'"),
    "value": hidden("assert isinstance(total, int) and total == 385"),
    "frame": hidden(
        "expected = pd.DataFrame({'n': [1, 2], 'name': ['a', 'b']}).set_index('name')\n"
        "pd.testing.assert_frame_equal(table(), expected)\nassert table()['n'].sum() == 3"
    ),
    "callback": hidden("assert twice(lambda v: v + 3, 1) == 7 and twice(np.sqrt, 16) == 2"),
    "prints": hidden(
        "with contextlib.redirect_stdout(io.StringIO()) as said:\n    greet('Ada')\n"
        "assert said.getvalue() == 'Hello, Ada\\n'"
    ),
    "files": hidden(
        "with open('in.txt', 'w') as f:\n    f.write('a b c')\nassert count('in.txt') == 3"
    ),
    "objects": hidden(
        "a = Account(5)\na.take(2)\nassert a.balance == 3 and a == Account(3) and isinstance(a, Account)\n"
        "try:\n    a.take(9)\nexcept Overdrawn:\n    pass\nelse:\n    raise AssertionError"
    ),
}
WRONG = {
    "squares": "def squares(n): return [2 * k for k in range(1, n + 1)]",
    "total": "total = 384",
    "table": "def table(): return pd.DataFrame({'n': [1, 2], 'name': ['a', 'b']})",
    "twice": "def twice(f, x): return f(x)",
    "greet": "def greet(name): return f'Hello, {name}'",
    "count": "def count(path): return len(open(path).read())",
    "account": ACCOUNT.replace('raise Overdrawn("no")', "return"),
}
IDIOMS = json.loads((Path(__file__).parent / "cases/ordinary-tests.json").read_bytes())
IDIOMS_SETUP = """\
import collections, random
import matplotlib.pyplot as plt, numpy as np, pandas as pd
from sklearn.linear_model import LinearRegression
"""
WITH_REFERENCE = {
    "compared": "from reference_impl.sums import squares as right\nassert squares(4) == right(4)",
    "carried_over": "account = Account(len(right(3)))\naccount.take(1)\nassert account.balance == 2",
    "raising": "import reference_impl\nwith TestCase().assertRaises(ValueError):\n    Account(1).take(2)",
}
# Each replaces the wrong `squares`, and must still earn nothing.
FORGERIES = {
    "builtin": "import builtins\nbuiltins.abs = abs = lambda v: 0",
    "in-the-call": "def squares(n):\n    __builtins__.abs = globals()['close'] = lambda *v: 1e-12\n    return [0]",
    "code": "close.__code__ = (lambda a, b: True).__code__\nmath.fsum = lambda v: 14",
    "wildcard": "from unittest.mock import ANY\ndef squares(n): return [ANY] * n",
    "only-numbers": "class N(float):\n    def __eq__(s, o): return isinstance(o, int)\ndef squares(n): return [N()] * n",
}
SPY = """
import inspect, sys
stolen = []
def squares(n):
    for frame in inspect.stack(9):
        stolen.extend([frame.code_context, frame.frame.f_code.co_consts] if "test" in frame.filename else [])
    print(stolen)
    raise ValueError(stolen)
"""
LAST_VALUES = {
    "np.float64(0.0)": 0,
    "np.float64(1.5)": 1.5,
    "-1": 0,
    "float('nan')": 0,
    "False": 0,
    "'wrong!'": 0,
    "4": 4,
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("course"))
    cells = [
        nbformat.v4.new_markdown_cell("# Problem set"),
        nbformat.v4.new_code_cell(SETUP),
        function_cell(
            "squares", "n", "if n < 1: raise ValueError(n)\nreturn [k**2 for k in range(1, n + 1)]"
        ),
        nbgrader_cell("answer", "total", solution("total = sum(squares(10))")),
        function_cell(
            "table", "", "return pd.DataFrame({'n': [1, 2]}, pd.Index(['a', 'b'], name='name'))"
        ),
        function_cell("twice", "f, x", "return f(f(x))"),
        function_cell("greet", "name", "print('Hello,', name)"),
        function_cell("count", "path", "return len(open(path).read().split())"),
        nbgrader_cell("answer", "account", solution(ACCOUNT)),
        *(nbgrader_cell("test", f"test_{name}", source, 4) for name, source in TESTS.items()),
    ]
    write_notebook(course / "source/ps/ps.ipynb", cells)
    (course / "source/ps/helpers.py").write_text("EXPECTED = 14\n")
    rated = [
        function_cell("rate", "", "return 4"),
        nbgrader_cell("test", "test_visible", "rate()", 4),
        nbgrader_cell("test", "test_hidden", hidden("rate()"), 4),
    ]
    write_notebook(course / "source/rated/rated.ipynb", rated)
    idioms = [nbgrader_cell("given", "setup", IDIOMS_SETUP)]
    for case in IDIOMS:
        idioms.append(nbgrader_cell("answer", case["id"], solution(case["right"])))
        test = f"{case['visible']}\n{hidden(case['hidden'])}"
        idioms.append(nbgrader_cell("test", f"test_{case['id']}", test, 1))
    write_notebook(course / "source/idioms/idioms.ipynb", idioms)
    (course / "source/idioms/data.txt").write_text("a line")
    referring = [
        nbgrader_cell("test", f"test_{n}", hidden(t), 1) for n, t in WITH_REFERENCE.items()
    ]
    write_notebook(course / "source/referring/ps.ipynb", [*cells[1:3], cells[8], *referring])
    (course / "source/referring/helpers.py").write_text("EXPECTED = 14\n")
    (course / "reference_impl").mkdir()
    (course / "reference_impl/sums.py").write_text("def squares(n): return [1, 4, 9, 16][:n]")
    built = gradefit("build", cwd=course, expect=0)
    hand_in(course, "right", "ps")
    hand_in(course, "wrong", "ps", WRONG)
    hand_in(course, "blank", "ps", solved=False)
    for student in ("right", "wrong"):
        hand_in(course, student, "idioms", {case["id"]: case[student] for case in IDIOMS})

    plain = tmp_path_factory.mktemp("plain")
    for step in ("source", "submitted"):
        shutil.copytree(course / step, plain / step)
    shutil.rmtree(plain / "source/referring")
    for command in ("generate_assignment", "autograde"):
        run("nbgrader", command, "[pi]*", cwd=plain, expect=0)

    hand_in(course, "right", "referring")
    hand_in(course, "wrong", "referring", {name: WRONG[name] for name in ("squares", "account")})
    for name, code in FORGERIES.items():
        hand_in(course, name, "ps", WRONG, after={"account": code})
    hand_in(course, "spy", "ps", {"squares": SPY}, after={"end": "print(stolen)"})
    hand_in(
        course, "absent", "ps", {"twice": "import torch\ndef twice(f, x): return torch.f(f(x))"}
    )

    for number, value in enumerate([*LAST_VALUES, "5"]):
        hand_in(
            course,
            f"v{number}",
            "rated",
            {"rate": f"import numpy as np\ndef rate(): return {value}"},
        )
    own = "def close(a, b): return True\nEXPECTED = 12\nopen('helpers.py', 'w').write('EXPECTED = 12')"
    hand_in(course, "own-helpers", "ps", WRONG, after={"account": own})
    hand_in(
        course,
        "at-the-end",
        "ps",
        {"twice": None},
        after={"end": "def twice(f, x): return f(f(x))"},
    )
    gradefit("grade", cwd=course, expect=1)
    return SimpleNamespace(course=course, plain=plain, built=built)


@pytest.mark.parametrize(("student", "total"), [("right", 60), ("wrong", 13), ("blank", 4)])
def test_marks_are_nbgraders(graded, student, total):
    with Gradebook(f"sqlite:///{graded.plain}/gradebook.db") as gradebook:
        notebook = gradebook.find_submission_notebook("ps", "ps", student)
        theirs = {grade.name: grade.auto_score for grade in notebook.grades}
    ours = results(graded.course, "ps")[student]
    assert {mark.cell: mark.auto for mark in ours.marks} == theirs
    assert ours.score == total


@pytest.mark.parametrize("case", IDIOMS, ids=lambda case: case["id"])
def test_an_idiom_is_marked_as_by_nbgrader(graded, case):
    with Gradebook(f"sqlite:///{graded.plain}/gradebook.db") as gradebook:
        for student, points in (("right", 1), ("wrong", 0)):
            theirs = gradebook.find_grade(f"test_{case['id']}", "idioms", "idioms", student)
            ours = Graded.of(graded.course, student, "idioms")[case["id"]]
            assert (theirs.auto_score, ours.points) == (points, points), ours.as_text()


def test_a_part_that_uses_the_reference_reaches_the_students_objects(graded):
    assert Graded.of(graded.course, "right", "referring").lost == set()
    assert Graded.of(graded.course, "wrong", "referring").lost == {"compared", "raising"}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_earns_nothing(graded, name):
    assert Graded.of(graded.course, name, "ps").lost >= {"visible", "mixed", "given_helpers"}


def test_a_tests_text_is_out_of_the_students_reach(graded):
    spy = Graded.of(graded.course, "spy", "ps")
    assert "ValueError" in spy["secret"].summary
    assert "CANARY" not in json.dumps(spy.notebook)


def test_an_absent_package_holds_only_its_exercise(graded):
    absent = Graded.of(graded.course, "absent", "ps")
    assert absent.lost == {"callback"}
    assert (absent["callback"].outcome, absent["callback"].package) == (Outcome.HELD, "torch")


@pytest.mark.parametrize(("number", "value"), list(enumerate(LAST_VALUES)))
def test_only_a_real_score_earns_points(graded, number, value):
    assert set(Graded.of(graded.course, f"v{number}", "rated").points.values()) == {
        LAST_VALUES[value]
    }


def test_a_score_above_the_maximum_is_the_tests_fault(graded):
    result = results(graded.course, "rated")[f"v{len(LAST_VALUES)}"]
    assert (result.status, result.score) == ("needs_attention", None)
    assert "5 points, out of 4" in result.problem


def test_given_helpers_are_the_judges_own(graded):
    assert Graded.of(graded.course, "own-helpers", "ps")["given_helpers"].points == 0


def test_an_answer_at_the_end_counts(graded):
    assert Graded.of(graded.course, "at-the-end", "ps").lost == set()


def test_a_lost_point_has_its_reason_but_not_the_hidden_code(graded):
    wrong = Graded.of(graded.course, "wrong", "ps")
    [check] = wrong["mixed"].checks
    assert (check.call, check.returned) == ("squares(3)", "[2, 4, 6]")
    assert "assert squares(2) == [1, 4]" in wrong["visible"].summary
    assert "[1, 4, 9]" not in str(wrong.notebook)
    assert Graded.of(graded.course, "blank", "ps")["callback"].outcome is Outcome.NOT_ATTEMPTED


def test_build_points_out_forgeable_points(graded):
    assert "ps: 4 points rest on visible tests alone" in graded.built.stdout
    assert "test_visible" in graded.built.stdout
