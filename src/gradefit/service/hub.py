"""Signing in through JupyterHub, when the hub has started gradefit as one of its services."""

import hmac
import logging
import os
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler
from tornado import web
from tornado.httputil import url_concat

from gradefit.course import Course
from gradefit.errors import Denied, GradefitError
from gradefit.gradebook.links import Role, Visitor
from gradefit.gradebook.rows import read_students
from gradefit.lms.naming import owner_of_account
from gradefit.runtime.wording import tr
from gradefit.service.address import Address
from gradefit.service.handler import Handler, Route
from gradefit.service.sign_in import Failures

_REMEMBERED_SECONDS = 60  # the hub's word on a token


class Hub:
    """The hub says who someone is, and whether they mark. The class list says who is a student."""

    def __init__(self) -> None:
        """Take the service's token out of the environment, so that no child inherits it."""
        token = os.environ.pop("JUPYTERHUB_API_TOKEN", "")
        os.environ.pop("JPY_API_TOKEN", None)  # its older name
        self._prefix = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "")
        url = urlsplit(os.environ.get("JUPYTERHUB_SERVICE_URL", ""))
        if not (token and self._prefix and url.hostname and url.port):
            raise GradefitError(
                "JupyterHub gave gradefit no address or no token. In c.JupyterHub.services, give "
                'it a "command", and a "url" such as "http://127.0.0.1:8740".'
            )
        self.host, self.port = url.hostname, url.port
        # Not random, so that people stay signed in when the hub restarts the service.
        self.cookie_secret = hmac.digest(token.encode(), b"cookies", "sha256")
        self.auth = HubOAuth.instance(api_token=token, cache_max_age=_REMEMBERED_SECONDS)
        self._public_url = os.environ.get("JUPYTERHUB_PUBLIC_URL", "")
        self._marker_scope = f"custom:{os.environ['JUPYTERHUB_SERVICE_NAME']}:mark"
        self._failures = Failures()
        # The library's warnings would repeat what a request held.
        logging.getLogger("tornado.application").setLevel(logging.ERROR)

    def address(self, course: Course, own: Address) -> Address:
        """Where browsers find the service: by the hub's word, or else by the settings'."""
        public = self._public_url or course.settings.service_url
        return Address((Address(public) if public else own).origin + self._prefix)

    def routes(self) -> Sequence[Route]:
        return [("oauth_callback", _Callback, {}), ("api/sign-out", _SignOut, {"auth": self.auth})]

    async def identify(self, handler: Handler) -> Visitor | None:
        if not (user := await self._user(handler)):
            return None
        if user["kind"] != "user" or not self.auth.check_scopes(self.auth.access_scopes, user):
            raise Denied(403, tr("JupyterHub does not let this account or token use this course."))
        if self._marker_scope in user["scopes"]:
            return self._marker(user["name"])
        site = handler.site
        students = await site.run(lambda: read_students(site.gradebook.db))
        if student := owner_of_account(user["name"], students.values()):
            return Visitor(Role.STUDENT, student)
        raise Denied(
            403,
            tr(
                "You are signed in to JupyterHub as {name}, which is not the id or address of "
                "exactly one student on this course's class list. Tell your instructor this name.",
                name=user["name"],
            ),
        )

    def turn_away(self, handler: Handler) -> None:
        request, address = handler.request, handler.site.address
        if request.method != "GET" or not (handler.wants_page or request.path == address.prefix):
            raise Denied(401, _sign_in_again(address))
        verifier, challenge, method = self.auth.generate_pkce_code_challenge()
        state = self.auth.set_state_cookie(handler, request.path, code_verifier=verifier)
        query = {"state": state, "code_challenge": challenge, "code_challenge_method": method}
        handler.redirect(url_concat(self.auth.login_url, query))

    async def _user(self, handler: Handler) -> dict[str, Any] | None:
        """Not `get_user`, which asks for an XSRF token where Handler checks the origin."""
        if not (token := self.auth.get_token(handler)):
            return None
        user: dict[str, Any] | None = None
        if token.isascii() and token.isprintable():
            session = self.auth.get_session_id(handler)
            user = await self.auth.user_for_token(token, session_id=session, sync=False)
        # A cookie is signed, so a wrong one has only expired.
        if not user and "Authorization" in handler.request.headers:
            self._failures.count(handler)
        return user

    def _marker(self, name: str) -> Visitor:
        own, hubs = urlsplit(self._public_url).hostname, urlsplit(self.auth.hub_host).hostname
        has_own_domain = own and hubs and own != hubs
        if not has_own_domain and os.environ.get("GRADEFIT_TRUST_USER_SERVERS") != "1":
            raise Denied(
                403,
                "Markers cannot sign in here: this hub serves students' servers from this same "
                "domain, so a student's page could change marks in your name. Set "
                "c.JupyterHub.subdomain_host, or use `gradefit mark`. See docs/platforms.md.",
            )
        return Visitor(Role.MARKER, name)


def _sign_in_again(address: Address) -> str:
    return tr("You are not signed in. To sign in, open {address}", address=address.url)


class _Callback(Handler, HubOAuthCallbackHandler):  # type: ignore[misc]
    """Where the hub sends someone back to, once they have signed in."""

    role = None

    async def get(self) -> None:
        try:
            await HubOAuthCallbackHandler.get(self)
        except web.HTTPError as error:
            raise Denied(403, _sign_in_again(self.site.address)) from error


class _SignOut(Handler):
    role = None
    auth: HubOAuth

    def post(self) -> None:
        """Leave the hub too, or it would sign the same person straight back in."""
        self.auth.clear_cookie(self)
        self.reply({"next": f"{self.auth.hub_host}{self.auth.hub_prefix}logout"})
