"""Timing a command, with everything that it starts."""

import os
import resource
import select
import subprocess
import sys
import tempfile
import time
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

    def __str__(self) -> str:
        return f"{self.wall:.1f} s, {self.cpu:.1f} s of CPU, {self.megabytes:.0f} MB"


def report(label: str, figure: object) -> None:
    print(f"{label:52}{figure}", flush=True)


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
                _wait(process, 0.5 if time.perf_counter() - start < 5 else 2)
        wall = time.perf_counter() - start
        log.seek(0)
        printed = log.read()
    if process.wait():
        raise SystemExit(f"{' '.join(command)} failed:\n{printed[-3000:]}")
    return Cost(wall, _children_cpu() - cpu, peak / 2**20)


def _wait(process: psutil.Popen, seconds: float) -> None:
    """Unlike psutil's own, this does not sleep on past the process's end."""
    handle = os.pidfd_open(process.pid)
    select.select([handle], [], [], seconds)
    os.close(handle)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
