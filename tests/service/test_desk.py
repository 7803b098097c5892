"""Handing in at one desk, which grades in the background throughout."""

import hashlib
from datetime import timedelta
from functools import partial

import nbformat
import pytest
from desk_support import DUE, attempts, graded, open_course, work, zipped
from repair.test_colab_script import exported

from gradefit.course import Course
from gradefit.errors import Denied
from gradefit.gradebook.due_dates import changing_dates
from gradefit.gradebook.rows import add_students, grant_extension
from gradefit.gradebook.standings import load_results
from gradefit.gradebook.teams import write_teams
from gradefit.service.desk import Desk

CONFIG = """
c.Gradefit.late_percent_per_day = 10
c.Gradefit.attempts_per_day = 3
c.Gradefit.hand_in_mb = 1
c.Gradefit.unconfined = True
"""
HOUR = timedelta(hours=1)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.find(open_course(tmp_path_factory.mktemp("desk") / "course", CONFIG))
    with changing_dates(course, "ps") as standing:
        for student in ("tam", "tom", "extended"):
            add_students(standing.rows.db, [student])
        write_teams(standing.rows.db, standing.rows.assignment_id, [("tam", "tom")])
        grant_extension(standing.rows, "extended", 48 * HOUR)
    return course


@pytest.fixture(scope="module")
def desk(course):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SERVICE_SECRET", "sample-secret")
        with Desk(course) as desk:
            yield desk


def test_a_mended_hand_in_counts_and_both_can_be_downloaded(course, desk):
    wrong, right = work(course, square="x"), zipped({"ps/sums.ipynb": work(course)})
    first = desk.hand_in("ps", "ada", "sums (1).ipynb", wrong)
    assert graded(desk, "ada").score == 5
    assert graded(desk, "ada").has_early
    second = desk.hand_in("ps", "ada", "", right)
    assert graded(desk, "ada").score == 10

    listed = [(a.number, a.counts, a.score) for a in attempts(desk, "ada")]
    assert listed == [(1, False, 5), (2, True, 10)]
    assert first.sha256 == hashlib.sha256(wrong).hexdigest()
    assert desk.view("ps", "ada").attempts.file(first.id) == ("sums (1).ipynb", wrong)
    assert desk.view("ps", "ada").attempts.file(second.id) == ("ps.zip", right)
    with course.locked():
        [result] = load_results(course, "ps", "ada")
    assert (result.score, result.submitted_at) == (10, second.arrived)
    assert (course.root / "attempts/ada/ps/1/sums (1).ipynb").read_bytes() == wrong


def test_nobody_reaches_anothers_attempt(course, desk):
    attempt = desk.hand_in("ps", "owner", "", work(course))
    for call in (desk.view("ps", "other").attempts.file, partial(desk.choose, "ps", "other")):
        with pytest.raises(Denied) as refusal:
            call(attempt.id)
        assert refusal.value.status == 404


@pytest.mark.parametrize(("assignment", "student"), [("hw9", "ada"), ("..", "ada"), ("ps", "../x")])
def test_unknown_names_are_refused(course, desk, assignment, student):
    with pytest.raises(Denied) as refusal:
        desk.hand_in(assignment, student, "", work(course))
    assert refusal.value.status == 404


def test_lateness_is_told_beforehand_and_undone_by_choosing_an_earlier_attempt(course, desk):
    early = desk.hand_in("ps", "bo", "", work(course, double="x"))
    view = desk.view("ps", "bo", DUE + 25 * HOUR)
    assert (view.due, view.seconds_late) == (DUE, 25 * 3600)
    assert "That costs 20% of your points." in view.late_warning
    desk.hand_in("ps", "bo", "", work(course), DUE + 25 * HOUR)
    assert graded(desk, "bo").score == 8

    desk.choose("ps", "bo", early.id, DUE + 26 * HOUR)
    assert [a.counts for a in attempts(desk, "bo")] == [True, False]
    result = graded(desk, "bo")
    assert (result.total, result.late_penalty, result.submitted_at) == (8, 0, early.arrived)
    assert [a.counts for a in attempts(desk, "bo")] == [True, False]


def test_an_extension_counts_before_and_after_the_hand_in(course, desk):
    late = DUE + 25 * HOUR
    assert desk.view("ps", "extended", late).due == DUE + 48 * HOUR
    desk.hand_in("ps", "extended", "", work(course), late)
    assert graded(desk, "extended").score == 10
    assert desk.view("ps", "extended", late).late_warning == ""


def test_sending_the_same_file_again_costs_nothing(course, desk):
    first = desk.hand_in("ps", "twice", "", work(course))
    assert desk.hand_in("ps", "twice", "", work(course), DUE + HOUR).id == first.id
    assert graded(desk, "twice").score == 10
    assert desk.view("ps", "twice").attempts.left == 2


