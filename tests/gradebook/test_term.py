"""Due dates, extensions, changing an assignment, and the chores of docs/teaching.md."""

import shutil
from datetime import datetime, timedelta

import nbformat
import pytest
from classroom import book, editing, function_cell, hand_in, hidden, results, small_course
from nbgrader.api import SubmittedAssignment
from support import find_cell, gradefit, nbgrader_cell, run, write_notebook

from gradefit.course import Course
from gradefit.gradebook.times import days_after, parse_due
from gradefit.pages.class_report import write_reports

CONFIG = 'c.Gradefit.timezone = "America/Chicago"\nc.Gradefit.late_percent_per_day = 10'


@pytest.fixture(scope="module")
def marked_course(tmp_path_factory):
    """Ada has 17 of 20, with a mark and a comment. Bo has 7 so far."""
    course = small_course(tmp_path_factory.mktemp("course"), CONFIG, written=True)
    (hand_in(course, "ada", "ps") / "timestamp.txt").write_text("2027-02-03 12:00:00 UTC")
    hand_in(course, "bo", "ps", {"halve": "def halve(x): return x"})
    gradefit("grade", cwd=course, expect=0)
    with book(course) as gradebook:
        grade = gradebook.find_grade("why", "sums", "ps", "ada")
        grade.manual_score, grade.needs_manual_grade = 7, False
        gradebook.find_comment("why", "sums", "ps", "ada").manual_comment = "Say more."
        gradebook.db.commit()
    return course


@pytest.fixture
def course(marked_course, tmp_path):
    return shutil.copytree(marked_course, tmp_path / "course")


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("2027-02-01 17:00", "2027-02-01 23:00:00"),
        ("2027-07-01 17:00", "2027-07-01 22:00:00"),
        ("2027-02-01", "2027-02-02 05:59:59"),
        ("2027-02-01 23:59", "2027-02-02 05:59:59"),
        ("2027-02-01 17:00 UTC", "2027-02-01 17:00:00"),
        ("2027-02-01 17:00 +01:00", "2027-02-01 16:00:00"),
    ],
)
def test_a_due_date_is_read_in_the_courses_zone(marked_course, typed, utc):
    assert parse_due(Course.find(marked_course), typed) == datetime.fromisoformat(utc)


def test_an_extension_ends_at_the_same_hour_when_the_clocks_change(marked_course):
    assert days_after(Course.find(marked_course), datetime(2027, 3, 13, 23), 2) == timedelta(
        hours=47
    )


def test_nbgrader_and_gradefit_agree_on_due_dates_and_extensions(course, command):
    def penalties():
        with book(course) as gradebook:
            theirs = gradebook.find_submission("ps", "ada").late_submission_penalty
        return results(course, "ps")["ada"].late_penalty, theirs or 0

    assert "2027-02-01 17:00:00 CST" in command("due", "ps", "2027-02-01 17:00", cwd=course)
    assert penalties() == (3.4, 3.4)
    assert "2027-02-02 17:00:00 CST" in command("extend", "ps", "ada", "--days", 1, cwd=course)
    assert penalties() == (1.7, 1.7)
    with book(course) as gradebook:
        gradebook.grant_extension("ps", "ada", days=5)
    assert "2027-02-06 17:00:00 CST" in command("due", cwd=course)
    command("extend", "ps", "ada", "--days", 0, cwd=course)
    assert penalties() == (3.4, 3.4)


@pytest.mark.slow
def test_an_extension_can_come_before_the_work(course, command):
    command("due", "ps", "2027-02-01 17:00", cwd=course)
    command("extend", "ps", "cy", "--days", 2, "--new", cwd=course)
    assert results(course, "ps")["cy"].status == "missing"
    with book(course) as gradebook:
        assert gradebook.find_assignment("ps").num_submissions == 2

    (hand_in(course, "cy", "ps") / "timestamp.txt").write_text("2027-02-04 00:00:00 UTC")
    gradefit("grade", cwd=course, expect=0)
    assert results(course, "ps")["cy"].seconds_late == 3600
    with book(course) as gradebook:
        assert gradebook.find_submission("ps", "cy").total_seconds_late == 3600
        gradebook.grant_extension("ps", "cy")
    assert "cy" not in command("due", cwd=course)


