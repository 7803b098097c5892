"""What stands in the judge for a student's function or object."""

import os
import pickle
import sys
from collections.abc import Callable
from numbers import Number
from typing import Any

import numpy as np

from gradefit.errors import GraderFault
from gradefit.judge.timing import judge_time
from gradefit.sandbox.worker import Raised
from gradefit.selfcheck.attempts import Failure

Operate = Callable[[str, tuple[Any, ...], dict[str, Any]], Any]

_STAYS_IN_THE_JUDGE = ("__main__", "grader_tests", "reference_impl", "gradefit")
# A handle that passed for one of these would be read as raw memory, or as plain data.
_PLAIN = (
    str,
    bytes,
    Number,
    list,
    tuple,
    dict,
    set,
    frozenset,
    os.PathLike,
    np.ndarray,
    np.generic,
    np.poly1d,
)
_NEVER_IMITATED = ("builtins", "pandas")
_FORWARDED = "len iter next str repr bool float int getitem setitem delitem neg abs mul pow"
_BETWEEN_HANDLES = "add sub truediv matmul lt le gt ge"


class Handle:
    """Its attributes and methods are remote. It never equals, or orders against, plain data."""

    __slots__ = ("_lineage", "_link", "_reference")
    __array_ufunc__ = None

    def __init__(self, link: "Link", reference: tuple[int, int], lineage: list[str]) -> None:
        for name, value in {"_link": link, "_reference": reference, "_lineage": lineage}.items():
            object.__setattr__(self, name, value)

    def _remote(self, operation: str, *args: Any) -> Any:
        return self._link.operate(operation, (self, *args), {})

    @property
    def remote_type_name(self) -> str:
        return str(self._lineage[0].rpartition(":")[2][:60])

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance(model, SomeLibraryClass)` works."""
        for kind in filter(None, map(_loaded_class, self._lineage)):
            if kind.__module__.partition(".")[0] not in _NEVER_IMITATED and not issubclass(
                kind, _PLAIN
            ):
                return kind
        return Handle

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name not in ("__name__", "__doc__", "__dict__"):
            raise AttributeError(name)  # numpy would take __array_interface__ as an address
        return self._remote("getattr", name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._remote("setattr", name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._link.operate("call", (self, *args), kwargs)

    def __instancecheck__(self, instance: Any) -> bool:
        return self._link.operate("isinstance", (instance, self), {}) is True

    def __eq__(self, other: object) -> bool:
        return type(other) is Handle and (
            self._reference == other._reference or self._remote("eq", other) is True
        )

    def __hash__(self) -> int:
        return int(self._remote("hash"))


def _forward(operation: str, handles_only: bool = False) -> Callable[..., Any]:
    def method(self: Handle, *args: Any) -> Any:
        if handles_only and type(args[0]) is not Handle:
            return NotImplemented  # or `answer - expected` would be the student's to decide
        return self._remote(operation, *args)

    return method


for _name in _FORWARDED.split():
    setattr(Handle, f"__{_name}__", _forward(_name))
for _name in _BETWEEN_HANDLES.split():
    setattr(Handle, f"__{_name}__", _forward(_name, handles_only=True))
Handle.__doc__ = property(lambda self: self._remote("getattr", "__doc__"))  # type: ignore[assignment]


def _loaded_class(qualified: str) -> type | None:
    """Never imports: the name comes from the worker."""
    module, _, name = qualified.partition(":")
    if module.partition(".")[0] in _STAYS_IN_THE_JUDGE:
        return None
    found = getattr(sys.modules.get(module), "__dict__", {}).get(name)
    return found if isinstance(found, type) else None


class Link:
    """Translates, for one notebook, the things that cannot cross as plain data."""

    def __init__(self, operate: Operate, seconds_per_answer: float) -> None:
        self.operate = operate
        self.generation = 0  # counts workers, since a handle dies with its worker
        self._seconds_per_answer = seconds_per_answer
        self._lent: list[Callable[..., Any]] = []
        self._exceptions: dict[str, type[Exception]] = {}

    def withdraw_functions(self) -> None:
        """What was lent for one test cannot be asked during another."""
        self._lent.clear()

    def refer(self, value: Any) -> Any:
        if type(value) is Handle:
            generation, number = value._reference
            if generation != self.generation:
                raise RuntimeError("this object was lost when an earlier cell had to be stopped")
            return "worker", number
        home = (getattr(value, "__module__", None) or "").partition(".")[0]
        if home not in _STAYS_IN_THE_JUDGE:
            try:
                return "pickle", pickle.dumps(value)
            except (pickle.PicklingError, TypeError, AttributeError):
                pass
        if not callable(value):
            raise GraderFault(
                f"A test passes a {type(value).__name__}, which cannot cross to the worker."
            )
        self._lent.append(value)
        return "judge", len(self._lent) - 1

    def resolve(self, reference: Any) -> Any:
        number, lineage, is_exception = reference
        lineage = [str.__str__(name)[:200] for name in list.__iter__(lineage)][:6]
        if type(number) is not int or not lineage:
            raise ValueError("not a reference")
        if is_exception is True:
            return self._exception_class(lineage)
        return Handle(self, (self.generation, number), lineage)

    def answer(self, number: int, args: Any, kwargs: Any) -> tuple[str, Any]:
        """Run a function of the judge's that the worker was lent."""
        function = self._lent[number]
        try:
            with judge_time(self._seconds_per_answer):
                return "done", function(*tuple.__iter__(args), **dict(dict.items(kwargs)))
        except GraderFault:
            raise
        except Exception as error:
            return "raised", str(error)[:300]

    def as_local(self, raised: Raised) -> Exception:
        """The student's exception, as one that the test's `except` clauses recognise."""
        kind = self._exception_class(raised.lineage)
        error = kind.__new__(kind)
        error.args = (raised.failure.message,)
        vars(error)["students_failure"] = raised.failure
        return error

    def _exception_class(self, lineage: list[str]) -> type[Exception]:
        if not lineage:
            return Exception
        if lineage[0] not in self._exceptions:
            base = _loaded_class(lineage[0])
            if (
                base is None
                or not issubclass(base, Exception)
                or issubclass(base, BaseExceptionGroup)
            ):
                base = self._exception_class(lineage[1:])
            name = "".join(filter(str.isidentifier, lineage[0].rpartition(":")[2])) or "Error"
            self._exceptions[lineage[0]] = type(name, (base,), {"__str__": Exception.__str__})
        return self._exceptions[lineage[0]]


def students_failure(error: BaseException) -> Failure | None:
    """If this exception was raised by the student's code, how."""
    return vars(error).get("students_failure")
