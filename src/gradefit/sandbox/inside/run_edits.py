"""Running edited copies of a student's answer."""

import copy
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import lru_cache, partial
from types import CodeType, FrameType
from typing import Any

import numpy as np

from gradefit.edits import Edit, applied
from gradefit.runtime.calling import Reader, fresh_arguments, make_call, quietly, settled, use_of
from gradefit.runtime.plain_data import encode
from gradefit.runtime.signs import sort_of
from gradefit.runtime.source_locations import GIVEN_CELL
from gradefit.runtime.watching import CallWatch
from gradefit.sandbox.habits import patches
from gradefit.sandbox.inside.bindings import Bindings
from gradefit.sandbox.inside.stand_ins import calls_through
from gradefit.sandbox.messages import EditsTried, Ending, TryEdits

_MOST_CHARACTERS = 400_000  # of an encoded result
_MOST_LIBRARY_CALLS = 200_000
_LINES_PER_STAND_IN = 100  # a call of one crosses to the judge and back
_EDITED = "<edited>"


class _TooLong(BaseException):
    """A candidate has done all the work that it may."""


class _Failed(Exception):
    """Holds the name and the line of an error that has already been caught."""


def try_edits(
    request: TryEdits, names: Bindings, args: Sequence[Any] | None, read: Reader | None
) -> EditsTried:
    namespace, before = names.namespace, dict(names.namespace)
    code = "".join(request.cells)
    mutable = [name for name, value in before.items() if _is_mutable(value) and name in code]
    counter = _LineCounter(request.most_lines)
    stand_ins = {name: each for name, each in names.stand_ins.items() if callable(each)}
    results: dict[str, tuple[int, Any]] = {}
    endings = []
    patches.reseed()
    with (
        quietly(),
        np.errstate(all="ignore", invalid="call", call=counter.note_nan),
        warnings.catch_warnings(action="ignore"),
        calls_through(counter.call_stand_in),
    ):
        for cell, start, end, new in request.candidates:
            is_unedited = start == end and not new
            namespace.update(stand_ins, **{name: copy.copy(before[name]) for name in mutable})
            counter.restart(notes_sorts=is_unedited)
            texts = applied(request.cells, Edit(start, end, new, 0, cell))
            try:
                with quietly() if "plt" in code and not read else nullcontext():
                    result = _result(request.name, texts, namespace, args, read, counter)
                encoded = encode(result, _refuse)
                if len(key := repr(encoded)) > _MOST_CHARACTERS:
                    raise ValueError("too large")
                number, _ = results.setdefault(key, (len(results), encoded))
                endings.append(Ending(number, lines=counter.lines, made_nan=counter.made_nan))
            except _TooLong:
                endings.append(Ending(None, lines=counter.lines))
            except (Exception, SystemExit) as error:
                endings.append(Ending(None, *_where(error), counter.lines))
            finally:
                if is_unedited:
                    counter.sorts = _sorts(namespace) | counter.sorts
                for name in namespace.keys() - before.keys():
                    del namespace[name]
                namespace.update(before)
    return EditsTried([encoded for _, encoded in results.values()], endings, counter.sorts)


def _result(
    name: str,
    texts: list[str],
    namespace: dict[str, Any],
    args: Sequence[Any] | None,
    read: Reader | None,
    counter: "_LineCounter",
) -> Any:
    for cell in [_compiled(text) for text in texts]:
        counter.call(exec, cell, namespace)
    if args is None:
        return counter.call(lambda: namespace[name])
    use = use_of(args)
    function = partial(use.function, namespace[name]) if use else namespace[name]
    answer = partial(counter.call, function)
    if read is None:
        with fresh_arguments(args, namespace) as fresh:
            return answer(*fresh)
    called = make_call(answer, tuple(args), read, CallWatch((), namespace))
    if failure := called.failure:
        raise _Failed(failure.name, failure.place.line if failure.place else 0)
    return called.reading


def _where(error: BaseException) -> tuple[str, int]:
    if isinstance(error, _Failed):
        return error.args[0], error.args[1]
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == _EDITED]
    return type(error).__name__, lines[-1] if lines else 0


@lru_cache(maxsize=64)
def _compiled(text: str) -> CodeType:
    return compile(text, _EDITED, "exec", dont_inherit=True)


def _sorts(variables: dict[str, Any]) -> dict[str, str]:
    return {name: sort_of(value) for name, value in variables.items() if name[:1] != "_"}


def _is_mutable(value: Any) -> bool:
    return isinstance(value, np.ndarray | list | dict) or type(value).__name__ == "DataFrame"


def _refuse(value: Any) -> None:
    raise TypeError("not plain data")


class _LineCounter:
    """Ends a candidate after so much work, whatever the machine's speed. A `most` of 0 is no limit.

    Calls inside libraries have a limit of their own, and are not charged: caches make them vary.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self.sorts: dict[str, str] = {}  # of the variables in the answer's functions
        self.restart(notes_sorts=False)

    def restart(self, notes_sorts: bool) -> None:
        self.lines, self._library_calls, self._notes_sorts = 0, 0, notes_sorts
        self.made_nan = False

    def note_nan(self, message: str, flag: int) -> None:
        self.made_nan = True

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        if self._most:
            sys.settrace(self._on_call)
        try:
            return settled(function(*args))
        finally:
            sys.settrace(None)

    def call_stand_in(self, ask: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        self.lines += _LINES_PER_STAND_IN
        tracer = sys.gettrace()
        sys.settrace(None)  # or the candidate could end in the middle of a message
        try:
            return ask(*args, **kwargs)
        finally:
            sys.settrace(tracer)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
        if frame.f_code.co_filename.startswith((_EDITED, "<cell", GIVEN_CELL)):
            return self._on_line
        self._library_calls += 1
        if self._library_calls > _MOST_LIBRARY_CALLS:
            self._library_calls = 0
            files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
            if not any(name.startswith("<frozen importlib") for name in files):
                self.lines = self._most
                raise _TooLong
        return None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any]:
        self.lines += 1
        if self.lines > self._most:
            raise _TooLong
        if self._notes_sorts and event == "return" and frame.f_code.co_filename == _EDITED:
            self.sorts |= _sorts(frame.f_locals)
        return self._on_line
