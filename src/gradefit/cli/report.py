"""`gradefit report`."""

from typing import TYPE_CHECKING

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment
from gradefit.errors import Refusals

if TYPE_CHECKING:
    from gradefit.pages.class_report import Report


def report(assignment: AnyAssignment = None) -> None:
    """Write the instructor's page on the class: who needs attention, scores, common mistakes."""
    from gradefit.course import Course

    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.pages.class_report import write_reports

    with course.locked(), Refusals(assignments) as refusals:
        if reports := write_reports(course, assignments, refusals):
            _show(reports)
    if any(report.need_attention or report.held for report in reports):
        raise typer.Exit(1)


def _show(reports: list["Report"]) -> None:
    from gradefit.pages.class_report import first_to_open

    terminal.table(
        ["Assignment", "Handed in", "Need attention", "Answers to mark"],
        [(r.assignment, r.submitted, r.need_attention, r.unmarked + r.held) for r in reports],
    )
    if any(report.without_feedback for report in reports):
        terminal.say("For links to the students' pages, run `gradefit feedback`, then this again.")
    terminal.say(f"Class report: {first_to_open(reports).path}")
