"""`gradefit feedback`."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Students
from gradefit.errors import GradefitError, Refusals

if TYPE_CHECKING:
    from gradefit.pages.feedback import Batch


def feedback(assignment: AnyAssignment = None, students: Students = "*") -> None:
    """Write each student's feedback page, from the gradebook's current marks and comments."""
    from gradefit.course import Course

    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.pages.feedback import write_batch

    batches = {}
    with course.locked(), Refusals(assignments) as refusals:
        for name in assignments:
            with refusals.apart(name):
                batches[name] = write_batch(course, name, students)
        if batches:
            if students != "*" and not any(batch.chosen for batch in batches.values()):
                raise GradefitError(f"No student matches {students!r}.")
            _show(batches, course.step("feedback"))
    if any(batch.problems for batch in batches.values()):
        raise typer.Exit(1)


def _show(batches: dict[str, "Batch"], folder: Path) -> None:
    pages = [page for batch in batches.values() for page in batch.pages]
    problems = [
        (name, student, problem)
        for name, batch in batches.items()
        for student, problem in batch.problems.items()
    ]
    if not pages and not problems:
        terminal.say("Nothing has been handed in, so there is no feedback to write.")
        return
    terminal.table(
        ["Assignment", "Pages", "Provisional", "Need attention"],
        [(name, len(b.pages), b.provisional, len(b.problems)) for name, b in batches.items()],
    )
    if problems:
        terminal.table(["Assignment", "Student", "Cause"], problems, title="No feedback yet for")
    if pages:
        terminal.say(f"Feedback: {pages[0] if len(pages) == 1 else folder}")
