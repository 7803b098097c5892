"""Kills, a full disk, edits and commands beside the desk lose nothing."""

import errno
import itertools
import json
import multiprocessing
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, timedelta
from pathlib import Path

import psutil
import pytest
import typer
from classroom import editing
from desk_support import DUE, attempts, copy_of, graded, open_course, work, zipped
from support import find_cell, gradefit

from gradefit.cli.grade import grade
from gradefit.collect.from_desk import place_waiting
from gradefit.collect.one_student import collect_chosen
from gradefit.errors import STOP_AT_ONCE, Denied
from gradefit.gradebook.due_dates import changing_dates, set_due, set_published
from gradefit.gradebook.rows import add_students, grant_extension
from gradefit.gradebook.standings import load_results
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.languages import speak
from gradefit.runtime.wording import tr
from gradefit.service.desk import Desk

FORKS = multiprocessing.get_context("fork")  # a new process would spend seconds on imports


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return open_course(tmp_path_factory.mktemp("mishaps") / "course", "c.Gradefit.jobs = 2")


@pytest.fixture
def course(built, tmp_path):
    return copy_of(built, tmp_path / "course")


def placed(course, student):
    return (course.submitted(student, "ps") / "ps.ipynb").read_bytes()


def scores(course):
    with course.locked():
        return {result.student.id: result.score for result in load_results(course, "ps")}


def grading_process(desk):
    return psutil.Process(desk._background._process.pid)


def test_a_receipt_is_given_only_once_the_file_and_its_record_are_on_the_disk(course, monkeypatch):
    flushed = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    Desk(course).hand_in("ps", "ada", "", work(course))
    saved = [course.root, course.root / "attempts", *(course.root / "attempts").rglob("*")]
    assert sum(path.is_file() for path in saved) == 2
    assert {path.stat().st_ino for path in saved} <= flushed


def test_commands_find_what_a_stopped_service_had_not_placed(course):
    desk = Desk(course)
    desk.hand_in("ps", "ada", "", work(course, square="x"))
    gradefit("grade", cwd=course.root, expect=0)
    assert scores(course) == {"ada": 5}
    desk.hand_in("ps", "ada", "", work(course))
    [result] = load_results(course, "ps")
    assert result.score is None
    assert "run `gradefit grade ps`" in result.problem


def test_grade_fails_for_a_hand_in_it_cannot_place_but_not_for_one_that_came_meanwhile(
    course, monkeypatch, capsys
):
    def place_and_receive(*arguments):
        all_placed = place_waiting(*arguments)
        Desk(course).hand_in("ps", "ada", "", work(course))
        return all_placed

    monkeypatch.chdir(course.root)
    monkeypatch.setattr("gradefit.collect.from_desk.place_waiting", place_and_receive)
    with changing_dates(course, "ps") as standing:
        add_students(standing.rows.db, ["ada"])
    grade("ps")
    assert "ps, ada: A new hand-in is waiting" in capsys.readouterr().out

    course.step("submitted").mkdir(exist_ok=True)
    (course.step("submitted") / "ada").write_text("in the way")
    with pytest.raises(typer.Exit):
        grade("ps")


def test_a_hand_in_that_cannot_be_placed_holds_up_no_other(course, capsys):
    desk = Desk(course)
    for student in ("ada", "bo"):
        desk.hand_in("ps", student, "", work(course))
    course.step("submitted").mkdir(exist_ok=True)
    (course.step("submitted") / "ada").write_text("in the way")
    place(course)
    assert "ps, ada: a hand-in cannot be placed" in capsys.readouterr().out
    assert placed(course, "bo") == work(course)
    (course.step("submitted") / "ada").unlink()
    place(course)
    assert placed(course, "ada") == work(course)


def until(fatal_step, function, *arguments):
    """Die just before that change to a file or folder, counting from 0."""
    steps = itertools.count()

    def watch(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in ("os.rename", "os.rmdir", "os.remove")) and next(
            steps
        ) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    function(*arguments)


def killed_at_each_step(course, function):
    """Copies of the course, each left as by a kill at a later step of `function(copy)`."""
    for step in itertools.count():
        copy = copy_of(course.root, course.root.with_name(f"killed-{step}"))
        process = FORKS.Process(target=until, args=(step, function, copy))
        process.start()
        process.join()
        if process.exitcode != -signal.SIGKILL:
            assert (process.exitcode, step > 3) == (0, True)
            return
        yield copy


def place(course):
    place_waiting(course, ["ps"], STOP_AT_ONCE)


def test_killed_while_saving_the_hand_in_is_whole_or_absent(course):
    old, new = work(course, square="x"), work(course)
    Desk(course).hand_in("ps", "ada", "", old)
    for copy in killed_at_each_step(course, lambda c: Desk(c).hand_in("ps", "ada", "", new)):
        place(copy)
        assert placed(copy, "ada") == [old, new][len(attempts(Desk(copy), "ada")) - 1]


