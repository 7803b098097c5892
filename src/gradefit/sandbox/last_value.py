"""As much of a test cell's last value as is needed to score it."""

import math
from numbers import Real
from typing import Any

import numpy as np

from gradefit.runtime.values import type_name

LastValue = None | bool | float | str


def last_value(value: Any) -> LastValue:
    """A number, a truth value or text as it is; anything else as the name of its type."""
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        value = value.item()
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Real):
        return float(value) if abs(value) < 1e300 else math.nan  # type: ignore[operator]
    return f"<{type_name(value)}>"
