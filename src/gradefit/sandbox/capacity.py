"""How many submissions this machine, or this container, can grade at once."""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import psutil

from gradefit.settings import Limits

_OWN_PROCESS = Path("/proc/self")
# Beyond what students may use: the command and the loaded libraries, and each job's judge.
_SHARED_MB = 400
_JUDGE_MB = 100


def default_jobs(limits: Limits) -> int:
    """One job for each usable core, as long as memory holds that many workers at their limit."""
    spare_mb = _usable_memory() / 2**20 - _SHARED_MB
    return max(1, int(min(_usable_cores(), spare_mb / (limits.memory_mb + _JUDGE_MB))))


def _usable_cores() -> float:
    cores: float = os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        cores = len(os.sched_getaffinity(0))
    for group in _control_groups("cpu"):
        for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            match _numbers(group, files):
                case [quota, period]:
                    cores = min(cores, math.ceil(quota / period))
    return cores


def _usable_memory() -> int:
    amounts = [int(psutil.virtual_memory().total)]
    for group in _control_groups("memory"):
        for file in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            amounts += _numbers(group, [file])
    return min(amounts)


def _numbers(group: Path, files: list[str]) -> list[int]:
    """The numbers in a group's files. "No limit" is written as `max` or -1, and gives none."""
    words = [word for file in files for word in _read(group / file).split()]
    return [int(word) for word in words if word.isdigit()]


def _control_groups(controller: str) -> Iterator[Path]:
    """The folders of this process's cgroup and of those above it, whose limits all apply."""
    memberships = {}
    for line in _read(_OWN_PROCESS / "cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            memberships["cgroup" if controllers else "cgroup2"] = PurePosixPath(path)
    for line in _read(_OWN_PROCESS / "mountinfo").splitlines():
        mount, _, filesystem = line.partition(" - ")
        kind, *_, options = filesystem.split()
        if kind in memberships and (kind == "cgroup2" or controller in options.split(",")):
            root, folder = map(_unescaped, mount.split()[3:5])
            own = memberships[kind]
            # A container is shown only its own part of the hierarchy.
            inner = own.relative_to(root) if own.is_relative_to(root) else PurePosixPath()
            yield from (Path(folder, level) for level in (inner, *inner.parents))


def _unescaped(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), path)


def _read(file: Path) -> str:
    try:
        return os.fsdecode(file.read_bytes())
    except OSError:
        return ""
