"""`gradefit new`."""

import keyword
import re
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.errors import GradefitError


def new(
    assignment: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Such as hw7.")],
) -> None:
    """Start an assignment: a small one that works, for you to change."""
    from gradefit.cli.starter import starter_files
    from gradefit.course import Course
    from gradefit.files import write_atomically
    from gradefit.names import COURSE_PACKAGES

    if not re.fullmatch(r"[A-Za-z]\w*", assignment, re.ASCII) or keyword.iskeyword(assignment):
        raise GradefitError(
            f"{assignment!r} cannot name an assignment, since Python must import its tests. "
            "Use letters, digits and underscores, as in hw7."
        )
    course = Course.find()
    modules = [course.root / package / assignment for package in COURSE_PACKAGES]
    with course.locked():
        for path in (course.source(assignment), *modules, *(m.with_suffix(".py") for m in modules)):
            if path.exists():
                raise GradefitError(f"{path} is there already. Choose another name.")
        for path, text in starter_files(course, assignment).items():
            write_atomically(path, text)
            terminal.say(f"Wrote {path}")
    terminal.say(
        f"Edit them, then run `gradefit audit {assignment}` and `gradefit build {assignment}`."
    )
