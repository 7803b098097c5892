"""The student's addresses. None names a student: each answers about whoever has signed in."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, unquote

from gradefit.errors import Denied
from gradefit.gradebook.links import Role
from gradefit.gradebook.result import Result, Status
from gradefit.gradebook.rows import read_students
from gradefit.lms.downloaded_files import MB
from gradefit.runtime.wording import tr
from gradefit.service.attempts import Attempt
from gradefit.service.desk import Desk
from gradefit.service.handler import Handler, Route
from gradefit.service.student_view import LONGEST_REQUEST, StudentView
from gradefit.settings import Settings

MOST_AT_ONCE = 6  # requests of one student's
_ACKNOWLEDGE_SECONDS, _LONGEST_WAIT = 0.7, 20
_RECEIPT = ("id", "number", "filename", "size", "sha256", "counts")
# Apart, so that a hand-in never queues behind a page, or behind those who wait for results.
_HAND_INS, _PAGES, _WAITING = ThreadPoolExecutor(3), ThreadPoolExecutor(2), ThreadPoolExecutor(32)


def routes(desk: Desk) -> list[Route]:
    parts = {"desk": desk, "in_flight": Counter[str]()}
    return [
        ("", _Page, parts),
        ("assignments/([^/]+)", _Page, parts),
        ("assignments/([^/]+)/handouts/([^/]+)", _Handout, parts),
        ("assignments/([^/]+)/attempts/([^/]+)", _Attempt, parts),
        ("assignments/([^/]+)/feedback/([^/]+)", _Feedback, parts),
        ("api/hand-in/([^/]+)", _HandIn, parts),
        ("api/choose/([^/]+)", _Choose, parts),
        ("api/regrade/([^/]+)", _Regrade, parts),
    ]


class _ForStudent(Handler):
    role = Role.STUDENT
    desk: Desk
    in_flight: Counter[str]

    def admit(self) -> None:
        """Refuse another student's page, and keep one student from filling threads or memory."""
        student = self.visitor.name
        if unquote(self.request.headers.get("Gradefit-Page-Of", "")) not in ("", student):
            raise Denied(409, tr("Someone else has signed in on this browser. Sign in again."))
        if self.in_flight[student] >= MOST_AT_ONCE:
            raise Denied(429, tr("The service could not do that just now. Try again in a minute."))
        self.in_flight[student] += 1
        if task := asyncio.current_task():  # unlike on_finish, it also ends if an upload is cut off
            task.add_done_callback(lambda _: self.in_flight.subtract([student]))

    def view(self, assignment: str) -> StudentView:
        return self.desk.view(assignment, self.visitor.name)

    def send_download(self, name: str, content: bytes) -> None:
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        self.set_header("Content-Security-Policy", "sandbox; default-src 'none'")
        self.finish(content)


class _Page(_ForStudent):
    def refuse_role(self) -> None:
        self.redirect(f"{self.site.address.prefix}staff/")

    async def get(self, assignment: str = "") -> None:
        self.finish(await self.site.run(lambda: self._page(assignment), _PAGES))

    def _page(self, assignment: str) -> str:
        views = {name: self.view(name) for name in self.desk.assignments()}
        still_open = [view for view in views.values() if not view.is_closed]
        coming = [view for view in still_open if not view.seconds_late]
        likeliest = [*coming, *still_open[::-1], *list(views.values())[::-1], None][0]
        student, settings = self.visitor.name, self.desk.course.settings
        return self.page(
            "student.html",
            student=read_students(self.site.gradebook.db, [student]).get(student),
            views=views.values(),
            chosen=(views.get(assignment) or self.view(assignment)) if assignment else likeliest,
            zone=settings.timezone,
            largest=_most_bytes(settings),
            too_large=_too_large(_most_bytes(settings)),
            longest_request=LONGEST_REQUEST,
        )


class _Handout(_ForStudent):
    async def get(self, assignment: str, name: str) -> None:
        content = await self.site.run(lambda: self.view(assignment).handout(name), _PAGES)
        self.send_download(name, content)


