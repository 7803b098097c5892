"""Making one call of an answer, and recording what came of it."""

import ast
import copy
import dis
import inspect
import io
import itertools
import sys
import tempfile
import textwrap
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, ValuesView
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from .failures import Failure, failure_from
from .required_calls import note_results_used
from .values import Mismatch, kind_of
from .watching import CallWatch
from .wording import tr, translatable

Reader = Callable[..., Any]
_LAZY = (Iterator, ValuesView, range)
_RETURNED_NONE = translatable("It returned None.")


@dataclass(frozen=True)
class File:
    """As an argument: this text is written to a file, and the file's path is passed."""

    name: str
    text: str


@dataclass(frozen=True)
class EarlierAnswer:
    """As an argument: the function that has this name in the student's notebook is passed."""

    name: str
    reference: Any = None  # passed instead in the judge's own calls; it is never sent or released

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return EarlierAnswer, (self.name,)


@dataclass(frozen=True)
class Use:
    """A function of the course's through which an answer is tested, such as one that uses a class.

    It takes the answer and a call's arguments, and travels as its source.
    """

    name: str
    code: str
    shown: str  # what it does with the answer, as the student reads it
    as_code: tuple[str, ...] = ()  # the parameters whose argument is the text of a function

    @property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = functions_in(self.code)[self.name]
        return function


class UsedArguments(tuple[Any, ...]):
    """The arguments of a call that goes through a Use."""

    use: Use


def with_use(use: Use, args: Iterable[Any]) -> UsedArguments:
    used = UsedArguments(args)
    used.use = use
    return used


def use_of(args: Sequence[Any]) -> Use | None:
    return args.use if isinstance(args, UsedArguments) else None


@cache
def functions_in(code: str) -> dict[str, Any]:
    """What the course's released code defines. It may import this package's modules."""
    names: dict[str, Any] = {"__name__": f"{__package__}.course", "__package__": __package__}
    exec(compile(code, "<selfcheck>", "exec"), names)
    return names


@dataclass(frozen=True)
class CallResult:
    """What came of one call."""

    reading: Any = None  # what is compared
    result: Any = None
    failure: Failure | None = None
    unreadable: str = ""  # why no reading could be taken from the result
    faults: tuple[str, ...] = ()  # of a known mistake: what each of the properties finds

    @property
    def was_read(self) -> bool:
        """Whether the call ended, with a result that can be compared."""
        return not (self.failure or self.unreadable)

    @property
    def returned_none(self) -> bool:
        return self.unreadable == tr(_RETURNED_NONE)


def is_stub(answer: Any) -> bool:
    """Whether this is a placeholder, or a function that only raises NotImplementedError.

    A class is a stub when all its public methods are.
    """
    if isinstance(answer, type):
        public = [each for name, each in methods_of(answer).items() if not name.startswith("_")]
        return bool(public) and all(map(is_stub, public))
    code = getattr(answer, "__code__", None)
    if code is None:
        return answer is None or answer is Ellipsis
    if code.co_names != ("NotImplementedError",) or code.co_nlocals > code.co_argcount:
        return False
    steps = (step.opname for step in dis.get_instructions(code))
    if next(step for step in steps if step not in ("RESUME", "NOP")) != "LOAD_GLOBAL":
        return False
    source = source_of(answer)  # the compiler drops whatever is below the `raise`
    return not (source and below_stub_line(source))


def methods_of(kind: type) -> dict[str, FunctionType]:
    """A class's methods by name, with those that it inherits."""
    members = (pair for base in reversed(kind.__mro__) for pair in vars(base).items())
    return {name: member for name, member in members if isinstance(member, FunctionType)}


def namespace_of(answer: Any) -> dict[str, Any]:
    """The globals of a function, or of a class's own methods."""
    functions = vars(answer).values() if isinstance(answer, type) else [answer]
    return next((each.__globals__ for each in functions if hasattr(each, "__globals__")), {})


def global_names(code: CodeType) -> set[str]:
    """The global names that a function's code reads, itself or in the code nested in it."""
    steps = dis.get_instructions(code)
    names = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    names.discard("__name__")  # which every class body reads
    return names.union(*map(global_names, filter(inspect.iscode, code.co_consts)))


def source_of(function: Any) -> ast.FunctionDef | None:
    """The function's `def`, with the line numbers that it has in its cell."""
    try:
        lines, first = inspect.getsourcelines(function)
        node = ast.parse("\n" * (first - 1) + textwrap.dedent("".join(lines))).body[0]
    except (OSError, TypeError, SyntaxError, IndexError):
        return None
    return node if isinstance(node, ast.FunctionDef) else None


