"""A limit on the judge's own time, since a student's values can make a test run for ever."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gradefit.sandbox.worker import Stopped


def _give_up(*_: Any) -> None:
    raise Stopped("kept the tests busy for too long", out_of_resources=True)


@contextmanager
def judge_time(seconds: float) -> Iterator[None]:
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    if signal.getsignal(signal.SIGPROF) is not _give_up:
        signal.signal(signal.SIGPROF, _give_up)
    outer, _ = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        if outer:
            signal.setitimer(signal.ITIMER_PROF, max(0.001, outer - (seconds - left)))
