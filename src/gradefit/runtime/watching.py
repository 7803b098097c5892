"""Noticing the library calls that a student's own code makes."""

import builtins
import dis
import functools
import gc
import inspect
import itertools
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .source_locations import Place, cut_to_size, is_own_module, is_students, is_within, place_at

_MOST_ITEMS = 3000  # of a container that is searched for a watched function
_MOST_ARGUMENTS = 8  # the same for an argument, which is searched at every call
_is_paused = ContextVar("is_paused", default=False)


@dataclass(frozen=True)
class Sighting:
    """A watched call that the student's code made."""

    called: str = ""  # the function's own name, where a whole package is watched
    place: Place | None = None

    def __post_init__(self) -> None:
        cut_to_size(self, called=80)


def look_up(dotted: str) -> tuple[Any, Any]:
    """The owner and the value of a dotted name, among builtins and modules already imported."""
    first, *rest = dotted.split(".")
    if hasattr(builtins, first):
        first, rest = "builtins", [first, *rest]
    owner, value = None, sys.modules.get(first)
    for part in rest:
        owner = value
        if type(owner) is ModuleType:  # much quicker, and this is done at every call
            value = vars(owner).get(part)
        elif owner is not None:
            value = inspect.getattr_static(owner, part, None)
    return owner, getattr(value, "__func__", value)


def python_code(value: Any) -> CodeType | None:
    """The code that a call of this function or class runs, unless it is compiled."""
    inner = inspect.unwrap(
        inspect.getattr_static(value, "__init__") if isinstance(value, type) else value
    )
    return inner.__code__ if isinstance(inner, FunctionType) else None


class CallWatch:
    """Calls a function, and notes in `seen` which of the named calls the student's code made.

    A call that a library makes counts only if the student's code handed it the function.
    `on_result` is given the result of each such call, before the student's code gets it, and the
    function's variables.
    """

    def __init__(
        self,
        names: Sequence[str],
        namespace: dict[str, Any],
        on_result: Callable[[Any, dict[str, Any]], None] | None = None,
    ) -> None:
        self.names = names
        self.namespace = namespace
        self.on_result = on_result
        self.seen: dict[str, Sighting] = {}

    def note(self, name: str, frame: FrameType | None, called: str = "") -> None:
        """Record a call, at the student's line nearest to this frame."""
        if _is_paused.get():
            return
        while frame and not is_students(frame, self.namespace):
            frame = frame.f_back
        place = place_at(frame.f_code.co_filename, frame.f_lineno) if frame else None
        self.seen.setdefault(name, Sighting(called, place))

    def run(self, function: Any, args: Sequence[Any], use: Callable[..., Any] | None = None) -> Any:
        """Call the function under watch or, if there is a `use`, pass it to that."""
        if not self.names:
            return use(function, *args) if use else function(*args)
        by_code: dict[int, str] = {}
        compiled = {}
        for name in self.names:
            owner, value = look_up(name)
            if value is None or isinstance(value, ModuleType):
                continue
            if code := python_code(value):
                by_code.setdefault(id(code), name)
            elif isinstance(owner, ModuleType):
                compiled[name] = (owner, value)
        launcher, namespace = sys._getframe(), self.namespace
        by_module: dict[Any, str | None] = {}
        handed: dict[CodeType, CodeType] = {}  # a function, and the one that it was handed to

        def on_call(frame: FrameType, event: str, argument: Any) -> Any:
            if frame.f_globals is namespace:
                return None
            if (above := frame.f_back) and (above is launcher or is_students(above, namespace)):
                with suppress(Exception):  # an argument can be any object
                    _note_handed(frame, handed)
            module = frame.f_globals.get("__name__")
            if module not in by_module:
                within = (name for name in self.names if is_within(module, name))
                by_module[module] = next(within, None)
            exact = by_code.get(id(frame.f_code))
            name = exact or by_module[module]
            if name and (self.on_result or name not in self.seen):
                caller = _real_caller(frame)
                is_used = use and caller and caller.f_globals is use.__globals__
                is_answer = caller is launcher or (is_used and _belongs_to(function, frame))
                receiver = handed.get(frame.f_code)
                is_handed = receiver and not _is_a_default(frame.f_code, receiver)
                if is_answer or is_handed or (caller and is_students(caller, namespace)):
                    self.note(name, caller, "" if exact else _public_name(frame))
                    return self._on_event if self.on_result else None
            return None

        with ExitStack() as undo:
            for name, (owner, value) in compiled.items():
                function = _Swap(self, name, value, undo).everywhere(owner, function)
            for module in (threading, sys):
                undo.callback(module.settrace, module.gettrace())
                module.settrace(on_call)
            return use(function, *args) if use else function(*args)

    def _on_event(self, frame: FrameType, event: str, result: Any) -> Any:
        if event == "return" and self.on_result and not _is_raising(frame):
            self.on_result(result, frame.f_locals)
        return self._on_event


@contextmanager
def unwatched() -> Iterator[None]:
    """Pause the watch, while the grader itself calls code of the student's."""
    token = _is_paused.set(True)
    try:
        yield
    finally:
        _is_paused.reset(token)


