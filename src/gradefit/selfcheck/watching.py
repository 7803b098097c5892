"""Noticing the library calls that a student's own code makes."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType, FunctionType, ModuleType
from typing import Any

GIVEN_CELL = "<given cell"  # how the worker's file names for the instructor's cells begin


def is_students(frame: FrameType, namespace: dict[str, Any]) -> bool:
    """Whether the frame runs the student's cells, or a module of theirs beside the notebook."""
    if frame.f_globals is namespace:
        return not frame.f_code.co_filename.startswith(GIVEN_CELL)
    folder, name = os.path.split(frame.f_code.co_filename)
    return name != "selfcheck.py" and folder == os.path.abspath("")  # noqa: PTH100


def look_up(dotted: str) -> tuple[Any, Any]:
    """The owner and the value of a dotted name, among modules already imported."""
    first, *rest = dotted.split(".")
    owner, value = None, sys.modules.get(first)
    for part in rest:
        owner, value = value, inspect.getattr_static(value, part, None)
    return owner, getattr(value, "__func__", value)


class CallWatch:
    """Calls a function, and notes in `seen` which of the named calls the student's code made."""

    def __init__(self, names: Sequence[str], namespace: dict[str, Any]) -> None:
        self.names = names
        self.namespace = namespace
        self.seen: set[str] = set()

    def run(self, function: Callable[..., Any], args: Sequence[Any]) -> Any:
        if not self.names:
            return function(*args)
        by_code: dict[int, str] = {}
        compiled = {}
        for name in self.names:
            owner, value = look_up(name)
            if value is None or isinstance(value, ModuleType):
                continue
            inner = inspect.unwrap(
                inspect.getattr_static(value, "__init__") if isinstance(value, type) else value
            )
            if isinstance(inner, FunctionType):
                by_code.setdefault(id(inner.__code__), name)
            elif function is value:
                self.seen.add(name)
            elif isinstance(owner, ModuleType):
                compiled[name] = (owner, value)
        launcher, namespace = sys._getframe(), self.namespace
        by_module: dict[Any, str | None] = {}

        def on_call(frame: FrameType, event: str, argument: Any) -> None:
            if frame.f_globals is namespace:
                return
            module = frame.f_globals.get("__name__")
            if module not in by_module:
                within = (name for name in self.names if f"{module}.".startswith(f"{name}."))
                by_module[module] = next(within, None)
            name = by_code.get(id(frame.f_code)) or by_module[module]
            if name and name not in self.seen:
                caller = _real_caller(frame)
                if caller is launcher or (caller and is_students(caller, self.namespace)):
                    self.seen.add(name)

        earlier = sys.gettrace()
        with self._standing_in_for(compiled):
            sys.settrace(on_call)
            try:
                return function(*args)
            finally:
                sys.settrace(earlier)

    @contextmanager
    def _standing_in_for(self, compiled: dict[str, tuple[ModuleType, Any]]) -> Iterator[None]:
        """A compiled function, such as a ufunc, has no frame to trace, so it is swapped."""
        swapped = []
        for name, (owner, value) in compiled.items():
            stand_in = _StandIn(self, name, value)
            for place in (vars(owner), self.namespace):
                for key in [key for key, held in place.items() if held is value]:
                    place[key] = stand_in
                    swapped.append((place, key, value))
        try:
            yield
        finally:
            for place, key, value in swapped:
                place[key] = value


class _StandIn:
    def __init__(self, watch: CallWatch, name: str, real: Any) -> None:
        self._watch, self._name, self._real = watch, name, real

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if is_students(sys._getframe(1), self._watch.namespace):
            self._watch.seen.add(self._name)
        return self._real(*args, **kwargs)

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._real, attribute)


def _real_caller(frame: FrameType) -> FrameType | None:
    """The calling frame, looking past decorators: those hold the callee in their closure."""
    caller = frame.f_back
    while caller and caller.f_code.co_freevars:
        held = [caller.f_locals.get(name) for name in caller.f_code.co_freevars]
        wraps = any(isinstance(f, FunctionType) and f.__code__ is frame.f_code for f in held)
        if not wraps or caller.f_globals.get("__name__") == "__main__":
            break
        frame, caller = caller, caller.f_back
    return caller
