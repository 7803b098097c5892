"""Each question's answers with their marks, and every change that a marker can make to them."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np
from nbgrader import api
from sqlalchemy import select
from sqlalchemy.orm import Session

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.manual_marks import (
    ManualMark,
    ManualMarks,
    Ticks,
    create_tables,
    exclusively,
)
from gradefit.gradebook.rows import AssignmentRows
from gradefit.gradebook.rubrics import Rubric, RubricItem, new_item_id
from gradefit.marking.graded_work import GradedWork, Work
from gradefit.marking.questions import Question, read_questions
from gradefit.selfcheck.fonts import HAN

_PAUSES = (0.05, 0.1, 0.2, 0.4)  # seconds for `grade` to finish storing one student

WORK_CHANGED = "This work has changed since you saw it, so your mark was not saved."
NOT_GRADED = "This submission is not graded just now, so your mark was not saved."
MARKED_MEANWHILE = "Someone else has changed this mark since you saw it, so yours was not saved."
ITEM_REMOVED = "Someone has removed a rubric item that you ticked, so your mark was not saved."


@dataclass(frozen=True)
class Marking:
    """A marker's ticks, adjustment and comment on one answer."""

    ticks: list[str] = field(default_factory=list)
    adjustment: float | None = None  # without ticks, the mark itself
    comment: str = ""
    outdated: bool = False  # the work has changed since


@dataclass(frozen=True)
class Entry:
    """One answer in a queue, as the page lists it."""

    student: str
    work: str  # its digest
    group: str  # the same for identical answers
    marking: Marking
    auto: float | None
    manual: float | None
    waiting: bool


@dataclass(frozen=True)
class MarkChange:
    """A new marking, which holds only if the work and its marking are still as they were seen."""

    student: str
    work: str
    before: Marking
    after: Marking


class Queue:
    def __init__(self, question: Question, marks: ManualMarks, graded: GradedWork) -> None:
        self.question, self.marks, self._graded = question, marks, graded
        self.neighbours: list[Queue] = []  # the queues of the same notebook, this one included

    def work(self, student: str) -> Work | None:
        return self._graded.of(student).get(self.question.key)

    def entries(self, students: list[str] | None = None) -> list[Entry]:
        marks = self.marks.read(students)
        found = ((student, self.work(student)) for student in sorted(marks))
        return [_entry(student, marks[student], work) for student, work in found if work]

    def count_waiting(self) -> int:
        return sum(entry.waiting for entry in self.entries(self.marks.unsettled()))

    def in_order(self) -> list[Entry]:
        """Similar answers side by side, and those that grading has marked at the end."""
        entries = self.entries()
        works = ((entry.group, self.work(entry.student)) for entry in entries)
        texts = dict(sorted({group: work.text if work else "" for group, work in works}.items()))
        groups = list(texts)
        rank = {groups[at]: n for n, at in enumerate(similar_together(tuple(texts.values())))}
        return sorted(entries, key=lambda e: (e.auto is not None and not e.waiting, rank[e.group]))

    def save(self, changes: list[MarkChange]) -> dict[str, str]:
        """Commit the changes that still hold. Returns why each other does not, by student."""
        for pause in _PAUSES:
            if all(self.work(change.student) for change in changes):
                break
            time.sleep(pause)
        refused, changed, settled = {}, {}, []
        with exclusively(self.marks.db):
            rubric, most = self.marks.rubric(), self.marks.max_points()
            marks = self.marks.read([change.student for change in changes])
            for change in changes:
                mark, work = marks.get(change.student), self.work(change.student)
                if mark is None or work is None:
                    refused[change.student] = NOT_GRADED
                elif reason := _refusal(change, _entry(change.student, mark, work), rubric):
                    refused[change.student] = reason
                else:
                    changed[change.student] = self._changed(mark, work, change, rubric, most)
                    if work.look_again:
                        settled.append((change, mark))
            self.marks.write(list(changed.values()))
            for change, mark in settled:
                self._update_flag(change, mark)
        return refused

    def _changed(
        self, mark: ManualMark, work: Work, change: MarkChange, rubric: Rubric, most: float
    ) -> ManualMark:
        before, after = change.before, change.after
        if after.comment and not self.marks.comment_cell_id:
            raise GradefitError("This test has no answer cell to hold a comment.")
        score = mark.ticks.score
        if (after.ticks, after.adjustment) != (before.ticks, before.adjustment):
            _check_range(after, most)
            score = rubric.points(after.ticks, after.adjustment, most)
        elif before.outdated and not after.outdated:  # the question's points may have changed
            score = rubric.points(after.ticks, after.adjustment, most)
        return replace(
            mark,
            comment=after.comment,
            needs_marker=(mark.auto is None and most > 0) if score is None else after.outdated,
            ticks=Ticks(
                after.ticks, after.adjustment, score, "" if after.outdated else work.digest
            ),
        )

    def _update_flag(self, change: MarkChange, mark: ManualMark) -> None:
        """Grading's flag stays up for as long as anything in the notebook wants another look."""
        if change.before.outdated != change.after.outdated:
            entries = (e for queue in self.neighbours for e in queue.entries([change.student]))
            self.marks.flag(mark, change.after.outdated or any(e.marking.outdated for e in entries))

    def change_item(self, before: RubricItem | None, after: RubricItem | None) -> int:
        """Add, edit or remove a rubric item. Returns how many marks that moved."""
        with exclusively(self.marks.db):
            rubric = self.marks.rubric()
            items = list(rubric.items)
            if before and before not in items:
                raise GradefitError("Someone else has just changed this item. Look at it again.")
            if after and not (after.text.strip() and abs(after.points) <= self.marks.max_points()):
                raise GradefitError("An item needs words, and no more points than its question.")
            if before and after:
                items[items.index(before)] = replace(after, id=before.id)
            elif after:
                items.append(replace(after, id=new_item_id()))
            elif before:
                if before.id in self.marks.ticked():
                    raise GradefitError("Some answers have this item. Untick it there first.")
                items.remove(before)
            return self.marks.change_rubric(replace(rubric, items=items))

    def follow_source(self) -> int:
        """Take in edits to the source notebook's rubric. Returns how many marks that moved."""
        with exclusively(self.marks.db):
            rubric = self.marks.rubric()
            if [replace(item, id="") for item in rubric.source] == self.question.items:
                return 0
            now = rubric.following(self.question.items, self.marks.ticked())
            return self.marks.change_rubric(now)


