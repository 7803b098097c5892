"""Which statements an answer needs, and which versions of it are tried."""

from types import SimpleNamespace

import pytest

from gradefit.judge.code_cells import code_cell, is_stub
from gradefit.judge.programs import Programs
from gradefit.notebooks.statements import split

PLAN = SimpleNamespace(
    functions=["f", "g"], stubs={"f": "", "g": "", "v": ""}, asked={"f", "g", "v"}, takes_answers={}
)


def notebook(*sources):
    """A source is the student's, or starts with `given:`, `answer NAME:` or `test NAME:`."""
    cells = []
    for number, source in enumerate(sources, start=1):
        role, _, code = source.partition(":: ") if ":: " in source else ("own", "", source)
        kind, _, name = role.partition(" ")
        cells.append(code_cell(code, number, is_students=kind in ("own", "answer")))
        cells[-1].test, cells[-1].answer = (name, "") if kind == "test" else ("", name)
    return Programs(cells, PLAN)


def at_test(programs):
    return programs.version_after([cell for cell in programs.code_cells if cell.test][-1])


def lines(pieces):
    return [piece.statement.text for piece in pieces]


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("a = 1\nb = 2\nv = a", ["a = 1", "v = a"]),
        ("a = 1\na = 2\nv = a", ["a = 2", "v = a"]),
        ("a = []\na.append(1)\nprint(a)\nv = a", ["a = []", "a.append(1)", "v = a"]),
        ("def h(): return k\nk = 3\nv = h()", ["def h(): return k", "k = 3", "v = h()"]),
        ("np.random.seed(1)\nv = 2", ["np.random.seed(1)", "v = 2"]),
        ("import os\nimport re\nv = re.I", ["import re", "v = re.I"]),
    ],
)
def test_an_answer_needs_what_gives_its_names_their_values(code, needed):
    assert lines(at_test(notebook(code, "test v:: 0")).needs("v", {}).pieces) == needed


def test_a_stand_in_replaces_an_answer_and_its_helpers():
    version = at_test(notebook("k = 2\ndef f(): return k", "v = f()", "test v:: 0"))
    needs = version.needs("v", {}, stand_ins={"f"})
    assert (lines(needs.pieces), needs.missing) == (["v = f()"], set())


def test_a_tidied_version_leaves_out_a_line_that_spoils_given_data():
    programs = notebook("given:: data = [1]", "data = None", "test g:: 0", "v = data", "test v:: 0")
    tidied = at_test(programs)._replace(tidied=True)
    assert lines(at_test(programs).needs("v", {}).pieces) == ["data = None", "v = data"]
    assert lines(tidied.needs("v", {}).pieces) == ["data = [1]", "v = data"]
    assert lines(tidied.everything("v")) == ["data = [1]", "v = data"]


def test_everything_has_all_of_the_students_lines_and_the_given_ones_that_they_use():
    programs = notebook(
        "given:: data = [1]\nplt.plot(data)",
        "box = Box()\ndone = box.fill(data)\nv = box",
        "test v:: 0",
    )
    assert "done = box.fill(data)" not in lines(at_test(programs).needs("v", {}).pieces)
    assert lines(at_test(programs).everything("v")) == [
        *("data = [1]", "box = Box()", "done = box.fill(data)", "v = box")
    ]


@pytest.mark.parametrize(
    ("above", "is_shared"),
    [
        ("def h(): return 1\nshown = h()", False),
        ("h = Table()\nother = Table()\nshown = other.fill()", False),
        ("h = Table()\nshown = h.fill()", True),
    ],
)
def test_a_replay_is_called_for_where_other_lines_can_reach_the_answers_objects(above, is_shared):
    version = at_test(notebook(above, "def f(): return h()", "test f:: 0"))
    assert version.shares_state(version.needs("f", {})) is is_shared


def test_each_version_sees_only_its_own_part_of_the_notebook():
    programs = notebook(
        "answer f:: def f(): return h()\ndef h(): return 1",
        "def h(): return 2",
        "test f:: 0",
        "def h(): return 3",
        "print('the end')",
    )
    versions = programs.versions("f", programs.code_cells[2])
    assert [lines(each.needs("f", {}).pieces)[-1][-1] for each in versions] == ["2", "1", "3"]


def test_a_name_from_further_down_is_tried_only_in_a_version_of_its_own():
    programs = notebook("def f(): return k", "test f:: 0", "k = 3")
    found = [each.needs("f", {}) for each in programs.versions("f", programs.code_cells[1])]
    assert found[0].missing == {"k"}
    assert lines(found[1].pieces) == ["k = 3", "def f(): return k"]


@pytest.mark.parametrize(
    ("earlier", "answer", "is_exposed"),
    [
        ("def g(x): x[0] = 1", "def f(x): return np.sqrt(x)", False),
        ("def g(x): x[0] = 1", "k = [2]\ndef f(x): return k[0] * x", True),
        ("@cache\ndef grid(): return [2]", "def f(x): return grid()[0] * x", True),
        ("def grid(kept=[2]): return kept", "def f(x): return grid()[0] * x", True),
        ("from helpers import DATA", "def f(x): return DATA[0] * x", True),
        ("def g(x): return x.to_csv('k.csv')", "def f(x): return np.loadtxt('k.csv')", True),
        ("def g(x): np.sqrt = abs", "def f(x): return np.sqrt(x)", True),
        ("def g(x): np.seterr(all='raise')", "def f(x): return np.sqrt(x)", True),
        ("def g(x):\n    global np\n    np = x", "def f(x): return np.sqrt(x)", True),
        ("def g(x): return setattr(np, 'sqrt', abs)", "def f(x): return np.sqrt(x)", True),
        ("def g(x): return exec('np.sqrt = abs')", "def f(x): return np.sqrt(x)", True),
    ],
)
def test_only_shared_objects_and_globals_expose_an_answer_to_another(earlier, answer, is_exposed):
    version = at_test(notebook("given:: import numpy as np", earlier, answer, "test f:: 0"))
    assert version.calls_may_change(version.needs("f", {})) == is_exposed


def test_a_stub_with_given_lines_is_one_only_while_its_code_is_as_released():
    released = "def f(x):\n    n = len(x)\n    raise NotImplementedError()\n    return total / n"
    plan = SimpleNamespace(stubs={"f": split(released)[0].key})
    assert is_stub(split(released.replace("len(x)", "len( x )  # how many"))[0], plan)
    assert not is_stub(split(released.replace("len(x)", "sum(x)"))[0], plan)
