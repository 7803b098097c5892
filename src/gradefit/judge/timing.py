"""A limit on the judge's own time, since a student's values can make a test run for ever."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from gradefit.runtime.failures import Kind
from gradefit.sandbox.worker import Stopped


@cache
def _limits() -> list[float]:
    """Those in force, the innermost last. The handler stays, since setting one is slow."""
    limits: list[float] = []

    def give_up(*_: Any) -> None:
        if limits:
            raise Stopped(Kind.TIME, f"{limits[-1]:g}")

    signal.signal(signal.SIGPROF, give_up)
    return limits


@contextmanager
def judge_time(seconds: float) -> Iterator[None]:
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    _limits().append(seconds)
    outer, _ = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        _limits().pop()
        if outer:
            signal.setitimer(signal.ITIMER_PROF, max(0.001, outer - (seconds - left)))
