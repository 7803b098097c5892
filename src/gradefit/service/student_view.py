"""What one student may see of an assignment, and their request for a regrade."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from gradefit.errors import Denied
from gradefit.gradebook.database import exclusively
from gradefit.gradebook.due_dates import schedules
from gradefit.gradebook.manual_marks import Regrade, earned_items, read_regrades, write_regrade
from gradefit.gradebook.result import Mark, Result, Status
from gradefit.gradebook.rows import extensions, read_students
from gradefit.gradebook.standings import NO_TESTS, Standings
from gradefit.pages.feedback import notebook_names
from gradefit.pages.feedback_page import early_fragment, feedback_page
from gradefit.pages.page import duration, points
from gradefit.runtime.wording import sentences, tr
from gradefit.service.attempts import Attempts
from gradefit.service.live_course import LiveCourse

LONGEST_REQUEST = 500  # characters


@dataclass(frozen=True)
class Question:
    """A mark that can be asked about, and the request if there is one."""

    id: str
    mark: Mark
    regrade: Regrade | None


class StudentView:
    """As it stands at `now`. It is good for one request, on one thread."""

    def __init__(self, live: LiveCourse, assignment: str, student: str, now: datetime) -> None:
        self._live, self._db, self.course = live, live.gradebook.db, live.course
        self.assignment, self.student, self.now = assignment, student, now
        self._standing = Standings(live.course, live.gradebook, assignment, student, basis=NO_TESTS)
        schedule, rows = schedules(self._db)[assignment], self._standing.rows
        extension = self._standing.extension(student, extensions(rows))
        self.due = schedule.due + extension
        self.is_extended = self.due > schedule.due
        self.is_closed = schedule.is_closed(self.due, now)
        self.seconds_late = rows.seconds_late(now, extension)  # of work that is sent now

    @cached_property
    def result(self) -> Result | None:
        """None while the work waits to be graded. A marker's changes wait for publishing."""
        result = self._live.result(self.assignment, self.student)
        return result.as_tested() if result and not self.is_closed else result

    @property
    def is_missing(self) -> bool:
        return self.result is not None and self.result.status is Status.MISSING

    @property
    def is_provisional(self) -> bool:
        """Whether the score that they see leaves out something that waits for a marker."""
        if not (self.result and self.result.has_marks):
            return False
        return (self.result.score if self.is_closed else self.result.auto_score) is None

    @cached_property
    def attempts(self) -> Attempts:
        return Attempts(self._standing, self.now)

    @cached_property
    def team(self) -> dict[str, str]:
        """The names of the student and any teammates, by id. A teammate's id is not shown."""
        members = read_students(self._db, self._standing.members)
        return {key: student.name for key, student in members.items()}

    @property
    def late_warning(self) -> str:
        """What to know before handing in now, or "" if that is on time or barred."""
        if self.is_closed or not self.seconds_late:
            return ""
        late = tr("Work sent now is {delay} late.", delay=duration(self.seconds_late))
        percent = self.course.settings.late.penalty(100, self.seconds_late)
        if not percent:
            return sentences(late, tr("That costs no points."))
        cost = tr("That costs {percent}% of your points.", percent=points(percent))
        instead = tr("It counts in place of your earlier work, unless you choose that again below.")
        return sentences(late, cost, instead if self.attempts.listed() else "")

    @cached_property
    def handouts(self) -> dict[str, Path]:
        """By file name: the notebook that carries its files, if it is the only one, and the zip."""
        folder, paths = self.course.handouts, []
        if len(self.notebooks) == 1:
            own = folder / self.assignment / f"{self.notebooks[0]}.ipynb"
            paths.append(own if own.exists() else folder / own.name)
        paths.append(folder / f"{self.assignment}.zip")
        return {path.name: path for path in paths if path.is_file()}

    def handout(self, name: str) -> bytes:
        if name not in self.handouts:
            raise Denied(404, tr("There is nothing at this address."))
        return self.handouts[name].read_bytes()

    @cached_property
    def notebooks(self) -> list[str]:
        return notebook_names(self.course, self.assignment)

    def early_results(self) -> Markup:
        if self.result and self.result.has_early:
            return early_fragment(self.course, self.result)
        return Markup()

    def feedback(self, notebook: str) -> str:
        result = self._published_result()
        if notebook not in self.notebooks:
            raise Denied(404, tr("There is nothing at this address."))
        earned = earned_items(self._db, self.assignment, [self.student])
        return feedback_page(self.course, result, notebook, earned[self.student])

    def questions(self) -> list[Question]:
        marks = self._published_result().marks
        ids = self._standing.rows.graded_cells
        regrades = read_regrades(self._db, ids.values())
        own = {each.cell_id: each for each in regrades[::-1] if each.student in self.team}
        keys = (ids[mark.notebook, mark.cell] for mark in marks)
        return [Question(key, mark, own.get(key)) for key, mark in zip(keys, marks, strict=True)]

    def ask_for_regrade(self, question_id: str, text: str) -> None:
        """Each question can be asked about once, by a student or by their team."""
        if not 0 < len(text := " ".join(text.split())) <= LONGEST_REQUEST:
            raise Denied(400, tr("Say why, in at most {most} characters.", most=LONGEST_REQUEST))
        self._published_result()  # first, so that the gradebook is barred only for a moment
        with exclusively(self._db):
            question = next((each for each in self.questions() if each.id == question_id), None)
            if not question or question.mark.points is None:
                raise Denied(400, tr("Choose a question that has a mark."))
            if question.regrade:
                raise Denied(409, tr("A regrade of this question has already been asked for."))
            regrade = Regrade(question_id, self.student, text, question.mark.points)
            write_regrade(self._db, regrade)

    def _published_result(self) -> Result:
        if not (self.is_closed and self.result and self.result.has_marks):
            raise Denied(404, tr("Your full feedback is not ready yet."))
        return self.result

    def check_is_open(self) -> None:
        if self.is_closed:
            raise Denied(409, tr("This assignment is closed, so it takes no more work."))
