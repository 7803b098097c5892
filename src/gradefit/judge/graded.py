"""Graded notebooks: the repaired notebook with its outputs, and a verdict in each test cell."""

import hashlib
import json
from dataclasses import dataclass, field

import msgspec
from nbformat import NotebookNode
from nbformat.v4.rwbase import rejoin_lines, strip_transient

from gradefit.course import Course
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.notebooks import cells

FORMAT = 1


@dataclass(frozen=True)
class Hold:
    """Why an exercise has no automatic mark."""

    reason: str
    package: str = ""  # the absent one that it needs, as the student's code named it


@dataclass(frozen=True)
class GradedNotebook:
    """A graded notebook, and what the gradebook needs to know of it."""

    text: str  # the file's content
    scores: dict[str, float | None]  # by cell id; None awaits a marker
    unanswered: set[str]  # answer cells that are as they were released
    work: dict[str, str]  # by cell id, a digest of what a mark or comment on that cell is about
    repairs: list[str]
    held: dict[str, Hold] = field(default_factory=dict)  # by cell id
    files: dict[str, bytes] = field(default_factory=dict)  # that its code wrote, by relative path


@dataclass(frozen=True)
class Judged:
    """What came of one submission: its graded notebooks, or why there are none."""

    notebooks: dict[str, GradedNotebook] = field(default_factory=dict)
    problem: str = ""
    try_again: bool = False  # the problem is the grader's
    cause: str = ""  # the problem, without advice that only suits a class
    notices: list[str] = field(default_factory=list)  # what the instructor should look into
    is_incomplete: bool = False  # one of its notebooks was not handed in
    has_early: bool = False  # its notebooks hold early results

    @property
    def repairs(self) -> list[str]:
        return [repair for notebook in self.notebooks.values() for repair in notebook.repairs]

    @property
    def files(self) -> dict[str, bytes]:
        return {path: data for each in self.notebooks.values() for path, data in each.files.items()}


@dataclass(frozen=True)
class EarlyResults:
    """What may be shown of one notebook before the deadline. It is kept in its metadata."""

    verdicts: dict[str, Verdict]  # by the id of the test cell
    repairs: list[str]  # of the file, before it ran


def is_held(verdict: Verdict) -> bool:
    """Whether a mark awaits a person. An exercise without points has none to wait for."""
    return verdict.outcome is Outcome.HELD and verdict.max_points > 0


def work_digests(notebook: NotebookNode) -> dict[str, str]:
    """By cell id, a digest of the work that a mark or comment on that cell is about."""
    # An answer may live in, or use, any code cell that the student added.
    own = [c.source for c in notebook.cells if c.cell_type == "code" and not cells.grade_id(c)]
    prose = [c.source for c in notebook.cells if c.cell_type != "code" and not cells.grade_id(c)]
    answers = {
        cells.grade_id(cell): cell.source for cell in notebook.cells if cells.is_answer(cell)
    }
    code = [c.source for c in notebook.cells if c.cell_type == "code" and cells.is_answer(c)]
    digests = {}
    for cell in notebook.cells:
        if cells.is_answer(cell):
            under = [
                cell.source,
                *(own if cell.cell_type == "code" else cell.get("attachments", {}).values()),
            ]
        elif cells.is_test(cell):
            name = cells.exercise_name(cell)
            under = [*([answers[name]] if name in answers else code), *own]
        elif cells.is_task(cell):
            under = [*answers.values(), *own, *prose]
        else:
            continue
        under.append(cells.points(cell))  # a mark out of other points needs another look too
        digests[cells.grade_id(cell)] = hashlib.sha256(json.dumps(under).encode()).hexdigest()[:16]
    return digests


def read_graded(course: Course, student: str, assignment: str, notebook: str) -> NotebookNode:
    path = course.autograded(student, assignment) / f"{notebook}.ipynb"
    # nbformat's own reader would then copy every value, which takes longer than parsing them.
    stored = json.loads(path.read_bytes(), object_hook=NotebookNode)
    graded: NotebookNode = strip_transient(rejoin_lines(stored))
    return graded


def verdicts(notebook: NotebookNode) -> dict[str, Verdict]:
    """The verdicts in a graded notebook, by the id of the test cell."""
    judged = (cell for cell in notebook.cells if "gradefit" in cell.metadata)
    stored = {cells.grade_id(cell): cell.metadata.gradefit.verdict for cell in judged}
    return msgspec.convert(stored, dict[str, Verdict])


def early_results(graded: NotebookNode) -> EarlyResults | None:
    """None if the notebook was graded without them."""
    stored = graded.metadata.get("gradefit", {}).get("early")
    return msgspec.convert(stored, EarlyResults) if stored else None
