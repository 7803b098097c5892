"""`gradefit quiz`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import Students, Unconfined, find_course
from gradefit.course import Course
from gradefit.errors import GradefitError

if TYPE_CHECKING:
    from gradefit.gradebook.result import Student


def quiz(
    assignment: str,
    to: Annotated[
        Path, typer.Option(dir_okay=False, help="For Moodle .xml, for Canvas .zip, to print .html.")
    ],
    variants: Annotated[int, typer.Option(min=1, max=100, help="Of each question.")] = 20,
    student: Students = "*",
    unconfined: Unconfined = False,
) -> None:
    """Write a short supervised quiz: a question bank, or a paper for each student and a key."""
    from gradefit.lms.exported_files import write_exported
    from gradefit.quiz.banks import moodle_xml, qti_zip
    from gradefit.quiz.own_code import own_code_questions
    from gradefit.quiz.papers import deal_papers, papers_and_key
    from gradefit.quiz.variants import Secret, draw_quiz, quiz_file

    course, [assignment] = find_course(assignment)
    _check_destination(course, to, student)
    if not (course.root / quiz_file(assignment)).is_file():
        raise GradefitError(
            f"{assignment} has no quiz. Write one in {quiz_file(assignment)}. For gradefit's own "
            "assignments, `gradefit update` brings it."
        )
    secret = Secret.of(course)
    drawn = draw_quiz(course.root, assignment, secret, variants)
    if not drawn.variants or not all(drawn.variants.values()):
        raise GradefitError("\n".join(drawn.faults) or f"{quiz_file(assignment)} has no @question.")

    if bank := {".xml": moodle_xml, ".zip": qti_zip}.get(to.suffix.lower()):
        content = bank(drawn, variants)
        with course.locked():
            write_exported(course, {to: content})
        terminal.say(f"Wrote {len(drawn.variants)} questions, with their answers, to {to}.")
    else:
        students = _sitting(course, student, variants)
        confined = course.confines(unconfined)
        own = own_code_questions(course, assignment, [s.id for s in students], secret, confined)
        papers, key = papers_and_key(drawn, deal_papers(drawn, variants, students, own, secret))
        key_file = to.with_stem(f"{to.stem}-key")
        with course.locked():
            write_exported(course, {to: papers.encode(), key_file: key.encode()})
        terminal.say(f"Wrote the papers to {to}, and the key to {key_file}. Print one-sided.")
        terminal.say(f"Papers with the student's own graded code: {len(own)} of {len(students)}.")
    terminal.warn(*drawn.faults)
    if drawn.faults:
        raise typer.Exit(1)


def _check_destination(course: Course, to: Path, student: str) -> None:
    if to.suffix.lower() not in (".xml", ".zip", ".html"):
        raise GradefitError(f"{to} must end in .xml (Moodle), .zip (Canvas) or .html (paper).")
    if student != "*" and to.suffix.lower() != ".html":
        raise GradefitError("--student goes with papers. A question bank is for the whole class.")
    course.check_output(to)


def _sitting(course: Course, typed: str, count: int) -> list["Student"]:
    """Those who get a paper. A course that has no class yet gets `count` numbered ones."""
    from gradefit.collect.students import known_students
    from gradefit.gradebook.database import open_snapshot
    from gradefit.gradebook.result import Student
    from gradefit.lms.naming import ClassList

    with course.locked(), open_snapshot(course) as gradebook:
        known = known_students(course, gradebook)
    known = known or {f"{n:02}": Student(f"{n:02}") for n in range(1, count + 1)}
    chosen = course.choose_students(known, typed) or {ClassList(known.values()).id_of(typed)}
    return [known[each] for each in sorted(chosen)]