class _Attempt(_ForStudent):
    async def get(self, assignment: str, attempt: str) -> None:
        sent = await self.site.run(lambda: self.view(assignment).attempts.file(attempt), _PAGES)
        self.send_download(*sent)


class _Feedback(_ForStudent):
    async def get(self, assignment: str, notebook: str) -> None:
        page = await self.site.run(lambda: self.view(assignment).feedback(notebook), _PAGES)
        self.send_document(page)


class _HandIn(_ForStudent):
    async def prepare(self) -> None:
        self.most_bytes = await self.site.run(lambda: _most_bytes(self.desk.course.settings))
        await super().prepare()

    def too_large(self) -> str:
        return _too_large(self.most_bytes)

    async def post(self, assignment: str) -> None:
        """The work has arrived once all of it is here, so starting early gains nothing."""
        arrived, until = datetime.now(UTC), self._until(_ACKNOWLEDGE_SECONDS)
        name = self.get_query_argument("name", "")

        def save() -> Attempt:
            return self.desk.hand_in(assignment, self.visitor.name, name, bytes(self.body), arrived)

        attempt = await self.site.run(save, _HAND_INS)
        result = await self._result_by(assignment, until)
        receipt = {field: getattr(attempt, field) for field in _RECEIPT}
        receipt["arrived"] = attempt.arrived.replace(tzinfo=UTC)
        self.reply(_scores(result) | {"receipt": receipt}, 200 if result else 202)

    async def get(self, assignment: str) -> None:
        def look() -> tuple[Result | None, str]:
            warning = self.view(assignment).late_warning
            return self.desk.wait(assignment, self.visitor.name, seconds=0), warning

        until = self._until(0)
        result, warning = await self.site.run(look, _PAGES)
        result = result or await self._result_by(assignment, until)
        self.reply(_scores(result) | {"late_warning": warning}, 200 if result else 202)

    def _until(self, usual_seconds: float) -> float:
        wait = self.get_query_argument("wait", "")[:9]
        return time.monotonic() + (
            min(int(wait), _LONGEST_WAIT) if wait.isdecimal() else usual_seconds
        )

    async def _result_by(self, assignment: str, until: float) -> Result | None:
        def wait() -> Result | None:
            return self.desk.wait(assignment, self.visitor.name, until - time.monotonic())

        if (seconds := until - time.monotonic()) > 0:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self.site.run(wait, _WAITING), seconds)
        return None


def _scores(result: Result | None) -> dict[str, Any]:
    """The points on the tests alone, before any late penalty, as `grade_submission` has them."""
    if result is None:
        return {"status": "waiting"}
    result = result.as_tested()
    status = Status.GRADED if result.has_marks else result.status
    return {
        "status": "held" if result.has_marks and result.auto_score is None else status,
        "score": result.auto_score,
        "max_score": result.max_auto_score,
    }


def _most_bytes(settings: Settings) -> int:
    return int(settings.hand_ins.hand_in_mb * MB)


def _too_large(most_bytes: int) -> str:
    return tr(
        "This file is over {megabytes:g} MB. Clear the notebook's outputs, or leave out what the "
        "assignment does not need.",
        megabytes=round(most_bytes / MB, 2),
    )


@dataclass
class _Choice:
    attempt: str


class _Choose(_ForStudent):
    async def post(self, assignment: str) -> None:
        student, attempt = self.visitor.name, self.decoded(_Choice).attempt
        await self.site.run(lambda: self.desk.choose(assignment, student, attempt), _HAND_INS)
        self.reply({})


@dataclass
class _Request:
    question: str
    text: str


class _Regrade(_ForStudent):
    async def post(self, assignment: str) -> None:
        asked = self.decoded(_Request)
        await self.site.run(
            lambda: self.view(assignment).ask_for_regrade(asked.question, asked.text), _PAGES
        )
        self.reply({})
