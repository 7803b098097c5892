"""Teams: one hand-in, graded and marked once, for every member."""

import csv
import shutil

import pytest
from classroom import book, hand_in, results, small_course
from support import gradefit

from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.grading import needs_grading, store_judged
from gradefit.gradebook.standings import Standings
from gradefit.judge.graded import Judged

CONFIG = 'c.Gradefit.timezone = "UTC"\nc.Gradefit.late_percent_per_day = 10'
ESSAY = (
    "A purple walrus once told me that doubling any number and then halving it again brings you "
    "home, which is why my grandmother never trusted squares on a rainy Tuesday in Lisbon."
)
NAMES = {"ada": "Ada King", "bo": "Bo Lee", "cy": "Cy Young", "di": "Di Lee"}


def send(course, student, day, **answers):
    folder = hand_in(course, student, "ps", answers)
    (folder / "timestamp.txt").write_text(f"2027-02-0{day} 12:00:00 UTC")
    return folder


def give(course, student, points, comment=None):
    """Mark the written answer as formgrader does."""
    with book(course) as gradebook:
        grade = gradebook.find_grade("why", "sums", "ps", student)
        grade.manual_score, grade.needs_manual_grade = points, False
        gradebook.find_comment("why", "sums", "ps", student).manual_comment = comment
        gradebook.db.commit()


def scores(course):
    """gradefit's, once it is known that nbgrader has the same."""
    ours = {student: result.score for student, result in results(course, "ps").items()}
    with book(course) as gradebook:
        for each in gradebook.assignment_submissions("ps"):
            if (score := ours[each.student_id]) is not None:
                assert each.score - (each.late_submission_penalty or 0) == pytest.approx(score)
                assert not each.needs_manual_grade
    return ours


def comments(course):
    return {s: text for s, r in results(course, "ps").items() for text in r.comments.values()}


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    """Ada has 7 + 4, and Bo, a day later, 10 + 9. Cy and Di have handed nothing in."""
    course = small_course(tmp_path_factory.mktemp("course"), CONFIG, written=True)
    with book(course) as gradebook:
        for student, name in NAMES.items():
            first, last = name.split()
            address = f"{first[0]}{last}@example.edu".lower()
            gradebook.add_student(student, first_name=first, last_name=last, email=address)
    send(course, "ada", 1, halve="def halve(x): return x", why="A first thought.")
    send(course, "bo", 2, why=ESSAY)
    gradefit("grade", cwd=course, expect=0)
    give(course, "ada", 4, "Thin.")
    give(course, "bo", 9, "Good.")
    return course


@pytest.fixture(scope="module")
def teamed(alone, tmp_path_factory):
    course = shutil.copytree(alone, tmp_path_factory.mktemp("teamed") / "course")
    made = gradefit("team", "ps", "king, ADA", "blee", "cyoung@example.edu", cwd=course, expect=0)
    assert "Run `gradefit grade ps`" in made.stdout
    graded = gradefit("grade", cwd=course, expect=0)
    assert ["ps", "1", "3", "0", "0", "1"] in [row.split()[:6] for row in graded.stdout.split("\n")]
    return course


@pytest.fixture
def course(teamed, tmp_path):
    return shutil.copytree(teamed, tmp_path / "course")


def test_the_latest_hand_in_and_its_marks_count_for_every_member(course, command):
    assert scores(course) == {"ada": 19, "bo": 19, "cy": 19, "di": None}
    assert comments(course) == dict.fromkeys(["ada", "bo", "cy"], "Good.")
    assert "19; 19; 19" in command("team", "ps", cwd=course)
    command("export", "--to", "grades.csv", cwd=course)
    with (course / "grades.csv").open(encoding="utf-8-sig") as file:
        assert [row["score"] for row in csv.DictReader(file)] == ["19", "19", "19", ""]
    command("feedback", "--student", "Cy Young", cwd=course)
    page = (course / "feedback/cy/ps/sums.html").read_text()
    assert "Good." in page and "purple walrus" in page
    command("replay", "ps", "young cy", "--to", "../replay", cwd=course)


