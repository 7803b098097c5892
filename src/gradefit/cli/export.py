"""`gradefit export`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import AnyAssignment, find_course
from gradefit.errors import GradefitError, Refusals


def export(
    assignment: AnyAssignment = None,
    to: Annotated[Path | None, typer.Option(metavar="FILE", help="The .csv file to write.")] = None,
    auto_only: Annotated[
        bool, typer.Option("--auto-only", help="Score the tests alone, without written answers.")
    ] = False,
    into: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Make the upload for this grade file from the platform."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(
            metavar="TITLE", help="The platform's column, by title or id. It is remembered."
        ),
    ] = None,
    scale: Annotated[
        bool | None,
        typer.Option(
            "--scale/--no-scale",
            help="If the platform's maximum differs: scale to it, or keep the points.",
            show_default=False,
        ),
    ] = None,
    term: Annotated[
        bool, typer.Option("--term", help="Write a row for each student, with the term's totals.")
    ] = False,
    exercises: Annotated[
        bool, typer.Option("--exercises", help="As --term, with a column for each exercise too.")
    ] = False,
    canvas: Annotated[
        bool, typer.Option("--canvas", help="Post grades and feedback to Canvas.")
    ] = False,
    early: Annotated[
        bool,
        typer.Option("--early", help="With --canvas: post early results and the tests' score."),
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="With --canvas: do not ask first.")] = False,
    overwrite: Annotated[
        list[str] | None,
        typer.Option(metavar="STUDENT", help="With --canvas: replace this student's grade there."),
    ] = None,
) -> None:
    """Write the grades as CSV, or as a file to upload to the platform."""
    from gradefit.gradebook.registration import point_out_removed
    from gradefit.gradebook.result import HeldWork
    from gradefit.gradebook.standings import load_results
    from gradefit.gradebook.submission_history import AttemptLog, flag_untimed
    from gradefit.lms.export import automatic_part, cautions, describe, write_grades, write_term
    from gradefit.lms.export_into import fill_in, write_uploads
    from gradefit.lms.exported_files import check_target
    from gradefit.lms.grade_files import read_sheet
    from gradefit.status.sent import Route, option_flags, record_sent

    course, assignments = find_course(assignment)
    term = term or exercises
    if canvas:
        from gradefit.cli.canvas import post_grades

        if to or into or column or term or len(assignments) > 1:
            raise GradefitError("--canvas takes one assignment, and no file, --column or --term.")
        [name] = assignments
        post_grades(
            course, name, overwrite or [], auto_only=auto_only, early=early, scale=scale, yes=yes
        )
        return
    if to is None or yes or overwrite or early:
        raise GradefitError(
            "Give --to FILE, or else --canvas and perhaps --yes, --overwrite or --early."
        )
    if into is None and (column is not None or scale is not None):
        raise GradefitError("--column, --scale and --no-scale go with --into FILE.")
    if into and term:
        raise GradefitError("--term and --exercises write a file of their own. Leave out --into.")
    check_target(course, to, into)
    sheet = read_sheet(into) if into else None
    # A total that left out an assignment would be wrong.
    with course.locked(), Refusals([] if term else assignments) as refusals:
        logs, results, columns = {}, {}, {}
        for name in assignments:
            with refusals.apart(name):
                logs[name] = AttemptLog.load(course, name)
        if sheet and logs:
            saved = {name: log.columns.get(sheet.platform) for name, log in logs.items()}
            columns = sheet.choose_columns(saved, column)
        for name in columns or logs:
            with refusals.apart(name):
                found = load_results(course, name)
                found = list(map(automatic_part, found)) if auto_only else found
                results[name] = flag_untimed(course, logs[name], found)
        if not results:
            return
        summaries, filled, ending = {}, {}, []
        for name, found in results.items():
            if sheet:
                ids = logs[name].ids
                summaries[name], filled[name] = fill_in(
                    sheet, columns[name], name, found, ids, scale, course.settings.timezone
                )
            else:
                summaries[name] = describe(name, found)
            summaries[name].to_look_at += HeldWork(found).sentences()
            summaries[name].to_look_at += cautions(course, logs[name], found)
        if sheet:
            if skipped := ", ".join(name for name in logs if name not in columns):
                ending.append(f"No column is titled like {skipped}. To name one, use --column.")
            if column:
                [(name, log)] = logs.items()
                title = log.columns[sheet.platform] = sheet.table.header[columns[name].index]
                log.save(course, name)
                ending.append(
                    f"From now on, this assignment goes under {title!r} without --column."
                )
            ending += write_uploads(course, sheet, columns, filled, to)
        elif term:
            ending = [*write_term(course, results, to, exercises), f"Wrote {to}."]
        else:
            write_grades(course, [result for found in results.values() for result in found], to)
            ending = [f"Wrote {to}."]
        route, source = (Route.UPLOAD, ("--into", into)) if into else (Route.FILE, ())
        again = ("export", assignment, *source, "--to", to, *option_flags(scale, term, exercises))
        for name, found in results.items():
            summaries[name].to_look_at += record_sent(
                course, name, route, again, results=found, left_out=summaries[name].left_out
            )
        point_out_removed(course)
        for summary in summaries.values():
            summary.show()
        terminal.say("\n".join(ending))
    if any(summary.to_look_at for summary in summaries.values()):
        raise typer.Exit(1)
