"""`gradefit report`."""

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment


def report(assignment: AnyAssignment = None) -> None:
    """Write the instructor's page on the class: who needs attention, scores, common mistakes."""
    from gradefit.course import Course

    course = Course.find()
    assignments = course.assignments(assignment)

    from gradefit.pages.class_report import first_to_open, write_reports

    with course.locked():
        reports = write_reports(course, assignments)
    terminal.table(
        ["Assignment", "Handed in", "Need attention", "Answers to mark"],
        [(r.assignment, r.submitted, r.need_attention, r.unmarked) for r in reports],
    )
    if any(report.without_feedback for report in reports):
        terminal.say("For links to the students' pages, run `gradefit feedback`, then this again.")
    terminal.say(f"Class report: {first_to_open(reports).path}")
    if any(report.need_attention for report in reports):
        raise typer.Exit(1)
