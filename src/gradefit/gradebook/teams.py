"""Who works with whom on an assignment, and whose hand-in counts for them.

Hand-ins stay in their senders' folders. Every member has gradebook rows and a graded copy of their
own, made from the one that counts, so whatever reads a student's results need not know of teams.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from nbgrader import api
from sqlalchemy import Column, Integer, select
from sqlalchemy.orm import Session

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import NeedsAttention
from gradefit.gradebook.database import STUDENT, has_table, replace_rows, student_table
from gradefit.gradebook.result import Result, number_text
from gradefit.gradebook.submission_history import Attempt, AttemptLog, History
from gradefit.gradebook.times import stamp, submission_time

Team = tuple[str, ...]  # student ids, in order
_TABLE = student_table("gradefit_team", Column("team", Integer, nullable=False))


def read_teams(db: Session, assignment: str, member: str | None = None) -> dict[str, Team]:
    """Each member's team, or just one's. Someone removed from the gradebook has left theirs."""
    if not has_table(db, _TABLE):
        return {}
    query = (
        select(_TABLE.c.team, _TABLE.c.student_id)
        .join(STUDENT, STUDENT.c.id == _TABLE.c.student_id)
        .join(api.Assignment, api.Assignment.id == _TABLE.c.assignment_id)
        .where(api.Assignment.name == assignment)
    )
    if member is not None:
        own = db.scalar(query.where(_TABLE.c.student_id == member))
        query = query.where(_TABLE.c.team == own)
    by_number = defaultdict(list)
    for number, student in db.execute(query):
        by_number[number].append(student)
    teams = (tuple(sorted(members)) for members in by_number.values() if len(members) > 1)
    return {student: team for team in teams for student in team}


def write_teams(db: Session, assignment_id: str, teams: Iterable[Team]) -> None:
    """Replace the assignment's teams, in the caller's transaction."""
    rows = [{"student_id": student, "team": n} for n, team in enumerate(teams) for student in team]
    replace_rows(db, _TABLE, rows, assignment_id=assignment_id)


def with_work(course: Course, db: Session, assignment: str) -> set[str]:
    """The students who have handed in, or whose teammate has."""
    teams = read_teams(db, assignment)
    senders = course.submitters(assignment)
    return {member for sender in senders for member in teams.get(sender, [sender])}


@dataclass(frozen=True)
class _HandIn:
    sender: str
    files: str  # their digest
    time: datetime | None
    attempt: Attempt

    @property
    def stamps(self) -> tuple[Any, ...]:
        """What can put hand-ins in order, the best first."""
        return (
            self.attempt.preferred_at or stamp(self.time),
            self.attempt.attachment,
            self.attempt.clock,
        )


def whose_counts(course: Course, assignment: str, log: AttemptLog, files: Mapping[str, str]) -> str:
    """Which member sent the work that the team sent or chose last. `files` has their digests."""
    hand_ins = []
    for sender, digest in sorted(files.items()):
        time = submission_time(course, course.submitted(sender, assignment))
        attempt = log.students.get(sender, History()).current or Attempt(0, "")
        hand_ins.append(_HandIn(sender, digest, time, attempt))
    latest = hand_ins
    for stamps in zip(*(each.stamps for each in hand_ins), strict=True):
        if all(stamps):
            last = max(stamps)
            latest = [each for each, own in zip(hand_ins, stamps, strict=True) if own == last]
            break
    latest = [each for each in latest if each.attempt.chosen] or latest
    if len({each.files for each in latest}) > 1:
        raise NeedsAttention(
            f"The team's hand-ins by {' and '.join(each.sender for each in latest)} differ, and "
            "nothing says which is the latest. Record the right one with `gradefit collect "
            f"{assignment} FILE --student ID`, or give each a time with --submitted-at."
        )
    # A team is not made late by a second member who sends the same files again.
    same = [each for each in hand_ins if each.files == latest[0].files]
    first = min(
        same, key=lambda e: (e.time or datetime.max, bool(e.attempt.notes), e.attempt.clock)
    )
    return first.sender


def show_teams(assignment: str, results: list[Result]) -> None:
    by_id = {result.student.id: result for result in results}
    lines = [
        (
            "; ".join(by_id[student].student.label for student in members),
            by_id[members[0]].sender or "–",
            "; ".join(number_text(by_id[student].score) or "–" for student in members),
        )
        for members in sorted({result.team for result in results if result.team})
    ]
    if lines:
        terminal.table([f"Team for {assignment}", "Hand-in that counts", "Scores"], lines)
    else:
        terminal.say(f"{assignment} has no teams.")
    # These say why no hand-in counts, as when a team's cannot be put in order.
    for problem in sorted({r.problem for r in results if r.team and r.problem and not r.sender}):
        terminal.warn(problem)
