"""A class whose results and graded notebooks are given, so that a page's every case is quick."""

from dataclasses import replace

import msgspec
from nbformat.v4 import new_notebook, new_output
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.exercises.verdict import CheckResult, Outcome, Plot, Verdict
from gradefit.gradebook.result import Mark, Result, Status, Student
from gradefit.pages import class_findings, class_report, feedback, feedback_page

EXERCISES = ("slope", "error")  # 40 points each, and 20 for the written answer `why`
LINE = Plot("year", "ppm", [[0, 1], [1, 2.5], [2, 5]], [[0, 2], [2, 4]], [[0, 1], [2, 5]])


def right(name):
    return Verdict(name, Outcome.RIGHT, 40, 40, checks=[CheckResult("Any data", 1, True)])


def wrong(name, points=10, **parts):
    checks = [
        CheckResult("Whole numbers", 0.25, True),
        CheckResult("Uneven data", 0.75, False, "slope(x, y)", "2.0", "0.5", "It is too small."),
    ]
    verdict = Verdict(name, Outcome.PARTLY_RIGHT, points, 40, "1 of 2 checks failed.", checks)
    return replace(verdict, **parts)


def blank(name):
    return Verdict(name, Outcome.NOT_ATTEMPTED, 0, 40, "No answer was found.")


class MadeUpClass:
    def __init__(self, folder, monkeypatch, config=""):
        copy_course(folder, config=config)
        for assignment in ("hw1", "hw2"):
            write_notebook(folder / "source" / assignment / "fit.ipynb", [])
        self.course = Course.find(folder)
        self.results = {}
        self.notebooks = {}
        for module in (feedback, class_report):
            monkeypatch.setattr(module, "load_results", self._load_results)
        for module in (feedback_page, class_report, class_findings):
            monkeypatch.setattr(module, "read_graded", lambda _, id, *__: self.notebooks[id])
            monkeypatch.setattr(module, "verdicts", self._verdicts)

    def _load_results(self, course, assignment, students="*"):
        return list(self.results.values()) if assignment == "hw1" else []

    def _verdicts(self, notebook):
        return msgspec.convert(notebook.metadata.verdicts, dict[str, Verdict])

    def add(self, id, *verdicts, name="", written=20, cells=(), marks=None, code=None, **more):
        """Exercises with no verdict are right. `marks` changes fields of a cell's Mark.

        `code` has answers by exercise. Their cells are numbered 1 and 3.
        """
        by_name = {name: right(name) for name in EXERCISES} | {v.exercise: v for v in verdicts}
        entries = [
            Mark("fit", f"test_{name}", 40, False, verdict.points, None, 0, False)
            for name, verdict in by_name.items()
        ] + [Mark("fit", "why", 20, True, None, written, 0, written is None)]
        entries = [replace(mark, **(marks or {}).get(mark.cell, {})) for mark in entries]
        status = Status.UNMARKED if written is None else Status.GRADED
        student = Student(id, name)
        self.results[id] = Result(student, "hw1", status, 100, 80, marks=entries, **more)
        notebook = self.notebooks[id] = new_notebook()
        for exercise, number in zip(EXERCISES, (1, 3), strict=True):
            source = (code or {}).get(exercise, f"# {id}'s {exercise}")
            answer = nbgrader_cell("answer", exercise, source)
            answer.execution_count = number
            test = nbgrader_cell("test", f"test_{exercise}", "self_check()", 40)
            test.outputs = [new_output("stream", text="the verdict in plain text")]
            notebook.cells += [answer, test]
        notebook.cells += [nbgrader_cell("written", "why", "It bends.", 20), *cells]
        notebook.metadata.verdicts = {
            f"test_{n}": msgspec.to_builtins(v) for n, v in by_name.items()
        }

    def add_without_marks(self, id, problem="", name=""):
        status = Status.NEEDS_ATTENTION if problem else Status.MISSING
        self.results[id] = Result(Student(id, name), "hw1", status, 100, 80, problem)

    def page(self, id):
        return self.course.feedback(id, "hw1") / "fit.html"

    def write_feedback(self, students="*"):
        return feedback.write_batch(self.course, "hw1", students).files

    def write_report(self):
        reports = class_report.write_reports(self.course, ["hw1", "hw2"])
        return class_report.first_to_open(reports).path
