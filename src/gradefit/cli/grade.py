"""`gradefit grade`."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Jobs, Students, Unconfined
from gradefit.errors import GradefitError, Refusals

if TYPE_CHECKING:
    from gradefit.gradebook.grading import Round


def grade(
    assignment: AnyAssignment = None,
    jobs: Jobs = None,
    force: Annotated[bool, typer.Option("--force", help="Also redo what is up to date.")] = False,
    student: Students = "*",
    unconfined: Unconfined = False,
) -> None:
    """Grade what is new or has changed in submitted/, into autograded/ and the gradebook."""
    from gradefit.course import Course
    from gradefit.gradebook.grading import grade_class
    from gradefit.gradebook.registration import point_out_removed

    course = Course.find()
    assignments = course.assignments(assignment)
    confined = not (unconfined or course.settings.unconfined)
    with course.locked(), Refusals(assignments) as refusals:
        rounds = grade_class(
            course,
            assignments,
            confined=confined,
            students=student,
            jobs=jobs,
            force=force,
            refusals=refusals,
        )
        if rounds and student != "*" and not any(done.results for done in rounds):
            raise GradefitError(f"No student matches {student!r}.")
        needs_a_look = bool(rounds) and show_rounds(
            rounds, is_whole=len(rounds) == len(assignments)
        )
        point_out_removed(course)
    if needs_a_look:
        raise typer.Exit(1)


def show_rounds(rounds: list["Round"], is_whole: bool = True) -> bool:
    """Print what grading did. Returns whether a person must look at something."""
    from gradefit.gradebook.result import Status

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
    terminal.table(["Assignment", "Run now", *statuses, "Mean (automatic)"], map(_row, rounds))
    tasks = [line for done in rounds for line in _tasks(done)]
    for line in (*(notice for done in rounds for notice in _notices(done)), *tasks):
        terminal.say(line, "yellow")
    results = [result for done in rounds for result in done.results]
    if is_whole and not any(done.graded for done in rounds):
        if all(result.status is Status.MISSING for result in results):
            terminal.say("There is nothing in submitted/ to grade.")
        else:
            terminal.say("Everything is up to date.")
    if older := sum(result.is_from_older_engine for result in results):
        terminal.say(
            f"An older version of gradefit gave the marks of {older} of these submissions. "
            "They stay as they are until you grade with --force."
        )
    return bool(tasks) or any(done.incomplete for done in rounds)


def _row(done: "Round") -> list[object]:
    from gradefit.gradebook.result import Status

    counts = Counter(result.status for result in done.results)
    scores = [result.auto_score for result in done.results if result.auto_score is not None]
    mean = f"{fmean(scores):.1f} of {done.results[0].max_auto_score:g}" if scores else "–"
    return [done.assignment, done.graded, *(counts[status] for status in Status), mean]


def _tasks(done: "Round") -> list[str]:
    """A line for each thing that keeps a mark from being final, written answers apart."""
    from gradefit.gradebook.held import HeldWork

    lines = []
    for result in done.results:
        if result.problem:
            lines.append(
                f"{done.assignment}, {result.student.id}: needs_attention. {result.problem}"
            )
        elif changed := ", ".join(result.look_again):
            lines.append(
                f"{done.assignment}, {result.student.id}: look again with `gradefit mark`. The "
                f"work or the points changed under a mark or comment: {changed}."
            )
    return lines + [f"{done.assignment}: {held}" for held in HeldWork.of(done.results).sentences()]


def _notices(done: "Round") -> list[str]:
    students = defaultdict(list)
    for result in done.results:
        for notice in result.notices:
            students[notice].append(result.student.id)
    return [f"{done.assignment}, {', '.join(ids)}: {notice}" for notice, ids in students.items()]
