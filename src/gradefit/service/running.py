"""`gradefit serve`: its table of routes, and starting it."""

import os
import ssl
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.marking.queue import Queues
from gradefit.release.writing import write_handouts
from gradefit.service import marking_page, staff_pages, student_page
from gradefit.service.address import Address, is_loopback
from gradefit.service.desk import Desk
from gradefit.service.handler import Route, Site
from gradefit.service.server import bind, listen
from gradefit.service.sign_in import Links

if TYPE_CHECKING:
    from gradefit.service.hub import Hub


def routes(site: Site, desk: Desk) -> list[Route]:
    queues = Queues(site.course, site.gradebook, None)
    return [
        *student_page.routes(desk),
        *staff_pages.routes(desk),
        *marking_page.routes("mark/", queues),
    ]


def run_service(
    course: Course, host: str, port: int, certificate: Path | None, key: Path | None
) -> None:
    if hub := _hub():
        host, port = hub.host, hub.port
    tls = _tls(certificate, key) if certificate else None
    if not tls and (key or not is_loopback(host)):
        raise GradefitError(
            "Away from loopback, links and work would cross the network unencrypted. Give "
            "--certificate FILE and --key FILE, or leave out --host and put a proxy in front."
        )
    if not course.settings.service_url and host in ("", "0.0.0.0", "::"):
        raise GradefitError("Set c.Gradefit.service_url to the address that students will use.")
    sockets = bind(host, port)
    name = f"[{host}]" if ":" in host else host.lower()
    own = Address(f"{'https' if tls else 'http'}://{name}:{sockets[0].getsockname()[1]}/")
    own.remember(course)
    with Desk(course) as desk:
        for assignment in desk.assignments():
            if not (course.handouts / f"{assignment}.zip").exists():  # as in a fresh clone
                with course.locked():
                    write_handouts(course, assignment)
        address = hub.address(course, own) if hub else Address.of(course)
        site = Site(course, desk.gradebook, address, hub or Links())
        place = "" if site.address == own else f" (listening at {own.origin})"
        terminal.say(f"Serving at {site.address.url}{place}")
        offered = ", ".join(desk.assignments()) or "none, until `gradefit due` gives one a date"
        terminal.say(f"Assignments: {offered}.")
        if not hub:
            terminal.say("`gradefit links` gives students and markers links. Ctrl+C stops it.")
        listen(site, routes(site, desk), sockets, tls, hub.cookie_secret if hub else None)


def _hub() -> "Hub | None":
    """The JupyterHub that started this, if any. A user's own server has no service name."""
    if "JUPYTERHUB_SERVICE_NAME" not in os.environ:
        return None
    if not find_spec("jupyterhub"):
        raise GradefitError("To run as a JupyterHub service, install gradefit with its hub extra.")

    from gradefit.service.hub import Hub

    return Hub()


def _tls(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        raise GradefitError(
            f"{certificate} and its key cannot be used: {error.strerror}. Both must be PEM files."
        ) from error
    return context
