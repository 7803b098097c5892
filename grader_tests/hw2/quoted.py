"""The figures that hw2's text quotes from the data, by cell."""

import numpy as np
from sklearn.model_selection import train_test_split

from gradefit.exercises import Array
from grader_tests.hw2.data import co2_by_year, first_columns
from reference_impl import gradient_descent as reference
from reference_impl.least_squares import cal_a_b, mse
from reference_impl.multiple_regression import loo_error

# The invented points of cell show_errors.
TOY_X = np.array([0.0, 0.5, 1.0, 1.5, 2.0, 2.5])
TOY_Y = np.array([1.2, 1.7, 3.3, 3.8, 5.2, 5.8])


def quoted() -> dict[str, list[str]]:
    return _toy() | _co2() | _houses()


def _toy() -> dict[str, list[str]]:
    best = np.array(cal_a_b(TOY_X, TOY_Y)[::-1])
    described = [*best, *reference.hessian(TOY_X)[1], reference.cost(TOY_X, TOY_Y, best)]
    high = np.linalg.eigvalsh(reference.hessian(TOY_X))[1]
    return {
        "show_errors": [f"{value:.1f}" for value in (*TOY_X, *TOY_Y)],
        "show_landscape": [str(round(value, 6)) for value in described],
        "about_conditioning": [f"{high:.2f}", f"{1 - 0.55 * high:.2f}"],
    }


def _co2() -> dict[str, list[str]]:
    years, ppm = co2_by_year()
    a, b = cal_a_b(years, ppm)
    H = reference.hessian(years)
    low, high = np.linalg.eigvalsh(H)
    limit = 2 / high
    # J is quadratic, so every step from zero multiplies the way still to go by the same matrix.
    to_go = np.linalg.matrix_power(np.eye(2) - 0.99 * limit * H, 100_000) @ [b, a]
    return {
        "about_scaling": [f"{a:.4f}", f"{b:.1f}", f"{limit * 1e7:.2f}", f"{a - to_go[1]:.2f}"],
        "written_scaling": [
            _scientific(high, 2),
            _scientific(low, 1),
            _scientific(limit, 0),
            _scientific(limit * low, 0),
        ],
    }


def _houses() -> dict[str, list[str]]:
    area, price = first_columns("houses.csv")
    rows = np.arange(len(area))
    splits = [train_test_split(rows, random_state=seed) for seed in range(1000)]
    train, test = splits[0]
    test_scores = [_r_squared(area, price, *split) for split in splits]
    return {
        "about_sklearn": [str(len(rows))],
        "summary": [
            f"{_r_squared(area, price, train, train):.2f}",
            f"{test_scores[0]:.2f}",
            str(len(rows) - 1),
            *(f"{round(loo_error(area, price, n) ** 0.5, -2):,.0f}" for n in (2, 3)),
            str(len(test)),
            *(f"{score:.1f}" for score in np.percentile(test_scores, [5, 95])),
            f"{area.min() // 10 * 10:.0f}",
        ],
    }


def _r_squared(x: Array, y: Array, fitted: Array, scored: Array) -> float:
    predictions = np.polyval(cal_a_b(x[fitted], y[fitted]), x[scored])
    return float(1 - mse(y[scored], predictions) / y[scored].var())


def _scientific(value: float, decimals: int) -> str:
    """As in 3.95e6 and 5e-7."""
    digits, exponent = f"{value:.{decimals}e}".split("e")
    return f"{digits}e{int(exponent)}"
