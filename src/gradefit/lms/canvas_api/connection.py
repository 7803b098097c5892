"""HTTP for Canvas: who gets the token, and what is tried again."""

import os
import re
from itertools import count
from time import sleep
from typing import Any
from urllib.parse import urlsplit

from requests import PreparedRequest, Response, Session
from requests.adapters import HTTPAdapter

from gradefit import terminal
from gradefit.errors import GradefitError

TOKEN_VARIABLE = "CANVAS_API_TOKEN"
_PAUSES = (1, 2, 4, 8, 16, 32, 60)  # seconds before each further try
_TRIES_AFTER_FAULT = 2
_TIMEOUT = (15, 120)  # seconds to connect, and between bytes
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def open_session(site: str) -> Session:
    """A session that adds the token to requests for `site`, and to no others."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise GradefitError(
            f"Put a Canvas access token, and nothing else, in the environment variable "
            f"{TOKEN_VARIABLE}. Make one in Canvas under Account > Settings > New Access Token."
        )
    session, adapter = Session(), _Adapter(site, token)
    session.mount("https://", adapter)
    session.mount("http://", adapter)
    return session


def _is_throttled(response: Response) -> bool:
    """Older versions of Canvas say so with a 403, which only its body tells from a refusal."""
    status = response.status_code
    return status == 429 or (status == 403 and b"Rate Limit Exceeded" in response.content)


class _Adapter(HTTPAdapter):
    """Every request passes here, each step of a redirect included.

    canvasapi never sees the token: it would send it wherever a file's address points, and would
    leave it off the redirect that confirms an upload.
    """

    def __init__(self, site: str, token: str) -> None:
        super().__init__()
        self._site, self._token = _origin(site), token

    def send(self, request: PreparedRequest, *_: Any, **options: Any) -> Response:
        origin = scheme, host, _port = _origin(request.url or "")
        if host in _THIS_MACHINE and self._site[1] in _THIS_MACHINE:
            options["proxies"] = {}
        elif scheme != "https":
            raise GradefitError(f"gradefit does not connect to {host} without https.")
        request = request.copy()  # a redirect is made from the original
        request.headers.pop("Authorization", None)
        if origin == self._site:
            request.headers["Authorization"] = f"Bearer {self._token}"
        options["timeout"] = _TIMEOUT
        for tries in count():
            response = super().send(request, **options)
            if not _may_repeat(request, response, tries):
                break
            response.close()
            if _PAUSES[tries] > 4:
                terminal.say(f"Canvas is busy. Trying again in {_PAUSES[tries]} seconds…")
            sleep(_PAUSES[tries])
        if _is_throttled(response):
            raise GradefitError("Canvas keeps asking for fewer requests. Run this again later.")
        return response


def _may_repeat(request: PreparedRequest, response: Response, tries: int) -> bool:
    if _is_throttled(response):
        return tries < len(_PAUSES)
    # A write that ended in a fault may have been carried out.
    return request.method == "GET" and response.status_code >= 500 and tries < _TRIES_AFTER_FAULT


def _origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
