"""A limit on the judge's own time, since a student's values can make a test run for ever."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from gradefit.sandbox.worker import Stopped
from gradefit.selfcheck.failures import Kind


def _give_up(seconds: float, *_: Any) -> None:
    raise Stopped(Kind.TIME, f"{seconds:g}")


@contextmanager
def judge_time(seconds: float) -> Iterator[None]:
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    handler = signal.signal(signal.SIGPROF, partial(_give_up, seconds))
    outer, _ = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        if outer:
            signal.setitimer(signal.ITIMER_PROF, max(0.001, outer - (seconds - left)))
