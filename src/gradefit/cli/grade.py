from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Jobs, Students, Unconfined
from gradefit.errors import GradefitError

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

    course = Course.find()
    assignments = course.assignments(assignment)
    confined = not (unconfined or course.settings.unconfined)
    with course.locked():
        rounds = grade_class(
            course, assignments, confined=confined, students=student, jobs=jobs, force=force
        )
    if student != "*" and not any(done.results for done in rounds):
        raise GradefitError(f"No student matches {student!r}.")
    if show_rounds(rounds):
        raise typer.Exit(1)


def show_rounds(rounds: list["Round"]) -> bool:
    """Returns whether a person must look at something."""
    from gradefit.gradebook.result import Status

    rows, moved, attention = [], [], []
    for done in rounds:
        counts = Counter(result.status for result in done.results)
        scores = [result.auto_score for result in done.results if result.auto_score is not None]
        mean = (
            f"{sum(scores) / len(scores):.1f} of {done.results[0].max_auto_score:g}"
            if scores
            else "–"
        )
        rows.append((done.assignment, done.graded, *(counts[status] for status in Status), mean))
        for student, totals in sorted(done.moved.items()):
            moved.append(
                (done.assignment, student, *("none" if t is None else f"{t:g}" for t in totals))
            )
        for result in done.results:
            if result.status is Status.NEEDS_ATTENTION:
                attention.append(
                    f"{done.assignment}, {result.student.id}: needs_attention. {result.problem}"
                )
            elif changed := ", ".join(result.look_again):
                attention.append(
                    f"{done.assignment}, {result.student.id}: look again in formgrader. The "
                    f"work or the points changed under a mark or comment: {changed}."
                )
    if moved:
        terminal.table(
            ["Assignment", "Student", "Before", "Now"], moved, "Automatic marks that moved"
        )
    headings = [
        "Assignment",
        "Run now",
        "Graded",
        "Unmarked",
        "Attention",
        "Missing",
        "Mean (automatic)",
    ]
    terminal.table(headings, rows)
    for line in attention:
        terminal.say(line, "yellow")
    if not any(done.graded for done in rounds):
        submitted = any(
            result.status is not Status.MISSING for done in rounds for result in done.results
        )
        terminal.say(
            "Everything is up to date." if submitted else "There is nothing in submitted/ to grade."
        )
    return bool(attention)
