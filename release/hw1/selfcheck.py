"""The self-checks of this assignment. Keep this file beside the notebook.

It is generated, and holds no solutions: only example calls, their results, and hints.
"""

from __future__ import annotations

from collections.abc import Callable
from collections.abc import Callable, Iterator, Sequence
from collections.abc import Callable, Iterator, Sequence, ValuesView
from collections.abc import Collection, Sequence
from collections.abc import Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from contextlib import contextmanager
from dataclasses import dataclass
from matplotlib.colors import to_rgba_array as to_rgba_array
from numbers import Number, Rational
from numpy.typing import NDArray
from pathlib import Path
from types import CodeType
from types import FrameType, FunctionType, ModuleType
from typing import Any
import copy
import dis
import inspect
import io
import itertools
import linecache
import numpy as np
import os
import re
import sys
import tempfile
import traceback
import warnings


Array = NDArray[Any]


class Mismatch(Exception):
    """A result is not what was asked for. The message is a sentence for the student."""


@dataclass(frozen=True)
class Tolerance:
    rtol: float
    atol: float

    def accepts(self, got: Array, expected: Array) -> Array:
        with np.errstate(all="ignore"):
            near = np.abs(got - expected) <= self.atol + self.rtol * np.abs(expected)
        # Overflow gives inf or nan, depending on the order of operations.
        return np.where(np.isfinite(expected), near, ~np.isfinite(got))


def numbers(value: Any) -> Array:
    """The numbers in any container, as a float array."""
    if isinstance(value, np.poly1d):
        value = value.coeffs
    if isinstance(value, list | tuple) and not all(type(item) in (int, float) for item in value):
        items = [np.squeeze(numbers(item)) for item in value]
        if len({item.shape for item in items}) > 1:
            shapes = ", ".join(_describe_shape(item.shape) for item in items[:4])
            raise Mismatch(f"The result mixes things of different sizes: {shapes}.")
        return np.array(items, dtype=float)
    if type(value).__module__.partition(".")[0] == "pandas":
        value = np.asarray(value)
    if isinstance(value, np.ndarray) and value.dtype.kind in "OSUT":
        return numbers(np.asarray(value).tolist())
    if isinstance(value, Number | np.ndarray | np.generic | list | tuple):
        try:
            array = np.asarray(value)
            if array.dtype.kind in "biufO" or (array.dtype.kind == "c" and not array.imag.any()):
                return np.array(array.real, dtype=float)
        except (OverflowError, TypeError, ValueError):
            pass
        raise Mismatch("The result holds something other than real numbers.")
    raise Mismatch(f"The result holds {kind_of(value)} where a number belongs.")


def kind_of(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, str | bytes):
        return f"text ({value[:20]!r})"
    return f"a value of type {getattr(value, 'remote_type_name', type(value).__name__)}"


def plain(value: Any) -> Any:
    """A right or known result as None, text, a float array, or a list or dict of those."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [plain(item) for item in value]
        if not all(isinstance(item, np.ndarray) and item.ndim == 0 for item in items):
            return items
    return numbers(value)


def conform(got: Any, expected: Any) -> Any:
    """`got` in the same form as the plain value `expected`, or Mismatch."""
    if expected is None or isinstance(expected, str):
        if (got is None or isinstance(got, str)) and got == expected:
            return expected
        raise Mismatch(f"Expected {show(expected)}, but found {show(got)}.")
    if isinstance(expected, dict):
        if not isinstance(got, dict) or set(expected) - set(got):
            raise Mismatch(f"The result should have the parts {', '.join(map(str, expected))}.")
        return {key: _conform_part(got[key], part, key) for key, part in expected.items()}
    if isinstance(expected, list):
        parts = got if isinstance(got, list | tuple) else np.atleast_1d(numbers(got))
        if len(parts) != len(expected):
            raise Mismatch(f"The result should have {len(expected)} parts, but has {len(parts)}.")
        return [_conform_part(parts[i], part, i) for i, part in enumerate(expected)]
    array = numbers(got)
    if isinstance(got, np.poly1d) and array.size < expected.size:  # it drops leading zeros
        array = np.concatenate([np.zeros(expected.size - array.size), array])
    if np.squeeze(array).shape != np.squeeze(expected).shape:
        raise Mismatch(
            f"The shape is wrong: expected {_describe_shape(expected.shape)}, "
            f"but found {_describe_shape(array.shape)}."
        )
    return array.reshape(expected.shape)


def _conform_part(got: Any, expected: Any, key: Any) -> Any:
    try:
        return conform(got, expected)
    except Mismatch as mismatch:
        raise Mismatch(f"{_describe_key(key)}: {mismatch}") from None


def flatten(value: Any) -> Array:
    """All the numbers of a plain value, in one row."""
    if isinstance(value, np.ndarray | np.generic):
        return np.ravel(value)
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return np.concatenate([np.empty(0), *map(flatten, parts)])


def difference(got: Any, expected: Any, tolerance: Tolerance, part: Any = None) -> str:
    """How `got` differs from the plain value `expected`, or "" if it does not."""
    try:
        if part is None:
            return _first_gap(conform(got, expected), expected, tolerance)
        if isinstance(expected, dict):
            return difference(got, {part: expected[part]}, tolerance)
        mine = conform(got, expected)[part]
        if isinstance(part, slice) and isinstance(expected, np.ndarray):
            whole = expected.copy()  # so that the message counts from the start of the result
            whole[part] = mine
            return _first_gap(whole, expected, tolerance)
        return _first_gap(mine, expected[part], tolerance)
    except Mismatch as mismatch:
        return str(mismatch)


def _first_gap(got: Any, expected: Any, tolerance: Tolerance) -> str:
    if isinstance(expected, dict | list):
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            if gap := _first_gap(got[key], expected[key], tolerance):
                return f"{_describe_key(key)}: {gap}"
        return ""
    if expected is None or isinstance(expected, str):
        return ""
    got, expected = np.asarray(got), np.asarray(expected)
    wrong = np.argwhere(~tolerance.accepts(got, expected))
    if not len(wrong):
        return ""
    at = tuple(wrong[0].tolist())
    where = f" at [{', '.join(map(str, at))}]" if expected.size > 1 else ""
    return f"Expected {expected[at]:.9g}{where}, but found {got[at]:.9g}."


def _describe_key(key: Any) -> str:
    return f"Part {key + 1} of the result" if isinstance(key, int) else f"For {key}"


def _describe_shape(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return f"shape {shape}"
    return f"{shape[0]} numbers" if shape and shape[0] != 1 else "one number"


def show(value: Any, depth: int = 0) -> str:
    """A value as one short line. Never runs the code of a student's object."""
    if isinstance(value, np.poly1d):
        return f"poly1d({show(value.coeffs)})"
    if type(value).__module__.partition(".")[0] == "pandas":
        value = np.asarray(value)
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{value:.9g}"))
    if (
        isinstance(value, Rational)
        and max(abs(int(value.numerator)), int(value.denominator)) > 10**60
    ):
        return "a number with very many digits"
    if value is None or isinstance(value, Number | str | bytes):
        return _shorten(repr(value), 80)
    if not isinstance(value, np.ndarray | list | tuple | dict | set):
        return f"<{getattr(value, 'remote_type_name', type(value).__name__)}>"
    if depth > 2:
        return "…"
    most = 12 if len(value) <= 12 else 6
    if isinstance(value, dict):
        items = [f"{show(k, 3)}: {show(v, depth + 1)}" for k, v in list(value.items())[:most]]
    else:
        first = np.asarray(value)[:most] if isinstance(value, np.ndarray) else list(value)[:most]
        items = [show(item, depth + 1) for item in first]
    if len(value) > most:
        items.append(f"… {len(value)} in all")
    ends = "()" if isinstance(value, tuple) else "{}" if isinstance(value, dict | set) else "[]"
    return f"{ends[0]}{_shorten(', '.join(items), 400)}{ends[1]}"


def _shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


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


@dataclass(frozen=True)
class Case:
    args: tuple[Any, ...]
    expected: Any  # the reading of the right result
    tolerance: Tolerance

    def problem(self, attempt: Attempt, part: Any = None) -> str:
        """What is wrong with the attempt, or "" if nothing is."""
        if attempt.failure:
            return attempt.failure.describe()
        return attempt.unreadable or difference(
            attempt.reading, self.expected, self.tolerance, part
        )


