"""Killed at any step, or run twice at once, collecting ends as if undisturbed."""

import errno
import itertools
import multiprocessing
import os
import shutil
import signal
import sys

from collect.downloads import NOTEBOOK, CollectingCourse, moodle

FIRST = {moodle("Ann", 1): "old", moodle("Bo", 2): "same"}
SECOND = FIRST | {moodle("Ann", 1): "new", moodle("Cy", 3): "one", moodle("Cy", 4): "two"}
FORKS = multiprocessing.get_context("fork")  # a new process would spend seconds on imports


def collect_until(fatal_step, course, download):
    """Die just before that change to a file or folder, counting from 0."""
    steps = itertools.count()

    def watch(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in ("os.rename", "os.rmdir")) and next(steps) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    course.collect(download, expect=1)


def test_killed_at_every_step(course, tmp_path):
    course.collect(FIRST)
    start = shutil.copytree(course.root, tmp_path / "start")
    download = course.zip(SECOND)
    course.collect(download, expect=1)

    for step in range(40):
        copy = CollectingCourse(tmp_path / str(step))
        shutil.copytree(start, copy.root, dirs_exist_ok=True)
        process = FORKS.Process(target=collect_until, args=(step, copy, download))
        process.start()
        process.join()
        if process.exitcode != -signal.SIGKILL:
            break
        assert {b"old", b"same"} <= {data for files in copy.work() for data in files.values()}
        ledger = (copy.root / "attempts/.ledger/hw1.json").read_text()
        copy.collect(download, expect=int("Cy" not in ledger))  # namesakes are pointed out once
        assert copy.work() == course.work()
        assert copy.students() == course.students()
    assert process.exitcode == 0
    assert step > 10


def test_a_full_disk_changes_nothing(course, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    course.collect(FIRST)
    monkeypatch.setattr(shutil, "copyfileobj", full)
    assert "No space left" in course.refused("collect", "hw1", course.zip(SECOND))


def test_two_at_once_in_a_course_with_no_gradebook_yet(tmp_path):
    course = CollectingCourse(tmp_path)
    download = course.zip({moodle(f"Student {number}", number): "a" for number in range(100)})
    printed = FORKS.SimpleQueue()
    runs = [FORKS.Process(target=lambda: printed.put(course.collect(download))) for _ in range(2)]
    for run in runs:
        run.start()
    for run in runs:
        run.join()

    assert [run.exitcode for run in runs] == [0, 0]
    assert sorted(printed.get().split("100 ")[-1].split()[0] for _ in runs) == ["new", "unchanged"]
    assert list(course.submitted().values()) == [{NOTEBOOK: "a"}] * 100
    assert len(course.students()) == 100
