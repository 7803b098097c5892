"""A course as a long-running process holds it: read once, until one of its files is edited."""

import os
from pathlib import Path

from nbgrader.api import Gradebook

from gradefit.course import Course
from gradefit.errors import Denied, GradefitError
from gradefit.files import Stamps, stamps
from gradefit.gradebook.digests import modules_used
from gradefit.gradebook.due_dates import schedules
from gradefit.gradebook.hand_ins import HandIns
from gradefit.gradebook.result import Result
from gradefit.gradebook.standings import Basis, Standings
from gradefit.names import COURSE_PACKAGES
from gradefit.notebooks.source import read_notebooks
from gradefit.runtime.wording import tr


class LiveCourse:
    """The settings and the tests' digests. Threads may share it."""

    def __init__(self, root: Path, gradebook: Gradebook) -> None:
        settings = stamps(_settings_files(root))  # before they are read, so that no edit is missed
        self.course, self.gradebook = Course.find(root), gradebook
        self._stamps = stamps(self._watched()) | settings
        self._modules: Stamps = {}  # that the tests import, wherever in the course they are
        self._bases: dict[str, Basis] = {}

    def is_current(self) -> bool:
        modules = self._modules
        return stamps(self._watched()) == self._stamps and stamps(modules) == modules

    def offered(self) -> list[str]:
        """The assignments that have a due date, and so take hand-ins. The earliest is first."""
        return [name for name in schedules(self.gradebook.db) if self.course.source(name).is_dir()]

    def basis(self, assignment: str) -> Basis:
        if assignment not in self._bases:
            used = modules_used(self.course, assignment, read_notebooks(self.course, assignment))
            self._modules = stamps(used) | self._modules
            self._bases[assignment] = Basis.read(self.course, self.gradebook, assignment)
        return self._bases[assignment]

    def standing(self, assignment: str, student: str) -> Standings:
        basis = self.basis(assignment)
        return Standings(self.course, self.gradebook, assignment, student, basis=basis)

    def result(self, assignment: str, student: str) -> Result | None:
        """That of the work that counts, or None while it waits to be graded.

        With no hand-in, its status is MISSING. Its `problem` and `notices` are for staff only.
        """
        try:
            team = self.standing(assignment, student)
        except (GradefitError, OSError):  # the source is being edited
            return None
        if _is_waiting(team, student):
            return None
        if results := [each for each in team.results() if each.student.id == student]:
            return results[0]
        raise Denied(404, tr("You are not on this course's list of students."))

    def let_go(self) -> None:
        """End this thread's use of the gradebook, so that it next reads afresh."""
        self.gradebook.db.remove()

    def _watched(self) -> list[str | Path]:
        root = self.course.root
        files: list[str | Path] = [*_settings_files(root)]
        steps = map(self.course.step, ("source", "release"))  # a build may settle a refusal
        for top in (*steps, *(root / name for name in COURSE_PACKAGES)):
            for parent, folders, names in os.walk(top):
                folders[:] = filter(_may_matter, folders)
                files += (f"{parent}/{name}" for name in filter(_may_matter, names))
        return files


def wants_early(team: Standings) -> bool:
    """Whether they have used the service. Work that was only collected needs no early results."""
    return bool(HandIns(team.course, team.assignment).sent_by(team.members))


def _is_waiting(team: Standings, student: str) -> bool:
    if student in team.unplaced:
        return True
    if student not in team.senders or team.by_hand(student):
        return False
    receipt = team.receipt(student)
    return not receipt or (not (receipt.has_early or receipt.problem) and wants_early(team))


def _settings_files(root: Path) -> list[Path]:
    return [path for path in root.iterdir() if path.suffix in (".py", ".yml")]


def _may_matter(name: str) -> bool:
    return not name.startswith(".") and name != "__pycache__"
