"""What is kept of an ordinary test's run: its last value, and the call that it failed on."""

import math
import sys
import traceback
from numbers import Real
from typing import Any

import numpy as np

from gradefit.runtime.values import show, type_name

LastValue = None | bool | float | str


def last_value(value: Any) -> LastValue:
    """A number, a truth value or text as it is; anything else as the name of its type."""
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        value = value.item()
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Real):
        return float(value) if abs(value) < 1e300 else math.nan  # type: ignore[operator]
    return f"<{type_name(value)}>"


def call_text(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    shown = [*map(show, args), *(f"{key}={show(value)}" for key, value in kwargs.items())]
    return f"{name}({', '.join(shown)})"


class CallLog:
    """Counts a test's calls of the student's code, to find the one that it failed on."""

    def __init__(self) -> None:
        self.count = 0
        self._began_at: dict[str, int] = {}  # by function, the count when its statement began
        self._scope = ""  # the function whose statement began last
        self._last: tuple[str, str, Any] | None = None  # its scope, its text and its result

    def begin_statement(self, scope: str = "") -> None:
        """Called by the test itself, before each statement."""
        self._scope = scope or sys._getframe(1).f_code.co_name
        self._began_at[self._scope] = self.count

    def begin_call(self) -> None:
        self.count += 1
        self._last = None

    def end_call(self, call: str, result: Any) -> None:
        self._last = self._scope, call, result

    def failed_on(self, error: BaseException) -> tuple[str, str]:
        """The call and its result, if the failing statement made one call and no more."""
        if self._last is None:
            return "", ""
        scope, call, result = self._last
        failing = {frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)}
        if scope in failing and self.count - self._began_at.get(scope, 0) == 1:
            return call, show(result)
        return "", ""
