"""Values crossing between the judge and a worker, where they are not plain data."""

import builtins
import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from gradefit.errors import GraderFault
from gradefit.names import PRIVATE_PACKAGES
from gradefit.runtime.calling import Use
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.plain_data import decode, encode
from gradefit.runtime.values import Elsewhere
from gradefit.sandbox.messages import Ask, Encoded, Error, Returned
from gradefit.sandbox.worker import Raised, Stopped


class Remote(Elsewhere):
    """A student's function or object. It can be called and looked into, and equals nothing."""

    def __init__(self, operate: Callable[..., Any], number: int, remote_type: str) -> None:
        self._operate, self._number, self.remote_type = operate, number, remote_type

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)  # numpy would take __array_interface__ as an address
        return self._operate("getattr", self, name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._operate("call", self, *args, **kwargs)

    def __getitem__(self, key: Any) -> Any:
        return self._operate("getitem", self, key)

    def __len__(self) -> int:
        return int(self._operate("len", self))

    def __iter__(self) -> Iterator[Any]:
        yield from self._operate("list", self)

    def __bool__(self) -> bool:
        return True


@dataclass(frozen=True)
class StandInParts:
    """A "function", "class" or "object" that the worker is to put together from these parts."""

    kind: str
    parts: tuple[Any, ...]


class Link:
    """Encodes and decodes for one worker, and runs the judge's functions that it calls."""

    def __init__(self, operate: Callable[..., Any], seconds_per_answer: float) -> None:
        self._operate = operate
        self._seconds_per_answer = seconds_per_answer
        self._functions: list[Callable[..., Any]] = []

    def encode(self, value: Any) -> Encoded:
        return encode(value, self._refer)

    def decode(self, value: Encoded) -> Any:
        """Raises Stopped if the worker has sent nonsense."""
        try:
            return decode(value, self._resolve)
        except Exception:
            raise Stopped(Kind.NONSENSE) from None

    def answer(self, question: Ask) -> Returned | Error:
        function = self._functions[question.number]
        args, kwargs = self.decode(question.args), self.decode(question.kwargs)
        if type(args) is not tuple or type(kwargs) is not dict:
            raise Stopped(Kind.NONSENSE)
        try:
            with judge_time(self._seconds_per_answer):
                return Returned(self.encode(function(*args, **kwargs)))
        except GraderFault:
            raise
        except Exception as error:
            return Error(Failure(Kind.RAISED, message=str(error)), [])

    def _refer(self, value: Any) -> tuple[str, Any]:
        if isinstance(value, Remote):
            return "worker", value._number
        if isinstance(value, StandInParts):
            return value.kind, value.parts
        if isinstance(value, Use):
            return "pickle", pickle.dumps(value)
        home = (getattr(value, "__module__", None) or "").partition(".")[0]
        if home not in ("__main__", *PRIVATE_PACKAGES):
            try:
                return "pickle", pickle.dumps(value)
            except (pickle.PicklingError, TypeError, AttributeError):
                pass
        if not callable(value):
            raise GraderFault(
                f"A test passes a {type(value).__name__}, which cannot cross to the worker."
            )
        self._functions.append(value)
        return "judge", len(self._functions) - 1

    def _resolve(self, reference: Any) -> Remote:
        number, name = reference
        if type(number) is not int or type(name) is not str:
            raise ValueError("not a reference")
        return Remote(self._operate, number, name[:60])


@contextmanager
def judge_time(seconds: float) -> Iterator[None]:
    """Limit the judge's own time, since a student's values can make a test run for ever."""
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return

    def give_up(*_: Any) -> None:
        raise Stopped(Kind.TIME, f"{seconds:g}")

    outer_handler = signal.signal(signal.SIGPROF, give_up)
    outer, _ = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, outer_handler)
        if outer:
            signal.setitimer(signal.ITIMER_PROF, max(0.001, outer - (seconds - left)))


def as_local(raised: Raised) -> Raised:
    """The same error, but also of the nearest built-in class, for a test's `except` clause."""
    found = (vars(builtins).get(name) for name in raised.lineage)
    classes = (kind for kind in found if isinstance(kind, type) and issubclass(kind, Exception))
    base = next((kind for kind in classes if kind is not ExceptionGroup), Exception)
    kind: type[Raised] = type(base.__name__, (Raised, base), {"__str__": Exception.__str__})
    error = kind(raised.failure, raised.lineage)
    error.args = (raised.failure.message,)
    return error