def test_grade_export_and_report_agree_on_late_work_with_no_time(course, command, tmp_path):
    download = tmp_path / "download"
    download.mkdir()
    shutil.copy(course / "submitted/bo/ps/sums.ipynb", download / "cy_LATE_101_5_sums.ipynb")
    command("collect", "ps", download, cwd=course, expect=1)
    why = "It is late, but has no time"
    said = gradefit("grade", cwd=course, expect=1).stdout
    assert f"101: needs_attention. {why}" in said
    assert "gradefit adjust" not in said  # it was graded, so `adjust --to` would refuse it
    [report] = write_reports(Course.find(course), ["ps"])
    assert report.need_attention == 1
    assert why in report.path.read_text("utf-8")
    assert f"101: {why}" in command("export", "--to", "grades.csv", cwd=course, expect=1)
    sent = ("submitted/101/ps", "--student", "101", "--submitted-at", "2027-02-04 09:15")
    command("collect", "ps", *sent, cwd=course)
    command("grade", cwd=course)
    (course / "submitted/101/ps/sums.ipynb").write_text("{")
    assert "gradefit adjust" in gradefit("grade", cwd=course, expect=1).stdout


def test_bad_dates_and_names_change_nothing(course, command):
    assert "no due date" in command("extend", "ps", "ada", "--days", 1, cwd=course, expect=2)
    for typed in ("Friday", "2027-02-30", "2027-02-01 17:00 CST", "9999-12-31"):
        assert "looks like" in command("due", "ps", typed, cwd=course, expect=2)
    command("due", "ps", "2027-02-01", cwd=course)
    before = (course / "gradebook.db").read_bytes()
    for arguments in (["adda", "--days=1"], ["../x", "--days=1", "--new"], ["ada", "--days=nan"]):
        command("extend", "ps", *arguments, cwd=course, expect=2)
    (course / "nbgrader_config.py").write_text("")
    assert "no time zone" in command("due", "ps", "2027-03-01", cwd=course, expect=2)
    assert (course / "gradebook.db").read_bytes() == before


def test_cells_are_added_and_dropped_with_other_marks_kept(course):
    with editing(course) as notebook:
        notebook.cells.remove(find_cell(notebook, "test_halve"))
        notebook.cells += [
            nbgrader_cell("test", "test_zero", hidden("assert double(0) == 0"), 4),
            function_cell("cube", "x", "return x**3"),
            nbgrader_cell("test", "test_cube", hidden("assert cube(2) == 8"), 1),
        ]
    said = gradefit("grade", cwd=course, expect=0).stdout
    assert "sums: test_cube, sums: test_zero" in said
    assert "no longer count: sums: test_halve" in said
    ada, bo = results(course, "ps").values()
    assert (ada.score, ada.max_score, ada.look_again, bo.auto_score) == (18, 22, [], 11)
    assert ada.comments == {("sums", "why"): "Say more."}
    with book(course) as gradebook:
        theirs = gradebook.find_submission("ps", "ada")
        assert (theirs.score, theirs.max_score) == (18, 22)
        assert gradebook.find_comment("cube", "sums", "ps", "ada").comment == "No response."
    graded = nbformat.read(course / "autograded/ada/ps/sums.ipynb", 4)
    assert "test_halve" not in [
        c.metadata.get("nbgrader", {}).get("grade_id") for c in graded.cells
    ]


