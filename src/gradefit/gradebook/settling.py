"""Updating the gradebook after a change of teams, dates or adjustments, without grading."""

from collections.abc import Collection

from gradefit import terminal
from gradefit.course import Course
from gradefit.gradebook import team_marks
from gradefit.gradebook.database import exclusively
from gradefit.gradebook.receipt import ByCell
from gradefit.gradebook.registration import keep_a_copy, marking_on
from gradefit.gradebook.result import Result
from gradefit.gradebook.rows import AssignmentRows
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.store_results import store_lateness, store_mark_by_hand
from gradefit.gradebook.teams import Team, write_teams


def change_teams(before: Standings, teams: Collection[Team]) -> Standings:
    """Replace the assignment's teams. Returns the new standings, which have still to be settled."""
    course, assignment = before.course, before.assignment
    after = Standings(course, before.gradebook, assignment, teams=teams)
    after.gradebook.db.commit()
    with exclusively(after.gradebook.db):
        rows = after.rows
        moved = {s for s in rows.submissions if before.files.get(s) != after.files.get(s)}
        list_set_aside(course, rows, moved)
        affected = {
            student: team_marks.in_common(rows, student, before.senders.get(student, student))
            for student in rows.submissions
            if student in moved or before.team(student) != after.team(student)
        }
        for student, common in affected.items():
            team_marks.set_aside(course, rows, student, clear=student in moved, common=common)
        write_teams(rows.db, rows.assignment_id, teams)
    return after


def list_set_aside(course: Course, rows: AssignmentRows, students: Collection[str]) -> None:
    """Before these students' marks are set aside, write them to a file, and say so."""
    cells = {*rows.graded_cells.values(), *rows.commented_cells.values()}
    if marking := [each for each in marking_on(rows, cells) if each[0] in students]:
        path = keep_a_copy(course, rows.assignment, marking)
        whose = ", ".join(sorted({student for student, _, _ in marking}))
        terminal.warn(
            f"{rows.assignment}: other work now counts for {whose}, so their marks and comments "
            f"are set aside, and listed in {path}. Each comes back if its answer does."
        )


def settle(standing: Standings) -> list[Result]:
    """Share each team's marks, and store what nbgrader's views show. Returns the results."""
    standing.rows.db.commit()
    awaited = team_marks.awaited(standing.rows, standing.rows.submissions)
    if standing.teams or awaited:
        with exclusively(standing.rows.db):
            del standing.rows  # read afresh, since markers may be at work
            _settle_marks(standing, awaited)
    rows, results = standing.rows, standing.results()
    for result in results:
        student = result.student.id
        if result.by_hand:
            store_mark_by_hand(rows, student, result.by_hand.points)
        if student not in standing.out_of_reach and (submission := rows.submissions.get(student)):
            time = result.submitted_at if result.has_marks else submission.timestamp
            # nbgrader has no place for an adjustment but the penalty.
            taken = round(result.total - result.score_so_far, 4)
            store_lateness(
                rows, submission, time, taken if result.adjustment else result.late_penalty
            )
    rows.db.commit()
    return results


def _settle_marks(standing: Standings, awaited: list[str]) -> None:
    def work(student: str) -> ByCell:
        """Empty unless today's hand-in has been graded."""
        receipt = standing.receipt(student) if student in standing.senders else None
        return receipt.work if receipt and receipt.scores else {}

    senders = standing.senders
    for student in sorted(filter(work, awaited), key=lambda s: senders[s] != s):  # senders first
        sender = senders[student] if work(senders[student]) else student
        team_marks.bring_back(standing.rows, student, work(student), sender)
    for team in set(standing.teams.values()):
        team_marks.share(standing.rows, filter(work, team))
