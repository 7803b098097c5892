"""The commands that tell of marks: `gradefit feedback`, `status`, `report` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import (
    AnyAssignment,
    OneStudent,
    Students,
    Unconfined,
    class_list,
    find_course,
    id_or_pattern,
)
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, GradefitError, Refusals


def feedback(
    assignment: AnyAssignment = None,
    students: Students = "*",
    zip_file: Annotated[
        Path | None,
        typer.Option("--zip", metavar="FILE", help="Also pack the pages, to upload or hand back."),
    ] = None,
    early: Annotated[
        bool, typer.Option("--early", help="Write early results, for work that may still change.")
    ] = False,
    unconfined: Unconfined = False,
) -> None:
    """Write each student's feedback page, from the gradebook's current marks and comments."""
    course, assignments = find_course(assignment)

    from gradefit.lms.exported_files import check_zip_target
    from gradefit.lms.feedback_zip import pack
    from gradefit.pages.feedback import show_batches, write_batch
    from gradefit.status.sent import Route, record_sent

    if zip_file:
        if len(assignments) > 1:
            raise GradefitError(f"--zip is for one assignment. Name it: {', '.join(assignments)}.")
        check_zip_target(course, zip_file)
    batches, needs_a_look = {}, False
    with course.locked(), Refusals(assignments) as refusals:
        students = id_or_pattern(course, students)
        if early:
            grade_for_early_results(course, assignments, students, unconfined, refusals)
        for name in (name for name in assignments if name not in refusals):
            with refusals.apart(name):
                batches[name] = write_batch(course, name, students, early)
        if batches:
            if students != "*" and not any(batch.stamps for batch in batches.values()):
                raise GradefitError(f"No student matches {students!r}.")
            show_batches(batches, course.step("feedback"))
            if zip_file:
                [(name, batch)] = batches.items()
                packed = pack(course, name, batch.pages, zip_file, bool(batch.provisional))
                again = ("feedback", name, "--zip", zip_file)
                record_sent(
                    course, name, Route.ZIP, again, pages=batch.stamps, left_out=packed.left_out
                )
                needs_a_look = bool(packed.to_look_at)
    if needs_a_look or any(batch.problems for batch in batches.values()):
        raise typer.Exit(1)


def grade_for_early_results(
    course: Course,
    assignments: list[str],
    students: str = "*",
    unconfined: bool = False,
    refusals: Refusals = STOP_AT_ONCE,
) -> None:
    """Grade the work that has none. The caller holds the course's lock."""
    from gradefit.gradebook.grading import grade_class, show_rounds

    confined = course.confines(unconfined)
    rounds = grade_class(
        course, assignments, confined=confined, students=students, early=True, refusals=refusals
    )
    if any(done.graded for done in rounds):
        show_rounds(rounds)


def status(assignment: AnyAssignment = None) -> None:
    """Show what is handed in, graded, waiting and returned, and what to run. Changes nothing."""
    course, assignments = find_course(assignment)

    from gradefit.status.facts import course_status
    from gradefit.status.printing import show_status

    with Refusals(assignments) as refusals:
        found = course_status(course, assignments, refusals)
        if Path.cwd().resolve() != course.root:
            terminal.say(f"Run these commands in {course.root}.\n")
        show_status(found)


def report(assignment: AnyAssignment = None) -> None:
    """Write the instructor's page on the class: who needs attention, scores, common mistakes."""
    course, assignments = find_course(assignment)

    from gradefit.pages.class_report import show_reports, write_reports

    with course.locked(), Refusals(assignments) as refusals:
        if reports := write_reports(course, assignments, refusals):
            show_reports(reports)
    if any(report.need_attention or report.held for report in reports):
        raise typer.Exit(1)


def replay(
    assignment: str,
    student: OneStudent,
    to: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a folder in which a student's notebook and failing calls can be run again."""
    course, [name] = find_course(assignment)

    from gradefit.replay.folder import write_replay

    with course.locked():
        done = write_replay(course, name, class_list(course).id_of(student), to)
    for notebook in done.notebooks:
        terminal.say(f"Notebook: {notebook}")
    terminal.say(f"Failing calls: {done.calls}")
    if done.without_calls:
        names = ", ".join(done.without_calls)
        terminal.say(f"There is no call to replay for {names}. The feedback gives the reason.")
    terminal.say("Running it runs the student's code with your own rights. Read it first.", "bold")
