"""Values are judged, not containers; and they cross between processes unchanged."""

import datetime
import json
from collections import Counter, namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gradefit.exercises import Close, Exercise, call
from gradefit.exercises.verdict import Outcome
from gradefit.runtime import plain_data as wire
from gradefit.runtime.values import Tolerance, difference, plain

TOLERANCE = Tolerance(1e-7, 0)
Line = namedtuple("Line", "a b")


def crossed(value):
    return wire.decode(json.loads(json.dumps(wire.encode(value, repr))), lambda text: object())


@pytest.mark.parametrize(
    "value",
    [
        (2, 0.5),
        Line(2, Fraction(1, 2)),
        [np.array([2.0]), np.array([[0.5]])],
        np.array([[2], [0.5]]),
        np.array([2, 0.5], dtype=object),
        np.array([2, 0.5], dtype=np.float32),
        np.array([2, 0.5]).reshape(2, 1).view(np.matrix),
        pd.Series([2, 0.5], index=["a", "b"]),
        pd.DataFrame({"w": [2, 0.5]}),
        np.poly1d([2, 0.5]),
        (np.array(2), Decimal("0.5")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_right_numbers_are_right_in_any_container(value):
    assert difference(crossed(value), plain([2, 0.5]), TOLERANCE) == ""


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (("2", "0.5"), "text"),
        (np.array(["2", "0.5"]), "text"),
        ({"a": 2, "b": 0.5}, "dict"),
        ({2, 0.5}, "set"),
        ((2, 0.5, 0), "3 numbers"),
        ((2, None), "None"),
        ((2, 0.5 + 1j), "real numbers"),
        ((2, np.nan), "nan"),
        ((np.array([2, 0.5]), [1, 2, 3]), "different sizes"),
        (np.array([[2, 0.5], [2, 0.5]]), "shape"),
        (2, "one number"),
    ],
)
def test_other_things_are_wrong_and_named(value, words):
    assert words in difference(crossed(value), plain([2, 0.5]), TOLERANCE)


def test_plain_data_crosses_unchanged():
    values = [
        10**30,
        -0.0,
        1j,
        b"\0",
        {1: {(2,)}},
        Counter("aab"),
        datetime.date(2020, 1, 2),
        np.int8(3),
    ]
    assert [(type(v), v) for v in crossed(values)] == [(type(v), v) for v in values]
    frame = pd.DataFrame(
        {
            "n": [1, 2],
            "s": ["a", None],
            "c": pd.Categorical(["x", "y"]),
            "i": pd.array([1, None], "Int64"),
        }
    )
    for table in (
        frame,
        frame.set_index(["n", "c"])[["s"]].reset_index("c", drop=True),
        frame.describe(),
    ):
        pd.testing.assert_frame_equal(crossed(table), table)
    pd.testing.assert_series_equal(crossed(frame["n"]), frame["n"])


def line(x):
    return x.mean(), x.std()


def exercise():
    declared = Exercise(line, compare=Close(rtol=1e-7, why="Rounding."))

    @declared.check(weight=3)
    def textbook(rng):
        """Stated data"""
        yield call(np.array([1.0, 3.0]))

    @declared.check()
    def generated(rng):
        """Generated data"""
        yield from (call(rng.normal(9, 4, size)) for size in (3, 5, 8))

    @declared.mistake
    def variance(x):
        """Is that the variance?"""
        return x.mean(), x.var()

    @declared.mistake
    def fails(x):
        """Too little to go on."""
        return x.missing

    return declared


EXERCISE = exercise()


@pytest.mark.parametrize(
    ("answer", "outcome", "points", "mistake", "words"),
    [
        (lambda x: iter([x.mean(), x.std()]), Outcome.RIGHT, 10, "", ""),
        (lambda x: (x.mean(), x.var()), Outcome.PARTLY_RIGHT, 7.5, "variance", "Is that"),
        (lambda x: (2.0, 1.0), Outcome.PARTLY_RIGHT, 2, "", "same thing whatever"),
        (lambda x: x.missing, Outcome.ERROR, 0, "", "x.missing"),
        (lambda x: print(line(x)), Outcome.WRONG, 0, "", "returned None"),
        (lambda x: line(x)[::-1], Outcome.WRONG, 0, "", "reverse order"),
        (lambda x: 3 * np.array(line(x)), Outcome.WRONG, 0, "", "always 3 times"),
        (lambda x: np.array(line(x)) + 2, Outcome.WRONG, 0, "", "off by +2"),
        (lambda x: np.round(line(x), 3), Outcome.PARTLY_RIGHT, 7.5, "", "rounded"),
        (lambda x: np.array(line(x), dtype=int), Outcome.PARTLY_RIGHT, 7.5, "", "whole numbers"),
        (lambda x: np.mat(x), Outcome.ERROR, 0, "", "np.asmatrix"),
        (lambda x: np.NaN, Outcome.ERROR, 0, "", "Write `np.nan`"),
        (lambda x: np.int(1), Outcome.ERROR, 0, "", "Python's `int`"),
        (lambda x: len(np.random.shuffle(x)), Outcome.ERROR, 0, "", "`shuffle`"),
        (lambda x: np.trapz(x), Outcome.ERROR, 0, "", "np.trapezoid"),
        (lambda x: float(np.ones((1, 1))), Outcome.ERROR, 0, "", ".item()"),
    ],
)
def test_a_verdict_says_what_can_be_seen(answer, outcome, points, mistake, words):
    verdict = EXERCISE.judge(answer, 10)
    assert (verdict.outcome, verdict.points, verdict.mistake) == (outcome, points, mistake)
    assert words in verdict.as_text()


ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
TAGS = st.sampled_from([*wire._BUILDERS, *wire._SEQUENCES, *wire._MAPPINGS, "ref"])
PARTS = ATOMS | st.sampled_from(
    ["<f8", "<U1", "<M8[s]", "|O", "AAAAAAAAAAA=", "0x" + "f" * 5000, "sNaN", 0, 1, 2]
)
REPLIES = st.recursive(
    PARTS, lambda inner: st.builds(lambda t, rest: [t, *rest], TAGS, st.lists(inner, max_size=4))
)


@settings(max_examples=300)
@given(REPLIES)
def test_whatever_decodes_gets_a_verdict(reply):
    try:
        value = wire.decode(reply, lambda *_: object())
    except Exception:
        return  # the worker is stopped, and that is the verdict
    assert EXERCISE.judge(lambda x: value, 10).points <= 2
