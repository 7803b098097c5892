"""Whose hand-in is graded next, so that nobody's endless loop holds up the class."""

import time
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

TURN_SECONDS = 10


class Key(NamedTuple):
    """One student's work on one assignment. In the queue, a team goes by its first member."""

    assignment: str
    student: str


class _Lane(IntEnum):
    NEW = 0  # someone is waiting for it
    BACKGROUND = 1  # it may be out of date, as after an edit to the tests
    SLOW = 2  # it has overrun a turn


class Turns:
    """First come, first served, with one place for each student or team."""

    def __init__(self, judges: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._judges, self._clock = judges, clock
        self._slow_places = max(1, judges // 2)
        self._lanes: dict[_Lane, dict[Key, None]] = {lane: {} for lane in _Lane}
        self._slow_from: dict[Key, float] = {}  # for each one being graded, when its turn ends

    def add(self, key: Key, urgently: bool = True) -> None:
        """One that is already waiting keeps its place. One being graded gets a further turn."""
        if urgently:
            self._lanes[_Lane.BACKGROUND].pop(key, None)
        if not any(key in lane for lane in self._lanes.values()):
            self._lanes[_Lane.NEW if urgently else _Lane.BACKGROUND][key] = None

    def forgive(self, key: Key) -> bool:
        """Take a student who sent new work out of the slow lane.

        Returns whether their earlier, slow work is being graded, and must now be stopped.
        """
        self._lanes[_Lane.SLOW].pop(key, None)
        if is_slow := key in self._slow():
            self.finish(key)
        return is_slow

    def next(self) -> Key | None:
        """The one whose turn begins now, if a judge is free."""
        if len(self._slow_from) >= self._judges:
            return None
        for lane, waiting in self._lanes.items():
            if lane is _Lane.SLOW and len(self._slow()) >= self._slow_places:
                break
            if key := next((key for key in waiting if key not in self._slow_from), None):
                del waiting[key]
                self._slow_from[key] = self._clock() + (0 if lane is _Lane.SLOW else TURN_SECONDS)
                return key
        return None

    def finish(self, key: Key) -> None:
        del self._slow_from[key]

    def overdue(self) -> list[Key]:
        """Those to stop now, as slow work holds over half the judges and new work is waiting."""
        is_wanted = any(key not in self._slow_from for key in self._lanes[_Lane.NEW])
        if not is_wanted or len(self._slow_from) < self._judges:
            return []
        stopped = self._slow()[self._slow_places :][-1:]
        for key in stopped:
            self.finish(key)
            for waiting in self._lanes.values():
                waiting.pop(key, None)
            self._lanes[_Lane.SLOW][key] = None
        return stopped

    def _slow(self) -> list[Key]:
        """In the order in which they began."""
        return [key for key, since in self._slow_from.items() if since <= self._clock()]
