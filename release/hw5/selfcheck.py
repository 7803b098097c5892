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


def read_rates(result: Any, y_true: Array, scores: Array) -> dict[str, Array]:
    if not hasattr(result, "__len__") or len(result) != 2:
        raise Mismatch("The result should be a pair: all the fpr values, then all the tpr values.")
    fpr, tpr = result
    return {"fpr": numbers(fpr), "tpr": numbers(tpr)}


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


NAMES_OF_FPR = ('fpr', 'false pos', 'false-pos', 'specificity', '假正', '假阳',)


NAMES_OF_TPR = ('tpr', 'true pos', 'true-pos', 'sensitivity', 'recall', '真正', '真阳',)


def judge_labels(across: str, up: str) -> str:
    """Any words will do, unless they plainly name something else."""
    if not (across and up):
        return "one is missing" if across or up else "both are missing"
    if across == up:
        return "the same on both axes"
    if "precision" in f"{across} {up}".lower():
        return "one says precision, which is neither rate"

    def names(label: str, rate: tuple[str, ...]) -> bool:
        return any(name in label.lower() for name in rate)

    as_given = names(across, NAMES_OF_FPR) or names(up, NAMES_OF_TPR)
    swapped = names(across, NAMES_OF_TPR) and names(up, NAMES_OF_FPR)
    return "swapped" if swapped and not as_given else "present"


def off_the_diagonal(shapes: list[Array]) -> list[Array]:
    """Those that may be meant as the curve, the longest last. Repeated points are merged."""
    bent = [each for each in shapes if len(each) > 2 and (np.abs(np.diff(each)) > 1e-3).any()]
    merged = [each[np.append(True, np.diff(each, axis=0).any(axis=1))] for each in bent]
    return sorted(merged, key=len)


def all_on(points: Array, strokes: list[Array]) -> bool:
    """Whether each point lies on some stroke, to well within the width of a line."""
    if not strokes:
        return False
    starts = np.vstack([stroke[:-1] for stroke in strokes])
    spans = np.vstack([np.diff(stroke, axis=0) for stroke in strokes])
    offsets = points[:, None] - starts
    along = (offsets * spans).sum(axis=2) / np.maximum((spans**2).sum(axis=1), 1e-30)
    gaps = np.linalg.norm(offsets - along.clip(0, 1)[..., None] * spans, axis=2)
    return bool((gaps < 1e-3).any(axis=1).all())


def traced(corners: Array, strokes: list[Array]) -> bool:
    """Whether the strokes, in however many pieces, run from each corner to the next."""
    return all_on(np.vstack(list(np.linspace(corners[:-1], corners[1:], 5))), strokes)


def read_figure(result: Any, fpr: Array, tpr: Array) -> dict[str, Any]:
    """What a figure shows. Anything drawn besides the curve and the diagonal is passed over."""
    ax = axes_in(result)
    markers, strokes = drawn_on(ax)
    curve = np.column_stack([fpr, tpr])
    # Shading can stand in for the curve, but cannot excuse a wrong one.
    outlines = [each for each in shading_on(ax) if enters_view(each[:-1], each[1:], ax)]
    joined = traced(curve, strokes) or (not off_the_diagonal(strokes) and traced(curve, outlines))
    if is_empty(ax) and not joined:
        raise Mismatch(
            "The Axes that you returned has no line on it. Is it the one that you drew on? "
            "`plt.subplots()` makes a new one, and so does `plt.gca()` after `plt.show()`."
        )
    others = off_the_diagonal(strokes) or off_the_diagonal(markers)
    corner_to_corner = np.array([[0.02, 0.02], [0.98, 0.98]])
    return {
        "the points of the curve": curve if joined else ["no curve", *others][-1],
        "the line through the given points": "present" if joined else "missing",
        "the diagonal": "present" if traced(corner_to_corner, strokes) else "missing",
        "the axis labels": judge_labels(*axis_labels(ax)),
        "the result": "an Axes" if hasattr(result, "get_xlabel") else "not the Axes itself",
    }


