"""Running what was meant for another process in this one: in turn, and on copies of its data."""

import copy
import ctypes
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

_T = TypeVar("_T")

# Where a thread is when it waits for another: on a queue, an event or a pipe.
_WAITS = {
    "threading": ("wait",),
    "selectors": ("select",),
    "multiprocessing.connection": ("_recv", "_send"),
}
_LONGEST_TURN_SECONDS = 2  # for one that waits in some other way, such as by polling
_threads = ThreadPoolExecutor(48)
_shared: dict[int, object] = {}


def shared(thing: _T) -> _T:
    """Mark something, such as a queue, as what processes have in common. It is never copied."""
    _shared[id(thing)] = thing
    return thing


def copied(value: _T) -> _T:
    """What another process would get."""
    try:
        return copy.deepcopy(value, dict(_shared))
    except Exception:  # a fork inherits even what cannot be copied
        return value


def call_with_copies(function: Callable[..., _T], /, *args: Any, **kwargs: Any) -> _T:
    function, args, kwargs = copied((function, args, kwargs))
    return copied(function(*args, **kwargs))


class Turn:
    """Starts `work` in a thread, and returns once it has ended or is waiting for something.

    Pieces of work thus overlap only where they must, and do not race for a random seed.
    """

    def __init__(self, work: Callable[[], Any]) -> None:
        self._thread = 0
        self.future: Future[Any] = _threads.submit(self._run, work, sys.gettrace())
        deadline = time.monotonic() + _LONGEST_TURN_SECONDS
        try:
            while wait([self.future], 0.002).not_done:
                if self._is_waiting() or time.monotonic() > deadline:
                    break
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if thread := self._thread:
            raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
            raise_in(ctypes.c_ulong(thread), ctypes.py_object(SystemExit))

    def _run(self, work: Callable[[], Any], trace: Any) -> Any:
        self._thread = threading.get_ident()
        sys.settrace(trace)  # the watch for ruled-out calls
        try:
            return work()
        finally:
            sys.settrace(None)
            self._thread = 0

    def _is_waiting(self) -> bool:
        frame = sys._current_frames().get(self._thread)
        module = frame.f_globals.get("__name__", "") if frame else ""
        return frame is not None and frame.f_code.co_name in _WAITS.get(module, ())
