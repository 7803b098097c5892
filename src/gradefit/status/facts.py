"""What is handed in, graded, waiting and returned. It takes no lock, and writes nothing."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime

from gradefit.course import Course
from gradefit.errors import Refusals
from gradefit.gradebook.database import open_snapshot
from gradefit.gradebook.due_dates import schedules
from gradefit.gradebook.grading import is_due
from gradefit.gradebook.links import Role, holders
from gradefit.gradebook.manual_marks import earned_items, read_regrades
from gradefit.gradebook.result import Result, Status
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.submission_history import AttemptLog, flag_untimed
from gradefit.gradebook.times import in_utc
from gradefit.lms.canvas_api.link import CanvasLink
from gradefit.lms.export import automatic_part
from gradefit.lms.person import Platform
from gradefit.pages.feedback import notebook_names
from gradefit.pages.feedback_page import stamp, stamp_on
from gradefit.status.sent import Route, Sent, grade_text, read_sent

Command = list[str]  # gradefit's arguments, from the course's folder


@dataclass
class Returned:
    """How the feedback pages, or one export, compare with today's marks. By student id."""

    command: Command  # that brings it up to date
    file: str = ""
    current: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    not_yet: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # by the export, which said why
    withdrawn: list[str] = field(default_factory=list)  # the platform still has an old grade

    @property
    def is_behind(self) -> bool:
        return bool(self.outdated or self.not_yet)

    def add(self, student: str, then: set[str], now: set[str]) -> None:
        """Compare what was returned to a student with what would be now. "" is nothing."""
        if then == now:
            self.current += [student] if any(now) else []
        else:
            (self.outdated if any(then) else self.not_yet).append(student)


class AssignmentStatus:
    """Where one assignment stands."""

    def __init__(self, standings: Standings) -> None:
        course, name, db = standings.course, standings.assignment, standings.gradebook.db
        everyone = standings.results()
        chosen = course.choose_students({result.student.id for result in everyone}, "*")
        results = [result for result in everyone if result.student.id in chosen]
        log = AttemptLog.load(course, name)
        earned = earned_items(db, name)
        stamps = {r.student.id: stamp(course, r, earned[r.student.id]) for r in results}
        results = flag_untimed(course, log, results)

        self.name = name
        self.counts = Counter(result.status for result in results)
        self.missing = [r.student.id for r in results if r.status is Status.MISSING]
        self.handed_in = len(results) - len(self.missing)
        self.to_grade, self.attention = _obstacles(standings, results)

        pieces = [result for result in results if not result.is_teammates_work]
        waiting = [mark for result in pieces for mark in result.marks if mark.awaits_marker]
        # These three count answers, not students.
        self.written_to_mark = sum(mark.manual is None and not mark.hold for mark in waiting)
        self.held = sum(mark.is_held for mark in waiting)
        self.changed_under_marks = sum(map(_changed_under_marks, pieces))
        regrades = read_regrades(db, standings.rows.graded_cells.values())
        self.regrades = sum(not each.reply for each in regrades)

        schedule = schedules(db).get(name)
        is_past_due = schedule is not None and schedule.due < in_utc(datetime.now(UTC))
        has_links = any(holder.role is Role.STUDENT for holder in holders(db))
        self.is_published = schedule is not None and schedule.is_published
        self.to_publish = has_links and is_past_due and not self.is_published
        self.feedback = _feedback(course, name, stamps)
        if self.is_published or (schedule and has_links):
            self.feedback.not_yet = []  # the service shows it, and needs no written page
        self.exports = {
            route: _compared(route, sent, results, stamps)
            for route, sent in _exports_in_use(course, name, log).items()
        }

    @property
    def steps(self) -> list[Command]:
        """The commands that have something to do, in the order in which to run them."""
        steps = [["grade", self.name]] if self.to_grade else []
        if self.written_to_mark or self.held or self.changed_under_marks or self.regrades:
            steps.append(["mark", self.name])
        if self.to_publish:
            steps.append(["publish", self.name])
        behind = {route: each for route, each in self.exports.items() if each.is_behind}
        # These two write the pages as well.
        if self.feedback.is_behind and behind.keys().isdisjoint([Route.ZIP, Route.CANVAS]):
            steps.append(self.feedback.command)
        return steps + [each.command for each in behind.values()]


