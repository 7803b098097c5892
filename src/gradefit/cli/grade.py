"""The commands that give marks: `gradefit grade`, `mark` and `adjust`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import (
    AnyAssignment,
    Jobs,
    OneStudent,
    Students,
    Unconfined,
    class_list,
    find_course,
    id_or_pattern,
)
from gradefit.errors import GradefitError, Refusals


def grade(
    assignment: AnyAssignment = None,
    jobs: Jobs = None,
    force: Annotated[bool, typer.Option("--force", help="Also redo what is up to date.")] = False,
    student: Students = "*",
    unconfined: Unconfined = False,
) -> None:
    """Grade what is new or has changed in submitted/, into autograded/ and the gradebook."""
    from gradefit.collect.from_desk import place_waiting
    from gradefit.gradebook.grading import grade_class, show_rounds
    from gradefit.gradebook.registration import point_out_removed

    course, assignments = find_course(assignment)
    with course.locked(), Refusals(assignments) as refusals:
        all_placed = place_waiting(course, assignments, refusals)
        rounds = grade_class(
            course,
            assignments,
            confined=course.confines(unconfined),
            students=id_or_pattern(course, student),
            jobs=jobs,
            force=force,
            refusals=refusals,
        )
        if rounds and student != "*" and not any(done.results for done in rounds):
            raise GradefitError(f"No student matches {student!r}.")
        is_whole = len(rounds) == len(assignments)
        needs_a_look = bool(rounds) and show_rounds(rounds, is_whole)
        point_out_removed(course)
    if needs_a_look or not all_placed:
        raise typer.Exit(1)


def mark(
    assignment: AnyAssignment = None,
    to: Annotated[
        Path | None, typer.Option(help="Write the answers that wait to this CSV sheet instead.")
    ] = None,
    split: Annotated[int, typer.Option(min=1, help="Share them among this many sheets.")] = 1,
    sheets: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="FILE", help="Read a marked sheet back. Repeatable."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Mark written answers and held exercises, question by question, on a local page."""
    if to and sheets:
        raise GradefitError("Give either --to or --from, not both.")
    if split > 1 and not to:
        raise GradefitError("--split goes with --to, as in `--to sheet.csv --split 3`.")
    course, assignments = find_course(assignment)

    from gradefit.marking.queue import open_queues
    from gradefit.marking.sheets import hand_out, take_back

    with open_queues(course, assignments) as queues:
        if to:
            hand_out(queues, to, split)
        elif sheets:
            if not take_back(queues, sheets):
                raise typer.Exit(1)
        else:
            from gradefit.service.server import serve_marking

            serve_marking(queues, port, browser and sys.stdout.isatty())


def adjust(
    assignment: str,
    student: OneStudent,
    by: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="Add to this student's score alone, or take from it."),
    ] = None,
    to: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="The mark for a hand-in that cannot be graded."),
    ] = None,
    comment: Annotated[str, typer.Option(help="The reason, which the student reads.")] = "",
    undo: Annotated[
        bool, typer.Option("--undo", help="Remove the --by, or if there is none, the --to.")
    ] = False,
) -> None:
    """Adjust one student's score, or mark by hand what cannot be graded, such as a PDF."""
    from gradefit.gradebook.adjusting import adjust_score
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.standings import Standings

    course, [assignment] = find_course(assignment)
    if (by is not None) + (to is not None) + undo != 1:
        raise GradefitError("Give one of --by POINTS, --to POINTS and --undo.")
    with course.locked(), open_gradebook(course) as gradebook:
        student = class_list(course).id_of(student)
        adjust_score(Standings(course, gradebook, assignment), student, by, to, comment)
    terminal.say("If you have given back their grade or feedback, export and write it again.")