def below_stub_line(function: ast.FunctionDef) -> int:
    """The line of a `raise NotImplementedError` that has code below it; otherwise 0."""
    for statement in function.body[:-1]:
        if isinstance(statement, ast.Raise) and "NotImplementedError" in ast.unparse(statement):
            return statement.lineno
    return 0


def settled(result: Any) -> Any:
    """The result, with a lazy sequence such as a generator turned into a list."""
    if isinstance(result, _LAZY):
        return list(itertools.islice(result, 100_000))
    return result


def interpret(result: Any, args: Sequence[Any], read: Reader | None) -> CallResult:
    """Take from a result what is to be compared."""
    if result is None:
        return CallResult(unreadable=tr(_RETURNED_NONE))
    if read is None:
        return CallResult(result, result)
    try:
        return CallResult(read(result, *copy.deepcopy(args)), result)
    except Mismatch as mismatch:
        return CallResult(result=result, unreadable=str(mismatch))
    except Exception:  # the same reader works on the reference's result
        return CallResult(result=result, unreadable=not_asked_for(result))


def not_asked_for(result: Any) -> str:
    return tr(
        "It returned {result}, which is not what the exercise asks for.", result=kind_of(result)
    )


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def quietly() -> Iterator[list[Any]]:
    """Hide prints, warnings and figures, and undo changes to how errors are handled.

    Yields the figures that `plt.show()` is called on. It closes them, as it does in Jupyter.
    """
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    show, open_before = (pyplot.show, set(pyplot.get_fignums())) if pyplot else (None, set())
    shown: list[Any] = []

    def close_figures() -> None:
        if plt := sys.modules.get("matplotlib.pyplot"):
            for number in sorted(set(plt.get_fignums()) - open_before):
                shown.append(plt.figure(number))
                plt.close(number)

    def new_figure() -> None:
        if open_before:
            pyplot.figure()  # or the answer would draw on the notebook's current figure

    def pretend_to_show(*args: Any, **kwargs: Any) -> None:
        close_figures()
        new_figure()

    sink: Any = _Discard()
    with (
        warnings.catch_warnings(record=True),
        np.errstate(),
        redirect_stdout(sink),
        redirect_stderr(sink),
    ):
        if pyplot:
            pyplot.show = pretend_to_show
            new_figure()
        try:
            yield shown
        finally:
            if pyplot:
                pyplot.show = show
            close_figures()


def _as_meant(result: Any, shown: list[Any]) -> Any:
    """The figure that was shown, in place of the empty one that pyplot makes afterwards."""
    drawn = [figure for figure in shown if _has_data(figure)]
    if not drawn:
        return result
    pyplot = sys.modules["matplotlib.pyplot"]
    is_figure = isinstance(result, pyplot.Axes | pyplot.Figure)
    figure = pyplot.gcf() if result is pyplot else result.figure if is_figure else None
    return drawn[-1] if figure is not None and not _has_data(figure) else result


def _has_data(figure: Any) -> bool:
    return any(axes.has_data() for axes in figure.axes)


@contextmanager
def fresh_arguments(args: Sequence[Any], namespace: dict[str, Any]) -> Iterator[list[Any]]:
    """Copies of the arguments, with each File written out and each EarlierAnswer looked up."""
    fresh = []
    with ExitStack() as stack:
        for arg in args:
            if isinstance(arg, EarlierAnswer):
                fresh.append(arg.reference or namespace.get(arg.name))
            elif isinstance(arg, File):
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), arg.name)
                path.write_bytes(arg.text.encode())
                fresh.append(str(path))
            else:
                fresh.append(copy.deepcopy(arg))
        yield fresh


def make_call(
    function: Callable[..., Any],
    args: Sequence[Any],
    read: Reader | None,
    watch: CallWatch | None = None,
    trusted: Collection[str] = (),
) -> CallResult:
    """Call a function in this process. `trusted` are the student's functions that are right."""
    watch = watch or CallWatch((), namespace_of(function))
    use = use_of(args)

    def run_again(other: CallWatch) -> Any:
        with fresh_arguments(args, watch.namespace) as fresh:
            return settled(other.run(function, fresh, use.function if use else None))

    with quietly() as shown, fresh_arguments(args, watch.namespace) as fresh:
        try:
            result = settled(watch.run(function, fresh, use.function if use else None))
        except Mismatch as mismatch:  # from the use
            return CallResult(unreadable=str(mismatch))
        except (Exception, SystemExit) as error:
            return CallResult(failure=failure_from(error, watch.namespace, trusted))
        note_results_used(watch, result, run_again)
        return interpret(_as_meant(result, shown), args, read)
