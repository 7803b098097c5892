"""Grading again: only what is out of date, and nothing that a person typed is lost."""

import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from classroom import book, editing, hand_in, results, small_course
from sqlalchemy.orm import Session
from support import find_cell, gradefit, nbgrader_cell

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.digests import assignment_digest
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.store_results import record
from gradefit.judge.graded import GradedNotebook, Judged

WRONG_HALVE = {"halve": "def halve(x): return x"}


@pytest.fixture(scope="module")
def graded_course(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("course"), written=True)
    for student in ("ada", "bo", "cy", "di", "ed"):
        hand_in(course, student, "ps", WRONG_HALVE if student == "bo" else {})
    (course / "gradebook.db").unlink()  # as in a fresh clone
    gradefit("grade", cwd=course, expect=0)
    return course


@pytest.fixture
def course(graded_course, tmp_path):
    return Path(shutil.copytree(graded_course, tmp_path / "course"))


def mark(course, student, cell, score=None, comment=None):
    """As formgrader does."""
    with book(course) as gradebook:
        if score is not None:
            grade = gradebook.find_grade(cell, "sums", "ps", student)
            grade.manual_score, grade.needs_manual_grade = score, False
        if comment:
            gradebook.find_comment(cell, "sums", "ps", student).manual_comment = comment
        gradebook.db.commit()


def written_times(course):
    return {
        path.parts[-3]: path.stat().st_mtime_ns for path in course.glob("autograded/*/ps/*.ipynb")
    }


def test_nothing_changed_means_nothing_done(course):
    before = written_times(course)
    assert "up to date" in gradefit("grade", cwd=course, expect=0).stdout
    assert written_times(course) == before


def test_changed_submissions_are_redone_and_manual_marks_survive(course):
    for student in ("ada", "bo", "cy", "di", "ed"):
        mark(course, student, "why", 7, "Good.")
    mark(course, "bo", "test_halve", 1)
    hand_in(course, "ada", "ps", WRONG_HALVE)  # the written answer stays
    hand_in(course, "bo", "ps", {"why": "A new answer."})
    (course / "submitted/cy/ps/sums.ipynb").write_text('{"cells": [')
    shutil.rmtree(course / "submitted/di")
    assert results(course, "ps")["ada"].status == "needs_attention"  # never the old mark
    before = written_times(course)

    printed = gradefit("grade", cwd=course, expect=1).stdout
    rows = [line.split() for line in printed.splitlines()]
    for moved in (
        ["ada", "10", "7"],
        ["bo", "7", "10"],
        ["cy", "10", "none"],
        ["di", "10", "none"],
    ):
        assert ["ps", *moved] in rows
    assert written_times(course)["ed"] == before["ed"]
    now = results(course, "ps")
    assert {student: (r.status, r.score) for student, r in now.items()} == {
        "ada": ("graded", 14),
        "bo": ("unmarked", None),
        "cy": ("needs_attention", None),
        "di": ("missing", None),
        "ed": ("graded", 17),
    }
    assert (now["bo"].total, now["bo"].look_again) == (15, ["test_halve", "why"])
    assert "look again" in printed
    with book(course) as gradebook:
        for student in now:
            assert gradebook.find_grade("why", "sums", "ps", student).manual_score == 7
            assert gradebook.find_comment("why", "sums", "ps", student).comment == "Good."
        assert gradebook.find_grade("test_double", "sums", "ps", "cy").auto_score is None

    mark(course, "bo", "why", 9)
    mark(course, "bo", "test_halve", 3)
    resolved = results(course, "ps")["bo"]
    assert (resolved.score, resolved.look_again) == (19, [])


def test_tests_and_points_can_change(course):
    mark(course, "ada", "why", 7)
    with editing(course) as notebook:
        find_cell(notebook, "test_square").metadata.nbgrader.points = 0
        find_cell(notebook, "test_halve").source = "assert halve(0) == 0"
        notebook.cells.insert(0, nbgrader_cell("given", "extra", "import math"))
    gradefit("grade", cwd=course, expect=0)
    now = results(course, "ps")
    assert (now["ada"].score, now["ada"].max_score, now["bo"].auto_score) == (12, 15, 5)


