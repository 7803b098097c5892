"""The processes that a worker has started."""

import os
from collections.abc import Callable
from contextlib import suppress

import psutil


def family(worker: int) -> list[psutil.Process]:
    """The worker and all that it started. A confined process cannot leave its group."""
    members = []
    if hasattr(os, "getpgid"):
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if pid and os.getpgid(pid) == worker:
                    members.append(psutil.Process(pid))
        return members
    with suppress(psutil.Error):
        members.append(psutil.Process(worker))
        members += members[0].children(recursive=True)
    return members


def total(members: list[psutil.Process], measure: Callable[[psutil.Process], int]) -> int:
    """A sum over those that are still there."""
    amount = 0
    for member in members:
        with suppress(psutil.Error):
            amount += measure(member)
    return amount
