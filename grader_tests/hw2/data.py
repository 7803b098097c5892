"""Inputs for hw2's checks, and the picture of a line through them."""

from pathlib import Path

import numpy as np

from gradefit.exercises import Array, Picture, Rng

SOURCE = Path(__file__).parents[2] / "source" / "hw2"


def first_columns(name: str) -> tuple[Array, Array]:
    """The first two columns of one of the notebook's tables."""
    table = np.loadtxt(SOURCE / name, delimiter=",", skiprows=1)
    return table[:, 0].copy(), table[:, 1].copy()


def co2_by_year() -> tuple[Array, Array]:
    return first_columns("co2-temperature.csv")


def points(rng: Rng, m: int) -> tuple[Array, Array]:
    """Unsorted, uncentred points about a line, with both signs where m allows."""
    x = rng.uniform(-1, 5, m).round(1)
    return x, (rng.uniform(2, 4) + rng.choice([-1.7, 1.3]) * x + rng.normal(0, 1, m)).round(1)


def whole_points(rng: Rng, m: int) -> tuple[Array, Array]:
    x = rng.permutation(m + 2)[:m] - 1
    return x, 2 * x + rng.integers(-3, 7, m)


def start(rng: Rng) -> Array:
    """Two weights that are neither zero, equal nor whole."""
    return np.array([rng.choice([-1.3, 0.7, 1.9]), rng.choice([-0.6, 0.4, 2.3])])


def line_through(w: Array, x: Array, *rest: object) -> tuple[Array, Array]:
    ends = np.array([x.min(), x.max()])
    return ends, w[0] + w[1] * ends


LINE = Picture("x", "y", line_through, data=lambda x, y, *rest: (x, y))