@pytest.mark.parametrize("goes_back", [False, True])
def test_killed_while_placing_it_ends_as_if_undisturbed(course, goes_back):
    desk, old, new = Desk(course), work(course, square="x"), work(course)
    first = desk.hand_in("ps", "ada", "", old)
    place(course)
    desk.hand_in("ps", "ada", "", new)
    if goes_back:
        place(course)
        desk.choose("ps", "ada", first.id)
    for copy in killed_at_each_step(course, place):
        place(copy)
        assert placed(copy, "ada") == (old if goes_back else new)
        kept = [path.read_bytes() for path in sorted(copy.root.glob("attempts/ada/ps/*/*.ipynb"))]
        assert kept == ([old, new] if goes_back else [old])


def test_a_hand_in_and_an_interrupted_collect_keep_each_others_attempts(course, tmp_path):
    first, collected, last = (work(course, square=each) for each in ("1", "2", "3"))
    (tmp_path / "ps.ipynb").write_bytes(collected)
    Desk(course).hand_in("ps", "ada", "", first)
    place(course)

    def collect(copy):
        collect_chosen(copy, "ps", tmp_path / "ps.ipynb", "ada", None)

    for copy in killed_at_each_step(course, collect):
        Desk(copy).hand_in("ps", "ada", "", last)
        place(copy)
        assert placed(copy, "ada") == last
        kept = [path.read_bytes() for path in sorted(copy.root.glob("attempts/ada/ps/*/*.ipynb"))]
        assert kept in ([first], [first, collected])
        assert len(AttemptLog.load(copy, "ps").students["ada"].earlier) == len(kept)


def test_a_full_disk_refuses_the_hand_in_and_keeps_the_last(course, monkeypatch):
    desk = Desk(course)
    desk.hand_in("ps", "ada", "", work(course))
    write = Path.write_bytes
    for room in range(2):  # for no file, and then for the upload but not its record
        writes = itertools.count()

        def filling(path, content, room=room, writes=writes):
            if next(writes) < room:
                return write(path, content)
            write(path, content[:10])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        with monkeypatch.context() as patch, pytest.raises(Denied) as refusal:
            patch.setattr(Path, "write_bytes", filling)
            desk.hand_in("ps", "ada", "", work(course, square="x"))
        assert refusal.value.status == 503
    place(course)
    assert placed(course, "ada") == work(course)
    assert len(attempts(desk, "ada")) == 1
    assert not list(course.root.rglob("*.partial"))


def test_an_upload_that_is_dear_to_read_delays_only_its_senders_next(course, monkeypatch):
    desk = Desk(course)
    with monkeypatch.context() as patch, pytest.raises(Denied, match="is a PDF"):
        patch.setattr(time, "thread_time", iter([0, 60]).__next__)
        desk.hand_in("ps", "ada", "a.pdf", b"%PDF")
    with pytest.raises(Denied, match="took long to read"):
        desk.hand_in("ps", "ada", "", work(course))
    assert desk.hand_in("ps", "bo", "", work(course)).counts


@pytest.mark.parametrize("sources", [["x = 1\n" * 100_000], ["x = 1"] * 1_500], ids=len)
def test_a_zip_of_huge_notebooks_is_refused_before_they_are_compared(course, monkeypatch, sources):
    notebook = json.loads(work(course))
    notebook["cells"] += [{"cell_type": "code", "source": source} for source in sources]
    upload = zipped({name: json.dumps(notebook) for name in ("a.ipynb", "b.ipynb")})
    monkeypatch.setattr("gradefit.service.screening.read_submission", None)
    with pytest.raises(Denied, match="too many files"):
        Desk(course).hand_in("ps", "ada", "", upload)


def test_work_that_arrives_as_an_extension_ends_is_taken_however_long_it_queues(course):
    due, day = DUE - timedelta(days=9), timedelta(days=1)
    with changing_dates(course, "ps") as standing:
        add_students(standing.rows.db, ["ada"])
        set_due(standing.rows, due)
        grant_extension(standing.rows, "ada", day)
        set_published(standing.rows, True)
        standing.rows.db.commit()
    desk, ended, second = Desk(course), (due + day).replace(tzinfo=UTC), timedelta(seconds=1)
    assert desk.hand_in("ps", "ada", "", work(course), ended - second).counts
    with pytest.raises(Denied, match="is closed"):
        desk.hand_in("ps", "ada", "", work(course, square="x"), ended + second)


def test_reasons_are_in_the_courses_language(built, tmp_path):
    course = copy_of(built, tmp_path / "course", 'c.Gradefit.language = "zh-Hans"')
    handout = (course.release("ps") / "sums.ipynb").read_bytes()
    for name, content in (("a.pdf", b"%PDF"), ("a.zip", b"PK"), ("a.ipynb", handout)):
        with pytest.raises(Denied, match=r"。$"):
            Desk(course).hand_in("ps", "ada", name, content)


