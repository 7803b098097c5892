"""`gradefit export`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit.cli.options import AnyAssignment
from gradefit.errors import GradefitError, Refusals


def export(
    to: Annotated[Path, typer.Option(metavar="FILE", help="The .csv file to write.")],
    assignment: AnyAssignment = None,
    auto_only: Annotated[
        bool, typer.Option("--auto-only", help="Score the tests alone, without written answers.")
    ] = False,
    into: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Fill in a copy of this Canvas gradebook or Moodle worksheet."
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The Canvas column: its title or its id.")
    ] = None,
    scale: Annotated[
        bool | None,
        typer.Option(
            "--scale/--no-scale",
            help="If the platform's maximum differs: scale to it, or keep the points.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Write the grades as CSV, or into a copy of the platform's own file."""
    from gradefit import terminal
    from gradefit.course import Course
    from gradefit.gradebook.attempts import AttemptLog
    from gradefit.gradebook.held import HeldWork
    from gradefit.gradebook.standings import load_results
    from gradefit.lms.export import automatic_part, check_target, describe, write_grades
    from gradefit.lms.export_into import choose_columns, fill_in, write_sheet
    from gradefit.lms.reading import read_sheet

    course = Course.find()
    assignments = course.assignments(assignment)
    if into is None and (column is not None or scale is not None):
        raise GradefitError("--column, --scale and --no-scale go with --into FILE.")
    target = check_target(course, to, into)
    sheet = read_sheet(into) if into else None
    columns = choose_columns(sheet, assignments, column) if sheet else {}
    with course.locked(), Refusals(assignments) as refusals:
        results = {}
        for name in columns or assignments:
            with refusals.apart(name):
                found = load_results(course, name)
                results[name] = list(map(automatic_part, found)) if auto_only else found
        if not results:
            return
        if sheet:
            accounts = [
                fill_in(sheet, columns[name], name, found, AttemptLog.load(course, name).ids, scale)
                for name, found in results.items()
            ]
            write_sheet(sheet, target)
        else:
            accounts = [describe(name, found) for name, found in results.items()]
            write_grades([result for found in results.values() for result in found], target)
        for account, found in zip(accounts, results.values(), strict=True):
            account.to_look_at += HeldWork.of(found).sentences()
            account.show()
        if skipped := [name for name in assignments if sheet and name not in columns]:
            names = ", ".join(skipped)
            terminal.say(f"No column is titled like {names}. To name one, use --column.")
        terminal.say(f"Wrote {to}.")
    if any(account.to_look_at for account in accounts):
        raise typer.Exit(1)
