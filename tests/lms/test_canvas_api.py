"""`collect --canvas` and `export --canvas`, against a stand-in for Canvas on this machine."""

import io
import logging
import os
import signal
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest
from collect.downloads import NOTEBOOK, files_in
from collect.downloads import canvas as in_zip
from lms.canvas_stand_in import TOKEN, CanvasStandIn
from support import gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.result import Mark, Result, Status, Student
from gradefit.gradebook.rows import AssignmentRows, extensions
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.lms.canvas_api.objects import CanvasAssignment, choose_assignment
from gradefit.pages.feedback import Batch
from gradefit.status.sent import Route, grade_text, read_sent

COLLECT, EXPORT = ("collect", "hw1", "--canvas"), ("export", "hw1", "--canvas", "--yes")
NAMES = {101: "Lee, Ann", 102: "Müller, Zoë", 103: "O'Neil, Bo", 104: "Ray, Cy", 105: "Wu, Di"}
A_DAY_LATE = "2026-10-06T12:00:00Z"


def notebook(path, slope, test="assert slope == 2"):
    answer = f"### BEGIN SOLUTION\nslope = {slope}\n### END SOLUTION"
    cells = [
        nbgrader_cell("answer", "slope", answer),
        nbgrader_cell("test", "test_slope", test, 20),
    ]
    write_notebook(path, cells)
    return path.read_bytes()


@pytest.fixture
def canvas(course, monkeypatch):
    stand_in = CanvasStandIn()
    for user, name in (NAMES | {999: None}).items():
        stand_in.enrol(user, name)
    for user in (101, 102, 999):
        stand_in.hand_in(user, {NOTEBOOK: f"work of {user}".encode()})
    notebook(course.root / "source/hw1" / NOTEBOOK, 2)
    (course.root / "source/hw2/descent.ipynb").unlink()
    course.configure(canvas_course=stand_in.address)
    monkeypatch.setenv("CANVAS_API_TOKEN", TOKEN)
    stand_in.pauses = []
    monkeypatch.setattr("gradefit.lms.canvas_api.client.sleep", stand_in.pauses.append)
    yield stand_in
    stand_in.close()
    assert not any(request.headers["Authorization"] for request in stand_in.store_requests)
    assert not any(TOKEN.encode() in content for content in files_in(course.root).values())


def graded(user, points, **changes):
    marks = [Mark("least_squares", "test_slope", 20, False, points, None, 0, False)]
    return replace(Result(Student(str(user)), "hw1", Status.GRADED, 20, 20, marks=marks), **changes)


@pytest.fixture
def marks(course, canvas, monkeypatch):
    """Results by user, and pages that show them, in place of grading what has been collected."""
    results = {101: graded(101, 20), 102: graded(102, 15)}

    def write_batch(found, assignment, _students, _early):
        pages = {
            found.feedback(str(user), assignment) / "least_squares.html": result
            for user, result in results.items()
        }
        course.write(course.root, {page: f"{result.total:g}" for page, result in pages.items()})
        return Batch(pages={result.student: [page] for page, result in pages.items()})

    monkeypatch.setattr("gradefit.cli.canvas.load_results", lambda *_: list(results.values()))
    monkeypatch.setattr("gradefit.cli.canvas.write_batch", write_batch)
    course.run(*COLLECT)
    return results


def dates(course):
    with open_gradebook(Course.find(course.root)) as gradebook:
        rows = AssignmentRows(gradebook, "hw1")
        hours = {s: length / timedelta(hours=1) for s, length in extensions(rows).items()}
        return str(rows.due), hours


def answering(times, answer, to=lambda request: True):
    """A hook for the stand-in that gives this answer to the first few such requests."""
    left = [answer] * times
    return lambda request: left.pop() if left and to(request) else False


def is_put(request):
    return request.command == "PUT"


