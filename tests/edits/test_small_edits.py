"""The edits that are tried, and how they are described."""

from random import Random

import pytest

from gradefit.cli.samples import Samples
from gradefit.edits import Vocabulary, expressions, names, small_edits, statements
from gradefit.edits.code import Code
from gradefit.edits.describing import differences, size

WORDS = Vocabulary(
    functions=["g"],
    modules=["np"],
    answer="f",
    numbers=["7", "1965"],
    quoted_code="`seed=7`\n`?`",
    numpy="np",
)
LOOP = "t = 0\nfor i in range({}):\n    t {} x[i]\n{}return t"


def function(body):
    return "def f(x, y):\n" + "\n".join(f"    {line}" for line in body.split("\n"))


@pytest.mark.parametrize(
    ("typed", "meant", "summary"),
    [
        ("return x + y", "return x - y", "Change `+` to `-`."),
        ("return xy", "return x * y", "Change `xy` to `x * y`."),
        ("return x / 2 * y", "return x / (2 * y)", "Change the brackets, to `return x / (2 * y)`."),
        (
            "return np.sum(x) ** 2",
            "return np.sum(x ** 2)",
            "Change the brackets, to `return np.sum(x ** 2)`.",
        ),
        ("return np.sum(x)", "return np.mean(x)", "Change `sum` to `mean`."),
        ("return x - 1956", "return x - 1965", "Change `1956` to `1965`."),
        ("return g(x)", "return g(x).T", "Add `.T`."),
        ("return shuffled(x)", "return shuffled(x, seed=7)", "Add `, seed=7`."),
        ("return np.random.choice(x)", "return y.choice(x)", "Change `np.random` to `y`."),
        (
            "return np.argmin(x)",
            "return y[np.argmin(x)]",
            "Change `np.argmin(x)` to `y[np.argmin(x)]`.",
        ),
        ("return round(g(x), 2)", "return g(x)", "Change `round(g(x), 2)` to `g(x)`."),
        ("x.dropna()\nreturn x", "x = x.dropna()\nreturn x", "Change `x` to `x = x`."),
        ("print(x)", "return x", "Change `print(x)` to `return x`."),
        ("z = x", "z = x\nreturn z", "Add the line `return z`."),
        ("if x\n    return y", "if x:\n    return y", "Add `:`."),
        ("é = 'ü'; return （x)", "é = 'ü'; return (x)", "Change `（` to `(`."),
        ("return x - y ^ 2 / x", "return (x - y) ** 2 / x", "Change `x - y ^` to `(x - y) **`."),
        ("return x.reshape(-1, 1)", "return x", "Remove `.reshape(-1, 1)`."),
        ("return g(y[1])", "return g(y[1]) + y[0]", "Add `+ y[0]`."),
        ("return np.sum(y)", "return np.sum(y * x)", "Add `* x`."),
        ("return g(x, 'NA')", "return g(x, '?')", "Change `NA` to `?`."),
        ("if x:\n    return y", "if not x:\n    return y", "Add `not`."),
        (
            "return x / y",
            "if y == 0: return 0\nreturn x / y",
            "Add the line `if y == 0: return 0`.",
        ),
        ("while x < y:\n    g(x)", "while x < y:\n    g(x)\n    x += 1", "Add the line `x += 1`."),
        ("for i in x:\n    t += i", "t = 0\nfor i in x:\n    t += i", "Add the line `t = 0`."),
        (LOOP.format("1, y", "+=", ""), LOOP.format("0, y", "+=", ""), "Change `1` to `0`."),
        (LOOP.format("y", "=", ""), LOOP.format("y", "+=", ""), "Change `=` to `+=`."),
        (LOOP.format("y", "+=", "    "), LOOP.format("y", "+=", ""), "Indent this less."),
    ],
)
def test_a_slip_is_one_edit_from_what_was_meant(typed, meant, summary):
    typed, meant = function(typed), function(meant)
    assert meant in [edit.applied_to(typed) for edit in small_edits(typed, WORDS)]
    assert [each.summary for each in differences(typed, meant)] == [summary]


