"""`gradefit demo`."""

import itertools
import shlex
import shutil
import sysconfig
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.audit import show_audit
from gradefit.cli.course_template import write_course
from gradefit.cli.options import CourseLanguage, Jobs
from gradefit.course import Course
from gradefit.languages import Language

_FEWEST_STUDENTS = 4  # one of each kind of sample
_SHOWN = "sample-partly-right"


def demo(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="Default: a new gradefit-demo folder.")
    ] = None,
    students: Annotated[
        int, typer.Option(min=_FEWEST_STUDENTS, max=2000, help="The size of the class.")
    ] = 20,
    jobs: Jobs = None,
    language: CourseLanguage = Language.ENGLISH,
) -> None:
    """Make a course with a sample class, grade it, and write its feedback, report and grades."""
    from gradefit.cli.samples import write_class
    from gradefit.collect.run import collect_download
    from gradefit.gradebook.grading import grade_class, show_rounds
    from gradefit.gradebook.releasing import build
    from gradefit.lms.export import write_grades
    from gradefit.pages.class_report import first_to_open, write_reports
    from gradefit.pages.feedback import write_batch
    from gradefit.sandbox.confinement import why_not_confinable

    names = (Path("gradefit-demo" + (f"-{n}" if n > 1 else "")) for n in itertools.count(1))
    folder = folder or next(name for name in names if not name.exists())
    write_course(folder, language)
    course = Course.find(folder)
    assignments = course.assignments()
    terminal.say(f"Building a new course in {folder}", "bold")
    with course.locked():
        built = build(course, assignments)
        terminal.say(f"Collecting and grading the work of {students} sample students", "bold")
        for blueprint, _ in built:
            download = course.root / "sample-downloads" / blueprint.assignment
            write_class(download, blueprint, students)
            collect_download(course, blueprint.assignment, download, roster=None)
        # The samples are our own code, so a machine that cannot confine it will do.
        rounds = grade_class(course, assignments, confined=not why_not_confinable(), jobs=jobs)
        needs_a_look = show_rounds(rounds)
        link = _open_for_hand_ins(course, assignments)
        for assignment in assignments:
            write_batch(course, assignment, "*")
        report = first_to_open(write_reports(course, assignments)).path
        results = [result for done in rounds for result in done.results]
        write_grades(course, results, course.root / "grades.csv")
        terminal.say(f"The results are in {folder}. Last, auditing the course's tests", "bold")
        sound = show_audit(course, assignments, quick=True, jobs=jobs)
    page = next(course.feedback(_SHOWN, assignments[0]).glob("*.html"))
    notebook = next((course.root / "sample-downloads" / assignments[0] / _SHOWN).glob("*.ipynb"))
    terminal.say(
        "Written answers wait for a marker, so most rows have automatic points but no score yet."
    )
    for label, path in (
        ("Grades", course.root / "grades.csv"),
        ("A student's feedback", page),
        ("The class report", report),
        ("A file to hand in", notebook),
    ):
        terminal.say(f"{label + ':':22}{folder / path.relative_to(course.root)}")
    command = f"cd {shlex.quote(str(folder))} && {shlex.quote(_own_command())}"
    terminal.say(f"To mark the written answers: {command} mark", "bold")
    terminal.say(f"To hand in as a student: {command} serve", "bold")
    terminal.say(f"Then open the link of {_SHOWN}: {link}", "bold")
    if needs_a_look or not sound:
        raise typer.Exit(1)


def _open_for_hand_ins(course: Course, assignments: list[str]) -> str:
    """Make one assignment due each week from now. Returns a sample student's link."""
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.due_dates import changing_dates, set_due
    from gradefit.gradebook.links import Role, Visitor
    from gradefit.gradebook.times import parse_due
    from gradefit.service.links_file import one_link

    for week, assignment in enumerate(assignments, start=1):
        with changing_dates(course, assignment) as standing:
            day = date.today() + timedelta(weeks=week)
            set_due(standing.rows, parse_due(course, f"{day} 17:00 UTC"))
    with open_gradebook(course) as gradebook:
        return one_link(course, gradebook, Visitor(Role.STUDENT, _SHOWN))


def _own_command() -> str:
    """With its path if it is not on the PATH, as after `make demo`."""
    installed = shutil.which("gradefit", path=sysconfig.get_path("scripts"))
    return installed if installed and not shutil.which("gradefit") else "gradefit"
