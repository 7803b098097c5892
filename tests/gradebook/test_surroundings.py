"""Held exercises, faults and lost folders: none costs a mark, and none stops the class."""

import csv
import errno
import os
import shutil
import signal
from dataclasses import replace

import pytest
from classroom import hand_in, results, small_course
from nbgrader.api import Gradebook
from nbgrader.coursedir import CourseDirectory

from gradefit.course import Course
from gradefit.errors import GraderFault
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.gradebook.grading import grade_class
from gradefit.gradebook.standings import load_results
from gradefit.gradebook.store_results import may_be_kept
from gradefit.judge import submission
from gradefit.judge.runner import Runner
from gradefit.sandbox import launching, packages

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not launching.CAN_FORK, reason="judges inherit the patches"),
]

HOLDS = {"needs": ("It imports `rare`.", "rare"), "refused": ("It opens <b>a socket</b>.", "")}
FILES = {"out/plot.png": b"picture", "GRADEFIT.json": b"{}", "x" * 300: b"", "out/plot.png/a": b""}
STUDENTS = ("ada", "a?a", "needs", "refused", "writes", "blank", "dies-once", "fails", "dies")


@pytest.fixture(scope="module")
def graded_course(tmp_path_factory):
    """What happens to each student is made up, and goes by their id."""
    folder = tmp_path_factory.mktemp("surroundings")
    course = small_course(folder / "why? 100%20 #1")
    for student in STUDENTS:
        hand_in(course, student, "ps", solved=student != "blank")
    run, read = Runner.run, submission.read_submission

    def made_up_run(runner, notebook, own_files):
        student = own_files.parent.name
        if student == "fails":
            raise GraderFault("The tests broke.")
        if student == "dies" or (student == "dies-once" and not (folder / "died").exists()):
            (folder / ("died" if student == "dies-once" else "other")).touch()
            os.kill(os.getpid(), signal.SIGKILL)
        ran = run(runner, notebook, own_files)
        if student in HOLDS:
            summary, package = HOLDS[student]
            verdict = Verdict("halve", Outcome.HELD, 0, 3, summary, package=package)
            ran.verdicts["test_halve"] = verdict
        if student == "writes":
            ran.written = FILES
        return ran

    def made_up_read(path, released):
        notices = ["It has no work in it."] if path.parent.name == "blank" else []
        return {name: replace(r, notices=notices) for name, r in read(path, released).items()}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Runner, "run", made_up_run)
        patch.setattr(submission, "read_submission", made_up_read)
        grade_class(Course.find(course), ["ps"], confined=False, jobs=1)
    return course


@pytest.fixture
def course(graded_course, tmp_path):
    """Without the students whom every run would try again."""
    faulty = shutil.ignore_patterns("fails", "dies")
    return shutil.copytree(graded_course, tmp_path / graded_course.name, ignore=faulty)


def book(course):
    """The gradebook that nbgrader itself opens."""
    return Gradebook(CourseDirectory(config=Course.find(course).config, root=str(course)).db_url)


def automatic_marks(course):
    with book(course) as gradebook:
        return {s.student_id: s.code_score for s in gradebook.assignment_submissions("ps")}


def test_a_fault_is_tried_twice_and_logged(graded_course):
    now = results(graded_course, "ps")
    assert now["dies-once"].score == 10
    for student in ("fails", "dies"):
        assert now[student].status == "needs_attention"
        assert ".gradefit/faults.log" in now[student].problem
    log = (graded_course / ".gradefit/faults.log").read_text()
    assert log.count("in made_up_run") == 2
    assert log.count("ended with status -9") == 3


def test_a_held_exercise_is_never_a_zero_and_everyone_is_told(course, command):
    printed = command("grade", cwd=course, expect=1)
    assert "by needs are held, because they need the package 'rare'" in printed
    assert "halve by refused is held" in printed
    assert "ps, blank: It has no work in it." in printed
    for options in ([], ["--auto-only"]):
        command("export", "--to", "grades.csv", *options, cwd=course, expect=1)
        rows = csv.DictReader((course / "grades.csv").read_text("utf-8-sig").splitlines())
        found = {r["student_id"]: (r["status"], r["score"], r["auto_score"]) for r in rows}
        assert found["needs"] == found["refused"] == ("unmarked", "", "")
        assert found["blank"] == ("graded", "0", "0")

    command("feedback", cwd=course)
    page = (course / "feedback/needs/ps/sums.html").read_text()
    assert "It imports <code>rare</code>." in page
    assert "not a mark of zero" in page
    assert "What to fix" not in page
    command("report", cwd=course, expect=1)
    report = (course / "reports/ps.html").read_text()
    needs_you = report.partition("Needs you")[2].partition("</section>")[0]
    for words in ("<code>rare</code>", "&lt;b&gt;a socket", "It has no work in it."):
        assert words in needs_you
    assert "written answer" not in needs_you


