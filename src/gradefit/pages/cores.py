"""Doing the same thing for each student of a large class, on every core."""

import gc
import multiprocessing
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from gradefit import terminal
from gradefit.course import Course
from gradefit.own_process import follow_parent, is_own_process

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_BATCH = 20  # items that a process takes at a time, and the fewest that repay starting it

_do_item: Callable[[int], Any]  # set in each forked process


def on_every_core(
    course: Course, work: Callable[[Item], Answer], items: Sequence[Item], label: str
) -> Iterator[tuple[Item, Answer]]:
    """Each item with `work`'s answer, in order. What `work` changes in memory may be lost."""
    answers = _answers(work, items, _jobs(course, len(items) // _BATCH))
    return terminal.progress(zip(items, answers, strict=True), len(items), label)


def _answers(work: Callable[[Item], Answer], items: Sequence[Item], jobs: int) -> Iterator[Answer]:
    if jobs < 2:
        yield from map(work, items)
        return
    yield work(items[0])  # the processes then inherit what it has imported and compiled
    gc.freeze()
    forking = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(jobs, forking, _begin, (lambda n: work(items[n]),)) as pool:
        try:
            yield from pool.map(_do, range(1, len(items)), chunksize=_BATCH)
        finally:
            pool.shutdown(cancel_futures=True)


def _jobs(course: Course, most: int) -> int:
    # Another program may have threads, and a process that is not forked would import all again.
    if most < 2 or sys.platform != "linux" or not is_own_process():
        return 1
    from gradefit.sandbox.capacity import default_jobs

    return min(most, course.settings.jobs or default_jobs(course.settings.limits))


def _begin(do_item: Callable[[int], Any]) -> None:
    global _do_item
    _do_item = do_item
    follow_parent()


def _do(number: int) -> Any:
    return _do_item(number)