def test_undoing_a_team_brings_back_each_members_own_marks(course, command):
    said = command("team", "ps", "cy", "--undo", cwd=course)
    assert "counts for ada, cy, so their marks and comments are set aside" in said
    give(course, "ada", 8)  # by a marker who still has the team's answer open
    said = gradefit("grade", cwd=course, expect=0).stdout
    assert "counts for ada, so their marks" in said and "ps-dropped-marks.txt" in said
    assert "ada\tsums\twhy\tmark: 8" in (course / "reports/ps-dropped-marks.txt").read_text()
    assert scores(course) == {"ada": 11, "bo": 19, "cy": None, "di": None}
    assert comments(course) == {"ada": "Thin.", "bo": "Good."}
    with book(course) as gradebook:
        assert gradebook.find_submission("ps", "cy").score == 0
    command("team", "ps", "ada", "bo", cwd=course)
    gradefit("grade", cwd=course, expect=0)
    assert scores(course) == {"ada": 18, "bo": 19, "cy": None, "di": None}


def test_a_mark_given_while_grade_runs_is_the_one_set_aside(course, command):
    command("team", "ps", "cy", "--undo", cwd=course)
    give(course, "ada", 8)
    found = Course.find(course)
    with open_gradebook(found) as gradebook:
        standing = Standings(found, gradebook, "ps")
        assert needs_grading(standing, "ada", early=False) and standing.rows.submissions
        give(course, "ada", 6)
        store_judged(standing, "ada", Judged(problem="It cannot be graded."))
    assert "ada\tsums\twhy\tmark: 6" in (course / "reports/ps-dropped-marks.txt").read_text()


def test_a_member_who_comes_back_gets_the_mark_that_the_team_has_now(course, command):
    command("team", "ps", "bo", "cy", cwd=course)
    gradefit("grade", cwd=course, expect=0)
    for member in ("bo", "cy"):
        give(course, member, 5, "On second thoughts.")
    command("team", "ps", "ada", "bo", "cy", cwd=course)
    gradefit("grade", cwd=course, expect=0)
    assert scores(course) == {"ada": 15, "bo": 15, "cy": 15, "di": None}
    assert comments(course)["ada"] == "On second thoughts."


def test_a_change_that_is_taken_back_before_grading_changes_nothing(course, command):
    give(course, "ada", 6, "Did less.")
    command("team", "ps", "ada", "di", cwd=course)
    assert results(course, "ps")["ada"].status == "needs_attention"
    assert "set aside" not in command("team", "ps", "ada", "bo", "cy", cwd=course)
    assert scores(course) == {"ada": 16, "bo": 19, "cy": 19, "di": None}
    assert comments(course)["ada"] == "Did less."


def test_any_members_new_hand_in_is_looked_at_again_once(course, command):
    send(course, "cy", 3, why="Second thoughts.")
    gradefit("grade", "--student", "ada", cwd=course, expect=1)
    found = results(course, "ps")
    assert {(r.sender, r.status, r.total) for r in found.values() if r.team} == {
        ("cy", "unmarked", 19)
    }
    give(course, "bo", 5)
    command("grade", cwd=course)
    assert scores(course) == {"ada": 15, "bo": 15, "cy": 15, "di": None}


def test_a_team_has_one_lateness_with_its_longest_extension(course, command):
    command("due", "ps", "2027-01-31 12:00", cwd=course)
    assert scores(course) == {"ada": 15.2, "bo": 15.2, "cy": 15.2, "di": None}
    command("extend", "ps", "cy", "--days", 1, cwd=course)
    assert scores(course) == {"ada": 17.1, "bo": 17.1, "cy": 17.1, "di": None}
    again = shutil.copytree(course / "submitted/bo/ps", course / "submitted/cy/ps")
    (again / "timestamp.txt").write_text("2027-02-09 12:00:00 UTC")
    assert scores(course)["cy"] == 17.1


def test_hand_ins_that_cannot_be_put_in_order_wait_for_a_choice(course, command):
    (course / "submitted/ada/ps/timestamp.txt").unlink()
    said = command("grade", cwd=course, expect=1)
    assert "nothing says which is the latest" in said
    assert "Everything is up to date" not in said
    for members in (["ada", "bo", "cy"], []):
        assert "nothing says which is the latest" in command("team", "ps", *members, cwd=course)
    assert set(scores(course).values()) == {None}
    command("collect", "ps", "submitted/bo/ps", "--student", "bo", cwd=course)
    assert scores(course) == {"ada": 19, "bo": 19, "cy": 19, "di": None}


def test_a_file_that_is_recorded_for_any_member_counts(course, command):
    said = command("collect", "ps", "submitted/ada/ps", "--student", "Cy Young", cwd=course)
    assert "replaces the hand-in by bo" in said
    assert "A first thought." in (course / "submitted/bo/ps/sums.ipynb").read_text()