@dataclass(frozen=True)
class KnownMistake:
    name: str
    hint: str
    attempts: Sequence[Attempt]  # one for each case
    tolerances: Sequence[Tolerance]


@dataclass(frozen=True)
class Sheet:
    name: str
    parameters: Sequence[str]
    read: Reader | None
    cases: Sequence[Case]
    mistakes: Sequence[KnownMistake]
    builds_on: Sequence[str]
    rules_out: Sequence[str]
    requires: Sequence[str]

    def show_call(self, case: Case) -> str:
        shown = [show(arg.name if isinstance(arg, File) else arg) for arg in case.args]
        pairs = zip(self.parameters, shown, strict=False)
        return f"{self.name}({', '.join(f'{name}={value}' for name, value in pairs)})"


@dataclass(frozen=True)
class ValueSheet:
    """What a self-check knows about an answer that is a value."""

    name: str
    blank: Any  # zeros, in the right shape
    low: Any
    high: Any


_ERROR_HINTS = {
    r"np\.mat`|'numpy' has no attribute 'mat'|import name 'mat' from 'numpy'|name 'mat' is not": (
        "`np.mat` was removed in NumPy 2. Use arrays and `@` for matrix products, or `np.asmatrix`."
    ),
    r"np\.(NaN|NAN)`|'numpy' has no attribute '(NaN|NAN)'": (
        "`np.NaN` was removed in NumPy 2. Write `np.nan`."
    ),
    r"np\.(Inf|Infinity|infty|PINF|NINF)`": "NumPy 2 spells infinity `np.inf`.",
    r"'numpy' has no attribute '(int|float|object|str|complex)'|np\.float_`": (
        "NumPy no longer has `np.int`, `np.float` and the like. Use Python's `int` or `float`."
    ),
    r"(has no attribute|import name) 'trapz'|np\.trapz`": (
        "`np.trapz` is now called `np.trapezoid`. Check that the exercise allows it."
    ),
    r"only 0-dimensional arrays can be converted": (
        "Something here needs a single number but was given an array. `float()` no longer takes a "
        "1×1 matrix: use `.item()`. And `math`'s functions take no arrays: use numpy's."
    ),
    r"unexpected keyword argument 'normalize'": (
        "scikit-learn removed `normalize=`. Leave it out; `StandardScaler` does the scaling now."
    ),
    r"^NotImplementedError": (
        "This line is left over from a stub. Write that answer, or delete the line if you have."
    ),
    r"truth value of an? (array|Series|DataFrame)": (
        "`if`, `and`, `or` and `not` need one truth value, but got a whole array. "
        "For arrays, use `&`, `|`, `~` or `np.where`."
    ),
    r"could not be broadcast|mismatch in its core dimension|shapes .* not aligned"
    r"|same number of dimensions|input array dimensions .* must match|inconsistent numbers of": (
        "Two arrays on this line have shapes that do not fit. Print the `.shape` of each."
    ),
    r"Cannot cast ufunc .* from dtype\('float\d+'\) to dtype\('int": (
        "An in-place operation tried to put fractions into an array of whole numbers. "
        "Make a new array, or convert with `.astype(float)` first."
    ),
    r"no attribute '_validate_params'|\.(fit|fit_transform)\(\) missing \d+ required": (
        "A scikit-learn class must be called to make a model, as in `Model()`, and `fit` must then "
        "be given all its data."
    ),
    r"Expected (a )?2D array, got 1D|Expected a 2-dimensional container": (
        "scikit-learn wants a row per sample and a column per feature: see `.reshape(-1, 1)`."
    ),
    r"ufunc 'bitwise_xor' not supported|unsupported operand type\(s\) for \^": (
        "In Python a power is written `**`; `^` means something else."
    ),
    r"'Axes' object has no attribute '(xlabel|ylabel|title|show)'": (
        "That is pyplot's spelling. An Axes has `set_xlabel`, `set_ylabel` and `set_title`."
    ),
    r"'(numpy\.\w+|int|float|list|tuple)' object is not callable|^UnboundLocalError": (
        "Has a variable taken a function's name, as in `f = f(x)`? Or is a `*` missing before a "
        "bracket, or a variable used before it has a value?"
    ),
    r"Improper input: .*N=\d+ must not exceed|not a proper array of floats|object too deep": (
        "The solver needs a function that returns one flat array, with a number for each point."
    ),
    r"Singular matrix": (
        "This matrix has no inverse. Check the order of the product, and that no column repeats."
    ),
    r"can't multiply sequence by non-int": (
        "A list or tuple does no arithmetic: wrap it in `np.array`."
    ),
    r"^ZeroDivisionError": "A denominator was zero. What does the exercise ask for in that case?",
    r"^NameError": (
        "This name is not defined when the notebook runs from the top. It may be misspelt, or "
        "come from a cell that you deleted: try Restart and Run All."
    ),
    r"^ModuleNotFoundError": (
        "That package is not installed here. Use those that the notebook imports."
    ),
    r"^StdinNotImplementedError": "Nobody can type an answer to `input()` while work is graded.",
    r"positional arguments? but|missing \d+ required positional": (
        "A function was called with the wrong number of arguments. Compare the call with its "
        "`def`, and that with the stub. A solver's `args=` must be a tuple."
    ),
}


def error_hint(failure: Failure) -> str:
    text = f"{failure.name}: {failure.message}"
    return next((hint for pattern, hint in _ERROR_HINTS.items() if re.search(pattern, text)), "")


def shortcut_taken(sheet: Sheet, seen: Collection[str], attempts: Sequence[Attempt]) -> str:
    """The rule on calls that the answer broke, or ""."""
    for name in sheet.rules_out:
        if name in seen:
            return f"Your answer calls `{name}`, which this exercise rules out."
    finished = any(attempt.failure is None and attempt.result is not None for attempt in attempts)
    for name in sheet.requires:
        if finished and name not in seen:
            return f"Your answer never calls `{name}`, which this exercise asks you to use."
    return ""


def diagnose(sheet: Sheet, attempts: Sequence[Attempt]) -> tuple[str, str]:
    """The name of the known mistake, if the evidence is strong, and a hint. Either may be ""."""
    if len(attempts) == len(sheet.cases) and not ignores_arguments(sheet.cases, attempts):
        matches = [mistake for mistake in sheet.mistakes if _matches(mistake, attempts)]
        if len(matches) == 1:
            return matches[0].name, matches[0].hint
    return "", _observe(sheet.cases, attempts)


def _matches(mistake: KnownMistake, attempts: Sequence[Attempt]) -> bool:
    # Errors and None alone say too little: many different programs give the same ones.
    if not any(attempt.failure is None and attempt.result is not None for attempt in attempts):
        return False
    return all(map(_same_outcome, attempts, mistake.attempts, mistake.tolerances))


def _same_outcome(attempt: Attempt, known: Attempt, tolerance: Tolerance) -> bool:
    if attempt.failure or known.failure or attempt.unreadable or known.unreadable:
        return wording(attempt) == wording(known)
    return not difference(attempt.reading, known.reading, tolerance)


def wording(attempt: Attempt) -> str:
    """What went wrong, without the details that differ between equivalent programs."""
    if attempt.failure is None:
        return attempt.unreadable
    if attempt.failure.name == "ZeroDivisionError":
        return attempt.failure.name
    return re.sub(r"\d+", "#", f"{attempt.failure.name}: {attempt.failure.message}")


def ignores_arguments(cases: Sequence[Case], attempts: Sequence[Attempt]) -> bool:
    """Whether it returned the same numbers for calls whose right results differ."""
    returned, expected = set(), set()
    for case, attempt in zip(cases, attempts, strict=False):
        if attempt.failure or attempt.unreadable:
            continue
        try:
            returned.add(flatten(plain(attempt.reading)).tobytes())
        except Mismatch:
            return False
        expected.add(flatten(case.expected).round(6).tobytes())
    return len(returned) == 1 and len(expected) > 1


