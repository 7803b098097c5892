"""Possible copying: what is listed, what is not, and how the report shows it."""

import itertools
import random

import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from pages import planted
from pages.made_up import MadeUpClass, right, wrong
from support import nbgrader_cell

from gradefit.gradebook.result import Student
from gradefit.pages.copying import pairs
from gradefit.pages.copying.traces import given_keys, traces

PROSE = (
    "The residuals bend like a banana because the gas piles up faster every decade, and one "
    "straight ruler cannot follow that however many dots we hand it."
)
QUESTION = (
    "Why do all four of the forecasts fall short of what was measured, in the past as well as "
    "in the future, and would more data help?"
)
COMMENT = "x = 1  # shift everything by the mean first so the big years do not blow up"
LONG = """def f(xs, ys):
    top = bottom = 0
    for i in range(len(xs)):
        top += (xs[i] - sum(xs) / len(xs)) * (ys[i] - sum(ys) / len(ys))
        bottom += (xs[i] - sum(xs) / len(xs)) ** {}
    return top / bottom
"""


def find(**work):
    """Each student's work is a text, or cells by id, where a verdict may come with a cell."""
    shared = pairs.SharedWork(given_keys([new_notebook(cells=[new_markdown_cell(QUESTION)])]))
    for student, answers in work.items():
        notebook, verdicts = new_notebook(), {}
        if isinstance(answers, str):
            notebook.cells.append(nbgrader_cell("written", "why", answers, 1))
        else:
            for name, answer in answers.items():
                source, *verdict = answer if isinstance(answer, tuple) else [answer]
                notebook.cells.append(nbgrader_cell("answer", name, source))
                verdicts.update(zip([name], verdict, strict=False))
        shared.add(Student(student), traces(notebook, verdicts))
    return [(pair.first.id, pair.second.id) for pair in shared.pairs()]


def test_rare_wording_is_found_through_small_changes():
    edited = PROSE.upper().replace("BANANA", "bow").replace(",", ";")
    assert find(a=PROSE, b="It curves.", c=edited) == [("a", "c")]
    assert find(a={"f": COMMENT}, b={"f": COMMENT.replace("x =", "y =")}) == [("a", "b")]
    chinese = "残差呈现弯曲的形状因为二氧化碳每十年增长得更快直线无法跟上"
    assert find(a=chinese, b=chinese) == [("a", "b")]


@pytest.mark.parametrize(
    "work",
    [
        dict.fromkeys("ab", "It is not linear, so more data would not help."),
        dict.fromkeys("ab", QUESTION),
        dict.fromkeys("abcd", PROSE),
        {s: {name: f"def {name}(x): return x.mean()" for name in "fghij"} for s in "ab"},
        {s: {"f": LONG.format(2)} for s in "ab"},
        {s: {"f": (LONG.format(3), wrong("f", signature="A"))} for s in "ab"},
        {s: {n: (n, wrong(n, signature="A", mistake="swapped")) for n in "fg"} for s in "ab"},
    ],
    ids=["short", "question", "common", "short code", "one form", "one slip", "known mistakes"],
)
def test_what_many_could_write_alone_is_no_evidence(work):
    assert find(**work) == []


def test_renaming_variables_hides_nothing():
    def work(*names):
        code = LONG.replace("top", names[0]).replace("xs", names[1])
        return {"f": code.format(2), "g": (code.format(3), wrong("g", signature="A"))}

    assert find(a=work("top", "xs"), b=work("numerator", "years")) == [("a", "b")]


@pytest.mark.parametrize(("verdict", "found"), [(wrong, [("s7", "copy")]), (right, [])])
def test_a_rare_set_of_common_answers_counts_unless_all_are_short_and_right(verdict, found):
    def work(seed, variable="x"):
        rng = random.Random(seed)
        forms = {
            name: f"{name} = {variable} * {n} + {rng.randrange(5)}"
            for n, name in enumerate("abcdefgh")
        }
        return {name: (code, verdict(name)) for name, code in forms.items()}

    others = {f"s{seed}": work(seed) for seed in range(40)}
    assert find(**others, copy=work(7, "renamed") | {"a": ("a = 0", verdict("a"))}) == found


def test_a_large_class_is_not_compared_pair_by_pair(monkeypatch):
    tried = []

    def counting(items, size):
        tried.extend(found := list(itertools.combinations(items, size)))
        return found

    monkeypatch.setattr(pairs, "combinations", counting)
    rng, words = random.Random(0), PROSE.split()
    work = {f"s{n}": f"It is not a line. {' '.join(rng.choices(words, k=30))}" for n in range(2000)}
    assert find(**work, copy=work["s7"]) == [("s7", "copy")]
    assert len(tried) < 10_000  # of two million pairs


def test_the_report_shows_both_texts_inert_and_side_by_side(
    tmp_path, monkeypatch, visit, elsewhere
):
    made_up = MadeUpClass(tmp_path, monkeypatch)
    for student in ("ada", "bo"):
        text = f"{student} says: {PROSE} {planted.html(elsewhere)}"
        made_up.add(student, cells=[new_markdown_cell(text)])
    made_up.add("cy")
    seen = visit(made_up.write_report(), bypass_csp=True)
    assert seen.texts("#copying summary") == ["ada, bo the same wording"]
    assert all(text.startswith(f"says: {PROSE}") for text in seen.texts("#copying mark"))
    left, right = (side.bounding_box() for side in seen.page.locator("#copying pre").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    assert not seen.planted_script_ran and (seen.errors, seen.requests) == ([], [])
    seen.page.set_viewport_size({"width": 360, "height": 700})
    assert seen.fits_the_window


def test_chinese_is_compared_by_runs_of_about_five_words():
    own = "残差弯得像一根香蕉，因为气体每十年都积累得更快，一把直尺无论给它多少个点都跟不上。"
    assert find(a=own, b=f"我觉得{own.replace('香蕉', '香 蕉').replace('，', ',')}") == [("a", "b")]
    terms = [
        "普通最小二乘法估计",
        "多项式回归模型参数",
        "残差图的系统性规律",
        "二氧化碳浓度加速增长",
    ]
    assert find(a="，因为".join(terms), b="，所以".join(reversed(terms))) == []