SHEETS = {
    'auc': lambda: Sheet(
        name='auc',
        parameters=['fpr', 'tpr'],
        read=None,
        cases=[
            Case(args=(np.array([0.0, 0.25, 0.25, 1.0]), np.array([0.0, 0.5, 0.9, 1.0]),), expected=np.array(0.775), tolerance=Tolerance(rtol=0, atol=1e-06)),
            Case(args=(np.array([0.0, 0.0, 0.6, 0.7, 1.0]), np.array([0.0, 0.1, 0.2, 0.3333333333333333, 1.0]),), expected=np.array(0.316666667), tolerance=Tolerance(rtol=0, atol=1e-06)),
        ],
        mistakes=[
            KnownMistake(name='left_rectangles', hint="You add rectangles as tall as each stretch's left end, and miss what a slope adds.", attempts=[Attempt(reading=np.array(0.675)), Attempt(reading=np.array(0.18))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='right_rectangles', hint="You add rectangles as tall as each stretch's right end, which stick out above a slope.", attempts=[Attempt(reading=np.array(0.875)), Attempt(reading=np.array(0.453333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='axes_swapped', hint='This is the area above the curve. The widths come from fpr and the heights from tpr; note that `np.trapezoid` takes the heights first.', attempts=[Attempt(reading=np.array(0.225)), Attempt(reading=np.array(0.683333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='not_halved', hint="Your area is twice too large. A trapezoid's height is the mean of its two sides.", attempts=[Attempt(reading=np.array(1.55)), Attempt(reading=np.array(0.633333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='negative_widths', hint='Your area is negative. Is each width taken the wrong way round?', attempts=[Attempt(reading=np.array(-0.775)), Attempt(reading=np.array(-0.316666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='unit_widths', hint='All your trapezoids have width 1. The widths should come from fpr.', attempts=[Attempt(reading=np.array(1.9)), Attempt(reading=np.array(1.13333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='equal_widths', hint='You treat the points as evenly spaced. The widths should come from fpr.', attempts=[Attempt(reading=np.array(0.633333333)), Attempt(reading=np.array(0.283333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='mean_height', hint='You return the mean of tpr, in which a narrow stretch counts as much as a wide one.', attempts=[Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.326666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='triangles_only', hint='You take the difference of neighbouring heights, which leaves only the triangles on top.', attempts=[Attempt(reading=np.array(0.1)), Attempt(reading=np.array(0.136666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='one_side_halved', hint='Only one side of each trapezoid is halved. Division is done before addition: check the brackets.', attempts=[Attempt(reading=np.array(1.2125)), Attempt(reading=np.array(0.543333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='other_side_halved', hint='You halve the right side of each trapezoid but not the left. Check the brackets.', attempts=[Attempt(reading=np.array(1.1125)), Attempt(reading=np.array(0.406666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='first_stretch_missed', hint='The first trapezoid is missing from your sum. Where does your loop start?', attempts=[Attempt(reading=np.array(0.7125)), Attempt(reading=np.array(0.316666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='last_stretch_missed', hint='The last trapezoid is missing from your sum. Where does your loop stop?', attempts=[Attempt(reading=np.array(0.0625)), Attempt(reading=np.array(0.116666667))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='last_stretch_only', hint='Only the last trapezoid counts. Is the total overwritten rather than added to?', attempts=[Attempt(reading=np.array(0.7125)), Attempt(reading=np.array(0.2))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='wraps_round', hint='Your area is 0.5 too small, as if the last point were joined to the first. At i = 0, the index i − 1 means the last element.', attempts=[Attempt(reading=np.array(0.275)), Attempt(reading=np.array(-0.183333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
            KnownMistake(name='never_below_half', hint='You turn an area below 0.5 into 1 minus that area. Report it as it is.', attempts=[Attempt(reading=np.array(0.775)), Attempt(reading=np.array(0.683333333))], tolerances=[Tolerance(rtol=0, atol=1e-06), Tolerance(rtol=0, atol=1e-06)]),
        ],
        builds_on=[],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'confusion_counts': lambda: Sheet(
        name='confusion_counts',
        parameters=['y_true', 'y_pred'],
        read=None,
        cases=[
            Case(args=(np.array([0, 1, 1, 1, 1, 0, 1, 0, 0, 1]), np.array([0, 0, 0, 1, 0, 1, 1, 0, 0, 0]),), expected=np.array([2.0, 1.0, 4.0, 3.0]), tolerance=Tolerance(rtol=0, atol=1e-09)),
            Case(args=(np.array([1, 1, 0]), np.array([0, 0, 0]),), expected=np.array([0.0, 0.0, 2.0, 1.0]), tolerance=Tolerance(rtol=0, atol=1e-09)),
            Case(args=(np.array([1, 1]), np.array([1, 1]),), expected=np.array([2.0, 0.0, 0.0, 0.0]), tolerance=Tolerance(rtol=0, atol=1e-09)),
            Case(args=(np.array([0, 0]), np.array([0, 0]),), expected=np.array([0.0, 0.0, 0.0, 2.0]), tolerance=Tolerance(rtol=0, atol=1e-09)),
        ],
        mistakes=[
            KnownMistake(name='order_tp_fp_tn_fn', hint='Your counts come in the order (TP, FP, TN, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([2.0, 1.0, 3.0, 4.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 2.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tp_fn_fp_tn', hint='Your counts come in the order (TP, FN, FP, TN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([2.0, 4.0, 1.0, 3.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 1.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tp_fn_tn_fp', hint='Your counts come in the order (TP, FN, TN, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([2.0, 4.0, 3.0, 1.0])), Attempt(reading=np.array([0.0, 2.0, 1.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tp_tn_fp_fn', hint='Your counts come in the order (TP, TN, FP, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([2.0, 3.0, 1.0, 4.0])), Attempt(reading=np.array([0.0, 1.0, 0.0, 2.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tp_tn_fn_fp', hint='Your counts come in the order (TP, TN, FN, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([2.0, 3.0, 4.0, 1.0])), Attempt(reading=np.array([0.0, 1.0, 2.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_tp_fn_tn', hint='Your counts come in the order (FP, TP, FN, TN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 2.0, 4.0, 3.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 1.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_tp_tn_fn', hint='Your counts come in the order (FP, TP, TN, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 2.0, 3.0, 4.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 2.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_fn_tp_tn', hint='Your counts come in the order (FP, FN, TP, TN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 4.0, 2.0, 3.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 1.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_fn_tn_tp', hint='Your counts come in the order (FP, FN, TN, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 4.0, 3.0, 2.0])), Attempt(reading=np.array([0.0, 2.0, 1.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_tn_tp_fn', hint='Your counts come in the order (FP, TN, TP, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 3.0, 2.0, 4.0])), Attempt(reading=np.array([0.0, 1.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fp_tn_fn_tp', hint='Your counts come in the order (FP, TN, FN, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([1.0, 3.0, 4.0, 2.0])), Attempt(reading=np.array([0.0, 1.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_tp_fp_tn', hint='Your counts come in the order (FN, TP, FP, TN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 2.0, 1.0, 3.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 1.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_tp_tn_fp', hint='Your counts come in the order (FN, TP, TN, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 2.0, 3.0, 1.0])), Attempt(reading=np.array([2.0, 0.0, 1.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_fp_tp_tn', hint='Your counts come in the order (FN, FP, TP, TN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 1.0, 2.0, 3.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 1.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_fp_tn_tp', hint='Your counts come in the order (FN, FP, TN, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 1.0, 3.0, 2.0])), Attempt(reading=np.array([2.0, 0.0, 1.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_tn_tp_fp', hint='Your counts come in the order (FN, TN, TP, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 3.0, 2.0, 1.0])), Attempt(reading=np.array([2.0, 1.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_fn_tn_fp_tp', hint='Your counts come in the order (FN, TN, FP, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([4.0, 3.0, 1.0, 2.0])), Attempt(reading=np.array([2.0, 1.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_tp_fp_fn', hint='Your counts come in the order (TN, TP, FP, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 2.0, 1.0, 4.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_tp_fn_fp', hint='Your counts come in the order (TN, TP, FN, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 2.0, 4.0, 1.0])), Attempt(reading=np.array([1.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_fp_tp_fn', hint='Your counts come in the order (TN, FP, TP, FN), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 1.0, 2.0, 4.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_fp_fn_tp', hint='Your counts come in the order (TN, FP, FN, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 1.0, 4.0, 2.0])), Attempt(reading=np.array([1.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_fn_tp_fp', hint='Your counts come in the order (TN, FN, TP, FP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 4.0, 2.0, 1.0])), Attempt(reading=np.array([1.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='order_tn_fn_fp_tp', hint='Your counts come in the order (TN, FN, FP, TP), and should be (TP, FP, FN, TN). If that is what you meant to return, check the conditions: positive or negative is what the model said, and true or false is whether it was right.', attempts=[Attempt(reading=np.array([3.0, 4.0, 1.0, 2.0])), Attempt(reading=np.array([1.0, 2.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 2.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='all_pairs', hint='Your counts add up to m²: every label is compared with every prediction. Compare them position by position, with no nested loop and no column broadcast against a row.', attempts=[Attempt(reading=np.array([18.0, 12.0, 42.0, 28.0])), Attempt(reading=np.array([0.0, 0.0, 6.0, 3.0])), Attempt(reading=np.array([4.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 4.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='fractions', hint='You return shares of the cases. Return how many there are of each kind.', attempts=[Attempt(reading=np.array([0.2, 0.1, 0.4, 0.3])), Attempt(reading=np.array([0.0, 0.0, 0.666666667, 0.333333333])), Attempt(reading=np.array([1.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='as_matrix', hint="You return scikit-learn's 2×2 layout. Return four numbers: (TP, FP, FN, TN).", attempts=[Attempt(reading=np.array([[3.0, 1.0], [4.0, 2.0]])), Attempt(reading=np.array([[1.0, 0.0], [2.0, 0.0]])), Attempt(reading=np.array([[0.0, 0.0], [0.0, 2.0]])), Attempt(reading=np.array([[2.0, 0.0], [0.0, 0.0]]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='zeros_left_out', hint='A count that should be 0 is missing from your result. Counting only the kinds that occur loses those that do not.', attempts=[Attempt(reading=np.array([2.0, 1.0, 4.0, 3.0])), Attempt(reading=np.array([2.0, 1.0])), Attempt(reading=np.array([2.0])), Attempt(reading=np.array([2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='every_match_positive', hint='Your TP counts every right prediction. It should count only those where both are 1.', attempts=[Attempt(reading=np.array([5.0, 1.0, 4.0, 3.0])), Attempt(reading=np.array([1.0, 0.0, 2.0, 1.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='negatives_never_counted', hint='True negatives end up in your TP. Does the first condition ask only whether the two agree?', attempts=[Attempt(reading=np.array([5.0, 1.0, 4.0, 0.0])), Attempt(reading=np.array([1.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='either_condition', hint='You count the cases where either condition holds. Both must hold.', attempts=[Attempt(reading=np.array([7.0, 6.0, 9.0, 8.0])), Attempt(reading=np.array([2.0, 1.0, 3.0, 3.0])), Attempt(reading=np.array([2.0, 2.0, 2.0, 0.0])), Attempt(reading=np.array([0.0, 2.0, 2.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='integers_inverted', hint='Your TN is negative. On integers `~` does not swap 0 and 1: `~0` is −1 and `~1` is −2.', attempts=[Attempt(reading=np.array([2.0, 1.0, 4.0, -17.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, -5.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, -4.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, -2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='first_case_missed', hint='The first case is not counted. Python counts from 0.', attempts=[Attempt(reading=np.array([2.0, 1.0, 4.0, 2.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 1.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='last_case_missed', hint='The last case is not counted. `range(m)` already stops at m − 1.', attempts=[Attempt(reading=np.array([2.0, 1.0, 3.0, 3.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 0.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='first_case_only', hint='Only the first case is counted. Is `return` inside the loop?', attempts=[Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 0.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='never_above_one', hint='None of your counts exceeds 1. Is it set to 1 rather than increased? `=+ 1` does that, and so does `+= 1` on an array indexed by a whole array of positions.', attempts=[Attempt(reading=np.array([1.0, 1.0, 1.0, 1.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 1.0])), Attempt(reading=np.array([1.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 0.0, 1.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
            KnownMistake(name='brackets_missing', hint='`&` binds more tightly than `==`, so your conditions do not mean what they seem to. Put brackets round each comparison, or use `and`.', attempts=[Attempt(reading=np.array([2.0, 0.0, 3.0, 4.0])), Attempt(reading=np.array([0.0, 0.0, 1.0, 1.0])), Attempt(reading=np.array([2.0, 0.0, 0.0, 0.0])), Attempt(reading=np.array([0.0, 0.0, 2.0, 2.0]))], tolerances=[Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09), Tolerance(rtol=0, atol=1e-09)]),
        ],
        builds_on=[],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'roc_points': lambda: Sheet(
        name='roc_points',
        parameters=['y_true', 'scores'],
        read=read_rates,
        cases=[
            Case(args=(np.array([1, 0, 1, 0, 0]), np.array([0.35, 0.55, 0.75, 0.15, 0.25]),), expected={'fpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}, tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 0, 0, 1, 1]), np.array([0.8, 0.2, 0.8, 0.6, 0.2]),), expected={'fpr': np.array([0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0])}, tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 1, 0, 1, 1, 1]), np.array([-2, 7, 3, 1, -5, 4]),), expected={'fpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])}, tolerance=Tolerance(rtol=0, atol=5e-06)),
        ],
        mistakes=[
            KnownMistake(name='rates_swapped', hint='Your two rates have changed places. The false positive rate comes first, and is a share of the cases labelled 0.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='no_origin', hint='The point (0, 0) is missing. Even the highest score flags something, so it must be added.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.333333333, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.5, 0.5, 1.0]), 'tpr': np.array([0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='no_end', hint='Your curve stops short of (1, 1). Is the lowest score tried, and is a case flagged when its score equals the threshold?', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5]), 'tpr': np.array([0.0, 0.333333333, 0.666666667])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='strictly_above', hint='Your curve has (0, 0) twice and never reaches (1, 1). A case whose score equals the threshold should be flagged.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.666666667]), 'tpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.5]), 'tpr': np.array([0.0, 0.0, 0.333333333, 0.666666667])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.0, 0.25, 0.5, 0.5, 0.75, 0.75])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='origin_twice', hint='Your curve has (0, 0) twice. Does your first threshold flag nothing, although you have already added that point?', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='end_twice', hint='Your curve has (1, 1) twice. The lowest score flags every case, so it need not be added.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0, 1.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='lowest_first', hint='After (0, 0) your curve jumps to (1, 1) and comes back. Try the highest score first.', attempts=[Attempt(reading={'fpr': np.array([0.0, 1.0, 0.666666667, 0.333333333, 0.333333333, 0.0]), 'tpr': np.array([0.0, 1.0, 1.0, 1.0, 0.5, 0.5])}), Attempt(reading={'fpr': np.array([0.0, 1.0, 0.5, 0.5]), 'tpr': np.array([0.0, 1.0, 0.666666667, 0.333333333])}), Attempt(reading={'fpr': np.array([0.0, 1.0, 1.0, 0.5, 0.5, 0.0, 0.0]), 'tpr': np.array([0.0, 1.0, 0.75, 0.75, 0.5, 0.5, 0.25])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='backwards', hint='Your points are right, but run from (1, 1) to (0, 0). Start with the highest threshold.', attempts=[Attempt(reading={'fpr': np.array([1.0, 0.666666667, 0.333333333, 0.333333333, 0.0, 0.0]), 'tpr': np.array([1.0, 1.0, 1.0, 0.5, 0.5, 0.0])}), Attempt(reading={'fpr': np.array([1.0, 0.5, 0.5, 0.0]), 'tpr': np.array([1.0, 0.666666667, 0.333333333, 0.0])}), Attempt(reading={'fpr': np.array([1.0, 1.0, 0.5, 0.5, 0.0, 0.0, 0.0]), 'tpr': np.array([1.0, 0.75, 0.75, 0.5, 0.5, 0.25, 0.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='low_scores_flagged', hint='You flag the cases with the lowest scores first. A high score is what suggests a positive, and sorting puts the lowest first unless told otherwise.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.333333333, 0.666666667, 0.666666667, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.25, 0.25, 0.5, 0.5, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='unsorted', hint='You try the scores in the order given, so your curve jumps about. Sort the distinct ones.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.333333333, 0.333333333, 0.0, 1.0, 0.666666667]), 'tpr': np.array([0.0, 1.0, 0.5, 0.5, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 1.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.333333333, 1.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 1.0, 0.0, 0.5, 0.5, 1.0, 0.0]), 'tpr': np.array([0.0, 0.75, 0.25, 0.5, 0.75, 1.0, 0.5])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='point_per_case', hint='You give a point for each case. Cases with the same score are flagged together, and share one point.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.0, 0.333333333, 0.333333333, 0.666666667, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=1.0), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='counts_not_rates', hint='You return the counts FP and TP. Each rate is a share of its own class.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 1.0, 1.0, 2.0, 3.0]), 'tpr': np.array([0.0, 1.0, 1.0, 2.0, 2.0, 2.0])}), Attempt(reading={'fpr': np.array([0.0, 1.0, 1.0, 2.0]), 'tpr': np.array([0.0, 1.0, 2.0, 3.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 2.0]), 'tpr': np.array([0.0, 1.0, 2.0, 2.0, 3.0, 3.0, 4.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='divided_by_all', hint='You divide by the number of all cases. Each rate is a share of its own class.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.2, 0.2, 0.4, 0.6]), 'tpr': np.array([0.0, 0.2, 0.2, 0.4, 0.4, 0.4])}), Attempt(reading={'fpr': np.array([0.0, 0.2, 0.2, 0.4]), 'tpr': np.array([0.0, 0.2, 0.4, 0.6])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.166666667, 0.166666667, 0.333333333, 0.333333333]), 'tpr': np.array([0.0, 0.166666667, 0.333333333, 0.333333333, 0.5, 0.5, 0.666666667])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='denominators_swapped', hint='You divide FP by the number of positives, and TP by the number of negatives. To which class does a false positive truly belong?', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.5, 1.0, 1.5]), 'tpr': np.array([0.0, 0.333333333, 0.333333333, 0.666666667, 0.666666667, 0.666666667])}), Attempt(reading={'fpr': np.array([0.0, 0.333333333, 0.333333333, 0.666666667]), 'tpr': np.array([0.0, 0.5, 1.0, 1.5])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.25, 0.25, 0.5, 0.5]), 'tpr': np.array([0.0, 0.5, 1.0, 1.0, 1.5, 1.5, 2.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='share_of_flagged', hint='Your false positive rate is a share of the flagged cases. It should be a share of the cases that are truly negative.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.5, 0.333333333, 0.5, 0.6]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.333333333, 0.4]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.333333333, 0.25, 0.4, 0.333333333]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='specificity', hint='Your first rate is the share of negatives that are left alone. It should be the share that are flagged.', attempts=[Attempt(reading={'fpr': np.array([0.0, 1.0, 0.666666667, 0.666666667, 0.333333333, 0.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 0.0]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 1.0, 1.0, 0.5, 0.5, 0.0, 0.0]), 'tpr': np.array([0.0, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='hard_labels', hint='You turn the scores into 0/1 predictions first, which leaves a single threshold.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.333333333, 1.0]), 'tpr': np.array([0.0, 0.5, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 1.0]), 'tpr': np.array([0.0, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 1.0]), 'tpr': np.array([0.0, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='grid_of_100', hint='You return 101 points whatever the scores are. The thresholds should be the scores.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]), 'tpr': np.array([0.0, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75])})], tolerances=[Tolerance(rtol=0, atol=1.0), Tolerance(rtol=0, atol=1.0), Tolerance(rtol=0, atol=1.0)]),
            KnownMistake(name='grid_of_101', hint='You return 102 points whatever the scores are. The thresholds should be the scores.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]), 'tpr': np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 0.666666667, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]), 'tpr': np.array([0.0, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75])})], tolerances=[Tolerance(rtol=0, atol=1.0), Tolerance(rtol=0, atol=1.0), Tolerance(rtol=0, atol=1.0)]),
            KnownMistake(name='first_threshold_near_one', hint='Your curve starts at (0, 0) only when the scores are small. They need not be probabilities, so no fixed number is sure to lie above them all.', attempts=[Attempt(reading={'fpr': np.array([0.0, 0.0, 0.333333333, 0.333333333, 0.666666667, 1.0]), 'tpr': np.array([0.0, 0.5, 0.5, 1.0, 1.0, 1.0])}), Attempt(reading={'fpr': np.array([0.0, 0.5, 0.5, 1.0]), 'tpr': np.array([0.0, 0.333333333, 0.666666667, 1.0])}), Attempt(reading={'fpr': np.array([0.5, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0]), 'tpr': np.array([0.5, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0])})], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
        ],
        builds_on=['confusion_counts', 'accuracy', 'precision', 'recall', 'f1'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'plot_roc': lambda: Sheet(
        name='plot_roc',
        parameters=['fpr', 'tpr'],
        read=read_figure,
        cases=[
            Case(args=(np.array([0.0, 0.0, 0.5, 0.5, 1.0]), np.array([0.0, 0.75, 0.75, 1.0, 1.0]),), expected={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'an Axes'}, tolerance=Tolerance(rtol=0, atol=0.001)),
        ],
        mistakes=[
            KnownMistake(name='axes_swapped', hint='Your curve has tpr across and fpr up. Plotting calls take the horizontal values first.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.75, 0.0], [0.75, 0.5], [1.0, 0.5], [1.0, 1.0]]), 'the line through the given points': 'missing', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='against_position', hint='You plot tpr against 0, 1, 2, …, which is what `plot` does with a single array.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [1.0, 0.75], [2.0, 0.75], [3.0, 1.0], [4.0, 1.0]]), 'the line through the given points': 'missing', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='against_specificity', hint='Your curve has 1 − fpr across. `fpr` already is 1 − specificity.', attempts=[Attempt(reading={'the points of the curve': np.array([[1.0, 0.0], [1.0, 0.75], [0.5, 0.75], [0.5, 1.0], [0.0, 1.0]]), 'the line through the given points': 'missing', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='dots_only', hint='The points are right, but no line that can be seen joins them. `scatter` and the style "o" draw none.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'missing', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='no_diagonal', hint='No line can be seen from (0, 0) to (1, 1). If you meant to draw it: `plot` takes a list of x values and a list of y values, not two points.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'missing', 'the axis labels': 'present', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='unlabelled', hint='Your axes have no labels, so a reader cannot tell the rates apart. A legend is not enough.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'present', 'the axis labels': 'both are missing', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='one_label', hint='Only one axis has a label. Is the same one set twice?', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'present', 'the axis labels': 'one is missing', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='labels_swapped', hint="Your curve is right, but each axis has the other's label. fpr runs across.", attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'present', 'the axis labels': 'swapped', 'the result': 'an Axes'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
            KnownMistake(name='figure_returned', hint='Your drawing is complete, but what you return is not the Axes that you drew on. Keep the `ax` of `fig, ax = plt.subplots()`, and return that alone. After `plt.show()`, `plt.gca()` gives a new, empty Axes.', attempts=[Attempt(reading={'the points of the curve': np.array([[0.0, 0.0], [0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [1.0, 1.0]]), 'the line through the given points': 'present', 'the diagonal': 'present', 'the axis labels': 'present', 'the result': 'not the Axes itself'})], tolerances=[Tolerance(rtol=0, atol=0.001)]),
        ],
        builds_on=['auc'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'accuracy': lambda: Sheet(
        name='accuracy',
        parameters=['y_true', 'y_pred'],
        read=None,
        cases=[
            Case(args=(np.array([0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0]), np.array([0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1]),), expected=np.array(0.545454545), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0]), np.array([1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]),), expected=np.array(0.5), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 0, 1, 1]), np.array([1, 0, 1, 1]),), expected=np.array(1.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1, 1]), np.array([0, 0, 0, 0, 0]),), expected=np.array(0.6), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 0, 0]), np.array([0, 1, 0, 0, 0]),), expected=np.array(0.8), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0]), np.array([0, 0]),), expected=np.array(1.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1]), np.array([1, 0, 1, 0]),), expected=np.array(0.25), tolerance=Tolerance(rtol=0, atol=5e-06)),
        ],
        mistakes=[
            KnownMistake(name='is_precision', hint='You return precision: the share of the predicted positives that are right. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_recall', hint='You return recall: the share of the truly positive cases that are found. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_specificity', hint='You return the recall of class 0, or specificity. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.333333333))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_negative_precision', hint='You return the precision of class 0. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.8)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_hits', hint='You return TP alone, divided by the number of all cases. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.181818182)), Attempt(reading=np.array(0.416666667)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_right', hint='You return TP / (TP + TN), as if the counts were unpacked in the wrong order. Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.833333333)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_overlap', hint='You return TP / (TP + FP + FN). Accuracy counts the right predictions of both classes, among all cases.', attempts=[Attempt(reading=np.array(0.285714286)), Attempt(reading=np.array(0.454545455)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='percentage', hint='You return a percentage. Return a fraction between 0 and 1.', attempts=[Attempt(reading=np.array(54.5454545)), Attempt(reading=np.array(50.0)), Attempt(reading=np.array(100.0)), Attempt(reading=np.array(60.0)), Attempt(reading=np.array(80.0)), Attempt(reading=np.array(100.0)), Attempt(reading=np.array(25.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='floor_division', hint='Every fraction comes back as 0. `//` and `int` both round down; `/` does not.', attempts=[Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='error_rate', hint='You return the share of wrong predictions. Accuracy is the share of right ones.', attempts=[Attempt(reading=np.array(0.454545455)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.4)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.75))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='not_divided', hint='You return the number of right predictions. What share of the cases is that?', attempts=[Attempt(reading=np.array(6.0)), Attempt(reading=np.array(6.0)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(3.0)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(2.0)), Attempt(reading=np.array(1.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='numerator_unbracketed', hint='Only TN is divided by the total. Division is done before addition: check the brackets.', attempts=[Attempt(reading=np.array(2.36363636)), Attempt(reading=np.array(5.08333333)), Attempt(reading=np.array(3.25)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.25))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='predicted_positives', hint='Your numerator is TP + FP. Are the counts unpacked in the order (TP, FP, FN, TN)?', attempts=[Attempt(reading=np.array(0.545454545)), Attempt(reading=np.array(0.583333333)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='all_pairs', hint='Every label is compared with every prediction. A column of shape (m, 1) and an array of shape (m,) broadcast to (m, m): compare them position by position.', attempts=[Attempt(reading=np.array(0.479338843)), Attempt(reading=np.array(0.541666667)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='balanced', hint="You return the mean of the two classes' recalls. Plain accuracy weighs every case alike.", attempts=[Attempt(reading=np.array(0.583333333)), Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.4)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.166666667))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
        ],
        builds_on=['confusion_counts'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'f1': lambda: Sheet(
        name='f1',
        parameters=['y_true', 'y_pred'],
        read=None,
        cases=[
            Case(args=(np.array([0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0]), np.array([0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1]),), expected=np.array(0.444444444), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0]), np.array([1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]),), expected=np.array(0.625), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 0, 1, 1]), np.array([1, 0, 1, 1]),), expected=np.array(1.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1, 1]), np.array([0, 0, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 0, 0]), np.array([0, 1, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0]), np.array([0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1]), np.array([1, 0, 1, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
        ],
        mistakes=[
            KnownMistake(name='is_accuracy', hint='You return accuracy: the share of all cases that are predicted rightly. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.545454545)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.25))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_precision', hint='You return precision: the share of the predicted positives that are right. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_recall', hint='You return recall: the share of the truly positive cases that are found. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_specificity', hint='You return the recall of class 0, or specificity. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.333333333))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_negative_precision', hint='You return the precision of class 0. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.8)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_hits', hint='You return TP alone, divided by the number of all cases. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.181818182)), Attempt(reading=np.array(0.416666667)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_right', hint='You return TP / (TP + TN), as if the counts were unpacked in the wrong order. F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.833333333)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_overlap', hint='You return TP / (TP + FP + FN). F1 is the harmonic mean of precision and recall.', attempts=[Attempt(reading=np.array(0.285714286)), Attempt(reading=np.array(0.454545455)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='percentage', hint='You return a percentage. Return a fraction between 0 and 1.', attempts=[Attempt(reading=np.array(44.4444444)), Attempt(reading=np.array(62.5)), Attempt(reading=np.array(100.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='floor_division', hint='Every fraction comes back as 0. `//` and `int` both round down; `/` does not.', attempts=[Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='nan_when_empty', hint='When the denominator is zero, you get nan. numpy raises no error for 0/0, so test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(np.nan))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='error_when_empty', hint='When the denominator is zero, your division raises an error. Test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero'))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='none_when_empty', hint='When the denominator is zero, you return None. That branch needs a `return` of its own. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(unreadable='It returned None.'), Attempt(unreadable='It returned None.'), Attempt(unreadable='It returned None.'), Attempt(unreadable='It returned None.')], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='one_when_empty', hint='When the denominator is zero, you return 1. An epsilon, if any, goes in the denominator alone. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='nan_when_empty_counts', hint='When the denominator is zero, you get nan. numpy raises no error for 0/0, so test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='error_when_empty_counts', hint='When the denominator is zero, your division raises an error. Test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='none_when_empty_counts', hint='When the denominator is zero, you return None. That branch needs a `return` of its own. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(unreadable='It returned None.'), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='one_when_empty_counts', hint='When the denominator is zero, you return 1. An epsilon, if any, goes in the denominator alone. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.625)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='missing_two', hint='Your result is half of F1. When precision and recall are both 1, it should be 1.', attempts=[Attempt(reading=np.array(0.222222222)), Attempt(reading=np.array(0.3125)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='arithmetic_mean', hint='This is the ordinary mean of precision and recall. F1 is their harmonic mean.', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.634920635)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='geometric_mean', hint='This is the geometric mean of precision and recall. F1 is their harmonic mean.', attempts=[Attempt(reading=np.array(0.471404521)), Attempt(reading=np.array(0.629940788)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='denominator_unbracketed', hint='Your result is three times the recall, which is what 2PR / P + R comes to. Division is done before addition: check the brackets.', attempts=[Attempt(reading=np.array(2.0)), Attempt(reading=np.array(1.66666667)), Attempt(reading=np.array(3.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='sum_over_product', hint='The sum and the product of precision and recall have changed places in your fraction.', attempts=[Attempt(reading=np.array(9.0)), Attempt(reading=np.array(6.4)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='two_missing_below', hint='Your denominator is TP + FP + FN. The true positives belong to both precision and recall: how often should they appear in it?', attempts=[Attempt(reading=np.array(0.571428571)), Attempt(reading=np.array(0.909090909)), Attempt(reading=np.array(2.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='both_classes_averaged', hint='You average the F1 of the two classes. Only that of the positive class is asked for.', attempts=[Attempt(reading=np.array(0.52991453)), Attempt(reading=np.array(0.4375)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.375)), Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.2))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
        ],
        builds_on=['confusion_counts', 'accuracy', 'precision', 'recall'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'precision': lambda: Sheet(
        name='precision',
        parameters=['y_true', 'y_pred'],
        read=None,
        cases=[
            Case(args=(np.array([0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0]), np.array([0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1]),), expected=np.array(0.333333333), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0]), np.array([1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]),), expected=np.array(0.714285714), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 0, 1, 1]), np.array([1, 0, 1, 1]),), expected=np.array(1.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1, 1]), np.array([0, 0, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 0, 0]), np.array([0, 1, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0]), np.array([0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1]), np.array([1, 0, 1, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
        ],
        mistakes=[
            KnownMistake(name='is_accuracy', hint='You return accuracy: the share of all cases that are predicted rightly. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.545454545)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.25))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_recall', hint='You return recall: the share of the truly positive cases that are found. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_specificity', hint='You return the recall of class 0, or specificity. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.333333333))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_negative_precision', hint='You return the precision of class 0. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.8)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_hits', hint='You return TP alone, divided by the number of all cases. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.181818182)), Attempt(reading=np.array(0.416666667)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_right', hint='You return TP / (TP + TN), as if the counts were unpacked in the wrong order. Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.833333333)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_overlap', hint='You return TP / (TP + FP + FN). Which two counts make up the cases that are predicted positive?', attempts=[Attempt(reading=np.array(0.285714286)), Attempt(reading=np.array(0.454545455)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='percentage', hint='You return a percentage. Return a fraction between 0 and 1.', attempts=[Attempt(reading=np.array(33.3333333)), Attempt(reading=np.array(71.4285714)), Attempt(reading=np.array(100.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='floor_division', hint='Every fraction comes back as 0. `//` and `int` both round down; `/` does not.', attempts=[Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='nan_when_empty', hint='When the denominator is zero, you get nan. numpy raises no error for 0/0, so test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='error_when_empty', hint='When the denominator is zero, your division raises an error. Test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='none_when_empty', hint='When the denominator is zero, you return None. That branch needs a `return` of its own. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(unreadable='It returned None.'), Attempt(reading=np.array(0.0)), Attempt(unreadable='It returned None.'), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='one_when_empty', hint='When the denominator is zero, you return 1. An epsilon, if any, goes in the denominator alone. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='denominator_unbracketed', hint='You compute TP / TP, and then add FP. Division is done before addition: check the brackets.', attempts=[Attempt(reading=np.array(5.0)), Attempt(reading=np.array(3.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero'))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='false_alarm_share', hint='You return the share of the predicted positives that are wrong. Check the numerator.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.285714286)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
        ],
        builds_on=['confusion_counts', 'accuracy'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'recall': lambda: Sheet(
        name='recall',
        parameters=['y_true', 'y_pred'],
        read=None,
        cases=[
            Case(args=(np.array([0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0]), np.array([0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1]),), expected=np.array(0.666666667), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0]), np.array([1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]),), expected=np.array(0.555555556), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([1, 0, 1, 1]), np.array([1, 0, 1, 1]),), expected=np.array(1.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1, 1]), np.array([0, 0, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 0, 0]), np.array([0, 1, 0, 0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0]), np.array([0, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
            Case(args=(np.array([0, 0, 0, 1]), np.array([1, 0, 1, 0]),), expected=np.array(0.0), tolerance=Tolerance(rtol=0, atol=5e-06)),
        ],
        mistakes=[
            KnownMistake(name='is_accuracy', hint='You return accuracy: the share of all cases that are predicted rightly. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.545454545)), Attempt(reading=np.array(0.5)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.25))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_precision', hint='You return precision: the share of the predicted positives that are right. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.714285714)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_specificity', hint='You return the recall of class 0, or specificity. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.8)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.333333333))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_negative_precision', hint='You return the precision of class 0. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.8)), Attempt(reading=np.array(0.2)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.6)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.5))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_hits', hint='You return TP alone, divided by the number of all cases. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.181818182)), Attempt(reading=np.array(0.416666667)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_share_of_right', hint='You return TP / (TP + TN), as if the counts were unpacked in the wrong order. Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.833333333)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='is_overlap', hint='You return TP / (TP + FP + FN). Which two counts make up the cases that are truly positive?', attempts=[Attempt(reading=np.array(0.285714286)), Attempt(reading=np.array(0.454545455)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='percentage', hint='You return a percentage. Return a fraction between 0 and 1.', attempts=[Attempt(reading=np.array(66.6666667)), Attempt(reading=np.array(55.5555556)), Attempt(reading=np.array(100.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='floor_division', hint='Every fraction comes back as 0. `//` and `int` both round down; `/` does not.', attempts=[Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='nan_when_empty', hint='When the denominator is zero, you get nan. numpy raises no error for 0/0, so test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(np.nan)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='error_when_empty', hint='When the denominator is zero, your division raises an error. Test it first. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='none_when_empty', hint='When the denominator is zero, you return None. That branch needs a `return` of its own. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(unreadable='It returned None.'), Attempt(unreadable='It returned None.'), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='one_when_empty', hint='When the denominator is zero, you return 1. An epsilon, if any, goes in the denominator alone. The answer there is 0.0.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.555555556)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='denominator_unbracketed', hint='You compute TP / TP, and then add FN. Division is done before addition: check the brackets.', attempts=[Attempt(reading=np.array(2.0)), Attempt(reading=np.array(5.0)), Attempt(reading=np.array(1.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero')), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(failure=Failure(name='ZeroDivisionError', message='division by zero'))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
            KnownMistake(name='missed_share', hint='You return the share of the truly positive cases that are missed. Check the numerator.', attempts=[Attempt(reading=np.array(0.333333333)), Attempt(reading=np.array(0.444444444)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(1.0))], tolerances=[Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06), Tolerance(rtol=0, atol=5e-06)]),
        ],
        builds_on=['confusion_counts', 'accuracy', 'precision'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
    'threshold_for_recall': lambda: Sheet(
        name='threshold_for_recall',
        parameters=['y_true', 'scores', 'target'],
        read=None,
        cases=[
            Case(args=(np.array([1, 0, 1, 0, 1, 1, 0]), np.array([0.45, 0.55, 0.95, 0.05, 0.6666666666666666, 0.25, 0.35]), 0.3,), expected=np.array(0.666666667), tolerance=Tolerance(rtol=1e-07, atol=0.0)),
            Case(args=(np.array([1, 0, 1, 0, 1, 1, 0]), np.array([0.45, 0.55, 0.95, 0.05, 0.6666666666666666, 0.25, 0.35]), 0.75,), expected=np.array(0.45), tolerance=Tolerance(rtol=1e-07, atol=0.0)),
            Case(args=(np.array([1, 0, 1, 0, 1, 1, 0]), np.array([0.45, 0.55, 0.95, 0.05, 0.6666666666666666, 0.25, 0.35]), 1.0,), expected=np.array(0.25), tolerance=Tolerance(rtol=1e-07, atol=0.0)),
            Case(args=(np.array([1, 0, 1, 0, 1, 1, 0]), np.array([4, 9, 4, -8, 4, -3, 1]), 0.7,), expected=np.array(4.0), tolerance=Tolerance(rtol=1e-07, atol=0.0)),
            Case(args=(np.array([1, 0, 1, 0, 1, 1, 0]), np.array([-1, 3, -4, 6, 2, -2, 5]), 0.9,), expected=np.array(-4.0), tolerance=Tolerance(rtol=1e-07, atol=0.0)),
        ],
        mistakes=[
            KnownMistake(name='must_exceed', hint='A recall exactly equal to the target is not enough for you, so a target of 1 is never met. Check your comparison, and whether an epsilon makes your recall fall just short.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.25)), Attempt(unreadable='It returned None.'), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='must_exceed_or_lowest', hint='You pass over a recall exactly equal to the target, and at 1 fall back on the lowest score. Check your comparison, and whether an epsilon makes your recall fall just short.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='must_exceed_or_zero', hint='Equalling the target does not count for you, so at a target of 1 you fall back on 0. Check your comparison, and whether an epsilon makes your recall fall just short.', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(0.0)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='strictly_above', hint='Your threshold is one score too low. A case whose score equals the threshold is flagged: is it in your code? And with `roc_points`, remember that (0, 0) belongs to no score.', attempts=[Attempt(reading=np.array(0.55)), Attempt(reading=np.array(0.35)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(1.0)), Attempt(unreadable='It returned None.')], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='strictly_above_or_lowest', hint='Your threshold is one score too low, wherever there is a lower one. Is a case flagged when its score equals the threshold?', attempts=[Attempt(reading=np.array(0.55)), Attempt(reading=np.array(0.35)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='origin_counted', hint='Your threshold is one score too low, and can run off the end. `roc_points` gives one point more than there are scores, since (0, 0) belongs to none.', attempts=[Attempt(reading=np.array(0.55)), Attempt(reading=np.array(0.35)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(1.0)), Attempt(failure=Failure(name='IndexError', message='index 7 is out of bounds for axis 0 with size 7'))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='lowest_score', hint='You return the lowest score, which meets every target by flagging everything. Of those that meet it, which is asked for?', attempts=[Attempt(reading=np.array(0.05)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(-8.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='highest_score', hint='You return the highest score whether or not it meets the target. Check your comparisons.', attempts=[Attempt(reading=np.array(0.95)), Attempt(reading=np.array(0.95)), Attempt(reading=np.array(0.95)), Attempt(reading=np.array(9.0)), Attempt(reading=np.array(6.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='target_ignored', hint='You always return the threshold for a recall of 1. Where is `target` used?', attempts=[Attempt(reading=np.array(0.25)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(-3.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='unsorted', hint='You return the first score in the given order that meets the target, not the highest.', attempts=[Attempt(reading=np.array(0.45)), Attempt(reading=np.array(0.45)), Attempt(reading=np.array(0.05)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(-4.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='recall_returned', hint='You return the recall that is reached. Return the threshold that reaches it.', attempts=[Attempt(reading=np.array(0.5)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(1.0)), Attempt(reading=np.array(0.75)), Attempt(reading=np.array(1.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='interpolated', hint='You return an interpolated quantile, which need not be a score, nor meet the target.', attempts=[Attempt(reading=np.array(0.695)), Attempt(reading=np.array(0.4)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(3.3)), Attempt(reading=np.array(-3.4))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='rounded_down', hint='You round the number of positives needed downwards, and so fall short of the target.', attempts=[Attempt(reading=np.array(0.95)), Attempt(reading=np.array(0.45)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(-2.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='precision_used', hint='You hold the precision to the target. It is the recall that must reach it.', attempts=[Attempt(reading=np.array(0.95)), Attempt(reading=np.array(0.95)), Attempt(reading=np.array(0.95)), Attempt(reading=np.array(4.0)), Attempt(unreadable='It returned None.')], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
            KnownMistake(name='never_negative', hint='You return 0 where the threshold is negative. Does your best so far start at 0?', attempts=[Attempt(reading=np.array(0.666666667)), Attempt(reading=np.array(0.45)), Attempt(reading=np.array(0.25)), Attempt(reading=np.array(4.0)), Attempt(reading=np.array(0.0))], tolerances=[Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0), Tolerance(rtol=1e-07, atol=0.0)]),
        ],
        builds_on=['confusion_counts', 'accuracy', 'precision', 'recall', 'f1', 'roc_points'],
        rules_out=['sklearn.metrics'],
        requires=[],
    ),
}


_checks = SelfChecks(lambda name: SHEETS[name]())
self_check, answered = _checks.self_check, _checks.answered