def _observe(cases: Sequence[Case], attempts: Sequence[Attempt]) -> str:
    """Advice that follows from what can be seen, with no guess at the code."""
    for attempt in attempts:
        if attempt.failure and attempt.failure.out_of_resources:
            return "Look for a loop that never ends, or an array that keeps growing."
        if attempt.failure and (hint := error_hint(attempt.failure)):
            return hint
    finished = [attempt for attempt in attempts if attempt.failure is None]
    if any(attempt.result is None for attempt in finished):
        if all(attempt.result is None for attempt in finished):
            return "Your function returned None. Is `return` missing? Printing is not returning."
        return "For some inputs your function returned None. Does every branch end in `return`?"
    if len(finished) == len(cases) and ignores_arguments(cases, attempts):
        return (
            "Your function returns the same thing whatever it is given. Does it work from its "
            "arguments, rather than from fixed numbers or the notebook's variables?"
        )
    pairs = []
    for case, attempt in zip(cases, attempts, strict=False):
        if attempt.failure or attempt.unreadable:
            return ""
        try:
            pairs.append((flatten(conform(attempt.reading, case.expected)), flatten(case.expected)))
        except Mismatch:
            return ""
    with np.errstate(all="ignore"):
        return _pattern(pairs, cases[0].tolerance) if pairs else ""


def _pattern(pairs: Sequence[tuple[Array, Array]], tolerance: Tolerance) -> str:
    got, expected = (np.concatenate(side) for side in zip(*pairs, strict=True))
    if not np.isfinite(got).all():
        return "For some inputs your result holds nan or inf. Look for 0/0, log(0) or an overflow."
    wrong = ~tolerance.accepts(got, expected)
    # One or two numbers fit almost any pattern.
    if len(np.unique(expected[wrong].round(9))) < min(3, max(2, len(got))):
        return ""
    if all(tolerance.accepts(mine[::-1], right).all() for mine, right in pairs):
        return "Your numbers are right, but in reverse order."
    if tolerance.accepts(-got, expected).all():
        return "Your numbers are right except for their sign. Is a subtraction the wrong way round?"
    sizeable = np.abs(expected) > 1e-9
    factor = float(np.median(got[sizeable] / expected[sizeable])) if sizeable.any() else 0
    if factor and np.allclose(got, factor * expected, rtol=1e-6, atol=1e-9):
        return f"Your result is always {factor:.9g} times the right one. Check constant factors."
    offset = float(np.median(got - expected))
    if np.allclose(got - expected, offset, rtol=1e-6, atol=0):
        return f"Your result is always off by {offset:+.6g}."
    if (got == got.round()).all() and (np.abs(got - expected) < 1).all():
        return (
            "Your results are whole numbers where fractions belong. "
            "Look for rounding, `//`, or an integer array that results are stored in."
        )
    rounded = [np.isclose(got, expected.round(places), rtol=1e-14, atol=0) for places in range(7)]
    if (np.any(rounded, axis=0) | ~wrong).all():
        return "Your results look rounded. Return full precision, and round only when you print."
    return ""


class NotRightYet(AssertionError):
    """A self-check failed."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of a traceback, which would be of the check's own code.
        return str(self).splitlines()


@dataclass(frozen=True)
class Finding:
    attempted: bool
    problem: str = ""
    mistake: str = ""


class SelfChecks:
    def __init__(self, sheet_for: Callable[[str], Sheet | ValueSheet]) -> None:
        self._sheet_for = sheet_for
        self._passed: dict[str, Any] = {}

    def self_check(self, name: str) -> None:
        """Try your answer to an exercise, and raise an error that explains a wrong one."""
        finding = self.examine(name, sys._getframe(1).f_globals)
        if not finding.attempted:
            print(f"{name}: not attempted yet.", file=sys.stderr)
        elif finding.problem:
            raise NotRightYet(f"{name} is not right yet.\n{finding.problem}")
        elif isinstance(self._sheet_for(name), ValueSheet):
            print(f"{name}: the shape and size look right. Grading checks the numbers.")
        else:
            print(f"{name}: passed. Grading tries other inputs too.")

    def answered(self, *names: str) -> bool:
        """Whether these answers pass their self-checks. If not, say which are awaited."""
        namespace = sys._getframe(1).f_globals
        waiting = [name for name in names if not self._passes(name, namespace)]
        if waiting:
            print(f"This cell is waiting for {', '.join(waiting)} to pass the self-check.")
        return not waiting

    def _passes(self, name: str, namespace: dict[str, Any]) -> bool:
        if name not in self._passed or self._passed[name] is not namespace.get(name):
            self.examine(name, namespace)
        return name in self._passed

    def examine(self, name: str, namespace: dict[str, Any]) -> Finding:
        sheet, answer = self._sheet_for(name), namespace.get(name)
        self._passed.pop(name, None)
        if is_stub(answer):
            return Finding(attempted=False)
        if isinstance(sheet, ValueSheet):
            finding = Finding(True, _implausible(sheet, answer))
        else:
            finding = self._try_calls(sheet, answer, namespace)
        if not finding.problem:
            self._passed[name] = answer
        return finding

    def _try_calls(self, sheet: Sheet, answer: Any, namespace: dict[str, Any]) -> Finding:
        if not callable(answer):
            return Finding(True, f"`{sheet.name}` is not a function now. Was the name used again?")
        watch = CallWatch([*sheet.rules_out, *sheet.requires], namespace)
        attempts = [attempt(answer, case.args, sheet.read, watch) for case in sheet.cases]
        shortcut = shortcut_taken(sheet, watch.seen, attempts)
        failed = [
            pair for pair in zip(sheet.cases, attempts, strict=True) if pair[0].problem(pair[1])
        ]
        if not shortcut and not failed:
            return Finding(True)
        used = _names_used(answer, namespace)
        for earlier in sheet.builds_on:
            if earlier in used and not self._passes(earlier, namespace):
                return Finding(True, f"It uses `{earlier}`: get that through its self-check first.")
        if shortcut:
            return Finding(True, shortcut)
        case, tried = failed[0]
        mistake, hint = diagnose(sheet, attempts)
        lines = [f"Call:     {sheet.show_call(case)}", f"Expected: {show(case.expected)}"]
        if not tried.failure:
            lines.append(f"Returned: {show(tried.result if tried.unreadable else tried.reading)}")
        lines += [case.problem(tried), f"Hint: {hint}" if hint else ""]
        return Finding(True, "\n".join(lines).strip(), mistake)


def _implausible(sheet: ValueSheet, answer: Any) -> str:
    try:
        values = flatten(conform(settled(answer), sheet.blank))
    except Mismatch as mismatch:
        return str(mismatch)
    if np.all((values >= np.ravel(sheet.low)) & (values <= np.ravel(sheet.high))):
        return ""
    return f"{show(answer)} is not plausible here. Check the order of the values, and their units."


def _names_used(function: Any, namespace: dict[str, Any]) -> set[str]:
    """The global names that a function mentions, itself or through the notebook's helpers."""
    used: set[str] = set()
    pending = [getattr(function, "__code__", None)]
    while pending:
        if isinstance(code := pending.pop(), CodeType):
            names = {s.argval for s in dis.get_instructions(code) if s.opname == "LOAD_GLOBAL"}
            helpers: list[Any] = [namespace.get(name) for name in names - used]
            used |= names
            pending += [f.__code__ for f in helpers if getattr(f, "__globals__", 0) is namespace]
            pending += code.co_consts
    return used


def axes_in(result: Any) -> Any:
    """The Axes that a result is or leads to, so that a wrong `return` costs only its own check."""
    if isinstance(result, (list, tuple)) and result:
        return axes_in(result[-1])
    if hasattr(result, "get_xlabel"):
        return result
    if hasattr(result, "gca"):  # a Figure, or pyplot itself
        return result.gca()
    if hasattr(result, "axes") and hasattr(result.axes, "get_xlabel"):  # something drawn
        return result.axes
    raise Mismatch("The result is not a matplotlib Axes. Return the Axes that you drew on.")


def axis_labels(ax: Any) -> tuple[str, str]:
    """The labels across and up, whether the Axes or its Figure holds them."""
    return (
        ax.get_xlabel().strip() or ax.figure.get_supxlabel().strip(),
        ax.get_ylabel().strip() or ax.figure.get_supylabel().strip(),
    )


def background_of(ax: Any) -> Array:
    """The colour behind the data, on a white page."""
    layers = [ax.figure.patch, ax.patch] if ax.axison and ax.get_frame_on() else [ax.figure.patch]
    colour = np.ones(3)
    for layer in layers:
        if layer.get_visible():
            rgba = numbers(layer.get_facecolor())
            colour += rgba[3] * (rgba[:3] - colour)
    return colour


