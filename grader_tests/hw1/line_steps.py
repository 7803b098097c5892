"""The routes to a least-squares line, which `cal_a_b` and the fitted values share."""

import numpy as np

from gradefit.exercises import Array, Steps, step
from grader_tests.forms import sum_or_mean


def by_deviations(x: Array, y: Array) -> Steps:
    m, dx, dy = len(x), x - x.mean(), y - y.mean()
    yield step("the mean of x", x.mean())
    yield step("the mean of y", y.mean())
    for label, total in [("the slope's numerator", dx @ dy), ("the slope's denominator", dx @ dx)]:
        yield step(label, *sum_or_mean(m, total), total / (m - 1))


def by_raw_sums(x: Array, y: Array) -> Steps:
    m = len(x)
    yield step("the sum of x", *sum_or_mean(m, x.sum()))
    yield step("the sum of y", *sum_or_mean(m, y.sum()))
    yield step("the sum of x·y", *sum_or_mean(m, x @ y))
    yield step("the sum of x²", *sum_or_mean(m, x @ x))
    for label, other in [("the slope's numerator", y), ("the slope's denominator", x)]:
        total = m * (x @ other) - x.sum() * other.sum()
        yield step(label, total, total / m, total / m**2)


def by_matrices(x: Array, y: Array) -> Steps:
    A = np.vander(x, 2)
    B = A[:, ::-1]  # the ones may come first
    yield step("the matrix A of x and ones", A, B, A.T, B.T)
    yield step("the matrix AᵀA", A.T @ A, B.T @ B)
    yield step("the vector Aᵀy", A.T @ y, B.T @ y)


ROUTES = (by_deviations, by_raw_sums, by_matrices)
