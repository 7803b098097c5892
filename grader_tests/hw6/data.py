"""Inputs for hw6's checks."""

from pathlib import Path

import numpy as np
import pandas as pd

from gradefit.exercises import Array, Rng

HERE = Path(__file__).parent


def sales() -> pd.DataFrame:
    return pd.read_csv(HERE.parents[1] / "source" / "hw6" / "sales.csv")


def held_out_sales() -> pd.DataFrame:
    return pd.read_csv(HERE / "held-out-sales.csv")


def log_prices(table: pd.DataFrame) -> Array:
    return np.asarray(np.log(table["price_usd"]))


def features(rng: Rng, m: int, d: int) -> tuple[Array, Array]:
    """Uncentred features on unequal scales, and targets with a large intercept and much noise."""
    X = (rng.normal(2, 1, (m, d)) * rng.uniform(0.5, 2.5, d)).round(1)
    return X, (12 + X @ rng.normal(0, 0.8, d) + rng.normal(0, 1.5, m)).round(1)


def whole_features(rng: Rng, m: int, d: int) -> tuple[Array, Array]:
    X, y = features(rng, m, d)
    return X.round().astype(int), y.round().astype(int)
