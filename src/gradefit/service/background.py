"""Keeping the grading process running, and hearing from it."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from pathlib import Path
from weakref import WeakValueDictionary

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.own_process import command_for
from gradefit.service.turns import Key

_PAUSE_SECONDS = 5  # before another start, after a failure


def warn(message: str) -> None:
    """Tell whoever runs the service, unless their log is on a full disk."""
    with suppress(OSError):
        terminal.warn(message)


class Background:
    """The server's end of the grading. Threads may share it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._changed = threading.Condition()
        self._awaited: WeakValueDictionary[Key, threading.Event] = WeakValueDictionary()
        self._requests: dict[Key, None] = {}  # in order, and each only once
        self._stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        self._launch()
        problem = "The grading process ended as it started."
        with suppress(EOFError):
            problem = self._pipe.recv()
        if problem:
            self._end()
            raise GradefitError(problem)
        for work in (self._hear, self._send):
            threading.Thread(target=work, daemon=True).start()
        try:
            yield
        finally:
            with self._changed:
                self._stopping.set()
                self._changed.notify()
                self._process.kill()  # grading may be interrupted at any point
            self._process.wait()

    def request(self, key: Key) -> None:
        """Have this work looked at soon. It never waits for the grading process."""
        with self._changed:
            self._requests[key] = None
            self._changed.notify()

    def news_of(self, key: Key) -> threading.Event:
        """An event that is set once this work has next been looked at."""
        with self._changed:
            return self._awaited.setdefault(key, threading.Event())

    def _launch(self) -> None:
        ours, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                command_for("gradefit.service.grading", theirs.fileno(), self._root),
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl+C is for the server, which then stops it
            )
        self._pipe = ours

    def _end(self) -> int:
        status = self._process.wait()
        self._pipe.close()
        return status

    def _send(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._requests or self._stopping.is_set())
                if self._stopping.is_set():
                    return
                key = next(iter(self._requests))
                del self._requests[key]
            with suppress(OSError):  # the next process finds the work on the disk
                self._pipe.send(key)

    def _hear(self) -> None:
        reported = ""
        while True:
            problem = self._hear_to_the_end()
            if self._stopping.is_set():
                return
            if problem and problem != reported:
                warn(f"Hand-ins are kept, but wait to be graded. {problem}")
            reported = problem
            self._stopping.wait(_PAUSE_SECONDS if problem else 0)
            with self._changed:
                if self._stopping.is_set():
                    return
                with suppress(OSError):  # tried again after the pause
                    self._launch()
                self._requests |= dict.fromkeys(self._awaited)
                self._changed.notify()

    def _hear_to_the_end(self) -> str:
        """Why the grading process ended, or "" if it did so because the course was edited."""
        if self._pipe.closed:
            return "The grading process cannot be started."
        problem = ""
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                if isinstance(message, str):
                    problem = message
                with self._changed:
                    if event := self._awaited.pop(message, None):
                        event.set()
        status = self._end()
        return problem or (f"The grading process ended with status {status}." if status else "")
