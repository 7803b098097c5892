"""People's marks on one question: the score, comment and ticks, and requests for a regrade."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from nbgrader import api
from sqlalchemy import Column, Float, MetaData, String, Table, Text, select
from sqlalchemy.orm import Session

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook import stored
from gradefit.gradebook.database import (
    COMMENT,
    GRADE,
    NOTEBOOK,
    STUDENT,
    SUBMISSION,
    Records,
    open_gradebook,
    read_rows,
    replace_rows,
    update_row,
    update_rows,
)
from gradefit.gradebook.rows import Cell
from gradefit.gradebook.rubrics import RUBRICS, Rubric
from gradefit.runtime.wording import tr

_GRADE_AND_OWNER = GRADE.join(NOTEBOOK).join(SUBMISSION)


@dataclass
class Ticks:
    """The rubric items that a marker ticked, and the score that they came to."""

    items: list[str] = field(default_factory=list)
    adjustment: float | None = None
    score: float | None = None
    work: str = ""  # the digest of the work that the marker has seen
    start: float | None = None  # what the items are added to, such as the tests' mark
    version: str = ""  # the id of the change that gave this mark
    comment_work: str | None = None  # as `work`, for the comment; 0.2.0 had one for both
    marker: str = ""  # who gave the mark

    @property
    def commented_work(self) -> str:
        return self.work if self.comment_work is None else self.comment_work

    def total(self, rubric: Rubric) -> float:
        return round((self.start or 0) + rubric.worth(self.items) + (self.adjustment or 0), 4)

    def points(self, rubric: Rubric, most: float) -> float | None:
        """The total, kept between 0 and `most`. None if nothing was given."""
        if not self.items and self.adjustment is None:
            return None
        return max(0.0, min(most, self.total(rubric)))

    def behind(self, score: float | None) -> "Ticks":
        """A score that was typed elsewhere, as in formgrader, takes the place of any ticks."""
        if self.score == score:
            return self
        return Ticks([], score, score, version=self.version, comment_work=self.commented_work)


TICKS = Records("gradefit_ticks", "grade_id", Ticks)


@dataclass
class ManualMark:
    grade_id: str
    notebook_id: str
    comment_id: str | None
    auto: float | None
    needs_marker: bool
    flagged: bool
    comment: str
    ticks: Ticks  # its score is nbgrader's manual score

    def with_comment(self, comment: str, work: str) -> "ManualMark":
        return replace(self, comment=comment, ticks=replace(self.ticks, comment_work=work))


def graded_cell_ids(db: Session) -> set[str]:
    """The cells, of any assignment, on which someone's work has been graded."""
    return set(db.scalars(select(GRADE.c.cell_id).distinct()))


@dataclass(frozen=True)
class ManualMarks:
    """One graded cell's rows, once TICKS has a table. Changes join the caller's transaction."""

    db: Session
    cell_id: str
    comment_cell_id: str | None = None  # nbgrader keeps comments on answers, not on tests

    def max_points(self) -> float:
        for table in (api.GradeCell.__table__, api.TaskCell.__table__):
            points = self.db.scalar(select(table.c.max_score).filter_by(id=self.cell_id))
            if points is not None:
                return float(points)
        raise GradefitError("This question has been dropped. Start `gradefit mark` again.")

    def read(self, students: list[str] | None = None) -> dict[str, ManualMark]:
        """By student id: everyone's, or those students'."""
        grade = GRADE.c
        its_comment = (COMMENT.c.notebook_id == grade.notebook_id) & (
            COMMENT.c.cell_id == self.comment_cell_id
        )
        query = (
            select(SUBMISSION.c.student_id, grade.id, grade.notebook_id)
            .add_columns(grade.auto_score, grade.needs_manual_grade, NOTEBOOK.c.flagged)
            .add_columns(COMMENT.c.id, COMMENT.c.manual_comment)
            .add_columns(grade.manual_score, TICKS.table.c.record)
            .select_from(_GRADE_AND_OWNER)
            .outerjoin(COMMENT, its_comment)
            .outerjoin(TICKS.table, TICKS.table.c.grade_id == grade.id)
            .where(grade.cell_id == self.cell_id)
        )
        if students is not None:
            query = query.where(SUBMISSION.c.student_id.in_(students))
        return {row[0]: _mark(row) for row in self.db.execute(query).all()}

    def unsettled(self) -> list[str]:
        """The students whose answer may be waiting: far fewer than all, as a rule."""
        grade = GRADE.c
        unscored = grade.auto_score.is_(None) & grade.manual_score.is_(None)
        query = (
            select(SUBMISSION.c.student_id)
            .select_from(_GRADE_AND_OWNER)
            .where(grade.cell_id == self.cell_id)
            .where(grade.needs_manual_grade | NOTEBOOK.c.flagged | unscored)
        )
        return list(self.db.scalars(query))

    def write(self, marks: list[ManualMark]) -> None:
        grades = [
            {"key": m.grade_id, "manual_score": m.ticks.score, "needs_manual_grade": m.needs_marker}
            for m in marks
        ]
        comments = [{"key": m.comment_id, "manual_comment": m.comment or None} for m in marks]
        update_rows(self.db, GRADE, grades)
        update_rows(self.db, COMMENT, comments)
        TICKS.write_stored(self.db, {mark.grade_id: stored.encode(mark.ticks) for mark in marks})

    def flag(self, mark: ManualMark, flagged: bool) -> None:
        """Set or clear formgrader's flag on the notebook that holds this mark."""
        update_row(self.db, NOTEBOOK, mark.notebook_id, flagged=flagged)

    def rubric(self) -> Rubric:
        return RUBRICS.read(self.db, self.cell_id)

    def ticked(self) -> set[str]:
        """The ids of the items that someone has."""
        return {item for mark in self.read().values() for item in mark.ticks.items}

    def change_rubric(self, rubric: Rubric) -> int:
        """Store it, and bring the scores that rest on it into line. Returns how many moved."""
        before, most, moved = self.rubric(), self.max_points(), []
        RUBRICS.write(self.db, self.cell_id, rubric)
        for mark in self.read().values():
            if (score := mark.ticks.points(rubric, most)) != mark.ticks.points(before, most):
                moved.append(replace(mark, ticks=replace(mark.ticks, score=score)))
        self.write(moved)
        return len(moved)


