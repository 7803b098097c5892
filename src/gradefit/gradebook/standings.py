"""Where each student stands on an assignment, from the gradebook and the receipts."""

from dataclasses import replace

from nbgrader import api
from sqlalchemy import select

from gradefit.course import Course
from gradefit.errors import NeedsAttention
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.receipt import Receipt, fingerprint
from gradefit.gradebook.result import Mark, Result, Status, Student
from gradefit.gradebook.rows import AssignmentRows, SubmissionRows
from gradefit.gradebook.timestamps import submission_time
from gradefit.notebooks import cells
from gradefit.release.source import assignment_digest, read_notebooks


def load_results(course: Course, assignment: str) -> list[Result]:
    """One for each student, by id. The caller holds the course's lock."""
    with open_gradebook(course) as gradebook:
        return Standings(course, gradebook, assignment).results()


class Standings:
    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str) -> None:
        self.course, self.assignment = course, assignment
        self.ledger = AssignmentRows(gradebook, assignment)
        self._digest = assignment_digest(course, assignment)
        self.fingerprints = {
            student: fingerprint(course.submitted(student, assignment), self._digest)
            for student in course.submitters(assignment)
        }
        self._cells = {
            (name, cells.grade_id(cell)): (cells.points(cell), not cells.is_test(cell))
            for name, notebook in read_notebooks(course, assignment).items()
            for cell in notebook.cells
            if cells.has_points(cell)
        }

    def receipt(self, student: str) -> Receipt | None:
        """The receipt, if it is for today's submission and tests, and what it lists is there."""
        receipt = Receipt.read(self.course, student, self.assignment)
        if receipt.fingerprint != self.fingerprints[student]:
            return None
        entry = self.ledger.entries.get(student, SubmissionRows(""))
        stored = {cell: row.auto for cell, row in entry.grades.items()}
        expected = {
            (name, c): s for name, scores in receipt.scores.items() for c, s in scores.items()
        }
        folder = self.course.autograded(student, self.assignment)
        present = all((folder / f"{name}.ipynb").is_file() for name in receipt.scores)
        return receipt if receipt.problem or (entry.id and stored == expected and present) else None

    def results(self) -> list[Result]:
        table = api.Student
        columns = (table.id, table.first_name, table.last_name, table.email, table.lms_user_id)
        known = self.ledger.db.execute(select(*columns))
        students = {student: Student(student) for student in self.fingerprints}
        students |= {row[0]: Student(*(value or "" for value in row)) for row in known}
        return [self._result(students[key]) for key in sorted(students)]

    def _result(self, student: Student) -> Result:
        most = sum(points for points, _ in self._cells.values())
        tested = sum(points for points, by_marker in self._cells.values() if not by_marker)
        result = Result(student, self.assignment, Status.MISSING, most, tested)
        if student.id not in self.fingerprints:
            return result
        try:
            receipt = self.receipt(student.id)
            if receipt is None:
                raise NeedsAttention(
                    "Not graded since the submission or the tests last changed: "
                    f"run `gradefit grade {self.assignment}`."
                )
            if receipt.problem:
                raise NeedsAttention(receipt.problem)
            time = submission_time(self.course, self.course.submitted(student.id, self.assignment))
        except NeedsAttention as cause:
            return replace(result, status=Status.NEEDS_ATTENTION, problem=str(cause))

        entry = self.ledger.entries[student.id]
        marks = [
            Mark(
                *cell,
                points,
                by_marker,
                row.auto,
                row.manual,
                row.extra_credit or 0,
                row.needs_marker,
            )
            for cell, (points, by_marker) in self._cells.items()
            for row in [entry.grades[cell]]
        ]
        flagged = any(row.flagged for row in entry.notebooks.values())
        resolved = {m.cell for m in marks if m.manual is not None and not m.awaits_marker}
        result = replace(
            result,
            status=Status.UNMARKED if any(mark.awaits_marker for mark in marks) else Status.GRADED,
            marks=marks,
            comments=entry.comments,
            repairs=receipt.repairs,
            look_again=[cell for cell in receipt.look_again if flagged and cell not in resolved],
            submitted_at=time,
            seconds_late=self.ledger.seconds_late(entry, time),
        )
        penalty = self.course.settings.late.penalty
        return replace(
            result,
            late_penalty=penalty(result.total, result.seconds_late),
            auto_late_penalty=penalty(result.auto_score or 0, result.seconds_late),
        )