def test_a_mark_or_the_package_settles_a_hold(course, command, monkeypatch, tmp_path):
    with book(course) as gradebook:
        grade = gradebook.find_grade("test_halve", "sums", "ps", "refused")
        assert (grade.auto_score, grade.needs_manual_grade) == (None, True)
        grade.manual_score, grade.needs_manual_grade = 2, False
        gradebook.db.commit()
    (tmp_path / "site").mkdir()
    (tmp_path / "site/rare.py").write_text("raise SystemExit('it was imported')")
    monkeypatch.setattr(packages, "_import_path", lambda: [str(tmp_path / "site")])
    assert not any(map(packages.is_installed, ("", "rare.part", "../site/rare", "other")))
    command("grade", "--unconfined", cwd=course)
    now = results(course, "ps")
    assert (now["needs"].score, now["refused"].score) == (10, 9)


def test_written_files_reach_the_marker_until_a_regrade(course, command):
    folder = course / "autograded/writes/ps"
    assert (folder / "out/plot.png").read_bytes() == b"picture"
    assert {path.name for path in folder.iterdir()} == {"gradefit.json", "out", "sums.ipynb"}
    (folder / "my-notes.txt").touch()
    command("grade", "--force", "--unconfined", "--student", "writes", cwd=course)
    assert {path.name for path in folder.iterdir()} == {
        "gradefit.json",
        "my-notes.txt",
        "sums.ipynb",
    }


def test_a_written_file_poses_as_nothing():
    posing = ["Sums.IPYNB", "sums.ipynb/x", "Timestamp.txt", "ſubmission_secret.txt", "a\\b", "C:x"]
    posing += ["gradefit.json.", "../x", "/x", "", ".hidden", "nbgrader_config.py", "\udcff", "a\0"]
    assert not list(filter(may_be_kept, posing))
    assert all(map(may_be_kept, ["résultats 1.csv", "figures/fit.png", "config.json"]))


def test_an_exact_id_wins_over_a_pattern(course, command):
    assert Course.find(course).choose_students(STUDENTS, "a*a") == {"ada", "a?a"}
    command("feedback", "--student", "a?a", cwd=course)
    assert [path.name for path in (course / "feedback").iterdir()] == ["a?a"]


@pytest.mark.parametrize("loss", ["link", "empty", "student's link", "student's permission"])
def test_a_folder_out_of_reach_clears_no_mark(course, command, tmp_path, monkeypatch, loss):
    before, marks = results(course, "ps"), automatic_marks(course)
    folder = course / ("submitted/ada" if "student" in loss else "submitted")
    scandir = os.scandir

    def refusing(path):  # root would pass any real permission
        if str(path).startswith(str(folder)):
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    with monkeypatch.context() as patch:
        if "permission" in loss:
            shutil.copytree(folder, tmp_path / "kept")
            patch.setattr(os, "scandir", refusing)
        else:
            folder.rename(tmp_path / "kept")
            folder.mkdir() if loss == "empty" else folder.symlink_to(tmp_path / "nowhere")
        command("grade", cwd=course, expect=2 if loss == "link" else 1)
        if loss != "link":
            now = results(course, "ps")
            assert now["ada"].status == "needs_attention"
            assert load_results(Course.find(course), "ps", "ada") == [now["ada"]]
            assert now["writes"].has_marks == ("student" in loss)
    assert automatic_marks(course) == marks
    folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
    (tmp_path / "kept").rename(folder)
    assert results(course, "ps") == before


def test_a_broken_assignment_stops_no_other(course, command):
    for name in ("broken", "truncated"):
        shutil.copytree(course / "source/ps", course / "source" / name)
        shutil.copytree(course / "submitted/ada/ps", course / "submitted/ada" / name)
    (course / "source/truncated/sums.ipynb").write_text("{")
    (course / "grader_tests").mkdir()
    (course / "grader_tests/broken.py").write_text("import missing_package")
    shutil.rmtree(course / "release")
    for student in ("new", "blocked"):
        shutil.copytree(course / "submitted/ada/ps", course / "submitted" / student / "ps")
    (course / "autograded/blocked").touch()
    for arguments in (["build"], ["grade", "--unconfined"]):
        printed = command(*arguments, cwd=course, expect=2)
        assert "Left out broken. The tests in grader_tests do not work" in printed
        assert "Left out truncated. source/truncated/sums.ipynb is not a notebook" in printed
    assert "blocked: needs_attention. The graded copy cannot be written" in printed
    for arguments in (["feedback"], ["report"], ["export", "--to", "grades.csv"]):
        assert "Left out truncated." in command(*arguments, cwd=course, expect=2)
    for made in ("release/ps/sums.ipynb", "feedback/new/ps/sums.html", "reports/ps.html"):
        assert (course / made).exists()
    assert "new,,,,ps,graded,10" in (course / "grades.csv").read_text("utf-8")


def test_no_gradebook_lands_outside_a_folder_with_an_odd_name(course):
    assert automatic_marks(course)["ada"] == 10
    assert list(course.parent.iterdir()) == [course]
