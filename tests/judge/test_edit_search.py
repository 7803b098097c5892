"""The search for edits, with the worker's side of it run in this process."""

from types import SimpleNamespace

import numpy as np
import pytest

from gradefit.edits import Vocabulary
from gradefit.exercises import Close, Exercise, call
from gradefit.judge.answers import Question
from gradefit.judge.explaining.draft import Draft
from gradefit.judge.explaining.edit_runner import EditRunner
from gradefit.judge.explaining.search import EditSearch
from gradefit.judge.remote import Link
from gradefit.runtime.calling import make_call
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
        request=lambda asked, reply: try_edits(asked, names, link.decode(asked.args), None),
    )
    return EditSearch(
        EXERCISE.key,
        texts,
        WORDS,
        EditRunner(Question(EXERCISE, 1, False, set()), session, ()),
        lambda edited: EXERCISE.judge(defined(edited)).points == 1,
        Draft([], texts, [], [], WORDS, EXERCISE).size,
        [make_call(defined(texts), case.args, None) for case in EXERCISE.key.sheet.cases],
    )


def test_one_slip_is_mended_by_its_likeliest_edit():
    mended = search("return np.mean((x + y) ** 2) / 2").one_edit(1400)
    assert (mended.edits, mended.texts[0].split("return ")[1]) == (1, "np.mean((x - y) ** 2) / 2\n")


def test_two_slips_need_two_edits():
    searching = search("return np.sum((x - y) ** 2) / 3")
    assert searching.one_edit(1400) is None
    assert searching.two_edits(1400).edits == 2


def test_the_search_stops_when_its_work_is_used_up():
    searching = search("return np.mean((x - y) ** 2)")
    assert searching.one_edit(5) is None
    assert searching.runner.work < 10


@pytest.mark.parametrize("padding", ["", "a = x; b = a; c = b + 0; x = c; z = [x * y - 3 / y]; "])
def test_edits_may_not_write_most_of_the_answer(padding):
    searching = search(f"{padding}return np.mean(x - y)")
    assert not searching._is_small(
        [f"def spread(x, y):\n    {padding}return np.mean((x - y) ** 2) / 2"], 2
    )
