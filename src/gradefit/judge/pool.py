"""Judges in processes of their own, so that one that dies costs only its task."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, TypeVar

import psutil
from threadpoolctl import threadpool_limits

from gradefit.course import Course
from gradefit.judge.submission import Judge
from gradefit.release.blueprint import Blueprint, make_blueprint
from gradefit.sandbox import launching
from gradefit.sandbox.launching import Sandbox

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_JUDGE_MEMORY = 2**31  # beyond what it starts with; a student's values decide what a test allocates


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class Grader:
    """What a judge needs. A forked one inherits the blueprints; a spawned one makes its own."""

    root: Path
    sandbox: Sandbox
    blueprints: dict[str, Blueprint]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"blueprints": {}}


def run_judges(
    grader: Grader, work: Callable[[Judge, Task], Answer], tasks: Iterable[Task], jobs: int | None
) -> Generator[tuple[Task, Answer | None], None, None]:
    """Each task with its answer, as they finish. The answer is None if the judge died."""
    context: Any = multiprocessing.get_context("fork" if launching.CAN_FORK else "spawn")
    waiting = iter(tasks)
    busy: dict[Any, Task] = {}
    processes = []
    gc.freeze()

    def assign(connection: Any) -> None:
        for task in waiting:
            if connection is None:
                connection, theirs = context.Pipe()
                processes.append(context.Process(target=_serve, args=(grader, work, theirs)))
                processes[-1].start()
                theirs.close()
            busy[connection] = task
            with suppress(ConnectionError):  # noticed when its answer is read
                connection.send(task)
            return

    try:
        for _ in range(jobs or usable_cores()):
            assign(None)
        while busy:
            connection: Any = wait(list(busy))[0]
            task = busy.pop(connection)
            try:
                answer = connection.recv()
            except (EOFError, ConnectionError):
                answer = connection = None
            assign(connection)
            yield task, answer
    finally:
        for process in processes:
            process.kill()
            process.join()


def _serve(grader: Grader, work: Callable[[Judge, Any], Any], connection: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process ends its judges
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    threadpool_limits(1)
    if sys.platform == "linux":
        import resource

        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if ceiling == resource.RLIM_INFINITY:
            most = psutil.Process().memory_info().data + _JUDGE_MEMORY
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))

    @cache
    def blueprint_for(assignment: str) -> Blueprint:
        return grader.blueprints.get(assignment) or make_blueprint(
            Course.find(grader.root), assignment
        )

    judge = Judge(grader.root, grader.sandbox, blueprint_for)
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(work(judge, connection.recv()))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
