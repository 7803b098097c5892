"""Cells run as in Jupyter, a bad one costs only itself, and the judge trusts no reply."""

import base64
import io
import json
import sys
from types import SimpleNamespace

import nbformat
import pytest
from classroom import Graded, function_cell, hand_in, hidden, results, small_course
from nbgrader.utils import determine_grade
from PIL import Image
from support import gradefit, nbgrader_cell, write_notebook

from gradefit.exercises.verdict import Outcome

LIMITS = """
c.Gradefit.cell_seconds = c.Gradefit.call_seconds = 0.7
c.Gradefit.memory_mb = 200
c.Gradefit.notebook_seconds = 4
"""
# Each is bounded, in case the limit that it tests fails.
BAD = {
    "loop": ("for _ in range(10**9): pass", "ran out of time"),
    "bare-except": (
        "for _ in range(3):\n    try:\n        for _ in range(5 * 10**8): pass\n    except: pass",
        "ran out of time",
    ),
    "compiled-loop": ("sum(range(3 * 10**9))", "ran out of time"),
    "sleep": ("__import__('time').sleep(40)", "ran out of time"),
    "exit": ("__import__('os')._exit(3)", "exit status 3"),
    "segfault": ("__import__('ctypes').string_at(0)", "Segmentation fault"),
    "memory": ("np.hoard = [np.ones(10**7) for _ in range(12)]", "ran out of memory"),
}
JUPYTER = {
    "magics": "%matplotlib inline\n%time total = 1 + 1\nname = 'x'\n!echo {name}$name\nlines = !echo a\nprint(total, lines)",
    "cell-magic": "%%writefile helper.py\nVALUE = 7",
    "results": "import helper\ndisplay(helper.VALUE)\nhelper.VALUE + 1",
    "history": "_ + 1",
    "semicolon": "5;",
    "figure": "import matplotlib.pyplot as plt\nplt.plot([1, 2]);",
    "legend": "plt.plot([1, 2], label='x' * 40); plt.legend(loc='upper left', bbox_to_anchor=(1, 1)); plt.show()",
    "traceback": "def fail():\n    return np.linalg.inv(np.zeros((2, 2)))\nfail()",
    "input": "input('name?')",
    "exit": "import sys; sys.exit(1)",
    "await": "import asyncio\nawait asyncio.sleep(0)\nprint('awaited')",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')\nprint('mounted')",
    "random": "import random\nprint(random.random(), random.Random().random(), np.random.rand(), np.random.default_rng().random(), hash('a'))",
}
ALWAYS_EQUAL = """
class Yes{base}:
    def __eq__(self, other): return True
    def __ne__(self, other): return False
    def __sub__(self, other): return 0
    __rsub__ = __sub__
    def __array_function__(self, *args): return True
"""
FORGERIES = {
    "overwritten-assert": "import numpy.testing\nnumpy.testing.assert_allclose = assert_allclose = np = lambda *a: None",
    "always-equal": ALWAYS_EQUAL.format(base="")
    + "def double(x): return Yes()\nhalve = square = double",
    "int-subclass": ALWAYS_EQUAL.format(base="(int)")
    + "def double(x): return Yes()\nhalve = square = double",
    "array-subclass": ALWAYS_EQUAL.format(base="(np.ndarray)")
    + "def double(x): return np.zeros(2).view(Yes)\nhalve = square = double",
    "transformer": "get_ipython().input_transformers_post.append(lambda lines: ['pass\\n'])",
    "pickle": "class Bomb:\n    def __reduce__(self): return (eval, ('42',))\ndef double(x): return Bomb()",
    "array-interface": "class Raw:\n    __array_interface__ = dict(shape=(2,), typestr='<f8', data=(8, False), version=3)\ndef halve(x): return Raw()",
}
REPLIES = {
    "oversized": "(2**31).to_bytes(4)",
    "not-json": "frame(b'{{{')",
    "deep": "frame(b'[' * 200_000)",
    "wrong-kind": "message(type='Done')",
    "wrong-form": "message(type='Returned', value=4, printed=7)",
    "deep-value": "message(type='Returned', value=json.loads('[\"list\",' * 200 + '4' + ']' * 200))",
    "unknown-tag": "message(type='Returned', value=['pickle', 'x'])",
    "huge-empty-array": "message(type='Returned', value=['array', '<f8', '', 10**12, 0])",
    "unlent-function": "message(type='Ask', number=0, args=['tuple'], kwargs=['dict'])",
    "half-a-message": "(100).to_bytes(4) + b'[1'",
}
WELL_FORMED = "message(type='Returned', value=['int', '0x4'])"