def test_a_team_is_not_listed_as_copying_but_a_copier_is(course, command):
    command("report", cwd=course)
    assert "walrus" not in (course / "reports/ps.html").read_text()
    send(course, "di", 3, why=ESSAY)
    gradefit("grade", cwd=course, expect=0)
    command("report", cwd=course)
    assert (course / "reports/ps.html").read_text().count("walrus") == 2


def test_bad_teams_change_nothing(course, command):
    before = (course / "gradebook.db").read_bytes()
    for arguments, cause in [
        (["ada", "Ada King"], "two students or more"),
        (["ada", "Bo Leee"], "Did you mean Bo Lee (bo)"),
        (["ada", "../x", "--new"], "cannot name a folder"),
        (["di", "--undo"], "Not in a team"),
        (["--undo"], "Name a member"),
        (["--from", "absent.csv"], "no file"),
    ]:
        assert cause in command("team", "ps", *arguments, cwd=course, expect=2)
    assert (course / "gradebook.db").read_bytes() == before


def test_a_full_name_makes_no_second_student(course, command):
    collect = ("collect", "ps", "submitted/ada/ps", "--student")
    command(*collect, "Di Lee", cwd=course)
    assert "--new" in command(*collect, "Ed Poe", cwd=course, expect=2)
    command(*collect, "ed", "--new", cwd=course)
    assert {path.name for path in (course / "submitted").iterdir()} == {"ada", "bo", "di", "ed"}


def test_one_members_score_is_adjusted(course, command):
    command(
        "adjust", "ps", "Cy Young", "--by", -3, "--comment", "Away <b>all</b> week.", cwd=course
    )
    command("grade", cwd=course)
    assert scores(course) == {"ada": 19, "bo": 19, "cy": 16, "di": None}
    command("feedback", cwd=course)
    pages = {s: (course / f"feedback/{s}/ps/sums.html").read_text() for s in ("bo", "cy")}
    assert "by -3. Away &lt;b&gt;" in pages["cy"] and "<b>16</b>" in pages["cy"]
    assert "Away" not in pages["bo"]
    command("report", cwd=course)
    report = (course / "reports/ps.html").read_text()
    assert (report.count("adjusted by -3"), report.count("hand-in by bo")) == (1, 2)
    for arguments in (["--by", "nan"], ["--by", 21], ["--to", 5], [], ["--by", 1, "--undo"]):
        command("adjust", "ps", "cy", *arguments, cwd=course, expect=2)
    command("adjust", "ps", "di", "--to", 5, cwd=course, expect=2)
    command("adjust", "ps", "cy", "--undo", cwd=course)
    assert scores(course)["cy"] == 19
    assert "1 out of date (cy)" in command("status", cwd=course)


def test_a_pdf_is_marked_by_hand_until_other_files_come(course, command):
    (course / "work.pdf").write_text("%PDF-1.7")
    command("collect", "ps", "work.pdf", "--student", "di", cwd=course)
    assert "First run" in command("adjust", "ps", "di", "--to", 15, cwd=course, expect=2)
    gradefit("grade", cwd=course, expect=1)
    command("adjust", "ps", "di", "--to", 15, "--comment", "From the PDF.", cwd=course)
    command("grade", "--force", "--student", "di", cwd=course)
    assert scores(course)["di"] == 15
    for options, score in (([], ",15,20,"), (["--auto-only"], ",7.5,10,")):
        command("export", "--to", f"{len(options)}.csv", *options, cwd=course)
        assert f"ps,graded{score}" in (course / f"{len(options)}.csv").read_text()
    command("export", "--exercises", "--to", "term.csv", cwd=course)
    command("feedback", cwd=course)
    assert "From the PDF." in (course / "feedback/di/ps/sums.html").read_text()
    command("report", cwd=course)
    assert "marked by hand" in (course / "reports/ps.html").read_text()
    assert "out of date" not in command("status", cwd=course)

    command("team", "ps", "cy", "di", cwd=course)
    command("grade", cwd=course)
    assert scores(course) == {"ada": 19, "bo": 19, "cy": 15, "di": 15}
    (course / "submitted/di/ps/work.pdf").write_text("%PDF-2.0")
    assert scores(course)["di"] is None
    (course / "submitted/di/ps/work.pdf").write_text("%PDF-1.7")
    command("adjust", "ps", "cy", "--undo", cwd=course)
    assert scores(course) == {"ada": 19, "bo": 19, "cy": None, "di": None}
