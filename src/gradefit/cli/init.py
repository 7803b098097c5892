"""`gradefit init`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.course_template import write_course
from gradefit.cli.options import CourseLanguage
from gradefit.languages import Language


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    language: CourseLanguage = Language.ENGLISH,
) -> None:
    """Write a new course folder, with all the assignments and their handouts."""
    from gradefit.course import Course
    from gradefit.release.handouts import write_handouts

    write_course(folder, language)
    course = Course.find(folder)
    for assignment in course.assignments():
        if language is not Language.ENGLISH:  # only the English release ships
            from gradefit.release.blueprint import make_blueprint
            from gradefit.release.writing import write_release

            write_release(course, make_blueprint(course, assignment))
        write_handouts(course, assignment)
    notebooks = sorted(folder.glob("release/*/*.ipynb"))
    terminal.table(
        ["Assignment", "Hand out", "Or"],
        [(p.parent.name, f"handouts/{p.name}", f"handouts/{p.parent.name}.zip") for p in notebooks],
    )
    terminal.say(
        f"The course is in {folder}. It holds the solutions: give students only what is in "
        "handouts/ or release/."
    )
