"""The parts of Canvas's objects that gradefit reads, under Canvas's own names."""

from datetime import datetime, timedelta

from msgspec import Struct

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

    @property
    def heading(self) -> str:
        """As its column is headed in a downloaded gradebook."""
        return f"{self.name} ({self.id})"


class Attachment(Struct):
    id: int
    display_name: str
    url: str | None = None
    size: int | None = None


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
    seconds_late: float = 0
    excused: bool | None = None
    grade_matches_current_submission: bool | None = True
    submission_comments: list[CanvasComment] = []

    @property
    def tag(self) -> str:
        return CanvasUser(self.user_id).person.tag

    @property
    def deadline(self) -> datetime | None:
        """The time from which Canvas counts this student late, after any ruling by a teacher."""
        due, handed_in = self.cached_due_date, self.submitted_at
        if handed_in and self.late_policy_status == "late":
            return handed_in - timedelta(seconds=self.seconds_late)
        if handed_in and due and self.late_policy_status:
            return max(due, handed_in)
        return due