def _entry(student: str, mark: ManualMark, work: Work) -> Entry:
    ticks = mark.ticks
    if ticks.score is None:
        commented = bool(mark.comment) and mark.flagged and work.look_again
        outdated = commented and ticks.work != work.digest
        waiting = outdated or mark.needs_marker or bool(work.hold)
    else:
        waiting = outdated = mark.needs_marker
    marking = Marking(ticks.items, ticks.adjustment, mark.comment, outdated)
    return Entry(student, work.digest, work.group, marking, mark.auto, ticks.score, waiting)


def _refusal(change: MarkChange, entry: Entry, rubric: Rubric) -> str:
    if entry.work != change.work:
        return WORK_CHANGED
    # It equals `after` when a page sends again what it never heard back about.
    if entry.marking not in (change.before, change.after):
        return MARKED_MEANWHILE
    return "" if {item.id for item in rubric.items}.issuperset(change.after.ticks) else ITEM_REMOVED


def _check_range(marking: Marking, most: float) -> None:
    amount = marking.adjustment or 0
    if not (math.isfinite(amount) and abs(amount) <= most):
        raise GradefitError(f"{amount:g} is out of range: the question has {most:g} points.")


@lru_cache(maxsize=16)
def similar_together(texts: tuple[str, ...]) -> list[int]:
    """The texts' positions: the most typical first, and after each the nearest that is left."""
    if len(texts) < 3 or not any(map(str.strip, texts)):
        return list(range(len(texts)))
    from sklearn.feature_extraction.text import TfidfVectorizer

    # Chinese has no spaces: its characters stand for words, and pairs of them for phrases.
    words = TfidfVectorizer(
        token_pattern=rf"(?:(?!{HAN.pattern})\w)+|\S", ngram_range=(1, 2), sublinear_tf=True
    )
    vectors = words.fit_transform(texts)
    by_word = vectors.T.tocsr()
    likeness = np.asarray(vectors @ vectors.sum(axis=0).T).ravel()
    order, placed = [], np.zeros(len(texts), bool)
    for _ in texts:
        nearest = int(np.where(placed, -1, likeness).argmax())
        order.append(nearest)
        placed[nearest] = True
        likeness = (vectors[nearest] @ by_word).toarray().ravel()
    return order


@dataclass(frozen=True)
class Queues:
    course: Course
    db: Session
    by_key: dict[str, Queue]  # in the order of the assignments and their cells

    def student_names(self, students: list[str]) -> dict[str, str]:
        """By id, each student's name with their id."""
        table = api.Student
        query = select(table.id, table.first_name, table.last_name).where(table.id.in_(students))
        names = {key: " ".join(filter(None, parts)) for key, *parts in self.db.execute(query)}
        return {key: f"{names[key]} ({key})" if names.get(key) else key for key in students}


@contextmanager
def open_queues(course: Course, assignments: list[str]) -> Iterator[Queues]:
    """Open a queue for each question. It takes no lock, so that `grade` can run meanwhile."""
    folders = course.student_folders("autograded")
    graded = [name for name in assignments if any((f / name).is_dir() for f in folders)]
    nothing = GradefitError("There is nothing to mark yet. Run `gradefit grade` first.")
    if not graded:
        raise nothing
    with open_gradebook(course) as gradebook:
        create_tables(gradebook.db)
        queues = [q for name in graded for q in _queues(course, AssignmentRows(gradebook, name))]
        if not queues:
            raise nothing
        for queue in queues:
            if moved := queue.follow_source():
                terminal.say(
                    f"{queue.question.assignment}: the rubric of {queue.question.name} has changed "
                    f"in the source notebook. Marks that moved with it: {moved}."
                )
        yield Queues(course, gradebook.db, {queue.question.key: queue for queue in queues})


def _queues(course: Course, rows: AssignmentRows) -> list[Queue]:
    questions = list(read_questions(course, rows.assignment))
    graded = GradedWork(course, rows.assignment, questions)
    if left_out := graded.read_ahead(course.submitters(rows.assignment)):
        terminal.say(
            f"{rows.assignment}: submissions that are left out until `gradefit grade` has graded "
            f"them: {left_out}."
        )
    queues = []
    for question in questions:
        if cell_id := rows.graded_cells.get((question.notebook, question.cell)):
            comments = rows.commented_cells.get((question.notebook, question.answer_cell))
            queues.append(Queue(question, ManualMarks(rows.db, cell_id, comments), graded))
    for queue in queues:
        queue.neighbours = [q for q in queues if q.question.notebook == queue.question.notebook]
    return queues if rows.submissions else []
