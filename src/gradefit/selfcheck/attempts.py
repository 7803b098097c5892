"""Making one call of an answer, and recording what came of it."""

import copy
import dis
import io
import itertools
import linecache
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence, ValuesView
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gradefit.selfcheck.values import Mismatch, kind_of
from gradefit.selfcheck.watching import CallWatch, is_students

Reader = Callable[..., Any]


@dataclass(frozen=True)
class File:
    """As an argument: this text is written to a file, and the file's path is passed."""

    name: str
    text: str


@dataclass(frozen=True)
class Failure:
    """Why a call or a cell did not finish."""

    name: str  # of the exception; "" when the worker was stopped or died
    message: str
    where: str = ""  # the student's own line
    function: str = ""  # the student's innermost function
    out_of_resources: bool = False

    def describe(self, subject: str = "It") -> str:
        if self.name:
            what = f"{subject} raised {self.name}: {self.message}".removesuffix(": ")
        else:
            what = f"{subject} {self.message}."
        return f"{what}\n{self.where}".strip()


@dataclass(frozen=True)
class Attempt:
    reading: Any = None  # what is compared
    result: Any = None
    failure: Failure | None = None
    unreadable: str = ""  # why no reading could be taken from the result


def failure_from(error: BaseException, namespace: dict[str, Any]) -> Failure:
    steps = traceback.walk_tb(error.__traceback__)
    own = [(frame.f_code, line) for frame, line in steps if is_students(frame, namespace)]
    message, where, function = str(error), "", ""
    if isinstance(error, SyntaxError) and error.text:
        message, where = error.msg, f"At line {error.lineno}: `{error.text.strip()[:200]}`"
    elif own:
        code, line = own[-1]
        function = code.co_name
        where = describe_line(code.co_filename, line, linecache.getline(code.co_filename, line))
    return Failure(type(error).__name__, message[:500], where, function)


def describe_line(filename: str, line: int, text: str) -> str:
    cell = f" of {filename.strip('<>')}" if filename.startswith("<cell") else ""
    return f"At line {line}{cell}: `{text.strip()[:200]}`" if text.strip() else ""


def is_stub(answer: Any) -> bool:
    """Whether this is a placeholder, or a function that only raises NotImplementedError."""
    code = getattr(answer, "__code__", None)
    if code is None:
        return answer is None or answer is Ellipsis
    if code.co_names != ("NotImplementedError",) or code.co_nlocals > code.co_argcount:
        return False
    steps = (step.opname for step in dis.get_instructions(code))
    return next(step for step in steps if step not in ("RESUME", "NOP")) == "LOAD_GLOBAL"


def settled(result: Any) -> Any:
    """A lazy sequence, such as a generator, is one more container."""
    if isinstance(result, Iterator | ValuesView | range):
        return list(itertools.islice(result, 100_000))
    return result


def interpret(result: Any, args: Sequence[Any], read: Reader | None) -> Attempt:
    if result is None:
        return Attempt(unreadable="It returned None.")
    if read is None:
        return Attempt(result, result)
    try:
        return Attempt(read(result, *copy.deepcopy(args)), result)
    except Mismatch as mismatch:
        return Attempt(result=result, unreadable=str(mismatch))
    except Exception:  # the same reader works on the reference's result
        problem = f"It returned {kind_of(result)}, which is not what the exercise asks for."
        return Attempt(result=result, unreadable=problem)


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quietly() -> Iterator[None]:
    """Hide prints, warnings and figures, and close the figures afterwards."""
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    show, open_before = (pyplot.show, pyplot.get_fignums()) if pyplot else (None, [])
    sink: Any = _Discard()
    with warnings.catch_warnings(record=True), redirect_stdout(sink), redirect_stderr(sink):
        if pyplot:
            pyplot.show = lambda *args, **kwargs: None
            if open_before:
                pyplot.figure()  # or the answer would draw on the notebook's current figure
        try:
            yield
        finally:
            if pyplot:
                pyplot.show = show
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                for number in set(pyplot.get_fignums()) - set(open_before):
                    pyplot.close(number)


@contextmanager
def fresh_arguments(args: Sequence[Any]) -> Iterator[list[Any]]:
    """Copies of the arguments, with each File written out."""
    with ExitStack() as stack:
        fresh = copy.deepcopy(list(args))
        for index, arg in enumerate(args):
            if isinstance(arg, File):
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), arg.name)
                path.write_bytes(arg.text.encode())
                fresh[index] = str(path)
        yield fresh


def attempt(
    function: Callable[..., Any],
    args: Sequence[Any],
    read: Reader | None,
    watch: CallWatch | None = None,
) -> Attempt:
    """Call a function in this process."""
    watch = watch or CallWatch((), getattr(function, "__globals__", {}))
    with quietly(), fresh_arguments(args) as fresh:
        try:
            result = settled(watch.run(function, fresh))
        except Exception as error:
            return Attempt(failure=failure_from(error, watch.namespace))
        return interpret(result, args, read)
