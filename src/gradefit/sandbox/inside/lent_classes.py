"""A class that stands in for an answer: its objects live here, and the judge runs its methods."""

from collections.abc import Callable
from typing import Any

_made: dict[str, type] = {}


def lent_class(
    name: str,
    methods: dict[str, Callable[..., Any]],
    properties: list[str],
    constants: dict[str, Any],
) -> type:
    if name not in _made:
        members: dict[str, Any] = {key: _method(ask) for key, ask in methods.items()}
        members |= {key: property(members[key]) for key in properties}
        _made[name] = type(name, (), constants | members)
    return _made[name]


def lent_object(kind: type, attributes: dict[str, Any]) -> Any:
    made: Any = object.__new__(kind)
    vars(made).update(attributes)
    return made


def _method(ask: Callable[..., Any]) -> Callable[..., Any]:
    def method(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        attributes, returns_itself, result = ask(vars(self), *args, **kwargs)
        self.__dict__ = attributes
        return self if returns_itself else result

    return method