@pytest.mark.slow
def test_a_persons_marking_is_dropped_only_on_request_and_a_copy_is_kept(course, command):
    before = (course / "gradebook.db").read_bytes()
    with editing(course) as notebook:
        notebook.cells.remove(find_cell(notebook, "why"))
    assert "--drop-marks" in command("build", "--no-run", cwd=course, expect=2)
    assert "sums: why" in gradefit("grade", cwd=course, expect=2).stderr
    assert (course / "gradebook.db").read_bytes() == before

    assert "ps-dropped-marks.txt" in command("build", "--no-run", "--drop-marks", cwd=course)
    assert (course / "reports/ps-dropped-marks.txt").read_text().splitlines() == [
        "ada\tsums\twhy\tmark: 7",
        "ada\tsums\twhy\tcomment: Say more.",
    ]
    gradefit("grade", cwd=course, expect=0)
    assert [result.score for result in results(course, "ps").values()] == [10, 7]


def test_a_notebook_is_added_and_dropped(course, command):
    def in_nbgrader():
        with book(course) as gradebook:
            ada = gradebook.find_submission("ps", "ada")
            return ada.score, ada.max_score, sum(len(each.grades) for each in ada.notebooks)

    extra = course / "source/ps/extra.ipynb"
    write_notebook(extra, [nbgrader_cell("written", "how", "Like so.", 5)])
    command("build", "--no-run", cwd=course)
    assert in_nbgrader() == (17, 25, 5)
    extra.unlink()
    command("build", "--no-run", cwd=course)
    assert in_nbgrader() == (17, 20, 4)
    assert results(course, "ps")["ada"].score == 17


def test_an_assignment_removed_from_source_is_pointed_out(course, command):
    shutil.copytree(course / "source/ps", course / "source/ps2")
    command("build", "--no-run", cwd=course)
    shutil.rmtree(course / "source/ps2")
    for words in (["build", "--no-run"], ["grade"], ["export", "--to", "grades.csv"]):
        assert "ps2 is in the gradebook but no longer in source/" in command(*words, cwd=course)


@pytest.mark.slow
def test_the_chores_in_the_guide(course, command, tmp_path):
    shutil.make_archive(tmp_path / "backup", "gztar", course)
    shutil.unpack_archive(tmp_path / "backup.tar.gz", tmp_path / "restored", filter="data")
    assert "Everything is up to date" in command("grade", cwd=tmp_path / "restored")
    assert results(tmp_path / "restored", "ps")["ada"].score == 17

    run("nbgrader", "db", "student", "remove", "bo", "--force", cwd=course, expect=0)
    for folder in list(course.glob("*/bo")):
        shutil.rmtree(folder)
    command("grade", cwd=course)
    assert {student: r.score for student, r in results(course, "ps").items()} == {"ada": 17}

    shutil.copytree(course / "source", tmp_path / "next/source")
    shutil.copy(course / "nbgrader_config.py", tmp_path / "next")
    command("build", "--no-run", cwd=tmp_path / "next")
    assert results(tmp_path / "next", "ps") == {}

    (course / "source/ps").rename(course / "source/ps2")
    run("nbgrader", "db", "assignment", "remove", "ps", "--force", cwd=course, expect=0)
    assert "no longer in" not in command("build", "--no-run", cwd=course)


def test_a_new_cell_leaves_an_extension_that_nbgrader_granted(course, command):
    command("due", "ps", "2027-02-01 17:00", cwd=course)
    command("extend", "ps", "cy", "--days", 1, "--new", cwd=course)
    with book(course) as gradebook:
        key = gradebook.find_assignment("ps").id
        gradebook.db.add(SubmittedAssignment(assignment_id=key, student_id="cy"))
        gradebook.grant_extension("ps", "cy", days=5)
    with editing(course) as notebook:
        notebook.cells.append(nbgrader_cell("written", "more", "Because.", 2))
    assert "these cells now count" in command("build", "--no-run", cwd=course)
    assert "2027-02-06 17:00:00 CST" in command("due", cwd=course)
