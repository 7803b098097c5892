"""Running edited copies of a student's answer."""

import copy
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

import numpy as np

from gradefit.sandbox.inside import habits
from gradefit.sandbox.inside.names import Bindings
from gradefit.sandbox.inside.shell import outputs
from gradefit.sandbox.messages import EditsTried, Ending, TryEdits
from gradefit.selfcheck.attempts import Reader, attempt, fresh_arguments, quietly, settled
from gradefit.selfcheck.plain_data import encode
from gradefit.selfcheck.uses import as_called

_MOST_CHARACTERS = 400_000  # of an encoded result


class _TooLong(BaseException):
    """A candidate has executed all the lines that it may."""


def try_edits(
    request: TryEdits, names: Bindings, args: Sequence[Any] | None, read: Reader | None
) -> EditsTried:
    outputs.wanted = False
    namespace, before = names.namespace, dict(names.namespace)
    code = "".join(request.cells)
    mutable = [name for name, value in before.items() if _is_mutable(value) and name in code]
    counter = _LineCounter(request.most_lines, counts="for " in code or "while" in code)
    results: dict[str, tuple[int, Any]] = {}
    endings = []
    with quietly(), np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        for edits in request.candidates:
            namespace.update({name: copy.copy(before[name]) for name in mutable})
            habits.reseed()
            try:
                with counter, quietly() if "plt" in code and not read else nullcontext():
                    result = _result(request, _edited(request.cells, edits), names, args, read)
                encoded = encode(result, _refuse)
                if len(key := repr(encoded)) > _MOST_CHARACTERS:
                    raise ValueError("too large")
                number = results.setdefault(key, (len(results), encoded))[0]
                endings.append(Ending(number, lines=counter.lines))
            except _TooLong:
                endings.append(Ending(None, lines=counter.lines))
            except (Exception, SystemExit) as error:
                endings.append(Ending(None, *_where(error), counter.lines))
            finally:
                for name in namespace.keys() - before.keys():
                    del namespace[name]
                namespace.update(before)
    return EditsTried([encoded for _, encoded in results.values()], endings)


def _result(
    request: TryEdits, cells: list[CodeType], names: Bindings, args: Sequence[Any] | None, read: Any
) -> Any:
    for cell in cells:
        exec(cell, names.namespace)
    answer = names.namespace[request.name]
    if args is None:
        return settled(answer)
    if read is None:
        with fresh_arguments(args) as fresh:
            return settled(as_called(answer, args)(*fresh))
    tried = attempt(answer, args, read)
    if tried.failure:
        raise _Failed(tried.failure.name, tried.failure.place.line if tried.failure.place else 0)
    return tried.reading


class _Failed(Exception):
    """Holds the name and the line of an error that has already been caught."""


def _where(error: BaseException) -> tuple[str, int]:
    if isinstance(error, _Failed):
        return error.args[0], error.args[1]
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename.startswith("<edited")]
    return type(error).__name__, lines[-1] if lines else 0


def _edited(cells: list[str], edits: list[tuple[int, int, int, str]]) -> list[CodeType]:
    texts = list(cells)
    for cell, start, end, new in sorted(edits, reverse=True):
        texts[cell] = f"{texts[cell][:start]}{new}{texts[cell][end:]}"
    return [_compiled(text) for text in texts]


@lru_cache(maxsize=64)
def _compiled(text: str) -> CodeType:
    return compile(text, "<edited>", "exec", dont_inherit=True)


def _is_mutable(value: Any) -> bool:
    return isinstance(value, np.ndarray | list | dict) or type(value).__name__ == "DataFrame"


def _refuse(value: Any) -> None:
    raise TypeError("not plain data")


class _LineCounter:
    """Ends a candidate after so many lines of the student's code, whatever the machine's speed."""

    def __init__(self, most: int, counts: bool) -> None:
        self._most, self._counts = most, counts
        self.lines = 0

    def __enter__(self) -> None:
        self.lines = 0
        if self._counts:
            sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
        return self._on_line if frame.f_code.co_filename.startswith(("<edited", "<cell")) else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any]:
        self.lines += 1
        if self.lines > self._most:
            raise _TooLong
        return self._on_line
