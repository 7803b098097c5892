"""A packed self-check does not depend on the last bits of its results."""

import numpy as np
import pytest

from gradefit.exercises import Close, Exercise, call
from gradefit.runtime.calling import make_call
from gradefit.runtime.diagnosis import diagnose
from gradefit.selfcheck.self_checks import unpack


def declared(right, wrong, within=None):
    exercise = Exercise(lambda n: right * n, name="scaled", compare=Close(rtol=1e-6, why=""))
    exercise.self_check(lambda rng: [call(1), call(-1), call(2)])

    @exercise.mistake(within=within)
    def mistaken(n):
        """A hint."""
        return wrong(n)

    return exercise


@pytest.mark.parametrize("tie", [5.270278125, 0.1234567895, 2.5e-12, 1234567.125, 1.0, 0.0])
def test_results_on_a_rounding_boundary_are_stored_alike(tie):
    near = [tie - 3 * np.spacing(tie), tie, tie + 3 * np.spacing(tie)]
    assert len({declared(each, lambda n, each=each: each).packed for each in near}) == 1


def test_a_loosely_matched_mistake_keeps_only_the_digits_that_matter():
    loose = Close(atol=0.02, why="A solver stops anywhere near.")
    stops = (0.3333333, 0.3333334)
    assert len({declared(1, lambda n, at=at: at * n, loose).packed for at in stops}) == 1


def test_an_outcome_that_rounding_decides_is_not_stored_and_matches_any():
    within = Close(atol=lambda n: np.inf if n == 2 else 1e-6, why="It is singular at 2.")
    functions = [lambda n: 1 / (n - 2), lambda n: 1 / (n - 2 + 1e-16)]
    [packed] = {declared(1, wrong, within).packed for wrong in functions}
    sheet = unpack(*packed)
    for wrong in functions:
        results = [make_call(wrong, case.args, None) for case in sheet.cases]
        assert diagnose(sheet, results)[0] == "mistaken"