@pytest.mark.slow
def test_early_results_go_up_and_the_feedback_is_still_to_come(course, canvas):
    for user in (101, 102):
        canvas.hand_in(user, {NOTEBOOK: notebook(course.downloads / "work.ipynb", 2)})
    course.run(*COLLECT)
    course.run(*EXPORT, "--early")
    page = course.root / "feedback/101/hw1/least_squares.html"
    assert "Early results" in page.read_text()
    assert (canvas.scores()[101], len(canvas.feedback(101))) == (20, 1)
    assert "gradefit export hw1 --canvas" in course.run("status")
    course.run(*EXPORT)
    assert "Early results" not in page.read_text() and len(canvas.feedback(101)) == 2


@pytest.mark.slow
def test_from_download_to_upload(course, canvas):
    course.configure(canvas_course=canvas.address, late_percent_per_day=10)
    right, wrong = (notebook(course.downloads / "work.ipynb", slope) for slope in (2, -2))
    canvas.hand_in(101, {NOTEBOOK: wrong})
    canvas.hand_in(102, {"mine (1).ipynb": right}, at=A_DAY_LATE)
    canvas.hand_in(103, {NOTEBOOK: right}, at=A_DAY_LATE)
    canvas.submissions[103]["cached_due_date"] = "2026-10-08T04:59:59Z"
    canvas.hand_in(104, {NOTEBOOK: wrong})
    course.run(*COLLECT)
    course.run("extend", "hw1", "Di Wu", "--days", 3)
    gradefit("grade", cwd=course.root, expect=0)
    course.run(*EXPORT)
    assert canvas.scores() == {101: 0, 102: 18, 103: 20, 104: 0}

    canvas.hand_in(101, {NOTEBOOK: right}, at="2026-10-05T20:00:00Z")
    canvas.hand_in(105, {NOTEBOOK: right}, at="2026-10-08T20:00:00Z")
    assert "Ann Lee (101); Di Wu (105). Collect" in course.run(*EXPORT, expect=1)
    course.run(*COLLECT)
    gradefit("grade", cwd=course.root, expect=0)

    # Killed once Canvas has taken Ann's grade and comment, and before it has said so.
    command = [sys.executable, "-m", "gradefit", *EXPORT]
    with subprocess.Popen(command, cwd=course.root, stdout=subprocess.DEVNULL) as export:
        canvas.after = lambda r: os.kill(export.pid, signal.SIGKILL) if is_put(r) else False
    canvas.after = lambda request: False
    assert (export.returncode, canvas.scores()) == (-9, {101: 20, 102: 18, 103: 20, 104: 0})
    assert "Next          gradefit export hw1 --canvas" in course.run("status")
    course.run(*EXPORT)
    assert "Canvas        5 up to date" in course.run("status")
    assert canvas.scores() == {101: 20, 102: 18, 103: 20, 104: 0, 105: 20}
    assert [len(canvas.feedback(user)) for user in NAMES] == [2, 1, 1, 1, 1]

    canvas.grade(102, 19)
    notebook(course.root / "source/hw1" / NOTEBOOK, 2, test="assert abs(slope) == 2")
    gradefit("grade", cwd=course.root, expect=0)
    assert "Canvas        5 out of date" in course.run("status")  # each page now has another cell
    assert "set the grade in Canvas: Zoë Müller" in course.run(*EXPORT, expect=1)
    assert "Canvas        4 up to date, 1 left out (102)" in course.run("status")
    assert canvas.scores() == {101: 20, 102: 19, 103: 20, 104: 20, 105: 20}
    page = course.root / "feedback/104/hw1/least_squares.html"
    assert canvas.feedback(104)[1:] == [page.read_text()]
    assert course.earlier("101")[f"1/{NOTEBOOK}"] == wrong.decode()


