"""Listening for requests, and the local server of `gradefit mark`."""

import asyncio
import html
import logging
import os
import re
import signal
import socket
import ssl
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tornado import httpserver, netutil, web

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.marking.queue import Queues, similar_together
from gradefit.service import marking_page
from gradefit.service.address import LOOPBACK, Address
from gradefit.service.handler import SMALL_BODY, Asset, Nowhere, Route, Site
from gradefit.service.sign_in import OneToken

_IDLE_SECONDS, _UPLOAD_SECONDS = 60, 600


def bind(host: str, port: int) -> list[socket.socket]:
    # In a container, what is sent to a port of the host's loopback arrives from outside.
    if (published := os.environ.get("GRADEFIT_PUBLISHED_PORT")) and host == LOOPBACK:
        host, port = "0.0.0.0", port or int(published)
    try:
        return netutil.bind_sockets(port, host, backlog=1024)
    except OSError as error:
        raise GradefitError(f"Port {port} of {host} cannot be used: {error.strerror}.") from error


def every_route(site: Site, routes: Sequence[Route]) -> list[Route]:
    static = (r"static/([\w.]+)", Asset, {"folder": "service/static"})
    return [*routes, *site.sign_in.routes(), static]


def listen(
    site: Site,
    routes: Sequence[Route],
    sockets: list[socket.socket],
    tls: ssl.SSLContext | None = None,
    cookie_secret: bytes | None = None,
) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    for name in ("tornado.access", "tornado.general"):  # they would repeat what a request held
        logging.getLogger(name).disabled = True
    prefix = site.address.prefix
    every = every_route(site, routes)
    application = web.Application(
        [
            *((re.escape(prefix) + pattern, kind, parts) for pattern, kind, parts in every),
            (re.escape(prefix[:-1]), web.RedirectHandler, {"url": prefix}),
        ],
        default_handler_class=Nowhere,
        site=site,
        cookie_secret=cookie_secret,
    )

    async def run() -> None:
        httpserver.HTTPServer(
            application,
            ssl_options=tls,
            max_body_size=SMALL_BODY,
            idle_connection_timeout=_IDLE_SECONDS,
            body_timeout=_UPLOAD_SECONDS,
        ).add_sockets(sockets)
        stopped, loop = asyncio.Event(), asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
        await stopped.wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


def serve_marking(queues: Queues, port: int, opens_browser: bool) -> None:
    """Print the marking page's address, and serve that page alone."""
    sockets, sign_in = bind(LOOPBACK, port), OneToken()
    address = Address(f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/")
    terminal.say(f"Mark at {address.link(sign_in.token)}")
    terminal.say("Each change is saved as you make it. Press Ctrl+C here to stop.")
    with TemporaryDirectory() as private:
        if opens_browser:
            _open_in_browser(address.link(sign_in.token), Path(private, "mark.html"))
        site = Site(queues.course, queues.gradebook, address, sign_in)
        listen(site, marking_page.routes("", queues), sockets)


def _open_in_browser(address: str, page: Path) -> None:
    """Go through a file, since other users of the machine can read a command line."""
    page.write_text(f'<meta http-equiv="refresh" content="0;{html.escape(address)}">')
    threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
    similar_together(("a", "b", "c"))  # loads its library while the browser starts
