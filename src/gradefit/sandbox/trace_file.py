"""The file in which a worker writes its stack, so that the judge can say where it was stuck."""

import faulthandler
import os
import re
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import IO, Any, NamedTuple

from gradefit.runtime.source_locations import line_above

# What a worker writes after its stack, before it ends or kills itself.
ENDS_ITSELF = b"Ends itself.\n"
# What it writes when work meant for several processes or cores gets the time of one.
IN_SERIES = b"Runs in series.\n"

_MOST_FRAMES = 100
_FRAME = re.compile(r'File "(<(?:given )?cell \d+>)", line (\d{1,7}) in (\S+)')

_trace: int | None = None  # its descriptor, in a worker


class Frame(NamedTuple):
    """A line of a cell on the worker's stack."""

    filename: str
    line: int
    function: str


class TraceReader:
    """The judge's end."""

    def __init__(self, file: Path) -> None:
        file.touch()
        self._file = file
        self._read_to = self._marked_at = 0

    def mark(self) -> None:
        self._marked_at = self._file.stat().st_size

    def has_written(self, marker: bytes) -> bool:
        """Whether the worker has written this since the last mark."""
        with self._file.open("rb") as trace:
            trace.seek(self._marked_at)
            return marker in trace.read(2**22)

    def has_new_stack(self) -> bool:
        return self._file.stat().st_size > self._read_to

    def latest_stack(self) -> list[Frame]:
        """The cells' frames in the newest stack that has not been read, outermost first."""
        with self._file.open("rb") as trace:
            trace.seek(max(self._read_to, trace.seek(0, os.SEEK_END) - 2**16))
            text = trace.read(2**16).decode(errors="replace")
            self._read_to = trace.tell()
        _, found, newest = text.rpartition("(most recent call first)")
        frames = [
            Frame(name, int(line), function) for name, line, function in _FRAME.findall(newest)
        ]
        return frames[::-1] if found else []


def write(text: bytes) -> None:
    if _trace is not None:
        os.write(_trace, text)


def report_stacks(trace: IO[bytes]) -> None:
    """On a crash or exit; on SIGUSR1, between two steps of Python; and on SIGUSR2, at once.

    The last works in compiled code, but can crash a worker that is entering a Python function.
    """
    global _trace
    _trace = trace.fileno()
    _trace_own_ending(trace)
    if sys.version_info >= (3, 14):  # the judge would take C's stack, written last, for Python's
        faulthandler.enable(trace, all_threads=False, c_stack=False)
    else:
        faulthandler.enable(trace, all_threads=False)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, _write_stack)
        signal.siginterrupt(signal.SIGUSR1, False)  # or a fork that awaits its keeper would fail
        faulthandler.register(signal.SIGUSR2, trace, all_threads=False)


def _write_stack(number: int, innermost: FrameType | None) -> None:
    """In faulthandler's format."""
    with suppress(Exception):  # it would be raised in the student's code
        lines = ["Stack (most recent call first):\n"]
        for frame, line in islice(traceback.walk_stack(innermost), _MOST_FRAMES):
            code, line = frame.f_code, line or line_above(frame.f_code, frame.f_lasti)
            lines.append(f'  File "{code.co_filename}", line {line} in {code.co_name}\n')
        write("".join(lines).encode(errors="replace"))


def _trace_own_ending(trace: IO[bytes]) -> None:
    """Write the stack before the worker ends itself, to tell that from a kill from outside."""
    worker = os.getpid()

    def traced(function: Callable[..., Any], ends_worker: Callable[..., bool]) -> Any:
        def call(*args: Any, **kwargs: Any) -> Any:
            if os.getpid() == worker and ends_worker(*args, **kwargs):
                with suppress(OSError, ValueError):  # the code may have closed it
                    faulthandler.dump_traceback(trace, all_threads=False)
                    write(ENDS_ITSELF)
            return function(*args, **kwargs)

        return call

    def is_fatal(number: int) -> bool:
        return bool(number) and signal.getsignal(number) in (signal.SIG_DFL, None)

    def kills_worker(target: int, number: int) -> bool:
        return abs(target) in (0, worker) and is_fatal(number)

    os._exit = traced(os._exit, lambda status: True)
    signal.raise_signal = traced(signal.raise_signal, is_fatal)
    os.kill = traced(os.kill, kills_worker)
    if sys.platform != "win32":
        os.killpg = traced(os.killpg, kills_worker)
        signal.pthread_kill = traced(signal.pthread_kill, lambda thread, number: is_fatal(number))