def test_a_team_shares_its_attempts_its_choice_and_its_limit(course, desk):
    first = desk.hand_in("ps", "tom", "", work(course))
    desk.hand_in("ps", "tam", "", work(course, halve="x"))
    assert [graded(desk, each).score for each in ("tam", "tom")] == [7, 7]
    assert [a.sender for a in attempts(desk, "tom")] == ["tom", "tam"]

    desk.choose("ps", "tam", first.id)
    assert [graded(desk, each).score for each in ("tam", "tom")] == [10, 10]
    assert [a.counts for a in attempts(desk, "tam")] == [True, False]
    with course.locked():
        assert [result.sender for result in load_results(course, "ps", "t?m")] == ["tom", "tom"]

    desk.hand_in("ps", "tam", "", work(course, square="x"))
    assert graded(desk, "tom").score == 5
    with pytest.raises(Denied, match="limit of 3 in 24 hours") as refusal:
        desk.hand_in("ps", "tom", "", work(course, double="x"))
    assert refusal.value.status == 429
    assert desk.hand_in("ps", "tom", "", work(course, double="x"), first.arrived + 24 * HOUR).counts


def wrong_files(course):
    right = work(course)
    other = b'{"cells": [{"cell_type": "code", "source": "import this"}], "nbformat": 4}'
    return [
        ("sums.ipynb", (course.release("ps") / "sums.ipynb").read_bytes(), "the handout"),
        ("hw2.ipynb", other, "not the notebook of ps"),
        ("sums.pdf", b"%PDF-1.7 ...", "is a PDF"),
        ("", b"%PDF-1.7 ...", "is a PDF"),
        ("sums.ipynb", right[: len(right) // 2], "truncated"),
        ("sums.ipynb", b"", "is empty"),
        ("sums.zip", zipped({"sums.ipynb": right})[:-30], "cannot be unpacked"),
        ("sums.zip", zipped({"../sums.ipynb": right}), "cannot be unpacked"),
        ("sums.zip", zipped({"sums.ipynb": right, "big": bytes(2**21)}), "more than 1 MB"),
        ("sums.zip", zipped({str(n): "" for n in range(2001)}), "2,000 files"),
        ("sums.zip", zipped({}), "is empty"),
        ("sums.zip", zipped({"data.txt": "1"}), "no notebook"),
        ("two.zip", zipped({"a.ipynb": right, "b.ipynb": work(course, halve="x")}), "not clear"),
        ("sums.ipynb", right + b" " * 2**20, "larger than 1 MB"),
    ]


def test_a_wrong_file_gets_its_reason_and_displaces_nothing(course, desk):
    desk.hand_in("ps", "cy", "", work(course))
    for name, content, reason in wrong_files(course):
        with pytest.raises(Denied, match=reason):
            desk.hand_in("ps", "cy", name, content)
    assert graded(desk, "cy").score == 10
    assert len(attempts(desk, "cy")) == 1


@pytest.mark.parametrize(
    "name", ["../../x.ipynb", "C:\\Users\\me\\作业.ipynb", "timestamp.txt", ".."]
)
def test_any_file_name_stays_in_the_students_folder(course, desk, name):
    student = hashlib.sha256(name.encode()).hexdigest()[:8]
    attempt = desk.hand_in("ps", student, name, work(course))
    result = graded(desk, student)
    assert (result.score, result.submitted_at) == (10, attempt.arrived)
    assert len(list(course.submitted(student, "ps").iterdir())) == 2


def test_workers_are_confined_whatever_the_setting_and_lack_the_environment(course, desk):
    source = str(course.source("ps") / "sums.ipynb")
    answers = {
        "double": "x + x + ('SERVICE_SECRET' in __import__('os').environ)",
        "square": f"x * x * bool(__import__('os').open({source!r}, 0))",
    }
    desk.hand_in("ps", "curious", "", work(course, **answers))
    points = {mark.name: mark.points or 0 for mark in graded(desk, "curious").marks}
    assert points == {"double": 2, "halve": 3, "square": 0}


@pytest.mark.parametrize("name", ["copy_of_sums.py", ""])
def test_colabs_script_is_taken(course, desk, name):
    script = exported(nbformat.reads(work(course, halve="x"), 4)).encode()
    desk.hand_in("ps", f"colab{name}", name, script)
    assert graded(desk, f"colab{name}").score == 7


def test_work_that_others_put_in_submitted_is_graded(course, desk):
    folder = course.submitted("collected", "ps")
    folder.mkdir(parents=True)
    (folder / "sums.ipynb").write_bytes(work(course))
    assert graded(desk, "collected").score == 10
    assert attempts(desk, "collected") == []
