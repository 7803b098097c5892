"""Which calls an exercise has for practice."""

import numpy as np

from gradefit.exercises import Close, Exercise, call
from gradefit.exercises.practice import for_practice


def declared():
    return Exercise(lambda x: 1 / np.sum(x), name="inverse", compare=Close(rtol=1e-9, why="Exact."))


def practice_calls(exercise):
    key = for_practice(exercise).key
    return {
        check.label: [np.ravel(probe.case.args).tolist() for probe in probes]
        for check, probes in key.checks
    }


def test_a_graded_call_is_left_out_in_any_container_and_from_any_check():
    exercise = declared()

    def others(rng):
        yield call([1.0, 2.0])
        yield call([3, 4])

    @exercise.check()
    def fixed(rng):
        """Fixed"""
        yield call(np.array([1, 2]))

    @exercise.check(practice=others)
    def chosen(rng):
        """Chosen"""
        yield call(np.array([5, 6]))

    @exercise.self_check
    def examples(rng):
        yield call((5, 6))
        yield call((7, 8))

    assert practice_calls(exercise) == {"Chosen": [[3, 4]], "The self-check": [[7, 8]]}


def test_a_check_that_works_only_with_its_own_seed_costs_no_other_its_practice_calls():
    exercise, first = declared(), {}

    def is_graded(name, rng):
        drawn = rng.random()
        return first.setdefault(name, drawn) == drawn

    @exercise.check()
    def drawn(rng):
        """Drawn"""
        yield call(rng.uniform(1, 2, 3))

    @exercise.check()
    def raises(rng):
        """Raises"""
        yield call([1 / is_graded("raises", rng)])

    @exercise.check()
    def has_no_result(rng):
        """The reference gives inf"""
        yield call([2.0 * is_graded("has_no_result", rng)])

    assert len(exercise.key.checks) == 3
    assert list(practice_calls(exercise)) == ["Drawn"]
