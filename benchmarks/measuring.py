"""Timing a command, with everything that it starts."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from gradefit.sandbox.processes import total


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float  # the peak of all its processes together, with shared pages counted once
    printed: str = ""

    def __str__(self) -> str:
        return f"{self.wall:.1f} s, {self.cpu:.1f} s of CPU, {self.megabytes:.0f} MB"


def together(costs: Iterable[Cost]) -> Cost:
    parts = list(costs)
    return Cost(
        sum(c.wall for c in parts), sum(c.cpu for c in parts), max(c.megabytes for c in parts)
    )


def measure(module: str, *arguments: object, cwd: Path, path: Path | None = None) -> Cost:
    """Run `python -m module`. `path` goes on PYTHONPATH."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if path:
        environment["PYTHONPATH"] = str(path)
    command = [sys.executable, "-m", module, *map(str, arguments)]
    cpu, start, peak = _children_cpu(), time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(
            command, cwd=cwd, env=environment, stdout=log, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            with suppress(psutil.Error):
                members = [process, *process.children(recursive=True)]
                peak = max(peak, total(members, lambda member: member.memory_full_info().pss))
                # Reading a process's memory takes CPU time of its own, so long runs are read less.
                process.wait(0.2 if time.perf_counter() - start < 5 else 2)
        wall = time.perf_counter() - start
        log.seek(0)
        printed = log.read()
    if process.wait():
        raise SystemExit(f"{' '.join(command)} failed:\n{printed[-3000:]}")
    return Cost(wall, _children_cpu() - cpu, peak / 2**20, printed)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
