"""What is left of an answer when only its meaning counts."""

import ast
import textwrap

import pytest

from gradefit.edits import Vocabulary, small_edits
from gradefit.edits.dead_code import remove_dead_code
from gradefit.edits.describing import as_typed, differences
from gradefit.edits.normal_form import normal_form


def prune(trees):
    remove_dead_code(trees, "f", ["np", "plt"], draws=False)


def function(body):
    return f"def f(x, y):\n{textwrap.indent(body, '    ')}"


def live_form(code, kept=("f",)):
    prune([tree := ast.parse(code)])
    return normal_form([tree], kept, ())


def pruned(code):
    prune([tree := ast.parse(code)])
    return ast.unparse(tree)


@pytest.mark.parametrize(
    "dead",
    [
        "np.exp(-x); 1 + np.exp(-x)",
        "x.sum()\nprint(y)\nassert len(x)",
        "import pandas as pd",
        "with open('log', 'a') as file:\n    file.write('called')\nhistory.append(x)",
        "r = np.exp(x)\nr = r + 1",
        "seen = []\nfor v in x:\n    if v < 0:\n        break\n    seen.append(v)",
        "total = 0\nwhile total < 9:\n    total += 1",
        "fig, ax = plt.subplots()\nax.plot(x, y)\nplt.show()",
        "def h(v):\n    return np.exp(v)\nh(x)",
        "if len(x) != len(y):\n    raise ValueError",
        "try:\n    q = x / y\nexcept ZeroDivisionError:\n    q = 0",
    ],
)
def test_what_cannot_reach_the_result_is_removed(dead):
    assert pruned(function(f"{dead}\nr = x * y\nreturn r\nr = 0")) == function(
        "r = x * y\nreturn r"
    )


@pytest.mark.parametrize(
    "live",
    [
        "x.sort()\nreturn x",
        "np.random.seed(0)\nnp.random.shuffle(x)\nreturn x",
        "t = 0\nfor v in x:\n    if v < 0:\n        continue\n    t += v\nreturn t",
        "a = b = 0\nfor v in x:\n    a = b\n    b = v\nreturn a",
        "m = np.zeros((2, 2))\nfor row in m:\n    row[0] = 1\nreturn m",
        "view = x[:2]\nview[0] = 1\nreturn x",
        "inner = []\nouter = [inner]\ninner.append(y)\nreturn outer",
        "out = []\n\ndef add(v):\n    out.append(v)\nadd(x)\nreturn out",
        "def g():\n    return k\nk = x\nreturn g()",
        "model = Model()\nfitted = model.fit(x, y)\nreturn model",
        "try:\n    q = x / y\nexcept ZeroDivisionError:\n    q = 0\nreturn q",
        "r = x * y\nprint(r)",
    ],
)
def test_what_may_reach_it_stays(live):
    assert pruned(function(live)) == ast.unparse(ast.parse(function(live)))


def test_a_helper_that_is_written_over_is_removed():
    code = "def h():\n    return 2\n\ndef f():\n    return h()"
    assert pruned(f"def h():\n    return 1\n{code}") == code


def test_names_comments_and_layout_leave_no_trace():
    one = 'def f(x, y):\n    """Doc."""\n    m = (x +\n         y)  # plt\n\n    return [m * i for i in x]'
    other = "def f(b,a):\n  total=b+a;return [total*_ for _ in (b)]"
    forms = [live_form(code) for code in (one, other)]
    assert forms[0].texts == forms[1].texts
    assert "total = b + a" in forms[1].spelt(forms[1].texts[0])


@pytest.mark.parametrize(
    "code",
    [
        "def f(a, x):\n    return ax\n",
        "def h(*, k):\n    return k\n\ndef f():\n    return h(k=1)\n",
        "data = data * 2\nf = data\n",
        "class f:\n    size = 2\n\n    def fit(self, mean):\n        self.mean_ = mean\n",
    ],
)
def test_a_name_whose_spelling_matters_is_kept(code):
    assert live_form(code, {"f", "data"}).texts == [code]


@pytest.mark.parametrize(
    "code",
    [
        "x = [3]\nf = sum([x * 2 for x in x])",
        "g = lambda a, b: a - b\nf = g(b=1, a=7)",
        "from functools import partial\ndef h(a, k): return a * k\nf = partial(h, k=2)(3)",
        "def h(a, k): return a * k\noptions = {'k': 2}\nf = h(3, **options)",
        "def h():\n    kept = [last := n for n in (5, 6)]\n    return last\nf = h()",
        "x = 5\nf = eval('x + 1')",
    ],
)
def test_renaming_keeps_what_the_code_means(code):
    for form in [normal_form([ast.parse(code)], {"f"}, ()) for _ in range(20)]:
        exec(form.texts[0], names := {})
        assert names["f"] == 6


def test_a_librarys_keyword_keeps_no_variables_name():
    code = "def h(p):\n    return p\n\ndef f(x0):\n    return leastsq(h, x0=x0)\n"
    assert "(x0)" not in live_form(code).texts[0]


def test_a_change_is_traced_to_the_line_on_which_it_was_typed():
    form = live_form("\n\ndef f(x, y):\n    # Sum.\n    return (x\n       * 2\n       + y)")
    text = form.spelt(form.texts[0])
    [change] = differences(text, text.replace("2", "3"))
    assert form.typed_line(0, change.line, change.column) == 6


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("return ((x - y)^2).mean()", "return ((x - y)**2).mean()"),
        ("return (x-y) ^ 2 / len(x)", "return (x-y) ** 2 / len(x)"),
        ("return 3*x^2", "return 3*x**2"),
        ("return (x + y) + 2", "return (x + y) * 2"),
        ("return x + (y + 2)", "return x - (y + 2)"),
        ("return 1e-6*x,  x+y", "return 1e-6*x,  x-y"),
        ("return (x + 1) - y", "return y - (x + 1)"),
        ("return g(x,y)", "return g(x,y).T"),
    ],
)
def test_a_slip_is_found_whatever_its_brackets_and_shown_as_typed(typed, meant):
    before, after = (f"{ast.unparse(ast.parse(function(each)))}\n" for each in (typed, meant))
    assert after in [edit.applied_to(before) for edit in small_edits(before, Vocabulary())]
    [change] = differences(before, after)
    shown = as_typed(change, typed)
    assert (shown.before, shown.after) == (typed, meant)


def test_arithmetic_and_lists_draw_nothing():
    tree = ast.parse(function("np.sqrt(x)\nseen = []\nseen.append(y)\nplt.plot(x)\nreturn 1"))
    remove_dead_code([tree], "f", ["np", "plt"], draws=True)
    assert ast.unparse(tree) == function("plt.plot(x)\nreturn 1")
