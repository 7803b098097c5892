"""The marking page's server: on loopback, for whoever has its token."""

import asyncio
import html
import json
import logging
import secrets
import threading
import webbrowser
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy.exc import DatabaseError
from tornado import httpserver, netutil, web

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.marking.page_calls import CALLS, Reply, Request
from gradefit.marking.queue import Queues, similar_together

_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
        "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


def serve(queues: Queues, port: int, opens_browser: bool) -> None:
    """Print the page's address, and serve it until interrupted."""
    try:
        sockets = netutil.bind_sockets(port, _LOOPBACK)
    except OSError as error:
        raise GradefitError(f"Port {port} cannot be used: {error.strerror}.") from error
    port, token = sockets[0].getsockname()[1], secrets.token_urlsafe(24)
    logging.getLogger("tornado.access").disabled = True

    async def run(private: Path) -> None:
        application = web.Application(
            [(r"/api/(\w+)", _Call), (r"/([\w.]*)", _Asset)],
            hosts={f"{_LOOPBACK}:{port}", f"localhost:{port}"},
            token=token,
            queues=queues,
        )
        httpserver.HTTPServer(application, max_body_size=2**24).add_sockets(sockets)
        address = f"http://{_LOOPBACK}:{port}/#{token}"
        terminal.say(f"Mark at {address}")
        terminal.say("Each change is saved as you make it. Press Ctrl+C here to stop.")
        if opens_browser:
            _open_in_browser(address, private / "mark.html")
        await asyncio.Event().wait()

    with TemporaryDirectory() as private, suppress(KeyboardInterrupt):
        asyncio.run(run(Path(private)))


def _open_in_browser(address: str, page: Path) -> None:
    """Go through a file, since other users of the machine can read a command line."""
    page.write_text(f'<meta http-equiv="refresh" content="0;{html.escape(address)}">')
    threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
    similar_together(("a", "b", "c"))  # loads its library while the browser starts


class _Guarded(web.RequestHandler):
    def set_default_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        own = f"http://{self.request.host}"
        is_own = self.request.headers.get("Origin", own) == own
        if self.request.host not in self.settings["hosts"] or not is_own:
            self.reply(403, {"error": "Open the address that `gradefit mark` printed."})

    def reply(self, status: int, content: Reply) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "application/json")
        # The encoder of msgspec refuses the half characters that a notebook can hold.
        self.finish(json.dumps(msgspec.to_builtins(content, enc_hook=str.__str__)))


class _Asset(_Guarded):
    """The page's own files, which hold nothing about the course."""

    def get(self, name: str) -> None:
        name = name or "index.html"
        shared = name in ("base.css", "feedback.css")  # so that work looks as it does in feedback
        folder = files("gradefit.pages") / "templates" if shared else files(__package__) / "static"
        if not (folder / name).is_file():
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8")
        self.finish((folder / name).read_bytes())


class _Call(_Guarded):
    def post(self, name: str) -> None:
        given = self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not secrets.compare_digest(given.encode(), self.settings["token"].encode()):
            self.reply(403, {"error": "Open the address that `gradefit mark` printed."})
            return
        if name not in CALLS:
            raise web.HTTPError(404)
        queues: Queues = self.settings["queues"]
        try:
            request = msgspec.json.decode(self.request.body, type=Request)
            self.reply(200, CALLS[name](queues, request))
        except (GradefitError, msgspec.DecodeError) as error:
            self.reply(400, {"error": str(error)})
        except DatabaseError as error:
            self.reply(503, {"error": f"The gradebook cannot be read or written: {error.orig}."})
        finally:
            queues.db.rollback()
