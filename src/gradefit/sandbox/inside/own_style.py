"""A stand-in that keeps the style of the student's own answer, and has only its numbers put right.

Later code may rely on the student's default arguments, extra methods, or choice of container.
"""

import copy
import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from types import FunctionType
from typing import Any

import numpy as np

from gradefit.runtime.containers import is_pandas
from gradefit.runtime.watching import unwatched


def in_own_style(name: str, own: Any, stand_in: Any, arities: Mapping[str, int]) -> Any:
    """`arities` count the reference's parameters, by `name` or by `name.method`."""
    if isinstance(own, type) and isinstance(stand_in, type):
        methods = {
            method: _corrected(getattr(own, method), right, arities[f"{name}.{method}"], 1)
            for method, right in vars(stand_in).items()
            if f"{name}.{method}" in arities and isinstance(getattr(own, method, 0), FunctionType)
        }
        return type(name, (own, stand_in), methods) if methods else stand_in
    if isinstance(own, FunctionType) and name in arities:
        return _corrected(own, stand_in, arities[name], 0)
    return stand_in


def _corrected(own: Any, right: Callable[..., Any], arity: int, shared: int) -> Callable[..., Any]:
    """The first `shared` arguments, such as `self`, are not copied for the student's own code."""

    @wraps(own)
    def corrected(*args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(own).bind(*args, **kwargs)
        call.apply_defaults()
        like = None
        with suppress(Exception), unwatched():  # it is a faulty answer, and may be a shortcut
            like = own(*args[:shared], *copy.deepcopy(args[shared:]), **copy.deepcopy(kwargs))
        return _shaped_like(like, right(*call.args[:arity]))

    return corrected


def _shaped_like(like: Any, value: Any) -> Any:
    """The value in the same container as `like`, where it fits."""
    with suppress(TypeError, ValueError):
        if isinstance(like, list | tuple) and len(like) == len(value):
            items = list(map(_shaped_like, like, value))
            return like._make(items) if hasattr(like, "_make") else type(like)(items)
        if isinstance(like, dict) and not isinstance(value, dict):
            return dict(zip(like, value, strict=True))
        if isinstance(like, np.ndarray):
            return np.reshape(np.asarray(value), like.shape).view(type(like))
        if is_pandas(like, "Series") and type(value) is not type(like):
            return type(like)(np.ravel(value), like.index)
        if is_pandas(like, "DataFrame") and type(value) is not type(like):
            return type(like)(np.reshape(value, like.shape), like.index, like.columns)
        if isinstance(like, np.poly1d):
            return np.poly1d(value)
    return value
