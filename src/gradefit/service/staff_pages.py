"""The markers' other pages: the status, the class reports, and each student's feedback."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from tornado import web

from gradefit.errors import Denied, GradefitError, Refusals
from gradefit.gradebook.due_dates import schedules
from gradefit.gradebook.links import Role
from gradefit.gradebook.manual_marks import earned_items
from gradefit.gradebook.standings import Standings
from gradefit.own_process import command_for
from gradefit.pages.feedback import notebook_names
from gradefit.pages.feedback_page import feedback_page
from gradefit.pages.page import script_hash
from gradefit.service.desk import Desk
from gradefit.service.handler import Handler, Route
from gradefit.status.facts import course_status
from gradefit.status.printing import status_lines

_PAGES, _REPORTS = ThreadPoolExecutor(1), ThreadPoolExecutor(1)


def routes(desk: Desk) -> list[Route]:
    return [
        ("staff/", _Status, {"desk": desk}),
        (r"staff/reports/([^/]+)\.html", _Report, {"desk": desk}),
        ("staff/feedback/([^/]+)/([^/]+)/([^/]+)", _Feedback, {"desk": desk}),
    ]


class _ForStaff(Handler):
    role = Role.MARKER
    desk: Desk

    def check_assignment(self, assignment: str) -> None:
        if assignment not in self.desk.course.assignments():
            raise web.HTTPError(404)


class _Status(_ForStaff):
    async def get(self) -> None:
        self.finish(await self.site.run(self._page, _PAGES))

    def _page(self) -> str:
        course, trouble = self.desk.course, ""
        names = course.assignments()
        try:
            with Refusals(names) as refusals:
                status = course_status(course, names, refusals)
        except GradefitError as left_out:
            trouble = str(left_out)
        lines = {each.name: list(status_lines(each)) for each in status.in_use}
        return self.page(
            "staff.html",
            marker=self.visitor.name,
            lines={name: lines.get(name, []) for name in names if name not in refusals},
            schedules=schedules(self.site.gradebook.db),
            zone=course.settings.timezone,
            trouble=trouble,
        )


class _Report(_ForStaff):
    async def get(self, assignment: str) -> None:
        page = await self.site.run(lambda: self._page(assignment), _REPORTS)
        self.send_document(page, scripts=f"'{script_hash('students.js')}'")

    def _page(self, assignment: str) -> bytes:
        self.check_assignment(assignment)
        command = command_for("gradefit.service.report", self.site.course.root, assignment)
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


class _Feedback(_ForStaff):
    async def get(self, student: str, assignment: str, notebook: str) -> None:
        page = await self.site.run(lambda: self._page(student, assignment, notebook), _PAGES)
        self.send_document(page)

    def _page(self, student: str, assignment: str, notebook: str) -> str:
        self.check_assignment(assignment)
        course, gradebook = self.desk.course, self.site.gradebook
        if notebook not in notebook_names(course, assignment):
            raise web.HTTPError(404)
        for result in Standings(course, gradebook, assignment, student).results():
            if result.student.id == student and result.has_marks:
                earned = earned_items(gradebook.db, assignment, [student])[student]
                return feedback_page(course, result, notebook, earned)
        raise Denied(404, "This student has no graded work just now.")
