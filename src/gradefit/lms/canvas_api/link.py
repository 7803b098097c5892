"""A record of what was collected from one Canvas assignment, and what was posted to it."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook import stored
from gradefit.gradebook.submission_history import ledger_folder


@dataclass
class Collected:
    """What Canvas said of one student at the last collecting."""

    attempt: int | None
    deadline: datetime | None


@dataclass
class Posted:
    # The grades that Canvas may hold by gradefit's doing: two while one is on its way.
    scores: list[float | None] = field(default_factory=list)
    feedback: str = ""  # the digest of the pages that were last attached


@dataclass
class CanvasLink:
    assignment_id: int
    collected: dict[str, Collected] = field(default_factory=dict)  # by student id, like the next
    posted: dict[str, Posted] = field(default_factory=dict)
    extensions: dict[str, float] = field(default_factory=dict)  # that Canvas gave, in seconds
    due: datetime | None = None  # that Canvas gave

    @classmethod
    def load(cls, course: Course, assignment: str) -> "CanvasLink | None":
        return stored.read(_path(course, assignment), cls, "collect from Canvas again")

    def save(self, course: Course, assignment: str) -> None:
        write_atomically(_path(course, assignment), stored.encode(self))


def _path(course: Course, assignment: str) -> Path:
    return ledger_folder(course) / "canvas" / f"{assignment}.json"
