"""Grading a class: find what is out of date, judge it, record it, and print a summary."""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from statistics import fmean

from nbgrader.api import Gradebook

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, GradefitError, Refusals
from gradefit.files import FOLDER_ERRORS
from gradefit.gradebook import marked_work, team_marks
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.registration import register
from gradefit.gradebook.result import HeldWork, Result, Status, has_hand_ins
from gradefit.gradebook.rows import AssignmentRows
from gradefit.gradebook.settling import list_set_aside, settle
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.store_results import record
from gradefit.gradebook.submission_history import AttemptLog, flag_untimed
from gradefit.judge.graded import Judged
from gradefit.judge.grader import Grader, open_grader
from gradefit.judge.pool import draw_pictures
from gradefit.judge.submission import Submission, judge_submissions
from gradefit.sandbox.packages import is_installed

_WORTH_DRAWING = 3  # submissions, which then repay a run of the solved notebook


@dataclass
class Round:
    """What one run of `grade` did to one assignment."""

    assignment: str
    unplaced: set[str] = field(default_factory=set)  # students whose new hand-in is still waiting
    graded: int = 0
    incomplete: int = 0  # of those, the submissions that lack a notebook
    has_ungradable: bool = False  # a hand-in that `gradefit adjust --to` can mark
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
    early: bool = False,
    refusals: Refusals = STOP_AT_ONCE,
) -> list[Round]:
    """Bring the chosen students' marks up to date. The caller holds the course's lock."""
    with open_gradebook(course) as gradebook:
        standings = {}
        for name in assignments:
            with refusals.apart(name):
                standings[name] = Standings(course, gradebook, name)
        known = {student.id for standing in standings.values() for student in standing.students()}
        chosen = course.choose_students(known, students)
        rounds = {name: Round(name, standing.unplaced) for name, standing in standings.items()}
        due = [
            Submission(name, standing.folder(sender))
            for name, standing in standings.items()
            for sender in sorted(set(standing.senders.values()))
            if not chosen.isdisjoint(standing.team(sender))
            and needs_grading(standing, sender, early, force)
        ]
        if due:
            with open_grader(
                course, sorted({s.assignment for s in due}), confined, refusals
            ) as grader:
                _register(gradebook, grader, standings, refusals)
                due = [submission for submission in due if submission.assignment not in refusals]
                counts = Counter(submission.assignment for submission in due)
                draw_pictures(grader, [n for n in counts if counts[n] >= _WORTH_DRAWING], jobs)
                with closing(judge_submissions(grader, due, jobs, early)) as answers:
                    for (name, folder), judged in terminal.progress(answers, len(due), "Grading"):
                        for member in standings[name].team(folder.parent.name):
                            _record(standings[name], rounds[name], member, judged)
        finished = []
        for name, done in rounds.items():
            if name not in refusals:
                results = [r for r in _settle(standings[name], done) if r.student.id in chosen]
                stuck = (r.student.id for r in results if r.problem and r.sender)
                done.has_ungradable = any(map(standings[name].is_ungradable, stuck))
                with refusals.apart(name, GradefitError):
                    done.results = flag_untimed(course, AttemptLog.load(course, name), results)
                    finished.append(done)
        return finished


def store_judged(standing: Standings, sender: str, judged: Judged) -> None:
    """Record one hand-in for all whom it counts for. The caller holds the course's lock."""
    for member in standing.team(sender):
        _record(standing, Round(standing.assignment), member, judged)


def needs_grading(standing: Standings, sender: str, early: bool, force: bool = False) -> bool:
    """Whether to grade this sender's hand-in."""
    receipts = map(standing.receipt, standing.team(sender))
    is_wanted = force or any(is_due(receipt, early) for receipt in receipts)
    return is_wanted and not standing.by_hand(sender)


def is_due(receipt: Receipt | None, early: bool = False) -> bool:
    """Whether `grade` would grade the submission that has this up-to-date receipt, or none."""
    if receipt is None or receipt.try_again:
        return True
    if early and not (receipt.has_early or receipt.problem):
        return True
    return any(is_installed(h.package) for holds in receipt.held.values() for h in holds.values())


def _register(
    gradebook: Gradebook, grader: Grader, standings: dict[str, Standings], refusals: Refusals
) -> None:
    for name, blueprint in grader.blueprints.items():
        with refusals.apart(name, GradefitError):
            register(standings[name].course, gradebook, blueprint)
            standings[name].rows = AssignmentRows(gradebook, name)


def _automatic_total(rows: AssignmentRows, student: str) -> float | None:
    grades = rows.submissions[student].grades.values() if student in rows.submissions else ()
    scores = [row.auto for row in grades if row.auto is not None]
    return round(sum(scores), 4) if scores else None


