"""The course's practice calls show nearly every mistake, and are no use to hard-code."""

import numpy as np
import pytest
from support import ROOT

from gradefit.course import Course
from gradefit.exercises.loading import graded, load_exercises
from gradefit.exercises.practice import SELF_CHECK, fingerprint, for_practice
from gradefit.exercises.scoring import MOST_FOR_A_CONSTANT, score
from gradefit.runtime.calling import interpret, make_call
from gradefit.runtime.values import flatten
from gradefit.runtime.watching import Sighting


@pytest.fixture(scope="module")
def exercises():
    assignments = Course.find(ROOT).assignments()
    return [each for name in assignments for each in graded(load_exercises(ROOT, name)).values()]


@pytest.fixture(scope="module")
def functions(exercises):
    return [each for each in exercises if not each.is_value]


def verdict_on(exercise, results):
    watched = exercise.key.sheet.watched
    required = {name: Sighting() for name in watched if name not in exercise.rules_out}
    return score(exercise.key, results, required, 1)


def test_no_practice_call_is_graded(functions):
    for exercise in functions:
        sheets = exercise.key.sheet, for_practice(exercise).key.sheet
        graded, shown = ({sheet.show_call(case) for case in sheet.cases} for sheet in sheets)
        assert not graded & shown, exercise.name


def test_a_lookup_table_of_everything_shown_earns_at_most_a_fifth(functions):
    """For a call that is not in the table, it gives any one result that is, or none."""
    for exercise in functions:
        shown = for_practice(exercise).key
        calls = [fingerprint(case.args) for case in shown.sheet.cases]
        table = dict(zip(calls, shown.results, strict=True))
        for otherwise in [None, *shown.results]:
            results = [
                interpret(table.get(fingerprint(case.args), otherwise), case.args, exercise.read)
                for case in exercise.key.sheet.cases
            ]
            assert verdict_on(exercise, results).points <= MOST_FOR_A_CONSTANT, exercise.name


def test_a_value_has_no_practice_call_and_is_the_result_of_none(exercises, functions):
    cases = [case for each in functions for case in for_practice(each).key.sheet.cases]
    shown = [flatten(case.expected) for case in cases]
    for value in (each for each in exercises if each.is_value):
        assert for_practice(value) is None
        [case] = value.key.sheet.cases
        right = flatten(case.expected)
        alike = (numbers for numbers in shown if numbers.size == right.size)
        assert not any(np.allclose(numbers, right, rtol=1e-4) for numbers in alike), value.name


@pytest.mark.slow
def test_nearly_every_known_mistake_fails_a_practice_call_of_the_same_check(functions):
    def failed_by(mistake, exercise):
        cases = exercise.key.sheet.cases
        results = [make_call(mistake.function, case.args, exercise.read) for case in cases]
        return {check.label for check in verdict_on(exercise, results).checks if not check.passed}

    pairs = [
        (failed_by(mistake, exercise), failed_by(mistake, for_practice(exercise)))
        for exercise in functions
        for mistake in exercise.mistakes
    ]
    assert all(graded & shown or SELF_CHECK in shown for graded, shown in pairs)
    assert np.mean([bool(graded & shown) for graded, shown in pairs]) >= 0.99
    # Most of the rest are checks on an assignment's own data, which show only their label.
    with_a_call = sum(len(graded & shown) for graded, shown in pairs)
    assert with_a_call >= 0.8 * sum(len(graded) for graded, _ in pairs)
