"""Watching a worker's use of time, memory and disk from outside."""

import os
import re
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from gradefit.errors import GraderFault
from gradefit.sandbox.processes import family, total
from gradefit.settings import Limits

POLL_SECONDS = 0.05
# A worker that has had less than this share of a core is starved, through no fault of its own.
_WALL_CLOCK_FACTOR = 30
_MOST_FILES = 2000
_FRAME = re.compile(r'File "(<(?:given )?cell \d+>)", line (\d{1,7}) in (\S+)')


class Frame(NamedTuple):
    filename: str
    line: int
    function: str


class Meter:
    """Time is CPU time plus time asleep, so a busy machine does not change it."""

    def __init__(self, pid: int, folder: Path, limits: Limits) -> None:
        self._process = psutil.Process(pid)
        self._folder = folder
        self._limits = limits
        self._cpu = self._asleep = 0.0
        self._base_memory = self._memory()
        self._base_disk = self._disk()
        self._trace_read = 0
        self._started = self._cpu_now()
        self.restart(limits.cell_seconds)

    @property
    def total_seconds(self) -> float:
        return self._cpu_now() + self._asleep - self._started

    def restart(self, allowed: float) -> None:
        self._mark = self.total_seconds
        self._deadline = time.monotonic() + 60 + _WALL_CLOCK_FACTOR * allowed

    def seconds(self) -> float:
        """Since the last restart."""
        if time.monotonic() > self._deadline:
            raise GraderFault("The machine was too busy to run this notebook. Grade again.")
        return self.total_seconds - self._mark

    def waited(self) -> bool:
        """Note a poll that brought no reply. Returns whether the worker is still alive."""
        try:
            status = self._process.status()
        except psutil.Error:
            return False
        if status not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP) or os.name == "nt":
            self._asleep += POLL_SECONDS
        return bool(status != psutil.STATUS_ZOMBIE)

    def _cpu_now(self) -> float:
        with suppress(psutil.Error):
            self._cpu = sum(self._process.cpu_times()[:2])
        return self._cpu

    def _memory(self) -> int:
        return total([self._process], lambda process: process.memory_info().rss)

    def memory_share(self) -> float:
        """The worker's own memory, as a share of its limit."""
        return (self._memory() - self._base_memory) / (self._limits.memory_mb * 2**20)

    def excess(self) -> str:
        """Which limit on space the worker and its children have passed, or ""."""
        children = [member for member in family(self._process.pid) if member != self._process]
        theirs = total(children, lambda child: child.memory_full_info().uss) / 2**20
        # Well past the point at which the kernel refuses one process more, with a MemoryError.
        if self.memory_share() + theirs / self._limits.memory_mb > 1.25:
            return f"ran out of memory (the limit is {self._limits.memory_mb:g} MB)"
        if self._disk() - self._base_disk > 4 * self._limits.file_mb * 2**20:
            return f"wrote more than {4 * self._limits.file_mb:g} MB, or {_MOST_FILES} files"
        return ""

    def _disk(self) -> float:
        """Each entry counts for a share of the limit, since empty files fill a disk too."""
        least = 4 * self._limits.file_mb * 2**20 / _MOST_FILES
        used, pending = 0.0, [str(self._folder / "scratch")]
        while pending:
            with suppress(OSError), os.scandir(pending.pop()) as entries:
                for entry in entries:
                    used += max(least, entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        return used

    def send(self, name: str) -> None:
        if os.name == "posix":
            with suppress(psutil.Error):
                self._process.send_signal(getattr(signal, name))

    def latest_stack(self) -> list[Frame] | None:
        """The cells' frames in the newest stack that the worker wrote, outermost first."""
        with (self._folder / "trace").open("rb") as trace:
            trace.seek(max(self._trace_read, trace.seek(0, os.SEEK_END) - 2**16))
            text = trace.read(2**16).decode(errors="replace")
            self._trace_read = trace.tell()
        _, found, newest = text.rpartition("(most recent call first)")
        frames = [
            Frame(name, int(line), function) for name, line, function in _FRAME.findall(newest)
        ]
        return frames[::-1] if found and frames else None
