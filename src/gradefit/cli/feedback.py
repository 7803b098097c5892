"""`gradefit feedback`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, Students
from gradefit.errors import GradefitError, Refusals

if TYPE_CHECKING:
    from gradefit.course import Course
    from gradefit.gradebook.result import Student
    from gradefit.pages.feedback import Batch


def feedback(
    assignment: AnyAssignment = None,
    students: Students = "*",
    zip_file: Annotated[
        Path | None,
        typer.Option("--zip", metavar="FILE", help="Also pack the pages, to upload or hand back."),
    ] = None,
) -> None:
    """Write each student's feedback page, from the gradebook's current marks and comments."""
    from gradefit.course import Course

    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.lms.feedback_zip import check_zip_target
    from gradefit.pages.feedback import write_batch

    if zip_file:
        if len(assignments) > 1:
            raise GradefitError(f"--zip is for one assignment. Name it: {', '.join(assignments)}.")
        check_zip_target(course, zip_file)
    batches, is_whole = {}, True
    with course.locked(), Refusals(assignments) as refusals:
        for name in assignments:
            with refusals.apart(name):
                batches[name] = write_batch(course, name, students)
        if batches:
            if students != "*" and not any(batch.chosen for batch in batches.values()):
                raise GradefitError(f"No student matches {students!r}.")
            _show(batches, course.step("feedback"))
            if zip_file:
                is_whole = _pack(course, assignments[0], batches[assignments[0]], zip_file)
    if not is_whole or any(batch.problems for batch in batches.values()):
        raise typer.Exit(1)


def _pack(course: "Course", assignment: str, batch: "Batch", path: Path) -> bool:
    """Write the zip, and say where it goes. Returns whether every page is in it."""
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.standings import Standings
    from gradefit.gradebook.submission_history import AttemptLog
    from gradefit.lms.feedback_zip import write_zip

    if not batch.pages:
        raise GradefitError(f"There is no page to put in {path}, so it was not written.")
    with open_gradebook(course) as gradebook:
        students = {s.id: s for s in Standings(course, gradebook, assignment).students()}
    pages: dict[Student, list[Path]] = {}
    for page in batch.pages:
        pages.setdefault(students[page.parents[1].name], []).append(page)
    account, where = write_zip(AttemptLog.load(course, assignment), pages, path)
    if batch.provisional:
        account.remarks.append("Some pages are provisional. Pack them again when marking is done.")
    account.show()
    terminal.say(where)
    return not account.to_look_at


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