def _mark(row: Any) -> ManualMark:
    _, grade_id, notebook_id, auto, needs_marker, flagged, comment_id, comment, score, record = row
    ticks = TICKS.decode(record).behind(score)
    return ManualMark(
        grade_id, notebook_id, comment_id, auto, needs_marker, bool(flagged), comment or "", ticks
    )


@dataclass(frozen=True)
class EarnedItems:
    """A mark, item by item. It holds none of the markers' notes."""

    items: list[tuple[str, float, bool]]  # the words, the points, and whether it was ticked
    adjustment: float  # what a marker added to the items, or took off


ItemsByCell = dict[Cell, EarnedItems]


def load_earned_items(course: Course, assignment: str) -> defaultdict[str, ItemsByCell]:
    with open_gradebook(course) as gradebook:
        return earned_items(gradebook.db, assignment)


def earned_items(
    db: Session, assignment: str, students: list[str] | None = None
) -> defaultdict[str, ItemsByCell]:
    """By student id and cell, for the marks that were given by ticking."""
    found: defaultdict[str, ItemsByCell] = defaultdict(dict)
    rubrics = {row.cell_id: row.record for row in read_rows(db, RUBRICS.table)}
    for cell in db.query(api.BaseCell).filter(api.BaseCell.id.in_(rubrics)).all():
        if cell.notebook and cell.notebook.assignment.name == assignment:
            rubric = RUBRICS.decode(rubrics[cell.id])
            for student, mark in ManualMarks(db, cell.id).read(students).items():
                if rubric.items and (mark.ticks.items or mark.ticks.score == 0):
                    found[student][cell.notebook.name, cell.name] = _itemise(rubric, mark.ticks)
    return found


def _itemise(rubric: Rubric, ticks: Ticks) -> EarnedItems:
    # A deduction or a remark means nothing to those who did not get it.
    shown = [item for item in rubric.items if item.points > 0 or item.id in ticks.items]
    lines = [(item.text, item.points, item.id in ticks.items) for item in shown]
    if ticks.start:
        lines.insert(0, (tr("Mark before the items below"), ticks.start, True))
    if ticks.total(rubric) < 0:
        lines.append((tr("A mark does not go below 0."), 0, False))
    elif ticks.total(rubric) > (ticks.score or 0):
        lines.append((tr("A mark does not go above full marks."), 0, False))
    return EarnedItems(lines, ticks.adjustment or 0)


_REGRADES = Table(
    "gradefit_regrade",
    MetaData(),
    Column("cell_id", String(32), primary_key=True),
    Column("student", String(128), primary_key=True),
    Column("request", Text, nullable=False),
    Column("points", Float, nullable=False),
    Column("reply", Text, nullable=False),
    Column("marker", String(128), nullable=False),
)


@dataclass(frozen=True)
class Regrade:
    cell_id: str  # the question's, in the gradebook
    student: str  # who asked, for their whole team if they have one
    request: str
    points: float  # the mark when they asked
    reply: str = ""  # the request waits until it has one
    marker: str = ""  # who replied


def read_regrades(db: Session, cell_ids: Collection[str]) -> list[Regrade]:
    """The requests on these questions, with those that wait first."""
    is_enrolled = _REGRADES.c.student.in_(select(STUDENT.c.id))
    rows = read_rows(db, _REGRADES, _REGRADES.c.cell_id.in_(cell_ids), is_enrolled)
    return sorted((Regrade(**row._asdict()) for row in rows), key=lambda each: bool(each.reply))


def write_regrade(db: Session, regrade: Regrade) -> None:
    """Store a request, or its reply, in the caller's transaction."""
    replace_rows(db, _REGRADES, [asdict(regrade)], cell_id=regrade.cell_id, student=regrade.student)
