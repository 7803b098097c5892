"""Which rubric items each student earned, for their feedback."""

from collections import defaultdict
from dataclasses import dataclass

from nbgrader import api
from sqlalchemy import inspect, select

from gradefit.course import Course
from gradefit.gradebook import rubrics
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.manual_marks import ManualMarks, Ticks
from gradefit.gradebook.rows import Cell


@dataclass(frozen=True)
class EarnedItems:
    """A mark, item by item. It holds none of the markers' notes."""

    items: list[tuple[str, float, bool]]  # the words, the points, and whether it was ticked
    adjustment: float  # what the mark has beyond its items


ItemsByCell = dict[Cell, EarnedItems]


def load_earned_items(course: Course, assignment: str) -> defaultdict[str, ItemsByCell]:
    """By student id and cell, for the marks that were given by ticking."""
    found: defaultdict[str, ItemsByCell] = defaultdict(dict)
    with open_gradebook(course) as gradebook:
        db = gradebook.db
        if not inspect(db.connection()).has_table(rubrics.TABLE.name):
            return found
        with_rubrics = api.BaseCell.id.in_(select(rubrics.TABLE.c.cell_id))
        for cell in db.query(api.BaseCell).filter(with_rubrics).all():
            if cell.notebook and cell.notebook.assignment.name == assignment:
                marks = ManualMarks(db, cell.id)
                rubric = marks.rubric()
                for student, mark in marks.read().items():
                    if rubric.items and (mark.ticks.items or mark.ticks.score == 0):
                        found[student][cell.notebook.name, cell.name] = _itemise(rubric, mark.ticks)
    return found


def _itemise(rubric: rubrics.Rubric, ticks: Ticks) -> EarnedItems:
    # A deduction or a remark means nothing to those who did not get it.
    shown = [item for item in rubric.items if item.points > 0 or item.id in ticks.items]
    earned = sum(item.points for item in shown if item.id in ticks.items)
    return EarnedItems(
        [(item.text, item.points, item.id in ticks.items) for item in shown],
        round((ticks.score or 0) - earned, 4),
    )
