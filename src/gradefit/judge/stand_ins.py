"""What takes the place of an earlier answer, so that its mistake costs only once."""

import inspect
import os
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.parts import parameters_of
from gradefit.judge.remote import StandInParts
from gradefit.judge.session import Session
from gradefit.names import COURSE_PACKAGES
from gradefit.runtime.calling import File, methods_of
from gradefit.runtime.plain_data import generators_in
from gradefit.sandbox import messages

_SPECIAL_METHODS = ("__init__", "__call__", "__len__", "__getitem__")


def install_stand_ins(
    session: Session, earlier: Collection[Declaration], in_own_style: Collection[str] = ()
) -> set[str]:
    """Stand in for these answers, in a session that has run nothing yet.

    Returns a set that holds the names of those that have been used so far.
    """
    used = {each.name for each in earlier if each.is_value}
    values = {e.name: session.link.encode(_StandIn(e, session, used).value()) for e in earlier}
    styled = (each for each in earlier if each.name in in_own_style and not each.is_value)
    arities = {name: count for each in styled for name, count in _arities(each).items()}
    if values:
        session.remember(messages.SetStandIns(values, arities))
    return used


def _arities(exercise: Declaration) -> dict[str, int]:
    name, reference = exercise.name, exercise.reference
    if not isinstance(reference, type):
        return {name: len(parameters_of(reference))}
    return {f"{name}.{key}": len(parameters_of(f)) for key, f in methods_of(reference).items()}


class _StandIn:
    """Runs one exercise's reference in the judge, for a worker that never sees its code."""

    def __init__(self, earlier: Declaration, session: Session, used: set[str]) -> None:
        self._earlier, self._session, self._used = earlier, session, used
        self._own_texts: set[str] = set()  # that the reference has put in an object
        self._classes: dict[type, StandInParts] = {}

    def value(self) -> Any:
        reference = self._earlier.reference
        if self._earlier.is_value:
            return self._earlier.key.results[0]
        if isinstance(reference, type):
            return self._class(reference)

        def function(*args: Any, **kwargs: Any) -> Any:
            return self._sent(self._call(reference, args, kwargs)), generators_in(args, kwargs)

        return StandInParts("function", (function,))

    @cached_property
    def _paths(self) -> set[str]:
        """The parameters that the checks pass a file to."""
        sheet = self._earlier.key.sheet
        pairs = (
            pair for case in sheet.cases for pair in zip(sheet.parameters, case.args, strict=False)
        )
        return {name for name, argument in pairs if _is_a_file(argument)}

    @cached_property
    def _may_be_any(self) -> bool:
        """Whether a file reaches the reference through a `use`, under a name that is not known."""
        reference = self._earlier.reference
        functions = methods_of(reference).values() if isinstance(reference, type) else [reference]
        return not self._paths <= {name for each in functions for name in parameters_of(each)}

    def _call(self, function: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        self._used.add(self._earlier.name)
        if self._may_be_any:
            return function(*map(self._confined, args), **self._all_confined(kwargs))
        if not self._paths:
            return function(*args, **kwargs)
        call = inspect.signature(function).bind(*args, **kwargs)
        call.arguments |= self._all_confined(
            {name: value for name, value in call.arguments.items() if name in self._paths}
        )
        return function(*call.args, **call.kwargs)

    def _all_confined(self, values: dict[str, Any]) -> dict[str, Any]:
        return {name: self._confined(value) for name, value in values.items()}

    def _confined(self, argument: Any) -> Any:
        """A path must lead into the scratch folder: the judge can read what a worker cannot."""
        if not issubclass(type(argument), str | bytes | Path) or argument in self._own_texts:
            return argument
        scratch = self._session.scratch
        path = (scratch / os.fsdecode(argument)).resolve()
        if not path.is_relative_to(scratch) or not path.is_file():
            raise ValueError("there is no such file beside the notebook")
        return str(path)

    def _sent(self, result: Any) -> Any:
        """An object of the course's own goes as its attributes."""
        if type(result).__module__.partition(".")[0] not in COURSE_PACKAGES:
            return result
        return StandInParts("object", (self._class(type(result)), self._attributes(result)))

    def _attributes(self, made: Any) -> dict[str, Any]:
        scratch = str(self._session.scratch)  # a path in there is looked at afresh each time
        texts = (each for each in vars(made).values() if type(each) is str)
        self._own_texts.update(text for text in texts if not text.startswith(scratch))
        return dict(vars(made))

    def _class(self, kind: type) -> StandInParts:
        if kind not in self._classes:
            names = (n for n in dir(kind) if not n.startswith("_") or n in _SPECIAL_METHODS)
            members = {name: getattr(kind, name) for name in names}
            properties = [name for name, each in members.items() if isinstance(each, property)]
            called = [name for name, each in members.items() if callable(each)]
            methods = {name: self._method(kind, name) for name in (*called, *properties)}
            constants = {name: each for name, each in members.items() if name not in methods}
            self._classes[kind] = StandInParts(
                "class", (kind.__name__, methods, properties, constants)
            )
        return self._classes[kind]

    def _method(self, kind: type, name: str) -> Callable[..., Any]:
        def method(attributes: dict[str, Any], /, *args: Any, **kwargs: Any) -> Any:
            self._used.add(self._earlier.name)
            made: Any = object.__new__(kind)
            vars(made).update(self._all_confined(attributes) if self._paths else attributes)
            result = getattr(made, name)
            if not isinstance(getattr(kind, name), property):
                result = self._call(result, args, kwargs)
            is_itself = result is made
            sent = self._attributes(made), is_itself, None if is_itself else self._sent(result)
            return sent, generators_in(args, kwargs)

        return method


def _is_a_file(argument: Any) -> bool:
    """An author may also pass the path of one of the course's files."""
    is_path = isinstance(argument, str) and os.path.isfile(argument)  # noqa: PTH113 - any text
    return is_path or isinstance(argument, File | Path)
