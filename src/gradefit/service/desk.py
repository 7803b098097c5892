"""The hand-in desk: all that the service does with students' work, apart from its pages.

    with Desk(course) as desk:  # grades in the background, until the block ends
        attempt = desk.hand_in("hw1", "ada", "hw1.ipynb", content, arrived)  # or raises Denied
        result = desk.wait("hw1", "ada", seconds=20)  # None if it is not yet graded

Threads may share a desk, and each has its own session of its gradebook. No method takes the
course's lock. The caller vouches for who the student is. Times are in UTC without a zone, as in the
gradebook; one that is passed in may have a zone.
"""

import hashlib
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import Denied, GradefitError, describe
from gradefit.files import Stamps, stamps
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.hand_ins import HandIn
from gradefit.gradebook.result import Result
from gradefit.gradebook.times import in_utc
from gradefit.notebooks.source import notebooks_in, read_as_saved
from gradefit.runtime.wording import tr
from gradefit.service.attempts import Attempt
from gradefit.service.background import Background, warn
from gradefit.service.live_course import LiveCourse
from gradefit.service.screening import screen, usable_name
from gradefit.service.student_view import StudentView
from gradefit.service.turns import Key

_FREE_SECONDS = 1  # of CPU to read an upload, which for ordinary work takes a hundredth of that
_REST_FACTOR = 10


class Desk:
    """Takes hand-ins for the assignments that have a due date, and has them graded."""

    def __init__(self, course: Course) -> None:
        self._open = ExitStack()
        self.gradebook = self._open.enter_context(open_gradebook(course))
        self._live = LiveCourse(course.root, self.gradebook)
        self._background = Background(course.root)
        self._reloading, self._saving = threading.Lock(), threading.Lock()
        self._pacing = _Pacing()
        self._releases: dict[str, tuple[Stamps, dict[str, NotebookNode]]] = {}

    def __enter__(self) -> "Desk":
        """Return once grading has begun. Raises GradefitError if code cannot be confined here."""
        self._open.enter_context(self._background.running())
        return self

    def __exit__(self, *_: object) -> None:
        """Stop grading. What still waits is graded after the next start, or by `gradefit grade`."""
        self._open.close()

    @property
    def course(self) -> Course:
        """The course, with its settings as they now are. Each use looks at its files."""
        return self._current().course

    def assignments(self) -> list[str]:
        """Those that are built and have a due date, the earliest first."""
        live = self._current()
        return [name for name in live.offered() if self._released(live.course, name)]

    def view(self, assignment: str, student: str, now: datetime | None = None) -> StudentView:
        now = in_utc(now or datetime.now(UTC))
        return StudentView(self._offering(assignment, student), assignment, student, now)

    def hand_in(
        self,
        assignment: str,
        student: str,
        filename: str,
        content: bytes,
        arrived: datetime | None = None,
    ) -> Attempt:
        """Save an upload, which counts from `arrived`, or raise Denied. `filename` may be "".

        It takes the place in the queue of any that is still waiting.
        """
        view = self.view(assignment, student, arrived)
        view.check_is_open()
        name = usable_name(filename, content, assignment)
        with _saving_or_refusing():
            with self._pacing.turn(student):
                released = self._released(view.course, assignment)
                digest = screen(view.course, assignment, released, name, content)
            sha256, key = hashlib.sha256(content).hexdigest(), secrets.token_hex(6)
            new = HandIn(key, student, view.now, name, len(content), sha256, digest)
            with self._saving:  # read again, since a teammate may have sent another meanwhile
                receipt = self.view(assignment, student, view.now).attempts.add(new, content)
        self._background.request(Key(assignment, student))
        return receipt

    def choose(
        self, assignment: str, student: str, attempt: str, now: datetime | None = None
    ) -> None:
        """Make the attempt with this id count, or raise Denied."""
        with _saving_or_refusing(), self._saving:
            view = self.view(assignment, student, now)
            view.check_is_open()
            chosen = view.attempts.choose(attempt)
        self._background.request(Key(assignment, chosen.sender))

    def wait(self, assignment: str, student: str, seconds: float) -> Result | None:
        """The result of the work that counts, or None if it is not graded within that time."""
        key, deadline = Key(assignment, student), time.monotonic() + seconds
        looked_at = self._background.news_of(key)
        if (result := self._result(*key)) is None:
            self._background.request(key)
        while result is None and looked_at.wait(deadline - time.monotonic()):
            looked_at = self._background.news_of(key)
            result = self._result(*key)
        return result

    def _result(self, assignment: str, student: str) -> Result | None:
        try:
            return self._offering(assignment, student).result(assignment, student)
        finally:
            self._live.let_go()  # there are fewer connections than there may be threads that wait

    def _current(self) -> LiveCourse:
        with self._reloading:
            if not self._live.is_current():
                with suppress(GradefitError):  # the grading process reports a broken setting
                    self._live = LiveCourse(self._live.course.root, self.gradebook)
            return self._live

    def _offering(self, assignment: str, student: str) -> LiveCourse:
        """The course, once both names are known to be fit to name its folders."""
        live = self._current()
        if Path(student).name != student or student[:1] in ("", "."):
            raise Denied(404, tr("You are not on this course's list of students."))
        if assignment not in live.offered() or not self._released(live.course, assignment):
            raise Denied(404, tr("This assignment takes no hand-ins."))
        return live

    def _released(self, course: Course, assignment: str) -> dict[str, NotebookNode]:
        """The released notebooks, or the last that were seen while `build` replaces them."""
        known, notebooks = self._releases.get(assignment, ({}, {}))
        paths = notebooks_in(course.release(assignment))
        if paths and (now := stamps(paths)) != known:
            with suppress(OSError, GradefitError):
                notebooks = {path.stem: read_as_saved(path) for path in paths}
                self._releases[assignment] = now, notebooks
        return notebooks


class _Pacing:
    """Keeps one student's uploads, refused ones too, from taking up the server's time."""

    def __init__(self) -> None:
        self._reading: dict[str, threading.Lock] = {}
        self._rests_until: dict[str, float] = {}

    @contextmanager
    def turn(self, student: str) -> Iterator[None]:
        """For reading one upload. Refuses while their last is being read, or if it took long."""
        reading = self._reading.setdefault(student, threading.Lock())
        if time.monotonic() < self._rests_until.get(student, 0) or not reading.acquire(timeout=1):
            raise Denied(429, tr("Your last upload took long to read. Try again in a minute."))
        began = time.thread_time()
        try:
            yield
        finally:
            excess = time.thread_time() - began - _FREE_SECONDS
            self._rests_until[student] = time.monotonic() + _REST_FACTOR * excess
            reading.release()


@contextmanager
def _saving_or_refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        warn(f"A hand-in could not be saved. {describe(error)}")
        message = tr("The server could not save this. Try again soon, and tell your instructor.")
        raise Denied(503, message) from error
