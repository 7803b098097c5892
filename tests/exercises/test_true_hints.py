"""A hint says what was seen, and guesses no cause."""

import numpy as np
import pytest

from gradefit.exercises import Close, Exercise, Value, call
from gradefit.runtime.error_hints import error_hint
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.source_locations import Place
from gradefit.runtime.values import Tolerance, difference, plain

UNBOUND = "cannot access local variable 'cost' where it is not associated with a value"
NO_CALL = "'numpy.float64' object is not callable"


@pytest.mark.parametrize(
    ("name", "message", "line", "says"),
    [
        ("UnboundLocalError", UNBOUND, "cost = cost(x, y)", "taken the name of a function"),
        ("UnboundLocalError", UNBOUND, "cost += 1", "not yet given a value"),
        ("TypeError", NO_CALL, "return (1 / m)(total)", "To multiply, write `*`"),
        ("TypeError", NO_CALL, "leastsq(errors, p0, args=(x, y))", "used as a function"),
    ],
)
def test_a_cause_is_given_only_when_it_is_on_the_line(name, message, line, says):
    assert says in error_hint(Failure(Kind.RAISED, "", name, message, Place(1, 1, line)))


@pytest.mark.parametrize(
    ("got", "right", "says"),
    [
        (False, True, "Expected True, but found False."),
        ([True, True], [True, False], "Expected [True, False], but found [True, True]."),
        ([0], [1], "Expected [1], but found [0]."),
        ("ab", ["a", "b"], "Expected ['a', 'b'], but found 'ab'."),
        (0, 1, "Expected 1, but found 0."),
    ],
)
def test_values_are_described_as_what_they_are(got, right, says):
    assert difference(got, plain(right), Tolerance(0, 0)) == says


@pytest.mark.parametrize(
    ("right", "answer", "below"),
    [(3, 4.5, []), (3, 4.0, []), ([3, 5], [3, 4], ["  Expected 5 at [1], but found 4."])],
)
def test_a_verdicts_text_says_each_thing_once(right, answer, below):
    value = Value("v", lambda: right, compare=Close(why="Exact."), plausible=(0, 9))
    value.check("All of it")
    assert value.judge(answer).as_text().splitlines()[1:] == [
        "The check failed.",
        "Failed: All of it",
        "  Call: v",
        f"  Expected: {right}",
        f"  Returned: {answer}",
        *below,
    ]


def test_zeros_alone_name_no_mistake():
    exercise = Exercise(lambda x: x / 7, name="f", compare=Close(rtol=1e-9, why="Exact."))

    @exercise.check()
    def calls(rng):
        """Two sizes"""
        yield from (call(np.array([1, 2])), call(np.array([3, 4, 5])))

    @exercise.mistake(share=0.7)
    def floored(x):
        """You use `//`."""
        return x // 7

    assert not exercise.judge(lambda x: x - x).mistake
