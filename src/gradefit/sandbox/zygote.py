"""The warm process. It forks a keeper for each judge, and a keeper forks that judge's workers.

Every student has whatever is in this process, so it starts with a bare environment and is never
sent a notebook, a test or a result.
"""

import ctypes
import errno
import fcntl
import gc
import json
import os
import select
import shutil
import signal
import socket
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import psutil

from gradefit.sandbox.confinement import Confinement
from gradefit.sandbox.inside.service import serve
from gradefit.sandbox.inside.warm_up import warm_up
from gradefit.sandbox.processes import family, total
from gradefit.sandbox.readable import Readable
from gradefit.settings import Limits

_SET_PARENT_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36
_RECEIVE_NOTIFICATION, _ANSWER_NOTIFICATION = 0xC0502100, 0xC0182101


def main() -> None:
    control = socket.socket(fileno=int(sys.argv[1]))
    folder = Path.cwd()
    try:
        orders = json.loads((folder / "orders.json").read_bytes())
        warm_up(orders["preload"])
        confinement = Confinement(Readable(**orders["readable"])) if orders["readable"] else None
        keeper = Keeper(Limits(**orders["limits"]), confinement)
        gc.freeze()  # or each worker's collector would touch, and so copy, every page
        while descriptors := socket.recv_fds(control, 1, 1)[1]:
            with socket.socket(fileno=descriptors[0]) as judge:
                if os.fork() == 0:
                    control.close()
                    _run_then_exit(lambda: keeper.serve(judge))
        with suppress(ChildProcessError):
            while True:
                os.wait()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    shutil.rmtree(folder, ignore_errors=True)  # also when the grader was killed
    os._exit(0)


def _run_then_exit(work: Callable[[], None]) -> NoReturn:
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


class Keeper:
    """Starts a worker on request, rations its processes, and ends them all afterwards."""

    def __init__(self, limits: Limits, confinement: Confinement | None) -> None:
        self._limits = limits
        self._confinement = confinement
        self._prctl = ctypes.CDLL(None).prctl

    def serve(self, judge: socket.socket) -> None:
        self._prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        with suppress(ConnectionError):
            while True:
                folder, descriptors, _, _ = socket.recv_fds(judge, 4096, 1)
                if not descriptors:
                    return
                with socket.socket(fileno=descriptors[0]) as channel:
                    worker, listeners = self._fork(Path(os.fsdecode(folder)), channel, judge)
                try:
                    judge.send(b"%d" % worker)
                    self._limit_processes(worker, listeners, judge)
                finally:
                    status = _end(worker)
                    for listener in listeners:
                        os.close(listener)
                judge.send(b"%d" % status)

    def _fork(
        self, folder: Path, channel: socket.socket, judge: socket.socket
    ) -> tuple[int, list[int]]:
        ours, theirs = socket.socketpair()

        def confine(scratch: Path) -> None:
            with theirs:
                if self._confinement:
                    listener = self._confinement.apply(str(scratch))
                    socket.send_fds(theirs, [b"."], [listener])
                    os.close(listener)

        worker = os.fork()
        if worker == 0:
            judge.close()
            ours.close()
            self._prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)
            _run_then_exit(lambda: serve(channel, folder, self._limits, confine))
        theirs.close()
        with ours:
            return worker, socket.recv_fds(ours, 1, 1)[1]

    def _limit_processes(self, worker: int, listeners: list[int], judge: socket.socket) -> None:
        """Allow or refuse each new process and thread, until the judge is done or gone."""
        events = select.poll()
        for descriptor in (judge.fileno(), *listeners):
            events.register(descriptor, select.POLLIN)
        while True:
            for descriptor, event in events.poll():
                if descriptor == judge.fileno():
                    judge.recv(16)
                    return
                if not event & select.POLLIN:
                    events.unregister(descriptor)
                    continue
                with suppress(OSError):  # the asker may have died meanwhile
                    request = bytearray(80)
                    fcntl.ioctl(descriptor, _RECEIVE_NOTIFICATION, request)
                    room = (
                        total(family(worker), psutil.Process.num_threads) < self._limits.processes
                    )
                    error, go_on = (0, 1) if room else (-errno.EAGAIN, 0)
                    answer = bytes(request[:8]) + struct.pack("qiI", 0, error, go_on)
                    fcntl.ioctl(descriptor, _ANSWER_NOTIFICATION, answer)


def _end(worker: int) -> int:
    for kill in (os.killpg, os.kill):
        with suppress(ProcessLookupError):
            kill(worker, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-worker, 0)
    return status
