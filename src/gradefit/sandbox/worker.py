"""The judge's end of one worker: requests, and the limits on them."""

import shutil
import signal
import socket
import tempfile
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, cast

from gradefit.errors import GraderFault
from gradefit.files import remove_tree
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.wording import tr
from gradefit.sandbox import messages
from gradefit.sandbox.channel import Channel
from gradefit.sandbox.launching import Launcher, Sandbox
from gradefit.sandbox.messages import Ask, Error, Reply, Returned
from gradefit.sandbox.meter import POLL_SECONDS, STARVATION_FACTOR, Meter
from gradefit.sandbox.processes import TOO_MANY_PROCESSES
from gradefit.sandbox.trace_file import ENDS_ITSELF, IN_SERIES, Frame, TraceReader

# For a function that has already run out of time once.
SUSPECT_SECONDS = 0.4
_INTERRUPT_SECONDS = 0.2
_UNANSWERED_SECONDS = 0.03
_DYING_SECONDS = 2
_ALLOWANCE_PER_QUESTION = 1e-4  # the cost of crossing to the judge is not the student's
_FROM_OUTSIDE = {-getattr(signal, name, 9) for name in ("SIGKILL", "SIGTERM", "SIGHUP")}


class Function(NamedTuple):
    """A function of the notebook's. Two cells may each have one of the same name."""

    filename: str
    name: str

    @classmethod
    def of(cls, frame: Frame) -> "Function":
        return cls(frame.filename, frame.function)


@dataclass
class Stopped(BaseException):
    """A request did not end by itself. Not an Exception, so no hidden test can swallow it."""

    kind: Kind
    subject: str = ""
    stack: list[Frame] = field(default_factory=list)  # as last seen
    stuck_in: list[Function] = field(default_factory=list)  # the functions on every stack seen
    reply: Any = None  # if an interrupt was enough, and the worker lives on


@dataclass
class FigureNeeded(BaseException):
    """A figure should not have been put off, so the run counts for nothing."""

    cell: str  # the file name of the cell that recorded it


@dataclass(eq=False, repr=False)  # a hidden test may catch one, and compare or show it
class Raised(Exception):
    """The student's code raised an exception."""

    failure: Failure
    lineage: list[str]


