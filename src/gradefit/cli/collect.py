"""`gradefit collect`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit.cli.options import NAMING, NewStudent, find_course
from gradefit.errors import GradefitError


def collect(
    assignment: str,
    path: Annotated[
        Path | None, typer.Argument(help="A platform's download, a folder, or one file.")
    ] = None,
    roster: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The platform's gradebook or worksheet: names, and who is missing."
        ),
    ] = None,
    student: Annotated[
        str | None, typer.Option(help=f"Record PATH as this student's newest attempt. {NAMING}")
    ] = None,
    new: NewStudent = False,
    submitted_at: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help="With --student, such as '2026-10-05 23:59 UTC'. "
            "Default: the time of the attempt that it replaces.",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Make this download count, even over newer attempts.")
    ] = False,
    canvas: Annotated[
        bool, typer.Option("--canvas", help="Fetch from Canvas, in place of PATH.")
    ] = False,
    column: Annotated[
        str | None,
        typer.Option(metavar="TITLE", help="With --canvas: its assignment, by title or id."),
    ] = None,
) -> None:
    """Put submissions in submitted/, and earlier attempts in attempts/."""
    from gradefit.collect.one_student import collect_chosen
    from gradefit.collect.run import collect_download
    from gradefit.lms.grade_files import read_sheet

    course, [assignment] = find_course(assignment)
    if new and student is None:
        raise GradefitError("--new goes with --student.")
    if canvas:
        from gradefit.collect.from_canvas import collect_from_canvas
        from gradefit.lms.canvas_api.client import CanvasClient

        if path or roster or student or submitted_at:
            raise GradefitError("--canvas takes no PATH, --roster, --student or --submitted-at.")
        client = CanvasClient(course.settings.canvas_course)
        with course.locked():
            summary = collect_from_canvas(course, assignment, client, column, force)
    elif path is None or column is not None:
        raise GradefitError("Give the download's PATH, or else --canvas and perhaps --column.")
    elif student is None:
        if submitted_at is not None:
            raise GradefitError("--submitted-at is for one submission. Name it with --student ID.")
        sheet = read_sheet(roster) if roster else None
        with course.locked():
            summary = collect_download(course, assignment, path, sheet, force)
    else:
        if roster is not None:
            raise GradefitError("--roster is for a whole download. Leave it out with --student.")
        with course.locked():
            summary = collect_chosen(course, assignment, path, student, submitted_at, new)
    summary.show()
    if summary.needs_a_look:
        raise typer.Exit(1)
