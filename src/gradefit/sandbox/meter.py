"""Measuring a worker's use of time, memory, disk and processes from outside."""

import os
import signal
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from gradefit.runtime.failures import Kind
from gradefit.sandbox.processes import Family, total
from gradefit.sandbox.resource_limits import LIBRARY_BYTES, MARGIN_BYTES, MB
from gradefit.sandbox.user_ids import read_proc_file, strays
from gradefit.settings import Limits

POLL_SECONDS = 0.05
# A worker that gets less than one part in this many of a core is starved or asleep.
STARVATION_FACTOR = 30
_IDLE_CPU_SECONDS = 0.005  # a judge that has used more between two waits has done other work
_STRETCH_SECONDS = 0.25  # long enough for a process that wants a core to get its turn
_MOST_FILES = 2000
# The kernel refuses one process at the limit itself, with a MemoryError that names the line.
_MEMORY_TOLERANCE = 1.05


class Moment(NamedTuple):
    """The judge's own clocks."""

    wall: float
    cpu: float
    blocks: int  # how often it has had to wait for anything but a core, where that is known


def _now() -> Moment:
    blocks = 0
    if sys.platform == "linux":
        import resource

        blocks = resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
    return Moment(time.monotonic(), time.thread_time(), blocks)


class Stopwatch:
    """Counts a worker's time. Sleep is sampled whenever the judge has waited for it in vain."""

    def __init__(self, family: Family, now: Callable[[], Moment] = _now) -> None:
        self._family = family
        self._now = now
        self._cpu_at_start = family.cpu_seconds()
        self._asleep = 0.0
        self.begin_request()

    @property
    def seconds(self) -> float:
        return self._family.cpu_seconds() - self._cpu_at_start + self._asleep

    def begin_request(self) -> None:
        """Note that the worker has been waiting for the judge, which is not sleep."""
        self._last = self._now()
        self._was_asleep = False
        self._unconfirmed = self._stretch = 0.0
        self._cpu_before_stretch = self._family.cpu_seconds()
        self._slack_at_request = self._slack()

    def _slack(self) -> float:
        """A clock that runs while the main thread is not runnable, less the sleep counted."""
        return self._last.wall - self._family.runnable_seconds() - self._asleep

    @contextmanager
    def looking(self) -> Iterator[None]:
        """Surround the judge's measuring of the worker, for which the worker does not wait."""
        before = self._now()
        yield
        after, last = self._now(), self._last
        self._last = Moment(
            last.wall, last.cpu + after.cpu - before.cpu, last.blocks + after.blocks - before.blocks
        )

    def waited(self) -> None:
        """Note a wait of at least POLL_SECONDS that brought no reply."""
        with self.looking():
            is_asleep = self._family.is_asleep()
        last, now = self._last, self._now()
        self._last = now
        # On a busy machine the wait is longer than was asked for. But if the judge has done other
        # work since its last wait, the worker may have been waiting for it.
        only_waited = now.cpu - last.cpu < _IDLE_CPU_SECONDS and now.blocks - last.blocks <= 1
        wait = now.wall - last.wall if only_waited else POLL_SECONDS
        if is_asleep is None:
            self._count_by_cpu(wait)
        else:
            self._count_by_state(wait, is_asleep, only_waited)

    def _count_by_state(self, wait: float, is_asleep: bool, only_waited: bool) -> None:
        sampled = self._unconfirmed if only_waited else 0.0
        self._unconfirmed = 0.0
        if is_asleep and self._was_asleep:
            sampled += wait
        elif is_asleep:  # it may have replied a moment ago, which the next wait will show
            self._unconfirmed = wait
        self._was_asleep = is_asleep
        # Samples can overstate short naps, as the judge gets a core just when the worker naps.
        self._asleep += max(0, min(sampled, self._slack() - self._slack_at_request))

    def _count_by_cpu(self, wait: float) -> None:
        """Without the threads' states, sleep is a stretch in which next to no CPU was used."""
        self._stretch += wait
        if self._stretch >= _STRETCH_SECONDS:
            cpu = self._family.cpu_seconds()
            used = cpu - self._cpu_before_stretch
            if used < self._stretch / STARVATION_FACTOR:
                self._asleep += self._stretch - used
            self._stretch, self._cpu_before_stretch = 0.0, cpu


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