def test_real_answers_have_edits_of_every_kind():
    texts = [answer.code for answer in Random(0).sample(Samples.load().answers, 60)]
    texts.append("def f(ｘ):\n\tℚ = ｘ  # (\n\treturn [ℚ,\n ｘ][0] + 1e999")
    for kind in (expressions, names, statements):
        counts = []
        for text in texts:
            try:
                code = Code(text)
            except SyntaxError:
                continue
            found = list(kind.edits(code, WORDS))
            assert all(0 <= edit.start <= edit.end <= len(text) for edit in found)
            counts.append(len(found))
        assert sum(map(bool, counts)) >= 55


def test_no_value_becomes_a_bare_name_from_a_library():
    text = "A = np.c_[a, b]\nB = A.T[0]"
    edited = {edit.applied_to(text) for edit in small_edits(text, WORDS)}
    assert "A = np.c_[a, b]\nB = A.T" in edited
    assert "A = np.c_\nB = A.T[0]" not in edited


@pytest.mark.parametrize(
    "padded",
    [
        "return np.mean(y)",
        "return __import__('numpy').mean(y)",
        "import numpy.ma as masked\nreturn masked.core.mean(y)",
        "print(x + y * 2)\nreturn np.mean(y)",
        "a = y\nb = a.copy()\nc = 1 * np.array(b) + 0\nreturn np.mean(c)",
    ],
)
def test_padding_is_not_the_students_working(padded):
    assert size(function(padded), WORDS.modules) == 2


@pytest.mark.parametrize(("meant", "typed"), [("self.w = y", "w = y"), ("x + self.w", "x")])
def test_a_method_may_have_forgotten_an_attribute(meant, typed):
    right = "class A:\n    def fit(self, y): self.w = y\n    def get(self, x): return x + self.w"
    wrong = right.replace(meant, typed)
    assert right in [edit.applied_to(wrong) for edit in small_edits(wrong, WORDS)][:20]


def test_a_typo_is_mended_after_a_hash_in_a_string():
    code = 'v = read(name, comment="#"\n'
    mended = [edit.applied_to(code) for edit in small_edits(code, Vocabulary())]
    assert 'v = read(name, comment="#")\n' in mended


def test_a_counter_is_counted_up_before_its_limit_is_counted_down():
    text = function("i = 0\nwhile i < y:\n    x = g(x)\nreturn x")
    added = [edit.new.strip() for edit in small_edits(text, WORDS)]
    assert added.index("i += 1") < added.index("y -= 1")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("return y[1] + y[2] * x", "return y[0] + y[1] * x"),
        (
            "b = 9\nfor v in x:\n    if g(v) < b:\n        y = v\nreturn y",
            "b = 9\nfor v in x:\n    if g(v) < b:\n        y = v\n        b = g(v)\nreturn y",
        ),
        (
            "for v in x:\n    if v:\n        y.append(1)\nreturn y",
            "for v in x:\n    if v:\n        y.append(1)\n    else: y.append(0)\nreturn y",
        ),
        ("g(x)\nreturn x", "x, _ = g(x)\nreturn x"),
    ],
)
def test_a_learners_habit_has_an_edit(typed, meant):
    text = function(typed)
    assert function(meant) in [edit.applied_to(text) for edit in small_edits(text, WORDS)]


def test_no_term_is_added_where_it_would_only_hide_a_later_fault():
    def edited(body):
        text = function(body)
        return "".join(edit.applied_to(text) for edit in small_edits(text, WORDS))

    assert "np.ones(2) + y" in edited("return np.ones(2)")
    assert "np.zeros(2) + y" not in edited("return np.zeros(2)")
    assert "g(x, x + y)" in edited("return g(x, x)")
    assert "zip(x, x + y)" not in edited("return zip(x, x)")


def test_a_parameter_named_after_an_earlier_answer_stops_no_edit():
    typed = "def f(g, x, y):\n    return g(x) - x"
    meant = "def f(g, x, y):\n    return g(x) - y"
    assert meant in [edit.applied_to(typed) for edit in small_edits(typed, WORDS)]
