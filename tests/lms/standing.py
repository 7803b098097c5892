"""Results on an assignment with 16 points of tests and a written answer worth 4."""

import csv
import io

from gradefit.gradebook.result import Mark, Result, Status, Student


def marked(student, auto, written, assignment="hw1", **more):
    marks = [
        Mark("nb", "test_fit", 16, False, auto, None, 0, awaits_marker=False),
        Mark("nb", "why", 4, True, None, written, 0, awaits_marker=written is None),
    ]
    status = Status.UNMARKED if written is None else Status.GRADED
    return Result(_student(student), assignment, status, 20, 16, marks=marks, **more)


def missing(student):
    return Result(_student(student), "hw1", Status.MISSING, 20, 16)


def stuck(student, problem="the only file is a PDF"):
    return Result(_student(student), "hw1", Status.NEEDS_ATTENTION, 20, 16, problem)


def read_rows(path, delimiter=","):
    text = path.read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def _student(student):
    return Student(student) if isinstance(student, str) else student