@pytest.mark.slow
def test_a_round_with_a_team(course, canvas):
    """Zoë hands in late for Cy and Di, and then Cy mends their work. Bo has an override."""
    course.configure(canvas_course=canvas.address, late_percent_per_day=10, slip_percent=0)
    work = {slope: notebook(course.downloads / "work.ipynb", slope) for slope in (0, 2, -2)}
    canvas.hand_in(101, {NOTEBOOK: work[2]})
    canvas.hand_in(102, {NOTEBOOK: work[0]}, at=A_DAY_LATE)
    canvas.hand_in(103, {NOTEBOOK: work[-2]}, at=A_DAY_LATE)
    canvas.submissions[103]["cached_due_date"] = "2026-10-08T04:59:59Z"
    course.run(*COLLECT)
    course.run("team", "hw1", "Zoë Müller", "Cy Ray", "Di Wu")
    gradefit("grade", cwd=course.root, expect=0)
    course.run(*EXPORT)
    assert canvas.scores() == {101: 20, 102: 0, 103: 0, 104: 0, 105: 0}

    canvas.hand_in(104, {NOTEBOOK: work[2]}, at="2026-10-06T13:00:00Z")
    notebook(course.root / "source/hw1" / NOTEBOOK, 2, test="assert abs(slope) == 2")
    assert "missing" not in course.run(*COLLECT)
    gradefit("grade", cwd=course.root, expect=0)
    course.run(*EXPORT)
    assert canvas.scores() == {101: 20, 102: 18, 103: 20, 104: 18, 105: 18}
    for user in NAMES:
        page = course.root / f"feedback/{user}/hw1/least_squares.html"
        assert canvas.feedback(user, canvas.submissions[user]["attempt"])[-1] == page.read_text()


def test_collect_brings_the_class_its_files_and_their_times(course, canvas):
    canvas.hand_in(103, {"../up.ipynb": b"a", "timestamp.txt": b"2020-01-01"}, at=A_DAY_LATE)
    canvas.hand_in(104, {})
    canvas.submissions[104]["body"] = "<p>See my e-mail.</p>"
    assert "1 missing: Wu, Di (105)" in course.run(*COLLECT)
    noon = {"timestamp.txt": "2026-10-05 12:00:00.000000 UTC"}
    assert course.submitted() == {
        "101": {NOTEBOOK: "work of 101", **noon},
        "102": {NOTEBOOK: "work of 102", **noon},
        "103": {
            ".._up.ipynb": "a",
            "sent-timestamp.txt": "2020-01-01",
            "timestamp.txt": "2026-10-06 12:00:00.000000 UTC",
        },
        "104": {"text.html": "<p>See my e-mail.</p>", **noon},
    }
    assert course.students()["105"] == ("Di", "Wu", "105@example.edu")

    before, fetched = course.work(), len(canvas.store_requests)
    assert "4 unchanged" in course.run(*COLLECT)
    assert (course.work(), len(canvas.store_requests), canvas.writes) == (before, fetched, [])


def test_the_latest_attempt_counts_even_if_it_is_an_old_file(course, canvas):
    course.collect({in_zip("leeann_101", 5000): "work of 101"})
    first = canvas.submissions[101]["attachments"]
    assert "1 time corrected: 101" in course.run(*COLLECT)
    canvas.hand_in(101, {NOTEBOOK: b"second"})
    course.run(*COLLECT)
    canvas.hand_in(101, {}, at=A_DAY_LATE)
    canvas.submissions[101]["attachments"] = first
    course.run(*COLLECT)
    assert course.submitted()["101"][NOTEBOOK] == "work of 101"

    course.run("collect", "hw1", course.file(NOTEBOOK, "mended"), "--student", "101")
    course.run(*COLLECT)
    assert course.submitted()["101"][NOTEBOOK] == "mended"


def test_dates_follow_canvas_unless_they_were_set_here(course, canvas):
    canvas.submissions[103]["cached_due_date"] = "2026-10-07T04:59:59Z"
    canvas.hand_in(102, {NOTEBOOK: b"late"}, at="2026-10-06T06:59:59Z")
    canvas.submissions[102]["late_policy_status"] = "none"
    canvas.submissions[101] |= {"late_policy_status": "late", "seconds_late_override": 1}
    course.run(*COLLECT)
    assert dates(course) == ("2026-10-06 04:59:59", {"101": -17, "102": 2, "103": 24})

    course.run("extend", "hw1", "104", "--days", 2)
    for user in (101, 102, 103):
        canvas.submissions[user] |= {
            "late_policy_status": None,
            "cached_due_date": canvas.assignment["due_at"],
        }
    course.run(*COLLECT)
    assert dates(course) == ("2026-10-06 04:59:59", {"104": 48})
    course.run("due", "hw1", "2026-10-09 12:00 UTC")
    assert "was set here" in course.run(*COLLECT)
    assert dates(course) == ("2026-10-09 12:00:00", {"104": 48})


