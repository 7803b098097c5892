"""Matching one call of an answer with that of a known mistake."""

import numpy as np
import pytest

from gradefit.runtime.calling import make_call
from gradefit.runtime.diagnosis import same_outcome
from gradefit.runtime.values import Tolerance


@pytest.mark.parametrize(("atol", "matches"), [(1e300, False), (np.inf, True)])
def test_an_endless_tolerance_lets_a_singular_matrix_fail_or_not(atol, matches):
    singular, nearly = (make_call(np.linalg.inv, [[[1, 1], [1, 1 + e]]], None) for e in (0, 1e-15))
    assert singular.failure and not nearly.failure
    assert same_outcome(singular, nearly, Tolerance(0, atol)) is matches
    assert same_outcome(nearly, singular, Tolerance(0, atol)) is matches
