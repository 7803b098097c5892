"""`gradefit team`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import NewStudent, class_list, find_course
from gradefit.errors import GradefitError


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
