"""The commands of the hand-in service: `gradefit serve`, `links` and `publish`."""

from pathlib import Path
from typing import Annotated

import typer

from gradefit import terminal
from gradefit.cli.options import find_course
from gradefit.errors import GradefitError
from gradefit.service.address import DEFAULT_PORT, LOOPBACK


def serve(
    host: Annotated[str, typer.Option(help="Any but loopback needs --certificate.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any.")] = DEFAULT_PORT,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For https: a PEM certificate chain.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its private key, if that is apart.")
    ] = None,
) -> None:
    """Take hand-ins and show results on the web, for the assignments that have a due date."""
    course, _ = find_course(None)

    from gradefit.service.running import run_service

    run_service(course, host, port, certificate, key)


def links(
    to: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each student's link to this CSV.")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="First add the students of this class list.")
    ] = None,
    marker: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print a link for this marker.")
    ] = None,
    renew: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Withdraw a student's or marker's links, for a new one."),
    ] = None,
) -> None:
    """Give out personal links to `gradefit serve`. Earlier links work until they are renewed."""
    if not (to or marker or renew) or (roster and not to):
        raise GradefitError("Give --to links.csv for the students, or --marker NAME.")
    if marker is not None and not (marker.strip() and marker.isprintable() and len(marker) <= 64):
        raise GradefitError("A marker's name is one line of up to 64 characters.")
    if marker and renew and marker != renew:
        raise GradefitError("To renew a marker's link, give --renew the same name as --marker.")
    course, _ = find_course(None)

    from gradefit.gradebook.database import open_gradebook
    from gradefit.gradebook.links import Role, Visitor
    from gradefit.service import links_file

    if to:
        links_file.check_target(course, to)
    with course.locked(), open_gradebook(course) as gradebook:
        if roster:
            links_file.add_roster(course, gradebook, roster)
        person = Visitor(Role.MARKER, marker.strip()) if marker else None
        if renew:
            person = links_file.withdraw(course, gradebook, renew.strip(), bool(marker))
        if to:
            links_file.write_links(course, gradebook, to)
        if person and not (to and person.role is Role.STUDENT):
            link = links_file.one_link(course, gradebook, person)
            terminal.say(f"The link of the {person.role} {person.name}: {link}")
    if not course.settings.service_url:
        terminal.say("For links that work from other computers, first set c.Gradefit.service_url.")


def publish(
    assignment: str,
    undo: Annotated[bool, typer.Option("--undo", help="Open the hand-in again.")] = False,
) -> None:
    """Close an assignment's hand-in on `gradefit serve`, and show students their full feedback."""
    course, [name] = find_course(assignment)

    from gradefit.gradebook.due_dates import publish_assignment

    publish_assignment(course, name, not undo)
