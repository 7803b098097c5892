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
from typing import Any, Protocol

from gradefit.errors import GraderFault
from gradefit.sandbox import wire
from gradefit.sandbox.channel import Channel
from gradefit.sandbox.launching import TOO_MANY_PROCESSES, Launcher, Sandbox, remove_tree
from gradefit.sandbox.meter import MOST_FILES, POLL_SECONDS, Excess, Frame, Meter
from gradefit.selfcheck.attempts import Failure

# For a function that has already run out of time once.
SUSPECT_SECONDS = 0.4
_INTERRUPT_SECONDS = 0.2
_ALLOWANCE_PER_QUESTION = 1e-4  # the cost of crossing to the judge is not the student's


@dataclass
class Stopped(BaseException):
    """A request did not end by itself. Not an Exception, so no hidden test can swallow it."""

    what: str
    out_of_resources: bool = False
    stack: list[Frame] = field(default_factory=list)  # as last seen
    stuck_in: list[str] = field(default_factory=list)  # the functions on every stack seen
    reply: Any = None  # if an interrupt was enough, and the worker lives on


@dataclass
class Raised(Exception):
    """The student's code raised an exception."""

    failure: Failure
    lineage: list[str]


class Translator(Protocol):
    """What stands for the things that are not plain data."""

    def refer(self, value: Any) -> Any: ...
    def resolve(self, reference: Any) -> Any: ...
    def answer(self, number: int, args: Any, kwargs: Any) -> tuple[str, Any]: ...


def as_failure(parts: Any) -> Failure:
    """A failure as a worker sent it."""
    name, message, where, function = (str.__str__(text)[:600] for text in parts[:4])
    return Failure(name, message, where, function)


def as_names(parts: Any) -> set[str]:
    """A list of names as a worker sent it."""
    return set(map(str.__str__, list.__iter__(parts)))


