"""Measuring a worker's use of time, memory, disk and processes from outside."""

import os
import signal
import stat
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from gradefit.runtime.failures import Kind
from gradefit.sandbox.processes import Family, total
from gradefit.sandbox.resource_limits import LIBRARY_BYTES, MARGIN_BYTES, MB
from gradefit.sandbox.stopwatch import Stopwatch
from gradefit.sandbox.user_ids import read_proc_file, strays
from gradefit.settings import Limits

_MOST_FILES = 2000
# The kernel refuses one process at the limit itself, with a MemoryError that names the line.
_MEMORY_TOLERANCE = 1.05


class Meter:
    """The judge's measure of one worker. A busy machine does not change what it reads."""

    def __init__(self, pid: int, folder: Path, limits: Limits) -> None:
        self._worker = psutil.Process(pid)
        self._family = Family(pid)
        self._folder = folder
        self._user = (folder / "scratch").stat().st_uid
        self._limits = limits
        self._memory_limit = limits.memory_mb * MB
        self._held_at_start = total([self._worker], _held)
        self._data_limit_at_start = self._data_limit()
        self._disk_limit = 4 * limits.file_mb * MB
        self._disk_at_start = self._disk()
        self.stopwatch = Stopwatch(self._family)

    def is_alive(self) -> bool:
        try:
            return bool(self._worker.status() != psutil.STATUS_ZOMBIE)
        except psutil.Error:
            return False

    def send(self, name: str) -> None:
        """Send the worker the signal of this name, where there are signals."""
        if os.name == "posix":
            with suppress(psutil.Error):
                self._worker.send_signal(getattr(signal, name))

    def excess(self) -> Kind | None:
        """Which limit, other than time, the worker and its children have passed, if any."""
        with self.stopwatch.looking():
            if self._family.count_threads() > self._limits.processes:
                return Kind.PROCESSES
            if self._holds_too_much():
                return Kind.MEMORY
            if self._disk() - self._disk_at_start > self._disk_limit:
                return Kind.DISK
            return None

    def _disk(self) -> float:
        """The size of the worker's files. Each has a least size, as empty ones fill a disk too."""
        least = self._disk_limit / _MOST_FILES
        used, pending = 0.0, [self._folder / "scratch", *strays(self._user, self._folder)]
        while pending:
            with suppress(OSError):
                status = (path := pending.pop()).lstat()
                used += max(least, status.st_size)
                if stat.S_ISDIR(status.st_mode):
                    pending += path.iterdir()
        return used

    def memory_share(self) -> float:
        """The worker's own memory, as a share of its limit."""
        return max(0, total([self._worker], _held) - self._not_counted()) / self._memory_limit

    def _holds_too_much(self) -> bool:
        """Whether the worker and its children together hold clearly more than the limit."""
        most = self._not_counted() + _MEMORY_TOLERANCE * self._memory_limit + 2 * MARGIN_BYTES
        members = self._family.members
        if total(members, _held) <= most:
            return False
        # That counted a page once for each process that shares it. These two slower sums never
        # do, and each sees pages that the other may miss.
        children = [member for member in members if member.pid != self._worker.pid]
        unshared = total([self._worker], _held) + total(children, _held_alone)
        return unshared > most or total(members, _held_in_proportion) > most

    def _not_counted(self) -> int:
        """What the worker began with, and what the libraries that it has imported since take."""
        if sys.platform != "linux":
            return self._held_at_start + LIBRARY_BYTES
        raised_by = self._data_limit() - self._data_limit_at_start
        return self._held_at_start + min(max(0, raised_by), LIBRARY_BYTES)

    def _data_limit(self) -> int:
        if sys.platform == "linux":
            with suppress(OSError, ValueError, IndexError):  # prlimit refuses another user's
                limits = read_proc_file(self._worker.pid, "limits")
                return int(limits.partition(b"Max data size")[2].split()[0])
        return 0


def _held(process: psutil.Process) -> int:
    """The memory that is the process's own, and not pages of files."""
    return _memory(process, "status", b"RssAnon:", b"RssShmem:", b"VmSwap:")


def _held_alone(process: psutil.Process) -> int:
    return _memory(process, "smaps_rollup", b"Private_Dirty:")


def _held_in_proportion(process: psutil.Process) -> int:
    return _memory(process, "smaps_rollup", b"Pss_Anon:", b"Pss_Shmem:", b"SwapPss:")


def _memory(process: psutil.Process, file: str, *fields: bytes) -> int:
    """The sum of these fields of its file in /proc. Other systems have only one measure."""
    if sys.platform != "linux":
        usage = process.memory_info()
        return int(getattr(usage, "private", usage.rss))
    lines = read_proc_file(process.pid, file).split(b"\n")
    return sum(1024 * int(line.split()[1]) for line in lines if line.startswith(fields))
