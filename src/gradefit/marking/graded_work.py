"""The class's answers, read from the graded notebooks while `grade` may be rewriting them."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

import msgspec
from nbgrader.api import Gradebook

from gradefit.course import Course
from gradefit.exercises.verdict import Verdict
from gradefit.files import stamps
from gradefit.gradebook.receipt import FILE_NAME, Receipt
from gradefit.gradebook.standings import NO_TESTS, Standings
from gradefit.gradebook.teams import read_teams
from gradefit.marking.questions import Question
from gradefit.pages.class_findings import kind_of
from gradefit.pages.cores import on_every_core
from gradefit.selfcheck.fonts import HAN

_Cells = list[dict[str, Any]]  # as plain JSON, which is read in two thirds of the time


@dataclass(frozen=True)
class Work:
    """One student's answer to one question."""

    digest: str  # as in the receipt
    text: str
    is_code: bool
    attachments: dict[str, dict[str, str]]
    group: str  # the same for identical answers
    hold: str  # why the tests gave it no mark
    look_again: bool  # it changed under a mark or a comment
    hand_in: str  # as in the receipt
    kind: str  # the same for unexplained wrong answers with the same results; else ""
    problem: str  # what the tests first found wrong with such an answer


class GradedWork:
    """One assignment's answers. A student's are read again only when their receipt changes."""

    def __init__(self, course: Course, assignment: str, questions: list[Question]) -> None:
        self._course, self._assignment, self._questions = course, assignment, questions
        self._known: dict[str, tuple[bytes, dict[str, Work]]] = {}
        self._graded = str(course.step("autograded"))  # a Path is too slow to join at each look
        self.readings = 0  # how often a student's answers have been read
        self._hand_ins: dict[str, str] = {}  # the fingerprints of those that count now
        self._looked_at: object = None

    def of(self, student: str) -> dict[str, Work]:
        """By the question's key. Empty unless grading has finished with this student."""
        receipt = self._receipt_bytes(student)
        if student not in self._known or self._known[student][0] != receipt:
            try:
                answers = self._read(student)
            except (OSError, ValueError, KeyError, TypeError):
                return {}
            # `grade` changes the receipt before it touches a notebook.
            if self._receipt_bytes(student) != receipt:
                return {}
            self._known[student] = (receipt, answers)
            self.readings += 1
        return self._known[student][1]

    def look_for_hand_ins(self, gradebook: Gradebook) -> None:
        """Read again what counts for each student, if that may have changed."""
        course, name = self._course, self._assignment
        folders = (course.submitted(student, name) for student in course.submitters(name))
        # A file that is edited in place leaves its folder's stamp, and shows once it is graded.
        now = (stamps(folders), read_teams(gradebook.db, name), self.readings)
        if now != self._looked_at:
            self._hand_ins = Standings(course, gradebook, name, basis=NO_TESTS).files
            self._looked_at = now

    def is_replaced(self, student: str) -> bool:
        """Whether, at the last look, other work counted than was graded, as after `collect`."""
        _, answers = self._known.get(student, (b"", {}))
        now = self._hand_ins.get(student)
        return bool(now) and any(work.hand_in not in ("", now) for work in answers.values())

    def read_ahead(self, students: list[str]) -> int:
        """Read these students' answers. Returns how many of them have none yet."""

        def read(student: str) -> tuple[bytes, dict[str, Work]] | None:
            return self._known[student] if self.of(student) else None

        found = on_every_core(self._course, read, students, f"Reading {self._assignment}")
        known = {student: answers for student, answers in found if answers}
        self._known |= known
        return len(students) - len(known)

    def _receipt_bytes(self, student: str) -> bytes:
        path = f"{self._graded}/{student}/{self._assignment}/{FILE_NAME}"
        try:
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                return file.read()
        except OSError:
            return b""

    def _read(self, student: str) -> dict[str, Work]:
        receipt = Receipt.read(self._course, student, self._assignment)
        if not receipt.fingerprint or receipt.problem:
            return {}
        folder = self._course.autograded(student, self._assignment)
        found = {}
        for name, scores in receipt.scores.items():
            cells = json.loads((folder / f"{name}.ipynb").read_bytes())["cells"]
            for question in self._questions:
                if question.notebook == name and question.cell in scores:
                    found[question.key] = _work(question, cells, receipt, student)
        return found


def _words(text: str) -> list[str]:
    """A space or a line break beside a Chinese character changes nothing."""
    return HAN.sub(r" \g<0> ", text).split()


def _work(question: Question, cells: _Cells, receipt: Receipt, student: str) -> Work:
    own = list(filter(question.is_answered_in, cells))
    text = "\n\n".join("".join(cell["source"]) for cell in own)
    attachments = {k: v for cell in own for k, v in cell.get("attachments", {}).items()}
    is_code = any(cell["cell_type"] == "code" for cell in own)
    digest = receipt.work[question.notebook][question.cell]
    # Code means what the student's other cells make it mean, and the digest covers those.
    same = [digest] if is_code or question.is_task else [_words(text), attachments]
    hold = receipt.held.get(question.notebook, {}).get(question.cell)
    return Work(
        digest,
        text,
        is_code,
        attachments,
        hashlib.sha256(json.dumps(same).encode()).hexdigest()[:16],
        hold.reason if hold else "",
        not {question.cell, question.answer_cell}.isdisjoint(receipt.look_again),
        receipt.hand_in,
        *_unexplained(question, cells, student),
    )


def _unexplained(question: Question, cells: _Cells, student: str) -> tuple[str, str]:
    for metadata in (cell["metadata"] for cell in cells):
        if "gradefit" in metadata and metadata.get("nbgrader", {}).get("grade_id") == question.cell:
            verdict = msgspec.convert(metadata["gradefit"]["verdict"], Verdict)
            if kind := kind_of(verdict, student):
                problems = (check.problem for check in verdict.checks if check.problem)
                return kind, next(problems, verdict.summary).partition("\n")[0]
    return "", ""
