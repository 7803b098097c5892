"""Where each student stands on an assignment, from the gradebook and the receipts."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import timedelta
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from nbgrader import api

from gradefit.course import Course
from gradefit.errors import NeedsAttention
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.digests import assignment_digest
from gradefit.gradebook.hand_ins import HandIns
from gradefit.gradebook.migration import older_digests
from gradefit.gradebook.receipt import Receipt, fingerprints
from gradefit.gradebook.result import Given, Mark, Result, Status, Student
from gradefit.gradebook.rows import AssignmentRows, SubmissionRows, extensions, read_students
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.gradebook.teams import Team, read_teams, whose_counts
from gradefit.gradebook.times import submission_time
from gradefit.notebooks import cells
from gradefit.notebooks.source import read_notebooks

_FILES = ""  # in place of an assignment's digest, for a fingerprint of the files alone


def load_results(course: Course, assignment: str, students: str = "*") -> list[Result]:
    """A result for each student who has that id or matches it as a pattern, in order of id.

    The caller holds the course's lock.
    """
    is_one_id = students != "*" and students in course.submitters(assignment)
    with open_gradebook(course) as gradebook:
        standings = Standings(course, gradebook, assignment, students if is_one_id else None)
        results = standings.results()
    return [r for r in results if r.student.id == students or fnmatchcase(r.student.id, students)]


@dataclass(frozen=True)
class Basis:
    """What an assignment's marks rest on. It is the same for every student, and dear to read."""

    digest: str
    older_digests: set[str]
    cells: dict[tuple[str, str], tuple[float, bool]]  # the points, and whether a person marks it

    @classmethod
    def read(cls, course: Course, gradebook: api.Gradebook, assignment: str) -> "Basis":
        digest = assignment_digest(course, assignment)
        graded = {
            (name, cells.grade_id(cell)): (cells.points(cell), not cells.is_test(cell))
            for name, notebook in read_notebooks(course, assignment).items()
            for cell in notebook.cells
            if cells.has_points(cell)
        }
        return cls(digest, older_digests(course, gradebook, assignment, digest), graded)


NO_TESTS = Basis("", set(), {})  # for reading hand-ins alone, even while the tests are broken


