"""The figures that hw3's text quotes, worked out from its data."""

import numpy as np
from scipy import stats

from grader_tests.descent import design
from grader_tests.hw3.data import deliveries, eleven_points
from reference_impl import multiple_regression as reference


def quoted() -> dict[str, list[str]]:
    return _deliveries() | _polynomials()


def _deliveries() -> dict[str, list[str]]:
    X, hours = deliveries()
    A, weights = design(X), reference.normal_equation(X, hours)
    residuals, freedom = hours - A @ weights, len(A) - len(weights)
    variances = np.diag(np.linalg.inv(A.T @ A)) * (residuals @ residuals) / freedom
    low, high = stats.t.interval(0.95, freedom, weights, np.sqrt(variances))
    saved = hours[(X == [100, 4]).all(axis=1)].min() - hours[(X == [100, 2]).all(axis=1)].max()
    return {
        "about_features": [f"{len(X)}", f"{saved:.1f}"],
        "about_descent": [
            *(f"{each[1]:.3f}" for each in (weights, low, high)),
            *(f"{each[2]:.2f}" for each in (weights, low, high)),
        ],
        "about_units": [f"{2 / np.linalg.eigvalsh(A.T @ A / len(A)).max():.4f}"],
    }


def _polynomials() -> dict[str, list[str]]:
    x, y = eleven_points()
    scaled = x / 50 - 1

    def scores(*sizes: int) -> list[str]:
        return [f"{np.sqrt(reference.loo_error(scaled, y, n)):.2f}" for n in sizes]

    def predicted(n: int, at: float) -> str:
        value = np.polyval(reference.fit_poly(scaled, y, n), at / 50 - 1)
        return f"{value:.0f}".replace("-", "−")

    return {
        "about_polynomials": [f"{len(x)}"],
        "about_overfitting": [f"{len(x)}"],
        "about_choosing": [f"{len(x)}"],
        "written_overfitting": scores(5, 7),
        "summary": [
            *(f"{end:.0f}" for end in (x.min(), x.max(), y.min(), y.max())),
            *(predicted(n, at=0) for n in (5, 10)),
        ],
    }