@dataclass(frozen=True)
class CourseStatus:
    in_use: list[AssignmentStatus]
    not_started: list[str]


def course_status(course: Course, assignments: list[str], refusals: Refusals) -> CourseStatus:
    in_use = []
    with open_snapshot(course) as gradebook:
        for name in assignments:
            with refusals.apart(name):
                if course.has_begun(name):
                    status = AssignmentStatus(Standings(course, gradebook, name))
                    in_use += [status] if status.handed_in or status.steps else []
    started = {status.name for status in in_use}
    return CourseStatus(in_use, [a for a in assignments if a not in started and a not in refusals])


def _obstacles(
    standings: Standings, results: list[Result]
) -> tuple[list[str], dict[str, list[str]]]:
    """Whom `grade` would grade, and by cause those who need a person."""
    to_grade, attention = [], defaultdict(list)
    for result in results:
        student, problem = result.student.id, result.problem
        if student in standings.senders and (problem or any(m.hold for m in result.marks)):
            receipt = standings.receipt(student)
            if is_due(receipt):
                to_grade.append(student)
            if receipt is None:  # which is all that its problem says
                continue
        if problem:
            attention[problem].append(student)
    return to_grade, dict(attention)


def _changed_under_marks(result: Result) -> int:
    """Answers that were marked or commented on, and now wait for nothing but another look."""
    waiting = {mark.cell: mark.manual is not None for mark in result.marks if mark.awaits_marker}
    return sum((dict.fromkeys(result.look_again, True) | waiting).values())


def _feedback(course: Course, assignment: str, stamps: dict[str, str]) -> Returned:
    returned, notebooks = Returned(["feedback", assignment]), notebook_names(course, assignment)
    for student, now in stamps.items():
        folder = course.feedback(student, assignment)
        returned.add(student, {stamp_on(folder / f"{name}.html") for name in notebooks}, {now})
    return returned


def _exports_in_use(course: Course, assignment: str, log: AttemptLog) -> dict[Route, Sent]:
    """The routes that have been taken. If none carries grades, also the likeliest that would."""
    routes = read_sent(course, assignment)
    if routes.keys() & {Route.UPLOAD, Route.CANVAS}:
        # Beside those, a plain file is the instructor's own copy, and may be thrown away.
        if Route.FILE in routes and not (course.root / routes[Route.FILE].file).exists():
            del routes[Route.FILE]
    elif CanvasLink.load(course, assignment):
        routes[Route.CANVAS] = Sent(["export", assignment, "--canvas"])
    elif Route.FILE not in routes and any(not tag.startswith(Platform.BY_HAND) for tag in log.ids):
        upload = ["--into", "GRADE_FILE", "--to", f"{assignment}-upload.csv"]
        routes[Route.UPLOAD] = Sent(["export", assignment, *upload])
    elif Route.FILE not in routes:
        routes[Route.FILE] = Sent(["export", assignment, "--to", f"{assignment}-grades.csv"])
    return {route: routes[route] for route in Route if route in routes}


def _compared(route: Route, sent: Sent, results: list[Result], stamps: dict[str, str]) -> Returned:
    returned = Returned(sent.arguments, sent.file if sent.grades or sent.pages else "")
    returned.withdrawn = sent.withdrawn
    for result in results:
        student = result.student.id
        then = {sent.grades.get(student, ""), sent.pages.get(student, "")}
        now = grade_text(result)
        if not now and (automatic := grade_text(automatic_part(result))) in then:
            now = automatic  # --auto-only holds until there is a final mark
        page = stamps[student] if route is Route.ZIP or (route is Route.CANVAS and now) else ""
        returned.add(student, then, {"" if route is Route.ZIP else now, page})
    left_out = set(sent.left_out).intersection(returned.current)
    returned.current = [student for student in returned.current if student not in left_out]
    returned.left_out = sorted(left_out)
    return returned
