"""The calls that gradefit makes to one Canvas course, with their token and retries."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import sleep
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import msgspec
from canvasapi import Canvas, exceptions
from canvasapi.assignment import Assignment
from canvasapi.course import Course as RemoteCourse
from canvasapi.submission import Submission
from requests import PreparedRequest, RequestException, Response, Session
from requests.adapters import HTTPAdapter

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.lms.canvas_api.objects import (
    Attachment,
    CanvasAssignment,
    CanvasSubmission,
    CanvasUser,
    UploadSlot,
)
from gradefit.lms.downloaded_files import MB
from gradefit.runtime.wording import tr

T = TypeVar("T")
TOKEN_VARIABLE = "CANVAS_API_TOKEN"
_PAUSES = (1, 2, 4, 8, 16, 32, 60)  # seconds before each further try
_TRIES_AFTER_FAULT = 2
_TIMEOUT = (15, 120)  # seconds to connect, and between bytes
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class CallFailed(GradefitError):
    """One call was refused or failed. Calls about other students may still work."""


class CanvasClient:
    def __init__(self, address: str | None) -> None:
        if address is None:
            raise GradefitError(
                "Set c.Gradefit.canvas_course in nbgrader_config.py to your course's address, "
                'such as "https://canvas.example.edu/courses/123".'
            )
        self.address = address
        site, _, self._course_id = address.rpartition("/courses/")
        adapter = _Adapter(site)
        self._session = Session()
        self._session.mount("https://", adapter)
        self._session.mount("http://", adapter)
        with warnings.catch_warnings(action="ignore"):  # of http, which the session polices
            self._requester = Canvas(site, "added by the session")._Canvas__requester
        self._requester._session = self._session
        self._course = RemoteCourse(self._requester, {"id": self._course_id})

    def assignments(self) -> list[CanvasAssignment]:
        pages = self._course.get_assignments(override_assignment_dates=False)
        return self._all(pages, CanvasAssignment)

    def students(self) -> list[CanvasUser]:
        """The class, without those who have left, or Canvas's Test Student."""
        pages = self._course.get_users(
            enrollment_type=["student"], enrollment_state=["active", "invited"], include=["email"]
        )
        return self._all(pages, CanvasUser)

    def submissions(self, assignment: int) -> list[CanvasSubmission]:
        pages = self._assignment(assignment).get_submissions(include=["submission_comments"])
        return self._all(pages, CanvasSubmission)

    def submission(self, assignment: int, user: int) -> CanvasSubmission:
        with self._calling():
            found = self._assignment(assignment).get_submission(
                user, include=["submission_comments"]
            )
            return msgspec.convert(found, CanvasSubmission, from_attributes=True)

    def deducts_for_lateness(self) -> bool:
        with self._calling():
            try:
                return bool(self._course.get_late_policy().late_submission_deduction_enabled)
            except exceptions.ResourceDoesNotExist:
                return False

    def download(self, file: Attachment, target: Path, most_bytes: int) -> None:
        """Save a file, whole or not at all. canvasapi's own download holds it all in memory."""
        if not file.url:
            raise CallFailed(f"Canvas gives no address for {file.display_name}.")
        partial = target.with_suffix(".partial")
        with self._calling(), self._session.get(file.url, stream=True) as response:
            if not response.ok:
                raise CallFailed(
                    f"{file.display_name} could not be fetched (status {response.status_code})."
                )
            with partial.open("wb") as copy:
                for block in response.iter_content(MB):
                    if copy.tell() + len(block) > most_bytes:
                        raise CallFailed(f"{file.display_name} is over the limit for a file.")
                    copy.write(block)
        if file.size not in (None, partial.stat().st_size):
            raise CallFailed(f"{file.display_name} did not arrive whole.")
        partial.replace(target)

    def upload(self, assignment: int, user: int, name: str, content: bytes) -> int:
        """Store a file for a comment, and return its id. The student does not see it yet.

        canvasapi's own upload expects the file's details in the store's answer, which may be bare.
        """
        submission = f"courses/{self._course_id}/assignments/{assignment}/submissions/{user}"
        with self._calling():
            offer = self._requester.request(
                "POST", f"{submission}/comments/files", name=name, size=len(content)
            )
            slot = msgspec.convert(offer.json(), UploadSlot)
            answer = self._session.post(
                slot.upload_url,
                data=slot.upload_params,
                files={"file": (name, content)},
                allow_redirects=False,  # whichever kind it is, Canvas wants a GET
            )
            if not answer.ok:
                raise CallFailed(f"Canvas did not take {name} (status {answer.status_code}).")
            if location := answer.headers.get("Location"):
                answer = self._requester.request("GET", _url=urljoin(answer.url, location))
            return msgspec.convert(answer.json(), Attachment).id

    def post(
        self, assignment: int, to: CanvasSubmission, grade: str | None, files: list[int]
    ) -> float | None:
        """Set the grade, add a comment with these files, or both. Returns the stored score."""
        changes: dict[str, Any] = {}
        if grade is not None:
            # Otherwise a 5 is first looked up as a name in the grading scheme.
            changes = {"submission": {"posted_grade": grade}, "prefer_points_over_scheme": True}
        if files:
            changes["comment"] = {
                "text_comment": tr(
                    "Your feedback is attached. Download it, and open it in a browser."
                ),
                "file_ids": files,
            }
            if to.attempt:  # or else it is shown with the first attempt only
                changes["comment"]["attempt"] = to.attempt
        keys = {"course_id": self._course_id, "assignment_id": assignment, "user_id": to.user_id}
        with self._calling():
            stored = Submission(self._requester, keys).edit(**changes)
            return msgspec.convert(stored, CanvasSubmission, from_attributes=True).entered_score

    def _assignment(self, assignment: int) -> Any:
        return Assignment(self._requester, {"id": assignment, "course_id": self._course_id})

    def _all(self, pages: Iterable[Any], kind: type[T]) -> list[T]:
        with self._calling():
            try:
                return [msgspec.convert(each, kind, from_attributes=True) for each in pages]
            except AttributeError:  # canvasapi's way of refusing a next page on another site
                raise GradefitError(
                    f"Canvas continues its list at another site than {self.address}. Set "
                    "c.Gradefit.canvas_course to the address that your browser shows."
                ) from None

    @contextmanager
    def _calling(self) -> Iterator[None]:
        """Put failures into words. The libraries' own can hold a file's signed address."""
        try:
            yield
        except exceptions.InvalidAccessToken:
            raise GradefitError(
                f"Canvas does not accept the token in {TOKEN_VARIABLE}. It may have expired."
            ) from None
        except (exceptions.Unauthorized, exceptions.Forbidden):
            raise CallFailed(
                "Canvas does not allow this. The token's owner must be able to grade in this "
                "course, the assignment must be published, and its grading period open."
            ) from None
        except exceptions.ResourceDoesNotExist:
            raise CallFailed(f"Canvas did not find what was asked of {self.address}.") from None
        except exceptions.CanvasException as error:
            raise CallFailed(f"Canvas answered with an error: {str(error)[:200]}") from None
        except (ValueError, msgspec.ValidationError):
            raise CallFailed(f"{self.address} did not answer as Canvas does.") from None
        except RequestException as error:
            raise GradefitError(
                f"The connection to Canvas or its file store failed ({type(error).__name__}). "
                "Run this again, and it goes on from where it stopped."
            ) from None


def _is_throttled(response: Response) -> bool:
    """Older versions of Canvas say so with a 403, which only its body tells from a refusal."""
    status = response.status_code
    return status == 429 or (status == 403 and b"Rate Limit Exceeded" in response.content)


class _Adapter(HTTPAdapter):
    """Adds the token to requests for `site`, and to no others, at each step of a redirect too.

    canvasapi never sees the token: it would send it wherever a file's address points, and would
    leave it off the redirect that confirms an upload.
    """

    def __init__(self, site: str) -> None:
        super().__init__()
        self._site = _origin(site)
        self._token = os.environ.get(TOKEN_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]+", self._token):
            raise GradefitError(
                f"Put a Canvas access token, and nothing else, in the environment variable "
                f"{TOKEN_VARIABLE}. Make one in Canvas under Account > Settings > New Access Token."
            )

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
