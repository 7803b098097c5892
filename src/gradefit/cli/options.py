"""Arguments that several commands share, and what is done with them."""

from typing import TYPE_CHECKING, Annotated

import typer

from gradefit.course import Course
from gradefit.languages import Language

if TYPE_CHECKING:
    from gradefit.lms.naming import ClassList

AnyAssignment = Annotated[
    str | None, typer.Argument(metavar="ASSIGNMENT", help="Default: every assignment.")
]
CourseLanguage = Annotated[Language, typer.Option(help="Of all that students read.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, help="Default: as many as the cores and memory allow."),
]
NAMING = "An id, an e-mail address, the part before its @, or a full name."
NewStudent = Annotated[
    bool, typer.Option("--new", help="Add a student who is not in the class list yet.")
]
OneStudent = Annotated[str, typer.Argument(help=NAMING)]
Students = Annotated[
    str, typer.Option("--student", help=f"Only this student. {NAMING} Or a pattern of ids.")
]
Unconfined = Annotated[
    bool, typer.Option("--unconfined", help="Let the notebooks' code run with your own rights.")
]


def find_course(assignment: str | None) -> tuple[Course, list[str]]:
    """The course that holds the working folder, and the assignments that the argument chooses."""
    course = Course.find()
    return course, course.assignments(assignment)


def class_list(course: Course) -> "ClassList":
    """For finding the students that arguments name. The caller holds the course's lock."""
    from gradefit.collect.students import known_students
    from gradefit.gradebook.database import open_gradebook
    from gradefit.lms.naming import ClassList

    with open_gradebook(course) as gradebook:
        return ClassList(known_students(course, gradebook).values())


def id_or_pattern(course: Course, typed: str) -> str:
    """What `--student` names, as Course.choose_students takes it. The caller holds the lock."""
    return typed if set(typed) & set("*?[") else class_list(course).id_of(typed)


def is_confirmed(question: str) -> bool:
    """Ask at the terminal. Where nobody can answer, the answer is no."""
    try:
        return typer.confirm(question)
    except typer.Abort:
        return False