def test_the_digest_follows_the_tests_and_reference_that_an_assignment_uses(course):
    files = {
        "grader_tests/__init__.py": "",
        "grader_tests/ps.py": "from . import shared",
        "grader_tests/shared.py": "from reference_impl.sums import double",
        "grader_tests/other.py": "import reference_impl.other",
        "reference_impl/sums.py": "",
        "reference_impl/other.py": "",
        "source/ps/data.txt": "",
    }
    for name, text in files.items():
        (course / name).parent.mkdir(exist_ok=True)
        (course / name).write_text(text)
    noticed = set()
    for name, text in files.items():
        before = assignment_digest(Course.find(course), "ps")
        (course / name).write_text(f"{text}\nx = 1")
        if assignment_digest(Course.find(course), "ps") != before:
            noticed.add(name)
    assert noticed == {name for name in files if "other" not in name}


def test_a_lost_gradebook_or_graded_notebook_is_noticed(course):
    (course / "autograded/ada/ps/sums.ipynb").unlink()
    assert [r.student.id for r in results(course, "ps").values() if not r.has_marks] == ["ada"]
    (course / "gradebook.db").unlink()
    assert not any(result.has_marks for result in results(course, "ps").values())


@pytest.mark.skipif(sys.platform != "linux", reason="uses SIGKILL")
def test_kill_and_two_runs_at_once_end_as_an_undisturbed_run(course, graded_course):
    shutil.rmtree(course / "autograded")
    (course / "gradebook.db").unlink()
    command = [sys.executable, "-m", "gradefit", "grade", "--jobs", "1"]
    killed = subprocess.Popen(command, cwd=course, stdout=subprocess.DEVNULL)
    while killed.poll() is None and not list(course.glob("autograded/*/ps/*.ipynb")):
        time.sleep(0.005)
    family = psutil.Process(killed.pid).children(recursive=True)
    killed.send_signal(signal.SIGKILL)
    assert killed.wait() == -signal.SIGKILL

    both = [subprocess.Popen(command, cwd=course, stdout=subprocess.PIPE, text=True) for _ in "12"]
    printed = [process.communicate()[0] for process in both]
    assert [process.returncode for process in both] == [0, 0]
    assert sum("up to date" in text for text in printed) == 1
    assert results(course, "ps") == results(graded_course, "ps")
    assert not [p for p in family if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]


def test_a_failure_at_any_write_is_made_good_by_the_next_run(graded_course, tmp_path, monkeypatch):
    """Every file write and commit of a regrade fails in turn, as on a full disk."""
    old = Receipt.read(Course.find(graded_course), "ada", "ps")
    text = (graded_course / "autograded/bo/ps/sums.ipynb").read_text()
    scores = old.scores["sums"] | {"test_halve": 0}
    judged = Judged(
        {"sums": GradedNotebook(text, scores, set(), old.work["sums"] | {"why": "new"}, [])}
    )

    def regrade(folder):
        course = Course.find(folder)
        with open_gradebook(course) as gradebook:
            standing = Standings(course, gradebook, "ps")
            if standing.receipt("ada") is None:
                record(course, standing.rows, "ada", standing.fingerprints["ada"], judged)

    def failing(real, countdown):
        def call(*args, **kwargs):
            if next(countdown) == 0:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return real(*args, **kwargs)

        return call

    endings = []
    for moment in itertools.count():
        folder = Path(shutil.copytree(graded_course, tmp_path / str(moment)))
        mark(folder, "ada", "why", 7)
        hand_in(folder, "ada", "ps", WRONG_HALVE)
        countdown = itertools.count(moment, -1)
        with monkeypatch.context() as patch:
            for owner, name in ((Path, "write_bytes"), (Path, "replace"), (Session, "commit")):
                patch.setattr(owner, name, failing(getattr(owner, name), countdown))
            try:
                regrade(folder)
                break
            except OSError:
                pass
        assert results(folder, "ps")["ada"].score is None
        regrade(folder)
        endings.append(results(folder, "ps"))
    undisturbed = results(folder, "ps")
    assert (undisturbed["ada"].total, undisturbed["ada"].look_again) == (14, ["why"])
    assert len(endings) >= 7
    assert all(ending == undisturbed for ending in endings)