def _note_handed(frame: FrameType, handed: dict[CodeType, CodeType]) -> None:
    """Note the functions among the arguments of a call that is starting."""
    for name, value in frame.f_locals.items():
        kind = type(value)
        if not (callable(value) or kind in (tuple, list, dict)) or name in frame.f_code.co_freevars:
            continue
        items = value.values() if kind is dict else value if kind in (tuple, list) else [value]
        for item in filter(callable, itertools.islice(items, _MOST_ARGUMENTS)):
            function = item.func if isinstance(item, functools.partial) else item
            function = getattr(function, "__func__", function)
            if isinstance(function, _Watched):
                function.is_theirs = True
            elif not isinstance(function, type) and (code := python_code(function)):
                handed[code] = frame.f_code


@functools.cache
def _is_a_default(code: CodeType, receiver: CodeType) -> bool:
    """Whether the receiver has this function as a default, so that nobody need have passed it."""
    for function in gc.get_referrers(receiver):  # a frame does not say which function it runs
        if isinstance(function, FunctionType):
            defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
            if code in map(python_code, defaults):
                return True
    return False


def _is_raising(frame: FrameType) -> bool:
    """Whether a frame that is ending does so with an error, which tracing calls a return too."""
    instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    return not instruction.startswith(("RETURN", "YIELD", "RESUME"))


def _belongs_to(answer: Any, frame: FrameType) -> bool:
    """Whether the frame runs the answer itself, or one of its methods."""
    if isinstance(answer, type):
        return isinstance(frame.f_locals.get("self"), answer)
    return getattr(inspect.unwrap(answer), "__code__", None) is frame.f_code


class _Swap:
    """Watches a compiled function, such as a ufunc, which has no frame to trace.

    It is replaced in its module, and wherever the student's code has put it.
    """

    def __init__(self, watch: CallWatch, name: str, real: Any, undo: ExitStack) -> None:
        self._watch, self._name, self._real, self._undo = watch, name, real, undo
        self._visited: set[int] = set()

    def everywhere(self, owner: ModuleType, function: Callable[..., Any]) -> Any:
        """Replace the compiled function, and return what to call in place of `function`."""
        for key in [key for key, held in vars(owner).items() if held is self._real]:
            self._set(owner, key, _Watched(self._watch, self._name, self._real, is_theirs=False))
        self._within(self._watch.namespace)
        return self._within(function)

    def _within(self, value: Any, depth: int = 0) -> Any:
        """`value` with the function replaced: itself, unless it cannot be changed in place."""
        if value is self._real:
            return _Watched(self._watch, self._name, value, is_theirs=True)
        kind = type(value)
        if depth > 8 or kind is _Watched or id(value) in self._visited:
            return value
        if kind in (tuple, list, dict) and len(value) > _MOST_ITEMS:
            return value
        within = functools.partial(self._within, depth=depth + 1)
        if kind is tuple:
            items = tuple(map(within, value))
            return value if all(a is b for a, b in zip(items, value, strict=True)) else items
        if kind is functools.partial and value.func is self._real:
            return kind(within(value.func), *value.args, **value.keywords)
        if kind is staticmethod:
            return within(value.__func__)
        self._visited.add(id(value))
        if kind in (list, dict):
            for key, held in list(value.items() if kind is dict else enumerate(value)):
                if (new := within(held)) is not held:
                    self._undo.callback(value.__setitem__, key, held)
                    value[key] = new
        for holder, attribute in _attributes_to_search(value):
            with suppress(AttributeError, TypeError, ValueError):  # unset, or read-only
                held = getattr(holder, attribute)
                if (new := within(held)) is not held:
                    self._set(holder, attribute, new)
        return value

    def _set(self, holder: Any, attribute: str, new: Any) -> None:
        old = getattr(holder, "__dict__", {}).get(attribute, getattr(holder, attribute))
        setattr(holder, attribute, new)
        self._undo.callback(setattr, holder, attribute, old)


def _attributes_to_search(value: Any) -> list[tuple[Any, str]]:
    """Where the student's own function, class, object or module may keep another function."""
    if isinstance(value, np.vectorize):
        return [(value, "pyfunc")]
    home = value if isinstance(value, ModuleType) else inspect.getmodule(_class_of(value))
    is_own = home and (
        home.__name__ == "__main__" or is_own_module(vars(home).get("__file__") or "")
    )
    if not is_own:
        return []
    if isinstance(value, FunctionType):
        cells = [(cell, "cell_contents") for cell in value.__closure__ or ()]
        return [
            *cells,
            *((value, key) for key in ("__defaults__", "__kwdefaults__", "__globals__")),
        ]
    return [(value, key) for key in getattr(value, "__dict__", ()) if key != "__builtins__"]


def _class_of(value: Any) -> Any:
    return value if isinstance(value, type | FunctionType) else type(value)


class _Watched:
    def __init__(self, watch: CallWatch, name: str, real: Any, is_theirs: bool) -> None:
        self._watch, self._name, self._real, self.is_theirs = watch, name, real, is_theirs

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1)
        if not (self.is_theirs or is_students(caller, self._watch.namespace)):
            return self._real(*args, **kwargs)
        self._watch.note(self._name, caller)
        result = self._real(*args, **kwargs)
        if self._watch.on_result:
            self._watch.on_result(result, {})
        return result

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._real, attribute)


def _public_name(frame: FrameType) -> str:
    """The name by which a library's function was called, looking past its decorator."""
    held = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    names = [each.__qualname__ for each in held if isinstance(each, FunctionType)]
    return (names or [frame.f_code.co_qualname])[0].removesuffix(".__init__")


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
