"""The plain CSV: only a graded submission has a score, and text stays text."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from collect.downloads import CANVAS_GRADEBOOK
from lms.standing import marked, missing, read_rows, stuck

from gradefit.gradebook.result import Status, Student

LATE = {
    "submitted_at": datetime(2026, 10, 6, 2, 30, tzinfo=UTC),
    "seconds_late": 9000,
    "late_penalty": 1.85,
    "auto_late_penalty": 1.55,
}
CLASS = [marked("ann", 15.5, 3, **LATE), marked("bo", 10, None), stuck("cy"), missing("di")]
POINTS = ("status", "score", "max_score", "auto_score", "late_penalty")


def exported(course, *options, columns, expect=0):
    course.run("export", *options, "--to", "grades.csv", expect=expect)
    rows = read_rows(course.root / "grades.csv")
    return {row["student_id"]: tuple(row[column] for column in columns) for row in rows}


def test_each_status(course, results):
    results += CLASS
    assert exported(course, columns=(*POINTS, "hours_late", "problem"), expect=1) == {
        "ann": ("graded", "16.65", "20", "15.5", "1.85", "2.5", ""),
        "bo": ("unmarked", "", "20", "10", "0", "", ""),
        "cy": ("needs_attention", "", "20", "", "", "", "the only file is a PDF"),
        "di": ("missing", "", "20", "", "", "", ""),
    }
    assert read_rows(course.root / "grades.csv")[0]["submitted_at"] == "2026-10-06 02:30:00 UTC"


def test_automatic_points_alone(course, results):
    overridden = marked("ed", 10, 4)
    changed = replace(overridden.marks[0], manual=16, awaits_marker=True)
    results += [*CLASS, replace(overridden, status=Status.UNMARKED, marks=[changed])]
    assert exported(course, "--auto-only", columns=POINTS, expect=1) == {
        "ann": ("graded", "13.95", "16", "15.5", "1.55"),
        "bo": ("graded", "10", "16", "10", "0"),
        "cy": ("needs_attention", "", "16", "", ""),
        "di": ("missing", "", "16", "", ""),
        "ed": ("unmarked", "", "16", "16", "0"),  # the work changed under a marker's override
    }


def test_one_assignment_or_all(course, results):
    results += [marked("ann", 0, 0), marked("bo", 16, 4, assignment="hw2")]
    columns = ("assignment", "score")
    assert exported(course, columns=columns) == {"ann": ("hw1", "0"), "bo": ("hw2", "20")}
    assert exported(course, "hw2", columns=columns) == {"bo": ("hw2", "20")}


def test_text_stays_text_in_excel(course, results):
    results += [
        stuck(Student("=1+1", "+Zoë", "-王", "@x"), problem=" =cmd|'/c calc'!A1"),
        marked(Student("bo", 'Bo "B"\nJr', "Lee, III"), 0, -1),
    ]
    columns = ("first_name", "last_name", "email", "problem", "score")
    assert exported(course, columns=columns, expect=1) == {
        "'=1+1": ("'+Zoë", "'-王", "'@x", "' =cmd|'/c calc'!A1", ""),
        "bo": ('Bo "B"\nJr', "Lee, III", "", "", "-1"),
    }
    assert (course.root / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent_id,")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("gradebook.db", "ends in .csv"),
        ("nbgrader_config.py", "ends in .csv"),
        ("link.csv", "ends in .csv"),
        ("source/hw1/data.csv", "source/"),
        ("release/hw1/grades.csv", "release/"),
        ("submitted/ann/hw1/data.csv", "submitted/"),
        ("canvas.csv", "--into"),
    ],
)
def test_nothing_of_value_is_overwritten(course, target, cause):
    course.write(course.root, {"source/hw1/data.csv": "x,y", "canvas.csv": CANVAS_GRADEBOOK})
    (course.root / "link.csv").symlink_to("gradebook.db")
    assert cause in course.refused("export", "--to", target)


@pytest.mark.parametrize("options", ["", "--term", "--into canvas.csv"])
def test_only_an_untouched_export_is_replaced(course, results, options):
    results += [marked(student, 10, 1) for student in ("101", "102", "103")]
    sheet = "id,question,answer,points,out_of,comment\na-b-c,why,Because.,3,4,Good\n"
    course.write(course.root, {"canvas.csv": CANVAS_GRADEBOOK, "sheet.csv": sheet, "out.csv": ""})
    export, out = ("export", "hw1", *options.split(), "--to"), course.root / "out.csv"
    assert "someone's work" in course.refused(*export, "sheet.csv")
    assert (course.root / "sheet.csv").read_text() == sheet

    course.run(*export, out)
    (course.root / ".gradefit/exported-files.txt").unlink()  # as after an upgrade
    course.run(*export, out)
    results[0] = marked("101", 10, 3.5)
    course.run(*export, out)
    edited = out.read_bytes().replace(b"13.5", b"14.5")
    assert edited != out.read_bytes()
    out.write_bytes(edited)
    assert "someone's work" in course.refused(*export, out)
    assert out.read_bytes() == edited