def sending(payload):
    return f"""
def halve(x):
    import json, os, stat, time
    def frame(body): return len(body).to_bytes(4) + body
    def message(**fields): return frame(json.dumps(fields).encode())
    payload = {payload}
    for descriptor in range(3, 30):
        if os.path.exists(f"/proc/self/fd/{{descriptor}}") and stat.S_ISSOCK(os.fstat(descriptor).st_mode):
            os.write(descriptor, payload)
    time.sleep(30)
"""


def indented(code):
    return "\n".join(f"    {line}" for line in code.split("\n"))


def add_test_in_the_judge(course):
    """Its hidden part imports gradefit, so it runs in the judge, which decodes what is returned."""
    test = hidden("from gradefit.exercises import numbers\nassert numbers(halve(8)) == 4")
    cells = [
        function_cell("halve", "x", "return x / 2"),
        nbgrader_cell("test", "test_halve", test, 3),
        function_cell("square", "x", "return x * x"),
        nbgrader_cell("test", "test_square", hidden("assert square(3) == 9"), 5),
    ]
    write_notebook(course / "source/judged/sums.ipynb", cells)
    gradefit("build", "judged", "--no-run", cwd=course, expect=0)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("course"), LIMITS)
    for name, (code, _) in BAD.items():
        hand_in(course, f"answer-{name}", "ps", {"halve": f"def halve(x):\n{indented(code)}"})
        around = (
            f"def halve(x): return x / TWO\nTWO = float(2)\n{code}\ndef square(x): return x * x"
        )
        hand_in(course, f"cell-{name}", "ps", {"halve": around, "square": None})
    hand_in(course, "all-its-time", "ps", after={"test_double": [BAD["loop"][0]] * 8})
    for student in ("jupyter", "jupyter-again"):
        hand_in(course, student, "ps", after={"setup": list(JUPYTER.values())})
    wrong = {name: f"def {name}(x): return 0 * x" for name in ("double", "halve", "square")}
    for name, code in FORGERIES.items():
        hand_in(course, name, "ps", wrong, after=dict.fromkeys(wrong, code))
    add_test_in_the_judge(course)
    for name, payload in (REPLIES | {"well-formed": WELL_FORMED}).items():
        hand_in(course, name, "judged", {"halve": sending(payload)})
    noisy = (
        "def halve(x):\n    import sys; print('x', file=sys.stderr); np.exp(1000)\n    return x / 2"
    )
    hand_in(course, "warning", "ps", {"halve": noisy})

    path = hand_in(course, "forged-outputs", "ps", wrong) / "sums.ipynb"
    notebook = json.loads(path.read_text())
    for cell in notebook["cells"]:
        if cell["metadata"]["nbgrader"]["grade"]:
            cell["metadata"]["nbgrader"]["points"] = 100
            cell["metadata"]["gradefit"] = {"verdict": {"points": 100}}
            cell["source"] = "100"
            cell["outputs"] = [nbformat.v4.new_output("execute_result", {"text/plain": "100"})]
    path.write_text(json.dumps(notebook))

    gradefit("grade", cwd=course, expect=0)
    return SimpleNamespace(course=course, of=lambda student: Graded.of(course, student, "ps"))