def enters_view(starts: Array, ends: Array, ax: Any) -> bool:
    """Whether any of these segments, or points, is within the limits of an Axes that is shown."""
    if not (ax.get_visible() and ax.figure.get_visible()):
        return False
    low, high = np.sort(numbers([ax.get_xlim(), ax.get_ylim()])).T
    margin = (high - low) / 1000
    with np.errstate(all="ignore"):  # a gap in a line is NaN
        spans = np.where(ends == starts, 1e-100, ends - starts)
        crossings = (np.array([low - margin, high + margin])[:, None] - starts) / spans
    first, last = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
    return bool((np.maximum(first, 0) <= np.minimum(last, 1)).any())


LEAST_CONTRAST = 0.01


def stands_out(colours: Any, background: Array | None, alpha: Any = None) -> Any:
    """For each colour, whether it shows. Against a background of None, any but a clear one does."""
    rgba = to_rgba_array(colours, alpha)
    contrast = 1 if background is None else np.abs(rgba[:, :3] - background).max(axis=1)
    return rgba[:, 3] * contrast >= LEAST_CONTRAST if len(rgba) else np.array([False])


def line_shows(line: Any, background: Array | None) -> bool:
    has_stroke = line.get_linestyle() != "None" and line.get_linewidth() > 0
    return bool(has_stroke and stands_out(line.get_color(), background, line.get_alpha()).any())


MARKERS_WITHOUT_A_FACE = ('x', '+', '1', '2', '3', '4', '|', '_',)


def markers_show(line: Any, background: Array | None) -> bool:
    marker, alpha = str(line.get_marker()).strip().lower(), line.get_alpha()
    if marker in ("", "none") or line.get_markersize() <= 0:
        return False
    face = stands_out(line.get_markerfacecolor(), background, alpha).any()
    edge = stands_out(line.get_markeredgecolor(), background, alpha).any()
    has_face, has_edge = marker not in MARKERS_WITHOUT_A_FACE, line.get_markeredgewidth() > 0
    return bool((has_face and face) or (has_edge and edge))


def has_an_inside(marker: Any) -> bool:
    """Whether the path of a scatter's marker encloses anything, as a cross does not."""
    is_closed = marker.codes is None or marker.CLOSEPOLY in marker.codes
    return len(marker.vertices) > 2 and is_closed


def parts_show(shape: Any, count: int, background: Array | None) -> Any:
    """For each of the `count` parts of a collection or patch, whether its face or edge shows."""
    if hasattr(shape, "get_array") and shape.get_array() is not None:
        shape.update_scalarmappable()
        background = None  # one end of a colour map may well be white
    faces = np.resize(stands_out(numbers(shape.get_facecolor()), background), count)
    edges = np.resize(stands_out(numbers(shape.get_edgecolor()), background), count)
    edges &= np.resize(numbers(shape.get_linewidth()) > 0, count)
    if hasattr(shape, "get_sizes") and len(shape.get_sizes()):
        faces &= any(has_an_inside(path) for path in shape.get_paths())
    return (faces | edges) & shape.get_visible()


def rows_of(points: Any) -> Array:
    return numbers(points).reshape(-1, 2)


def shading_on(ax: Any) -> list[Array]:
    """The outlines of what `fill_between`, `fill` and `stairs` have visibly drawn."""
    fills = [
        (each, each.get_paths())
        for each in ax.collections
        if not hasattr(each, "get_segments")
        and not (hasattr(each, "get_sizes") and len(each.get_sizes()))
    ]
    fills += [(patch, [patch.get_path()]) for patch in ax.patches]
    return [
        rows_of(path.vertices)
        for shape, paths in fills
        if parts_show(shape, len(paths), background_of(ax)).any()
        for path in paths
    ]


def stroke_of(line: Any) -> Array:
    if not hasattr(line, "get_slope"):
        return rows_of(line.get_path().vertices)  # unlike the data, it has the corners of steps
    # An axline keeps its place apart from its data, and has no ends.
    start, other = numbers(line.get_xy1()).ravel(), line.get_xy2()
    if other is None:
        other = start + np.append(1, numbers(line.get_slope()))
    return rows_of(start + np.outer([-1000, 1000], numbers(other).ravel() - start))


def drawn_on(ax: Any) -> tuple[list[Array], list[Array]]:
    """The markers and the strokes that can be seen on an Axes, each as arrays of (x, y) rows."""
    markers, strokes = [], []
    # On a picture or on shading, even the background's own colour shows.
    background = None if len(ax.images) or shading_on(ax) else background_of(ax)
    for line in ax.get_lines():
        if line.get_visible() and markers_show(line, background):
            markers.append(rows_of(line.get_xydata()))
        if line.get_visible() and line_shows(line, background):
            strokes.append(stroke_of(line))
    for collection in ax.collections:
        if hasattr(collection, "get_segments"):
            parts = [rows_of(part) for part in collection.get_segments()]
            shown = parts_show(collection, len(parts), background)
            strokes += [parts[index] for index in np.flatnonzero(shown)]
        elif hasattr(collection, "get_sizes") and len(collection.get_sizes()):
            points = rows_of(collection.get_offsets())
            has_size = np.resize(numbers(collection.get_sizes()) > 0, len(points))
            markers.append(points[has_size & parts_show(collection, len(points), background)])
    markers = [each for each in markers if enters_view(each, each, ax)]
    return markers, [each for each in strokes if enters_view(each[:-1], each[1:], ax)]


def is_empty(ax: Any) -> bool:
    """Whether no line and no points were drawn on an Axes, visibly or not."""
    return not (len(ax.get_lines()) or len(ax.collections))


def equation_of(stroke: Array) -> Any:
    """The slope and intercept of a stroke, or None if it is bent, upright or a single point."""
    xs, ys = stroke[np.isfinite(stroke).all(axis=1)].T
    if len(xs) < 2 or np.ptp(xs) == 0:
        return None
    left, right = xs.argmin(), xs.argmax()
    rise = (ys[right] - ys[left]) / (xs[right] - xs[left])
    heights_at_zero = ys - rise * xs
    straight = np.ptp(heights_at_zero) <= 1e-5 * np.abs(ys).max()
    return np.array([rise, heights_at_zero[left]]) if straight else None


def line_among(strokes: list[Array], a: float, b: float) -> str:
    """The line that was asked for, if it is there, or else the last sloping one."""
    lines = [line for line in map(equation_of, strokes) if line is not None]
    # The slope is read back from the stroke's ends, which may be in single precision.
    if not any(np.allclose(line, (a, b), rtol=1e-4) for line in lines):
        sloping = [line for line in lines if line[0] != 0]  # a level line is taken for decoration
        if not sloping:
            return "no straight, sloping line"
        a, b = sloping[-1].round(8) + 0
    return f"slope {a:.5g}, intercept {b:.5g}"


def read_plot(result: Any, x: Array, y: Array, a: float, b: float) -> dict[str, Any]:
    """What a figure shows. Anything drawn besides the points and the line is passed over."""
    if isinstance(result, (list, tuple, np.ndarray)) and len(result) == 1:
        return read_plot(result[0], x, y, a, b)
    ax = axes_in(result)
    markers, strokes = drawn_on(ax)
    if is_empty(ax):
        raise Mismatch(
            "The Axes that you returned has no points and no line on it. Is it the one that you "
            "drew on? `plt.subplots()` makes a new one, and so does `plt.gca()` after `plt.show()`."
        )
    spots = np.vstack([np.empty((0, 2)), *markers])
    marked = [np.isclose(spots, point).all(axis=1).any() for point in np.column_stack([x, y])]
    x_text, y_text = axis_labels(ax)
    return {
        "points with no marker": marked.count(False),
        "the line": line_among(strokes, a, b),
        "the x label": "present" if x_text else "missing",
        "the y label": "present" if y_text else "missing",
        "the result": "an Axes" if hasattr(result, "get_xlabel") else "not the Axes itself",
    }


