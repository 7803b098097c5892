"""Judges in processes of their own, so that one that dies costs only its task."""

import faulthandler
import gc
import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from itertools import islice
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, Generic, TypeVar

import psutil
from threadpoolctl import threadpool_limits

from gradefit.errors import GraderFault
from gradefit.exercises.loading import make_importable
from gradefit.judge.grader import Grader
from gradefit.judge.pictures import Pictures, store_pictures
from gradefit.own_process import follow_parent
from gradefit.sandbox import launching

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_TASKS_PER_JUDGE = 250  # a judge grows with its caches, and a new one starts small
_JUDGE_MEMORY = 2**31  # beyond what it starts with; a student's values decide what a test allocates


def run_judges(
    grader: Grader, work: Callable[[Grader, Task], Answer], tasks: Iterable[Task], jobs: int | None
) -> Generator[tuple[Task, Answer | GraderFault], None, None]:
    """Each task with its answer, as they finish.

    If the work raises or its judge dies, a new judge tries once more. A second fault is the answer.
    """
    waiting = iter(tasks)
    with closing(Judges(grader, work)) as judges:
        for task in islice(waiting, jobs or grader.jobs):
            judges.assign(task)
        while judges.busy:
            if finished := judges.wait():
                for following in islice(waiting, 1):
                    judges.assign(following)
                yield finished


def draw_pictures(grader: Grader, assignments: Iterable[str], jobs: int | None = None) -> None:
    """Have judges draw the pictures that these assignments lack, and store them."""
    lacking = [name for name in assignments if name not in grader.pictures]
    for name, pictures in run_judges(grader, _draw, lacking, jobs):
        if not isinstance(pictures, GraderFault):
            grader.pictures[name] = pictures
            store_pictures(grader.blueprints[name], pictures)


def _draw(grader: Grader, assignment: str) -> dict[str, Pictures]:
    names = grader.blueprint_for(assignment).notebooks
    return {name: grader.runner(assignment, name).draw_pictures() for name in names}


class Judges(Generic[Task, Answer]):
    """Judges that stay warm between tasks. A new one starts only when none is idle."""

    def __init__(self, grader: Grader, work: Callable[[Grader, Task], Answer]) -> None:
        self._grader, self._work = grader, work
        self._idle: list[_JudgeProcess] = []
        self.busy: dict[_JudgeProcess, tuple[Task, bool]] = {}  # with whether it is the last try
        gc.freeze()

    def assign(self, task: Task, is_last_try: bool = False) -> None:
        is_reused = self._idle and not is_last_try
        judge = self._idle.pop() if is_reused else _JudgeProcess(self._grader, self._work)
        self.busy[judge] = task, is_last_try
        with suppress(ConnectionError):  # noticed when its answer is read
            judge.connection.send(task)

    def wait(
        self, timeout: float | None = None, also: Iterable[Any] = ()
    ) -> tuple[Task, Answer | GraderFault] | None:
        """A finished task, unless the time is up, one of `also` is readable, or a retry began."""
        ready = wait([*(judge.connection for judge in self.busy), *also], timeout)
        judge = next((judge for judge in self.busy if judge.connection in ready), None)
        if judge is None:
            return None
        task, was_last_try = self.busy[judge]
        answer = judge.answer(task)
        del self.busy[judge]
        judge.tasks_done += 1
        is_fault = isinstance(answer, GraderFault)
        if is_fault or judge.tasks_done >= _TASKS_PER_JUDGE:
            judge.end()
        else:
            self._idle.append(judge)
        if is_fault and not was_last_try:
            self.assign(task, is_last_try=True)
            return None
        return task, answer

    def withdraw(self, task: Task) -> None:
        """Stop work on a task."""
        for judge in [judge for judge, (its, _) in self.busy.items() if its is task]:
            del self.busy[judge]
            judge.end()

    def close(self) -> None:
        for judge in (*self._idle, *self.busy):
            judge.end()


class _JudgeProcess:
    """One judge, as the main process sees it."""

    def __init__(self, grader: Grader, work: Callable[[Grader, Any], Any]) -> None:
        context: Any = multiprocessing.get_context("fork" if launching.CAN_FORK else "spawn")
        self._grader, self.tasks_done = grader, 0
        self.connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(grader, work, theirs))
        self._process.start()
        theirs.close()

    def answer(self, task: object) -> Any:
        """Its answer to the task, or a fault once its death has been logged."""
        with suppress(EOFError, OSError):
            return self.connection.recv()
        self._process.join(1)
        crash_log = _crash_log(self._grader, self._process.pid)
        self._grader.log.add(
            f"The judge ended with status {self._process.exitcode} on {task}.",
            crash_log.read_text("utf-8", "replace") if crash_log.exists() else "",
        )
        return GraderFault(f"The judge's process died, twice. See {self._grader.log.name}.")

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def _crash_log(grader: Grader, pid: int) -> Path:
    """Where a dying judge leaves its traceback."""
    return grader.sandbox.folder / f"judge-{pid}.log"


def _serve(grader: Grader, work: Callable[[Grader, Any], Any], connection: Any) -> None:
    with _crash_log(grader, os.getpid()).open("w", encoding="utf-8") as crash_log:
        faulthandler.enable(crash_log)
        try:
            _become_judge(grader)
            with suppress(EOFError, ConnectionError):
                while True:
                    connection.send(_attempt(grader, work, connection.recv()))
        except BaseException:
            traceback.print_exc(file=crash_log)
            sys.exit(1)


def _attempt(
    grader: Grader, work: Callable[[Grader, Task], Answer], task: Task
) -> Answer | GraderFault:
    try:
        return work(grader, task)
    except Exception as error:
        grader.log.add(f"The grader failed on {task}.", traceback.format_exc())
        is_foreseen = isinstance(error, GraderFault)
        message = str(error) if is_foreseen else f"The grader failed: {error!r:.300}."
        return GraderFault(f"{grader.scrub(message)} (The traceback is in {grader.log.name}.)")


def _become_judge(grader: Grader) -> None:
    sys.dont_write_bytecode = True  # a hidden part may import modules that lie in source/
    make_importable(grader.root)
    follow_parent()
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)  # LAPACK prints there when a stand-in is handed NaN
    threadpool_limits(1)
    if sys.platform == "linux":
        import resource

        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if ceiling == resource.RLIM_INFINITY:
            most = psutil.Process().memory_info().data + _JUDGE_MEMORY
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))
