"""From a platform's download through real grading to the grade files."""

from collect.downloads import CANVAS_GRADEBOOK, NOTEBOOK, blackboard, zipped
from lms.standing import read_rows
from support import gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook

ANSWER = "### BEGIN SOLUTION\nslope = {}\n### END SOLUTION"
COLUMNS = ("status", "score", "late_penalty")


def notebook(path, slope):
    answer = nbgrader_cell("answer", "slope", ANSWER.format(slope))
    write_notebook(path, [answer, nbgrader_cell("test", "test_slope", "assert slope == 2", 20)])
    return path.read_bytes()


def test_download_to_upload(course):
    course.configure(timezone="America/Chicago", late_percent_per_day=10)
    (course.root / "source/hw2/descent.ipynb").unlink()
    right = notebook(course.root / "source/hw1" / NOTEBOOK, 2)
    wrong = notebook(course.downloads / "wrong.ipynb", 3)
    download = {
        blackboard("alee", "10-05-09-00-00"): wrong,
        blackboard("alee", "10-05-23-58-00", "work.zip"): zipped({"hw/mine (1).ipynb": right}),
        blackboard("zmuller", "10-06-00-01-00"): right,
        blackboard("boneil", "10-05-10-00-00", "scan.pdf"): "%PDF-1.7",
    }
    course.collect(
        download, "--roster", course.file("class.csv", "id,name\nalee,Ann Lee\ncy,Cy"), expect=1
    )
    with open_gradebook(Course.find(course.root)) as gradebook:
        gradebook.add_assignment("hw1", duedate="2026-10-06 04:59:00 UTC")  # 23:59 in Chicago
    gradefit("grade", cwd=course.root, expect=1)

    assert "PDF" in course.run("export", "--to", "grades.csv", expect=1)
    rows = read_rows(course.root / "grades.csv")
    assert {row["student_id"]: tuple(row[column] for column in COLUMNS) for row in rows} == {
        "alee": ("graded", "20", "0"),
        "zmuller": ("graded", "18", "2"),
        "boneil": ("needs_attention", "", ""),
        "cy": ("missing", "", ""),
    }

    into = course.file("canvas.csv", CANVAS_GRADEBOOK)
    course.run("export", "--into", into, "--to", "upload.csv", expect=1)
    assert [row["HW1 (701)"] for row in read_rows(course.root / "upload.csv")] == ["20", "18"]
