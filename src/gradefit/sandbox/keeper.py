"""The parent of one judge's workers, which stays outside their confinement."""

import ctypes
import errno
import fcntl
import os
import select
import signal
import socket
import struct
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from os import _exit  # a worker replaces the one in `os`
from pathlib import Path
from typing import NoReturn

from gradefit.sandbox.confinement import Confinement, end_with_parent
from gradefit.sandbox.processes import TOO_MANY_PROCESSES, Family
from gradefit.sandbox.resource_limits import limit_resources
from gradefit.sandbox.user_ids import Loan
from gradefit.settings import Limits

_SET_CHILD_SUBREAPER = 36
_RECEIVE_NOTIFICATION, _ANSWER_NOTIFICATION = 0xC0502100, 0xC0182101
_COUNT_EVERY_MS = 20

# What a worker runs, given its channel, its folder, and the function that limits and confines it
# to its scratch folder.
WorkerMain = Callable[[socket.socket, Path, Callable[[Path], None]], None]
# Forks a worker that does not get these descriptors.
Fork = Callable[[list[int]], "ForkedWorker"]


def run_then_exit(work: Callable[[], None]) -> NoReturn:
    """Run `work` and exit, since a forked process must never return to its parent's code."""
    try:
        work()
    except BaseException:
        traceback.print_exc()
        _exit(1)
    _exit(0)


def keep(judge: socket.socket, fork: Fork) -> None:
    """Start and stop workers as the judge asks, and reply with each one's id and status."""
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    following = fork([judge.fileno()])
    with suppress(ConnectionError):
        while (request := socket.recv_fds(judge, 4096, 1))[1]:
            folder, [channel], _, _ = request
            if following.has_ended():  # killed from outside while it waited
                following.end()
                following = fork([judge.fileno(), channel])
            worker = following
            worker.start(folder, channel)
            os.close(channel)
            try:
                with suppress(ConnectionError):  # noticed below
                    judge.send(b"%d" % worker.pid)
                following = fork([judge.fileno(), *worker.descriptors])
                within_limit = worker.limit_processes(judge)
            finally:
                status = worker.end()
            judge.recv(16)
            judge.send(b"%d" % (status if within_limit else TOO_MANY_PROCESSES))
    following.end()


class ForkedWorker:
    """A worker as its parent sees it. It is forked ahead of need, and waits to be started."""

    def __init__(
        self,
        main: WorkerMain,
        limits: Limits,
        confinement: Confinement | None,
        withheld: Iterable[int] = (),
    ) -> None:
        self._limits = limits
        self._confinement = confinement
        self._loan: Loan | None = None
        self._listener: int | None = None  # on which its forks ask permission, if they do
        self._line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.pid = os.fork()
        if self.pid == 0:
            self._line.close()
            run_then_exit(partial(self._be_worker, main, withheld, theirs))
        theirs.close()

    def _be_worker(self, main: WorkerMain, withheld: Iterable[int], line: socket.socket) -> None:
        def confine(scratch: Path) -> None:
            limit_resources(self._limits, scratch)
            with line:
                listener = self._confinement.apply(scratch) if self._confinement else None
                if listener is not None:
                    socket.send_fds(line, [b"."], [listener])
                    os.close(listener)

        for descriptor in withheld:
            os.close(descriptor)
        os.setpgid(0, 0)
        end_with_parent()
        folder, channels, _, _ = socket.recv_fds(line, 4096, 1)
        if channels:
            channel = socket.socket(fileno=channels[0])
            channel.set_inheritable(False)
            main(channel, Path(os.fsdecode(folder)), confine)

    @property
    def descriptors(self) -> list[int]:
        """What the keeper holds for this worker, and no other may inherit."""
        held = [self._listener, self._loan.claim.fileno() if self._loan else None]
        return [descriptor for descriptor in held if descriptor is not None]

    def has_ended(self) -> bool:
        return os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None

    def start(self, folder: bytes, channel: int) -> None:
        """Give the worker its folder and channel, and wait until it has confined itself."""
        if self._confinement:
            self._loan = self._confinement.lend_id(Path(os.fsdecode(folder)))
        with self._line, suppress(ConnectionError):  # its death shows on the channel
            socket.send_fds(self._line, [folder], [channel])
            self._listener = next(iter(socket.recv_fds(self._line, 1, 1)[1]), None)

    def limit_processes(self, judge: socket.socket) -> bool:
        """Watch until the judge is done or gone. Returns False at once if there are too many."""
        family = Family(self.pid)
        events = select.poll()
        events.register(judge, select.POLLIN)
        if self._listener is None:
            return self._count_processes(family, events)
        events.register(self._listener, select.POLLIN)
        while judge.fileno() not in (ready := dict(events.poll())):
            if ready[self._listener] & select.POLLIN:
                self._rule_on_fork(self._listener, family)
            else:
                events.unregister(self._listener)
        return True

    def _count_processes(self, family: Family, events: "select.poll") -> bool:
        """Count them again and again, where forks cannot be made to ask."""
        while not events.poll(_COUNT_EVERY_MS):
            if family.count_threads() > self._limits.processes:
                return False
        return True

    def _rule_on_fork(self, listener: int, family: Family) -> None:
        """Allow or refuse one new process or thread."""
        with suppress(OSError):  # the asker may have died meanwhile
            request = bytearray(80)
            fcntl.ioctl(listener, _RECEIVE_NOTIFICATION, request)
            has_room = family.count_threads() + 1 <= self._limits.processes
            error, go_on = (0, 1) if has_room else (-errno.EAGAIN, 0)
            answer = bytes(request[:8]) + struct.pack("qiI", 0, error, go_on)
            fcntl.ioctl(listener, _ANSWER_NOTIFICATION, answer)

    def end(self) -> int:
        """Kill the worker and all that it started. Returns its exit status."""
        for kill in (os.killpg, os.kill):
            with suppress(ProcessLookupError):
                kill(self.pid, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-self.pid, 0)
        self._line.close()
        if self._listener is not None:
            os.close(self._listener)
        if self._loan:
            self._loan.end()
        return status
