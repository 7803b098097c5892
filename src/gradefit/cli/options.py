"""Arguments that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from gradefit.languages import Language

if TYPE_CHECKING:
    from gradefit.course import Course

AnyAssignment = Annotated[
    str | None, typer.Argument(metavar="[ASSIGNMENT]", help="Default: every assignment.")
]
CourseLanguage = Annotated[Language, typer.Option(help="Of all that students read.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, help="Default: as many as the cores and memory allow."),
]
Students = Annotated[
    str, typer.Option("--student", help="Only this student id, or those matching this pattern.")
]
Unconfined = Annotated[
    bool, typer.Option("--unconfined", help="Let the notebooks' code run with your own rights.")
]


def find_course(assignment: str | None) -> tuple["Course", list[str]]:
    """The course that holds the working folder, and the assignments that the argument chooses."""
    from gradefit.course import Course

    course = Course.find()
    return course, course.assignments(assignment)