class Worker:
    def __init__(
        self,
        sandbox: Sandbox,
        launcher: Launcher,
        copy_files: Callable[[Path], None],
        translator: Translator,
    ) -> None:
        """`copy_files` puts the assignment's files in the scratch folder."""
        self._launcher = launcher
        self._translator = translator
        self._folder = Path(tempfile.mkdtemp(dir=sandbox.folder))
        self.scratch = self._folder / "scratch"
        self.scratch.mkdir()
        (self._folder / "trace").touch()
        copy_files(self.scratch)
        self._connection, theirs = socket.socketpair()
        with theirs:
            self._pid = launcher.start(self._folder, theirs)
        self._limits = sandbox.limits
        self._status: int | None = None
        self._seconds_at_end = 0.0
        self._channel = Channel(self._connection, self._on_silence)
        self._meter: Meter | None = None
        self._stacks_asked = False

    @property
    def alive(self) -> bool:
        return self._status is None

    @property
    def seconds_used(self) -> float:
        if not self.alive:
            return self._seconds_at_end
        return self._meter.total_seconds if self._meter else 0

    @property
    def meter(self) -> Meter:
        assert self._meter is not None
        return self._meter

    def begin(self, stubs: dict[str, str]) -> None:
        """No student code has run yet, so a failure here is ours."""
        try:
            self._channel.send(wire.encode(("begin", stubs), self._translator.refer))
            self._channel.receive()
        except (EOFError, OSError):
            console = self._folder / "console"
            said = console.read_text("utf-8", "replace").splitlines() if console.exists() else []
            raise GraderFault(f"A worker did not start: {(said or ['no message'])[-1]}") from None
        self._meter = Meter(self._pid, self._folder, self._limits)
        self._connection.settimeout(POLL_SECONDS)

    def allow(self, seconds: float, suspects: Collection[str] = ()) -> None:
        """Set the time that the requests from here on may take, together."""
        self.meter.restart(seconds)
        if self._stacks_asked:
            self.meter.latest_stack()  # one asked for earlier says nothing about these requests
        self._stacks_asked = False
        self._allowed, self._suspects = seconds, suspects
        self._questions = self._stacks_seen = 0
        self._stack: list[Frame] = []
        self._stuck_in: list[str] = []
        self._overrun: Stopped | None = None
        self._next_look = time.monotonic() + POLL_SECONDS

    def request(self, message: tuple[Any, ...], check: Callable[[Any], Any] = lambda r: r) -> Any:
        """The reply, after `check`, which raises if it is malformed. Raises Raised or Stopped."""
        encoded = wire.encode(message, self._translator.refer)
        try:
            self._channel.send(encoded)
            while (reply := self._receive())[0] == "ask":
                self._questions += 1
                if self._overrun:
                    raise self._overrun
                self._channel.send(
                    wire.encode(self._translator.answer(*reply[1:]), self._translator.refer)
                )
            if reply[0] == "done":
                outcome = check(reply[1])
            else:
                outcome = Raised(as_failure(reply[1]), [str.__str__(name) for name in reply[2][:6]])
        except Stopped:
            self.kill()
            raise
        except (EOFError, ConnectionError):
            raise self._overrun or self._death() from None
        except GraderFault:
            raise
        except Exception:
            self.kill()
            senseless = Stopped("sent the grader a reply that is too large or makes no sense")
            raise self._overrun or senseless from None
        if self._overrun:
            self._overrun.reply = outcome
            if self.meter.memory_share() > 0.5:
                self.kill()
            raise self._overrun
        if isinstance(outcome, Raised):
            raise outcome
        return outcome

    def _receive(self) -> Any:
        reply = wire.decode(self._channel.receive(self._look), self._translator.resolve)
        if type(reply) is not tuple or reply[0] not in ("ask", "done", "raised"):
            raise ValueError("not a reply")
        return reply

    def _on_silence(self) -> None:
        if not self.meter.waited():
            raise EOFError
        self._look()

    def _look(self) -> None:
        if time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + POLL_SECONDS * 0.9
        credit = min(self._allowed, self._questions * _ALLOWANCE_PER_QUESTION)
        used = self.meter.seconds() - credit
        if self._overrun:
            if used > self._allowed + _INTERRUPT_SECONDS:
                raise self._overrun
            return
        if used < min(0.1, self._allowed):
            return
        self._sample_stack()
        if excess := self.meter.excess():
            raise Stopped(self._describe(excess), True, self._stack, self._stuck_in)
        again = [name for name in self._stuck_in if name in self._suspects]
        if used > self._allowed:
            what = f"ran out of time (the limit is {self._allowed:g} s)"
        elif again and used > SUSPECT_SECONDS and self._stacks_seen >= 3:
            what = f"was stopped inside `{again[0]}`, which had already run out of time or memory"
        else:
            return
        self._overrun = Stopped(what, True, self._stack, self._stuck_in)
        if self._questions:  # an interrupt could land in the middle of a message
            raise self._overrun
        self._allowed = used
        self.meter.send("SIGINT")

    def _describe(self, excess: Excess) -> str:
        limits = self._limits
        return {
            Excess.MEMORY: f"ran out of memory (the limit is {limits.memory_mb:g} MB)",
            Excess.DISK: f"wrote more than {4 * limits.file_mb:g} MB, or {MOST_FILES} files",
            Excess.PROCESSES: f"started more than {limits.processes:g} processes and threads",
        }[excess]

    def _sample_stack(self) -> None:
        """Read the stack asked for at the last look, and ask for another."""
        if stack := self.meter.latest_stack():
            functions = [frame.function for frame in stack if not frame.function.startswith("<")]
            earlier = self._stuck_in if self._stacks_seen else functions
            self._stuck_in = [name for name in earlier if name in functions]
            self._stack = stack
            self._stacks_seen += 1
        self._stacks_asked = True
        self.meter.send("SIGUSR1")

    def _death(self) -> Stopped:
        status = self.kill()
        if status == TOO_MANY_PROCESSES:
            return Stopped(self._describe(Excess.PROCESSES), True)
        cause = f"exit status {status}" if status >= 0 else signal.strsignal(-status)
        stack = self.meter.latest_stack() or []
        return Stopped(f"ended the Python process ({cause})", False, stack)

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