class Worker:
    def __init__(
        self,
        sandbox: Sandbox,
        launcher: Launcher,
        copy_files: Callable[[Path], None],
        answer: Callable[[Ask], Returned | Error],
    ) -> None:
        """`copy_files` fills the scratch folder, and `answer` runs the stand-ins."""
        self._launcher = launcher
        self._answer = answer
        self._folder = Path(tempfile.mkdtemp(dir=sandbox.folder))
        self.scratch = self._folder / "scratch"
        self.scratch.mkdir()
        self._trace = TraceReader(self._folder / "trace")
        copy_files(self.scratch)
        self._connection, theirs = socket.socketpair()
        with theirs:
            self._pid = launcher.start(self._folder, theirs)
        self._limits = sandbox.limits
        self._status: int | None = None
        self.was_killed = False  # by neither the judge nor, as far as can be seen, itself
        self._seconds_at_end = 0.0
        self._channel = Channel(self._connection, self._on_silence)
        self._meter: Meter | None = None
        self._asked_at: float | None = None  # the time used when a stack was last asked for
        self._interruptions: Any = Error | Ask

    @property
    def alive(self) -> bool:
        return self._status is None

    @property
    def seconds_used(self) -> float:
        if not self.alive:
            return self._seconds_at_end
        return self._meter.stopwatch.seconds if self._meter else 0

    @property
    def meter(self) -> Meter:
        assert self._meter is not None
        return self._meter

    def begin(self, message: messages.Begin) -> None:
        """Wait for the worker to be ready. No student code has run, so a failure is ours."""
        try:
            self._channel.send(message)
            self._channel.receive(messages.Done)
        except (EOFError, OSError, ValueError):
            console = self._folder / "console"
            said = console.read_text("utf-8", "replace").splitlines() if console.exists() else []
            raise GraderFault(f"A worker did not start: {(said or ['no message'])[-1]}") from None
        if message.deferred:
            self._interruptions |= messages.NeededFigure
        self._meter = Meter(self._pid, self._folder, self._limits)
        self._connection.settimeout(POLL_SECONDS)

    def allow(
        self,
        seconds: float,
        suspects: Collection[Function] = (),
        is_endless: Callable[[Frame], bool] = lambda frame: False,
    ) -> None:
        """Set the time that the requests from here on may take, together."""
        self.meter.stopwatch.begin_request()
        self._used_before = self.seconds_used
        self._starved_at = time.monotonic() + 60 + STARVATION_FACTOR * seconds
        self._trace.mark()
        if self._asked_at is not None:
            self._trace.latest_stack()  # one asked for earlier says nothing about these requests
        self._asked_at = None
        self._allowed, self._suspects, self._is_endless = seconds, suspects, is_endless
        self._questions = self._stacks_seen = 0
        self._stack: list[Frame] = []
        self._stuck_in: list[Function] = []
        self._overrun: Stopped | None = None
        self._next_look = time.monotonic() + POLL_SECONDS

    def request(self, message: messages.Request[Reply]) -> Reply:
        """The worker's reply. Raises Raised or Stopped in its place."""
        kinds = message.reply | self._interruptions
        try:
            self._channel.send(message)
            while isinstance(reply := self._channel.receive(kinds, self._look), Ask):
                self._questions += 1
                if self._overrun:
                    raise self._overrun
                self._channel.send(self._answer(reply))
        except Stopped:
            self.kill()
            raise
        except (EOFError, ConnectionError):
            raise self._overrun or self._death() from None
        except GraderFault:
            raise
        except Exception:
            self.kill()
            raise self._overrun or Stopped(Kind.NONSENSE) from None
        if isinstance(reply, messages.NeededFigure):
            raise FigureNeeded(reply.cell)
        if self._overrun:
            self._overrun.reply = reply
            if self.meter.memory_share() > 0.5:
                self.kill()
            raise self._overrun
        if isinstance(reply, Error):
            raise Raised(reply.failure, reply.lineage[:6])
        return cast(Reply, reply)

    def _on_silence(self) -> None:
        self.meter.stopwatch.waited()
        if not self.meter.is_alive():
            raise EOFError
        self._look()

    def _look(self) -> None:
        if time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + POLL_SECONDS * 0.9
        if time.monotonic() > self._starved_at:
            raise GraderFault("The machine was too busy to run this notebook. Grade again.")
        credit = min(self._allowed, self._questions * _ALLOWANCE_PER_QUESTION)
        used = self.seconds_used - self._used_before - credit
        if self._overrun:
            if used > self._allowed + _INTERRUPT_SECONDS:
                raise self._overrun
            return
        if used < min(0.1, self._allowed):
            return
        self._sample_stack(used)
        if excess := self.meter.excess():
            raise self._beyond(excess)
        again = [name for name in self._stuck_in if name in self._suspects]
        staying = [
            f for f in self._stack if self._stacks_seen > 1 and Function.of(f) in self._stuck_in
        ]
        if used > self._allowed:
            kind = Kind.TIME_IN_SERIES if self._trace.has_written(IN_SERIES) else Kind.TIME
            self._overrun = Stopped(kind, f"{self._allowed:g}", self._stack, self._stuck_in)
        elif again and used > SUSPECT_SECONDS and self._stacks_seen >= 3:
            self._overrun = Stopped(Kind.CUT_SHORT, again[0].name, self._stack, self._stuck_in)
        elif endless := next(filter(self._is_endless, staying), None):
            self._overrun = Stopped(Kind.CUT_SHORT, endless.function, self._stack, self._stuck_in)
        else:
            return
        if self._questions:  # an interrupt could land in the middle of a message
            raise self._overrun
        self._allowed = used
        self.meter.send("SIGINT")

    def _sample_stack(self, used: float) -> None:
        """Read the stack asked for at the last look, and ask for another."""
        if self._asked_at is not None and not self._trace.has_new_stack():
            if used - self._asked_at > _UNANSWERED_SECONDS:  # so it is in compiled code
                self._asked_at = used
                self.meter.send("SIGUSR2")
            return
        if stack := self._trace.latest_stack():
            functions = [
                Function.of(frame) for frame in stack if not frame.function.startswith("<")
            ]
            earlier = self._stuck_in if self._stacks_seen else functions
            self._stuck_in = [name for name in earlier if name in functions]
            self._stack = stack
            self._stacks_seen += 1
        self._asked_at = used
        self.meter.send("SIGUSR1")

    def _beyond(self, kind: Kind) -> Stopped:
        limit = {
            Kind.MEMORY: self._limits.memory_mb,
            Kind.DISK: 4 * self._limits.file_mb,
            Kind.PROCESSES: self._limits.processes,
        }[kind]
        return Stopped(kind, f"{limit:g}", self._stack, self._stuck_in)

    def _death(self) -> Stopped:
        # A worker closes its channel before it ends, and our own kill must not pass for another's.
        deadline = time.monotonic() + _DYING_SECONDS
        while (was_alive := self.meter.is_alive()) and time.monotonic() < deadline:
            time.sleep(0.005)
        status = self.kill()
        if status == TOO_MANY_PROCESSES:
            return self._beyond(Kind.PROCESSES)
        stack = self._trace.latest_stack()
        if was_alive:
            return Stopped(Kind.NONSENSE, stack=stack)
        if status in _FROM_OUTSIDE and not self._trace.has_written(ENDS_ITSELF):
            self.was_killed = True
            return Stopped(Kind.KILLED, stack=self._stack)
        cause = (
            tr("exit status {status}", status=status)
            if status >= 0
            else str(signal.strsignal(-status))
        )
        return Stopped(Kind.CRASH, cause, stack)

    def kill(self) -> int:
        if self._status is None:
            self._seconds_at_end = self.seconds_used
            self._status = self._launcher.stop()
        return self._status

    def close(self) -> None:
        try:
            self.kill()
            # On a full disk the student's code fails for reasons of ours.
            if shutil.disk_usage(self._folder).free < 2**20:
                raise GraderFault("The disk that holds temporary files is full.")
        finally:
            with suppress(OSError):
                self._connection.close()
            remove_tree(self._folder)