@pytest.mark.skipif(sys.platform != "linux", reason="uses RLIMIT_FSIZE")
def test_a_run_that_cannot_write_stops_cleanly(course, graded_course):
    shutil.rmtree(course / "autograded")
    (course / "gradebook.db").unlink()
    limited = f"ulimit -f 64; exec {sys.executable} -m gradefit grade"
    stopped = subprocess.run(["sh", "-c", limited], cwd=course, capture_output=True, text=True)
    assert stopped.returncode == 2
    assert "Traceback" not in stopped.stderr
    gradefit("grade", cwd=course, expect=0)
    assert results(course, "ps") == results(graded_course, "ps")


def test_work_graded_by_a_newer_release_is_not_overwritten(course):
    path = course / "autograded/ada/ps/gradefit.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 2}))
    with pytest.raises(GradefitError, match="newer gradefit"):
        results(course, "ps")


def configure(course, text):
    with (course / "nbgrader_config.py").open("a") as config:
        config.write(f"{text}\n")


@pytest.mark.parametrize(
    ("stamp", "penalty"),
    [
        ("2025-03-01 12:00:00.000000 UTC", 0),
        ("2025-03-01 12:15:00 UTC", 0),  # the grace period's last second
        ("2025-03-01 12:15:01 UTC", 1.7),
        ("2025-03-01 14:00:00 +0200", 0),
        ("2025-03-01 07:30:00 EST", 1.7),
        ("2025-03-01 20:00:00 Asia/Tokyo", 0),
        ("2025-03-02 13:00:00 UTC", 3.4),
        ("2025-04-01 12:00:00 UTC", 5.1),  # the cap
    ],
)
def test_the_late_penalty_follows_the_current_total(course, stamp, penalty):
    with book(course) as gradebook:
        gradebook.update_or_create_assignment("ps", duedate="2025-03-01 12:00:00 UTC")
    (course / "submitted/ada/ps/timestamp.txt").write_text(stamp)
    mark(course, "ada", "why", 7)
    assert results(course, "ps")["ada"].score == 17  # the policy is off by default

    configure(
        course,
        "c.Gradefit.update(late_percent_per_day=10, late_grace_minutes=15, late_cap_percent=30)",
    )
    configure(course, "c.Exchange.timezone = 'America/New_York'")
    late = results(course, "ps")["ada"]
    assert (late.total, late.late_penalty, late.score) == (17, penalty, round(17 - penalty, 2))
    assert results(course, "ps")["bo"].late_penalty == 0  # no time is ever taken from a file's date


def test_extensions_and_unreadable_times(course):
    configure(course, "c.Gradefit.late_percent_per_day = 10")
    for student, stamp in (("ada", "UTC"), ("bo", "UTC"), ("cy", "PDT")):
        (course / f"submitted/{student}/ps/timestamp.txt").write_text(
            f"2025-03-02 11:00:00 {stamp}"
        )
    with book(course) as gradebook:
        gradebook.update_or_create_assignment("ps", duedate="2025-03-01 12:00:00 UTC")
        gradebook.grant_extension("ps", "ada", days=1)
    assert "timestamp.txt" in gradefit("grade", cwd=course, expect=1).stdout
    now = results(course, "ps")
    assert (now["ada"].late_penalty, now["bo"].late_penalty, now["cy"].status) == (
        0,
        0.7,
        "needs_attention",
    )
    with book(course) as gradebook:
        assert gradebook.find_submission("ps", "bo").late_submission_penalty == 0.7
