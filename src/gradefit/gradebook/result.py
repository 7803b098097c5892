"""Where one student stands on one assignment: what every report is made from."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from gradefit.judge.graded import Hold
from gradefit.selfcheck.fonts import HAN


class Status(StrEnum):
    GRADED = "graded"
    UNMARKED = "unmarked"  # a written answer, a held exercise or changed work awaits its marker
    NEEDS_ATTENTION = "needs_attention"
    MISSING = "missing"


@dataclass(frozen=True)
class Student:
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_user_id: str = ""

    @property
    def name(self) -> str:
        parts = (self.first_name, self.last_name)
        return chinese_name(*parts) or " ".join(parts).strip()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id


def chinese_name(*parts: str) -> str:
    """王小明, from 王 and 小明 in either order; "" unless it is plain which is the family name."""
    is_plain = sorted(map(len, parts)) == [1, 2] and all(map(HAN.match, "".join(parts)))
    return "".join(sorted(parts, key=len)) if is_plain else ""


def rounded(points: float, places: int) -> float:
    """With a half rounded up, as people do. `round` makes 92.12 of 92.125, and 2.67 of 2.675."""
    return round(points + math.copysign(1e-10, points), places)


def number_text(value: float | None, places: int = 4) -> str:
    return "" if value is None else f"{rounded(value, places):z.{places}f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Mark:
    """The gradebook's entry for one graded cell."""

    notebook: str  # without .ipynb
    cell: str  # its nbgrader id
    max_points: float
    by_marker: bool  # a written answer or a task, rather than a test
    auto: float | None
    manual: float | None
    extra_credit: float
    awaits_marker: bool  # has no mark yet, or the work under its manual mark has changed
    hold: Hold | None = None  # why the tests gave it no mark

    @property
    def name(self) -> str:
        """The exercise's or the question's."""
        return self.cell if self.by_marker else self.cell.removeprefix("test_")

    @property
    def is_held(self) -> bool:
        return self.hold is not None and self.manual is None

    @property
    def points(self) -> float | None:
        base = self.auto if self.manual is None else self.manual
        return None if base is None else base + self.extra_credit


@dataclass(frozen=True)
class Given:
    """Points that the instructor gave for the assignment as a whole."""

    points: float
    comment: str = ""


@dataclass(frozen=True)
class Result:
    """One student on one assignment. Only graded and unmarked work has marks and comments."""

    student: Student
    assignment: str
    status: Status
    max_score: float
    max_auto_score: float
    problem: str = ""  # why it needs attention
    marks: list[Mark] = field(default_factory=list)  # in the order of the notebooks' cells
    comments: dict[tuple[str, str], str] = field(default_factory=dict)  # by (notebook, cell)
    repairs: list[str] = field(default_factory=list)
    look_again: list[str] = field(default_factory=list)  # cells changed under a mark or comment
    submitted_at: datetime | None = None  # UTC
    seconds_late: float = 0
    late_penalty: float = 0  # on `total`
    auto_late_penalty: float = 0  # on `auto_score`, for a course that exports that alone
    notices: list[str] = field(default_factory=list)  # for the instructor; the marks stand
    is_from_older_engine: bool = False
    has_early: bool = False  # it was graded with early results
    team: tuple[str, ...] = ()  # every member's id, or none for a student who works alone
    sender: str = ""  # whose folder in submitted/ holds the hand-in: their own, or a teammate's
    by_hand: Given | None = None  # for work that cannot be graded, which then has no `marks`
    adjustment: Given | None = None  # this student's alone, on top of any late penalty

    @property
    def has_marks(self) -> bool:
        return self.status in (Status.GRADED, Status.UNMARKED)

    @property
    def is_teammates_work(self) -> bool:
        """Skip these to count each team's work once."""
        return bool(self.team) and self.sender != self.student.id

    @property
    def total(self) -> float:
        """The points so far, before any late penalty."""
        if self.by_hand:
            return self.by_hand.points
        return round(sum(mark.points or 0 for mark in self.marks), 4)

    @property
    def auto_total(self) -> float:
        """The points so far on the test cells, a marker's overrides included."""
        if self.by_hand:  # the tests' share of it
            return round(self.total * self.max_auto_score / (self.max_score or 1), 4)
        return round(sum(mark.points or 0 for mark in self.marks if not mark.by_marker), 4)

    @property
    def auto_score(self) -> float | None:
        """The mark on the test cells. There is none while one of them is held."""
        is_whole = self.has_marks and not any(mark.is_held for mark in self.marks)
        return self.auto_total if is_whole else None

    @property
    def score_so_far(self) -> float:
        """The total, after any late penalty and adjustment."""
        added = self.adjustment.points if self.adjustment else 0
        earned = self.total - self.late_penalty
        return round(max(min(0, earned), earned + added), 4)  # an adjustment stops at 0

    @property
    def score(self) -> float | None:
        """The final mark. Only a graded submission has one."""
        return self.score_so_far if self.status is Status.GRADED else None

    def as_tested(self) -> "Result":
        """With the tests' marks in place of a person's, for a student to see before publishing."""
        if self.by_hand:
            return replace(self, status=Status.NEEDS_ATTENTION, by_hand=None)
        return replace(self, marks=[replace(m, manual=None, extra_credit=0) for m in self.marks])


def has_hand_ins(results: Iterable[Result]) -> bool:
    return any(result.status is not Status.MISSING for result in results)


class HeldWork:
    """The students whose exercises could not be graded here, by what was in the way."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.by_package: dict[str, list[Student]] = defaultdict(list)
        self.by_reason: dict[tuple[str, str], list[Student]] = defaultdict(list)  # and by exercise
        for result in results:
            holds = [(mark.name, mark.hold) for mark in result.marks if mark.hold and mark.is_held]
            for package in dict.fromkeys(hold.package for _, hold in holds if hold.package):
                self.by_package[package].append(result.student)
            for key in dict.fromkeys((name, h.reason) for name, h in holds if not h.package):
                self.by_reason[key].append(result.student)

    def sentences(self) -> list[str]:
        """For the terminal: a line for each package, and for each other reason."""
        for_packages = [
            f"Answers by {_ids(students)} are held, because they need the package {package!r}. "
            "If you trust it, install it and grade again. Or run `gradefit mark`."
            for package, students in self.by_package.items()
        ]
        return for_packages + [
            f"The exercise {exercise} by {_ids(students)} is held: run `gradefit mark`. {reason}"
            for (exercise, reason), students in self.by_reason.items()
        ]


def _ids(students: list[Student]) -> str:
    return ", ".join(student.id for student in students)
