"""An answer's mark and comment as markers see them, and when a change to them still holds.

The mark and the comment are separate parts: a change to one never clashes with the other.
"""

import uuid
from dataclasses import dataclass, field, replace

from gradefit.gradebook.manual_marks import ManualMark, Regrade, Ticks
from gradefit.gradebook.rubrics import Rubric
from gradefit.marking.graded_work import Work

WORK_CHANGED = "This work has changed since you saw it."
NOT_GRADED = "This submission is not graded just now."
MARKED_MEANWHILE = "Someone else has changed this mark since you saw it."
COMMENTED_MEANWHILE = "Someone else has changed this comment since you saw it."
ITEM_REMOVED = "Someone has removed a rubric item that you ticked."


@dataclass(frozen=True)
class Marking:
    """A marker's ticks, adjustment and comment on one answer."""

    ticks: list[str] = field(default_factory=list)
    adjustment: float | None = None  # without ticks, the mark itself
    start: float | None = None  # see Ticks
    outdated: bool = False  # the mark was given to earlier work
    version: str = ""  # see Ticks
    comment: str = ""
    comment_outdated: bool = False

    @property
    def mark_part(self) -> tuple[object, ...]:
        return (tuple(self.ticks), self.adjustment, self.start, self.outdated)

    @property
    def comment_part(self) -> tuple[str, bool]:
        return (self.comment, self.comment_outdated)

    @property
    def wants_another_look(self) -> bool:
        return self.outdated or self.comment_outdated


@dataclass(frozen=True)
class Entry:
    """One answer in a queue, as the page lists it."""

    student: str
    work: str  # its digest
    group: str  # the same for identical answers
    marking: Marking
    auto: float | None
    manual: float | None
    waiting: bool  # for a mark
    marker: str  # who gave the mark
    kind: str  # see Work
    regrade: Regrade | None = None
    is_replaced: bool = False  # by other work, which waits for grading

    @property
    def is_marked(self) -> bool:
        """Whether a person has given this work a mark or a comment."""
        return not self.waiting and (self.manual is not None or bool(self.marking.comment))

    @property
    def shown(self) -> tuple[object, ...]:
        """The same for those who have the same work, mark and comment."""
        marks = (self.auto, self.manual, self.waiting, self.marking.mark_part)
        return (self.work, marks, self.marking.comment_part)

    @property
    def wants_marker(self) -> bool:
        return self.waiting or (self.regrade is not None and not self.regrade.reply)


@dataclass(frozen=True)
class MarkChange:
    """A new marking. It holds if the work, and the parts that it changes, are as they were seen."""

    student: str
    work: str
    before: Marking
    after: Marking
    id: str = field(default_factory=lambda: uuid.uuid4().hex)  # becomes the mark's version

    @property
    def sets_mark(self) -> bool:
        return self.after.mark_part != self.before.mark_part

    @property
    def sets_comment(self) -> bool:
        return self.after.comment_part != self.before.comment_part

    def is_saved(self, now: Marking) -> bool:
        """Whether it is in the gradebook already, as when a page never heard back about it."""
        if self.sets_mark:
            return now.version == self.id
        return now.comment_part == self.after.comment_part

    def refusal(self, entry: Entry, rubric: Rubric) -> str:
        """Why it no longer holds, or "" if it does."""
        now, seen = entry.marking, self.before
        if entry.work != self.work:
            return WORK_CHANGED
        if self.sets_mark and (now.version, now.mark_part) != (seen.version, seen.mark_part):
            return MARKED_MEANWHILE
        if self.sets_mark and not {item.id for item in rubric.items}.issuperset(self.after.ticks):
            return ITEM_REMOVED
        if self.sets_comment and now.comment_part != seen.comment_part:
            return COMMENTED_MEANWHILE
        return ""

    def applied_to(self, mark: ManualMark, rubric: Rubric, most: float, marker: str) -> ManualMark:
        after = self.after
        if self.sets_mark:
            ticks = Ticks(
                after.ticks,
                after.adjustment,
                start=after.start,
                version=self.id,
                work="" if after.outdated else self.work,
                comment_work=mark.ticks.commented_work,
                marker=marker,
            )
            ticks.score = ticks.points(rubric, most)
            has_no_mark = mark.auto is None and most > 0
            needs_marker = has_no_mark if ticks.score is None else after.outdated
            mark = replace(mark, ticks=ticks, needs_marker=needs_marker)
        if self.sets_comment:
            mark = mark.with_comment(after.comment, "" if after.comment_outdated else self.work)
        return mark


def entry_of(student: str, mark: ManualMark, work: Work) -> Entry:
    ticks = mark.ticks
    if ticks.score is None:
        outdated, has_changed = False, mark.flagged and work.look_again
    else:
        outdated = has_changed = mark.needs_marker
    marking = Marking(
        ticks.items,
        ticks.adjustment,
        ticks.start,
        outdated,
        ticks.version,
        mark.comment,
        comment_outdated=bool(mark.comment) and has_changed and ticks.commented_work != work.digest,
    )
    is_held = ticks.score is None and bool(work.hold)
    waiting = mark.needs_marker or is_held or marking.comment_outdated
    marker = "" if ticks.score is None else ticks.marker
    return Entry(
        student,
        work.digest,
        work.group,
        marking,
        mark.auto,
        ticks.score,
        waiting,
        marker,
        work.kind,
    )
