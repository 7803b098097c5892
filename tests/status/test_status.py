"""`gradefit status`, through a week of one small class."""

import os
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest
from classroom import book, hand_in, small_course
from support import copy_course, gradefit, nbgrader_cell, write_notebook
from typer.testing import CliRunner

from gradefit.cli.app import app
from gradefit.course import Course
from gradefit.files import read_files_in

BRIGHTSPACE = "Username,ps Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """ada waits for a marker, bo left it blank, cy is missing, and nobody has started `later`."""
    course = small_course(tmp_path_factory.mktemp("status") / "course", written=True)
    write_notebook(course / "source/later/a.ipynb", [nbgrader_cell("written", "why", "So.", 1)])
    hand_in(course, "ada", "ps")
    hand_in(course, "bo", "ps", {"why": None})
    with book(course) as gradebook:
        gradebook.add_student("cy")
    return course, gradefit("grade", cwd=course, expect=0).stdout


@pytest.fixture
def course(graded, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(graded[0], tmp_path / "course"))
    return tmp_path / "course"


def run(command):
    done = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    return [" ".join(line.split()) for line in done.stdout.splitlines() if line]


def line(label):
    [found] = [each for each in run("status ps") if each.startswith(label)]
    return found.removeprefix(label).strip()


def follow():
    """Run each command that it names, until there is none."""
    followed = []
    while (step := line("Next")).startswith("gradefit "):
        assert step not in followed
        followed.append(step)
        run(step.removeprefix("gradefit "))
    return followed


def mark(course, points):
    with book(course) as gradebook:
        grade = gradebook.find_grade("why", "sums", "ps", "ada")
        grade.manual_score, grade.needs_manual_grade = points, False
        gradebook.db.commit()


def test_a_class_with_links_is_led_to_publish_once_the_due_date_has_passed(course):
    mark(course, 1)
    run("links --to links.csv")
    run("due ps '2999-01-01 12:00 UTC'")
    assert follow() == ["gradefit export ps --to ps-grades.csv"]
    run("due ps '2020-01-01 12:00 UTC'")
    assert follow() == ["gradefit publish ps"]
    assert "gradefit serve" in line("Published")


def test_only_assignments_in_use_have_missing_students(course, graded):
    assert run("status") == [
        "ps",
        "Handed in 2 of 3; missing: cy",
        "Graded 1 final, 1 provisional",
        "Waiting 1 written answer to mark",
        "Feedback 2 not written",
        "Grade file 1 not exported",
        "Next gradefit mark ps",
        "Then gradefit feedback ps",
        "Then gradefit export ps --to ps-grades.csv",
        "Nothing is handed in yet for later.",
    ]
    assert " ps " in graded[1] and "later" not in graded[1]


def test_a_changed_mark_outdates_all_that_was_returned_and_the_clock_does_not(course):
    mark(course, 7)
    (course / "class.csv").write_text(f"{BRIGHTSPACE}#ada,,#\n#bo,,#\n")
    exports = [
        "export ps --into class.csv --to upload.csv",
        "feedback ps --zip 'for them.zip'",
        "export --to term.csv --term",
    ]
    for command in exports:
        run(command)
    for path in course.rglob("*"):
        os.utime(path, (1e9, 1e9) if "feedback" in path.parts else None)
    assert follow() == []

    mark(course, 8)
    assert line("Feedback zip") == "for them.zip: 1 up to date, 1 out of date (ada)"
    assert sum("1 out of date (ada)" in each for each in run("status")) == 4
    mark(course, 7)
    assert follow() == []
    mark(course, 8)
    assert follow() == [f"gradefit {command}" for command in exports]

    (course / "term.csv").unlink()
    assert not any("term.csv" in each for each in run("status"))


def test_a_comment_outdates_the_feedback_alone(course):
    mark(course, 7)
    assert len(follow()) == 2
    with book(course) as gradebook:
        gradebook.find_comment("why", "sums", "ps", "ada").manual_comment = "Say why."
        gradebook.db.commit()
    assert follow() == ["gradefit feedback ps"]


def test_one_students_zip_leaves_the_others_as_they_were(course):
    run("feedback ps --zip all.zip")
    mark(course, 7)
    run("feedback ps --student bo --zip bo.zip")
    assert line("Feedback zip") == "bo.zip: 1 up to date, 1 out of date (ada)"


def test_a_student_whom_the_grade_file_lacks_is_not_called_returned(course):
    mark(course, 7)
    (course / "class.csv").write_text(f"{BRIGHTSPACE}#ada,,#\n")
    run("export ps --into class.csv --to upload.csv")
    assert line("Grade upload") == "upload.csv: 1 up to date, 1 left out (bo)"


def test_a_grade_that_no_longer_holds_is_not_forgotten_on_the_platform(course):
    mark(course, 7)
    (course / "class.csv").write_text(f"{BRIGHTSPACE}#ada,,#\n#bo,,#\n")
    export = "export ps --into class.csv --to upload.csv"
    run(export)
    (course / "submitted/bo").rename(course / "away")
    assert line("Note").startswith("Download the --into file again")
    assert any("no longer holds, and they have no new one: bo." in each for each in run(export))
    assert not any("no longer holds" in each for each in run(export))
    assert line("Grade upload") == "upload.csv: 1 up to date, 1 left with an old grade (bo)"
    (course / "away").rename(course / "submitted/bo")
    run(export)
    assert line("Grade upload") == "upload.csv: 2 up to date"


def test_automatic_marks_hold_until_there_is_a_final_one(course):
    run("export ps --auto-only --to grades.csv")
    assert line("Grade file") == "grades.csv: 1 up to date, 1 out of date (bo)"
    mark(course, 0)
    assert line("Grade file") == "grades.csv: 2 out of date (ada, bo)"


def test_new_work_is_told_from_work_that_needs_a_person(course):
    mark(course, 7)
    follow()
    hand_in(course, "ada", "ps", {"why": "On second thoughts, no."})
    hand_in(course, "bo", "ps", {"why": None, "double": "double = lambda x: 2 * x"})
    (hand_in(course, "cy", "ps") / "sums.ipynb").write_text("")
    hand_in(course, "di", "ps", {"why": None, "halve": "import no_such_package"})
    assert (line("Waiting"), line("Next")) == ("4 to grade", "gradefit grade ps")
    gradefit("grade", cwd=course, expect=1)
    assert "1 to look at again" in line("Waiting") and "grade" not in line("Waiting")
    assert line("Attention").startswith("cy: ")
    assert line("Feedback") == "2 out of date (ada, bo), 1 not written"  # bo's mark is the same


def test_a_teams_answer_waits_once(course):
    run("team ps ada cy")
    gradefit("grade", cwd=course, expect=0)
    assert line("Graded") == "1 final, 2 provisional"
    assert line("Waiting") == "1 written answer to mark"


def test_it_writes_nothing_and_waits_for_no_lock(course):
    with closing(sqlite3.connect(course / "gradebook.db", isolation_level=None)) as db:
        db.execute("DROP TABLE gradefit_migrated_digests")  # which other commands would put back
        with Course.find(course).locked():
            before = read_files_in(course)
            db.execute("BEGIN IMMEDIATE")
            assert "1 final" in gradefit("status", cwd=course / "source", expect=0).stdout
            assert read_files_in(course) == before


def test_a_fresh_course_gets_no_gradebook(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_course(tmp_path / "what? 100%", "hw1"))
    before = set(tmp_path.rglob("*"))
    assert run("status")[-1] == "Next, once work is in: gradefit collect hw1 DOWNLOAD"
    assert set(tmp_path.rglob("*")) == before
    hand_in(tmp_path / "what? 100%", "ada", "hw1")
    before = set(tmp_path.rglob("*"))
    assert run("status")[-1] == "Next gradefit grade hw1"
    assert set(tmp_path.rglob("*")) == before


def test_a_damaged_gradebook_is_named(course):
    (course / "gradebook.db").write_text("not a database" * 100)
    assert "The gradebook cannot be read" in gradefit("status", cwd=course, expect=2).stderr
