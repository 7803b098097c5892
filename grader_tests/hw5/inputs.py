"""Data, a rule and a tolerance that several exercises share."""

from pathlib import Path

import numpy as np

from gradefit.exercises import Array, Close, Rng

RULED_OUT = ["sklearn.metrics"]
FRACTION = Close(
    atol=5e-6,
    why="An epsilon of 1e-6 in each of F1's three divisions moves it by under 2e-6; "
    "rounding a third to four decimals moves it by 3e-5.",
)


def tumours() -> tuple[Array, Array]:
    """The diagnoses and the scores of the 171 test tumours."""
    path = Path(__file__).resolve().parents[2] / "source" / "hw5" / "tumour-scores.csv"
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    return table[:, 0].astype(int), table[:, 1].copy()


def with_counts(tp: int, fp: int, fn: int, tn: int) -> tuple[Array, Array]:
    """y_true and y_pred with these counts, shuffled in the same way every time."""
    counts = [tp, fp, fn, tn]
    order = np.random.default_rng(counts).permutation(sum(counts))
    return np.repeat([1, 0, 1, 0], counts)[order], np.repeat([1, 1, 0, 0], counts)[order]


def scored(rng: Rng, positives: int, negatives: int) -> tuple[Array, Array]:
    """Shuffled labels, and distinct scores between 0 and 1 that tend to follow them."""
    y = rng.permutation(np.repeat([1, 0], [positives, negatives]))
    ranks = (y + rng.normal(0, 0.9, len(y))).argsort().argsort()
    return y, np.sort(rng.choice(np.arange(1, 1000), len(y), replace=False))[ranks] / 1000
