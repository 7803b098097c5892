"""Deciding what to send to Canvas for each student, and sending it."""

import hashlib
import math
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from gradefit import terminal
from gradefit.course import Course
from gradefit.gradebook.result import Result, Status, Student, number_text, rounded
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.lms.canvas_api.client import CallFailed, CanvasClient
from gradefit.lms.canvas_api.link import CanvasLink, Collected, Posted
from gradefit.lms.canvas_api.objects import CanvasAssignment, CanvasSubmission
from gradefit.lms.person import Platform

# A page's name holds a digest, so Canvas itself tells what it has, even after a kill.
_PAGE_NAME = re.compile(r"-feedback-([0-9a-f]{8})")


class Skip(Enum):
    """Why nothing is sent for a student, as the instructor is told it."""

    UP_TO_DATE = "Already up to date: {count}."
    EXCUSED = "Left alone, excused: {people}."
    MISSING = "Left alone, missing: {people}."
    LEFT = "Left alone, no longer in the Canvas course: {people}."
    NOT_IN_CANVAS = "Left alone, as Canvas has not assigned it to them: {people}."
    UNMARKED = "Left alone, unmarked: {people}. Run `gradefit mark`."
    NEEDS_ATTENTION = "Left alone, needs attention: {people}. `gradefit grade` says why."
    NOT_COLLECTED = (
        "Left alone, as Canvas has newer work or another due date: {people}. "
        "Collect with --canvas, and grade again."
    )
    CHANGED_IN_CANVAS = (
        "Left alone, as someone set the grade in Canvas: {people}. "
        "To replace it, add --overwrite with the student's id."
    )
    CHARGED_TWICE = (
        "Left alone, as both gradefit and Canvas would take off points for lateness: {people}. "
        "Turn off one of the two late policies."
    )
    CHARGED_DESPITE_EXTENSION = (
        "Left alone, as Canvas would take off points despite the later date that was set here: "
        "{people}. Give that date in Canvas too, and collect again."
    )
    CHARGED_UNEQUALLY = (
        "Left alone, as Canvas would charge each member of their team by their own hand-in: "
        "{people}. Use gradefit's late policy in place of Canvas's."
    )
    NO_PAGE = "Left alone, with no feedback page: {people}. `gradefit feedback` says why."


_HARMLESS = {Skip.UP_TO_DATE, Skip.EXCUSED, Skip.MISSING, Skip.LEFT}


@dataclass(frozen=True)
class Update:
    """What one student is to get."""

    result: Result
    submission: CanvasSubmission  # as it is before
    score: float
    sets_grade: bool
    feedback: str  # the pages' digest
    attaches: bool


