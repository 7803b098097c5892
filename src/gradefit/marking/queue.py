"""Each question's answers with their marks, and every change that a marker can make to them."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

import numpy as np
from nbgrader import api

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import exclusively, open_gradebook
from gradefit.gradebook.manual_marks import (
    TICKS,
    ManualMark,
    ManualMarks,
    Regrade,
    graded_cell_ids,
    read_regrades,
    write_regrade,
)
from gradefit.gradebook.rows import AssignmentRows
from gradefit.gradebook.rubrics import RubricItem, new_item_id
from gradefit.gradebook.teams import Team, read_teams
from gradefit.marking.changes import NOT_GRADED, Entry, MarkChange, entry_of
from gradefit.marking.graded_work import GradedWork, Work
from gradefit.marking.questions import Question, read_questions
from gradefit.selfcheck.fonts import HAN

_PAUSES = (0.05, 0.1, 0.2, 0.4)  # seconds for `grade` to finish storing one student


class Queue:
    def __init__(self, question: Question, marks: ManualMarks, graded: GradedWork) -> None:
        self.question, self.marks, self.graded = question, marks, graded
        self.neighbours: list[Queue] = []  # the queues of the same notebook, this one included

    def work(self, student: str) -> Work | None:
        return self.graded.of(student).get(self.question.key)

    def teams(self) -> dict[str, Team]:
        return read_teams(self.marks.db, self.question.assignment)

    def entries(self, students: list[str] | None = None) -> list[Entry]:
        """A team's answer is listed once."""
        asked, is_replaced = self._regrades(), self.graded.is_replaced
        return [
            replace(first, regrade=asked.get(first.student), is_replaced=is_replaced(first.student))
            for first, *_ in self.marked_together(students)
        ]

    def _regrades(self) -> dict[str, Regrade]:
        """By student, their own request or their team's."""
        regrades = read_regrades(self.marks.db, [self.marks.cell_id])
        teams = self.teams() if regrades else {}
        return {s: each for each in regrades[::-1] for s in teams.get(each.student, [each.student])}

    def marked_together(self, students: list[str] | None = None) -> list[list[Entry]]:
        """The students' entries, in the groups that one change of mark reaches.

        A team's member whose mark differs from the others', as formgrader allows, is apart.
        """
        teams, groups = self.teams(), defaultdict(list)
        for entry in self._each_students(students):
            groups[teams.get(entry.student, entry.student), entry.shown].append(entry)
        return list(groups.values())

    def teammates(self, entry: Entry, teams: dict[str, Team]) -> list[str]:
        """The others whom a change to this entry reaches."""
        others = [student for student in teams.get(entry.student, ()) if student != entry.student]
        entries = self._each_students(others) if others else []
        return [each.student for each in entries if each.shown == entry.shown]

    def _each_students(self, students: list[str] | None) -> list[Entry]:
        readings, marks = self.graded.readings, self.marks.read(students)
        works = {student: work for student in sorted(marks) if (work := self.work(student))}
        if self.graded.readings != readings:  # or new work might pass for marked
            marks = self.marks.read(students)
        return [entry_of(key, marks[key], work) for key, work in works.items() if key in marks]

    def count_waiting(self) -> int:
        unsettled = [*self.marks.unsettled(), *self._regrades()]
        return sum(entry.wants_marker for entry in self.entries(unsettled)) if unsettled else 0

    def unexplained(self) -> list[list[Entry]]:
        """The wrong answers that nothing explains, in groups with the same results."""
        groups = defaultdict(list)
        for entry in [] if self.question.is_written else self.entries():
            if entry.kind:
                groups[entry.kind].append(entry)
        return list(groups.values())

    def in_order(self) -> list[Entry]:
        """Similar answers side by side. Those that grading has marked come last, and begin with
        the largest group that nothing explains."""
        entries = self.entries()
        works = ((entry.group, self.work(entry.student)) for entry in entries)
        texts = dict(sorted({group: work.text if work else "" for group, work in works}.items()))
        groups = list(texts)
        rank = {groups[at]: n for n, at in enumerate(similar_together(tuple(texts.values())))}
        sizes = Counter(entry.kind for entry in entries if entry.kind)

        def place(entry: Entry) -> tuple[bool, int, str, int]:
            is_settled = entry.auto is not None and not entry.wants_marker
            return is_settled, -sizes[entry.kind], entry.kind, rank[entry.group]

        return sorted(entries, key=place)

    def save(self, changes: list[MarkChange], marker: str = "") -> dict[str, str]:
        """Commit the changes that still hold. Returns why each other does not, by student."""
        for pause in _PAUSES:
            if all(self.work(change.student) for change in changes):
                break
            time.sleep(pause)
        refused, accepted = {}, []
        with exclusively(self.marks.db):
            rubric, most = self.marks.rubric(), self.marks.max_points()
            teams, named = self.teams(), {change.student for change in changes}
            marks = self.marks.read([m for s in named for m in teams.get(s, [s])])
            for change in changes:
                mark, work = marks.get(change.student), self.work(change.student)
                if mark is None or work is None:
                    refused[change.student] = NOT_GRADED
                    continue
                entry = entry_of(change.student, mark, work)
                if change.is_saved(entry.marking):
                    continue
                if reason := change.refusal(entry, rubric):
                    refused[change.student] = reason
                    continue
                self._check(change, most)
                others = [s for s in self.teammates(entry, teams) if s not in named]
                for student in (change.student, *others):
                    own = replace(change, student=student)
                    accepted.append((own, own.applied_to(marks[student], rubric, most, marker)))
            self.marks.write([mark for _, mark in accepted])
            for change, mark in accepted:
                self._share_comment(change)
                self._update_flag(change, mark)
        return refused

    def _check(self, change: MarkChange, most: float) -> None:
        after = change.after
        if after.comment and not self.marks.comment_cell_id:
            raise GradefitError("This test has no answer cell to hold a comment.")
        # A mark that is kept or brought back may be out of other points, and is cut to fit.
        is_typed = not after.ticks and not after.outdated
        amount = after.adjustment or 0
        if is_typed and amount != change.before.adjustment and not 0 <= amount <= most:
            raise GradefitError(f"{amount:g} is out of range: the question has {most:g} points.")

    def _share_comment(self, change: MarkChange) -> None:
        """The tests of one answer have one comment, so what is new for one is new for all."""
        if not change.sets_comment:
            return
        for queue in self.neighbours:
            is_shared = queue.marks.comment_cell_id == self.marks.comment_cell_id
            if queue is not self and is_shared and (work := queue.work(change.student)):
                seen = "" if change.after.comment_outdated else work.digest
                marks = queue.marks.read([change.student]).values()
                queue.marks.write([mark.with_comment(mark.comment, seen) for mark in marks])

    def _update_flag(self, change: MarkChange, mark: ManualMark) -> None:
        """Grading's flag stays up for as long as anything in the notebook wants another look."""
        work, is_wanted = self.work(change.student), change.after.wants_another_look
        if work and work.look_again and change.before.wants_another_look != is_wanted:
            entries = (e for queue in self.neighbours for e in queue.entries([change.student]))
            self.marks.flag(mark, is_wanted or any(e.marking.wants_another_look for e in entries))

    def reply(self, student: str, seen: str, text: str, marker: str) -> None:
        """Settle a regrade request, or reword the reply that the marker has `seen`."""
        if not (text := text.strip()):
            raise GradefitError("A regrade request needs a reply in words.")
        with exclusively(self.marks.db):
            regrade = self._regrades().get(student)
            if regrade is None or regrade.reply not in (seen, text):
                raise GradefitError("Someone else has just replied, so your reply was not sent.")
            write_regrade(self.marks.db, replace(regrade, reply=text, marker=marker))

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
                # An item whose removal is undone gets its id back.
                is_free = after.id and all(item.id != after.id for item in items)
                items.append(after if is_free else replace(after, id=new_item_id()))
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


