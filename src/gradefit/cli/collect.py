"""The commands on whose work comes in, and when: `gradefit collect`, `due`, `extend` and `team`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import (
    NAMING,
    AnyAssignment,
    NewStudent,
    OneStudent,
    class_list,
    find_course,
)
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


def due(
    assignment: AnyAssignment = None,
    time: Annotated[
        str | None,
        typer.Argument(
            metavar="TIME",
            help="In the course's time zone: '2027-02-01 17:00', or a date for the end of the day.",
        ),
    ] = None,
) -> None:
    """Set an assignment's due date, or show the due dates and extensions."""
    from gradefit.collect.own_dates import follow_worksheet
    from gradefit.gradebook.due_dates import changing_dates, set_due, show_dates
    from gradefit.gradebook.times import parse_due

    course, assignments = find_course(assignment)
    with course.locked():
        if time is not None:
            moment = parse_due(course, time)
            with changing_dates(course, assignments[0]) as standing:
                set_due(standing.rows, moment)
                follow_worksheet(course, assignments[0], standing.rows)
        show_dates(course, assignments)
    if time is not None and not course.settings.late.late_percent_per_day:
        terminal.say("Late work costs nothing until you set c.Gradefit.late_percent_per_day.")


def extend(
    assignment: str,
    student: OneStudent,
    days: Annotated[
        float,
        typer.Option(min=0, max=1000, help="From the class's due date. 0 removes an extension."),
    ],
    new: NewStudent = False,
) -> None:
    """Give one student more time, before or after they hand in."""
    from gradefit.gradebook.due_dates import changing_dates
    from gradefit.gradebook.rows import add_students, grant_extension
    from gradefit.gradebook.times import days_after, time_text

    course, [assignment] = find_course(assignment)
    if math.isnan(days) or not student.strip():
        raise GradefitError("Name a student, and give --days a number.")
    with course.locked(), changing_dates(course, assignment) as standing:
        rows = standing.rows
        if rows.due is None:
            raise GradefitError(
                f"{assignment} has no due date to extend. Set one: gradefit due {assignment} TIME"
            )
        student = class_list(course).id_or_new(student, new)
        add_students(rows.db, [student])
        length = days_after(course, rows.due, days)
        grant_extension(rows, student, length)
        ends = time_text(course, rows.due + length)
    terminal.say(f"{assignment} is now due at {ends} for {student}.")
    if team := standing.teams.get(student):
        terminal.say(f"Their team ({', '.join(team)}) has the longest of its members' extensions.")
    if student in rows.submissions:
        terminal.say("If you have given back their grade or feedback, export and write it again.")


def team(
    assignment: str,
    students: Annotated[
        list[str] | None,
        typer.Argument(metavar="STUDENT", help="The whole team. Default: list the teams."),
    ] = None,
    sheet: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="A CSV file with a row for each team, or with a student and a group column.",
        ),
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Undo these students' teams.")] = False,
    new: NewStudent = False,
) -> None:
    """Make a team, whose latest hand-in counts for every member. Or list or undo teams."""
    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.rows import add_students
    from gradefit.gradebook.settling import change_teams, settle
    from gradefit.gradebook.standings import Standings
    from gradefit.gradebook.teams import show_teams
    from gradefit.lms.team_sheet import read_team_sheet

    course, [assignment] = find_course(assignment)
    if students and sheet:
        raise GradefitError("Give either students or --from, not both.")
    if undo and not (students or sheet):
        raise GradefitError("Name a member of the team to undo.")
    with course.locked(), open_gradebook(course) as gradebook:
        standing = Standings(course, gradebook, assignment)
        if not (students or sheet):
            show_teams(assignment, standing.results())
            return
        if standing.rows.assignment_id is None:
            raise GradefitError(f"First run `gradefit build {assignment}`.")
        known = class_list(course)
        if sheet:
            given = read_team_sheet(sheet, known, new)
        else:
            given = [list({known.id_or_new(typed, new) for typed in students or ()})]
        named = {student for members in given for student in members}
        if undo and (alone := ", ".join(sorted(named - standing.teams.keys()))) and not sheet:
            raise GradefitError(f"Not in a team for {assignment}: {alone}.")
        if len(named) == 1 and not undo:
            raise GradefitError("A team has two students or more. To undo one, add --undo.")

        before = set(standing.teams.values())
        if undo:
            teams = [members for members in before if named.isdisjoint(members)]
        else:
            teams = [tuple(s for s in members if s not in named) for members in before]
            teams += [tuple(sorted(members)) for members in given]
            add_students(gradebook.db, named)
        after = {members for members in teams if len(members) > 1}
        changed = change_teams(standing, after)
        results = settle(changed)

    if not undo and (added := ", ".join(sorted(named - known.by_id.keys()))):
        terminal.say(f"Added to the class list: {added}.")
    for members in sorted(before - after):
        terminal.say(f"No longer a team: {', '.join(members)}.")
    show_teams(assignment, results)
    if standing.files != changed.files:
        terminal.say(f"Other work now counts for some students. Run `gradefit grade {assignment}`.")