def test_a_failed_download_costs_only_that_student_and_is_tried_again(course, canvas):
    canvas.files[5000]["content"] = b"cut"
    assert "101 was not collected" in course.run(*COLLECT, expect=1)
    assert list(course.submitted()) == ["102"]
    canvas.files[5000]["content"] = b"work of 101"
    course.run(*COLLECT)
    assert course.submitted()["101"][NOTEBOOK] == "work of 101"


def test_an_interrupted_collect_fetches_no_file_twice(course, canvas):
    canvas.before = answering(1, None, lambda request: "/5001/" in request.route)
    assert "verifier" not in course.run(*COLLECT, expect=2)
    assert course.submitted() == {}
    course.run(*COLLECT)
    assert [request.route for request in canvas.store_requests] == ["/5000", "/5001"]


def test_the_assignment_is_chosen_once(course, canvas):
    canvas.assignment["name"] = "Lines"
    assert "'Lines (701)'" in course.refused(*COLLECT)
    course.run(*COLLECT, "--column", "lines")
    canvas.assignment["name"] = "Renamed"
    assert "'Renamed (701)'" in course.run(*COLLECT)
    canvas.assignment["group_category_id"] = 3
    assert "group assignment" in course.refused(*COLLECT)


@pytest.mark.parametrize(
    "chosen, saved",
    [
        ("lines (part 2)", None),
        ("702", "Lines (701)"),
        ("Lines (part 2) (702)", None),
        (None, "Since renamed (702)"),
        (None, "Lines (part 2) (55)"),  # as in a copy of the course
    ],
)
def test_an_assignment_is_found_by_its_title_its_id_or_both(chosen, saved):
    remotes = [CanvasAssignment(701, "Lines"), CanvasAssignment(702, "Lines (part 2)")]
    log = AttemptLog({}, {}, [], {"Canvas": saved} if saved else {})
    assert choose_assignment(remotes, "hw1", log, chosen).id == 702


