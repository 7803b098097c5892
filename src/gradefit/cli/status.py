"""`gradefit status`."""

from pathlib import Path

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, find_course
from gradefit.errors import Refusals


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