class Queues:
    """A queue for each question of the assignments that have graded work."""

    def __init__(
        self, course: Course, gradebook: api.Gradebook, assignments: list[str] | None
    ) -> None:
        """With no `assignments`, it is for all that the course has or comes to have."""
        self.course, self.db = course, gradebook.db
        self.by_key: dict[str, Queue] = {}  # in the order of the assignments and their cells
        self.gradebook, self._assignments = gradebook, assignments
        self._cell_ids: set[str] = set()

    def keep_up(self, reads_ahead: bool = False) -> None:
        """Take in new hand-ins, and open the queues afresh if other questions have been graded."""
        if (cell_ids := graded_cell_ids(self.db)) != self._cell_ids:
            self._open(reads_ahead)
            self._cell_ids = cell_ids
        for graded in {queue.graded for queue in self.by_key.values()}:
            graded.look_for_hand_ins(self.gradebook)

    def _open(self, reads_ahead: bool) -> None:
        with exclusively(self.db):
            TICKS.table.create(self.db.connection(), checkfirst=True)
        by_key = {}
        for name in self._assignments or self.course.assignments():
            rows = AssignmentRows(self.gradebook, name)
            if not rows.submissions:
                continue
            for queue in _queues(self.course, rows, reads_ahead):
                by_key[queue.question.key] = queue
                if moved := queue.follow_source():
                    terminal.say(
                        f"{name}: the rubric of {queue.question.name} has changed in the source "
                        f"notebook. Marks that moved with it: {moved}."
                    )
        self.by_key = by_key


@contextmanager
def open_queues(course: Course, assignments: list[str]) -> Iterator[Queues]:
    """Open a queue for each question. It takes no lock, so that `grade` can run meanwhile."""
    folders = course.student_folders("autograded")
    nothing = GradefitError("There is nothing to mark yet. Run `gradefit grade` first.")
    if not any((folder / name).is_dir() for name in assignments for folder in folders):
        raise nothing
    with open_gradebook(course) as gradebook:
        queues = Queues(course, gradebook, assignments)
        queues.keep_up(reads_ahead=True)
        if not queues.by_key:
            raise nothing
        yield queues


def _queues(course: Course, rows: AssignmentRows, reads_ahead: bool) -> list[Queue]:
    questions = list(read_questions(course, rows.assignment))
    graded = GradedWork(course, rows.assignment, questions)
    if reads_ahead and (left_out := graded.read_ahead(course.submitters(rows.assignment))):
        terminal.say(
            f"{rows.assignment}: submissions that are left out, as they wait for `gradefit grade` "
            f"or could not be graded: {left_out}."
        )
    queues = []
    for question in questions:
        if cell_id := rows.graded_cells.get((question.notebook, question.cell)):
            comments = rows.commented_cells.get((question.notebook, question.answer_cell))
            queues.append(Queue(question, ManualMarks(rows.db, cell_id, comments), graded))
    for queue in queues:
        queue.neighbours = [q for q in queues if q.question.notebook == queue.question.notebook]
    return queues