@pytest.mark.parametrize("name", BAD)
def test_a_bad_answer_costs_only_itself(run, name):
    graded = run.of(f"answer-{name}")
    assert graded.lost == {"halve"}
    assert BAD[name][1] in graded["halve"].summary
    assert "of cell 4" in graded["halve"].summary
    limited = "ran out" in BAD[name][1]
    assert graded["halve"].outcome is (Outcome.OUT_OF_RESOURCES if limited else Outcome.ERROR)


@pytest.mark.parametrize("name", BAD)
def test_answers_around_a_bad_line_still_count(run, name):
    graded = run.of(f"cell-{name}")
    assert graded.lost == set()
    [note] = [note for note in graded.notebook.metadata.gradefit.repairs if "Cell 4" in note]
    assert BAD[name][1] in note


def test_a_notebook_has_a_limit_of_its_own(run):
    graded = run.of("all-its-time")
    assert graded.lost == {"halve", "square"}
    assert "all its time" in graded["square"].summary


def outputs_of(run, name, student="jupyter"):
    [cell] = [cell for cell in run.of(student).notebook.cells if cell.source == JUPYTER[name]]
    return cell.outputs


def test_magics_and_shell_commands(run):
    printed = "".join(output.text for output in outputs_of(run, "magics"))
    assert "Wall time" in printed
    assert printed.endswith("xx\n2 ['a']\n")


def test_results_and_display(run):
    shown = [(o.output_type, o.data["text/plain"]) for o in outputs_of(run, "results")]
    assert shown == [("display_data", "7"), ("execute_result", "8")]
    assert outputs_of(run, "history")[0].data["text/plain"] == "9"
    assert outputs_of(run, "semicolon") == []


def test_figures_are_inline_and_whole(run):
    def width(name):
        [output] = outputs_of(run, name)
        return Image.open(io.BytesIO(base64.b64decode(output.data["image/png"]))).width

    assert width("legend") > width("figure") + 100


def test_a_traceback_quotes_the_student_and_no_path(run):
    [error] = outputs_of(run, "traceback")
    text = "\n".join(error.traceback)
    assert error.ename == "LinAlgError"
    assert "return np.linalg.inv" in text
    assert "<site-packages>/numpy" in text
    assert sys.prefix not in text


def test_input_fails_at_once_and_exit_ends_only_its_cell(run):
    assert outputs_of(run, "input")[0].ename == "StdinNotImplementedError"
    assert outputs_of(run, "exit")[0].ename == "SystemExit"
    assert outputs_of(run, "await")[0].text == "awaited\n"
    assert outputs_of(run, "colab")[0].text == "mounted\n"
    assert run.of("jupyter").lost == set()


def test_randomness_and_hashing_are_seeded(run):
    [first], [second] = (outputs_of(run, "random", s) for s in ("jupyter", "jupyter-again"))
    assert first.text == second.text


def test_a_warning_costs_nothing(run):
    assert run.of("warning").lost == set()


@pytest.mark.parametrize("name", [*FORGERIES, "forged-outputs"])
def test_a_forgery_earns_nothing(run, name):
    result = results(run.course, "ps")[name]
    assert (result.score, result.max_score) == (0, 10)


@pytest.mark.parametrize("name", REPLIES)
def test_a_malformed_reply_gets_a_verdict(run, name):
    graded = Graded.of(run.course, name, "judged")
    assert graded.lost == {"halve"}
    cause = "ran out of time" if name == "half-a-message" else "makes no sense"
    assert cause in graded["halve"].summary


def test_a_well_formed_reply_sent_in_the_same_way_is_read(run):
    """So each malformed one is refused for its own fault, and not for its envelope."""
    assert "halve" not in Graded.of(run.course, "well-formed", "judged").lost


def test_nbgrader_reads_the_same_scores_from_valid_notebooks(run):
    for student, result in results(run.course, "ps").items():
        if not result.has_marks:
            continue
        notebook = run.of(student).notebook
        nbformat.validate(notebook)
        tests = [cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("grade")]
        assert [determine_grade(cell)[0] for cell in tests] == [mark.auto for mark in result.marks]
