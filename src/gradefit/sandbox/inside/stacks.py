"""Writing the worker's stack to its trace file, so that the judge can say where it was stuck."""

import faulthandler
import os
import signal
import sys
import traceback
from contextlib import suppress
from functools import partial
from itertools import islice
from types import FrameType
from typing import IO

from gradefit.runtime.source_locations import line_above

_MOST_FRAMES = 100


def report_stacks(trace: IO[bytes]) -> None:
    """On a crash; on SIGUSR1, between two steps of Python; and on SIGUSR2, at once.

    The last works in compiled code, but can crash a worker that is entering a Python function.
    """
    if sys.version_info >= (3, 14):  # the judge would take C's stack, written last, for Python's
        faulthandler.enable(trace, all_threads=False, c_stack=False)
    else:
        faulthandler.enable(trace, all_threads=False)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, partial(_write_stack, trace.fileno()))
        signal.siginterrupt(signal.SIGUSR1, False)  # or a fork that awaits its keeper would fail
        faulthandler.register(signal.SIGUSR2, trace, all_threads=False)


def _write_stack(trace: int, number: int, innermost: FrameType | None) -> None:
    """In faulthandler's format."""
    with suppress(Exception):  # it would be raised in the student's code
        lines = ["Stack (most recent call first):\n"]
        for frame, line in islice(traceback.walk_stack(innermost), _MOST_FRAMES):
            code, line = frame.f_code, line or line_above(frame.f_code, frame.f_lasti)
            lines.append(f'  File "{code.co_filename}", line {line} in {code.co_name}\n')
        os.write(trace, "".join(lines).encode(errors="replace"))