def test_reading_the_settings_again_never_shows_another_thread_english(built, tmp_path):
    course = copy_of(built, tmp_path / "course", 'c.Gradefit.language = "zh-Hans"')
    seen = set()
    sys.setprofile(lambda *_: seen.add(tr("You have no such attempt.")))  # at every call
    try:
        speak(course.settings.language)
    finally:
        sys.setprofile(None)
    assert [text[-1] for text in seen] == ["。"]


def test_hand_ins_are_taken_while_a_command_holds_the_lock_and_edits_are_picked_up(course):
    with Desk(course) as desk:
        with course.locked():
            first = desk.hand_in("ps", "ada", "", work(course, double="x"))
            last = desk.hand_in("ps", "ada", "", work(course, square="x"))
            assert desk.wait("ps", "ada", 0) is None
        assert (graded(desk, "ada").score, graded(desk, "ada").submitted_at) == (5, last.arrived)
        assert desk.view("ps", "ada").attempts.file(first.id)[1] == work(course, double="x")

        with (course.root / "nbgrader_config.py").open("a") as settings:
            settings.write("c.Gradefit.attempts_per_day = 2\n")
        with editing(course.root) as notebook:
            test = find_cell(notebook, "test_square")
            test.source = test.source.replace("1522756", "1234")
        assert desk.view("ps", "ada").attempts.left == 0
        assert graded(desk, "ada").score == 10


@pytest.mark.slow
def test_hand_ins_wait_while_the_source_or_the_settings_are_broken(course):
    with Desk(course) as desk:
        for path in (course.source("ps") / "sums.ipynb", course.root / "nbgrader_config.py"):
            sound, student = path.read_bytes(), path.stem
            path.write_text("{ broken")
            desk.hand_in("ps", student, "", work(course))
            assert desk.wait("ps", student, 4) is None
            path.write_bytes(sound)
            assert graded(desk, student).score == 10


@pytest.mark.slow
def test_grading_goes_on_after_its_processes_are_killed_or_cannot_write(course):
    with Desk(course) as desk:
        desk.hand_in("ps", "ada", "", work(course))
        grading_process(desk).kill()
        assert graded(desk, "ada").score == 10

        children = grading_process(desk).children()
        next(child for child in children if "zygote" in " ".join(child.cmdline())).kill()
        desk.hand_in("ps", "bo", "", work(course))
        assert graded(desk, "bo").score == 10

        # Each write to /dev/full fails as on a full disk, and the link is then removed.
        for partial in (
            course.root / "attempts/.ledger/ps.parts/.cy.json.partial",
            course.autograded("cy", "ps") / ".sums.ipynb.partial",
        ):
            partial.parent.mkdir(parents=True, exist_ok=True)
            partial.symlink_to("/dev/full")
        desk.hand_in("ps", "cy", "", work(course))
        assert graded(desk, "cy").score == 10
        assert not list(course.root.rglob("*.partial"))
        started = grading_process(desk).children(recursive=True)
    assert psutil.wait_procs(started, timeout=30)[1] == [] or all(
        each.status() == psutil.STATUS_ZOMBIE for each in started if each.is_running()
    )


@pytest.mark.slow
def test_build_grade_and_collect_run_beside_a_stream_of_hand_ins(course, tmp_path):
    download = tmp_path / "download.zip"
    download.write_bytes(zipped({f"{s}/sums.ipynb": work(course) for s in ("lms1", "lms2")}))
    commands = [("build", "--no-run"), ("collect", "ps", download), ("grade", "--force")]
    expected = {"lms1": 10, "lms2": 10}
    with Desk(course) as desk, ThreadPoolExecutor() as threads:
        runs = [threads.submit(gradefit, *each, cwd=course.root) for each in commands]
        for number in range(60):
            student, is_right = f"web{number % 4}", number % 3 == 0
            answer = f"x * x + {0 if is_right else 1} + 0 * {number}"
            desk.hand_in("ps", student, "", work(course, square=answer))
            expected[student] = 10 if is_right else 5
            desk.wait("ps", student, 0.3)
            if all(run.done() for run in runs):
                break
        built, collected, regraded = (run.result() for run in runs)
        assert (built.returncode, collected.returncode, regraded.returncode) == (0, 0, 0)
        assert {student: graded(desk, student).score for student in expected} == expected
        assert scores(course) == expected


@pytest.mark.slow
def test_endless_loops_on_every_judge_do_not_hold_up_the_class(built, tmp_path):
    limits = "c.Gradefit.update(cell_seconds=100, call_seconds=100, notebook_seconds=100)"
    course = copy_of(built, tmp_path / "course", limits)
    asleep = work(course, double="__import__('time').sleep(90)")
    with Desk(course) as desk:
        for student in ("loop1", "loop2"):
            desk.hand_in("ps", student, "", asleep)
        desk.hand_in("ps", "ada", "", work(course))
        assert graded(desk, "ada").score == 10
        for student in ("loop1", "loop2"):
            assert desk.wait("ps", student, 0) is None
            desk.hand_in("ps", student, "", work(course))
            assert graded(desk, student).score == 10