SHEETS = {
    'doubling_time': lambda: Sheet(
        name='doubling_time',
        parameters=['years', 'counts'],
        read=None,
        cases=[
            Case(args=(np.array([2000, 2003, 2006]), np.array([100, 200, 400]),), expected=np.array(3.0), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
            Case(args=(np.array([1, 2, 6, 9]), np.array([3, 11, 20, 150]),), expected=np.array(1.65211806), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
            Case(args=(np.array([1990.0, 1994.5, 2001.0]), np.array([1.5, 2.0, 9.0]),), expected=np.array(4.13225292), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
        ],
        mistakes=[
            KnownMistake(name='doublings_a_year', hint='You return the slope, which is doublings per year. How many years does one doubling take?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.605283621)), Attempt(reading=np.array(0.24199874))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='natural_logarithm', hint='This is the time to grow e ≈ 2.718 times, not twice. `np.log` is the natural logarithm.', attempts=[Attempt(reading=np.array(4.32808512)), Attempt(reading=np.array(2.38350253)), Attempt(reading=np.array(5.9615808))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='common_logarithm', hint='This is the time to grow ten times, not twice. Which base does your logarithm have?', attempts=[Attempt(reading=np.array(9.96578428)), Attempt(reading=np.array(5.48821739)), Attempt(reading=np.array(13.7270471))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='natural_rate', hint='You return the slope through the natural logarithms. The base should be 2, and even then the slope is doublings per year rather than years per doubling.', attempts=[Attempt(reading=np.array(0.23104906)), Attempt(reading=np.array(0.419550635)), Attempt(reading=np.array(0.167740744))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='base_changed_twice', hint='Your result has a spare factor of ln 2. That factor belongs with natural logarithms only.', attempts=[Attempt(reading=np.array(2.07944154)), Attempt(reading=np.array(1.14516097)), Attempt(reading=np.array(2.86425946))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='two_over_slope', hint='Your result is twice too long. When a count doubles, by how much does its log2 rise?', attempts=[Attempt(reading=np.array(6.0)), Attempt(reading=np.array(3.30423612)), Attempt(reading=np.array(8.26450584))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='yearly_factor', hint='This is the factor by which the counts grow in a year, not the time a doubling takes.', attempts=[Attempt(reading=np.array(1.25992105)), Attempt(reading=np.array(1.52127779)), Attempt(reading=np.array(1.18262997))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='no_logarithm', hint='Your line is fitted to the counts themselves. It is their logarithms that lie on a line.', attempts=[Attempt(reading=np.array(0.02)), Attempt(reading=np.array(0.0614692654)), Attempt(reading=np.array(1.40882917))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='logarithm_of_years', hint='You take the logarithm of the years as well. Only the counts need one.', attempts=[Attempt(reading=np.array(0.00216080338)), Attempt(reading=np.array(0.664097426)), Attempt(reading=np.array(0.00298790985))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='positions_for_years', hint='Your result is in rows of the table rather than years. Are the years used as x?', attempts=[Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.561985132)), Attempt(reading=np.array(0.773705614))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='line_returned', hint='That is the right line. One step remains: turn its slope into years per doubling.', attempts=[Attempt(reading=np.array([0.333333333, -660.02281])), Attempt(reading=np.array([0.605283621, 1.42500893])), Attempt(reading=np.array([0.24199874, -481.242857]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_for_slope', hint="Your result comes from the line's intercept rather than its slope. Which is first in the pair?", attempts=[Attempt(reading=np.array(-0.00151509915)), Attempt(reading=np.array(0.701749987)), Attempt(reading=np.array(-0.00207795292))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='years_from_counts', hint='You fit the years to the logarithms, which gives another line unless the fit is perfect. The year is x, and the logarithm is y.', attempts=[Attempt(reading=np.array(3.0)), Attempt(reading=np.array(1.49813815)), Attempt(reading=np.array(3.84046525))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='reversed_and_inverted', hint='Your line has the logarithm as x and the year as y. Have the two changed places?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.667495183)), Attempt(reading=np.array(0.260385119))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='first_and_last_counts', hint='Your result comes from the first and last counts alone. Fit a line through all of them.', attempts=[Attempt(reading=np.array(3.0)), Attempt(reading=np.array(1.41747056)), Attempt(reading=np.array(4.25538088))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
        ],
        builds_on=['predict', 'mse', 'cal_a_b', 'plot_fit'],
        rules_out=[],
        requires=[],
    ),
    'plot_fit': lambda: Sheet(
        name='plot_fit',
        parameters=['x', 'y', 'a', 'b'],
        read=read_plot,
        cases=[
            Case(args=(np.array([3, 8, 1]), np.array([7, 5, 2]), 0.5, 3.25,), expected={'points with no marker': np.array(0.0), 'the line': 'slope 0.5, intercept 3.25', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'}, tolerance=Tolerance(rtol=0, atol=0.0)),
        ],
        mistakes=[
            KnownMistake(name='figure_returned', hint='The drawing is right, but what you return is not the Axes that you drew on. Keep the `ax` of `fig, ax = plt.subplots()`, and return that alone. After `plt.show()`, `plt.gca()` gives a new, empty Axes.', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'slope 0.5, intercept 3.25', 'the x label': 'present', 'the y label': 'present', 'the result': 'not the Axes itself'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='unlabelled', hint='Neither axis has a label. A title or a legend does not label an axis, and `set_xlabel` is a method to call, not a name to assign to.', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'slope 0.5, intercept 3.25', 'the x label': 'missing', 'the y label': 'missing', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='points_unmarked', hint='The line is right, but no marker can be seen on a data point. Are the arguments `x` and `y` drawn, in that order, as markers that show? By default `plot` joins points and does not mark them.', attempts=[Attempt(reading={'points with no marker': np.array(3.0), 'the line': 'slope 0.5, intercept 3.25', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='line_missing', hint='The points are right, but no straight, sloping line can be seen. It takes `plot`, given some x values first and the predictions for those same values second, in a style that shows.', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'no straight, sloping line', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='line_refitted', hint='You draw the least-squares line of the data. Draw the line that `a` and `b` describe, even when it fits badly.', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'slope 0.26923, intercept 3.5897', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='line_roles_swapped', hint='The line that you draw has slope `b` and intercept `a`. Have they changed places?', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'slope 3.25, intercept 0.5', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='line_without_intercept', hint='The line that you draw has the right slope, but passes through the origin. Where is `b`?', attempts=[Attempt(reading={'points with no marker': np.array(0.0), 'the line': 'slope 0.5, intercept 0', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
            KnownMistake(name='axes_swapped', hint='Your figure has y across and x up. Plotting calls take the horizontal values first.', attempts=[Attempt(reading={'points with no marker': np.array(3.0), 'the line': 'slope 2, intercept -6.5', 'the x label': 'present', 'the y label': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.0)]),
        ],
        builds_on=['predict', 'mse', 'cal_a_b'],
        rules_out=[],
        requires=[],
    ),
    'mse': lambda: Sheet(
        name='mse',
        parameters=['y', 'y_hat'],
        read=None,
        cases=[
            Case(args=(np.array([1, 5, 6]), np.array([2, 3, 9]),), expected=np.array(4.66666667), tolerance=Tolerance(rtol=1e-05, atol=1e-12)),
            Case(args=(np.array([0.5, 4.0, -2.0, 1.0, 3.0]), np.array([3.0, 1.0, -2.25, 2.5, 3.5]),), expected=np.array(3.5625), tolerance=Tolerance(rtol=1e-05, atol=1e-12)),
            Case(args=(np.array([3, 7, 4]), np.array([3.01, 6.98, 4.003]),), expected=np.array(0.000169666667), tolerance=Tolerance(rtol=1e-05, atol=1e-12)),
        ],
        mistakes=[
            KnownMistake(name='summed', hint='Your result is m times too large. Are the squares summed rather than averaged?', attempts=[Attempt(reading=np.array(14.0)), Attempt(reading=np.array(17.8125)), Attempt(reading=np.array(0.000509))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='squares_not_added', hint='You return one number for each point. They still have to be added up.', attempts=[Attempt(reading=np.array([0.333333333, 1.33333333, 3.0])), Attempt(reading=np.array([1.25, 1.8, 0.0125, 0.45, 0.05])), Attempt(reading=np.array([3.3333333e-05, 0.000133333333, 3e-06]))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='squares_not_averaged', hint="You return each point's squared residual. The exercise asks for their mean.", attempts=[Attempt(reading=np.array([1.0, 4.0, 9.0])), Attempt(reading=np.array([6.25, 9.0, 0.0625, 2.25, 0.25])), Attempt(reading=np.array([0.0001, 0.0004, 9e-06]))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='halved', hint='Your result is half the mean. Some books divide by 2m; the mean squared error does not.', attempts=[Attempt(reading=np.array(2.33333333)), Attempt(reading=np.array(1.78125)), Attempt(reading=np.array(8.4833333e-05))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='one_fewer', hint='You divide by m − 1, as a sample variance does. This is a plain mean over all m points.', attempts=[Attempt(reading=np.array(7.0)), Attempt(reading=np.array(4.453125)), Attempt(reading=np.array(0.0002545))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='averaged_twice', hint='Your result is m times too small. Do you divide by m something that is already a mean?', attempts=[Attempt(reading=np.array(1.55555556)), Attempt(reading=np.array(0.7125)), Attempt(reading=np.array(5.6555556e-05))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='square_root', hint='This is the root mean squared error. The exercise asks for it without the square root.', attempts=[Attempt(reading=np.array(2.1602469)), Attempt(reading=np.array(1.88745861)), Attempt(reading=np.array(0.0130256158))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='length_not_squared', hint='You divide the square root of the sum of squares by m. A norm includes that square root.', attempts=[Attempt(reading=np.array(1.24721913)), Attempt(reading=np.array(0.844097151)), Attempt(reading=np.array(0.00752034278))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='absolute_values', hint='This is the mean absolute error. The residuals should be squared.', attempts=[Attempt(reading=np.array(2.0)), Attempt(reading=np.array(1.55)), Attempt(reading=np.array(0.011))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='not_squared', hint='This is the mean residual, in which misses above and below cancel. Where is the square?', attempts=[Attempt(reading=np.array(-0.666666667)), Attempt(reading=np.array(-0.25)), Attempt(reading=np.array(0.00233333333))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='mean_overshoot', hint='This is the mean of ŷ − y, in which misses above and below cancel. Where is the square?', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(-0.00233333333))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='doubled_not_squared', hint='Your residuals are doubled rather than squared. In Python a power is `**`.', attempts=[Attempt(reading=np.array(-1.33333333)), Attempt(reading=np.array(-0.5)), Attempt(reading=np.array(0.00466666667))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='mean_squared', hint='You square the mean residual, after the signs have cancelled. Square each residual first.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.0625)), Attempt(reading=np.array(5.444444e-06))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='sum_squared', hint='You square the sum of the residuals, after the signs have cancelled. Square each first.', attempts=[Attempt(reading=np.array(1.33333333)), Attempt(reading=np.array(0.3125)), Attempt(reading=np.array(1.6333333e-05))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='squared_apart', hint='You average a difference of squares, which is not the square of the difference.', attempts=[Attempt(reading=np.array(-10.6666667)), Attempt(reading=np.array(-0.6625)), Attempt(reading=np.array(0.0651636667))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='prediction_squared', hint='Only `y_hat` is squared in your result. Check your brackets: `**` is done before `-`.', attempts=[Attempt(reading=np.array(-27.3333333)), Attempt(reading=np.array(-5.4125)), Attempt(reading=np.array(-19.9348363))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='caret_for_power', hint='In Python `^` is not a power, but an operation on the bits of integers. A power is `**`.', attempts=[Attempt(reading=np.array(-1.33333333)), Attempt(failure=Failure(name='TypeError', message="ufunc 'bitwise_xor' not supported for the input types, and the inputs could not be safely coerced to any supported types according to the casting rule ''safe''")), Attempt(failure=Failure(name='TypeError', message="ufunc 'bitwise_xor' not supported for the input types, and the inputs could not be safely coerced to any supported types according to the casting rule ''safe''"))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='variance_of_residuals', hint='This is the variance of the residuals, which forgives a line that is always too high or too low. Their mean should not be subtracted.', attempts=[Attempt(reading=np.array(4.22222222)), Attempt(reading=np.array(3.5)), Attempt(reading=np.array(0.000164222222))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='first_square_only', hint='Only the first residual counts in your result. Is `return` inside the loop?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(1.25)), Attempt(reading=np.array(3.3333333e-05))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='last_square_only', hint='Only the last residual counts in your result. Is the total overwritten, not added to?', attempts=[Attempt(reading=np.array(3.0)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(3e-06))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='first_square_missed', hint='The first residual is missing from your sum. Python counts from 0.', attempts=[Attempt(reading=np.array(4.33333333)), Attempt(reading=np.array(2.3125)), Attempt(reading=np.array(0.000136333333))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
            KnownMistake(name='last_square_missed', hint='The last residual is missing from your sum. `range(m)` already stops at m − 1.', attempts=[Attempt(reading=np.array(1.66666667)), Attempt(reading=np.array(3.5125)), Attempt(reading=np.array(0.000166666667))], tolerances=[Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12), Tolerance(rtol=1e-05, atol=1e-12)]),
        ],
        builds_on=[],
        rules_out=[],
        requires=[],
    ),
    'co2_forecast': lambda: ValueSheet(
        name='co2_forecast',
        blank=np.array([0.0, 0.0, 0.0, 0.0]),
        low=np.array(250.0),
        high=np.array(500.0),
    ),
    'fahrenheit_fit': lambda: ValueSheet(
        name='fahrenheit_fit',
        blank=np.array([0.0, 0.0]),
        low=np.array([1.0, 0.0]),
        high=np.array([10.0, 100.0]),
    ),
    'temperature_fit': lambda: ValueSheet(
        name='temperature_fit',
        blank=np.array([0.0, 0.0]),
        low=np.array([0.0, -10.0]),
        high=np.array([0.1, 10.0]),
    ),
    'cal_a_b': lambda: Sheet(
        name='cal_a_b',
        parameters=['x', 'y'],
        read=None,
        cases=[
            Case(args=(np.array([1, 2, 4]), np.array([3, 7, 8]),), expected=np.array([1.5, 2.5]), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
            Case(args=(np.array([3.5, 1.0, 8.0, 6.0, 2.5]), np.array([7.0, 9.5, -1.0, 4.25, 6.0]),), expected=np.array([-1.33067093, 10.7388179]), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
            Case(args=(np.array([100, 400, 250, 900]), np.array([1.2, 1.5, 1.1, 1.9]),), expected=np.array([0.000977547496, 1.02176166]), tolerance=Tolerance(rtol=1e-05, atol=0.0)),
        ],
        mistakes=[
            KnownMistake(name='swapped', hint='You return the intercept first. The order is (a, b): slope, then intercept.', attempts=[Attempt(reading=np.array([2.5, 1.5])), Attempt(reading=np.array([10.7388179, -1.33067093])), Attempt(reading=np.array([1.02176166, 0.000977547496]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='x_from_y', hint='Your line predicts x from y. Have the two changed places?', attempts=[Attempt(reading=np.array([0.5, -0.666666667])), Attempt(reading=np.array([-0.675040519, 7.67645867])), Attempt(reading=np.array([912.903226, -888.387097]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='uncentred', hint='Your slope is that of the best line through the origin. Are the means subtracted from x and y before you multiply?', attempts=[Attempt(reading=np.array([2.33333333, 0.555555556])), Attempt(reading=np.array([0.556485356, 2.81276151])), Attempt(reading=np.array([0.00259472422, 0.354676259]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='forced_through_origin', hint='This is the best line through the origin, but the intercept must be free as well.', attempts=[Attempt(reading=np.array([2.33333333, 0.0])), Attempt(reading=np.array([0.556485356, 0.0])), Attempt(reading=np.array([0.00259472422, 0.0]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='denominator_uncentred', hint="Your slope's denominator is the sum of x². It should measure x from its mean.", attempts=[Attempt(reading=np.array([0.333333333, 5.22222222])), Attempt(reading=np.array([-0.348535565, 6.61384937])), Attempt(reading=np.array([0.000339328537, 1.28502698]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='numerator_uncentred', hint="Your slope's numerator is the sum of x·y. It should measure both from their means.", attempts=[Attempt(reading=np.array([10.5, -18.5])), Attempt(reading=np.array([2.12460064, -3.77332268])), Attempt(reading=np.array([0.00747495682, -1.65841969]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='spread_of_y', hint='Your slope is divided by the spread of y. Which variable belongs in the denominator?', attempts=[Attempt(reading=np.array([0.5, 4.83333333])), Attempt(reading=np.array([-0.675040519, 7.98517018])), Attempt(reading=np.array([912.903226, -376571.156]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='upside_down', hint='Your slope is the reciprocal of the right one. Is the fraction upside down?', attempts=[Attempt(reading=np.array([0.666666667, 4.44444444])), Attempt(reading=np.array([-0.7515006, 8.30630252])), Attempt(reading=np.array([1022.9682, -421972.957]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='slope_negated', hint='Your slope has the wrong sign. Is one of the subtractions the wrong way round?', attempts=[Attempt(reading=np.array([-1.5, 9.5])), Attempt(reading=np.array([1.33067093, -0.438817891])), Attempt(reading=np.array([-0.000977547496, 1.82823834]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='never_falls', hint='Your line rises even when the data fall. Does an absolute value or a root lose the sign?', attempts=[Attempt(reading=np.array([1.5, 2.5])), Attempt(reading=np.array([1.33067093, -0.438817891])), Attempt(reading=np.array([0.000977547496, 1.02176166]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='mixed_divisors', hint='Your slope is m/(m − 1) times too large. `np.cov` divides by m − 1 and `np.var` by m: the top and bottom of the fraction need the same divisor.', attempts=[Attempt(reading=np.array([2.25, 0.75])), Attempt(reading=np.array([-1.66333866, 12.1360224])), Attempt(reading=np.array([0.00130339666, 0.887348877]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='mixed_divisors_reversed', hint='Your slope is (m − 1)/m of the right one. Is the covariance divided by m but the variance by m − 1? They need the same divisor.', attempts=[Attempt(reading=np.array([1.0, 3.66666667])), Attempt(reading=np.array([-1.06453674, 9.62105431])), Attempt(reading=np.array([0.000733160622, 1.12257124]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='sum_over_mean', hint='Your slope is m times too large. Is a sum divided by a mean, such as a variance?', attempts=[Attempt(reading=np.array([4.5, -4.5])), Attempt(reading=np.array([-6.65335463, 33.0940895])), Attempt(reading=np.array([0.00391018998, -0.187953368]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='mean_over_sum', hint='Your slope is m times too small. Is a mean divided by a sum?', attempts=[Attempt(reading=np.array([0.5, 4.83333333])), Attempt(reading=np.array([-0.266134185, 6.26776358])), Attempt(reading=np.array([0.000244386874, 1.32419041]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='correlation', hint='Your slope is the correlation coefficient, which has no units and never passes ±1. The denominator should involve x alone.', attempts=[Attempt(reading=np.array([0.866025404, 3.97927406])), Attempt(reading=np.array([-0.947764102, 9.13060923])), Attempt(reading=np.array([0.944672569, -388.252435]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='deviation_for_variance', hint='You divide the covariance by the standard deviation of x, rather than by its square.', attempts=[Attempt(reading=np.array([1.87082869, 1.63473305])), Attempt(reading=np.array([-3.32933759, 19.1332179])), Attempt(reading=np.array([0.294026966, -119.861123]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='ratio_of_spreads', hint='Your slope is the spread of y over the spread of x, which ignores how they vary together.', attempts=[Attempt(reading=np.array([1.73205081, 1.95854812])), Attempt(reading=np.array([1.40401069, -0.746844881])), Attempt(reading=np.array([0.00103480034, 0.99814486]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='raw_sums_without_m', hint='Your slope is the raw-sums formula without m, the number of points, above and below.', attempts=[Attempt(reading=np.array([2.75, -0.416666667])), Attempt(reading=np.array([1.47511664, -1.04548989])), Attempt(reading=np.array([0.00398809524, -0.220089286]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='means_without_m', hint='You subtract a product of means from a sum, above and below. That product should count once for each of the m points.', attempts=[Attempt(reading=np.array([2.25, 0.75])), Attempt(reading=np.array([0.440506578, 3.29987237])), Attempt(reading=np.array([0.00242701057, 0.423858141]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='squares_for_squared_sum', hint='Your denominator has the sum of the squares of x where the square of the sum belongs.', attempts=[Attempt(reading=np.array([0.5, 4.83333333])), Attempt(reading=np.array([-0.435669456, 6.97981172])), Attempt(reading=np.array([0.00045243805, 1.2383693]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='means_floored', hint='Your means are rounded down to whole numbers. `//` drops the fraction, and `/` keeps it.', attempts=[Attempt(reading=np.array([1.4, 3.2])), Attempt(reading=np.array([-1.31746032, 10.2698413])), Attempt(reading=np.array([0.000979893665, 0.59628381]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='slope_floored', hint='Your slope is rounded down to a whole number. `//` drops the fraction, and `/` keeps it.', attempts=[Attempt(reading=np.array([1.0, 3.66666667])), Attempt(reading=np.array([-2.0, 13.55])), Attempt(reading=np.array([0.0, 1.425]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='ratios_summed', hint='You divide at each point and then add up. Add up the numerator and the denominator separately, and divide once.', attempts=[Attempt(reading=np.array([0.45, 4.95])), Attempt(reading=np.array([-6.6206532, 32.9567434])), Attempt(reading=np.array([-0.00230564103, 2.37607692]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='eight_in_means', hint='Your means are right only for eight points, as in the CO2 table. Count the points given.', attempts=[Attempt(reading=np.array([2.11881188, 0.396039604])), Attempt(reading=np.array([-0.605023239, 4.806936])), Attempt(reading=np.array([0.00176975037, 0.347488987]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='eight_in_raw_sums', hint='Your formula takes m to be 8, as in the CO2 table. Count the points that you are given.', attempts=[Attempt(reading=np.array([2.23529412, 0.294117647])), Attempt(reading=np.array([-0.0169902913, 3.26334951])), Attempt(reading=np.array([0.00217801513, 0.263284379]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='sum_of_one_factor', hint='You return a slope for each point, and all are 0. Is one factor summed by itself? Distances from a mean add up to 0: the sum must enclose the whole product.', attempts=[Attempt(reading=[np.array([0.0, 0.0, 0.0]), np.array([6.0, 6.0, 6.0])]), Attempt(reading=[np.array([0.0, 0.0, 0.0, 0.0, 0.0]), np.array([5.15, 5.15, 5.15, 5.15, 5.15])]), Attempt(reading=[np.array([0.0, 0.0, 0.0, 0.0]), np.array([1.425, 1.425, 1.425, 1.425])])], tolerances=[Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08)]),
            KnownMistake(name='always_level', hint='Your slope is always 0. Distances from a mean add up to 0, so if you sum them before you multiply, nothing is left: the numerator is a sum of products.', attempts=[Attempt(reading=np.array([0.0, 6.0])), Attempt(reading=np.array([0.0, 5.15])), Attempt(reading=np.array([0.0, 1.425]))], tolerances=[Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08)]),
            KnownMistake(name='products_not_summed', hint='You return a slope for each point. Is the sum missing from the numerator?', attempts=[Attempt(reading=[np.array([0.857142857, -0.0714285714, 0.714285714]), np.array([4.0, 6.16666667, 4.33333333])]), Attempt(reading=[np.array([-0.0413738019, -0.444728435, -0.746645367, -0.0517571885, -0.0461661342]), np.array([5.32376997, 7.01785942, 8.28591054, 5.36738019, 5.34389776])]), Attempt(reading=[np.array([0.000194300518, -2.590674e-06, 0.000145941278, 0.000639896373]), np.array([1.34485104, 1.42606865, 1.36479922, 1.16104275])])], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='squares_not_summed', hint='You return a slope for each point. Is the sum missing from the denominator?', attempts=[Attempt(reading=[np.array([3.9375, 63.0, 2.52]), np.array([-3.1875, -141.0, 0.12])]), Attempt(reading=[np.array([-85.0, -4.06738281, -2.88434903, -12.8549383, -14.4117647]), np.array([362.15, 22.2330078, 17.2642659, 59.1407407, 65.6794118])]), Attempt(reading=[np.array([0.0036224, 2.264, 0.0133964497, 0.00148849441]), np.array([-0.06924, -932.475, -4.1010355, 0.810996055])])], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='nothing_summed', hint='You return a slope for each point. The numerator and the denominator are each a sum.', attempts=[Attempt(reading=[np.array([2.25, -3.0, 1.2]), np.array([0.75, 13.0, 3.2])]), Attempt(reading=[np.array([-2.64285714, -1.359375, -1.61842105, -0.5, -0.5]), np.array([16.25, 10.859375, 11.9473684, 7.25, 7.25])]), Attempt(reading=[np.array([0.00072, -0.006, 0.002, 0.000974358974]), np.array([1.128, 3.9, 0.6, 1.02307692])])], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='slope_only', hint='That is the right slope, but the intercept must be returned with it.', attempts=[Attempt(reading=np.array(1.5)), Attempt(reading=np.array(-1.33067093)), Attempt(reading=np.array(0.000977547496))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='first_and_last', hint='Your line joins the first point to the last. Every point should have a say.', attempts=[Attempt(reading=np.array([1.66666667, 1.33333333])), Attempt(reading=np.array([1.0, 3.5])), Attempt(reading=np.array([0.000875, 1.1125]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='slope_from_two_points', hint='Your slope comes from the first and last points alone. Every point should have a say.', attempts=[Attempt(reading=np.array([1.66666667, 2.11111111])), Attempt(reading=np.array([1.0, 0.95])), Attempt(reading=np.array([0.000875, 1.0640625]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='first_point_missed', hint='The first point is missing from your sums. Python counts from 0.', attempts=[Attempt(reading=np.array([1.03846154, 3.57692308])), Attempt(reading=np.array([-1.30980201, 10.6511685])), Attempt(reading=np.array([0.00107273803, 0.982495565]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='last_point_missed', hint='The last point is missing from your sums. `range(m)` already stops at m − 1.', attempts=[Attempt(reading=np.array([1.94117647, 1.47058824])), Attempt(reading=np.array([-1.41517071, 11.093717])), Attempt(reading=np.array([0.000983647799, 1.01924528]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='first_point_only', hint='Only the first point reaches your sums. Is `return` inside the loop?', attempts=[Attempt(reading=np.array([2.25, 0.75])), Attempt(reading=np.array([-2.64285714, 16.25])), Attempt(reading=np.array([0.00072, 1.128]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='last_point_only', hint='Only the last point reaches your sums. Are the totals overwritten, not added to?', attempts=[Attempt(reading=np.array([1.2, 3.2])), Attempt(reading=np.array([-0.5, 7.25])), Attempt(reading=np.array([0.000974358974, 1.02307692]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_sign', hint='Your slope is right, but in the intercept a·x̄ is added where it should be subtracted.', attempts=[Attempt(reading=np.array([1.5, 9.5])), Attempt(reading=np.array([-1.33067093, -0.438817891])), Attempt(reading=np.array([0.000977547496, 1.82823834]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_negated', hint='Your slope is right, but the intercept has the wrong sign. Is a subtraction reversed?', attempts=[Attempt(reading=np.array([1.5, -2.5])), Attempt(reading=np.array([-1.33067093, -10.7388179])), Attempt(reading=np.array([0.000977547496, -1.02176166]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='means_swapped', hint='Your slope is right, but in the intercept the means of x and y have changed places.', attempts=[Attempt(reading=np.array([1.5, -6.66666667])), Attempt(reading=np.array([-1.33067093, 11.0529553])), Attempt(reading=np.array([0.000977547496, 412.498607]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_from_sums', hint='Your slope is right, but the intercept is m times too large. Are sums used for means?', attempts=[Attempt(reading=np.array([1.5, 7.5])), Attempt(reading=np.array([-1.33067093, 53.6940895])), Attempt(reading=np.array([0.000977547496, 4.08704663]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_half_averaged', hint='Your slope is right, but the intercept uses the sum of y where its mean belongs. Does the division by m cover both terms?', attempts=[Attempt(reading=np.array([1.5, 14.5])), Attempt(reading=np.array([-1.33067093, 31.3388179])), Attempt(reading=np.array([0.000977547496, 5.29676166]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_at_centre', hint="Your slope is right, but your intercept is ȳ: the line's height at x̄, rather than at 0. Was x centred before its mean was taken?", attempts=[Attempt(reading=np.array([1.5, 6.0])), Attempt(reading=np.array([-1.33067093, 5.15])), Attempt(reading=np.array([0.000977547496, 1.425]))], tolerances=[Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08)]),
            KnownMistake(name='intercept_zero', hint='Your slope is right, but your intercept is always 0. Were x and y centred before their means were taken?', attempts=[Attempt(reading=np.array([1.5, 0.0])), Attempt(reading=np.array([-1.33067093, 0.0])), Attempt(reading=np.array([0.000977547496, 0.0]))], tolerances=[Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08), Tolerance(rtol=1e-05, atol=1e-08)]),
            KnownMistake(name='intercept_for_each_point', hint='Your slope is right, but you return an intercept for each point. It is made from means.', attempts=[Attempt(reading=[np.array(1.5), np.array([1.5, 4.0, 2.0])]), Attempt(reading=[np.array(-1.33067093), np.array([11.6573482, 10.8306709, 9.64536741, 12.2340256, 9.32667732])]), Attempt(reading=[np.array(0.000977547496), np.array([1.10224525, 1.108981, 0.855613126, 1.02020725])])], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='intercept_without_slope', hint='Your slope is right, but your intercept is ȳ − x̄. The slope has a part to play in it.', attempts=[Attempt(reading=np.array([1.5, 3.66666667])), Attempt(reading=np.array([-1.33067093, 0.95])), Attempt(reading=np.array([0.000977547496, -411.075]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
            KnownMistake(name='through_first_point', hint='Your slope is right, but your line passes through the first point. Which point does the least-squares line always pass through?', attempts=[Attempt(reading=np.array([1.5, 1.5])), Attempt(reading=np.array([-1.33067093, 11.6573482])), Attempt(reading=np.array([0.000977547496, 1.10224525]))], tolerances=[Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0), Tolerance(rtol=1e-05, atol=0.0)]),
        ],
        builds_on=['predict', 'mse'],
        rules_out=['numpy.polyfit', 'numpy.ma.polyfit', 'numpy.polynomial.Polynomial.fit', 'numpy.polynomial.polynomial.polyfit', 'numpy.polynomial.chebyshev.chebfit', 'numpy.polynomial.legendre.legfit', 'numpy.polynomial.laguerre.lagfit', 'numpy.polynomial.hermite.hermfit', 'numpy.polynomial.hermite_e.hermefit', 'numpy.linalg.lstsq', 'scipy.linalg.lstsq', 'scipy.stats.linregress', 'scipy.stats.mstats.linregress', 'scipy.optimize.curve_fit', 'statistics.linear_regression', 'sklearn'],
        requires=[],
    ),
    'predict': lambda: Sheet(
        name='predict',
        parameters=['x', 'a', 'b'],
        read=None,
        cases=[
            Case(args=(np.array([0, 1, 4]), 0.5, 3.0,), expected=np.array([3.0, 3.5, 5.0]), tolerance=Tolerance(rtol=1e-06, atol=0.0)),
            Case(args=(np.array([2.5, -1.0, 7.25, 3.0]), -1.5, 2.001,), expected=np.array([-1.749, 3.501, -8.874, -2.499]), tolerance=Tolerance(rtol=1e-06, atol=0.0)),
        ],
        mistakes=[
            KnownMistake(name='roles_swapped', hint='Your line has slope `b` and intercept `a`. Which of the two should multiply x?', attempts=[Attempt(reading=np.array([0.5, 3.5, 12.5])), Attempt(reading=np.array([3.5025, -3.501, 13.00725, 4.503]))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='no_intercept', hint='Your line always passes through the origin. Where does the intercept come in?', attempts=[Attempt(reading=np.array([0.0, 0.5, 2.0])), Attempt(reading=np.array([-3.75, 1.5, -10.875, -4.5]))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='intercept_subtracted', hint='Your line crosses the y-axis at −b. Check the sign of the intercept.', attempts=[Attempt(reading=np.array([-3.0, -2.5, -1.0])), Attempt(reading=np.array([-5.751, -0.501, -12.876, -6.501]))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='intercept_scaled', hint='The slope multiplies your intercept as well as x. Check your brackets.', attempts=[Attempt(reading=np.array([1.5, 2.0, 3.5])), Attempt(reading=np.array([-6.7515, -1.5015, -13.8765, -7.5015]))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='stored_like_x', hint='With whole-number x your predictions lose their fractions. Are they stored in an array of integers? A copy of `x`, or `np.zeros_like(x)`, has the same type as `x`.', attempts=[Attempt(reading=np.array([3.0, 3.0, 5.0])), Attempt(reading=np.array([-1.749, 3.501, -8.874, -2.499]))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='first_prediction_only', hint='You return the prediction for the first x alone. Is `return` inside a loop?', attempts=[Attempt(reading=np.array(3.0)), Attempt(reading=np.array(-1.749))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
            KnownMistake(name='last_prediction_only', hint='You return the prediction for the last x alone. Does each one overwrite the one before?', attempts=[Attempt(reading=np.array(5.0)), Attempt(reading=np.array(-2.499))], tolerances=[Tolerance(rtol=1e-06, atol=0.0), Tolerance(rtol=1e-06, atol=0.0)]),
        ],
        builds_on=[],
        rules_out=[],
        requires=[],
    ),
}


_checks = SelfChecks(lambda name: SHEETS[name]())
self_check, answered = _checks.self_check, _checks.answered
