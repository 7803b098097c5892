"""What every request goes through before its body is read: host, origin, role and size."""

import asyncio
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from types import TracebackType
from typing import Any, ClassVar, Protocol, TypeVar

import msgspec
from nbgrader.api import Gradebook
from sqlalchemy.exc import DatabaseError
from tornado import web

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import Denied, describe
from gradefit.gradebook.links import Role, Visitor
from gradefit.pages.page import render
from gradefit.runtime.wording import tr
from gradefit.service.address import Address, is_loopback

T = TypeVar("T")
Route = tuple[str, type["Handler"], dict[str, Any]]  # a pattern below the prefix, as for tornado

SMALL_BODY = 2**14  # bytes
_POLICY = (
    "default-src 'none'; script-src {scripts}; connect-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY.format(scripts="'self'"),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_EVERYDAY = ThreadPoolExecutor(4)


class SignIn(Protocol):
    """A way to tell who is asking."""

    def routes(self) -> Sequence[Route]:
        """Any addresses of its own."""

    async def identify(self, handler: "Handler") -> Visitor | None:
        """Who sent this request, going by its headers. It may raise Denied."""

    def turn_away(self, handler: "Handler") -> None:
        """Answer someone unknown, or send them to where they can sign in."""


@dataclass
class Site:
    """What the handlers share."""

    course: Course
    gradebook: Gradebook  # each thread has its own session of it
    address: Address
    sign_in: SignIn

    async def run(self, job: Callable[[], T], threads: ThreadPoolExecutor = _EVERYDAY) -> T:
        """Do what reads the disk or the gradebook, off the event loop."""

        def with_session() -> T:
            try:
                return job()
            finally:
                self.gradebook.db.remove()

        return await asyncio.get_running_loop().run_in_executor(threads, with_session)


@web.stream_request_body
class Handler(web.RequestHandler):
    role: ClassVar[Role | None]  # who may use it, or None for anyone; there is no default
    most_bytes = SMALL_BODY
    visitor: Visitor

    def initialize(self, **parts: Any) -> None:
        self.site: Site = self.settings["site"]
        self.body = bytearray()
        vars(self).update(parts)

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    async def prepare(self) -> None:
        self._check_source()
        if self.role:
            if not (visitor := await self.site.sign_in.identify(self)):
                self.site.sign_in.turn_away(self)
                return
            self.visitor = visitor
            if visitor.role != self.role:
                self.refuse_role()
                return
            self.admit()
        self._check_size()

    def admit(self) -> None:
        """A last chance to refuse someone who has the right role."""

    def refuse_role(self) -> None:
        raise Denied(403, tr("Your link does not open this page."))

    def _check_source(self) -> None:
        """Refuse a name that another site has pointed here, and what another site's page sends."""
        request, address = self.request, self.site.address
        host = request.host_name.strip("[]")
        if host != address.host and not is_loopback(host):
            raise Denied(403, "This is not the service's address. See c.Gradefit.service_url.")
        origin = request.headers.get("Origin")
        if origin is None:  # a browser names it with every POST, and another program has a token
            is_own = request.method == "GET" or "Cookie" not in request.headers
        else:
            is_own = origin in (address.origin, f"{request.protocol}://{request.host}")
        if not is_own:
            raise Denied(403, "This request came from another site.")

    def _check_size(self) -> None:
        most = self.most_bytes if self.request.method == "POST" else 0
        length = self.request.headers.get("Content-Length", "0")
        if length.isdecimal() and (len(length) > 20 or int(length) > most):
            raise Denied(413, self.too_large())
        self.request.connection.set_max_body_size(most)  # type: ignore[union-attr]

    def too_large(self) -> str:
        return "This request is too large."

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    def decoded(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body, type=kind)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Denied(400, str(error)) from error

    @property
    def wants_page(self) -> bool:
        return "text/html" in self.request.headers.get("Accept", "")

    def reply(self, content: object, status: int = 200) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "application/json")
        # The encoder of msgspec refuses the half characters that a notebook can hold.
        self.finish(json.dumps(msgspec.to_builtins(content, enc_hook=str.__str__)))

    def page(self, template: str, **values: Any) -> str:
        root, course_id = self.site.address.prefix, self.site.course.course_id
        return render(template, root=root, course_id=course_id, **values)

    def send_document(self, page: str | bytes, scripts: str = "'none'") -> None:
        """Send feedback or a report, which runs no script of the service's."""
        self.set_header("Content-Security-Policy", _POLICY.format(scripts=scripts))
        self.finish(page)

    def write_error(self, status_code: int, **details: Any) -> None:
        _, error, _ = details.get("exc_info", (None, None, None))
        if isinstance(error, Denied):
            status_code, message = error.status, str(error)
        elif status_code < 500:
            message = tr("There is nothing at this address.")
        else:
            status_code = 503 if isinstance(error, DatabaseError | OSError) else status_code
            message = tr("The service could not do that just now. Try again in a minute.")
        if self.wants_page:
            self.set_status(status_code)
            self.finish(self.page("notice.html", message=message))
        else:
            self.reply({"error": message}, status_code)

    def log_exception(
        self,
        typ: type[BaseException] | None,
        value: BaseException | None,
        tb: TracebackType | None,
    ) -> None:
        if value and not isinstance(value, web.HTTPError | Denied):
            terminal.complain(f"{type(self).__name__}: {describe(value)}")


class Asset(Handler):
    """The pages' own files, which hold nothing about the course."""

    role = None
    folder: str  # within the package

    def get(self, name: str) -> None:
        file = files("gradefit") / self.folder / (name or "index.html")
        kind = _TYPES.get(file.name.rpartition(".")[2])
        if not kind or not file.is_file():
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.finish(file.read_bytes())


class Nowhere(Handler):
    role = None

    async def prepare(self) -> None:
        raise web.HTTPError(404)