def _record(standing: Standings, done: Round, student: str, judged: Judged) -> None:
    rows = standing.rows
    had_marks, before = student in rows.submissions, _automatic_total(rows, student)
    fingerprint = standing.fingerprints.get(student, "")
    if had_marks and team_marks.awaited(rows, [student]):  # any given since the team changed
        rows.read([student])
        list_set_aside(standing.course, rows, [student])
        team_marks.set_aside(standing.course, rows, student, clear=True)
        rows.db.commit()
    try:
        record(standing.course, rows, student, fingerprint, judged, standing.files.get(student, ""))
    except FOLDER_ERRORS as error:
        standing.out_of_reach[student] = f"The graded copy cannot be written: {error.strerror}."
        return
    after = _automatic_total(rows, student)
    if standing.senders.get(student) == student:
        done.graded += 1
        done.incomplete += judged.is_incomplete
    if had_marks and before != after:
        done.moved[student] = (before, after)


def _settle(standing: Standings, done: Round) -> list[Result]:
    """Clear the marks of submissions that are gone, and bring the others' rows up to date."""
    course, rows = standing.course, standing.rows
    for student in rows.submissions.keys() - standing.senders.keys() - standing.out_of_reach.keys():
        if _automatic_total(rows, student) is not None:
            _record(standing, done, student, Judged())
    for student in filter(standing.by_hand, standing.senders):
        if not Receipt.read(course, student, rows.assignment).problem:  # they joined the team since
            record(course, rows, student, "", Judged(problem="It was marked by hand."))
    for student in marked_work.not_remembered(rows).difference(standing.out_of_reach):
        marked_work.remember(rows, student, Receipt.read(course, student, rows.assignment))
    return settle(standing)


def show_rounds(rounds: list[Round], is_whole: bool = True) -> bool:
    """Print what grading did. Returns whether a person must look at something."""
    moved = [
        (done.assignment, student, *("none" if total is None else f"{total:g}" for total in totals))
        for done in rounds
        for student, totals in sorted(done.moved.items())
    ]
    if moved:
        terminal.table(
            ["Assignment", "Student", "Before", "Now"], moved, "Automatic marks that moved"
        )
    statuses = ["Graded", "Unmarked", "Attention", "Missing"]
    if rows := [_row(done) for done in rounds if has_hand_ins(done.results)]:
        terminal.table(["Assignment", "Run now", *statuses, "Mean (automatic)"], rows)
    tasks = [line for done in rounds for line in _tasks(done)]
    notices = [line for done in rounds for line in _notices(done)]
    terminal.warn(*notices, *tasks)
    results = [result for done in rounds for result in done.results]
    if any(done.has_ungradable for done in rounds):
        terminal.say("To mark by hand what cannot be graded, see `gradefit adjust --help`.")
    if is_whole and not any(done.graded for done in rounds):
        if not has_hand_ins(results):
            terminal.say("There is nothing in submitted/ to grade.")
        elif not tasks:
            terminal.say("Everything is up to date.")
    if older := sum(result.is_from_older_engine for result in results):
        terminal.say(
            f"An older version of gradefit gave the marks of {older} of these submissions. "
            "They stay as they are until you grade with --force."
        )
    return bool(tasks) or any(done.incomplete for done in rounds)


def _row(done: Round) -> list[object]:
    counts = Counter(result.status for result in done.results)
    scores = [result.auto_score for result in done.results if result.auto_score is not None]
    mean = f"{fmean(scores):.1f} of {done.results[0].max_auto_score:g}" if scores else "–"
    return [done.assignment, done.graded, *(counts[status] for status in Status), mean]


def _tasks(done: Round) -> list[str]:
    """A line for each thing that keeps a mark from being final, written answers apart."""
    lines = []
    for result in done.results:
        if result.student.id in done.unplaced:
            continue  # the service or the next run grades it, with no help from a person
        if result.problem:
            lines.append(
                f"{done.assignment}, {result.student.id}: needs_attention. {result.problem}"
            )
        elif changed := ", ".join(result.look_again):
            lines.append(
                f"{done.assignment}, {result.student.id}: look again with `gradefit mark`. The "
                f"work or the points changed under a mark or comment: {changed}."
            )
    return lines + [f"{done.assignment}: {held}" for held in HeldWork(done.results).sentences()]


def _notices(done: Round) -> list[str]:
    students = defaultdict(list)
    for result in done.results:
        notices = [result.problem] if result.student.id in done.unplaced else result.notices
        for notice in notices:
            students[notice].append(result.student.id)
    return [f"{done.assignment}, {', '.join(ids)}: {notice}" for notice, ids in students.items()]
