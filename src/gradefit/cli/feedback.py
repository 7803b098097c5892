"""`gradefit feedback`."""

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Students
from gradefit.errors import GradefitError


def feedback(assignment: AnyAssignment = None, students: Students = "*") -> None:
    """Write each student's feedback page, from the gradebook's current marks and comments."""
    from gradefit.course import Course

    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.pages.feedback import write_batch

    with course.locked():
        batches = {name: write_batch(course, name, students) for name in assignments}
    if students != "*" and not any(batch.chosen for batch in batches.values()):
        raise GradefitError(f"No student matches {students!r}.")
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
        terminal.say(f"Feedback: {pages[0] if len(pages) == 1 else course.step('feedback')}")
    if problems:
        raise typer.Exit(1)
