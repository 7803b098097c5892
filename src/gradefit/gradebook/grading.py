"""Grading a class: find what is out of date, judge it, and record it from this one process."""

import fnmatch
from contextlib import closing
from dataclasses import dataclass, field

from nbgrader.api import Gradebook

from gradefit import terminal
from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.recording import record, store_lateness
from gradefit.gradebook.registration import register
from gradefit.gradebook.result import Result
from gradefit.gradebook.rows import AssignmentRows, SubmissionRows
from gradefit.gradebook.standings import Standings
from gradefit.judge.graded import Judged
from gradefit.judge.grader import Submission, judge_submissions, open_grader
from gradefit.judge.pool import Grader


@dataclass
class Round:
    """What one run did to one assignment."""

    assignment: str
    graded: int = 0
    moved: dict[str, tuple[float | None, float | None]] = field(default_factory=dict)
    results: list[Result] = field(default_factory=list)


def grade_class(
    course: Course,
    assignments: list[str],
    *,
    confined: bool,
    students: str = "*",
    jobs: int | None = None,
    force: bool = False,
) -> list[Round]:
    """The caller holds the course's lock."""
    excluded = str(course.option("student_id_exclude", "")).split(",")

    def is_chosen(student: str) -> bool:
        return student not in excluded and (
            student == students or fnmatch.fnmatchcase(student, students)
        )

    with open_gradebook(course) as gradebook:
        standings = {name: Standings(course, gradebook, name) for name in assignments}
        rounds = {name: Round(name) for name in assignments}
        due = [
            Submission(name, course.submitted(student, name))
            for name, standing in standings.items()
            for student in filter(is_chosen, standing.fingerprints)
            if force or (receipt := standing.receipt(student)) is None or receipt.try_again
        ]
        if due:
            with open_grader(course, sorted({name for name, _ in due}), confined) as grader:
                _register(gradebook, grader, standings)
                with closing(judge_submissions(grader, due, jobs)) as answers:
                    for (name, folder), judged in terminal.progress(answers, len(due), "Grading"):
                        _record(standings[name], rounds[name], folder.parent.name, judged)
        for name, standing in standings.items():
            _settle(standing, rounds[name])
            rounds[name].results = [r for r in rounds[name].results if is_chosen(r.student.id)]
        return list(rounds.values())


def _register(gradebook: Gradebook, grader: Grader, standings: dict[str, Standings]) -> None:
    register(gradebook, grader.blueprints.values())
    for name in grader.blueprints:
        standings[name].ledger = AssignmentRows(gradebook, name)


def _automatic_total(entry: SubmissionRows | None) -> float | None:
    scores = [row.auto for row in entry.grades.values() if row.auto is not None] if entry else []
    return round(sum(scores), 4) if scores else None


def _record(standing: Standings, done: Round, student: str, judged: Judged) -> None:
    ledger = standing.ledger
    had_marks, before = student in ledger.entries, _automatic_total(ledger.entries.get(student))
    fingerprint = standing.fingerprints.get(student, "")
    record(standing.course, ledger, student, standing.assignment, fingerprint, judged)
    after = _automatic_total(ledger.entries.get(student))
    done.graded += bool(fingerprint)
    if had_marks and before != after:
        done.moved[student] = (before, after)


def _settle(standing: Standings, done: Round) -> None:
    """Clear the marks of submissions that are gone, and bring times and penalties up to date."""
    ledger = standing.ledger
    for student in ledger.entries.keys() - standing.fingerprints.keys():
        if _automatic_total(ledger.entries[student]) is not None:
            _record(standing, done, student, Judged())
    done.results = standing.results()
    for result in done.results:
        if entry := ledger.entries.get(result.student.id):
            time = result.submitted_at if result.has_marks else entry.timestamp
            store_lateness(ledger, entry, time, result.late_penalty)
    ledger.db.commit()
