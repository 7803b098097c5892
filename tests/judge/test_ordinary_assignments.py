"""An assignment with plain asserts gets nbgrader's marks, less nbgrader's faults."""

import shutil
from types import SimpleNamespace

import nbformat
import pytest
from classroom import Graded, function_cell, hand_in, hidden, results, solution
from nbgrader.api import Gradebook
from support import copy_course, gradefit, nbgrader_cell, run, write_notebook

from gradefit.exercises.verdict import Outcome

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
    built = gradefit("build", cwd=course, expect=0)
    hand_in(course, "right", "ps")
    hand_in(course, "wrong", "ps", WRONG)
    hand_in(course, "blank", "ps", solved=False)

    plain = tmp_path_factory.mktemp("plain")
    for step in ("source", "submitted"):
        shutil.copytree(course / step, plain / step)
    run("nbgrader", "generate_assignment", "ps", cwd=plain, expect=0)
    run("nbgrader", "autograde", "ps", cwd=plain, expect=0)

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


@pytest.mark.parametrize(("student", "total"), [("right", 56), ("wrong", 9), ("blank", 4)])
def test_marks_are_nbgraders(graded, student, total):
    with Gradebook(f"sqlite:///{graded.plain}/gradebook.db") as gradebook:
        notebook = gradebook.find_submission_notebook("ps", "ps", student)
        theirs = {grade.name: grade.auto_score for grade in notebook.grades}
    ours = results(graded.course, "ps")[student]
    assert {mark.cell: mark.auto for mark in ours.marks} == theirs
    assert ours.score == total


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
