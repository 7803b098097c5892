"""A worker's time: its CPU time, plus the time in which all of it slept."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gradefit.sandbox.processes import Family

POLL_SECONDS = 0.05
# A worker that gets less than one part in this many of a core is starved or asleep.
STARVATION_FACTOR = 30
_IDLE_CPU_SECONDS = 0.005  # a judge that has used more between two waits has done other work
_STRETCH_SECONDS = 0.25  # long enough for a process that wants a core to get its turn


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