@pytest.mark.parametrize("answer", ["n\n", ""])
def test_nothing_is_posted_until_it_is_confirmed(course, canvas, marks, monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    shown = course.run(*EXPORT[:-1], expect=2)
    assert ["102", "–", "15", "attach"] in [line.split() for line in shown.splitlines()]
    assert canvas.writes == []
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    course.run(*EXPORT[:-1])
    assert canvas.scores() == {101: 20, 102: 15}


@pytest.mark.parametrize("upload_status", [201, 302, 307])
def test_each_change_is_posted_once(course, canvas, marks, upload_status, caplog):
    caplog.set_level(logging.DEBUG)
    canvas.upload_status = upload_status
    for points in (15, 15, 17, 15):
        marks[102] = graded(102, points)
        assert TOKEN not in course.run(*EXPORT)
        assert canvas.scores() == {101: 20, 102: points}
    (course.root / "attempts/.ledger/canvas/hw1.json").unlink()
    course.run(*COLLECT)
    assert "nothing to post" in course.run(*EXPORT)
    assert (canvas.feedback(101), canvas.feedback(102)) == (["20"], ["15", "17", "15"])
    assert "Request: PUT" in caplog.text and TOKEN not in caplog.text


def test_feedback_is_shown_with_the_attempt_that_it_is_about(course, canvas, marks):
    course.run(*EXPORT)
    canvas.hand_in(101, {NOTEBOOK: b"again, for the same page"})
    course.run(*COLLECT)
    course.run(*EXPORT)
    assert "nothing to post" in course.run(*EXPORT)
    assert (canvas.feedback(101, attempt=1), canvas.feedback(101, attempt=2)) == (["20"], ["20"])


@pytest.mark.parametrize(("reads_prefer_points", "puts"), [(True, 2), (False, 3)])
def test_points_are_not_taken_for_a_grades_name(course, canvas, marks, reads_prefer_points, puts):
    canvas.scheme, canvas.reads_prefer_points = {"5": 100, "4": 80}, reads_prefer_points
    marks[102] = graded(102, 5)
    course.run(*EXPORT)
    assert (canvas.scores(), canvas.feedback(102)) == ({101: 20, 102: 5}, ["5"])
    assert sum(map(is_put, canvas.requests)) == puts


def test_what_canvas_stored_is_checked(course, canvas, marks, monkeypatch):
    with monkeypatch.context() as changes:
        changes.setattr(canvas, "_score", lambda *_: 20)
        said = course.run(*EXPORT, expect=1)
    assert "failed for 102. Canvas stored 20 in place of 15" in said and "1 of 2" in said
    course.run(*EXPORT)
    assert (canvas.scores(), canvas.feedback(102)) == ({101: 20, 102: 15}, ["15"])


def test_a_custom_status_is_not_late(course, canvas):
    canvas.hand_in(102, {NOTEBOOK: b"late"}, at="2026-10-06T06:59:59Z")
    canvas.submissions[102]["custom_grade_status_id"] = 4
    course.run(*COLLECT)
    assert dates(course)[1] == {"102": 2}


@pytest.mark.parametrize("state", ["deleted", "inactive", "completed"])
def test_a_student_who_has_left_holds_nothing_up(course, canvas, marks, state):
    canvas.leave(102, state)
    course.run(*COLLECT)
    assert "no longer in the Canvas course: 102" in course.run(*EXPORT)
    assert canvas.scores() == {101: 20}


def test_who_will_see_the_grades_is_said_before_asking(course, canvas, marks, monkeypatch):
    def said():
        monkeypatch.setattr(sys, "stdin", io.StringIO("n\n"))
        return course.run(*EXPORT[:-1], expect=2).partition("Post these to Canvas?")[0]

    assert "Students will see these grades and pages at once" in said()
    canvas.assignment["post_manually"] = True
    assert "Students will not see" in said()
    canvas.submissions[102]["posted_at"] = A_DAY_LATE
    assert "at once, as their grades are posted: 102. The others will not" in said()


def test_excused_unfinished_and_regraded_students_are_left_alone(course, canvas, marks):
    canvas.submissions[101]["excused"] = True
    canvas.grade(102, 12)
    marks[103] = graded(103, 5, status=Status.UNMARKED)
    marks[104] = graded(104, 0, status=Status.NEEDS_ATTENTION)
    marks["eve"] = graded("eve", 20)
    said = course.run(*EXPORT, expect=1)
    for part in ("excused: 101", "Canvas: 102", "unmarked: 103", "attention: 104", "them: eve"):
        assert part in said
    assert canvas.writes == []

    course.run(*EXPORT, "--overwrite", "102", expect=1)
    assert canvas.scores() == {102: 15}
    canvas.grade(102, None)
    assert "Canvas: 102" in course.run(*EXPORT, expect=1)
    assert canvas.scores() == {}


def test_the_zero_that_canvas_gives_to_missing_work_is_replaced(course, canvas, marks):
    canvas.submissions[102]["entered_score"] = 0
    course.run(*EXPORT)
    assert canvas.scores() == {101: 20, 102: 15}


def test_a_grade_set_while_the_plan_is_on_screen_is_kept(course, canvas, marks, monkeypatch):
    monkeypatch.setattr("typer.confirm", lambda _: canvas.grade(102, 3) or True)
    assert "Posted for 1 of 2" in course.run(*EXPORT[:-1], expect=1)
    assert canvas.scores() == {101: 20, 102: 3}


def test_lateness_is_charged_once(course, canvas, marks):
    canvas.late_percent_per_day = 10
    canvas.hand_in(102, {NOTEBOOK: b"late"}, at=A_DAY_LATE)
    course.run(*COLLECT)
    marks[102] = graded(102, 15, seconds_late=25_201, late_penalty=1.5)
    assert "one of the two late policies" in course.run(*EXPORT, expect=1)
    marks[102] = graded(102, 15)  # with an extension that Canvas does not know of
    assert "Give that date in Canvas too" in course.run(*EXPORT, expect=1)
    assert canvas.scores() == {101: 20}

    marks[102] = graded(102, 15, seconds_late=25_201)
    course.run(*EXPORT)
    assert canvas.scores() == {101: 20, 102: 13}
    assert "nothing to post" in course.run(*EXPORT)


def test_a_team_is_posted_whole_or_not_at_all(course, canvas, marks):
    marks |= {user: graded(user, 15, team=("102", "103")) for user in (102, 103)}
    canvas.hand_in(102, {NOTEBOOK: b"late"}, at=A_DAY_LATE)
    assert "newer work or another due date: 102; 103." in course.run(*EXPORT, expect=1)
    course.run(*COLLECT)
    canvas.late_percent_per_day = 10
    marks |= {user: replace(marks[user], seconds_late=25_201) for user in (102, 103)}
    assert "by their own hand-in: 102; 103." in course.run(*EXPORT, expect=1)
    assert canvas.scores() == {101: 20}


def test_other_maximums_need_a_choice(course, canvas, marks):
    canvas.assignment["points_possible"] = 100
    assert "--scale" in course.refused(*EXPORT)
    course.run(*EXPORT, "--scale")
    assert canvas.scores() == {101: 100, 102: 75}


@pytest.mark.parametrize("status", [429, 403])
def test_a_throttled_call_is_tried_again(course, canvas, marks, status):
    throttled = (status, f"{status} (Rate Limit Exceeded)".encode())
    canvas.before = answering(100, throttled)
    assert "again later" in course.run(*EXPORT, expect=2)
    canvas.pauses.clear()
    canvas.before = answering(3, throttled, is_put)
    course.run(*EXPORT)
    assert (canvas.pauses, canvas.feedback(101)) == ([1, 2, 4], ["20"])


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize(("answer", "status"), [(None, 2), ((502, b"Bad Gateway"), 1)])
def test_a_post_in_doubt_is_settled_by_the_next_run(course, canvas, marks, when, answer, status):
    setattr(canvas, when, answering(1, answer, is_put))
    course.run(*EXPORT, expect=status)
    course.run(*EXPORT)
    assert canvas.scores() == {101: 20, 102: 15}
    assert (canvas.feedback(101), canvas.feedback(102)) == (["20"], ["15"])


def test_the_token_goes_to_no_other_site(course, canvas):
    canvas.submissions[101]["attachments"][0]["url"] = f"{canvas.store}/5000"
    course.run(*COLLECT)
    assert course.submitted()["101"][NOTEBOOK] == "work of 101"
    canvas.before = answering(1, (200, [], {"Link": f'<{canvas.store}/api/v1/x>; rel="next"'}))
    assert "another site" in course.refused(*COLLECT)
    assert len(canvas.store_requests) == 2


def test_plain_http_is_only_for_this_machine(course, canvas, monkeypatch):
    monkeypatch.setattr("gradefit.lms.canvas_api.client._THIS_MACHINE", ())
    assert "without https" in course.refused(*COLLECT)
    assert canvas.requests == []


def test_mistakes_in_setting_up_are_named(course, canvas, monkeypatch):
    assert "First run" in course.refused(*EXPORT)
    canvas.before = answering(1, (200, b"<html>Sign in</html>"))
    assert "did not answer as Canvas does" in course.refused(*COLLECT)
    for token, advice in (("expired", "does not accept"), ("se\ncret", "Put a"), ("", "Put a")):
        monkeypatch.setenv("CANVAS_API_TOKEN", token)
        assert advice in course.refused(*COLLECT)
    course.configure(canvas_course=canvas.site)
    assert "must be an address" in course.refused(*COLLECT)
    course.configure()
    assert "Set c.Gradefit.canvas_course" in course.refused(*COLLECT)


def test_status_is_told_what_canvas_took(course, canvas, marks):
    marks[777] = graded(777, 5)  # who is not in Canvas
    course.run(*EXPORT, expect=1)
    sent = read_sent(Course.find(course.root), "hw1")[Route.CANVAS]
    assert sent.grades == {str(user): grade_text(result) for user, result in marks.items()}
    assert sent.left_out == ["777"]
