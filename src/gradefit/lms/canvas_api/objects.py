"""Canvas's objects, under Canvas's own names, and choosing its assignment for one of ours."""

from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct

from gradefit.errors import GradefitError
from gradefit.gradebook.submission_history import AttemptLog
from gradefit.lms.grade_files import CanvasFile
from gradefit.lms.person import Person, Platform


class CanvasUser(Struct):
    id: int
    sortable_name: str = ""
    email: str | None = None
    login_id: str | None = None
    sis_user_id: str | None = None

    @property
    def person(self) -> Person:
        key, aliases = str(self.id), tuple(filter(None, (self.login_id, self.sis_user_id)))
        return Person(Platform.CANVAS, key, key, self.sortable_name, self.email or "", aliases)


class CanvasAssignment(Struct):
    id: int
    name: str
    points_possible: float | None = None
    due_at: datetime | None = None
    grading_type: str = "points"
    group_category_id: int | None = None
    anonymous_grading: bool | None = None
    moderated_grading: bool | None = None
    post_manually: bool | None = None

    @property
    def heading(self) -> str:
        """As its column is headed in a downloaded gradebook."""
        return f"{self.name} ({self.id})"


class Attachment(Struct):
    id: int
    display_name: str
    url: str | None = None
    size: int | None = None


class UploadSlot(Struct):
    upload_url: str
    upload_params: dict[str, Any] = {}


class CanvasComment(Struct):
    id: int
    attachments: list[Attachment] = []


class CanvasSubmission(Struct):
    """One student's latest attempt and grade. Canvas has one even if nothing was handed in."""

    user_id: int
    entered_score: float | None  # before Canvas's late policy
    grader_id: int | None  # none for the grade that Canvas gives to missing work
    attempt: int | None = None
    submitted_at: datetime | None = None
    attachments: list[Attachment] = []
    body: str | None = None  # of a text entry
    url: str | None = None  # of a link
    cached_due_date: datetime | None = None  # the student's own
    late: bool = False
    late_policy_status: str | None = None  # set by a teacher
    custom_grade_status_id: int | str | None = None  # likewise; such work is never late
    seconds_late: float = 0
    excused: bool | None = None
    grade_matches_current_submission: bool | None = True
    posted_at: datetime | None = None  # when the student was let see grades and comments
    submission_comments: list[CanvasComment] = []

    @property
    def tag(self) -> str:
        return CanvasUser(self.user_id).person.tag

    @property
    def deadline(self) -> datetime | None:
        """The time from which Canvas counts this student late, after any ruling by a teacher."""
        due, handed_in = self.cached_due_date, self.submitted_at
        ruling = self.custom_grade_status_id or self.late_policy_status
        if handed_in and ruling == "late":
            return handed_in - timedelta(seconds=self.seconds_late)
        if handed_in and due and ruling:
            return max(due, handed_in)
        return due


def choose_assignment(
    remotes: list[CanvasAssignment], assignment: str, log: AttemptLog, chosen: str | None
) -> CanvasAssignment:
    """The one that is chosen, or else was saved, or else is titled like the assignment."""
    header = [remote.heading for remote in remotes]
    saved = log.columns.get(Platform.CANVAS)
    found = [heading.index for heading in CanvasFile.fitting(header, assignment, saved, chosen)]
    if len(found) != 1:
        listed = ", ".join(repr(header[index]) for index in found or range(len(header)))
        raise GradefitError(
            f"No one assignment in Canvas fits {chosen or saved or assignment!r}. "
            f"Choose with --column and a title or a number: {listed or '–'}."
        )
    return supported(remotes[found[0]])


def supported(remote: CanvasAssignment) -> CanvasAssignment:
    if remote.group_category_id or remote.anonymous_grading or remote.moderated_grading:
        raise GradefitError(
            f"{remote.heading!r} is a group assignment, or is graded anonymously or with a "
            "moderator. gradefit does not support those."
        )
    return remote


def points_possible(remote: CanvasAssignment) -> float:
    if remote.grading_type in ("pass_fail", "not_graded"):
        raise GradefitError(f"{remote.heading!r} takes no points. Change that in Canvas.")
    return remote.points_possible or 0
