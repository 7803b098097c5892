"""Functions and classes that pass each call on to the judge, which runs the real stand-in."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from gradefit.runtime.plain_data import generators_in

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
    for own, copy in zip(generators_in(args, kwargs), drawn_from, strict=True):
        own.bit_generator.state = copy.bit_generator.state  # or every call would draw the same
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