class Poster:
    """Compares one assignment's results with Canvas, and posts the difference."""

    def __init__(
        self,
        course: Course,
        assignment: str,
        client: CanvasClient,
        remote: CanvasAssignment,
        link: CanvasLink,
        pages: Mapping[Student, list[Path]],
        factor: float,
        overwrite: Collection[str],
    ) -> None:
        self._course, self._assignment, self._client, self._link = course, assignment, client, link
        self._pages, self._factor, self._overwrite = pages, factor, overwrite
        self._out_of = remote.points_possible
        self._latest: dict[str, CanvasSubmission] = {}  # by student, of those in the course
        self.canvas_deducts = client.deducts_for_lateness()
        self._skipped: dict[Skip, list[Student]] = defaultdict(list)
        self.failed: dict[str, list[Student]] = defaultdict(list)  # by cause
        self.delivered: set[str] = set()  # the ids of those whose grade and pages Canvas has

    def plan(self, results: list[Result]) -> list[Update]:
        """What would be sent. Nothing in Canvas changes."""
        ids = AttemptLog.load(self._course, self._assignment).ids
        submissions = self._client.submissions(self._link.assignment_id)
        enrolled = {ids.get(user.person.tag) for user in self._client.students()}
        left = {ids[tag] for tag in ids if tag.startswith(Platform.CANVAS)} - enrolled
        by_student = {ids[each.tag]: each for each in submissions if each.tag in ids}
        self._latest = {student: own for student, own in by_student.items() if student in enrolled}
        updates = []
        for result in results:
            if result.student.id in left:
                self._skipped[Skip.LEFT].append(result.student)
            elif update := self._update(result, self._latest.get(result.student.id)):
                updates.append(update)
        self._link.save(self._course, self._assignment)
        return updates

    def post(self, updates: list[Update]) -> int:
        """Send the updates, and return how many were sent."""
        sent = 0
        for planned in terminal.progress(updates, len(updates), "Posting"):
            try:
                # Someone may have been at work in Canvas since the plan was shown.
                now = self._client.submission(self._link.assignment_id, planned.submission.user_id)
                if update := self._update(planned.result, now):
                    self._send(update)
                    self.delivered.add(update.result.student.id)
                    sent += 1
            except CallFailed as failure:
                self.failed[str(failure)].append(planned.result.student)
        return sent

    def show_left_out(self) -> bool:
        """Say who was left out since the last call. Returns whether a person must look."""
        needs_a_look = bool(self.failed or self._skipped.keys() - _HARMLESS)
        for reason in Skip:
            if students := self._skipped.pop(reason, []):
                people = "; ".join(student.label for student in students)
                line = reason.value.format(count=len(students), people=people)
                terminal.say(line, "" if reason in _HARMLESS else "yellow")
        for cause, students in self.failed.items():
            people = "; ".join(student.label for student in students)
            terminal.warn(f"Posting failed for {people}. {cause} It is safe to run this again.")
        return needs_a_look

    def _update(self, result: Result, submission: CanvasSubmission | None) -> Update | None:
        decided = self._decide(result, submission)
        if isinstance(decided, Skip):
            self._skipped[decided].append(result.student)
            return None
        if decided.sets_grade or decided.attaches:
            return decided
        self._link.posted[result.student.id] = Posted([decided.score], decided.feedback)
        self.delivered.add(result.student.id)
        self._skipped[Skip.UP_TO_DATE].append(result.student)
        return None

    def _decide(self, result: Result, submission: CanvasSubmission | None) -> Update | Skip:
        student = result.student.id
        if submission is None:
            return Skip.MISSING if result.status is Status.MISSING else Skip.NOT_IN_CANVAS
        if submission.excused:
            return Skip.EXCUSED
        team = {member: self._latest[member] for member in result.team if member in self._latest}
        team[student] = submission  # which may have been fetched again since the plan
        for member, own in team.items():
            if self._link.collected.get(member) != Collected(own.attempt, own.deadline):
                return Skip.NOT_COLLECTED
        if result.score is None:
            return Skip[result.status.name]
        if self.canvas_deducts and submission.late:
            if result.late_penalty:
                return Skip.CHARGED_TWICE
            if result.seconds_late < submission.seconds_late - 60:  # a later date is set here
                return Skip.CHARGED_DESPITE_EXTENSION
        if self.canvas_deducts and len({own.late * own.seconds_late for own in team.values()}) > 1:
            return Skip.CHARGED_UNEQUALLY
        if result.student not in self._pages:
            return Skip.NO_PAGE

        score, before = rounded(result.score * self._factor, 2), submission.entered_score
        posted = self._link.posted.get(student, Posted())
        is_ours = any(_same(before, each) for each in (score, *posted.scores))
        is_untouched = not posted.scores and (before is None or submission.grader_id is None)
        if not (is_ours or is_untouched or student in self._overwrite):
            return Skip.CHANGED_IN_CANVAS
        # After a resubmission, Canvas wants even the same grade again.
        is_current = _same(before, score) and submission.grade_matches_current_submission
        feedback = _digest(self._pages[result.student], submission.attempt or 1)
        attaches = feedback not in (posted.feedback, _last_feedback(submission))
        return Update(result, submission, score, not is_current, feedback, attaches)

    def _send(self, update: Update) -> None:
        student, score, to = update.result.student.id, update.score, update.submission
        pages = self._pages[update.result.student] if update.attaches else []
        files = [self._upload(update, page) for page in pages]
        self._note(student, Posted([to.entered_score, score]))
        grade = number_text(score, places=2) if update.sets_grade else None
        stored = self._client.post(self._link.assignment_id, to, grade, files)
        if grade and not _same(stored, score) and self._out_of:
            # An older Canvas always looks in its grading scheme first, but not for a percentage.
            self._note(student, Posted([stored, score], update.feedback))
            percent = f"{number_text(100 * score / self._out_of, places=8)}%"
            stored = self._client.post(self._link.assignment_id, to, percent, [])
        self._note(student, Posted([stored if grade else score], update.feedback))
        if grade and not _same(stored, score):
            raise CallFailed(
                f"Canvas stored {number_text(stored) or 'no grade'} in place of {grade}. "
                "Check the assignment's grading scheme there."
            )

    def _upload(self, update: Update, page: Path) -> int:
        name, user = f"{page.stem}-feedback-{update.feedback}.html", update.submission.user_id
        return self._client.upload(self._link.assignment_id, user, name, page.read_bytes())

    def _note(self, student: str, posted: Posted) -> None:
        self._link.posted[student] = posted
        self._link.save(self._course, self._assignment)


def _same(first: float | None, second: float | None) -> bool:
    if first is None or second is None:
        return first is second
    return math.isclose(first, second, abs_tol=0.004)


def _digest(pages: list[Path], attempt: int) -> str:
    """Canvas shows a comment with one attempt, so a later one needs even the same pages again."""
    digest = hashlib.sha256(b"".join(page.read_bytes() for page in pages))
    if attempt > 1:
        digest.update(str(attempt).encode())
    return digest.hexdigest()[:8]


def _last_feedback(submission: CanvasSubmission) -> str:
    digests = [
        match[1]
        for comment in sorted(submission.submission_comments, key=lambda comment: comment.id)
        for file in comment.attachments
        if (match := _PAGE_NAME.search(file.display_name))
    ]
    return digests[-1] if digests else ""
