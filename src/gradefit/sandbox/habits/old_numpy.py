"""Giving NumPy back the names that it has removed."""

import inspect
import math
import sys
import warnings
from functools import partial
from typing import Any

import numpy as np

from gradefit.numpy_names import REMOVED, STARRED


def install() -> None:
    """An old name calls the new function itself, so what is ruled out stays ruled out."""
    isin = inspect.unwrap(np.isin)
    with_other_arguments = {
        "asfarray": lambda a, dtype=float: np.asarray(a, dtype=np.result_type(dtype, 1.0)),
        "asscalar": lambda a: a.item(),
        "in1d": lambda *args, **kwargs: isin(*args, **kwargs).ravel(),
        "msort": partial(np.sort, axis=0),
    }
    modules = {"np": np, "math": math, "warnings": warnings}
    for old, new in REMOVED.items():
        vars(np).setdefault(old, with_other_arguments.get(old) or eval(new, modules))

    look_up, exported = vars(np)["__getattr__"], vars(np).pop("__all__")

    def with_star_import(name: str) -> Any:
        """`from numpy import *` must not replace a notebook's own `product` or `mat`."""
        if name == "__all__":
            return [*exported, *sorted(STARRED - sys._getframe(1).f_globals.keys())]
        return look_up(name)

    vars(np)["__getattr__"] = with_star_import
