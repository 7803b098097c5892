"""Signing in by personal link, and by the one token of `gradefit mark`."""

import getpass
import hashlib
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gradefit import terminal
from gradefit.errors import Denied
from gradefit.gradebook.links import Role, Visitor, holder_of
from gradefit.runtime.wording import tr
from gradefit.service.address import Address, is_loopback
from gradefit.service.handler import Handler, Route

MOST_FAILURES = 20  # from one address in one minute


def bearer(handler: Handler) -> str:
    scheme, _, token = handler.request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class OneToken:
    """For whoever started `gradefit mark`. It sets no cookie, which every local port would get."""

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(24)
        try:
            self._marker = Visitor(Role.MARKER, getpass.getuser())
        except (KeyError, OSError):  # a container's user may have no name
            self._marker = Visitor(Role.MARKER, "")

    def routes(self) -> Sequence[Route]:
        return []

    async def identify(self, handler: Handler) -> Visitor | None:
        is_right = secrets.compare_digest(bearer(handler).encode(), self.token.encode())
        return self._marker if is_right else None

    def turn_away(self, handler: Handler) -> None:
        raise Denied(403, "Open the address that `gradefit mark` printed.")


class Failures:
    """The limit on failed sign-ins."""

    def __init__(self) -> None:
        self._failures: Counter[str] = Counter()
        self._counted_from = time.monotonic()

    def count(self, handler: Handler) -> None:
        if time.monotonic() - self._counted_from > 60:
            self._failures, self._counted_from = Counter(), time.monotonic()
        sender = _sender(handler)
        self._failures[sender] += 1
        if self._failures[sender] == MOST_FAILURES + 1:
            terminal.complain(f"Too many failed sign-ins from {sender}.")
        if self._failures[sender] > MOST_FAILURES:
            raise Denied(429, tr("Too many wrong links were tried. Check yours, and try again."))


class Links:
    """A program sends its token with each request. A page trades it for a cookie."""

    def __init__(self) -> None:
        self._failures = Failures()

    def routes(self) -> Sequence[Route]:
        return [("api/sign-in", _SignIn, {"links": self}), ("api/sign-out", _SignOut, {})]

    async def identify(self, handler: Handler) -> Visitor | None:
        token = bearer(handler) or handler.get_cookie(_cookie_name(handler.site.address))
        return await self.holder(handler, token) if token else None

    def turn_away(self, handler: Handler) -> None:
        message = tr("To sign in, open the personal link that you were sent.")
        if handler.request.path != handler.site.address.prefix:
            raise Denied(401, message)
        handler.finish(handler.page("notice.html", message=message))  # where a link arrives

    async def holder(self, handler: Handler, token: str) -> Visitor | None:
        """A right token always works, since a whole class may share one address."""
        site = handler.site
        if visitor := await site.run(lambda: holder_of(site.gradebook.db, token)):
            return visitor
        self._failures.count(handler)
        return None


def _sender(handler: Handler) -> str:
    """The client's address. A proxy on this machine puts it last in X-Forwarded-For."""
    direct = handler.request.remote_ip or ""
    forwarded = handler.request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return forwarded[:45] if forwarded and is_loopback(direct) else direct


def _cookie_name(address: Address) -> str:
    """Each course on a host has its own."""
    return f"gradefit-{hashlib.sha256(address.url.encode()).hexdigest()[:8]}"


def _set_cookie(handler: Handler, token: str) -> None:
    address = handler.site.address
    handler.set_cookie(
        _cookie_name(address),
        token,
        path=address.prefix,
        expires=None if token else 1,
        httponly=True,
        secure=address.is_secure,
        samesite="Lax",
    )


@dataclass
class _Offer:
    token: str


class _SignIn(Handler):
    role = None
    links: Links

    async def post(self) -> None:
        token = self.decoded(_Offer).token
        if not await self.links.holder(self, token):
            raise Denied(401, tr("This link does not work. Ask your instructor for a new one."))
        _set_cookie(self, token)
        self.reply({})


class _SignOut(Handler):
    role = None

    def post(self) -> None:
        _set_cookie(self, "")
        self.reply({})
