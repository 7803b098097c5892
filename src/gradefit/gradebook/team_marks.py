"""People's marks and comments, as teams are made, changed and undone.

A mark belongs to the work that it was given for. When other work comes to count for a student,
their marks are set aside, and each comes back if the answer under it does.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter

from sqlalchemy import update

from gradefit.course import Course
from gradefit.gradebook import marked_work
from gradefit.gradebook.database import COMMENT, GRADE, Records, update_row
from gradefit.gradebook.manual_marks import TICKS
from gradefit.gradebook.receipt import ByCell, Receipt
from gradefit.gradebook.rows import AssignmentRows, Cell
from gradefit.gradebook.rubrics import RUBRICS


@dataclass(frozen=True)
class _Marking:
    """What people entered on one cell."""

    score: float | None = None
    extra_credit: float | None = None
    comment: str | None = None
    outdated: bool = False  # the work changed after the score was given
    ticks: str | None = None  # as stored
    rubric: str | None = None  # as stored, if there are ticks
    was_teams: bool = False  # when it was set aside, it was only a copy of the team's

    def __bool__(self) -> bool:
        return self.score is not None or bool(self.extra_credit or self.comment)


@dataclass
class _SetAside:
    markings: dict[str, _Marking] = field(default_factory=dict)  # by _key
    is_awaited: bool = False  # `bring_back` is due once the student is graded again


_KEPT = Records("gradefit_set_aside", "submission_id", _SetAside)


def in_common(rows: AssignmentRows, student: str, sender: str) -> list[Cell]:
    """The cells on which the student has the marks of the teammate whose hand-in counts."""
    if sender == student or sender not in rows.submissions:
        return []
    entered, teams = attrgetter("score", "extra_credit", "comment"), _read(rows, sender)
    return [c for c, own in _read(rows, student).items() if entered(own) == entered(teams[c])]


def set_aside(
    course: Course, rows: AssignmentRows, student: str, clear: bool, common: Collection[Cell] = ()
) -> None:
    """Keep a copy of the student's marks, in the caller's transaction.

    With `clear`, also take them off the work, until `bring_back` finds the same answers again.
    `common` are the cells that they had `in_common` with their team.
    """
    receipt = Receipt.read(course, student, rows.assignment)
    work = marked_work.recall(course, rows, student, receipt).work
    submission = rows.submissions[student]
    kept = _KEPT.read(rows.db, submission.id)
    for cell, marking in _read(rows, student).items():
        if marking:
            kept.markings[_key(cell, work)] = replace(marking, was_teams=cell in common)
            if clear:
                _write(rows, student, cell, _Marking())
        elif not kept.is_awaited:  # a marker has taken it away since
            kept.markings.pop(_key(cell, work), None)
    kept.is_awaited |= clear
    _KEPT.write(rows.db, submission.id, kept)
    for notebook in submission.notebooks.values() if clear else ():
        rows.flag(notebook, False)


def awaited(rows: AssignmentRows, students: Iterable[str]) -> list[str]:
    """Those whose marks were set aside, and for whom `bring_back` has not run since."""
    owners = {rows.submissions[student].id: student for student in students}
    kept = _KEPT.read_stored(rows.db, owners)
    return [owners[key] for key, text in kept.items() if _KEPT.decode(text).is_awaited]


def bring_back(rows: AssignmentRows, student: str, work: ByCell, sender: str) -> None:
    """Give back the marks that were set aside for just these answers."""
    teams = _read(rows, sender)
    key = rows.submissions[student].id
    kept = _KEPT.read(rows.db, key)
    rubrics = RUBRICS.read_stored(rows.db, rows.graded_cells.values())
    for cell, present in _read(rows, student).items():
        if not present and (marking := kept.markings.get(_key(cell, work))):
            if marking.was_teams and teams[cell]:  # which may be newer, and will be shared
                continue
            if marking.ticks and marking.rubric != rubrics.get(rows.graded_cells[cell]):
                marking = replace(marking, ticks=None, outdated=True)
            _write(rows, student, cell, marking)
    _KEPT.write(rows.db, key, replace(kept, is_awaited=False))


def share(rows: AssignmentRows, members: Iterable[str]) -> None:
    """Of members with the same work, give those who have no mark on a cell a teammate's."""
    markings = {student: _read(rows, student) for student in members}
    for student, own in markings.items():
        for cell, present in own.items():
            if better := _better(present, [each[cell] for each in markings.values()]):
                _write(rows, student, cell, better)


def _better(present: _Marking, teammates: list[_Marking]) -> _Marking | None:
    """A teammate's marking to take over, if this one is empty or lacks a current score."""
    for other in teammates:
        is_settled = other.score is not None and not other.outdated
        if other and not present:
            return other
        if is_settled and (present.score is None or present.outdated):
            return replace(
                other,
                comment=other.comment or present.comment,
                extra_credit=present.extra_credit or other.extra_credit,
            )
    return None


def _key(cell: Cell, work: ByCell) -> str:
    notebook, name = cell
    return f"{notebook}/{name}/{work.get(notebook, {}).get(name, '')}"


def _read(rows: AssignmentRows, student: str) -> dict[Cell, _Marking]:
    submission = rows.submissions[student]
    cells = (*rows.graded_cells, *rows.commented_cells)
    found = {cell: _Marking(comment=submission.comments.get(cell)) for cell in cells}
    ticks = TICKS.read_stored(rows.db, [row.id for row in submission.grades.values()])
    rubrics = RUBRICS.read_stored(rows.db, rows.graded_cells.values()) if ticks else {}
    for cell, row in submission.grades.items():
        found[cell] = replace(
            found[cell],
            score=row.manual,
            extra_credit=row.extra_credit,
            outdated=row.manual is not None and row.needs_marker,
            ticks=ticks.get(row.id),
            rubric=rubrics.get(rows.graded_cells[cell]) if row.id in ticks else None,
        )
    return found


def _write(rows: AssignmentRows, student: str, cell: Cell, marking: _Marking) -> None:
    db, submission = rows.db, rows.submissions[student]
    if row := submission.grades.get(cell):
        row.manual, row.extra_credit = marking.score, marking.extra_credit
        is_unscored = row.auto is None and rows.max_points[cell] > 0
        row.needs_marker = is_unscored if marking.score is None else marking.outdated
        values = {"manual_score": row.manual, "extra_credit": row.extra_credit}
        update_row(db, GRADE, row.id, needs_manual_grade=row.needs_marker, **values)
        TICKS.write_stored(db, {row.id: marking.ticks})
    if cell in rows.commented_cells:
        notebook_id, cell_id = submission.notebooks[cell[0]].id, rows.commented_cells[cell]
        its_row = update(COMMENT).filter_by(notebook_id=notebook_id, cell_id=cell_id)
        db.execute(its_row.values(manual_comment=marking.comment))
        submission.comments.pop(cell, None)
        if marking.comment:
            submission.comments[cell] = marking.comment