class Standings:
    """Compares what is in submitted/ with what has been graded, for one assignment."""

    def __init__(
        self,
        course: Course,
        gradebook: api.Gradebook,
        assignment: str,
        student: str | None = None,
        teams: Collection[Team] | None = None,
        basis: Basis | None = None,
    ) -> None:
        """With `student`, only their team is read, at a cost that is the same in any class.

        `teams` are taken in place of those in the gradebook.
        """
        self.course, self.assignment, self.gradebook = course, assignment, gradebook
        basis = basis or Basis.read(course, gradebook, assignment)
        digest, self._cells = basis.digest, basis.cells
        waiting = HandIns(course, assignment).waiting_senders()
        self.teams = (  # by member
            read_teams(gradebook.db, assignment, student)
            if teams is None
            else {member: team for team in teams for member in team}
        )
        self.members = self.team(student) if student else ()  # none for the whole class
        # Those for whom a new hand-in, their own or a teammate's, waits to be placed.
        self.unplaced = {member for sender in waiting for member in self.team(sender)}
        # Why, by student. Their marks are kept, and only `grade` would clear them.
        self.out_of_reach = {} if student else self._in_an_empty_folder()
        sent = self._read_hand_ins({digest, *basis.older_digests})
        # By student, whose hand-in counts for them, and its digests with and without the tests.
        self.senders = self._choose_senders({s: found[_FILES] for s, found in sent.items()})
        self.fingerprints = {s: sent[sender][digest] for s, sender in self.senders.items()}
        self.files = {s: sent[sender][_FILES] for s, sender in self.senders.items()}
        self._accepted = {s: sent[sender] for s, sender in self.senders.items()}

    def team(self, student: str) -> Team:
        """The student and any teammates."""
        return self.teams.get(student, (student,))

    def folder(self, student: str) -> Path:
        """The hand-in that counts for the student."""
        return self.course.submitted(self.senders[student], self.assignment)

    def _read_hand_ins(self, digests: set[str]) -> dict[str, dict[str, str]]:
        """By sender, the fingerprints by digest."""
        sent = {}
        for student in self.course.submitters(self.assignment, self.members):
            folder = self.course.submitted(student, self.assignment)
            try:
                sent[student] = fingerprints(folder, {*digests, _FILES})
            except OSError as error:
                self.out_of_reach |= dict.fromkeys(
                    self.team(student),
                    f"The submission's folder cannot be read: {error.strerror}. "
                    "Any marks are kept until it can be.",
                )
        return sent

    def _choose_senders(self, files: dict[str, str]) -> dict[str, str]:
        senders = {student: student for student in files}
        if self.teams:
            log = self._attempt_log(files)
            for team in {self.teams[student] for student in files if student in self.teams}:
                own = {student: files[student] for student in team if student in files}
                try:
                    sender = whose_counts(self.course, self.assignment, log, own)
                    senders |= dict.fromkeys(team, sender)
                except NeedsAttention as doubt:
                    self.out_of_reach |= dict.fromkeys(team, str(doubt))
        return {s: sender for s, sender in senders.items() if s not in self.out_of_reach}

    def _attempt_log(self, senders: Collection[str]) -> AttemptLog:
        if not self.members:
            return AttemptLog.load(self.course, self.assignment)
        log = AttemptLog({}, {}, [])
        for sender in senders:
            log.students |= AttemptLog.load_part(self.course, self.assignment, sender).students
        return log

    def _in_an_empty_folder(self) -> dict[str, str]:
        """Those who were graded, if all of submitted/ is gone, as when its disk is not mounted."""
        if self.course.student_folders("submitted"):
            return {}
        problem = (
            "The folder of submissions is empty or absent, so the marks are kept. Restore it, or "
            "if the work is gone for good, delete its graded copy as well."
        )
        graded = (folder.name for folder in self.course.student_folders("autograded"))
        return {s: problem for s in graded if Receipt.read(self.course, s, self.assignment).scores}

    @cached_property
    def rows(self) -> AssignmentRows:
        return AssignmentRows(self.gradebook, self.assignment, self.members or None)

    def by_hand(self, student: str) -> Given | None:
        """The mark that was given by hand for the files that count for the student."""
        files = self.files.get(student, "")
        marks = (self.rows.adjustments[member].by_hand.get(files) for member in self.team(student))
        return next(filter(None, marks), None)

    def is_ungradable(self, student: str) -> bool:
        """Whether grading was tried on today's submission, and could not be done."""
        receipt = self.receipt(student)
        return bool(receipt and receipt.problem)

    def receipt(self, student: str) -> Receipt | None:
        """The receipt, if it is for today's submission and tests, and what it lists is there."""
        receipt = Receipt.read(self.course, student, self.assignment)
        if receipt.fingerprint not in self._accepted[student].values():
            return None
        if not receipt.has_settings_of(self.course):
            return None
        if receipt.problem:
            return receipt
        submission = self.rows.submissions.get(student, SubmissionRows(""))
        stored = {cell: row.auto for cell, row in submission.grades.items()}
        expected = {
            (name, c): s for name, scores in receipt.scores.items() for c, s in scores.items()
        }
        folder = self.course.autograded(student, self.assignment)
        present = all((folder / f"{name}.ipynb").is_file() for name in receipt.scores)
        return receipt if submission.id and stored == expected and present else None

    def students(self) -> list[Student]:
        """Everyone who is in the gradebook or has handed in, in order of id."""
        students = {key: Student(key) for key in (*self.senders, *self.out_of_reach)}
        students |= read_students(self.rows.db, self.members or None)
        return [students[key] for key in sorted(students)]

    def extension(self, student: str, granted: dict[str, timedelta]) -> timedelta:
        """A team has the longest of its members' extensions."""
        return max(granted.get(member, timedelta()) for member in self.team(student))

    def results(self) -> list[Result]:
        granted = extensions(self.rows)
        return [self._result(student, granted) for student in self.students()]

    def _result(self, student: Student, granted: dict[str, timedelta]) -> Result:
        most = sum(points for points, _ in self._cells.values())
        tested = sum(points for points, by_marker in self._cells.values() if not by_marker)
        result = Result(student, self.assignment, Status.MISSING, most, tested)
        team, sender = self.teams.get(student.id, ()), self.senders.get(student.id, "")
        result = replace(result, team=team, sender=sender)
        extension = self.extension(student.id, granted)
        try:
            if student.id in self.out_of_reach:
                raise NeedsAttention(self.out_of_reach[student.id])
            if student.id in self.unplaced:
                raise NeedsAttention(
                    f"A new hand-in is waiting: run `gradefit grade {self.assignment}`."
                )
            if not sender:
                return result
            if by_hand := self.by_hand(student.id):
                return self._completed(
                    replace(result, status=Status.GRADED, by_hand=by_hand), extension
                )
            return self._completed(self._with_marks(result), extension)
        except NeedsAttention as cause:
            return replace(result, status=Status.NEEDS_ATTENTION, problem=str(cause))

    def _with_marks(self, result: Result) -> Result:
        student = result.student.id
        receipt = self.receipt(student)
        if receipt is None:
            raise NeedsAttention(
                "Not graded since the submission or the tests last changed: "
                f"run `gradefit grade {self.assignment}`."
            )
        if receipt.problem:
            raise NeedsAttention(receipt.problem)
        submission = self.rows.submissions[student]
        marks = self._marks(submission, receipt)
        flagged = any(row.flagged for row in submission.notebooks.values())
        resolved = {m.cell for m in marks if m.manual is not None and not m.awaits_marker}
        return replace(
            result,
            status=Status.UNMARKED if any(mark.awaits_marker for mark in marks) else Status.GRADED,
            marks=marks,
            comments=submission.comments,
            repairs=receipt.repairs,
            notices=receipt.notices,
            is_from_older_engine=receipt.is_from_older_engine,
            has_early=receipt.has_early,
            look_again=[cell for cell in receipt.look_again if flagged and cell not in resolved],
        )

    def _completed(self, result: Result, extension: timedelta) -> Result:
        """The marked result with its lateness and any adjustment."""
        time = submission_time(self.course, self.folder(result.student.id), for_penalty=True)
        late, penalty = self.rows.seconds_late(time, extension), self.course.settings.late.penalty
        return replace(
            result,
            submitted_at=time,
            seconds_late=late,
            late_penalty=penalty(result.total, late),
            auto_late_penalty=penalty(result.auto_total, late),
            adjustment=self.rows.adjustments[result.student.id].added,
        )

    def _marks(self, submission: SubmissionRows, receipt: Receipt) -> list[Mark]:
        marks = []
        for (notebook, cell), (points, by_marker) in self._cells.items():
            row = submission.grades[notebook, cell]
            hold = receipt.held.get(notebook, {}).get(cell)
            scores = (row.auto, row.manual, row.extra_credit or 0)
            awaits_marker = row.needs_marker or (hold is not None and row.manual is None)
            marks.append(Mark(notebook, cell, points, by_marker, *scores, awaits_marker, hold))
        return marks
