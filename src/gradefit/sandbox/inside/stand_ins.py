"""Stand-ins as a worker has them: functions and classes that pass each call on to the judge."""

import copy
import inspect
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial, wraps
from types import FunctionType
from typing import Any

import numpy as np

from gradefit.runtime.containers import is_pandas
from gradefit.runtime.plain_data import generators_in
from gradefit.runtime.watching import unwatched

Asker = Callable[..., Any]  # a function of the judge's

_classes: dict[str, type] = {}
_make_call: Callable[..., Any] = operator.call


@contextmanager
def calls_through(call: Callable[..., Any]) -> Iterator[None]:
    """Have each call of a stand-in, or of its methods, made as `call(function, *args)`."""
    global _make_call
    _make_call = call
    try:
        yield
    finally:
        _make_call = operator.call


def _function(ask: Asker) -> Callable[..., Any]:
    return lambda *args, **kwargs: _call(ask, *args, **kwargs)


def _call(ask: Asker, /, *args: Any, **kwargs: Any) -> Any:
    result, drawn_from = _make_call(ask, *args, **kwargs)
    for own, sent in zip(generators_in(args, kwargs), drawn_from, strict=True):
        own.bit_generator.state = sent.bit_generator.state  # or every call would draw the same
    return result


def _class(
    name: str, methods: dict[str, Asker], properties: list[str], constants: dict[str, Any]
) -> type:
    if name not in _classes:
        members: dict[str, Any] = {
            key: _method(partial(_call, ask)) for key, ask in methods.items()
        }
        members |= {key: property(members[key]) for key in properties}
        _classes[name] = type(name, (), constants | members)
    return _classes[name]


def _method(ask: Asker) -> Callable[..., Any]:
    def method(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        attributes, returns_itself, result = ask(vars(self), *args, **kwargs)
        self.__dict__ = attributes
        return self if returns_itself else result

    return method


def _object(kind: type, attributes: dict[str, Any]) -> Any:
    made: Any = object.__new__(kind)
    vars(made).update(attributes)
    return made


BUILDERS: dict[str, Callable[..., Any]] = {
    "function": _function,
    "class": _class,
    "object": _object,
}


def in_own_style(name: str, own: Any, stand_in: Any, arities: Mapping[str, int]) -> Any:
    """A stand-in that keeps the style of the student's own answer, with its numbers put right.

    Later code may rely on the student's default arguments, extra methods, or choice of container.
    `arities` count the reference's parameters, by `name` or by `name.method`.
    """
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
