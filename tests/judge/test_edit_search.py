"""The search for edits, with the worker's side of it run in this process."""

from types import SimpleNamespace

import numpy as np
import pytest

from gradefit.edits import Edit, Vocabulary, applied
from gradefit.exercises import Close, Exercise, call
from gradefit.judge.answers import Question
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import EditRunner, Run
from gradefit.judge.explaining.search import EditSearch
from gradefit.judge.remote import Link
from gradefit.runtime.calling import CallResult, make_call
from gradefit.sandbox.inside.run_edits import try_edits
from gradefit.settings import Limits


def spread(x, y):
    return np.mean((x - y) ** 2) / 2


EXERCISE = Exercise(spread, compare=Close(rtol=1e-9, why="rounding"))
WORDS = Vocabulary(modules=["np"], numpy="np", answer="spread")


@EXERCISE.check()
def random_pairs(rng):
    """Random pairs"""
    for size in (3, 4, 6):
        yield call(rng.normal(size=size), rng.normal(size=size))


def defined(texts):
    exec("".join(texts), names := {"np": np})
    return names["spread"]


def search(body):
    texts, link = [f"def spread(x, y):\n    {body}\n"], Link(None, 5)
    names = SimpleNamespace(namespace={"np": np}, stand_ins={})
    session = SimpleNamespace(
        link=link,
        limits=Limits(),
        allow=lambda seconds, stuck: None,
        request=lambda asked: try_edits(asked, names, link.decode(asked.args), None),
    )
    return EditSearch(
        Draft([], texts, [], [], WORDS, EXERCISE),
        texts,
        EditRunner(Question(EXERCISE, 1, False, set()), session, ()),
        lambda edited: EXERCISE.judge(defined(edited)).points == 1,
        [make_call(defined(texts), case.args, None) for case in EXERCISE.key.sheet.cases],
    )


def mended(*lines):
    texts = search("\n    ".join(lines)).one_edit(900)
    return texts and [line.strip() for line in texts[0].split("\n")[1:] if line.strip()]


def test_one_slip_is_mended_by_its_likeliest_edit():
    assert mended("return np.mean((x + y) ** 2) / 2") == ["return np.mean((x - y) ** 2) / 2"]


def test_one_slip_made_twice_is_one_edit():
    assert mended("return np.mean((x + y) * (x + y)) / 2") == [
        "return np.mean((x - y) * (x - y)) / 2"
    ]


def test_two_slips_are_found_where_the_first_edit_is_seen_to_help():
    searching = search("e = np.mean((x + y) ** 2) / 2")
    assert searching.one_edit(900) is None
    assert searching.two_edits()[0].endswith("e = np.mean((x - y) ** 2) / 2\n    return e\n")


def test_two_edits_may_not_rewrite_one_line():
    searching = search("return np.mean((x + y) ** 2) / 2 + 1e-6")
    assert searching.one_edit(900) is None and searching.two_edits() is None


def test_a_needless_factor_is_removed_and_not_cancelled():
    lines = mended("s = x * (1 - x)", "return np.mean((x - y) ** 2 * s) / 2")
    assert lines == ["s = x * (1 - x)", "return np.mean((x - y) ** 2) / 2"]


def test_a_needless_line_is_removed_and_not_moved_to_where_it_does_nothing():
    start = ["total = shift = 0", "for d in x - y:", "    total += (d + shift) ** 2"]
    lines = mended(*start, "    shift += d", "return total / (2 * len(x))")
    assert not any("shift +=" in line for line in lines)


def test_an_edit_that_cancels_is_refused():
    searching = search("return np.mean((x - y) ** 2) / 2 + np.sum(x + x)")
    at = searching._texts[0].rindex("+")
    assert searching._cancels(Edit(at, at + 1, "-", 1))
    at = searching._texts[0].index("-")
    assert not searching._cancels(Edit(at, at + 1, "+", 1))


@pytest.mark.parametrize("is_idle", [True, False])
def test_a_condition_that_decides_nothing_is_noticed(is_idle):
    right = "np.mean((x - y) ** 2) / 2"
    long, short = (f"{right} * (len(x) > 3)", f"{right} * (len(x) <= 3)")
    first, second = (right, right) if is_idle else (long, short)
    searching = search(f"if x > 3:\n        return {first}\n    return {second}")
    edited = [searching._texts[0].replace("if x", "if len(x)")]
    assert searching._is_right(edited)
    assert searching.idles_a_condition(edited) == is_idle


def test_a_missing_copy_is_mended_by_a_copy():
    start = ["for k in range(1):", "    d = x", "    for j in range(len(x)):"]
    lines = mended(*start, "        d[j] = x[~j] - y[~j]", "return np.mean(d ** 2) / 2")
    assert "d = x.copy()" in lines


def test_a_wrong_variable_is_mended_where_it_is_returned():
    start = ["e = np.mean((x - y) ** 2) / 2", "kept = e.clip(x)"]
    assert mended(*start, "return kept") == [*start, "return e"]


@pytest.mark.parametrize(
    ("before", "after", "upsets"),
    [
        ("return tp, fp, fn, tn", "return tp, fn, fp, tn", True),
        ("return tp, fn, fp, tn", "return tp, fp, fn, tn", False),
        ("c = counts(y_true, y_pred)", "c = counts(y_pred, y_true)", True),
        ("c = counts(y_true, y_pred)", "c = counts(y_true, guess)", False),
        ("return low, high", "return high, low", False),
    ],
)
def test_names_in_the_notebooks_order_are_not_to_be_exchanged(before, after, upsets):
    draft = Draft([], [], [], [], WORDS, EXERCISE, "counts(y_true, y_pred) is (TP, FP, FN, TN).")
    assert draft.upsets_order(before, after) == upsets


def test_an_edit_that_works_through_nan_is_refused():
    searching = search("return np.nansum(np.r_[(x - y) ** 2, np.abs(-1.0)]) / (2 * len(x))")
    texts = searching._texts
    at = texts[0].index("abs")
    through_nan = Edit(at, at + 3, "sqrt", 1)
    assert searching._is_right(applied(texts, through_nan))
    assert not list(searching._passing([through_nan], 10))


def test_the_search_stops_when_its_work_is_used_up():
    searching = search("return np.mean((x - y) ** 2)")
    assert searching.one_edit(5) is None
    assert searching.runner.work < 10


@pytest.mark.parametrize("padding", ["", "a = x; b = a; c = b + 0; x = c; z = [x * y - 3 / y]; "])
def test_edits_may_not_write_most_of_the_answer(padding):
    assert mended(f"{padding}return np.mean((x + y) ** 2) / 2")
    searching = search(f"{padding}return np.mean(x)")
    at = searching._texts[0].rindex("x)")
    assert not searching._is_proved(Edit(at, at + 2, "(x - y) ** 2) / 2", 1))


def test_a_check_of_a_slice_is_among_those_that_an_edit_can_mend():
    exercise = Exercise(lambda x: [x, 2 * x, 3 * x], name="f", compare=Close(why="Exact."))

    @exercise.check(part=slice(1, None))
    def multiples(rng):
        """The multiples"""
        yield call(2)

    too_short, wrong = (Run(exercise.key, 0, CallResult(each)) for each in ([2, 4], [2, 4, 7]))
    assert wrong.gain_on(too_short, []) == 1
